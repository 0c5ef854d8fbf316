/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-embezzlement.h"

#include "muster-charges.h"
#include "muster-service.h"

/* 4.4 */
const char *
muster_embezzlement_judge (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  const MusterPost *post = muster_service_get_post (game, man);

  if (man->fate != MUSTER_FATE_LIVING || man->just_freed)
    return "not-free";
  if (man->rank > MUSTER_RANK_COLONEL)
    return post != NULL && !muster_post_is_ministry (game, post) ? NULL : "needs-payroll";

  return man->rank >= MUSTER_RANK_CAPTAIN ? NULL : "needs-payroll";
}

gboolean
muster_embezzlement_commit (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  const MusterDiscipline *file = muster_discipline_get (turn->game, man);
  const char *scale = order->word;
  int crowns =
    muster_ruleset_get_figure (turn->rules, "embezzlement-base", muster_rank_terms[man->rank]) *
    muster_ruleset_lookup_int (turn->rules, "embezzlement", scale, "times");
  MusterSum notice = muster_sum_from_table (
    muster_ruleset_lookup_int (turn->rules, "embezzlement", scale, "notice"));

  MUSTER_TELL (turn->game, EMBEZZLED, .who = man->id, .what = scale, .crowns = crowns);
  if (!muster_turn_test (turn, MUSTER_ABOUT (AUDIT_ROLL, .who = man->id), 2, &notice, NULL,
                         "accounts-pass", "accounts-queried"))
    return TRUE;

  MUSTER_EDIT (turn->game, file)->embezzled = MIN (file->embezzled + crowns, MUSTER_MAX_AMOUNT);
  muster_charges_report (turn, man, "embezzlement");

  return TRUE;
}

void
muster_embezzlement_resolve (MusterTurn *turn)
{
  muster_orders_attempt_all (turn, MUSTER_PHASE_EMBEZZLEMENT);
}
