/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-front.h"

#include "muster-battle-result.h"
#include "muster-career-records.h"
#include "muster-front-private.h"
#include "muster-order.h"
#include "muster-society.h"
#include "muster-succession.h"

void
muster_fighter_tell (MusterTurn *turn, const MusterFighter *fighter, MusterEventKind kind)
{
  muster_game_tell (turn->game, &(MusterEvent){ .kind = kind,
                                                .who = fighter->man->id,
                                                .unit = fighter->unit,
                                                .rank = muster_rank_terms[fighter->man->rank] });
}

/* 4.7.8. Returns whether he is disgraced. */
static gboolean
roll_cowardice (MusterTurn *turn, const MusterFighter *fighter)
{
  const MusterTable *table = muster_ruleset_get_table (turn->rules, "poltroonery");
  const MusterSheet *man = fighter->man;
  MusterBands bands = muster_bands_from_table (table);
  MusterRollResult seen = muster_turn_roll (turn, MUSTER_ABOUT (COWARDICE_ROLL, .who = man->id),
                                            &(MusterRoll){ 1, .bands = &bands });
  int shame = fighter->targets.shift *
              muster_table_get_int (table, muster_table_row_for (table, seen.total), "sp");

  if (shame > 0) {
    MUSTER_EDIT (turn->game, muster_front_service_get (turn->game, man))->new_shame += shame;
    MUSTER_TELL (turn->game, COWARDICE_NOTICED, .who = man->id, .number = shame);
  }

  return muster_same (seen.outcome, "disgraced");
}

static void
disgrace (MusterTurn *turn, const MusterFighter *fighter)
{
  MusterGame *game = turn->game;
  const MusterSheet *man = fighter->man;
  const char *choice;

  muster_fighter_tell (turn, fighter, MUSTER_EVENT_DISGRACED);
  choice = muster_turn_decide (turn, MUSTER_ABOUT (DISGRACE_DECISION, .who = man->id),
                               "stay dismiss send-to-frontier", "send-to-frontier")
             .choice;

  if (g_str_equal (choice, "dismiss")) {
    muster_service_discharge (game, man);
    muster_fighter_tell (turn, fighter, MUSTER_EVENT_DISMISSED);
  } else if (g_str_equal (choice, "send-to-frontier")) {
    if (!muster_same (fighter->unit, MUSTER_FRONTIER))
      muster_service_go_to_frontier (game, man, muster_army_lookup (game, MUSTER_FRONTIER), NULL);
    MUSTER_EDIT (game, muster_front_service_get (game, man))->bound_until =
      muster_month_get_season_end (turn->month + 1);
    if (muster_society_is_on (game))
      muster_society_disgrace (game, man, 0);
    MUSTER_TELL (game, SENT_TO_FRONTIER, .who = man->id, .unit = MUSTER_FRONTIER);
  }
}

/* 4.7.7 */
static void
roll_loot (MusterTurn *turn, const MusterFighter *fighter)
{
  const char *who = fighter->man->id;
  int target = muster_targets_get (&fighter->targets, MUSTER_TARGET_LOOT);
  int crowns = 0;

  if (target > 0) {
    MusterBands bands =
      muster_bands_from_table (muster_ruleset_get_table (turn->rules, "loot-events"));
    MusterSum bonus = { 0 };
    int dice, event;

    muster_sum_add (&bonus, "plunder",
                    muster_front_get_loot_bonus (turn->rules, &fighter->factors));
    dice =
      muster_turn_roll (turn, MUSTER_ABOUT (LOOT_ROLL, .who = who),
                        &(MusterRoll){ 2, .target = &fighter->targets.sums[MUSTER_TARGET_LOOT] })
        .total;
    event = muster_turn_roll (turn, MUSTER_ABOUT (LOOT_EVENT_ROLL, .who = who),
                              &(MusterRoll){ 2, .bonus = &bonus, .bands = &bands })
              .total;
    crowns = muster_front_get_loot (turn->rules, target, dice, event);
  }

  muster_game_tell (turn->game,
                    &(MusterEvent){ .kind = crowns > 0 ? MUSTER_EVENT_LOOTED : MUSTER_EVENT_NO_LOOT,
                                    .who = who,
                                    .crowns = crowns });
}

/* 4.1.2 */
static void
gain_experience (MusterTurn *turn, const MusterFighter *fighter)
{
  const MusterSheet *man = fighter->man;
  const MusterCareer *career = muster_career_get (turn->game, man);
  MusterSum needed =
    muster_sum_from_table (muster_ruleset_get_figure (turn->rules, "front", "experience"));

  if (!fighter->commands || career->ma_gained == turn->month ||
      man->ma >= muster_ruleset_get_figure (turn->rules, "army", "ma-most"))
    return;

  if (fighter->factors.outshone ||
      muster_turn_test (turn, MUSTER_ABOUT (EXPERIENCE_ROLL, .who = man->id), 2, &needed, NULL,
                        "nothing", "learns")) {
    MUSTER_EDIT (turn->game, man)->ma++;
    MUSTER_EDIT (turn->game, career)->ma_gained = turn->month;
    MUSTER_TELL (turn->game, MA_GAINED, .who = man->id, .number = man->ma);
  }
}

/* His orders about the death target. */
static MusterCause
begin_daring (MusterGame *game, const MusterSheet *man)
{
  static const MusterOrderKind kinds[] = { MUSTER_ORDER_DEATH_DIE,   MUSTER_ORDER_BRAVERY,
                                           MUSTER_ORDER_POLTROONERY, MUSTER_ORDER_NO_BRAVERY,
                                           MUSTER_ORDER_STAY,        MUSTER_ORDER_NEVER_POLTROON };
  MusterCause cause = muster_cause_begin (game, NULL);

  for (gsize i = 0; !man->is_npc && i < G_N_ELEMENTS (kinds); i++)
    muster_cause_add (&cause, muster_orders_find (game, man, kinds[i]));

  return cause;
}

/* Returns whether he goes on to the rest of his rolls. */
static gboolean
face_death (MusterTurn *turn, const MusterFighter *fighter, gboolean *disgraced)
{
  G_GNUC_UNUSED g_auto (MusterCause) cause = begin_daring (turn->game, fighter->man);
  int shift = fighter->targets.shift;

  if (shift != 0)
    muster_game_tell (turn->game, &(MusterEvent){ .kind = shift > 0 ? MUSTER_EVENT_POLTROONERY
                                                                    : MUSTER_EVENT_BRAVERY,
                                                  .who = fighter->man->id,
                                                  .number = ABS (shift) });

  if (!muster_casualty_roll (turn, fighter) || fighter->man->is_npc)
    return FALSE;

  *disgraced = shift > 0 && roll_cowardice (turn, fighter);

  return TRUE;
}

static void
seek_rewards (MusterTurn *turn, const MusterFighter *fighter)
{
  MUSTER_UNDER_ORDER (turn->game,
                      muster_orders_find (turn->game, fighter->man, MUSTER_ORDER_OBJECTIVE));

  muster_honours_roll (turn, fighter);
  roll_loot (turn, fighter);
}

static void
fight (MusterTurn *turn, const MusterFighter *fighter)
{
  gboolean disgraced = FALSE;

  /* A commander's history has his unit's result already. */
  if (!fighter->man->is_npc && !fighter->commands)
    MUSTER_TELL (turn->game, SERVED, .who = fighter->man->id, .unit = fighter->result_unit,
                 .number = fighter->factors.result,
                 .what = muster_front_get_result_term (fighter->factors.result));

  if (!face_death (turn, fighter, &disgraced))
    return;

  seek_rewards (turn, fighter);
  gain_experience (turn, fighter);
  muster_promotion_tally (turn, fighter);
  if (disgraced)
    disgrace (turn, fighter);
}

static void
explain_absence (MusterGame *game, const MusterSheet *man)
{
  g_autoptr (GPtrArray) orders = muster_orders_list_for_phase (game, man, MUSTER_PHASE_FIGHTING);
  g_auto (MusterCause) cause = begin_daring (game, man);

  g_ptr_array_extend_and_steal (orders,
                                muster_orders_list_for_phase (game, man, MUSTER_PHASE_SPYING));
  MUSTER_FOR_EACH (MusterOrder, order, orders)
    muster_cause_add (&cause, order);

  if (orders->len > 0)
    MUSTER_TELL (game, NOT_AT_FRONT, .who = man->id);
}

static void
enrol (MusterTurn *turn, const MusterSheet *man, GArray *fighters)
{
  MusterGame *game = turn->game;
  MusterFighter fighter = { man };

  if (muster_service_get_status (game, man) != MUSTER_STATUS_FRONT || man->just_freed ||
      !muster_front_get_factors (game, man, &fighter.factors) || fighter.factors.result == 0) {
    if (!man->is_npc)
      explain_absence (game, man);
    return;
  }

  fighter.result_unit = muster_front_get_result_unit (game, man)->id;
  fighter.unit = fighter.factors.regiment ? fighter.factors.regiment->id : fighter.result_unit;
  fighter.commands = muster_front_get_command (game, man) != NULL;
  fighter.targets = muster_front_get_targets (turn->rules, &fighter.factors);
  g_array_append_val (fighters, fighter);
}

void
muster_front_resolve_fates (MusterTurn *turn)
{
  g_autoptr (GPtrArray) men = muster_sheet_list_active (turn->game);
  g_autoptr (GArray) fighters = g_array_new (FALSE, FALSE, sizeof (MusterFighter));
  gboolean npcs_die = muster_ruleset_get_ruling (turn->rules, "npcs-die");

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    if (!man->is_npc)
      enrol (turn, man, fighters);
  }

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    if (man->is_npc && npcs_die)
      enrol (turn, man, fighters);
  }

  for (guint i = 0; i < fighters->len; i++)
    fight (turn, &g_array_index (fighters, MusterFighter, i));

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    if (man->just_freed)
      MUSTER_EDIT (turn->game, man)->just_freed = FALSE;
  }

  muster_succession_appoint_acting (turn);
}

void
muster_front_open_month (MusterTurn *turn)
{
  g_autoptr (GPtrArray) men = muster_sheet_list_active (turn->game);

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    const MusterFrontService *service = muster_front_service_get (turn->game, man);

    if (service->damage_at_start == man->damage && service->new_shame == 0)
      continue;

    /* 4.7.10 goes by endurance at the start of the month. */
    MUSTER_EDIT (turn->game, service)->damage_at_start = man->damage;

    /* 4.7.8: cowardice costs from the month after it. */
    MUSTER_EDIT (turn->game, man)->shame += service->new_shame;
    MUSTER_EDIT (turn->game, service)->new_shame = 0;
  }
}
