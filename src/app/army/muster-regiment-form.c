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
  GPtrArray *models;
};

G_DEFINE_FINAL_TYPE (MusterRegimentForm, muster_regiment_form, GTK_TYPE_POPOVER)

/* Regiments may have been added or renamed since it was last open. */
static void
show_models_cb (MusterRegimentForm *self)
{
  MusterGame *game = muster_army_board_get_game (self->board);
  guint place = 0;

  g_clear_pointer (&self->models, g_ptr_array_unref);
  self->models = muster_army_list_level (game, MUSTER_LEVEL_REGIMENT);

  gtk_string_list_splice (self->patterns, 0,
                          g_list_model_get_n_items (G_LIST_MODEL (self->patterns)), NULL);
  MUSTER_FOR_EACH (MusterUnitData, regiment, self->models)
    gtk_string_list_append (self->patterns, regiment->name);

  g_ptr_array_find (self->models, muster_army_get_humblest (game), &place);
  gtk_drop_down_set_selected (self->pattern_list, place);
}

static void
add_cb (MusterRegimentForm *self)
{
  g_autofree char *id = g_strstrip (g_strdup (gtk_editable_get_text (self->id_entry)));
  const MusterUnitData *model =
    self->models->pdata[gtk_drop_down_get_selected (self->pattern_list)];
  g_autoptr (GError) error = NULL;
  const MusterUnitData *regiment =
    muster_edit_add_regiment (muster_army_board_get_game (self->board), id,
                              gtk_editable_get_text (self->name_entry), model->id, &error);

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
  g_clear_pointer (&MUSTER_REGIMENT_FORM (object)->models, g_ptr_array_unref);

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

  self->board = g_object_ref (board);
  g_signal_connect (self, "show", G_CALLBACK (show_models_cb), NULL);

  return GTK_WIDGET (self);
}
