/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-public-game.h"

#include <glib/gi18n-lib.h>

#include "muster-publishing.h"
#include "muster-runner.h"

static gboolean
has_published (MusterGame *game)
{
  g_autoptr (GPtrArray) editions = muster_game_list (game, &muster_edition_type, NULL);

  MUSTER_FOR_EACH (MusterEdition, edition, editions) {
    if (edition->published != NULL)
      return TRUE;
  }

  return FALSE;
}

static gboolean
stands_as_published (MusterGame *game, MusterMonth month)
{
  const char *published = muster_edition_get (game, month)->published;
  g_autofree char *fingerprint = published ? muster_edition_dup_fingerprint (game, month) : NULL;

  return published != NULL && g_str_equal (published, fingerprint);
}

static char *
dup_span (MusterMonth first, MusterMonth last)
{
  g_autofree char *from = muster_month_dup_label (first);
  g_autofree char *to = muster_month_dup_label (last);

  /* Translators: the first and the last of several months. */
  return first == last ? g_strdup (from)
                       : g_strdup_printf (C_ ("months", "%1$s to %2$s"), from, to);
}

/* "March 1630 to June 1630 and August 1630" */
static char *
dup_month_list (GArray *months)
{
  g_autoptr (GPtrArray) spans = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  const MusterMonth *all = (const MusterMonth *) months->data;

  for (guint start = 0, i = 0; i < months->len; i++) {
    if (i + 1 == months->len || all[i + 1] != all[i] + 1) {
      g_ptr_array_add (spans, dup_span (all[start], all[i]));
      start = i + 1;
    }
  }

  return muster_text_join ((const char *const *) spans->pdata);
}

static void
warn_of_months (GArray *unpublished, GArray *changed, GPtrArray *warnings)
{
  g_autofree char *unpublished_list = dup_month_list (unpublished);
  g_autofree char *changed_list = dup_month_list (changed);

  if (unpublished->len > 0)
    /* Translators: %s is a month, or a list of months. */
    g_ptr_array_add (
      warnings,
      g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "%s is left out, because it has not been published.",
                     "%s are left out, because they have not been published.", unpublished->len),
        unpublished_list));
  if (changed->len > 0)
    /* Translators: %s is a month, or a list of months. */
    g_ptr_array_add (
      warnings,
      g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "%s is left out until you publish its correction.",
                     "%s are left out until you publish their corrections.", changed->len),
        changed_list));
}

static void
choose_months (MusterPublicGame *self, gboolean only_published, GPtrArray *warnings)
{
  g_autoptr (GArray) unpublished = g_array_new (FALSE, FALSE, sizeof (MusterMonth));
  g_autoptr (GArray) changed = g_array_new (FALSE, FALSE, sizeof (MusterMonth));
  MusterMonth now = muster_game_get_month (self->game);
  MusterMonth first = muster_journal_get_first_month (muster_game_get_journal (self->game));
  g_autofree char *label = muster_month_dup_label (now);

  self->first = first != MUSTER_MONTH_NONE ? MIN (first, now) : now;
  self->last = self->first - 1;

  for (MusterMonth month = self->first; month < now; month++) {
    if (!only_published || stands_as_published (self->game, month)) {
      g_hash_table_add (self->months, GINT_TO_POINTER (month));
      self->last = month;
    } else {
      g_array_append_val (muster_edition_get (self->game, month)->published ? changed : unpublished,
                          month);
    }
  }

  warn_of_months (unpublished, changed, warnings);
  if (muster_edition_get (self->game, now)->published != NULL)
    g_ptr_array_add (warnings,
                     g_strdup_printf (_ ("%s is left out, because it has been rewound."), label));
}

static void
take_back (MusterPublicGame *self, GPtrArray *warnings)
{
  while (muster_runner_get_rewind_month (self->game) > self->last &&
         muster_runner_rewind (self->game, NULL))
    continue;

  self->is_ahead =
    muster_journal_get_last_month_run (muster_game_get_journal (self->game)) > self->last;
  if (self->is_ahead)
    g_ptr_array_add (
      warnings,
      g_strdup (_ (
        "The army list and the details of the sheets are left out, because they would tell of later months.")));
}

MusterPublicGame *
muster_public_game_new (MusterGame *game, GPtrArray *warnings)
{
  g_autoptr (MusterSnapshot) snapshot = muster_game_snapshot (game);
  MusterPublicGame *self = g_new0 (MusterPublicGame, 1);
  gboolean only_published = has_published (game);

  self->game = muster_game_new_from_snapshot (snapshot);
  self->months = g_hash_table_new (NULL, NULL);
  choose_months (self, only_published, warnings);
  take_back (self, warnings);

  /* A month that has not gone out may yet be rewound, and its seed would foretell the rerun. */
  if (!only_published && muster_publishing_get (game)->is_verifiable) {
    muster_publishing_set_verifiable (self->game, FALSE, NULL);
    g_ptr_array_add (warnings,
                     g_strdup (_ ("The dice are left out, because no month has been published.")));
  }

  return self;
}

void
muster_public_game_free (MusterPublicGame *self)
{
  g_object_unref (self->game);
  g_hash_table_unref (self->months);
  g_free (self);
}

gboolean
muster_public_game_shows_month (const MusterPublicGame *self, MusterMonth month)
{
  return g_hash_table_contains (self->months, GINT_TO_POINTER (month));
}

gboolean
muster_public_game_shows_event (const MusterPublicGame *self, const MusterEvent *event)
{
  return event->type == &muster_earlier_event_type ||
         muster_public_game_shows_month (self, event->month) ||
         (!self->is_ahead && event->month > self->last);
}
