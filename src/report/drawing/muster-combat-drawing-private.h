/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-combat-drawing.h"

#define MUSTER_DEGREE (G_PI / 180)
#define MUSTER_LINE_WIDTH 0.07 /* of the size of the text */
#define MUSTER_INK_SMOKE 0x93a1b0

/* Saves @cr, and puts its origin at the middle of @patch with the front upward. */
void
muster_combat_enter_patch (const MusterCombatView *view, const MusterPatch *patch, cairo_t *cr);

/* A number from 0 to 1 that looks random, and is always the same for the same arguments. */
double muster_combat_get_whim (int a, int b);

/* The paper, its grid, the terrain and the structures. */
void
muster_combat_draw_scenery (const MusterBattle *battle, const MusterCombatView *view, cairo_t *cr);

/* Half the width and depth at which @unit is drawn: never too small to see. */
MusterSpot muster_combat_measure_unit (const MusterBattle *battle,
                                       const MusterCombatUnit *unit,
                                       const MusterCombatView *view);
void
muster_combat_draw_troops (const MusterBattle *battle, const MusterCombatView *view, cairo_t *cr);
