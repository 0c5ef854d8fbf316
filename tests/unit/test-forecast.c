/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixture.h"
#include "muster-forecast-text.h"
#include "muster-orders-reply.h"
#include "muster-simulate.h"
#include "muster-society.h"
#include "saving.h"

#define P46                                              \
  "Character: JdV\n"                                     \
  "Before the month: join Red Phillips, ConCon\n"        \
  "Week 1: practise cutlass\n"                           \
  "Week 2: toady to AdT and carouse\n"                   \
  "Week 3: visit my club, carouse, gamble 1 bet of 50\n" \
  "Week 4: visit the bawdyhouse and carouse\n"

/* The Subaltern of P46, and his host. */
static const MusterSheet *
add_men (MusterGame *game)
{
  const MusterSheet *man = fixture_man (game, "JdV", "RM", MUSTER_RANK_SUBALTERN);
  const MusterSheet *host = fixture_man (game, "AdT", NULL, MUSTER_RANK_CIVILIAN);

  fixture_set (game, man, "sl", 4);
  fixture_set (game, man, "cash", 100);
  fixture_set (game, man, "allowance", 20);
  g_assert_true (muster_edit_field (game, host, "club", "blue-gables", NULL));

  return man;
}

static void
set_sp (MusterGame *game, const MusterSheet *man, int sp)
{
  muster_game_begin (game, "Set SP");
  MUSTER_EDIT (game, man)->sp = sp;
  g_assert_true (muster_game_commit (game, NULL));
}

static void
assert_chance (const MusterChance *chance, const MusterChance *expected)
{
  g_assert_cmpstr (chance->term, ==, expected->term);
  g_assert_cmpint (chance->week, ==, expected->week);
  g_assert_cmpint (chance->least_crowns, ==, expected->least_crowns);
  g_assert_cmpint (chance->most_crowns, ==, expected->most_crowns);
  g_assert_cmpint (chance->least_sp, ==, expected->least_sp);
  g_assert_cmpint (chance->most_sp, ==, expected->most_sp);
}

static void
assert_outcome (MusterGame *game, const MusterSheet *man, const char *expected)
{
  g_autoptr (MusterForecast) forecast = muster_forecast_new (game, man);
  g_autofree char *outcome = muster_forecast_dup_outcome (forecast);

  g_assert_cmpstr (outcome, ==, expected);
}

static void
assert_has (const char *text, const char *part)
{
  if (strstr (text, part) == NULL)
    g_error ("No “%s” in “%s”", part, text);
}

static char *
dup_forecast (MusterGame *game, const char *id)
{
  g_autoptr (MusterForecast) forecast = muster_forecast_new (game, muster_sheet_lookup (game, id));

  return muster_forecast_print (forecast, game);
}

static void
test_whole_month (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = add_men (game);
  g_autoptr (MusterForecast) forecast = NULL;
  const MusterChance *chances;

  fixture_give (game, P46);
  forecast = muster_forecast_new (game, man);
  chances = (const MusterChance *) forecast->chances->data;

  /* Rank, club, consumption and two carouses; those, company, income, upkeep and dues. */
  g_assert_cmpint (forecast->sp, ==, 3 + 2 + 1 + 2);
  g_assert_cmpint (forecast->crowns, ==, -8 - 4 + 28 - 12 - 5);
  g_assert_cmpint (forecast->cash, ==, 99);
  g_assert_cmpuint (forecast->warnings->len, ==, 0);

  g_assert_cmpuint (forecast->chances->len, ==, 2);
  assert_chance (&chances[0], &(MusterChance){ "chance-host", 2, -4, 0, 0, 5 });
  assert_chance (&chances[1], &(MusterChance){ "chance-bets", 3, -50, 50, -1, 1 });
  assert_chance (&forecast->range, &(MusterChance){ NULL, 0, -54, 50, -1, 6 });

  /* At best he is one short. */
  g_assert_cmpint (forecast->sp_to_keep, ==, 4);
  g_assert_cmpint (forecast->sp_to_rise, ==, 15);
  g_assert_cmpint (muster_forecast_get_prospect (forecast), ==, MUSTER_PROSPECT_HOLDS);
}

static void
test_reply (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = add_men (game);
  g_autofree char *reply = NULL;
  g_autofree char *late_reply = NULL;

  fixture_give (game, P46);
  reply = muster_orders_dup_reply (game, man);
  assert_has (reply,
              "Forecast for the month: Holds SL 4.\nHe needs 4 SP to hold, and 15 to rise.\n");
  assert_has (reply, "Sure, leaving 99 crowns (+8 SP, −1 crown)\n");
  assert_has (reply, "Red Phillips. (+2 SP, −5 crowns)\n");
  assert_has (reply, "Chance may add (−1 to +6 SP, −54 to +50 crowns)\n");
  assert_has (reply, "- At the tables, in week 3 (−1 to +1 SP, −50 to +50 crowns)\n");

  fixture_run_through (game, "open");
  late_reply = muster_orders_dup_reply (game, man);
  g_assert_null (strstr (late_reply, "Forecast"));
}

static void
test_outcomes (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = add_men (game);

  /* His rank's 3, less 2 for want of company. */
  fixture_give (game, "Character: JdV\nWeek 1: rest");
  assert_outcome (game, man, "Will fall to SL 3");
  fixture_give (game, "Character: JdV\nWeek 1: visit the bawdyhouse, bet 10");
  assert_outcome (game, man, "May fall to SL 3");

  fixture_give (game, P46);
  set_sp (game, man, 1);
  assert_outcome (game, man, "May rise to SL 5");
  set_sp (game, man, 8);
  assert_outcome (game, man, "Will rise to SL 5");

  fixture_give (game, "Character: JdV\nWeek 1: rest");
  set_sp (game, man, -5);
  fixture_set (game, man, "sl", 1);
  assert_outcome (game, man, "Holds SL 1");
}

static void
test_unpaid_upkeep (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = fixture_man (game, "PV", NULL, MUSTER_RANK_CIVILIAN);

  fixture_set (game, man, "cash", 0);
  fixture_set (game, man, "allowance", 0);
  set_sp (game, man, 12);
  fixture_give (game, "Character: PV\nnever borrow\nWeek 1: rest");
  assert_outcome (game, man, "Will fall to SL 7");

  fixture_run_months (game, 1);
  g_assert_cmpint (man->sl, ==, 7);
}

static void
test_disgrace (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = fixture_man (game, "PV", NULL, MUSTER_RANK_CIVILIAN);

  fixture_give (game, "Character: PV\nborrow 200");
  fixture_run_months (game, 1);
  fixture_skip_to (game, MUSTER_MONTH (1630, 9));
  fixture_set (game, man, "cash", 100);
  assert_outcome (game, man, "Faces disgrace for debt");
}

/* Returns how many men's forecasts left nothing to chance. */
static int
compare_with_month (MusterGame *game)
{
  g_autoptr (GPtrArray) men = muster_sheet_list_players (game);
  g_autoptr (GPtrArray) forecasts =
    g_ptr_array_new_with_free_func ((GDestroyNotify) muster_forecast_free);
  int n_sure = 0;

  MUSTER_FOR_EACH (MusterSheet, man, men)
    g_ptr_array_add (forecasts, muster_forecast_new (game, man));
  fixture_run_months (game, 1);

  for (guint i = 0; i < men->len; i++) {
    const MusterSheet *man = men->pdata[i];
    const MusterForecast *forecast = forecasts->pdata[i];

    if (forecast->chances->len > 0)
      continue;

    n_sure++;
    g_assert_cmpint (forecast->cash, ==, man->cash);
    g_assert_cmpint (forecast->sp, ==, man->last_sp);
    g_assert_cmpint (forecast->least_sl, ==, man->sl);
    g_assert_cmpint (forecast->most_sl, ==, man->sl);
  }

  return n_sure;
}

static void
test_sure_is_what_comes (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();

  add_men (game);
  fixture_man (game, "PV", "KM", MUSTER_RANK_PRIVATE);
  fixture_give (game, "Character: JdV\njoin Red Phillips\nConCon\nborrow 100\nbuy a horse\n"
                      "Week 1: visit my club and carouse\nWeek 2: visit the bawdyhouse");
  fixture_give (game, "Character: AdT\nWeek 1: visit my club and carouse\nWeek 3: practise rapier");
  g_assert_cmpint (compare_with_month (game), ==, 3);
  g_assert_cmpint (compare_with_month (game), ==, 3);
}

static void
test_without_society (void)
{
  g_autoptr (MusterGame) game = fixture_peaceful_game ();

  fixture_man (game, "PV", "KM", MUSTER_RANK_CAPTAIN);
  fixture_give (game, "Character: PV\nbuy a horse\nWeek 1: practise rapier");
  g_assert_cmpint (compare_with_month (game), ==, 1);
}

static void
count_cb (int *count)
{
  (*count)++;
}

static void
test_leaves_no_trace (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = add_men (game);
  g_autoptr (MusterSnapshot) snapshot = NULL;
  g_autofree char *before = NULL;
  const char *undo, *redo;
  int n_changes = 0;

  fixture_give (game, P46);
  fixture_set (game, man, "cash", 500);
  muster_game_undo (game);
  snapshot = muster_game_snapshot (game);
  muster_game_mark_saved (game, snapshot);
  before = saving_write (game);
  undo = muster_game_get_undo_name (game);
  redo = muster_game_get_redo_name (game);
  g_signal_connect_swapped (game, "changed", G_CALLBACK (count_cb), &n_changes);

  muster_forecast_free (muster_forecast_new (game, man));

  saving_assert_is (game, before);
  g_assert_cmpint (n_changes, ==, 0);
  g_assert_false (muster_game_get_modified (game));
  g_assert_cmpstr (muster_game_get_undo_name (game), ==, undo);
  g_assert_cmpstr (muster_game_get_redo_name (game), ==, redo);
  g_assert_true (muster_game_redo (game));
  g_assert_cmpint (man->cash, ==, 500);
}

static void
test_host_keeps_his_secrets (void)
{
  static const char *const hosts[] = {
    "Character: AdT\nWeek 2: visit my club, accept toadies from JdV, all costs paid",
    "Character: AdT\nresign from my club\npay JdV 50\nWeek 4: visit the bawdyhouse",
  };
  g_autoptr (MusterGame) game = fixture_society_game ();
  g_autofree char *alone = NULL;

  add_men (game);
  fixture_give (game, P46);
  alone = dup_forecast (game, "JdV");

  for (gsize i = 0; i < G_N_ELEMENTS (hosts); i++) {
    g_autofree char *forecast = NULL;

    fixture_give (game, hosts[i]);
    forecast = dup_forecast (game, "JdV");
    g_assert_cmpstr (forecast, ==, alone);
  }
}

/* Within a transaction, takes away all that the player of @kept cannot know. */
static void
change_secrets (MusterGame *game, const GPtrArray *men, const MusterSheet *kept)
{
  MusterSeed secret = muster_secret_from_number (99);

  MUSTER_EDIT (game, muster_game_get_state (game))->secret = muster_game_intern (game, secret.hex);
  MUSTER_FOR_EACH (MusterSheet, man, men) {
    for (MusterOrderScope scope = 0; man != kept && scope < MUSTER_N_SCOPES; scope++)
      muster_dispatch_remove (game, muster_dispatch_lookup (game, man, scope));
  }
}

static void
test_draws_on_no_secret (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();

  g_assert_true (muster_simulate_add_players (game, 16, NULL));
  for (int month = 0; month < 14; month++) {
    g_autoptr (GPtrArray) men = muster_sheet_list_players (game);

    g_assert_true (muster_simulate_give_orders (game, NULL));
    MUSTER_FOR_EACH (MusterSheet, man, men) {
      g_autofree char *real = dup_forecast (game, man->id);
      g_autofree char *blind = NULL;

      muster_game_begin (game, "Secrets");
      change_secrets (game, men, man);
      blind = dup_forecast (game, man->id);
      muster_game_rollback (game);
      g_assert_cmpstr (blind, ==, real);
    }
    fixture_run_months (game, 1);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/forecast/whole-month", test_whole_month);
  g_test_add_func ("/forecast/reply", test_reply);
  g_test_add_func ("/forecast/outcomes", test_outcomes);
  g_test_add_func ("/forecast/unpaid-upkeep", test_unpaid_upkeep);
  g_test_add_func ("/forecast/disgrace", test_disgrace);
  g_test_add_func ("/forecast/sure-is-what-comes", test_sure_is_what_comes);
  g_test_add_func ("/forecast/without-society", test_without_society);
  g_test_add_func ("/forecast/leaves-no-trace", test_leaves_no_trace);
  g_test_add_func ("/forecast/host-keeps-his-secrets", test_host_keeps_his_secrets);
  g_test_add_func ("/forecast/draws-on-no-secret", test_draws_on_no_secret);

  return g_test_run ();
}
