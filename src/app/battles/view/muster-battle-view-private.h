/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-battle-view.h"
#include "muster-event-list.h"

struct _MusterBattleView {
  MusterPage parent_instance;

  GtkStack *stack;
  AdwStatusPage *empty_page;
  GtkListBox *scenario_list;
  GtkMenuButton *battle_button;
  GtkLabel *name_label;
  GtkLabel *status_label;
  GMenu *scenario_menu;
  AdwBin *field_bin;
  GtkStack *side_stack;
  GtkBox *panel;
  MusterEventList *event_list;
  AdwBin *editor_bin;
  AdwBin *trials_bin;
  GtkBox *commanders;
  GtkLabel *next_label;

  MusterBattleBoard *board;
  GPtrArray *scenarios; /* the bundled ones */
  GtkLabel *side_labels[MUSTER_N_SIDES];
  GtkDropDown *side_choosers[MUSTER_N_SIDES];
  gboolean had_started;
};

void muster_battle_view_install_actions (GtkWidgetClass *widget_class);
void muster_battle_view_update_actions (MusterBattleView *self);
