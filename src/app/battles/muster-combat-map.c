/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-combat-map.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

#include "muster-combat-drawing.h"

#define ZOOM_STEP 1.25
#define MAX_ZOOM 16
#define SLACK_PIXELS 8
#define DRAG_PIXELS 6
#define KEY_PAN_PIXELS 60

struct _MusterCombatMap {
  GtkDrawingArea parent_instance;

  MusterBattleBoard *board;
  double zoom;
  double pan_x; /* in feet */
  double pan_y;

  const MusterRecordType *held_type; /* NULL while the ground is dragged */
  int held;
  double start_x;
  double start_y;
  double moved_x;
  double moved_y;
};

G_DEFINE_FINAL_TYPE (MusterCombatMap, muster_combat_map, GTK_TYPE_DRAWING_AREA)

static const MusterBattle *
get_battle (MusterCombatMap *self)
{
  return muster_battle_board_get_battle (self->board);
}

static MusterCombatView
get_view (MusterCombatMap *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  MusterCombatView view = muster_combat_view_fit (get_battle (self), gtk_widget_get_width (widget),
                                                  gtk_widget_get_height (widget));

  view.scale *= self->zoom;
  view.x = view.width / 2 + (view.x - view.width / 2) * self->zoom + self->pan_x * view.scale;
  view.y = view.height / 2 + (view.y - view.height / 2) * self->zoom + self->pan_y * view.scale;
  view.is_dark = adw_style_manager_get_dark (adw_style_manager_get_default ());

  return view;
}

static void
outline (const MusterCombatView *view,
         const MusterPatch *patch,
         double margin,
         double dash,
         cairo_t *cr)
{
  muster_combat_trace_patch (view, patch, margin, cr);
  cairo_set_dash (cr, &dash, dash > 0, 0);
  cairo_stroke (cr);
}

/* A dotted line for a round's march, and a dashed one for its longest shot. */
static void
draw_reach_and_range (const MusterBattle *battle,
                      const MusterCombatUnit *unit,
                      const MusterCombatView *view,
                      cairo_t *cr)
{
  MusterPatch footprint = muster_combat_get_footprint (battle, unit);
  int longest = 0;

  for (MusterAttack weapon = MUSTER_ATTACK_SMALL_ARMS; weapon < MUSTER_N_ATTACKS; weapon++)
    if (muster_combat_has_weapon (battle, unit, weapon))
      longest = MAX (longest, muster_combat_get_range (battle, unit, weapon).longest);

  outline (view, &footprint, muster_combat_get_reach (battle, unit, FALSE), 2, cr);
  if (longest > 0)
    outline (view, &footprint, longest, 9, cr);
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  MusterCombatMap *self = MUSTER_COMBAT_MAP (area);
  const MusterBattle *battle = get_battle (self);
  const MusterRecordType *type = muster_battle_board_get_selected_type (self->board);
  gconstpointer part;
  MusterCombatView view;
  MusterPatch patch;

  if (battle == NULL)
    return;

  view = get_view (self);
  muster_combat_draw (battle, &view, cr);
  if (type != &muster_combat_unit_type && type != &muster_combat_area_type &&
      type != &muster_combat_structure_type)
    return;

  part =
    muster_battle_lookup_part (battle, type, muster_battle_board_get_selected (self->board, type));
  if (part == NULL)
    return;

  patch = muster_combat_get_patch (battle, part);
  cairo_set_source_rgb (cr, view.is_dark, view.is_dark, view.is_dark);
  cairo_set_line_width (cr, 1.5);
  if (type == &muster_combat_unit_type)
    draw_reach_and_range (battle, part, &view, cr);

  if (self->held_type != NULL)
    cairo_translate (cr, self->moved_x, self->moved_y);
  outline (&view, &patch, 3 / view.scale, 0, cr);
}

static void
drag_begin_cb (MusterCombatMap *self, double x, double y)
{
  MusterCombatView view;

  if (get_battle (self) == NULL)
    return;

  view = get_view (self);
  self->start_x = x;
  self->start_y = y;
  self->moved_x = self->moved_y = 0;
  self->held_type =
    muster_combat_pick (get_battle (self), muster_combat_view_to_field (&view, x, y),
                        SLACK_PIXELS / view.scale, &self->held);
  if (muster_battle_has_started (get_battle (self)) && self->held_type != &muster_combat_unit_type)
    self->held_type = NULL;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (self->held_type != NULL)
    muster_battle_board_select (self->board, self->held_type, self->held);
}

static void
pan (MusterCombatMap *self, double x, double y)
{
  const MusterCombatField *field = muster_combat_get_field (get_battle (self));
  double scale = get_view (self).scale;

  self->pan_x = CLAMP (self->pan_x + x / scale, -field->width / 2.0, field->width / 2.0);
  self->pan_y = CLAMP (self->pan_y + y / scale, -field->depth / 2.0, field->depth / 2.0);
}

static void
drag_update_cb (MusterCombatMap *self, double x, double y)
{
  if (get_battle (self) != NULL && self->held_type == NULL)
    pan (self, x - self->moved_x, y - self->moved_y);

  self->moved_x = x;
  self->moved_y = y;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
place (MusterCombatMap *self, const MusterRecordType *type, double scale)
{
  g_autoptr (MusterBattle) scenario = muster_battle_copy (get_battle (self));
  gpointer part = muster_battle_lookup_part (scenario, type, self->held);
  MusterPatch patch = muster_combat_get_patch (scenario, part);

  muster_combat_place (scenario, part, patch.x + (int) lround (self->moved_x / scale),
                       patch.y + (int) lround (self->moved_y / scale));
  muster_battle_board_edit (self->board, GTK_WIDGET (self), scenario, _ ("Move on the Field"));
}

static void
march (MusterCombatMap *self, const MusterCombatView *view)
{
  const MusterBattle *battle = get_battle (self);
  const MusterCombatUnit *unit = muster_combat_get_unit (battle, self->held);
  MusterSpot spot = muster_combat_view_to_field (view, self->start_x + self->moved_x,
                                                 self->start_y + self->moved_y);
  MusterBattleAction order =
    MUSTER_COMBAT_ORDER (battle, unit, MOVE, (int) spot.x, (int) spot.y, MUSTER_FACE_THE_WAY);
  int target;

  if (muster_combat_pick (battle, spot, SLACK_PIXELS / view->scale, &target) ==
        &muster_combat_unit_type &&
      muster_combat_get_unit (battle, target)->side != unit->side)
    order = MUSTER_COMBAT_ORDER (battle, unit, ASSAULT, target);

  muster_battle_board_act (self->board, GTK_WIDGET (self), &order);
}

static void
drag_end_cb (MusterCombatMap *self)
{
  const MusterRecordType *type = g_steal_pointer (&self->held_type);
  MusterCombatView view;

  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (type == NULL || get_battle (self) == NULL ||
      hypot (self->moved_x, self->moved_y) < DRAG_PIXELS ||
      muster_battle_lookup_part (get_battle (self), type, self->held) == NULL)
    return;

  view = get_view (self);
  if (muster_battle_has_started (get_battle (self)))
    march (self, &view);
  else
    place (self, type, view.scale);
}

static gboolean
scroll_cb (MusterCombatMap *self, double x, double y)
{
  self->zoom = CLAMP (self->zoom * pow (ZOOM_STEP, -y), 1, MAX_ZOOM);
  if (self->zoom == 1)
    self->pan_x = self->pan_y = 0;
  gtk_widget_queue_draw (GTK_WIDGET (self));

  return GDK_EVENT_STOP;
}

static gboolean
key_pressed_cb (MusterCombatMap *self, guint key, guint code, GdkModifierType modifiers)
{
  int across = (key == GDK_KEY_Left) - (key == GDK_KEY_Right);
  int down = (key == GDK_KEY_Up) - (key == GDK_KEY_Down);

  if (get_battle (self) == NULL || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;
  if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_minus)
    return scroll_cb (self, 0, key == GDK_KEY_minus ? 1 : -1);
  if (across == 0 && down == 0)
    return GDK_EVENT_PROPAGATE;

  pan (self, across * KEY_PAN_PIXELS, down * KEY_PAN_PIXELS);
  gtk_widget_queue_draw (GTK_WIDGET (self));

  return GDK_EVENT_STOP;
}

static void
muster_combat_map_finalize (GObject *object)
{
  g_object_unref (MUSTER_COMBAT_MAP (object)->board);

  G_OBJECT_CLASS (muster_combat_map_parent_class)->finalize (object);
}

static void
muster_combat_map_class_init (MusterCombatMapClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_combat_map_finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
muster_combat_map_init (MusterCombatMap *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *scroll =
    gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->zoom = 1;
  g_object_set (self, "focusable", TRUE, "hexpand", TRUE, "vexpand", TRUE, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("The field of battle"), -1);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw_cb, NULL, NULL);

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begin_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update_cb), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_end_cb), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (scroll_cb), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (widget, scroll);
  gtk_widget_add_controller (widget, keys);
}

GtkWidget *
muster_combat_map_new (MusterBattleBoard *board)
{
  MusterCombatMap *self = g_object_new (MUSTER_TYPE_COMBAT_MAP, NULL);

  self->board = g_object_ref (board);
  g_signal_connect_object (board, "changed", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "selected", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}
