/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-forecast.h"

#include "muster-affairs.h"
#include "muster-dry-run.h"
#include "muster-duellist.h"
#include "muster-ledger.h"
#include "muster-prices.h"
#include "muster-society.h"
#include "muster-vacancy.h"

static void
foresee_duels (MusterTurn *turn)
{
  MusterGame *game = turn->game;
  g_autoptr (GPtrArray) affairs = muster_affair_list_for (game, turn->only);

  MUSTER_FOR_EACH (MusterAffair, affair, affairs) {
    const MusterSheet *opponent =
      muster_affair_get_man (game, affair, muster_same (affair->men[0], turn->only->id));
    int won = muster_duel_get_reward (game, turn->only, opponent);

    if (!muster_affair_awaits_challenge (affair) && affair->due <= turn->month)
      muster_turn_note_chance (
        turn,
        &(MusterChance){ "chance-duel", affair->week,
                         .least_sp = MIN (won, -muster_society_get_figure (game, "duel", "lost")),
                         .most_sp = MAX (won, 0) });
    else if (muster_affair_is_offended (affair, turn->only) && affair->due <= turn->month &&
             muster_duellist_find_order (game, turn->only, MUSTER_ORDER_CHALLENGE, opponent->id) ==
               NULL &&
             muster_orders_find (game, turn->only, MUSTER_ORDER_CHALLENGE_WITH_CAUSE) == NULL)
      muster_turn_note_chance (
        turn, &(MusterChance){ "chance-insult", .least_sp = -muster_affair_get_fine (
                                                  turn->rules, turn->only, "dishonour") });
  }
}

/* He rises one rank at most, so the first that he seeks stands for all. */
static void
foresee_rank (MusterTurn *turn)
{
  g_autoptr (GPtrArray) orders =
    muster_orders_list_for_phase (turn->game, turn->only, MUSTER_PHASE_APPLICATIONS);

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    MusterRank rank;
    const MusterUnitData *regiment =
      muster_vacancy_get_rank_sought (turn->game, turn->only, order, &rank);

    if (regiment != NULL && muster_order_judge (turn->game, turn->only, order) == NULL) {
      muster_prices_note_chance (turn, turn->only, regiment, rank, 0);
      return;
    }
  }
}

static void
read_outcome_cb (MusterTurn *turn, gpointer user_data)
{
  MusterForecast *self = user_data;

  self->cash = turn->only->cash;
  self->sp = turn->only->last_sp;
  self->is_at_front = muster_service_get_status (turn->game, turn->only) == MUSTER_STATUS_FRONT;
  self->awaits_trial = muster_standing_get (turn->game, turn->only)->arrested != MUSTER_MONTH_NONE;
  if (!muster_ruleset_get_ruling (turn->rules, "social-levels"))
    return;

  self->sp_to_rise = muster_ledger_get_sp_to_rise (turn->rules, self->sl);
  if (muster_society_is_in_paris (turn->game, turn->only))
    self->sp_to_keep = muster_ledger_get_sp_to_keep (turn->rules, self->sl);
}

static gboolean
is_warning (const MusterEvent *event)
{
  static const MusterEventKind kinds[] = {
    MUSTER_EVENT_BORROWED_UNASKED, MUSTER_EVENT_UPKEEP_UNPAID,  MUSTER_EVENT_SUPPORT_UNPAID,
    MUSTER_EVENT_DUES_UNPAID,      MUSTER_EVENT_DEBT_UNPAID,    MUSTER_EVENT_BLOCKS_FORFEITED,
    MUSTER_EVENT_COMPANY_LACKED,   MUSTER_EVENT_DUTY_NEGLECTED, MUSTER_EVENT_SL_FORFEITED
  };

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (event->kind == kinds[i])
      return TRUE;

  return FALSE;
}

/* A man wins one mistress, however many he courts: so only the first suit counts in the range. */
static void
add_up_chances (MusterForecast *self, int loneliness)
{
  gboolean has_suit = FALSE;

  for (guint i = 0; i < self->chances->len; i++) {
    MusterChance *chance = &g_array_index (self->chances, MusterChance, i);

    chance->most_sp += chance->brings_company ? loneliness : 0;
    if (chance->brings_company && has_suit)
      continue;

    has_suit |= chance->brings_company;
    self->range.least_crowns += chance->least_crowns;
    self->range.most_crowns += chance->most_crowns;
    self->range.least_sp += chance->least_sp;
    self->range.most_sp += chance->most_sp;
  }
}

/* Next month's social level, if chance adds @luck SP and unpaid upkeep costs him @forfeit. */
static int
get_level (const MusterForecast *self, int luck, int forfeit)
{
  const MusterField *field = muster_record_type_lookup_field (&muster_sheet_type, "sl");
  gboolean rises = self->sp_to_rise > 0 && self->sp + luck >= self->sp_to_rise;
  gboolean falls = self->sp_to_keep > 0 && self->sp + luck < self->sp_to_keep;

  return CLAMP (self->sl + rises - falls - forfeit, field->min, field->max);
}

MusterForecast *
muster_forecast_new (MusterGame *game, const MusterSheet *man)
{
  MusterTurn turn = muster_turn_start (game, NULL);
  g_autoptr (GPtrArray) events = NULL;
  MusterForecast *self;
  int loneliness = 0, forfeit = 0;

  if (muster_game_get_state (game)->step != NULL || !muster_society_is_fellow (NULL, man))
    return NULL;

  self = g_new (MusterForecast, 1);
  *self = (MusterForecast){ .lines = g_ptr_array_new (),
                            .warnings = g_ptr_array_new (),
                            .chances = g_array_new (FALSE, FALSE, sizeof (MusterChance)),
                            .sl = man->sl };

  turn.only = man;
  turn.chances = self->chances;
  foresee_duels (&turn);
  foresee_rank (&turn);

  events = muster_dry_run (game, MUSTER_STEPS_IN_TOWN " ledger", man, self->chances,
                           read_outcome_cb, self);
  self->crowns = self->cash - man->cash;
  MUSTER_FOR_EACH (MusterEvent, event, events) {
    if (!muster_same (event->who, man->id))
      continue;
    if (event->crowns != 0 || event->sp != 0)
      g_ptr_array_add (self->lines, (gpointer) event);
    if (is_warning (event))
      g_ptr_array_add (self->warnings, (gpointer) event);
    loneliness -= event->kind == MUSTER_EVENT_COMPANY_LACKED ? event->sp : 0;
    forfeit += event->kind == MUSTER_EVENT_SL_FORFEITED;
    self->is_disgraced |= event->kind == MUSTER_EVENT_DISGRACED_BY_DEBT;
  }

  add_up_chances (self, loneliness);
  self->least_sl = get_level (self, self->range.least_sp, forfeit);
  self->most_sl = get_level (self, self->range.most_sp, forfeit);

  return self;
}

void
muster_forecast_free (MusterForecast *self)
{
  g_ptr_array_unref (self->lines);
  g_ptr_array_unref (self->warnings);
  g_array_unref (self->chances);
  g_free (self);
}

MusterProspect
muster_forecast_get_prospect (const MusterForecast *self)
{
  if (self->least_sl < self->sl)
    return self->most_sl < self->sl ? MUSTER_PROSPECT_FALLS : MUSTER_PROSPECT_MAY_FALL;
  if (self->most_sl == self->sl)
    return MUSTER_PROSPECT_HOLDS;

  return self->least_sl > self->sl ? MUSTER_PROSPECT_RISES : MUSTER_PROSPECT_MAY_RISE;
}
