/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "muster-sheet.h"

/* A part of the dossier. A tab does its work only while it is the chosen one. */
#define MUSTER_TYPE_DOSSIER_PART (muster_dossier_part_get_type ())
G_DECLARE_DERIVABLE_TYPE (MusterDossierPart, muster_dossier_part, MUSTER, DOSSIER_PART, AdwBin)

struct _MusterDossierPartClass {
  AdwBinClass parent_class;

  /* @is_new says that the part last showed another man, or none. */
  void (*update) (MusterDossierPart *self,
                  MusterGame *game,
                  const MusterSheet *man,
                  gboolean is_new);
};

/* Call it again when the game changes. */
void
muster_dossier_part_set_man (MusterDossierPart *self, MusterGame *game, const MusterSheet *man);

/* What the last update showed. */
MusterGame *muster_dossier_part_get_game (MusterDossierPart *self);
const MusterSheet *muster_dossier_part_get_man (MusterDossierPart *self);
