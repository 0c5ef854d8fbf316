/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-battle-board.h"
#include "muster-sum.h"

/* Pieces for the panel beside the field. Each is appended to @panel, and all text is plain. */

void muster_battle_panel_add_heading (GtkBox *panel, const char *text);
void muster_battle_panel_add_note (GtkBox *panel, const char *text);

/* What the last turn of the board's battle brought, if anything. */
void muster_battle_panel_add_news (GtkBox *panel, MusterBattleBoard *board);

/* A line with a figure at its end. */
void muster_battle_panel_add_figure (GtkBox *panel, const char *title, const char *figure);

/* A lesser line, for a part of the figure above it. */
void muster_battle_panel_add_part (GtkBox *panel, const char *title, double number);

/* @title with the total of @sum, and under it each part. */
void muster_battle_panel_add_sum (GtkBox *panel, const char *title, const MusterSum *sum);

/* A button that takes @action. Neighbouring buttons share rows. */
GtkWidget *muster_battle_panel_add_action (GtkBox *panel,
                                           MusterBattleBoard *board,
                                           const char *label,
                                           const MusterBattleAction *action);

/* A button for one of the view's actions, in the same rows. */
void muster_battle_panel_add_command (GtkBox *panel, const char *label, const char *action_name);

void muster_battle_panel_clear (GtkBox *panel);

/* One widget may stay at the top when the panel is cleared, and so keep the keyboard's focus. */
void muster_battle_panel_add_fixture (GtkBox *panel, GtkWidget *fixture);
