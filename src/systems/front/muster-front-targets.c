/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-front-targets.h"

static const char *
get_objective (const MusterFactors *factors)
{
  return factors->objective ? factors->objective : "standard";
}

static MusterSum
get_plain_target (const MusterRuleset *rules, const MusterFactors *factors, MusterTarget target)
{
  const char *column = muster_target_columns[target];
  const char *deployment = muster_deployment_terms[factors->deployment];
  MusterSum sum = { 0 };

  muster_sum_add (&sum, "battle-result",
                  muster_ruleset_get_int_for (rules, "front-targets", factors->result, column));
  muster_sum_add (&sum, deployment,
                  muster_ruleset_get_int (rules, "deployment-modifiers", deployment, column));
  if (factors->regiment != NULL)
    muster_sum_add (&sum, "regiment", muster_army_get_modifier (rules, factors->regiment, target));
  muster_sum_add (&sum, "post",
                  muster_ruleset_get_int (rules, "post-modifiers", factors->post_row, column));
  muster_sum_add (
    &sum, "objective",
    muster_ruleset_lookup_int (rules, "objective-modifiers", get_objective (factors), column));

  /* 4.7.10 */
  if (target == MUSTER_TARGET_DEATH)
    muster_sum_add (
      &sum, "wounds",
      muster_ruleset_get_int_for (rules, "wound-effects", factors->endurance_percent, column));
  /* 4.1.2 */
  if (factors->outshone && (target == MUSTER_TARGET_MENTION || target == MUSTER_TARGET_PROMOTION))
    muster_sum_add (&sum, "outshone", muster_ruleset_get_figure (rules, "front", "outshone"));

  return sum;
}

/* 4.7.8, 4.7.9. Nobody pays for more poltroonery than the cap lets him have. */
static int
get_shift (const MusterFactors *factors, int death_target, int cap)
{
  int shift = factors->death_die != 0 ? factors->death_die - death_target
                                      : MIN (factors->death_shift, MAX (cap - death_target, 0));

  return factors->never_poltroon ? MIN (shift, 0) : shift;
}

MusterTargets
muster_front_get_targets (const MusterRuleset *rules, const MusterFactors *factors)
{
  int cap = muster_ruleset_get_figure (rules, "front", "death-cap");
  MusterTargets targets;
  MusterSum *death = &targets.sums[MUSTER_TARGET_DEATH];

  for (MusterTarget target = 0; target < MUSTER_N_TARGETS; target++)
    targets.sums[target] = get_plain_target (rules, factors, target);

  if (!muster_ruleset_get_ruling (rules, "cap-after-bravery"))
    muster_sum_clamp (death, "cap", G_MININT16, cap);

  targets.shift = get_shift (factors, muster_sum_get_total (death), cap);
  for (MusterTarget target = 0; target < MUSTER_N_TARGETS; target++)
    muster_sum_add (&targets.sums[target], targets.shift > 0 ? "poltroonery" : "bravery",
                    target == MUSTER_TARGET_LOOT ? -targets.shift : targets.shift);

  muster_sum_clamp (death, "cap", G_MININT16, cap);

  return targets;
}

int
muster_front_get_endurance_percent (int endurance, int max_endurance)
{
  return (endurance * 100 + max_endurance - 1) / max_endurance;
}

MusterBands
muster_front_get_death_bands (int target)
{
  return (MusterBands){ 4,
                        { { "safe", 0 },
                          { "narrow-escape", target - 1 },
                          { "casualty", target },
                          { "killed", target + 1 } } };
}

int
muster_front_get_mention_roll (const MusterRuleset *rules, int target)
{
  return muster_ruleset_get_ruling (rules, "mention-above") ? target + 1 : target;
}

int
muster_front_get_loot_bonus (const MusterRuleset *rules, const MusterFactors *factors)
{
  return muster_ruleset_lookup_int (rules, "objective-modifiers", get_objective (factors),
                                    "loot-event");
}

int
muster_front_get_loot (const MusterRuleset *rules, int target, int dice, int event)
{
  gint64 base =
    (gint64) muster_ruleset_get_figure (rules, "front", "loot-crowns") * MAX (target, 0) * dice;

  return (int) (base * muster_ruleset_get_int_for (rules, "loot-events", event, "percent") / 100);
}
