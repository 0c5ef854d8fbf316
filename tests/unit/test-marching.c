/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-simulate.h"
#include "published.h"

#define MARCH MUSTER_MONTH (1630, 3)
#define MAY MUSTER_MONTH (1630, 5)

typedef enum {
  STAYS,
  LEAVES_PARIS,
  CHANGES_BRIGADE,
  COMES_HOME,
  GOES_TO_FRONTIER,
  N_MOVES,
} Move;

/* What stands before the gazette's list of the regiments that make each move. */
static const char *const openings[N_MOVES] = {
  [LEAVES_PARIS] = "Brigade takes the ",
  [CHANGES_BRIGADE] = "Brigade is joined by the ",
  [COMES_HOME] = "The campaign is over for the ",
  [GOES_TO_FRONTIER] = "The Frontier takes back the ",
};

static gboolean
says (const char *gazette, Move move, const MusterUnitData *regiment)
{
  g_autofree char *name = g_regex_escape_string (regiment->name, -1);
  g_autofree char *pattern = g_strdup_printf (
    "%s(([^.]|No\\.)*(, | and ))?%s(,| and | to the front|\\.)", openings[move], name);

  return g_regex_match_simple (pattern, gazette, 0, 0);
}

/* The brigade with which it is at the front, or NULL. */
static const MusterUnitData *
get_field_brigade (MusterGame *game, const MusterUnitData *regiment)
{
  const MusterUnitData *brigade = muster_army_lookup (game, regiment->brigade[MUSTER_SEASON_THIS]);

  return brigade != NULL && brigade->force[MUSTER_SEASON_THIS] != 0 ? brigade : NULL;
}

static Move
get_move (MusterGame *game, const MusterUnitData *regiment, const MusterUnitData *former)
{
  const MusterUnitData *brigade = get_field_brigade (game, regiment);

  if (brigade == former || regiment->disbanded)
    return STAYS;
  if (brigade == NULL)
    return regiment->frontier ? GOES_TO_FRONTIER : COMES_HOME;

  return former == NULL && !regiment->frontier ? LEAVES_PARIS : CHANGES_BRIGADE;
}

/* Puts each regiment that is in no brigade into one that is at home, as a GM may. */
static void
brigade_the_idle (MusterGame *game)
{
  g_autoptr (GPtrArray) idle = muster_army_list_unbrigaded (game, MUSTER_SEASON_THIS);
  g_autoptr (GPtrArray) brigades = muster_army_list_level (game, MUSTER_LEVEL_BRIGADE);

  MUSTER_FOR_EACH (MusterUnitData, regiment, idle) {
    const MusterUnitData *brigade = brigades->pdata[regiment_index % brigades->len];

    if (brigade->force[MUSTER_SEASON_THIS] == 0)
      fixture_move (game, regiment, brigade);
  }
}

static void
check_month (MusterGame *game, int *counts)
{
  MusterMonth month = muster_game_get_month (game);
  g_autoptr (GHashTable) former = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) before = muster_army_list_level (game, MUSTER_LEVEL_REGIMENT);
  g_autoptr (GPtrArray) after = NULL;
  g_autofree char *gazette = NULL;

  MUSTER_FOR_EACH (MusterUnitData, regiment, before)
    g_hash_table_insert (former, (gpointer) regiment,
                         (gpointer) get_field_brigade (game, regiment));

  g_assert_true (muster_simulate_month (game, 12, NULL));
  gazette = published_report (game, "gazette", NULL, month);
  after = muster_army_list_level (game, MUSTER_LEVEL_REGIMENT);

  MUSTER_FOR_EACH (MusterUnitData, regiment, after) {
    Move made = get_move (game, regiment, g_hash_table_lookup (former, regiment));

    counts[made]++;
    for (Move move = LEAVES_PARIS; move < N_MOVES; move++)
      if (says (gazette, move, regiment) != (move == made))
        g_test_fail_printf ("%s: “%s” is wrong about %s", muster_month_get_code (month).text,
                            openings[move], regiment->id);
  }
}

static void
test_gazette_agrees_with_army (void)
{
  int counts[N_MOVES] = { 0 };

  for (int seed = 1; seed <= 3; seed++) {
    MusterSeed secret = muster_secret_from_number (seed);
    g_autoptr (MusterGame) game = muster_game_new_with_secret (&secret);

    for (int month = 0; month < 3 * MUSTER_MONTHS_IN_YEAR; month++) {
      if (seed > 1)
        brigade_the_idle (game);
      /* Left to itself, the war soon keeps every regiment out for good. */
      if (month % MUSTER_MONTHS_IN_YEAR == 6)
        fixture_set (game, muster_game_get_state (game), "hostility", 1);
      check_month (game, counts);
    }
  }

  for (Move move = 0; move < N_MOVES; move++)
    g_assert_cmpint (counts[move], >, 0);
}

static void
plan (MusterGame *game, const char *regiment, const char *brigade, int battalions_home)
{
  MusterUnitData *edited;

  g_assert_true (
    muster_edit_force (game, fixture_unit (game, brigade), 1, MUSTER_SEASON_NEXT, NULL));
  muster_game_begin (game, "Plan");
  edited = MUSTER_EDIT (game, fixture_unit (game, regiment));
  edited->brigade[MUSTER_SEASON_NEXT] = fixture_unit (game, brigade)->id;
  edited->next_battalions_home = battalions_home;
  g_assert_true (muster_game_commit (game, NULL));
}

static void
test_brigades_at_home (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  g_autofree char *may = NULL;

  fixture_brigade (game, "brigade-5", "RM");
  fixture_brigade (game, "brigade-8", "CG");
  fixture_skip_to (game, MAY);
  plan (game, "RM", "brigade-5", 2);
  fixture_run_months (game, 1);

  may = published_report (game, "gazette", NULL, MAY);
  published_assert_has (may, "march to fight in June 1630.");
  published_assert_has (may, "The 5th Brigade takes the Royal Marines to the front.");
  published_assert_has (may, "Paris is to have 2 battalions of the Royal Marines");
  g_assert_true (says (may, COMES_HOME, fixture_unit (game, "KM")));
  g_assert_false (says (may, COMES_HOME, fixture_unit (game, "CG")));
}

static void
test_battalions_follow (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  g_autofree char *may = NULL;

  fixture_set (game, fixture_unit (game, "KM"), "battalions-home", 1);
  fixture_skip_to (game, MAY);
  plan (game, "KM", "brigade-1", 0);
  fixture_run_months (game, 1);

  may = published_report (game, "gazette", NULL, MAY);
  published_assert_has (may, "The men of the King's Musketeers who were left in Paris now follow");
  published_assert_lacks (may, "roads out of Paris");
}

static void
send_out (MusterGame *game, const char *formation, int force)
{
  g_assert_true (
    muster_edit_force (game, fixture_unit (game, formation), force, MUSTER_SEASON_THIS, NULL));
}

static void
test_moves_of_the_gm (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  g_autofree char *april = NULL;

  fixture_run_months (game, 1);
  fixture_move (game, fixture_unit (game, "CG"), fixture_unit (game, "brigade-8"));
  fixture_move (game, fixture_unit (game, "CG"), NULL);
  fixture_move (game, fixture_unit (game, "RM"), fixture_unit (game, "brigade-5"));
  send_out (game, "division-3", 2);
  fixture_move (game, fixture_unit (game, "KM"), fixture_unit (game, "brigade-8"));
  fixture_move (game, fixture_unit (game, "FR"), fixture_unit (game, "brigade-2"));
  send_out (game, "brigade-2", 0);
  fixture_run_months (game, 1);

  april = published_report (game, "gazette", NULL, MARCH + 1);
  published_assert_has (april, "Drums beat the Royal Marines out of Paris");
  published_assert_has (april, "The campaign is over for the King's Musketeers.");
  published_assert_has (april, "The campaign is over for the Gascon Regiment.");
  published_assert_has (april, "sends the Frontier Regiment back to the Frontier.");
  published_assert_lacks (april, "Drums beat the Cardinal's Guard");
  published_assert_lacks (april, "over for the Cardinal's Guard");
  published_assert_lacks (april, "over for the Frontier Regiment");
  published_assert_lacks (april, "Frontier Regiment out of Paris");
}

static void
test_volunteer_leaves_paris_once (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *man = fixture_man (game, "A", "RM", MUSTER_RANK_PRIVATE);
  g_autofree char *april = NULL;

  g_assert_nonnull (muster_edit_add_regiment (game, "FR2", "Second Frontier", "FR", NULL));
  fixture_order (game, man, VOLUNTEER, .unit = "FR");
  fixture_dice (game, "A|death|", "1 1");
  fixture_run_months (game, 1);
  fixture_order (game, man, VOLUNTEER, .unit = "FR2");
  fixture_run_months (game, 1);

  april = published_report (game, "gazette", NULL, MARCH + 1);
  published_assert_has (april, "goes over from the Frontier Regiment to the Second Frontier.");
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_FRONTIER_JOINED, "A"), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/marching/gazette-agrees-with-army", test_gazette_agrees_with_army);
  g_test_add_func ("/marching/brigades-at-home", test_brigades_at_home);
  g_test_add_func ("/marching/battalions-follow", test_battalions_follow);
  g_test_add_func ("/marching/moves-of-the-gm", test_moves_of_the_gm);
  g_test_add_func ("/marching/volunteer-leaves-paris-once", test_volunteer_leaves_paris_once);

  return g_test_run ();
}
