/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-authority.h"

#include <glib/gi18n-lib.h>

#include "muster-glossary.h"

gboolean
muster_authority_seeks_first_rank (const MusterSheet *man, const MusterOrder *order)
{
  return man->rank == MUSTER_RANK_PRIVATE &&
         (order->kind == MUSTER_ORDER_BUY_RANK ||
          (order->kind == MUSTER_ORDER_APPLY_RANK && muster_same (order->unit, man->regiment) &&
           muster_same (order->rank, muster_rank_terms[MUSTER_RANK_SUBALTERN])));
}

const MusterPost *
muster_authority_find_next_post (MusterGame *game, const MusterSheet *man)
{
  return muster_service_find_place (game, muster_army_lookup (game, man->regiment), man->rank + 1,
                                    TRUE);
}

static const char *
judge_application (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  const MusterPost *named = muster_post_lookup (game, order->post);
  gboolean is_first = muster_authority_seeks_first_rank (man, order);
  g_autoptr (GPtrArray) open = NULL;
  const char *bar = NULL;

  if (order->kind == MUSTER_ORDER_BUY_RANK || is_first)
    bar = muster_vacancy_find_bar_to_rise (game, man);
  else if (named != NULL)
    bar = muster_vacancy_find_bar (game, man, named);
  if (bar != NULL || is_first)
    return bar;

  open = muster_vacancy_list_open (game);
  MUSTER_FOR_EACH (MusterPost, post, open) {
    if (muster_vacancy_is_sought (game, man, order, post))
      return muster_vacancy_find_bar (game, man, post);
  }

  return "post-not-open";
}

static gboolean
is_player (const MusterSheet *man)
{
  return man != NULL && !man->is_npc;
}

static gboolean
rules (MusterGame *game, const MusterSheet *colonel, const MusterUnitData *regiment)
{
  return regiment != NULL && muster_vacancy_get_colonel (game, regiment) == colonel;
}

static const char *
judge_npc_post (MusterGame *game, const MusterPost *post)
{
  const MusterSheet *holder = post ? muster_sheet_lookup (game, post->holder) : NULL;

  if (holder == NULL || !holder->is_npc || muster_vacancy_get_regiment (game, post) == NULL)
    return "needs-npc-holder";

  return muster_vacancy_takes_applications (game, post) ? NULL : "post-by-seniority";
}

/* 4.2.3.1 */
static const char *
judge_request (MusterGame *game, const MusterSheet *man, const MusterPost *post)
{
  const char *bar = judge_npc_post (game, post);

  if (bar != NULL)
    return bar;
  if (man->fate != MUSTER_FATE_LIVING)
    return "not-free";

  return is_player (muster_vacancy_get_appointer (game, post)) ? "needs-npc-colonel" : NULL;
}

static const char *
judge_removal (MusterGame *game, const MusterSheet *colonel, const MusterPost *post)
{
  if (post == NULL || !rules (game, colonel, muster_vacancy_get_regiment (game, post)))
    return "needs-colonelcy";

  return judge_npc_post (game, post);
}

static const char *
judge_subordinate (MusterGame *game, const MusterSheet *colonel, const MusterSheet *man)
{
  if (!rules (game, colonel, muster_army_lookup (game, colonel->regiment)) &&
      !rules (game, colonel, muster_service_get_regiment (game, colonel)))
    return "needs-colonelcy";
  if (!is_player (man) || man == colonel || !muster_sheet_is_active (man) ||
      man->rank > MUSTER_RANK_COLONEL)
    return "needs-own-man";

  return rules (game, colonel, muster_army_lookup (game, man->regiment)) ? NULL : "needs-own-man";
}

static const char *
judge_promotion (MusterGame *game, const MusterSheet *colonel, const MusterSheet *man)
{
  const char *bar = judge_subordinate (game, colonel, man);

  if (bar == NULL)
    bar = muster_vacancy_find_bar_to_rise (game, man);
  if (bar != NULL || !muster_rank_needs_post (man->rank + 1))
    return bar;
  if (man->rank + 1 == MUSTER_RANK_COLONEL)
    return "needs-appointer";

  return muster_authority_find_next_post (game, man) ? NULL : "no-vacancy";
}

/* 4.2.1: every man stays in a post that suits his rank. */
static const char *
judge_reassignment (MusterGame *game,
                    const MusterSheet *colonel,
                    const MusterSheet *man,
                    const MusterPost *post)
{
  const char *bar = judge_subordinate (game, colonel, man);
  const MusterSheet *holder;
  const MusterPost *own;

  if (bar != NULL)
    return bar;
  if (post == NULL || muster_vacancy_get_appointer (game, post) != colonel ||
      muster_vacancy_get_regiment (game, post) != muster_army_lookup (game, man->regiment))
    return "needs-appointer";

  holder = muster_sheet_lookup (game, post->holder);
  own = muster_post_lookup (game, man->post);
  if (holder == man)
    return "post-his-own";
  if (man->rank != muster_post_get_rank (game, post))
    return man->rank < muster_post_get_rank (game, post) ? "post-too-high" : "post-too-low";
  if (is_player (holder) && (own == NULL || muster_vacancy_get_appointer (game, own) != colonel))
    return "post-taken";

  bar = muster_vacancy_find_bar (game, man, post);

  return muster_same (bar, "post-no-step-up") ? NULL : bar;
}

static const char *
judge_appointment (MusterGame *game,
                   const MusterSheet *appointer,
                   const MusterSheet *man,
                   const MusterPost *post)
{
  if (post == NULL || muster_vacancy_get_appointer (game, post) != appointer)
    return "needs-appointer";
  if (!muster_vacancy_is_open (game, post))
    return "post-not-open";

  return is_player (man) ? muster_vacancy_find_bar (game, man, post) : "needs-application";
}

static const char *
judge_resignation (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  const MusterPost *post = muster_post_lookup (game, man->post);

  if (order->kind == MUSTER_ORDER_RESIGN && man->rank == MUSTER_RANK_CIVILIAN)
    return "not-in-army";
  if (order->kind == MUSTER_ORDER_RESIGN_POST &&
      (post == NULL || muster_vacancy_is_commission (game, post)))
    return "needs-appointment";
  if (!muster_service_starts_in_paris (game, man))
    return "needs-paris";

  return man->charges != NULL || man->reported != NULL ? "awaits-trial" : NULL;
}

/* 4.4 */
static const char *
judge_embezzlement (MusterGame *game, const MusterSheet *man)
{
  const MusterPost *post = muster_service_get_post (game, man);

  if (man->fate != MUSTER_FATE_LIVING || man->just_freed)
    return "not-free";
  if (man->rank > MUSTER_RANK_COLONEL)
    return post != NULL && !muster_vacancy_is_civil (post) ? NULL : "needs-payroll";

  return man->rank >= MUSTER_RANK_CAPTAIN ? NULL : "needs-payroll";
}

static const char *
judge_gift (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  if (is_player (muster_vacancy_get_colonel (game, muster_army_lookup (game, order->unit))))
    return "needs-npc-colonel";

  return man->cash < order->number ? "gift-beyond-means" : NULL;
}

const char *
muster_authority_find_bar (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  const MusterSheet *other = muster_sheet_lookup (game, order->who);
  const MusterPost *post = muster_post_lookup (game, order->post);
  gboolean has_report =
    other != NULL && muster_sheet_is_active (other) && muster_same (other->reported_to, man->id);

  switch (order->kind) {
  case MUSTER_ORDER_APPLY:
  case MUSTER_ORDER_APPLY_RANK:
  case MUSTER_ORDER_BUY_RANK:
    return judge_application (game, man, order);
  case MUSTER_ORDER_ASK_ASIDE:
    return judge_request (game, man, post);
  case MUSTER_ORDER_GIFT:
    return judge_gift (game, man, order);
  case MUSTER_ORDER_EMBEZZLE:
    return judge_embezzlement (game, man);
  case MUSTER_ORDER_RESIGN:
  case MUSTER_ORDER_RESIGN_POST:
    return judge_resignation (game, man, order);
  case MUSTER_ORDER_REMOVE_OFFICER:
    return judge_removal (game, man, post);
  case MUSTER_ORDER_PROMOTE:
    return judge_promotion (game, man, other);
  case MUSTER_ORDER_REASSIGN:
    return judge_reassignment (game, man, other, post);
  case MUSTER_ORDER_APPOINT:
    return judge_appointment (game, man, other, post);
  case MUSTER_ORDER_PUNISH:
    return judge_subordinate (game, man, other);
  case MUSTER_ORDER_CHARGE:
    return has_report ? NULL : judge_subordinate (game, man, other);
  case MUSTER_ORDER_OVERLOOK:
    return has_report ? NULL : "needs-report";
  default:
    return NULL;
  }
}

char *
muster_authority_dup_warning (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  const char *bar = muster_authority_find_bar (game, man, order);

  if (bar == NULL)
    return NULL;

  /* Translators: the name of a kind of order, and a sentence saying why it cannot work. */
  return g_strdup_printf (C_ ("order warning", "%1$s: %2$s"),
                          _ (muster_order_kind_get_info (order->kind)->title),
                          muster_term_get_label (bar));
}
