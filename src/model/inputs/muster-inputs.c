/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-inputs.h"

#include <glib/gi18n-lib.h>

#include "muster-publishing.h"

static const MusterField answer_fields[] = {
  MUSTER_FIELD (WORD, "choice", MusterAnswer, choice, MUSTER_FIELD_REQUIRED),
  MUSTER_FIELD (NUMBER, "crowns", MusterAnswer, crowns, MUSTER_ANY_AMOUNT),
  MUSTER_FIELD (NUMBER, "sp", MusterAnswer, sp, MUSTER_ANY_AMOUNT),
  MUSTER_FIELD (TEXT, "text", MusterAnswer, text),
  MUSTER_FIELD (WORD, "other", MusterAnswer, other),
  MUSTER_FIELD (NUMBER, "other-crowns", MusterAnswer, other_crowns, MUSTER_ANY_AMOUNT),
  MUSTER_FIELD (NUMBER, "other-sp", MusterAnswer, other_sp, MUSTER_ANY_AMOUNT),
  MUSTER_FIELD (NUMBER, "dice", MusterAnswer, n_dice, .max = MUSTER_MAX_DICE),
  MUSTER_FIELD (NUMBER, "sides", MusterAnswer, sides, .max = MUSTER_MAX_SIDES),
  MUSTER_FIELD (WORD, "question", MusterAnswer, question),
  MUSTER_FIELD (WORD, "facts", MusterAnswer, facts),
  MUSTER_FIELD (WORD, "proposed", MusterAnswer, proposed),
};

static const MusterField overrule_fields[] = {
  MUSTER_FIELD (NUMBER, "sides", MusterOverrule, sides, .min = 1, .max = MUSTER_MAX_SIDES),
  MUSTER_FIELD (WORD, "dice", MusterOverrule, dice, MUSTER_FIELD_REQUIRED),
};

static const MusterField note_fields[] = {
  MUSTER_FIELD (WORD, "who", MusterNote, who, MUSTER_FIELD_REQUIRED),
  MUSTER_FIELD (MONTH, "month", MusterNote, month, MUSTER_FIELD_REQUIRED),
  MUSTER_FIELD (TEXT, "text", MusterNote, text, MUSTER_FIELD_REQUIRED),
};

MUSTER_DEFINE_RECORD_TYPE (muster_answer_type,
                           "answer",
                           MusterAnswer,
                           answer_fields,
                           .is_input = TRUE);
MUSTER_DEFINE_RECORD_TYPE (muster_overrule_type,
                           "overrule",
                           MusterOverrule,
                           overrule_fields,
                           .is_input = TRUE);
MUSTER_DEFINE_RECORD_TYPE (muster_note_type, "note", MusterNote, note_fields, .is_input = TRUE);

gboolean
muster_overrule_set (MusterGame *game,
                     const char *id,
                     const MusterEvent *roll,
                     const MusterThrow *throw,
                     GError **error)
{
  gconstpointer earlier = muster_game_lookup (game, &muster_overrule_type, id);
  MusterThrow shape = muster_event_get_throw (roll);
  MusterOverrule *self;

  if (throw == NULL) {
    if (earlier != NULL)
      muster_game_remove (game, earlier);
    return TRUE;
  }

  self = muster_game_add (game, &muster_overrule_type, id);
  self->sides = roll->sides;
  self->dice = muster_game_intern_take (game, muster_throw_to_string (throw));

  return muster_overrule_take (self, &shape) ||
         muster_fail (error, MUSTER_ERROR_INVALID,
                      g_dngettext (GETTEXT_PACKAGE, "This roll takes %1$d die, from 1 to %2$d",
                                   "This roll takes %1$d dice, each from 1 to %2$d", shape.n_dice),
                      shape.n_dice, roll->sides);
}

gboolean
muster_overrule_take (const MusterOverrule *self, MusterThrow *throw)
{
  MusterThrow typed;

  if (self == NULL || self->sides != throw->sides ||
      !muster_throw_parse (&typed, self->dice, throw->sides) || typed.n_dice != throw->n_dice)
    return FALSE;

  *throw = typed;

  return TRUE;
}

static char *
dup_question (const MusterEvent *decision)
{
  MusterEvent question = *decision;
  g_autofree char *contents = NULL;

  question.step = question.other_text = question.choices = question.outcome = NULL;
  contents = muster_event_dup_contents (&question);

  return muster_digest_new (contents);
}

void
muster_answer_bind (MusterGame *game, MusterAnswer *self, const MusterEvent *decision)
{
  if (self->question == NULL)
    self->question = muster_game_intern_take (game, dup_question (decision));
  if (self->facts == NULL)
    self->facts = muster_game_intern (game, decision->other_text);
  if (self->proposed == NULL)
    self->proposed = muster_game_intern (game, decision->outcome);
}

/* A default that has come round to the GM's choice is no reason to ask him again. */
static gboolean
holds (const MusterAnswer *self, const MusterEvent *decision)
{
  g_autofree char *question = dup_question (decision);

  return muster_words_contain (decision->choices, self->choice) &&
         (self->question == NULL || muster_same (self->question, question)) &&
         (self->facts == NULL || muster_same (self->facts, decision->other_text)) &&
         (self->proposed == NULL || muster_same (self->proposed, decision->outcome) ||
          muster_same (self->choice, decision->outcome));
}

static const MusterAnswer *
lookup_any (MusterGame *game, const MusterEvent *decision)
{
  g_autofree char *id = muster_event_dup_input_id (decision);

  return muster_game_lookup (game, &muster_answer_type, id);
}

const MusterAnswer *
muster_answer_lookup (MusterGame *game, const MusterEvent *decision)
{
  const MusterAnswer *given = lookup_any (game, decision);

  return given != NULL && holds (given, decision) ? given : NULL;
}

const MusterAnswer *
muster_answer_lookup_outdated (MusterGame *game, const MusterEvent *decision)
{
  const MusterAnswer *given = lookup_any (game, decision);

  return given != NULL && !holds (given, decision) ? given : NULL;
}

GPtrArray *
muster_note_list (MusterGame *game, const MusterSheet *man)
{
  g_autofree char *prefix = g_strconcat (man->id, "|", NULL);

  return muster_game_list (game, &muster_note_type, prefix);
}

gboolean
muster_note_add (MusterGame *game, const MusterSheet *man, const char *text, GError **error)
{
  MusterMonth month = muster_game_get_month (game);
  g_autofree char *id = NULL;
  MusterNote *note;

  for (int n = 1; id == NULL || muster_game_lookup (game, &muster_note_type, id) != NULL; n++) {
    g_free (id);
    id = g_strdup_printf ("%s|%s|%03d", man->id, muster_month_get_code (month).text, n);
  }

  muster_game_begin_printf (game, _ ("Add a Note on %s"), man->name);
  note = muster_game_add (game, &muster_note_type, id);
  note->who = man->id;
  note->month = month;
  note->text = text;

  return muster_game_commit (game, error);
}

gboolean
muster_note_set_text (MusterGame *game, const MusterNote *note, const char *text, GError **error)
{
  gboolean is_empty = text == NULL || *text == '\0';

  muster_game_begin_edit (game, is_empty ? _ ("Remove a Note") : _ ("Edit a Note"));
  if (is_empty)
    muster_game_remove (game, note);
  else
    MUSTER_EDIT (game, note)->text = text;

  return muster_game_commit (game, error);
}
