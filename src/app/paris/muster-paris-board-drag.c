/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-paris-board-private.h"

#include "muster-entity-private.h"
#include "muster-style.h"

#define EDGE_PIXELS 28.0
#define EDGE_PIXELS_PER_FRAME 10.0
#define ICON_OFFSET 14

/* What a drop would mean. The doors have no errand of their own: he is asked whose. */
typedef struct {
  GtkWidget *widget;
  const MusterErrand *errand;
} Target;

static GdkContentProvider *
prepare_cb (MusterParisBoard *self, double x, double y)
{
  const MusterBoardEntry *entry = muster_paris_board_select_at (self, x, y)
                                    ? muster_paris_weeks_get_selected (self->weeks)
                                    : NULL;

  if (entry == NULL || !entry->is_expected)
    return NULL;

  return gdk_content_provider_new_typed (
    MUSTER_TYPE_ENTITY, muster_game_wrap (muster_paris_weeks_get_game (self->weeks), entry->man));
}

static void
drag_begin_cb (MusterParisBoard *self, GdkDrag *drag)
{
  GtkWidget *icon =
    g_object_new (GTK_TYPE_LABEL, "label", muster_paris_weeks_get_selected (self->weeks)->man->name,
                  "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 40, NULL);

  gtk_widget_add_css_class (icon, "army-drag-icon");
  gtk_drag_icon_set_child (GTK_DRAG_ICON (gtk_drag_icon_get_for_drag (drag)), icon);
  gdk_drag_set_hotspot (drag, -ICON_OFFSET, -ICON_OFFSET);
  muster_paris_weeks_set_dragging (self->weeks, TRUE);
}

static void
drag_end_cb (MusterParisBoard *self)
{
  muster_paris_weeks_set_dragging (self->weeks, FALSE);
}

/* The other weeks are shut to him. */
static void
show_drag_cb (MusterParisBoard *self)
{
  const MusterBoardEntry *dragged = muster_paris_weeks_get_dragging (self->weeks)
                                      ? muster_paris_weeks_get_selected (self->weeks)
                                      : NULL;

  for (guint i = 0; i < self->cells->len; i++)
    muster_widget_set_style (self->cells->pdata[i], "shut",
                             dragged != NULL &&
                               muster_paris_cell_get_week (self->cells->pdata[i]) != dragged->week);
}

/* The errand for joining the man of @tag: at his lady's door, or with him or his host. */
static const MusterErrand *
find_company (MusterParisBoard *self, MusterManTag *tag, const GPtrArray *errands)
{
  const MusterBoardEntry *entry =
    muster_board_lookup (muster_paris_weeks_get_entries (self->weeks), muster_man_tag_get_man (tag),
                         muster_man_tag_get_week (tag));
  MusterSpot spot = { entry->haunt, entry->place };

  if (entry->haunt == MUSTER_HAUNT_CLUB)
    spot.host = entry->host ? entry->host : entry->man;

  return spot.place ? muster_errands_lookup (errands, &spot) : NULL;
}

static Target
find_target (MusterParisBoard *self, GtkWidget *site, double x, double y)
{
  const GPtrArray *errands = muster_paris_weeks_get_errands (self->weeks);
  GtkWidget *picked = gtk_widget_pick (site, x, y, GTK_PICK_DEFAULT);
  GtkWidget *cell = picked ? gtk_widget_get_ancestor (picked, MUSTER_TYPE_PARIS_CELL) : NULL;

  if (errands == NULL || (cell != NULL && gtk_widget_has_css_class (cell, "shut")))
    return (Target){ NULL };

  for (GtkWidget *widget = picked; widget != NULL; widget = gtk_widget_get_parent (widget)) {
    MusterSpot spot = { MUSTER_HAUNT_DOOR, muster_widget_get_lady (widget) };
    const MusterErrand *errand;

    if (widget == muster_paris_board_get_selected_tag (self))
      break;
    if (widget == cell)
      spot = muster_paris_cell_get_spot (MUSTER_PARIS_CELL (cell));

    errand = MUSTER_IS_MAN_TAG (widget) ? find_company (self, MUSTER_MAN_TAG (widget), errands)
                                        : muster_errands_lookup (errands, &spot);
    if (errand != NULL || widget == cell)
      return (Target){ widget, errand };
  }

  return (Target){ NULL };
}

static GtkWidget *
get_site (GtkDropTarget *target)
{
  return gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (target));
}

/* The nearer the edge, the faster. */
static gboolean
scroll_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  MusterParisBoard *self = MUSTER_PARIS_BOARD (widget);
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (self->scroller);
  double bottom = gtk_widget_get_height (widget);
  double top = bottom - gtk_adjustment_get_page_size (adjustment);
  double up = CLAMP ((top + EDGE_PIXELS - self->pointer_y) / EDGE_PIXELS, 0, 1);
  double down = CLAMP ((self->pointer_y - bottom + EDGE_PIXELS) / EDGE_PIXELS, 0, 1);

  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment) +
                                          (down - up) * EDGE_PIXELS_PER_FRAME);

  return G_SOURCE_CONTINUE;
}

/* Another window's drags carry another game's men. */
static gboolean
accept_cb (MusterParisBoard *self)
{
  return muster_paris_weeks_get_dragging (self->weeks);
}

/* Even an impossible drop is taken, so that its reason can stay on screen afterwards. */
static GdkDragAction
motion_cb (MusterParisBoard *self, double x, double y, GtkDropTarget *drop_target)
{
  Target target;

  if (!accept_cb (self))
    return 0;

  target = find_target (self, get_site (drop_target), x, y);
  muster_paris_weeks_aim (self->weeks, target.widget, target.errand);

  self->pointer_y = y;
  if (self->scroll_id == 0 && get_site (drop_target) == GTK_WIDGET (self))
    self->scroll_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_cb, NULL, NULL);

  return GDK_ACTION_MOVE;
}

static void
leave_cb (MusterParisBoard *self)
{
  if (self->scroll_id != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->scroll_id);

  self->scroll_id = 0;
  muster_paris_weeks_aim (self->weeks, NULL, NULL);
}

static gboolean
drop_cb (MusterParisBoard *self,
         const GValue *value,
         double x,
         double y,
         GtkDropTarget *drop_target)
{
  Target target =
    accept_cb (self) ? find_target (self, get_site (drop_target), x, y) : (Target){ 0 };

  leave_cb (self);
  drag_end_cb (self);
  if (target.errand != NULL)
    return muster_paris_weeks_give (self->weeks, GTK_WIDGET (self), target.errand);

  if (target.widget != NULL)
    muster_paris_board_ask_lady (self);

  return target.widget != NULL;
}

void
muster_paris_board_add_drop_site (MusterParisBoard *self, GtkWidget *widget)
{
  GtkDropTarget *target = gtk_drop_target_new (MUSTER_TYPE_ENTITY, GDK_ACTION_MOVE);

  g_signal_connect_object (target, "accept", G_CALLBACK (accept_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (target, "enter", G_CALLBACK (motion_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (target, "motion", G_CALLBACK (motion_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (target, "leave", G_CALLBACK (leave_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (target, "drop", G_CALLBACK (drop_cb), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (target));
}

void
muster_paris_board_attach_drags (MusterParisBoard *self)
{
  GtkDragSource *source = gtk_drag_source_new ();

  gtk_drag_source_set_actions (source, GDK_ACTION_MOVE);
  g_signal_connect_object (source, "prepare", G_CALLBACK (prepare_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (source, "drag-begin", G_CALLBACK (drag_begin_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (source, "drag-end", G_CALLBACK (drag_end_cb), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (source));

  muster_paris_board_add_drop_site (self, GTK_WIDGET (self));
  g_signal_connect_object (self->weeks, "aim-changed", G_CALLBACK (show_drag_cb), self,
                           G_CONNECT_SWAPPED);
}
