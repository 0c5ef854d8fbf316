/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-press-tally.h"

#include <glib/gi18n.h>

#include "muster-press.h"

GPtrArray *
muster_press_list_writers (MusterGame *game)
{
  g_autoptr (GPtrArray) men = muster_game_list (game, &muster_sheet_type, NULL);
  GPtrArray *writers = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    if (!man->is_npc)
      g_ptr_array_add (writers, (gpointer) man);
  }

  return writers;
}

GPtrArray *
muster_press_list_duel_orders (MusterGame *game, const MusterSheet *man, MusterMonth month)
{
  g_autoptr (GPtrArray) orders = muster_orders_list_for_month (game, man, month);
  GPtrArray *printed = g_ptr_array_new ();

  /* A man who has left play may still have lasting orders. */
  if (!muster_sheet_is_active (man) && month >= muster_game_get_month (game) &&
      !muster_orders_have_arrived (game, man))
    return printed;

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    if (order->text != NULL &&
        muster_order_info_lookup_public_text (muster_order_kind_get_info (order->kind)) != NULL)
      g_ptr_array_add (printed, (gpointer) order);
  }

  return printed;
}

MusterPressTally
muster_press_tally (MusterGame *game, MusterMonth month)
{
  g_autoptr (GPtrArray) writers = muster_press_list_writers (game);
  MusterPressTally tally = { 0 };

  MUSTER_FOR_EACH (MusterSheet, man, writers) {
    const MusterDispatch *sent = muster_dispatch_lookup_sent (game, man, MUSTER_SCOPE_MONTH, month);
    g_autoptr (GPtrArray) orders = muster_press_list_duel_orders (game, man, month);
    g_auto (GStrv) held = muster_press_list_held (sent);

    tally.n_press += sent != NULL && sent->press != NULL;
    tally.n_held += (int) g_strv_length (held);
    tally.n_duel_texts += (int) orders->len;
  }

  return tally;
}

static GString *
begin_item (GString *text)
{
  return text->len > 0 ? g_string_append (text, " · ") : text;
}

char *
muster_press_tally_describe (const MusterPressTally *self)
{
  GString *text = g_string_new (NULL);

  if (self->n_held > 0)
    g_string_append_printf (
      begin_item (text),
      ngettext ("%d paragraph kept from print", "%d paragraphs kept from print", self->n_held),
      self->n_held);
  if (self->n_press > 0)
    g_string_append_printf (
      begin_item (text),
      ngettext ("%d letter to the gazette", "%d letters to the gazette", self->n_press),
      self->n_press);
  if (self->n_duel_texts > 0)
    g_string_append_printf (
      begin_item (text),
      ngettext ("%d cause or place of a duel", "%d causes or places of duels", self->n_duel_texts),
      self->n_duel_texts);

  return g_string_free (text, text->len == 0);
}

char *
muster_press_dup_id (MusterMonth month)
{
  return g_strconcat (MUSTER_PRESS_ID, muster_month_get_code (month).text, NULL);
}
