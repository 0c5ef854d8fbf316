/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "muster-import-rows.h"
#include "muster-menu-button.h"
#include "muster-picker.h"

#define STATE_KEY "muster-column"

typedef struct {
  MusterRosterTable *table;
  guint place;
  GtkWidget *button;
} State;

/* A picker's value is one more than its column, so that ignoring it is NULL. */
static void
fill_cb (State *self, MusterPicker *picker)
{
  muster_picker_add (picker, NULL, _ ("Ignore"), NULL, FALSE);

  for (MusterColumn column = 0; column < MUSTER_N_COLUMNS; column++) {
    const char *taken = self->table->headings[column];
    g_autofree char *detail = taken ? g_strdup_printf (_ ("In place of “%s”"), taken) : NULL;

    if (muster_column_belongs_to (column, self->table->kind) &&
        (int) column != self->table->columns[self->place])
      muster_picker_add (picker, GINT_TO_POINTER (column + 1), muster_column_get_heading (column),
                         detail, FALSE);
  }
}

static void
picked_cb (State *self, gconstpointer value)
{
  muster_roster_table_assign (self->table, self->place, GPOINTER_TO_INT (value) - 1);
  gtk_widget_activate_action (self->button, "import.preview", NULL);
}

static GtkWidget *
create_picker (gpointer self)
{
  GtkWidget *picker = muster_picker_new (_ ("Search columns"));

  g_signal_connect_swapped (picker, "fill", G_CALLBACK (fill_cb), self);
  g_signal_connect_swapped (picker, "picked", G_CALLBACK (picked_cb), self);

  return picker;
}

GtkWidget *
muster_column_row_new (MusterRosterTable *table, guint place)
{
  const char *cell = muster_roster_table_get_sample (table, place);
  g_autofree char *sample = muster_text_excerpt (cell ? cell : "");
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
  State *self = g_memdup2 (&(State){ table, place }, sizeof (State));

  g_object_set (row, "name", table->header[place], "title", table->header[place], "subtitle",
                sample, NULL);
  g_object_set_data_full (G_OBJECT (row), STATE_KEY, self, g_free);
  self->button = muster_menu_button_new_for_value (create_picker, self);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), self->button);

  return row;
}

void
muster_column_row_update (GtkWidget *row)
{
  const State *self = g_object_get_data (G_OBJECT (row), STATE_KEY);
  int column = self->table->columns[self->place];

  muster_menu_button_show_value (
    self->button, column != MUSTER_NO_COLUMN ? muster_column_get_heading (column) : _ ("Ignore"));
}
