/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "mailbox.h"
#include "muster-orders-reply.h"

/* Plain texts, which the GM brings. test-correspondence.c has mail. */

static const MusterMessage *
deliver (MusterGame *game, const char *text, MusterArrivalKind kind)
{
  g_autoptr (GPtrArray) arrivals = mailbox_import (game, text);
  const MusterArrival *arrival = arrivals->pdata[0];

  g_assert_cmpuint (arrivals->len, ==, 1);
  g_assert_cmpint (arrival->kind, ==, kind);

  return muster_message_lookup (game, arrival->message.id);
}

static void
test_the_same_text_again (void)
{
  g_autoptr (MusterGame) game = mailbox_game ();
  const char *first = "Character: P01\nset death die to 9";

  deliver (game, first, MUSTER_ARRIVAL_STORED);
  deliver (game, first, MUSTER_ARRIVAL_KNOWN);
  g_assert_true (
    deliver (game, "Character: P01\nset death die to 10", MUSTER_ARRIVAL_STORED)->replaces);
  deliver (game, first, MUSTER_ARRIVAL_STORED);
  g_assert_cmpint (mailbox_find_death_die (game, "P01"), ==, 9);

  fixture_skip_to (game, MUSTER_MONTH (1630, 4));
  g_assert_false (deliver (game, first, MUSTER_ARRIVAL_STORED)->replaces);
  g_assert_cmpint (mailbox_find_death_die (game, "P01"), ==, 9);
}

static void
test_held_and_accepted (void)
{
  static const struct {
    const char *text;
    MusterHold hold;
  } cases[] = {
    { "set death die to 9", MUSTER_HOLD_NOBODY },
    { "Character: Nemo\nset death die to 9", MUSTER_HOLD_NOBODY },
    { "Character: Nemo\nMonth: Feb 1630\nset death die to 9", MUSTER_HOLD_NOBODY },
    { "Orders for February 1630\nCharacter: P01\nset death die to 9", MUSTER_HOLD_OTHER_MONTH },
    { "Orders for P01, February 1630\nset death die to 9", MUSTER_HOLD_OTHER_MONTH },
    { "Month: Brumaire\nCharacter: P02\nset death die to 9", MUSTER_HOLD_OTHER_MONTH },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = mailbox_game ();
    const MusterSheet *man = muster_sheet_lookup (game, "P02");
    const MusterMessage *message = deliver (game, cases[i].text, MUSTER_ARRIVAL_HELD);
    g_autoptr (MusterReading) again = NULL;

    g_assert_cmpint (message->hold, ==, cases[i].hold);
    g_assert_cmpint (mailbox_find_death_die (game, "P01") + mailbox_find_death_die (game, "P02"),
                     ==, 0);

    g_assert_true (muster_message_accept (game, message, man, NULL));
    g_assert_cmpint (mailbox_find_death_die (game, "P02"), ==, 9);
    g_assert_cmpstr (message->text, ==, cases[i].text);
    g_assert_cmpint (muster_message_get_state (game, message), ==, MUSTER_MESSAGE_COUNTS);

    again = muster_reading_parse (
      game, muster_dispatch_lookup (game, man, MUSTER_SCOPE_MONTH)->text, man->id, NULL);
    g_assert_cmpint (muster_reading_count_remarks (again, MUSTER_REMARK_PROBLEM), ==, 0);

    muster_game_undo (game);
    g_assert_cmpint (message->hold, ==, cases[i].hold);
  }
}

static void
test_a_later_month_waits (void)
{
  g_autoptr (MusterGame) game = mailbox_game ();

  deliver (game, "Character: P01\nMonth: April 1630\nset death die to 9", MUSTER_ARRIVAL_STORED);
  g_assert_cmpint (mailbox_find_death_die (game, "P01"), ==, 0);
  fixture_skip_to (game, MUSTER_MONTH (1630, 4));
  g_assert_cmpint (mailbox_find_death_die (game, "P01"), ==, 9);
}

static void
test_forwarded_inline (void)
{
  static const char *const texts[] = {
    "FYI\n\n-------- Forwarded Message --------\nSubject: \thi\nFrom: \tA <p03@example.org>\n\ndeath die 9",
    "Begin forwarded message:\n\n> From: A <P03@Example.org>\n> Subject: hi\n>\n> death die 9",
    "----- Forwarded message from A <a@b.c> -----\n\nSubject: Orders P03\n\ndeath die 9",
    "---------- Message transféré ---------\nDe : A <p03@example.org>\nÀ : gm\n\ndeath die 9",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (MusterGame) game = mailbox_game ();

    deliver (game, texts[i], MUSTER_ARRIVAL_STORED);
    g_assert_cmpint (mailbox_find_death_die (game, "P03"), ==, 9);
  }
}

static void
test_reply (void)
{
  g_autoptr (MusterGame) game = mailbox_game ();
  g_autofree char *at_front = NULL;
  g_autofree char *silent = NULL;

  deliver (game, "Character: P01\nDeath roll 9\nubjective mention", MUSTER_ARRIVAL_STORED);
  at_front = muster_orders_dup_reply (game, muster_sheet_lookup (game, "P01"));
  g_assert_nonnull (strstr (at_front, "> ubjective mention\n"));
  g_assert_nonnull (strstr (at_front, "  set death die to 9\n"));
  g_assert_nonnull (strstr (at_front, "\n6: killed "));

  silent = muster_orders_dup_reply (game, muster_sheet_lookup (game, "P08"));
  g_assert_cmpstr (silent, ==, "No orders have come from Victor de Carnac for March 1630 yet.\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/delivery/the-same-text-again", test_the_same_text_again);
  g_test_add_func ("/delivery/held-and-accepted", test_held_and_accepted);
  g_test_add_func ("/delivery/a-later-month-waits", test_a_later_month_waits);
  g_test_add_func ("/delivery/forwarded-inline", test_forwarded_inline);
  g_test_add_func ("/delivery/reply", test_reply);

  return g_test_run ();
}
