/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-vacancy.h"

#include "muster-admission.h"
#include "muster-appointments-records.h"
#include "muster-career-records.h"
#include "muster-joining.h"
#include "muster-office.h"
#include "muster-prices.h"

gboolean
muster_vacancy_takes_applications (MusterGame *game, const MusterPost *post)
{
  const MusterUnitData *regiment = muster_post_get_regiment (game, post);

  return !muster_post_is_courtly (post) && !muster_army_lookup (game, post->unit)->disbanded &&
         (regiment == NULL || !regiment->frontier);
}

gboolean
muster_vacancy_renews_in (MusterGame *game, MusterMonth month)
{
  return (int) muster_month_get_number (month) ==
         muster_ruleset_get_figure (muster_game_get_rules (game), "appointments", "month");
}

gboolean
muster_vacancy_is_open (MusterGame *game, const MusterPost *post)
{
  if (muster_post_is_announced (game, post))
    return muster_vacancy_takes_applications (game, post);

  return muster_vacancy_renews_in (game, muster_game_get_month (game)) &&
         !muster_post_is_commission (game, post) && muster_vacancy_takes_applications (game, post);
}

static int
get_standing (MusterGame *game, const MusterPost *post)
{
  const MusterUnitData *regiment = muster_post_get_regiment (game, post);

  return regiment ? regiment->number : 0;
}

int
muster_vacancy_compare (gconstpointer a, gconstpointer b, gpointer game)
{
  const MusterPost *first = *(const MusterPost *const *) a;
  const MusterPost *second = *(const MusterPost *const *) b;
  int order = (int) muster_post_get_rank (game, second) - (int) muster_post_get_rank (game, first);

  if (order == 0)
    order = get_standing (game, first) - get_standing (game, second);

  return order != 0 ? order : strcmp (first->id, second->id);
}

GPtrArray *
muster_vacancy_list_open (MusterGame *game)
{
  g_autoptr (GPtrArray) posts = muster_game_list (game, &muster_post_type, NULL);
  gboolean renews = muster_vacancy_renews_in (game, muster_game_get_month (game));
  GPtrArray *open = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterPost, post, posts) {
    if ((renews || post->holder == NULL) && muster_vacancy_is_open (game, post))
      g_ptr_array_add (open, (gpointer) post);
  }
  g_ptr_array_sort_with_data (open, muster_vacancy_compare, game);

  return open;
}

static const char *
find_bar_to_rank (MusterGame *game,
                  const MusterSheet *man,
                  const MusterUnitData *regiment,
                  MusterRank rank)
{
  if (rank > man->rank && muster_career_get (game, man)->raised == muster_game_get_month (game))
    return "one-rank-a-month";
  /* A fall in society does not cost a man the rank that he has in his own regiment. */
  if (rank <= man->rank && muster_same (man->regiment, regiment->id))
    return NULL;

  return man->sl < muster_service_get_lowest_sl (muster_game_get_rules (game), regiment, rank)
           ? "post-needs-sl"
           : NULL;
}

/* 4.2.3 */
static const char *
find_bar_to_commission (MusterGame *game, const MusterSheet *man, const MusterPost *post)
{
  const MusterUnitData *regiment = muster_post_get_regiment (game, post);
  const MusterPost *own = muster_post_lookup (game, man->post);
  MusterRank rank = muster_post_get_rank (game, post);
  /* 4.3: a brevet Brigadier may still command a regiment. */
  gboolean is_brevet_colonel =
    man->brevet && man->rank == MUSTER_RANK_BRIGADIER_GENERAL && rank == MUSTER_RANK_COLONEL;

  if (rank > man->rank + 1)
    return "post-too-high";
  if (man->rank > MUSTER_RANK_COLONEL && !is_brevet_colonel)
    return "post-too-low";
  if (muster_same (man->regiment, regiment->id) && rank <= man->rank && own != NULL &&
      muster_post_is_commission (game, own) && muster_post_get_rank (game, own) >= rank)
    return "post-no-step-up";

  return find_bar_to_rank (game, man, regiment, rank);
}

/* 4.5.1 */
static const char *
find_bar_to_appointment (MusterGame *game, const MusterSheet *man, const MusterPost *post)
{
  const MusterUnitData *unit = muster_army_lookup (game, post->unit);
  MusterRank rank = muster_post_get_rank (game, post);

  if (man->rank < rank)
    return "post-too-high";
  if (post->role == MUSTER_ROLE_COMMANDER)
    return NULL;
  if (man->rank > rank)
    return "post-too-low";
  if (unit->level == MUSTER_LEVEL_REGIMENT && !muster_same (man->regiment, unit->id))
    return "post-needs-regiment";

  return man->ma < muster_ruleset_get_int (muster_game_get_rules (game), "staff",
                                           muster_level_terms[unit->level], "ma")
           ? "post-needs-ma"
           : NULL;
}

static const char *
find_bar_to_serving (MusterGame *game, const MusterSheet *man)
{
  const MusterPost *own = muster_post_lookup (game, man->post);

  if (man->rank == MUSTER_RANK_CIVILIAN || !muster_sheet_is_active (man))
    return "not-in-army";
  if (man->fate != MUSTER_FATE_LIVING)
    return "not-free";

  if (muster_society_is_disgraced (game, man))
    return "in-disgrace-now";

  return own != NULL && own->role == MUSTER_ROLE_OFFICE ? "post-civil" : NULL;
}

const char *
muster_vacancy_find_bar (MusterGame *game, const MusterSheet *man, const MusterPost *post)
{
  const char *bar = find_bar_to_serving (game, man);

  if (muster_post_is_courtly (post))
    return muster_society_is_on (game) ? muster_office_find_bar (game, man, post) : "post-by-gm";
  if (!muster_vacancy_takes_applications (game, post))
    return "post-by-seniority";
  /* Paris 11: he gives up an office on winning a command or a staff post. */
  if (muster_same (bar, "post-civil") && muster_society_is_on (game) &&
      !muster_post_is_commission (game, post))
    bar = muster_office_of (game, man)->since == muster_game_get_month (game) &&
              muster_game_get_state (game)->step != NULL
            ? "office-won"
            : NULL;
  if (bar != NULL)
    return bar;

  return muster_post_is_commission (game, post) ? find_bar_to_commission (game, man, post)
                                                : find_bar_to_appointment (game, man, post);
}

const char *
muster_vacancy_find_bar_to_rise (MusterGame *game, const MusterSheet *man)
{
  const MusterUnitData *regiment = muster_army_lookup (game, man->regiment);
  const char *bar = find_bar_to_serving (game, man);

  if (bar != NULL)
    return bar;
  if (regiment == NULL || regiment->frontier || man->rank >= MUSTER_RANK_COLONEL)
    return "rank-not-for-sale";

  return find_bar_to_rank (game, man, regiment, man->rank + 1);
}

const char *
muster_vacancy_find_bar_to_transfer (MusterGame *game,
                                     const MusterSheet *man,
                                     const MusterUnitData *regiment,
                                     MusterRank rank)
{
  const char *bar = find_bar_to_serving (game, man);

  if (bar != NULL)
    return bar;
  if (regiment->frontier)
    return "volunteers-only";
  if (man->rank > MUSTER_RANK_COLONEL)
    return "general-staff";
  if (rank == MUSTER_RANK_PRIVATE && muster_service_get_status (game, man) == MUSTER_STATUS_PARIS)
    return "needs-week";

  bar = muster_career_judge_entry (game, man, regiment);

  return bar ? bar : find_bar_to_rank (game, man, regiment, rank);
}

const char *
muster_vacancy_find_bar_to_hearing (MusterGame *game,
                                    const MusterSheet *man,
                                    const MusterPost *post)
{
  if (!muster_post_is_commission (game, post) || !muster_vacancy_takes_applications (game, post))
    return muster_vacancy_is_open (game, post) ? NULL : "post-not-open";

  return muster_candidacy_lookup (game, post, man)
           ? NULL
           : muster_admission_judge_vacancy (game, man, post);
}

const MusterUnitData *
muster_vacancy_get_rank_sought (MusterGame *game,
                                const MusterSheet *man,
                                const MusterOrder *order,
                                MusterRank *rank)
{
  if (order->kind == MUSTER_ORDER_BUY_RANK) {
    *rank = man->rank + 1;
    return muster_army_lookup (game, man->regiment);
  }

  *rank = muster_joining_get_rank (man, order);

  return order->kind == MUSTER_ORDER_APPLY_RANK || order->kind == MUSTER_ORDER_JOIN
           ? muster_army_lookup (game, order->unit)
           : NULL;
}

gboolean
muster_vacancy_is_sought (MusterGame *game,
                          const MusterSheet *man,
                          const MusterOrder *order,
                          const MusterPost *post)
{
  MusterRank rank;
  const MusterUnitData *regiment = muster_vacancy_get_rank_sought (game, man, order, &rank);

  if (order->kind == MUSTER_ORDER_APPLY)
    return muster_same (order->post, post->id);

  return regiment != NULL && post->role == MUSTER_ROLE_COMMANDER &&
         muster_post_get_regiment (game, post) == regiment &&
         muster_post_get_rank (game, post) == rank;
}

GPtrArray *
muster_vacancy_list_sought (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  MusterRank rank;
  const MusterUnitData *regiment = muster_vacancy_get_rank_sought (game, man, order, &rank);
  const MusterPost *named = muster_post_lookup (game, order->post);
  GPtrArray *posts = regiment && regiment->level == MUSTER_LEVEL_REGIMENT
                       ? muster_post_list_in_regiment (game, regiment)
                       : g_ptr_array_new ();

  if (named != NULL)
    g_ptr_array_add (posts, (gpointer) named);
  for (guint i = posts->len; i > 0; i--)
    if (!muster_vacancy_is_sought (game, man, order, posts->pdata[i - 1]))
      g_ptr_array_remove_index (posts, i - 1);

  return posts;
}

const MusterUnitData *
muster_vacancy_get_transfer_sought (MusterGame *game,
                                    const MusterSheet *man,
                                    const MusterOrder *order,
                                    MusterRank *rank)
{
  const MusterUnitData *regiment = muster_vacancy_get_rank_sought (game, man, order, rank);

  return regiment != NULL && regiment->level == MUSTER_LEVEL_REGIMENT &&
             *rank <= MUSTER_RANK_SUBALTERN && !muster_same (regiment->id, man->regiment)
           ? regiment
           : NULL;
}
