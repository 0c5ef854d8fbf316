/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-appointments-records.h"
#include "muster-service.h"
#include "published.h"
#include "saving.h"

/* Who may seek a vacancy, and when it is given (4.2.3, 4.2.3.1). */

#define MAJORITY "27th-2-commander"

static void
give (MusterGame *game, const char *id, const char *orders)
{
  g_autofree char *text = g_strconcat ("Character: ", id, "\n", orders, NULL);
  g_autofree char *applying = g_strconcat (id, "|entry|27th-application", NULL);
  g_autofree char *joining = g_strconcat (id, "|entry|27th-1", NULL);

  fixture_give (game, text);
  fixture_dice (game, applying, "6");
  fixture_dice (game, joining, "6");
}

static void
test_one_rule_for_all (void)
{
  static const struct {
    const char *regiment;
    MusterRank rank;
    const char *post, *request;
  } cases[] = {
    { "27th", MUSTER_RANK_CAPTAIN, MAJORITY, "buy the next rank" },
    { "4th", MUSTER_RANK_CAPTAIN, MAJORITY, "apply for Major in the 27th" },
    { "4th", MUSTER_RANK_CAPTAIN, MAJORITY, "Week 1: join the 27th as Major" },
    { "4th", MUSTER_RANK_MAJOR, MAJORITY, "Week 1: join the 27th" },
    { "4th", MUSTER_RANK_SUBALTERN, "27th-A-commander", "Week 1: join the 27th as Captain" },
    { NULL, MUSTER_RANK_CIVILIAN, "27th-A-commander", "Week 1: join the 27th as Captain" },
    { "GR", MUSTER_RANK_CAPTAIN, MAJORITY, "apply for Major in the 27th" },
  };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = fixture_peaceful_game ();
    gboolean is_announced = i % 2 == 1;
    const MusterSheet *man;

    fixture_man (game, "S", "27th", MUSTER_RANK_SUBALTERN);
    if (is_announced)
      fixture_announce (game, cases[i / 2].post);
    else
      g_assert_true (muster_edit_vacate (game, fixture_post (game, cases[i / 2].post), NULL));
    man = fixture_man (game, "A", cases[i / 2].regiment, cases[i / 2].rank);
    give (game, "A", cases[i / 2].request);
    fixture_run_through (game, "fates");

    g_assert_cmpint (muster_same (man->post, cases[i / 2].post), ==, is_announced);
    if (is_announced)
      g_assert_cmpint (fixture_count (game, MUSTER_EVENT_DEATH_ROLL, "A"), ==, 0);
  }
}

/* A has 3 + 1 + 1 and a gift of 100 made with his application. B has 3, and favours made later. */
static void
test_rivals_wait_a_month (void)
{
  static const char *const requests[] = { "apply for Major in the 27th",
                                          "Week 1: join the 27th as Major" };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (requests); i++) {
    g_autoptr (MusterGame) first = fixture_peaceful_game ();
    g_autoptr (MusterGame) game = NULL;
    g_autofree char *gazette = NULL, *report = NULL;
    gboolean has_friend = i % 2 == 1;

    fixture_man (first, "A", "27th", MUSTER_RANK_CAPTAIN);
    fixture_man (first, "B", "4th", MUSTER_RANK_CAPTAIN);
    fixture_man (first, "L", "27th", MUSTER_RANK_CAPTAIN);
    fixture_announce (first, MAJORITY);
    give (first, "A", "buy the next rank\ngive 100 crowns to the colonel of the 27th");
    give (first, "B", requests[i / 2]);
    fixture_run_months (first, 1);

    g_assert_null (fixture_post (first, MAJORITY)->holder);
    gazette = published_report (first, "gazette", NULL, MUSTER_MONTH (1630, 4));
    published_assert_has (gazette, "Rivals for a Post");
    report = published_report (first, "player", "B", MUSTER_MONTH (1630, 4));
    published_assert_has (report, "need not apply again");

    game = saving_reopen (first);
    g_assert_true (muster_edit_field (game, muster_sheet_lookup (game, "L"), "favours", "6", NULL));
    give (game, "L",
          has_friend ? "buy the next rank\nuse favour 6 to support B" : "buy the next rank");
    fixture_dice (game, "A|application|" MAJORITY, "3");
    fixture_dice (game, "B|application|" MAJORITY, "3");
    fixture_run_through (game, "appointments");

    g_assert_cmpstr (fixture_post (game, MAJORITY)->holder, ==, has_friend ? "B" : "A");
    g_assert_cmpint (
      fixture_total (fixture_event (game, MUSTER_EVENT_APPLICATION_ROLL, "A")->bonus), ==, 3);
    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_ENTRY_ROLL, "B"), ==, 1);
    g_assert_cmpstr (fixture_event (game, MUSTER_EVENT_ORDER_BARRED, "L")->what, ==,
                     "post-contested");
    g_assert_null (muster_candidacy_lookup (game, fixture_post (game, MAJORITY),
                                            muster_sheet_lookup (game, "A")));
  }
}

static MusterGame *
create_contest (void)
{
  MusterGame *game = fixture_peaceful_game ();

  fixture_man (game, "A", "27th", MUSTER_RANK_CAPTAIN);
  fixture_man (game, "B", "27th", MUSTER_RANK_CAPTAIN);
  fixture_announce (game, MAJORITY);
  give (game, "A", "buy the next rank");
  give (game, "B", "buy the next rank");

  return game;
}

static void
test_rivals_fall_away (void)
{
  for (int n_gone = 1; n_gone <= 2; n_gone++) {
    g_autoptr (MusterGame) game = create_contest ();

    fixture_run_months (game, 1);
    g_assert_true (muster_edit_field (game, muster_sheet_lookup (game, "A"), "fate", "dead", NULL));
    if (n_gone == 2)
      fixture_set (game, muster_sheet_lookup (game, "B"), "cash", 0);
    fixture_run_through (game, "vacancies");

    g_assert_cmpint (fixture_holder (game, MAJORITY)->is_npc, ==, n_gone == 2);
    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_CANDIDACY_LAPSED, "B"), ==, n_gone == 2);
    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_APPLICATION_ROLL, NULL), ==, 0);
  }
}

static void
test_gm_fills_contested_post (void)
{
  g_autoptr (MusterGame) game = create_contest ();

  fixture_run_months (game, 1);
  fixture_move (game, fixture_man (game, "G", "4th", MUSTER_RANK_MAJOR),
                fixture_post (game, MAJORITY));
  fixture_run_through (game, "appointments");

  g_assert_cmpstr (fixture_post (game, MAJORITY)->holder, ==, "G");
  g_assert_cmpstr (fixture_event (game, MUSTER_EVENT_CANDIDACY_LAPSED, "A")->what, ==,
                   "post-taken");
}

static void
test_player_colonel_chooses (void)
{
  for (int months_late = 0; months_late <= 1; months_late++) {
    g_autoptr (MusterGame) game = create_contest ();

    fixture_man (game, "C", "27th", MUSTER_RANK_COLONEL);
    fixture_run_months (game, months_late);
    give (game, "C", "appoint B as " MAJORITY);
    fixture_run_through (game, "appointments");

    g_assert_cmpstr (fixture_post (game, MAJORITY)->holder, ==, "B");
    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_APPLICANT_ANNOUNCED, NULL), ==,
                     months_late ? 2 : 0);
  }
}

static void
test_room_for_both (void)
{
  g_autoptr (MusterGame) game = fixture_peaceful_game ();
  const MusterSheet *a = fixture_man (game, "A", "27th", MUSTER_RANK_CAPTAIN);
  const MusterSheet *b = fixture_man (game, "B", "4th", MUSTER_RANK_CAPTAIN);

  g_assert_true (muster_edit_vacate (game, fixture_post (game, "27th-3-commander"), NULL));
  fixture_announce (game, MAJORITY);
  give (game, "A", "buy the next rank");
  give (game, "B", "Week 1: join the 27th as Major");
  fixture_run_through (game, "week-1");

  g_assert_cmpint (a->rank, ==, MUSTER_RANK_MAJOR);
  g_assert_cmpint (b->rank, ==, MUSTER_RANK_MAJOR);
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_ENTRY_ROLL, "B"), ==, 1);
}

/* B would take either, and has the one for which he is alone. That leaves A no rival. */
static void
test_rival_is_suited_elsewhere (void)
{
  g_autoptr (MusterGame) game = fixture_peaceful_game ();

  fixture_man (game, "A", "27th", MUSTER_RANK_CAPTAIN);
  fixture_man (game, "B", "27th", MUSTER_RANK_CAPTAIN);
  g_assert_true (muster_edit_vacate (game, fixture_post (game, "27th-3-commander"), NULL));
  fixture_announce (game, MAJORITY);
  give (game, "A", "apply for " MAJORITY);
  give (game, "B", "apply for " MAJORITY "\napply for 27th-3-commander");
  fixture_run_through (game, "appointments");

  g_assert_cmpstr (fixture_post (game, MAJORITY)->holder, ==, "A");
  g_assert_cmpstr (fixture_post (game, "27th-3-commander")->holder, ==, "B");
}

/* 4.2.2: he may try again next month, and not next week. */
static void
test_one_try_a_month (void)
{
  g_autoptr (MusterGame) game = fixture_peaceful_game ();
  const MusterSheet *man;

  fixture_announce (game, "KM-A-commander");
  man = fixture_man (game, "A", "4th", MUSTER_RANK_SUBALTERN);
  give (game, "A", "apply for Captain in the KM\nWeek 1: join the KM");
  fixture_dice (game, "A|entry|KM-application", "1");
  fixture_dice (game, "A|entry|KM-1", "6");
  fixture_run_through (game, "week-1");

  g_assert_cmpstr (man->regiment, ==, "4th");
  g_assert_cmpstr (fixture_event (game, MUSTER_EVENT_JOIN_BARRED, "A")->what, ==,
                   "rejected-this-month");
}

static void
test_ranks_without_post (void)
{
  static const struct {
    const char *regiment;
    MusterRank rank;
    const char *request;
    int price; /* or -1 if he is refused */
  } cases[] = {
    { "GR", MUSTER_RANK_SUBALTERN, "apply for Subaltern in the 27th", 60 },
    { "GR", MUSTER_RANK_PRIVATE, "apply for Subaltern in the 27th", 60 },
    { "GR", MUSTER_RANK_PRIVATE, "apply for Private in the 27th", 0 },
    { "4th", MUSTER_RANK_PRIVATE, "apply for Private in the 27th", -1 },
    { "GR", MUSTER_RANK_PRIVATE, "Week 1: join the 27th", -1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = fixture_peaceful_game ();
    const MusterSheet *man = fixture_man (game, "A", cases[i].regiment, cases[i].rank);

    give (game, "A", cases[i].request);
    fixture_run_through (game, "week-1");

    g_assert_cmpstr (man->regiment, ==, cases[i].price >= 0 ? "27th" : cases[i].regiment);
    g_assert_cmpint (fixture_unit (game, "27th")->coffers, ==, MAX (cases[i].price, 0));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/vacancies/one-rule-for-all", test_one_rule_for_all);
  g_test_add_func ("/vacancies/rivals-wait-a-month", test_rivals_wait_a_month);
  g_test_add_func ("/vacancies/rivals-fall-away", test_rivals_fall_away);
  g_test_add_func ("/vacancies/gm-fills-contested-post", test_gm_fills_contested_post);
  g_test_add_func ("/vacancies/player-colonel-chooses", test_player_colonel_chooses);
  g_test_add_func ("/vacancies/room-for-both", test_room_for_both);
  g_test_add_func ("/vacancies/one-try-a-month", test_one_try_a_month);
  g_test_add_func ("/vacancies/ranks-without-post", test_ranks_without_post);
  g_test_add_func ("/vacancies/rival-is-suited-elsewhere", test_rival_is_suited_elsewhere);

  return g_test_run ();
}
