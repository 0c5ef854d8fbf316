/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-report-private.h"

#include <glib/gi18n-lib.h>

#include "muster-tariff.h"
#include "muster-vacancy.h"

gboolean
muster_gazette_is_vacancy (const MusterEvent *event)
{
  return event->kind == MUSTER_EVENT_VACANCY_ANNOUNCED ||
         event->kind == MUSTER_EVENT_VACANCY_STANDS;
}

static GPtrArray *
list_vacancies (MusterReport *self)
{
  GPtrArray *vacancies = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterEvent, event, self->events) {
    const MusterPost *post = muster_post_lookup (self->game, event->post);

    if (muster_gazette_is_vacancy (event) && post != NULL)
      g_ptr_array_add (vacancies, (gpointer) post);
  }
  g_ptr_array_sort_with_data (vacancies, muster_vacancy_compare, self->game);

  return vacancies;
}

static void
add_vacancy (MusterReport *self, MusterBlock *table, const MusterPost *post)
{
  const MusterRuleset *rules = muster_game_get_rules (self->game);
  const MusterUnitData *regiment = muster_vacancy_get_regiment (self->game, post);
  MusterRank rank = muster_post_get_rank (self->game, post);
  int lowest = muster_service_get_lowest_sl (rules, regiment, rank);
  int crowns = muster_vacancy_is_commission (self->game, post)
                 ? muster_tariff_get_rank_price (rules, regiment, rank, FALSE)
                 : MUSTER_NOT_FOR_SALE;
  g_autofree char *title = muster_post_dup_title (self->game, post);
  g_autofree char *sl = lowest > 0 ? g_strdup_printf ("%d", lowest) : NULL;
  g_autofree char *price = crowns != MUSTER_NOT_FOR_SALE ? g_strdup_printf ("%d", crowns) : NULL;

  muster_block_add_row (table, (const char *[]){ title, muster_rank_get_label (rank), sl, price });
}

void
muster_gazette_write_vacancies (MusterReport *self, GPtrArray *events)
{
  g_autoptr (GPtrArray) vacancies = list_vacancies (self);
  MusterBlock *table;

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
  MUSTER_FOR_EACH (MusterPost, post, vacancies)
    add_vacancy (self, table, post);
}
