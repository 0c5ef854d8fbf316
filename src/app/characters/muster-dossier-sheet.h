/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-dossier-part.h"

/* His editable sheet. */
#define MUSTER_TYPE_DOSSIER_SHEET (muster_dossier_sheet_get_type ())
G_DECLARE_FINAL_TYPE (MusterDossierSheet,
                      muster_dossier_sheet,
                      MUSTER,
                      DOSSIER_SHEET,
                      MusterDossierPart)
