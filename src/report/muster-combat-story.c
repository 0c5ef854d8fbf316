/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-combat-story.h"

#include <glib/gi18n-lib.h>

#include "muster-combat.h"
#include "muster-event-text.h"

/* A paragraph ends with the round in which it reaches this many sentences. */
#define SENTENCES_IN_PARAGRAPH 6

typedef struct {
  MusterDocument *document;
  MusterGame *game;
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
  if (self->blow == NULL || self->blow->kind != MUSTER_EVENT_COMBAT_STRUCK)
    return muster_event_dup_text (self->game, event);

  /* Translators: in these sentences, each %s is the name of a unit. */
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%1$s breaks %2$s, which loses %3$d man.", "%1$s breaks %2$s, which loses %3$d men.", event->number),
                          self->blow->other_text, event->text, event->number);
}

static char *
dup_unit_sentence (const Story *self, const MusterEvent *event)
{
  switch (event->kind) {
  case MUSTER_EVENT_COMBAT_STRUCK:
    return self->blow ? NULL : g_strdup_printf (_ ("%1$s draws first blood, from %2$s."), event->other_text, event->text);
  case MUSTER_EVENT_COMBAT_BROKEN:
    return dup_breaking (self, event);
  case MUSTER_EVENT_COMBAT_MORALE_ROLL:
    if (muster_same (event->outcome, "nerve-holds"))
      return NULL;
    return muster_same (event->outcome, "nerve-flees") ? g_strdup_printf (_ ("%s takes flight."), event->text) : g_strdup_printf (_ ("%s is thrown into disorder."), event->text);
  case MUSTER_EVENT_COMBAT_RALLY_ROLL:
    return muster_same (event->outcome, "nerve-rallies") ? g_strdup_printf (_ ("%s rallies."), event->text) : NULL;
  case MUSTER_EVENT_COMBAT_FORMED:
    return muster_same (event->what, muster_formation_terms[MUSTER_FORMATION_SQUARE]) ? g_strdup_printf (_ ("%s forms Square."), event->text) : NULL;
  case MUSTER_EVENT_COMBAT_CHARGES:
  case MUSTER_EVENT_COMBAT_POINT_BLANK:
    return took_the_field (self, event->other_text) ? muster_event_dup_text (self->game, event) : NULL;
  case MUSTER_EVENT_COMBAT_FLED:
  case MUSTER_EVENT_COMBAT_DISSOLVED:
  case MUSTER_EVENT_COMBAT_GUNS_ABANDONED:
  case MUSTER_EVENT_COMBAT_GUNS_DESTROYED:
    return muster_event_dup_text (self->game, event);
  default:
    return NULL;
  }
}

/* NULL for what is not worth telling. */
static char *
dup_sentence (const Story *self, const MusterEvent *event)
{
  switch (event->kind) {
  case MUSTER_EVENT_COMBAT_IGNITED:
  case MUSTER_EVENT_COMBAT_COLLAPSED:
  case MUSTER_EVENT_BATTLE_WITHDRAWAL:
  case MUSTER_EVENT_BATTLE_DRAWN:
  case MUSTER_EVENT_BATTLE_WON:
    return muster_event_dup_text (self->game, event);
  default:
    return took_the_field (self, event->text) ? dup_unit_sentence (self, event) : NULL;
  }
}

static void
end_paragraph (Story *self)
{
  g_autofree char *rounds = self->first_round == self->last_round ? g_strdup_printf (_ ("Round %d."), self->first_round) : g_strdup_printf (_ ("Rounds %1$d to %2$d."), self->first_round, self->last_round);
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
muster_combat_add_story (MusterDocument *document, MusterGame *game, const MusterBattle *battle, GPtrArray *events)
{
  g_autoptr (GHashTable) told = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GString) paragraph = g_string_new (NULL);
  Story self = { document, game, battle, .told = told, .paragraph = paragraph };

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    g_autofree char *sentence = dup_sentence (&self, event);

    tell (&self, sentence);
    if (event->kind == MUSTER_EVENT_BATTLE_ROUND)
      self.round = event->number;
    else if (event->kind == MUSTER_EVENT_COMBAT_STRUCK || event->kind == MUSTER_EVENT_COMBAT_HARMED)
      self.blow = event;
  }

  if (g_hash_table_size (told) == 0)
    tell (&self, _ ("No blow has yet been struck."));
  end_paragraph (&self);
}
