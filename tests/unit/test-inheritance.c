/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixture.h"
#include "muster-birth.h"
#include "saving.h"

/* A wealthy Baron's first son, and his second. */
static const MusterBirth heir = { { 5, 1, 4, 4, 2 } }, cadet = { { 5, 3, 4, 4, 2 } };

static const MusterSheet *
add_man (MusterGame *game, MusterBirth birth)
{
  MusterSheet model = { .id = "A", .name = "Al" };

  muster_edit_roll_up (game, "A", &model);
  muster_birth_read (&birth, game);
  muster_birth_endow (&birth, &model);

  return muster_birth_add_character (&birth, game, &model, NULL);
}

static void
assert_summary (MusterGame *game, const char *expected)
{
  g_autofree char *summary = muster_birth_dup_summary (game, muster_sheet_lookup (game, "A"));

  g_assert_cmpstr (summary, ==, expected);
}

static void
test_inherit_undo_and_reopen (void)
{
  g_autoptr (MusterGame) first = fixture_society_game ();
  g_autoptr (MusterGame) game = NULL;
  g_autoptr (MusterGame) last = NULL;
  const MusterSheet *man;

  add_man (first, heir);
  game = saving_reopen (first);
  man = muster_sheet_lookup (game, "A");
  assert_summary (game, "First son. Father: Baron (Wealthy)");

  g_assert_true (muster_birth_inherit (game, man, NULL));
  g_assert_cmpint (man->cash, ==, 550 + 4000);
  g_assert_cmpint (man->allowance, ==, 0);
  g_assert_cmpstr (muster_title_of (game, man)->id, ==, "baron");
  g_assert_false (muster_birth_inherit (game, man, NULL));
  last = saving_reopen (game);
  assert_summary (last, "First son. Late father: Baron (Wealthy)");

  g_assert_true (muster_game_undo (game));
  g_assert_cmpint (man->cash, ==, 550);
  g_assert_cmpint (man->allowance, ==, 110);
  g_assert_null (muster_title_of (game, man));
  g_assert_true (muster_birth_is_heir (game, man));
}

static void
test_keeps_a_higher_title (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = add_man (game, heir);

  g_assert_true (muster_edit_field (game, man, "title", "earl", NULL));
  g_assert_true (muster_birth_inherit (game, man, NULL));
  g_assert_cmpstr (muster_title_of (game, man)->id, ==, "earl");
}

static void
test_second_son (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();

  g_assert_false (muster_birth_inherit (game, add_man (game, cadet), NULL));
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/inheritance/inherit-undo-and-reopen", test_inherit_undo_and_reopen);
  g_test_add_func ("/inheritance/keeps-a-higher-title", test_keeps_a_higher_title);
  g_test_add_func ("/inheritance/second-son", test_second_son);

  return g_test_run ();
}
