/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-dossier-part.h"

/* Who he is at a glance: name, rank, regiment, posts, state and honours. */
#define MUSTER_TYPE_DOSSIER_HEADER (muster_dossier_header_get_type ())
G_DECLARE_FINAL_TYPE (MusterDossierHeader,
                      muster_dossier_header,
                      MUSTER,
                      DOSSIER_HEADER,
                      MusterDossierPart)
