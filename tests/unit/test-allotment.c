/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixture.h"
#include "muster-allotment.h"
#include "muster-plan.h"
#include "muster-warnings.h"

#define MAX_BRIGADES 3
#define MAX_REGIMENTS 7
#define BRIGADE_MOST 4

typedef struct {
  const MusterRuleset *rules;
  const GPtrArray *regiments;
  const MusterAllotment *allotment;
  MusterMix mixes[MAX_BRIGADES];
} Search;

/* Empty places may be filled with NPC infantry. */
static int
count_penalised (const Search *search)
{
  int count = 0;

  for (int i = 0; i < search->allotment->n_brigades; i++) {
    MusterMix mix = search->mixes[i];

    mix.infantry += BRIGADE_MOST - muster_mix_get_size (&mix);
    count += !muster_mix_suits (&mix, search->rules, search->allotment->deployments[i]);
  }

  return count;
}

static int
find_fewest_penalised (Search *search, guint next)
{
  int fewest;

  if (next == search->regiments->len)
    return count_penalised (search);

  fewest = find_fewest_penalised (search, next + 1);
  for (int i = 0; i < search->allotment->n_brigades && fewest > 0; i++) {
    int penalised;

    if (muster_mix_get_size (&search->mixes[i]) == BRIGADE_MOST)
      continue;

    muster_mix_add (&search->mixes[i], search->rules, search->regiments->pdata[next], 1);
    penalised = find_fewest_penalised (search, next + 1);
    muster_mix_add (&search->mixes[i], search->rules, search->regiments->pdata[next], -1);
    fewest = MIN (fewest, penalised);
  }

  return fewest;
}

static int
count_penalised_as_solved (const Search *search, const int *brigades)
{
  int count = 0;

  for (int i = 0; i < search->allotment->n_brigades; i++) {
    MusterMix mix = { .infantry = search->allotment->padding[i] };

    for (guint j = 0; j < search->regiments->len; j++)
      muster_mix_add (&mix, search->rules, search->regiments->pdata[j], brigades[j] == i);

    g_assert_cmpint (muster_mix_get_size (&mix), >=, 3);
    g_assert_cmpint (muster_mix_get_size (&mix), <=, BRIGADE_MOST);
    count += !muster_mix_suits (&mix, search->rules, search->allotment->deployments[i]);
  }

  return count;
}

static void
test_matches_brute_force (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  g_autoptr (GPtrArray) army = muster_army_list_level (game, MUSTER_LEVEL_REGIMENT);
  g_autoptr (GRand) rand = g_rand_new_with_seed (463);
  int n_short = 0;

  for (int trial = 0; trial < 200; trial++) {
    g_autoptr (GPtrArray) regiments = g_ptr_array_new ();
    MusterAllotment allotment = { g_rand_int_range (rand, 1, MAX_BRIGADES + 1) };
    Search search = { muster_game_get_rules (game), regiments, &allotment };
    int brigades[MAX_REGIMENTS];

    for (int i = 0; i < allotment.n_brigades; i++)
      allotment.deployments[i] = g_rand_int_range (rand, 0, MUSTER_N_DEPLOYMENTS);
    for (int n = g_rand_int_range (rand, 0, MAX_REGIMENTS + 1); n > 0; n--)
      g_ptr_array_add (regiments, army->pdata[g_rand_int_range (rand, 0, (int) army->len)]);

    muster_allotment_solve (&allotment, search.rules, regiments, brigades);

    g_assert_cmpint (count_penalised_as_solved (&search, brigades), ==, allotment.n_penalised);
    g_assert_cmpint (allotment.n_penalised, ==, find_fewest_penalised (&search, 0));
    n_short += allotment.n_penalised > 0;
  }

  g_assert_cmpint (n_short, >, 20);
}

/* Every cell of the generation table. Defence needs one regiment of horse a brigade. */
static void
test_every_mobilisation (void)
{
  g_autoptr (MusterGame) game = fixture_game ();

  for (int n_brigades = 1; n_brigades <= 6; n_brigades++) {
    for (int n_forces = n_brigades > 4 ? 2 : 1; n_forces <= MIN (n_brigades, MUSTER_N_FORCES);
         n_forces++) {
      g_autoptr (GPtrArray) brigades = muster_army_list_level (game, MUSTER_LEVEL_BRIGADE);
      g_autoptr (GPtrArray) warnings = NULL;
      int n_out = 0;

      fixture_set (game, muster_game_get_state (game), "brigades-wanted", n_brigades);
      fixture_set (game, muster_game_get_state (game), "forces-wanted", n_forces);
      g_assert_true (muster_plan_suggest (game, NULL));

      MUSTER_FOR_EACH (MusterUnitData, brigade, brigades)
        n_out += brigade->force[MUSTER_SEASON_NEXT] != 0;
      g_assert_cmpint (n_out, ==, n_brigades);

      for (int number = 1; number <= MUSTER_N_FORCES; number++)
        g_assert_cmpint (muster_army_get_force_head (game, number, MUSTER_SEASON_NEXT) != NULL, ==,
                         number <= n_forces);

      warnings = muster_warnings_list (game, MUSTER_SEASON_NEXT);
      g_assert_cmpuint (warnings->len, ==, 0);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/allotment/brute-force", test_matches_brute_force);
  g_test_add_func ("/allotment/every-mobilisation", test_every_mobilisation);

  return g_test_run ();
}
