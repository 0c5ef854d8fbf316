/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-reports-page.h"

#include <glib/gi18n.h>

#include "muster-export-job.h"
#include "muster-file-chooser.h"
#include "muster-job.h"
#include "muster-print.h"
#include "muster-publish-pane.h"
#include "muster-report-chooser.h"
#include "muster-report-view.h"
#include "muster-wording-pane.h"

struct _MusterReportsPage {
  MusterPage parent_instance;

  MusterReportChooser *chooser;
  MusterReportView *view;
  GtkWidget *export_button;
  GtkStack *pane_stack;
  MusterPublishPane *publish_pane;
  MusterWordingPane *wording_pane;
  GtkToggleButton *publish_button;
  GtkToggleButton *wording_button;

  MusterDocument *document;  /* the one on show, or NULL while that is out of date */
  GCancellable *typesetting; /* of the one job that is at work on it, or NULL */
  gboolean is_wanted;        /* a new job, once the page shows and the last has ended */
  gboolean chose_another;
  GFile *export_folder;
};

G_DEFINE_FINAL_TYPE (MusterReportsPage, muster_reports_page, MUSTER_TYPE_PAGE)

static const struct {
  const char *suffix;
  const char *name;
} formats[] = {
  { "pdf", N_ ("PDF Documents") },
  { "html", N_ ("Web Pages") },
  { "txt", N_ ("Plain Text") },
};

static const MusterReportChoice *
get_choice (MusterReportsPage *self)
{
  return muster_report_chooser_get_choice (self->chooser);
}

static void
set_document (MusterReportsPage *self, MusterDocument *document)
{
  g_clear_pointer (&self->document, muster_document_unref);
  self->document = document != NULL ? muster_document_ref (document) : NULL;

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "reports.print", document != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "reports.export", document != NULL);
  gtk_widget_set_sensitive (self->export_button, document != NULL);
}

/* The panes beside the pages */

static gboolean
shows_gazette (MusterReportsPage *self)
{
  return get_choice (self)->kind == muster_report_lookup_kind ("gazette");
}

static void
update_panes (MusterReportsPage *self)
{
  MusterGame *game = muster_page_get_game (MUSTER_PAGE (self));
  const MusterReportChoice *choice = get_choice (self);

  if (gtk_toggle_button_get_active (self->publish_button))
    muster_publish_pane_update (self->publish_pane, game, choice->month, choice->paper);
  if (gtk_toggle_button_get_active (self->wording_button) && self->document != NULL &&
      shows_gazette (self))
    muster_wording_pane_update (self->wording_pane, game, choice->month, self->document);
}

static void
pane_toggled_cb (MusterReportsPage *self, GtkToggleButton *button)
{
  gboolean is_wording = button == self->wording_button;
  GtkToggleButton *other = is_wording ? self->publish_button : self->wording_button;
  gboolean is_open = gtk_toggle_button_get_active (button);

  gtk_widget_set_visible (GTK_WIDGET (self->pane_stack),
                          is_open || gtk_toggle_button_get_active (other));
  if (!is_open)
    return;

  gtk_toggle_button_set_active (other, FALSE);
  if (is_wording && !shows_gazette (self))
    muster_report_chooser_select (self->chooser, muster_report_lookup_kind ("gazette"), NULL);
  update_panes (self);
  gtk_stack_set_visible_child (self->pane_stack, is_wording ? GTK_WIDGET (self->wording_pane)
                                                            : GTK_WIDGET (self->publish_pane));
}

/* Typesetting */

typedef struct {
  MusterReportsPage *page;
  MusterReportChoice choice;
  MusterDocument *document;
  MusterPages *pages;
} Typesetting;

static void start_if_wanted (MusterReportsPage *self);

static void
typesetting_ended_cb (gpointer data)
{
  Typesetting *self = data;

  g_clear_object (&self->page->typesetting);
  start_if_wanted (self->page);

  g_free (self->choice.character);
  g_clear_pointer (&self->document, muster_document_unref);
  g_clear_pointer (&self->pages, muster_pages_unref);
  g_free (self);
}

static gpointer
build_in_thread (MusterJob *job, MusterGame *copy, gpointer data, GError **error)
{
  Typesetting *self = data;
  const MusterReportChoice *choice = &self->choice;

  self->document =
    muster_report_build (copy, choice->kind, choice->character, choice->month, error);

  return NULL;
}

static gboolean
set_type_cb (MusterJob *job, gpointer data, GError **error)
{
  Typesetting *self = data;

  if (self->pages == NULL)
    self->pages = muster_pages_new (self->document, self->choice.paper);
  muster_job_set_progress (job, muster_pages_get_progress (self->pages));

  return muster_pages_set_next (self->pages);
}

static void
typeset_cb (GtkWidget *widget, gpointer result, gpointer data)
{
  MusterReportsPage *self = MUSTER_REPORTS_PAGE (widget);
  const Typesetting *typesetting = data;

  set_document (self, typesetting->document);
  muster_report_view_show_pages (self->view, typesetting->pages, self->document->title);
  update_panes (self);

  if (self->chose_another)
    muster_report_view_scroll_to_top (self->view);
  self->chose_another = FALSE;
}

static void
typeset_failed_cb (GtkWidget *widget, const GError *error, gpointer data)
{
  MusterReportsPage *self = MUSTER_REPORTS_PAGE (widget);

  if (self->is_wanted)
    return;

  gtk_widget_action_set_enabled (widget, "reports.retry", TRUE);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    muster_report_view_show_notice (self->view, _ ("No Report"),
                                    _ ("You cancelled it before the pages were ready."));
  else
    muster_report_view_show_notice (self->view, _ ("No Report"), error->message);
}

static void
start_if_wanted (MusterReportsPage *self)
{
  static const MusterJobKind kind = {
    .title = N_ ("Setting the type…"),
    .run = build_in_thread,
    .draw = set_type_cb,
    .done = typeset_cb,
    .failed = typeset_failed_cb,
    .free_data = typesetting_ended_cb,
  };
  const MusterReportChoice *choice;
  Typesetting *typesetting;

  if (!self->is_wanted || self->typesetting != NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  self->is_wanted = FALSE;
  choice = get_choice (self);
  if (choice->kind->needs_character && choice->character == NULL) {
    muster_report_view_show_notice (
      self->view, _ ("Choose a Character"),
      _ (
        "This game has no players’ characters yet. Add some on the Characters page, or choose an NPC."));
    return;
  }

  self->typesetting = g_cancellable_new ();
  typesetting = g_new (Typesetting, 1);
  *typesetting = (Typesetting){ self, *choice };
  typesetting->choice.character = g_strdup (choice->character);
  muster_job_start (GTK_WIDGET (self), &kind, muster_page_get_game (MUSTER_PAGE (self)),
                    typesetting, self->typesetting);
}

static void
typeset (MusterReportsPage *self)
{
  self->is_wanted = TRUE;
  g_cancellable_cancel (self->typesetting);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  set_document (self, NULL);
  update_panes (self);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "reports.retry", FALSE);
  start_if_wanted (self);
}

static void
choice_changed_cb (MusterReportsPage *self)
{
  if (!shows_gazette (self))
    gtk_toggle_button_set_active (self->wording_button, FALSE);

  self->chose_another = TRUE;
  typeset (self);
}

static void
retry_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  typeset (MUSTER_REPORTS_PAGE (widget));
}

/* Exporting */

static void
export_chosen_cb (GtkWidget *widget, GFile *file, gpointer user_data)
{
  MusterReportsPage *self = MUSTER_REPORTS_PAGE (widget);

  if (file == NULL || self->document == NULL)
    return;

  g_clear_object (&self->export_folder);
  self->export_folder = g_file_get_parent (file);
  muster_export_job_start (widget, self->document, get_choice (self)->paper, file);
}

/* "dossier-AdT-1630-03": names that sort by kind, man and month. */
static char *
dup_export_name (MusterReportsPage *self)
{
  const MusterReportChoice *choice = get_choice (self);
  MusterMonthCode month = muster_month_get_code (
    choice->kind->is_monthly ? choice->month
                             : muster_game_get_month (muster_page_get_game (MUSTER_PAGE (self))));

  if (choice->kind->needs_character)
    return g_strjoin ("-", choice->kind->id, choice->character, month.text, NULL);

  return g_strjoin ("-", choice->kind->id, month.text, NULL);
}

static void
export_cb (GtkWidget *widget, const char *action, GVariant *suffix)
{
  MusterReportsPage *self = MUSTER_REPORTS_PAGE (widget);
  g_autofree char *name = dup_export_name (self);

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++) {
    MusterFileRequest request = { _ ("Export Report"), _ (formats[i].name), formats[i].suffix, name,
                                  self->export_folder };

    if (g_str_equal (formats[i].suffix, g_variant_get_string (suffix, NULL)))
      muster_choose_file (widget, &request, export_chosen_cb, NULL);
  }
}

static void
print_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterReportsPage *self = MUSTER_REPORTS_PAGE (widget);

  muster_print (widget, self->document, get_choice (self)->paper);
}

static void
muster_reports_page_game_changed (MusterPage *page)
{
  MusterReportsPage *self = MUSTER_REPORTS_PAGE (page);

  muster_report_chooser_update (self->chooser, muster_page_get_game (page));
  typeset (self);
}

static void
muster_reports_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (muster_reports_page_parent_class)->map (widget);

  if (MUSTER_REPORTS_PAGE (widget)->is_wanted)
    typeset (MUSTER_REPORTS_PAGE (widget));
}

static void
muster_reports_page_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (muster_reports_page_parent_class)->unmap (widget);

  /* This stops the work, and puts it off until the page shows again. */
  if (MUSTER_REPORTS_PAGE (widget)->typesetting != NULL)
    typeset (MUSTER_REPORTS_PAGE (widget));
}

/* @id is a kind of report, "publish" or "wording", and after a slash a month or a character. */
static void
muster_reports_page_reveal (MusterPage *page, const char *id)
{
  g_auto (GStrv) parts = g_strsplit (id, "/", 2);
  gboolean is_publishing = g_str_equal (parts[0], "publish");
  gboolean is_wording = g_str_equal (parts[0], "wording");
  const MusterReportKind *kind =
    muster_report_lookup_kind (is_publishing || is_wording ? "gazette" : parts[0]);

  g_return_if_fail (kind != NULL);

  muster_report_chooser_select (MUSTER_REPORTS_PAGE (page)->chooser, kind, parts[1]);
  if (is_publishing)
    gtk_toggle_button_set_active (MUSTER_REPORTS_PAGE (page)->publish_button, TRUE);
  if (is_wording)
    gtk_toggle_button_set_active (MUSTER_REPORTS_PAGE (page)->wording_button, TRUE);
}

static void
muster_reports_page_finalize (GObject *object)
{
  MusterReportsPage *self = MUSTER_REPORTS_PAGE (object);

  g_clear_pointer (&self->document, muster_document_unref);
  g_clear_object (&self->export_folder);

  G_OBJECT_CLASS (muster_reports_page_parent_class)->finalize (object);
}

static void
muster_reports_page_class_init (MusterReportsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_reports_page_finalize;
  widget_class->map = muster_reports_page_map;
  widget_class->unmap = muster_reports_page_unmap;
  MUSTER_PAGE_CLASS (klass)->game_changed = muster_reports_page_game_changed;
  MUSTER_PAGE_CLASS (klass)->reveal = muster_reports_page_reveal;

  g_type_ensure (MUSTER_TYPE_PUBLISH_PANE);
  g_type_ensure (MUSTER_TYPE_REPORT_CHOOSER);
  g_type_ensure (MUSTER_TYPE_REPORT_VIEW);
  g_type_ensure (MUSTER_TYPE_WORDING_PANE);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-reports-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterReportsPage, chooser);
  gtk_widget_class_bind_template_child (widget_class, MusterReportsPage, view);
  gtk_widget_class_bind_template_child (widget_class, MusterReportsPage, export_button);
  gtk_widget_class_bind_template_child (widget_class, MusterReportsPage, pane_stack);
  gtk_widget_class_bind_template_child (widget_class, MusterReportsPage, publish_pane);
  gtk_widget_class_bind_template_child (widget_class, MusterReportsPage, wording_pane);
  gtk_widget_class_bind_template_child (widget_class, MusterReportsPage, publish_button);
  gtk_widget_class_bind_template_child (widget_class, MusterReportsPage, wording_button);
  gtk_widget_class_bind_template_callback (widget_class, choice_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, pane_toggled_cb);

  gtk_widget_class_install_action (widget_class, "reports.retry", NULL, retry_cb);
  gtk_widget_class_install_action (widget_class, "reports.print", NULL, print_cb);
  gtk_widget_class_install_action (widget_class, "reports.export", "s", export_cb);
}

static void
muster_reports_page_init (MusterReportsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
