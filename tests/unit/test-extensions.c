/* SPDX-License-Identifier: MIT */

/* A rule system's own record of a man behaves as a part of him. */

#include "config.h"

#include "fixture.h"
#include "muster-character.h"
#include "muster-front-records.h"
#include "muster-merit.h"
#include "saving.h"

static guint
count_saved (MusterGame *game, const MusterRecordType *type)
{
  g_autoptr (GPtrArray) records = muster_game_list (game, type, NULL);

  return records->len;
}

static void
test_blank_is_not_saved (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *man = fixture_man (game, "A", "KM", MUSTER_RANK_MAJOR);
  const MusterMerit *merit = muster_merit_get (game, man);
  g_autofree char *before = saving_write (game);
  g_autoptr (MusterGame) reopened = NULL;

  fixture_set (game, man, "wisdom", 12);
  reopened = saving_reopen (game);
  g_assert_cmpint (merit->wisdom, ==, 12);
  g_assert_cmpint (muster_merit_get (reopened, man)->wisdom, ==, 12);
  g_assert_cmpstr (fixture_event (game, MUSTER_EVENT_SHEET_EDITED, "A")->what, ==, "wisdom");

  fixture_set (game, man, "wisdom", 0);
  g_assert_cmpuint (count_saved (game, &muster_merit_type), ==, 0);

  g_assert_true (muster_game_undo (game));
  g_assert_cmpuint (count_saved (game, &muster_merit_type), ==, 1);
  g_assert_true (muster_game_undo (game));
  g_assert_cmpint (merit->wisdom, ==, 0);
  saving_assert_is (game, before);
}

static void
count_cb (int *count)
{
  (*count)++;
}

static void
test_properties (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *man = fixture_man (game, "A", "KM", MUSTER_RANK_MAJOR);
  MusterCharacter *character = muster_game_lookup_character (game, "A");
  int n_notified = 0, wisdom;

  g_signal_connect_swapped (character, "notify", G_CALLBACK (count_cb), &n_notified);
  g_object_set (character, "wisdom", 12, "spy", TRUE, NULL);
  g_object_get (character, "wisdom", &wisdom, NULL);

  g_assert_cmpint (wisdom, ==, 12);
  g_assert_true (muster_front_service_get (game, man)->spy);
  g_assert_cmpint (n_notified, ==, 2);
  g_assert_nonnull (g_object_class_find_property (G_OBJECT_GET_CLASS (character), "charges"));
  g_assert_null (g_object_class_find_property (G_OBJECT_GET_CLASS (character), "duty-done"));
  g_assert_null (g_object_class_find_property (G_OBJECT_GET_CLASS (character), "just-freed"));
}

static void
test_edit_outlasts_rewind (void)
{
  g_autoptr (MusterGame) first = fixture_game ();
  g_autoptr (MusterGame) game = NULL;
  const MusterSheet *man;

  fixture_run_months (first, 1);
  fixture_set (first, fixture_man (first, "A", NULL, MUSTER_RANK_CIVILIAN), "lessons", 3);
  fixture_set (first, muster_sheet_lookup (first, "A"), "wisdom", 12);
  g_assert_true (muster_runner_rewind (first, NULL));
  g_assert_cmpuint (count_saved (first, &muster_merit_type), ==, 0);

  game = saving_reopen (first);
  fixture_run_months (game, 1);
  man = muster_sheet_lookup (game, "A");
  g_assert_cmpint (muster_merit_get (game, man)->wisdom, ==, 12);
}

static void
test_waiting_edits_are_named (void)
{
  g_autoptr (MusterGame) first = fixture_game ();
  const MusterSheet *man = fixture_man (first, "A", NULL, MUSTER_RANK_CIVILIAN);
  g_autoptr (MusterGame) game = NULL;
  g_auto (GStrv) labels = NULL;

  fixture_run_months (first, 1);
  fixture_set (first, man, "wisdom", 12);
  muster_game_begin (first, "A script’s own");
  fixture_set (first, man, "wisdom", 13);
  g_assert_true (muster_game_commit (first, NULL));
  g_assert_true (muster_runner_rewind (first, NULL));

  game = saving_reopen (first);
  labels = muster_runner_list_waiting (game);
  g_assert_cmpstrv (labels, ((const char *[]){ "The GM edits the sheet of A. Wisdom: 12.",
                                               "A script’s own", NULL }));
}

static void
test_needs_its_man (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  g_autofree char *saved = saving_write (game);
  g_autoptr (GString) text = g_string_new (saved);
  g_autoptr (GError) error = NULL;

  g_string_replace (text, " <journal>", " <merit id=\"Z\" wisdom=\"3\"/>\n <journal>", 1);
  g_assert_null (saving_read (text->str, &error));
  g_assert_nonnull (strstr (error->message, "The game lacks its character “Z”"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/extensions/blank-is-not-saved", test_blank_is_not_saved);
  g_test_add_func ("/extensions/properties", test_properties);
  g_test_add_func ("/extensions/edit-outlasts-rewind", test_edit_outlasts_rewind);
  g_test_add_func ("/extensions/waiting-edits-are-named", test_waiting_edits_are_named);
  g_test_add_func ("/extensions/needs-its-man", test_needs_its_man);

  return g_test_run ();
}
