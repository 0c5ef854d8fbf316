/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixture.h"
#include "muster-edit-bulk.h"

static int
edit_players (MusterGame *game,
              const char *name,
              MusterBulkMode mode,
              const MusterSheet *model,
              GError **error)
{
  g_autoptr (GPtrArray) men = muster_sheet_list_players (game);

  return muster_edit_bulk (game, men, muster_record_type_lookup_field (&muster_sheet_type, name),
                           mode, model, error);
}

static void
test_one_undo_entry (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *a = fixture_man (game, "A", NULL, MUSTER_RANK_CIVILIAN);
  const MusterSheet *b = fixture_man (game, "B", NULL, MUSTER_RANK_CIVILIAN);

  fixture_set (game, b, "cash", 5);
  g_assert_cmpint (
    edit_players (game, "cash", MUSTER_BULK_RAISE, &(MusterSheet){ .cash = 50 }, NULL), ==, 2);
  g_assert_cmpint (a->cash, ==, 1050);
  g_assert_cmpint (b->cash, ==, 55);
  g_assert_cmpstr (muster_game_get_undo_name (game), ==, "Edit “Cash” for 2 Characters");

  muster_game_undo (game);
  g_assert_cmpint (a->cash, ==, 1000);
  g_assert_cmpint (b->cash, ==, 5);
}

static void
test_stops_at_the_range (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *a = fixture_man (game, "A", NULL, MUSTER_RANK_CIVILIAN);
  const MusterSheet *b = fixture_man (game, "B", NULL, MUSTER_RANK_CIVILIAN);

  fixture_set (game, b, "sl", 1);
  g_assert_cmpint (edit_players (game, "sl", MUSTER_BULK_LOWER, &(MusterSheet){ .sl = 10 }, NULL),
                   ==, 1);
  g_assert_cmpint (a->sl, ==, 1);

  muster_game_forget_undo (game);
  g_assert_cmpint (edit_players (game, "sl", MUSTER_BULK_SET, &(MusterSheet){ .sl = 1 }, NULL), ==,
                   0);
  g_assert_null (muster_game_get_undo_name (game));
}

static void
test_refusal_changes_nobody (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *a = fixture_man (game, "A", "KM", MUSTER_RANK_PRIVATE);
  const MusterSheet *b = fixture_man (game, "B", "KM", MUSTER_RANK_PRIVATE);
  MusterSheet model = { .rank = MUSTER_RANK_COLONEL };
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (edit_players (game, "rank", MUSTER_BULK_SET, &model, &error), ==, -1);
  g_assert_error (error, MUSTER_ERROR, MUSTER_ERROR_REFUSED);
  g_assert_true (g_str_has_prefix (error->message, b->name));
  g_assert_cmpint (a->rank, ==, MUSTER_RANK_PRIVATE);
  g_assert_true (fixture_holder (game, "KM-commander")->is_npc);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/edit-bulk/one-undo-entry", test_one_undo_entry);
  g_test_add_func ("/edit-bulk/stops-at-the-range", test_stops_at_the_range);
  g_test_add_func ("/edit-bulk/refusal-changes-nobody", test_refusal_changes_nobody);

  return g_test_run ();
}
