/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-candidates.h"

#include <glib/gi18n.h>

#include "muster-shell.h"
#include "muster-style.h"

struct _MusterCandidates {
  GtkBox parent_instance;

  AdwActionRow *rows[MUSTER_N_CANDIDATES];
  GtkCheckButton *checks[MUSTER_N_CANDIDATES];

  MusterCandidate men[MUSTER_N_CANDIDATES];
  int chosen;
};

G_DEFINE_FINAL_TYPE (MusterCandidates, muster_candidates, GTK_TYPE_BOX)

static guint chosen_signal;

static char *
dup_figures (const MusterSheet *man)
{
  return g_strdup_printf (_ ("SL %1$d · cash %2$'d · allowance %3$'d\n"
                             "MA %4$d · strength %5$d · constitution %6$d · rapier %7$d"),
                          man->sl, man->cash, man->allowance, man->ma, man->strength,
                          man->constitution, man->expertise[MUSTER_WEAPON_RAPIER]);
}

static void
set_man (MusterCandidates *self, int index, const MusterCandidate *man)
{
  g_autofree char *birth = muster_birth_to_string (&man->birth);
  g_autofree char *figures = dup_figures (&man->sheet);

  self->men[index] = *man;
  g_object_set (self->rows[index], "title", birth, "subtitle", figures, NULL);
  muster_widget_set_spoken_name (self->checks[index], birth);
}

static void
toggled_cb (MusterCandidates *self)
{
  for (int i = 0; i < MUSTER_N_CANDIDATES; i++) {
    if (i != self->chosen && gtk_check_button_get_active (self->checks[i])) {
      self->chosen = i;
      g_signal_emit (self, chosen_signal, 0, &self->men[i]);
    }
  }
}

static void
copy_cb (MusterCandidates *self)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < MUSTER_N_CANDIDATES; i++)
    g_string_append_printf (text, "%s%d. %s\n%s\n", i > 0 ? "\n" : "", i + 1,
                            adw_preferences_row_get_title (ADW_PREFERENCES_ROW (self->rows[i])),
                            adw_action_row_get_subtitle (self->rows[i]));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text->str);
  muster_shell_toast (GTK_WIDGET (self), _ ("Copied the three men"));
}

static void
muster_candidates_class_init (MusterCandidatesClass *klass)
{
  chosen_signal = g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
muster_candidates_init (MusterCandidates *self)
{
  GtkListBox *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  GtkWidget *copy = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Copy for the Player"), "halign",
                                  GTK_ALIGN_END, "has-frame", FALSE, NULL);

  for (int i = 0; i < MUSTER_N_CANDIDATES; i++) {
    self->checks[i] = g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, "group",
                                    i > 0 ? self->checks[0] : NULL, NULL);
    self->rows[i] = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable-widget",
                                  self->checks[i], NULL);
    adw_action_row_add_prefix (self->rows[i], GTK_WIDGET (self->checks[i]));
    gtk_list_box_append (list, GTK_WIDGET (self->rows[i]));
    g_signal_connect_swapped (self->checks[i], "toggled", G_CALLBACK (toggled_cb), self);
  }

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (list), "boxed-list");
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (list));
  gtk_box_append (GTK_BOX (self), copy);
  g_signal_connect_swapped (copy, "clicked", G_CALLBACK (copy_cb), self);
}

void
muster_candidates_offer (MusterCandidates *self, const MusterCandidate *men)
{
  for (int i = 0; men != NULL && i < MUSTER_N_CANDIDATES; i++)
    set_man (self, i, &men[i]);

  self->chosen = 0;
  gtk_check_button_set_active (self->checks[0], TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self), men != NULL);
}

void
muster_candidates_amend (MusterCandidates *self, const MusterCandidate *man)
{
  set_man (self, self->chosen, man);
}
