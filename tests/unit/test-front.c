/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixture.h"
#include "muster-front-factors.h"
#include "muster-promotion.h"
#include "muster-wounds.h"

/* Runs the fighting with @result for A's unit and his death roll scripted. */
static void
fight (MusterGame *game, int result, const char *death)
{
  fixture_dice (game, "A|death|", death);
  fixture_run_through (game, "results");
  fixture_result (game, muster_front_get_result_unit (game, muster_sheet_lookup (game, "A"))->id,
                  result);
  fixture_run_through (game, "fates");
}

/* 4.7.4.1: a Private of the 13th on Defence has a death target of 9 at result 4. */
static void
test_death (void)
{
  static const struct {
    const char *dice;
    int horses, casualty_rolls;
    MusterFate fate;
  } cases[] = {
    { "3 4", 1, 0, MUSTER_FATE_LIVING },
    { "4 4", 0, 0, MUSTER_FATE_LIVING },
    { "4 5", 1, 1, MUSTER_FATE_LIVING },
    { "5 5", 1, 0, MUSTER_FATE_DEAD },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = fixture_game ();
    const MusterSheet *man = fixture_man (game, "A", "13th", MUSTER_RANK_PRIVATE);

    fixture_set (game, man, "horses", 1);
    fixture_dice (game, "A|casualty|", "4");
    fight (game, 4, cases[i].dice);

    g_assert_cmpint (fixture_total (fixture_event (game, MUSTER_EVENT_DEATH_ROLL, "A")->target), ==,
                     9);
    g_assert_cmpint (man->horses, ==, cases[i].horses);
    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_CASUALTY_ROLL, "A"), ==,
                     cases[i].casualty_rolls);
    g_assert_cmpint (man->fate, ==, cases[i].fate);
    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_MENTION_ROLL, "A"), ==,
                     man->fate == MUSTER_FATE_LIVING);
  }
}

/* His endurance is 110, and losses round up. */
static void
test_casualties (void)
{
  static const int damage[] = { 0, 28, 55, 28, 55, 83 };

  for (int die = 1; die <= 6; die++) {
    g_autoptr (MusterGame) game = fixture_game ();
    const MusterSheet *man = fixture_man (game, "A", "KM", MUSTER_RANK_COLONEL);
    g_autofree char *face = g_strdup_printf ("%d", die);

    fixture_set (game, man, "strength", 11);
    fixture_dice (game, "A|casualty|", face);
    fixture_answer (game, "A|serious-wound|", "rapier");
    fight (game, 1, "6 6");

    g_assert_cmpint (man->damage, ==, damage[die - 1]);
    g_assert_cmpint (man->fate, ==, die <= 3 ? MUSTER_FATE_CAPTIVE : MUSTER_FATE_LIVING);
    g_assert_cmpint (man->expertise[MUSTER_WEAPON_RAPIER], ==, die == 6 ? 9 : 10);
    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_LOOT_ROLL, "A"), ==, die > 3);
    g_assert_cmpstr (man->post, ==, "KM-commander");
  }
}

static void
test_healing (void)
{
  static const struct {
    int damage, constitution;
    int left[4];
  } cases[] = { { 20, 16, { 10, 0, 0, 0 } }, { 55, 10, { 28, 18, 8, 0 } } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = fixture_game ();
    const MusterSheet *man = fixture_man (game, "A", NULL, MUSTER_RANK_CIVILIAN);

    fixture_set (game, man, "constitution", cases[i].constitution);
    muster_game_begin (game, "Wound");
    muster_wounds_inflict (game, man, cases[i].damage);
    g_assert_true (muster_game_commit (game, NULL));

    for (int month = 0; month < 4; month++) {
      fixture_run_months (game, 1);
      g_assert_cmpint (man->damage, ==, cases[i].left[month]);
    }
  }
}

static void
test_wound_counts_fully_next_month (void)
{
  g_autoptr (MusterGame) game = fixture_game ();

  fixture_man (game, "A", "13th", MUSTER_RANK_PRIVATE);
  fixture_dice (game, "A|casualty|", "6");
  fight (game, 4, "4 5");
  fixture_run_months (game, 1);
  fight (game, 4, "1 1");

  /* 25% was left at the start of the month, though half the wound healed before the battle. */
  g_assert_cmpint (fixture_total (fixture_event (game, MUSTER_EVENT_DEATH_ROLL, "A")->target), ==,
                   9 - 2);
}

/* 4.7.5: his mention target is 10 at result 5. */
static void
test_mentions (void)
{
  static const struct {
    const char *mention, *award, *medal;
    int mentions;
    const char *medals;
  } cases[] = {
    { "5 5", "4", "1 1", 0, NULL },
    { "5 6", "4", "1 1", 1, NULL },
    { "5 6", "1", "1 1", 0, "LH" },
    { "5 6", "1", "2 5", 0, "KX" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = fixture_game ();
    const MusterSheet *man = fixture_man (game, "A", "13th", MUSTER_RANK_PRIVATE);

    fixture_dice (game, "A|mention|", cases[i].mention);
    fixture_dice (game, "A|award|", cases[i].award);
    fixture_dice (game, "A|medal|", cases[i].medal);
    fight (game, 5, "1 1");

    g_assert_cmpint (man->mentions, ==, cases[i].mentions);
    g_assert_cmpstr (man->medals, ==, cases[i].medals);
  }
}

/* 4.7.7: 5 x 5 x 7, and plunder lifts an event of 9 to 160%. */
static void
test_loot_is_paid (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *man = fixture_man (game, "A", "13th", MUSTER_RANK_PRIVATE);

  fixture_order (game, man, OBJECTIVE, .word = "plunder");
  fixture_dice (game, "A|loot|", "3 4");
  fixture_dice (game, "A|loot-event|", "4 5");
  fight (game, 2, "1 1");

  g_assert_cmpint (man->cash, ==, 1000 + 280);
}

static const MusterSheet *
run_away (MusterGame *game, const char *seen)
{
  const MusterSheet *man = fixture_man (game, "A", "13th", MUSTER_RANK_PRIVATE);

  fixture_order (game, man, DEATH_DIE, .number = 11);
  fixture_dice (game, "A|cowardice|", seen);
  fixture_dice (game, "A|mention|", "6 6");
  fight (game, 4, "1 1");

  return man;
}

/* 4.7.8: from 9 to 11 is two points of poltroonery. */
static void
test_poltroonery (void)
{
  static const struct {
    const char *die;
    int shame;
    gboolean disgraced;
  } cases[] = { { "2", 0, FALSE }, { "3", 4, FALSE }, { "6", 4, TRUE } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = fixture_game ();
    const MusterSheet *man = run_away (game, cases[i].die);

    g_assert_cmpint (man->shame, ==, 0);
    g_assert_cmpint (man->frontier_company != NULL, ==, cases[i].disgraced);

    fixture_run_months (game, 1);
    fixture_run_through (game, "open");
    g_assert_cmpint (man->shame, ==, cases[i].shame);

    fixture_dice (game, "A|mention|", "6 6");
    fight (game, 2, "1 1");
    g_assert_cmpint (man->shame, ==, 0);
    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_COWARDICE_ROLL, "A"), ==, 1);
  }
}

/* 4.7.8, 4.7.9: the amount moves a death target of 9, and the mention target with it. */
static void
test_bravery_by_an_amount (void)
{
  static const struct {
    MusterOrder order;
    int shift;
  } cases[] = {
    { { .kind = MUSTER_ORDER_OBJECTIVE, .word = "standard" }, 0 },
    { { .kind = MUSTER_ORDER_POLTROONERY, .number = 2 }, 2 },
    { { .kind = MUSTER_ORDER_BRAVERY, .number = 3 }, -3 },
  };
  int plain_mention = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = fixture_game ();
    const MusterSheet *man = fixture_man (game, "A", "13th", MUSTER_RANK_PRIVATE);
    int mention;

    muster_game_begin (game, "Orders");
    muster_orders_add (game, man, &cases[i].order);
    g_assert_true (muster_game_commit (game, NULL));
    fight (game, 4, "1 1");

    mention = fixture_total (fixture_event (game, MUSTER_EVENT_MENTION_ROLL, "A")->target);
    plain_mention = i == 0 ? mention : plain_mention;
    g_assert_cmpint (fixture_total (fixture_event (game, MUSTER_EVENT_DEATH_ROLL, "A")->target), ==,
                     9 + cases[i].shift);
    g_assert_cmpint (mention, ==, plain_mention + cases[i].shift);
    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_COWARDICE_ROLL, "A"), ==,
                     cases[i].shift > 0);
  }
}

/* Serves the spring, and is brave by one point in the second month if @brave_die is set. */
static int
serve_season (MusterGame *game, const int *results, int brave_die, const char *promotion)
{
  for (int month = 0; month < 3; month++) {
    if (month == 1 && brave_die != 0)
      fixture_order (game, muster_sheet_lookup (game, "A"), DEATH_DIE, .number = brave_die);
    fixture_dice (game, "A|mention|", "1 1");
    fixture_dice (game, "A|promotion|", promotion);
    fight (game, results[month], "1 1");
    fixture_run_through (game, month < 2 ? "close" : "promotions");
  }

  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_PROMOTION_ROLL, "A"), ==, 1);

  return fixture_total (fixture_event (game, MUSTER_EVENT_PROMOTION_ROLL, "A")->target);
}

/* 4.7.6: Field operations and the Picardy Musketeers do not modify promotion. */
static void
test_promotion_target (void)
{
  static const struct {
    int results[3];
    const char *dice;
    int target;
    MusterRank rank;
  } cases[] = {
    { { 4, 2, 1 }, "4 4", 8, MUSTER_RANK_SUBALTERN },
    { { 4, 2, 1 }, "4 3", 8, MUSTER_RANK_PRIVATE },
    { { 1, 1, 1 }, "1 2", 4, MUSTER_RANK_PRIVATE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = fixture_game ();
    const MusterSheet *man = fixture_man (game, "A", "PM", MUSTER_RANK_PRIVATE);

    g_assert_true (
      muster_edit_deployment (game, 1, MUSTER_DEPLOYMENT_FIELD, MUSTER_SEASON_THIS, NULL));
    g_assert_cmpint (serve_season (game, cases[i].results, 0, cases[i].dice), ==, cases[i].target);
    g_assert_cmpint (man->rank, ==, cases[i].rank);
  }
}

/* 4.2.3 */
static void
test_promotion_needs_a_place (void)
{
  static const struct {
    int sl;
    gboolean vacancy;
    MusterRank rank;
  } cases[] = { { 4, TRUE, MUSTER_RANK_MAJOR },
                { 4, FALSE, MUSTER_RANK_CAPTAIN },
                { 3, TRUE, MUSTER_RANK_CAPTAIN } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = fixture_game ();
    const MusterSheet *man = fixture_man (game, "A", "13th", MUSTER_RANK_CAPTAIN);
    int cash;

    g_assert_cmpint (serve_season (game, (int[]){ 3, 5, 2 }, 7, "3 3"), ==, 6);
    g_assert_true (muster_runner_step_back (game, NULL));
    fixture_set (game, man, "sl", cases[i].sl);
    if (cases[i].vacancy)
      g_assert_true (muster_edit_vacate (game, fixture_post (game, "13th-3-commander"), NULL));
    cash = man->cash;
    fixture_run_through (game, "promotions");

    g_assert_cmpint (man->rank, ==, cases[i].rank);
    g_assert_cmpint (man->mentions, ==, man->rank == MUSTER_RANK_CAPTAIN);
    g_assert_cmpint (muster_same (man->post, "13th-3-commander"), ==,
                     man->rank == MUSTER_RANK_MAJOR);
    g_assert_cmpint (man->cash, ==, cash);
  }
}

/* 4.3 */
static void
test_colonel_is_brevetted (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *man = fixture_man (game, "A", "13th", MUSTER_RANK_COLONEL);

  serve_season (game, (int[]){ 3, 3, 3 }, 0, "6 6");

  g_assert_cmpint (man->rank, ==, MUSTER_RANK_BRIGADIER_GENERAL);
  g_assert_true (man->brevet);
  g_assert_cmpstr (man->post, ==, "13th-commander");
}

static void
test_monthly_promotion_ruling (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *man = fixture_man (game, "A", "PM", MUSTER_RANK_PRIVATE);

  fixture_house_rule (game, "rulings/seasonal-promotion/value", "0");
  fixture_dice (game, "A|promotion|", "6 6");
  fight (game, 3, "1 1");
  fixture_run_months (game, 1);

  g_assert_cmpint (man->rank, ==, MUSTER_RANK_SUBALTERN);
}

/* 4.7.8 */
static void
test_disgrace (void)
{
  for (int dismissed = FALSE; dismissed <= TRUE; dismissed++) {
    g_autoptr (MusterGame) game = fixture_game ();
    const MusterSheet *man;

    fixture_answer (game, "A|disgrace|", dismissed ? "dismiss" : "stay");
    man = run_away (game, "6");

    g_assert_null (man->frontier_company);
    g_assert_cmpstr (man->regiment, ==, dismissed ? NULL : "13th");
  }
}

static void
test_one_marshal_ruling (void)
{
  for (int in_force = FALSE; in_force <= TRUE; in_force++) {
    g_autoptr (MusterGame) game = fixture_game ();
    const MusterSheet *men[] = { fixture_man (game, "A", NULL, MUSTER_RANK_GENERAL),
                                 fixture_man (game, "B", NULL, MUSTER_RANK_GENERAL) };
    MusterTurn turn;

    if (!in_force)
      fixture_house_rule (game, "rulings/one-marshal/value", "0");
    fixture_set (game, men[0], "sl", 12);
    fixture_set (game, men[1], "sl", 12);

    muster_game_begin (game, "Promote");
    turn = muster_turn_start (game, NULL);
    muster_promotion_award (&turn, men[0]);
    muster_promotion_award (&turn, men[1]);
    g_assert_true (muster_game_commit (game, NULL));

    g_assert_cmpint (men[0]->rank, ==, MUSTER_RANK_FIELD_MARSHAL);
    g_assert_cmpint (men[1]->rank, ==, in_force ? MUSTER_RANK_GENERAL : MUSTER_RANK_FIELD_MARSHAL);
    g_assert_cmpint (men[1]->mentions, ==, in_force);
    g_assert_cmpint (fixture_holder (game, "france-commander") == men[0], ==, in_force);
  }
}

/* 4.2.4: the Frontier's openings are for those who fought there. */
static void
test_disgrace_opens_no_post (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *man;

  fixture_house_rule (game, "rulings/seasonal-promotion/value", "0");
  man = fixture_man (game, "A", "13th", MUSTER_RANK_CAPTAIN);
  fixture_order (game, man, POLTROONERY, .number = 1);
  fixture_dice (game, "A|cowardice|", "6");
  fixture_dice (game, "A|promotion|", "6 6");
  fight (game, 4, "1 1");
  fixture_run_through (game, "promotions");

  g_assert_nonnull (man->frontier_company);
  g_assert_cmpstr (fixture_event (game, MUSTER_EVENT_PROMOTION_BLOCKED, "A")->what, ==,
                   "no-vacancy");
}

static void
test_disgrace_binds_to_frontier (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *man = fixture_man (game, "A", "FR", MUSTER_RANK_PRIVATE);

  fixture_order (game, man, POLTROONERY, .number = 1);
  fixture_dice (game, "A|cowardice|", "6");
  fixture_dice (game, "A|death|", "1 1");
  fixture_run_months (game, 1);

  g_assert_cmpint (muster_front_service_get (game, man)->bound_until, ==, MUSTER_MONTH (1630, 5));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/front/death", test_death);
  g_test_add_func ("/front/casualties", test_casualties);
  g_test_add_func ("/front/healing", test_healing);
  g_test_add_func ("/front/wound-counts-fully", test_wound_counts_fully_next_month);
  g_test_add_func ("/front/mentions", test_mentions);
  g_test_add_func ("/front/loot", test_loot_is_paid);
  g_test_add_func ("/front/poltroonery", test_poltroonery);
  g_test_add_func ("/front/bravery-by-an-amount", test_bravery_by_an_amount);
  g_test_add_func ("/front/promotion/target", test_promotion_target);
  g_test_add_func ("/front/promotion/needs-a-place", test_promotion_needs_a_place);
  g_test_add_func ("/front/promotion/brevet", test_colonel_is_brevetted);
  g_test_add_func ("/front/promotion/monthly", test_monthly_promotion_ruling);
  g_test_add_func ("/front/disgrace", test_disgrace);
  g_test_add_func ("/front/one-marshal-ruling", test_one_marshal_ruling);
  g_test_add_func ("/front/disgrace-opens-no-post", test_disgrace_opens_no_post);
  g_test_add_func ("/front/disgrace-binds-to-frontier", test_disgrace_binds_to_frontier);

  return g_test_run ();
}
