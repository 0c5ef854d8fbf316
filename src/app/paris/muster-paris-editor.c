/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-paris-editor-private.h"

#include <glib/gi18n.h>

#include "muster-field-row.h"
#include "muster-house-rules.h"
#include "muster-loans.h"
#include "muster-shell.h"
#include "muster-society-edit.h"
#include "muster-style.h"
#include "muster-terms.h"
#include "muster-wrapping.h"

#define WORDS_KEY "muster-words"

G_DEFINE_FINAL_TYPE (MusterParisEditor, muster_paris_editor, GTK_TYPE_BOX)

static gboolean
is_a (MusterParisEditor *self, const MusterRecordType *type)
{
  return self->kind->type == type;
}

static const MusterTable *
get_table (MusterParisEditor *self)
{
  return is_a (self, &muster_loan_type) ? NULL : muster_society_get_table (self->game, self->thing);
}

static MusterRecord *
get_figures (MusterParisEditor *self)
{
  return is_a (self, &muster_post_type) ? &self->figures.record : &self->draft.record;
}

static void
fill_drafts (MusterParisEditor *self)
{
  const MusterTable *table = get_table (self);
  MusterRecord *figures = get_figures (self);

  memcpy (&self->draft, self->thing, self->kind->type->size);
  self->figures.record = (MusterRecord){ &muster_office_type, self->draft.record.id };
  if (table == NULL)
    return;

  G_STRUCT_MEMBER (const char *, &self->draft,
                   muster_record_type_lookup_field (self->kind->type, "name")->offset) =
    muster_game_intern_take (self->game, muster_paris_thing_dup_name (self->game, self->thing));

  for (int i = 0; i < table->n_columns; i++) {
    const char *id = table->columns[i].id;
    const MusterField *field = muster_record_type_lookup_field (figures->type, id);

    if (muster_field_is_string (field))
      G_STRUCT_MEMBER (const char *, figures, field->offset) =
        muster_society_get_word (self->game, self->thing, id);
    else
      G_STRUCT_MEMBER (int, figures, field->offset) =
        muster_society_get_int (self->game, self->thing, id);
  }
}

static gboolean
write_debt (MusterParisEditor *self, const char *name, const char *value, GError **error)
{
  MusterLoan loan = *(const MusterLoan *) self->thing;

  if (g_str_equal (name, "due") && *value == '\0')
    loan.due = MUSTER_MONTH_NONE;
  else if (!muster_field_parse (muster_record_type_lookup_field (&muster_loan_type, name), &loan,
                                value, muster_game_get_pool (self->game), error))
    return FALSE;

  return muster_loan_edit (self->game, self->thing, loan.owed, loan.due, error);
}

/* What was half typed when its thing was undone or removed is dropped. */
static gboolean
write_cb (gpointer data, const char *name, const char *value, GError **error)
{
  MusterParisEditor *self = data;

  if (!muster_paris_thing_is_listed (self->game, self->thing))
    return TRUE;

  return is_a (self, &muster_loan_type)
           ? write_debt (self, name, value, error)
           : muster_society_edit (self->game, self->thing, name, value, error);
}

static GtkWidget *
add_field (MusterParisEditor *self, gconstpointer draft, const char *name, const char *title)
{
  GtkWidget *row = muster_field_row_new_with_writer (self->game, draft, name, write_cb, self);

  muster_field_row_set_title (row, title);
  gtk_list_box_append (g_str_equal (name, "name") ? self->name_list : self->figure_list, row);

  return row;
}

/* The choices of a column of words, with their @labels. */
static GStrv
list_words (MusterParisEditor *self, const MusterHeading *column, GtkStringList *labels)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  g_auto (GStrv) allowed = muster_words_split (column->rule.words);

  if (column->rule.may_be_blank) {
    g_strv_builder_add (words, "");
    gtk_string_list_append (labels, muster_term_get_label ("none"));
  }

  if (g_str_equal (column->id, "title")) {
    g_autoptr (GPtrArray) titles = muster_society_list (self->game, &muster_title_type);

    MUSTER_FOR_EACH (MusterTitle, title, titles) {
      g_strv_builder_add (words, title->id);
      gtk_string_list_append (labels, muster_named_get_name (title));
    }

    return g_strv_builder_end (words);
  }

  for (int i = 0; allowed[i] != NULL; i++) {
    g_strv_builder_add (words, allowed[i]);
    gtk_string_list_append (
      labels, muster_house_rules_get_value_label (self->game, &column->rule, allowed[i]));
  }

  return g_strv_builder_end (words);
}

static void
word_selected_cb (MusterParisEditor *self, GParamSpec *pspec, AdwComboRow *row)
{
  GStrv words = g_object_get_data (G_OBJECT (row), WORDS_KEY);
  guint selected = adw_combo_row_get_selected (row);
  g_autoptr (GError) error = NULL;

  if (self->is_updating || selected == GTK_INVALID_LIST_POSITION ||
      write_cb (self, gtk_widget_get_name (GTK_WIDGET (row)), words[selected], &error))
    return;

  muster_shell_toast (GTK_WIDGET (self), error->message);
  muster_paris_editor_update (self);
}

static void
add_words (MusterParisEditor *self, const MusterHeading *column)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  GStrv words = list_words (self, column, labels);
  GtkWidget *row = g_object_new (ADW_TYPE_COMBO_ROW, "name", column->id, "use-markup", FALSE,
                                 "title", muster_heading_get_label (column), "model", labels, NULL);

  g_object_set_data_full (G_OBJECT (row), WORDS_KEY, words, (GDestroyNotify) g_strfreev);
  g_signal_connect_object (row, "notify::selected", G_CALLBACK (word_selected_cb), self,
                           G_CONNECT_SWAPPED);
  g_ptr_array_add (self->word_rows, row);
  gtk_list_box_append (self->figure_list, row);
}

static void
add_figure (MusterParisEditor *self, const MusterHeading *column)
{
  GtkWidget *row;

  if (column->rule.kind == MUSTER_CELL_WORD && !muster_same (column->rule.rows_of, "regiments")) {
    add_words (self, column);
    return;
  }

  row = add_field (self, get_figures (self), column->id, muster_heading_get_label (column));
  if (column->rule.kind == MUSTER_CELL_NUMBER && column->rule.may_be_blank)
    adw_action_row_set_subtitle (ADW_ACTION_ROW (row), _ ("0 for none"));
}

static void
add_figures (MusterParisEditor *self, const MusterTable *table)
{
  const MusterPost *post = is_a (self, &muster_post_type) ? self->thing : NULL;
  gboolean is_built_in = muster_society_find_row (self->game, self->thing) >= 0;

  for (int i = 0; i < table->n_columns; i++)
    add_figure (self, &table->columns[i]);

  if (post != NULL && !is_built_in)
    add_field (self, &self->draft, "civil", _ ("Civil office"));

  if (post != NULL && post->role == MUSTER_ROLE_AIDE)
    muster_label_show (
      self->note_label,
      _ ("All aides at this level share these figures. A change is a house rule."));
  else if (is_built_in)
    muster_label_show (self->note_label, _ ("A change to these figures is a house rule."));
}

static void
add_rows (MusterParisEditor *self)
{
  if (is_a (self, &muster_loan_type)) {
    gtk_widget_set_visible (GTK_WIDGET (self->name_list), FALSE);
    add_field (self, &self->draft, "owed", _ ("Crowns owed"));
    add_field (self, &self->draft, "due", _ ("Month due, such as 1630-09"));
    muster_label_show (self->note_label, _ ("A change here moves no cash."));
    return;
  }

  add_field (self, &self->draft, "name", muster_term_get_label ("name"));
  if (is_a (self, &muster_lady_type)) {
    add_field (self, &self->draft, "sl", muster_term_get_label ("sl"));
    add_field (self, &self->draft, "beautiful", C_ ("lady", "Beautiful"));
    add_field (self, &self->draft, "influential", C_ ("lady", "Influential"));
    add_field (self, &self->draft, "wealthy", C_ ("lady", "Wealthy"));
  } else {
    add_figures (self, get_table (self));
  }
}

void
muster_paris_editor_update (MusterParisEditor *self)
{
  g_autofree char *name = muster_paris_thing_dup_name (self->game, self->thing);

  fill_drafts (self);
  muster_label_update (self->title_label, name);
  muster_field_rows_set_record (GTK_WIDGET (self), &self->draft);
  muster_field_rows_set_record (GTK_WIDGET (self), &self->figures);
  muster_paris_editor_update_men (self);

  self->is_updating = TRUE;
  for (guint i = 0; i < self->word_rows->len; i++) {
    GtkWidget *row = self->word_rows->pdata[i];
    const char *word = muster_society_get_word (self->game, self->thing, gtk_widget_get_name (row));
    int place =
      muster_choice_lookup (g_object_get_data (G_OBJECT (row), WORDS_KEY), word ? word : "");

    adw_combo_row_set_selected (ADW_COMBO_ROW (row), MAX (place, 0));
  }
  self->is_updating = FALSE;
}

static void
remove_cb (MusterParisEditor *editor)
{
  /* The removal takes the editor out of the window. */
  g_autoptr (MusterParisEditor) self = g_object_ref (editor);
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));
  g_autoptr (GError) error = NULL;

  if (is_a (self, &muster_loan_type)
        ? muster_loan_edit (self->game, self->thing, 0, MUSTER_MONTH_NONE, &error)
        : muster_society_remove (self->game, self->thing, &error))
    muster_shell_toast_with_undo (window, muster_game_get_undo_name (self->game));
  else
    muster_shell_toast (window, error->message);
}

static void
muster_paris_editor_finalize (GObject *object)
{
  MusterParisEditor *self = MUSTER_PARIS_EDITOR (object);

  g_ptr_array_unref (self->word_rows);
  g_object_unref (self->game);

  G_OBJECT_CLASS (muster_paris_editor_parent_class)->finalize (object);
}

static void
muster_paris_editor_class_init (MusterParisEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_paris_editor_finalize;

  gtk_widget_class_set_css_name (widget_class, "pariseditor");
  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-paris-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterParisEditor, title_label);
  gtk_widget_class_bind_template_child (widget_class, MusterParisEditor, name_list);
  gtk_widget_class_bind_template_child (widget_class, MusterParisEditor, men_box);
  gtk_widget_class_bind_template_child (widget_class, MusterParisEditor, men_label);
  gtk_widget_class_bind_template_child (widget_class, MusterParisEditor, give_button);
  gtk_widget_class_bind_template_child (widget_class, MusterParisEditor, men_list);
  gtk_widget_class_bind_template_child (widget_class, MusterParisEditor, nobody_label);
  gtk_widget_class_bind_template_child (widget_class, MusterParisEditor, figure_list);
  gtk_widget_class_bind_template_child (widget_class, MusterParisEditor, note_label);
  gtk_widget_class_bind_template_child (widget_class, MusterParisEditor, remove_button);
  gtk_widget_class_bind_template_callback (widget_class, remove_cb);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "register.back", NULL);
}

static void
muster_paris_editor_init (MusterParisEditor *self)
{
  self->word_rows = g_ptr_array_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  muster_label_fill_width (self->note_label);
}

GtkWidget *
muster_paris_editor_new (MusterGame *game, gconstpointer thing)
{
  MusterParisEditor *self = g_object_new (MUSTER_TYPE_PARIS_EDITOR, NULL);

  self->game = g_object_ref (game);
  self->thing = thing;
  self->kind = muster_paris_kind_of (thing);

  fill_drafts (self);
  add_rows (self);
  muster_paris_editor_build_men (self);
  gtk_button_set_label (self->remove_button, _ (self->kind->removing));
  muster_paris_editor_update (self);

  return GTK_WIDGET (self);
}
