/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixture.h"
#include "muster-play.h"
#include "muster-recurring.h"
#include "saving.h"

static MusterGame *
new_game (gconstpointer with_society)
{
  MusterGame *game = with_society ? fixture_society_game () : fixture_peaceful_game ();

  fixture_man (game, "A", NULL, MUSTER_RANK_CIVILIAN);

  return game;
}

static gboolean
set (MusterGame *game, const MusterRecurring *former, MusterRecurring model)
{
  return muster_recurring_set (game, muster_sheet_lookup (game, "A"), former, &model, NULL);
}

static const MusterRecurring *
get_line (MusterGame *game, guint index)
{
  g_autoptr (GPtrArray) lines = muster_recurring_list (game, muster_sheet_lookup (game, "A"));

  return index < lines->len ? lines->pdata[index] : NULL;
}

static void
test_is_entered_until (gconstpointer with_society)
{
  g_autoptr (MusterGame) game = new_game (with_society);
  g_autoptr (MusterGame) plain = new_game (with_society);
  const MusterSheet *man = muster_sheet_lookup (game, "A");
  const MusterSheet *twin = muster_sheet_lookup (plain, "A");
  MusterMonth next = muster_game_get_month (game) + 1;

  g_assert_true (
    set (game, NULL, (MusterRecurring){ .text = "Box", .crowns = -30, .sp = 2, .until = next }));
  g_assert_true (set (game, NULL, (MusterRecurring){ .text = "Rents", .crowns = 7 }));
  fixture_run_months (game, 1);
  fixture_run_months (plain, 1);
  g_assert_cmpint (man->last_sp - twin->last_sp, ==, 2);

  fixture_run_months (game, 2);
  fixture_run_months (plain, 2);
  g_assert_cmpint (man->cash - twin->cash, ==, 2 * -30 + 3 * 7);
  g_assert_cmpstr (get_line (game, 0)->text, ==, "Rents");
  g_assert_null (get_line (game, 1));
}

static void
test_edit_undo_and_reopen (void)
{
  g_autoptr (MusterGame) game = new_game (NULL);
  g_autoptr (MusterGame) reopened = NULL;
  MusterMonth now = muster_game_get_month (game);

  g_assert_true (set (game, NULL, (MusterRecurring){ .text = "Rents", .crowns = 7 }));
  g_assert_true (set (game, get_line (game, 0),
                      (MusterRecurring){ .text = " <Tithes> ", .sp = -1, .until = now }));

  reopened = saving_reopen (game);
  g_assert_cmpstr (get_line (reopened, 0)->text, ==, "<Tithes>");
  g_assert_cmpint (get_line (reopened, 0)->crowns, ==, 0);
  g_assert_cmpint (get_line (reopened, 0)->sp, ==, -1);
  g_assert_cmpint (get_line (reopened, 0)->until, ==, now);
  g_assert_null (get_line (reopened, 1));

  g_assert_true (muster_recurring_remove (game, get_line (game, 0), NULL));
  g_assert_null (get_line (game, 0));
  g_assert_true (muster_game_undo (game));
  g_assert_cmpint (get_line (game, 0)->sp, ==, -1);
  g_assert_true (muster_game_undo (game));
  g_assert_cmpint (get_line (game, 0)->crowns, ==, 7);
  g_assert_true (muster_game_undo (game));
  g_assert_null (get_line (game, 0));
}

static void
test_outlasts_a_rewind (void)
{
  g_autoptr (MusterGame) game = new_game (NULL);
  MusterMonth now = muster_game_get_month (game);

  g_assert_true (set (game, NULL, (MusterRecurring){ .text = "Once", .crowns = 7, .until = now }));
  fixture_run_months (game, 1);
  g_assert_true (set (game, NULL, (MusterRecurring){ .text = "Later", .crowns = 9 }));

  g_assert_true (muster_game_rewind (game, NULL));
  g_assert_cmpstr (get_line (game, 0)->text, ==, "Once");
  fixture_run_months (game, 2);
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_RECURRING_ENTERED, "A"), ==, 2);
  g_assert_cmpstr (get_line (game, 0)->text, ==, "Later");
}

static void
test_refusals (void)
{
  g_autoptr (MusterGame) game = new_game (NULL);
  MusterMonth past = muster_game_get_month (game) - 1;

  g_assert_false (set (game, NULL, (MusterRecurring){ .text = "Nothing" }));
  g_assert_false (set (game, NULL, (MusterRecurring){ .text = " ", .sp = 1 }));
  g_assert_false (set (game, NULL, (MusterRecurring){ .text = "Late", .sp = 1, .until = past }));
  g_assert_false (set (game, NULL, (MusterRecurring){ .text = "Vast", .crowns = 1000000 }));
  g_assert_false (muster_recurring_set (game, fixture_holder (game, "GR-commander"), NULL,
                                        &(MusterRecurring){ .text = "NPC", .sp = 1 }, NULL));
  g_assert_null (get_line (game, 0));
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/recurring/until", NULL, test_is_entered_until);
  g_test_add_data_func ("/recurring/until-with-society", "society", test_is_entered_until);
  g_test_add_func ("/recurring/edit-undo-and-reopen", test_edit_undo_and_reopen);
  g_test_add_func ("/recurring/outlasts-a-rewind", test_outlasts_a_rewind);
  g_test_add_func ("/recurring/refusals", test_refusals);

  return g_test_run ();
}
