/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-cause.h"
#include "muster-inputs.h"
#include "muster-sum.h"

/* What a step of the month works with: the game, the rules, the dice and the GM's answers. */
typedef struct {
  MusterGame *game;
  const MusterRuleset *rules;
  MusterMonth month;

  /* A dry run is rolled back. All its dice show 1, so that it gives none of the real ones away.
   */
  gboolean is_dry_run;
  /* A forecast is a dry run of one man's orders alone. The rules add to `chances` what it lacks.
   */
  const MusterSheet *only;
  GArray *chances; /* of MusterChance */

  /*< private >*/
  GPtrArray *questions;
  MusterSeed public_seed;
  MusterSeed player_seed;
  const char *player;
} MusterTurn;

/* Decisions that the GM has not answered are added to @questions as events. If that is NULL,
 * they take their defaults. */
MusterTurn muster_turn_start (MusterGame *game, GPtrArray *questions);

static inline gboolean
muster_turn_ends_season (const MusterTurn *self)
{
  return muster_month_get_place_in_season (self->month) == MUSTER_MONTHS_IN_SEASON;
}

/* The players' characters whose orders the step follows, in order of id. */
GPtrArray *muster_turn_list_players (const MusterTurn *self);

/* What the dice, or another man's orders, may add to a forecast. */
typedef struct {
  const char *term;
  int week; /* or 0 */
  int least_crowns;
  int most_crowns;
  int least_sp;
  int most_sp;
  gboolean brings_company;
} MusterChance;

/* Does nothing outside a forecast. */
void muster_turn_note_chance (MusterTurn *self, const MusterChance *chance);

/* Something that adds @crowns and @sp if it happens at all. */
MusterChance muster_chance_of (const char *term, int week, int crowns, int sp);

typedef struct {
  int n_dice;
  int sides; /* 0 for six */
  const MusterSum *target;
  const MusterSum *bonus;
  const MusterBands *bands; /* on the dice plus the bonus */
} MusterRoll;

typedef struct {
  int total; /* the dice plus the bonus */
  const char *outcome;
} MusterRollResult;

MusterRollResult muster_roll_read (const MusterRoll *self, const MusterThrow *throw);

/* The strings that muster_roll_explain() lends to an event. */
typedef struct {
  char *target;
  char *bonus;
  char *bands;
} MusterRollTexts;

/* Gives @event the sums, the bands and the outcome of a roll. */
MusterRollTexts
muster_roll_explain (const MusterRoll *self, MusterRollResult result, MusterEvent *event);
void muster_roll_texts_clear (MusterRollTexts *self);

/* Rolls and records. @about gives the kind and subjects, which with its `which` make the key: two
 * rolls of one kind for one subject in a month must differ in `which`, by something that a
 * correction cannot shift, such as the week. The kind declares its dice and keys with ROLLS. */
MusterRollResult
muster_turn_roll (MusterTurn *self, const MusterEvent *about, const MusterRoll *roll);

/* Whether @n_dice plus @bonus, which may be NULL, reach @target. The outcomes are terms. */
gboolean muster_turn_test (MusterTurn *self,
                           const MusterEvent *about,
                           int n_dice,
                           const MusterSum *target,
                           const MusterSum *bonus,
                           const char *failure,
                           const char *success);

/* The same with one die, on which a natural 1 fails. Returns the total, or 0 for a failure. */
int muster_turn_attempt (MusterTurn *self,
                         const MusterEvent *about,
                         const MusterSum *target,
                         const MusterSum *bonus,
                         const char *failure,
                         const char *success);

/* For a roll that is not read by its total: throws the dice into @event, for the caller to give
 * an outcome and record. */
MusterThrow muster_turn_throw (MusterTurn *self, MusterEvent *event, int n_dice, int sides);

/* What such a throw would show, with the GM's own dice if he has given any. It changes nothing. */
MusterThrow muster_turn_peek (MusterTurn *self, const MusterEvent *event, int n_dice, int sides);

/* A number from 0 to @n - 1 for a choice by lot that is not worth showing as a roll. */
int muster_turn_pick (MusterTurn *self, const char *subject, const char *purpose, int n);

/* The GM's answer, whose choice is one of the word list @choices, and which is recorded.
 *
 * An answer holds only while @about and @fallback stay the same. If it hangs on facts that the
 * question does not state, put their ids in `other_text`.
 *
 * With no answer yet it gives @fallback, so the step simply carries on; the runner then rolls the
 * step back and asks. */
MusterAnswer muster_turn_decide (MusterTurn *self,
                                 const MusterEvent *about,
                                 const char *choices,
                                 const char *fallback);

#define MUSTER_ABOUT(KIND, ...) (&(MusterEvent){ .kind = MUSTER_EVENT_##KIND, __VA_ARGS__ })

/* A sum of one part, taken from a table. */
MusterSum muster_sum_from_table (int value);

/* The bands of a table whose rows are numbered by the lowest roll and have an "outcome". */
MusterBands muster_bands_from_table (const MusterTable *table);
