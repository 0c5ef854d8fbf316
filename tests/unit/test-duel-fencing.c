/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <math.h>

#include "fixture.h"
#include "muster-duel-odds.h"
#include "muster-duellist.h"

#define MAN(weapon, attack, defence, strength, endurance, ...)                               \
  {                                                                                          \
    "", MUSTER_WEAPON_##weapon, attack, defence, strength, endurance, endurance, __VA_ARGS__ \
  }

static const MusterDuellist example[] = { MAN (RAPIER, 8, 3, 11, 176, 50),
                                          MAN (RAPIER, 5, 5, 10, 100, 50) };

static MusterRuleset *rules;

/* Takes the next "d8:3" from the script, which must be for a die of the right size. */
static MusterDuelRoll
scripted_cb (const MusterDuelRound *round, MusterDuelDie die, gpointer data)
{
  char **script = data;
  MusterDuelRoll roll = { 0 };

  *script = strchr (*script, 'd');
  g_assert_nonnull (*script);
  roll.sides = (int) g_ascii_strtoll (*script + 1, script, 10);
  roll.face = (int) g_ascii_strtoll (*script + 1, script, 10);
  g_assert_cmpint (roll.sides, ==, round->rolls[die].sides);

  return roll;
}

/* @expected gives both endurances after each round. */
static void
assert_fight (const MusterDuellist *men,
              const char *script,
              const char *expected,
              MusterEnding ending,
              int winner)
{
  MusterFencing fencing = muster_fencing_prepare (rules, men);
  MusterDuel duel;
  g_autoptr (GPtrArray) rounds = muster_fencing_fight (&fencing, &duel, scripted_cb, &script);
  g_autoptr (GString) text = g_string_new (NULL);

  MUSTER_FOR_EACH (MusterDuelRound, round, rounds)
    g_string_append_printf (text, "%d/%d ", round->endurance[0], round->endurance[1]);

  g_assert_cmpstr (g_strchomp (text->str), ==, expected);
  g_assert_cmpstr (script, ==, "");
  g_assert_cmpint (duel.ending, ==, ending);
  g_assert_cmpint (duel.winner, ==, winner);
}

static void
test_example (void)
{
  assert_fight (
    example,
    "d13:2 d8:3 d5:1; d8:4 d5:2; d8:7 d5:2; d8:2 d5:3; d13:9 d5:4 d3:2; d5:1 d3:3; d14:10 d5:1 d3:2",
    "176/89 176/78 176/56 166/56 156/56 156/56 156/45", MUSTER_ENDING_SURRENDER, 0);
}

static void
test_tables (void)
{
  /* The wounds are for a strength of 11, and the riposte for one of 10. */
  static const struct {
    int margin, rapier, sabre, riposte, boost, keeps, bleeding;
  } cases[] = {
    { -5, .boost = 3 },
    { -4, .boost = 3 },
    { -3, .boost = 2 },
    { -2, .boost = 1 },
    { -1, .riposte = 10 },
    { 0 },
    { 1, 11, 6 },
    { 2, 11, 6, .keeps = 1 },
    { 3, 22, 22 },
    { 4, 22, 33, .keeps = 1 },
    { 5, 22, 33, .keeps = 1 },
    { 6, 33, 44 },
    { 8, 33, 44 },
    { 9, 33, 44, .keeps = 1 },
    { 13, 33, 44, .keeps = 1 },
    { 14, 33, 44, .keeps = 1, .bleeding = 11 },
  };

  for (MusterWeapon weapon = 0; weapon < MUSTER_N_WEAPONS; weapon++) {
    MusterDuellist men[] = { example[0], example[1] };
    MusterFencing fencing;

    men[0].weapon = weapon;
    fencing = muster_fencing_prepare (rules, men);
    for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
      const MusterBlow *blow = muster_fencing_get_blow (&fencing, 0, cases[i].margin);

      g_assert_cmpint (blow->wound, ==,
                       weapon == MUSTER_WEAPON_RAPIER ? cases[i].rapier : cases[i].sabre);
      g_assert_cmpint (blow->riposte, ==, cases[i].riposte);
      g_assert_cmpint (blow->boost, ==, cases[i].boost);
      g_assert_cmpint (blow->keeps, ==, cases[i].keeps);
      g_assert_cmpint (blow->bleeding, ==, cases[i].bleeding);
    }
  }
}

static void
test_bleeding (void)
{
  const MusterDuellist men[] = { MAN (RAPIER, 16, 2, 10, 100, 50),
                                 MAN (RAPIER, 2, 2, 10, 200, 50) };

  assert_fight (men, "d18:1 d16:16 d2:1; d16:15 d2:1; d16:1 d2:1; d18:1 d16:1 d2:1",
                "100/170 100/130 100/110 100/90", MUSTER_ENDING_SURRENDER, 0);
}

static void
test_endings (void)
{
  const MusterDuellist no_quarter[] = { MAN (RAPIER, 8, 3, 10, 100, 50, .merciless = TRUE),
                                        MAN (RAPIER, 5, 5, 10, 50, 50) };
  const MusterDuellist stubborn[] = { MAN (RAPIER, 16, 2, 10, 10, 0),
                                      MAN (RAPIER, 2, 2, 10, 40, 0) };
  const MusterDuellist timid[] = { MAN (RAPIER, 16, 2, 10, 100, 100),
                                   MAN (RAPIER, 2, 2, 10, 100, 65) };
  const MusterDuellist novices[] = { MAN (RAPIER, 1, 1, 10, 100, 50),
                                     MAN (RAPIER, 1, 1, 10, 100, 50) };
  MusterDuellist hurt[] = { example[0], example[1] };

  hurt[1].endurance = 49;
  assert_fight (no_quarter, "d13:1 d8:7 d5:1; d13:1 d8:4 d5:1", "100/20 100/0", MUSTER_ENDING_DEATH,
                0);
  assert_fight (stubborn, "d18:1 d16:16 d2:1; d16:1 d2:2", "10/10 0/0", MUSTER_ENDING_BOTH_FALL,
                -1);
  assert_fight (timid, "d18:1 d16:16 d2:1; d16:1 d2:2", "100/70 90/60", MUSTER_ENDING_BOTH_YIELD,
                -1);
  assert_fight (novices, "d2:1 d1:1 d1:1", "100/100", MUSTER_ENDING_STALEMATE, -1);
  assert_fight (hurt, "d13:1 d8:1 d5:1", "176/49", MUSTER_ENDING_UNHIT, 0);
}

static void
test_splits (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_true (muster_split_check ((MusterSplit){ 10, 1 }, 11, NULL));
  g_assert_false (muster_split_check ((MusterSplit){ 8, 2 }, 11, NULL));
  g_assert_false (muster_split_check ((MusterSplit){ 11, 0 }, 11, &error));
  g_assert_true (g_str_has_suffix (error->message, "at least 1 and add up to 11, such as 10/1"));
}

static MusterDuelOdds
get_odds (const MusterRuleset *by, const MusterDuellist *men)
{
  MusterFencing fencing = muster_fencing_prepare (by, men);
  MusterDuelOdds odds;

  g_assert_true (muster_duel_get_odds (&fencing, &odds, NULL, NULL));
  g_assert_cmpfloat_with_epsilon (odds.wins[0] + odds.wins[1] + odds.draw, 1, 1e-11);

  return odds;
}

static void
test_exact_odds (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  MusterDuelOdds odds = get_odds (rules, example);

  g_assert_cmpfloat_with_epsilon (odds.wins[0], 0.9213794149, 1e-10);
  g_assert_cmpfloat_with_epsilon (odds.rounds, 7.531087, 1e-6);

  fixture_house_rule (game, "rulings/boost-enlarges-die/value", "0");
  odds = get_odds (muster_game_get_rules (game), example);
  g_assert_cmpfloat_with_epsilon (odds.wins[0], 0.9290767811, 1e-10);
  g_assert_cmpfloat_with_epsilon (odds.rounds, 7.554601, 1e-6);
}

static MusterDuelRoll
random_cb (const MusterDuelRound *round, MusterDuelDie die, gpointer rand)
{
  int sides = round->rolls[die].sides;

  return (MusterDuelRoll){ sides, g_rand_int_range (rand, 1, sides + 1) };
}

#define TRIALS 20000

/* Within four standard errors. */
static void
assert_agrees (int count, double chance)
{
  g_assert_cmpfloat (pow (count - chance * TRIALS, 2), <=, 16 * chance * (1 - chance) * TRIALS + 1);
}

static void
test_odds_agree_with_simulation (void)
{
  static const MusterDuellist pairs[][2] = {
    { MAN (RAPIER, 17, 3, 10, 200, 50), MAN (RAPIER, 16, 2, 12, 180, 50) },
    { MAN (SABRE, 19, 1, 7, 324, 0), MAN (RAPIER, 19, 1, 9, 324, 0) },
    { MAN (CUTLASS, 13, 7, 9, 150, 30, TRUE), MAN (SABRE, 18, 2, 11, 120, 75) },
    { MAN (RAPIER, 1, 1, 10, 100, 50), MAN (RAPIER, 1, 1, 10, 100, 50) },
    { { "", MUSTER_WEAPON_RAPIER, 15, 2, 10, 40, 100, 50 }, MAN (RAPIER, 15, 2, 10, 50, 60) },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++) {
    MusterFencing fencing = muster_fencing_prepare (rules, pairs[i]);
    MusterDuelOdds odds = get_odds (rules, pairs[i]);
    g_autoptr (GRand) rand = g_rand_new_with_seed (i);
    int wins[3] = { 0 }, deaths = 0;

    for (int trial = 0; trial < TRIALS; trial++) {
      MusterDuel duel;
      g_autoptr (GPtrArray) rounds = muster_fencing_fight (&fencing, &duel, random_cb, rand);

      wins[duel.winner + 1]++;
      deaths += ((MusterDuelRound *) rounds->pdata[rounds->len - 1])->endurance[1] <= 0;
    }

    assert_agrees (wins[0], odds.draw);
    assert_agrees (wins[1], odds.wins[0]);
    assert_agrees (wins[2], odds.wins[1]);
    assert_agrees (deaths, odds.dies[1]);
  }
}

static void
test_odds_are_cancelled (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  MusterFencing fencing = muster_fencing_prepare (rules, example);
  MusterDuelOdds odds;

  g_cancellable_cancel (cancellable);
  g_assert_false (muster_duel_get_odds (&fencing, &odds, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_autoptr (MusterRuleset) built_in = muster_ruleset_new_built_in ();

  g_test_init (&argc, &argv, NULL);
  rules = built_in;

  g_test_add_func ("/fencing/example", test_example);
  g_test_add_func ("/fencing/tables", test_tables);
  g_test_add_func ("/fencing/bleeding", test_bleeding);
  g_test_add_func ("/fencing/endings", test_endings);
  g_test_add_func ("/fencing/splits", test_splits);
  g_test_add_func ("/fencing/odds/exact", test_exact_odds);
  g_test_add_func ("/fencing/odds/simulation", test_odds_agree_with_simulation);
  g_test_add_func ("/fencing/odds/cancelled", test_odds_are_cancelled);

  return g_test_run ();
}
