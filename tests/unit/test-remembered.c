/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixture.h"
#include "muster-reading.h"
#include "muster-remembered.h"

static MusterGame *
new_game (void)
{
  MusterGame *game = fixture_society_game ();

  fixture_man (game, "A", NULL, MUSTER_RANK_CIVILIAN);
  fixture_man (game, "B", NULL, MUSTER_RANK_CIVILIAN);

  muster_game_begin_edit (game, "Remember");
  muster_remembered_add (game, NULL, "the Kennel", "the Blue Gables");
  muster_remembered_add (game, NULL, "the kennel", "Hunter's");
  muster_remembered_add (game, NULL, "kennel yard", "the bawdyhouse");
  muster_remembered_add (game, NULL, "the usual", "rest");
  muster_remembered_add (game, "A", "the usual", "practise sabre");
  muster_remembered_add (game, NULL, "academy", "rest");
  g_assert_true (muster_game_commit (game, NULL));

  return game;
}

static void
test_expand (void)
{
  static const char *const cases[][3] = {
    { "A", "go to KENNEL, carouse", "go to Hunter's, carouse" },
    { "A", "visit kennel yard", "visit the bawdyhouse" },
    { "A", "Usual", "practise sabre" },
    { "B", "usual, else kennel", "rest, else Hunter's" },
    { NULL, "usual", "rest" },
    { "A", "unusual kennels", NULL },
    { "A", "", NULL },
  };
  g_autoptr (MusterGame) game = new_game ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *expanded = muster_remembered_expand (
      game, cases[i][0] ? muster_game_lookup_character (game, cases[i][0]) : NULL, cases[i][1]);

    g_assert_cmpstr (expanded, ==, cases[i][2]);
  }
}

static void
test_reading (void)
{
  static const char *const cases[][3] = {
    { "A", "Week 1: the usual", "practise sabre" },
    { "B", "Week 1: the usual", "rest" },
    { NULL, "Week 1: the usual", "rest" },
    { "A", "Week 1: other: the usual", "other: the usual" },
    { "A", "Week 1: academy", "academy" },
    { "A", "Week 1: not the usual", NULL },
  };
  g_autoptr (MusterGame) game = new_game ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterReading) reading = muster_reading_parse (game, cases[i][1], cases[i][0], NULL);

    g_assert_cmpstr (g_array_index (reading->lines, MusterReadLine, 0).orders, ==, cases[i][2]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/remembered/expand", test_expand);
  g_test_add_func ("/remembered/reading", test_reading);

  return g_test_run ();
}
