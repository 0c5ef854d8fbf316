/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-roll-up.h"

#include <glib/gi18n.h>

#include "muster-edit.h"
#include "muster-field-row.h"
#include "muster-names.h"
#include "muster-shell.h"

struct _MusterRollUp {
  AdwBin parent_instance;

  GtkListBox *person_rows;
  GtkListBox *ability_rows;
  GtkListBox *means_rows;
  GtkEditable *id_row;
  GtkEditable *name_row;

  MusterGame *game;
  MusterSheet draft;
  char *suggested_id;
  guint n_rolls;
  gboolean is_drafting;
};

G_DEFINE_FINAL_TYPE (MusterRollUp, muster_roll_up, ADW_TYPE_BIN)

static guint finished_signal;

/* Counting the characters too keeps a reopened game from rolling the same man again. */
static char *
dup_next_key (MusterRollUp *self)
{
  g_autoptr (GPtrArray) everyone = muster_game_list (self->game, &muster_sheet_type, NULL);

  return g_strdup_printf ("roll-up|%u|%u", everyone->len, ++self->n_rolls);
}

/* The id follows the name until the GM types one of his own. */
static void
name_changed_cb (MusterRollUp *self)
{
  const char *id = gtk_editable_get_text (self->id_row);

  if (*id != '\0' && !muster_same (id, self->suggested_id))
    return;

  g_free (self->suggested_id);
  self->suggested_id =
    muster_names_dup_free_id (self->game, gtk_editable_get_text (self->name_row));
  gtk_editable_set_text (self->id_row, self->suggested_id);
}

static void
rename_cb (MusterRollUp *self)
{
  g_autofree char *key = dup_next_key (self);
  MusterSeed seed =
    muster_game_get_seed (self->game, muster_game_get_month (self->game), MUSTER_AUDIENCE_GM, NULL);

  self->draft.name = muster_game_intern_take (
    self->game, muster_names_dup_unused (self->game, &seed, key, self->draft.sl));
  muster_field_rows_set_record (GTK_WIDGET (self->name_row), &self->draft);
}

static void
reroll_cb (MusterRollUp *self)
{
  g_autofree char *key = dup_next_key (self);
  MusterSheet before = self->draft;

  muster_edit_roll_up (self->game, key, &self->draft);
  if (self->is_drafting) {
    self->draft.sl = before.sl;
    self->draft.cash = before.cash;
    self->draft.allowance = before.allowance;
  }
  muster_field_rows_set_record (GTK_WIDGET (self->ability_rows), &self->draft);
}

static void
finish (MusterRollUp *self, const char *id)
{
  self->is_drafting = FALSE;
  g_signal_emit (self, finished_signal, 0, id);
}

static void
cancel_cb (MusterRollUp *self)
{
  muster_field_rows_set_record (GTK_WIDGET (self), &self->draft);
  finish (self, NULL);
}

static void
add_cb (MusterRollUp *self)
{
  g_autofree char *id = g_strstrip (g_strdup (gtk_editable_get_text (self->id_row)));
  g_autoptr (GError) error = NULL;
  g_autofree char *news = NULL;
  const MusterSheet *man;

  if (!muster_field_rows_commit (GTK_WIDGET (self)))
    return;

  self->draft.id = muster_game_intern (self->game, id);
  man = muster_edit_add_character (self->game, &self->draft, &error);
  if (man == NULL) {
    muster_shell_toast (GTK_WIDGET (self), error->message);
    return;
  }

  finish (self, man->id);
  news = g_strdup_printf (_ ("Added %s"), man->name);
  muster_shell_toast_with_undo (GTK_WIDGET (self), news);
}

static void
add_rows (MusterRollUp *self, GtkListBox *list, const char *fields)
{
  g_auto (GStrv) names = muster_words_split (fields);

  for (int i = 0; names[i] != NULL; i++)
    gtk_list_box_append (list, muster_field_row_new_for_draft (self->game, &self->draft, names[i]));
}

static void
build_rows (MusterRollUp *self)
{
  self->name_row = GTK_EDITABLE (muster_field_row_new_for_draft (self->game, &self->draft, "name"));
  g_signal_connect_object (self->name_row, "changed", G_CALLBACK (name_changed_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_list_box_prepend (self->person_rows, GTK_WIDGET (self->name_row));

  add_rows (self, self->person_rows, "player email");
  add_rows (self, self->ability_rows, "ma strength constitution rapier");
  add_rows (self, self->means_rows, "sl cash allowance");
}

static void
muster_roll_up_finalize (GObject *object)
{
  g_free (MUSTER_ROLL_UP (object)->suggested_id);

  G_OBJECT_CLASS (muster_roll_up_parent_class)->finalize (object);
}

static void
muster_roll_up_class_init (MusterRollUpClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_roll_up_finalize;

  finished_signal = g_signal_new ("finished", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-roll-up.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterRollUp, person_rows);
  gtk_widget_class_bind_template_child (widget_class, MusterRollUp, ability_rows);
  gtk_widget_class_bind_template_child (widget_class, MusterRollUp, means_rows);
  gtk_widget_class_bind_template_child (widget_class, MusterRollUp, id_row);
  gtk_widget_class_bind_template_callback (widget_class, add_cb);
  gtk_widget_class_bind_template_callback (widget_class, cancel_cb);
  gtk_widget_class_bind_template_callback (widget_class, rename_cb);
  gtk_widget_class_bind_template_callback (widget_class, reroll_cb);
}

static void
muster_roll_up_init (MusterRollUp *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_roll_up_begin (MusterRollUp *self, MusterGame *game)
{
  if (!self->is_drafting) {
    self->game = game;
    self->draft = (MusterSheet){ .type = &muster_sheet_type };
    if (self->name_row == NULL)
      build_rows (self);

    gtk_editable_set_text (self->id_row, "");
    reroll_cb (self);
    rename_cb (self);
    muster_field_rows_set_record (GTK_WIDGET (self), &self->draft);
    self->is_drafting = TRUE;
  }

  gtk_widget_grab_focus (GTK_WIDGET (self->name_row));
}
