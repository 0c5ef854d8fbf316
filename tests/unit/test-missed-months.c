/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixture.h"
#include "muster-reading.h"

static void
send_orders (MusterGame *game, const char *text)
{
  g_autoptr (MusterReading) reading = muster_reading_parse (game, text, NULL, NULL);

  g_assert_true (muster_reading_store (reading, game, NULL));
}

static void
test_silence_is_counted (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *silent = fixture_man (game, "AA", NULL, MUSTER_RANK_CIVILIAN);
  const MusterSheet *prompt = fixture_man (game, "BB", NULL, MUSTER_RANK_CIVILIAN);

  send_orders (game, "Character: BB\nNotes: nothing to do");
  fixture_run_months (game, 2);

  g_assert_cmpint (silent->missed, ==, 2);
  g_assert_cmpint (prompt->missed, ==, 1);
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_MISSED_MONTH, NULL), ==, 3);
  g_assert_cmpint (fixture_event (game, MUSTER_EVENT_MISSED_MONTH, "AA")->number, ==, 2);
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_FALLBACK_USED, NULL), ==, 0);
}

static void
test_fallback_orders_are_used (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *man = fixture_man (game, "AA", NULL, MUSTER_RANK_CIVILIAN);

  send_orders (game, "Character: AA\nFallback orders:\nnever poltroon");
  fixture_run_months (game, 1);
  g_assert_cmpint (man->missed, ==, 0);

  fixture_run_through (game, "open");
  g_assert_cmpint (man->missed, ==, 1);
  g_assert_nonnull (muster_orders_find (game, man, MUSTER_ORDER_NEVER_POLTROON));
  g_assert_false (
    muster_event_is_visible_to (fixture_event (game, MUSTER_EVENT_FALLBACK_USED, "AA"), NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/missed-months/silence-is-counted", test_silence_is_counted);
  g_test_add_func ("/missed-months/fallback-orders-are-used", test_fallback_orders_are_used);

  return g_test_run ();
}
