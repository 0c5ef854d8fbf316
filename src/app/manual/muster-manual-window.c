/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-manual-window.h"

#include <glib/gi18n.h>

#include "muster-export-document.h"
#include "muster-file-chooser.h"
#include "muster-manual-document.h"
#include "muster-manual-view.h"
#include "muster-settings.h"

typedef struct {
  MusterManualPage *page;
  char *part; /* the heading that it is listed under */
} Topic;

typedef struct {
  int topic;
  int position;
} Place;

struct _MusterManualWindow {
  AdwWindow parent_instance;

  AdwToastOverlay *toast_overlay;
  GtkEditable *search_entry;
  GtkListBox *topic_list;
  MusterManualView *view;

  GArray *topics; /* of Topic, one for each row */
  GArray *trail;  /* of Place: where Back leads, the latest last */
  int shown;
};

G_DEFINE_FINAL_TYPE (MusterManualWindow, muster_manual_window, ADW_TYPE_WINDOW)

static const Topic *
get_topic (MusterManualWindow *self, int index)
{
  return &g_array_index (self->topics, Topic, index);
}

/* Where on the page of @row the search's text is: 0 with no search, and -1 if it is not there. */
static int
find_search_text (MusterManualWindow *self, GtkListBoxRow *row)
{
  return muster_manual_page_find_text (get_topic (self, gtk_list_box_row_get_index (row))->page,
                                       gtk_editable_get_text (self->search_entry));
}

static void
show_place (MusterManualWindow *self, Place place)
{
  self->shown = place.topic;
  muster_manual_view_show (self->view, get_topic (self, place.topic)->page, place.position);
  gtk_list_box_select_row (self->topic_list,
                           gtk_list_box_get_row_at_index (self->topic_list, place.topic));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "manual.back", self->trail->len > 0);

  /* The page takes the keys, so that they scroll it. */
  gtk_widget_grab_focus (adw_bin_get_child (ADW_BIN (self->view)));
}

static void
go_to (MusterManualWindow *self, Place place)
{
  Place here = { self->shown, muster_manual_view_get_position (self->view) };

  g_array_append_val (self->trail, here);
  show_place (self, place);
}

static void
go_cb (GtkWidget *widget, const char *action, GVariant *link)
{
  MusterManualWindow *self = MUSTER_MANUAL_WINDOW (widget);
  g_auto (GStrv) parts = g_strsplit (g_variant_get_string (link, NULL), "#", 2);

  for (int i = 0; i < (int) self->topics->len; i++) {
    const MusterManualPage *page = get_topic (self, i)->page;

    if (g_str_equal (page->name, parts[0]))
      go_to (self, (Place){ i, parts[1] ? muster_manual_page_find_anchor (page, parts[1]) : 0 });
  }
}

static void
back_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterManualWindow *self = MUSTER_MANUAL_WINDOW (widget);
  Place place = g_array_index (self->trail, Place, self->trail->len - 1);

  g_array_set_size (self->trail, self->trail->len - 1);
  show_place (self, place);
}

static void
search_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (GTK_WIDGET (MUSTER_MANUAL_WINDOW (widget)->search_entry));
}

static void
row_activated_cb (MusterManualWindow *self, GtkListBoxRow *row)
{
  go_to (self, (Place){ gtk_list_box_row_get_index (row), find_search_text (self, row) });
}

static void
search_activated_cb (MusterManualWindow *self)
{
  for (int i = 0; i < (int) self->topics->len; i++) {
    GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->topic_list, i);

    if (find_search_text (self, row) >= 0) {
      row_activated_cb (self, row);
      return;
    }
  }
}

static void
export_chosen_cb (GtkWidget *widget, GFile *file, gpointer page)
{
  g_autoptr (MusterDocument) document = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *base = NULL;
  g_autofree char *name = NULL;
  g_autofree char *text = NULL;
  g_autofree char *markup = NULL;

  if (file == NULL)
    return;

  document = muster_manual_page_to_document (page);
  base = g_file_get_basename (file);
  name = g_filename_display_name (base);
  if (muster_document_export (document, file, muster_settings_get_paper (), NULL, &error))
    text = g_strdup_printf (_ ("Exported to “%s”"), name);

  markup = g_markup_escape_text (error ? error->message : text, -1);
  adw_toast_overlay_add_toast (MUSTER_MANUAL_WINDOW (widget)->toast_overlay,
                               adw_toast_new (markup));
}

static void
export_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterManualWindow *self = MUSTER_MANUAL_WINDOW (widget);
  MusterManualPage *page = get_topic (self, self->shown)->page;
  MusterFileRequest request = { _ ("Export Page"), _ ("PDF, HTML or Text"), "pdf html txt",
                                page->title };

  muster_choose_file (widget, &request, export_chosen_cb, page);
}

static gboolean
filter_cb (GtkListBoxRow *row, gpointer self)
{
  return find_search_text (self, row) >= 0;
}

static void
header_cb (GtkListBoxRow *row, GtkListBoxRow *before, gpointer self)
{
  const char *part = get_topic (self, gtk_list_box_row_get_index (row))->part;

  if (before && g_str_equal (part, get_topic (self, gtk_list_box_row_get_index (before))->part))
    gtk_list_box_row_set_header (row, NULL);
  else if (gtk_list_box_row_get_header (row) == NULL)
    gtk_list_box_row_set_header (
      row, g_object_new (GTK_TYPE_LABEL, "label", part, "xalign", 0.0, "css-classes",
                         (const char *[]){ "caption-heading", "dim-label", NULL }, NULL));
}

static void
add_topic (MusterManualWindow *self, const char *part, const MusterSpan *link)
{
  Topic topic = { muster_manual_page_load (link->link), g_strdup (part) };
  GtkWidget *row = gtk_list_box_row_new ();

  g_array_append_val (self->topics, topic);
  gtk_list_box_row_set_child (GTK_LIST_BOX_ROW (row),
                              g_object_new (GTK_TYPE_LABEL, "label", link->text, "xalign", 0.0,
                                            "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, link->text,
                                  -1);
  gtk_list_box_append (self->topic_list, row);
}

/* The contents are headings, each over a list of links. */
static void
add_topics (MusterManualWindow *self)
{
  g_autoptr (MusterManualPage) contents = muster_manual_page_load ("contents.md");
  g_autofree char *part = NULL;

  for (guint i = 0; i < contents->passages->len; i++) {
    const MusterPassage *passage = g_ptr_array_index (contents->passages, i);
    const GArray *spans = g_ptr_array_index (passage->cells, 0);

    if (passage->kind == MUSTER_PASSAGE_HEADING) {
      g_free (part);
      part = muster_passage_dup_text (passage, 0);
    } else if (passage->kind == MUSTER_PASSAGE_ITEM) {
      add_topic (self, part, &g_array_index (spans, MusterSpan, 0));
    }
  }
}

static void
topic_clear (gpointer data)
{
  Topic *topic = data;

  muster_manual_page_free (topic->page);
  g_free (topic->part);
}

static void
muster_manual_window_finalize (GObject *object)
{
  MusterManualWindow *self = MUSTER_MANUAL_WINDOW (object);

  g_array_unref (self->topics);
  g_array_unref (self->trail);

  G_OBJECT_CLASS (muster_manual_window_parent_class)->finalize (object);
}

static void
muster_manual_window_dispose (GObject *object)
{
  MusterManualWindow *self = MUSTER_MANUAL_WINDOW (object);

  /* Rows lose their places as the list is emptied, and these two go by their places. */
  if (self->topic_list != NULL) {
    gtk_list_box_set_header_func (self->topic_list, NULL, NULL, NULL);
    gtk_list_box_set_filter_func (g_steal_pointer (&self->topic_list), NULL, NULL, NULL);
  }

  G_OBJECT_CLASS (muster_manual_window_parent_class)->dispose (object);
}

static void
muster_manual_window_class_init (MusterManualWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_manual_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = muster_manual_window_finalize;

  g_type_ensure (MUSTER_TYPE_MANUAL_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-manual-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterManualWindow, search_entry);
  gtk_widget_class_bind_template_child (widget_class, MusterManualWindow, toast_overlay);
  gtk_widget_class_bind_template_child (widget_class, MusterManualWindow, topic_list);
  gtk_widget_class_bind_template_child (widget_class, MusterManualWindow, view);
  gtk_widget_class_bind_template_callback (widget_class, gtk_list_box_invalidate_filter);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_activated_cb);

  gtk_widget_class_install_action (widget_class, "manual.back", NULL, back_cb);
  gtk_widget_class_install_action (widget_class, "manual.export", NULL, export_cb);
  gtk_widget_class_install_action (widget_class, "manual.go", "s", go_cb);
  gtk_widget_class_install_action (widget_class, "manual.search", NULL, search_cb);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "manual.back",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_f, GDK_CONTROL_MASK, "manual.search",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                       NULL);
}

static void
muster_manual_window_init (MusterManualWindow *self)
{
  self->topics = g_array_new (FALSE, FALSE, sizeof (Topic));
  g_array_set_clear_func (self->topics, topic_clear);
  self->trail = g_array_new (FALSE, FALSE, sizeof (Place));

  gtk_widget_init_template (GTK_WIDGET (self));
  add_topics (self);
  gtk_list_box_set_filter_func (self->topic_list, filter_cb, self, NULL);
  gtk_list_box_set_header_func (self->topic_list, header_cb, self, NULL);
  show_place (self, (Place){ 0, 0 });
}

void
muster_manual_window_present (GtkApplication *application)
{
  GList *open = gtk_application_get_windows (application);

  while (open != NULL && !MUSTER_IS_MANUAL_WINDOW (open->data))
    open = open->next;

  gtk_window_present (
    open ? open->data : g_object_new (MUSTER_TYPE_MANUAL_WINDOW, "application", application, NULL));
}
