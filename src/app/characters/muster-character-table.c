/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-character-table.h"

#include <glib/gi18n.h>

#include "muster-army.h"
#include "muster-entity-private.h"
#include "muster-list-view.h"
#include "muster-paced-bin.h"
#include "muster-query.h"
#include "muster-style.h"
#include "muster-unit-badge.h"

struct _MusterCharacterTable {
  AdwBin parent_instance;

  MusterGame *game;
  MusterCharacterFilter *filter;
  GtkSortListModel *sorted;
  GtkSelectionModel *selection;
  GtkColumnView *view;
  MusterColumnSet set;
  GHashTable *bound; /* GtkListItem → Cells */
};

G_DEFINE_FINAL_TYPE (MusterCharacterTable, muster_character_table, ADW_TYPE_BIN)

/* A column of one table. */
typedef struct {
  const MusterCharacterColumn *column;
  MusterGame *game;
  MusterCharacterFilter *filter;
  GHashTable *bound;
} Cells;

static const MusterSheet *
get_sheet (gconstpointer character)
{
  return muster_entity_get_record ((MusterEntity *) character);
}

static int
compare_cb (gconstpointer first, gconstpointer second, gpointer user_data)
{
  const Cells *cells = user_data;
  const MusterCharacterColumn *column = cells->column;
  const MusterSheet *a = get_sheet (first), *b = get_sheet (second);

  if (column->get_number != NULL)
    return gtk_ordering_from_cmpfunc (column->get_number (cells->game, a) -
                                      column->get_number (cells->game, b));

  return gtk_ordering_from_cmpfunc (
    strcmp (muster_character_filter_fold (cells->filter, column->get_text (cells->game, a)),
            muster_character_filter_fold (cells->filter, column->get_text (cells->game, b))));
}

/* Inscriptions lay their text out only when they come into view, which labels do not. */
static void
setup_cb (const Cells *cells, GtkListItem *item)
{
  GtkWidget *text =
    g_object_new (GTK_TYPE_INSCRIPTION, "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END,
                  "min-chars", 1, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *box;

  if (cells->column->get_text == NULL) {
    gtk_inscription_set_xalign (GTK_INSCRIPTION (text), 1);
    gtk_widget_add_css_class (text, "numeric");
  }
  if (!cells->column->has_badge) {
    gtk_list_item_set_child (item, text);
    return;
  }

  /* The CSS name keeps the theme's rules away, as in an army row. */
  box = g_object_new (GTK_TYPE_BOX, "css-name", "cellbox", "spacing", 6, NULL);
  gtk_widget_set_hexpand (text, TRUE);
  gtk_box_append (GTK_BOX (box), muster_unit_badge_new ());
  gtk_box_append (GTK_BOX (box), text);
  gtk_list_item_set_child (item, box);
}

static void
fill_cell (gpointer item, gpointer data, gpointer unused)
{
  const Cells *cells = data;
  const MusterCharacterColumn *column = cells->column;
  const MusterSheet *man = get_sheet (gtk_list_item_get_item (item));
  GtkWidget *child = gtk_list_item_get_child (item);

  if (column->has_badge) {
    const MusterUnitData *regiment = muster_army_lookup (cells->game, man->regiment);

    muster_unit_badge_set_unit (MUSTER_UNIT_BADGE (gtk_widget_get_first_child (child)), cells->game,
                                regiment);
    child = gtk_widget_get_last_child (child);
  }

  if (column->get_text != NULL) {
    gtk_inscription_set_text (GTK_INSCRIPTION (child), column->get_text (cells->game, man));
  } else {
    int value = column->get_number (cells->game, man);
    g_autofree char *number = g_strdup_printf ("%'d", value);

    gtk_inscription_set_text (GTK_INSCRIPTION (child),
                              value == 0 && column->hides_zero ? NULL : number);
  }

  muster_widget_set_style (child, "dim-label", !muster_sheet_is_active (man));

  if (column == muster_character_columns)
    muster_widget_set_spoken_name (muster_list_view_lookup_row (gtk_list_item_get_child (item)),
                                   man->name);
}

static void
bind_cb (Cells *cells, GtkListItem *item)
{
  g_hash_table_insert (cells->bound, item, cells);
  fill_cell (item, cells, NULL);
}

static void
unbind_cb (const Cells *cells, GtkListItem *item)
{
  g_hash_table_remove (cells->bound, item);
}

static void
cells_clear (gpointer data)
{
  Cells *cells = data;

  g_object_unref (cells->filter);
  g_hash_table_unref (cells->bound);
}

static void
cells_release (gpointer cells)
{
  g_rc_box_release_full (cells, cells_clear);
}

static void
add_column (MusterCharacterTable *self, const MusterCharacterColumn *column, guint position)
{
  Cells *cells = g_rc_box_new (Cells);
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkColumnViewColumn) view_column =
    gtk_column_view_column_new (_ (column->title), factory);
  g_autoptr (GtkCustomSorter) sorter = gtk_custom_sorter_new (compare_cb, cells, cells_release);

  *cells =
    (Cells){ column, self->game, g_object_ref (self->filter), g_hash_table_ref (self->bound) };
  g_object_set_data_full (G_OBJECT (factory), "cells", g_rc_box_acquire (cells), cells_release);
  g_signal_connect_swapped (factory, "setup", G_CALLBACK (setup_cb), cells);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (bind_cb), cells);
  g_signal_connect_swapped (factory, "unbind", G_CALLBACK (unbind_cb), cells);

  g_object_set (view_column, "sorter", sorter, "fixed-width", column->width, "resizable", TRUE,
                "expand", column->expands, NULL);
  g_object_set_data (G_OBJECT (view_column), "column", (gpointer) column);
  gtk_column_view_insert_column (self->view, position, view_column);
  if (column == muster_character_columns)
    gtk_column_view_sort_by_column (self->view, view_column, GTK_SORT_ASCENDING);
}

static gboolean
is_wanted (MusterCharacterTable *self, const MusterCharacterColumn *column)
{
  return column->set == self->set || column->set == MUSTER_COLUMNS_OF_BOTH;
}

/* Adds the first column that is lacking, and sees to the rest later. GTK builds the cells of a
 * hidden column too, so none is added until it is wanted. */
static void
add_wanted_columns (GtkWidget *widget)
{
  MusterCharacterTable *self = MUSTER_CHARACTER_TABLE (widget);
  guint position = 0;

  for (const MusterCharacterColumn *column = muster_character_columns; column->title; column++) {
    g_autoptr (GObject) next =
      g_list_model_get_item (gtk_column_view_get_columns (self->view), position);

    if (next != NULL && g_object_get_data (next, "column") == column) {
      position++;
    } else if (is_wanted (self, column)) {
      add_column (self, column, position);
      muster_widget_pace (self, add_wanted_columns);
      return;
    }
  }
}

static void
scroll_to (MusterCharacterTable *self, guint position)
{
  GHashTableIter iter;
  gpointer item;

  g_hash_table_iter_init (&iter, self->bound);
  if (g_hash_table_iter_next (&iter, &item, NULL))
    muster_list_view_scroll_from (GTK_SCROLLABLE (self->view), gtk_list_item_get_child (item),
                                  position);
}

static void
scroll_to_top (MusterCharacterTable *self)
{
  scroll_to (self, 0);
}

/* A new list is one change to sort and show, where amending the old one could be thousands. */
static void
filter_changed_cb (MusterCharacterTable *self)
{
  g_autoptr (GListModel) men = muster_character_filter_list (self->filter);

  gtk_sort_list_model_set_model (self->sorted, men);
  scroll_to_top (self);
}

static void
muster_character_table_dispose (GObject *object)
{
  MusterCharacterTable *self = MUSTER_CHARACTER_TABLE (object);

  G_OBJECT_CLASS (muster_character_table_parent_class)->dispose (object);

  g_clear_object (&self->selection);
  g_clear_object (&self->filter);
  g_clear_pointer (&self->bound, g_hash_table_unref);
}

static void
muster_character_table_class_init (MusterCharacterTableClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = muster_character_table_dispose;
}

static void
muster_character_table_init (MusterCharacterTable *self)
{
  self->bound = g_hash_table_new (NULL, NULL);
  self->sorted = gtk_sort_list_model_new (NULL, NULL);
  self->selection = GTK_SELECTION_MODEL (gtk_multi_selection_new (G_LIST_MODEL (self->sorted)));
  self->view = GTK_COLUMN_VIEW (gtk_column_view_new (g_object_ref (self->selection)));
  gtk_widget_add_css_class (GTK_WIDGET (self->view), "character-table");
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->view, NULL));
}

void
muster_character_table_set_up (MusterCharacterTable *self,
                               MusterGame *game,
                               MusterCharacterFilter *filter)
{
  GtkSorter *by_column = gtk_column_view_get_sorter (self->view);

  self->game = game;
  self->filter = g_object_ref (filter);
  add_column (self, muster_character_columns, 0);

  gtk_sort_list_model_set_sorter (self->sorted, by_column);
  g_signal_connect_object (by_column, "changed", G_CALLBACK (scroll_to_top), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (filter, "notify", G_CALLBACK (filter_changed_cb), self,
                           G_CONNECT_SWAPPED);
  filter_changed_cb (self);
}

void
muster_character_table_update (MusterCharacterTable *self)
{
  GtkSorter *sorter = gtk_sort_list_model_get_sorter (self->sorted);

  /* The page may have heard of the change before the query has. */
  muster_query_refresh (gtk_sort_list_model_get_model (self->sorted));

  /* Only a click on a heading should take the table back to its top. */
  g_signal_handlers_block_by_func (sorter, scroll_to_top, self);
  gtk_sorter_changed (sorter, GTK_SORTER_CHANGE_DIFFERENT);
  g_signal_handlers_unblock_by_func (sorter, scroll_to_top, self);
  g_hash_table_foreach (self->bound, fill_cell, NULL);
}

void
muster_character_table_show_columns (MusterCharacterTable *self, MusterColumnSet set)
{
  GListModel *shown = gtk_column_view_get_columns (self->view);

  self->set = set;
  for (guint i = 0; i < g_list_model_get_n_items (shown); i++) {
    g_autoptr (GtkColumnViewColumn) view_column = g_list_model_get_item (shown, i);
    const MusterCharacterColumn *column = g_object_get_data (G_OBJECT (view_column), "column");
    gboolean is_shown = is_wanted (self, column);

    /* GTK gives a hidden column its share of the spare width too. */
    gtk_column_view_column_set_visible (view_column, is_shown);
    gtk_column_view_column_set_expand (view_column, is_shown && column->expands);
  }

  muster_widget_pace (self, add_wanted_columns);
}

GtkSelectionModel *
muster_character_table_get_selection (MusterCharacterTable *self)
{
  return self->selection;
}

static const MusterSheet *
get_man_at (MusterCharacterTable *self, guint position)
{
  g_autoptr (GObject) character = g_list_model_get_item (G_LIST_MODEL (self->selection), position);

  return character ? get_sheet (character) : NULL;
}

GPtrArray *
muster_character_table_list_selected (MusterCharacterTable *self)
{
  g_autoptr (GtkBitset) selected = gtk_selection_model_get_selection (self->selection);
  GPtrArray *men = g_ptr_array_new ();

  for (guint i = 0; i < gtk_bitset_get_size (selected); i++)
    g_ptr_array_add (men, (gpointer) get_man_at (self, gtk_bitset_get_nth (selected, i)));

  return men;
}

void
muster_character_table_select (MusterCharacterTable *self, const MusterSheet *man)
{
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->selection)); i++) {
    if (get_man_at (self, i) == man) {
      gtk_selection_model_select_item (self->selection, i, TRUE);
      scroll_to (self, i);
      return;
    }
  }
}

void
muster_character_table_focus_selected (MusterCharacterTable *self)
{
  GHashTableIter iter;
  gpointer item;

  g_hash_table_iter_init (&iter, self->bound);
  while (g_hash_table_iter_next (&iter, &item, NULL)) {
    if (gtk_list_item_get_selected (item)) {
      gtk_widget_grab_focus (muster_list_view_lookup_row (gtk_list_item_get_child (item)));
      return;
    }
  }
}
