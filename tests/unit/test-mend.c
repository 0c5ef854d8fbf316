/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "intake.h"
#include "mailbox.h"
#include "muster-attention.h"
#include "muster-completion.h"
#include "muster-mend-memory.h"
#include "muster-orders-review.h"
#include "muster-press.h"
#include "saving.h"

static MusterGame *
new_game (void)
{
  MusterGame *game = fixture_society_game ();

  for (const char *const *id = (const char *const[]){ "AF", "BG", NULL }; *id != NULL; id++) {
    const MusterSheet *man = fixture_man (game, *id, NULL, MUSTER_RANK_CIVILIAN);
    g_autofree char *address = g_strconcat (*id, "@example.org", NULL);

    g_assert_true (muster_edit_field (game, man, "email", address, NULL));
  }

  return game;
}

static const MusterMessage *
deliver (MusterGame *game, const char *who, int day, const char *body)
{
  g_autofree char *address = g_strconcat (who, "@example.org", NULL);
  g_autofree char *rest = g_strconcat ("\n", body, NULL);

  return intake_deliver (game, address, "Orders", day, rest);
}

static void
type_in (MusterGame *game, const char *text)
{
  g_autoptr (MusterReading) reading = muster_reading_parse (game, text, "AF", NULL);

  g_assert_true (muster_reading_store (reading, game, NULL));
}

static guint
count_left (MusterGame *game)
{
  g_autoptr (GPtrArray) list = muster_attention_list (game);

  return list->len;
}

static MusterMend *
open_next (MusterGame *game)
{
  g_autoptr (GPtrArray) list = muster_attention_list (game);
  const MusterAttention *next;
  MusterMend *mend;

  g_assert_cmpuint (list->len, >, 0);
  next = list->pdata[0];
  mend = next->message != NULL ? muster_mend_new_for_message (game, next->message)
                               : muster_mend_new (game, next->man, next->text);
  g_assert_nonnull (mend);
  muster_mend_go_to_cause (mend);

  return mend;
}

/* @how is what the GM types, or one of "O", "N" and "X". */
static void
mend_next (MusterGame *game, const char *how)
{
  g_autoptr (MusterMend) mend = open_next (game);
  g_autoptr (MusterRemedy) remedy = NULL;

  if (g_str_equal (how, "O"))
    remedy = muster_mend_try_other (mend);
  else if (g_str_equal (how, "N"))
    remedy = muster_mend_try_note (mend);
  else if (g_str_equal (how, "X"))
    remedy = muster_mend_try_striking (mend);
  else
    remedy = muster_mend_try (mend, how);

  if (remedy == NULL)
    g_error ("“%s” does not mend “%s” in:\n%s", how, mend->words, mend->source->text);
  g_assert_true (muster_mend_apply (mend, remedy, NULL));
}

static const struct {
  const char *text;
  const char *how;
  const char *orders;
  const char *notes;
} cases[] = {
  { "Week 1: rest\nWeek 2: flibber", "academy", "1:rest;2:academy;" },
  { "Week 1: rest\nWeek 2: flibber", "Week 3: academy", "1:rest;3:academy;" },
  { "Week 1: rest\nWeek 2: flibber ~ ish", "X", "1:rest;" },
  { "Week 1: rest\nWeek 2: bribe the cook", "O", "1:rest;2:other: bribe the cook;" },
  { "- bribe the cook\nWeek 1: rest", "O", "1:rest;2:other: bribe the cook;" },
  { "Week 1: rest\nWeek 2: flibber", "N", "1:rest;", "Week 2: flibber" },
  { "  Week 1: rest\n  flibber\nNotes: away", "N", "1:rest;", "flibber\naway" },
  { "Week 1: flibber\nWeek 2: ditto\nWeek 3: rest", "rest", "1:rest;2:rest;3:rest;" },
  { "objective mention\nStanding orders:\n flibber", "never poltroon",
    "never poltroon;objective mention;" },
  { "objective mention\nonly if the moon is blue\nWeek 1: rest", "X", "1:rest;objective mention;" },
  { "Week 1: rest\n\nWhat a marvellous gazette that was, and how my whole family did laugh\n"
    "over its wit at breakfast.",
    "X", "1:rest;" },
};

static void
check_case (MusterGame *game, gsize i)
{
  g_autofree char *before = saving_write (game);
  g_autoptr (MusterGame) reopened = NULL;

  g_test_message ("%s", cases[i].text);
  mend_next (game, cases[i].how);
  reopened = saving_reopen (game);
  g_assert_cmpuint (count_left (reopened), ==, 0);
  intake_assert_orders (reopened, "AF", cases[i].orders);
  g_assert_cmpstr (intake_get_sent (reopened, "AF")->notes, ==, cases[i].notes);
  g_assert_nonnull (strstr (intake_get_sent (reopened, "AF")->text, "~~"));

  g_assert_true (muster_game_undo (game));
  saving_assert_is (game, before);
}

static void
test_mail (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = new_game ();

    deliver (game, "AF", 1, cases[i].text);
    check_case (game, i);
  }
}

static void
test_own_text (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = new_game ();

    type_in (game, cases[i].text);
    check_case (game, i);
  }
}

static void
test_outlasts_more_mail (void)
{
  g_autoptr (MusterGame) game = new_game ();
  const MusterMessage *message = deliver (game, "AF", 2, "Week 1: rest\nWeek 2: flibber");
  const char *sent = message->text;

  deliver (game, "AF", 3, "Week 3: rest\nwibble");
  mend_next (game, "academy");
  mend_next (game, "N");
  g_assert_cmpstr (message->text, ==, sent);

  /* Neither a later message nor an earlier one is kept waiting, or undoes the mends. */
  deliver (game, "AF", 4, "Week 1: academy");
  deliver (game, "AF", 1, "objective plunder");
  intake_assert_orders (game, "AF", "1:academy;2:academy;3:rest;objective plunder;");
  g_assert_cmpstr (intake_get_sent (game, "AF")->notes, ==, "wibble");
  g_assert_cmpuint (count_left (game), ==, 0);
}

static void
test_orders_without_a_text (void)
{
  g_autoptr (MusterGame) game = new_game ();

  deliver (game, "AF", 1, "spy\nWeek 1: flibber\nWeek 2: wibble\nPress:\nHail!\n\nOOC: away");
  g_assert_true (muster_press_decide (game, muster_sheet_lookup (game, "AF"),
                                      muster_game_get_month (game), 0, MUSTER_PRESS_KEEP_OUT,
                                      NULL));
  g_assert_null (intake_get_sent (game, "AF")->text);

  mend_next (game, "rest");
  g_assert_cmpstr (intake_get_sent (game, "AF")->unread, ==, "Week 2: wibble");
  while (count_left (game) > 0)
    mend_next (game, "X");
  g_assert_cmpstr (intake_get_sent (game, "AF")->press, ==, "Hail!");
  g_assert_cmpstr (intake_get_sent (game, "AF")->notes, ==, "OOC: away");
  g_assert_null (strstr (intake_get_sent (game, "AF")->text, "Not understood"));
  g_assert_nonnull (strstr (intake_get_sent (game, "AF")->text, "\nWeek 1: rest\n"));
}

static void
test_own_text_under_mail (void)
{
  g_autoptr (MusterGame) game = new_game ();

  type_in (game, "Week 1: flibber\nWeek 2: rest");
  muster_game_begin_edit (game, "Backdate");
  MUSTER_EDIT (game, intake_get_sent (game, "AF"))->since = NULL;
  g_assert_true (muster_game_commit (game, NULL));
  deliver (game, "AF", 1, "Week 2: academy");

  mend_next (game, "rest");
  intake_assert_orders (game, "AF", "1:rest;2:academy;");
  g_assert_cmpuint (count_left (game), ==, 0);
}

static void
test_what_is_refused (void)
{
  g_autoptr (MusterGame) game = new_game ();
  g_autoptr (MusterMend) mend = NULL;

  deliver (game, "AF", 1, "flibber\nobjective mention\nWeeks 1-4: rest");
  mend = open_next (game);
  g_assert_null (muster_mend_try (mend, " "));
  g_assert_null (muster_mend_try (mend, "wibble"));
  g_assert_null (muster_mend_try (mend, "objective plunder"));
  g_assert_null (muster_mend_try (mend, "Character: BG"));
  g_assert_null (muster_mend_try (mend, "academy"));
}

static void
test_guesses (void)
{
  static const char *const given[] = { "Week 2: academy", "Week 2: wibble", "Week 2: academy",
                                       "Week 2: practice saber", NULL };
  g_autoptr (MusterGame) game = new_game ();
  g_autoptr (MusterMend) mend = NULL;
  g_autoptr (GPtrArray) guesses = NULL;

  deliver (game, "AF", 1, "Week 1: rest\nWeek 2: flibber");
  mend = open_next (game);
  memcpy (g_array_index (mend->reading->lines, MusterReadLine, 1).guesses, given, sizeof given);
  guesses = muster_mend_list_guesses (mend);
  g_assert_cmpuint (guesses->len, ==, 2);
  g_assert_cmpstr (((MusterRemedy *) guesses->pdata[1])->words, ==, "practice saber");
  g_assert_true (muster_mend_apply (mend, guesses->pdata[1], NULL));
  intake_assert_orders (game, "AF", "1:rest;2:practise sabre;");
}

static void
test_order_among_notes (void)
{
  g_autoptr (MusterGame) game = new_game ();
  g_autoptr (MusterMend) mend = NULL;
  g_autoptr (GPtrArray) guesses = NULL;

  deliver (game, "AF", 1, "Week 1: rest\nNotes:\nI am away.\nnever poltroon\nBack soon.");
  mend = open_next (game);
  guesses = muster_mend_list_guesses (mend);
  g_assert_cmpuint (guesses->len, ==, 1);
  g_assert_true (muster_mend_apply (mend, guesses->pdata[0], NULL));
  intake_assert_orders (game, "AF", "1:rest;never poltroon;");
  g_assert_cmpstr (intake_get_sent (game, "AF")->notes, ==, "I am away.\nBack soon.");
}

static void
test_waiting_message (void)
{
  g_autoptr (MusterGame) game = new_game ();
  const MusterMessage *message = deliver (game, "AF", 1, "objective mention\nobjective plunder");

  mend_next (game, "X");
  g_assert_null (muster_mend_new_for_message (game, message));
  intake_assert_orders (game, "AF", "");
  g_assert_true (muster_message_accept (game, message, muster_sheet_lookup (game, "AF"), NULL));
  intake_assert_orders (game, "AF", "objective plunder;");
}

/* Whatever the text, it takes no more mends than it has lines. */
static void
test_always_ends (void)
{
  static const char *const lines[] = {
    "",
    "Week 1: rest",
    "Week 2:",
    "Week 3: flibber",
    "Week 7: rest",
    "3. wibble",
    "  else wobble",
    "if the moon is blue:",
    "  never poltroon",
    "only if it rains",
    "At the front:",
    "Notes:",
    "Press:",
    "Standing orders:",
    "flibber:",
    "--",
    "> Week 4:",
    "~~old~~ flibber",
    "???",
    "ditto",
    "Not understood:",
    "  hide in a barrel",
    "Week 4:",
    "# aside",
    "Character: BG",
    "endif",
    "and what a marvellous gazette that was, and how my whole family did laugh",
  };
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  g_autoptr (MusterGame) game = new_game ();
  const MusterSheet *man = muster_sheet_lookup (game, "AF");

  for (int round = 0; round < 60; round++) {
    g_autoptr (GString) text = g_string_new ("Character: AF\nbuy a horse\n");

    for (int i = 0; i < 8; i++)
      g_string_append_printf (text, "%s\n",
                              lines[g_rand_int_range (dice, 0, G_N_ELEMENTS (lines))]);
    muster_game_forget_undo (game);
    if (round % 2 == 0)
      type_in (game, text->str);
    else
      deliver (game, "AF", 1, text->str);

    for (int n = 0; muster_orders_review (game, man).n_unread > 0; n++) {
      g_auto (GStrv) unread = muster_orders_list_unread (game, man, muster_game_get_month (game));
      g_autoptr (MusterMend) mend = muster_mend_new (game, man, unread[0]);
      g_autoptr (MusterRemedy) remedy = NULL;

      muster_mend_go_to_cause (mend);
      remedy = n % 2 == 0 ? muster_mend_try_other (mend) : muster_mend_try_note (mend);
      if (remedy == NULL || round % 3 == 0) {
        g_clear_pointer (&remedy, muster_remedy_free);
        remedy = muster_mend_try_striking (mend);
      }
      g_assert_true (muster_mend_apply (mend, remedy, NULL));
      if (n > 8)
        g_error ("Mending “%s” in:\n%s\ngave:\n%s", unread[0], mend->source->text, remedy->text);
    }

    fixture_undo_all (game);
  }
}

static void
test_wording (void)
{
  static const char *const pairs[][4] = {
    { "Week 1: the usual", "practise sabre", "the usual", "practise sabre" },
    { "Week 1: go to Kennel, carouse", "go to Hunter's, carouse", "Kennel", "Hunter's" },
    { "Week 1: bribe the cook", "other: bribe the cook", "bribe the cook",
      "other: bribe the cook" },
    { "Week 1: rest zzz", "rest", "rest zzz", "rest" },
    { "Week 1: the usual", "Week 2: rest" },
    { "Week 1: ??", "rest" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++) {
    g_autoptr (MusterGame) game = new_game ();
    g_autoptr (MusterMend) mend = NULL;
    g_autoptr (MusterRemedy) remedy = NULL;
    g_autofree char *wording = NULL;
    g_autofree char *meaning = NULL;

    type_in (game, pairs[i][0]);
    mend = open_next (game);
    remedy = muster_mend_try (mend, pairs[i][1]);
    g_assert_cmpint (muster_mend_find_wording (mend, remedy, &wording, &meaning), ==,
                     pairs[i][2] != NULL);
    g_assert_cmpstr (wording, ==, pairs[i][2]);
    g_assert_cmpstr (meaning, ==, pairs[i][3]);
  }
}

static void
test_remember_and_forget (void)
{
  g_autoptr (MusterGame) game = new_game ();
  g_autoptr (MusterGame) reopened = NULL;
  g_autoptr (GPtrArray) known = NULL;

  type_in (game, "Week 1: the usual");
  deliver (game, "BG", 1, "Week 1: rest\nWeek 2: The Usual");

  g_assert_true (
    muster_mend_remember (game, muster_sheet_lookup (game, "AF"), "the usual", "academy", NULL));
  intake_assert_orders (game, "AF", "1:academy;");
  g_assert_cmpuint (count_left (game), ==, 1);
  g_assert_true (muster_game_undo (game));
  g_assert_cmpuint (count_left (game), ==, 2);

  g_assert_true (muster_mend_remember (game, NULL, "the usual", "academy", NULL));
  intake_assert_orders (game, "BG", "1:rest;2:academy;");

  reopened = saving_reopen (game);
  fixture_run_months (reopened, 1);
  deliver (reopened, "BG", 9, "Week 4: the usual");
  intake_assert_orders (reopened, "BG", "4:academy;");

  known = muster_game_list (game, &muster_remembered_type, NULL);
  g_assert_true (muster_mend_forget (game, known->pdata[0], NULL));
  g_assert_cmpuint (count_left (game), ==, 2);
}

static void
test_completion (void)
{
  static const char *const pairs[][2] = {
    { "re", "rest" },
    { "pr sab", "practise sabre" },
    { "sab", "practise sabre" },
    { "vis baw", "visit the bawdyhouse" },
    { "rest, else aca", "rest, else academy" },
    { "visit my club, caro", "visit my club, carouse" },
    { "obj pl", "objective plunder" },
    { "death 9", "set death die to 9" },
    { "borr", "borrow " MUSTER_COMPLETION_GAP },
    { "toady bg", "toady to BG" },
    { "flibber", NULL },
    { "", NULL },
  };
  g_autoptr (MusterGame) game = new_game ();

  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++) {
    g_auto (GStrv) offers = muster_completion_list (game, pairs[i][0], TRUE, 6);

    g_assert_cmpstr (offers[0], ==, pairs[i][1]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/mend/mail", test_mail);
  g_test_add_func ("/mend/own-text", test_own_text);
  g_test_add_func ("/mend/outlasts-more-mail", test_outlasts_more_mail);
  g_test_add_func ("/mend/orders-without-a-text", test_orders_without_a_text);
  g_test_add_func ("/mend/own-text-under-mail", test_own_text_under_mail);
  g_test_add_func ("/mend/what-is-refused", test_what_is_refused);
  g_test_add_func ("/mend/guesses", test_guesses);
  g_test_add_func ("/mend/order-among-notes", test_order_among_notes);
  g_test_add_func ("/mend/waiting-message", test_waiting_message);
  g_test_add_func ("/mend/always-ends", test_always_ends);
  g_test_add_func ("/mend/wording", test_wording);
  g_test_add_func ("/mend/remember-and-forget", test_remember_and_forget);
  g_test_add_func ("/mend/completion", test_completion);

  return g_test_run ();
}
