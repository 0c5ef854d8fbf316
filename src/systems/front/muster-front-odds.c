/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-front-odds.h"

static double
chance_of_at_least (int needed)
{
  double chance = 0;

  for (int total = MAX (needed, 2); total <= 12; total++)
    chance += muster_dice_get_chance (2, 6, total);

  return chance;
}

static double
chance_of_capture (const MusterRuleset *rules)
{
  int ways = 0;

  for (int die = 1; die <= 6; die++)
    ways += muster_ruleset_get_int_for (rules, "casualty", die, "captured");

  return ways / 6.0;
}

static double
get_mean_loot (const MusterRuleset *rules, int target, int bonus)
{
  double mean = 0;

  for (int dice = 2; dice <= 12; dice++)
    for (int event = 2; event <= 12; event++)
      mean += muster_dice_get_chance (2, 6, dice) * muster_dice_get_chance (2, 6, event) *
              muster_front_get_loot (rules, target, dice, event + bonus);

  return mean;
}

MusterFrontOdds
muster_front_get_odds (const MusterRuleset *rules, const MusterFactors *factors)
{
  MusterTargets targets = muster_front_get_targets (rules, factors);
  MusterFrontOdds odds;
  double carries_on;

  for (MusterTarget target = 0; target < MUSTER_N_TARGETS; target++)
    odds.targets[target] = muster_targets_get (&targets, target);

  odds.dead = MIN (chance_of_at_least (odds.targets[MUSTER_TARGET_DEATH] + 1), 1);
  odds.captured =
    muster_dice_get_chance (2, 6, odds.targets[MUSTER_TARGET_DEATH]) * chance_of_capture (rules);

  carries_on = MAX (1 - odds.dead - odds.captured, 0);
  odds.mention = carries_on * MIN (chance_of_at_least (muster_front_get_mention_roll (
                                     rules, odds.targets[MUSTER_TARGET_MENTION])),
                                   1);
  odds.loot = carries_on * get_mean_loot (rules, odds.targets[MUSTER_TARGET_LOOT],
                                          muster_front_get_loot_bonus (rules, factors));

  return odds;
}
