/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-rules-page.h"

#include <glib/gi18n.h>

#include "muster-file-chooser.h"
#include "muster-house-rules-file.h"
#include "muster-house-rules.h"
#include "muster-list-box.h"
#include "muster-rules-trial-view.h"
#include "muster-table-view.h"
#include "muster-tooltip.h"
#include "muster-wrapping.h"

#define FIRST_TABLE "rulings"

struct _MusterRulesPage {
  MusterPage parent_instance;

  GtkEditable *search_entry;
  GtkListBox *summary_list;
  GtkLabel *count_label;
  GtkListBox *table_list;
  GtkStack *stack;
  MusterTableView *table_view;
  MusterRulesTrialView *trial_view;

  GPtrArray *marks; /* one label a table, in the order of the tables and of their rows */
};

G_DEFINE_FINAL_TYPE (MusterRulesPage, muster_rules_page, MUSTER_TYPE_PAGE)

static MusterGame *
get_game (gpointer self)
{
  return muster_page_get_game (MUSTER_PAGE (self));
}

static const MusterTable *
get_table (MusterRulesPage *self, GtkListBoxRow *row)
{
  return muster_ruleset_get_table (muster_game_get_base_rules (get_game (self)),
                                   gtk_widget_get_name (GTK_WIDGET (row)));
}

static void
show_selection (MusterRulesPage *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->table_list);

  if (row != NULL)
    muster_table_view_show (self->table_view, get_game (self), get_table (self, row)->id);
  else
    muster_rules_trial_view_show (self->trial_view, get_game (self));

  gtk_stack_set_visible_child (self->stack,
                               row ? GTK_WIDGET (self->table_view) : GTK_WIDGET (self->trial_view));
}

static void
row_selected_cb (MusterRulesPage *self, GtkListBoxRow *row, GtkListBox *list)
{
  if (row == NULL)
    return;

  gtk_list_box_unselect_all (list == self->table_list ? self->summary_list : self->table_list);
  show_selection (self);
}

static char *
dup_searchable (MusterRulesPage *self, const MusterTable *table)
{
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, "%s %s %s", muster_table_get_title (table), muster_table_get_group (table),
                   table->section);
  for (int row = 0; row < table->n_rows; row++)
    g_string_append_printf (text, " %s",
                            muster_house_rules_get_row_label (get_game (self), &table->rows[row]));
  for (int column = 0; column < table->n_columns; column++)
    g_string_append_printf (text, " %s", muster_heading_get_label (&table->columns[column]));

  return g_string_free (g_steal_pointer (&text), FALSE);
}

static gboolean
filter_cb (GtkListBoxRow *row, gpointer user_data)
{
  MusterRulesPage *self = user_data;
  const char *search = gtk_editable_get_text (self->search_entry);
  g_autofree char *text = *search != '\0' ? dup_searchable (self, get_table (self, row)) : NULL;

  return text == NULL || g_str_match_string (search, text, TRUE);
}

static void
header_cb (GtkListBoxRow *row, GtkListBoxRow *before, gpointer user_data)
{
  const MusterTable *table = get_table (user_data, row);
  GtkWidget *header = NULL;

  if (before == NULL || !muster_same (get_table (user_data, before)->group, table->group)) {
    header =
      g_object_new (GTK_TYPE_LABEL, "label", muster_table_get_group (table), "xalign", 0.0, NULL);
    gtk_widget_add_css_class (header, "rule-group");
  }

  gtk_list_box_row_set_header (row, header);
}

static void
add_row (MusterRulesPage *self, const MusterTable *table)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *mark = g_object_new (GTK_TYPE_LABEL, "label", "*", "name", table->id, NULL);

  muster_widget_update_tooltip (mark, _ ("Has house rules"));
  gtk_widget_add_css_class (mark, "accent");
  gtk_box_append (GTK_BOX (box), muster_wrapping_label_new (muster_table_get_title (table)));
  gtk_box_append (GTK_BOX (box), mark);
  gtk_list_box_append (self->table_list,
                       g_object_new (GTK_TYPE_LIST_BOX_ROW, "name", table->id, "child", box, NULL));
  g_ptr_array_add (self->marks, mark);
}

/* The rulings come first, since they are what most GMs will change. */
static void
add_rows (MusterRulesPage *self)
{
  const MusterRuleset *rules = muster_game_get_built_in_rules (get_game (self));
  const char *first_group = muster_ruleset_get_table (rules, FIRST_TABLE)->group;

  for (int is_first = TRUE; is_first >= FALSE; is_first--) {
    MUSTER_FOR_EACH (MusterTable, table, muster_ruleset_get_tables (rules)) {
      if (muster_same (table->group, first_group) == is_first)
        add_row (self, table);
    }
  }
}

static void
muster_rules_page_game_changed (MusterPage *page)
{
  MusterRulesPage *self = MUSTER_RULES_PAGE (page);
  g_autoptr (GPtrArray) all = muster_house_rules_list (get_game (self), NULL);
  g_autofree char *count = g_strdup_printf ("%u", all->len);

  for (guint i = 0; i < self->marks->len; i++) {
    g_autoptr (GPtrArray) own =
      muster_house_rules_list (get_game (self), gtk_widget_get_name (self->marks->pdata[i]));

    gtk_widget_set_visible (self->marks->pdata[i], own->len > 0);
  }

  gtk_label_set_text (self->count_label, count);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "rules.export", all->len > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "rules.reset", all->len > 0);
  show_selection (self);
}

static void
muster_rules_page_reveal (MusterPage *page, const char *id)
{
  MusterRulesPage *self = MUSTER_RULES_PAGE (page);
  GtkListBoxRow *row;

  gtk_editable_set_text (self->search_entry, "");
  gtk_list_box_invalidate_filter (self->table_list);

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->table_list, i)) != NULL; i++) {
    if (g_str_equal (get_table (self, row)->id, id)) {
      muster_list_box_reveal_row (self->table_list, row);
      gtk_widget_grab_focus (GTK_WIDGET (row));
    }
  }
}

static void
choose_file (GtkWidget *widget,
             const char *title,
             const char *save_name,
             MusterFileChosenFunc chosen)
{
  muster_choose_file (widget, &(MusterFileRequest){ title, _ ("House Rules"), "xml", save_name },
                      chosen, NULL);
}

static void
import_chosen_cb (GtkWidget *widget, GFile *file, gpointer user_data)
{
  g_autoptr (GError) error = NULL;

  if (file == NULL)
    return;

  if (muster_house_rules_import (get_game (widget), file, &error))
    muster_shell_toast (widget, _ ("House rules imported"));
  else
    muster_shell_show_error (widget, _ ("Could Not Import the House Rules"), error);
}

static void
import_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  choose_file (widget, _ ("Import House Rules"), NULL, import_chosen_cb);
}

static void
export_chosen_cb (GtkWidget *widget, GFile *file, gpointer user_data)
{
  g_autoptr (GError) error = NULL;

  if (file == NULL)
    return;

  if (muster_house_rules_export (get_game (widget), file, &error))
    muster_shell_toast (widget, _ ("House rules exported"));
  else
    muster_shell_show_error (widget, _ ("Could Not Export the House Rules"), error);
}

static void
export_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  choose_file (widget, _ ("Export House Rules"), _ ("House Rules"), export_chosen_cb);
}

static void
print_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  muster_shell_show_page (widget, "reports", "rules");
}

static void
reset_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GError) error = NULL;

  if (muster_house_rules_reset (get_game (widget), NULL, NULL, &error))
    muster_shell_toast_with_undo (widget, _ ("Every table reset"));
  else
    muster_shell_show_error (widget, _ ("Could Not Reset the Rules"), error);
}

static void
muster_rules_page_constructed (GObject *object)
{
  MusterRulesPage *self = MUSTER_RULES_PAGE (object);

  G_OBJECT_CLASS (muster_rules_page_parent_class)->constructed (object);

  gtk_list_box_set_filter_func (self->table_list, filter_cb, self, NULL);
  gtk_list_box_set_header_func (self->table_list, header_cb, self, NULL);
  add_rows (self);
  gtk_list_box_select_row (self->table_list, gtk_list_box_get_row_at_index (self->table_list, 0));
}

static void
muster_rules_page_dispose (GObject *object)
{
  MusterRulesPage *self = MUSTER_RULES_PAGE (object);

  /* Taking the list apart would otherwise ask about tables after the game has gone. */
  if (self->marks != NULL) {
    gtk_list_box_set_filter_func (self->table_list, NULL, NULL, NULL);
    gtk_list_box_set_header_func (self->table_list, NULL, NULL, NULL);
  }
  g_clear_pointer (&self->marks, g_ptr_array_unref);

  G_OBJECT_CLASS (muster_rules_page_parent_class)->dispose (object);
}

static void
muster_rules_page_class_init (MusterRulesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = muster_rules_page_constructed;
  G_OBJECT_CLASS (klass)->dispose = muster_rules_page_dispose;
  MUSTER_PAGE_CLASS (klass)->game_changed = muster_rules_page_game_changed;
  MUSTER_PAGE_CLASS (klass)->reveal = muster_rules_page_reveal;

  g_type_ensure (MUSTER_TYPE_TABLE_VIEW);
  g_type_ensure (MUSTER_TYPE_RULES_TRIAL_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-rules-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterRulesPage, search_entry);
  gtk_widget_class_bind_template_child (widget_class, MusterRulesPage, summary_list);
  gtk_widget_class_bind_template_child (widget_class, MusterRulesPage, count_label);
  gtk_widget_class_bind_template_child (widget_class, MusterRulesPage, table_list);
  gtk_widget_class_bind_template_child (widget_class, MusterRulesPage, stack);
  gtk_widget_class_bind_template_child (widget_class, MusterRulesPage, table_view);
  gtk_widget_class_bind_template_child (widget_class, MusterRulesPage, trial_view);
  gtk_widget_class_bind_template_callback (widget_class, row_selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, gtk_list_box_invalidate_filter);

  gtk_widget_class_install_action (widget_class, "rules.import", NULL, import_cb);
  gtk_widget_class_install_action (widget_class, "rules.export", NULL, export_cb);
  gtk_widget_class_install_action (widget_class, "rules.print", NULL, print_cb);
  gtk_widget_class_install_action (widget_class, "rules.reset", NULL, reset_cb);
}

static void
muster_rules_page_init (MusterRulesPage *self)
{
  self->marks = g_ptr_array_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
}
