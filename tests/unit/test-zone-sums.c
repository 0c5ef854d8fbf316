/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "zone-fixture.h"

#define assert_value(found, expected) g_assert_cmpfloat_with_epsilon (found, expected, 1e-6)

static int
total (MusterSum sum)
{
  return muster_sum_get_total (&sum);
}

static void
test_point_value (void)
{
  g_autoptr (MusterBattle) battle = zone_battle ();

  zone_unit (battle, ATTACKER, LEFT, "men=55");
  zone_unit (battle, ATTACKER, LEFT, "men=55 pressed=15");
  zone_unit (battle, ATTACKER, LEFT, "men=55 points-per-man=2");

  assert_value (muster_zone_get_value (battle, muster_zone_get_unit (battle, 0)), 495);
  assert_value (muster_zone_get_value (battle, muster_zone_get_unit (battle, 1)), 393.75);
  assert_value (muster_zone_get_value (battle, muster_zone_get_unit (battle, 2)), 110);
}

static void
test_ratio (void)
{
  static const int cases[][2] = { { 1499, 0 },   { 1500, 15 },  { 2000, 33 },  { 2999, 50 },
                                  { 3000, 66 },  { 4000, 75 },  { 5000, 82 },  { 6000, 90 },
                                  { 7000, 100 }, { 8000, 110 }, { 12000, 125 } };
  g_autoptr (MusterBattle) battle = zone_battle ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpint (muster_zone_get_ratio_bonus (battle, cases[i][0], 1000), ==, cases[i][1]);
}

static void
test_strategic (void)
{
  static const struct {
    const char *army, *own, *enemy;
    int expected;
  } cases[] = {
    { "freshness=well-rested", .expected = 10 },
    { "freshness=forced-march", .expected = -10 },
    { "supply=well-supplied", .expected = 10 },
    { "supply=foraging", .expected = -10 },
    { "supply=unsupplied", .expected = -30 },
    { "homeland", .expected = 20 },
    { "commander-value=1", .expected = -20 },
    { "commander-value=2", .expected = 0 },
    { "commander-value=4", .expected = 10 },
    { "commander-value=5", .expected = 20 },
    { "commander-value=6", .expected = 30 },
    { "beat-this-enemy=beat-this-season", .expected = 20 },
    { "beat-this-enemy=beat-last-season", .expected = 10 },
    { "last-battle=won-last-battle", .expected = 10 },
    { "last-battle=lost-last-battle", .expected = -10 },
    { "hereditary-enemy", .expected = 20 },
    { "ambush", .expected = 20 },
    { "holds-capital", .expected = 10 },
    { "faces-no-quarter", .expected = 10 },
    { "beaten-this-season", .expected = -20 },
    { "cut-off", .expected = -20 },
    { "underpaid", .expected = -10 },
    { "feudal-service=long-service", .expected = -10 },
    { "feudal-service=long-service-unpaid", .expected = -30 },
    { "harvest", .expected = -20 },
    { "capital-lost", .expected = -25 },
    { "brutal-enemy", .expected = -10 },
    { "civil-war", .expected = -40 },
    { "civil-war homeland commander-value=6", .expected = 10 },
    /* The army has 100 more semi-regular foot. */
    { NULL, "training=regular", NULL, 10 },
    { NULL, "training=regular men=99", NULL, 0 },
    { NULL, "training=irregular", NULL, -10 },
    { NULL, "class=LC", NULL, 20 },
    { NULL, NULL, "class=LC", 20 },
    { NULL, "class=LC", "class=HC", 20 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterBattle) battle = zone_battle ();

    zone_set (battle, muster_zone_get_army (battle, ATTACKER), cases[i].army);
    zone_unit (battle, ATTACKER, LEFT, NULL);
    zone_unit (battle, ATTACKER, MUSTER_BOX_RESERVE_1, cases[i].own);
    zone_unit (battle, DEFENDER, LEFT, cases[i].enemy);
    g_assert_cmpint (total (muster_zone_get_strategic (battle, ATTACKER)), ==, cases[i].expected);
  }
}

static void
test_even_split_cancels (void)
{
  g_autoptr (MusterBattle) battle = zone_battle ();

  zone_unit (battle, ATTACKER, LEFT, "training=regular");
  zone_unit (battle, ATTACKER, LEFT, "training=irregular");
  zone_unit (battle, DEFENDER, LEFT, NULL);
  g_assert_cmpint (total (muster_zone_get_strategic (battle, ATTACKER)), ==, 0);
}

/* Two units of one point a man, and so of 500 each unless a case says otherwise. */
static void
test_tactical (void)
{
  static const struct {
    const char *field, *zone, *first, *second;
    double expected;
  } cases[] = {
    { NULL, "attacker-higher ground=woods", "men=900", "men=100 class=HC", 950 },
    { NULL, "attacker-higher ground=woods", "men=910", "men=90 class=HC", 1050 },
    { NULL, NULL, "forms-square training=regular", NULL, 1300 },
    { NULL, NULL, "forms-square training=regular men=490", "men=510", 1000 },
    { NULL, NULL, "forms-square", NULL, 1050 },
    { NULL, NULL, "hidden", NULL, 1050 },
    { NULL, "defender-higher", NULL, NULL, 1000 },
    { NULL, "attacker-works=hasty-defences", NULL, NULL, 1050 },
    { NULL, "attacker-works=prepared-defences", NULL, NULL, 1100 },
    { NULL, "attacker-works=superb-defences", NULL, NULL, 1150 },
    { "night-attack", NULL, "training=regular", NULL, 1100 },
    { "night-attack", NULL, NULL, NULL, 1050 },
    { "night-attack", NULL, "training=irregular men=501", "men=499", 1000 },
    { NULL, "ground=town", NULL, NULL, 1050 },
    { NULL, "ground=town attacker-knows-town", NULL, NULL, 1120 },
    { NULL, "ground=town", "class=LC", "class=HC", 900 },
    { NULL, "ground=hills", "class=AC", NULL, 950 },
    { NULL, "ground=hills", "class=MC", NULL, 1000 },
    { NULL, "ground=forest", "class=HAC", "class=MC", 700 },
    { NULL, "ground=mountain", "class=LC", NULL, 900 },
    { NULL, "ground=soft-sand", "class=SHAC", NULL, 800 },
    { NULL, "ground=marsh", "class=HC", "class=SHAI", 550 },
    { "heavy-rain", NULL, "missiles=bows", NULL, 900 },
    { "heavy-rain", NULL, "missiles=firearms", NULL, 1000 },
    { NULL, "attacker-room=cannot-deploy", NULL, NULL, 500 },
    { NULL, "attacker-room=single-file ground=marsh", "class=HC", NULL, 100 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterBattle) battle = zone_battle ();

    zone_set (battle, muster_zone_get_field (battle), cases[i].field);
    zone_set (battle, muster_zone_get_zone (battle, LEFT), cases[i].zone);
    zone_unit (battle, ATTACKER, LEFT, "men=500 points-per-man=1");
    zone_unit (battle, ATTACKER, LEFT, "men=500 points-per-man=1");
    zone_set (battle, muster_zone_get_unit (battle, 0), cases[i].first);
    zone_set (battle, muster_zone_get_unit (battle, 1), cases[i].second);
    assert_value (muster_zone_get_sector (battle, ATTACKER, LEFT).value, cases[i].expected);
  }
}

static void
test_camp_and_siege_gear (void)
{
  static const struct {
    const char *works, *gear;
    int expected;
  } cases[] = {
    { "defender-works=hasty-camp", "siege-gear=1000", 12 },
    { "defender-works=prepared-camp", "siege-gear=1120", 8 },
    { "defender-works=prepared-camp", "siege-gear=9000", 0 },
    { "defender-works=superb-camp", NULL, 30 },
    { "defender-works=prepared-defences", "siege-gear=9000", 10 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterBattle) battle = zone_battle ();

    zone_set (battle, muster_zone_get_zone (battle, LEFT), cases[i].works);
    zone_set (battle, muster_zone_get_army (battle, ATTACKER), cases[i].gear);
    zone_unit (battle, DEFENDER, LEFT, "points-per-man=10");
    g_assert_cmpint (total (muster_zone_get_sector (battle, DEFENDER, LEFT).tactical), ==,
                     cases[i].expected);
  }
}

/* Cavalry worth 600 fights in the centre, beside foot worth 900. */
static void
test_orders (void)
{
  static const struct {
    MusterBox from;
    MusterZoneOrder order;
    const char *horse, *enemy, *zone;
    double expected;
  } cases[] = {
    { CENTRE, MUSTER_ZONE_ORDER_CHARGE, .expected = 798 },
    { CENTRE, MUSTER_ZONE_ORDER_CHARGE, "lances", .expected = 900 },
    { CENTRE, MUSTER_ZONE_ORDER_CHARGE, "lances", "pikes", .expected = 300 },
    { CENTRE, MUSTER_ZONE_ORDER_CHARGE, .zone = "defender-works=hasty-defences", .expected = 300 },
    { LEFT, MUSTER_ZONE_ORDER_CHARGE, "lances", .expected = 1800 },
    { LEFT, MUSTER_ZONE_ORDER_MELEE, .expected = 1200 },
    { CENTRE, MUSTER_ZONE_ORDER_SHOOT, "missiles=bows", .expected = 300 },
    { CENTRE, MUSTER_ZONE_ORDER_CHARGE, .zone = "ground=marsh any-orders", .expected = 798 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterBattle) battle = zone_battle ();
    int horse = zone_unit (battle, ATTACKER, cases[i].from, "class=LC men=60");

    zone_set (battle, muster_zone_get_unit (battle, horse), cases[i].horse);
    zone_set (battle, muster_zone_get_zone (battle, CENTRE), cases[i].zone);
    zone_set (battle, muster_zone_get_army (battle, DEFENDER), "building-hours=6");
    zone_unit (battle, ATTACKER, CENTRE, NULL);
    zone_unit (battle, DEFENDER, CENTRE, cases[i].enemy);
    zone_start (battle);
    zone_order (battle, horse, cases[i].order, CENTRE);
    assert_value (muster_zone_get_sector (battle, ATTACKER, CENTRE).value, 900 + cases[i].expected);
  }
}

static void
test_support (void)
{
  g_autoptr (MusterBattle) battle = zone_battle ();

  zone_unit (battle, ATTACKER, LEFT, NULL);
  zone_unit (battle, ATTACKER, MUSTER_BOX_LEFT_SUPPORT, "missiles=bows");
  assert_value (muster_zone_get_sector (battle, ATTACKER, LEFT).value, 1350);

  zone_set (battle, muster_zone_get_zone (battle, LEFT), "ground=forest");
  assert_value (muster_zone_get_sector (battle, ATTACKER, LEFT).value, 900);
}

static void
test_chance (void)
{
  g_autoptr (MusterBattle) battle = zone_battle ();
  MusterZoneClash clash;

  zone_unit (battle, ATTACKER, LEFT, "men=200");
  zone_unit (battle, DEFENDER, LEFT, NULL);
  clash = muster_zone_get_clash (battle, LEFT);

  /* To beat +33 the defender's die must be 34 higher: 66 + 65 + … + 1 ways. 67 ways tie. */
  assert_value (muster_zone_get_chance (battle, &clash, DEFENDER), 0.2211);
  assert_value (muster_zone_get_chance (battle, &clash, ATTACKER), 1 - 0.2211 - 0.0067);
}

static void
test_morale (void)
{
  g_autoptr (MusterBattle) battle = zone_battle ();

  zone_set (battle, muster_zone_get_army (battle, ATTACKER), "commander-value=2");
  zone_set (battle, muster_zone_get_army (battle, DEFENDER), "commander-value=6 homeland");
  zone_unit (battle, ATTACKER, LEFT, NULL);
  zone_unit (battle, ATTACKER, LEFT, "grade=grade-d");
  zone_unit (battle, DEFENDER, LEFT, "grade=grade-a training=regular elite fanatic steadfast");

  g_assert_cmpint (total (muster_zone_get_morale (battle, muster_zone_get_unit (battle, 0))), ==,
                   3);
  g_assert_cmpint (total (muster_zone_get_morale (battle, muster_zone_get_unit (battle, 1))), ==,
                   2);
  g_assert_cmpint (total (muster_zone_get_morale (battle, muster_zone_get_unit (battle, 2))), ==,
                   16);
}

static void
test_movement (void)
{
  static const struct {
    const char *unit, *zone;
    MusterBox from; /* the enemy holds the right */
    int expected;
  } cases[] = {
    { NULL, "ground=woods", LEFT, 6 },
    { "class=LC elite grade=grade-a training=regular", NULL, LEFT, 1 },
    { "class=LI training=irregular", "ground=marsh crossing", LEFT, 8 },
    { "class=MC grade=grade-b", "ground=town", RIGHT, 4 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterBattle) battle = zone_battle ();

    zone_unit (battle, ATTACKER, cases[i].from, cases[i].unit);
    zone_unit (battle, DEFENDER, RIGHT, NULL);
    zone_set (battle, muster_zone_get_zone (battle, CENTRE), cases[i].zone);
    g_assert_cmpint (
      total (muster_zone_get_move (battle, muster_zone_get_unit (battle, 0), CENTRE)), ==,
      cases[i].expected);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/zone-sums/point-value", test_point_value);
  g_test_add_func ("/zone-sums/ratio", test_ratio);
  g_test_add_func ("/zone-sums/strategic", test_strategic);
  g_test_add_func ("/zone-sums/even-split-cancels", test_even_split_cancels);
  g_test_add_func ("/zone-sums/tactical", test_tactical);
  g_test_add_func ("/zone-sums/camp-and-siege-gear", test_camp_and_siege_gear);
  g_test_add_func ("/zone-sums/orders", test_orders);
  g_test_add_func ("/zone-sums/support", test_support);
  g_test_add_func ("/zone-sums/chance", test_chance);
  g_test_add_func ("/zone-sums/morale", test_morale);
  g_test_add_func ("/zone-sums/movement", test_movement);

  return g_test_run ();
}
