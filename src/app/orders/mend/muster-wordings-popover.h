/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-game.h"

/* The wordings that a game remembers, each with a button to forget it. */
#define MUSTER_TYPE_WORDINGS_POPOVER (muster_wordings_popover_get_type ())
G_DECLARE_FINAL_TYPE (MusterWordingsPopover,
                      muster_wordings_popover,
                      MUSTER,
                      WORDINGS_POPOVER,
                      GtkPopover)

GtkWidget *muster_wordings_popover_new (MusterGame *game);
