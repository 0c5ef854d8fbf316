/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixture.h"
#include "muster-appointments-judges.h"
#include "muster-appointments-records.h"
#include "muster-front-records.h"
#include "muster-setup.h"
#include "muster-simulate.h"
#include "order-checks.h"

static void
grant_favours (MusterGame *game, const MusterSheet *man, const char *favours)
{
  muster_game_begin (game, "Favours");
  MUSTER_EDIT (game, man)->favours = favours;
  g_assert_true (muster_game_commit (game, NULL));
}

static const char *
get_bar (MusterGame *game, const char *who)
{
  return fixture_event (game, MUSTER_EVENT_ORDER_BARRED, who)->what;
}

/* 4.2.3.1: a 6 alone is not enough, and a 5 with two favours is. */
static void
test_step_aside (void)
{
  for (int n_favours = 0; n_favours <= 2; n_favours += 2) {
    g_autoptr (MusterGame) game = fixture_peaceful_game ();
    const MusterSheet *man = fixture_man (game, "A", "4th", MUSTER_RANK_CAPTAIN);
    const MusterPost *post = fixture_post (game, "4th-2-commander");

    grant_favours (game, man, "1 1");
    fixture_order (game, man, ASK_ASIDE, .post = post->id);
    for (int i = 0; i < n_favours; i++)
      fixture_order (game, man, FAVOUR_UNSEAT, .number = 1, .post = post->id);
    fixture_dice (game, "A|step-aside|", n_favours ? "5" : "6");
    fixture_run_months (game, 1);

    g_assert_cmpint (post->holder == NULL, ==, n_favours > 0);
    g_assert_cmpstr (post->opened_by, ==, n_favours ? "A" : NULL);
    g_assert_cmpint (muster_vacancy_is_open (game, post), ==, n_favours > 0);
  }
}

/* 4.2.3: A has 2 + 3 + 1. B, senior, has 3 + 1 + 1 and 2 for 250 crowns. A tie goes to him too. */
static void
test_contest (void)
{
  static const struct {
    const char *die, *winner;
  } cases[] = { { "2", "B" }, { "3", "B" }, { "4", "A" } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = fixture_peaceful_game ();
    const MusterSheet *a = fixture_man (game, "A", "4th", MUSTER_RANK_CAPTAIN);
    const MusterSheet *b = fixture_man (game, "B", "4th", MUSTER_RANK_CAPTAIN);

    fixture_set (game, b, "ma", 6);
    grant_favours (game, a, "2");
    fixture_order (game, a, ASK_ASIDE, .post = "4th-2-commander");
    fixture_order (game, a, FAVOUR_UNSEAT, .number = 2, .post = "4th-2-commander");
    fixture_dice (game, "A|step-aside|", "5");
    fixture_run_months (game, 1);

    fixture_order (game, a, BUY_RANK);
    fixture_order (game, b, APPLY_RANK, .rank = "major", .unit = "4th");
    fixture_order (game, b, GIFT, .number = 250, .unit = "4th");
    fixture_run_months (game, 1);
    fixture_dice (game, "A|application|4th-2-commander", cases[i].die);
    fixture_dice (game, "B|application|4th-2-commander", "3");
    fixture_run_through (game, "appointments");

    g_assert_cmpint (
      fixture_total (fixture_event (game, MUSTER_EVENT_APPLICATION_ROLL, "A")->bonus), ==, 4);
    g_assert_cmpint (
      fixture_total (fixture_event (game, MUSTER_EVENT_APPLICATION_ROLL, "B")->bonus), ==, 4);
    g_assert_cmpint (fixture_event (game, MUSTER_EVENT_GIFT_GIVEN, "B")->crowns, ==, -250);
    g_assert_cmpstr (fixture_holder (game, "4th-2-commander")->id, ==, cases[i].winner);
    g_assert_cmpint (fixture_holder (game, "4th-2-commander")->rank, ==, MUSTER_RANK_MAJOR);
    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_PASSED_OVER, NULL), ==, 1);
  }
}

/* 4.2.3: the Lt Colonel of the 4th, at SL 11, must beat 3 to enter the King's Musketeers. */
static void
test_outsider (void)
{
  for (int accepted = FALSE; accepted <= TRUE; accepted++) {
    g_autoptr (MusterGame) game = fixture_peaceful_game ();
    const MusterSheet *man = fixture_man (game, "A", "4th", MUSTER_RANK_LT_COLONEL);

    fixture_announce (game, "KM-commander");
    fixture_set (game, man, "sl", 11);
    fixture_set (game, man, "horses", 3);
    fixture_set (game, man, "cash", 1000);
    fixture_order (game, man, APPLY, .post = "KM-commander");
    fixture_dice (game, "A|entry|KM-colonelcy", accepted ? "4" : "3");
    fixture_run_through (game, "appointments");

    g_assert_cmpstr (man->post, ==, accepted ? "KM-commander" : "4th-1-commander");
    g_assert_cmpint (man->rank, ==, accepted ? MUSTER_RANK_COLONEL : MUSTER_RANK_LT_COLONEL);
    g_assert_cmpint (man->cash, ==, accepted ? 1000 - 840 : 1000);
    g_assert_cmpint (fixture_unit (game, "KM")->coffers, ==, accepted ? 840 : 0);
  }
}

static void
test_month_to_apply (void)
{
  g_autoptr (MusterGame) game = fixture_peaceful_game ();
  const MusterSheet *man = fixture_man (game, "A", "4th", MUSTER_RANK_SUBALTERN);

  fixture_order (game, man, BUY_RANK);
  fixture_announce (game, "4th-A-commander");
  g_assert_cmpstr (get_bar (game, "A"), ==, "post-not-open");
  g_assert_null (fixture_post (game, "4th-A-commander")->holder);

  fixture_run_months (game, 1);
  g_assert_true (fixture_holder (game, "4th-A-commander")->is_npc);
}

static void
test_one_rank_a_month (void)
{
  g_autoptr (MusterGame) game = fixture_peaceful_game ();
  const MusterSheet *man = fixture_man (game, "A", "4th", MUSTER_RANK_PRIVATE);

  fixture_announce (game, "4th-A-commander");
  fixture_order (game, man, BUY_RANK);
  fixture_order (game, man, APPLY, .post = "4th-A-commander");
  fixture_run_through (game, "appointments");

  g_assert_cmpint (man->rank, ==, MUSTER_RANK_SUBALTERN);
  g_assert_cmpint (fixture_unit (game, "4th")->coffers, ==, 60);
}

/* 4.2.4.2 */
static void
test_way_home (void)
{
  g_autoptr (MusterGame) game = fixture_peaceful_game ();
  const MusterSheet *man = fixture_man (game, "A", "4th", MUSTER_RANK_SUBALTERN);

  fixture_order (game, man, VOLUNTEER, .unit = "FR");
  fixture_dice (game, "A|death|", "1 1");
  fixture_announce (game, "4th-A-commander");
  fixture_order (game, man, APPLY, .post = "4th-A-commander");
  fixture_run_through (game, "appointments");

  g_assert_cmpstr (man->post, ==, "4th-A-commander");
  g_assert_cmpint (muster_service_get_status (game, man), ==, MUSTER_STATUS_FRONT);
}

/* 4.2.1: he needs no vacancy, but somebody must be willing to pay. */
static void
test_colonel_promotes (void)
{
  for (int waives = FALSE; waives <= TRUE; waives++) {
    g_autoptr (MusterGame) game = fixture_peaceful_game ();
    const MusterSheet *colonel = fixture_man (game, "C", "4th", MUSTER_RANK_COLONEL);
    const MusterSheet *man = fixture_man (game, "A", "4th", MUSTER_RANK_SUBALTERN);

    fixture_set (game, colonel, "horses", 3);
    fixture_order (game, colonel, PROMOTE, .who = "A");
    if (waives)
      fixture_order (game, colonel, WAIVE, .who = "A");
    fixture_run_through (game, "appointments");

    g_assert_cmpint (man->rank, ==, waives ? MUSTER_RANK_CAPTAIN : MUSTER_RANK_SUBALTERN);
    g_assert_cmpint (colonel->cash, ==, waives ? 1000 - 70 : 1000);
    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_OFFICER_REMOVED, "C"), ==, waives);
    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_ORDER_BARRED, "C"), ==, !waives);
  }
}

static void
test_colonel_rearranges (void)
{
  g_autoptr (MusterGame) game = fixture_peaceful_game ();
  const MusterSheet *colonel = fixture_man (game, "C", "4th", MUSTER_RANK_COLONEL);
  const MusterSheet *a = fixture_man (game, "A", "4th", MUSTER_RANK_CAPTAIN);
  const MusterSheet *b = fixture_man (game, "B", "4th", MUSTER_RANK_CAPTAIN);
  const char *first = a->post, *second = b->post;

  fixture_order (game, colonel, REASSIGN, .who = "A", .post = second);
  fixture_order (game, colonel, REMOVE_OFFICER, .post = "4th-3-commander");
  fixture_order (game, colonel, REASSIGN, .who = "B", .post = "4th-3-commander");
  fixture_order (game, a, REMOVE_OFFICER, .post = "4th-2-commander");
  fixture_run_through (game, "appointments");

  g_assert_cmpstr (a->post, ==, second);
  g_assert_cmpstr (b->post, ==, first);
  g_assert_null (fixture_post (game, "4th-3-commander")->holder);
  g_assert_cmpstr (get_bar (game, "C"), ==, "post-too-high");
  g_assert_cmpstr (get_bar (game, "A"), ==, "needs-colonelcy");
}

static void
test_resignation (void)
{
  g_autoptr (MusterGame) game = fixture_peaceful_game ();
  const MusterSheet *home = fixture_man (game, "A", "4th", MUSTER_RANK_CAPTAIN);
  const MusterSheet *away = fixture_man (game, "B", "GR", MUSTER_RANK_SUBALTERN);
  const MusterSheet *shy = fixture_man (game, "C", "GR", MUSTER_RANK_PRIVATE);

  fixture_skip_to (game, MUSTER_MONTH (1630, 5));
  fixture_order (game, home, RESIGN);
  fixture_order (game, away, RESIGN);
  fixture_order (game, shy, DECLINE_PROMOTION);
  fixture_order (game, shy, DEATH_DIE, .number = 4);
  fixture_dice (game, "C|death|", "1 1");
  fixture_dice (game, "C|promotion|", "6 6");
  fixture_run_months (game, 1);

  g_assert_cmpint (home->rank, ==, MUSTER_RANK_CIVILIAN);
  g_assert_cmpstr (get_bar (game, "B"), ==, "needs-paris");
  g_assert_cmpint (shy->rank, ==, MUSTER_RANK_CIVILIAN);
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_PROMOTION_DECLINED, "C"), ==, 1);
}

static const MusterSheet *
add_general (MusterGame *game, const char *id, MusterRank rank, gboolean brevet)
{
  const MusterSheet *man = fixture_man (game, id, NULL, MUSTER_RANK_CIVILIAN);

  muster_game_begin (game, "General");
  muster_service_set_rank (game, man, rank, brevet);
  g_assert_true (muster_game_commit (game, NULL));

  return man;
}

/* 4.5.1: the new division commander names a brigadier in the month of his own appointment. */
static void
test_top_down (void)
{
  g_autoptr (MusterGame) game = fixture_peaceful_game ();
  const MusterSheet *chief = add_general (game, "D", MUSTER_RANK_LT_GENERAL, FALSE);
  const MusterSheet *a = add_general (game, "A", MUSTER_RANK_BRIGADIER_GENERAL, FALSE);
  const MusterSheet *b = add_general (game, "B", MUSTER_RANK_BRIGADIER_GENERAL, TRUE);
  const MusterSheet *minister = add_general (game, "M", MUSTER_RANK_GENERAL, FALSE);
  const MusterSheet *major = fixture_man (game, "S", "4th", MUSTER_RANK_MAJOR);

  fixture_move (game, minister, fixture_post (game, "minister-of-war"));
  fixture_set (game, major, "ma", 2);
  fixture_skip_to (game, MUSTER_MONTH (1630, 12));
  fixture_order (game, chief, APPLY, .post = "division-4-commander");
  fixture_order (game, chief, APPOINT, .who = "B", .post = "brigade-8-commander");
  fixture_order (game, a, APPLY, .post = "brigade-8-commander");
  fixture_order (game, b, APPLY, .post = "brigade-8-commander");
  fixture_order (game, minister, APPLY, .post = "army-2-commander");
  fixture_order (game, major, APPLY, .post = "brigade-8-adjutant");
  fixture_run_through (game, "appointments");

  g_assert_cmpstr (chief->post, ==, "division-4-commander");
  g_assert_cmpstr (b->post, ==, "brigade-8-commander");
  g_assert_null (a->post);
  g_assert_cmpstr (get_bar (game, "M"), ==, "post-civil");
  g_assert_cmpstr (get_bar (game, "S"), ==, "post-needs-ma");
}

/* 4.3 */
static void
test_brevets (void)
{
  g_autoptr (MusterGame) game = fixture_peaceful_game ();
  const MusterSheet *idle = add_general (game, "A", MUSTER_RANK_LT_GENERAL, TRUE);
  const MusterSheet *kept = add_general (game, "B", MUSTER_RANK_BRIGADIER_GENERAL, TRUE);
  const MusterSheet *busy = add_general (game, "C", MUSTER_RANK_BRIGADIER_GENERAL, TRUE);

  fixture_move (game, busy, fixture_post (game, "brigade-8-commander"));
  fixture_skip_to (game, MUSTER_MONTH (1631, 3));
  fixture_answer (game, "B|brevet-decision|", "keep-rank");
  fixture_run_months (game, 1);

  g_assert_cmpint (idle->rank, ==, MUSTER_RANK_BRIGADIER_GENERAL);
  g_assert_false (idle->brevet);
  g_assert_true (kept->brevet);
  g_assert_true (muster_brevet_get (game, busy)->on_probation);

  fixture_order (game, busy, RESIGN_POST);
  fixture_run_months (game, 1);
  g_assert_true (kept->brevet);
  g_assert_cmpint (busy->rank, ==, MUSTER_RANK_COLONEL);
}

static gboolean
is_irregular (MusterGame *game, const MusterSheet *man, const char *post)
{
  MusterJudgement judgement =
    muster_move_judge (game, &(MusterMove){ .what = man, .where = fixture_post (game, post) });
  gboolean irregular = judgement.verdict == MUSTER_VERDICT_IRREGULAR;

  muster_judgement_clear (&judgement);

  return irregular;
}

static void
test_moves (void)
{
  g_autoptr (MusterGame) game = fixture_peaceful_game ();
  const MusterSheet *man = fixture_man (game, "A", "4th", MUSTER_RANK_MAJOR);

  g_assert_false (is_irregular (game, man, "QOC-2-commander"));
  g_assert_true (is_irregular (game, man, "KM-2-commander"));
  g_assert_false (is_irregular (game, man, "brigade-8-adjutant"));
  fixture_set (game, man, "ma", 2);
  g_assert_true (is_irregular (game, man, "brigade-8-adjutant"));

  /* 4.3.1 */
  g_assert_true (is_irregular (game, man, "minister-of-war"));
  fixture_move (game, man, fixture_post (game, "minister-of-war"));
  g_assert_cmpint (man->rank, ==, MUSTER_RANK_CIVILIAN);
  g_assert_cmpstr (man->post, ==, "minister-of-war");
}

static void
test_warnings (void)
{
  g_autoptr (MusterGame) game = fixture_peaceful_game ();

  fixture_man (game, "A", "4th", MUSTER_RANK_SUBALTERN);
  assert_remarks (&muster_order_table, game,
                  "Character: A\nBefore the month:\napply for Colonel of the KM\n",
                  "W3: *rank is too low*");
  assert_remarks (&muster_order_table, game,
                  "Character: A\nBefore the month:\napply for Capt in the 4th\n",
                  "W3: *No such vacancy*");
}

/* What an ambitious and lucky man orders: the Frontier, then a brigade, then the baton. */
static void
pursue_baton (MusterGame *game, const MusterSheet *man)
{
  if (man->rank == MUSTER_RANK_CIVILIAN)
    fixture_order (game, man, VOLUNTEER, .unit = "FR");
  if (man->rank > MUSTER_RANK_COLONEL && man->frontier_company != NULL)
    fixture_order (game, man, RETURN);

  if (man->rank > MUSTER_RANK_COLONEL && man->post == NULL)
    fixture_order (game, man, APPLY, .post = "brigade-1-commander");
  else if (man->rank > MUSTER_RANK_COLONEL)
    fixture_order (game, man, VOLUNTEER_FORMATION);

  fixture_order (game, man, DEATH_DIE, .number = 4);
  fixture_dice (game, "A|death|", "1 1");
  fixture_dice (game, "A|mention|", "6 6");
  fixture_dice (game, "A|promotion|", "6 6");
  fixture_answer (game, "A|brevet-decision|", "keep-rank");
}

static void
test_civilian_to_marshal (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *man = fixture_man (game, "A", NULL, MUSTER_RANK_CIVILIAN);

  fixture_set (game, man, "sl", 12);
  for (int month = 0; month < 180 && !muster_same (man->post, "france-commander"); month++) {
    pursue_baton (game, man);
    fixture_run_months (game, 1);
  }

  g_assert_cmpint (man->rank, ==, MUSTER_RANK_FIELD_MARSHAL);
  g_assert_cmpstr (man->post, ==, "france-commander");
  /* Five regimental ranks, two steps for each of three generals' ranks, and the last. */
  g_assert_cmpint (muster_front_service_get (game, man)->merit_promotions, ==, 5 + 2 * 3 + 1);
}

static void
assert_one_holder_each (MusterGame *game)
{
  g_autoptr (GPtrArray) men = muster_sheet_list_active (game);
  g_autoptr (GHashTable) held = g_hash_table_new (g_str_hash, g_str_equal);

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    const char *posts[] = { man->post, man->frontier_post };

    for (gsize i = 0; i < G_N_ELEMENTS (posts); i++) {
      if (posts[i] == NULL)
        continue;

      g_assert_true (g_hash_table_add (held, (gpointer) posts[i]));
      g_assert_cmpstr (fixture_post (game, posts[i])->holder, ==, man->id);
    }
  }
}

/* Generated players, with random orders of every kind here on top of their own. */
static void
test_random_careers (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  g_autoptr (GPtrArray) posts = muster_game_list (game, &muster_post_type, NULL);
  g_autoptr (GError) error = NULL;

  fixture_house_rule (game, "rulings/npcs-die/value", "1");
  g_assert_true (muster_simulate_add_players (game, 20, &error));
  for (int i = 0; i < 6; i++)
    fixture_man (game, (const char *[]){ "A", "B", "C", "D", "E", "F" }[i], "4th",
                 MUSTER_RANK_COLONEL - i);

  for (int month = 0; month < 26; month++) {
    g_autoptr (GPtrArray) men = muster_sheet_list_players (game);
    g_autoptr (GPtrArray) own = muster_post_list_in_regiment (game, fixture_unit (game, "4th"));

    g_assert_true (muster_simulate_give_orders (game, &error));
    for (int i = 0; i < 60; i++) {
      GPtrArray *pool = i % 2 ? posts : own;
      const MusterSheet *man = men->pdata[g_rand_int_range (rand, 0, (int) men->len)];
      const MusterSheet *other = men->pdata[g_rand_int_range (rand, 0, (int) men->len)];
      const MusterPost *post = pool->pdata[g_rand_int_range (rand, 0, (int) pool->len)];
      static const MusterOrderKind kinds[] = {
        MUSTER_ORDER_APPLY,          MUSTER_ORDER_BUY_RANK, MUSTER_ORDER_ASK_ASIDE,
        MUSTER_ORDER_RESIGN_POST,    MUSTER_ORDER_PROMOTE,  MUSTER_ORDER_REASSIGN,
        MUSTER_ORDER_REMOVE_OFFICER, MUSTER_ORDER_APPOINT,  MUSTER_ORDER_CHARGE,
        MUSTER_ORDER_OVERLOOK,
      };

      if (i % 3 == 0 && fixture_post (game, "4th-commander")->holder != NULL &&
          !fixture_holder (game, "4th-commander")->is_npc)
        man = fixture_holder (game, "4th-commander");
      fixture_add_order (
        game, man,
        &(MusterOrder){ .kind = kinds[g_rand_int_range (rand, 0, G_N_ELEMENTS (kinds))],
                        .who = other->id,
                        .post = post->id });
    }

    fixture_run_months (game, 1);
    assert_one_holder_each (game);
  }

  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_APPOINTED, NULL), >, 0);
}

/* 4.2.3: the committee heeds favours of level 4. The outsider's 4 + 2 beats the insider's 3 + 2. */
static void
test_committee (void)
{
  for (int level = 3; level <= 5; level += 2) {
    g_autoptr (MusterGame) game = fixture_peaceful_game ();
    const MusterSheet *a = fixture_man (game, "A", "4th", MUSTER_RANK_LT_COLONEL);
    const MusterSheet *b = fixture_man (game, "B", "53rd", MUSTER_RANK_LT_COLONEL);

    fixture_announce (game, "4th-commander");
    fixture_set (game, b, "cash", 1000);
    grant_favours (game, b, "3 5");
    fixture_order (game, a, APPLY, .post = "4th-commander");
    fixture_order (game, b, APPLY, .post = "4th-commander");
    fixture_dice (game, "B|entry|4th-colonelcy", "6");
    fixture_run_months (game, 1);
    fixture_order (game, b, FAVOUR_CANDIDATE, .number = level, .who = "B");
    fixture_dice (game, "A|application|4th-commander", "3");
    fixture_dice (game, "B|application|4th-commander", "4");
    fixture_run_through (game, "appointments");

    g_assert_cmpstr (fixture_holder (game, "4th-commander")->id, ==, level == 5 ? "B" : "A");
    g_assert_cmpstr (b->favours, ==, level == 5 ? "3" : "3 5");
  }
}

static void
test_no_officers_for_a_regiment_standing_down (void)
{
  g_autoptr (MusterGame) game = fixture_peaceful_game ();
  const MusterUnitData *padding;
  const MusterPost *post;

  fixture_run_months (game, 2);
  muster_game_begin (game, "Raise");
  padding = muster_setup_raise_padding (game);
  post = muster_post_of_unit (game, padding, MUSTER_ROLE_ADJUTANT);
  muster_service_vacate (game, post);
  g_assert_true (muster_game_commit (game, NULL));
  fixture_run_through (game, "vacancies");
  g_assert_null (post->holder);

  fixture_run_months (game, 1);
  g_assert_true (padding->disbanded);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/appointments/step-aside", test_step_aside);
  g_test_add_func ("/appointments/contest", test_contest);
  g_test_add_func ("/appointments/outsider", test_outsider);
  g_test_add_func ("/appointments/month-to-apply", test_month_to_apply);
  g_test_add_func ("/appointments/one-rank-a-month", test_one_rank_a_month);
  g_test_add_func ("/appointments/way-home", test_way_home);
  g_test_add_func ("/appointments/colonel-promotes", test_colonel_promotes);
  g_test_add_func ("/appointments/colonel-rearranges", test_colonel_rearranges);
  g_test_add_func ("/appointments/resignation", test_resignation);
  g_test_add_func ("/appointments/top-down", test_top_down);
  g_test_add_func ("/appointments/brevets", test_brevets);
  g_test_add_func ("/appointments/moves", test_moves);
  g_test_add_func ("/appointments/warnings", test_warnings);
  g_test_add_func ("/appointments/civilian-to-marshal", test_civilian_to_marshal);
  g_test_add_func ("/appointments/random-careers", test_random_careers);
  g_test_add_func ("/appointments/committee", test_committee);
  g_test_add_func ("/appointments/no-officers-for-a-regiment-standing-down",
                   test_no_officers_for_a_regiment_standing_down);

  return g_test_run ();
}
