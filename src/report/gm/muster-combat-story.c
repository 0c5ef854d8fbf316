/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-combat-story.h"

#include <glib/gi18n-lib.h>

#include "muster-combat.h"
#include "muster-terms.h"

/* A paragraph ends with the round in which it reaches this many sentences. */
#define SENTENCES_IN_PARAGRAPH 6

typedef struct {
  MusterDocument *document;
  const MusterBattle *battle;

  int round;
  const MusterEvent *blow; /* the latest to land on a unit */
  GHashTable *told;        /* sentences, none of which is worth telling twice */

  GString *paragraph;
  int n_sentences;
  int first_round;
  int last_round;
} Story;

static gboolean
took_the_field (const Story *self, const char *name)
{
  MUSTER_FOR_EACH_COMBAT_UNIT (unit, self->battle) {
    if (unit->origin == 0 && muster_same (unit->name, name))
      return TRUE;
  }

  return FALSE;
}

static char *
dup_breaking (const Story *self, const MusterEvent *event)
{
  /* Translators: in these sentences, each %s is the name of a unit. */
  if (self->blow != NULL && self->blow->kind == MUSTER_EVENT_COMBAT_CAUGHT)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%1$s broke, with the loss of %2$d man.",
                                         "%1$s broke, with the loss of %2$d men.", event->number),
                            event->text, event->number);
  if (self->blow == NULL || self->blow->kind != MUSTER_EVENT_COMBAT_STRUCK)
    return g_strdup_printf (_ ("A misfire wrecked %s."), event->text);

  return g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "%1$s broke %2$s, with the loss of %3$d man.",
                 "%1$s broke %2$s, with the loss of %3$d men.", event->number),
    self->blow->other_text, event->text, event->number);
}

static char *
dup_unit_sentence (const Story *self, const MusterEvent *event)
{
  const char *name = event->text, *other = event->other_text;

  switch (event->kind) {
  case MUSTER_EVENT_COMBAT_STRUCK:
    return self->blow ? NULL
                      : g_strdup_printf (_ ("%1$s drew first blood, from %2$s."), other, name);
  case MUSTER_EVENT_COMBAT_HEALED:
    return g_strdup_printf (_ ("Healing restored %s."), name);
  case MUSTER_EVENT_COMBAT_BROKEN:
    return dup_breaking (self, event);
  case MUSTER_EVENT_COMBAT_MORALE_ROLL:
    return muster_same (event->outcome, "nerve-halts") ||
               muster_same (event->outcome, "nerve-scatters")
             ? g_strdup_printf (_ ("%s fell into disorder."), name)
             : NULL;
  case MUSTER_EVENT_COMBAT_RALLY_ROLL:
    return muster_same (event->outcome, "nerve-rallies")
             ? g_strdup_printf (_ ("%s ran, but rallied."), name)
             : NULL;
  case MUSTER_EVENT_COMBAT_FLED:
    return g_strdup_printf (_ ("%s fled the field."), name);
  case MUSTER_EVENT_COMBAT_FORMED:
    return muster_same (event->what, muster_formation_terms[MUSTER_FORMATION_SQUARE])
             ? g_strdup_printf (_ ("%s formed Square."), name)
             : NULL;
  case MUSTER_EVENT_COMBAT_CHARGES:
    return took_the_field (self, other) ? g_strdup_printf (_ ("%1$s charged %2$s."), name, other)
                                        : NULL;
  case MUSTER_EVENT_COMBAT_POINT_BLANK:
    return took_the_field (self, other)
             ? g_strdup_printf (_ ("%1$s swept %2$s with canister."), name, other)
             : NULL;
  case MUSTER_EVENT_COMBAT_GUNS_ABANDONED:
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%1$s left %2$d gun to the enemy.",
                                         "%1$s left %2$d guns to the enemy.", event->number),
                            name, event->number);
  default:
    return NULL;
  }
}

/* NULL for what is not worth telling. */
static char *
dup_sentence (const Story *self, const MusterEvent *event)
{
  switch (event->kind) {
  case MUSTER_EVENT_COMBAT_CAUGHT:
    /* Translators: an area effect, such as "Fireball", and the name of a unit. */
    return g_strdup_printf (_ ("%1$s: %2$s was caught in it."),
                            muster_term_get_label_or_word (event->what), event->text);
  case MUSTER_EVENT_COMBAT_IGNITED:
    return g_strdup_printf (_ ("A structure caught fire: %s."),
                            muster_term_get_label_or_word (event->what));
  case MUSTER_EVENT_COMBAT_COLLAPSED:
    return g_strdup_printf (_ ("A structure fell in ruins: %s."),
                            muster_term_get_label_or_word (event->what));
  case MUSTER_EVENT_BATTLE_WITHDRAWAL:
    /* Translators: here and below, %s is the name of a side. */
    return g_strdup_printf (_ ("%s withdrew."), event->text);
  case MUSTER_EVENT_BATTLE_WON:
    return g_strdup_printf (_ ("The field was left to %s."), event->text);
  case MUSTER_EVENT_BATTLE_DRAWN:
    return g_strdup (_ ("Neither side could claim the day."));
  default:
    return took_the_field (self, event->text) ? dup_unit_sentence (self, event) : NULL;
  }
}

static void
end_paragraph (Story *self)
{
  g_autofree char *rounds =
    self->first_round == self->last_round
      ? g_strdup_printf (_ ("Round %d."), self->first_round)
      : g_strdup_printf (_ ("Rounds %1$d to %2$d."), self->first_round, self->last_round);
  MusterBlock *block;

  if (self->n_sentences == 0)
    return;

  block = muster_document_add (self->document, MUSTER_BLOCK_PARAGRAPH, NULL);
  muster_block_append (block, MUSTER_EMPHASIS_STRONG, rounds);
  muster_block_append (block, MUSTER_EMPHASIS_NONE, self->paragraph->str);

  g_string_truncate (self->paragraph, 0);
  self->n_sentences = 0;
}

static void
tell (Story *self, const char *sentence)
{
  if (sentence == NULL || !g_hash_table_add (self->told, g_strdup (sentence)))
    return;

  if (self->n_sentences >= SENTENCES_IN_PARAGRAPH && self->round > self->last_round)
    end_paragraph (self);
  if (self->n_sentences++ == 0)
    self->first_round = self->round;

  self->last_round = self->round;
  g_string_append_printf (self->paragraph, " %s", sentence);
}

void
muster_combat_add_story (MusterDocument *document, const MusterBattle *battle, GPtrArray *events)
{
  g_autoptr (GHashTable) told = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GString) paragraph = g_string_new (NULL);
  Story self = { document, battle, .told = told, .paragraph = paragraph };

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    g_autofree char *sentence = dup_sentence (&self, event);

    tell (&self, sentence);
    if (event->kind == MUSTER_EVENT_BATTLE_ROUND)
      self.round = event->number;
    else if (event->kind == MUSTER_EVENT_COMBAT_STRUCK ||
             event->kind == MUSTER_EVENT_COMBAT_HARMED || event->kind == MUSTER_EVENT_COMBAT_CAUGHT)
      self.blow = event;
  }

  if (g_hash_table_size (told) == 0)
    tell (&self, _ ("No blow has yet been struck."));
  end_paragraph (&self);
}
