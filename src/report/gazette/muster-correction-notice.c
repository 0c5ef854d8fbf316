/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-correction.h"

#include <glib/gi18n-lib.h>

#include "muster-gazette-lines.h"
#include "muster-publishing.h"
#include "muster-report-private.h"
#include "muster-roll-text.h"

static gboolean
is_for_reader (const MusterReport *self, const MusterEvent *event)
{
  if (self->kind->is_secret)
    return TRUE;
  if (self->man == NULL)
    return muster_event_is_news (event) && muster_publishing_tells (self->game, event, NULL);

  return muster_publishing_tells (self->game, event, self->man->id) &&
         (muster_same (event->who, self->man->id) || muster_same (event->other, self->man->id));
}

/* An NPC whom only the withdrawn version brought in has left no name behind. */
static const char *
get_known (const MusterReport *self, const char *id)
{
  return id == NULL || muster_sheet_lookup (self->game, id) != NULL ? id : _ ("an officer");
}

static GPtrArray *
list_sentences (const MusterReport *self, GPtrArray *events, GPtrArray *names)
{
  GPtrArray *sentences = g_ptr_array_new_with_free_func (g_free);

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    const MusterSheet *player = muster_report_lookup_player (self, event);
    MusterEvent told = *event;
    char *sentence;

    if (!is_for_reader (self, event))
      continue;

    told.who = get_known (self, event->who);
    told.other = get_known (self, event->other);
    sentence = self->kind->is_secret || self->man != NULL
                 ? muster_event_dup_explanation (self->game, &told)
                 : muster_gazette_dup_event_text (self->game, &told);
    if (sentence == NULL)
      continue;

    g_ptr_array_add (sentences, sentence);
    if (player != NULL && !g_ptr_array_find (names, player->name, NULL))
      g_ptr_array_add (names, (gpointer) player->name);
  }

  return sentences;
}

/* A change that the sentence does not show is not worth a line. */
static void
drop_common (GPtrArray *withdrawn, GPtrArray *added)
{
  for (guint i = withdrawn->len, place; i > 0; i--) {
    if (g_ptr_array_find_with_equal_func (added, withdrawn->pdata[i - 1], g_str_equal, &place)) {
      g_ptr_array_remove_index (added, place);
      g_ptr_array_remove_index (withdrawn, i - 1);
    }
  }
}

static void
write_list (MusterReport *self, const char *title, GPtrArray *sentences)
{
  if (sentences->len > 0)
    muster_report_add (self, MUSTER_BLOCK_SUBHEADING, title);
  for (guint i = 0; i < sentences->len; i++)
    muster_report_add (self, MUSTER_BLOCK_ITEM, sentences->pdata[i]);
}

gboolean
muster_report_add_correction (MusterReport *self, const char *heading)
{
  g_autoptr (MusterCorrection) correction = muster_correction_new (self->game, self->month);
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autoptr (GPtrArray) withdrawn = NULL;
  g_autoptr (GPtrArray) added = NULL;

  if (correction == NULL)
    return FALSE;

  withdrawn = list_sentences (self, correction->withdrawn, names);
  added = list_sentences (self, correction->added, names);
  drop_common (withdrawn, added);
  if (withdrawn->len + added->len == 0)
    return FALSE;

  muster_report_add (self, MUSTER_BLOCK_HEADING, heading);
  if (self->man == NULL && names->len > 0) {
    g_autofree char *list = muster_text_join ((const char *const *) names->pdata);
    /* Translators: %s is a list of characters. */
    g_autofree char *sentence = g_strdup_printf (_ ("The changes concern %s."), list);

    muster_block_append_naming (muster_report_add (self, MUSTER_BLOCK_PARAGRAPH, NULL), sentence,
                                (const char *const *) names->pdata);
  }

  write_list (self, _ ("Withdrawn"), withdrawn);
  write_list (self, _ ("What now stands"), added);

  return TRUE;
}

static gboolean
has_lost_comparison (const MusterReport *self)
{
  g_autoptr (GPtrArray) before =
    muster_results_list_from_log (muster_game_get_log (self->game)->replaced, self->month);
  g_autofree char *fingerprint = muster_edition_dup_fingerprint (self->game, self->month);

  return before->len == 0 && self->month < muster_game_get_month (self->game) &&
         muster_edition_count_corrections (muster_edition_get (self->game, self->month),
                                           fingerprint) > 0;
}

void
muster_report_write_correction (MusterReport *self)
{
  muster_report_begin (self, _ ("A Correction"),
                       _ ("What differs now that the month has been run again"));

  if (has_lost_comparison (self)) {
    muster_report_add (
      self, MUSTER_BLOCK_PARAGRAPH,
      _ ("The month was corrected, but its earlier results are no longer on record."));
    return;
  }

  if (!muster_report_add_correction (self, _ ("The Public News")))
    muster_report_add (self, MUSTER_BLOCK_PARAGRAPH, _ ("Nothing has changed in the public news."));
  muster_report_add (
    self, MUSTER_BLOCK_NOTE,
    _ (
      "A player whose own month has changed finds the particulars at the head of his private report."));
}
