/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-new-game-dialog.h"

#include <glib/gi18n.h>

#include "muster-opening.h"
#include "muster-shell.h"

struct _MusterNewGameDialog {
  AdwWindow parent_instance;

  GtkEditable *name_row;
  GtkDropDown *month_list;
  GtkStringList *months;
  GtkSpinButton *year_button;
  GtkEditable *gazette_row;
  GtkSpinButton *number_button;
  GtkCheckButton *standing_button;
};

G_DEFINE_FINAL_TYPE (MusterNewGameDialog, muster_new_game_dialog, ADW_TYPE_WINDOW)

/* With what is half typed in it. */
static int
get_number (GtkSpinButton *button)
{
  gtk_spin_button_update (button);

  return gtk_spin_button_get_value_as_int (button);
}

static void
begin_cb (MusterNewGameDialog *self)
{
  GtkWindow *window = gtk_window_get_transient_for (GTK_WINDOW (self));
  const char *gazette = gtk_editable_get_text (self->gazette_row);
  MusterOpening opening = {
    .month = MUSTER_MONTH (get_number (self->year_button),
                           (int) gtk_drop_down_get_selected (self->month_list) + 1),
    .first_number = get_number (self->number_button),
    .name = gtk_editable_get_text (self->name_row),
    .gazette = g_str_equal (gazette, _ ("The Paris Gazette")) ? NULL : gazette,
    .army = gtk_check_button_get_active (self->standing_button) ? MUSTER_ARMY_STANDING
                                                                : MUSTER_ARMY_SEASONAL,
  };
  g_autoptr (MusterGame) game = NULL;
  g_autoptr (GError) error = NULL;
  MusterSeed secret;

  if (muster_secret_generate (&secret, &error))
    game = muster_game_new_with_opening (&secret, &opening);
  gtk_window_close (GTK_WINDOW (self));

  if (game != NULL)
    muster_window_set_game (MUSTER_WINDOW (window), game, NULL);
  else
    muster_shell_show_error (GTK_WIDGET (window), _ ("Could Not Start a Game"), error);
}

static void
muster_new_game_dialog_class_init (MusterNewGameDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-new-game-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterNewGameDialog, name_row);
  gtk_widget_class_bind_template_child (widget_class, MusterNewGameDialog, month_list);
  gtk_widget_class_bind_template_child (widget_class, MusterNewGameDialog, months);
  gtk_widget_class_bind_template_child (widget_class, MusterNewGameDialog, year_button);
  gtk_widget_class_bind_template_child (widget_class, MusterNewGameDialog, gazette_row);
  gtk_widget_class_bind_template_child (widget_class, MusterNewGameDialog, number_button);
  gtk_widget_class_bind_template_child (widget_class, MusterNewGameDialog, standing_button);
  gtk_widget_class_bind_template_callback (widget_class, begin_cb);
}

static void
muster_new_game_dialog_init (MusterNewGameDialog *self)
{
  MusterOpening usual = MUSTER_USUAL_OPENING;

  gtk_widget_init_template (GTK_WIDGET (self));

  for (int i = 0; i < MUSTER_MONTHS_IN_YEAR; i++)
    gtk_string_list_append (self->months, muster_month_get_name (i));

  gtk_editable_set_text (self->name_row, _ ("The King’s Service"));
  gtk_drop_down_set_selected (self->month_list, muster_month_get_number (usual.month) - 1);
  gtk_spin_button_set_value (self->year_button, muster_month_get_year (usual.month));
  gtk_editable_set_text (self->gazette_row, _ ("The Paris Gazette"));
  gtk_spin_button_set_value (self->number_button, usual.first_number);
}

void
muster_new_game_dialog_present (MusterWindow *window)
{
  MusterNewGameDialog *self =
    g_object_new (MUSTER_TYPE_NEW_GAME_DIALOG, "transient-for", window, NULL);

  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->name_row));
  gtk_editable_select_region (self->name_row, 0, -1);
}
