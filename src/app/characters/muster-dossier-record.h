/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-dossier-part.h"

/* His service record, newest month first. */
#define MUSTER_TYPE_DOSSIER_RECORD (muster_dossier_record_get_type ())
G_DECLARE_FINAL_TYPE (MusterDossierRecord,
                      muster_dossier_record,
                      MUSTER,
                      DOSSIER_RECORD,
                      MusterDossierPart)
