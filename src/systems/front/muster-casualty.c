/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-front-private.h"
#include "muster-scars.h"
#include "muster-society.h"
#include "muster-wounds.h"

/* A post emptied by the enemy is kept open for the season's promotions. */
static void
fall (MusterTurn *turn, const MusterFighter *fighter, MusterFate fate)
{
  MusterGame *game = turn->game;
  const MusterSheet *man = fighter->man;
  const MusterPost *posts[] = { muster_post_lookup (game, man->post),
                                muster_post_lookup (game, man->frontier_post) };

  muster_fighter_tell (turn, fighter,
                       fate == MUSTER_FATE_DEAD ? MUSTER_EVENT_KILLED : MUSTER_EVENT_CAPTURED);
  muster_service_set_fate (game, man, fate);
  MUSTER_EDIT (game, muster_front_service_get (game, man))->promotion_target = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (posts); i++)
    if (posts[i] != NULL && posts[i]->holder == NULL)
      MUSTER_EDIT (game, posts[i])->lost_in_battle = TRUE;
}

static void
leave_a_mark (MusterTurn *turn, const MusterSheet *man)
{
  const char *ability =
    muster_turn_decide (turn, MUSTER_ABOUT (SERIOUS_WOUND_DECISION, .who = man->id),
                        "none strength constitution ma rapier sabre cutlass", "none")
      .choice;
  const MusterField *field = muster_record_type_lookup_field (&muster_sheet_type, ability);

  if (field == NULL || muster_field_get_int (field, man) <= field->min)
    return;

  G_STRUCT_MEMBER (int, muster_game_edit (turn->game, man), field->offset)--;
  MUSTER_TELL (turn->game, MAIMED, .who = man->id, .what = ability);
}

static void
roll_casualty (MusterTurn *turn, const MusterFighter *fighter)
{
  const MusterTable *table = muster_ruleset_get_table (turn->rules, "casualty");
  const MusterSheet *man = fighter->man;
  MusterBands bands = muster_bands_from_table (table);
  int row = muster_table_row_for (
    table, muster_turn_roll (turn, MUSTER_ABOUT (CASUALTY_ROLL, .who = man->id),
                             &(MusterRoll){ 1, .bands = &bands })
             .total);
  int percent = muster_table_get_int (table, row, "loss");
  gboolean is_captured = muster_table_get_int (table, row, "captured");

  if (percent > 0) {
    /* Rounded up, so that a loss of 25% reaches the first band of 4.7.10. */
    int lost = muster_wounds_inflict (turn->game, man,
                                      (muster_sheet_get_max_endurance (man) * percent + 99) / 100);

    /* Of an NPC, it is news enough that he is taken. */
    if (!man->is_npc || !is_captured)
      muster_fighter_tell (turn, fighter, MUSTER_EVENT_WOUNDED);
    if (!man->is_npc)
      MUSTER_TELL (turn->game, ENDURANCE_LOST, .who = man->id, .number = lost);
  }

  if (muster_table_get_int (table, row, "serious") && muster_society_is_on (turn->game))
    muster_scars_roll (turn, man, NULL);
  else if (muster_table_get_int (table, row, "serious") && !man->is_npc)
    leave_a_mark (turn, man);
  if (is_captured)
    fall (turn, fighter, MUSTER_FATE_CAPTIVE);
}

static void
escape_narrowly (MusterTurn *turn, const MusterFighter *fighter)
{
  const MusterSheet *man = fighter->man;

  if (man->horses > 0) {
    MUSTER_EDIT (turn->game, man)->horses--;
    muster_fighter_tell (turn, fighter, MUSTER_EVENT_HORSE_KILLED);
  } else if (!man->is_npc) {
    muster_fighter_tell (turn, fighter, MUSTER_EVENT_NARROW_ESCAPE);
  }
}

gboolean
muster_casualty_roll (MusterTurn *turn, const MusterFighter *fighter)
{
  const MusterSum *target = &fighter->targets.sums[MUSTER_TARGET_DEATH];
  MusterBands bands = muster_front_get_death_bands (muster_sum_get_total (target));
  const char *outcome = muster_turn_roll (turn, MUSTER_ABOUT (DEATH_ROLL, .who = fighter->man->id),
                                          &(MusterRoll){ 2, .target = target, .bands = &bands })
                          .outcome;

  if (muster_same (outcome, "killed"))
    fall (turn, fighter, MUSTER_FATE_DEAD);
  else if (muster_same (outcome, "casualty"))
    roll_casualty (turn, fighter);
  else if (muster_same (outcome, "narrow-escape"))
    escape_narrowly (turn, fighter);

  return fighter->man->fate == MUSTER_FATE_LIVING;
}
