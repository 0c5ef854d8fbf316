/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "muster-sheet.h"

/* The row of a sheet that shows his mistress, and picks another from the ladies. */
#define MUSTER_TYPE_SHEET_MISTRESS (muster_sheet_mistress_get_type ())
G_DECLARE_FINAL_TYPE (MusterSheetMistress,
                      muster_sheet_mistress,
                      MUSTER,
                      SHEET_MISTRESS,
                      AdwActionRow)

GtkWidget *muster_sheet_mistress_new (MusterGame *game);
void muster_sheet_mistress_update (MusterSheetMistress *self, const MusterSheet *man);
