/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-game-title.h"

#include <glib/gi18n.h>

#include "muster-edit.h"
#include "muster-focus.h"
#include "muster-shell.h"

struct _MusterGameTitle {
  AdwBin parent_instance;

  GtkStack *stack;
  GtkWidget *rename_button;
  GtkLabel *name_label;
  GtkLabel *month_label;
  GtkWidget *unsaved_mark;
  GtkWidget *name_entry;

  MusterGame *game;
  gboolean renaming;
};

G_DEFINE_FINAL_TYPE (MusterGameTitle, muster_game_title, ADW_TYPE_BIN)

static void
update (MusterGameTitle *self)
{
  g_autofree char *month = muster_month_dup_label (muster_game_get_month (self->game));
  /* Translators: %s is the first month of a game that has yet to be run. */
  g_autofree char *setting_up = g_strdup_printf (_ ("%s · Setting up"), month);

  gtk_label_set_text (self->name_label, muster_game_get_state (self->game)->name);
  gtk_label_set_text (self->month_label,
                      muster_game_is_being_set_up (self->game) ? setting_up : month);
  gtk_widget_set_visible (self->unsaved_mark, muster_game_get_modified (self->game));
}

static void
stop_renaming (MusterGameTitle *self)
{
  self->renaming = FALSE;
  gtk_stack_set_visible_child (self->stack, self->rename_button);
}

static void
commit_cb (MusterGameTitle *self)
{
  g_autofree char *name = NULL;
  g_autoptr (GError) error = NULL;
  gboolean renamed;

  if (!self->renaming)
    return;

  name = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->name_entry))));
  stop_renaming (self);

  if (*name == '\0' || g_str_equal (name, gtk_label_get_text (self->name_label)))
    return;

  muster_game_begin_edit (self->game, _ ("Rename Game"));
  renamed =
    muster_edit_field (self->game, muster_game_get_state (self->game), "name", name, &error);

  if (!muster_game_finish (self->game, renamed, &error))
    muster_shell_show_error (GTK_WIDGET (self), _ ("Could Not Rename the Game"), error);
}

static gboolean
escape_cb (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  stop_renaming (MUSTER_GAME_TITLE (widget));

  return GDK_EVENT_STOP;
}

static void
muster_game_title_dispose (GObject *object)
{
  muster_game_title_set_game (MUSTER_GAME_TITLE (object), NULL);

  G_OBJECT_CLASS (muster_game_title_parent_class)->dispose (object);
}

static void
muster_game_title_class_init (MusterGameTitleClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_game_title_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-game-title.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterGameTitle, stack);
  gtk_widget_class_bind_template_child (widget_class, MusterGameTitle, rename_button);
  gtk_widget_class_bind_template_child (widget_class, MusterGameTitle, name_label);
  gtk_widget_class_bind_template_child (widget_class, MusterGameTitle, month_label);
  gtk_widget_class_bind_template_child (widget_class, MusterGameTitle, unsaved_mark);
  gtk_widget_class_bind_template_child (widget_class, MusterGameTitle, name_entry);
  gtk_widget_class_bind_template_callback (widget_class, commit_cb);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, escape_cb, NULL);
}

static void
muster_game_title_init (MusterGameTitle *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_widget_on_focus_left (self->name_entry, G_CALLBACK (commit_cb), self);
}

void
muster_game_title_set_game (MusterGameTitle *self, MusterGame *game)
{
  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (self->game, self);

  self->renaming = FALSE;
  g_set_object (&self->game, game);

  if (game != NULL) {
    g_signal_connect_swapped (game, "notify", G_CALLBACK (update), self);
    stop_renaming (self);
    update (self);
  }
}

void
muster_game_title_start_renaming (MusterGameTitle *self)
{
  gtk_editable_set_text (GTK_EDITABLE (self->name_entry), gtk_label_get_text (self->name_label));
  gtk_stack_set_visible_child (self->stack, self->name_entry);
  gtk_widget_grab_focus (self->name_entry);
  self->renaming = TRUE;
}
