/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-zone-private.h"

#include <glib/gi18n-lib.h>

static void
count (const MusterBattle *battle, GArray *tallies)
{
  MUSTER_FOR_EACH_ZONE_UNIT (unit, battle) {
    MusterTally tally = { unit->name, unit->regiment, unit->side, unit->men,
                          muster_zone_unit_get_standing (unit) };

    memcpy (tally.losses, unit->losses, sizeof tally.losses);
    g_array_append_val (tallies, tally);
  }
}

static MusterSide
get_side_to_act (const MusterBattle *battle)
{
  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++)
    if (!muster_zone_get_army (battle, side)->ready)
      return side;

  return MUSTER_SIDE_NEITHER;
}

static gboolean
refuse_nonsense (GError **error)
{
  return muster_fail (error, MUSTER_ERROR_INVALID, _ ("A zone battle has no such order"));
}

static gboolean
judge_side (const MusterBattle *battle, MusterSide side, GError **error)
{
  if (side != MUSTER_SIDE_ATTACKER && side != MUSTER_SIDE_DEFENDER)
    return refuse_nonsense (error);

  return !muster_zone_get_army (battle, side)->ready ||
         muster_fail (error, MUSTER_ERROR_REFUSED, _ ("%s has given its orders for this round"),
                      battle->head.side_names[side]);
}

static gboolean
judge_order (const MusterBattle *battle, const MusterBattleAction *action, GError **error)
{
  const MusterZoneUnit *unit =
    muster_battle_lookup_part (battle, &muster_zone_unit_type, action->unit);

  if (unit == NULL || (guint) action->values[0] >= MUSTER_N_ZONE_ORDERS ||
      (guint) action->values[1] > MUSTER_BOX_GONE)
    return refuse_nonsense (error);

  return judge_side (battle, unit->side, error) &&
         muster_zone_judge_order (battle, unit, action->values[0], action->values[1], error);
}

static gboolean
judge (const MusterBattle *battle, const MusterBattleAction *action, GError **error)
{
  MusterSide awaited = get_side_to_act (battle);

  switch (action->verb) {
  case MUSTER_ZONE_VERB_ORDER:
    return judge_order (battle, action, error);
  case MUSTER_ZONE_VERB_READY:
  case MUSTER_ZONE_VERB_WITHDRAW:
    return judge_side (battle, action->side, error);
  case MUSTER_ZONE_VERB_NEXT:
    return awaited == MUSTER_SIDE_NEITHER ||
           muster_fail (error, MUSTER_ERROR_REFUSED, _ ("%s has not finished giving orders"),
                        battle->head.side_names[awaited]);
  default:
    return refuse_nonsense (error);
  }
}

static void
end_battle (MusterBattle *battle, MusterOutcome outcome, MusterBattleDice *dice)
{
  MUSTER_FOR_EACH_ZONE_UNIT (unit, battle)
    muster_zone_unit_place (unit, unit->box);

  muster_battle_end (battle, outcome, dice);
}

/* Ends the battle if either side has lost it. */
static gboolean
judge_losers (MusterBattle *battle, const gboolean *has_lost, MusterBattleDice *dice)
{
  if (has_lost[MUSTER_SIDE_ATTACKER])
    end_battle (battle,
                has_lost[MUSTER_SIDE_DEFENDER] ? MUSTER_OUTCOME_DRAW : MUSTER_OUTCOME_DEFENDER_WINS,
                dice);
  else if (has_lost[MUSTER_SIDE_DEFENDER])
    end_battle (battle, MUSTER_OUTCOME_ATTACKER_WINS, dice);

  return muster_battle_is_over (battle);
}

static MusterBox
roll_zone (MusterBattle *battle,
           MusterEventKind kind,
           const MusterBands *bands,
           MusterBattleDice *dice)
{
  MusterRollResult result = muster_battle_roll (battle, dice, &(MusterBattleNews){ kind },
                                                &(MusterRoll){ 1, 6, .bands = bands });

  return muster_choice_lookup (muster_box_terms, result.outcome);
}

static void
roll_sequence (MusterBattle *battle, MusterBattleDice *dice)
{
  const MusterZoneTables *tables = muster_zone_get_tables (battle);
  MusterBox *sequence = muster_zone_get_field (battle)->sequence;
  MusterBands bands = muster_bands_for_target (tables->left_first + 1, "left", "centre");
  MusterBox leftmost, rightmost;

  muster_bands_add (&bands, tables->centre_first + 1, "right");
  sequence[0] = roll_zone (battle, MUSTER_EVENT_ZONE_FIRST_ROLL, &bands, dice);

  leftmost = sequence[0] == MUSTER_BOX_LEFT ? MUSTER_BOX_CENTRE : MUSTER_BOX_LEFT;
  rightmost = sequence[0] == MUSTER_BOX_RIGHT ? MUSTER_BOX_CENTRE : MUSTER_BOX_RIGHT;
  bands = muster_bands_for_target (tables->leftmost_second + 1, muster_box_terms[leftmost],
                                   muster_box_terms[rightmost]);
  sequence[1] = roll_zone (battle, MUSTER_EVENT_ZONE_SECOND_ROLL, &bands, dice);
  sequence[2] = sequence[1] == leftmost ? rightmost : leftmost;
}

static void
close_orders (MusterBattle *battle, MusterBattleDice *dice)
{
  gboolean withdraws[MUSTER_N_SIDES];

  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++) {
    withdraws[side] = muster_zone_get_army (battle, side)->withdrawing;
    if (withdraws[side])
      muster_battle_tell (dice,
                          MUSTER_NEWS (BATTLE_WITHDRAWAL, .text = battle->head.side_names[side]));
  }

  if (!judge_losers (battle, withdraws, dice))
    roll_sequence (battle, dice);
}

static void
march (MusterZoneUnit *unit, MusterBattleDice *dice)
{
  if (--unit->rounds_to_go > 0)
    return;

  muster_zone_unit_place (unit, unit->target);
  muster_battle_tell (
    dice, MUSTER_NEWS (ZONE_ARRIVED, .text = unit->name, .what = muster_box_terms[unit->box]));
}

static void
rally (MusterBattle *battle, MusterZoneUnit *unit, MusterBattleDice *dice)
{
  if (muster_zone_test_morale (battle, unit, MUSTER_EVENT_ZONE_RALLY_ROLL, dice)) {
    muster_zone_unit_place (unit, MUSTER_BOX_RESERVE_2);
    muster_battle_tell (dice, MUSTER_NEWS (ZONE_RALLIED, .text = unit->name));
  } else if (++unit->failed_rallies >= muster_zone_get_tables (battle)->rallies) {
    muster_zone_unit_place (unit, MUSTER_BOX_GONE);
    muster_battle_tell (dice, MUSTER_NEWS (ZONE_FLED, .text = unit->name));
  }
}

static void
break_contact (MusterBattle *battle, MusterZoneUnit *unit)
{
  MusterBox zone = unit->contact - 1;

  if (!muster_zone_takes_part (battle, unit, zone) || !muster_zone_is_contested (battle, zone))
    unit->contact = 0;
}

/* An order stands while it is legal. A spent charge on a flank goes on as a flank attack. */
static void
renew_order (MusterBattle *battle, MusterZoneUnit *unit)
{
  MusterBox target = muster_zone_unit_get_target (unit);

  if (muster_zone_judge_order (battle, unit, unit->order, target, NULL))
    return;
  if (!muster_zone_judge_order (battle, unit, MUSTER_ZONE_ORDER_MELEE, target, NULL))
    target = unit->box;

  muster_zone_give_order (battle, unit, MUSTER_ZONE_ORDER_MELEE, target);
}

static void
open_next_round (MusterBattle *battle, MusterBattleDice *dice)
{
  muster_zone_get_field (battle)->n_passed = 0;
  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++)
    muster_zone_get_army (battle, side)->ready = FALSE;
  MUSTER_FOR_EACH_ZONE_UNIT (unit, battle)
    renew_order (battle, unit);

  muster_battle_open_round (battle, dice);
}

static void
end_round (MusterBattle *battle, MusterBattleDice *dice)
{
  gboolean has_no_front[MUSTER_N_SIDES] = { TRUE, TRUE };

  /* This comes before the arrivals, who are a new enemy to charge. */
  MUSTER_FOR_EACH_ZONE_UNIT (unit, battle) {
    if (unit->contact != 0)
      break_contact (battle, unit);
  }

  MUSTER_FOR_EACH_ZONE_UNIT (unit, battle) {
    if (unit->order == MUSTER_ZONE_ORDER_MOVE)
      march (unit, dice);
    else if (unit->box == MUSTER_BOX_RALLY && unit->routed_in < battle->head.round)
      rally (battle, unit, dice);

    if (muster_box_is_front (unit->box))
      has_no_front[unit->side] = FALSE;
  }

  if (judge_losers (battle, has_no_front, dice))
    return;

  if (battle->head.round >= muster_zone_get_tables (battle)->rounds)
    end_battle (battle, MUSTER_OUTCOME_DRAW, dice);
  else
    open_next_round (battle, dice);
}

/* The place in the sequence of the next zone to fight, or MUSTER_N_ZONES. */
static int
find_next_place (const MusterBattle *battle)
{
  const MusterZoneField *field = muster_zone_get_field (battle);
  int place = field->n_passed;

  while (place < MUSTER_N_ZONES && !muster_zone_is_contested (battle, field->sequence[place]))
    place++;

  return place;
}

gboolean
muster_zone_find_next (const MusterBattle *battle, MusterBox *zone)
{
  int place = find_next_place (battle);

  if (muster_battle_is_over (battle) || get_side_to_act (battle) != MUSTER_SIDE_NEITHER ||
      place >= MUSTER_N_ZONES)
    return FALSE;

  *zone = muster_zone_get_field (battle)->sequence[place];

  return TRUE;
}

static void
go_on (MusterBattle *battle, MusterBattleDice *dice)
{
  MusterZoneField *field = muster_zone_get_field (battle);
  int place = find_next_place (battle);

  if (place == MUSTER_N_ZONES) {
    end_round (battle, dice);
  } else {
    field->n_passed = place + 1;
    muster_zone_fight (battle, field->sequence[place], dice);
  }
}

static void
apply (MusterBattle *battle, const MusterBattleAction *action, MusterBattleDice *dice)
{
  if (action->verb == MUSTER_ZONE_VERB_ORDER) {
    muster_zone_give_order (battle, muster_zone_get_unit (battle, action->unit), action->values[0],
                            action->values[1]);
  } else if (action->verb == MUSTER_ZONE_VERB_NEXT) {
    go_on (battle, dice);
  } else {
    MusterZoneArmy *army = muster_zone_get_army (battle, action->side);

    army->ready = TRUE;
    army->withdrawing = action->verb == MUSTER_ZONE_VERB_WITHDRAW;
    if (get_side_to_act (battle) == MUSTER_SIDE_NEITHER)
      close_orders (battle, dice);
  }
}

static char *
dup_action_name (const MusterBattle *battle, const MusterBattleAction *action)
{
  static const char *const fights[] = { N_ ("Fight on the Left"), N_ ("Fight in the Centre"),
                                        N_ ("Fight on the Right") };
  MusterBox zone;

  switch (action->verb) {
  case MUSTER_ZONE_VERB_ORDER:
    return g_strdup_printf (_ ("Give an Order to %s"),
                            muster_zone_get_unit (battle, action->unit)->name);
  case MUSTER_ZONE_VERB_READY:
    return g_strdup_printf (_ ("Finish the Orders of %s"), battle->head.side_names[action->side]);
  case MUSTER_ZONE_VERB_WITHDRAW:
    return g_strdup_printf (_ ("Withdraw %s"), battle->head.side_names[action->side]);
  default:
    return g_strdup (muster_zone_find_next (battle, &zone) ? _ (fights[zone])
                                                           : _ ("End the Round"));
  }
}

static const MusterRecordType *const part_types[] = {
  [MUSTER_ZONE_PART_FIELD] = &muster_zone_field_type,
  [MUSTER_ZONE_PART_ZONE] = &muster_zone_type,
  [MUSTER_ZONE_PART_ARMY] = &muster_zone_army_type,
  [MUSTER_ZONE_PART_UNIT] = &muster_zone_unit_type,
  NULL,
};

const MusterBattleSystem muster_zone_system = {
  .id = "zone",
  .title = N_ ("Zone Battle"),
  .part_types = part_types,
  .tables_size = sizeof (MusterZoneTables),
  .read_tables = muster_zone_tables_read,
  .lay_out = muster_zone_lay_out,
  .enlist = muster_zone_enlist,
  .check = muster_zone_check,
  .check_ready = muster_zone_check_ready,
  .count = count,
  .start = muster_battle_open_round,
  .get_side_to_act = get_side_to_act,
  .judge = judge,
  .apply = apply,
  .dup_action_name = dup_action_name,
  .command = muster_zone_command,
  .highest_level = MUSTER_LEVEL_ARMY,
  .lowest_level = MUSTER_LEVEL_BRIGADE,
};
