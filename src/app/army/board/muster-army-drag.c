/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-army-drag.h"

#include <glib/gi18n.h>

#include "muster-army-labels.h"
#include "muster-entity-private.h"
#include "muster-unit-badge.h"

#define EDGE_PIXELS 28.0
#define EDGE_PIXELS_PER_SECOND 700.0
#define ICON_OFFSET 14

typedef struct {
  MusterArmyBoard *board;
  MusterGraspFunc grasp;
  gconstpointer grasped;
} Source;

static GdkContentProvider *
prepare_cb (GtkEventController *controller, double x, double y, Source *self)
{
  self->grasped = self->grasp (gtk_event_controller_get_widget (controller), x, y);
  if (!MUSTER_AS_UNIT (self->grasped) && !MUSTER_AS_MAN (self->grasped))
    return NULL;

  return gdk_content_provider_new_typed (
    MUSTER_TYPE_ENTITY, muster_game_wrap (muster_army_board_get_game (self->board), self->grasped));
}

static char *
dup_label (MusterArmyBoard *board, gconstpointer record)
{
  g_autofree char *name = muster_army_dup_label (muster_army_board_get_game (board), record);
  guint n_others = muster_army_board_is_selected (board, record)
                     ? muster_army_board_get_selection (board)->len - 1
                     : 0;

  if (n_others == 0)
    return g_steal_pointer (&name);

  /* Translators: a unit or a man, and how many more are dragged with it. */
  return g_strdup_printf (ngettext ("%1$s and %2$u more", "%1$s and %2$u more", n_others), name,
                          n_others);
}

static GtkWidget *
create_icon (MusterArmyBoard *board, gconstpointer record)
{
  g_autofree char *name = dup_label (board, record);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);

  if (MUSTER_AS_UNIT (record)) {
    GtkWidget *badge = muster_unit_badge_new ();

    muster_unit_badge_set_unit (MUSTER_UNIT_BADGE (badge), muster_army_board_get_game (board),
                                record);
    gtk_box_append (GTK_BOX (box), badge);
  }

  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize",
                                               PANGO_ELLIPSIZE_END, "max-width-chars", 40, NULL));
  gtk_widget_add_css_class (box, "army-drag-icon");

  return box;
}

static void
drag_begin_cb (Source *self, GdkDrag *drag)
{
  gtk_drag_icon_set_child (GTK_DRAG_ICON (gtk_drag_icon_get_for_drag (drag)),
                           create_icon (self->board, self->grasped));
  gdk_drag_set_hotspot (drag, -ICON_OFFSET, -ICON_OFFSET);
  muster_army_board_set_dragged (self->board, self->grasped);
}

static void
drag_end_cb (Source *self)
{
  muster_army_board_set_dragged (self->board, NULL);
}

static void
free_source (gpointer data)
{
  g_object_unref (((Source *) data)->board);
  g_free (data);
}

void
muster_army_drag_attach_source (MusterArmyBoard *board, GtkWidget *widget, MusterGraspFunc grasp)
{
  GtkDragSource *source = gtk_drag_source_new ();
  Source *self = g_memdup2 (&(Source){ g_object_ref (board), grasp }, sizeof (Source));

  g_object_set_data_full (G_OBJECT (source), "muster-source", self, free_source);
  gtk_drag_source_set_actions (source, GDK_ACTION_MOVE);
  g_signal_connect (source, "prepare", G_CALLBACK (prepare_cb), self);
  g_signal_connect_swapped (source, "drag-begin", G_CALLBACK (drag_begin_cb), self);
  g_signal_connect_swapped (source, "drag-end", G_CALLBACK (drag_end_cb), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (source));
}

/* The nearer the edge, the faster. */
void
muster_army_drag_scroll (GtkAdjustment *adjustment, double y, double seconds)
{
  double up = CLAMP ((EDGE_PIXELS - y) / EDGE_PIXELS, 0, 1);
  double down =
    CLAMP ((y - gtk_adjustment_get_page_size (adjustment) + EDGE_PIXELS) / EDGE_PIXELS, 0, 1);

  if (up > 0 || down > 0)
    gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment) +
                                            (down - up) * EDGE_PIXELS_PER_SECOND * seconds);
}
