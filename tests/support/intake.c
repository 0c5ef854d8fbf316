/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "intake.h"

#include "mailbox.h"

GPtrArray *
intake_import_file (MusterGame *game, const char *name)
{
  g_autoptr (GFile) file =
    g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "data", "mail", name, NULL));
  g_autoptr (GPtrArray) mails = muster_mail_list_new ();
  GPtrArray *arrivals;

  g_assert_true (g_file_query_exists (file, NULL));
  muster_mail_list_load (mails, file, NULL);
  arrivals = muster_intake_read (game, mails, NULL);
  g_assert_true (muster_intake_store (game, arrivals, NULL));

  return arrivals;
}

const MusterMessage *
intake_deliver (MusterGame *game, const char *from, const char *subject, int day, const char *rest)
{
  g_autoptr (GString) mailbox = g_string_new (NULL);
  g_autoptr (GPtrArray) arrivals = NULL;

  mailbox_add (mailbox, from, subject, day, rest);
  arrivals = mailbox_import (game, mailbox->str);

  return muster_message_lookup (game,
                                ((MusterArrival *) arrivals->pdata[arrivals->len - 1])->message.id);
}

char *
intake_dup_orders (MusterGame *game, const char *who, MusterMonth month)
{
  g_autoptr (GPtrArray) orders =
    muster_orders_list_for_month (game, muster_sheet_lookup (game, who), month);
  GString *all = g_string_new (NULL);

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    g_autofree char *text = muster_order_print (order, game);

    if (order->week > 0)
      g_string_append_printf (all, "%d:", order->week);
    g_string_append_printf (all, "%s;", text);
  }

  return g_string_free (all, FALSE);
}

void
intake_assert_orders (MusterGame *game, const char *who, const char *expected)
{
  g_autofree char *actual = intake_dup_orders (game, who, muster_game_get_month (game));

  g_assert_cmpstr (actual, ==, expected);
}

const MusterDispatch *
intake_get_sent (MusterGame *game, const char *who)
{
  static const MusterDispatch none;
  const MusterDispatch *sent =
    muster_dispatch_lookup (game, muster_sheet_lookup (game, who), MUSTER_SCOPE_MONTH);

  return sent != NULL ? sent : &none;
}
