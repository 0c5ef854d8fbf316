/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-report-private.h"

#include <glib/gi18n-lib.h>

#include "muster-cause.h"
#include "muster-event-text.h"
#include "muster-next-orders.h"
#include "muster-order-rows.h"
#include "muster-orders-review.h"
#include "muster-publishing.h"
#include "muster-roll-text.h"
#include "muster-society.h"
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

/* They come by their own orders, but they are what came of his. */
static void
tell_guests (MusterReport *self, int week, GPtrArray *lines, GPtrArray *told)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autofree char *list = NULL;

  MUSTER_FOR_EACH (MusterEvent, event, self->events) {
    if (event->kind == MUSTER_EVENT_RECEIVED && event->number == week &&
        muster_same (event->other, self->man->id)) {
      g_ptr_array_add (names, muster_event_expand (self->game, event, "{who}"));
      g_ptr_array_add (told, (gpointer) event);
    }
  }

  list = muster_text_join ((const char *const *) names->pdata);
  if (names->len > 0)
    /* Translators: %s is a list of men. */
    g_ptr_array_add (lines, g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "His guest is %s.",
                                                          "His guests are %s.", names->len),
                                             list));
}

/* What @row brought about, in the order of the month. */
static GPtrArray *
list_effects (MusterReport *self, const MusterOrderRow *row, GPtrArray *results)
{
  g_autoptr (GHashTable) caused = g_hash_table_new (NULL, NULL);
  GPtrArray *effects = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterOrder, order, row->orders) {
    g_autoptr (GPtrArray) own = muster_order_list_effects (self->game, order, results);

    MUSTER_FOR_EACH (MusterEvent, event, own)
      g_hash_table_add (caused, (gpointer) event);
  }

  MUSTER_FOR_EACH (MusterEvent, event, results) {
    if (g_hash_table_contains (caused, event))
      g_ptr_array_add (effects, (gpointer) event);
  }

  return effects;
}

/* Nine bets would bury the week. They are all among his dice. */
static gboolean
is_bet (const MusterEvent *event)
{
  return event->kind == MUSTER_EVENT_HOUSE_ROLL || event->kind == MUSTER_EVENT_BET_ROLL;
}

/* Adds to @told the events that it gives. */
static char *
dup_outcomes (MusterReport *self, const MusterOrderRow *row, GPtrArray *results, GPtrArray *told)
{
  const MusterOrder *order = row->orders->pdata[0];
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autoptr (GPtrArray) effects = list_effects (self, row, results);
  gboolean is_answered = FALSE;

  MUSTER_FOR_EACH (MusterEvent, event, effects) {
    if (muster_event_is_decision (event) || is_bet (event))
      continue;

    is_answered = TRUE;
    if (!g_ptr_array_find (told, event, NULL)) {
      g_ptr_array_add (lines, dup_outcome (self, event));
      g_ptr_array_add (told, (gpointer) event);
    }
    if (event->kind == MUSTER_EVENT_AT_CLUB || event->kind == MUSTER_EVENT_PARTY_GIVEN)
      tell_guests (self, order->week, lines, told);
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

/* The results that he may see, whomever they are about, and that an order of his may have caused.
 */
static GPtrArray *
list_results (MusterReport *self)
{
  g_autoptr (GPtrArray) all = muster_results_list (self->game, self->month);
  GPtrArray *results = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterEvent, event, all) {
    if (event->orders != NULL && strstr (event->orders, self->man->id) != NULL &&
        muster_publishing_tells (self->game, event, self->man->id))
      g_ptr_array_add (results, (gpointer) event);
  }

  return results;
}

static void
write_orders (MusterReport *self, GPtrArray *told)
{
  g_autoptr (GPtrArray) rows = muster_order_rows_list (self->game, self->man, self->month);
  g_autoptr (GPtrArray) results = list_results (self);
  MusterBlock *table;

  if (rows->len == 0)
    return;

  muster_report_add (self, MUSTER_BLOCK_HEADING, _ ("His Orders"));
  table = muster_document_add_table (
    self->document, (MusterBlockColumn[]){ { _ ("Order") }, { _ ("What came of it") }, { NULL } });

  MUSTER_FOR_EACH (MusterOrderRow, row, rows) {
    g_autofree char *outcomes = dup_outcomes (self, row, results, told);

    muster_block_add_row (table, (const char *[]){ row->text, outcomes });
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

/* Paris 16. What he does in a week by no order of his, the rules have chosen for him. */
static gboolean
took_default_month (MusterReport *self)
{
  MUSTER_FOR_EACH (MusterEvent, event, self->events) {
    if (event->orders == NULL && muster_same (event->who, self->man->id) &&
        (event->kind == MUSTER_EVENT_AT_BAWDYHOUSE || event->kind == MUSTER_EVENT_LADY_VISITED ||
         event->kind == MUSTER_EVENT_PRACTISED || event->kind == MUSTER_EVENT_RESTED))
      return muster_society_is_on (self->game);
  }

  return FALSE;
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
  if (took_default_month (self))
    muster_report_add (
      self, MUSTER_BLOCK_PARAGRAPH,
      _ (
        "With no orders for his weeks, he passed the default month: any duty that he owed, a week with his mistress or else at the bawdyhouse, and the rest at his regiment’s weapon, or at rest if he has no regiment. To choose otherwise, he can leave fallback orders."));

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
