/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "muster-game.h"
#include "muster-shell.h"

/* One page of the window. A page serves one game for life, and the game is there from
 * GObjectClass.constructed on. */
#define MUSTER_TYPE_PAGE (muster_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (MusterPage, muster_page, MUSTER, PAGE, AdwBin)

struct _MusterPageClass {
  AdwBinClass parent_class;

  /* Brings the page up to date. Runs before the page is first shown, and after every change to the
   * game: at once if the page is showing, otherwise by the time it is next shown. */
  void (*game_changed) (MusterPage *self);

  /* Selects whatever @id names and scrolls to it. The page is up to date by then. */
  void (*reveal) (MusterPage *self, const char *id);
};

MusterGame *muster_page_get_game (MusterPage *self);

void muster_page_reveal (MusterPage *self, const char *id);
