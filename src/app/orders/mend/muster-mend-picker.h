/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-mend.h"

/* A field for the order that was meant, which completes orders and names as the GM types.
 *
 * ::picked (const MusterRemedy *remedy) is emitted with NULL if he gives up. */
#define MUSTER_TYPE_MEND_PICKER (muster_mend_picker_get_type ())
G_DECLARE_FINAL_TYPE (MusterMendPicker, muster_mend_picker, MUSTER, MEND_PICKER, GtkBox)

/* Takes the focus, with the words of @mend selected. @mend must last until the next call, which may
 * give NULL. */
void muster_mend_picker_start (MusterMendPicker *self, const MusterMend *mend);

/* What @remedy is read as, unless its line says just that, and whom it names; or NULL. */
char *muster_remedy_dup_detail (MusterGame *game, const MusterRemedy *remedy);
