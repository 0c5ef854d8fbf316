/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-order-rows.h"

#include "muster-grammar.h"

static void
row_free (gpointer data)
{
  MusterOrderRow *self = data;

  g_free (self->text);
  g_ptr_array_unref (self->orders);
  g_free (self);
}

static gboolean
is_in (GPtrArray *orders, guint index, MusterOrderSection section)
{
  return index < orders->len &&
         muster_order_kind_get_info (((const MusterOrder *) orders->pdata[index])->kind)->section ==
           section;
}

static void
append_order (GString *text, const char *opening, MusterGrammar *grammar, const MusterOrder *order)
{
  g_autofree char *words = muster_grammar_print (grammar, order);

  g_string_append_printf (text, "%s%s", opening, words);
}

/* Orders are written in English, whatever the reader's language. */
static MusterOrderRow *
create_row (MusterGrammar *grammar, GPtrArray *orders, guint index)
{
  const MusterOrder *order = orders->pdata[index];
  guint first = index;
  MusterOrderRow *self = g_new (MusterOrderRow, 1);
  GString *text = g_string_new (NULL);

  if (order->week > 0)
    g_string_printf (text, "Week %d: ", order->week);
  while (first > 0 && is_in (orders, first - 1, MUSTER_SECTION_CONDITION))
    first--;
  for (guint i = first; i <= index; i++)
    append_order (text, i > first ? " then " : "", grammar, orders->pdata[i]);

  self->orders = g_ptr_array_new ();
  g_ptr_array_add (self->orders, (gpointer) order);

  while (is_in (orders, ++index, MUSTER_SECTION_EXTRA)) {
    append_order (text, ", ", grammar, orders->pdata[index]);
    g_ptr_array_add (self->orders, orders->pdata[index]);
  }
  self->text = g_string_free (text, FALSE);

  return self;
}

static int
compare_weeks (gconstpointer a, gconstpointer b)
{
  const MusterOrder *first = (*(MusterOrderRow *const *) a)->orders->pdata[0];
  const MusterOrder *second = (*(MusterOrderRow *const *) b)->orders->pdata[0];

  return first->week - second->week;
}

GPtrArray *
muster_order_rows_list (MusterGame *game, const MusterSheet *man, MusterMonth month)
{
  g_autoptr (GPtrArray) orders = muster_orders_list_for_month (game, man, month);
  g_autoptr (MusterGameNames) names = muster_game_names_new (game);
  g_autoptr (MusterGrammar) grammar = muster_grammar_new (&muster_order_table, names, NULL);
  GPtrArray *rows = g_ptr_array_new_with_free_func (row_free);

  for (guint i = 0; i < orders->len; i++)
    if (!is_in (orders, i, MUSTER_SECTION_CONDITION) && !is_in (orders, i, MUSTER_SECTION_EXTRA))
      g_ptr_array_add (rows, create_row (grammar, orders, i));
  g_ptr_array_sort (rows, compare_weeks);

  return rows;
}
