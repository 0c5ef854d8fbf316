/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-sheet.h"

/* What the GM tells the game. Like orders, these can be undone but outlast a rewind, so they may
 * name a character who is not in the game just now. */

/* An answer to a decision. Its id is the decision's muster_event_dup_input_id(). */
typedef struct {
  MUSTER_RECORD_HEAD;
  const char *choice;
  int crowns;
  int sp;
  const char *text;

  /* A second man whom it touches, and dice that the GM has called for. */
  const char *other;
  int other_crowns;
  int other_sp;
  int n_dice;
  int sides;

  /* What it was given on. One that is given ahead of its question has none of these until then. */
  const char *question; /* a digest of the decision */
  const char *facts;    /* the decision's `other_text`: ids of what its sentence does not say */
  const char *proposed; /* the default */
} MusterAnswer;

/* The GM's dice for a roll. Its id is the roll's muster_event_dup_input_id(). */
typedef struct {
  MUSTER_RECORD_HEAD;
  int sides;
  const char *dice;
} MusterOverrule;

/* The GM's own dated note on a character. */
typedef struct {
  MUSTER_RECORD_HEAD;
  const char *who;
  MusterMonth month;
  const char *text;
} MusterNote;

extern const MusterRecordType muster_answer_type;
extern const MusterRecordType muster_overrule_type;
extern const MusterRecordType muster_note_type;

/* Keeps @throw under @id as the dice of @roll, or for NULL forgets them, within a transaction. */
gboolean muster_overrule_set (MusterGame *game,
                              const char *id,
                              const MusterEvent *roll,
                              const MusterThrow *throw,
                              GError **error);

/* Fills the faces of @throw, if @self is not NULL and has dice of that number and shape. */
gboolean muster_overrule_take (const MusterOverrule *self, MusterThrow *throw);

/* The GM's answer to @decision, if he gave it on the facts as they now are. */
const MusterAnswer *muster_answer_lookup (MusterGame *game, const MusterEvent *decision);

/* His answer, if he gave it on other facts. */
const MusterAnswer *muster_answer_lookup_outdated (MusterGame *game, const MusterEvent *decision);

/* Ties @self, as far as it is not yet tied, to @decision, whose `outcome` is the default. */
void muster_answer_bind (MusterGame *game, MusterAnswer *self, const MusterEvent *decision);

/* Oldest first. */
GPtrArray *muster_note_list (MusterGame *game, const MusterSheet *man);

/* Each is one transaction. Setting an empty text removes the note. */
gboolean
muster_note_add (MusterGame *game, const MusterSheet *man, const char *text, GError **error);
gboolean
muster_note_set_text (MusterGame *game, const MusterNote *note, const char *text, GError **error);
