/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-army-board.h"

/* One of the Army page's two trees. */
#define MUSTER_TYPE_ARMY_TREE (muster_army_tree_get_type ())
G_DECLARE_FINAL_TYPE (MusterArmyTree, muster_army_tree, MUSTER, ARMY_TREE, GtkBox)

/* Called once, before the tree is shown. */
void muster_army_tree_attach (MusterArmyTree *self, MusterArmyBoard *board, MusterArmySide side);
