/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-army-tree-private.h"

#include "muster-army-drag.h"

/* The source and the target are the tree's and not its rows', which are recycled as it scrolls. */

#define OPEN_DELAY (700 * G_TIME_SPAN_MILLISECOND)

static gconstpointer
grasp (GtkWidget *tree, double x, double y)
{
  MusterArmyRow *row = muster_army_tree_get_row_at (MUSTER_ARMY_TREE (tree), x, y);
  const MusterArmyNode *node = row ? muster_army_row_get_node (row) : NULL;

  return node ? node->subject : NULL;
}

/* What the pointer is on, and the place that it stands for; NULL if a drop would mean nothing.
 * Outside its rows, the Paris tree is Paris, and to a formation the other is France. */
static GtkWidget *
find_target (MusterArmyTree *self, gconstpointer *place)
{
  MusterArmyRow *row = muster_army_tree_get_row_at (self, self->pointer.x, self->pointer.y);
  const MusterArmyNode *node = row ? muster_army_row_get_node (row) : NULL;
  const MusterUnitData *dragged = MUSTER_AS_UNIT (muster_army_board_get_dragged (self->board));

  *place = node ? muster_army_row_get_place (row) : NULL;
  if (node != NULL && muster_army_board_is_dragged (self->board, node->subject))
    return NULL;
  if (*place != NULL)
    return GTK_WIDGET (row);

  if (self->side == MUSTER_ARMY_SIDE_ARMY && dragged != NULL && muster_army_is_formation (dragged))
    *place = muster_army_lookup (muster_army_board_get_game (self->board), MUSTER_FRANCE);

  return *place != NULL || self->side == MUSTER_ARMY_SIDE_PARIS ? GTK_WIDGET (self) : NULL;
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

static void
scroll_at_edges (MusterArmyTree *self, double seconds)
{
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (self->scroller);
  double top =
    gtk_widget_get_height (GTK_WIDGET (self)) - gtk_adjustment_get_page_size (adjustment);

  muster_army_drag_scroll (adjustment, self->pointer.y - top, seconds);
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
  gconstpointer place;

  stop_hovering_cb (self);
  self->pointer = GRAPHENE_POINT_INIT ((float) x, (float) y);

  return find_target (self, &place) != NULL &&
         muster_army_board_move_all (self->board, GTK_WIDGET (self), place);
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
  GtkDropTarget *target = muster_army_board_create_drop_target (self->board);

  muster_army_drag_attach_source (self->board, GTK_WIDGET (self), grasp);

  g_signal_connect_swapped (target, "enter", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (target, "motion", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (target, "leave", G_CALLBACK (stop_hovering_cb), self);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (drop_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));

  g_signal_connect_object (self->board, "drag-changed", G_CALLBACK (drag_changed_cb), self,
                           G_CONNECT_SWAPPED);
}
