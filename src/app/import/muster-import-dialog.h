/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "muster-import.h"

/* Shows what a file would do to the game, lets the GM settle what it leaves open, and imports it.
 */
#define MUSTER_TYPE_IMPORT_DIALOG (muster_import_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MusterImportDialog, muster_import_dialog, MUSTER, IMPORT_DIALOG, AdwWindow)

/* It takes @import. */
void muster_import_dialog_present (GtkWidget *parent, MusterGame *game, MusterImport *import);
