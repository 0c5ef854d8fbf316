/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-army-tree-private.h"

#include "muster-shell.h"

static const char *const move_actions[MUSTER_N_MOVE_KINDS] = { "tree.move", "tree.swap" };

static void
pop_up_at_selection (MusterArmyTree *self, GtkWidget *popover)
{
  MusterArmyRow *row = muster_army_tree_get_selected_row (self);
  graphene_rect_t bounds;
  GdkRectangle area;

  if (row == NULL || !gtk_widget_compute_bounds (GTK_WIDGET (row), GTK_WIDGET (self), &bounds))
    return;

  /* The row may have been scrolled out of sight. */
  area = (GdkRectangle){ (int) (bounds.size.width / 2), (int) bounds.origin.y, 1,
                         (int) bounds.size.height };
  area.y = CLAMP (area.y, 0, gtk_widget_get_height (GTK_WIDGET (self)) - area.height);
  gtk_popover_set_pointing_to (GTK_POPOVER (popover), &area);
  gtk_popover_popup (GTK_POPOVER (popover));
}

static void
move_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterArmyTree *self = MUSTER_ARMY_TREE (widget);
  MusterMoveKind kind = g_str_equal (action, move_actions[MUSTER_MOVE_KIND_SWAP]);

  if (self->pickers[kind] == NULL) {
    self->pickers[kind] = muster_move_picker_new (self->board, kind);
    gtk_box_append (GTK_BOX (self), self->pickers[kind]);
  }

  pop_up_at_selection (self, self->pickers[kind]);
}

static void
show_dossier_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const MusterSheet *man =
    MUSTER_AS_MAN (muster_army_board_get_selected (MUSTER_ARMY_TREE (widget)->board));

  if (man != NULL)
    muster_shell_show_character (widget, man->id);
}

static GtkWidget *
get_menu (MusterArmyTree *self)
{
  if (self->menu == NULL) {
    self->menu = gtk_popover_menu_new_from_model (self->row_menu);
    g_object_set (self->menu, "has-arrow", FALSE, "halign", GTK_ALIGN_START, NULL);
    gtk_box_append (GTK_BOX (self), self->menu);
  }

  return self->menu;
}

static void
show_menu_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pop_up_at_selection (MUSTER_ARMY_TREE (widget), get_menu (MUSTER_ARMY_TREE (widget)));
}

static void
enable_actions_cb (MusterArmyTree *self)
{
  for (MusterMoveKind kind = 0; kind < MUSTER_N_MOVE_KINDS; kind++)
    gtk_widget_action_set_enabled (GTK_WIDGET (self), move_actions[kind],
                                   muster_move_picker_applies (self->board, kind));

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "tree.show-dossier",
                                 MUSTER_AS_MAN (muster_army_board_get_selected (self->board)) !=
                                   NULL);
}

static void
pressed_cb (MusterArmyTree *self, int n_presses, double x, double y, GtkGesture *gesture)
{
  MusterArmyRow *row = muster_army_tree_get_row_at (self, x, y);

  if (row == NULL)
    return;

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  if (!muster_army_board_is_selected (self->board, muster_army_row_get_node (row)->subject))
    muster_army_board_reveal (self->board, muster_army_row_get_record (row));
  gtk_popover_set_pointing_to (GTK_POPOVER (get_menu (self)),
                               &(GdkRectangle){ (int) x, (int) y, 1, 1 });
  gtk_popover_popup (GTK_POPOVER (self->menu));
}

void
muster_army_tree_class_init_menu (GtkWidgetClass *widget_class)
{
  for (MusterMoveKind kind = 0; kind < MUSTER_N_MOVE_KINDS; kind++)
    gtk_widget_class_install_action (widget_class, move_actions[kind], NULL, move_cb);
  gtk_widget_class_install_action (widget_class, "tree.show-dossier", NULL, show_dossier_cb);
  gtk_widget_class_install_action (widget_class, "tree.show-menu", NULL, show_menu_cb);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_m, GDK_CONTROL_MASK, "tree.move",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_m, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                       "tree.swap", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Menu, 0, "tree.show-menu", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, "tree.show-menu",
                                       NULL);
}

void
muster_army_tree_attach_menu (MusterArmyTree *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), GDK_BUTTON_SECONDARY);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (pressed_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));

  g_signal_connect_object (self->board, "changed", G_CALLBACK (enable_actions_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->board, "selected", G_CALLBACK (enable_actions_cb), self,
                           G_CONNECT_SWAPPED);
}
