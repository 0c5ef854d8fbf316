/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-army.h"
#include "muster-sum.h"

/* All that a man's targets for one month depend on. */
typedef struct {
  int result;
  MusterDeployment deployment;
  const MusterUnitData *regiment; /* NULL for generals and their staff */
  const char *post_row;           /* a row of the "post-modifiers" table */
  const char *objective;          /* a row of the "objective-modifiers" table; NULL is standard */
  int death_die;                  /* the death target that he asks for, or 0 */
  int death_shift;                /* or else what he asks to add to it */
  gboolean never_poltroon;
  int endurance_percent;
  gboolean outshone;
} MusterFactors;

typedef struct {
  MusterSum sums[MUSTER_N_TARGETS];
  int shift; /* above zero for poltroonery, below for reckless bravery */
} MusterTargets;

/* 4.7.3, 4.7.4 and 4.7.8 to 4.7.10. */
MusterTargets muster_front_get_targets (const MusterRuleset *rules, const MusterFactors *factors);

static inline int
muster_targets_get (const MusterTargets *self, MusterTarget target)
{
  return muster_sum_get_total (&self->sums[target]);
}

/* 4.7.10: fractions round up. */
int muster_front_get_endurance_percent (int endurance, int max_endurance);

/* 4.7.4.1 */
MusterBands muster_front_get_death_bands (int target);

/* 4.7.5: the lowest roll that earns a mention. */
int muster_front_get_mention_roll (const MusterRuleset *rules, int target);

/* 4.7.7. @event is the event roll with its bonus. */
int muster_front_get_loot_bonus (const MusterRuleset *rules, const MusterFactors *factors);
int muster_front_get_loot (const MusterRuleset *rules, int target, int dice, int event);
