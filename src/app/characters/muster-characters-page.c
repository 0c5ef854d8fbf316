/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-characters-page.h"

#include <glib/gi18n.h>

#include "muster-bulk-editor.h"
#include "muster-character-table.h"
#include "muster-dossier-view.h"
#include "muster-menu-button.h"
#include "muster-paced-bin.h"
#include "muster-roll-up.h"
#include "muster-roster-files.h"
#include "muster-society.h"
#include "muster-wrapping.h"

struct _MusterCharactersPage {
  MusterPage parent_instance;

  GtkWidget *search_entry;
  GtkMenuButton *filter_button;
  GMenuModel *filter_menu;
  GtkMenuButton *roster_button;
  GMenuModel *roster_menu;
  GtkStack *list_stack;
  MusterCharacterTable *table;
  GtkLabel *count_label;
  AdwBin *side_bin;
  GtkStack *side_stack;

  /* Each is built when it is first wanted. */
  MusterDossierView *dossier;
  MusterBulkEditor *bulk_editor;
  MusterRollUp *roll_up;

  MusterCharacterFilter *filter;
  GSimpleAction *society_columns;
  const MusterSheet *shown; /* stays in the dossier when an edit or the filter takes his row away */
  gboolean rolling_up;
};

G_DEFINE_FINAL_TYPE (MusterCharactersPage, muster_characters_page, MUSTER_TYPE_PAGE)

static MusterGame *
get_game (MusterCharactersPage *self)
{
  return muster_page_get_game (MUSTER_PAGE (self));
}

static GListModel *
get_listed (MusterCharactersPage *self)
{
  return G_LIST_MODEL (muster_character_table_get_selection (self->table));
}

static gboolean
has_players (MusterCharactersPage *self)
{
  g_autoptr (GPtrArray) everyone = muster_game_list (get_game (self), &muster_sheet_type, NULL);

  MUSTER_FOR_EACH (MusterSheet, man, everyone) {
    if (!man->is_npc)
      return TRUE;
  }

  return FALSE;
}

static void
update_list (MusterCharactersPage *self)
{
  guint n_listed = g_list_model_get_n_items (get_listed (self));
  g_autofree char *count =
    g_strdup_printf (ngettext ("%'u character", "%'u characters", n_listed), n_listed);
  gboolean npcs;

  g_object_get (self->filter, "npcs", &npcs, NULL);
  gtk_label_set_text (self->count_label, count);
  gtk_stack_set_visible_child_name (self->list_stack, n_listed > 0                 ? "table"
                                                      : npcs || has_players (self) ? "no-results"
                                                                                   : "empty");
}

static gpointer
add_side (MusterCharactersPage *self, GType type, const char *name)
{
  GtkWidget *side = g_object_new (type, "name", name, NULL);

  gtk_stack_add_child (self->side_stack, side);

  return side;
}

static void
update_side (GtkWidget *widget)
{
  MusterCharactersPage *self = MUSTER_CHARACTERS_PAGE (widget);
  g_autoptr (GPtrArray) selected = muster_character_table_list_selected (self->table);
  gpointer side = NULL;

  if (selected->len == 1)
    self->shown = selected->pdata[0];

  if (self->rolling_up) {
    side = self->roll_up;
  } else if (selected->len > 1) {
    if (self->bulk_editor == NULL) {
      self->bulk_editor = add_side (self, MUSTER_TYPE_BULK_EDITOR, "bulk_editor");
      muster_bulk_editor_set_up (self->bulk_editor, get_game (self));
    }
    muster_bulk_editor_set_men (self->bulk_editor, selected);
    side = self->bulk_editor;
  } else if (self->shown != NULL) {
    if (self->dossier == NULL)
      self->dossier = add_side (self, MUSTER_TYPE_DOSSIER_VIEW, "dossier");
    muster_dossier_view_set_man (self->dossier, get_game (self), self->shown);
    side = self->dossier;
  }

  if (side != NULL)
    gtk_stack_set_visible_child (self->side_stack, side);
  gtk_widget_set_visible (GTK_WIDGET (self->side_bin), side != NULL);
}

static void
update_columns (MusterCharactersPage *self)
{
  g_autoptr (GVariant) state = g_action_get_state (G_ACTION (self->society_columns));
  gboolean has_society = muster_society_is_on (get_game (self));

  g_simple_action_set_enabled (self->society_columns, has_society);
  muster_character_table_show_columns (self->table, has_society && g_variant_get_boolean (state)
                                                      ? MUSTER_COLUMNS_OF_SOCIETY
                                                      : MUSTER_COLUMNS_OF_ARMY);
}

static void
update (MusterCharactersPage *self)
{
  if (self->shown != NULL && muster_sheet_lookup (get_game (self), self->shown->id) == NULL)
    self->shown = NULL;

  if (self->shown == NULL && !self->rolling_up)
    gtk_selection_model_select_item (GTK_SELECTION_MODEL (get_listed (self)), 0, TRUE);

  update_columns (self);
  update_list (self);
  muster_widget_pace (self, update_side);
}

static void
selection_changed_cb (MusterCharactersPage *self)
{
  self->rolling_up = FALSE;
  muster_widget_pace (self, update_side);
}

static void
roll_up_finished_cb (MusterCharactersPage *self, const char *id)
{
  self->rolling_up = FALSE;
  if (id != NULL)
    muster_page_reveal (MUSTER_PAGE (self), id);
  else
    update (self);
}

static gboolean
drop_cb (MusterCharactersPage *self, const GValue *value)
{
  if (!muster_shell_open_if_game (GTK_WIDGET (self), g_value_get_object (value)))
    muster_roster_files_import (MUSTER_PAGE (self), g_value_get_object (value));

  return TRUE;
}

static void
search_activate_cb (MusterCharactersPage *self)
{
  gtk_selection_model_select_item (GTK_SELECTION_MODEL (get_listed (self)), 0, TRUE);
}

static void
stop_search_cb (MusterCharactersPage *self)
{
  g_object_set (self->filter, "search", "", NULL);
}

/* Actions */

static void
import_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  muster_roster_files_choose_import (MUSTER_PAGE (widget));
}

static void
export_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  muster_roster_files_choose_export (MUSTER_PAGE (widget));
}

static void
roll_up_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterCharactersPage *self = MUSTER_CHARACTERS_PAGE (widget);

  /* With no row selected, a click on any row leads back to a dossier. */
  gtk_selection_model_unselect_all (GTK_SELECTION_MODEL (get_listed (self)));
  if (self->roll_up == NULL) {
    self->roll_up = add_side (self, MUSTER_TYPE_ROLL_UP, "roll_up");
    g_signal_connect_object (self->roll_up, "finished", G_CALLBACK (roll_up_finished_cb), self,
                             G_CONNECT_SWAPPED);
  }
  self->rolling_up = TRUE;
  update_side (widget);
  muster_roll_up_begin (self->roll_up, get_game (self));
}

static void
search_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (MUSTER_CHARACTERS_PAGE (widget)->search_entry);
}

static void
show_everyone_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_object_set (MUSTER_CHARACTERS_PAGE (widget)->filter, "npcs", TRUE, "departed", TRUE, "status",
                "", NULL);
}

static void
add_filter_actions (MusterCharactersPage *self)
{
  static const char *const properties[] = { "npcs", "departed", "status" };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (properties); i++) {
    g_autoptr (GPropertyAction) action =
      g_property_action_new (properties[i], self->filter, properties[i]);

    g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (action));
  }

  self->society_columns =
    g_simple_action_new_stateful ("society-columns", NULL, g_variant_new_boolean (FALSE));
  g_signal_connect_object (self->society_columns, "notify::state", G_CALLBACK (update_columns),
                           self, G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (self->society_columns));

  gtk_widget_insert_action_group (GTK_WIDGET (self), "filter", G_ACTION_GROUP (group));
}

static void
muster_characters_page_game_changed (MusterPage *page)
{
  MusterCharactersPage *self = MUSTER_CHARACTERS_PAGE (page);

  muster_character_table_update (self->table);
  update (self);
}

static void
muster_characters_page_reveal (MusterPage *page, const char *id)
{
  MusterCharactersPage *self = MUSTER_CHARACTERS_PAGE (page);
  const MusterSheet *man = muster_sheet_lookup (get_game (self), id);

  if (man == NULL)
    return;

  muster_character_filter_admit (self->filter, man);
  muster_character_table_select (self->table, man);
  muster_character_table_focus_selected (self->table);
}

static void
muster_characters_page_constructed (GObject *object)
{
  MusterCharactersPage *self = MUSTER_CHARACTERS_PAGE (object);

  G_OBJECT_CLASS (muster_characters_page_parent_class)->constructed (object);

  self->filter = muster_character_filter_new (get_game (self));
  add_filter_actions (self);
  g_object_bind_property (self->filter, "search", self->search_entry, "text",
                          G_BINDING_BIDIRECTIONAL);
  muster_character_table_set_up (self->table, get_game (self), self->filter);

  g_signal_connect_object (self->filter, "notify", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (get_listed (self), "selection-changed",
                           G_CALLBACK (selection_changed_cb), self, G_CONNECT_SWAPPED);
}

static void
muster_characters_page_dispose (GObject *object)
{
  g_clear_object (&MUSTER_CHARACTERS_PAGE (object)->filter);
  g_clear_object (&MUSTER_CHARACTERS_PAGE (object)->society_columns);

  G_OBJECT_CLASS (muster_characters_page_parent_class)->dispose (object);
}

static void
muster_characters_page_class_init (MusterCharactersPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = muster_characters_page_constructed;
  G_OBJECT_CLASS (klass)->dispose = muster_characters_page_dispose;
  MUSTER_PAGE_CLASS (klass)->game_changed = muster_characters_page_game_changed;
  MUSTER_PAGE_CLASS (klass)->reveal = muster_characters_page_reveal;

  g_type_ensure (MUSTER_TYPE_CHARACTER_TABLE);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-characters-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterCharactersPage, search_entry);
  gtk_widget_class_bind_template_child (widget_class, MusterCharactersPage, filter_button);
  gtk_widget_class_bind_template_child (widget_class, MusterCharactersPage, filter_menu);
  gtk_widget_class_bind_template_child (widget_class, MusterCharactersPage, roster_button);
  gtk_widget_class_bind_template_child (widget_class, MusterCharactersPage, roster_menu);
  gtk_widget_class_bind_template_child (widget_class, MusterCharactersPage, list_stack);
  gtk_widget_class_bind_template_child (widget_class, MusterCharactersPage, table);
  gtk_widget_class_bind_template_child (widget_class, MusterCharactersPage, count_label);
  gtk_widget_class_bind_template_child (widget_class, MusterCharactersPage, side_bin);
  gtk_widget_class_bind_template_child (widget_class, MusterCharactersPage, side_stack);
  gtk_widget_class_bind_template_callback (widget_class, search_activate_cb);
  gtk_widget_class_bind_template_callback (widget_class, stop_search_cb);

  gtk_widget_class_install_action (widget_class, "characters.import", NULL, import_cb);
  gtk_widget_class_install_action (widget_class, "characters.export", NULL, export_cb);
  gtk_widget_class_install_action (widget_class, "characters.roll-up", NULL, roll_up_cb);
  gtk_widget_class_install_action (widget_class, "characters.search", NULL, search_cb);
  gtk_widget_class_install_action (widget_class, "characters.show-everyone", NULL,
                                   show_everyone_cb);
}

static void
muster_characters_page_init (MusterCharactersPage *self)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  gtk_widget_init_template (GTK_WIDGET (self));
  muster_bin_fill_width (self->side_bin);
  muster_menu_button_defer_menu (self->filter_button, self->filter_menu);
  muster_menu_button_defer_menu (self->roster_button, self->roster_menu);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (drop_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}
