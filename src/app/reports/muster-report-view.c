/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-report-view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "muster-preview.h"

/* Zooming goes from one of these to the next. */
static const int zoom_percents[] = { 25, 33, 50, 67, 80, 100, 125, 150, 200, 300 };

struct _MusterReportView {
  AdwBin parent_instance;

  GtkStack *stack;
  AdwStatusPage *notice;
  MusterPreview *preview;
  GtkLabel *page_label;
  GtkLabel *zoom_label;

  guint labels_id;
};

G_DEFINE_FINAL_TYPE (MusterReportView, muster_report_view, ADW_TYPE_BIN)

static int
get_percent (MusterReportView *self)
{
  return (int) lround (100 * muster_preview_get_zoom (self->preview));
}

static void
update_labels_cb (MusterReportView *self)
{
  MusterPages *pages = muster_preview_get_pages (self->preview);
  g_autofree char *page = NULL;
  g_autofree char *zoom = NULL;

  self->labels_id = 0;
  if (pages == NULL)
    return;

  page =
    g_strdup_printf (_ ("Page %1$d of %2$d"), muster_preview_get_current_page (self->preview) + 1,
                     muster_pages_get_count (pages));
  /* Translators: how far the pages are zoomed. */
  zoom = g_strdup_printf (C_ ("zoom", "%d%%"), get_percent (self));
  gtk_label_set_text (self->page_label, page);
  gtk_label_set_text (self->zoom_label, zoom);
}

/* The preview moves during layout, when no label may change its size. */
static void
moved_cb (MusterReportView *self)
{
  if (self->labels_id == 0)
    self->labels_id = g_idle_add_once ((GSourceOnceFunc) update_labels_cb, self);
}

static void
step_zoom (MusterReportView *self, gboolean in)
{
  int count = G_N_ELEMENTS (zoom_percents);

  for (int i = 0; i < count; i++) {
    int percent = zoom_percents[in ? i : count - 1 - i];

    if (in ? percent > get_percent (self) : percent < get_percent (self)) {
      muster_preview_set_zoom (self->preview, percent / 100.0);
      return;
    }
  }
}

static void
zoom_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterReportView *self = MUSTER_REPORT_VIEW (widget);

  if (g_str_equal (action, "view.fit-width"))
    muster_preview_set_zoom (self->preview, MUSTER_ZOOM_FIT);
  else
    step_zoom (self, g_str_equal (action, "view.zoom-in"));
}

static void
muster_report_view_dispose (GObject *object)
{
  G_OBJECT_CLASS (muster_report_view_parent_class)->dispose (object);

  g_clear_handle_id (&MUSTER_REPORT_VIEW (object)->labels_id, g_source_remove);
}

static void
muster_report_view_class_init (MusterReportViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_report_view_dispose;

  g_type_ensure (MUSTER_TYPE_PREVIEW);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-report-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterReportView, stack);
  gtk_widget_class_bind_template_child (widget_class, MusterReportView, notice);
  gtk_widget_class_bind_template_child (widget_class, MusterReportView, preview);
  gtk_widget_class_bind_template_child (widget_class, MusterReportView, page_label);
  gtk_widget_class_bind_template_child (widget_class, MusterReportView, zoom_label);
  gtk_widget_class_bind_template_callback (widget_class, moved_cb);

  gtk_widget_class_install_action (widget_class, "view.zoom-in", NULL, zoom_cb);
  gtk_widget_class_install_action (widget_class, "view.zoom-out", NULL, zoom_cb);
  gtk_widget_class_install_action (widget_class, "view.fit-width", NULL, zoom_cb);
}

static void
muster_report_view_init (MusterReportView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_report_view_show_pages (MusterReportView *self, MusterPages *pages, const char *title)
{
  muster_preview_set_pages (self->preview, pages);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->preview), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  title, -1);
  gtk_stack_set_visible_child_name (self->stack, "pages");
}

void
muster_report_view_show_notice (MusterReportView *self, const char *title, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  muster_preview_set_pages (self->preview, NULL);
  adw_status_page_set_title (self->notice, title);
  adw_status_page_set_description (self->notice, markup);
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->notice));
}

void
muster_report_view_scroll_to_top (MusterReportView *self)
{
  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->preview)), 0);
}
