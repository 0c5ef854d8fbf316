/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixture.h"
#include "muster-career-series.h"

#define MARCH MUSTER_MONTH (1630, 3)

#define RECORD(game, ...)                            \
  G_STMT_START                                       \
  {                                                  \
    muster_game_begin (game, "Record");              \
    MUSTER_TELL (game, __VA_ARGS__);                 \
    g_assert_true (muster_game_commit (game, NULL)); \
  }                                                  \
  G_STMT_END

/* The values, month after month from @first. */
static void
assert_series (MusterGame *game,
               const MusterSheet *man,
               MusterSeries series,
               MusterMonth first,
               const char *expected)
{
  g_autoptr (GArray) points = muster_career_list_series (game, man, series);
  g_autoptr (GString) values = g_string_new (NULL);

  for (guint i = 0; i < points->len; i++) {
    const MusterSeriesPoint *point = &g_array_index (points, MusterSeriesPoint, i);

    g_assert_cmpint (point->month, ==, first + (int) i);
    if (series == MUSTER_SERIES_RANK)
      g_string_append_printf (values, " %s", muster_rank_terms[point->value]);
    else
      g_string_append_printf (values, " %d", point->value);
  }
  g_assert_cmpstr (values->str + 1, ==, expected);
}

static void
test_sl (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *man = fixture_man (game, "AdT", NULL, MUSTER_RANK_CIVILIAN);

  fixture_skip_to (game, MARCH + 2);
  fixture_set (game, man, "sl", 12);
  fixture_set (game, man, "sl", 9);
  fixture_set (game, man, "strength", 17);
  fixture_skip_to (game, MARCH + 4);
  assert_series (game, man, MUSTER_SERIES_SL, MARCH, "8 8 9 9 9");
}

static void
test_rank (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *man = fixture_man (game, "AdT", NULL, MUSTER_RANK_CIVILIAN);

  fixture_skip_to (game, MARCH + 1);
  g_assert_true (muster_edit_field (game, man, "regiment", "KM", NULL));
  fixture_skip_to (game, MARCH + 2);
  g_assert_true (muster_edit_field (game, man, "rank", "captain", NULL));

  /* Neither another man's promotion nor a rank that an event only quotes is his own. */
  RECORD (game, PROMOTED, .who = fixture_holder (game, "KM-commander")->id, .other = "AdT",
          .rank = "general");
  RECORD (game, MENTIONED, .who = "AdT", .rank = "major");
  fixture_skip_to (game, MARCH + 3);
  g_assert_true (muster_edit_field (game, man, "rank", "civilian", NULL));
  fixture_skip_to (game, MARCH + 4);
  assert_series (game, man, MUSTER_SERIES_RANK, MARCH,
                 "civilian private captain civilian civilian");
}

static void
test_cash_and_ledger (void)
{
  static const int balances[] = { 1000, 1250, -40 };
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *man = fixture_man (game, "AdT", NULL, MUSTER_RANK_CIVILIAN);
  g_autoptr (GArray) ledger = NULL;

  fixture_man (game, "JdV", NULL, MUSTER_RANK_CIVILIAN);
  fixture_skip_to (game, MARCH + 1);
  RECORD (game, LOOTED, .who = "AdT", .crowns = 250);
  RECORD (game, LOOTED, .who = "JdV", .other = "AdT", .crowns = 77);
  fixture_skip_to (game, MARCH + 3);
  fixture_set (game, man, "cash", -40);
  assert_series (game, man, MUSTER_SERIES_CASH, MARCH, "1000 1250 1250 -40");

  ledger = muster_career_list_ledger (game, man);
  g_assert_cmpuint (ledger->len, ==, G_N_ELEMENTS (balances));
  for (guint i = 0; i < G_N_ELEMENTS (balances); i++)
    g_assert_cmpint (g_array_index (ledger, MusterLedgerLine, i).balance, ==, balances[i]);

  muster_game_undo (game);
  assert_series (game, man, MUSTER_SERIES_CASH, MARCH, "1000 1250 1250 1250");
}

static void
test_ends_with_his_death (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *man = fixture_man (game, "AdT", NULL, MUSTER_RANK_CIVILIAN);

  fixture_skip_to (game, MARCH + 1);
  g_assert_true (muster_edit_field (game, man, "fate", "dead", NULL));
  fixture_skip_to (game, MARCH + 9);
  assert_series (game, man, MUSTER_SERIES_SL, MARCH, "8 8");
}

static void
test_man_without_a_past (void)
{
  g_autoptr (MusterGame) game = fixture_game ();

  fixture_skip_to (game, MARCH + 5);
  assert_series (game, fixture_holder (game, "KM-commander"), MUSTER_SERIES_RANK, MARCH + 5,
                 "colonel");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/career-series/sl", test_sl);
  g_test_add_func ("/career-series/rank", test_rank);
  g_test_add_func ("/career-series/cash-and-ledger", test_cash_and_ledger);
  g_test_add_func ("/career-series/ends-with-his-death", test_ends_with_his_death);
  g_test_add_func ("/career-series/man-without-a-past", test_man_without_a_past);

  return g_test_run ();
}
