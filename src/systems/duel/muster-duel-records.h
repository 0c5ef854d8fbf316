/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-sheet.h"

/* The challenger is man 0 and the challenged man 1. */
#define MUSTER_N_DUELLISTS 2
#define MUSTER_NEITHER_MAN (-1)

#define MUSTER_MAX_RATING 99
#define MUSTER_MAX_ENDURANCE 9999

typedef enum {
  MUSTER_AFFAIR_OFFENCE, /* man 0 is offended */
  MUSTER_AFFAIR_MEETING, /* both are (4.2.5) */
  MUSTER_AFFAIR_CHALLENGED,
  MUSTER_AFFAIR_ACCEPTED,
  MUSTER_AFFAIR_HELD_OVER,
} MusterAffairStage;

/* An open affair. Two men have at most one, whose id is their ids in order: "AdT|JdV". */
typedef struct {
  MUSTER_RECORD_HEAD;
  const char *men[MUSTER_N_DUELLISTS];
  MusterAffairStage stage;
  gboolean has_cause;
  const char *grievance;
  const char *lady;   /* for whom the two are rivals */
  const char *ground; /* where the challenger will fight, if he says */
  MusterMonth due;    /* of the challenge, and once that is made, of the duel */
  int week;
} MusterAffair;

/* A man as he takes his guard. */
typedef struct {
  const char *who;
  MusterWeapon weapon;
  int attack;
  int defence;
  int strength;
  int endurance;
  int max_endurance;
  int yield;        /* he offers to surrender below this percentage of his full endurance */
  int yield_points; /* or below this many points */
  gboolean merciless;
} MusterDuellist;

typedef enum {
  MUSTER_ENDING_NONE,
  MUSTER_ENDING_SURRENDER,
  MUSTER_ENDING_UNHIT, /* a surrender that counts as a refusal */
  MUSTER_ENDING_DEATH,
  MUSTER_ENDING_BOTH_YIELD,
  MUSTER_ENDING_BOTH_FALL,
  MUSTER_ENDING_STALEMATE,
} MusterEnding;

/* A duel. The id of one that was fought in the game is "1630-04|2|AdT|JdV". */
typedef struct {
  MUSTER_RECORD_HEAD;
  MusterMonth month;
  int week;
  const char *step;
  MusterDuellist men[MUSTER_N_DUELLISTS];
  MusterEnding ending;
  int winner; /* or MUSTER_NEITHER_MAN */
} MusterDuel;

typedef enum {
  MUSTER_DUEL_DIE_INITIATIVE,
  MUSTER_DUEL_DIE_ATTACK,
  MUSTER_DUEL_DIE_DEFENCE,
  MUSTER_N_DUEL_DICE,
} MusterDuelDie;

typedef struct {
  int sides; /* 0 if it was not rolled */
  int face;
  gboolean overruled;
} MusterDuelRoll;

typedef enum {
  MUSTER_STROKE_STAND_OFF,
  MUSTER_STROKE_PARRY,
  MUSTER_STROKE_RIPOSTE,
  MUSTER_STROKE_GRAZE,
  MUSTER_STROKE_HIT,
  MUSTER_STROKE_SOLID,
  MUSTER_STROKE_DEEP,
  MUSTER_STROKE_CRIPPLING,
  MUSTER_N_STROKES,
} MusterStroke;

extern const char *const muster_stroke_terms[];

/* One round as it fell out, which no later house rule alters. Its id is its duel's with "|0001". */
typedef struct {
  MUSTER_RECORD_HEAD;
  int number;
  int attacker;
  int share; /* the faces of the initiative die that were man 0's */
  MusterDuelRoll rolls[MUSTER_N_DUEL_DICE];
  MusterStroke stroke;
  gboolean keeps;
  int boost;
  int bled[MUSTER_N_DUELLISTS];
  int endurance[MUSTER_N_DUELLISTS]; /* at its end */
} MusterDuelRound;

extern const MusterRecordType muster_affair_type;
extern const MusterRecordType muster_duel_type;
extern const MusterRecordType muster_duel_round_type;

/* The open affair between two men, whichever began it, or NULL. */
const MusterAffair *muster_affair_lookup (MusterGame *game, const char *one, const char *another);

/* A blank, writable affair in place of any between the two, within a transaction. */
MusterAffair *muster_affair_add (MusterGame *game, const char *offended, const char *offender);

GPtrArray *muster_duel_list_rounds (MusterGame *game, const MusterDuel *self);

/* Keeps copies of @self and its @rounds in the game, within a transaction. */
void muster_duel_keep (MusterGame *game, const MusterDuel *self, const GPtrArray *rounds);
