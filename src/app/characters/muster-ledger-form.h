/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "muster-sheet.h"

/* Where the GM enters a line in a man's ledger, once or for every month; and the lines that
 * repeat, to edit or end. */
#define MUSTER_TYPE_LEDGER_FORM (muster_ledger_form_get_type ())
G_DECLARE_FINAL_TYPE (MusterLedgerForm, muster_ledger_form, MUSTER, LEDGER_FORM, GtkBox)

/* Call it again when the game changes. */
void muster_ledger_form_set_man (MusterLedgerForm *self, MusterGame *game, const MusterSheet *man);
