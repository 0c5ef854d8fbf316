/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-dossier-part.h"

/* His social level, cash and rank over time. */
#define MUSTER_TYPE_DOSSIER_CHARTS (muster_dossier_charts_get_type ())
G_DECLARE_FINAL_TYPE (MusterDossierCharts,
                      muster_dossier_charts,
                      MUSTER,
                      DOSSIER_CHARTS,
                      MusterDossierPart)
