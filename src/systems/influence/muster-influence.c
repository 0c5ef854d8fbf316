/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-influence.h"

#include "muster-ladies.h"
#include "muster-office.h"

/* @target is a row of the "influence-levels" table: a rank's term, "minister" and so on. */
static int
get_required_level (const MusterRuleset *rules, const char *target)
{
  return MAX (muster_ruleset_get_int (rules, "influence-levels", target, "value"), 1);
}

static void
give (MusterGame *game, const MusterSheet *man, int level)
{
  g_autofree char *word = g_strdup_printf ("%d", level);

  MUSTER_EDIT (game, man)->favours =
    muster_game_intern_take (game, muster_words_append (man->favours, word));
}

static void
take (MusterGame *game, const MusterSheet *man, int level)
{
  g_autofree char *word = g_strdup_printf ("%d", level);

  MUSTER_EDIT (game, man)->favours =
    muster_game_intern_take (game, muster_words_remove (man->favours, word));
  muster_ladies_note_favour_used (game, man, word);
}

/* The level of the favour that a season brings him, or 0. */
static int
get_grant (const MusterRuleset *rules, const MusterSheet *man)
{
  int level = (man->sl - muster_ruleset_get_figure (rules, "influence", "sl-less")) /
              muster_ruleset_get_figure (rules, "influence", "sl-divisor");

  return CLAMP (level, 0, MUSTER_MAX_FAVOUR);
}

static int
count_in (const char *favours, int level)
{
  g_auto (GStrv) levels = muster_words_split (favours);
  int n_held = 0;

  for (int i = 0; levels[i] != NULL; i++)
    n_held += g_ascii_digit_value (levels[i][0]) == level;

  return n_held;
}

static gboolean
renews_ladies (MusterGame *game)
{
  return muster_month_get_number (muster_game_get_month (game)) == G_DATE_JANUARY &&
         muster_society_is_on (game);
}

/* Before a month, the favours that it will bring count already. */
static int
count (MusterGame *game, const MusterSheet *man, int level)
{
  const MusterState *state = muster_game_get_state (game);
  const MusterLady *lady = muster_lady_of (game, man);
  int n_held = count_in (man->favours, level);

  if (level <= 0 || state->step != NULL)
    return n_held;

  if (muster_month_get_place_in_season (state->month) == 1)
    n_held += (get_grant (muster_game_get_rules (game), man) == level) +
              (muster_office_get_favour (game, man) == level);
  if (lady != NULL && renews_ladies (game)) {
    g_autofree char *hers = muster_lady_dup_favours (game, lady);

    n_held +=
      count_in (hers, level) - count_in (muster_standing_get (game, man)->her_favours, level);
  }

  return n_held;
}

const char *
muster_influence_judge (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  gboolean may_combine =
    muster_game_get_state (game)->step == NULL && count (game, man, order->number - 1) >= 2;

  return count (game, man, order->number) > 0 || may_combine ? NULL : "no-such-favour";
}

void
muster_influence_refuse (MusterGame *game,
                         const MusterSheet *man,
                         const MusterOrder *order,
                         const char *bar)
{
  MUSTER_TELL (game, FAVOUR_LACKING, .who = man->id, .number = order->number);
}

int
muster_influence_get_best (const MusterSheet *man)
{
  g_auto (GStrv) favours = muster_words_split (man->favours);
  int best = 0;

  for (int i = 0; favours[i] != NULL; i++)
    best = MAX (best, g_ascii_digit_value (favours[i][0]));

  return best;
}

gboolean
muster_influence_outweighs (MusterGame *game, const MusterSheet *man, const char *target)
{
  return muster_influence_get_best (man) >=
         muster_ruleset_get_figure (muster_game_get_rules (game), "influence-levels", target);
}

static GPtrArray *
list_effects (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  g_autoptr (GPtrArray) events = muster_journal_list_latest_for_character (
    muster_game_get_journal (turn->game), man->id, turn->month);

  return muster_order_list_effects (turn->game, order, events);
}

static gboolean
is_answered (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  g_autoptr (GPtrArray) effects = list_effects (turn, man, order);

  return effects->len > 0;
}

/* Paris 11: a favour that was too small for one appointer is still there for a lesser one. */
static gboolean
is_on_offer (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order, int required)
{
  g_autoptr (GPtrArray) effects = list_effects (turn, man, order);

  MUSTER_FOR_EACH (MusterEvent, effect, effects) {
    if (effect->kind != MUSTER_EVENT_FAVOUR_TOO_SMALL || order->number < required ||
        !muster_society_is_on (turn->game))
      return FALSE;
  }

  return TRUE;
}

static gboolean
agrees (const MusterOrder *order, const MusterOrder *matter)
{
  if (order->kind != matter->kind)
    return FALSE;

  for (guint i = 0; i < muster_order_type.n_fields; i++) {
    const MusterField *field = &muster_order_type.fields[i];

    if (field->kind == MUSTER_FIELD_WORD && !muster_field_is_default (field, matter) &&
        !muster_field_equal (field, order, matter))
      return FALSE;
  }

  return TRUE;
}

static int
spend_one (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order, int required)
{
  MusterEvent event = {
    .kind = MUSTER_EVENT_FAVOUR_SPENT, .who = man->id, .number = order->number, .which = order->id
  };
  MUSTER_UNDER_ORDER (turn->game, order);

  if (order->number < required) {
    event.kind = MUSTER_EVENT_FAVOUR_TOO_SMALL;
    event.number = required;
  } else if (muster_order_judge (turn->game, man, order) != NULL) {
    event.kind = MUSTER_EVENT_FAVOUR_LACKING;
  } else {
    take (turn->game, man, order->number);
  }

  muster_game_tell (turn->game, &event);

  return event.kind == MUSTER_EVENT_FAVOUR_SPENT ? order->number - required + 1 : 0;
}

static int
spend_own (MusterTurn *turn, const MusterOrder *matter, const MusterSheet *man, int required)
{
  g_autoptr (GPtrArray) orders = muster_orders_list (turn->game, man);
  int bonus = 0;

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    if (agrees (order, matter) && is_on_offer (turn, man, order, required))
      bonus += spend_one (turn, man, order, required);
  }

  return bonus;
}

int
muster_influence_spend (MusterTurn *turn,
                        const MusterOrder *matter,
                        const MusterSheet *spender,
                        const char *target)
{
  int required = get_required_level (turn->rules, target);
  g_autoptr (GPtrArray) players = NULL;
  int bonus = 0;

  if (spender != NULL)
    return spend_own (turn, matter, spender, required);

  players = muster_sheet_list_players (turn->game);
  MUSTER_FOR_EACH (MusterSheet, man, players) {
    if (man->favours != NULL)
      bonus += spend_own (turn, matter, man, required);
  }

  return bonus;
}

int
muster_influence_contest (MusterTurn *turn, MusterContender *sides, int n_sides)
{
  MusterSum target =
    muster_sum_from_table (muster_ruleset_get_figure (turn->rules, "influence", "needed"));
  MusterBands bands = muster_bands_for_target (muster_sum_get_total (&target), "unmoved", "moved");
  gboolean tied = FALSE;
  int best = -1;

  for (int i = 0; i < n_sides; i++) {
    MusterSum bonus = { 1, { { "influence", sides[i].bonus } } };

    sides[i].total =
      sides[i].bonus > 0
        ? muster_turn_roll (turn, &sides[i].about, &(MusterRoll){ 1, 6, &target, &bonus, &bands })
            .total
        : 0;
    if (sides[i].bonus == 0 || sides[i].total < muster_sum_get_total (&target))
      continue;

    if (best < 0 || sides[i].total > sides[best].total) {
      best = i;
      tied = FALSE;
    } else if (sides[i].total == sides[best].total) {
      tied = TRUE;
    }
  }

  if (tied && sides[best].about.post != NULL)
    MUSTER_TELL (turn->game, INFLUENCE_TIED, .post = sides[best].about.post);

  return tied ? -1 : best;
}

void
muster_influence_grant (MusterGame *game, const MusterSheet *man, int level)
{
  if (level == 0)
    return;

  give (game, man, level);
  MUSTER_TELL (game, FAVOUR_GAINED, .who = man->id, .number = level);
}

const char *
muster_influence_judge_combining (MusterGame *game,
                                  const MusterSheet *man,
                                  const MusterOrder *order)
{
  return order->number < MUSTER_MAX_FAVOUR && count (game, man, order->number) >= 2
           ? NULL
           : "no-pair-of-favours";
}

void
muster_influence_refuse_combining (MusterGame *game,
                                   const MusterSheet *man,
                                   const MusterOrder *order,
                                   const char *bar)
{
  MUSTER_TELL (game, FAVOURS_NOT_COMBINED, .who = man->id, .number = order->number);
}

gboolean
muster_influence_combine (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  take (turn->game, man, order->number);
  take (turn->game, man, order->number);
  give (turn->game, man, order->number + 1);
  MUSTER_TELL (turn->game, FAVOURS_COMBINED, .who = man->id, .number = order->number + 1);

  return TRUE;
}

void
muster_influence_open_month (MusterTurn *turn)
{
  g_autoptr (GPtrArray) players = muster_sheet_list_players (turn->game);

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    if (muster_month_get_place_in_season (turn->month) == 1) {
      muster_influence_grant (turn->game, man, get_grant (turn->rules, man));
      muster_influence_grant (turn->game, man, muster_office_get_favour (turn->game, man));
    }
    if (renews_ladies (turn->game))
      muster_ladies_grant_favours (turn->game, man);
    muster_orders_attempt (turn, man, MUSTER_PHASE_COMBINING);
  }
}

static void
explain_unused (MusterTurn *turn, const MusterSheet *man)
{
  g_autoptr (GPtrArray) orders =
    muster_orders_list_for_phase (turn->game, man, MUSTER_PHASE_FAVOURS);

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    MUSTER_UNDER_ORDER (turn->game, order);

    if (!is_answered (turn, man, order) && muster_order_allow (turn->game, man, order))
      MUSTER_TELL (turn->game, FAVOUR_UNUSED, .who = man->id, .number = order->number);
  }
}

/* His mistress's last until January. */
static void
lapse (MusterGame *game, const MusterSheet *man)
{
  g_auto (GStrv) favours = muster_words_split (man->favours);
  const MusterStanding *standing = muster_standing_get (game, man);

  /* Without society, no January would come for them. */
  if (standing->her_favours != NULL && !muster_society_is_on (game))
    MUSTER_EDIT (game, standing)->her_favours = NULL;

  MUSTER_EDIT (game, man)->favours = NULL;
  for (int i = 0; favours[i] != NULL; i++) {
    int level = g_ascii_digit_value (favours[i][0]);

    if (count_in (man->favours, level) < count_in (standing->her_favours, level))
      give (game, man, level);
    else
      MUSTER_TELL (game, FAVOUR_LAPSED, .who = man->id, .number = level);
  }
}

void
muster_influence_close_month (MusterTurn *turn)
{
  g_autoptr (GPtrArray) players = muster_sheet_list_players (turn->game);

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    explain_unused (turn, man);
    if (man->favours != NULL && muster_turn_ends_season (turn))
      lapse (turn->game, man);
  }
}
