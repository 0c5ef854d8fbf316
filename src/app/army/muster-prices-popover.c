/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-prices-popover.h"

#include <glib/gi18n.h>

#include "muster-cell-editor.h"

static const struct {
  const char *table;
  const char *heading;
} columns[] = {
  { "rank-sl", NC_ ("of a rank", "Lowest SL") },
  { "rank-price", NC_ ("of a rank", "Price") },
  { "rank-pay", NC_ ("of a rank", "Pay") },
  { "rank-status", NC_ ("of a rank", "Status") },
};

static void
add_heading (GtkGrid *grid, const char *text, int column, int row)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", column > 0 ? 1.0 : 0.0,
                                   "margin-end", 12, NULL);

  if (row == 0)
    gtk_widget_add_css_class (label, "caption-heading");
  gtk_grid_attach (grid, label, column, row, 1, 1);
}

static void
fill_cb (GtkPopover *popover, MusterArmyBoard *board)
{
  MusterGame *game = muster_army_board_get_game (board);
  const MusterRuleset *rules = muster_game_get_rules (game);
  const char *id = muster_army_get_row (rules, muster_army_board_get_selected (board));
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 3, "column-spacing", 3, NULL);

  for (int i = 0; i < (int) G_N_ELEMENTS (columns); i++) {
    const MusterTable *table = muster_ruleset_get_table (rules, columns[i].table);

    add_heading (grid, g_dpgettext2 (NULL, "of a rank", columns[i].heading), i + 1, 0);
    for (int rank = 0; rank < table->n_columns; rank++) {
      if (i == 0)
        add_heading (grid, muster_heading_get_label (&table->columns[rank]), 0, rank + 1);
      gtk_grid_attach (grid,
                       muster_cell_editor_new (game, table, muster_table_get_row (table, id), rank),
                       i + 1, rank + 1, 1, 1);
    }
  }

  gtk_widget_add_css_class (GTK_WIDGET (grid), "prices");
  gtk_popover_set_child (popover, GTK_WIDGET (grid));
}

static void
update_cb (GtkPopover *popover)
{
  GtkWidget *grid =
    gtk_widget_get_visible (GTK_WIDGET (popover)) ? gtk_popover_get_child (popover) : NULL;

  for (GtkWidget *child = grid ? gtk_widget_get_first_child (grid) : NULL; child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (MUSTER_IS_CELL_EDITOR (child))
      muster_cell_editor_update (MUSTER_CELL_EDITOR (child));
}

GtkWidget *
muster_prices_popover_new (MusterArmyBoard *board)
{
  GtkWidget *popover = gtk_popover_new ();

  g_signal_connect_object (popover, "show", G_CALLBACK (fill_cb), board, G_CONNECT_DEFAULT);
  g_signal_connect_object (board, "changed", G_CALLBACK (update_cb), popover, G_CONNECT_SWAPPED);

  return popover;
}
