/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-zone-private.h"

#include <glib/gi18n-lib.h>

#include "muster-terms.h"

/* The commander tries many orders and wants no reasons, so they are not even translated. */
static gboolean
refuse (GError **error, const char *reason)
{
  if (error != NULL)
    g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_REFUSED, _ (reason));

  return FALSE;
}

static gboolean
are_neighbours (MusterBox a, MusterBox b)
{
  return muster_box_is_front (a) && muster_box_is_front (b) && ABS ((int) a - (int) b) == 1;
}

static gboolean
touch (MusterBox a, MusterBox b)
{
  MusterBox nearer = MIN (a, b), further = MAX (a, b);

  if (further == MUSTER_BOX_RESERVE_2)
    return nearer == MUSTER_BOX_RESERVE_1;
  if (muster_box_is_support (further))
    return nearer == muster_box_get_zone (further);

  return further == MUSTER_BOX_RESERVE_1 || are_neighbours (a, b);
}

gboolean
muster_zone_judge_placing (const MusterZoneUnit *unit, MusterBox box, GError **error)
{
  if (box >= MUSTER_BOX_RALLY)
    return refuse (error, N_ ("Only a unit that has broken goes to rally or leaves the field"));
  if (muster_box_is_support (box) && unit->missiles == MUSTER_MISSILES_NONE)
    return refuse (error, N_ ("Only a unit with missile weapons can give support"));

  return TRUE;
}

static gboolean
judge_move (const MusterZoneUnit *unit, MusterBox target, GError **error)
{
  if (target == unit->box)
    return refuse (error, N_ ("The unit is there already"));
  if (!muster_zone_judge_placing (unit, target, error))
    return FALSE;

  return touch (unit->box, target) ||
         refuse (
           error,
           N_ ("A unit moves only to a box that touches its own. Reserve 1 touches them all"));
}

static gboolean
judge_flank (const MusterBattle *battle,
             const MusterZoneUnit *unit,
             MusterBox target,
             GError **error)
{
  if (!are_neighbours (unit->box, target))
    return refuse (error, N_ ("A flank attack goes from a front zone into the one beside it"));
  if (muster_zone_is_held (battle, muster_side_get_enemy (unit->side), unit->box))
    return refuse (error,
                   N_ ("A unit cannot attack a flank while the enemy holds the zone opposite"));

  return muster_zone_is_contested (battle, target) ||
         refuse (error, N_ ("There is no fight in that zone to join"));
}

static gboolean
judge_charge (const MusterBattle *battle,
              const MusterZoneUnit *unit,
              MusterBox zone,
              GError **error)
{
  if (!muster_class_is_cavalry (unit->troop_class))
    return refuse (error, N_ ("Only cavalry can charge"));
  if (!muster_zone_is_contested (battle, zone))
    return refuse (error, N_ ("There is no enemy there to charge"));
  if (unit->contact == (int) zone + 1)
    return refuse (error, N_ ("A unit that is already at grips with the enemy cannot charge"));

  return muster_zone_allows (battle, zone, MUSTER_ZONE_ORDER_CHARGE) ||
         refuse (error, N_ ("Cavalry cannot charge on that ground"));
}

static gboolean
judge_shooting (const MusterBattle *battle,
                const MusterZoneUnit *unit,
                MusterBox zone,
                GError **error)
{
  if (unit->missiles == MUSTER_MISSILES_NONE)
    return refuse (error, N_ ("The unit has no missile weapons"));

  return muster_zone_allows (battle, zone, MUSTER_ZONE_ORDER_SHOOT) ||
         refuse (error, N_ ("That ground is too close to fight with missiles only"));
}

gboolean
muster_zone_judge_order (const MusterBattle *battle,
                         const MusterZoneUnit *unit,
                         MusterZoneOrder order,
                         MusterBox target,
                         GError **error)
{
  if (unit->box == MUSTER_BOX_GONE)
    return refuse (error, N_ ("The unit has left the field"));
  if (unit->box == MUSTER_BOX_RALLY)
    return refuse (error, N_ ("The unit takes no orders until it rallies"));
  if (order == MUSTER_ZONE_ORDER_MOVE)
    return judge_move (unit, target, error);
  if (target != unit->box && !judge_flank (battle, unit, target, error))
    return FALSE;

  /* Behind the front, this is the order to stay put. */
  if (order == MUSTER_ZONE_ORDER_MELEE)
    return TRUE;
  if (muster_box_is_support (target))
    return refuse (error, N_ ("A unit in support needs no order to shoot, and cannot charge"));
  if (!muster_box_is_front (target))
    return refuse (error, N_ ("A unit in reserve must move up before it can fight"));

  return order == MUSTER_ZONE_ORDER_CHARGE ? judge_charge (battle, unit, target, error)
                                           : judge_shooting (battle, unit, target, error);
}

/* Repeating the order to move does not start the march again. */
static int
get_rounds_to (const MusterBattle *battle, const MusterZoneUnit *unit, MusterBox target)
{
  MusterSum rounds;

  if (unit->order == MUSTER_ZONE_ORDER_MOVE && unit->target == target)
    return unit->rounds_to_go;

  rounds = muster_zone_get_move (battle, unit, target);

  return muster_sum_get_total (&rounds);
}

void
muster_zone_give_order (MusterBattle *battle,
                        MusterZoneUnit *unit,
                        MusterZoneOrder order,
                        MusterBox target)
{
  gboolean moves = order == MUSTER_ZONE_ORDER_MOVE;

  unit->rounds_to_go = moves ? get_rounds_to (battle, unit, target) : 0;
  unit->order = order;
  unit->flanking = !moves && target != unit->box;
  unit->target = moves || unit->flanking ? target : 0;
}

void
muster_zone_unit_place (MusterZoneUnit *self, MusterBox box)
{
  self->box = box;
  self->order = MUSTER_ZONE_ORDER_MELEE;
  self->flanking = FALSE;
  self->target = 0;
  self->rounds_to_go = 0;
  self->contact = 0;
}

GArray *
muster_zone_list_orders (const MusterBattle *battle, int unit)
{
  GArray *actions = g_array_new (FALSE, FALSE, sizeof (MusterBattleAction));

  for (MusterZoneOrder order = 0; order < MUSTER_N_ZONE_ORDERS; order++) {
    for (MusterBox target = 0; target < MUSTER_N_BOXES; target++) {
      MusterBattleAction action = muster_zone_order (unit, order, target);

      if (muster_battle_judge (battle, &action, NULL))
        g_array_append_val (actions, action);
    }
  }

  return actions;
}

char *
muster_zone_dup_order_label (const MusterBattle *battle,
                             const MusterZoneUnit *unit,
                             MusterZoneOrder order,
                             MusterBox target)
{
  const char *box = muster_term_get_label (muster_box_terms[target]);

  if (order == MUSTER_ZONE_ORDER_MOVE) {
    int rounds = get_rounds_to (battle, unit, target);

    /* Translators: here and below, %s is a zone or a box, such as "Centre". */
    return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "Move: %1$s (%2$d round)", "Move: %1$s (%2$d rounds)", rounds),
      box, rounds);
  }

  if (muster_box_is_support (unit->box))
    return g_strdup (_ ("Shoot in support"));
  if (!muster_box_is_front (unit->box))
    return g_strdup (C_ ("order", "Wait"));
  if (target == unit->box)
    return g_strdup (muster_term_get_label (muster_zone_order_terms[order]));
  if (order == MUSTER_ZONE_ORDER_CHARGE)
    return g_strdup_printf (_ ("Flank charge: %s"), box);

  return g_strdup_printf (
    order == MUSTER_ZONE_ORDER_SHOOT ? _ ("Flanking fire: %s") : _ ("Flank attack: %s"), box);
}
