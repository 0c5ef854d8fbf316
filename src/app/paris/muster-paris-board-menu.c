/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-paris-board-private.h"

#include <glib/gi18n.h>

#include "muster-paris-labels.h"
#include "muster-picker.h"
#include "muster-shell.h"

static void
pop_up_at_selection (MusterParisBoard *self, GtkWidget *popover)
{
  GtkWidget *tag = muster_paris_board_get_selected_tag (self);
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, 1, 1);
  GdkRectangle area;

  if (tag != NULL && !gtk_widget_compute_bounds (tag, GTK_WIDGET (self), &bounds))
    return;

  /* The tag may have been scrolled out of sight. */
  area = (GdkRectangle){ (int) bounds.origin.x, (int) bounds.origin.y, (int) bounds.size.width,
                         (int) bounds.size.height };
  area.y = CLAMP (area.y, 0, gtk_widget_get_height (GTK_WIDGET (self)) - area.height);
  gtk_popover_set_pointing_to (GTK_POPOVER (popover), &area);
  gtk_popover_popup (GTK_POPOVER (popover));
}

static char *
dup_errand_detail (const MusterErrand *errand)
{
  if (errand->judgement.reason != NULL)
    return g_strdup (errand->judgement.reason);
  if (errand->spot.host != NULL)
    return g_strdup (muster_named_get_name (errand->spot.place));

  return errand->spot.haunt == MUSTER_HAUNT_DOOR ? muster_paris_dup_lady_traits (errand->spot.place)
                                                 : NULL;
}

/* What is barred comes last, with its reason. */
static void
fill_cb (MusterParisBoard *self, MusterPicker *picker)
{
  const GPtrArray *errands = muster_paris_weeks_get_errands (self->weeks);

  for (int barred = FALSE; errands != NULL && barred <= TRUE; barred++) {
    MUSTER_FOR_EACH (MusterErrand, errand, errands) {
      g_autofree char *title = NULL;
      g_autofree char *detail = NULL;

      if ((errand->judgement.verdict == MUSTER_VERDICT_IMPOSSIBLE) != barred ||
          (self->picks_lady && errand->spot.haunt != MUSTER_HAUNT_DOOR))
        continue;

      title = muster_paris_dup_errand_title (errand);
      detail = dup_errand_detail (errand);
      muster_picker_add (picker, errand, title, detail, errand->judgement.reason != NULL);
    }
  }
}

static void
picked_cb (MusterParisBoard *self, const MusterErrand *errand)
{
  muster_paris_weeks_give (self->weeks, GTK_WIDGET (self), errand);
}

static void
ask (MusterParisBoard *self, gboolean picks_lady)
{
  if (self->picker == NULL) {
    self->picker = muster_picker_new (_ ("Move to…"));
    g_signal_connect_swapped (self->picker, "fill", G_CALLBACK (fill_cb), self);
    g_signal_connect_swapped (self->picker, "picked", G_CALLBACK (picked_cb), self);
    gtk_box_append (GTK_BOX (self), self->picker);
  }

  self->picks_lady = picks_lady;
  pop_up_at_selection (self, self->picker);
}

void
muster_paris_board_ask_place (MusterParisBoard *self)
{
  ask (self, FALSE);
}

void
muster_paris_board_ask_lady (MusterParisBoard *self)
{
  ask (self, TRUE);
}

static void
move_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  muster_paris_board_ask_place (MUSTER_PARIS_BOARD (widget));
}

/* To open a man is to see his orders before his week, and his dossier after it. */
static void
open_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const MusterBoardEntry *entry =
    muster_paris_weeks_get_selected (MUSTER_PARIS_BOARD (widget)->weeks);

  if (entry == NULL)
    return;

  if (g_str_equal (action, "board.open") ? entry->is_expected
                                         : g_str_equal (action, "board.show-orders"))
    muster_shell_show_page (widget, "orders", entry->man->id);
  else
    muster_shell_show_character (widget, entry->man->id);
}

static void
show_menu_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterParisBoard *self = MUSTER_PARIS_BOARD (widget);

  if (self->menu == NULL) {
    g_autoptr (GMenu) menu = g_menu_new ();

    g_menu_append (menu, _ ("_Move to…"), "board.move");
    g_menu_append (menu, _ ("Open His _Orders"), "board.show-orders");
    g_menu_append (menu, _ ("Open His _Dossier"), "board.show-dossier");
    self->menu = gtk_popover_menu_new_from_model (G_MENU_MODEL (menu));
    gtk_box_append (GTK_BOX (self), self->menu);
  }

  pop_up_at_selection (self, self->menu);
}

/* The picker's errands are those of the game and the selection as they were. */
static void
follow_selection_cb (MusterParisBoard *self)
{
  const MusterBoardEntry *entry = muster_paris_weeks_get_selected (self->weeks);
  GtkWidget *widget = GTK_WIDGET (self);

  if (self->picker != NULL)
    gtk_popover_popdown (GTK_POPOVER (self->picker));

  gtk_widget_action_set_enabled (widget, "board.move", entry != NULL && entry->is_expected);
  gtk_widget_action_set_enabled (widget, "board.show-orders",
                                 entry != NULL && muster_sheet_is_active (entry->man));
  gtk_widget_action_set_enabled (widget, "board.show-menu", entry != NULL);
}

static void
pressed_cb (MusterParisBoard *self, int n_presses, double x, double y, GtkGesture *gesture)
{
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture));
  const char *action = button == GDK_BUTTON_SECONDARY ? "board.show-menu"
                       : n_presses == 2               ? "board.open"
                                                      : NULL;

  if (muster_paris_board_select_at (self, x, y) == NULL || action == NULL)
    return;

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_activate_action (GTK_WIDGET (self), action, NULL);
}

void
muster_paris_board_class_init_menu (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "board.move", NULL, move_cb);
  gtk_widget_class_install_action (widget_class, "board.open", NULL, open_cb);
  gtk_widget_class_install_action (widget_class, "board.show-orders", NULL, open_cb);
  gtk_widget_class_install_action (widget_class, "board.show-dossier", NULL, open_cb);
  gtk_widget_class_install_action (widget_class, "board.show-menu", NULL, show_menu_cb);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_m, GDK_CONTROL_MASK, "board.move",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Menu, 0, "board.show-menu", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, "board.show-menu",
                                       NULL);
}

void
muster_paris_board_attach_menu (MusterParisBoard *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), 0);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (pressed_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));

  g_signal_connect_object (self->weeks, "changed", G_CALLBACK (follow_selection_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->weeks, "selected", G_CALLBACK (follow_selection_cb), self,
                           G_CONNECT_SWAPPED);
}
