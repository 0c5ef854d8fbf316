/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-gazette.h"

#include <glib/gi18n-lib.h>

#include "muster-prices.h"
#include "muster-vacancy.h"

static gboolean
is_of_applicant (const MusterEvent *event)
{
  return event->kind == MUSTER_EVENT_APPLICANT_ANNOUNCED;
}

gboolean
muster_gazette_is_vacancy (MusterReport *self, const MusterEvent *event)
{
  return (event->kind == MUSTER_EVENT_VACANCY_ANNOUNCED &&
          !muster_gazette_is_of_offices (self, event)) ||
         event->kind == MUSTER_EVENT_VACANCY_STANDS || is_of_applicant (event);
}

static GPtrArray *
list_vacancies (MusterReport *self, gboolean contested)
{
  GPtrArray *vacancies = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterEvent, event, self->events) {
    const MusterPost *post = muster_post_lookup (self->game, event->post);

    if (muster_gazette_is_vacancy (self, event) && is_of_applicant (event) == contested &&
        post != NULL && !g_ptr_array_find (vacancies, post, NULL))
      g_ptr_array_add (vacancies, (gpointer) post);
  }
  g_ptr_array_sort_with_data (vacancies, muster_vacancy_compare, self->game);

  return vacancies;
}

static gboolean
share_row (MusterGame *game, const MusterPost *first, const MusterPost *second)
{
  const MusterUnitData *a = muster_army_lookup (game, first->unit);
  const MusterUnitData *b = muster_army_lookup (game, second->unit);

  return a != NULL && b != NULL && a->level == MUSTER_LEVEL_COMPANY && b->level == a->level &&
         muster_post_get_regiment (game, first) == muster_post_get_regiment (game, second);
}

/* Takes the first of @vacancies, with any that share its row, and returns the row's title. */
static char *
take_row (MusterGame *game, GPtrArray *vacancies)
{
  const MusterPost *first = g_ptr_array_remove_index (vacancies, 0);
  g_autoptr (GPtrArray) companies = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autofree char *list = NULL;

  for (guint i = 0; i < vacancies->len;) {
    const MusterPost *post = vacancies->pdata[i];

    if (share_row (game, first, post)) {
      g_ptr_array_add (companies, muster_army_dup_name (muster_army_lookup (game, post->unit)));
      g_ptr_array_remove_index (vacancies, i);
    } else {
      i++;
    }
  }

  if (companies->len == 0)
    return muster_post_dup_title (game, first);

  g_ptr_array_insert (companies, 0, muster_army_dup_name (muster_army_lookup (game, first->unit)));
  list = muster_text_join ((const char *const *) companies->pdata);

  /* Translators: %1$s is a list of companies, and %2$s their regiment. */
  return g_strdup_printf (_ ("Captains of %1$s of the %2$s"), list,
                          muster_post_get_regiment (game, first)->name);
}

static void
add_row (MusterReport *self, MusterBlock *table, GPtrArray *vacancies)
{
  const MusterPost *post = vacancies->pdata[0];
  const MusterRuleset *rules = muster_game_get_rules (self->game);
  const MusterUnitData *regiment = muster_post_get_regiment (self->game, post);
  MusterRank rank = muster_post_get_rank (self->game, post);
  int lowest = muster_service_get_lowest_sl (rules, regiment, rank);
  int crowns = muster_post_is_commission (self->game, post)
                 ? muster_prices_get_rank (rules, regiment, rank, FALSE)
                 : MUSTER_NOT_FOR_SALE;
  g_autofree char *title = take_row (self->game, vacancies);
  g_autofree char *sl = lowest > 0 ? g_strdup_printf ("%d", lowest) : NULL;
  g_autofree char *price = crowns != MUSTER_NOT_FOR_SALE ? g_strdup_printf ("%d", crowns) : NULL;

  muster_block_add_row (table, (const char *[]){ title, muster_rank_get_label (rank), sl, price });
}

static char *
dup_applicants (MusterReport *self, const MusterPost *post)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  MUSTER_FOR_EACH (MusterEvent, event, self->events) {
    if (is_of_applicant (event) && muster_same (event->post, post->id))
      g_ptr_array_add (names, (gpointer) muster_sheet_lookup (self->game, event->who)->name);
  }

  return muster_text_join ((const char *const *) names->pdata);
}

static void
write_contests (MusterReport *self)
{
  g_autoptr (GPtrArray) posts = list_vacancies (self, TRUE);
  MusterBlock *table;

  if (posts->len == 0)
    return;

  muster_report_add (self, MUSTER_BLOCK_HEADING, _ ("Rivals for a Post"));
  muster_report_add (
    self, MUSTER_BLOCK_PARAGRAPH,
    _ ("The choice is made next month. Until then, favours and gifts may sway it."));
  table = muster_document_add_table (
    self->document, (MusterBlockColumn[]){ { _ ("Post") }, { _ ("Applicants") }, { NULL } });
  MUSTER_FOR_EACH (MusterPost, post, posts) {
    g_autofree char *title = muster_post_dup_title (self->game, post);
    g_autofree char *applicants = dup_applicants (self, post);

    muster_block_add_row (table, (const char *[]){ title, applicants });
  }
}

void
muster_gazette_write_vacancies (MusterReport *self, GPtrArray *events)
{
  g_autoptr (GPtrArray) vacancies = list_vacancies (self, FALSE);
  MusterBlock *table;

  write_contests (self);
  if (vacancies->len == 0)
    return;

  muster_report_add (self, MUSTER_BLOCK_HEADING, _ ("Vacancies"));
  muster_report_add (
    self, MUSTER_BLOCK_PARAGRAPH,
    _ (
      "Applications are heard next month. A man from another regiment also pays for the lower ranks."));
  table = muster_document_add_table (
    self->document, (MusterBlockColumn[]){ { _ ("Post") },
                                           { _ ("Rank") },
                                           { _ ("Lowest SL"), MUSTER_ALIGNMENT_END },
                                           { _ ("Price"), MUSTER_ALIGNMENT_END },
                                           { NULL } });
  while (vacancies->len > 0)
    add_row (self, table, vacancies);
}
