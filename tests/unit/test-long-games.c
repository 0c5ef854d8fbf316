/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixture.h"
#include "muster-event-text.h"
#include "muster-simulate.h"

static void
test_fifty_years_stay_sound (void)
{
  MusterSeed secret = muster_secret_from_number (50);
  g_autoptr (MusterGame) game = muster_game_new_with_secret (&secret);
  g_autoptr (GError) error = NULL;

  for (int month = 0; month < 50 * MUSTER_MONTHS_IN_YEAR; month++) {
    muster_simulate (game, 16, 1, NULL, &error);
    g_assert_no_error (error);
    muster_game_check (game, &error);
    g_assert_no_error (error);
  }

  muster_game_check_journal (game, &error);
  g_assert_no_error (error);
}

static void
test_every_event_reads_as_a_sentence (void)
{
  MusterSeed secret = muster_secret_from_number (7);
  g_autoptr (MusterGame) game = muster_game_new_with_secret (&secret);

  g_assert_true (muster_simulate (game, 40, 36, NULL, NULL));

  MUSTER_FOR_EACH (MusterEvent, event, muster_journal_get_events (muster_game_get_journal (game))) {
    g_autofree char *text = muster_event_dup_text (game, event);
    const char *unknown = strchr (text, '?');

    /* A member that the event lacks comes out as a question mark, or as nothing. */
    if (strstr (text, "  ") != NULL || strstr (text, " .") != NULL || strstr (text, " ?") != NULL ||
        unknown == text || text[0] == ' ')
      g_test_fail_printf ("%s: %s", muster_event_kind_get_info (event->kind)->id, text);
  }
}

static void
test_old_general_makes_way (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *man = fixture_man (game, "A", NULL, MUSTER_RANK_FIELD_MARSHAL);

  fixture_skip_to (game, MUSTER_MONTH (1633, 3));
  g_assert_true (muster_simulate_month (game, 1, NULL));
  g_assert_cmpint (man->fate, ==, MUSTER_FATE_LIVING);

  g_assert_true (muster_simulate_month (game, 1, NULL));
  g_assert_cmpint (man->fate, ==, MUSTER_FATE_RETIRED);
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_ARRIVED, NULL), ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/long-games/fifty-years", test_fifty_years_stay_sound);
  g_test_add_func ("/long-games/old-general", test_old_general_makes_way);
  g_test_add_func ("/long-games/sentences", test_every_event_reads_as_a_sentence);

  return g_test_run ();
}
