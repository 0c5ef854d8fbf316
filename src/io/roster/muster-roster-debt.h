/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-roster-reader.h"

/* A roster has one sum and one month for all of a man's loans. */
typedef struct {
  int owed;
  MusterMonth due; /* the first in which any falls due; none asks for a new loan's term */
} MusterRosterDebt;

/* @man is NULL for a newcomer, who owes nothing. */
MusterRosterDebt muster_roster_debt_get (MusterGame *game, const MusterSheet *man);

static inline gboolean
muster_roster_debt_equal (MusterRosterDebt a, MusterRosterDebt b)
{
  return a.owed == b.owed && a.due == b.due;
}

/* Changes @self, which is what the man owes now, as @row asks. */
gboolean muster_roster_debt_read (MusterRosterDebt *self,
                                  MusterGame *game,
                                  const MusterRosterTable *table,
                                  const MusterRosterRow *row,
                                  GError **error);

/* Unless he owes just that already, makes one loan of all that he owes to the moneylenders. His
 * loans from players stay as they are. */
gboolean muster_roster_debt_write (MusterRosterDebt self,
                                   MusterGame *game,
                                   const MusterSheet *man,
                                   GError **error);

/* "220 due 1630-07; 50 to AdT", or NULL where one sum and one month say it all. */
char *muster_roster_debts_dup (MusterGame *game, const MusterSheet *man);

/* Gives him just the loans of such a @cell. */
gboolean muster_roster_debts_write (MusterGame *game,
                                    const MusterSheet *man,
                                    const char *cell,
                                    GError **error);
