/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-roll-up.h"

#include <glib/gi18n.h>

#include "muster-birth-dice.h"
#include "muster-candidates.h"
#include "muster-edit.h"
#include "muster-field-row.h"
#include "muster-names.h"
#include "muster-shell.h"

#define ABILITIES "ma strength constitution rapier"
#define MEANS "sl cash allowance"

struct _MusterRollUp {
  AdwBin parent_instance;

  GtkListBox *person_rows;
  GtkWidget *birth_section;
  MusterCandidates *candidates;
  MusterBirthDice *birth_dice;
  GtkListBox *ability_rows;
  GtkListBox *means_rows;
  GtkEditable *id_row;
  GtkEditable *name_row;

  MusterGame *game;
  MusterSheet draft;
  MusterBirth birth;
  gboolean is_by_birth;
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
show_birth (MusterRollUp *self)
{
  muster_birth_dice_show (self->birth_dice, self->game, &self->birth);
  muster_candidates_amend (self->candidates, &(MusterCandidate){ self->birth, self->draft });
}

static MusterCandidate
roll_candidate (MusterRollUp *self)
{
  g_autofree char *key = dup_next_key (self);
  MusterCandidate man = { muster_birth_roll (self->game, key), { .type = &muster_sheet_type } };

  muster_edit_roll_up (self->game, key, &man.sheet);
  if (self->is_by_birth)
    muster_birth_endow (&man.birth, &man.sheet);

  return man;
}

static void
take_fields (MusterRollUp *self, GtkListBox *rows, const char *fields, const MusterSheet *from)
{
  g_auto (GStrv) names = muster_words_split (fields);

  for (int i = 0; names[i] != NULL; i++)
    muster_field_copy (muster_record_type_lookup_field (&muster_sheet_type, names[i]), &self->draft,
                       from);
  muster_field_rows_set_record (GTK_WIDGET (rows), &self->draft);
}

static void
take_birth (MusterRollUp *self, const MusterCandidate *man)
{
  self->birth = man->birth;
  muster_birth_read (&self->birth, self->game);
  take_fields (self, self->means_rows, MEANS, &man->sheet);
  show_birth (self);
}

static void
take_candidate (MusterRollUp *self, const MusterCandidate *man)
{
  take_fields (self, self->ability_rows, ABILITIES, &man->sheet);
  take_birth (self, man);
}

static void
reroll_cb (MusterRollUp *self)
{
  MusterCandidate man = roll_candidate (self);

  take_fields (self, self->ability_rows, ABILITIES, &man.sheet);
  show_birth (self);
}

static void
reroll_birth_cb (MusterRollUp *self)
{
  MusterCandidate man = roll_candidate (self);

  take_birth (self, &man);
}

static void
roll_three_cb (MusterRollUp *self)
{
  MusterCandidate men[MUSTER_N_CANDIDATES];

  for (int i = 0; i < MUSTER_N_CANDIDATES; i++)
    men[i] = roll_candidate (self);
  muster_candidates_offer (self->candidates, men);
  take_candidate (self, &men[0]);
}

static void
overruled_cb (MusterRollUp *self, int die, int face)
{
  MusterCandidate man = { self->birth };

  man.birth.dice[die] = face;
  muster_birth_read (&man.birth, self->game);
  muster_birth_endow (&man.birth, &man.sheet);
  take_birth (self, &man);
}

static void
start_afresh (MusterRollUp *self)
{
  MusterCandidate man;

  self->is_by_birth = muster_society_is_on (self->game);
  gtk_widget_set_visible (self->birth_section, self->is_by_birth);
  muster_candidates_offer (self->candidates, NULL);
  man = roll_candidate (self);
  take_candidate (self, &man);
}

/* The GM may change the rules with the form still open. */
static void
game_changed_cb (MusterRollUp *self)
{
  if (!self->is_drafting)
    return;

  if (self->is_by_birth != muster_society_is_on (self->game)) {
    start_afresh (self);
  } else {
    muster_birth_read (&self->birth, self->game);
    show_birth (self);
  }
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
  man = self->is_by_birth
          ? muster_birth_add_character (&self->birth, self->game, &self->draft, &error)
          : muster_edit_add_character (self->game, &self->draft, &error);
  if (man == NULL) {
    muster_shell_toast (GTK_WIDGET (self), error->message);
    return;
  }

  finish (self, man->id);
  news = g_strdup_printf (_ ("Added %s"), man->name);
  muster_shell_toast_with_undo (GTK_WIDGET (self), news);
}

static gboolean
write_draft (gpointer data, const char *name, const char *value, GError **error)
{
  MusterRollUp *self = data;

  if (!muster_field_parse (muster_record_type_lookup_field (&muster_sheet_type, name), &self->draft,
                           value, muster_game_get_pool (self->game), error))
    return FALSE;

  show_birth (self);

  return TRUE;
}

static void
add_rows (MusterRollUp *self, GtkListBox *list, const char *fields)
{
  g_auto (GStrv) names = muster_words_split (fields);

  for (int i = 0; names[i] != NULL; i++)
    gtk_list_box_append (list, muster_field_row_new_with_writer (self->game, &self->draft, names[i],
                                                                 write_draft, self));
}

static void
build_rows (MusterRollUp *self)
{
  self->name_row = GTK_EDITABLE (muster_field_row_new_for_draft (self->game, &self->draft, "name"));
  g_signal_connect_object (self->name_row, "changed", G_CALLBACK (name_changed_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_list_box_prepend (self->person_rows, GTK_WIDGET (self->name_row));

  add_rows (self, self->person_rows, "player email");
  add_rows (self, self->ability_rows, ABILITIES);
  add_rows (self, self->means_rows, MEANS);

  g_signal_connect_object (self->game, "changed", G_CALLBACK (game_changed_cb), self,
                           G_CONNECT_SWAPPED);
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

  g_type_ensure (MUSTER_TYPE_BIRTH_DICE);
  g_type_ensure (MUSTER_TYPE_CANDIDATES);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-roll-up.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterRollUp, person_rows);
  gtk_widget_class_bind_template_child (widget_class, MusterRollUp, ability_rows);
  gtk_widget_class_bind_template_child (widget_class, MusterRollUp, means_rows);
  gtk_widget_class_bind_template_child (widget_class, MusterRollUp, id_row);
  gtk_widget_class_bind_template_child (widget_class, MusterRollUp, birth_section);
  gtk_widget_class_bind_template_child (widget_class, MusterRollUp, candidates);
  gtk_widget_class_bind_template_child (widget_class, MusterRollUp, birth_dice);
  gtk_widget_class_bind_template_callback (widget_class, overruled_cb);
  gtk_widget_class_bind_template_callback (widget_class, reroll_birth_cb);
  gtk_widget_class_bind_template_callback (widget_class, roll_three_cb);
  gtk_widget_class_bind_template_callback (widget_class, take_candidate);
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
    start_afresh (self);
    rename_cb (self);
    muster_field_rows_set_record (GTK_WIDGET (self), &self->draft);
    self->is_drafting = TRUE;
  }

  gtk_widget_grab_focus (GTK_WIDGET (self->name_row));
}
