/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-tooltip.h"

#define TEXT_KEY "muster-tooltip"

static gboolean
query_tooltip_cb (GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, muster_widget_get_tooltip (widget));

  return TRUE;
}

void
muster_widget_update_tooltip (GtkWidget *widget, const char *text)
{
  const char *former = g_object_get_data (G_OBJECT (widget), TEXT_KEY);

  if (text != NULL && *text == '\0')
    text = NULL;
  if (g_strcmp0 (former, text) == 0)
    return;

  if (former == NULL)
    g_signal_connect (widget, "query-tooltip", G_CALLBACK (query_tooltip_cb), NULL);
  else if (text == NULL)
    g_signal_handlers_disconnect_by_func (widget, query_tooltip_cb, NULL);

  gtk_widget_set_has_tooltip (widget, text != NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);
  g_object_set_data_full (G_OBJECT (widget), TEXT_KEY, g_strdup (text), g_free);
}

const char *
muster_widget_get_tooltip (GtkWidget *widget)
{
  const char *text = g_object_get_data (G_OBJECT (widget), TEXT_KEY);

  return text != NULL ? text : gtk_widget_get_tooltip_text (widget);
}
