/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-battle-board.h"

/* Something that the scenario editor can add. Parts of its type can also be removed. */
typedef struct {
  const char *label; /* untranslated: N_("Add an Attacking Unit") */
  const MusterRecordType *type;
  void (*add) (MusterBattle *scenario); /* one part of that type, after the others */
} MusterBattleAddition;

/* What a battle system brings to the window. Give it a line in the Battles page's table of views,
 * named by the system's id, and MusterBattleView does the rest. */
struct _MusterBattleKind {
  const MusterBattleSystem *system;
  const char *summary; /* untranslated, for a game without such battles */

  /* The drawn field. It follows the signals of @board, and keeps a reference to it. */
  GtkWidget *(*create_field) (MusterBattleBoard *board);

  /* Fills an empty @panel with the selection's orders and the sums of the coming roll, after each
   * signal of @board that finds a battle open. See muster-battle-panel.h. */
  void (*fill_panel) (MusterBattleBoard *board, GtkBox *panel);

  /* What Next does when it is not the computer's turn. With FALSE, the computer takes a step. */
  gboolean (*find_next) (const MusterBattle *battle, MusterBattleAction *action);

  /* The editor's name for any part but the head. NULL leaves it out of the editor. */
  char *(*dup_part_title) (const MusterBattle *battle, const MusterRecordType *type, int index);

  /* After the editor has set a field of @part, changes the others to suit. It may be NULL. */
  void (*refit) (MusterBattle *scenario, gpointer part, gconstpointer before);

  const MusterBattleAddition *additions; /* ended by one without a label */
};
