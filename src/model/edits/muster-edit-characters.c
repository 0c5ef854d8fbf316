/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "muster-chain-of-command.h"
#include "muster-edit.h"
#include "muster-npc.h"

gboolean
muster_edit_check_room (MusterGame *game, GError **error)
{
  g_autoptr (GPtrArray) players = muster_sheet_list_players (game);

  if (players->len >= MUSTER_MAX_LIVING_PLAYERS)
    return muster_fail (error, MUSTER_ERROR_LIMIT,
                        _ ("The game is at its limit of 5,000 living players’ characters"));

  return TRUE;
}

static gboolean
check_newcomer (MusterGame *game, const MusterSheet *model, GError **error)
{
  if (!muster_sheet_check_id (model->id ? model->id : "", error))
    return FALSE;
  if (muster_sheet_lookup (game, model->id) != NULL)
    return muster_fail (error, MUSTER_ERROR_REFUSED, _ ("The id “%1$s” already belongs to %2$s"),
                        model->id, muster_sheet_lookup (game, model->id)->name);
  if (model->name == NULL || *model->name == '\0')
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("A character needs a name"));

  return muster_edit_check_room (game, error);
}

const MusterSheet *
muster_edit_add_character (MusterGame *game, const MusterSheet *model, GError **error)
{
  MusterSheet *man;

  if (!check_newcomer (game, model, error))
    return NULL;

  muster_game_begin_printf (game, _ ("Add %s"), model->name);

  man = muster_game_add (game, &muster_sheet_type, model->id);
  man->name = model->name;
  man->player = model->player;
  man->email = model->email;
  man->sl = model->sl;
  man->allowance = model->allowance;
  man->ma = model->ma;
  man->strength = model->strength;
  man->constitution = model->constitution;
  man->horses = model->horses;
  memcpy (man->expertise, model->expertise, sizeof man->expertise);

  muster_game_tell (
    game, &(MusterEvent){ .kind = MUSTER_EVENT_ARRIVED, .who = man->id, .number = man->sl });
  MUSTER_TELL (game, OPENING_PURSE, .who = man->id, .crowns = model->cash);
  muster_game_furnish (game);

  return muster_game_commit (game, error) ? man : NULL;
}

void
muster_edit_roll_up (MusterGame *game, const char *key, MusterSheet *model)
{
  const MusterRuleset *rules = muster_game_get_rules (game);
  MusterSeed seed =
    muster_game_get_seed (game, muster_game_get_month (game), MUSTER_AUDIENCE_GM, NULL);

  muster_npc_roll_abilities (rules, &seed, key, model);
  model->sl = muster_ruleset_get_figure (rules, "new-character", "sl");
  model->cash = muster_ruleset_get_figure (rules, "new-character", "cash");
  model->allowance = muster_ruleset_get_figure (rules, "new-character", "allowance");
}

static gboolean
check_commission (const MusterSheet *man,
                  const MusterUnitData *regiment,
                  MusterRank rank,
                  GError **error)
{
  if (!muster_sheet_is_active (man))
    return muster_fail (error, MUSTER_ERROR_REFUSED, _ ("%s is no longer in play"), man->name);
  if (regiment != NULL && (regiment->level != MUSTER_LEVEL_REGIMENT || regiment->disbanded))
    return muster_fail (error, MUSTER_ERROR_REFUSED, _ ("“%s” is not a regiment of the army"),
                        regiment->id);
  if (regiment != NULL && rank == MUSTER_RANK_CIVILIAN)
    return muster_fail (error, MUSTER_ERROR_REFUSED, _ ("A man in a regiment needs a rank"));
  if (regiment == NULL && rank > MUSTER_RANK_CIVILIAN && rank <= MUSTER_RANK_COLONEL &&
      !(man->is_npc && man->regiment == NULL))
    return muster_fail (error, MUSTER_ERROR_REFUSED, _ ("The rank of %s needs a regiment"),
                        muster_rank_get_label (rank));

  return TRUE;
}

/* A staff post or a general's command is no part of a regiment, and outlasts a change of rank. */
static gboolean
is_detached (MusterGame *game, const MusterSheet *man)
{
  const MusterPost *post = muster_post_lookup (game, man->post);
  const MusterUnitData *unit = post ? muster_army_lookup (game, post->unit) : NULL;

  return post != NULL && (unit == NULL || unit->level < MUSTER_LEVEL_REGIMENT);
}

static gboolean
place (MusterGame *game,
       const MusterSheet *man,
       const MusterUnitData *regiment,
       MusterRank rank,
       GError **error)
{
  const MusterPost *own = muster_post_lookup (game, man->post);
  gboolean same_regiment = muster_same (man->regiment, regiment ? regiment->id : NULL);
  const MusterPost *post = NULL;

  /* 4.3: a general may keep the regiment that he commands. */
  if (own != NULL &&
      (is_detached (game, man) ||
       (same_regiment && muster_post_get_rank (game, own) == MIN (rank, MUSTER_RANK_COLONEL)))) {
    muster_service_set_rank (game, man, rank, FALSE);
    MUSTER_EDIT (game, man)->regiment = regiment ? regiment->id : NULL;
    return TRUE;
  }

  if (regiment == NULL) {
    muster_service_set_rank (game, man, rank, FALSE);
    MUSTER_EDIT (game, man)->regiment = NULL;
    muster_service_step_down (game, man);
    return TRUE;
  }

  if (muster_rank_needs_post (rank)) {
    post = muster_service_find_place (game, regiment, rank, TRUE);
    if (post == NULL)
      return muster_fail (error, MUSTER_ERROR_REFUSED,
                          _ ("Players already hold every post for a %1$s in the %2$s"),
                          muster_rank_get_label (rank), regiment->name);
  }

  muster_service_enlist (game, man, regiment, rank, post);

  return TRUE;
}

static char *
dup_commission (const MusterSheet *man)
{
  return g_strjoin (" ", muster_rank_terms[man->rank], man->regiment, NULL);
}

/* The event's texts let a report see that two amendments undo each other. */
static void
tell_commission (MusterGame *game, const MusterSheet *man, const MusterSheet *former)
{
  g_autofree char *text = dup_commission (man);
  g_autofree char *former_text = dup_commission (former);
  MusterEvent event = { .kind = MUSTER_EVENT_RANK_SET,
                        .who = man->id,
                        .unit = man->regiment,
                        .rank = muster_rank_terms[man->rank],
                        .text = text,
                        .other_text = former_text };

  if (man->rank == MUSTER_RANK_CIVILIAN) {
    event.kind = MUSTER_EVENT_LEFT_ARMY;
    event.unit = former->regiment;
  } else if (man->regiment != NULL && !muster_same (man->regiment, former->regiment)) {
    event.kind = MUSTER_EVENT_ENLISTED;
  }

  if (!g_str_equal (text, former_text))
    muster_game_tell (game, &event);
}

gboolean
muster_edit_commission (MusterGame *game,
                        const MusterSheet *man,
                        const MusterUnitData *regiment,
                        MusterRank rank,
                        GError **error)
{
  MUSTER_AMENDING_SERVICE (game, man);
  MusterSheet former = *man;

  if (muster_same (man->regiment, regiment ? regiment->id : NULL) && man->rank == rank)
    return TRUE;
  if (!check_commission (man, regiment, rank, error))
    return FALSE;

  muster_game_begin_printf (game, _ ("Commission %s"), man->name);

  if (rank == MUSTER_RANK_CIVILIAN)
    muster_service_discharge (game, man);
  else if (!place (game, man, regiment, rank, error))
    return muster_game_finish (game, FALSE, error);

  tell_commission (game, man, &former);

  return muster_game_commit (game, error);
}

static gboolean
check_post (MusterGame *game, const MusterSheet *wanted, const MusterPost *post, GError **error)
{
  const MusterUnitData *regiment = muster_post_get_regiment (game, post);
  const MusterSheet *holder = muster_sheet_lookup (game, post->holder);
  g_autofree char *title = muster_post_dup_title (game, post);

  if (holder != NULL && !holder->is_npc && !muster_same (holder->id, wanted->id))
    return muster_fail (error, MUSTER_ERROR_REFUSED, _ ("%1$s is already %2$s"), holder->name,
                        title);
  if (wanted->rank == MUSTER_RANK_CIVILIAN && post->role != MUSTER_ROLE_OFFICE)
    return muster_fail (error, MUSTER_ERROR_REFUSED, _ ("A civilian cannot be %s"), title);
  if (regiment != NULL && !muster_same (regiment->id, wanted->regiment))
    return muster_fail (error, MUSTER_ERROR_REFUSED,
                        _ ("The %1$s must belong to that regiment, and %2$s does not"), title,
                        wanted->name);

  return !muster_post_ends_service (game, post, wanted) ||
         muster_fail (error, MUSTER_ERROR_REFUSED,
                      _ ("The %s must be a general or a civilian (4.3.1)"), title);
}

gboolean
muster_edit_install (MusterGame *game,
                     const MusterSheet *man,
                     const MusterUnitData *regiment,
                     MusterRank rank,
                     const MusterPost *post,
                     GError **error)
{
  MUSTER_AMENDING_SERVICE (game, man);
  MusterSheet former = *man, wanted = *man;
  gboolean is_new = !muster_same (post->holder, man->id);

  wanted.rank = rank;
  wanted.regiment = regiment ? regiment->id : NULL;
  if (!check_commission (man, regiment, rank, error) || !check_post (game, &wanted, post, error))
    return FALSE;

  muster_game_begin_printf (game, _ ("Commission %s"), man->name);

  if (rank != man->rank)
    muster_service_set_rank (game, man, rank, FALSE);
  MUSTER_EDIT (game, man)->regiment = wanted.regiment;
  muster_service_appoint (game, man, post);

  tell_commission (game, man, &former);
  if (is_new)
    MUSTER_TELL (game, POSTED, .who = man->id, .unit = post->unit, .post = post->id);

  return muster_game_commit (game, error);
}

static void
record_departure (MusterGame *game, const MusterPost *post)
{
  if (post->holder != NULL)
    MUSTER_TELL (game, UNPOSTED, .who = post->holder, .unit = post->unit, .post = post->id);
}

gboolean
muster_edit_appoint_npc (MusterGame *game, const MusterPost *post, GError **error)
{
  const MusterUnitData *unit = muster_army_lookup (game, post->unit);

  if (unit != NULL && unit->disbanded)
    return muster_fail (error, MUSTER_ERROR_REFUSED, _ ("That unit is disbanded"));
  if (post->role == MUSTER_ROLE_AIDE)
    return muster_fail (error, MUSTER_ERROR_REFUSED,
                        _ ("Only a player’s character can be an aide"));

  muster_game_begin_edit (game, _ ("Appoint an NPC"));
  record_departure (game, post);
  MUSTER_TELL (game, POSTED, .who = muster_npc_appoint (game, post)->id, .unit = post->unit,
               .post = post->id);

  return muster_game_commit (game, error);
}

gboolean
muster_edit_vacate (MusterGame *game, const MusterPost *post, GError **error)
{
  muster_game_begin_edit (game, _ ("Vacate a Post"));
  record_departure (game, post);
  muster_service_vacate (game, post);

  return muster_game_commit (game, error);
}
