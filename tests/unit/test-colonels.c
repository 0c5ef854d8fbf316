/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-event-text.h"
#include "muster-service.h"
#include "published.h"
#include "saving.h"

/* What a player colonel orders (4.2.1, 4.2.2, 4.2.3.1, 4.6.4). C commands the Royal Marines. */

static MusterGame *
create_game (void)
{
  MusterGame *game = fixture_peaceful_game ();

  fixture_man (game, "C", "RM", MUSTER_RANK_COLONEL);

  return game;
}

static void
give (MusterGame *game, const char *id, const char *orders)
{
  g_autofree char *text = g_strconcat ("Character: ", id, "\n", orders, NULL);

  fixture_give (game, text);
}

static void
test_limits_commission (void)
{
  static const struct {
    const char *orders, *answer;
    MusterRank rank;
    int price;
  } cases[] = {
    { "admit CV", NULL, MUSTER_RANK_CAPTAIN, 90 + 100 },
    { "admit CV as Major", NULL, MUSTER_RANK_CAPTAIN, 90 + 100 },
    { "admit CV as Subaltern", NULL, MUSTER_RANK_SUBALTERN, 90 },
    { "admit CV as Private", NULL, MUSTER_RANK_PRIVATE, 0 },
    { "Accept CV, but only as a private.", NULL, MUSTER_RANK_PRIVATE, 0 },
    { "admit all applicants as Privates", NULL, MUSTER_RANK_PRIVATE, 0 },
    { "admit all applicants as Private\nadmit CV", NULL, MUSTER_RANK_CAPTAIN, 90 + 100 },
    { "admit CV as Subaltern\nwaive the price for CV", NULL, MUSTER_RANK_SUBALTERN, 90 },
    { "Week 1: rest", "admit", MUSTER_RANK_CAPTAIN, 90 + 100 },
    { "Week 1: rest", "only-subaltern", MUSTER_RANK_SUBALTERN, 90 },
    { "Week 1: rest", "only-private", MUSTER_RANK_PRIVATE, 0 },
    { "Week 1: rest", "turn-away", MUSTER_RANK_CIVILIAN, 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = create_game ();
    const MusterSheet *man = fixture_man (game, "CV", NULL, MUSTER_RANK_CIVILIAN);

    fixture_announce (game, "RM-A-commander");
    give (game, "C", cases[i].orders);
    give (game, "CV", "Week 1: join the Marines as Captain");
    if (cases[i].answer != NULL)
      fixture_answer (game, "CV|commission-consent|RM-1", cases[i].answer);
    fixture_run_through (game, "week-1");

    g_assert_cmpint (man->rank, ==, cases[i].rank);
    g_assert_cmpint (fixture_unit (game, "RM")->coffers, ==, cases[i].price);
    if (cases[i].answer != NULL) {
      g_autofree char *question =
        muster_event_dup_text (game, fixture_event (game, MUSTER_EVENT_COMMISSION_ASKED, "CV"));

      published_assert_has (question, "as Captain");
    }
  }
}

static void
test_limit_demotes_nobody (void)
{
  static const char *const requests[] = { "Week 1: join the Marines",
                                          "apply for Captain in the Marines" };

  for (gsize i = 0; i < G_N_ELEMENTS (requests); i++) {
    g_autoptr (MusterGame) game = create_game ();
    const MusterSheet *man = fixture_man (game, "CV", "4th", MUSTER_RANK_CAPTAIN);

    fixture_announce (game, "RM-A-commander");
    give (game, "C", "admit CV as Subaltern");
    give (game, "CV", requests[i]);
    fixture_run_through (game, "week-1");

    g_assert_cmpstr (man->regiment, ==, "4th");
    g_assert_cmpint (man->rank, ==, MUSTER_RANK_CAPTAIN);
    g_assert_cmpstr (fixture_event (game, MUSTER_EVENT_RANK_BARRED, "CV")->what, ==,
                     "colonel-withholds");
  }
}

#define REMOVE "remove RM-2-commander\n"
#define APPOINT "appoint CV as RM-2-commander"

static void
test_fills_cleared_post (void)
{
  static const struct {
    const char *regiment, *colonel, *request;
    gboolean has_it;
  } cases[] = {
    { "4th", REMOVE APPOINT, "apply for Major in the Marines", TRUE },
    { "4th", REMOVE APPOINT, "apply for RM-2-commander", TRUE },
    { "4th", REMOVE APPOINT, "Week 1: join the Marines as Major", TRUE },
    { "GR", REMOVE APPOINT, "apply for Major in the Marines", TRUE },
    { "RM", REMOVE APPOINT, "buy the next rank", TRUE },
    { "4th", APPOINT, "apply for Major in the Marines", TRUE },
    { "4th", REMOVE "admit CV as Major", "Week 1: join the Marines as Major", TRUE },
    { "4th", REMOVE "admit CV", "apply for Major in the Marines", TRUE },
    { "4th", REMOVE APPOINT, "Week 1: rest", FALSE },
    { "4th", REMOVE "admit all applicants", "Week 1: join the Marines as Major", FALSE },
    { "RM", REMOVE "admit all applicants", "buy the next rank", FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = create_game ();
    const MusterSheet *man = fixture_man (game, "CV", cases[i].regiment, MUSTER_RANK_CAPTAIN);
    int price = muster_same (cases[i].regiment, "RM") ? 120 : 90 + 100 + 120;

    give (game, "C", cases[i].colonel);
    give (game, "CV", cases[i].request);
    fixture_run_through (game, "vacancies");

    g_assert_cmpint (muster_same (man->post, "RM-2-commander"), ==, cases[i].has_it);
    g_assert_cmpint (fixture_unit (game, "RM")->coffers, ==, cases[i].has_it ? price : 0);
    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_OFFICER_REMOVED, "C"), ==, 1);
    g_assert_cmpint (fixture_post (game, "RM-2-commander")->announced == MUSTER_MONTH_NONE, ==,
                     cases[i].has_it);
    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_JOIN_BARRED, "CV"), ==, 0);
  }
}

static void
test_puts_in_company (void)
{
  static const struct {
    MusterRank rank;
    const char *orders, *unit;
  } cases[] = {
    { MUSTER_RANK_PRIVATE, "put CV in A Company", "RM-A" },
    { MUSTER_RANK_PRIVATE, "Assign CV to company F", "RM-F" },
    { MUSTER_RANK_SUBALTERN, "move CV to the C company", "RM-C" },
    { MUSTER_RANK_SUBALTERN, "post CV to d coy.", "RM-D" },
    { MUSTER_RANK_CAPTAIN, "move CV to E Company", "RM-E" },
    { MUSTER_RANK_MAJOR, "put CV in B Company", "RM-2" },
    { MUSTER_RANK_CIVILIAN, "admit CV, put CV in B Company", "RM-B" },
    { MUSTER_RANK_CIVILIAN, "put CV in E Company", "RM-E" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = create_game ();
    gboolean is_recruit = cases[i].rank == MUSTER_RANK_CIVILIAN;
    const MusterSheet *man = fixture_man (game, "CV", is_recruit ? NULL : "RM", cases[i].rank);

    give (game, "C", cases[i].orders);
    if (is_recruit)
      give (game, "CV", "Week 2: join the Marines");
    fixture_run_months (game, 1);

    g_assert_cmpstr (muster_service_get_unit (game, man)->id, ==, cases[i].unit);
    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_ORDER_BARRED, "C"), ==,
                     cases[i].rank == MUSTER_RANK_MAJOR);
  }
}

/* The numbers of the Marines' battalions that are at the front. */
static void
assert_in_field (MusterGame *game, const char *expected)
{
  g_autoptr (GString) out = g_string_new (NULL);

  for (int number = 1; number <= MUSTER_N_BATTALIONS; number++)
    if (muster_army_is_in_field (game, muster_army_get_part (game, fixture_unit (game, "RM"),
                                                             MUSTER_LEVEL_BATTALION, number)))
      g_string_append_printf (out, "%d", number);

  g_assert_cmpstr (out->str, ==, expected);
}

static void
run_alive (MusterGame *game, int n_months)
{
  for (int i = 0; i < n_months; i++) {
    fixture_dice (game, "C|death|", "1 1");
    fixture_dice (game, "C|promotion|", "1 1");
    fixture_dice (game, "B|death|", "1 1");
    fixture_run_months (game, 1);
  }
}

static void
test_says_which_battalions (void)
{
  static const char *const cases[][2] = {
    { "volunteer the regiment", "123" },
    { "volunteer the regiment with 2 battalions", "12" },
    { "take two battalions", "12" },
    { "volunteer the 2nd battalion", "2" },
    { "volunteer the regiment with the third battalion", "3" },
    { "volunteer the 1st and 3rd battalions", "13" },
    { "volunteer the 3rd battalion and the 2nd battalion", "23" },
    { "Send the 2nd Battalion to the front.", "2" },
    { "Send 2 battalions to the front.", "12" },
    { "volunteer battalions 2, 3", "23" },
    { "volunteer the regiment, take only the 3rd bn", "3" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = create_game ();

    run_alive (game, 1);
    give (game, "C", cases[i][0]);
    run_alive (game, 2);

    assert_in_field (game, cases[i][1]);
  }
}

static void
test_choice_survives_relief (void)
{
  g_autoptr (MusterGame) game = create_game ();

  fixture_move (game, fixture_man (game, "B", NULL, MUSTER_RANK_BRIGADIER_GENERAL),
                fixture_post (game, "brigade-1-commander"));
  run_alive (game, 1);
  give (game, "C", "volunteer the 2nd battalion");
  give (game, "B", "relieve the Gascons with the Marines");
  run_alive (game, 1);
  assert_in_field (game, "2");

  run_alive (game, 1);
  assert_in_field (game, "2");
}

/* Left out of the plan, and then called on in May without offering again. */
static void
test_choice_survives_plan (void)
{
  g_autoptr (MusterGame) game = create_game ();
  const MusterUnitData *marines = fixture_unit (game, "RM");
  const MusterUnitData *brigade;

  run_alive (game, 1);
  give (game, "C", "volunteer 1 battalion");
  run_alive (game, 1);
  brigade = muster_army_get_parent (game, marines, MUSTER_SEASON_NEXT);
  g_assert_true (muster_move_make (game, &(MusterMove){ marines, NULL, MUSTER_SEASON_NEXT }, NULL));
  g_assert_true (
    muster_move_make (game, &(MusterMove){ marines, brigade, MUSTER_SEASON_NEXT }, NULL));
  run_alive (game, 1);

  assert_in_field (game, "1");
}

static void
test_leave (void)
{
  g_autoptr (MusterGame) game = create_game ();
  const MusterSheet *major = fixture_man (game, "M", "RM", MUSTER_RANK_MAJOR);
  const MusterSheet *private = fixture_man (game, "P", "RM", MUSTER_RANK_PRIVATE);
  g_autoptr (MusterGame) reopened = NULL;
  g_autofree char *report = NULL;

  run_alive (game, 1);
  give (game, "C", "volunteer the regiment\ngive M leave to stay behind\nlet P stay in Paris");
  run_alive (game, 3);

  assert_in_field (game, "123");
  reopened = saving_reopen (game);
  g_assert_cmpint (muster_service_get_status (reopened, muster_sheet_lookup (reopened, "M")), ==,
                   MUSTER_STATUS_PARIS);
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_DEATH_ROLL, "M") +
                     fixture_count (game, MUSTER_EVENT_DEATH_ROLL, "P"),
                   ==, 0);
  g_assert_true (muster_post_get_officer (game, fixture_post (game, major->post)) != major);
  report = published_report (game, "player", "M", MUSTER_MONTH (1630, 6));
  published_assert_has (report, "leave to stay behind");

  give (game, "C", "recall P");
  fixture_run_through (game, "appointments");
  g_assert_cmpint (muster_service_get_status (game, private), ==, MUSTER_STATUS_FRONT);

  fixture_run_through (game, "dispositions");
  if (fixture_unit (game, "RM")->brigade[MUSTER_SEASON_NEXT] != NULL)
    g_assert_true (muster_move_make (
      game, &(MusterMove){ fixture_unit (game, "RM"), NULL, MUSTER_SEASON_NEXT }, NULL));
  run_alive (game, 2);
  g_assert_false (major->has_leave);
}

static void
test_leave_is_one_regiments (void)
{
  g_autoptr (MusterGame) game = create_game ();
  const MusterSheet *man = fixture_man (game, "P", "RM", MUSTER_RANK_PRIVATE);

  give (game, "C", "give P leave");
  fixture_run_months (game, 1);
  g_assert_true (man->has_leave);

  fixture_move (game, man, fixture_unit (game, "GR"));
  g_assert_cmpint (muster_service_get_status (game, man), ==, MUSTER_STATUS_FRONT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/colonels/limits-commission", test_limits_commission);
  g_test_add_func ("/colonels/limit-demotes-nobody", test_limit_demotes_nobody);
  g_test_add_func ("/colonels/fills-cleared-post", test_fills_cleared_post);
  g_test_add_func ("/colonels/puts-in-company", test_puts_in_company);
  g_test_add_func ("/colonels/says-which-battalions", test_says_which_battalions);
  g_test_add_func ("/colonels/choice-survives-relief", test_choice_survives_relief);
  g_test_add_func ("/colonels/choice-survives-plan", test_choice_survives_plan);
  g_test_add_func ("/colonels/leave", test_leave);
  g_test_add_func ("/colonels/leave-is-one-regiments", test_leave_is_one_regiments);

  return g_test_run ();
}
