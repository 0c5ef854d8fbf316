/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-mend-picker.h"

#include <glib/gi18n.h>

#include "muster-choice-row.h"
#include "muster-completion.h"
#include "muster-style.h"

#define MAX_OFFERS 6

struct _MusterMendPicker {
  GtkBox parent_instance;

  GtkLabel *label;
  GtkEditable *entry;
  GtkListBox *list;
  GtkLabel *hint_label;

  const MusterMend *mend;
};

static guint picked_signal;

G_DEFINE_FINAL_TYPE (MusterMendPicker, muster_mend_picker, GTK_TYPE_BOX)

/* The names of the players whom @order calls by their initials, or NULL. */
static char *
dup_names (MusterGame *game, const char *order)
{
  g_auto (GStrv) words = g_strsplit_set (order, " ,;:'", -1);
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (char **word = words; *word != NULL; word++) {
    const MusterSheet *man = muster_sheet_lookup (game, *word);

    if (man != NULL)
      g_ptr_array_add (names, (gpointer) man->name);
  }

  return names->len > 0 ? muster_text_join ((const char *const *) names->pdata) : NULL;
}

char *
muster_remedy_dup_detail (MusterGame *game, const MusterRemedy *remedy)
{
  g_autoptr (GString) orders = g_string_new (remedy->orders);
  g_autofree char *names = NULL;
  g_autofree char *reading = NULL;

  g_string_replace (orders, "\n", ", ", 0);
  names = dup_names (game, orders->str);
  if (g_str_has_suffix (remedy->line, orders->str))
    return g_steal_pointer (&names);

  /* Translators: %s is one or more orders, in English. */
  reading = g_strdup_printf (_ ("Read as “%s”"), orders->str);

  return g_strjoin (" · ", reading, names, NULL);
}

static void
add_row (MusterMendPicker *self, const char *words, const char *title, const char *detail)
{
  GtkWidget *row = muster_choice_row_new ('\0', title, detail, TRUE);

  g_object_set_data_full (G_OBJECT (row), "words", g_strdup (words), g_free);
  gtk_widget_set_focusable (row, FALSE);
  gtk_list_box_append (self->list, row);
}

static void
show_hint (MusterMendPicker *self, const char *problem)
{
  muster_label_update (
    self->hint_label, problem ? problem : _ ("Enter takes the order, and Tab lets you add to it."));
  muster_widget_set_style (GTK_WIDGET (self->hint_label), "error", problem != NULL);
}

static void
changed_cb (MusterMendPicker *self)
{
  const char *typed = gtk_editable_get_text (self->entry);
  g_autoptr (MusterRemedy) remedy = NULL;
  g_auto (GStrv) offers = NULL;
  GtkListBoxRow *first;

  if (self->mend == NULL)
    return;

  remedy = muster_mend_try (self->mend, typed);
  offers = muster_completion_list (self->mend->game, typed, muster_mend_is_in_week (self->mend),
                                   MAX_OFFERS);

  muster_choice_rows_clear (self->list);
  if (remedy != NULL) {
    g_autofree char *detail = muster_remedy_dup_detail (self->mend->game, remedy);

    add_row (self, typed, remedy->line, detail);
  }
  for (char **offer = offers; *offer != NULL; offer++) {
    g_autofree char *names = dup_names (self->mend->game, *offer);

    if (remedy == NULL || !(muster_same (*offer, typed) || muster_same (*offer, remedy->orders)))
      add_row (self, *offer, *offer, names);
  }

  first = gtk_list_box_get_row_at_index (self->list, 0);
  gtk_list_box_select_row (self->list, first);
  gtk_widget_set_visible (GTK_WIDGET (self->list), first != NULL);
  show_hint (self, NULL);
  if (first == NULL)
    muster_label_update (self->hint_label,
                         _ ("Type the first letters of an order’s words, such as “pr sab”."));
}

static void
complete (MusterMendPicker *self, GtkListBoxRow *row)
{
  const char *words = g_object_get_data (G_OBJECT (row), "words");
  gboolean has_gap = g_str_has_suffix (words, MUSTER_COMPLETION_GAP);
  g_autofree char *stem =
    g_strndup (words, strlen (words) - (has_gap ? strlen (MUSTER_COMPLETION_GAP) : 0));

  gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->entry));
  gtk_editable_set_text (self->entry, stem);
  gtk_editable_set_position (self->entry, -1);
}

static void
row_activated_cb (MusterMendPicker *self, GtkListBoxRow *row)
{
  const char *words = row != NULL ? g_object_get_data (G_OBJECT (row), "words") : NULL;
  g_autoptr (MusterRemedy) remedy = NULL;

  if (words != NULL && g_str_has_suffix (words, MUSTER_COMPLETION_GAP) &&
      !muster_same (words, gtk_editable_get_text (self->entry))) {
    complete (self, row);
    return;
  }

  remedy = words != NULL ? muster_mend_try (self->mend, words) : NULL;
  if (remedy != NULL)
    g_signal_emit (self, picked_signal, 0, remedy);
  else
    show_hint (self, words != NULL ? _ ("That order has no place beside his others.")
                                   : _ ("That is not an order that Muster can read here."));
}

static void
entry_activated_cb (MusterMendPicker *self)
{
  row_activated_cb (self, gtk_list_box_get_selected_row (self->list));
}

static gboolean
key_pressed_cb (MusterMendPicker *self, guint keyval)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);

  if (keyval == GDK_KEY_Escape) {
    g_signal_emit (self, picked_signal, 0, NULL);
  } else if (row != NULL && keyval == GDK_KEY_Tab) {
    complete (self, row);
  } else if (row != NULL && (keyval == GDK_KEY_Up || keyval == GDK_KEY_Down)) {
    int index = gtk_list_box_row_get_index (row) + (keyval == GDK_KEY_Up ? -1 : 1);

    row = gtk_list_box_get_row_at_index (self->list, MAX (index, 0));
    if (row != NULL)
      gtk_list_box_select_row (self->list, row);
  } else {
    return GDK_EVENT_PROPAGATE;
  }

  return GDK_EVENT_STOP;
}

static void
muster_mend_picker_class_init (MusterMendPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  picked_signal = g_signal_new ("picked", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-mend-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterMendPicker, label);
  gtk_widget_class_bind_template_child (widget_class, MusterMendPicker, entry);
  gtk_widget_class_bind_template_child (widget_class, MusterMendPicker, list);
  gtk_widget_class_bind_template_child (widget_class, MusterMendPicker, hint_label);
  gtk_widget_class_bind_template_callback (widget_class, changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, entry_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
}

static void
muster_mend_picker_init (MusterMendPicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_mend_picker_start (MusterMendPicker *self, const MusterMend *mend)
{
  self->mend = NULL;
  if (mend == NULL)
    return;

  muster_label_show (self->label, *mend->label != '\0' ? mend->label : NULL);
  gtk_editable_set_text (self->entry, mend->words);
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  gtk_editable_select_region (self->entry, 0, -1);

  self->mend = mend;
  changed_cb (self);
}
