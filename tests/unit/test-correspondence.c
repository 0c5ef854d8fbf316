/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "intake.h"
#include "mailbox.h"
#include "muster-edit.h"
#include "muster-orders-review.h"
#include "muster-publishing.h"
#include "saving.h"

/* Whose message counts, and how one amends another. */

#define P01 "p01@example.org"
#define P02 "p02@example.org"
#define GM "gm@example.org"
#define ELSEWHERE "work@example.com"
#define N_MUTATIONS 200

static MusterGame *game;

static const MusterMessage *
deliver (const char *from, const char *subject, int day, const char *rest)
{
  return intake_deliver (game, from, subject, day, rest);
}

static const MusterMessage *
deliver_raw (const char *content)
{
  g_autoptr (GPtrArray) arrivals = mailbox_import (game, content);

  return muster_message_lookup (game, ((MusterArrival *) arrivals->pdata[0])->message.id);
}

static const MusterSheet *
get_man (void)
{
  return muster_sheet_lookup (game, "P01");
}

static void
assert_orders (const char *expected)
{
  intake_assert_orders (game, "P01", expected);
}

static void
test_forty_messages (void)
{
  g_autoptr (GString) mailbox = mailbox_new ();
  g_autoptr (GPtrArray) arrivals = mailbox_import (game, mailbox->str);
  g_autoptr (GPtrArray) again = mailbox_import (game, mailbox->str);

  g_assert_cmpint (muster_intake_count (arrivals, MUSTER_ARRIVAL_STORED), ==, MAILBOX_N_PLAYERS);
  g_assert_cmpint (muster_intake_count (again, MUSTER_ARRIVAL_KNOWN), ==, MAILBOX_N_PLAYERS);

  for (int n = 1; n <= MAILBOX_N_PLAYERS; n++) {
    g_autofree char *who = g_strdup_printf ("P%02d", n);

    g_test_message ("%s", who);
    g_assert_cmpint (mailbox_find_death_die (game, who), ==, mailbox_get_death_die (n));
    g_assert_cmpstr (intake_get_sent (game, who)->unread, ==, NULL);
    g_assert_nonnull (strstr (intake_get_sent (game, who)->press, "café"));
  }

  g_assert_true (muster_game_undo (game));
  assert_orders ("");
}

static void
test_who (void)
{
  g_assert_cmpstr (deliver (P01, "Orders P02", 1, "\nCharacter: p03\nspy")->who, ==, "P03");
  g_assert_cmpstr (deliver (P01, "Re: my game - orders for P02, at last", 2, "\nspy")->who, ==,
                   "P02");
  g_assert_cmpstr (deliver (P01, "I hate P02 (March)", 3, "\nspy")->who, ==, "P01");
  g_assert_cmpstr (deliver (ELSEWHERE, "news of P02", 4, "\nspy")->who, ==, "P02");
  g_assert_cmpstr (
    deliver (ELSEWHERE, "", 5, "\nCharacter: Captain Sir Victor de Carnac\nspy")->who, ==, "P08");
  g_assert_cmpint (deliver ("P01+game@EXAMPLE.org", "", 6, "\nspy")->hold, ==, MUSTER_HOLD_NONE);

  g_assert_cmpstr (deliver (ELSEWHERE, "", 6, "\nspy\nCharacter: P03\ndeath die 9")->who, ==,
                   "P03");

  g_assert_true (muster_edit_field (game, muster_sheet_lookup (game, "P04"), "email", P01, NULL));
  g_assert_cmpint (deliver (P01, "", 7, "\nspy")->hold, ==, MUSTER_HOLD_NOBODY);
}

static void
test_doubtful_senders_wait (void)
{
  static const struct {
    const char *from;
    const char *rest;
    MusterDoubt doubt;
  } cases[] = {
    { ELSEWHERE, "\nCharacter: P01\ndeath die 2", MUSTER_DOUBT_ADDRESS },
    { P02, "\nCharacter: P01\nFallback orders:\ndeath die 2", MUSTER_DOUBT_ADDRESS },
    { P02, "\nCharacter: P01\nPress:\nI am a fool.", MUSTER_DOUBT_ADDRESS },
    { P02, "\n---- Forwarded message ----\nFrom: " P01 "\nSubject: a\n\ndeath die 2",
      MUSTER_DOUBT_FORWARDED },
    { P02, "Content-Type: message/rfc822\n\nFrom: " P01 "\n\ndeath die 2", MUSTER_DOUBT_FORWARDED },
    { P01, "Authentication-Results: mx.example.org; dmarc=fail\n\ndeath die 2",
      MUSTER_DOUBT_UNVERIFIED },
    { "list@example.net", "List-Id: <list.example.net>\nX-Original-From: " P01 "\n\ndeath die 2",
      MUSTER_DOUBT_LIST },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    const MusterMessage *message = deliver (cases[i].from, "", 1, cases[i].rest);

    g_assert_cmpint (message->hold, ==, MUSTER_HOLD_SENDER);
    g_assert_cmpint (message->doubt, ==, cases[i].doubt);
    g_assert_cmpstr (message->who, ==, "P01");
    g_assert_cmpint (muster_message_has_new_address (game, message, get_man ()), ==, i == 0);
    g_assert_false (muster_orders_have_arrived (game, get_man ()));
  }

  g_assert_cmpint (muster_orders_review (game, get_man ()).n_waiting, ==, G_N_ELEMENTS (cases));
}

static void
test_adding_an_address (void)
{
  const MusterMessage *first =
    deliver (ELSEWHERE, "Orders P01", 1, "\ndeath die 8\nobjective plunder");

  deliver (ELSEWHERE, "Orders P01", 2, "\ndeath die 9");
  g_assert_true (muster_message_accept_address (game, first, get_man (), NULL));
  g_assert_cmpstr (get_man ()->email, ==, P01 ", " ELSEWHERE);
  assert_orders ("objective plunder;set death die to 9;");

  g_assert_true (muster_game_undo (game));
  g_assert_cmpstr (get_man ()->email, ==, P01);
  assert_orders ("");
}

static void
test_the_gm (void)
{
  const MusterMessage *message;

  g_assert_true (muster_publishing_set_address (game, GM, NULL));
  message = deliver (GM, "FW: turn", 1,
                     "\nFor the file.\n\nFrom: A [mailto:" P01
                     "]\nSent: Monday\nSubject: turn\n\ndeath die 9");
  g_assert_cmpstr (message->cover, ==, "For the file.");
  assert_orders ("set death die to 9;");

  message = deliver_raw ("From: " GM "\nTo: " P01 "\nSubject: Orders P01\n\ndeath die 2");
  g_assert_cmpint (message->ignored, ==, MUSTER_IGNORED_SENT);
  message =
    deliver (GM, "Fwd: turn", 2, "\nFrom: " ELSEWHERE "\nSubject: Orders P01\n\ndeath die 2");
  g_assert_cmpint (message->hold, ==, MUSTER_HOLD_SENDER);
  assert_orders ("set death die to 9;");
}

static void
test_amending (void)
{
  deliver (
    P01, "", 1,
    "\nbuy a horse\nWeek 1: rest\nWeek 2: academy\nAt the front:\nspy\ndeath die 7\nPress: Hurrah.");
  deliver (P01, "", 2, "\nWeek 2: practise sabre");
  assert_orders ("buy a horse;1:rest;2:practise sabre;set death die to 7;spy;");
  deliver (P01, "", 3, "\nPS: poltroonery 2");
  assert_orders ("buy a horse;1:rest;2:practise sabre;poltroonery 2;spy;");
  deliver (P01, "", 4, "\nAt the front:\nobjective plunder\nWeek 1: none\nWeek 2:\n");
  assert_orders ("buy a horse;2:practise sabre;objective plunder;");
  g_assert_cmpstr (intake_get_sent (game, "P01")->press, ==, "Hurrah.");

  deliver (P01, "", 5, "\nPress:\nAlas.");
  deliver (P01, "Duelling orders", 6, "\nnever surrender");
  assert_orders ("buy a horse;2:practise sabre;objective plunder;never surrender;");
  g_assert_cmpstr (intake_get_sent (game, "P01")->press, ==, "Alas.");

  deliver (P01, "", 7, "\nWeeks 1-4: rest");
  assert_orders ("1:rest;2:rest;3:rest;4:rest;");
  deliver (P01, "", 8, "\nDon't ignore my earlier orders.\nspy");
  assert_orders ("1:rest;2:rest;3:rest;4:rest;spy;");
  deliver (P01, "", 9, "\nSorry, please ignore my earlier orders!\ndeath die 9");
  assert_orders ("set death die to 9;");
  g_assert_cmpstr (intake_get_sent (game, "P01")->unread, ==, NULL);
}

static void
test_unread_lines_go_with_their_place (void)
{
  deliver (P01, "", 1, "\nWeek 1: rest\nWeek 2: fly\nWeek 3: swim");
  deliver (P01, "", 2, "\nWeek 2: academy");
  g_assert_cmpstr (intake_get_sent (game, "P01")->unread, ==, "Week 3: swim");
}

static void
test_thanks_change_nothing (void)
{
  deliver (P01, "", 1, "\ndeath die 9");
  g_assert_cmpint (deliver (P01, "", 2, "\nThanks!")->ignored, ==, MUSTER_IGNORED_EMPTY);
  g_assert_false (
    muster_message_accept (game, deliver (P01, "", 2, "\nThanks!"), get_man (), NULL));
  g_assert_cmpint (deliver (P01, "", 3, "\nPS: hello")->hold, ==, MUSTER_HOLD_NO_ORDERS);
  g_assert_cmpint (deliver (P01, "", 4, "\nThanks!\n\n> death die 2")->hold, ==,
                   MUSTER_HOLD_QUOTED);
  assert_orders ("set death die to 9;");
}

static void
test_press_leaves_fallback_orders (void)
{
  deliver (P01, "NMR orders", 1, "\ndeath die 12");
  deliver (P01, "", 2, "\nPress: Hurrah.");
  assert_orders ("set death die to 12;");
  g_assert_true (muster_orders_review (game, get_man ()).is_partial);
}

static void
test_two_orders_for_one_place (void)
{
  const MusterMessage *clash = deliver (P01, "", 1, "\nobjective plunder\nobjective mention\nspy");
  const MusterMessage *one, *other;

  g_assert_cmpint (clash->hold, ==, MUSTER_HOLD_CLASH);
  g_assert_cmpint (deliver (P01, "", 2, "\nWeek 1: rest\nWeek 1: academy")->hold, ==,
                   MUSTER_HOLD_CLASH);
  assert_orders ("");

  g_assert_true (muster_message_correct (game, clash, "objective mention\nspy", NULL));
  g_assert_true (muster_message_accept (game, clash, get_man (), NULL));
  assert_orders ("objective mention;spy;");

  one = deliver (P01, "", 3, "\ndeath die 8");
  other = deliver (P01, "", 3, "\ndeath die 9");
  g_assert_cmpint (one->hold, ==, MUSTER_HOLD_TIE);
  g_assert_cmpint (other->hold, ==, MUSTER_HOLD_TIE);
  assert_orders ("objective mention;spy;");
  g_assert_true (muster_message_accept (game, one, get_man (), NULL));
  assert_orders ("objective mention;set death die to 8;spy;");
}

static void
test_stamps (void)
{
  const MusterMessage *future =
    deliver_raw ("From: " P01 "\nDate: 1 Jan 2199 10:00 +0000\n\ndeath die 2");

  g_assert_cmpint (future->hold, ==, MUSTER_HOLD_FUTURE);
  deliver (P01, "", 12, "\ndeath die 8");
  deliver (P01, "", 20, "Received: by mx.example.org; 11 Dec 2026 10:00 +0000\n\ndeath die 7");
  assert_orders ("set death die to 8;");

  g_assert_true (muster_message_accept (game, future, get_man (), NULL));
  assert_orders ("set death die to 2;");
}

static void
test_the_gms_text_replaces_whole (void)
{
  const MusterMessage *late;

  deliver (P01, "", 1, "\nspy");
  deliver_raw ("Character: P01\ndeath die 8\nfly");
  late = deliver (P01, "", 2, "\nobjective plunder");
  g_assert_cmpint (late->hold, ==, MUSTER_HOLD_OVERTAKEN);
  assert_orders ("set death die to 8;");

  g_assert_true (muster_message_accept (game, late, get_man (), NULL));
  assert_orders ("objective plunder;set death die to 8;");
  g_assert_cmpstr (intake_get_sent (game, "P01")->unread, ==, "fly");
}

static void
test_which_month (void)
{
  const MusterMessage *march = deliver (P01, "", 10, "\ndeath die 7");

  fixture_skip_to (game, MUSTER_MONTH (1630, 4));
  g_assert_cmpint (deliver (P01, "", 9, "\ndeath die 8")->hold, ==, MUSTER_HOLD_OTHER_MONTH);
  g_assert_cmpint (deliver (P01, "Re: Orders March 1630", 11, "\ndeath die 8")->hold, ==,
                   MUSTER_HOLD_OTHER_MONTH);
  assert_orders ("");

  deliver (P01, "Re: Orders March 1630", 12, "\nMonth: April\ndeath die 9");
  deliver (P01, "AW: Our Game: March 1630, for P01", 13, "\nspy");
  deliver (P01, "May I add this, 22 June", 14, "\nobjective plunder");
  assert_orders ("objective plunder;set death die to 9;spy;");

  fixture_skip_to (game, MUSTER_MONTH (1630, 5));
  deliver (P01, "", 15, "\ndeath die 10\n\nJune orders:\ndeath die 11");
  g_assert_null (march->text);
  g_assert_true (deliver (P01, "", 10, "\ndeath die 7") == march);
  assert_orders ("set death die to 10;");

  fixture_skip_to (game, MUSTER_MONTH (1630, 6));
  assert_orders ("set death die to 11;");
}

static void
test_mail_during_a_rewind (void)
{
  g_autofree char *april = NULL;

  fixture_run_months (game, 1);
  g_assert_cmpint (deliver (P01, "", 10, "\nMonth: March 1630\nspy")->hold, ==,
                   MUSTER_HOLD_OTHER_MONTH);
  g_assert_true (muster_edition_set_published (game, MUSTER_MONTH (1630, 3), "abc", NULL));
  g_assert_true (muster_runner_rewind (game, NULL));

  deliver (P01, "", 10, "\nMonth: March 1630\nspy");
  deliver (P01, "Re: Our Game: March 1630, for P01", 11, "\nobjective plunder");
  deliver (P01, "Re: the March report", 12, "\ndeath die 9");
  assert_orders ("spy;");
  april = intake_dup_orders (game, "P01", MUSTER_MONTH (1630, 4));
  g_assert_cmpstr (april, ==, "objective plunder;set death die to 9;");
}

static void
test_a_correction_is_saved (void)
{
  const MusterMessage *message = deliver (ELSEWHERE, "", 1, "\ndeth dye 9");
  g_autoptr (MusterGame) reopened = NULL;

  deliver (P01, "", 2, "\nspy");
  g_assert_true (muster_message_correct (game, message, "death die 9", NULL));
  reopened = saving_reopen (game);
  message = muster_message_lookup (reopened, message->id);
  g_assert_cmpstr (message->correction, ==, "death die 9");
  g_assert_true (
    muster_message_accept (reopened, message, muster_sheet_lookup (reopened, "P01"), NULL));
  intake_assert_orders (reopened, "P01", "set death die to 9;spy;");
}

/* Whatever a message has been through, it arrives, and the game can be saved. */
static void
test_damage (void)
{
  g_autoptr (GString) mailbox = mailbox_new ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1630);
  g_auto (GStrv) messages =
    g_strsplit (mailbox->str, "From MAILER-DAEMON Thu Dec 24 12:00:00 2026\n", -1);

  for (int i = 0; i < N_MUTATIONS; i++) {
    g_autofree char *message = g_strdup (messages[1 + i % MAILBOX_N_PLAYERS]);
    int length = (int) strlen (message);

    for (int j = 0; j <= i % 9; j++)
      message[g_rand_int_range (rand, 0, length)] = (char) g_rand_int_range (rand, 0, 256);

    g_assert_nonnull (deliver_raw (message));
  }

  g_object_unref (saving_reopen (game));
}

typedef struct {
  const char *path;
  void (*func) (void);
} Test;

static void
run_with_game (gconstpointer data)
{
  game = mailbox_game ();
  ((const Test *) data)->func ();
  g_clear_object (&game);
}

int
main (int argc, char **argv)
{
  static const Test tests[] = {
    { "/correspondence/forty-messages", test_forty_messages },
    { "/correspondence/who", test_who },
    { "/correspondence/doubtful-senders-wait", test_doubtful_senders_wait },
    { "/correspondence/adding-an-address", test_adding_an_address },
    { "/correspondence/the-gm", test_the_gm },
    { "/correspondence/amending", test_amending },
    { "/correspondence/unread-lines-go-with-their-place", test_unread_lines_go_with_their_place },
    { "/correspondence/thanks-change-nothing", test_thanks_change_nothing },
    { "/correspondence/press-leaves-fallback-orders", test_press_leaves_fallback_orders },
    { "/correspondence/two-orders-for-one-place", test_two_orders_for_one_place },
    { "/correspondence/stamps", test_stamps },
    { "/correspondence/the-gms-text-replaces-whole", test_the_gms_text_replaces_whole },
    { "/correspondence/which-month", test_which_month },
    { "/correspondence/during-a-rewind", test_mail_during_a_rewind },
    { "/correspondence/a-correction-is-saved", test_a_correction_is_saved },
    { "/correspondence/damage", test_damage },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add_data_func (tests[i].path, &tests[i], run_with_game);

  return g_test_run ();
}
