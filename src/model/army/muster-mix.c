/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "muster-army.h"

void
muster_mix_add (MusterMix *self,
                const MusterRuleset *rules,
                const MusterUnitData *regiment,
                int count)
{
  if (regiment->arm == MUSTER_ARM_DRAGOONS ||
      muster_ruleset_lookup_int (rules, "either-arm", regiment->pattern, "value"))
    self->either += count;
  else if (regiment->arm == MUSTER_ARM_CAVALRY)
    self->cavalry += count;
  else
    self->infantry += count;
}

MusterMix
muster_mix_of_brigade (MusterGame *game, const MusterUnitData *brigade, MusterSeason season)
{
  g_autoptr (GPtrArray) regiments = muster_army_list_children (game, brigade, season);
  MusterMix mix = { 0 };

  MUSTER_FOR_EACH (MusterUnitData, regiment, regiments)
    muster_mix_add (&mix, muster_game_get_rules (game), regiment, 1);

  return mix;
}

int
muster_mix_get_size (const MusterMix *self)
{
  return self->infantry + self->cavalry + self->either;
}

/* 4.6.3: the table gives minimums, and dragoons fill whichever arm is short. */
gboolean
muster_mix_suits (const MusterMix *self, const MusterRuleset *rules, MusterDeployment deployment)
{
  const char *row = muster_deployment_terms[deployment];
  int infantry_short =
    muster_ruleset_get_int (rules, "brigade-mix", row, "infantry") - self->infantry;
  int cavalry_short = muster_ruleset_get_int (rules, "brigade-mix", row, "cavalry") - self->cavalry;

  return MAX (infantry_short, 0) + MAX (cavalry_short, 0) <= self->either;
}

char *
muster_mix_dup_label (const MusterMix *self)
{
  if (self->either == 0)
    /* Translators: numbers of regiments. */
    return g_strdup_printf (_ ("%1$d foot and %2$d horse"), self->infantry, self->cavalry);

  /* Translators: numbers of regiments. Dragoons count as either foot or horse. */
  return g_strdup_printf (_ ("%1$d foot, %2$d horse and %3$d of either"), self->infantry,
                          self->cavalry, self->either);
}
