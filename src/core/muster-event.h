/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-dice.h"
#include "muster-record.h"

/* Who may read an event. */
typedef enum {
  MUSTER_AUDIENCE_OF_KIND, /* whatever the event's kind says */
  MUSTER_AUDIENCE_EVERYONE,
  MUSTER_AUDIENCE_PLAYER, /* the player of `who`, and the GM */
  MUSTER_AUDIENCE_GM,
} MusterAudience;

/* When the GM's own doings are no news. */
typedef enum {
  MUSTER_OCCASION_PLAY,
  MUSTER_OCCASION_SET_UP,    /* nobody is told */
  MUSTER_OCCASION_AMENDMENT, /* of a sheet: only its player is told */
} MusterOccasion;

/* What an event is about: histories filter by topic, and reports sort their news by it. */
typedef enum {
  MUSTER_TOPIC_ARMY,
  MUSTER_TOPIC_WAR,
  MUSTER_TOPIC_BATTLE,
  MUSTER_TOPIC_CASUALTY,
  MUSTER_TOPIC_HONOUR,
  MUSTER_TOPIC_CAREER,
  MUSTER_TOPIC_DISCIPLINE,
  MUSTER_TOPIC_DUEL,
  MUSTER_TOPIC_MONEY,
  MUSTER_TOPIC_LIFE,
  MUSTER_TOPIC_SOCIETY,
  MUSTER_TOPIC_ORDERS,
  MUSTER_TOPIC_EDIT,
  MUSTER_N_TOPICS,
} MusterTopic;

extern const char *const muster_topic_terms[];

typedef enum {
#define MUSTER_EVENT(NAME, ...) MUSTER_EVENT_##NAME,
#include "muster-all-events.h"
  MUSTER_N_EVENT_KINDS,
} MusterEventKind;

#define MUSTER_MAX_WORDINGS 4

typedef struct {
  const char *singular;
  const char *plural;
} MusterWording;

#define MUSTER_MAX_KEY_FORMS 3
#define MUSTER_NOT_FIXED 0

/* One form of a roll's key. Each string names parts in braces: see muster-roll-key.h. */
typedef struct {
  const char *subject;
  const char *which; /* NULL if it is empty */
  const char *claim; /* what only a report can confirm, if anything; it may also name `{dice}` */
} MusterKeyForm;

/* The dice and keys of a kind of roll. The turn throws no others, and `verify` accepts no others.
 */
typedef struct {
  int n_dice; /* either is MUSTER_NOT_FIXED if a house rule or a man's orders can change it */
  int sides;
  MusterKeyForm forms[MUSTER_MAX_KEY_FORMS];
} MusterRollInfo;

typedef struct {
  const char *id;
  MusterTopic topic;
  MusterAudience audience;
  /* Ways to say it; a roll's is its title, and a decision's its question. Each names members of
   * the event in braces, as `{who}`. A plural follows `{number}`, or else `{crowns}`. */
  MusterWording wordings[MUSTER_MAX_WORDINGS];
  MusterWording in_set_up; /* in their place, if they would make news of what was none */
  const char *section;
  const char *table;
  const char *target_term; /* what a roll's `target` is, when it is not simply a target */
  gboolean is_routine;     /* too slight for a printed record of years of service */
  gboolean asks_details;   /* a decision whose answer may carry crowns, SP and a line of text */
  MusterRollInfo roll;
} MusterEventInfo;

/* One entry in the journal. A kind uses the members that it needs and leaves the rest zero. */
typedef struct {
  MUSTER_RECORD_HEAD;
  MusterEventKind kind;
  MusterAudience audience;
  MusterOccasion occasion;
  MusterMonth month;
  const char *step; /* NULL for the GM's edits */

  /* Ids. The event is in the history of each character and unit. */
  const char *who;
  const char *other;
  const char *unit;
  const char *other_unit;
  const char *post;
  const char *record; /* any other, from muster_game_refer_to() */

  const char *orders; /* a word list of those that caused it: see muster-cause.h */
  /* The id of a kind of order, for `{quotes}` to name; or of a kind of event, for `{quotes}` to
   * tell with these same members. */
  const char *quotes;

  const char *rank; /* a term */
  const char *what; /* a term */
  const char *text;
  const char *other_text;
  int number;

  /* Ledger lines: recording the event pays these to `who`. */
  int crowns;
  int sp;

  /* Rolls and decisions. */
  int sides;
  const char *which; /* tells apart several of one kind for one subject in a month */
  const char *dice;
  const char *target; /* a MusterSum */
  const char *bonus;  /* a MusterSum, added to the dice */
  const char *bands;  /* MusterBands, on the dice alone */
  const char *choices;
  const char *outcome;
  gboolean overruled;
} MusterEvent;

extern const MusterRecordType muster_event_type;
/* The same struct, kept with a battle and not in the journal. */
extern const MusterRecordType muster_battle_event_type;

/* And again, for a line of a man's life before the journal begins. */
extern const MusterRecordType muster_earlier_event_type;

const MusterEventInfo *muster_event_kind_get_info (MusterEventKind kind);

/* MUSTER_N_EVENT_KINDS if @id, which may be NULL, is none. */
MusterEventKind muster_event_kind_lookup (const char *id);

/* An event of @kind that quotes @quoted. It pays nothing, and has no dice. */
MusterEvent muster_event_quote (MusterEventKind kind, const MusterEvent *quoted);

/* Passes each term that a rule has put in @self to muster_term_check(). */
void muster_event_check_terms (const MusterEvent *self);

MusterAudience muster_event_get_audience (const MusterEvent *self);
MusterTopic muster_event_get_topic (const MusterEvent *self);

/* Who may know of it, and whether that is everybody, though nobody may have been told. */
MusterAudience muster_event_get_secrecy (const MusterEvent *self);
gboolean muster_event_is_public_fact (const MusterEvent *self);

/* Whether the player of @reader may see it. NULL stands for the public. */
gboolean muster_event_is_visible_to (const MusterEvent *self, const char *reader);

static inline gboolean
muster_event_is_roll (const MusterEvent *self)
{
  return self->sides > 0;
}

static inline gboolean
muster_event_is_decision (const MusterEvent *self)
{
  return self->choices != NULL;
}

MusterThrow muster_event_get_throw (const MusterEvent *self);

/* The character, else the unit, else the post, else "france". */
const char *muster_event_get_subject (const MusterEvent *self);

/* "subject|kind|which": what a roll's dice depend on, beside the seed. */
char *muster_event_dup_key (const MusterEvent *self);

/* "month|subject|kind|which": the id of the GM's answer to it, or of the GM's dice for it. */
char *muster_event_dup_input_id (const MusterEvent *self);
