/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-army-board.h"

/* The popover that adds an army, a division or a brigade. */
#define MUSTER_TYPE_FORMATION_FORM (muster_formation_form_get_type ())
G_DECLARE_FINAL_TYPE (MusterFormationForm,
                      muster_formation_form,
                      MUSTER,
                      FORMATION_FORM,
                      GtkPopover)

GtkWidget *muster_formation_form_new (MusterArmyBoard *board);
