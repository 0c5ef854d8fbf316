/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-titles.h"

#include "muster-army.h"
#include "muster-influence.h"
#include "muster-tell.h"

static int
get_figure (MusterTurn *turn, const char *row)
{
  return muster_ruleset_get_figure (turn->rules, "court", row);
}

const MusterTitle *
muster_title_get_next (MusterGame *game, const MusterSheet *man)
{
  g_autoptr (GPtrArray) titles = muster_society_list (game, &muster_title_type);
  const MusterTitle *own = muster_title_of (game, man);

  MUSTER_FOR_EACH (MusterTitle, title, titles) {
    if (own == NULL || muster_society_get_int (game, title, "standing") >
                         muster_society_get_int (game, own, "standing"))
      return title;
  }

  return NULL;
}

/* The Battle Result of the formation above in the month of @fought, or 0. */
static int
get_superiors_result (MusterGame *game, const MusterEvent *fought)
{
  g_autoptr (GPtrArray) events =
    muster_journal_list_month (muster_game_get_journal (game), fought->month);

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    if (event->kind == MUSTER_EVENT_FOUGHT && muster_same (event->unit, fought->other_unit))
      return event->number;
  }

  return 0;
}

static gboolean
is_triumph (MusterTurn *turn, const MusterEvent *fought)
{
  return muster_army_lookup (turn->game, fought->unit)->level <= MUSTER_LEVEL_REGIMENT &&
         (fought->number <= get_figure (turn, "triumph") ||
          get_superiors_result (turn->game, fought) - fought->number >=
            get_figure (turn, "outshining"));
}

/* A medal is a mention that went further, so it counts as one. */
static gboolean
is_noticed (MusterTurn *turn, const MusterSheet *man)
{
  g_autoptr (GPtrArray) season = muster_journal_list_latest_for_character (
    muster_game_get_journal (turn->game), man->id, turn->month - MUSTER_MONTHS_IN_SEASON + 1);
  int n_mentions = 0;

  MUSTER_FOR_EACH (MusterEvent, event, season) {
    const MusterPost *office = event->kind == MUSTER_EVENT_OFFICE_GIVEN
                                 ? muster_post_lookup (turn->game, event->post)
                                 : NULL;

    if (!muster_same (event->who, man->id))
      continue;

    n_mentions += event->kind == MUSTER_EVENT_MENTIONED || event->kind == MUSTER_EVENT_DECORATED;
    if ((office != NULL && muster_society_get_int (turn->game, office, "ennobles")) ||
        (event->kind == MUSTER_EVENT_FOUGHT && is_triumph (turn, event)))
      return TRUE;
  }

  return n_mentions >= get_figure (turn, "mentions");
}

static gboolean
roll (MusterTurn *turn, const MusterSheet *man, const MusterTitle *title)
{
  MusterGame *game = turn->game;
  MusterOrder favour = { .kind = MUSTER_ORDER_FAVOUR_TITLE, .who = man->id, .word = "for" };
  MusterSum target = muster_sum_from_table (get_figure (turn, "title"));
  MusterSum bonus = { 1,
                      { { "sl", (man->sl - muster_society_get_int (game, title, "sl")) /
                                  get_figure (turn, "sl-step") } } };

  muster_sum_add (&bonus, "title-failures",
                  muster_standing_get (game, man)->title_failures * get_figure (turn, "failure"));
  muster_sum_add (&bonus, "influence", muster_influence_spend (turn, &favour, NULL, "king"));
  favour.word = "against";
  muster_sum_add (&bonus, "counter-influence",
                  -muster_influence_spend (turn, &favour, NULL, "king"));

  return muster_turn_test (
    turn, MUSTER_ABOUT (TITLE_ROLL, .who = man->id, .record = muster_game_refer_to (game, title)),
    1, &target, &bonus, "thanks-only", "ennobled");
}

const MusterTitle *
muster_titles_consider (MusterTurn *turn, const MusterSheet *man)
{
  MusterGame *game = turn->game;
  const MusterStanding *standing = muster_standing_get (game, man);
  const MusterTitle *title;

  if (!muster_turn_ends_season (turn) || turn->is_dry_run ||
      muster_society_is_disgraced (game, man) || !is_noticed (turn, man))
    return NULL;

  title = muster_title_get_next (game, man);
  if (title != NULL && man->sl >= muster_society_get_int (game, title, "sl")) {
    if (roll (turn, man, title)) {
      MUSTER_EDIT (game, standing)->title = title->id;
      MUSTER_EDIT (game, standing)->title_failures = 0;
      MUSTER_TELL (game, ENNOBLED, .who = man->id, .record = muster_game_refer_to (game, title));
      MUSTER_TELL (game, TITLE_ADMIRED, .who = man->id,
                   .sp = muster_society_get_int (game, title, "sp"));
      return title;
    }
    MUSTER_EDIT (game, standing)->title_failures++;
  }

  MUSTER_TELL (game, THANKED, .who = man->id);

  return NULL;
}

void
muster_title_raise (MusterGame *game, const MusterSheet *man, const MusterTitle *title)
{
  int sl = muster_society_get_int (game, title, "new-sl");

  if (man->sl >= sl || !muster_ruleset_get_ruling (muster_game_get_rules (game), "social-levels"))
    return;

  MUSTER_EDIT (game, man)->sl = sl;
  MUSTER_TELL (game, SL_ROSE, .who = man->id, .number = sl);
}
