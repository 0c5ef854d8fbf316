/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-society.h"

/* 8: what men owe. */

/* What he owes, oldest first; or for NULL what everyone in play does. */
GPtrArray *muster_loans_list (MusterGame *game, const MusterSheet *man);

/* All that he owes, interest included; and the first month in which any falls due, or none. */
int muster_loans_get_debt (MusterGame *game, const MusterSheet *man);
MusterMonth muster_loans_get_due (MusterGame *game, const MusterSheet *man);

/* How much more the moneylenders would lend him. */
int muster_loans_get_credit (MusterGame *game, const MusterSheet *man);

/* The GM's edits, which move no cash. The first records a debt to the moneylenders, which for
 * MUSTER_MONTH_NONE falls due as a new loan would. The second writes one off if @owed is 0. */
gboolean muster_loan_add (MusterGame *game,
                          const MusterSheet *man,
                          int owed,
                          MusterMonth due,
                          GError **error);
gboolean muster_loan_edit (MusterGame *game,
                           const MusterLoan *self,
                           int owed,
                           MusterMonth due,
                           GError **error);

/* Borrows, unasked, as much as he may of what would cover @charges. Returns whether he did. */
gboolean muster_loans_cover (MusterTurn *turn, const MusterSheet *man, int charges);

/* The month's end: takes what is due. Returns whether any is left unpaid. */
gboolean muster_loans_collect (MusterTurn *turn, const MusterSheet *man);

/* Cancels the loans between players of whom either is gone. */
void muster_loans_review (MusterGame *game);

/* The rest work within a transaction. */

/* A new loan, writable, that bears no interest and has no lender yet. It moves no cash. */
MusterLoan *muster_loan_open (MusterGame *game, const MusterSheet *man, int principal);

/* A moneylender's loan, which @kind pays to him. */
void
muster_loan_take (MusterGame *game, const MusterSheet *man, int principal, MusterEventKind kind);

/* Pays @sum of it to its lender. */
void muster_loan_pay (MusterGame *game, const MusterLoan *self, int sum);
