/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "muster-sheet.h"

/* The part of a sheet for promotion by merit: the attributes, the chance and the wait. */
#define MUSTER_TYPE_MERIT_GROUP (muster_merit_group_get_type ())
G_DECLARE_FINAL_TYPE (MusterMeritGroup,
                      muster_merit_group,
                      MUSTER,
                      MERIT_GROUP,
                      AdwPreferencesGroup)

GtkWidget *muster_merit_group_new (MusterGame *game, const MusterSheet *man);

/* Hides the group for an NPC, and in a game that does not promote by merit. */
void muster_merit_group_update (MusterMeritGroup *self, const MusterSheet *man);
