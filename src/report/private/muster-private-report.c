/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-report-private.h"

#include <glib/gi18n-lib.h>

#include "muster-cause.h"
#include "muster-event-text.h"
#include "muster-next-orders.h"
#include "muster-orders-review.h"
#include "muster-publishing.h"
#include "muster-reading.h"
#include "muster-roll-text.h"
#include "muster-terms.h"

/* One man's month, for his player. */

static char *
dup_outcome (MusterReport *self, const MusterEvent *event)
{
  g_autofree char *text = muster_event_dup_text (self->game, event);
  g_autofree char *outcome = muster_roll_dup_outcome (event);
  g_autofree char *dice = muster_roll_dup_dice (event);

  if (muster_event_is_news (event))
    return g_steal_pointer (&text);

  return g_strjoin (" · ", text, dice, *outcome != '\0' ? outcome : NULL, NULL);
}

/* Adds to @told the events that it gives. */
static char *
dup_outcomes (MusterReport *self, const MusterOrder *order, GPtrArray *results, GPtrArray *told)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autoptr (GPtrArray) effects = muster_order_list_effects (self->game, order, results);
  gboolean is_answered = FALSE;

  MUSTER_FOR_EACH (MusterEvent, event, effects) {
    if (muster_event_is_decision (event) ||
        !muster_publishing_tells (self->game, event, self->man->id))
      continue;

    is_answered = TRUE;
    if (!g_ptr_array_find (told, event, NULL)) {
      g_ptr_array_add (lines, dup_outcome (self, event));
      g_ptr_array_add (told, (gpointer) event);
    }
  }

  if (lines->len > 0)
    return g_strjoinv ("\n", (char **) lines->pdata);
  if (self->month >= muster_game_get_month (self->game))
    return g_strdup (_ ("The month is not yet over."));

  if (is_answered)
    return g_strdup (_ ("As above."));

  return g_strdup (
    order->week > 0
      ? _ ("Not tried: an earlier choice took the week, or its condition did not hold.")
      : _ ("Nothing this month called on it."));
}

static gboolean
is_condition (const MusterOrder *order)
{
  return muster_order_kind_get_info (order->kind)->section == MUSTER_SECTION_CONDITION;
}

char *
muster_report_dup_order (const MusterReport *self, GPtrArray *orders, guint index)
{
  const MusterOrder *order = orders->pdata[index];
  const MusterOrder *condition =
    index > 0 && is_condition (orders->pdata[index - 1]) ? orders->pdata[index - 1] : NULL;
  g_autofree char *words = muster_order_print (order, self->game);
  g_autofree char *test = condition ? muster_order_print (condition, self->game) : NULL;

  if (is_condition (order))
    return NULL;

  /* Orders are written in English, whatever the reader's language. */
  if (test != NULL)
    return g_strdup_printf ("Week %d: if %s%s then %s", order->week,
                            condition->negated ? "not " : "", test, words);

  return order->week > 0 ? g_strdup_printf ("Week %d: %s", order->week, words)
                         : g_steal_pointer (&words);
}

static void
write_orders (MusterReport *self, GPtrArray *told)
{
  g_autoptr (GPtrArray) orders = muster_orders_list_for_month (self->game, self->man, self->month);
  g_autoptr (GPtrArray) results = muster_results_list (self->game, self->month);
  MusterBlock *table;

  if (orders->len == 0)
    return;

  muster_report_add (self, MUSTER_BLOCK_HEADING, _ ("His Orders"));
  table = muster_document_add_table (
    self->document, (MusterBlockColumn[]){ { _ ("Order") }, { _ ("What came of it") }, { NULL } });

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    g_autofree char *words = muster_report_dup_order (self, orders, order_index);
    g_autofree char *outcomes = words ? dup_outcomes (self, order, results, told) : NULL;

    if (words != NULL)
      muster_block_add_row (table, (const char *[]){ words, outcomes });
  }
}

static void
write_unread (MusterReport *self)
{
  g_auto (GStrv) lines = muster_orders_list_unread (self->game, self->man, self->month);
  guint n_lines = g_strv_length (lines);

  if (n_lines == 0)
    return;

  muster_report_add (self, MUSTER_BLOCK_HEADING, _ ("Not Understood"));
  muster_report_add (
    self, MUSTER_BLOCK_PARAGRAPH,
    ngettext ("This line of his orders was not understood, and had no effect:",
              "These lines of his orders were not understood, and had no effect:", n_lines));
  for (char **line = lines; *line != NULL; line++)
    muster_report_add (self, MUSTER_BLOCK_ITEM, *line);
}

/* What neither his orders nor his ledger tell. */
static void
write_story (MusterReport *self, GPtrArray *told)
{
  g_autoptr (GPtrArray) news = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterEvent, event, self->events) {
    if (muster_event_is_news (event) && !g_ptr_array_find (told, event, NULL) &&
        !(muster_event_get_topic (event) == MUSTER_TOPIC_MONEY &&
          muster_report_is_ledger_line (self, event)))
      g_ptr_array_add (news, (gpointer) event);
  }

  if (news->len == 0 && told->len > 0)
    return;

  muster_report_add (self, MUSTER_BLOCK_HEADING, _ ("The Month"));
  if (news->len == 0)
    muster_report_add (self, MUSTER_BLOCK_PARAGRAPH, _ ("The month passes quietly."));

  MUSTER_FOR_EACH (MusterEvent, event, news) {
    g_autofree char *text = muster_event_dup_text (self->game, event);

    muster_report_add (self, MUSTER_BLOCK_ITEM, text);
  }
}

static void
write_rolls (MusterReport *self)
{
  MusterBlock *table = NULL;

  MUSTER_FOR_EACH (MusterEvent, event, self->events) {
    if (muster_event_is_news (event) || !muster_same (event->who, self->man->id))
      continue;

    if (table == NULL) {
      muster_report_add (self, MUSTER_BLOCK_HEADING, _ ("The Dice"));
      table = muster_report_add_event_table (self, FALSE);
    }
    muster_report_add_event_row (self, table, event);
  }
}

void
muster_report_add_order_form (MusterReport *self)
{
  const char *address = muster_publishing_get (self->game)->address;
  g_autofree char *deadline = muster_report_dup_deadline (self);
  g_autofree char *form = NULL, *advice = NULL;

  if (!muster_report_looks_ahead (self))
    return;

  form = muster_next_orders_dup_form (self->game, self->man);
  advice =
    address
      ? g_strdup_printf (
          _ ("Copy this form into a message to %s, and write your orders under "
             "its headings. A line with # is only a hint: take the # away to give that order."),
          address)
      : g_strdup (_ ("Copy this form into a message, and write your orders under its headings. "
                     "A line with # is only a hint: take the # away to give that order."));

  muster_report_add (self, MUSTER_BLOCK_HEADING, _ ("Next Month’s Orders"));
  if (deadline != NULL)
    muster_block_append (muster_report_add (self, MUSTER_BLOCK_PARAGRAPH, NULL),
                         MUSTER_EMPHASIS_STRONG, deadline);
  muster_report_add (self, MUSTER_BLOCK_PARAGRAPH, advice);
  muster_report_add (self, MUSTER_BLOCK_PREFORMATTED, form);
}

void
muster_report_write_player (MusterReport *self)
{
  g_autoptr (GPtrArray) told = g_ptr_array_new ();

  muster_report_begin (self, self->man->name, _ ("A private report, for his eyes alone"));
  muster_report_add_correction (self, _ ("Correction"));
  write_orders (self, told);
  write_unread (self);
  write_story (self, told);
  write_rolls (self);
  muster_report_add_ledger (self);
  if (!muster_report_is_past (self))
    muster_report_add_sheet (self);
  muster_report_add_outlook (self);
  muster_report_add_seeds (self);
  muster_report_add_order_form (self);
}
