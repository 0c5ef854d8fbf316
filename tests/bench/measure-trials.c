/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "bench.h"
#include "muster-scenario.h"
#include "muster-trials.h"

#define N_TRIALS 5000

/* Prints the trials a second of each scenario that comes with Muster. */
int
main (void)
{
  g_autoptr (MusterRuleset) rules = muster_ruleset_new_built_in ();
  g_autoptr (GPtrArray) scenarios = muster_scenario_list_bundled (rules);

  MUSTER_FOR_EACH (MusterBattle, scenario, scenarios) {
    double start = bench_get_milliseconds ();
    MusterTrials trials;

    if (!muster_trials_run (scenario, 1, N_TRIALS, &trials, NULL, NULL, NULL, NULL))
      return 1;

    g_print ("%8.0f trials a second: %s\n", N_TRIALS * 1e3 / (bench_get_milliseconds () - start),
             scenario->head.name);
  }

  return 0;
}
