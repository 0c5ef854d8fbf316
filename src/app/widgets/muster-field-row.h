/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "muster-game-private.h"

/* Rows for a boxed list, each editing one field of a record through muster_edit_field(). The
 * field's description picks the editor: text, number, flag, choice, colour, regiment, club or
 * title. A row is an AdwPreferencesRow titled from the glossary, and its widget name is the
 * field's.
 *
 * Typed text is committed by Enter, or when the focus, the record or the row itself goes away;
 * until then no change to the game disturbs it. Escape drops it. A refusal is shown in a toast. */

GtkWidget *muster_field_row_new (MusterGame *game, gconstpointer record, const char *name);

/* The same for @draft, a record outside the game that outlasts the row, and is simply written. */
GtkWidget *muster_field_row_new_for_draft (MusterGame *game, gpointer draft, const char *name);

/* The same for a @draft that only mirrors a record kept elsewhere: @write makes each change. */
typedef gboolean (*MusterFieldWriter) (gpointer user_data,
                                       const char *name,
                                       const char *value,
                                       GError **error);

GtkWidget *muster_field_row_new_with_writer (MusterGame *game,
                                             gconstpointer draft,
                                             const char *name,
                                             MusterFieldWriter write,
                                             gpointer user_data);

/* For a field that the glossary does not name. */
void muster_field_row_set_title (GtkWidget *row, const char *title);

/* These act on every field row in @root, which may itself be one. */

/* Turns the rows for records of its type to @record. For a draft, this shows its new values. */
void muster_field_rows_set_record (GtkWidget *root, gconstpointer record);

/* Commits what is half typed, as before saving. FALSE if any of it was refused. */
gboolean muster_field_rows_commit (GtkWidget *root);
