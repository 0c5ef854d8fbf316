/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "muster-sheet.h"

/* The part of a sheet that lists a man's loans, and edits, adds and writes them off. */
#define MUSTER_TYPE_SHEET_DEBTS (muster_sheet_debts_get_type ())
G_DECLARE_FINAL_TYPE (MusterSheetDebts,
                      muster_sheet_debts,
                      MUSTER,
                      SHEET_DEBTS,
                      AdwPreferencesGroup)

GtkWidget *muster_sheet_debts_new (MusterGame *game);
void muster_sheet_debts_update (MusterSheetDebts *self, const MusterSheet *man);
