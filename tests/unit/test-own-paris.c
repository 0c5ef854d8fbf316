/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixture.h"
#include "muster-game-file.h"
#include "muster-office.h"
#include "muster-simulate.h"
#include "muster-society-edit.h"

static const MusterRecordType *const types[] = { &muster_club_type, &muster_lady_type,
                                                 &muster_title_type, &muster_post_type };

static gconstpointer
add (MusterGame *game, const MusterRecordType *type, const char *name)
{
  g_autoptr (GError) error = NULL;
  gconstpointer thing = muster_society_add (game, type, name, &error);

  g_assert_no_error (error);

  return thing;
}

static void
edit (MusterGame *game, gconstpointer thing, const char *name, const char *value)
{
  g_autoptr (GError) error = NULL;

  muster_society_edit (game, thing, name, value, &error);
  g_assert_no_error (error);
}

static void
take_away (MusterGame *game, gconstpointer thing)
{
  g_autoptr (GError) error = NULL;

  muster_society_remove (game, thing, &error);
  g_assert_no_error (error);
  muster_game_check (game, &error);
  g_assert_no_error (error);
}

static gboolean
is_named (MusterGame *game, const MusterRecordType *type, const char *name)
{
  g_autoptr (GPtrArray) things =
    type == &muster_post_type ? muster_office_list (game) : muster_game_list_current (game, type);

  MUSTER_FOR_EACH (MusterRecord, thing, things) {
    g_autofree char *own = type->dup_name (game, thing);

    if (g_str_equal (own, name))
      return TRUE;
  }

  return FALSE;
}

static MusterGame *
reopen (MusterGame *game)
{
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GFile) file = g_file_new_tmp ("own-paris-XXXXXX.muster", &stream, NULL);
  g_autoptr (GError) error = NULL;
  MusterGame *copy;

  muster_game_save (game, file, NULL, &error);
  g_assert_no_error (error);
  copy = muster_game_load (file, NULL, &error);
  g_assert_no_error (error);
  g_file_delete (file, NULL, NULL);

  return copy;
}

static void
test_add_rename_remove (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (types); i++) {
    g_autoptr (MusterGame) game = fixture_society_game ();
    gconstpointer thing = add (game, types[i], " Zénith <&> ");
    g_autoptr (MusterGame) copy = NULL;

    g_assert_null (muster_society_add (game, types[i], "zenith <&>", NULL));
    g_assert_null (muster_society_add (game, types[i], "  ", NULL));
    g_assert_false (muster_society_edit (game, thing, "name", "", NULL));
    g_assert_false (muster_society_edit (game, thing, "removed", "true", NULL));
    g_assert_false (muster_society_edit (game, thing, "sl", "100", NULL));
    g_assert_false (muster_society_edit (game, thing, "sl", "many", NULL));

    edit (game, thing, "name", "Nadir");
    copy = reopen (game);
    g_assert_true (is_named (copy, types[i], "Nadir"));

    take_away (game, thing);
    g_assert_false (is_named (game, types[i], "Nadir"));
    g_assert_false (muster_society_remove (game, thing, NULL));
    g_assert_false (muster_society_edit (game, thing, "sl", "5", NULL));
    g_object_unref (reopen (game));

    muster_game_undo (game);
    g_assert_true (is_named (game, types[i], "Nadir"));
    muster_game_undo (game);
    g_assert_true (is_named (game, types[i], "Zénith <&>"));
    muster_game_undo (game);
    g_assert_false (is_named (game, types[i], "Zénith <&>"));
  }
}

static void
test_figures (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  gconstpointer hunters = muster_game_lookup (game, &muster_club_type, "hunters");
  gconstpointer club = add (game, &muster_club_type, "The Zenith");
  gconstpointer office = add (game, &muster_post_type, "Master of the Hounds");
  const MusterTitle *duke = add (game, &muster_title_type, "Duke");
  g_autoptr (MusterGame) copy = NULL;

  edit (game, hunters, "dues", "25");
  edit (game, hunters, "most-bet", NULL);
  edit (game, club, "dues", "7");
  edit (game, club, "regiment", "KM");
  edit (game, club, "rank", "captain");
  edit (game, office, "title", duke->id);
  edit (game, office, "ennobles", "true");
  edit (game, office, "civil", "false");
  edit (game, fixture_post (game, "governor"), "ennobles", "true");
  g_assert_false (muster_society_edit (game, club, "rank", "admiral", NULL));
  g_assert_false (muster_society_edit (game, club, "regiment", "brigade-1", NULL));
  g_assert_false (muster_society_edit (game, club, "standing", "0", NULL));
  g_assert_false (muster_society_edit (game, office, "appointer", NULL, NULL));

  copy = reopen (game);
  g_assert_cmpint (
    muster_ruleset_get_int (muster_game_get_rules (copy), "clubs", "hunters", "dues"), ==, 25);
  g_assert_cmpint (muster_society_get_int (game, hunters, "most-bet"), ==, 0);
  g_assert_cmpint (muster_society_get_int (game, duke, "standing"), ==, 7);
  g_assert_cmpint (
    muster_society_get_int (copy, muster_game_lookup (copy, &muster_club_type, "club-1"), "dues"),
    ==, 7);
  g_assert_cmpstr (muster_society_get_word (copy, fixture_post (copy, "office-1"), "title"), ==,
                   duke->id);
}

static void
test_men_lose_what_is_removed (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = fixture_man (game, "AA", NULL, MUSTER_RANK_CIVILIAN);
  const MusterLady *lady = add (game, &muster_lady_type, NULL);

  g_assert_true (muster_edit_field (game, man, "club", "hunters", NULL));
  g_assert_true (muster_edit_field (game, man, "title", "baron", NULL));
  edit (game, lady, "lover", "AA");
  edit (game, lady, "name", "Zoe");
  fixture_move (game, man, fixture_post (game, "minister-of-war"));
  g_assert_cmpstr (man->mistress, ==, "Zoe");

  take_away (game, muster_club_of (game, man));
  take_away (game, muster_title_of (game, man));
  take_away (game, lady);
  take_away (game, muster_office_of (game, man));

  g_assert_null (muster_club_of (game, man));
  g_assert_false (muster_edit_field (game, man, "club", "hunters", NULL));
  g_assert_cmpstr (muster_title_of (game, man)->id, ==, "knight");
  g_assert_null (man->mistress);
  g_assert_null (man->post);
  g_assert_true (fixture_holder (game, "minister-of-war")->is_npc);
}

static void
test_one_lover (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *first = fixture_man (game, "AA", NULL, MUSTER_RANK_CIVILIAN);
  const MusterSheet *second = fixture_man (game, "BB", NULL, MUSTER_RANK_CIVILIAN);
  const MusterLady *zoe = add (game, &muster_lady_type, "Zoe");
  const MusterLady *yvette = add (game, &muster_lady_type, "Yvette");

  edit (game, zoe, "lover", "AA");
  edit (game, yvette, "lover", "BB");
  edit (game, zoe, "lover", "BB");
  g_assert_null (first->mistress);
  g_assert_null (yvette->lover);
  g_assert_true (muster_lady_of (game, second) == zoe);

  edit (game, zoe, "lover", NULL);
  g_assert_null (second->mistress);
  g_assert_false (
    muster_society_edit (game, zoe, "lover", fixture_holder (game, "chancellor")->id, NULL));
}

static void
test_played_with_additions (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = fixture_man (game, "AA", NULL, MUSTER_RANK_CIVILIAN);
  gconstpointer club = add (game, &muster_club_type, "The Zenith");
  const MusterPost *office = add (game, &muster_post_type, "Master of the Hounds");

  edit (game, club, "dues", "7");
  edit (game, club, "sp", "11");
  edit (game, office, "pay", "40");
  edit (game, office, "sp", "9");
  fixture_move (game, man, office);
  fixture_give (game, "Character: AA\nBefore the month: join the Zenith\n"
                      "Week 1: go to the Zenith and carouse");
  fixture_run_months (game, 1);

  /* Pay, less dues, drink and upkeep; the club, the office and the drink, less want of company. */
  g_assert_true (muster_club_of (game, man) == club);
  g_assert_cmpint (man->cash, ==, 1000 + 40 - 7 - 8 - 16);
  g_assert_cmpint (man->last_sp, ==, 11 + 9 + 1 - 2);
}

static void
play_and_reopen (MusterGame *game)
{
  g_autoptr (GError) error = NULL;

  muster_simulate (game, 16, 13, NULL, &error);
  g_assert_no_error (error);
  muster_game_check_journal (game, &error);
  g_assert_no_error (error);
  g_object_unref (reopen (game));
}

static void
test_year_with_additions (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();

  edit (game, add (game, &muster_club_type, "The Zenith"), "standing", "1");
  edit (game, add (game, &muster_post_type, "Master of the Hounds"), "rank", NULL);
  edit (game, add (game, &muster_post_type, "Keeper of the Keys"), "appointer", "commander");
  edit (game, fixture_post (game, "brigade-1-aide"), "appointer", "king");
  add (game, &muster_title_type, "Duke");
  play_and_reopen (game);
}

static void
test_year_with_nothing (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();

  play_and_reopen (game);
  for (gsize i = 0; i < G_N_ELEMENTS (types); i++) {
    g_autoptr (GPtrArray) things = types[i] == &muster_post_type
                                     ? muster_office_list (game)
                                     : muster_game_list_current (game, types[i]);

    MUSTER_FOR_EACH (MusterRecord, thing, things)
      take_away (game, thing);
  }
  play_and_reopen (game);

  g_assert_null (fixture_post (game, "chancellor")->holder);
  g_assert_true (fixture_holder (game, "minister-of-war")->is_npc);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/own-paris/add-rename-remove", test_add_rename_remove);
  g_test_add_func ("/own-paris/figures", test_figures);
  g_test_add_func ("/own-paris/men-lose-what-is-removed", test_men_lose_what_is_removed);
  g_test_add_func ("/own-paris/one-lover", test_one_lover);
  g_test_add_func ("/own-paris/played-with-additions", test_played_with_additions);
  g_test_add_func ("/own-paris/year-with-additions", test_year_with_additions);
  g_test_add_func ("/own-paris/year-with-nothing", test_year_with_nothing);

  return g_test_run ();
}
