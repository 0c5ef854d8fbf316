/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-wishes.h"

#include "muster-cause.h"
#include "muster-order-handler.h"
#include "muster-tell.h"
#include "muster-volunteers.h"

/* A formation that he names counts for more than all the brigades that he merely fills. */
#define WEIGHT_OF_NAME 10

static const MusterSheet *
get_marshal (MusterGame *game)
{
  return muster_volunteers_get_player (game, muster_army_lookup (game, MUSTER_FRANCE));
}

GPtrArray *
muster_wishes_list (MusterGame *game)
{
  const MusterSheet *marshal = get_marshal (game);
  g_autoptr (GPtrArray) orders = marshal ? muster_orders_list (game, marshal) : g_ptr_array_new ();
  GPtrArray *wishes = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    if ((order->kind == MUSTER_ORDER_SEND_FORMATION ||
         order->kind == MUSTER_ORDER_BRIGADE_REGIMENT ||
         order->kind == MUSTER_ORDER_KEEP_REGIMENT) &&
        muster_order_judge (game, marshal, order) == NULL)
      g_ptr_array_add (wishes, (gpointer) order);
  }

  return wishes;
}

const MusterUnitData *
muster_wishes_get_head (MusterGame *game, GPtrArray *wishes, int number)
{
  const MusterUnitData *head = NULL;

  MUSTER_FOR_EACH (MusterOrder, order, wishes) {
    const MusterUnitData *named = muster_army_lookup (game, order->unit);
    const MusterUnitData *both = head ? head : named;

    if (order->kind != MUSTER_ORDER_SEND_FORMATION || order->number != number)
      continue;
    while (!muster_army_is_within (game, named, both))
      both = muster_army_lookup (game, both->parent);
    /* No field force is larger than an army. */
    if (both->level != MUSTER_LEVEL_FRANCE)
      head = both;
  }

  return head;
}

int
muster_wishes_weigh (MusterGame *game, GPtrArray *wishes, const MusterUnitData *formation)
{
  g_autoptr (GPtrArray) counted = g_ptr_array_new ();
  int weight = 0;

  MUSTER_FOR_EACH (MusterOrder, order, wishes) {
    gboolean is_named = order->kind == MUSTER_ORDER_SEND_FORMATION;
    const MusterUnitData *wanted =
      muster_army_lookup (game, is_named ? order->unit : order->other_unit);

    if (!muster_army_is_within (game, wanted, formation))
      continue;
    if (is_named)
      weight += wanted == formation ? 2 * WEIGHT_OF_NAME : WEIGHT_OF_NAME;
    else if (!g_ptr_array_find (counted, wanted, NULL))
      g_ptr_array_add (counted, (gpointer) wanted);
  }

  return weight + (int) counted->len;
}

static gboolean
is_full (MusterGame *game, const MusterUnitData *brigade)
{
  MusterMix mix = muster_mix_of_brigade (game, brigade, MUSTER_SEASON_NEXT);

  return muster_mix_get_size (&mix) >=
         muster_ruleset_get_figure (muster_game_get_rules (game), "army", "brigade-most");
}

void
muster_wishes_place_regiments (MusterGame *game, GPtrArray *wishes, GPtrArray *regiments)
{
  MUSTER_FOR_EACH (MusterOrder, order, wishes) {
    const MusterUnitData *regiment = muster_army_lookup (game, order->unit);
    const MusterUnitData *brigade = muster_army_lookup (game, order->other_unit);

    if ((brigade == NULL ||
         (brigade->force[MUSTER_SEASON_NEXT] != 0 && !is_full (game, brigade))) &&
        g_ptr_array_remove (regiments, (gpointer) regiment))
      MUSTER_EDIT (game, regiment)->brigade[MUSTER_SEASON_NEXT] = brigade ? brigade->id : NULL;
  }
}

/* Why the plan does not do as @order says, or NULL if it does. */
static const char *
find_shortfall (MusterGame *game, const MusterOrder *order)
{
  const MusterUnitData *unit = muster_army_lookup (game, order->unit);
  const MusterUnitData *brigade = muster_army_lookup (game, order->other_unit);
  int force = muster_army_get_force_number (game, unit, MUSTER_SEASON_NEXT);

  if (order->kind == MUSTER_ORDER_SEND_FORMATION)
    return force != 0 && (order->number == 0 || order->number == force) ? NULL : "no-such-force";
  if (brigade == NULL)
    return force == 0 ? NULL : "regiment-placed";
  if (brigade->force[MUSTER_SEASON_NEXT] == 0)
    return "brigade-not-sent";
  if (muster_same (unit->brigade[MUSTER_SEASON_NEXT], brigade->id))
    return NULL;

  return is_full (game, brigade) ? "brigade-full" : "regiment-placed";
}

void
muster_wishes_answer (MusterGame *game, GPtrArray *wishes, gboolean is_gms_plan)
{
  const MusterSheet *marshal = get_marshal (game);

  MUSTER_FOR_EACH (MusterOrder, order, wishes) {
    const char *shortfall = find_shortfall (game, order);

    MUSTER_UNDER_ORDER (game, order);

    if (shortfall != NULL)
      MUSTER_TELL (game, WISH_UNMET, .who = marshal->id, .unit = order->unit,
                   .what = is_gms_plan ? "gm-plan-stands" : shortfall);
    else if (order->kind == MUSTER_ORDER_SEND_FORMATION)
      MUSTER_TELL (game, FORMATION_NAMED, .who = marshal->id, .unit = order->unit,
                   .number = muster_army_lookup (game, order->unit)->force[MUSTER_SEASON_NEXT]);
    else if (order->kind == MUSTER_ORDER_BRIGADE_REGIMENT)
      MUSTER_TELL (game, REGIMENT_NAMED, .who = marshal->id, .unit = order->unit,
                   .other_unit = order->other_unit);
    else
      MUSTER_TELL (game, REGIMENT_KEPT, .who = marshal->id, .unit = order->unit);
  }
}
