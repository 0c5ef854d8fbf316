/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-event.h"

/* Asks what a roll should have been: its dice, or its outcome.
 *
 * ::chosen (const MusterThrow *throw) gives the dice, or NULL to hand the roll back to chance. */
#define MUSTER_TYPE_OVERRULE_POPOVER (muster_overrule_popover_get_type ())
G_DECLARE_FINAL_TYPE (MusterOverrulePopover,
                      muster_overrule_popover,
                      MUSTER,
                      OVERRULE_POPOVER,
                      GtkPopover)

GtkWidget *muster_overrule_popover_new (const MusterEvent *roll);
