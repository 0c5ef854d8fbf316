/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "driver.h"
#include "intake.h"
#include "mailbox.h"
#include "muster-attention.h"
#include "muster-choice-row.h"
#include "muster-remembered.h"
#include "saving.h"

#define MAX_KEYSTROKES 60

/* The one thing amiss in a player's message, what the GM presses when he sees it, and an order that
 * the player then has. For keys that start with "=", he takes the offer that has the rest. */
typedef struct {
  int player;
  const char *line;
  const char *keys;
  const char *order;
} Slip;

static const Slip slips[] = {
  { 1, "Week 2: practise at the dojo", "t s a b Return", "2:practise sabre;" },
  { 2, "ubjective mention", "=objective mention", "objective mention;" },
  { 3, "Week 2: bribe the cook", "o", "2:other: bribe the cook;" },
  { 4, "Week 2: go to the Kennel", "t g o space h u Return e", "2:go to Hunter’s;" },
  { 5, "Week 2: toady to Armand", "=P09", "2:toady to P09;" },
  { 6, "Vive le Roi!", "x" },
  { 9, "Week 2: go to the Kennel, carouse", NULL, "2:go to Hunter’s;2:carouse;" },
  { 11, "Could you remind me who owes whom?", "n" },
  { 12, "Week 2: acadami", "=academy", "2:academy;" },
  { 14, "smuggle brandy up the Seine", "o", "2:other: smuggle brandy up the Seine;" },
  { 15, "challenge Gaston", "=P12", "challenge P12" },
  { 17, "Week 2: go to the kennel", NULL, "2:go to Hunter’s;" },
  { 20, "Week 2: the usual", "t a c Return r", "2:academy;" },
  { 21, "never poltroom", "=never poltroon", "never poltroon;" },
  { 23,
    "What a marvellous gazette that was, and how my whole family did laugh\n"
    "over its wit at breakfast.",
    "x" },
  { 26, "Week 2: serenade a duchess", "o", "2:other: serenade a duchess;" },
  { 27, "Week 2: visit the pawdyhouse", "=bawdyhouse", "2:visit the bawdyhouse;" },
  { 29, "Lovely weather in Leeds", "x" },
  { 32, "Week 2: go to the Kennel", NULL, "2:go to Hunter’s;" },
  { 33, "Week 2: practise sarbe", "=sabre", "2:practise sabre;" },
  { 35, "Notes:\nnever poltroon", "=never poltroon", "never poltroon;" },
  { 38, "Week 2: compose a sonnet", "o", "2:other: compose a sonnet;" },
  { 40, "My cat sends her compliments", "n" },
};

/* Each has the slip for $SLIP. */
static const char *const habits[] = {
  "\nCharacter: $ID\nMonth: March 1630\n\nWeek 1: rest\nWeek 3: practise rapier\n\n$SLIP\n",
  "\nHi,\n\nwk1 - rest\nwk3 - practise rapier\n\n$SLIP\n\nCheers,\nBob\n\nSent from my iPhone\n",
  "\nWEEK 1: REST\nWEEK 3: PRACTISE RAPIER\n\n$SLIP\n\nPress:\n  A toast to the King!\n\n"
  "On Monday, the GM <gm@example.org> wrote:\n> Orders are due.\n> Week 1:\n",
  "\nOrders for $ID, March 1630\n\n* Week 1: rest.\n* Week 3: practise rapier.\n\n$SLIP\n\n-- \nAnn\n",
};

static MusterGame *
new_game (void)
{
  MusterGame *game = mailbox_game ();

  fixture_house_rule (game, "rulings/society/value", "1");

  return game;
}

static void
deliver (MusterGame *game, const char *from, const char *body)
{
  g_autofree char *rest = g_strconcat ("\n", body, NULL);

  intake_deliver (game, from, "March orders", 1, rest);
}

static const char *
write_mailbox (void)
{
  g_autoptr (GString) mailbox = g_string_new (NULL);
  const char *path = driver_get_path ("Inbox");

  for (int n = 1; n <= MAILBOX_N_PLAYERS; n++) {
    g_autoptr (GString) rest = g_string_new (habits[n % G_N_ELEMENTS (habits)]);
    g_autofree char *id = g_strdup_printf ("P%02d", n);
    g_autofree char *from =
      g_strdup_printf ("p%02d@%s", n, n == 8 ? "work.example" : "example.org");

    for (gsize i = 0; i < G_N_ELEMENTS (slips); i++)
      if (slips[i].player == n)
        g_string_replace (rest, "$SLIP", slips[i].line, 0);
    g_string_replace (rest, "$SLIP", "", 0);
    g_string_replace (rest, "$ID", id, 0);
    mailbox_add (mailbox, from, "March orders", 1 + n % 20, rest->str);
  }

  g_assert_true (g_file_set_contents (path, mailbox->str, -1, NULL));

  return path;
}

static guint
count_left (MusterGame *game)
{
  g_autoptr (GPtrArray) things = muster_attention_list (game);

  return things->len;
}

static gboolean
count_key_cb (GtkEventController *controller, GdkEvent *event, int *count)
{
  *count += gdk_event_get_event_type (event) == GDK_KEY_PRESS;

  return GDK_EVENT_PROPAGATE;
}

static void
take_offer (const char *words)
{
  g_autofree char *selector = g_strconcat ("@MusterMendCard >> #list >> ~", words, NULL);
  GtkWidget *row = gtk_widget_get_ancestor (driver_find (selector), GTK_TYPE_LIST_BOX_ROW);
  char key[] = { muster_choice_row_get_key (GTK_LIST_BOX_ROW (row)), '\0' };

  g_assert_true (g_ascii_isdigit (*key));
  driver_press (key);
}

static void
settle (MusterWindow *window, MusterGame *game, const Slip *slip)
{
  g_autofree char *id = g_strdup_printf ("P%02d", slip->player);
  g_autofree char *name =
    g_strconcat ("@MusterMendView >> ", muster_sheet_lookup (game, id)->name, NULL);

  driver_find (name);
  if (slip->player == 5)
    driver_screenshot_all (window, "mend-candidates");
  if (*slip->keys == '=')
    take_offer (slip->keys + 1);
  else
    driver_press (slip->keys);
  DRIVER_WAIT_UNTIL (intake_get_sent (game, id)->unread == NULL);
  driver_settle ();
}

static void
assert_settled (MusterGame *game, const Slip *slip)
{
  g_autofree char *id = g_strdup_printf ("P%02d", slip->player);
  g_autofree char *orders = intake_dup_orders (game, id, muster_game_get_month (game));
  const MusterDispatch *sent = intake_get_sent (game, id);

  g_test_message ("%s: %s", id, orders);
  g_assert_true (g_str_has_prefix (orders, "1:rest;"));
  g_assert_nonnull (strstr (orders, "3:practise rapier;"));
  g_assert_nonnull (strstr (orders, slip->order != NULL ? slip->order : "1:rest;3:"));
  g_assert_cmpstr (sent->notes, ==, muster_same (slip->keys, "n") ? slip->line : NULL);
  g_assert_nonnull (strstr (muster_dispatch_get_message (game, sent)->text, slip->line));
}

static void
test_forty_messages (MusterWindow *window)
{
  g_autoptr (MusterGame) game = new_game ();
  g_autoptr (MusterGame) reopened = NULL;
  GtkEventController *counter = gtk_event_controller_legacy_new ();
  int n_keystrokes = 0;
  guint n_things;

  driver_show_game (window, game, "orders");
  driver_click ("Import…");
  driver_choose_file (write_mailbox ());
  driver_find ("39 of 40 in");
  n_things = count_left (game);
  g_assert_cmpuint (n_things, >, G_N_ELEMENTS (slips));
  driver_click ("@AdwViewSwitcher >> Month");

  gtk_event_controller_set_propagation_phase (counter, GTK_PHASE_CAPTURE);
  g_signal_connect (counter, "event", G_CALLBACK (count_key_cb), &n_keystrokes);
  gtk_widget_add_controller (GTK_WIDGET (window), counter);

  driver_press ("F8");
  driver_find ("~Waits · Unknown address");
  driver_screenshot ("mend-message");
  driver_press ("a");
  for (gsize i = 0; i < G_N_ELEMENTS (slips); i++)
    if (slips[i].keys != NULL)
      settle (window, game, &slips[i]);

  driver_find ("Nothing to Mend");
  driver_find ("40 of 40 in");
  gtk_widget_remove_controller (GTK_WIDGET (window), counter);
  g_test_message ("%u things settled in %d keystrokes", n_things, n_keystrokes);
  g_assert_cmpint (n_keystrokes, >, (int) G_N_ELEMENTS (slips));
  g_assert_cmpint (n_keystrokes, <=, MAX_KEYSTROKES);
  driver_screenshot ("mend-done");

  reopened = saving_reopen (game);
  g_assert_cmpuint (count_left (reopened), ==, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (slips); i++)
    assert_settled (reopened, &slips[i]);
}

static void
test_moving_and_undoing (MusterWindow *window)
{
  g_autoptr (MusterGame) game = new_game ();

  deliver (game, "p01@example.org", "Week 1: rest\nWeek 2: flibber <b>");
  deliver (game, "p02@example.org", "Week 1: rest\nWeek 2: wibble\nPress:\nHail!\n\nOOC: away");
  driver_show_game (window, game, "army");

  driver_press ("F8");
  driver_find ("#subject >> Week 2: flibber <b>");
  driver_press ("F8 F8");
  driver_find ("#subject >> OOC: away");
  driver_screenshot ("mend-held");
  driver_press ("x shift+F8");
  driver_find ("2 of 3");

  /* Coming back skips nothing. */
  driver_press ("alt+1 F8");
  driver_find ("#subject >> Week 2: wibble");

  driver_press ("o k");
  driver_find ("1 of 1");
  g_assert_cmpstr (intake_get_sent (game, "P02")->notes, ==, "OOC: away");
  driver_press ("ctrl+z ctrl+z");
  driver_find ("#subject >> Week 2: wibble");
  intake_assert_orders (game, "P02", "1:rest;");

  driver_click ("Not an Order");
  driver_click ("Print");
  driver_click ("Keep as a Note");
  driver_find ("Nothing to Mend");
  driver_press ("ctrl+z");
  driver_find ("#subject >> Week 2: flibber <b>");
  driver_press ("x");
  driver_find ("Nothing to Mend");
}

static void
test_picker_and_wordings (MusterWindow *window)
{
  g_autoptr (MusterGame) game = new_game ();

  deliver (game, "p01@example.org",
           "Hello,\n\nWeek 1: rest\nWeek 2: the usual\nWeek 3: practise rapier\n\n"
           "Before the month:\n  touch the shylock\n\nCheers,\nBob");
  driver_show_game (window, game, "orders");
  driver_click ("#loose_ends >> Mend");
  driver_find ("#subject >> Week 2: the usual");

  driver_press ("t");
  driver_type ("xon\n");
  driver_find ("That is not an order that Muster can read here.");
  driver_press ("Escape t");
  driver_type ("toady bla bon");
  driver_find ("@MusterMendPicker >> ~Blaise Bonnefoy");
  driver_press ("ctrl+a");
  driver_type ("vis");
  driver_find ("@MusterMendPicker >> visit my club");
  driver_screenshot_all (window, "mend-picker");
  driver_type (" baw\t, caro\n");
  driver_find ("#subject >> touch the shylock");
  driver_screenshot_all (window, "mend-line");
  driver_click ("Remember for Him");

  driver_press ("t");
  driver_type ("borr\n200\n");
  driver_find ("Nothing to Mend");
  intake_assert_orders (
    game, "P01",
    "borrow 200 crowns from a moneylender;1:rest;2:visit the bawdyhouse;2:carouse;3:practise rapier;");

  deliver (game, "p02@example.org", "Week 1: rest\nWeek 2: the usual");
  driver_find ("#subject >> Week 2: the usual");
  driver_click ("#wordings_button");
  driver_find ("the usual → visit the bawdyhouse, carouse");
  driver_screenshot ("mend-wordings");
  driver_click ("Forget This Wording");
  driver_find ("~None yet.");
  driver_press ("Escape");
  driver_wait_until_gone ("~None yet.");
  g_assert_cmpstr (muster_game_get_undo_name (game), ==, "Forget a Wording");
}

static void
count_cb (int *count)
{
  (*count)++;
}

static void
test_problems_in_the_editor (MusterWindow *window)
{
  g_autoptr (MusterGame) game = new_game ();
  GtkAdjustment *adjustment;
  int n_readings = 0;

  deliver (game, "p01@example.org",
           "Week 1: flibber\nWeek 2: bribe the cook\nWeek 3: wibble\nWeek 4: the usual\n\n"
           "At the front:\n  ubjective mention\n  hide in a barrel\n  never poltroon");
  driver_show_game (window, game, "orders");
  driver_screenshot_all (window, "mend-editor");
  driver_resize (window, 1024, 640);
  driver_find ("~Line 8: ");
  adjustment =
    gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (driver_find ("#remarks_scroller")));
  g_assert_cmpfloat (gtk_adjustment_get_upper (adjustment), <=,
                     gtk_adjustment_get_page_size (adjustment));

  driver_click ("@MusterMarkedView");
  g_signal_connect_swapped (driver_find ("@MusterMarkedText"), "changed", G_CALLBACK (count_cb),
                            &n_readings);
  driver_type ("ab");
  g_assert_cmpint (n_readings, ==, 2);
  g_signal_handlers_disconnect_by_data (driver_find ("@MusterMarkedText"), &n_readings);
  driver_click ("Revert");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

  driver_add ("/mend/forty-messages", test_forty_messages);
  driver_add ("/mend/moving-and-undoing", test_moving_and_undoing);
  driver_add ("/mend/picker-and-wordings", test_picker_and_wordings);
  driver_add ("/mend/problems-in-the-editor", test_problems_in_the_editor);

  return driver_run ();
}
