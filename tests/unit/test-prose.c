/* SPDX-License-Identifier: MIT */

/* The gazette and the dossier say each thing once, and sum up what would be a litany. */

#include "config.h"

#include "published.h"

#include "muster-front-records.h"

static const MusterSheet *
add_man (MusterGame *game, const char *name, const char *regiment, MusterRank rank)
{
  const MusterSheet *man = fixture_man (game, name, regiment, rank);

  g_assert_true (muster_edit_field (game, man, "name", name, NULL));

  return man;
}

/* Scripts the roll of @kind for @man. */
static void
script (MusterGame *game, const MusterSheet *man, const char *kind, const char *faces)
{
  g_autofree char *key = g_strconcat (man->id, "|", kind, NULL);

  fixture_dice (game, key, faces);
}

static char *
run_and_read (MusterGame *game)
{
  MusterMonth month = muster_game_get_month (game);

  fixture_run_months (game, 1);

  return published_report (game, "gazette", NULL, month);
}

static void
test_mentions (void)
{
  static const char *const names[] = { "Athos", "Porthos", "Aramis" };
  g_autoptr (MusterGame) game = fixture_game ();
  g_autofree char *gazette = NULL;

  fixture_skip_to (game, MUSTER_MONTH (1630, 5));
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    const MusterSheet *man = add_man (game, names[i], "KM", MUSTER_RANK_CAPTAIN);

    fixture_order (game, man, DEATH_DIE, .number = 7);
    fixture_order (game, man, NEVER_POLTROON);
    script (game, man, "death|", "1 1");
    script (game, man, "mention|", "6 6");
    script (game, man, "award|", "6");
  }
  /* At SL 8 none of them can be a Major, so a promotion is a second mention. */
  fixture_run_through (game, "fates");
  muster_game_begin (game, "Targets");
  MUSTER_EDIT (game, muster_front_service_get (game, muster_sheet_lookup (game, "Athos")))
    ->promotion_target = NULL;
  MUSTER_EDIT (game, muster_front_service_get (game, muster_sheet_lookup (game, "Aramis")))
    ->promotion_target = NULL;
  g_assert_true (muster_game_commit (game, NULL));
  fixture_dice (game, "Porthos|promotion|", "6 6");
  gazette = run_and_read (game);

  published_assert_has (gazette, "The dispatches name 3 men: ");
  published_assert_has (gazette, "Captain Porthos (King's Musketeers) twice");
  published_assert_lacks (gazette, "Captain Athos (King's Musketeers) twice");
}

static void
test_commanders (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  g_autofree char *gazette = NULL;

  add_man (game, "Athos", "KM", MUSTER_RANK_COLONEL);
  add_man (game, "Porthos", "PM", MUSTER_RANK_COLONEL);
  fixture_command (game, "KM", 10, 10);
  fixture_command (game, "PM", 10, 10);
  fixture_dice (game, "KM|battle-result|", "6");
  fixture_dice (game, "PM|battle-result|", "6");
  gazette = run_and_read (game);

  published_assert_has (gazette, "Nothing can stand before Colonel Athos (King's Musketeers) and "
                                 "Colonel Porthos (Picardy Musketeers).");
}

static void
test_joining (void)
{
  static const char *const regiments[] = { "QOC", "ALC", "RM" };
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *man = add_man (game, "Athos", NULL, MUSTER_RANK_CIVILIAN);
  g_autofree char *gazette = NULL;

  g_assert_true (muster_edit_vacate (game, fixture_post (game, "RM-A-commander"), NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (regiments); i++)
    fixture_order (game, man, JOIN, .week = 1, .unit = regiments[i], .rank = "captain");
  script (game, man, "entry|QOC-1", "1");
  script (game, man, "entry|ALC-1", "1");
  script (game, man, "entry|RM-1", "6");
  gazette = run_and_read (game);

  published_assert_has (gazette, "Athos is turned away by the Queen's Own Carabiniers and the "
                                 "Archduke Leopold Cuirassiers. Athos is entered on the roll of "
                                 "the Royal Marines as Captain.");
  g_assert_cmpstr (man->post, ==, "RM-A-commander");
  published_assert_lacks (gazette, "Athos takes up the post");
}

static void
test_service_record (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *idler = add_man (game, "Athos", NULL, MUSTER_RANK_CIVILIAN);
  g_autofree char *at_home = NULL, *at_war = NULL;

  add_man (game, "Porthos", "KM", MUSTER_RANK_PRIVATE);
  g_assert_true (muster_edit_field (game, idler, "medals", "WX LH WX", NULL));
  fixture_order (game, idler, REST, .week = 1);
  fixture_run_months (game, 1);
  at_home = published_report (game, "dossier", "Athos", MUSTER_MONTH_NONE);
  at_war = published_report (game, "dossier", "Porthos", MUSTER_MONTH_NONE);

  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_RESTED, "Athos"), ==, 1);
  published_assert_lacks (at_home, "rests in week");
  published_assert_has (at_home, "War Cross × 2 and Légion d’Honneur");
  published_assert_has (at_war, "Porthos is in action with the ");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/prose/mentions", test_mentions);
  g_test_add_func ("/prose/commanders", test_commanders);
  g_test_add_func ("/prose/joining", test_joining);
  g_test_add_func ("/prose/service-record", test_service_record);

  return g_test_run ();
}
