/* SPDX-License-Identifier: MIT */

/* Society in the frozen games of format 1, which were played without it. */

#include "config.h"

#include "muster-game-file.h"
#include "muster-office.h"
#include "muster-simulate.h"
#include "saving.h"
#include "society-fixture.h"

static const char *const files[] = { "format-1.muster", "format-1-long.muster.gz" };

static MusterGame *
open_game (const char *name)
{
  g_autoptr (GFile) file =
    g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "data", name, NULL));
  g_autoptr (GError) error = NULL;
  MusterGame *game = muster_game_load (file, NULL, &error);

  g_assert_no_error (error);

  return game;
}

static guint
count_records (MusterGame *game, const MusterRecordType *type)
{
  g_autoptr (GPtrArray) records = muster_game_list (game, type, NULL);

  return records->len;
}

static int
count_society_events (MusterGame *game)
{
  int count = 0;

  MUSTER_FOR_EACH (MusterEvent, event, muster_journal_get_events (muster_game_get_journal (game))) {
    const char *section = muster_event_kind_get_info (event->kind)->section;

    count += section != NULL && g_str_has_prefix (section, "Paris");
  }

  return count;
}

static void
play_on (MusterGame *game, int n_months)
{
  g_autoptr (GError) error = NULL;

  /* One of the games stands in the middle of a month. */
  fixture_run_months (game, 1);
  if (muster_simulate (game, 12, n_months, NULL, &error) && muster_game_check (game, &error))
    muster_game_check_journal (game, &error);
  g_assert_no_error (error);
}

static void
turn_on (MusterGame *game)
{
  fixture_house_rule (game, "rulings/society/value", "1");
}

static void
test_stays_off (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (files); i++) {
    g_autoptr (MusterGame) game = open_game (files[i]);

    g_assert_false (muster_society_is_on (game));
    play_on (game, MUSTER_MONTHS_IN_YEAR);

    g_assert_cmpint (count_society_events (game), ==, 0);
    g_assert_cmpuint (count_records (game, &muster_lady_type), ==, 0);
    g_assert_cmpuint (count_records (game, &muster_club_type), ==, 0);
    g_assert_null (muster_post_lookup (game, "commissioner"));
  }
}

/* Two men have each been entered with a Ninon. */
static GPtrArray *
enter_mistresses (MusterGame *game)
{
  GPtrArray *men = muster_sheet_list_players (game);

  society_set (game, men->pdata[0], "mistress", "Ninon");
  society_set (game, men->pdata[0], "mistress-wealthy", "true");
  society_set (game, men->pdata[1], "mistress", "Ninon");
  society_set (game, men->pdata[1], "mistress-beautiful", "true");

  return men;
}

static void
assert_furnished (MusterGame *game, const GPtrArray *men)
{
  g_assert_cmpuint (count_records (game, &muster_lady_type), >=, men->len);
  g_assert_cmpuint (count_records (game, &muster_club_type), ==, 6);
  g_assert_cmpuint (count_records (game, &muster_title_type), ==, 6);
  g_assert_true (muster_office_get_holder (game, "commissioner")->is_npc);

  for (int i = 0; i < 2; i++) {
    const MusterSheet *man = muster_sheet_lookup (game, ((const MusterSheet *) men->pdata[i])->id);
    const MusterLady *lady = muster_lady_of (game, man);

    g_assert_cmpstr (man->mistress, ==, "Ninon");
    g_assert_cmpstr (lady->name, ==, "Ninon");
    g_assert_cmpstr (lady->lover, ==, man->id);
    g_assert_cmpint (lady->is_wealthy, ==, i == 0);
    g_assert_cmpint (lady->is_beautiful, ==, i == 1);
  }
}

static void
test_turned_on (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (files); i++) {
    g_autoptr (MusterGame) game = open_game (files[i]);
    g_autoptr (GPtrArray) men = enter_mistresses (game);
    g_autoptr (MusterGame) reopened = NULL;
    g_autofree char *off = saving_write (game), *on = NULL;

    turn_on (game);
    assert_furnished (game, men);
    on = saving_write (game);

    g_assert_true (muster_game_undo (game));
    saving_assert_is (game, off);
    g_assert_true (muster_game_redo (game));
    saving_assert_is (game, on);

    reopened = saving_reopen (game);
    assert_furnished (reopened, men);
    play_on (reopened, MUSTER_MONTHS_IN_YEAR);
    g_assert_cmpint (count_society_events (reopened), >, 0);
  }
}

/* The switch is an edit like any other, so it waits while the month before it is run again. */
static void
test_rewound_past_the_switch (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (files); i++) {
    g_autoptr (MusterGame) game = open_game (files[i]);
    g_autoptr (GPtrArray) men = enter_mistresses (game);
    g_autoptr (MusterGame) reopened = NULL;

    turn_on (game);
    g_assert_true (muster_runner_rewind (game, NULL));
    reopened = saving_reopen (game);
    fixture_run_months (reopened, 1);

    g_assert_true (muster_society_is_on (reopened));
    assert_furnished (reopened, men);
    play_on (reopened, 2);
  }
}

static void
test_turned_off_again (void)
{
  g_autoptr (MusterGame) game = open_game (files[1]);
  int n_events;

  turn_on (game);
  play_on (game, 8);
  fixture_house_rule (game, "rulings/society/value", "0");
  n_events = count_society_events (game);
  play_on (game, MUSTER_MONTHS_IN_YEAR);
  g_assert_cmpint (count_society_events (game), ==, n_events);

  turn_on (game);
  play_on (game, 2);
  g_assert_cmpuint (count_records (game, &muster_club_type), ==, 6);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/society/upgrade/stays-off", test_stays_off);
  g_test_add_func ("/society/upgrade/turned-on", test_turned_on);
  g_test_add_func ("/society/upgrade/rewound-past-the-switch", test_rewound_past_the_switch);
  g_test_add_func ("/society/upgrade/turned-off-again", test_turned_off_again);

  return g_test_run ();
}
