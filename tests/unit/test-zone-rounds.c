/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-scenario.h"
#include "zone-fixture.h"

/* The dice of a zone's fight come in this order: the attacker's and the defender's d100, the
 * victor's loss, the loser's loss, the ground, and the morale of each of the loser's units. */

static MusterBox
get_box (MusterBattle *battle, int unit)
{
  return muster_zone_get_unit (battle, unit)->box;
}

/* Unit 0 attacks unit 1 in the centre. */
static MusterBattle *
new_duel (const char *attacker, const char *defender)
{
  MusterBattle *battle = zone_battle ();

  zone_unit (battle, ATTACKER, CENTRE, attacker);
  zone_unit (battle, DEFENDER, CENTRE, defender);

  return battle;
}

static void
fight (MusterBattle *battle, const char *faces)
{
  zone_start (battle);
  zone_ready (battle);
  zone_next (battle, faces);
}

static void
assert_refused (MusterBattle *battle, MusterBattleAction action, const char *reason)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (muster_battle_act (battle, &action, NULL, &error));
  if (strstr (error->message, reason) == NULL)
    g_test_fail_printf ("“%s” does not say “%s”", error->message, reason);
}

static void
test_a_whole_fight (void)
{
  g_autoptr (MusterBattle) battle = new_duel ("men=200", NULL);
  g_autoptr (FixtureScript) script = fixture_script_new ("47 62 6 4 7 30 6");
  const MusterEvent *roll;

  zone_set (battle, muster_zone_get_army (battle, ATTACKER), "commander-value=5");
  zone_set (battle, muster_zone_get_army (battle, DEFENDER), "underpaid");
  zone_start (battle);
  zone_ready (battle);
  g_assert_true (muster_battle_act (battle, &(MusterBattleAction){ MUSTER_ZONE_VERB_NEXT },
                                    &script->dice, NULL));

  roll = fixture_script_find (script, MUSTER_EVENT_ZONE_COMBAT_ROLL, 0);
  g_assert_cmpstr (roll->target, ==, "point-value=1800");
  g_assert_cmpstr (roll->bonus, ==, "commander=20 odds-ratio=33");
  g_assert_cmpint (fixture_script_find (script, MUSTER_EVENT_ZONE_VICTOR, 0)->number, ==, 48);
  g_assert_cmpstr (fixture_script_find (script, MUSTER_EVENT_ZONE_FIELD_ROLL, 0)->outcome, ==,
                   "victor-holds");
  zone_assert_losses (battle, 0, "7/3/2/0/0");
  zone_assert_losses (battle, 1, "13/5/0/0/8");
  g_assert_cmpint (get_box (battle, 1), ==, MUSTER_BOX_RESERVE_1);

  zone_next (battle, NULL);
  g_assert_cmpint (battle->head.outcome, ==, MUSTER_OUTCOME_ATTACKER_WINS);
  assert_refused (battle, (MusterBattleAction){ MUSTER_ZONE_VERB_NEXT }, "is over");
}

static void
test_tie (void)
{
  g_autoptr (MusterBattle) battle = new_duel (NULL, NULL);

  zone_set (battle, muster_zone_get_army (battle, ATTACKER), "commander-value=4");
  fight (battle, "40 50 5 15");
  zone_assert_losses (battle, 0, "3/1/1/0/0");
  zone_assert_losses (battle, 1, "9/3/3/0/0");
  g_assert_true (muster_zone_is_contested (battle, CENTRE));
}

/* The attacker's lead is 110 plus his die less the defender's. */
static void
test_matrix (void)
{
  static const struct {
    const char *faces;
    int attacker_left, defender_left;
    MusterSide ousted;
  } cases[] = {
    { "1 100 6 5 12 35 6", 89, 73, DEFENDER },                 /* 11 */
    { "1 51 10 1 1 53 6", 90, 83, ATTACKER },                  /* 60 */
    { "1 50 8 1 1 1 53 6", 92, 87, DEFENDER },                 /* 61 */
    { "1 50 8 1 1 1 66 6", 92, 87, MUSTER_SIDE_NEITHER },      /* 61 */
    { "1 30 6 12 12 12 80 6", 94, 49, DEFENDER },              /* 81 */
    { "1 20 1 2 3 4 86 6", 99, 75, MUSTER_SIDE_NEITHER },      /* 91 */
    { "1 10 1 2 3 4 5 95 6", 100, 70, DEFENDER },              /* 101 */
    { "91 1 12 1 1 1 1 100 6", 100, 64, MUSTER_SIDE_NEITHER }, /* 200 */
    { "92 1 10 1 1 1 1 1 6", 100, 65, DEFENDER },              /* 201 */
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterBattle) battle = new_duel (NULL, NULL);

    zone_set (battle, muster_zone_get_army (battle, ATTACKER), "homeland hereditary-enemy");
    zone_set (battle, muster_zone_get_army (battle, DEFENDER), "civil-war supply=unsupplied");
    fight (battle, cases[i].faces);

    g_assert_cmpint (muster_battle_count_side (battle, ATTACKER).standing, ==,
                     cases[i].attacker_left);
    g_assert_cmpint (muster_battle_count_side (battle, DEFENDER).standing, ==,
                     cases[i].defender_left);
    for (MusterSide side = 0; side < MUSTER_N_SIDES; side++)
      g_assert_cmpint (muster_zone_is_held (battle, side, CENTRE), ==, side != cases[i].ousted);
  }
}

/* Each side loses a fifth of 500 men, so the losses are the table's own percentages. */
static void
test_breakdown (void)
{
  static const struct {
    const char *troops, *faces, *victor, *loser;
  } cases[] = {
    { "men=500 class=HC chivalry", "55 50 20 20 1 6", "25/25/45/5/0", "25/25/20/5/25" },
    { "men=500 class=LC training=regular", "55 50 20 20 21 6", "25/20/25/5/25", "25/25/45/5/0" },
    { "men=500 class=HC", "55 50 20 20 41 6", "30/30/30/10/0", "30/30/25/5/10" },
    { "men=500 class=HC", "55 50 20 20 20 6", "30/30/30/10/0", "60/20/0/20/0" },
    { "men=500", "55 50 20 20 40 6", "50/20/0/0/30", "60/20/20/0/0" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterBattle) battle = new_duel (cases[i].troops, cases[i].troops);

    fight (battle, cases[i].faces);
    zone_assert_losses (battle, 0, cases[i].victor);
    zone_assert_losses (battle, 1, cases[i].loser);
  }
}

static void
test_sequence (void)
{
  static const struct {
    const char *faces;
    MusterBox expected[MUSTER_N_ZONES];
  } cases[] = {
    { "2 3", { LEFT, CENTRE, RIGHT } }, { "1 4", { LEFT, RIGHT, CENTRE } },
    { "3 1", { CENTRE, LEFT, RIGHT } }, { "4 6", { CENTRE, RIGHT, LEFT } },
    { "5 3", { RIGHT, LEFT, CENTRE } }, { "6 4", { RIGHT, CENTRE, LEFT } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterBattle) battle = zone_battle ();
    g_autoptr (FixtureScript) script = fixture_script_new (cases[i].faces);
    MusterBox zone;

    for (int n = 0; n < MUSTER_N_SIDES * MUSTER_N_ZONES; n++)
      zone_unit (battle, n / MUSTER_N_ZONES, n % MUSTER_N_ZONES, NULL);
    zone_start (battle);
    for (MusterSide side = 0; side < MUSTER_N_SIDES; side++)
      muster_battle_act (battle, &(MusterBattleAction){ MUSTER_ZONE_VERB_READY, side },
                         &script->dice, NULL);

    for (int n = 0; n < MUSTER_N_ZONES; n++) {
      g_assert_true (muster_zone_find_next (battle, &zone));
      g_assert_cmpint (zone, ==, cases[i].expected[n]);
      zone_next (battle, "50 50 1 1");
    }
    g_assert_false (muster_zone_find_next (battle, &zone));
  }
}

/* The defender's units 1 and 2 add 3 to their dice. Unit 3 keeps him on the field. */
static MusterBattle *
new_rout (void)
{
  MusterBattle *battle = new_duel ("men=200", NULL);

  zone_unit (battle, DEFENDER, CENTRE, NULL);
  zone_unit (battle, DEFENDER, LEFT, NULL);
  zone_set (battle, muster_zone_get_army (battle, DEFENDER), "commander-value=2");
  fight (battle, "55 50 1 1 1 3 4");
  g_assert_cmpint (get_box (battle, 1), ==, MUSTER_BOX_RALLY);
  g_assert_cmpint (get_box (battle, 2), ==, MUSTER_BOX_RESERVE_1);
  zone_next (battle, NULL);

  return battle;
}

static void
play_quiet_round (MusterBattle *battle, const char *faces)
{
  zone_ready (battle);
  zone_next (battle, faces);
}

static void
test_rally (void)
{
  g_autoptr (MusterBattle) battle = new_rout ();

  assert_refused (battle, muster_zone_order (1, MUSTER_ZONE_ORDER_MOVE, MUSTER_BOX_RESERVE_2),
                  "until it rallies");
  play_quiet_round (battle, "3");
  play_quiet_round (battle, "3");
  play_quiet_round (battle, "4");
  g_assert_cmpint (get_box (battle, 1), ==, MUSTER_BOX_RESERVE_2);
}

static void
test_third_failure_leaves (void)
{
  g_autoptr (MusterBattle) battle = new_rout ();

  for (int i = 0; i < 3; i++)
    play_quiet_round (battle, "3");
  g_assert_cmpint (get_box (battle, 1), ==, MUSTER_BOX_GONE);
  play_quiet_round (battle, NULL);
}

static void
test_move_takes_its_rounds (void)
{
  g_autoptr (MusterBattle) battle = zone_battle ();

  zone_unit (battle, ATTACKER, LEFT, NULL);
  zone_unit (battle, DEFENDER, RIGHT, NULL);
  zone_set (battle, muster_zone_get_zone (battle, CENTRE), "ground=woods");
  zone_start (battle);

  for (int round = 1; round <= 6; round++) {
    g_assert_cmpint (get_box (battle, 0), ==, LEFT);
    zone_order (battle, 0, MUSTER_ZONE_ORDER_MOVE, CENTRE);
    play_quiet_round (battle, NULL);
  }
  g_assert_cmpint (get_box (battle, 0), ==, CENTRE);

  while (!muster_battle_is_over (battle))
    play_quiet_round (battle, NULL);
  g_assert_cmpint (battle->head.round, ==, 60);
  g_assert_cmpint (battle->head.outcome, ==, MUSTER_OUTCOME_DRAW);
}

static void
test_shooters_need_a_screen (void)
{
  for (int is_screened = FALSE; is_screened <= TRUE; is_screened++) {
    g_autoptr (MusterBattle) battle = new_duel ("missiles=bows", is_screened ? "men=150" : NULL);
    int support = zone_unit (battle, ATTACKER, MUSTER_BOX_CENTRE_SUPPORT, "missiles=bows");

    zone_start (battle);
    if (!is_screened)
      zone_order (battle, 0, MUSTER_ZONE_ORDER_SHOOT, CENTRE);
    zone_ready (battle);
    zone_next (battle, is_screened ? "50 55 1 10 1 6" : "50 55 1 10 1 6 6");

    zone_assert_losses (battle, 0, "5/2/0/0/3");
    zone_assert_losses (battle, support, is_screened ? "0/0/0/0/0" : "5/2/0/0/3");
    g_assert_cmpint (get_box (battle, support), ==, MUSTER_BOX_RESERVE_1);
  }
}

static void
test_flanker_shares_losses (void)
{
  g_autoptr (MusterBattle) battle = new_duel (NULL, "men=300");
  int flanker = zone_unit (battle, ATTACKER, LEFT, NULL);

  zone_start (battle);
  zone_order (battle, flanker, MUSTER_ZONE_ORDER_MELEE, CENTRE);
  zone_ready (battle);
  zone_next (battle, "50 55 1 10 1 6 6");
  zone_assert_losses (battle, flanker, "5/2/0/0/3");
  g_assert_cmpint (get_box (battle, 0), ==, MUSTER_BOX_RESERVE_1);
  g_assert_cmpint (get_box (battle, flanker), ==, LEFT);

  zone_next (battle, NULL);
  g_assert_false (muster_zone_get_unit (battle, flanker)->flanking);
}

static void
test_charge_only_on_contact (void)
{
  g_autoptr (MusterBattle) battle = new_duel ("class=LC", "class=LC");

  zone_start (battle);
  zone_order (battle, 0, MUSTER_ZONE_ORDER_CHARGE, CENTRE);
  play_quiet_round (battle, "50 50 1 1");
  zone_next (battle, NULL);

  g_assert_cmpint (muster_zone_get_unit (battle, 0)->order, ==, MUSTER_ZONE_ORDER_MELEE);
  assert_refused (battle, muster_zone_order (0, MUSTER_ZONE_ORDER_CHARGE, CENTRE), "at grips");
}

static void
test_night_leaves_both_on_the_field (void)
{
  g_autoptr (MusterBattle) battle = new_duel (NULL, NULL);

  zone_set (battle, muster_zone_get_field (battle), "night-attack");
  fight (battle, "55 50 1 1 6");
  zone_next (battle, NULL);
  g_assert_true (muster_zone_is_contested (battle, CENTRE));

  play_quiet_round (battle, "55 50 1 1 1 6");
  g_assert_false (muster_zone_is_held (battle, DEFENDER, CENTRE));
}

static void
test_withdrawal (void)
{
  static const struct {
    MusterZoneVerb verbs[MUSTER_N_SIDES];
    MusterOutcome expected;
  } cases[] = {
    { { MUSTER_ZONE_VERB_WITHDRAW, MUSTER_ZONE_VERB_READY }, MUSTER_OUTCOME_DEFENDER_WINS },
    { { MUSTER_ZONE_VERB_READY, MUSTER_ZONE_VERB_WITHDRAW }, MUSTER_OUTCOME_ATTACKER_WINS },
    { { MUSTER_ZONE_VERB_WITHDRAW, MUSTER_ZONE_VERB_WITHDRAW }, MUSTER_OUTCOME_DRAW },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterBattle) battle = new_duel (NULL, NULL);
    g_autoptr (FixtureScript) script = fixture_script_new (NULL);

    zone_start (battle);
    for (MusterSide side = 0; side < MUSTER_N_SIDES; side++)
      muster_battle_act (battle, &(MusterBattleAction){ (int) cases[i].verbs[side], side },
                         &script->dice, NULL);
    g_assert_cmpint (battle->head.outcome, ==, cases[i].expected);
  }
}

static void
test_illegal_orders (void)
{
  g_autoptr (MusterBattle) battle = new_duel (NULL, NULL);
  int horse = zone_unit (battle, ATTACKER, CENTRE, "class=LC missiles=bows");
  int wing = zone_unit (battle, ATTACKER, LEFT, "class=LC");
  int reserve = zone_unit (battle, ATTACKER, MUSTER_BOX_RESERVE_2, "class=LC");
  const struct {
    MusterBattleAction action;
    const char *reason;
  } cases[] = {
    { muster_zone_order (0, MUSTER_ZONE_ORDER_CHARGE, CENTRE), "Only cavalry" },
    { muster_zone_order (0, MUSTER_ZONE_ORDER_SHOOT, CENTRE), "no missile weapons" },
    { muster_zone_order (0, MUSTER_ZONE_ORDER_MOVE, MUSTER_BOX_CENTRE_SUPPORT), "give support" },
    { muster_zone_order (0, MUSTER_ZONE_ORDER_MOVE, CENTRE), "there already" },
    { muster_zone_order (0, MUSTER_ZONE_ORDER_MOVE, MUSTER_BOX_RALLY), "has broken" },
    { muster_zone_order (0, MUSTER_ZONE_ORDER_MELEE, LEFT), "zone opposite" },
    { muster_zone_order (horse, MUSTER_ZONE_ORDER_CHARGE, CENTRE), "on that ground" },
    { muster_zone_order (horse, MUSTER_ZONE_ORDER_SHOOT, CENTRE), "too close" },
    { muster_zone_order (horse, MUSTER_ZONE_ORDER_MOVE, MUSTER_BOX_LEFT_SUPPORT), "touches" },
    { muster_zone_order (wing, MUSTER_ZONE_ORDER_MOVE, RIGHT), "touches" },
    { muster_zone_order (wing, MUSTER_ZONE_ORDER_MELEE, RIGHT), "beside it" },
    { muster_zone_order (wing, MUSTER_ZONE_ORDER_CHARGE, LEFT), "no enemy" },
    { muster_zone_order (reserve, MUSTER_ZONE_ORDER_MOVE, CENTRE), "touches" },
    { muster_zone_order (reserve, MUSTER_ZONE_ORDER_CHARGE, MUSTER_BOX_RESERVE_2), "move up" },
    { muster_zone_order (99, MUSTER_ZONE_ORDER_MELEE, LEFT), "no such order" },
    { { MUSTER_ZONE_VERB_ORDER, .values = { -1 } }, "no such order" },
    { { MUSTER_ZONE_VERB_READY, MUSTER_SIDE_NEITHER }, "no such order" },
    { { MUSTER_ZONE_VERB_NEXT }, "France has not finished" },
  };

  zone_set (battle, muster_zone_get_zone (battle, CENTRE), "ground=forest");
  assert_refused (battle, muster_zone_order (0, MUSTER_ZONE_ORDER_MELEE, CENTRE), "not begun");
  zone_start (battle);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused (battle, cases[i].action, cases[i].reason);

  zone_ready (battle);
  assert_refused (battle, muster_zone_order (0, MUSTER_ZONE_ORDER_MELEE, CENTRE), "has given");
}

static void
test_commander (void)
{
  g_autoptr (MusterBattle) battle = new_duel ("class=HC", "pikes men=400");
  g_autoptr (FixtureScript) script = fixture_script_new (NULL);
  int wing = zone_unit (battle, ATTACKER, LEFT, NULL);
  int lancers = zone_unit (battle, ATTACKER, RIGHT, "class=HC lances");
  int reserve = zone_unit (battle, ATTACKER, MUSTER_BOX_RESERVE_1, NULL);

  zone_unit (battle, DEFENDER, RIGHT, NULL);
  zone_start (battle);
  muster_battle_command (battle, &script->dice);

  g_assert_cmpint (muster_zone_get_unit (battle, 0)->order, ==, MUSTER_ZONE_ORDER_MELEE);
  g_assert_cmpint (muster_zone_get_unit (battle, lancers)->order, ==, MUSTER_ZONE_ORDER_CHARGE);
  g_assert_true (muster_zone_get_unit (battle, wing)->flanking);
  g_assert_cmpint (muster_zone_get_unit (battle, reserve)->order, ==, MUSTER_ZONE_ORDER_MOVE);
  g_assert_cmpint (muster_zone_get_unit (battle, reserve)->target, ==, CENTRE);
  g_assert_cmpint (muster_battle_get_side_to_act (battle), ==, DEFENDER);
}

static void
scramble (gpointer part, GRand *rand)
{
  const MusterRecordType *type = ((MusterRecord *) part)->type;

  for (const MusterField *field = type->fields; field < type->fields + type->n_fields; field++) {
    int *value = &G_STRUCT_MEMBER (int, part, field->offset);
    int size = 1 << g_rand_int_range (rand, 0, 18);

    if (!(field->flags & MUSTER_FIELD_EDITABLE) || g_rand_boolean (rand))
      continue;

    if (field->kind == MUSTER_FIELD_FLAG)
      *value = g_rand_boolean (rand);
    else if (field->kind == MUSTER_FIELD_CHOICE)
      *value = g_rand_int_range (rand, 0, (int) g_strv_length ((GStrv) field->choices));
    else if (field->kind == MUSTER_FIELD_NUMBER)
      *value = CLAMP (size, field->min, field->max);
  }
}

/* Scrambles each part in turn, keeping only changes that leave the scenario ready. */
static void
scramble_all (MusterBattle *battle, GRand *rand)
{
  for (const MusterRecordType *const *type = battle->system->part_types; *type != NULL; type++) {
    gpointer part;

    for (int i = 0; (part = muster_battle_lookup_part (battle, *type, i)) != NULL; i++) {
      g_autofree gpointer before = g_memdup2 (part, (*type)->size);

      scramble (part, rand);
      if (!muster_battle_check_ready (battle, NULL, NULL))
        memcpy (part, before, (*type)->size);
    }
  }
}

static void
test_any_battle_ends_with_its_men_counted (void)
{
  int outcomes[MUSTER_N_OUTCOMES] = { 0 };
  g_autoptr (MusterBattle) blank = new_duel (NULL, NULL);

  for (guint32 seed = 0; seed < 120; seed++) {
    g_autoptr (MusterBattle) battle = muster_battle_copy (blank);
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);

    for (guint32 i = 0; i < seed % 7; i++)
      zone_unit (battle, i % MUSTER_N_SIDES, i % MUSTER_N_ZONES, NULL);
    for (int i = 0; i < 8; i++)
      scramble_all (battle, rand);

    outcomes[fixture_battle_play (battle, seed % 4, seed)]++;
  }

  g_assert_cmpint (outcomes[MUSTER_OUTCOME_ATTACKER_WINS], >, 0);
  g_assert_cmpint (outcomes[MUSTER_OUTCOME_DEFENDER_WINS], >, 0);
}

static void
test_commander_beats_random_orders (void)
{
  g_autoptr (MusterRuleset) rules = muster_ruleset_new_built_in ();
  g_autoptr (GPtrArray) scenarios = muster_scenario_list_bundled (rules);
  const int n_battles = 50;
  int n_scenarios = 0;

  MUSTER_FOR_EACH (MusterBattle, scenario, scenarios) {
    n_scenarios += scenario->system == &muster_zone_system;

    for (MusterSide side = 0; side < MUSTER_N_SIDES && scenario->system == &muster_zone_system;
         side++) {
      int n_won = 0;

      for (int seed = 0; seed < n_battles; seed++)
        n_won += fixture_battle_play (scenario, 1U << muster_side_get_enemy (side), seed) ==
                 muster_side_get_victory (side);

      g_test_message ("%s, %s: %d of %d", scenario->head.name, muster_side_terms[side], n_won,
                      n_battles);
      g_assert_cmpint (n_won, >, n_battles * 3 / 5);
    }
  }

  g_assert_cmpint (n_scenarios, >=, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/zone-rounds/a-whole-fight", test_a_whole_fight);
  g_test_add_func ("/zone-rounds/tie", test_tie);
  g_test_add_func ("/zone-rounds/matrix", test_matrix);
  g_test_add_func ("/zone-rounds/breakdown", test_breakdown);
  g_test_add_func ("/zone-rounds/sequence", test_sequence);
  g_test_add_func ("/zone-rounds/rally", test_rally);
  g_test_add_func ("/zone-rounds/third-failure-leaves", test_third_failure_leaves);
  g_test_add_func ("/zone-rounds/move-takes-its-rounds", test_move_takes_its_rounds);
  g_test_add_func ("/zone-rounds/shooters-need-a-screen", test_shooters_need_a_screen);
  g_test_add_func ("/zone-rounds/flanker-shares-losses", test_flanker_shares_losses);
  g_test_add_func ("/zone-rounds/charge-only-on-contact", test_charge_only_on_contact);
  g_test_add_func ("/zone-rounds/night-leaves-both-on-the-field",
                   test_night_leaves_both_on_the_field);
  g_test_add_func ("/zone-rounds/withdrawal", test_withdrawal);
  g_test_add_func ("/zone-rounds/illegal-orders", test_illegal_orders);
  g_test_add_func ("/zone-rounds/commander", test_commander);
  g_test_add_func ("/zone-rounds/any-battle-ends-with-its-men-counted",
                   test_any_battle_ends_with_its_men_counted);
  g_test_add_func ("/zone-rounds/commander-beats-random-orders",
                   test_commander_beats_random_orders);

  return g_test_run ();
}
