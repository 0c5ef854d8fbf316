/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-combat.h"

/* Orders and pieces in words, for the map, its menu and the panel. All of it is plain text. */

/* "March 240 ft", "Charge Hainaut", "Square (6 rounds)". Its targets must exist. */
char *muster_combat_dup_order_label (const MusterBattle *battle, const MusterBattleAction *order);

/* "Under 9 · 40%", or "Cannot miss". */
char *muster_combat_dup_odds (const MusterAim *aim);

/* What is worth knowing of a unit's state beyond its formation, or NULL. */
char *muster_combat_dup_remarks (const MusterBattle *battle, const MusterCombatUnit *unit);

/* A unit, an area or a structure. */
char *muster_combat_dup_piece_text (const MusterBattle *battle, gconstpointer part);

/* Lets @button be pressed if @order is legal. If not, its tooltip says why. */
void muster_combat_judge_button (GtkWidget *button,
                                 const MusterBattle *battle,
                                 const MusterBattleAction *order);
