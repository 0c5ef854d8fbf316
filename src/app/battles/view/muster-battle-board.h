/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-saved-battle.h"

typedef struct _MusterBattleKind MusterBattleKind;

/* The battle that a view has open, and the part of it that is selected. Its field, editor and
 * panels all read it here, and change it through here.
 *
 * "changed" follows every reload, after which pointers into the old battle are void.
 * "selected" follows every change of the selection. */
#define MUSTER_TYPE_BATTLE_BOARD (muster_battle_board_get_type ())
G_DECLARE_FINAL_TYPE (MusterBattleBoard, muster_battle_board, MUSTER, BATTLE_BOARD, GObject)

MusterBattleBoard *muster_battle_board_new (MusterGame *game, const MusterBattleKind *kind);

/* Opens the battle @id or, if the game has none such, its latest of this kind. */
void muster_battle_board_open (MusterBattleBoard *self, const char *id);
void muster_battle_board_reload (MusterBattleBoard *self);

MusterGame *muster_battle_board_get_game (MusterBattleBoard *self);
const MusterBattleKind *muster_battle_board_get_kind (MusterBattleBoard *self);

/* Both are NULL while no battle is open. */
const MusterSavedBattle *muster_battle_board_get_record (MusterBattleBoard *self);
const MusterBattle *muster_battle_board_get_battle (MusterBattleBoard *self);

/* Selecting the head selects the battle as a whole. Selecting may reload, since it commits what is
 * half typed in the editor. */
void muster_battle_board_select (MusterBattleBoard *self, const MusterRecordType *type, int index);
const MusterRecordType *muster_battle_board_get_selected_type (MusterBattleBoard *self);
/* The index of the selected part, or -1 if it is not of @type. */
int muster_battle_board_get_selected (MusterBattleBoard *self, const MusterRecordType *type);

/* Each of these is one entry in the undo list, and shows a refusal in the window of @widget. */

gboolean muster_battle_board_act (MusterBattleBoard *self,
                                  GtkWidget *widget,
                                  const MusterBattleAction *action);

/* @scenario is a changed muster_battle_copy() of the open battle. @name is for the undo menu. */
gboolean muster_battle_board_edit (MusterBattleBoard *self,
                                   GtkWidget *widget,
                                   const MusterBattle *scenario,
                                   const char *name);

/* Adds a battle to the game, and opens it. */
void
muster_battle_board_add (MusterBattleBoard *self, GtkWidget *widget, const MusterBattle *scenario);
