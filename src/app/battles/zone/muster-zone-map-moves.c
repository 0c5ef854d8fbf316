/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-zone-map-private.h"

#include <glib/gi18n.h>

#include "muster-shell.h"
#include "muster-terms.h"

static const MusterBattle *
get_battle (MusterZoneMap *self)
{
  return muster_battle_board_get_battle (self->board);
}

/* What dropping unit @index on @side's @box asks for: a march within its own lines, or else the
 * hardest attack that it can make. */
static MusterBattleAction
get_order_for_drop (const MusterBattle *battle, int index, MusterSide side, MusterBox box)
{
  const MusterZoneUnit *unit = muster_zone_get_unit (battle, index);
  MusterBattleAction charge = muster_zone_order (index, MUSTER_ZONE_ORDER_CHARGE, box);

  if (side == unit->side && box != unit->box)
    return muster_zone_order (index, MUSTER_ZONE_ORDER_MOVE, box);
  if (side != unit->side && muster_battle_judge (battle, &charge, NULL))
    return charge;

  return muster_zone_order (index, MUSTER_ZONE_ORDER_MELEE, box);
}

static gboolean
judge_drop (const MusterBattle *battle, int index, MusterSide side, MusterBox box, GError **error)
{
  const MusterZoneUnit *unit = muster_zone_get_unit (battle, index);
  MusterBattleAction order = get_order_for_drop (battle, index, side, box);

  if (!muster_battle_has_started (battle))
    return side == unit->side ? muster_zone_judge_placing (unit, box, error)
                              : muster_fail (error, MUSTER_ERROR_REFUSED,
                                             _ ("A unit starts on its own side of the field"));
  if (side != unit->side && !muster_box_is_front (box))
    return muster_fail (error, MUSTER_ERROR_REFUSED,
                        _ ("Only the enemy’s front zones can be attacked"));

  return muster_battle_judge (battle, &order, error);
}

static void
place_unit (MusterZoneMap *self, int index, MusterBox box)
{
  g_autoptr (MusterBattle) scenario = muster_battle_copy (get_battle (self));
  MusterZoneUnit *unit = muster_zone_get_unit (scenario, index);
  g_autofree char *name = g_strdup_printf (_ ("Place %s"), unit->name);

  if (unit->box == box)
    return;

  unit->box = box;
  muster_battle_board_edit (self->board, GTK_WIDGET (self), scenario, name);
}

void
muster_zone_map_light_targets (MusterZoneMap *self, MusterZoneView *view)
{
  if (self->dragged < 0)
    return;

  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++)
    for (MusterBox box = 0; box < MUSTER_N_BOXES; box++)
      if (judge_drop (get_battle (self), self->dragged, side, box, NULL))
        view->lit[side] |= 1U << box;
}

/* Dragging */

static GdkContentProvider *
drag_prepare_cb (MusterZoneMap *self, double x, double y, GtkDragSource *source)
{
  GtkWidget *counter = gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (source));
  cairo_rectangle_t area = { 0, 0, gtk_widget_get_width (counter),
                             gtk_widget_get_height (counter) };
  int index = muster_zone_map_get_index (counter);
  MusterZoneView view = muster_zone_map_get_view (self);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  cairo_t *cr =
    gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, area.width, area.height));
  g_autoptr (GdkPaintable) icon = NULL;

  muster_zone_view_draw_unit (&view, get_battle (self),
                              muster_zone_get_unit (get_battle (self), index), &area, cr);
  cairo_destroy (cr);
  icon = gtk_snapshot_free_to_paintable (snapshot, NULL);
  gtk_drag_source_set_icon (source, icon, (int) x, (int) y);

  muster_battle_board_select (self->board, &muster_zone_unit_type, index);
  self->dragged = index;
  gtk_widget_queue_draw (GTK_WIDGET (self));

  return gdk_content_provider_new_typed (MUSTER_TYPE_ZONE_MAP, self);
}

static void
drag_end_cb (MusterZoneMap *self)
{
  self->dragged = -1;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* A drop that is against the rules is still taken, so as to give the reason. */
static gboolean
drop_cb (MusterZoneMap *self, const GValue *value, double x, double y)
{
  MusterZoneView view = muster_zone_map_get_view (self);
  g_autoptr (GError) error = NULL;
  int index = self->dragged;
  MusterBattleAction order;
  MusterSide side;
  MusterBox box;

  if (index < 0)
    return FALSE;

  if (muster_zone_view_pick_zone (&view, x, y, &box))
    side = muster_side_get_enemy (muster_zone_get_unit (get_battle (self), index)->side);
  else if (!muster_zone_view_pick_box (&view, x, y, &side, &box))
    return FALSE;

  order = get_order_for_drop (get_battle (self), index, side, box);
  if (!judge_drop (get_battle (self), index, side, box, &error))
    muster_shell_toast (GTK_WIDGET (self), error->message);
  else if (muster_battle_has_started (get_battle (self)))
    muster_battle_board_act (self->board, GTK_WIDGET (self), &order);
  else
    place_unit (self, index, box);

  return TRUE;
}

void
muster_zone_map_set_up_drops (MusterZoneMap *self)
{
  GtkDropTarget *target = gtk_drop_target_new (MUSTER_TYPE_ZONE_MAP, GDK_ACTION_MOVE);

  g_signal_connect_swapped (target, "drop", G_CALLBACK (drop_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}

/* The menu */

static void
add_item (GMenu *menu, const char *label, const char *action, GVariant *target)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

static void
add_places (GMenu *menu, const MusterBattle *battle, int index)
{
  const MusterZoneUnit *unit = muster_zone_get_unit (battle, index);

  for (MusterBox box = 0; box < MUSTER_N_BOXES; box++) {
    g_autofree char *label =
      g_strdup_printf (_ ("Place: %s"), muster_term_get_label (muster_box_terms[box]));

    if (box != unit->box && muster_zone_judge_placing (unit, box, NULL))
      add_item (menu, label, "map.place", g_variant_new ("(ii)", index, box));
  }
}

static void
add_orders (GMenu *menu, const MusterBattle *battle, int index)
{
  g_autoptr (GArray) orders = muster_zone_list_orders (battle, index);

  for (guint i = 0; i < orders->len; i++) {
    const int *values = g_array_index (orders, MusterBattleAction, i).values;
    g_autofree char *label = muster_zone_dup_order_label (
      battle, muster_zone_get_unit (battle, index), values[0], values[1]);

    add_item (menu, label, "map.order", g_variant_new ("(iii)", index, values[0], values[1]));
  }
}

static gboolean
open_menu_cb (GtkWidget *counter, GVariant *arguments, gpointer user_data)
{
  MusterZoneMap *self = user_data;
  int index = muster_zone_map_get_index (counter);
  const MusterZoneUnit *unit;
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GError) error = NULL;
  GtkAllocation area;

  muster_battle_board_select (self->board, &muster_zone_unit_type, index);
  unit = muster_zone_get_unit (get_battle (self), index);

  if (!muster_battle_has_started (get_battle (self))) {
    add_places (menu, get_battle (self), index);
  } else if (judge_drop (get_battle (self), index, unit->side, unit->box, &error)) {
    add_orders (menu, get_battle (self), index);
  } else {
    muster_shell_toast (counter, error->message);
    return TRUE;
  }

  gtk_widget_get_allocation (counter, &area);
  gtk_popover_menu_set_menu_model (GTK_POPOVER_MENU (self->menu), G_MENU_MODEL (menu));
  gtk_popover_set_pointing_to (GTK_POPOVER (self->menu), &area);
  gtk_popover_popup (GTK_POPOVER (self->menu));

  return TRUE;
}

static void
right_clicked_cb (GtkGesture *gesture, int n_presses, double x, double y, MusterZoneMap *self)
{
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  open_menu_cb (gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (gesture)), NULL, self);
}

static void
place_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  int index, box;

  g_variant_get (parameter, "(ii)", &index, &box);
  place_unit (MUSTER_ZONE_MAP (widget), index, box);
}

static void
order_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MusterBattleAction action = { MUSTER_ZONE_VERB_ORDER };

  g_variant_get (parameter, "(iii)", &action.unit, &action.values[0], &action.values[1]);
  muster_battle_board_act (MUSTER_ZONE_MAP (widget)->board, widget, &action);
}

void
muster_zone_map_install_moves (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "map.place", "(ii)", place_cb);
  gtk_widget_class_install_action (widget_class, "map.order", "(iii)", order_cb);
}

void
muster_zone_map_set_up_counter (MusterZoneMap *self, GtkWidget *counter)
{
  GtkEventController *source = g_object_new (GTK_TYPE_DRAG_SOURCE, "actions", GDK_ACTION_MOVE,
                                             "propagation-phase", GTK_PHASE_CAPTURE, NULL);
  GtkEventController *click =
    g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  g_signal_connect_swapped (source, "prepare", G_CALLBACK (drag_prepare_cb), self);
  g_signal_connect_swapped (source, "drag-end", G_CALLBACK (drag_end_cb), self);
  g_signal_connect (click, "pressed", G_CALLBACK (right_clicked_cb), self);
  gtk_shortcut_controller_add_shortcut (
    GTK_SHORTCUT_CONTROLLER (keys),
    gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("Menu|<Shift>F10"),
                      gtk_callback_action_new (open_menu_cb, self, NULL)));

  gtk_widget_add_controller (counter, source);
  gtk_widget_add_controller (counter, click);
  gtk_widget_add_controller (counter, keys);
}
