/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-combat-private.h"

/* When the computer commander gives up. The figures are his judgement, not rules. */

#define MAULED 0.6     /* of his first strength: he leaves if he is also outmatched */
#define OUTMATCHED 1.5 /* times his own strength */
#define SPENT 0.45     /* of his first strength: he leaves if he is the weaker at all */
#define LULL 20 /* rounds in which nobody moves or fights, after which an attack has failed */

typedef struct {
  double at_first;
  double now;
} Strength;

/* In hit dice. A hurt unit strikes as hard as ever but not for as long, and a fugitive may rally.
 */
static Strength
weigh_side (const MusterBattle *battle, MusterSide side)
{
  Strength strength = { 0 };

  MUSTER_FOR_EACH_COMBAT_UNIT (unit, battle) {
    double hit_dice = muster_combat_get_size (battle, unit)->hit_dice;
    double health = (double) muster_combat_get_hit_points (battle, unit) /
                    muster_combat_get_full_hit_points (battle, unit);

    if (unit->side == side && unit->origin == 0)
      strength.at_first += hit_dice;
    if (unit->side == side && muster_combat_unit_is_on_field (unit))
      strength.now += hit_dice * (1 + health) / (muster_combat_unit_is_fighting (unit) ? 2 : 4);
  }

  return strength;
}

static gboolean
has_stalled (const MusterBattle *battle)
{
  MUSTER_FOR_EACH_COMBAT_UNIT (unit, battle) {
    if (battle->head.round - MAX (unit->moved_in, unit->fired_in) <= LULL ||
        (muster_combat_unit_is_fighting (unit) &&
         (unit->verb == MUSTER_COMBAT_VERB_ATTACK || unit->verb == MUSTER_COMBAT_VERB_ASSAULT)))
      return FALSE;
  }

  return TRUE;
}

gboolean
muster_combat_concedes (const MusterBattle *battle, MusterSide side)
{
  Strength own = weigh_side (battle, side);
  double enemy = weigh_side (battle, muster_side_get_enemy (side)).now;

  return (own.now < own.at_first * MAULED && enemy >= own.now * OUTMATCHED) ||
         (own.now < own.at_first * SPENT && enemy > own.now) ||
         (side == MUSTER_SIDE_ATTACKER && has_stalled (battle));
}
