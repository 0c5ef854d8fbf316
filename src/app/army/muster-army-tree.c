/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-army-tree-private.h"

#include <glib/gi18n.h>

#include "muster-army-labels.h"
#include "muster-entity-private.h"
#include "muster-list-view.h"
#include "muster-paced-bin.h"
#include "muster-query.h"
#include "muster-style.h"

#define MEDIUM_WIDTH 380
#define WIDE_WIDTH 620

G_DEFINE_FINAL_TYPE (MusterArmyTree, muster_army_tree, GTK_TYPE_BOX)

static void
collect_shown (MusterArmyBoard *board, const MusterArmyNode *parent, GPtrArray *records)
{
  MUSTER_FOR_EACH (MusterArmyNode, node, parent->children) {
    g_ptr_array_add (records, (gpointer) node->record);
    if (muster_army_board_is_open (board, node))
      collect_shown (board, node, records);
  }
}

/* A GtkTreeListModel forgets what was open under a row that closes or moves, so the board keeps
 * that, and the list is flat. */
static GPtrArray *
list_shown (MusterGame *game, gconstpointer data)
{
  const MusterArmyTree *self = data;
  MusterArmyOutline *outline = muster_army_board_get_outline (self->board);
  GPtrArray *records = g_ptr_array_new ();

  collect_shown (self->board, muster_army_outline_get_root (outline, self->side), records);

  return records;
}

static const MusterArmyNode *
get_node_at (MusterArmyTree *self, guint position)
{
  g_autoptr (MusterEntity) entity =
    g_list_model_get_item (G_LIST_MODEL (self->selection), position);

  return entity ? muster_army_board_lookup (self->board, muster_entity_get_record (entity)) : NULL;
}

static guint
find_position (MusterArmyTree *self, const MusterArmyNode *node)
{
  guint n_rows = g_list_model_get_n_items (G_LIST_MODEL (self->selection));

  for (guint position = 0; node != NULL && position < n_rows; position++)
    if (get_node_at (self, position) == node)
      return position;

  return GTK_INVALID_LIST_POSITION;
}

/* A list holds its last row scrolled to in place. That is made the top one, so that rows come and
 * go below it without the view jumping. */
static void
hold_top_row (MusterArmyTree *self)
{
  const MusterArmyNode *top = NULL;
  float least = G_MAXFLOAT;
  graphene_rect_t bounds;
  GHashTableIter iter;
  gpointer row;

  g_hash_table_iter_init (&iter, self->rows);
  while (g_hash_table_iter_next (&iter, &row, NULL)) {
    if (gtk_widget_get_mapped (row) &&
        gtk_widget_compute_bounds (row, GTK_WIDGET (self->list_view), &bounds) &&
        bounds.size.height > 0 && bounds.origin.y >= 0 && bounds.origin.y < least) {
      least = bounds.origin.y;
      top = muster_army_row_get_node (row);
    }
  }

  muster_list_view_scroll_to (self->list_view, find_position (self, top));
}

static void
show_rows (MusterArmyTree *self)
{
  GHashTableIter iter;
  gpointer row;

  g_hash_table_iter_init (&iter, self->rows);
  while (g_hash_table_iter_next (&iter, &row, NULL))
    muster_army_row_show (row, muster_army_row_get_record (row), self->density);
}

/* Of the last to be selected. */
static guint
find_selected (MusterArmyTree *self)
{
  return find_position (
    self, muster_army_board_lookup (self->board, muster_army_board_get_selected (self->board)));
}

static void
follow_selection_cb (MusterArmyTree *self)
{
  guint n_rows = g_list_model_get_n_items (G_LIST_MODEL (self->selection));
  g_autoptr (GtkBitset) all = gtk_bitset_new_range (0, n_rows);
  g_autoptr (GtkBitset) selected = gtk_bitset_new_empty ();

  for (guint position = 0; position < n_rows; position++) {
    const MusterArmyNode *node = get_node_at (self, position);

    if (node != NULL && muster_army_board_is_selected (self->board, node->subject))
      gtk_bitset_add (selected, position);
  }

  self->is_following = TRUE;
  gtk_selection_model_set_selection (GTK_SELECTION_MODEL (self->selection), selected, all);
  self->is_following = FALSE;
}

static void
build_rows (GtkWidget *widget)
{
  MusterArmyTree *self = MUSTER_ARMY_TREE (widget);

  gtk_list_view_set_model (self->list_view, GTK_SELECTION_MODEL (self->selection));
}

static void
board_changed_cb (MusterArmyTree *self)
{
  hold_top_row (self);

  self->is_following = TRUE;
  muster_query_refresh (gtk_multi_selection_get_model (self->selection));
  follow_selection_cb (self);
  show_rows (self);
  muster_widget_pace (self, build_rows);
}

static void
revealed_cb (MusterArmyTree *self)
{
  guint position = find_selected (self);
  MusterArmyRow *row;

  if (position == GTK_INVALID_LIST_POSITION ||
      !gtk_widget_get_child_visible (gtk_widget_get_parent (GTK_WIDGET (self))))
    return;

  build_rows (GTK_WIDGET (self));
  muster_list_view_scroll_to (self->list_view, position);
  row = muster_army_tree_get_selected_row (self);
  if (row != NULL)
    gtk_widget_grab_focus (muster_list_view_lookup_row (GTK_WIDGET (row)));
}

static gboolean
is_adding (MusterArmyTree *self)
{
  GdkSeat *seat = gdk_display_get_default_seat (gtk_widget_get_display (GTK_WIDGET (self)));
  GdkDevice *keyboard = seat ? gdk_seat_get_keyboard (seat) : NULL;

  return keyboard != NULL && (gdk_device_get_modifier_state (keyboard) & GDK_CONTROL_MASK) != 0;
}

/* What stays selected keeps its turn, so that the newest is last. With Ctrl, that includes what is
 * selected in the other tree. */
static void
selection_changed_cb (MusterArmyTree *self)
{
  guint n_rows = g_list_model_get_n_items (G_LIST_MODEL (self->selection));
  g_autoptr (GPtrArray) records = NULL;
  g_autoptr (GPtrArray) here = NULL;

  if (self->is_following)
    return;

  records = g_ptr_array_new ();
  here = g_ptr_array_new ();
  for (guint position = 0; position < n_rows; position++) {
    const MusterArmyNode *node = get_node_at (self, position);

    if (node != NULL &&
        gtk_selection_model_is_selected (GTK_SELECTION_MODEL (self->selection), position))
      g_ptr_array_add (here, (gpointer) node->subject);
  }

  MUSTER_FOR_EACH (MusterRecord, record, muster_army_board_get_selection (self->board)) {
    const MusterArmyNode *node = muster_army_board_lookup (self->board, record);

    if (g_ptr_array_remove (here, (gpointer) record) ||
        (node != NULL && node->side != self->side && is_adding (self)))
      g_ptr_array_add (records, (gpointer) record);
  }

  g_ptr_array_extend (records, here, NULL, NULL);
  muster_army_board_select_all (self->board, records);
  follow_selection_cb (self);
}

static void
activate_cb (MusterArmyTree *self, guint position)
{
  const MusterArmyNode *node = get_node_at (self, position);

  if (node != NULL && MUSTER_AS_MAN (node->subject))
    gtk_widget_activate_action (GTK_WIDGET (self), "tree.show-dossier", NULL);
  else if (node != NULL)
    muster_army_board_set_open (self->board, node, !muster_army_board_is_open (self->board, node));
}

/* One arrow opens a row and then enters it; the other closes it and then leaves it. */
static gboolean
key_pressed_cb (MusterArmyTree *self, guint key)
{
  const MusterArmyNode *node = get_node_at (self, find_selected (self));
  gboolean is_rtl = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
  gboolean inwards = (key == GDK_KEY_Right) != is_rtl;

  if (node == NULL || (key != GDK_KEY_Left && key != GDK_KEY_Right))
    return GDK_EVENT_PROPAGATE;

  if (node->children->len > 0 && muster_army_board_is_open (self->board, node) != inwards)
    muster_army_board_set_open (self->board, node, inwards);
  else if (inwards && node->children->len > 0)
    muster_army_board_reveal (self->board, ((MusterArmyNode *) node->children->pdata[0])->record);
  else if (!inwards && node->depth > 0)
    muster_army_board_reveal (self->board, node->parent->record);

  return GDK_EVENT_STOP;
}

static void
setup_cb (MusterArmyTree *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, muster_army_row_new (self->board));
}

static void
bind_cb (MusterArmyTree *self, GtkListItem *item)
{
  MusterArmyRow *row = MUSTER_ARMY_ROW (gtk_list_item_get_child (item));

  g_hash_table_add (self->rows, row);
  muster_army_row_show (row, muster_entity_get_record (gtk_list_item_get_item (item)),
                        self->density);
}

static void
unbind_cb (MusterArmyTree *self, GtkListItem *item)
{
  g_hash_table_remove (self->rows, gtk_list_item_get_child (item));
}

static void
set_density (MusterArmyTree *self, MusterDensity density)
{
  self->density = density;
  gtk_widget_set_visible (self->commander_heading, density == MUSTER_DENSITY_WIDE);
  gtk_widget_set_visible (self->ability_heading, density != MUSTER_DENSITY_NARROW);
  gtk_widget_set_visible (self->result_heading, density != MUSTER_DENSITY_NARROW);
  gtk_widget_set_visible (self->warnings_heading, density != MUSTER_DENSITY_NARROW);
  muster_widget_set_style (GTK_WIDGET (self), "wide", density == MUSTER_DENSITY_WIDE);
  show_rows (self);
}

static void
fit_density_cb (gpointer data)
{
  MusterArmyTree *self = data;
  int width = gtk_widget_get_width (GTK_WIDGET (self));
  MusterDensity density = (width >= MEDIUM_WIDTH) + (width >= WIDE_WIDTH);

  self->density_id = 0;
  if (density != self->density)
    set_density (self, density);
}

/* Columns cannot come and go in the middle of a layout. */
static void
resized_cb (MusterArmyTree *self)
{
  if (self->density_id == 0)
    self->density_id = g_idle_add_once (fit_density_cb, self);
}

MusterArmyRow *
muster_army_tree_get_row_at (MusterArmyTree *self, double x, double y)
{
  GtkWidget *hit = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);

  /* The scrollbar floats over the rows' ends. */
  if (hit != NULL && gtk_widget_get_ancestor (hit, GTK_TYPE_SCROLLBAR) != NULL &&
      muster_army_board_get_dragged (self->board) != NULL)
    hit = gtk_widget_pick (GTK_WIDGET (self), gtk_widget_get_width (GTK_WIDGET (self)) / 2.0, y,
                           GTK_PICK_DEFAULT);

  return hit ? MUSTER_ARMY_ROW (gtk_widget_get_ancestor (hit, MUSTER_TYPE_ARMY_ROW)) : NULL;
}

MusterArmyRow *
muster_army_tree_get_selected_row (MusterArmyTree *self)
{
  const MusterArmyNode *node =
    muster_army_board_lookup (self->board, muster_army_board_get_selected (self->board));
  GHashTableIter iter;
  gpointer row;

  g_hash_table_iter_init (&iter, self->rows);
  while (node != NULL && g_hash_table_iter_next (&iter, &row, NULL))
    if (muster_army_row_get_record (row) == node->record)
      return row;

  return NULL;
}

static void
muster_army_tree_dispose (GObject *object)
{
  MusterArmyTree *self = MUSTER_ARMY_TREE (object);

  /* The query reads the tree, and must not outlive it. */
  self->is_following = TRUE;
  if (self->selection != NULL)
    gtk_multi_selection_set_model (self->selection, NULL);

  g_clear_handle_id (&self->density_id, g_source_remove);
  gtk_widget_dispose_template (GTK_WIDGET (self), MUSTER_TYPE_ARMY_TREE);

  G_OBJECT_CLASS (muster_army_tree_parent_class)->dispose (object);
}

static void
muster_army_tree_finalize (GObject *object)
{
  MusterArmyTree *self = MUSTER_ARMY_TREE (object);

  g_hash_table_unref (self->rows);
  g_clear_object (&self->board);

  G_OBJECT_CLASS (muster_army_tree_parent_class)->finalize (object);
}

static void
muster_army_tree_class_init (MusterArmyTreeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_army_tree_dispose;
  G_OBJECT_CLASS (klass)->finalize = muster_army_tree_finalize;

  gtk_widget_class_set_css_name (widget_class, "armytree");
  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-army-tree.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterArmyTree, title_label);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyTree, commander_heading);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyTree, ability_heading);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyTree, result_heading);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyTree, warnings_heading);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyTree, scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyTree, list_view);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyTree, selection);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyTree, row_menu);
  gtk_widget_class_bind_template_callback (widget_class, selection_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
  gtk_widget_class_bind_template_callback (widget_class, setup_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_cb);
  gtk_widget_class_bind_template_callback (widget_class, unbind_cb);

  muster_army_tree_class_init_menu (widget_class);
}

static void
muster_army_tree_init (MusterArmyTree *self)
{
  self->rows = g_hash_table_new (NULL, NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_army_tree_attach (MusterArmyTree *self, MusterArmyBoard *board, MusterArmySide side)
{
  MusterGame *game = muster_army_board_get_game (board);
  const MusterArmyNode *root =
    muster_army_outline_get_root (muster_army_board_get_outline (board), side);
  g_autofree char *title = muster_army_dup_label (game, root->record);
  g_autoptr (GListModel) shown = NULL;

  self->board = g_object_ref (board);
  self->side = side;
  set_density (self, side == MUSTER_ARMY_SIDE_ARMY ? MUSTER_DENSITY_WIDE : MUSTER_DENSITY_NARROW);

  gtk_label_set_text (self->title_label, title);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->list_view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  title, -1);

  shown = muster_query_new (game, MUSTER_TYPE_ENTITY, list_shown, self);
  gtk_multi_selection_set_model (self->selection, shown);
  /* A window opens with the army drawn, and Paris follows in the next frame. */
  if (side == MUSTER_ARMY_SIDE_ARMY)
    build_rows (GTK_WIDGET (self));

  g_signal_connect_object (board, "changed", G_CALLBACK (board_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "selected", G_CALLBACK (follow_selection_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "revealed", G_CALLBACK (revealed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_scrolled_window_get_hadjustment (self->scroller),
                           "notify::page-size", G_CALLBACK (resized_cb), self, G_CONNECT_SWAPPED);

  muster_army_tree_attach_menu (self);
  if (muster_army_board_is_past (board))
    g_object_set (self->warnings_heading, "icon-name", MUSTER_CHANGE_ICON, "tooltip-text",
                  _ ("Changed in this month"), NULL);
  else
    muster_army_tree_attach_drags (self);
}
