/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-combat-map-private.h"

#include <adwaita.h>
#include <math.h>

#include "muster-combat-words.h"
#include "muster-style.h"

#define ZOOM_STEP 1.4
#define MAX_PIXELS_TO_A_FOOT 8
#define SLACK_PIXELS 10
#define EDGE_PIXELS 30
#define TEXT_PIXELS 13
#define SMALL_TEXT_PIXELS 11
#define SMALL_SCALE 0.33

G_DEFINE_FINAL_TYPE (MusterCombatMap, muster_combat_map, GTK_TYPE_WIDGET)

const MusterBattle *
muster_combat_map_get_battle (MusterCombatMap *self)
{
  return self->trial ? self->trial : muster_battle_board_get_battle (self->board);
}

static MusterCombatView
fit (MusterCombatMap *self)
{
  return muster_combat_view_fit (muster_combat_map_get_battle (self),
                                 gtk_widget_get_width (self->canvas),
                                 gtk_widget_get_height (self->canvas));
}

/* The field's edges stay at those of the canvas, or beyond them. */
static MusterSpot
limit_pan (MusterCombatMap *self, MusterSpot pan)
{
  const MusterCombatField *field = muster_combat_get_field (muster_combat_map_get_battle (self));
  MusterCombatView view = fit (self);
  double x = fmax (field->width - view.width / view.scale / self->zoom, 0) / 2;
  double y = fmax (field->depth - view.height / view.scale / self->zoom, 0) / 2;

  return (MusterSpot){ CLAMP (pan.x, -x, x), CLAMP (pan.y, -y, y) };
}

MusterCombatView
muster_combat_map_get_view (MusterCombatMap *self)
{
  MusterCombatView view = fit (self);
  MusterSpot pan = limit_pan (self, self->pan);

  view.scale *= self->zoom;
  view.x = view.width / 2 + (view.x - view.width / 2) * self->zoom - pan.x * view.scale;
  view.y = view.height / 2 + (view.y - view.height / 2) * self->zoom - pan.y * view.scale;
  view.text_size = view.scale < SMALL_SCALE ? SMALL_TEXT_PIXELS : TEXT_PIXELS;
  view.is_dark = adw_style_manager_get_dark (adw_style_manager_get_default ());

  return view;
}

void
muster_combat_map_pan (MusterCombatMap *self, double x, double y)
{
  MusterSpot pan = limit_pan (self, self->pan);

  self->pan = limit_pan (self, (MusterSpot){ pan.x + x, pan.y + y });
  gtk_widget_queue_draw (self->canvas);
}

void
muster_combat_map_reveal (MusterCombatMap *self, MusterSpot spot)
{
  MusterCombatView view = muster_combat_map_get_view (self);
  MusterSpot point = muster_combat_view_to_surface (&view, spot);

  muster_combat_map_pan (
    self, (point.x - CLAMP (point.x, EDGE_PIXELS, view.width - EDGE_PIXELS)) / view.scale,
    (point.y - CLAMP (point.y, EDGE_PIXELS, view.height - EDGE_PIXELS)) / view.scale);
}

gpointer
muster_combat_map_lookup_piece (MusterCombatMap *self, const MusterBattle *battle)
{
  const MusterRecordType *type = muster_battle_board_get_selected_type (self->board);
  gpointer part =
    muster_battle_lookup_part (battle, type, muster_battle_board_get_selected (self->board, type));

  if (type == &muster_combat_unit_type)
    return part != NULL && muster_combat_unit_is_on_field (part) ? part : NULL;

  return type == &muster_combat_area_type || type == &muster_combat_structure_type ? part : NULL;
}

const MusterRecordType *
muster_combat_map_pick (MusterCombatMap *self, MusterSpot spot, int *index)
{
  /* The keyboard's cursor is exact, however far the view is zoomed out. */
  double slack = SLACK_PIXELS / muster_combat_map_get_view (self).scale;

  return muster_combat_pick (muster_combat_map_get_battle (self), spot,
                             self->shows_cursor ? fmin (slack, SLACK_PIXELS) : slack, index);
}

int
muster_combat_map_pick_target (MusterCombatMap *self, MusterSpot spot)
{
  const MusterBattle *battle = muster_combat_map_get_battle (self);
  const MusterCombatUnit *unit = muster_combat_draft_get_ready_unit (self->draft);
  int index;
  const MusterRecordType *type = unit ? muster_combat_map_pick (self, spot, &index) : NULL;

  if (type == &muster_combat_unit_type &&
      muster_combat_get_unit (battle, index)->side != unit->side)
    return index;
  if (type == &muster_combat_structure_type &&
      muster_combat_get_strength (battle, muster_battle_lookup_part (battle, type, index)) > 0)
    return MUSTER_FIRST_STRUCTURE_TARGET + index;

  return -1;
}

char *
muster_combat_map_dup_spot_text (MusterCombatMap *self, MusterSpot spot)
{
  const MusterBattle *battle = muster_combat_map_get_battle (self);
  int index;
  const MusterRecordType *type = muster_combat_map_pick (self, spot, &index);

  return type
           ? muster_combat_dup_piece_text (battle, muster_battle_lookup_part (battle, type, index))
           : NULL;
}

/* Zooms in by @steps, which may be negative, keeping still what is at @point of the canvas. */
static void
zoom_about (MusterCombatMap *self, MusterSpot point, double steps)
{
  MusterCombatView view = muster_combat_map_get_view (self);
  MusterSpot before = muster_combat_view_to_field (&view, point.x, point.y), after;

  self->pan = limit_pan (self, self->pan);
  self->zoom =
    fmax (fmin (self->zoom * pow (ZOOM_STEP, steps), MAX_PIXELS_TO_A_FOOT / fit (self).scale), 1);
  view = muster_combat_map_get_view (self);
  after = muster_combat_view_to_field (&view, point.x, point.y);
  muster_combat_map_pan (self, before.x - after.x, before.y - after.y);
}

/* Without a pointer, the view closes on the cursor or the selected piece. */
static void
zoom_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MusterCombatMap *self = MUSTER_COMBAT_MAP (widget);
  MusterCombatView view = muster_combat_map_get_view (self);
  MusterSpot point = { view.width / 2, view.height / 2 };

  if (self->shows_cursor ||
      muster_combat_map_lookup_piece (self, muster_combat_map_get_battle (self)) != NULL)
    point = muster_combat_view_to_surface (&view, self->cursor);
  if (g_str_equal (name, "field.zoom-fit"))
    self->zoom = 1;

  zoom_about (self, point, g_str_equal (name, "field.zoom-in") ? 1 : -1);
}

static gboolean
scroll_cb (MusterCombatMap *self, double x, double y, GtkEventControllerScroll *controller)
{
  gboolean is_wheel = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL;

  zoom_about (self, self->pointer, is_wheel ? -y : -y / EDGE_PIXELS);

  return GDK_EVENT_STOP;
}

static void
motion_cb (MusterCombatMap *self, double x, double y)
{
  self->pointer = (MusterSpot){ x, y };
}

static gboolean
query_tooltip_cb (MusterCombatMap *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  MusterCombatView view = muster_combat_map_get_view (self);
  g_autofree char *text = muster_combat_map_dup_spot_text (
    self, by_keyboard ? self->cursor : muster_combat_view_to_field (&view, x, y));

  gtk_tooltip_set_text (tooltip, text);

  return text != NULL && self->grip == MUSTER_GRIP_NONE;
}

static void
menu_closed_cb (MusterCombatMap *self)
{
  gtk_widget_grab_focus (self->canvas);
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  MusterCombatMap *self = user_data;
  MusterCombatView view;

  if (muster_combat_map_get_battle (self) == NULL)
    return;

  view = muster_combat_map_get_view (self);
  muster_combat_draw_pieces (muster_combat_map_get_battle (self), &view, cr);
  muster_combat_map_draw_marks (self, &view, cr);
  muster_combat_draw_lettering (muster_combat_map_get_battle (self), &view, cr);
}

/* The hint says what the march in hand would be, or why it cannot be. */
static void
draft_changed_cb (MusterCombatMap *self)
{
  const MusterBattleAction *march = muster_combat_draft_get_march (self->draft);
  const MusterBattle *battle = muster_combat_map_get_battle (self);
  g_autoptr (GError) error = NULL;
  g_autofree char *label = march && muster_battle_judge (battle, march, &error)
                             ? muster_combat_dup_order_label (battle, march)
                             : NULL;

  muster_label_show (self->hint_label, error ? error->message : label);
  gtk_widget_queue_draw (self->canvas);
}

static void
reset_cb (MusterCombatMap *self)
{
  const MusterSavedBattle *saved = muster_battle_board_get_record (self->board);
  gconstpointer piece;

  muster_combat_map_let_go (self);
  gtk_popover_popdown (GTK_POPOVER (self->menu));
  if (saved == NULL)
    return;

  if (!muster_same (saved->id, self->battle_id)) {
    const MusterCombatField *field = muster_combat_get_field (muster_combat_map_get_battle (self));

    g_free (self->battle_id);
    self->battle_id = g_strdup (saved->id);
    self->zoom = 1;
    self->cursor = (MusterSpot){ field->width / 2.0, field->depth / 2.0 };
  }

  piece = muster_combat_map_lookup_piece (self, muster_combat_map_get_battle (self));
  if (piece != NULL) {
    MusterPatch patch = muster_combat_get_patch (muster_combat_map_get_battle (self), piece);

    self->cursor = MUSTER_SPOT_OF (&patch);
    if (((const MusterRecord *) piece)->type == &muster_combat_unit_type)
      muster_combat_map_reveal (self, self->cursor);
  }
  muster_combat_map_describe (self);
}

static void
muster_combat_map_dispose (GObject *object)
{
  MusterCombatMap *self = MUSTER_COMBAT_MAP (object);

  g_signal_handlers_disconnect_by_data (self->draft, self);
  gtk_widget_dispose_template (GTK_WIDGET (self), MUSTER_TYPE_COMBAT_MAP);

  G_OBJECT_CLASS (muster_combat_map_parent_class)->dispose (object);
}

static void
muster_combat_map_finalize (GObject *object)
{
  MusterCombatMap *self = MUSTER_COMBAT_MAP (object);

  g_clear_pointer (&self->trial, muster_battle_free);
  g_object_unref (self->board);
  g_free (self->battle_id);

  G_OBJECT_CLASS (muster_combat_map_parent_class)->finalize (object);
}

static void
muster_combat_map_class_init (MusterCombatMapClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_combat_map_dispose;
  G_OBJECT_CLASS (klass)->finalize = muster_combat_map_finalize;

  gtk_widget_class_set_css_name (widget_class, "combatmap");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-combat-map.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterCombatMap, canvas);
  gtk_widget_class_bind_template_child (widget_class, MusterCombatMap, hint_label);
  gtk_widget_class_bind_template_child (widget_class, MusterCombatMap, zoom_buttons);
  gtk_widget_class_bind_template_child (widget_class, MusterCombatMap, menu);
  gtk_widget_class_bind_template_callback (widget_class, query_tooltip_cb);
  gtk_widget_class_bind_template_callback (widget_class, menu_closed_cb);

  gtk_widget_class_install_action (widget_class, "field.zoom-in", NULL, zoom_cb);
  gtk_widget_class_install_action (widget_class, "field.zoom-out", NULL, zoom_cb);
  gtk_widget_class_install_action (widget_class, "field.zoom-fit", NULL, zoom_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_plus, 0, "field.zoom-in", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_equal, 0, "field.zoom-in", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_minus, 0, "field.zoom-out", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_0, 0, "field.zoom-fit", NULL);
  muster_combat_map_install_menu (widget_class);
}

static void
muster_combat_map_init (MusterCombatMap *self)
{
  GtkEventController *scroll =
    gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkEventController *motion = gtk_event_controller_motion_new ();

  self->zoom = 1;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->canvas), draw_cb, self, NULL);

  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (scroll_cb), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (motion_cb), self);
  gtk_widget_add_controller (self->canvas, scroll);
  gtk_widget_add_controller (self->canvas, motion);
  muster_combat_map_add_controllers (self);
}

GtkWidget *
muster_combat_map_new (MusterBattleBoard *board)
{
  MusterCombatMap *self = g_object_new (MUSTER_TYPE_COMBAT_MAP, NULL);

  self->board = g_object_ref (board);
  self->draft = muster_combat_draft_of (board);
  g_signal_connect_swapped (self->draft, "reset", G_CALLBACK (reset_cb), self);
  g_signal_connect_swapped (self->draft, "changed", G_CALLBACK (draft_changed_cb), self);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), self->canvas, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}
