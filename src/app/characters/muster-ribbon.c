/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-ribbon.h"

#include "muster-terms.h"
#include "muster-text.h"

GtkWidget *
muster_ribbon_new (const char *medal)
{
  GtkWidget *ribbon = g_object_new (GTK_TYPE_BOX, "css-name", "ribbon", "accessible-role",
                                    GTK_ACCESSIBLE_ROLE_IMG, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (ribbon, medal);
  gtk_accessible_update_property (GTK_ACCESSIBLE (ribbon), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  muster_term_get_label_or_word (medal), -1);

  return ribbon;
}

int
muster_ribbon_count (const char *medals, const char *medal)
{
  g_auto (GStrv) words = muster_words_split (medals);
  int count = 0;

  for (int i = 0; words[i] != NULL; i++)
    count += g_str_equal (words[i], medal);

  return count;
}
