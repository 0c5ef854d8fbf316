/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-army-board.h"

/* The menu and keyboard's equal of a drag: a popover that lists where the board's selection may
 * go, with the effect of each choice, and moves it there. */

typedef enum {
  MUSTER_MOVE_KIND_GO,
  MUSTER_MOVE_KIND_SWAP,
  MUSTER_N_MOVE_KINDS,
} MusterMoveKind;

GtkWidget *muster_move_picker_new (MusterArmyBoard *board, MusterMoveKind kind);

/* Whether the selection is something that moves in this way. */
gboolean muster_move_picker_applies (MusterArmyBoard *board, MusterMoveKind kind);
