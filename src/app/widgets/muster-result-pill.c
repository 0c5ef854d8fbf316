/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-result-pill.h"

#include <glib/gi18n.h>

#include "muster-battle-result.h"
#include "muster-terms.h"
#include "muster-tooltip.h"

struct _MusterResultPill {
  AdwBin parent_instance;

  GtkLabel *label;
  int result;
};

G_DEFINE_FINAL_TYPE (MusterResultPill, muster_result_pill, ADW_TYPE_BIN)

static void
muster_result_pill_class_init (MusterResultPillClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "resultpill");
}

static void
muster_result_pill_init (MusterResultPill *self)
{
  self->label = GTK_LABEL (gtk_label_new (NULL));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->label));
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

GtkWidget *
muster_result_pill_new (int result)
{
  MusterResultPill *self = g_object_new (MUSTER_TYPE_RESULT_PILL, NULL);

  muster_result_pill_set_result (self, result);

  return GTK_WIDGET (self);
}

char *
muster_result_pill_dup_description (int result)
{
  /* Translators: a number from 1 to 6, and its name, such as "Victory". */
  return g_strdup_printf (_ ("Battle Result %1$d: %2$s"), result,
                          muster_term_get_label (muster_front_get_result_term (result)));
}

void
muster_result_pill_set_result (MusterResultPill *self, int result)
{
  g_autofree char *number = NULL;
  const char *style = NULL;
  g_autofree char *description = NULL;

  g_return_if_fail (MUSTER_IS_RESULT_PILL (self));

  if (self->result == result)
    return;

  self->result = result;
  if (result != 0) {
    number = g_strdup_printf ("%d", result);
    style = muster_front_get_result_term (result);
    description = muster_result_pill_dup_description (result);
  }

  gtk_label_set_text (self->label, number);
  gtk_widget_set_css_classes (GTK_WIDGET (self->label), (const char *[]){ style, NULL });
  muster_widget_update_tooltip (GTK_WIDGET (self), description);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->label), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  description ? description : "", -1);
}
