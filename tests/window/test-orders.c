/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "driver.h"
#include "intake.h"
#include "muster-order-form.h"
#include "muster-sample.h"
#include "order-checks.h"

#define SCROLL_STEP 500

static MusterGame *
start_game (MusterWindow *window, const char *page)
{
  g_autoptr (MusterGame) game = fixture_game ();

  g_assert_true (muster_edit_field (game, fixture_man (game, "AF", "KM", MUSTER_RANK_CAPTAIN),
                                    "name", "Athos <&>", NULL));
  g_assert_true (muster_edit_field (game, fixture_man (game, "PV", NULL, MUSTER_RANK_CIVILIAN),
                                    "name", "Porthos", NULL));
  driver_show_game (window, game, page);

  return game;
}

static const MusterOrder *
find_order (MusterGame *game, const char *who, MusterOrderKind kind)
{
  return muster_orders_find (game, muster_sheet_lookup (game, who), kind);
}

static void
assert_text_has (const char *line)
{
  g_autofree char *text = NULL;

  g_object_get (gtk_text_view_get_buffer (GTK_TEXT_VIEW (driver_find ("@GtkTextView"))), "text",
                &text, NULL);
  if (strstr (text, line) == NULL)
    g_error ("No “%s” in “%s”", line, text);
}

static void
pick (const char *search)
{
  driver_find ("@MusterPicker");
  driver_type (search);
  driver_press ("Return");
}

static void
add_to_last_group (const char *title)
{
  g_autoptr (GPtrArray) buttons = driver_list (NULL, "#add_button");

  driver_click_widget (buttons->pdata[buttons->len - 1]);
  pick (title);
}

static void
test_form (MusterWindow *window)
{
  MusterGame *game = start_game (window, "orders");

  driver_find ("0 of 2 in");
  driver_choose ("#offers >> At the front", "Objective");
  driver_click ("@MusterPicker >> Mention");
  g_assert_cmpstr (find_order (game, "AF", MUSTER_ORDER_OBJECTIVE)->word, ==, "mention");
  driver_find ("1 of 2 in");

  driver_choose ("Add an Order", "Set the death die");
  driver_find ("@MusterPicker");
  driver_press ("Escape");
  driver_find ("Unfinished, so it does not count yet");
  g_assert_null (find_order (game, "AF", MUSTER_ORDER_DEATH_DIE));
  driver_choose ("#form >> Choose", "7");
  assert_text_has ("set death die to 7");

  driver_find ("#odds_table >> 7");
  driver_screenshot_all (window, "orders-form");

  driver_click ("#undo_button");
  g_assert_null (find_order (game, "AF", MUSTER_ORDER_DEATH_DIE));
  g_assert_nonnull (find_order (game, "AF", MUSTER_ORDER_OBJECTIVE));
  driver_click ("Remove This Order");
  g_assert_null (find_order (game, "AF", MUSTER_ORDER_OBJECTIVE));

  driver_click ("Withdraw");
  driver_find ("0 of 2 in");
}

static void
test_standing_orders (MusterWindow *window)
{
  MusterGame *game = start_game (window, "orders");

  driver_choose ("#scope_drop_down", "Standing orders");
  driver_choose ("#offers >> At the front", "Never poltroon");
  driver_find ("1 of 2 in");

  fixture_skip_to (game, MUSTER_MONTH (1630, 5));
  driver_find ("0 of 2 in");
  g_assert_nonnull (find_order (game, "AF", MUSTER_ORDER_NEVER_POLTROON));
}

static void
test_text (MusterWindow *window)
{
  MusterGame *game = start_game (window, "orders");

  driver_fill ("@GtkTextView", "At the front:\nGo for loot\nset deth dye to 9");
  driver_find ("~Line 3: ");
  g_assert_null (find_order (game, "AF", MUSTER_ORDER_OBJECTIVE));
  driver_press ("ctrl+Return");
  driver_find ("#form >> Plunder");
  driver_find ("AF · 1 unread line");
  driver_screenshot_all (window, "orders-problem");

  driver_choose ("Add an Order", "Never poltroon");
  assert_text_has ("objective plunder");
  assert_text_has ("Not understood:\n  set deth dye to 9");
  g_assert_null (intake_get_sent (game, "AF")->notes);

  driver_fill ("@GtkTextView", "nonsense");
  driver_click ("Revert");
  assert_text_has ("never poltroon");
}

static void
test_text_is_kept_on_leaving (MusterWindow *window)
{
  MusterGame *game = start_game (window, "orders");

  driver_fill ("@GtkTextView", "objective promotion");
  driver_click ("#sender_list >> Porthos");
  driver_find ("#name_label >> Porthos");
  g_assert_cmpstr (find_order (game, "AF", MUSTER_ORDER_OBJECTIVE)->word, ==, "promotion");
  g_assert_null (find_order (game, "PV", MUSTER_ORDER_OBJECTIVE));

  driver_fill ("@GtkTextView", "Character: AF\nobjective mention");
  driver_click ("Apply");
  driver_find ("#name_label >> Athos <&>");
  g_assert_cmpstr (find_order (game, "AF", MUSTER_ORDER_OBJECTIVE)->word, ==, "mention");

  driver_fill ("@GtkTextView", "Month: January 1630\nspy");
  driver_click ("#sender_list >> Porthos");
  driver_find ("~which is over");
  assert_text_has ("January");
}

static void
test_loose_ends_outlast_edits (MusterWindow *window)
{
  MusterGame *game = start_game (window, "orders");

  g_assert_true (
    muster_edit_field (game, muster_sheet_lookup (game, "AF"), "email", "af@example.org", NULL));
  intake_deliver (game, "af@example.org", "Orders", 1,
                  "\nobjective mention\nPress:\nHail!\n\nOOC: back on Friday");
  intake_deliver (game, "af@example.org", "More", 2, "\ndeath die 9\nflibber the jib");
  assert_text_has ("objective mention\n  set death die to 9");
  assert_text_has ("Kept from print:\n  OOC: back on Friday");
  assert_text_has ("Not understood:\n  flibber the jib");

  driver_choose ("Add an Order", "Never poltroon");
  driver_fill ("#notes_editor", "Ask him");
  driver_click ("@GtkTextView");
  driver_press ("ctrl+Home");
  driver_type ("# seen\n");
  driver_click ("Apply");
  intake_assert_orders (game, "AF", "objective mention;set death die to 9;never poltroon;");
  g_assert_cmpstr (intake_get_sent (game, "AF")->press, ==, "Hail!");
  g_assert_cmpstr (intake_get_sent (game, "AF")->held, ==, "OOC: back on Friday");
  g_assert_cmpstr (intake_get_sent (game, "AF")->notes, ==, "Ask him");
  g_assert_cmpstr (intake_get_sent (game, "AF")->unread, ==, "flibber the jib");

  driver_click ("#loose_ends >> Dismiss");
  g_assert_null (intake_get_sent (game, "AF")->unread);
  driver_click ("#loose_ends >> Print");
  g_assert_cmpstr (intake_get_sent (game, "AF")->press, ==, "Hail!\n\nOOC: back on Friday");
  driver_wait_until_gone ("#loose_ends");
}

static void
test_dismissing_all_leaves_no_orders (MusterWindow *window)
{
  start_game (window, "orders");
  driver_fill ("@GtkTextView", "Week 1: flibber the jib");
  driver_click ("Apply");
  driver_click ("Dismiss");
  driver_find ("AF · No orders");
}

static void
test_several_months (MusterWindow *window)
{
  MusterGame *game = start_game (window, "orders");
  g_autofree char *april = NULL;

  driver_fill ("@GtkTextView", "Month: March 1630\ndeath die 8\nMonth: April 1630\ndeath die 9");
  driver_click ("Apply");
  driver_find ("The orders for April 1630 are kept until then");
  intake_assert_orders (game, "AF", "set death die to 8;");

  driver_choose ("Add an Order", "Never poltroon");
  april = intake_dup_orders (game, "AF", MUSTER_MONTH (1630, 4));
  g_assert_cmpstr (april, ==, "set death die to 9;");
}

static void
test_rivals (MusterWindow *window)
{
  MusterGame *game = start_game (window, "orders");

  driver_fill ("@GtkTextView", "accept the challenge of PV\nnever surrender");
  driver_click ("Apply");
  driver_choose ("Add an Order", "Refuse all challenges");
  driver_click ("Add an Order");
  driver_find ("@MusterPicker");
  driver_type ("accept all challenges");
  driver_click ("Replaces “Refuse all challenges”");
  intake_assert_orders (game, "AF",
                        "accept the challenge of PV;accept all challenges;never surrender;");

  add_to_last_group ("Refuse to fight");
  pick ("Porthos");
  driver_find ("It cannot hold beside “Accept a challenge”, so it does not count yet");
  g_assert_null (find_order (game, "AF", MUSTER_ORDER_REFUSE_CHALLENGE));

  driver_click ("Remove This Order");
  intake_assert_orders (game, "AF", "refuse to fight PV;accept all challenges;never surrender;");
}

static void
test_missing_men (MusterWindow *window)
{
  MusterGame *game = start_game (window, "month");

  fixture_order (game, muster_sheet_lookup (game, "AF"), NEVER_POLTROON);
  driver_click ("Porthos has sent no orders");
  driver_find ("#name_label >> Porthos");
  driver_click ("Missing Only");
  driver_wait_until_gone ("#sender_list >> Athos <&>");
}

/* clang-format off */
static const MusterOrderInfo other_orders[] = {
  { "pay", MUSTER_SECTION_BEFORE, "Pay", .repeats = TRUE, .arguments = {
    { "who", MUSTER_ARGUMENT_CHARACTER, "To" },
    { "number", MUSTER_ARGUMENT_NUMBER, "Crowns", .min = 1, .max = 999 } } },
  { "join", MUSTER_SECTION_WEEK, "Join", .arguments = {
    { "unit", MUSTER_ARGUMENT_REGIMENT, "Regiment" },
    { "rank", MUSTER_ARGUMENT_RANK, "Rank", .optional = TRUE } } },
  { "other", MUSTER_SECTION_WEEK, "Other", .arguments = { { "text", MUSTER_ARGUMENT_TEXT, "What" } } },
  { "wounded", MUSTER_SECTION_CONDITION, "Wounded" },
  { "prefer", MUSTER_SECTION_FRONT, "Prefer", .arguments = {
    { "word", MUSTER_ARGUMENT_LIST, "Deployments", .words = "assault siege" } } },
  { "apply", MUSTER_SECTION_GENERAL, "Apply for", .arguments = { { "post", MUSTER_ARGUMENT_POST, "Post" } } },
};
/* clang-format on */

static void
test_form_follows_any_table (MusterWindow *window)
{
  static const MusterOrderTable table = { other_orders, G_N_ELEMENTS (other_orders) };
  MusterGame *game = start_game (window, "orders");
  MusterOrderForm *form = g_object_new (MUSTER_TYPE_ORDER_FORM, NULL);
  g_autoptr (MusterReading) reading = muster_reading_new (game, "PV");
  g_autoptr (GPtrArray) orders = NULL;
  const MusterOrder **given;
  GtkWidget *real_form = driver_find ("#form");

  reading->table = &table;
  muster_order_form_show (form, game, reading, MUSTER_SCOPE_MONTH);
  gtk_box_append (GTK_BOX (gtk_widget_get_parent (real_form)), GTK_WIDGET (form));
  gtk_widget_set_visible (real_form, FALSE);

  driver_choose ("#offers >> Before the month", "Pay");
  pick ("Athos");
  driver_fill ("@MusterOrderRow >> @GtkEntry", "1000\n");
  driver_find ("~is not a whole number from 1 to 999");
  driver_fill ("@MusterOrderRow >> @GtkEntry", "50\n");

  driver_choose ("#offers >> Week 1", "Wounded");
  driver_click ("Not");
  add_to_last_group ("Join");
  pick ("Gascon");
  driver_choose ("Not given", "Captain");
  add_to_last_group ("Other");
  driver_find ("Else");
  driver_type ("call on the widow\n");
  driver_screenshot_all (window, "orders-weeks");

  driver_choose ("#offers >> At the front", "Prefer");
  pick ("siege");
  driver_choose ("Siege", "Assault");
  driver_choose ("#offers >> As general or minister", "Apply for");
  pick ("Colonel of the Gascon");

  orders = muster_order_form_list_orders (form);
  given = (const MusterOrder **) orders->pdata;
  g_assert_cmpuint (orders->len, ==, 6);
  g_assert_cmpstr (given[0]->who, ==, "AF");
  g_assert_cmpint (given[0]->number, ==, 50);
  g_assert_true (given[1]->negated);
  g_assert_cmpstr (given[2]->unit, ==, "GR");
  g_assert_cmpstr (given[2]->rank, ==, "captain");
  g_assert_cmpint (given[3]->week, ==, 1);
  g_assert_cmpstr (given[3]->text, ==, "call on the widow");
  g_assert_cmpstr (given[4]->word, ==, "siege assault");
  g_assert_cmpstr (given[5]->post, ==, "GR-commander");
}

/* The offers are at the foot of the form, and this order goes to its head. */
static void
test_new_order_comes_into_sight (MusterWindow *window)
{
  GtkWidget *picker, *button;
  graphene_rect_t bounds;

  start_game (window, "orders");
  driver_resize (window, 1024, 640);
  for (int week = 1; week <= 4; week++) {
    g_autofree char *offer = g_strdup_printf ("#offers >> Week %d", week);

    driver_click (offer);
    pick ("Join a regiment");
    pick ("Gascon");
  }

  driver_click ("#offers >> Before the month");
  pick ("Combine two favours");
  picker = driver_find ("@MusterPicker");
  button = gtk_widget_get_parent (picker);
  g_assert_true (gtk_widget_compute_bounds (
    button, gtk_widget_get_ancestor (button, GTK_TYPE_VIEWPORT), &bounds));
  g_assert_cmpfloat (bounds.origin.y, >=, 0);
  driver_press ("Escape");
}

static void
test_form_holds_every_order (MusterWindow *window)
{
  g_autoptr (MusterGame) game = fixture_roster_game ();
  g_autoptr (MusterReading) reading = fixture_every_order (game, "AdT");
  const GPtrArray *given = reading->orders[MUSTER_SCOPE_MONTH];
  g_autoptr (GPtrArray) shown = NULL;
  GtkAdjustment *adjustment;
  GtkWidget *form;
  int width;

  g_assert_true (muster_reading_store (reading, game, NULL));
  driver_show_game (window, game, "orders");
  driver_resize (window, 1024, 640);
  form = driver_find ("#form");

  shown = muster_order_form_list_orders (MUSTER_ORDER_FORM (form));
  g_assert_cmpuint (shown->len, ==, given->len);
  for (guint i = 0; i < given->len; i++)
    g_assert_true (muster_record_equal (shown->pdata[i], given->pdata[i]));

  gtk_widget_measure (driver_find ("@MusterPage"), GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL,
                      NULL, NULL);
  g_assert_cmpint (width, <=, 1024);

  adjustment = gtk_scrollable_get_vadjustment (
    GTK_SCROLLABLE (gtk_widget_get_ancestor (form, GTK_TYPE_VIEWPORT)));
  for (int i = 0; i * SCROLL_STEP < gtk_widget_get_height (form); i++) {
    g_autofree char *name = g_strdup_printf ("orders-every-%02d", i);

    gtk_adjustment_set_value (adjustment, i * SCROLL_STEP);
    driver_screenshot (name);
  }
}

static void
test_search_the_sample (MusterWindow *window)
{
  g_autoptr (MusterGame) game = muster_game_new_sample (NULL);
  g_autoptr (GPtrArray) players = muster_sheet_list_players (game);
  const MusterSheet *last = players->pdata[players->len - 1];

  driver_show_game (window, game, "orders");
  driver_screenshot_all (window, "orders-sample");
  driver_fill ("#sender_list >> #search_entry", last->name);
  driver_press ("Return");
  g_assert_cmpstr (gtk_label_get_text (GTK_LABEL (driver_find ("@MusterPage >> #name_label"))), ==,
                   last->name);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/orders/form", test_form);
  driver_add ("/orders/standing-orders", test_standing_orders);
  driver_add ("/orders/text", test_text);
  driver_add ("/orders/text-is-kept-on-leaving", test_text_is_kept_on_leaving);
  driver_add ("/orders/loose-ends-outlast-edits", test_loose_ends_outlast_edits);
  driver_add ("/orders/dismissing-all-leaves-no-orders", test_dismissing_all_leaves_no_orders);
  driver_add ("/orders/several-months", test_several_months);
  driver_add ("/orders/rivals", test_rivals);
  driver_add ("/orders/missing-men", test_missing_men);
  driver_add ("/orders/form-follows-any-table", test_form_follows_any_table);
  driver_add ("/orders/new-order-comes-into-sight", test_new_order_comes_into_sight);
  driver_add ("/orders/form-holds-every-order", test_form_holds_every_order);
  driver_add ("/orders/search-the-sample", test_search_the_sample);

  return driver_run ();
}
