/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-army-tree-private.h"

#include "muster-army-labels.h"
#include "muster-entity-private.h"
#include "muster-unit-badge.h"

/* The source and the target are the tree's and not its rows', which are recycled as it scrolls. */

#define OPEN_DELAY (700 * G_TIME_SPAN_MILLISECOND)
#define EDGE_PIXELS 28.0
#define EDGE_PIXELS_PER_SECOND 700.0
#define ICON_OFFSET 14

static GdkContentProvider *
prepare_cb (MusterArmyTree *self, double x, double y)
{
  MusterArmyRow *row = muster_army_tree_get_row_at (self, x, y);
  const MusterArmyNode *node = row ? muster_army_row_get_node (row) : NULL;

  if (node == NULL || !(MUSTER_AS_UNIT (node->subject) || MUSTER_AS_MAN (node->subject)))
    return NULL;

  return gdk_content_provider_new_typed (
    MUSTER_TYPE_ENTITY, muster_game_wrap (muster_army_board_get_game (self->board), node->subject));
}

static GtkWidget *
create_icon (MusterGame *game, gconstpointer record)
{
  g_autofree char *name = muster_army_dup_label (game, record);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);

  if (MUSTER_AS_UNIT (record)) {
    GtkWidget *badge = muster_unit_badge_new ();

    muster_unit_badge_set_unit (MUSTER_UNIT_BADGE (badge), game, record);
    gtk_box_append (GTK_BOX (box), badge);
  }

  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize",
                                               PANGO_ELLIPSIZE_END, "max-width-chars", 40, NULL));
  gtk_widget_add_css_class (box, "army-drag-icon");

  return box;
}

static void
drag_begin_cb (MusterArmyTree *self, GdkDrag *drag)
{
  g_auto (GValue) value = G_VALUE_INIT;
  gconstpointer record;

  g_value_init (&value, MUSTER_TYPE_ENTITY);
  if (!gdk_content_provider_get_value (gdk_drag_get_content (drag), &value, NULL))
    return;

  record = muster_entity_get_record (g_value_get_object (&value));
  gtk_drag_icon_set_child (GTK_DRAG_ICON (gtk_drag_icon_get_for_drag (drag)),
                           create_icon (muster_army_board_get_game (self->board), record));
  gdk_drag_set_hotspot (drag, -ICON_OFFSET, -ICON_OFFSET);
  muster_army_board_set_dragged (self->board, record);
}

static void
drag_end_cb (MusterArmyTree *self)
{
  muster_army_board_set_dragged (self->board, NULL);
}

/* What the pointer is on, and the place that it stands for; NULL if a drop would mean nothing.
 * Outside its rows, the Paris tree is Paris. */
static GtkWidget *
find_target (MusterArmyTree *self, gconstpointer *place)
{
  MusterArmyRow *row = muster_army_tree_get_row_at (self, self->pointer.x, self->pointer.y);
  const MusterArmyNode *node = row ? muster_army_row_get_node (row) : NULL;

  *place = node ? muster_army_row_get_place (row) : NULL;
  if (node != NULL && node->subject == muster_army_board_get_dragged (self->board))
    return NULL;
  if (*place != NULL)
    return GTK_WIDGET (row);

  return self->side == MUSTER_ARMY_SIDE_PARIS ? GTK_WIDGET (self) : NULL;
}

static void
aim (MusterArmyTree *self)
{
  gconstpointer place;
  GtkWidget *target = find_target (self, &place);

  muster_army_board_aim (self->board, target, place);
}

/* A regiment has no business inside another, which stays closed for the swap. */
static void
open_on_hover (MusterArmyTree *self, gint64 now)
{
  MusterArmyRow *row = muster_army_tree_get_row_at (self, self->pointer.x, self->pointer.y);
  const MusterArmyNode *node = row ? muster_army_row_get_node (row) : NULL;
  gconstpointer record = node ? node->record : NULL;
  const MusterUnitData *unit = MUSTER_AS_UNIT (record);

  if (record != self->hovered) {
    self->hovered = record;
    self->hovered_since = now;
  }

  if (node != NULL && now - self->hovered_since > OPEN_DELAY &&
      (unit == NULL || muster_army_is_formation (unit) ||
       MUSTER_AS_MAN (muster_army_board_get_dragged (self->board))))
    muster_army_board_set_open (self->board, node, TRUE);
}

/* The nearer the edge, the faster. */
static void
scroll_at_edges (MusterArmyTree *self, double seconds)
{
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (self->scroller);
  double bottom = gtk_widget_get_height (GTK_WIDGET (self));
  double top = bottom - gtk_adjustment_get_page_size (adjustment);
  double up = CLAMP ((top + EDGE_PIXELS - self->pointer.y) / EDGE_PIXELS, 0, 1);
  double down = CLAMP ((self->pointer.y - bottom + EDGE_PIXELS) / EDGE_PIXELS, 0, 1);

  if (up > 0 || down > 0)
    gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment) +
                                            (down - up) * EDGE_PIXELS_PER_SECOND * seconds);
}

static gboolean
tick_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  MusterArmyTree *self = MUSTER_ARMY_TREE (widget);
  gint64 now = gdk_frame_clock_get_frame_time (clock);

  aim (self);
  open_on_hover (self, now);
  if (self->last_frame != 0)
    scroll_at_edges (self, (double) (now - self->last_frame) / G_TIME_SPAN_SECOND);
  self->last_frame = now;

  return G_SOURCE_CONTINUE;
}

static void
stop_hovering_cb (MusterArmyTree *self)
{
  if (self->tick_id != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick_id);

  self->tick_id = 0;
  self->last_frame = 0;
  self->hovered = NULL;
}

/* Even an impossible drop is taken, so that its reason can stay on screen afterwards. */
static GdkDragAction
motion_cb (MusterArmyTree *self, double x, double y)
{
  self->pointer = GRAPHENE_POINT_INIT ((float) x, (float) y);
  if (self->tick_id == 0)
    self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), tick_cb, NULL, NULL);
  aim (self);

  return GDK_ACTION_MOVE;
}

static gboolean
drop_cb (MusterArmyTree *self, const GValue *value, double x, double y)
{
  gconstpointer what = muster_entity_get_record (g_value_get_object (value));
  gconstpointer place;

  stop_hovering_cb (self);
  self->pointer = GRAPHENE_POINT_INIT ((float) x, (float) y);
  if (find_target (self, &place) == NULL)
    return FALSE;

  muster_army_board_set_dragged (self->board, NULL);
  if (!muster_army_board_move (self->board, GTK_WIDGET (self), what, place))
    return FALSE;

  muster_army_board_reveal (self->board, what);

  return TRUE;
}

static void
drag_changed_cb (MusterArmyTree *self)
{
  GHashTableIter iter;
  gpointer row;

  stop_hovering_cb (self);

  g_hash_table_iter_init (&iter, self->rows);
  while (g_hash_table_iter_next (&iter, &row, NULL))
    muster_army_row_show_drag (row);
}

void
muster_army_tree_attach_drags (MusterArmyTree *self)
{
  GtkDragSource *source = gtk_drag_source_new ();
  GtkDropTarget *target = muster_army_board_create_drop_target (self->board);

  gtk_drag_source_set_actions (source, GDK_ACTION_MOVE);
  g_signal_connect_object (source, "prepare", G_CALLBACK (prepare_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (source, "drag-begin", G_CALLBACK (drag_begin_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (source, "drag-end", G_CALLBACK (drag_end_cb), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (source));

  g_signal_connect_swapped (target, "enter", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (target, "motion", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (target, "leave", G_CALLBACK (stop_hovering_cb), self);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (drop_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));

  g_signal_connect_object (self->board, "drag-changed", G_CALLBACK (drag_changed_cb), self,
                           G_CONNECT_SWAPPED);
}
