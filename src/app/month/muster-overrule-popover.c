/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-overrule-popover.h"

#include <glib/gi18n.h>

#include "muster-roll-view.h"
#include "muster-style.h"
#include "muster-sum.h"
#include "muster-terms.h"

struct _MusterOverrulePopover {
  GtkPopover parent_instance;

  GtkEditable *dice_entry;
  GtkLabel *hint_label;
  GtkWidget *outcomes_section;
  GtkBox *outcomes_box;
  GtkWidget *restore_button;

  MusterThrow rolled;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (MusterOverrulePopover, muster_overrule_popover, GTK_TYPE_POPOVER)

static void
choose (MusterOverrulePopover *self, const MusterThrow *throw)
{
  gtk_popover_popdown (GTK_POPOVER (self));
  g_signal_emit (self, chosen_signal, 0, throw);
}

/* Takes every face, or only their total. */
static gboolean
read_dice (MusterOverrulePopover *self, MusterThrow *throw)
{
  const char *text = gtk_editable_get_text (self->dice_entry);
  const MusterThrow *rolled = &self->rolled;
  MusterThrow total;

  if (muster_throw_parse (throw, text, rolled->sides) && throw->n_dice == rolled->n_dice)
    return TRUE;

  if (!muster_throw_parse (&total, text, rolled->n_dice * rolled->sides) || total.n_dice != 1 ||
      total.faces[0] < rolled->n_dice)
    return FALSE;

  *throw = *rolled;
  muster_throw_set_total (throw, total.faces[0]);

  return TRUE;
}

static void
dice_entered_cb (MusterOverrulePopover *self)
{
  MusterThrow throw;

  if (read_dice (self, &throw)) {
    choose (self, &throw);
    return;
  }

  gtk_widget_add_css_class (GTK_WIDGET (self->dice_entry), "error");
  gtk_widget_add_css_class (GTK_WIDGET (self->hint_label), "error");
  gtk_widget_error_bell (GTK_WIDGET (self));
}

static void
dice_changed_cb (MusterOverrulePopover *self)
{
  gtk_widget_remove_css_class (GTK_WIDGET (self->dice_entry), "error");
  gtk_widget_remove_css_class (GTK_WIDGET (self->hint_label), "error");
}

static void
outcome_clicked_cb (MusterOverrulePopover *self, GObject *button)
{
  MusterThrow throw = self->rolled;

  muster_throw_set_total (&throw, GPOINTER_TO_INT (g_object_get_data (button, "total")));
  choose (self, &throw);
}

static void
restore_clicked_cb (MusterOverrulePopover *self)
{
  choose (self, NULL);
}

/* An outcome is given by the total nearest to the one rolled. */
static void
add_outcome (MusterOverrulePopover *self, const char *outcome, int low, int high)
{
  int rolled = muster_throw_get_total (&self->rolled);
  int total = CLAMP (rolled, low, high);
  g_autofree char *range = muster_roll_view_dup_range (low, high);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, "sensitive",
                                    total != rolled, NULL);

  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", muster_term_get_label_or_word (outcome),
                                "xalign", 0.0, "hexpand", TRUE, NULL));
  gtk_box_append (GTK_BOX (box), gtk_label_new (range));
  muster_widget_set_spoken_name (button, muster_term_get_label_or_word (outcome));
  gtk_widget_add_css_class (gtk_widget_get_last_child (box), "dim-label");

  g_object_set_data (G_OBJECT (button), "total", GINT_TO_POINTER (total));
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (outcome_clicked_cb), self);
  gtk_box_append (self->outcomes_box, button);
  gtk_widget_set_visible (self->outcomes_section, TRUE);
}

static char *
dup_hint (const MusterThrow *throw)
{
  if (throw->n_dice == 1)
    return g_strdup_printf (_ ("Type a number from 1 to %d"), throw->sides);

  return g_strdup_printf (ngettext ("Type %1$d die from 1 to %2$d, or the total",
                                    "Type %1$d dice from 1 to %2$d, or their total", throw->n_dice),
                          throw->n_dice, throw->sides);
}

static void
muster_overrule_popover_class_init (MusterOverrulePopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  chosen_signal = g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-overrule-popover.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterOverrulePopover, dice_entry);
  gtk_widget_class_bind_template_child (widget_class, MusterOverrulePopover, hint_label);
  gtk_widget_class_bind_template_child (widget_class, MusterOverrulePopover, outcomes_section);
  gtk_widget_class_bind_template_child (widget_class, MusterOverrulePopover, outcomes_box);
  gtk_widget_class_bind_template_child (widget_class, MusterOverrulePopover, restore_button);
  gtk_widget_class_bind_template_callback (widget_class, dice_entered_cb);
  gtk_widget_class_bind_template_callback (widget_class, dice_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, restore_clicked_cb);
}

static void
muster_overrule_popover_init (MusterOverrulePopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
muster_overrule_popover_new (const MusterEvent *roll)
{
  MusterOverrulePopover *self = g_object_new (MUSTER_TYPE_OVERRULE_POPOVER, NULL);
  MusterBands bands = { 0 };
  g_auto (GStrv) storage = muster_bands_parse (&bands, roll->bands);
  g_autofree char *hint = NULL;

  self->rolled = muster_event_get_throw (roll);
  hint = dup_hint (&self->rolled);
  gtk_label_set_text (self->hint_label, hint);
  gtk_editable_set_text (self->dice_entry, roll->dice != NULL ? roll->dice : "");
  gtk_widget_set_visible (self->restore_button, roll->overruled);

  for (int i = 0; i < bands.n_bands; i++) {
    int low, high;

    if (muster_bands_get_range (&bands, i, self->rolled.n_dice, roll->sides, &low, &high))
      add_outcome (self, bands.bands[i].term, low, high);
  }

  return GTK_WIDGET (self);
}
