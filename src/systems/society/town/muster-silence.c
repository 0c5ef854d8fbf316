/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-silence.h"

#include "muster-army.h"
#include "muster-frontier.h"
#include "muster-society.h"
#include "muster-tell.h"

static void
decide (MusterTurn *turn, const MusterSheet *man, int n_months)
{
  MusterGame *game = turn->game;
  const MusterPost *post = muster_post_lookup (game, man->post);
  gboolean can_be_sent = muster_society_is_in_paris (game, man) && !muster_post_is_courtly (post);
  const char *choice =
    muster_turn_decide (turn, MUSTER_ABOUT (SILENCE_DECISION, .who = man->id, .number = n_months),
                        can_be_sent ? "carry-on send-to-frontier retire" : "carry-on retire",
                        "carry-on")
      .choice;

  if (g_str_equal (choice, "send-to-frontier")) {
    muster_frontier_send (game, man);
    MUSTER_TELL (game, SENT_TO_FRONTIER, .who = man->id, .unit = MUSTER_FRONTIER);
  } else if (g_str_equal (choice, "retire")) {
    MUSTER_TELL (game, SILENT_RETIRED, .who = man->id);
    muster_service_set_fate (game, man, MUSTER_FATE_RETIRED);
  }
}

void
muster_silence_review (MusterTurn *turn)
{
  MusterGame *game = turn->game;
  g_autoptr (GPtrArray) men = muster_turn_list_players (turn);

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    const MusterStanding *standing = muster_standing_get (game, man);
    int n_months = muster_orders_have_arrived (game, man) ? 0 : standing->silent + 1;

    if (n_months != standing->silent)
      MUSTER_EDIT (game, standing)->silent = n_months;
    if (n_months >= muster_society_get_figure (game, "town", "silence"))
      decide (turn, man, n_months);
  }
}

/* Press, notes or duelling orders alone say nothing of his weeks. */
static gboolean
is_silent (MusterGame *game, const MusterSheet *man)
{
  const MusterDispatch *sent = muster_dispatch_lookup (game, man, MUSTER_SCOPE_MONTH);
  g_autoptr (GPtrArray) fallback = NULL;

  if (sent != NULL && !muster_dispatch_is_partial (game, sent))
    return FALSE;

  fallback =
    muster_dispatch_list_orders (game, muster_dispatch_lookup (game, man, MUSTER_SCOPE_FALLBACK));

  return fallback->len == 0;
}

gboolean
muster_silence_choose (MusterGame *game, const MusterSheet *man, int week, MusterOrder *order)
{
  if (!is_silent (game, man))
    return FALSE;

  *order = (MusterOrder){ .kind = muster_lady_of (game, man) ? MUSTER_ORDER_VISIT_MISTRESS
                                                             : MUSTER_ORDER_BAWDYHOUSE,
                          .week = week };
  if (muster_standing_get (game, man)->had_company || muster_order_judge (game, man, order) != NULL)
    order->kind = man->regiment ? MUSTER_ORDER_PRACTISE : MUSTER_ORDER_REST;

  return TRUE;
}
