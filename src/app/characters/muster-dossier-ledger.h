/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-dossier-part.h"

/* Every change to his purse, newest first, with the balance. */
#define MUSTER_TYPE_DOSSIER_LEDGER (muster_dossier_ledger_get_type ())
G_DECLARE_FINAL_TYPE (MusterDossierLedger,
                      muster_dossier_ledger,
                      MUSTER,
                      DOSSIER_LEDGER,
                      MusterDossierPart)
