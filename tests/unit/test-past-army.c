/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-game-file.h"
#include "muster-past-army.h"
#include "published.h"
#include "saving.h"

#define THIS MUSTER_SEASON_THIS
#define MARCH MUSTER_MONTH (1630, 3)
#define APRIL (MARCH + 1)

static MusterPastArmy *
recall (MusterGame *game, MusterMonth month)
{
  g_autoptr (GError) error = NULL;
  MusterPastArmy *past = muster_past_army_new (game, month, &error);

  g_assert_no_error (error);

  return past;
}

static void
assert_changes (const MusterPastArmy *past, const char *unit, const char *expected)
{
  g_autofree char *changes = muster_past_army_dup_changes (past, fixture_unit (past->game, unit));

  g_assert_cmpstr (changes, ==, expected);
}

/* In April the Royal Marines join a brigade under a new name, and a division is broken up. */
static MusterGame *
create_game (void)
{
  MusterGame *game = fixture_game ();

  fixture_move (game, fixture_unit (game, "CG"), fixture_unit (game, "brigade-1"));
  fixture_run_months (game, 1);
  fixture_move (game, fixture_unit (game, "RM"), fixture_unit (game, "brigade-2"));
  g_assert_true (
    muster_edit_field (game, fixture_unit (game, "RM"), "name", "Sea Dogs & Co", NULL));
  g_assert_true (muster_edit_disband_formation (game, fixture_unit (game, "division-4"), NULL));
  fixture_run_months (game, 5);

  return game;
}

static void
test_months (void)
{
  g_autoptr (MusterGame) first = create_game ();
  g_autoptr (MusterGame) game = saving_reopen (first);
  g_autoptr (MusterPastArmy) march = NULL;
  g_autoptr (MusterPastArmy) april = NULL;

  g_assert_true (muster_edit_field (game, fixture_unit (game, "RM"), "name", "Today’s", NULL));
  march = recall (game, MARCH);
  april = recall (game, APRIL);

  g_assert_cmpstr (fixture_unit (march->game, "RM")->name, ==, "Royal Marines");
  g_assert_null (fixture_unit (march->game, "RM")->brigade[THIS]);
  g_assert_cmpstr (fixture_unit (march->game, "brigade-8")->parent, ==, "division-4");

  /* Setting up is no change. */
  g_assert_cmpstr (fixture_unit (march->game, "CG")->brigade[THIS], ==, "brigade-1");
  assert_changes (march, "CG", NULL);

  assert_changes (april, "RM", "Formerly the Royal Marines\nJoined the 2nd Brigade");
  assert_changes (april, "division-4", "Disbanded");
  assert_changes (april, "brigade-8", "Moved from the 4th Division to the 2nd Army");

  g_assert_null (muster_past_army_new (game, muster_game_get_month (game), NULL));
  g_assert_null (muster_past_army_new (game, MARCH - 1, NULL));
}

static void
test_rewind (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  g_autoptr (MusterPastArmy) march = NULL;
  g_autoptr (MusterPastArmy) april = NULL;

  fixture_run_months (game, 1);
  fixture_move (game, fixture_unit (game, "RM"), fixture_unit (game, "brigade-2"));
  fixture_run_months (game, 1);
  g_assert_true (muster_runner_rewind (game, NULL));
  g_assert_null (muster_past_army_new (game, APRIL, NULL));

  fixture_move (game, fixture_unit (game, "RM"), fixture_unit (game, "brigade-1"));
  fixture_run_months (game, 1);
  march = recall (game, MARCH);
  april = recall (game, APRIL);
  g_assert_null (fixture_unit (march->game, "RM")->brigade[THIS]);
  assert_changes (april, "RM", "Joined the 1st Brigade");
}

static char *
dup_posts (MusterGame *game)
{
  g_autoptr (GPtrArray) regiments = muster_army_list_level (game, MUSTER_LEVEL_REGIMENT);
  GString *text = g_string_new (NULL);

  MUSTER_FOR_EACH (MusterUnitData, regiment, regiments) {
    const MusterPost *post = muster_post_of_unit (game, regiment, MUSTER_ROLE_COMMANDER);
    const MusterSheet *colonel = muster_sheet_lookup (game, post->holder);

    g_string_append_printf (text, "%s %s %s %d\n", regiment->id,
                            regiment->brigade[THIS] ? regiment->brigade[THIS] : "-",
                            colonel ? colonel->name : "-", regiment->result);
  }

  return g_string_free (text, FALSE);
}

/* Each month is noted as it is played, and looked up when all are over. */
static void
test_is_as_it_stood (void)
{
  g_autoptr (MusterGame) game = saving_new_game (3);
  g_autoptr (GPtrArray) noted = g_ptr_array_new_with_free_func (g_free);

  for (int i = 0; i < 14; i++) {
    fixture_run_through (game, "ledger");
    g_ptr_array_add (noted, dup_posts (game));
    fixture_run_months (game, 1);
  }

  for (guint i = 0; i < noted->len; i++) {
    g_autoptr (MusterPastArmy) past = recall (game, MARCH + (int) i);
    g_autofree char *posts = dup_posts (past->game);

    g_assert_cmpstr (posts, ==, noted->pdata[i]);
  }
}

static void
test_before_the_upgrade (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (
    g_test_get_filename (G_TEST_DIST, "data", "format-1-long.muster.gz", NULL));
  g_autoptr (MusterGame) game = muster_game_load (file, NULL, NULL);
  MusterMonth upgraded = muster_game_get_month (game);
  g_autoptr (GError) error = NULL;

  fixture_run_months (game, 1);
  muster_past_army_free (recall (game, upgraded));
  g_assert_null (muster_past_army_new (game, upgraded - 1, &error));
  published_assert_has (error->message, "not kept");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/past-army/months", test_months);
  g_test_add_func ("/past-army/rewind", test_rewind);
  g_test_add_func ("/past-army/is-as-it-stood", test_is_as_it_stood);
  g_test_add_func ("/past-army/before-the-upgrade", test_before_the_upgrade);

  return g_test_run ();
}
