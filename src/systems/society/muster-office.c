/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-office.h"

#include "muster-army.h"
#include "muster-chain-of-command.h"

GPtrArray *
muster_office_list (MusterGame *game)
{
  g_autoptr (GPtrArray) posts = muster_post_list_offices (game);
  GPtrArray *list = g_ptr_array_new ();

  for (MusterLevel level = MUSTER_LEVEL_FRANCE; level <= MUSTER_LEVEL_BRIGADE; level++) {
    g_autoptr (GPtrArray) formations = muster_army_list_level (game, level);

    MUSTER_FOR_EACH (MusterUnitData, formation, formations)
      g_ptr_array_add (posts, (gpointer) muster_post_of_unit (game, formation, MUSTER_ROLE_AIDE));
  }

  MUSTER_FOR_EACH (MusterPost, post, posts) {
    if (post != NULL && !post->abolished)
      g_ptr_array_add (list, (gpointer) post);
  }

  return list;
}

const MusterPost *
muster_office_of (MusterGame *game, const MusterSheet *man)
{
  const MusterPost *post = muster_post_lookup (game, man->aide ? man->aide : man->post);

  return muster_post_is_courtly (post) ? post : NULL;
}

const MusterSheet *
muster_office_get_holder (MusterGame *game, const char *id)
{
  const MusterPost *post = muster_post_lookup (game, id);

  return post ? muster_sheet_lookup (game, post->holder) : NULL;
}

const MusterSheet *
muster_office_get_appointer (MusterGame *game, const MusterPost *post)
{
  const char *appointer = muster_society_get_word (game, post, "appointer");

  if (muster_same (appointer, "commander"))
    return muster_command_get_appointer (game, post);

  return muster_same (appointer, post->id) ? NULL : muster_office_get_holder (game, appointer);
}

const char *
muster_office_get_appointers_weight (MusterGame *game, const MusterPost *post)
{
  const char *appointer = muster_society_get_word (game, post, "appointer");
  const MusterUnitData *formation = muster_army_lookup (game, post->unit);

  if (formation != NULL && muster_same (appointer, "commander"))
    return muster_rank_terms[muster_post_get_rank (
      game, muster_post_of_unit (game, formation, MUSTER_ROLE_COMMANDER))];

  return muster_post_lookup (game, appointer) != NULL ? "minister" : "king";
}

static MusterRank
get_rank (MusterGame *game, const MusterPost *post)
{
  return MAX (
    muster_choice_lookup (muster_rank_terms, muster_society_get_word (game, post, "rank")),
    MUSTER_RANK_CIVILIAN);
}

const char *
muster_office_get_holders_weight (MusterGame *game, const MusterPost *post)
{
  return muster_post_is_ministry (game, post)
           ? "minister"
           : muster_rank_terms[MAX (get_rank (game, post), MUSTER_RANK_CAPTAIN)];
}

gboolean
muster_office_renews_in (MusterGame *game, const MusterPost *post, MusterMonth month)
{
  return (int) muster_month_get_number (month) ==
         (muster_post_is_ministry (game, post)
            ? muster_society_get_figure (game, "court", "civil-month")
            : muster_society_get_figure (game, "appointments", "month"));
}

gboolean
muster_office_is_open (MusterGame *game, const MusterPost *post)
{
  MusterMonth month = muster_game_get_month (game);

  if (post->abolished || !muster_society_is_on (game))
    return FALSE;

  /* An aide's post that has never been held needs no announcing. */
  return muster_office_renews_in (game, post, month) || muster_post_is_announced (game, post) ||
         (post->role == MUSTER_ROLE_AIDE && post->since == MUSTER_MONTH_NONE);
}

static gboolean
is_qualified (MusterGame *game, const MusterSheet *man, const MusterPost *post)
{
  const MusterTitle *needed =
    muster_game_lookup (game, &muster_title_type, muster_society_get_word (game, post, "title"));
  const MusterTitle *own = muster_title_of (game, man);
  MusterRank rank = get_rank (game, post);

  if (post->role == MUSTER_ROLE_AIDE)
    return man->rank == rank && rank != MUSTER_RANK_CIVILIAN;
  if (needed != NULL && own != NULL &&
      muster_society_get_int (game, own, "standing") >=
        muster_society_get_int (game, needed, "standing"))
    return TRUE;

  return rank == MUSTER_RANK_CIVILIAN ? needed == NULL : man->rank >= rank;
}

const char *
muster_office_find_bar (MusterGame *game, const MusterSheet *man, const MusterPost *post)
{
  if (!muster_society_is_on (game) || post->abolished)
    return "office-not-sought";
  if (muster_society_is_disgraced (game, man))
    return "in-disgrace-now";
  if (muster_same (post->holder, man->id))
    return NULL;
  if (man->fate != MUSTER_FATE_LIVING)
    return "not-free";
  if (!is_qualified (game, man, post))
    return post->role == MUSTER_ROLE_AIDE ? "aide-needs-rank" : "office-needs-rank";
  if (man->sl < muster_society_get_int (game, post, "sl"))
    return "office-needs-sl";
  if (muster_office_get_appointer (game, post) == man)
    return "office-in-his-gift";

  return muster_ban_holds (game, man->id, post->id) ? "office-missed" : NULL;
}

const char *
muster_office_judge (MusterGame *game, const MusterSheet *man, const MusterPost *post)
{
  const char *bar = muster_office_find_bar (game, man, post);

  return bar != NULL || muster_office_is_open (game, post) ? bar : "office-not-open";
}

gboolean
muster_office_may_wield (MusterGame *game, const MusterSheet *man, const char *id)
{
  const MusterPost *post = muster_post_lookup (game, id);

  if (muster_same (man->post, id))
    return man->fate == MUSTER_FATE_LIVING;

  return post != NULL && muster_game_get_state (game)->step == NULL &&
         muster_office_judge (game, man, post) == NULL;
}

const MusterOrder *
muster_office_find_order (MusterGame *game, const char *id, MusterOrderKind kind, const char *who)
{
  const MusterSheet *holder = muster_office_get_holder (game, id);
  g_autoptr (GPtrArray) orders = NULL;
  const MusterOrder *found = NULL;

  if (holder == NULL || holder->is_npc || holder->fate != MUSTER_FATE_LIVING ||
      !muster_society_is_on (game))
    return NULL;

  orders = muster_orders_list (game, holder);
  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    if (order->kind == kind && (who == NULL || muster_same (order->who, who)))
      found = order;
  }

  return found;
}

int
muster_office_get_favour (MusterGame *game, const MusterSheet *man)
{
  const MusterPost *post = muster_society_is_on (game) ? muster_office_of (game, man) : NULL;

  return post ? muster_society_get_int (game, post, "favour") : 0;
}
