/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixture.h"
#include "muster-frontier.h"
#include "muster-promotion.h"

static const MusterSheet *
volunteer (MusterGame *game, const char *id, const char *regiment, MusterRank rank)
{
  const MusterSheet *man = fixture_man (game, id, regiment, rank);
  g_autofree char *key = g_strconcat (id, "|death|", NULL);

  fixture_order (game, man, VOLUNTEER, .unit = "FR");
  fixture_dice (game, key, "1 1");

  return man;
}

/* 4.2.4: rank, then regiment, then MA, then SL. */
static void
test_seniority (void)
{
  static const struct {
    const char *id, *regiment;
    MusterRank rank;
    int ma, sl;
    const char *post;
  } cases[] = {
    { "W", "69th", MUSTER_RANK_MAJOR, 1, 8, "FR-2-commander" },
    { "X", "KM", MUSTER_RANK_CAPTAIN, 2, 8, "FR-A-commander" },
    { "Y", "13th", MUSTER_RANK_CAPTAIN, 6, 4, "FR-C-commander" },
    { "Z", "13th", MUSTER_RANK_CAPTAIN, 6, 5, "FR-B-commander" },
  };
  g_autoptr (MusterGame) game = fixture_game ();

  fixture_brigade (game, "brigade-1", "PM DG RM");
  fixture_brigade (game, "brigade-2", "GR CPC 4th");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    const MusterSheet *man = volunteer (game, cases[i].id, cases[i].regiment, cases[i].rank);

    fixture_set (game, man, "ma", cases[i].ma);
    fixture_set (game, man, "sl", cases[i].sl);
  }
  fixture_run_through (game, "movement");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    const MusterSheet *man = muster_sheet_lookup (game, cases[i].id);

    g_assert_cmpstr (man->frontier_post, ==, cases[i].post);
    g_assert_cmpstr (man->regiment, ==, cases[i].regiment);
    g_assert_nonnull (man->post);
    g_assert_cmpint (muster_service_get_status (game, man), ==, MUSTER_STATUS_FRONT);
  }
}

/* 4.2.4.1 */
static void
test_rnhb (void)
{
  static const struct {
    MusterRank rank;
    int strength, constitution, mentions;
    const char *bar;
  } cases[] = {
    { MUSTER_RANK_SUBALTERN, 10, 11, 0, NULL },
    { MUSTER_RANK_SUBALTERN, 9, 12, 0, "rnhb-endurance" },
    { MUSTER_RANK_CAPTAIN, 10, 11, 0, "rnhb-honour" },
    { MUSTER_RANK_CAPTAIN, 10, 11, 1, NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = fixture_game ();
    const MusterSheet *man = fixture_man (game, "A", "RM", cases[i].rank);

    fixture_set (game, man, "rapier", 9);
    fixture_set (game, man, "ma", 2);
    fixture_set (game, man, "strength", cases[i].strength);
    fixture_set (game, man, "constitution", cases[i].constitution);
    fixture_set (game, man, "mentions", cases[i].mentions);
    g_assert_cmpstr (muster_order_judge (
                       game, man, &(MusterOrder){ .kind = MUSTER_ORDER_VOLUNTEER, .unit = "RNHB" }),
                     ==, cases[i].bar);

    fixture_order (game, man, VOLUNTEER, .unit = "RNHB");
    fixture_run_through (game, "movement");
    g_assert_cmpstr (muster_service_get_regiment (game, man)->id, ==, cases[i].bar ? "RM" : "RNHB");
  }
}

static void
test_civilian_goes_and_returns (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *man = volunteer (game, "A", NULL, MUSTER_RANK_CIVILIAN);

  fixture_run_months (game, 1);
  g_assert_cmpint (man->rank, ==, MUSTER_RANK_PRIVATE);
  /* In no brigade, the regiment takes the first field force's deployment. */
  g_assert_nonnull (
    strstr (fixture_event (game, MUSTER_EVENT_MENTION_ROLL, "A")->target, "defence"));

  fixture_order (game, man, RETURN);
  fixture_run_through (game, "movement");
  g_assert_cmpint (muster_service_get_status (game, man), ==, MUSTER_STATUS_PARIS);
  g_assert_cmpint (man->rank, ==, MUSTER_RANK_CIVILIAN);
}

static void
award_promotion (MusterGame *game, const MusterSheet *man)
{
  MusterTurn turn;

  muster_game_begin (game, "Promote");
  turn = muster_turn_start (game, NULL);
  muster_promotion_award (&turn, man);
  g_assert_true (muster_game_commit (game, NULL));
}

static void
test_promotion_limits (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *general = volunteer (game, "G", NULL, MUSTER_RANK_BRIGADIER_GENERAL);
  const MusterSheet *colonel = volunteer (game, "C", "RM", MUSTER_RANK_COLONEL);

  fixture_dice (game, "C|mention|", "1 1");
  fixture_run_through (game, "fates");
  g_assert_cmpstr (general->frontier_post, ==, "FR-commander");
  g_assert_cmpstr (colonel->frontier_post, ==, "FR-1-commander");

  award_promotion (game, colonel);
  award_promotion (game, general);
  g_assert_cmpint (colonel->rank, ==, MUSTER_RANK_COLONEL);
  g_assert_cmpint (colonel->mentions, ==, 1);
  g_assert_cmpint (general->rank, ==, MUSTER_RANK_BRIGADIER_GENERAL);
}

/* 4.2.4.2: promoted Major with no vacancy at home. */
static void
test_returning (void)
{
  static const struct {
    gboolean vacancy;
    const char *price;
    MusterStatus status;
    MusterRank rank;
  } cases[] = {
    { FALSE, NULL, MUSTER_STATUS_FRONT, MUSTER_RANK_MAJOR },
    { TRUE, NULL, MUSTER_STATUS_PARIS, MUSTER_RANK_MAJOR },
    { FALSE, "demotion", MUSTER_STATUS_PARIS, MUSTER_RANK_CAPTAIN },
    { FALSE, "resignation", MUSTER_STATUS_PARIS, MUSTER_RANK_CIVILIAN },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = fixture_game ();
    const MusterSheet *man = volunteer (game, "A", "RM", MUSTER_RANK_CAPTAIN);

    fixture_run_months (game, 1);
    award_promotion (game, man);
    g_assert_cmpint (man->rank, ==, MUSTER_RANK_MAJOR);

    if (cases[i].vacancy)
      g_assert_true (muster_edit_vacate (game, fixture_post (game, "RM-3-commander"), NULL));
    fixture_order (game, man, RETURN, .word = cases[i].price);
    fixture_run_through (game, "movement");

    g_assert_cmpint (muster_service_get_status (game, man), ==, cases[i].status);
    g_assert_cmpint (man->rank, ==, cases[i].rank);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/frontier/seniority", test_seniority);
  g_test_add_func ("/frontier/rnhb", test_rnhb);
  g_test_add_func ("/frontier/civilian", test_civilian_goes_and_returns);
  g_test_add_func ("/frontier/promotion-limits", test_promotion_limits);
  g_test_add_func ("/frontier/returning", test_returning);

  return g_test_run ();
}
