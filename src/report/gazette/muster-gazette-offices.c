/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-gazette.h"

#include <glib/gi18n-lib.h>

#include "muster-office.h"
#include "muster-society-text.h"

/* The offices and the aides' posts: who holds each, and what those that are open ask for. */

gboolean
muster_gazette_is_of_offices (MusterReport *self, const MusterEvent *event)
{
  return event->kind == MUSTER_EVENT_CIVIL_YEAR_ANNOUNCED ||
         (event->kind == MUSTER_EVENT_VACANCY_ANNOUNCED &&
          muster_post_is_courtly (muster_post_lookup (self->game, event->post)));
}

/* Only aides' posts that are empty, and alike in all else. */
static gboolean
share_row (MusterGame *game, const MusterPost *first, const MusterPost *second)
{
  return first->role == MUSTER_ROLE_AIDE && second->role == MUSTER_ROLE_AIDE &&
         first->holder == NULL && second->holder == NULL && first->name == NULL &&
         second->name == NULL &&
         muster_society_find_row (game, first) == muster_society_find_row (game, second);
}

/* Takes the first of @posts, with any that share its row, and returns the row's title. */
static char *
take_row (MusterReport *self, GPtrArray *posts)
{
  const MusterPost *first = g_ptr_array_remove_index (posts, 0);
  g_autoptr (GPtrArray) formations = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autofree char *list = NULL;

  for (guint i = 0; i < posts->len;) {
    const MusterPost *post = posts->pdata[i];

    if (share_row (self->game, first, post)) {
      g_ptr_array_add (formations, muster_report_dup_unit_name (self, post->unit));
      g_ptr_array_remove_index (posts, i);
    } else {
      i++;
    }
  }

  if (formations->len == 0)
    return muster_post_dup_title (self->game, first);

  g_ptr_array_insert (formations, 0, muster_report_dup_unit_name (self, first->unit));
  list = muster_text_join ((const char *const *) formations->pdata);

  /* Translators: %s is a list of armies, divisions or brigades. */
  return g_strdup_printf (_ ("Aides of the %s"), list);
}

static void
add_row (MusterReport *self, MusterBlock *table, GPtrArray *posts)
{
  const MusterPost *post = posts->pdata[0];
  const MusterSheet *holder = muster_sheet_lookup (self->game, post->holder);
  g_autofree char *needs = muster_report_dup_needs (self->game, post);
  g_autofree char *sl = g_strdup_printf ("%d", muster_society_get_int (self->game, post, "sl"));
  g_autofree char *title = take_row (self, posts);

  muster_block_add_row (table,
                        (const char *[]){ title, holder ? holder->name : _ ("Vacant"), needs, sl });
}

static void
add_group (MusterReport *self, MusterBlock *table, const char *title, gboolean is_open)
{
  g_autoptr (GPtrArray) all = muster_office_list (self->game);
  g_autoptr (GPtrArray) posts = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterPost, post, all) {
    if (!muster_office_is_open (self->game, post) == !is_open &&
        (is_open || post->holder != NULL || post->role == MUSTER_ROLE_OFFICE))
      g_ptr_array_add (posts, (gpointer) post);
  }

  if (posts->len > 0)
    muster_block_add_group (table, title);
  while (posts->len > 0)
    add_row (self, table, posts);
}

static void
write_table (MusterReport *self)
{
  g_autofree char *month = muster_month_dup_label (muster_game_get_month (self->game));
  /* Translators: %s is a month. */
  g_autofree char *open = g_strdup_printf (_ ("Open to applicants in %s"), month);
  MusterBlock *table = muster_document_add_table (
    self->document, (MusterBlockColumn[]){ { _ ("Office") },
                                           { _ ("Holder") },
                                           { _ ("Needs") },
                                           { _ ("Lowest SL"), MUSTER_ALIGNMENT_END },
                                           { NULL } });

  add_group (self, table, open, TRUE);
  add_group (self, table, _ ("Not open"), FALSE);
  muster_report_add (
    self, MUSTER_BLOCK_NOTE,
    _ ("A higher rank or title will do for an office. An aide needs exactly the rank."));
}

void
muster_gazette_write_offices (MusterReport *self, GPtrArray *events)
{
  if (events->len == 0 && !muster_report_shows_society (self))
    return;

  muster_report_add (self, MUSTER_BLOCK_HEADING, _ ("The King’s Offices"));
  muster_gazette_write_news (self, events);
  if (muster_report_shows_society (self))
    write_table (self);
}
