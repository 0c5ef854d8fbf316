/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-upgrades.h"

#include "muster-army.h"
#include "muster-house-rules.h"
#include "muster-inputs.h"
#include "muster-merit.h"
#include "muster-publishing.h"
#include "muster-reading.h"
#include "muster-upgrade-2-events.h"

static char *
rename_table (const char *cell)
{
  return g_str_has_prefix (cell, "paris/") ? g_strconcat ("career", strchr (cell, '/'), NULL)
                                           : g_strdup (cell);
}

static const char *const many_marshals[] = { "id", "rulings/one-marshal/value", "value", "0",
                                             NULL };
static const char *const no_society[] = { "id", "rulings/society/value", "value", "0", NULL };
static const char *const any_plan_helps[] = { "id", "escape-plans/plain-plan/trickery", "value",
                                              "1", NULL };
static const char *const guns_dissolve[] = { "id", "combat-sizes/gun-squad/dissolve-rounds",
                                             "value", "10", NULL };

/* clang-format off */
static const MusterRewrite rewrites[] = {
  { MUSTER_REWRITE_MOVE_ATTRIBUTES, "character", .to = "career",
    .attributes = "rapier-practice sabre-practice cutlass-practice lessons duty-done joined-week raised ma-gained" },
  { MUSTER_REWRITE_MOVE_ATTRIBUTES, "character", .to = "front-service",
    .attributes = "fresh-damage damage-at-start new-shame spy spied outshone promotion-target served-below-rank merit-promotions bound-until" },
  { MUSTER_REWRITE_MOVE_ATTRIBUTES, "character", .to = "discipline",
    .attributes = "charges charged reported reported-to embezzled extra-duty new-duty" },
  { MUSTER_REWRITE_MOVE_ATTRIBUTES, "character", .to = "brevet", .attributes = "on-probation" },
  { MUSTER_REWRITE_MOVE_ATTRIBUTES, "character", .to = "captivity", .attributes = "failed-escapes renown renown-until" },
  { MUSTER_REWRITE_MOVE_ATTRIBUTES, "character", .to = "merit",
    .attributes = "intelligence wisdom charisma strategy alignment knight sex-prejudice race-prejudice status-bonus status-score" },

  { MUSTER_REWRITE_CONVERT_ATTRIBUTES, "house-rule", "id", .convert = rename_table },
  { MUSTER_REWRITE_CONVERT_ATTRIBUTES, "event", "what", .convert = rename_table },

  { MUSTER_REWRITE_ADD_ELEMENT, "house-rule", .values = many_marshals },
  { MUSTER_REWRITE_ADD_ELEMENT, "house-rule", .values = no_society },
  { MUSTER_REWRITE_ADD_ELEMENT, "house-rule", .values = any_plan_helps },
  { MUSTER_REWRITE_ADD_ELEMENT, "house-rule", .values = guns_dissolve },
  /* These were words in the language of the day. */
  { MUSTER_REWRITE_CONVERT_ATTRIBUTES, "rewording", "original", .convert = muster_digest_new },
  { MUSTER_REWRITE_DROP_ATTRIBUTES, "edit", "name" },

  { MUSTER_REWRITE_END },
};
/* clang-format on */

/* Whether every order in @printed, one to a line, is among those that @man has for @month. */
static gboolean
is_on_file (MusterGame *game, const MusterSheet *man, MusterMonth month, const char *printed)
{
  g_autoptr (MusterReading) stored = muster_reading_new_stored_for (game, man, month);
  g_autofree char *text = muster_reading_print (stored, game);
  g_auto (GStrv) orders = g_strsplit (printed, "\n", -1);

  for (char **order = orders; *order != NULL; order++)
    if (strstr (text, *order) == NULL)
      return FALSE;

  return TRUE;
}

/* Format 1 kept only the text, and found the unread lines in it each time. It read less than is
 * read now, so a line whose orders are not on file was one of them. */
static void
find_unread_lines (MusterGame *game, const MusterSheet *man, MusterDispatch *dispatch)
{
  MusterAssumptions assumed = { man->id, dispatch->month };
  g_autoptr (MusterReading) reading =
    muster_reading_parse_assuming (game, dispatch->text, &assumed, NULL);
  const char *unread = NULL;

  for (guint i = 0; reading != NULL && i < reading->lines->len; i++) {
    const MusterReadLine *line = &g_array_index (reading->lines, MusterReadLine, i);

    if (line->state == MUSTER_LINE_UNREAD ||
        (line->orders != NULL && !is_on_file (game, man, dispatch->month, line->orders)))
      unread = muster_reading_join (reading, unread, "\n", line->text);
  }

  dispatch->unread = muster_pool_intern (muster_game_get_pool (game), unread);
}

static void
upgrade_mail (MusterGame *game)
{
  g_autoptr (GPtrArray) messages = muster_message_list_held (game);
  g_autoptr (GPtrArray) dispatches = muster_game_list (game, &muster_dispatch_type, NULL);
  g_autoptr (GPtrArray) players = muster_sheet_list_players (game);

  MUSTER_FOR_EACH (MusterMessage, message, messages) {
    if (message->hold == MUSTER_HOLD_SENDER)
      MUSTER_EDIT (game, message)->doubt = MUSTER_DOUBT_ADDRESS;
  }

  for (guint i = 0; i < dispatches->len; i++) {
    MusterDispatch *dispatch = dispatches->pdata[i];
    const MusterMessage *source = muster_dispatch_get_message (game, dispatch);

    if (dispatch->month < muster_game_get_month (game))
      continue;

    muster_game_edit (game, dispatch);
    dispatch->since = source != NULL ? source->date : NULL;
    MUSTER_FOR_EACH (MusterSheet, man, players) {
      if (dispatch->text != NULL &&
          dispatch == muster_dispatch_lookup_sent (game, man, MUSTER_SCOPE_MONTH, dispatch->month))
        find_unread_lines (game, man, dispatch);
    }
  }
}

/* Format 1 did not say what an answer was given on, but the month that took it does. */
static void
bind_answers (MusterGame *game, GPtrArray *results)
{
  g_autoptr (GPtrArray) events = results;

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    const MusterAnswer *answer =
      muster_event_is_decision (event) ? muster_answer_lookup (game, event) : NULL;
    MusterEvent question = *event;

    question.outcome = NULL;
    if (answer != NULL)
      muster_answer_bind (game, MUSTER_EDIT (game, answer), &question);
  }
}

/* Format 1 kept a relief's battalions in the place of next season's. */
static void
move_relief_battalions (MusterGame *game)
{
  g_autoptr (GPtrArray) regiments = muster_army_list_level (game, MUSTER_LEVEL_REGIMENT);

  MUSTER_FOR_EACH (MusterUnitData, regiment, regiments) {
    if (regiment->relief != NULL && !muster_army_is_in_field (game, regiment)) {
      MUSTER_EDIT (game, regiment)->battalions_home = regiment->next_battalions_home;
      MUSTER_EDIT (game, regiment)->next_battalions_home = 0;
    }
  }
}

/* In format 1 Strategy stayed as it began. Unless the GM has changed it, it has all its growth to
 * come; otherwise it grows from where he set it. */
static void
find_strategy_bases (MusterGame *game)
{
  const MusterRuleset *rules = muster_game_get_rules (game);
  g_autoptr (GPtrArray) players = muster_sheet_list_players (game);

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    const MusterMerit *merit = muster_merit_get (game, man);

    if (merit->intelligence == 0)
      continue;

    MUSTER_EDIT (game, merit)->usual_strategy =
      muster_merit_get_usual_strategy (rules, man->rank, merit->intelligence);
    for (MusterRank rank = MUSTER_RANK_CIVILIAN; rank <= man->rank; rank++)
      if (merit->strategy == muster_merit_get_usual_strategy (rules, rank, 0))
        MUSTER_EDIT (game, merit)->usual_strategy = merit->strategy;
  }
}

/* A regiment that the GM had added read the rows of another. */
static void
give_regiments_their_rows (MusterGame *game)
{
  g_autoptr (GPtrArray) regiments = muster_army_list_level (game, MUSTER_LEVEL_REGIMENT);

  MUSTER_FOR_EACH (MusterUnitData, regiment, regiments) {
    if (!regiment->is_padding && !g_str_equal (regiment->id, regiment->pattern))
      muster_house_rules_copy_rows (game, regiment->id, regiment->pattern, regiment->pattern);
  }
}

/* Nothing has seen these events yet, so they can be altered in place. */
static void
keep_setting_up (MusterGame *game)
{
  const GPtrArray *events = muster_journal_get_events (muster_game_get_journal (game));

  for (guint i = 0; muster_game_is_being_set_up (game) && i < events->len; i++) {
    MusterEvent *event = events->pdata[i];

    event->occasion = MUSTER_OCCASION_SET_UP;
  }
}

static void
finish (MusterGame *game)
{
  MusterMonth now = muster_game_get_month (game);

  keep_setting_up (game);
  muster_upgrade_2_mend_events (game);
  give_regiments_their_rows (game);
  upgrade_mail (game);
  move_relief_battalions (game);
  find_strategy_bases (game);
  bind_answers (game, muster_results_list (game, now - 1));
  bind_answers (game, muster_results_list (game, now));
  bind_answers (game, muster_results_list_from_log (muster_game_get_log (game)->replaced, now));
}

const MusterUpgrade muster_upgrade_to_2 = { rewrites, finish };
