/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-sheet.h"

/* Whom a row of a roster means: a man of the game, or a newcomer. */
typedef struct _MusterRosterMen MusterRosterMen;

MusterRosterMen *muster_roster_men_new (MusterGame *game);
void muster_roster_men_free (MusterRosterMen *self);

/* Sets @man, to NULL for a newcomer. It fails on a row that would make a twin of somebody, or hand
 * his life to another. @name and @player may be NULL. */
gboolean muster_roster_men_identify (MusterRosterMen *self,
                                     const char *id,
                                     const char *name,
                                     const char *player,
                                     const MusterSheet **man,
                                     GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterRosterMen, muster_roster_men_free)
