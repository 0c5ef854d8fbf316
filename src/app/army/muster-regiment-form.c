/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-regiment-form.h"

#include "muster-edit.h"
#include "muster-style.h"

struct _MusterRegimentForm {
  GtkPopover parent_instance;

  GtkEditable *name_entry;
  GtkEditable *id_entry;
  GtkDropDown *pattern_list;
  GtkStringList *patterns;
  GtkLabel *error_label;

  MusterArmyBoard *board;
};

G_DEFINE_FINAL_TYPE (MusterRegimentForm, muster_regiment_form, GTK_TYPE_POPOVER)

static const MusterTable *
get_patterns (MusterRegimentForm *self)
{
  return muster_ruleset_get_table (muster_game_get_rules (muster_army_board_get_game (self->board)),
                                   "regiments");
}

static void
add_cb (MusterRegimentForm *self)
{
  g_autofree char *id = g_strstrip (g_strdup (gtk_editable_get_text (self->id_entry)));
  const char *pattern =
    get_patterns (self)->rows[gtk_drop_down_get_selected (self->pattern_list)].id;
  g_autoptr (GError) error = NULL;
  const MusterUnitData *regiment =
    muster_edit_add_regiment (muster_army_board_get_game (self->board), id,
                              gtk_editable_get_text (self->name_entry), pattern, &error);

  muster_label_show (self->error_label, error ? error->message : NULL);
  if (regiment == NULL)
    return;

  gtk_popover_popdown (GTK_POPOVER (self));
  gtk_editable_set_text (self->name_entry, "");
  gtk_editable_set_text (self->id_entry, "");
  muster_army_board_reveal (self->board, regiment);
  muster_army_board_report (self->board, GTK_WIDGET (self), NULL);
}

static void
muster_regiment_form_finalize (GObject *object)
{
  g_clear_object (&MUSTER_REGIMENT_FORM (object)->board);

  G_OBJECT_CLASS (muster_regiment_form_parent_class)->finalize (object);
}

static void
muster_regiment_form_class_init (MusterRegimentFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_regiment_form_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-regiment-form.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterRegimentForm, name_entry);
  gtk_widget_class_bind_template_child (widget_class, MusterRegimentForm, id_entry);
  gtk_widget_class_bind_template_child (widget_class, MusterRegimentForm, pattern_list);
  gtk_widget_class_bind_template_child (widget_class, MusterRegimentForm, patterns);
  gtk_widget_class_bind_template_child (widget_class, MusterRegimentForm, error_label);
  gtk_widget_class_bind_template_callback (widget_class, add_cb);
}

static void
muster_regiment_form_init (MusterRegimentForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
muster_regiment_form_new (MusterArmyBoard *board)
{
  MusterRegimentForm *self = g_object_new (MUSTER_TYPE_REGIMENT_FORM, NULL);
  const MusterTable *table;
  int humblest = 0;

  self->board = g_object_ref (board);
  table = get_patterns (self);
  for (int row = 0; row < table->n_rows; row++) {
    gtk_string_list_append (self->patterns, muster_heading_get_label (&table->rows[row]));
    if (!muster_table_get_int (table, row, "frontier"))
      humblest = row;
  }
  gtk_drop_down_set_selected (self->pattern_list, humblest);

  return GTK_WIDGET (self);
}
