/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-steps.h"

#include <glib/gi18n-lib.h>

#include "muster-battle-result.h"
#include "muster-front.h"
#include "muster-month-ends.h"
#include "muster-promotion.h"
#include "muster-succession.h"
#include "muster-wounds.h"

static gboolean
brings_promotions (MusterGame *game, MusterMonth month)
{
  return muster_month_get_place_in_season (month) == MUSTER_MONTHS_IN_SEASON ||
         !muster_ruleset_get_ruling (muster_game_get_rules (game), "seasonal-promotion");
}

/* The whole month. */
/* clang-format off */
static const MusterStep steps[] = {
  { "open", N_("Orders are locked"), NULL, muster_month_open },
  { "commands", N_("Acting commanders"), "4.2.1", muster_succession_appoint_acting },
  { "healing", N_("Healing"), "4.7.10", muster_wounds_heal },
  { "results", N_("Battle Results"), "4.7.3", muster_battle_resolve_results },
  { "fates", N_("Death, glory and loot"), "4.7.4", muster_front_resolve_fates },
  { "promotions", N_("Promotions"), "4.7.6", muster_promotion_resolve, brings_promotions },
  { "vacancies", N_("Vacancies"), "4.2.3", muster_succession_fill_vacancies },
  { "close", N_("The month closes"), NULL, muster_month_close },
};
/* clang-format on */

const MusterStep *
muster_step_lookup (const char *id)
{
  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    if (muster_same (steps[i].id, id))
      return &steps[i];

  return NULL;
}

const char *
muster_step_get_title (const MusterStep *self)
{
  return _(self->title);
}

int
muster_step_get_place (const MusterStep *self)
{
  return self ? (int) (self - steps) + 1 : 0;
}

gboolean
muster_step_is_last (const MusterStep *self)
{
  return self == &steps[G_N_ELEMENTS (steps) - 1];
}

GPtrArray *
muster_steps_list (MusterGame *game, MusterMonth month)
{
  GPtrArray *list = g_ptr_array_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    if (steps[i].applies == NULL || steps[i].applies (game, month))
      g_ptr_array_add (list, (gpointer) &steps[i]);

  return list;
}
