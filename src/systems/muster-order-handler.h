/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-turn.h"

/* Judging and carrying out orders, by what their entries name. The warning on reading, the mark in
 * the window and the refusal in the month all come from muster_order_judge(). */

/* When in the month an order is taken. A step runs the phases that its system declares. */
typedef enum {
  MUSTER_PHASE_NONE, /* for one that cannot be refused, and only guides a rule */
  MUSTER_PHASE_WEEK,
#define MUSTER_PHASE(NAME) MUSTER_PHASE_##NAME,
#include "muster-all-orders.h"
} MusterPhase;

/* A system's header declares its functions by these types: `MusterJudge muster_spying_judge;` */

/* The *bar*: a term that says why @man may not give @order as things stand, or NULL. */
typedef const char *
MusterJudge (MusterGame *game, const MusterSheet *man, const MusterOrder *order);
/* Tells him of @bar. */
typedef void
MusterRefusal (MusterGame *game, const MusterSheet *man, const MusterOrder *order, const char *bar);
/* A sentence for an order that will go ahead, but not as it is written; or NULL. */
typedef char *MusterAdvice (MusterGame *game, const MusterSheet *man, const MusterOrder *order);
/* The crowns that he must have. */
typedef int MusterCost (MusterGame *game, const MusterSheet *man, const MusterOrder *order);
/* Returns FALSE if it came to nothing after all, so that his next choice may be tried. */
typedef gboolean MusterAction (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order);
typedef gboolean
MusterCondition (MusterGame *game, const MusterSheet *man, const MusterOrder *order);

struct _MusterOrderHandler {
  MusterJudge *judge;
  MusterRefusal *refuse; /* NULL for a sentence that suits any order */
  MusterAdvice *advise;
  MusterCost *cost;
  MusterCost *credit; /* what it commits him to, though he need not have it yet */

  /* It has one of these three. */
  MusterAction *perform;
  GCallback heeded_by; /* never called: naming the rule that reads it proves that there is one */
  MusterCondition *holds;

  MusterPhase phase;
  gboolean changes_standing; /* so how he stands now says nothing of the weeks after it */
};

static inline const MusterOrderHandler *
muster_order_get_handler (const MusterOrder *order)
{
  return muster_order_kind_get_info (order->kind)->handler;
}

#define MUSTER_CANNOT_PAY "price-beyond-him"

/* Whether @game is played with the rules that such an order belongs to. */
gboolean muster_order_is_played (MusterGame *game, const MusterOrderInfo *info);

/* By its own judge, and then by its cost. */
MusterJudge muster_order_judge;
MusterCost muster_order_get_cost;

/* What the GM and the player should hear of @order before the month, or NULL. @fellows are the
 * orders that came with it, and may be NULL. All are kinds of @table. */
char *muster_order_dup_warning (const MusterOrderTable *table,
                                MusterGame *game,
                                const MusterSheet *man,
                                const MusterOrder *order,
                                const GPtrArray *fellows);

/* Why orders of @section would come to nothing where @man now is, or NULL. */
char *muster_order_section_dup_warning (MusterOrderSection section,
                                        MusterGame *game,
                                        const MusterSheet *man);

/* Each of the rest stamps what it tells with the order. */

/* Also for a bar that only the month brings to light. */
MusterRefusal muster_order_refuse;

/* A refusal that does not name the order. */
MusterRefusal muster_order_set_aside;

/* Whether nothing bars it. Otherwise he is told what does. */
gboolean muster_order_allow (MusterGame *game, const MusterSheet *man, const MusterOrder *order);

/* Judges it and, if that is its action, performs it. */
MusterAction muster_order_attempt;

/* The orders that @man follows this month in @phase. */
GPtrArray *
muster_orders_list_for_phase (MusterGame *game, const MusterSheet *man, MusterPhase phase);

/* Attempts each of those, for one man or for every player's. */
void muster_orders_attempt (MusterTurn *turn, const MusterSheet *man, MusterPhase phase);
void muster_orders_attempt_all (MusterTurn *turn, MusterPhase phase);

/* As the month opens: lets each order lapse whose proviso does not hold. */
void muster_orders_test_provisos (MusterTurn *turn);
