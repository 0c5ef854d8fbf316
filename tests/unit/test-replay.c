/* SPDX-License-Identifier: MIT */

#include "config.h"

/* Edits that a rewind took back, in a month that then goes another way. */

#include "config.h"

#include "fixture.h"
#include "muster-event-text.h"
#include "muster-replay.h"
#include "muster-roster.h"
#include "saving.h"

#define N_GAMES 6

static gboolean
try_import (MusterGame *game, const char *csv, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (csv, strlen (csv));
  g_autoptr (MusterImportResult) result = muster_roster_import (game, bytes, "r.csv", error);

  return result != NULL;
}

static void
import (MusterGame *game, const char *csv)
{
  g_autoptr (GError) error = NULL;

  try_import (game, csv, &error);
  g_assert_no_error (error);
}

/* Takes @game. A saved log holds less than one in memory, so this goes through the file. */
static MusterGame *
rewind_and_reopen (MusterGame *game)
{
  g_autoptr (MusterGame) old = game;

  g_assert_true (muster_runner_rewind (old, NULL));

  return saving_reopen (old);
}

static void
assert_dropped (MusterGame *game, const char *expected)
{
  g_autoptr (GString) told = g_string_new (NULL);

  MUSTER_FOR_EACH (MusterEvent, event, muster_journal_get_events (muster_game_get_journal (game))) {
    g_autofree char *text = muster_event_dup_text (game, event);

    if (muster_event_tells_of_dropped_edit (event))
      g_string_append_printf (told, "%s\n", text);
  }

  g_assert_cmpstr (told->str, ==, expected);
  g_assert_true (muster_game_check_journal (game, NULL));
}

static void
test_one_field_does_not_fit (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *man;

  fixture_man (game, "A", NULL, MUSTER_RANK_CIVILIAN);
  fixture_man (game, "B", NULL, MUSTER_RANK_CIVILIAN);
  fixture_run_months (game, 1);
  import (game,
          "Id,Name,SL,MA,Email\nA,,12,9,\nB,,,,new@example.org\nN,Newcomer,3,2,n@example.org");

  game = rewind_and_reopen (game);
  man = muster_sheet_lookup (game, "A");
  fixture_set (game, man, "sl", 3);
  fixture_run_months (game, 1);

  g_assert_cmpint (man->sl, <=, 3);
  g_assert_cmpint (man->ma, ==, 9);
  g_assert_cmpstr (muster_sheet_lookup (game, "B")->email, ==, "new@example.org");
  g_assert_cmpstr (muster_sheet_lookup (game, "N")->name, ==, "Newcomer");
  g_assert_cmpstr (fixture_event (game, MUSTER_EVENT_SHEET_EDITED, "A")->what, ==, "ma");
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_ARRIVED, "N"), ==, 1);
  assert_dropped (game, "A change to A no longer fits, and was not applied "
                        "again. Social level: 12.\n");
}

static void
test_a_dead_man_takes_no_post (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *man = fixture_man (game, "A", "GR", MUSTER_RANK_PRIVATE);
  const MusterSheet *other = fixture_man (game, "B", NULL, MUSTER_RANK_CIVILIAN);

  fixture_dice (game, "A|death|", "1 1");
  fixture_run_months (game, 1);
  import (game, "Id,Email,Regiment,Rank\nA,a@example.org,DG,Major\nB,,13th,Captain");
  muster_runner_overrule (game, fixture_event (game, MUSTER_EVENT_DEATH_ROLL, "A"),
                          &(MusterThrow){ 2, 6, { 6, 6 } }, NULL);

  g_assert_cmpint (man->fate, ==, MUSTER_FATE_DEAD);
  g_assert_null (man->post);
  g_assert_cmpstr (man->email, ==, "a@example.org");
  g_assert_cmpstr (other->regiment, ==, "13th");
  g_assert_cmpstr (fixture_event (game, MUSTER_EVENT_ENLISTED, "A")->unit, ==, "GR");
  g_assert_cmpstr (fixture_event (game, MUSTER_EVENT_ENLISTED, "B")->unit, ==, "13th");
  g_assert_cmpstr (fixture_event (game, MUSTER_EVENT_SHEET_EDIT_DROPPED, "A")->text, ==, "major");
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_SHEET_EDIT_DROPPED, "B"), ==, 0);
}

static void
test_a_newcomer_finds_another_post (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  g_autofree char *post = NULL;
  const MusterSheet *man;

  fixture_run_months (game, 1);
  import (game, "Id,Name,Regiment,Rank\nN,Newcomer,DG,Captain");
  post = g_strdup (muster_sheet_lookup (game, "N")->post);

  game = rewind_and_reopen (game);
  g_assert_cmpstr (fixture_man (game, "A", "DG", MUSTER_RANK_CAPTAIN)->post, ==, post);
  fixture_run_months (game, 1);

  man = muster_sheet_lookup (game, "N");
  g_assert_cmpint (man->rank, ==, MUSTER_RANK_CAPTAIN);
  g_assert_cmpstr (man->regiment, ==, "DG");
  g_assert_cmpstr (fixture_holder (game, post)->id, ==, "A");
  assert_dropped (game, "");
}

static void
test_nothing_is_applied_twice (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  g_autoptr (GError) error = NULL;

  fixture_man (game, "A", NULL, MUSTER_RANK_CIVILIAN);
  fixture_run_months (game, 1);
  import (game, "Id,Name,Cash\nA,,2000\nN,Newcomer,500");

  game = rewind_and_reopen (game);
  g_assert_false (try_import (game, "Id,Cash\nA,2000", &error));
  g_assert_nonnull (strstr (error->message, "waits to be applied again"));
  import (game, "Id,Name,Cash\nN,Newcomer,500");
  fixture_run_months (game, 1);

  g_assert_cmpint (muster_sheet_lookup (game, "A")->cash, ==, 2000);
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_OPENING_PURSE, "N"), ==, 1);
  assert_dropped (game, "Newcomer was not added again, because Newcomer "
                        "already has his id.\n");
}

static gboolean
is_told (MusterGame *game, const char *who, const char *field)
{
  MUSTER_FOR_EACH (MusterEvent, event, muster_journal_get_events (muster_game_get_journal (game))) {
    if (event->kind == MUSTER_EVENT_SHEET_EDIT_DROPPED && muster_same (event->who, who) &&
        muster_same (event->what, field))
      return TRUE;
  }

  return FALSE;
}

/* However the month goes, each thing that the roster asked for is either so or named. */
static void
test_all_is_applied_or_named (void)
{
  static const char *const regiments[] = { "KM", "RM", "DG", "GR", "PM", "13th" };
  int n_told = 0;

  for (guint seed = 1; seed <= N_GAMES; seed++) {
    g_autoptr (MusterGame) game = saving_new_game (seed);
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
    g_autoptr (GString) csv =
      g_string_new ("Id,Name,Email,SL,Regiment,Rank\nN,Newcomer,,3,KM,Captain\n");
    g_autoptr (GPtrArray) men = NULL;

    fixture_run_months (game, 1);
    men = muster_sheet_list_players (game);
    MUSTER_FOR_EACH (MusterSheet, man, men) {
      if (man->fate == MUSTER_FATE_LIVING)
        g_string_append_printf (csv, "%s,,%u@example.org,20,%s,Subaltern\n", man->id, man_index,
                                regiments[g_rand_int_range (rand, 0, G_N_ELEMENTS (regiments))]);
    }
    import (game, csv->str);

    g_assert_true (muster_runner_rewind (game, NULL));
    MUSTER_FOR_EACH (MusterSheet, man, men) {
      g_autofree char *key = g_strconcat (man->id, "|death|", NULL);

      fixture_dice (game, key, g_rand_boolean (rand) ? "6 6" : "1 1");
    }
    fixture_run_months (game, 1);

    g_assert_cmpint (muster_sheet_lookup (game, "N")->rank, ==, MUSTER_RANK_CAPTAIN);
    MUSTER_FOR_EACH (MusterSheet, man, men) {
      g_autofree char *row = g_strdup_printf ("\n%s,,%s,", man->id, man->email);
      g_autofree char *start = g_strdup_printf ("\n%s,", man->id);

      if (strstr (csv->str, start) == NULL)
        continue;
      g_assert_nonnull (strstr (csv->str, row));
      g_assert_true ((man->sl == 20) != is_told (game, man->id, "sl"));
      g_assert_true ((man->rank == MUSTER_RANK_SUBALTERN) != is_told (game, man->id, "rank"));
      n_told += is_told (game, man->id, "rank");
    }
    g_assert_true (muster_game_check_journal (game, NULL));
  }

  g_assert_cmpint (n_told, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/replay/one-field", test_one_field_does_not_fit);
  g_test_add_func ("/replay/dead-man", test_a_dead_man_takes_no_post);
  g_test_add_func ("/replay/newcomer", test_a_newcomer_finds_another_post);
  g_test_add_func ("/replay/twice", test_nothing_is_applied_twice);
  g_test_add_func ("/replay/applied-or-named", test_all_is_applied_or_named);

  return g_test_run ();
}
