/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-combat-map-private.h"

#include <adwaita.h>
#include <math.h>

#define ZOOM_STEP 1.4
#define MAX_PIXELS_TO_A_FOOT 8
#define EDGE_PIXELS 30
#define TEXT_PIXELS 13
#define SMALL_TEXT_PIXELS 12
#define SMALL_CANVAS 700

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
  PangoContext *context = gtk_widget_get_pango_context (self->canvas);
  MusterCombatView view = fit (self);
  graphene_rect_t buttons;

  if (self->is_framed) {
    view = muster_combat_view_frame (muster_combat_map_get_battle (self), self->frame, view.width,
                                     view.height);
  } else {
    MusterSpot pan = limit_pan (self, self->pan);

    view.scale *= self->zoom;
    view.x = view.width / 2 + (view.x - view.width / 2) * self->zoom - pan.x * view.scale;
    view.y = view.height / 2 + (view.y - view.height / 2) * self->zoom - pan.y * view.scale;
  }

  view.text_size = view.width < SMALL_CANVAS ? SMALL_TEXT_PIXELS : TEXT_PIXELS;
  view.is_dark = adw_style_manager_get_dark (adw_style_manager_get_default ());
  view.font_family =
    pango_font_description_get_family (pango_context_get_font_description (context));
  if (gtk_widget_compute_bounds (self->zoom_buttons, self->canvas, &buttons))
    view.covered = (cairo_rectangle_t){ buttons.origin.x, buttons.origin.y, buttons.size.width,
                                        buttons.size.height };

  return view;
}

/* Leaves the view as it is, and in the GM's hands. */
static void
unframe (MusterCombatMap *self)
{
  const MusterCombatField *field = muster_combat_get_field (muster_combat_map_get_battle (self));
  MusterCombatView view = muster_combat_map_get_view (self);
  MusterSpot middle = muster_combat_view_to_field (&view, view.width / 2, view.height / 2);

  self->is_framed = FALSE;
  self->zoom = view.scale / fit (self).scale;
  self->pan = (MusterSpot){ middle.x - field->width / 2.0, middle.y - field->depth / 2.0 };
}

static void
show_whole_field (MusterCombatMap *self)
{
  self->is_framed = FALSE;
  self->zoom = 1;
  gtk_widget_queue_draw (self->canvas);
}

/* The end of a battle counts as a round, since the frame then takes in the fugitives. */
static int
get_round (MusterCombatMap *self)
{
  const MusterBattle *battle = muster_combat_map_get_battle (self);

  return battle->head.round + muster_battle_is_over (battle);
}

void
muster_combat_map_frame_troops (MusterCombatMap *self)
{
  self->is_framed = TRUE;
  self->frame = muster_combat_find_troops (muster_combat_map_get_battle (self));
  self->framed_round = get_round (self);
  gtk_widget_queue_draw (self->canvas);
}

void
muster_combat_map_follow (MusterCombatMap *self)
{
  int round = get_round (self);

  /* However the field was seen while it was laid out, the battle opens on the troops. */
  if (round != self->framed_round && (self->is_framed || self->framed_round == 0))
    muster_combat_map_frame_troops (self);
}

void
muster_combat_map_pan (MusterCombatMap *self, double x, double y)
{
  unframe (self);
  self->pan = limit_pan (self, (MusterSpot){ self->pan.x + x, self->pan.y + y });
  gtk_widget_queue_draw (self->canvas);
}

void
muster_combat_map_reveal (MusterCombatMap *self, MusterSpot spot)
{
  MusterCombatView view = muster_combat_map_get_view (self);
  MusterSpot point = muster_combat_view_to_surface (&view, spot);
  double x = point.x - CLAMP (point.x, EDGE_PIXELS, view.width - EDGE_PIXELS);
  double y = point.y - CLAMP (point.y, EDGE_PIXELS, view.height - EDGE_PIXELS);
  cairo_rectangle_t *frame = &self->frame;

  if (x == 0 && y == 0)
    return;

  if (self->is_framed) {
    frame->width = fmax (frame->x + frame->width, spot.x) - fmin (frame->x, spot.x);
    frame->height = fmax (frame->y + frame->height, spot.y) - fmin (frame->y, spot.y);
    frame->x = fmin (frame->x, spot.x);
    frame->y = fmin (frame->y, spot.y);
    gtk_widget_queue_draw (self->canvas);
  } else {
    muster_combat_map_pan (self, x / view.scale, y / view.scale);
  }
}

/* Zooms in by @steps, which may be negative, keeping still what is at @point of the canvas. */
static void
zoom_about (MusterCombatMap *self, MusterSpot point, double steps)
{
  MusterCombatView view = muster_combat_map_get_view (self);
  MusterSpot before = muster_combat_view_to_field (&view, point.x, point.y), after;

  unframe (self);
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

  zoom_about (self, point, g_str_equal (name, "field.zoom-in") ? 1 : -1);
}

static void
fit_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  if (g_str_equal (name, "field.zoom-troops"))
    muster_combat_map_frame_troops (MUSTER_COMBAT_MAP (widget));
  else
    show_whole_field (MUSTER_COMBAT_MAP (widget));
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

void
muster_combat_map_install_zoom (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "field.zoom-in", NULL, zoom_cb);
  gtk_widget_class_install_action (widget_class, "field.zoom-out", NULL, zoom_cb);
  gtk_widget_class_install_action (widget_class, "field.zoom-fit", NULL, fit_cb);
  gtk_widget_class_install_action (widget_class, "field.zoom-troops", NULL, fit_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_plus, 0, "field.zoom-in", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_equal, 0, "field.zoom-in", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_minus, 0, "field.zoom-out", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_0, 0, "field.zoom-fit", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Home, 0, "field.zoom-troops", NULL);
}

void
muster_combat_map_add_zoom_controllers (MusterCombatMap *self)
{
  GtkEventController *scroll =
    gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkEventController *motion = gtk_event_controller_motion_new ();

  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (scroll_cb), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (motion_cb), self);
  gtk_widget_add_controller (self->canvas, scroll);
  gtk_widget_add_controller (self->canvas, motion);
}
