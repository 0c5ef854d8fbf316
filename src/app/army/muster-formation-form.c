/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-formation-form.h"

#include <glib/gi18n.h>

#include "muster-edit.h"
#include "muster-style.h"
#include "muster-terms.h"

struct _MusterFormationForm {
  GtkPopover parent_instance;

  GtkEditable *name_entry;
  GtkDropDown *level_list; /* from the brigade up */
  GtkStringList *levels;
  GtkDropDown *parent_list;
  GtkStringList *parent_names;
  GtkCheckButton *standing_check;
  GtkLabel *error_label;

  MusterArmyBoard *board;
  GPtrArray *parents;
};

G_DEFINE_FINAL_TYPE (MusterFormationForm, muster_formation_form, GTK_TYPE_POPOVER)

static MusterLevel
get_level (MusterFormationForm *self)
{
  return MUSTER_LEVEL_BRIGADE - gtk_drop_down_get_selected (self->level_list);
}

/* The selected formation is offered first, if it is large enough. */
static void
show_parents_cb (MusterFormationForm *self)
{
  guint place = 0;

  if (self->board == NULL)
    return;

  g_ptr_array_set_size (self->parents, 0);
  for (int level = (int) get_level (self) - 1; level >= MUSTER_LEVEL_FRANCE; level--)
    g_ptr_array_extend_and_steal (
      self->parents, muster_army_list_level (muster_army_board_get_game (self->board), level));

  gtk_string_list_splice (self->parent_names, 0,
                          g_list_model_get_n_items (G_LIST_MODEL (self->parent_names)), NULL);
  MUSTER_FOR_EACH (MusterUnitData, parent, self->parents)
    gtk_string_list_append (self->parent_names, parent->name);

  g_ptr_array_find (self->parents, muster_army_board_get_selected (self->board), &place);
  gtk_drop_down_set_selected (self->parent_list, place);
  gtk_widget_set_sensitive (GTK_WIDGET (self->standing_check),
                            get_level (self) == MUSTER_LEVEL_BRIGADE);
}

static const MusterUnitData *
add (MusterFormationForm *self, GError **error)
{
  MusterGame *game = muster_army_board_get_game (self->board);
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (self->name_entry)));
  gboolean stands =
    get_level (self) == MUSTER_LEVEL_BRIGADE && gtk_check_button_get_active (self->standing_check);
  const MusterUnitData *formation;

  muster_game_begin_printf (game, _ ("Raise the %s"), name);
  formation = muster_edit_add_formation (
    game, get_level (self), name,
    self->parents->pdata[gtk_drop_down_get_selected (self->parent_list)], error);

  return muster_game_finish (
           game,
           formation != NULL &&
             (!stands || muster_edit_field (game, formation, "standing-brigade", "true", error)),
           error)
           ? formation
           : NULL;
}

static void
add_cb (MusterFormationForm *self)
{
  g_autoptr (GError) error = NULL;
  const MusterUnitData *formation = add (self, &error);

  muster_label_show (self->error_label, error ? error->message : NULL);
  if (formation == NULL)
    return;

  gtk_popover_popdown (GTK_POPOVER (self));
  gtk_editable_set_text (self->name_entry, "");
  muster_army_board_reveal (self->board, formation);
  muster_army_board_report (self->board, GTK_WIDGET (self), NULL);
}

static void
muster_formation_form_finalize (GObject *object)
{
  MusterFormationForm *self = MUSTER_FORMATION_FORM (object);

  g_ptr_array_unref (self->parents);
  g_clear_object (&self->board);

  G_OBJECT_CLASS (muster_formation_form_parent_class)->finalize (object);
}

static void
name_changed_cb (MusterFormationForm *self)
{
  muster_label_show (self->error_label, NULL);
}

static void
muster_formation_form_class_init (MusterFormationFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_formation_form_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-formation-form.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterFormationForm, name_entry);
  gtk_widget_class_bind_template_child (widget_class, MusterFormationForm, level_list);
  gtk_widget_class_bind_template_child (widget_class, MusterFormationForm, levels);
  gtk_widget_class_bind_template_child (widget_class, MusterFormationForm, parent_list);
  gtk_widget_class_bind_template_child (widget_class, MusterFormationForm, parent_names);
  gtk_widget_class_bind_template_child (widget_class, MusterFormationForm, standing_check);
  gtk_widget_class_bind_template_child (widget_class, MusterFormationForm, error_label);
  gtk_widget_class_bind_template_callback (widget_class, show_parents_cb);
  gtk_widget_class_bind_template_callback (widget_class, add_cb);
  gtk_widget_class_bind_template_callback (widget_class, name_changed_cb);
}

static void
muster_formation_form_init (MusterFormationForm *self)
{
  self->parents = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));

  for (MusterLevel level = MUSTER_LEVEL_BRIGADE; level >= MUSTER_LEVEL_ARMY; level--)
    gtk_string_list_append (self->levels, muster_term_get_label (muster_level_terms[level]));
}

GtkWidget *
muster_formation_form_new (MusterArmyBoard *board)
{
  MusterFormationForm *self = g_object_new (MUSTER_TYPE_FORMATION_FORM, NULL);

  self->board = g_object_ref (board);

  return GTK_WIDGET (self);
}
