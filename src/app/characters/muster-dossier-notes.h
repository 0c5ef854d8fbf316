/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-dossier-part.h"

/* The GM's dated notes on him. */
#define MUSTER_TYPE_DOSSIER_NOTES (muster_dossier_notes_get_type ())
G_DECLARE_FINAL_TYPE (MusterDossierNotes,
                      muster_dossier_notes,
                      MUSTER,
                      DOSSIER_NOTES,
                      MusterDossierPart)
