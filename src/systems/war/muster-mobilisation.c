/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-mobilisation.h"

#include <glib/gi18n-lib.h>

#include "muster-hostility.h"

MusterMobilisation
muster_mobilisation_of_season (MusterGame *game, MusterSeason season)
{
  g_autoptr (GPtrArray) brigades = muster_army_list_level (game, MUSTER_LEVEL_BRIGADE);
  MusterMobilisation mobilisation = { 0 };

  MUSTER_FOR_EACH (MusterUnitData, brigade, brigades)
    mobilisation.n_brigades += brigade->force[season] != 0;
  for (int number = 1; number <= MUSTER_N_FORCES; number++)
    mobilisation.n_forces += muster_army_get_force_head (game, number, season) != NULL;

  return mobilisation;
}

MusterMobilisation
muster_mobilisation_called_for (MusterGame *game)
{
  int shapes[MUSTER_N_FORCES];
  MusterMobilisation mobilisation = { .n_forces = muster_mobilisation_get_wanted (game, shapes) };

  for (int i = 0; i < mobilisation.n_forces; i++)
    mobilisation.n_brigades += shapes[i];

  return mobilisation;
}

char *
muster_mobilisation_dup_label (MusterMobilisation self)
{
  int n = self.n_brigades;

  G_STATIC_ASSERT (MUSTER_N_FORCES == 3);

  switch (self.n_forces) {
  case 0:
    return g_strdup (_ ("no field force"));
  case 1:
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d brigade in 1 field force",
                                         "%d brigades in 1 field force", n),
                            n);
  case 2:
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d brigade in 2 field forces",
                                         "%d brigades in 2 field forces", n),
                            n);
  default:
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d brigade in 3 field forces",
                                         "%d brigades in 3 field forces", n),
                            n);
  }
}

static char *
dup_shortfall (MusterGame *game)
{
  MusterMobilisation planned = muster_mobilisation_of_season (game, MUSTER_SEASON_NEXT);
  MusterMobilisation wanted = muster_mobilisation_called_for (game);
  g_autofree char *planned_label = muster_mobilisation_dup_label (planned);
  g_autofree char *wanted_label = muster_mobilisation_dup_label (wanted);

  if (muster_mobilisation_equals (planned, wanted))
    return NULL;
  if (planned.n_forces == 0)
    return g_strdup (_ ("No field force is planned, so the army will stay where it is"));

  /* Translators: each is like "4 brigades in 2 field forces". */
  return g_strdup_printf (_ ("The plan has %1$s, but the mobilisation calls for %2$s"),
                          planned_label, wanted_label);
}

GPtrArray *
muster_mobilisation_list_plan_warnings (MusterGame *game)
{
  GPtrArray *warnings = muster_warnings_list (game, MUSTER_SEASON_NEXT);
  MusterWarning shortfall = { muster_army_lookup (game, MUSTER_FRANCE), dup_shortfall (game) };

  if (shortfall.text != NULL)
    g_ptr_array_insert (warnings, 0, g_memdup2 (&shortfall, sizeof shortfall));

  return warnings;
}
