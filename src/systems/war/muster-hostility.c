/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-hostility.h"

#include "muster-battle-result.h"
#include "muster-influence.h"
#include "muster-redeployment.h"

/* The brigades in each field force, largest first, as the generation table has them. Returns the
 * number of forces, or 0 if the table forbids it. */
static int
get_force_shapes (const MusterRuleset *rules,
                  int n_brigades,
                  int n_forces,
                  int shapes[MUSTER_N_FORCES])
{
  const MusterTable *table = muster_ruleset_get_table (rules, "force-generation");
  const char *cell = muster_table_get_cell (table, n_brigades - 1, n_forces - 1)->text;
  int n_shapes = 0;

  for (const char *p = cell; p != NULL && *p != '\0' && n_shapes < MUSTER_N_FORCES; p++)
    if (g_ascii_isdigit (*p))
      shapes[n_shapes++] = g_ascii_digit_value (*p);

  return n_shapes;
}

gboolean
muster_mobilisation_has_campaign (MusterGame *game)
{
  return muster_army_campaigns_in (game, muster_game_get_month (game) + MUSTER_MONTHS_IN_SEASON);
}

int
muster_mobilisation_get_wanted (MusterGame *game, int shapes[MUSTER_N_FORCES])
{
  const MusterState *state = muster_game_get_state (game);
  const MusterRuleset *rules = muster_game_get_rules (game);
  int n_brigades =
    state->brigades_wanted
      ? state->brigades_wanted
      : muster_ruleset_get_int_for (rules, "mobilisation", state->hostility, "brigades");
  int n_forces = state->forces_wanted
                   ? state->forces_wanted
                   : muster_ruleset_get_int_for (rules, "mobilisation", state->hostility, "forces");

  if (state->brigades_wanted == 0 && !muster_mobilisation_has_campaign (game))
    return 0;

  /* The GM's own numbers may fall on a forbidden cell, so the nearest allowed one serves. */
  for (int i = 0; i < 2 * MUSTER_N_FORCES; i++) {
    int n_shapes =
      get_force_shapes (rules, n_brigades, n_forces + (i % 2 ? -(i + 1) / 2 : i / 2), shapes);

    if (n_shapes > 0)
      return n_shapes;
  }

  shapes[0] = 1;

  return 1;
}

static const MusterSheet *
get_minister (MusterGame *game, const char *office)
{
  return muster_sheet_lookup (game, muster_post_lookup (game, office)->holder);
}

static int
roll_diplomacy (MusterTurn *turn, const MusterSheet *minister)
{
  const MusterTable *table = muster_ruleset_get_table (turn->rules, "diplomacy");
  int row = muster_table_row_for (table, minister->ma);
  MusterSum ma = { 1, { { "ma", minister->ma } } };
  MusterBands bands = { 0 };
  int die;

  for (die = 1; die <= 6; die++)
    muster_bands_add (
      &bands, die,
      muster_game_intern_take (
        turn->game, g_strdup_printf ("%+d", muster_table_get_cell (table, row, die - 1)->value)));

  die = muster_turn_roll (
          turn, MUSTER_ABOUT (DIPLOMACY_ROLL, .post = "foreign-minister", .other = minister->id),
          &(MusterRoll){ 1, .target = &ma, .bands = &bands })
          .total;

  return muster_table_get_cell (table, row, die - 1)->value;
}

static int
get_seasonal_change (MusterTurn *turn)
{
  int month = (int) muster_month_get_number (turn->month);
  int sides = muster_ruleset_get_int_for (turn->rules, "hostility-seasons", month, "sides");
  int change = muster_ruleset_get_int_for (turn->rules, "hostility-seasons", month, "change");
  MusterSum bonus = muster_sum_from_table (change);

  if (sides > 0)
    change = muster_turn_roll (turn, MUSTER_ABOUT (SEASON_ROLL),
                               &(MusterRoll){ 1, sides, .bonus = &bonus })
               .total;
  if (change != 0)
    MUSTER_TELL (turn->game, SEASON_CHANGE, .number = change);

  return change;
}

static int
get_battle_change (MusterTurn *turn)
{
  int sum = 0, n_forces = 0, mean, change;

  for (int number = 1; number <= MUSTER_N_FORCES; number++) {
    int result = muster_army_get_force (turn->game, number)->first_result;

    sum += result;
    n_forces += result != 0;
  }

  if (n_forces == 0)
    return 0;

  /* A half rounds up. */
  mean = (2 * sum + n_forces) / (2 * n_forces);
  change = muster_ruleset_get_int_for (turn->rules, "hostility-results", mean, "change");
  MUSTER_TELL (turn->game, RESULTS_CHANGE, .what = muster_front_get_result_term (mean),
               .number = change);

  return change;
}

static int
get_direction (const char *word)
{
  return muster_same (word, "raise") - muster_same (word, "lower");
}

static const MusterOrder *
find_ministers_order (MusterGame *game, const char *office, MusterOrderKind kind)
{
  const MusterSheet *minister = get_minister (game, office);

  return minister && !minister->is_npc ? muster_orders_find (game, minister, kind) : NULL;
}

/* +1, 0 or -1: by a player's own order, or by the favours spent on an NPC. */
static int
consult (MusterTurn *turn,
         const char *office,
         MusterOrderKind own,
         MusterOrderKind favour,
         MusterEventKind roll)
{
  static const char *const wishes[] = { "raise", "lower", "keep" };
  const MusterSheet *minister = get_minister (turn->game, office);
  MusterContender sides[G_N_ELEMENTS (wishes)];
  int winner;

  if (minister == NULL)
    return 0;

  if (!minister->is_npc) {
    const MusterOrder *order = muster_orders_find (turn->game, minister, own);

    return order ? get_direction (order->word) : 0;
  }

  for (gsize i = 0; i < G_N_ELEMENTS (wishes); i++)
    sides[i] = (MusterContender){
      { .kind = roll, .post = office, .what = wishes[i], .which = wishes[i] },
      muster_influence_spend (turn, &(MusterOrder){ .kind = favour, .word = wishes[i] }, NULL,
                              "minister"),
    };

  winner = muster_influence_contest (turn, sides, G_N_ELEMENTS (sides));

  return winner >= 0 ? get_direction (wishes[winner]) : 0;
}

static int
clamp_hostility (int hostility)
{
  const MusterField *field = muster_record_type_lookup_field (&muster_state_type, "hostility");

  return CLAMP (hostility, field->min, field->max);
}

static int
settle_hostility (MusterTurn *turn, int hostility)
{
  MusterGame *game = turn->game;
  const MusterSheet *diplomat = get_minister (game, "foreign-minister");
  g_auto (MusterCause) cause = muster_cause_begin (game, NULL);
  int nudge;

  hostility += diplomat ? roll_diplomacy (turn, diplomat) : 0;
  hostility += get_seasonal_change (turn);
  hostility = clamp_hostility (hostility + get_battle_change (turn));

  if (diplomat != NULL && !diplomat->is_npc) {
    int sp = muster_ruleset_get_figure (turn->rules, "war", "minister-sp") - hostility;

    MUSTER_TELL (game, MINISTER_REWARDED, .who = diplomat->id, .number = sp, .sp = sp);
  }

  muster_cause_add (&cause,
                    find_ministers_order (game, "minister-of-state", MUSTER_ORDER_MOVE_HOSTILITY));
  nudge = consult (turn, "minister-of-state", MUSTER_ORDER_MOVE_HOSTILITY,
                   MUSTER_ORDER_FAVOUR_HOSTILITY, MUSTER_EVENT_HOSTILITY_INFLUENCE_ROLL);
  if (nudge != 0)
    muster_game_tell (game, &(MusterEvent){ .kind = nudge > 0 ? MUSTER_EVENT_HOSTILITY_STOKED
                                                              : MUSTER_EVENT_HOSTILITY_CALMED,
                                            .who = get_minister (game, "minister-of-state")->id });

  return clamp_hostility (hostility + nudge);
}

static void
mobilise (MusterTurn *turn, MusterState *state)
{
  int nudge = consult (turn, "minister-of-war", MUSTER_ORDER_MOVE_FORCES,
                       MUSTER_ORDER_FAVOUR_FORCES, MUSTER_EVENT_FORCES_INFLUENCE_ROLL);
  int shapes[MUSTER_N_FORCES];
  MUSTER_UNDER_ORDER (
    turn->game, find_ministers_order (turn->game, "minister-of-war", MUSTER_ORDER_MOVE_FORCES));

  state->brigades_wanted =
    muster_ruleset_get_int_for (turn->rules, "mobilisation", state->hostility, "brigades");
  state->forces_wanted =
    muster_ruleset_get_int_for (turn->rules, "mobilisation", state->hostility, "forces");

  if (get_force_shapes (turn->rules, state->brigades_wanted, state->forces_wanted + nudge, shapes) >
      0)
    state->forces_wanted += nudge;
  else if (nudge != 0)
    MUSTER_TELL (turn->game, FORCES_CHANGE_BARRED,
                 .who = get_minister (turn->game, "minister-of-war")->id);

  MUSTER_TELL (turn->game, MOBILISED, .number = state->brigades_wanted);
  MUSTER_TELL (turn->game, FORCES_SET, .number = state->forces_wanted);
}

void
muster_hostility_resolve (MusterTurn *turn)
{
  MusterState *state = MUSTER_EDIT (turn->game, muster_game_get_state (turn->game));
  int before = state->hostility;

  muster_redeployment_note_first_month (turn);

  state->hostility = settle_hostility (turn, before);
  muster_game_tell (turn->game, &(MusterEvent){
                                  .kind = state->hostility > before   ? MUSTER_EVENT_HOSTILITY_ROSE
                                          : state->hostility < before ? MUSTER_EVENT_HOSTILITY_FELL
                                                                      : MUSTER_EVENT_HOSTILITY_HELD,
                                  .number = state->hostility,
                                });

  if (muster_mobilisation_has_campaign (turn->game))
    mobilise (turn, state);
  else
    MUSTER_TELL (turn->game, NO_CAMPAIGN);
}
