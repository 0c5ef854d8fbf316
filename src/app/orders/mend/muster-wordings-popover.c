/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-wordings-popover.h"

#include <glib/gi18n.h>

#include "muster-choice-row.h"
#include "muster-list-box.h"
#include "muster-mend-memory.h"
#include "muster-shell.h"

struct _MusterWordingsPopover {
  GtkPopover parent_instance;

  GtkWidget *empty_label;
  GtkWidget *scroller;
  GtkListBox *list;

  MusterGame *game;
};

G_DEFINE_FINAL_TYPE (MusterWordingsPopover, muster_wordings_popover, GTK_TYPE_POPOVER)

static void
forget_clicked_cb (MusterWordingsPopover *self, GObject *button)
{
  const MusterRemembered *remembered = g_object_get_data (button, "remembered");
  g_autofree char *wording = muster_text_excerpt (remembered->wording);
  g_autofree char *news = g_strdup_printf (_ ("“%s” is forgotten"), wording);
  g_autoptr (GError) error = NULL;

  if (muster_mend_forget (self->game, remembered, &error))
    muster_shell_toast_with_undo (GTK_WIDGET (self), news);
  else
    muster_shell_show_error (GTK_WIDGET (self), _ ("Could Not Store the Orders"), error);
}

static void
add_row (MusterWordingsPopover *self, const MusterRemembered *remembered)
{
  const MusterSheet *man = muster_sheet_lookup (self->game, remembered->who);
  const char *who = man != NULL ? man->name : remembered->who;
  g_autofree char *title = g_strjoin (" → ", remembered->wording, remembered->meaning, NULL);
  GtkWidget *row = muster_choice_row_new ('\0', title, who != NULL ? who : _ ("Everybody"), TRUE);
  GtkWidget *button = muster_row_button_new ("user-trash-symbolic", _ ("Forget This Wording"));

  g_object_set_data (G_OBJECT (button), "remembered", (gpointer) remembered);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (forget_clicked_cb), self);
  gtk_grid_attach (GTK_GRID (gtk_list_box_row_get_child (GTK_LIST_BOX_ROW (row))), button, 2, 0, 1,
                   2);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), FALSE);
  gtk_widget_set_focusable (row, FALSE);
  gtk_list_box_append (self->list, row);
}

static int
compare_wordings (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate ((*(MusterRemembered *const *) a)->wording,
                         (*(MusterRemembered *const *) b)->wording);
}

static void
update (MusterWordingsPopover *self)
{
  g_autoptr (GPtrArray) known = NULL;

  /* A popover that loses its focus with a row no longer hears Escape. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->list)) != NULL)
    gtk_widget_grab_focus (gtk_popover_get_child (GTK_POPOVER (self)));

  known = muster_game_list (self->game, &muster_remembered_type, NULL);
  g_ptr_array_sort (known, compare_wordings);
  muster_choice_rows_clear (self->list);
  MUSTER_FOR_EACH (MusterRemembered, remembered, known)
    add_row (self, remembered);

  gtk_widget_set_visible (self->scroller, known->len > 0);
  gtk_widget_set_visible (self->empty_label, known->len == 0);
}

static void
game_changed_cb (MusterWordingsPopover *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    update (self);
}

static void
muster_wordings_popover_show (GtkWidget *widget)
{
  update (MUSTER_WORDINGS_POPOVER (widget));

  GTK_WIDGET_CLASS (muster_wordings_popover_parent_class)->show (widget);
}

static void
muster_wordings_popover_class_init (MusterWordingsPopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->show = muster_wordings_popover_show;

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-wordings-popover.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterWordingsPopover, empty_label);
  gtk_widget_class_bind_template_child (widget_class, MusterWordingsPopover, scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterWordingsPopover, list);
}

static void
muster_wordings_popover_init (MusterWordingsPopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
muster_wordings_popover_new (MusterGame *game)
{
  MusterWordingsPopover *self = g_object_new (MUSTER_TYPE_WORDINGS_POPOVER, NULL);

  self->game = game;
  g_signal_connect_object (game, "changed", G_CALLBACK (game_changed_cb), self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}
