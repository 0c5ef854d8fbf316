/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "muster-game-private.h"

/* What looks wrong before the month runs, each item leading to where it can be put right. */
#define MUSTER_TYPE_CHECKLIST (muster_checklist_get_type ())
G_DECLARE_FINAL_TYPE (MusterChecklist, muster_checklist, MUSTER, CHECKLIST, AdwBin)

void muster_checklist_update (MusterChecklist *self, MusterGame *game);
