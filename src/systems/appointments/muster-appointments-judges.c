/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-appointments-judges.h"

#include "muster-charges.h"
#include "muster-office.h"

gboolean
muster_authority_seeks_first_rank (const MusterSheet *man, const MusterOrder *order)
{
  return man->rank == MUSTER_RANK_PRIVATE &&
         (order->kind == MUSTER_ORDER_BUY_RANK ||
          (order->kind == MUSTER_ORDER_APPLY_RANK && muster_same (order->unit, man->regiment) &&
           muster_same (order->rank, muster_rank_terms[MUSTER_RANK_SUBALTERN])));
}

gboolean
muster_authority_is_for_court (MusterGame *game, const MusterOrder *order)
{
  return muster_post_is_courtly (muster_post_lookup (game, order->post)) &&
         muster_society_is_on (game);
}

const MusterPost *
muster_authority_find_next_post (MusterGame *game, const MusterSheet *man)
{
  return muster_service_find_place (game, muster_army_lookup (game, man->regiment), man->rank + 1,
                                    TRUE);
}

const char *
muster_appointments_judge_application (MusterGame *game,
                                       const MusterSheet *man,
                                       const MusterOrder *order)
{
  g_autoptr (GPtrArray) sought = muster_vacancy_list_sought (game, man, order);
  gboolean is_first = muster_authority_seeks_first_rank (man, order);
  MusterRank rank;
  const MusterUnitData *elsewhere = muster_vacancy_get_transfer_sought (game, man, order, &rank);
  const char *bar = NULL;

  if (muster_authority_is_for_court (game, order))
    return muster_office_judge (game, man, sought->pdata[0]);
  if (elsewhere != NULL)
    return muster_vacancy_find_bar_to_transfer (game, man, elsewhere, rank);

  if (order->kind == MUSTER_ORDER_BUY_RANK || is_first)
    bar = muster_vacancy_find_bar_to_rise (game, man);
  else if (order->kind == MUSTER_ORDER_APPLY && sought->len > 0)
    bar = muster_vacancy_find_bar (game, man, sought->pdata[0]);
  if (bar != NULL || is_first)
    return bar;

  bar = "post-not-open";
  MUSTER_FOR_EACH (MusterPost, post, sought) {
    const char *shut = muster_vacancy_find_bar_to_hearing (game, man, post);

    if (shut == NULL)
      return muster_vacancy_find_bar (game, man, post);
    if (post->holder == NULL)
      bar = shut;
  }

  return bar;
}

static gboolean
is_player (const MusterSheet *man)
{
  return man != NULL && !man->is_npc;
}

static const char *
judge_npc_post (MusterGame *game, const MusterPost *post)
{
  const MusterSheet *holder = post ? muster_sheet_lookup (game, post->holder) : NULL;

  if (holder == NULL || !holder->is_npc || muster_post_get_regiment (game, post) == NULL)
    return "needs-npc-holder";

  return muster_vacancy_takes_applications (game, post) ? NULL : "post-by-seniority";
}

/* Paris 11 */
static const char *
judge_office_request (MusterGame *game, const MusterSheet *man, const MusterPost *post)
{
  if (post->abolished)
    return "office-not-sought";
  if (post->holder == NULL || is_player (muster_sheet_lookup (game, post->holder)))
    return "needs-npc-holder";

  return man->fate == MUSTER_FATE_LIVING ? NULL : "not-free";
}

/* 4.2.3.1 */
const char *
muster_appointments_judge_request (MusterGame *game,
                                   const MusterSheet *man,
                                   const MusterOrder *order)
{
  const MusterPost *post = muster_post_lookup (game, order->post);
  const char *bar = judge_npc_post (game, post);

  if (muster_authority_is_for_court (game, order))
    return judge_office_request (game, man, post);
  if (bar != NULL)
    return bar;
  if (man->fate != MUSTER_FATE_LIVING)
    return "not-free";

  return is_player (muster_command_get_appointer (game, post)) ? "needs-npc-colonel" : NULL;
}

const char *
muster_appointments_judge_removal (MusterGame *game,
                                   const MusterSheet *man,
                                   const MusterOrder *order)
{
  const MusterPost *post = muster_post_lookup (game, order->post);

  if (post == NULL || !muster_command_is_colonel (game, man, muster_post_get_regiment (game, post)))
    return "needs-colonelcy";

  return judge_npc_post (game, post);
}

const char *
muster_appointments_judge_promotion (MusterGame *game,
                                     const MusterSheet *man,
                                     const MusterOrder *order)
{
  const MusterSheet *other = muster_sheet_lookup (game, order->who);
  const char *bar = muster_charges_judge_superior (game, man, order);

  if (bar == NULL)
    bar = muster_vacancy_find_bar_to_rise (game, other);
  if (bar != NULL || !muster_rank_needs_post (other->rank + 1))
    return bar;
  if (other->rank + 1 == MUSTER_RANK_COLONEL)
    return "needs-appointer";

  return muster_authority_find_next_post (game, other) ? NULL : "no-vacancy";
}

/* 4.2.1: every man stays in a post that suits his rank. */
const char *
muster_appointments_judge_reassignment (MusterGame *game,
                                        const MusterSheet *man,
                                        const MusterOrder *order)
{
  const MusterSheet *other = muster_sheet_lookup (game, order->who);
  const MusterPost *post = muster_post_lookup (game, order->post);
  const char *bar = muster_charges_judge_superior (game, man, order);
  const MusterSheet *holder;
  const MusterPost *own;

  if (bar != NULL)
    return bar;
  if (post == NULL || muster_command_get_appointer (game, post) != man ||
      muster_post_get_regiment (game, post) != muster_army_lookup (game, other->regiment))
    return "needs-appointer";

  holder = muster_sheet_lookup (game, post->holder);
  own = muster_post_lookup (game, other->post);
  if (holder == other)
    return "post-his-own";
  if (other->rank != muster_post_get_rank (game, post))
    return other->rank < muster_post_get_rank (game, post) ? "post-too-high" : "post-too-low";
  if (is_player (holder) && (own == NULL || muster_command_get_appointer (game, own) != man))
    return "post-taken";

  bar = muster_vacancy_find_bar (game, other, post);

  return muster_same (bar, "post-no-step-up") ? NULL : bar;
}

static const char *
judge_court_choice (MusterGame *game,
                    const MusterSheet *man,
                    const MusterSheet *other,
                    const MusterPost *post)
{
  if (muster_office_get_appointer (game, post) != man &&
      !muster_office_may_wield (game, man, muster_society_get_word (game, post, "appointer")))
    return "needs-appointer";

  return is_player (other) ? muster_office_judge (game, other, post) : "needs-application";
}

const char *
muster_appointments_judge_choice (MusterGame *game,
                                  const MusterSheet *man,
                                  const MusterOrder *order)
{
  const MusterSheet *other = muster_sheet_lookup (game, order->who);
  const MusterPost *post = muster_post_lookup (game, order->post);

  if (muster_authority_is_for_court (game, order))
    return judge_court_choice (game, man, other, post);
  if (post == NULL || muster_command_get_appointer (game, post) != man)
    return "needs-appointer";
  if (muster_post_is_commission (game, post) ? is_player (muster_sheet_lookup (game, post->holder))
                                             : !muster_vacancy_is_open (game, post))
    return muster_post_is_commission (game, post) ? "post-taken" : "post-not-open";

  return is_player (other) ? muster_vacancy_find_bar (game, other, post) : "needs-application";
}

static const char *
find_bar_to_leaving (MusterGame *game, const MusterSheet *man)
{
  const MusterDiscipline *file = muster_discipline_get (game, man);

  if (!muster_service_starts_in_paris (game, man))
    return "needs-paris";

  return file->charges != NULL || file->reported != NULL ? "awaits-trial" : NULL;
}

const char *
muster_appointments_judge_resignation (MusterGame *game,
                                       const MusterSheet *man,
                                       const MusterOrder *order)
{
  return man->rank == MUSTER_RANK_CIVILIAN ? "not-in-army" : find_bar_to_leaving (game, man);
}

const char *
muster_appointments_judge_leaving_post (MusterGame *game,
                                        const MusterSheet *man,
                                        const MusterOrder *order)
{
  const MusterPost *post = muster_post_lookup (game, man->aide ? man->aide : man->post);

  return post == NULL || muster_post_is_commission (game, post) ? "needs-appointment"
                                                                : find_bar_to_leaving (game, man);
}

const char *
muster_appointments_judge_gift (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  if (is_player (muster_command_get_colonel (game, muster_army_lookup (game, order->unit))))
    return "needs-npc-colonel";

  return man->cash < order->number ? "gift-beyond-means" : NULL;
}
