/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixture.h"
#include "muster-service.h"

/* Nobody is left without a way home, or without a place when he is there (4.2.4.2, 4.3). */

/* He has risen to @rank at the Frontier, on the roll of @regiment. */
static const MusterSheet *
add_veteran (MusterGame *game, const char *regiment, MusterRank rank)
{
  const MusterSheet *man = fixture_man (game, "A", regiment, MUSTER_RANK_PRIVATE);

  muster_game_begin (game, "Serve");
  muster_service_set_rank (game, man, rank, rank == MUSTER_RANK_BRIGADIER_GENERAL);
  muster_service_step_down (game, man);
  muster_service_go_to_frontier (
    game, man, fixture_unit (game, muster_same (regiment, "RNHB") ? "RNHB" : "FR"), NULL);
  g_assert_true (muster_game_commit (game, NULL));

  return man;
}

static void
assert_serves_in_paris (MusterGame *game, const MusterSheet *man)
{
  g_assert_cmpint (muster_service_get_status (game, man), ==, MUSTER_STATUS_PARIS);
  fixture_run_through (game, "ledger");
  g_assert_cmpint (fixture_event (game, MUSTER_EVENT_PAY_DRAWN, "A")->month, ==,
                   muster_game_get_month (game));
  g_assert_true (man->company == NULL || man->rank < MUSTER_RANK_CAPTAIN);
}

static const char *const rolls[] = { "FR", "RNHB", "13th" };

static void
test_by_demotion (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (rolls); i++) {
    for (MusterRank rank = MUSTER_RANK_SUBALTERN; rank <= MUSTER_RANK_FIELD_MARSHAL; rank++) {
      g_autoptr (MusterGame) game = fixture_peaceful_game ();
      const MusterSheet *man = add_veteran (game, rolls[i], rank);
      gboolean has_regiment = muster_same (rolls[i], "13th");

      fixture_set (game, man, "cash", 0);
      fixture_give (game, "Character: A\nreturn to Paris even at the price of demotion");
      fixture_run_through (game, "appointments");

      if (rank > MUSTER_RANK_COLONEL)
        g_assert_cmpint (man->rank, ==, rank);
      else
        g_assert_cmpint (man->rank, ==,
                         rank == MUSTER_RANK_SUBALTERN && !has_regiment ? MUSTER_RANK_PRIVATE
                                                                        : MUSTER_RANK_SUBALTERN);
      assert_serves_in_paris (game, man);
    }
  }
}

/* With every regiment closed to him, and no money. */
static void
test_by_resignation (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (rolls); i++) {
    for (MusterRank rank = MUSTER_RANK_PRIVATE; rank <= MUSTER_RANK_FIELD_MARSHAL; rank++) {
      g_autoptr (MusterGame) game = fixture_peaceful_game ();
      const MusterSheet *man = add_veteran (game, rolls[i], rank);
      g_autoptr (GPtrArray) regiments = muster_army_list_level (game, MUSTER_LEVEL_REGIMENT);

      MUSTER_FOR_EACH (MusterUnitData, regiment, regiments)
        g_assert_true (muster_edit_field (game, regiment, "closed", "true", NULL));
      fixture_give (
        game,
        "Character: A\nreturn to Paris even at the price of resignation\nWeek 1: join the 27th");
      fixture_run_through (game, "appointments");

      g_assert_cmpint (muster_service_get_status (game, man), ==, MUSTER_STATUS_PARIS);
    }
  }
}

static void
test_by_application (void)
{
  static const char *const posts[] = {
    [MUSTER_RANK_CAPTAIN] = "27th-A-commander",
    [MUSTER_RANK_MAJOR] = "27th-2-commander",
    [MUSTER_RANK_LT_COLONEL] = "27th-1-commander",
    [MUSTER_RANK_COLONEL] = "27th-commander",
  };

  for (int joins = FALSE; joins <= TRUE; joins++) {
    for (MusterRank rank = MUSTER_RANK_PRIVATE; rank <= MUSTER_RANK_COLONEL; rank++) {
      g_autoptr (MusterGame) game = fixture_peaceful_game ();
      g_autofree char *applying =
        g_strdup_printf ("apply for %s in the 27th", muster_rank_get_label (rank));
      g_autofree char *orders = g_strconcat ("Character: A\nreturn to Paris\n",
                                             joins ? "Week 1: join the 27th" : applying, NULL);
      const MusterSheet *man;

      if (posts[rank] != NULL)
        fixture_announce (game, posts[rank]);
      man = add_veteran (game, "FR", rank);
      fixture_give (game, orders);
      fixture_dice (game, "A|entry|27th-application", "6");
      fixture_dice (game, "A|entry|27th-colonelcy", "6");
      fixture_run_through (game, "appointments");

      g_assert_cmpstr (man->regiment, ==, "27th");
      g_assert_cmpint (man->rank, ==, rank);
      g_assert_cmpstr (man->post, ==, posts[rank]);
      assert_serves_in_paris (game, man);
      g_assert_cmpint (fixture_count (game, MUSTER_EVENT_RETURN_REFUSED, "A"), ==, 0);
    }
  }
}

static void
test_by_the_staff (void)
{
  g_autoptr (MusterGame) game = fixture_peaceful_game ();
  const MusterSheet *man;

  fixture_announce (game, "brigade-8-adjutant");
  man = add_veteran (game, "FR", MUSTER_RANK_MAJOR);
  fixture_give (game, "Character: A\nreturn to Paris\napply for brigade-8-adjutant");
  fixture_run_through (game, "appointments");

  g_assert_cmpstr (man->post, ==, "brigade-8-adjutant");
  assert_serves_in_paris (game, man);
}

static void
test_refused_stays (void)
{
  g_autoptr (MusterGame) game = fixture_peaceful_game ();
  const MusterSheet *man = add_veteran (game, "FR", MUSTER_RANK_SUBALTERN);

  fixture_give (game, "Character: A\nreturn to Paris\napply for Subaltern in the KM");
  fixture_dice (game, "A|entry|KM-application", "1");
  fixture_run_through (game, "appointments");

  g_assert_cmpint (muster_service_get_status (game, man), ==, MUSTER_STATUS_FRONT);
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_RETURN_REFUSED, "A"), ==, 1);
}

/* A Colonel draws 20 crowns at the Frontier, and 22 and 5 SP in the 13th. */
static void
test_lapsed_brevet (void)
{
  static const struct {
    const char *regiment, *post;
    int pay, status;
  } cases[] = { { "FR", NULL, 20, 0 },
                { "13th", NULL, 22, 5 },
                { "13th", "13th-commander", 22, 5 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = fixture_peaceful_game ();
    const MusterSheet *man = add_veteran (game, cases[i].regiment, MUSTER_RANK_BRIGADIER_GENERAL);

    fixture_skip_to (game, MUSTER_MONTH (1631, 3));
    if (cases[i].post != NULL)
      g_assert_true (muster_edit_vacate (game, fixture_post (game, cases[i].post), NULL));
    fixture_order (game, man, RETURN);
    fixture_run_through (game, "brevets");

    g_assert_cmpint (man->rank, ==, MUSTER_RANK_COLONEL);
    g_assert_cmpstr (man->regiment, ==, cases[i].regiment);
    g_assert_cmpstr (man->post, ==, cases[i].post);
    assert_serves_in_paris (game, man);
    g_assert_cmpint (fixture_event (game, MUSTER_EVENT_PAY_DRAWN, "A")->crowns, ==, cases[i].pay);
    g_assert_cmpint (man->last_sp, ==, cases[i].status);

    fixture_run_months (game, 1);
    fixture_run_through (game, "appointments");
    assert_serves_in_paris (game, man);
  }
}

static void
test_other_ways_to_lose_a_post (void)
{
  g_autoptr (MusterGame) game = fixture_peaceful_game ();
  const MusterSheet *man = fixture_man (game, "A", "13th", MUSTER_RANK_MAJOR);

  fixture_move (game, man, fixture_post (game, "brigade-8-adjutant"));
  fixture_run_months (game, 2);
  fixture_order (game, man, RESIGN_POST);
  fixture_run_through (game, "appointments");

  g_assert_null (man->post);
  assert_serves_in_paris (game, man);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/homecoming/by-demotion", test_by_demotion);
  g_test_add_func ("/homecoming/by-resignation", test_by_resignation);
  g_test_add_func ("/homecoming/by-application", test_by_application);
  g_test_add_func ("/homecoming/by-the-staff", test_by_the_staff);
  g_test_add_func ("/homecoming/refused-stays", test_refused_stays);
  g_test_add_func ("/homecoming/lapsed-brevet", test_lapsed_brevet);
  g_test_add_func ("/homecoming/other-ways-to-lose-a-post", test_other_ways_to_lose_a_post);

  return g_test_run ();
}
