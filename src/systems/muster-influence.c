/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-influence.h"

GArray *
muster_orders_gather (MusterGame *game, MusterOrderKind kind)
{
  g_autoptr (GPtrArray) players = muster_sheet_list_players (game);
  GArray *given = g_array_new (FALSE, FALSE, sizeof (MusterGivenOrder));

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    g_autoptr (GPtrArray) orders = muster_orders_list (game, man);

    MUSTER_FOR_EACH (MusterOrder, order, orders) {
      if (order->kind == kind)
        g_array_append_vals (given, &(MusterGivenOrder){ man, order }, 1);
    }
  }

  return given;
}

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

static gboolean
take (MusterGame *game, const MusterSheet *man, int level)
{
  g_autofree char *word = g_strdup_printf ("%d", level);

  if (!muster_words_contain (man->favours, word))
    return FALSE;

  MUSTER_EDIT (game, man)->favours =
    muster_game_intern_take (game, muster_words_remove (man->favours, word));

  return TRUE;
}

/* Whatever comes of a favour's order is recorded with that order's id as its `which`. */
static gboolean
is_answered (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  g_autoptr (GPtrArray) events =
    muster_journal_list_for_character (muster_game_get_journal (turn->game), man->id);

  for (guint i = events->len; i > 0; i--) {
    const MusterEvent *event = events->pdata[i - 1];

    if (event->month != turn->month)
      break;
    if (muster_same (event->which, order->id))
      return TRUE;
  }

  return FALSE;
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

  if (order->number < required) {
    event.kind = MUSTER_EVENT_FAVOUR_TOO_SMALL;
    event.number = required;
  } else if (!take (turn->game, man, order->number)) {
    event.kind = MUSTER_EVENT_FAVOUR_LACKING;
  }

  muster_game_record (turn->game, &event);

  return event.kind == MUSTER_EVENT_FAVOUR_SPENT ? order->number - required + 1 : 0;
}

static int
spend_own (MusterTurn *turn, const MusterOrder *matter, const MusterSheet *man, int required)
{
  g_autoptr (GPtrArray) orders = muster_orders_list (turn->game, man);
  int bonus = 0;

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    if (agrees (order, matter) && !is_answered (turn, man, order))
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
    MUSTER_RECORD (turn->game, INFLUENCE_TIED, .post = sides[best].about.post);

  return tied ? -1 : best;
}

static void
grant_favour (MusterTurn *turn, const MusterSheet *man)
{
  int level = (man->sl - muster_ruleset_get_figure (turn->rules, "influence", "sl-less")) /
              muster_ruleset_get_figure (turn->rules, "influence", "sl-divisor");

  if (level < 1)
    return;

  give (turn->game, man, MIN (level, MUSTER_MAX_FAVOUR));
  MUSTER_RECORD (turn->game, FAVOUR_GAINED, .who = man->id,
                 .number = MIN (level, MUSTER_MAX_FAVOUR));
}

static void
combine (MusterGame *game, const MusterSheet *man, int level)
{
  const char *before = man->favours;
  int n_taken = 0;

  while (n_taken < 2 && level < MUSTER_MAX_FAVOUR && take (game, man, level))
    n_taken++;

  if (n_taken == 2) {
    give (game, man, level + 1);
    MUSTER_RECORD (game, FAVOURS_COMBINED, .who = man->id, .number = level + 1);
  } else {
    MUSTER_EDIT (game, man)->favours = before;
    MUSTER_RECORD (game, FAVOURS_NOT_COMBINED, .who = man->id, .number = level);
  }
}

void
muster_influence_open_month (MusterTurn *turn)
{
  g_autoptr (GPtrArray) players = muster_sheet_list_players (turn->game);

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    g_autoptr (GPtrArray) orders = muster_orders_list (turn->game, man);

    if (muster_month_get_place_in_season (turn->month) == 1)
      grant_favour (turn, man);

    MUSTER_FOR_EACH (MusterOrder, order, orders) {
      if (order->kind == MUSTER_ORDER_COMBINE_FAVOURS)
        combine (turn->game, man, order->number);
    }
  }
}

static void
explain_unused (MusterTurn *turn, const MusterSheet *man)
{
  g_autoptr (GPtrArray) orders = muster_orders_list (turn->game, man);

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    g_autofree char *level = NULL;

    if (!g_str_has_prefix (muster_order_kind_get_info (order->kind)->id, "favour-") ||
        is_answered (turn, man, order))
      continue;

    level = g_strdup_printf ("%d", order->number);
    muster_game_record (turn->game,
                        &(MusterEvent){ .kind = muster_words_contain (man->favours, level)
                                                  ? MUSTER_EVENT_FAVOUR_UNUSED
                                                  : MUSTER_EVENT_FAVOUR_LACKING,
                                        .who = man->id,
                                        .number = order->number });
  }
}

static void
lapse (MusterGame *game, const MusterSheet *man)
{
  g_auto (GStrv) favours = muster_words_split (man->favours);

  for (int i = 0; favours[i] != NULL; i++)
    MUSTER_RECORD (game, FAVOUR_LAPSED, .who = man->id,
                   .number = g_ascii_digit_value (favours[i][0]));
  MUSTER_EDIT (game, man)->favours = NULL;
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
