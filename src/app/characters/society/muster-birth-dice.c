/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-birth-dice.h"

#include <glib/gi18n.h>

#include "muster-die.h"
#include "muster-menu-button.h"
#include "muster-style.h"

#define SIDES 6

typedef struct {
  MusterBirthDice *owner;
  MusterBirthDie die;
  GtkWidget *row;
  GtkWidget *button;
  AdwBin *face;
  GtkListBox *faces; /* NULL until its popover is first opened */
} Row;

struct _MusterBirthDice {
  AdwBin parent_instance;

  GtkWidget *outcome_row;
  Row rows[MUSTER_N_BIRTH_DICE];

  MusterGame *game;
  MusterBirth birth;
};

G_DEFINE_FINAL_TYPE (MusterBirthDice, muster_birth_dice, ADW_TYPE_BIN)

static guint overruled_signal;

static const struct {
  const char *name;
  const char *title;
} dice[MUSTER_N_BIRTH_DICE] = {
  [MUSTER_BIRTH_CLASS] = { "class_die", NC_ ("birth", "Class") },
  [MUSTER_BIRTH_RANK] = { "rank_die", NC_ ("birth", "Place in the family") },
  [MUSTER_BIRTH_ORPHAN] = { "orphan_die", NC_ ("birth", "Orphan") },
  [MUSTER_BIRTH_FATHER] = { "father_die", NC_ ("birth", "Father") },
  [MUSTER_BIRTH_TITLE] = { "title_die", NC_ ("birth", "Father’s title") },
};

static GtkWidget *
create_face (const Row *row, int face)
{
  MusterBirth birth = row->owner->birth;
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 12, NULL);
  GtkWidget *item = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  const char *meaning;

  birth.dice[row->die] = face;
  muster_birth_read (&birth, row->owner->game);
  meaning = muster_birth_describe_die (&birth, row->die);

  gtk_box_append (box, muster_die_new (SIDES, face));
  gtk_box_append (box, gtk_label_new (meaning));
  muster_widget_set_spoken_name (item, meaning);

  return item;
}

/* What a face means depends on the other dice, so the list is made anew each time. */
static void
list_faces_cb (const Row *row)
{
  GtkListBoxRow *item;

  while ((item = gtk_list_box_get_row_at_index (row->faces, 0)) != NULL)
    gtk_list_box_remove (row->faces, GTK_WIDGET (item));
  for (int face = 1; face <= SIDES; face++)
    gtk_list_box_append (row->faces, create_face (row, face));

  item = gtk_list_box_get_row_at_index (row->faces, row->owner->birth.dice[row->die] - 1);
  gtk_list_box_select_row (row->faces, item);
  gtk_widget_grab_focus (GTK_WIDGET (item));
}

static void
face_activated_cb (const Row *row, GtkListBoxRow *item)
{
  int face = gtk_list_box_row_get_index (item) + 1;

  gtk_menu_button_popdown (GTK_MENU_BUTTON (row->button));
  g_signal_emit (row->owner, overruled_signal, 0, (int) row->die, face);
}

static GtkWidget *
create_popover (gpointer data)
{
  Row *row = data;
  GtkWidget *popover = gtk_popover_new ();

  row->faces = GTK_LIST_BOX (gtk_list_box_new ());
  gtk_widget_add_css_class (GTK_WIDGET (row->faces), "navigation-sidebar");
  gtk_widget_add_css_class (popover, "die-faces");
  gtk_popover_set_child (GTK_POPOVER (popover), GTK_WIDGET (row->faces));
  g_signal_connect_swapped (row->faces, "row-activated", G_CALLBACK (face_activated_cb), row);
  g_signal_connect_swapped (popover, "show", G_CALLBACK (list_faces_cb), row);

  return popover;
}

static void
muster_birth_dice_class_init (MusterBirthDiceClass *klass)
{
  overruled_signal = g_signal_new ("overruled", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
}

static void
muster_birth_dice_init (MusterBirthDice *self)
{
  GtkListBox *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (list), "boxed-list");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (list));
  self->outcome_row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
  gtk_widget_add_css_class (self->outcome_row, "birth-outcome");
  gtk_list_box_append (list, self->outcome_row);

  for (MusterBirthDie die = 0; die < MUSTER_N_BIRTH_DICE; die++) {
    Row *row = &self->rows[die];

    *row = (Row){ self, die, .face = ADW_BIN (adw_bin_new ()) };
    row->button = muster_menu_button_new_for_value (create_popover, row);
    row->row = g_object_new (ADW_TYPE_ACTION_ROW, "name", dice[die].name, "title",
                             g_dpgettext2 (NULL, "birth", dice[die].title), "activatable-widget",
                             row->button, NULL);
    gtk_widget_set_tooltip_text (row->button, _ ("Overrule This Die"));
    adw_action_row_add_prefix (ADW_ACTION_ROW (row->row), GTK_WIDGET (row->face));
    adw_action_row_add_suffix (ADW_ACTION_ROW (row->row), row->button);
    gtk_list_box_append (list, row->row);
  }
}

static void
show_outcome (MusterBirthDice *self, const MusterBirth *birth)
{
  g_autofree char *means = g_strdup_printf (_ ("SL %1$d · cash %2$'d · allowance %3$'d"), birth->sl,
                                            birth->cash, birth->allowance);
  g_autofree char *hopes = g_strdup_printf (
    ngettext ("Heir to %'d crown", "Heir to %'d crowns", birth->inheritance), birth->inheritance);

  g_object_set (self->outcome_row, "title", means, "subtitle", birth->inheritance > 0 ? hopes : "",
                NULL);
}

void
muster_birth_dice_show (MusterBirthDice *self, MusterGame *game, const MusterBirth *birth)
{
  show_outcome (self, birth);
  for (MusterBirthDie die = 0; die < MUSTER_N_BIRTH_DICE; die++) {
    const Row *row = &self->rows[die];

    if (birth->dice[die] != self->birth.dice[die])
      adw_bin_set_child (row->face, muster_die_new (SIDES, birth->dice[die]));
    gtk_widget_set_visible (row->row, muster_birth_uses_die (birth, die));
    if (muster_birth_uses_die (birth, die))
      muster_menu_button_show_value (row->button, muster_birth_describe_die (birth, die));
  }

  self->game = game;
  self->birth = *birth;
}
