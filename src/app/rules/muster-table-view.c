/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-table-view.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "muster-cell-editor.h"
#include "muster-house-rules.h"
#include "muster-shell.h"
#include "muster-terms.h"
#include "muster-tooltip.h"

#define LABEL_CHARACTERS 52

struct _MusterTableView {
  GtkBox parent_instance;

  GtkLabel *title_label;
  GtkLabel *source_label;
  GtkLabel *problem_label;
  GtkWidget *reset_button;
  GtkWidget *fixed_label;
  GtkWidget *new_row_box;
  GtkEditable *new_row_entry;
  AdwBin *grid_bin;

  MusterGame *game;
  const MusterTable *table;
  guint units_generation; /* regiments name some rows and values */
};

G_DEFINE_FINAL_TYPE (MusterTableView, muster_table_view, GTK_TYPE_BOX)

static void
show_problem (MusterTableView *self, const char *problem)
{
  gtk_label_set_text (self->problem_label, problem ? problem : "");
}

static void
reset (MusterTableView *self, const char *row)
{
  g_autoptr (GError) error = NULL;

  if (muster_house_rules_reset (self->game, self->table->id, row, &error))
    muster_shell_toast_with_undo (GTK_WIDGET (self), row ? _ ("Row removed") : _ ("Table reset"));
  else
    show_problem (self, error->message);
}

static void
reset_cb (MusterTableView *self)
{
  reset (self, NULL);
}

static void
remove_row_cb (GtkWidget *widget, const char *action, GVariant *row)
{
  reset (MUSTER_TABLE_VIEW (widget), g_variant_get_string (row, NULL));
}

static void
add_row_cb (MusterTableView *self)
{
  g_autofree char *number = g_strstrip (g_strdup (gtk_editable_get_text (self->new_row_entry)));
  g_autoptr (GError) error = NULL;

  if (muster_house_rules_add_row (self->game, self->table->id, number, &error))
    gtk_editable_set_text (self->new_row_entry, "");
  show_problem (self, error ? error->message : NULL);
}

static GtkWidget *
create_heading (MusterTableView *self, const MusterHeading *heading, const char *label)
{
  GtkWidget *widget =
    g_object_new (GTK_TYPE_LABEL, "label", label, "wrap", TRUE, "xalign", 0.0, NULL);

  if (heading->origin != self->table->origin) {
    muster_widget_update_tooltip (widget,
                                  muster_term_get_label (muster_origin_terms[heading->origin]));
    gtk_widget_add_css_class (widget, "other-origin");
  }

  return widget;
}

static GtkWidget *
create_remove_button (const char *row)
{
  GtkWidget *button =
    g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "has-frame", FALSE,
                  "tooltip-text", _ ("Remove This Row"), NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Remove This Row"), -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", row);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "table.remove-row");

  return button;
}

static void
attach_row (MusterTableView *self, GtkGrid *grid, int row)
{
  const MusterTable *table = self->table;
  const MusterHeading *heading = &table->rows[row];
  const char *text = muster_house_rules_get_row_label (self->game, heading);
  GtkWidget *label = create_heading (self, heading, text);

  gtk_label_set_width_chars (GTK_LABEL (label),
                             (int) MIN (g_utf8_strlen (text, -1), LABEL_CHARACTERS / 2));
  gtk_label_set_max_width_chars (GTK_LABEL (label), LABEL_CHARACTERS);
  gtk_widget_add_css_class (label, "row-heading");
  gtk_grid_attach (grid, label, 0, row + 1, 1, 1);

  for (int column = 0; column < table->n_columns; column++) {
    GtkWidget *editor = muster_cell_editor_new (self->game, table, row, column);

    g_signal_connect_object (editor, "checked", G_CALLBACK (show_problem), self, G_CONNECT_SWAPPED);
    gtk_grid_attach (grid, editor, column + 1, row + 1, 1, 1);
  }

  if (muster_table_find_row (
        muster_ruleset_get_table (muster_game_get_base_rules (self->game), table->id),
        heading->id) < 0)
    gtk_grid_attach (grid, create_remove_button (heading->id), table->n_columns + 1, row + 1, 1, 1);
}

static GtkWidget *
create_grid (MusterTableView *self)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 3, "column-spacing", 3, NULL);

  for (int column = 0; column < self->table->n_columns; column++) {
    const MusterHeading *heading = &self->table->columns[column];
    GtkWidget *label = create_heading (self, heading, muster_heading_get_label (heading));

    g_object_set (label, "max-width-chars", 12, "valign", GTK_ALIGN_END, NULL);
    if (heading->rule.kind == MUSTER_CELL_NUMBER)
      g_object_set (label, "xalign", 1.0, "justify", GTK_JUSTIFY_RIGHT, "margin-end", 12, NULL);
    gtk_widget_add_css_class (label, "column-heading");
    gtk_grid_attach (grid, label, column + 1, 0, 1, 1);
  }

  for (int row = 0; row < self->table->n_rows; row++)
    attach_row (self, grid, row);

  return GTK_WIDGET (grid);
}

static gboolean
have_same_rows (const MusterTable *a, const MusterTable *b)
{
  if (a == NULL || !g_str_equal (a->id, b->id) || a->n_rows != b->n_rows)
    return FALSE;

  for (int row = 0; row < a->n_rows; row++)
    if (!g_str_equal (a->rows[row].id, b->rows[row].id))
      return FALSE;

  return TRUE;
}

/* The editors stay, so that the keyboard keeps its place. */
static void
update_cells (MusterTableView *self)
{
  GtkWidget *child = gtk_widget_get_first_child (adw_bin_get_child (self->grid_bin));

  for (; child != NULL; child = gtk_widget_get_next_sibling (child))
    if (MUSTER_IS_CELL_EDITOR (child))
      muster_cell_editor_update (MUSTER_CELL_EDITOR (child));
}

void
muster_table_view_show (MusterTableView *self, MusterGame *game, const char *id)
{
  const MusterTable *table = muster_ruleset_get_table (muster_game_get_rules (game), id);
  g_autoptr (GPtrArray) house_rules = muster_house_rules_list (game, id);
  g_autofree char *source = muster_table_dup_source (table);
  guint generation = muster_game_get_generation (game, &muster_unit_data_type);
  gboolean keeps_grid = have_same_rows (self->table, table) && self->units_generation == generation;

  self->game = game;
  self->table = table;
  self->units_generation = generation;

  gtk_label_set_text (self->title_label, muster_table_get_title (table));
  gtk_label_set_text (self->source_label, source);
  gtk_widget_set_sensitive (self->reset_button, house_rules->len > 0);
  gtk_widget_set_visible (self->fixed_label, table->is_fixed);
  gtk_widget_set_visible (self->new_row_box, table->grows);
  show_problem (self, NULL);

  if (keeps_grid)
    update_cells (self);
  else
    adw_bin_set_child (self->grid_bin, create_grid (self));
}

static void
muster_table_view_class_init (MusterTableViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-table-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterTableView, title_label);
  gtk_widget_class_bind_template_child (widget_class, MusterTableView, source_label);
  gtk_widget_class_bind_template_child (widget_class, MusterTableView, problem_label);
  gtk_widget_class_bind_template_child (widget_class, MusterTableView, reset_button);
  gtk_widget_class_bind_template_child (widget_class, MusterTableView, fixed_label);
  gtk_widget_class_bind_template_child (widget_class, MusterTableView, new_row_box);
  gtk_widget_class_bind_template_child (widget_class, MusterTableView, new_row_entry);
  gtk_widget_class_bind_template_child (widget_class, MusterTableView, grid_bin);
  gtk_widget_class_bind_template_callback (widget_class, reset_cb);
  gtk_widget_class_bind_template_callback (widget_class, add_row_cb);
  gtk_widget_class_install_action (widget_class, "table.remove-row", "s", remove_row_cb);
}

static void
muster_table_view_init (MusterTableView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
