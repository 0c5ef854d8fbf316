/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-cell-editor.h"

#include <glib/gi18n.h>

#include "muster-edit.h"
#include "muster-focus.h"
#include "muster-house-rules.h"
#include "muster-shell.h"
#include "muster-tooltip.h"

struct _MusterCellEditor {
  GtkBox parent_instance;

  MusterGame *game;
  const MusterTable *table; /* as it was built; the game keeps it alive */
  int row;
  int column;
  char *cell;

  GtkWidget *control;
  GtkWidget *mark;
  GStrv words;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (MusterCellEditor, muster_cell_editor, GTK_TYPE_BOX)

static guint checked_signal;

static const MusterCellRule *
get_rule (MusterCellEditor *self)
{
  return muster_table_get_rule (self->table, self->row, self->column);
}

static const char *
get_value (MusterCellEditor *self)
{
  const MusterTable *table =
    muster_ruleset_get_table (muster_game_get_rules (self->game), self->table->id);
  const char *text =
    muster_table_get_cell (table, muster_table_find_row (table, self->table->rows[self->row].id),
                           self->column)
      ->text;

  return text ? text : "-";
}

static void
store (MusterCellEditor *self, const char *value)
{
  g_autoptr (GError) error = NULL;

  if (self->updating || g_str_equal (value, get_value (self)) ||
      muster_edit_house_rule (self->game, self->cell, value, &error))
    return;

  muster_shell_toast (GTK_WIDGET (self), error->message);
  muster_cell_editor_update (self);
}

static char *
dup_typed (MusterCellEditor *self)
{
  char *text = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->control))));
  int number;

  if (get_rule (self)->kind != MUSTER_CELL_NUMBER || !muster_text_parse_int (text, &number))
    return text;

  g_free (text);

  return g_strdup_printf ("%d", number);
}

static void
typed_cb (MusterCellEditor *self)
{
  g_autofree char *text = dup_typed (self);
  g_autoptr (GError) error = NULL;

  if (muster_ruleset_check_house_rule (muster_game_get_rules (self->game), self->cell, text,
                                       &error))
    gtk_widget_remove_css_class (self->control, "error");
  else
    gtk_widget_add_css_class (self->control, "error");

  g_signal_emit (self, checked_signal, 0, error ? error->message : NULL);
}

static void
finish_typing_cb (MusterCellEditor *self)
{
  g_autofree char *text = dup_typed (self);

  /* Focus also leaves a cell whose row has just been taken away. */
  if (muster_table_find_row (
        muster_ruleset_get_table (muster_game_get_rules (self->game), self->table->id),
        self->table->rows[self->row].id) >= 0)
    store (self, text);
}

static void
switched_cb (MusterCellEditor *self)
{
  store (self, gtk_switch_get_active (GTK_SWITCH (self->control)) ? "1" : "0");
}

static void
selected_cb (MusterCellEditor *self)
{
  guint selected = gtk_drop_down_get_selected (GTK_DROP_DOWN (self->control));

  if (selected != GTK_INVALID_LIST_POSITION)
    store (self, self->words[selected]);
}

static GtkWidget *
create_entry (MusterCellEditor *self)
{
  gboolean is_number = get_rule (self)->kind == MUSTER_CELL_NUMBER;
  int width = is_number ? (self->table->n_columns > 6 ? 3 : 5) : 12;
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "width-chars", width, "max-width-chars", width,
                                   "xalign", is_number ? 1.0 : 0.0, NULL);

  g_signal_connect_swapped (entry, "changed", G_CALLBACK (typed_cb), self);
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (finish_typing_cb), self);
  muster_widget_on_focus_left (entry, G_CALLBACK (finish_typing_cb), self);

  return entry;
}

static GtkWidget *
create_drop_down (MusterCellEditor *self)
{
  const MusterCellRule *rule = get_rule (self);
  g_autofree char *words =
    rule->may_be_blank ? muster_words_append (rule->words, "-") : g_strdup (rule->words);
  GtkStringList *labels = gtk_string_list_new (NULL);
  GtkWidget *drop_down;

  self->words = muster_words_split (words);
  for (int i = 0; self->words[i] != NULL; i++)
    gtk_string_list_append (labels,
                            muster_house_rules_get_value_label (self->game, rule, self->words[i]));

  drop_down = gtk_drop_down_new (G_LIST_MODEL (labels), NULL);
  gtk_widget_set_hexpand (drop_down, TRUE);
  g_signal_connect_swapped (drop_down, "notify::selected", G_CALLBACK (selected_cb), self);

  return drop_down;
}

static GtkWidget *
create_control (MusterCellEditor *self)
{
  const MusterCellRule *rule = get_rule (self);
  GtkWidget *toggle;

  if (self->table->is_fixed)
    return gtk_label_new (muster_house_rules_get_value_label (self->game, rule, get_value (self)));
  if (rule->words != NULL)
    return create_drop_down (self);
  if (rule->kind != MUSTER_CELL_SWITCH)
    return create_entry (self);

  toggle = gtk_switch_new ();
  g_signal_connect_swapped (toggle, "notify::active", G_CALLBACK (switched_cb), self);

  return toggle;
}

static void
update_mark (MusterCellEditor *self)
{
  const char *built_in = muster_house_rules_get_built_in (self->game, self->cell);
  gboolean differs = !muster_same (built_in, get_value (self));
  g_autofree char *tooltip = NULL;

  if (differs && built_in != NULL)
    tooltip =
      g_strdup_printf (_ ("House rule. Built in: %s"),
                       muster_house_rules_get_value_label (self->game, get_rule (self), built_in));

  gtk_widget_set_opacity (self->mark, differs);
  muster_widget_update_tooltip (GTK_WIDGET (self), tooltip);
  if (differs)
    gtk_widget_add_css_class (GTK_WIDGET (self), "differs");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self), "differs");
}

void
muster_cell_editor_update (MusterCellEditor *self)
{
  const char *value = get_value (self);

  self->updating = TRUE;
  if (GTK_IS_SWITCH (self->control))
    gtk_switch_set_active (GTK_SWITCH (self->control), !g_str_equal (value, "0"));
  else if (GTK_IS_DROP_DOWN (self->control))
    gtk_drop_down_set_selected (GTK_DROP_DOWN (self->control),
                                muster_choice_lookup ((const char *const *) self->words, value));
  else if (GTK_IS_ENTRY (self->control) &&
           !g_str_equal (gtk_editable_get_text (GTK_EDITABLE (self->control)), value))
    gtk_editable_set_text (GTK_EDITABLE (self->control), value);
  self->updating = FALSE;

  update_mark (self);
}

static void
muster_cell_editor_finalize (GObject *object)
{
  MusterCellEditor *self = MUSTER_CELL_EDITOR (object);

  g_object_unref (self->game);
  g_free (self->cell);
  g_strfreev (self->words);

  G_OBJECT_CLASS (muster_cell_editor_parent_class)->finalize (object);
}

static void
muster_cell_editor_class_init (MusterCellEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_cell_editor_finalize;

  checked_signal = g_signal_new ("checked", MUSTER_TYPE_CELL_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
muster_cell_editor_init (MusterCellEditor *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "rule-cell");
  gtk_widget_set_hexpand (GTK_WIDGET (self), FALSE);
}

GtkWidget *
muster_cell_editor_new (MusterGame *game, const MusterTable *table, int row, int column)
{
  MusterCellEditor *self = g_object_new (MUSTER_TYPE_CELL_EDITOR, NULL);
  g_autofree char *place = NULL;

  self->game = g_object_ref (game);
  self->table = table;
  self->row = row;
  self->column = column;
  self->cell = muster_table_dup_cell_id (table, row, column);
  self->control = create_control (self);
  self->mark = g_object_new (GTK_TYPE_LABEL, "label", "*", "accessible-role",
                             GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  place = muster_house_rules_dup_place (game, self->cell);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->control), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  place, -1);
  gtk_widget_set_name (GTK_WIDGET (self), self->cell);
  gtk_widget_set_valign (self->control, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (self), self->control);
  gtk_box_append (GTK_BOX (self), self->mark);
  muster_cell_editor_update (self);

  return GTK_WIDGET (self);
}
