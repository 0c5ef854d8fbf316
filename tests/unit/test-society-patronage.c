/* SPDX-License-Identifier: MIT */

/* Paris 11: who has an office when several want it, and how it is lost. */

#include "config.h"

#include "society-fixture.h"

#define FOR_JUSTICE "apply for Minister of Justice"
#define FOR_COMMISSIONER "apply for Commissioner of Public Safety"

static const MusterSheet *
earl (MusterGame *game, const char *id, int sl)
{
  const MusterSheet *man = society_man (game, id, sl, 1000);

  society_set (game, man, "title", "earl");

  return man;
}

static void
test_tie_goes_to_higher_level (void)
{
  g_autoptr (MusterGame) game = society_game_in (IN_1630 (SEPTEMBER));
  const MusterSheet *men[] = { earl (game, "AdT", 8), earl (game, "JdV", 9),
                               earl (game, "PdF", 9) };

  for (gsize i = 0; i < G_N_ELEMENTS (men); i++) {
    society_give (game, men[i], FOR_JUSTICE);
    society_roll (game, men[i], "office|minister-of-justice", 6);
  }
  society_run_weeks (game);

  g_assert_cmpstr (fixture_holder (game, "minister-of-justice")->id, ==, "JdV");
}

static void
test_down_the_table (void)
{
  for (int die = 5; die <= 6; die++) {
    g_autoptr (MusterGame) game = society_game_in (IN_1630 (SEPTEMBER));
    const MusterSheet *man = earl (game, "AdT", 8);

    society_give (game, man, FOR_COMMISSIONER "\n" FOR_JUSTICE);
    society_roll (game, man, "office|minister-of-justice", die);
    society_roll (game, man, "office|commissioner", 6);
    society_run_weeks (game);

    g_assert_cmpstr (man->post, ==, die == 6 ? "minister-of-justice" : "commissioner");
  }
}

static void
test_gives_up_the_old (void)
{
  g_autoptr (MusterGame) game = society_game_in (IN_1630 (SEPTEMBER));
  const MusterSheet *man = earl (game, "AdT", 8);
  const MusterSheet *general =
    society_soldier (game, "JdV", 10, NULL, MUSTER_RANK_BRIGADIER_GENERAL);

  fixture_move (game, man, fixture_post (game, "commissioner"));
  fixture_move (game, general, fixture_post (game, "brigade-3-commander"));
  society_give (game, man, FOR_JUSTICE);
  society_give (game, general, "apply for Chancellor of the Exchequer");
  society_roll (game, man, "office|minister-of-justice", 6);
  society_roll (game, general, "office|chancellor", 6);
  society_run_weeks (game);

  g_assert_cmpstr (man->post, ==, "minister-of-justice");
  g_assert_true (fixture_holder (game, "commissioner")->is_npc);
  g_assert_cmpstr (general->post, ==, "chancellor");
  g_assert_cmpint (general->rank, ==, MUSTER_RANK_BRIGADIER_GENERAL);
  g_assert_null (fixture_holder (game, "brigade-3-commander"));
}

/* If he names his own office too, the lower one is only his second choice. */
static void
test_holder_seeks_lower_office (void)
{
  for (int names_own = FALSE; names_own <= TRUE; names_own++) {
    g_autoptr (MusterGame) game = society_game_in (IN_1630 (SEPTEMBER));
    const MusterSheet *man = earl (game, "AdT", 8);

    fixture_move (game, man, fixture_post (game, "minister-of-justice"));
    society_give (game, man, names_own ? FOR_JUSTICE "\n" FOR_COMMISSIONER : FOR_COMMISSIONER);
    society_roll (game, man, "office|minister-of-justice", 6);
    society_roll (game, man, "office|commissioner", 6);
    society_run_weeks (game);

    g_assert_cmpstr (man->post, ==, names_own ? "minister-of-justice" : "commissioner");
  }
}

/* The King will not hear of a level-7 favour, but the Minister of State will. */
static void
test_favour_waits_for_its_level (void)
{
  g_autoptr (MusterGame) game = society_game_in (IN_1630 (SEPTEMBER));
  const MusterSheet *man = earl (game, "AdT", 10);

  society_set (game, man, "favours", "7");
  society_give (game, man,
                "apply for Chancellor of the Exchequer\n" FOR_JUSTICE
                "\nuse favour 7 to support AdT");
  society_roll (game, man, "office|chancellor", 5);
  society_roll (game, man, "office|minister-of-justice", 5);
  society_run_weeks (game);

  g_assert_cmpstr (man->post, ==, "minister-of-justice");
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_FAVOUR_SPENT, "AdT"), ==, 1);
}

static void
test_opposed (void)
{
  g_autoptr (MusterGame) game = society_game_in (IN_1630 (SEPTEMBER));
  const MusterSheet *man = earl (game, "AdT", 8);
  const MusterSheet *enemy = society_man (game, "JdV", 5, 1000);

  society_set (game, enemy, "favours", "8");
  society_give (game, enemy, "use favour 8 to oppose AdT");
  society_give (game, man, FOR_JUSTICE);
  society_roll (game, man, "office|minister-of-justice", 6);
  society_run_weeks (game);

  g_assert_cmpint (society_get_total (game, man, MUSTER_EVENT_OFFICE_ROLL), ==, 6 - 2);
  g_assert_null (man->post);
}

static void
test_player_appoints (void)
{
  static const struct {
    const char *orders, *answer, *holder;
  } cases[] = {
    { "appoint JdV as Minister of Justice", NULL, "JdV" },
    { "Week 1: rest", NULL, "PdF" },
    { "Week 1: rest", "refuse-all", NULL },
    { FOR_JUSTICE "\nappoint AdT as Minister of Justice", NULL, "PdF" },
    { "appoint GdM as Minister of Justice", NULL, "PdF" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = society_game_in (IN_1630 (SEPTEMBER));
    const MusterSheet *minister = earl (game, "AdT", 12);
    const MusterSheet *applicants[] = { earl (game, "JdV", 8), earl (game, "PdF", 8),
                                        earl (game, "GdM", 7) };
    const MusterSheet *holder;

    fixture_move (game, minister, fixture_post (game, "minister-of-state"));
    society_give (game, minister, cases[i].orders);
    society_roll (game, minister, "office|minister-of-state", 6);
    for (gsize j = 0; j < G_N_ELEMENTS (applicants); j++) {
      society_give (game, applicants[j], FOR_JUSTICE);
      society_roll (game, applicants[j], "office|minister-of-justice", j == 0 ? 1 : 6);
    }
    if (cases[i].answer != NULL)
      fixture_answer (game, "AdT|appointer-decision|minister-of-justice", cases[i].answer);
    society_run_weeks (game);

    holder = fixture_holder (game, "minister-of-justice");
    g_assert_cmpstr (holder->is_npc ? NULL : holder->id, ==, cases[i].holder);
  }
}

static void
test_new_minister_appoints (void)
{
  g_autoptr (MusterGame) game = society_game_in (IN_1630 (SEPTEMBER));
  const MusterSheet *minister = earl (game, "AdT", 15);
  const MusterSheet *friend = earl (game, "JdV", 8);

  society_give (game, minister, "apply for Minister of State\nappoint JdV as Minister of Justice");
  society_give (game, friend, FOR_JUSTICE);
  society_roll (game, minister, "office|minister-of-state", 6);
  society_roll (game, friend, "office|minister-of-justice", 1);
  society_run_weeks (game);

  g_assert_cmpstr (friend->post, ==, "minister-of-justice");
}

static void
test_vacancy_in_mid_term (void)
{
  g_autoptr (MusterGame) game = society_game_in (IN_1630 (JUNE));
  const MusterSheet *holder = society_official (game, "JdV", 8, "minister-of-justice");
  const MusterSheet *man = earl (game, "AdT", 12);

  society_give (game, holder, "resign my post");
  society_give (game, man, FOR_JUSTICE);
  fixture_run_months (game, 1);
  g_assert_null (fixture_holder (game, "minister-of-justice"));
  g_assert_cmpstr (society_get_bar (game, man), ==, "office-not-open");

  society_give (game, man, FOR_JUSTICE);
  society_roll (game, man, "office|minister-of-justice", 6);
  fixture_run_months (game, 2);
  g_assert_cmpstr (man->post, ==, "minister-of-justice");

  /* He has only the rest of the term. */
  society_roll (game, man, "office|minister-of-justice", 1);
  society_run_weeks (game);
  g_assert_true (fixture_holder (game, "minister-of-justice")->is_npc);
}

static void
test_stepping_aside (void)
{
  for (int die = 5; die <= 6; die++) {
    g_autoptr (MusterGame) game = society_game_in (IN_1630 (APRIL));
    const MusterSheet *man = earl (game, "AdT", 12);

    society_set (game, man, "favours", "7");
    society_give (game, man,
                  "ask the Minister of Justice to step aside\n"
                  "use favour 7 to unseat the Minister of Justice");
    society_roll (game, man, "step-aside|", die);
    fixture_run_months (game, 1);

    society_give (game, man, FOR_JUSTICE);
    society_roll (game, man, "office|minister-of-justice", 6);
    society_run_weeks (game);
    g_assert_cmpstr (man->post, ==, die == 6 ? "minister-of-justice" : NULL);
  }
}

static void
test_third_month_after_missing (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = society_soldier (game, "AdT", 8, "RM", MUSTER_RANK_SUBALTERN);

  for (MusterMonth month = IN_1630 (MARCH); month <= IN_1630 (JUNE); month++) {
    society_give (game, man, "apply for Aide of the 3rd Brigade");
    society_roll (game, man, "office|brigade-3-aide", month == IN_1630 (MARCH) ? 1 : 6);
    fixture_run_through (game, "aides");
    g_assert_true (fixture_holder (game, "brigade-3-aide") ==
                   (month == IN_1630 (JUNE) ? man : NULL));
    fixture_run_months (game, 1);
  }
}

static void
test_commander_chooses_aide (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *general =
    society_soldier (game, "AdT", 9, NULL, MUSTER_RANK_BRIGADIER_GENERAL);
  const MusterSheet *man = society_soldier (game, "JdV", 2, "RM", MUSTER_RANK_SUBALTERN);

  fixture_move (game, general, fixture_post (game, "brigade-3-commander"));
  society_give (game, general, "appoint JdV as Aide of the 3rd Brigade");
  society_give (game, man, "apply for Aide of the 3rd Brigade");
  society_roll (game, man, "office|brigade-3-aide", 1);
  society_run_weeks (game);

  g_assert_cmpstr (man->aide, ==, "brigade-3-aide");
}

static void
test_aide_loses_post (void)
{
  static const char *const orders[] = { "resign my post", "resign from the army",
                                        "buy the next rank" };

  for (gsize i = 0; i < G_N_ELEMENTS (orders); i++) {
    g_autoptr (MusterGame) game = fixture_society_game ();
    const MusterSheet *man = society_soldier (game, "AdT", 8, "RM", MUSTER_RANK_PRIVATE);
    const MusterSheet *captain = society_soldier (game, "JdV", 8, "RM", MUSTER_RANK_CAPTAIN);

    fixture_announce (game, captain->post);
    g_assert_true (
      muster_edit_commission (game, man, fixture_unit (game, "RM"), MUSTER_RANK_SUBALTERN, NULL));
    fixture_move (game, man, fixture_post (game, "brigade-3-aide"));
    society_set (game, captain, "fate", "retired");
    society_give (game, man, orders[i]);
    fixture_run_months (game, 1);

    g_assert_null (man->aide);
    g_assert_null (fixture_holder (game, "brigade-3-aide"));
    g_assert_cmpint (fixture_post (game, "brigade-3-aide")->announced, ==, IN_1630 (APRIL));
    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_OFFICE_DRAWN, "AdT"), ==, 0);
  }
}

static void
test_watch (void)
{
  static const struct {
    gboolean is_player;
    const char *orders, *die;
    gboolean is_doubled;
  } cases[] = {
    { TRUE, "double the watch", "1", TRUE },
    { TRUE, "Week 1: rest", "6", FALSE },
    { FALSE, "use favour 5 to double the watch", "6", TRUE },
    { FALSE, "use favour 5 to double the watch", "5", FALSE },
    { FALSE, "double the watch", "6", FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = fixture_society_game ();
    const MusterSheet *man = society_soldier (game, "AdT", 10, NULL, MUSTER_RANK_LT_GENERAL);
    const MusterSheet *reveller = society_man (game, "JdV", 4, 1000);

    if (cases[i].is_player)
      fixture_move (game, man, fixture_post (game, "governor"));
    society_set (game, man, "favours", "5");
    society_give (game, man, cases[i].orders);
    society_give (game, reveller, "Standing orders:\nWeek 1: visit the bawdyhouse");
    fixture_dice (game, "governor|power|for", cases[i].die);
    fixture_run_months (game, 1);

    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_FOOTPADS_ROLL, "JdV"), ==,
                     !cases[i].is_doubled);
    if (cases[i].is_player)
      g_assert_cmpint (fixture_event (game, MUSTER_EVENT_OFFICE_DRAWN, "AdT")->crowns, ==,
                       cases[i].is_doubled ? 0 : 50);

    society_run_weeks (game);
    g_assert_cmpint (fixture_event (game, MUSTER_EVENT_FOOTPADS_ROLL, "JdV")->month, ==,
                     IN_1630 (APRIL));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/society/patronage/tie-goes-to-higher-level", test_tie_goes_to_higher_level);
  g_test_add_func ("/society/patronage/down-the-table", test_down_the_table);
  g_test_add_func ("/society/patronage/gives-up-the-old", test_gives_up_the_old);
  g_test_add_func ("/society/patronage/holder-seeks-lower-office", test_holder_seeks_lower_office);
  g_test_add_func ("/society/patronage/favour-waits-for-its-level",
                   test_favour_waits_for_its_level);
  g_test_add_func ("/society/patronage/opposed", test_opposed);
  g_test_add_func ("/society/patronage/player-appoints", test_player_appoints);
  g_test_add_func ("/society/patronage/new-minister-appoints", test_new_minister_appoints);
  g_test_add_func ("/society/patronage/vacancy-in-mid-term", test_vacancy_in_mid_term);
  g_test_add_func ("/society/patronage/stepping-aside", test_stepping_aside);
  g_test_add_func ("/society/patronage/third-month-after-missing", test_third_month_after_missing);
  g_test_add_func ("/society/patronage/commander-chooses-aide", test_commander_chooses_aide);
  g_test_add_func ("/society/patronage/aide-loses-post", test_aide_loses_post);
  g_test_add_func ("/society/patronage/watch", test_watch);

  return g_test_run ();
}
