/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-scenario-editor.h"

#include <glib/gi18n.h>

#include "muster-battle-kind.h"
#include "muster-field-row.h"
#include "muster-picker.h"
#include "muster-style.h"

struct _MusterScenarioEditor {
  GtkBox parent_instance;

  GtkMenuButton *part_button;
  GtkLabel *part_label;
  GtkMenuButton *add_button;
  GtkLabel *notice_label;
  AdwBin *rows_bin;

  MusterBattleBoard *board;

  /* What the rows stand for, which may lag behind the board while they commit. */
  char *battle_id;
  int index;
  MusterRecordBuffer draft;
};

G_DEFINE_FINAL_TYPE (MusterScenarioEditor, muster_scenario_editor, GTK_TYPE_BOX)

static char *
dup_title (MusterScenarioEditor *self, const MusterRecordType *type, int index)
{
  if (type == &muster_battle_head_type)
    return g_strdup (_ ("Name and sides"));

  return muster_battle_board_get_kind (self->board)
    ->dup_part_title (muster_battle_board_get_battle (self->board), type, index);
}

static gboolean
write_cb (gpointer user_data, const char *name, const char *value, GError **error)
{
  MusterScenarioEditor *self = user_data;
  MusterGame *game = muster_battle_board_get_game (self->board);
  const MusterSavedBattle *saved = muster_saved_battle_lookup (game, self->battle_id);
  g_autoptr (MusterBattle) scenario =
    saved ? muster_saved_battle_load (game, saved, MUSTER_MOMENT_NOW) : NULL;
  gpointer part =
    saved ? muster_battle_lookup_part (scenario, self->draft.record.type, self->index) : NULL;
  g_autoptr (GError) refusal = NULL;

  /* What was being typed goes with a part that has been removed. */
  if (part == NULL)
    return TRUE;

  if (!muster_battle_set_field (scenario, part, name, value, error))
    return FALSE;
  if (muster_battle_board_get_kind (self->board)->refit != NULL)
    muster_battle_board_get_kind (self->board)->refit (scenario, part, &self->draft);

  /* A row words an invalid number as one out of range, which would hide this reason. */
  return muster_saved_battle_set_scenario (game, saved, scenario, _ ("Edit the Scenario"),
                                           &refusal) ||
         muster_fail (error, MUSTER_ERROR_REFUSED, "%s", refusal->message);
}

static GtkWidget *
create_rows (MusterScenarioEditor *self)
{
  const MusterRecordType *type = self->draft.record.type;
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "valign",
                                  GTK_ALIGN_START, NULL);

  gtk_widget_add_css_class (list, "boxed-list");
  for (guint i = 0; i < type->n_fields; i++)
    if (type->fields[i].flags & MUSTER_FIELD_EDITABLE)
      gtk_list_box_append (
        GTK_LIST_BOX (list),
        muster_field_row_new_with_writer (muster_battle_board_get_game (self->board), &self->draft,
                                          type->fields[i].name, write_cb, self));

  return list;
}

static gboolean
shows_selection (MusterScenarioEditor *self)
{
  const MusterSavedBattle *saved = muster_battle_board_get_record (self->board);

  return saved != NULL && muster_same (saved->id, self->battle_id) &&
         muster_battle_board_get_selected (self->board, self->draft.record.type) == self->index;
}

static gboolean
can_remove (MusterScenarioEditor *self)
{
  const MusterBattleAddition *addition = muster_battle_board_get_kind (self->board)->additions;

  while (addition->label != NULL && addition->type != self->draft.record.type)
    addition++;

  return addition->label != NULL;
}

static void
show_state (MusterScenarioEditor *self, const MusterBattle *battle)
{
  gboolean is_open = !muster_battle_has_started (battle);
  g_autofree char *title = dup_title (self, self->draft.record.type, self->index);
  g_autoptr (GError) error = NULL;

  if (!is_open)
    muster_label_show (self->notice_label,
                       _ ("The battle has begun. Start it again to change its scenario"));
  else
    muster_label_show (self->notice_label,
                       muster_battle_check_ready (battle, NULL, &error) ? NULL : error->message);

  muster_label_update (self->part_label, title);
  gtk_widget_set_sensitive (GTK_WIDGET (self->rows_bin), is_open);
  gtk_widget_set_sensitive (GTK_WIDGET (self->add_button), is_open);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "editor.remove", is_open && can_remove (self));
}

static void
update_cb (MusterScenarioEditor *self)
{
  const MusterRecordType *type;
  const MusterBattle *battle;
  gboolean is_kept;

  if (!shows_selection (self))
    muster_field_rows_commit (GTK_WIDGET (self->rows_bin));

  is_kept = shows_selection (self);
  if (!is_kept) {
    g_clear_pointer (&self->battle_id, g_free);
    adw_bin_set_child (self->rows_bin, NULL);
  }

  battle = muster_battle_board_get_battle (self->board);
  if (battle == NULL)
    return;

  type = muster_battle_board_get_selected_type (self->board);
  self->index = muster_battle_board_get_selected (self->board, type);
  memcpy (&self->draft, muster_battle_lookup_part (battle, type, self->index), type->size);

  if (is_kept) {
    muster_field_rows_set_record (GTK_WIDGET (self->rows_bin), &self->draft);
  } else {
    self->battle_id = g_strdup (muster_battle_board_get_record (self->board)->id);
    adw_bin_set_child (self->rows_bin, create_rows (self));
  }
  show_state (self, battle);
}

/* A part is picked by its place in the list of all parts, counted from the head. */
static void
fill_parts_cb (MusterScenarioEditor *self, MusterPicker *picker)
{
  const MusterBattle *battle = muster_battle_board_get_battle (self->board);
  g_autofree char *head = dup_title (self, &muster_battle_head_type, 0);
  int place = 0;

  muster_picker_add (picker, GINT_TO_POINTER (++place), head, NULL, FALSE);
  for (int kind = 0; battle->system->part_types[kind] != NULL; kind++) {
    for (int i = 0; i < (int) battle->parts[kind]->len; i++) {
      g_autofree char *title = dup_title (self, battle->system->part_types[kind], i);

      place++;
      if (title != NULL)
        muster_picker_add (picker, GINT_TO_POINTER (place), title, NULL, FALSE);
    }
  }
}

static void
part_picked_cb (MusterScenarioEditor *self, gconstpointer place)
{
  const MusterBattle *battle = muster_battle_board_get_battle (self->board);
  const MusterRecordType *type = &muster_battle_head_type;
  int index = GPOINTER_TO_INT (place) - 1;

  for (int kind = 0, count = 1; index >= count; kind++) {
    index -= count;
    type = battle->system->part_types[kind];
    count = (int) battle->parts[kind]->len;
  }

  muster_battle_board_select (self->board, type, index);
}

static void
add_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MusterBattleBoard *board = MUSTER_SCENARIO_EDITOR (widget)->board;
  const MusterBattleAddition *addition =
    &muster_battle_board_get_kind (board)->additions[g_variant_get_int32 (parameter)];
  g_autoptr (MusterBattle) scenario = muster_battle_copy (muster_battle_board_get_battle (board));
  int index = (int) muster_battle_get_parts (scenario, addition->type)->len;

  addition->add (scenario);
  if (muster_battle_board_edit (board, widget, scenario, _ (addition->label)))
    muster_battle_board_select (board, addition->type, index);
}

static void
remove_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MusterScenarioEditor *self = MUSTER_SCENARIO_EDITOR (widget);
  const MusterRecordType *type = self->draft.record.type;
  int index = self->index;
  g_autofree char *title = dup_title (self, type, index);
  g_autofree char *undo_name = g_strdup_printf (_ ("Remove %s"), title);
  g_autoptr (MusterBattle) scenario = NULL;

  muster_battle_board_select (self->board, &muster_battle_head_type, 0);
  scenario = muster_battle_copy (muster_battle_board_get_battle (self->board));
  muster_battle_remove_part (scenario, type, index);
  muster_battle_board_edit (self->board, widget, scenario, undo_name);
}

static void
muster_scenario_editor_finalize (GObject *object)
{
  MusterScenarioEditor *self = MUSTER_SCENARIO_EDITOR (object);

  g_clear_object (&self->board);
  g_free (self->battle_id);

  G_OBJECT_CLASS (muster_scenario_editor_parent_class)->finalize (object);
}

static void
muster_scenario_editor_class_init (MusterScenarioEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_scenario_editor_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-scenario-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterScenarioEditor, part_button);
  gtk_widget_class_bind_template_child (widget_class, MusterScenarioEditor, part_label);
  gtk_widget_class_bind_template_child (widget_class, MusterScenarioEditor, add_button);
  gtk_widget_class_bind_template_child (widget_class, MusterScenarioEditor, notice_label);
  gtk_widget_class_bind_template_child (widget_class, MusterScenarioEditor, rows_bin);
  gtk_widget_class_bind_template_callback (widget_class, muster_label_name_menu_button);
  gtk_widget_class_install_action (widget_class, "editor.add", "i", add_cb);
  gtk_widget_class_install_action (widget_class, "editor.remove", NULL, remove_cb);
}

static void
muster_scenario_editor_init (MusterScenarioEditor *self)
{
  GtkWidget *picker = muster_picker_new (_ ("Find a unit or a part of the field"));

  gtk_widget_init_template (GTK_WIDGET (self));

  g_signal_connect_object (picker, "fill", G_CALLBACK (fill_parts_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (picker, "picked", G_CALLBACK (part_picked_cb), self, G_CONNECT_SWAPPED);
  gtk_menu_button_set_popover (self->part_button, picker);
}

GtkWidget *
muster_scenario_editor_new (MusterBattleBoard *board)
{
  MusterScenarioEditor *self = g_object_new (MUSTER_TYPE_SCENARIO_EDITOR, NULL);
  const MusterBattleAddition *additions = muster_battle_board_get_kind (board)->additions;
  g_autoptr (GMenu) menu = g_menu_new ();

  for (int i = 0; additions[i].label != NULL; i++) {
    g_autofree char *action = g_strdup_printf ("editor.add(%d)", i);

    g_menu_append (menu, _ (additions[i].label), action);
  }
  gtk_menu_button_set_menu_model (self->add_button, G_MENU_MODEL (menu));

  self->board = g_object_ref (board);
  g_signal_connect_object (board, "changed", G_CALLBACK (update_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "selected", G_CALLBACK (update_cb), self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}
