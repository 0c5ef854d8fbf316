/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-roster-reader.h"

/* The columns from Title to Debt due. A game without society has a use for Mistress alone. */

/* Exporting. An empty cell is NULL. */
gboolean muster_roster_society_is_needed (MusterGame *game, GPtrArray *men, MusterColumn column);
char *
muster_roster_society_dup_cell (MusterGame *game, const MusterSheet *man, MusterColumn column);

/* Importing: read every row, check them, and then write each. An error names its cell. */
typedef struct _MusterRosterSociety MusterRosterSociety;

MusterRosterSociety *muster_roster_society_new (MusterGame *game, const MusterRosterTable *table);
void muster_roster_society_free (MusterRosterSociety *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterRosterSociety, muster_roster_society_free)

/* @man is NULL for a newcomer. */
gboolean muster_roster_society_read (MusterRosterSociety *self,
                                     const MusterRosterRow *row,
                                     const MusterSheet *man,
                                     gboolean *changes,
                                     GError **error);

/* Refuses to give a lady two lovers. */
gboolean muster_roster_society_check (MusterRosterSociety *self, GError **error);

/* @index counts the rows in the order that they were read. */
gboolean muster_roster_society_write (MusterRosterSociety *self,
                                      guint index,
                                      const MusterSheet *man,
                                      GError **error);

/* Adds sentences on the ladies who were made, and on the columns that the game has no use for. */
void muster_roster_society_add_notes (MusterRosterSociety *self, GPtrArray *notes);
