/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "driver-private.h"

#include "muster-paced-bin.h"
#include "muster-tooltip.h"

#define INSIDE " >> "

static int
count_parents (GtkWindow *window)
{
  GtkWindow *parent = gtk_window_get_transient_for (window);

  return parent != NULL ? 1 + count_parents (parent) : 0;
}

GtkWindow *
driver_get_top_window (void)
{
  GListModel *windows = gtk_window_get_toplevels ();
  GtkWindow *top = NULL;

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++) {
    g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

    if (gtk_widget_get_mapped (GTK_WIDGET (window)) &&
        (top == NULL || count_parents (window) >= count_parents (top)))
      top = window;
  }

  return top;
}

static const char *
get_text (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget))
    return gtk_label_get_text (GTK_LABEL (widget));
  if (GTK_IS_INSCRIPTION (widget))
    return gtk_inscription_get_text (GTK_INSCRIPTION (widget));
  if (GTK_IS_TEXT (widget))
    return gtk_editable_get_text (GTK_EDITABLE (widget));

  return NULL;
}

static gboolean
text_matches (const char *text, const char *selector)
{
  if (text == NULL)
    return FALSE;

  return selector[0] == '~' ? strstr (text, selector + 1) != NULL : g_str_equal (text, selector);
}

static gboolean
matches (GtkWidget *widget, const char *selector)
{
  const char *name = selector + 1;

  switch (selector[0]) {
  case '#':
    return g_strcmp0 (gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget)), name) == 0 ||
           g_str_equal (gtk_widget_get_name (widget), name);
  case '.':
    return gtk_widget_has_css_class (widget, name);
  case '@':
    return g_type_is_a (G_OBJECT_TYPE (widget), g_type_from_name (name));
  default:
    return text_matches (get_text (widget), selector) ||
           text_matches (muster_widget_get_tooltip (widget), selector);
  }
}

static void
collect (GtkWidget *widget, const char *selector, GPtrArray *found)
{
  if (!gtk_widget_get_mapped (widget) || GTK_IS_DRAG_ICON (widget))
    return;

  if (matches (widget, selector) && !g_ptr_array_find (found, widget, NULL))
    g_ptr_array_add (found, widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect (child, selector, found);
}

static int
compare_popovers_first (gconstpointer a, gconstpointer b)
{
  return GTK_IS_POPOVER (gtk_widget_get_native (*(GtkWidget **) b)) -
         GTK_IS_POPOVER (gtk_widget_get_native (*(GtkWidget **) a));
}

GPtrArray *
driver_list (GtkWidget *root, const char *selector)
{
  g_auto (GStrv) parts = g_strsplit (selector, INSIDE, -1);
  GPtrArray *found = g_ptr_array_new ();

  if (root == NULL)
    root = GTK_WIDGET (driver_get_top_window ());
  if (root != NULL)
    g_ptr_array_add (found, root);

  for (int i = 0; parts[i] != NULL; i++) {
    g_autoptr (GPtrArray) scopes = found;

    found = g_ptr_array_new ();
    for (guint j = 0; j < scopes->len; j++)
      collect (scopes->pdata[j], parts[i], found);
  }

  g_ptr_array_sort (found, compare_popovers_first);

  return found;
}

guint
driver_count_built (GtkWidget *root, const char *selector)
{
  guint count = matches (root, selector);

  for (GtkWidget *child = gtk_widget_get_first_child (root); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_visible (child))
      count += driver_count_built (child, selector);

  return count;
}

GtkWidget *
driver_lookup (GtkWidget *root, const char *selector)
{
  g_autoptr (GPtrArray) found = driver_list (root, selector);

  return found->len > 0 ? found->pdata[0] : NULL;
}

GtkWidget *
driver_find_in (GtkWidget *root, const char *selector)
{
  gint64 since = g_get_monotonic_time ();
  GtkWidget *widget;

  while ((widget = driver_lookup (root, selector)) == NULL ||
         muster_widget_is_pacing (GTK_WIDGET (gtk_widget_get_root (widget))))
    driver_keep_waiting (since, selector);

  return widget;
}

GtkWidget *
driver_find (const char *selector)
{
  return driver_find_in (NULL, selector);
}

void
driver_wait_until_gone (const char *selector)
{
  g_autofree char *what = g_strdup_printf ("%s to go", selector);
  gint64 since = g_get_monotonic_time ();

  while (driver_lookup (NULL, selector) != NULL)
    driver_keep_waiting (since, what);
}

void
driver_print_texts (void)
{
  g_autoptr (GPtrArray) widgets = driver_list (NULL, "@GtkWidget");

  g_printerr ("On screen:");
  for (guint i = 0; i < widgets->len; i++)
    if (get_text (widgets->pdata[i]) != NULL)
      g_printerr (" [%s]", get_text (widgets->pdata[i]));
  g_printerr ("\n");
}
