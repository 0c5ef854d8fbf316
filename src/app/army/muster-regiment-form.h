/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-army-board.h"

/* A popover that raises a new regiment, and reveals it on the board. */
#define MUSTER_TYPE_REGIMENT_FORM (muster_regiment_form_get_type ())
G_DECLARE_FINAL_TYPE (MusterRegimentForm, muster_regiment_form, MUSTER, REGIMENT_FORM, GtkPopover)

GtkWidget *muster_regiment_form_new (MusterArmyBoard *board);
