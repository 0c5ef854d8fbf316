/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "muster-sheet.h"

/* The groups of a sheet that hold a man's place in society, his birth, debts and investments. */
#define MUSTER_TYPE_SHEET_SOCIETY (muster_sheet_society_get_type ())
G_DECLARE_FINAL_TYPE (MusterSheetSociety, muster_sheet_society, MUSTER, SHEET_SOCIETY, GtkBox)

GtkWidget *muster_sheet_society_new (MusterGame *game);

/* Hides them for an NPC, and in a game without society. The field rows are left to the sheet. */
void muster_sheet_society_update (MusterSheetSociety *self, const MusterSheet *man);
