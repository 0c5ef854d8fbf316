/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "muster-sheet.h"

/* Everything about one character. */
#define MUSTER_TYPE_DOSSIER_VIEW (muster_dossier_view_get_type ())
G_DECLARE_FINAL_TYPE (MusterDossierView, muster_dossier_view, MUSTER, DOSSIER_VIEW, GtkBox)

/* Call it again when the game changes. */
void
muster_dossier_view_set_man (MusterDossierView *self, MusterGame *game, const MusterSheet *man);
