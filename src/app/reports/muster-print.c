/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-print.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "muster-shell.h"

#define SLICE_MICROSECONDS 8000

typedef struct {
  GtkWidget *owner;
  MusterDocument *document;
  MusterPages *pages;
  gboolean previewing;
} Printing;

static void
printing_free (gpointer data)
{
  Printing *self = data;

  g_object_unref (self->owner);
  muster_document_unref (self->document);
  g_clear_pointer (&self->pages, muster_pages_unref);
  g_free (self);
}

static char *
dup_settings_path (void)
{
  return g_build_filename (g_get_user_config_dir (), "muster", "print-settings.ini", NULL);
}

/* Before the first printing there is no file, and the defaults serve. */
static GtkPrintSettings *
load_settings (void)
{
  g_autofree char *path = dup_settings_path ();
  GtkPrintSettings *settings = gtk_print_settings_new_from_file (path, NULL);

  return settings != NULL ? settings : gtk_print_settings_new ();
}

static gboolean
save_settings (GtkPrintSettings *used, GError **error)
{
  /* These belong to one job: kept, they would cut the next report short or print it many times. */
  static const char *const forgotten[] = { GTK_PRINT_SETTINGS_PRINT_PAGES,
                                           GTK_PRINT_SETTINGS_PAGE_RANGES,
                                           GTK_PRINT_SETTINGS_PAGE_SET,
                                           GTK_PRINT_SETTINGS_N_COPIES };
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_copy (used);
  g_autofree char *path = dup_settings_path ();
  g_autofree char *folder = g_path_get_dirname (path);

  for (gsize i = 0; i < G_N_ELEMENTS (forgotten); i++)
    gtk_print_settings_unset (settings, forgotten[i]);

  /* If there is no folder, writing the file says so. */
  g_mkdir_with_parents (folder, 0700);

  return gtk_print_settings_to_file (settings, path, error);
}

/* The dialog may have changed the paper, so the pages are cut only now. */
static void
begin_print_cb (GtkPrintOperation *operation, GtkPrintContext *context, Printing *self)
{
  g_clear_pointer (&self->pages, muster_pages_unref);
  self->pages = muster_pages_new_for_size (self->document, gtk_print_context_get_width (context),
                                           gtk_print_context_get_height (context));
}

/* GTK calls this while it is idle, until it returns TRUE. */
static gboolean
paginate_cb (GtkPrintOperation *operation, GtkPrintContext *context, Printing *self)
{
  gint64 end = g_get_monotonic_time () + SLICE_MICROSECONDS;

  while (muster_pages_set_next (self->pages))
    if (g_get_monotonic_time () > end)
      return FALSE;

  gtk_print_operation_set_n_pages (operation, muster_pages_get_count (self->pages));

  return TRUE;
}

static void
draw_page_cb (GtkPrintOperation *operation, GtkPrintContext *context, int index, Printing *self)
{
  muster_pages_draw (self->pages, index, gtk_print_context_get_cairo_context (context));
}

/* When it prints to a file, GTK writes it after this, and keeps the permissions that it finds. */
static void
end_print_cb (GtkPrintOperation *operation, GtkPrintContext *context, Printing *self)
{
  const char *uri = gtk_print_settings_get (gtk_print_operation_get_print_settings (operation),
                                            GTK_PRINT_SETTINGS_OUTPUT_URI);
  g_autofree char *path = uri != NULL ? g_filename_from_uri (uri, NULL, NULL) : NULL;
  int fd;

  if (path == NULL || !self->document->is_private || self->previewing ||
      gtk_print_operation_is_finished (operation))
    return;

  fd = g_open (path, O_WRONLY | O_CREAT | O_NONBLOCK | O_CLOEXEC, 0600);
  if (fd >= 0) {
    fchmod (fd, 0600);
    g_close (fd, NULL);
  }
}

static gboolean
preview_cb (Printing *self)
{
  self->previewing = TRUE;

  return GDK_EVENT_PROPAGATE;
}

static void
done_cb (GtkPrintOperation *operation, GtkPrintOperationResult result, Printing *self)
{
  g_autoptr (GError) error = NULL;

  if (result == GTK_PRINT_OPERATION_RESULT_ERROR) {
    gtk_print_operation_get_error (operation, &error);
    if (error == NULL)
      g_set_error_literal (&error, GTK_PRINT_ERROR, GTK_PRINT_ERROR_GENERAL,
                           _ ("The printer did not take the report."));
    muster_shell_show_error (self->owner, _ ("Could Not Print"), error);
  } else if (result == GTK_PRINT_OPERATION_RESULT_APPLY && !self->previewing) {
    muster_shell_toast (self->owner, _ ("Sent to the printer"));
    if (!save_settings (gtk_print_operation_get_print_settings (operation), &error))
      muster_shell_show_error (self->owner, _ ("Could Not Remember the Print Settings"), error);
  }
}

void
muster_print (GtkWidget *owner, MusterDocument *document, MusterPaper paper)
{
  g_autoptr (GtkPrintOperation) operation = gtk_print_operation_new ();
  g_autoptr (GtkPrintSettings) settings = load_settings ();
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  g_autoptr (GtkPaperSize) size =
    gtk_paper_size_new (paper == MUSTER_PAPER_LETTER ? GTK_PAPER_NAME_LETTER : GTK_PAPER_NAME_A4);
  Printing *self = g_new0 (Printing, 1);

  self->owner = g_object_ref (owner);
  self->document = muster_document_ref (document);
  g_object_set_data_full (G_OBJECT (operation), "muster-printing", self, printing_free);

  gtk_page_setup_set_paper_size (setup, size);
  gtk_print_settings_set_paper_size (settings, size);
  g_object_set (operation, "job-name", document->title, "default-page-setup", setup,
                "print-settings", settings, "embed-page-setup", TRUE, "use-full-page", TRUE, "unit",
                GTK_UNIT_POINTS, "allow-async", TRUE, "show-progress", TRUE, NULL);

  g_signal_connect (operation, "begin-print", G_CALLBACK (begin_print_cb), self);
  g_signal_connect (operation, "paginate", G_CALLBACK (paginate_cb), self);
  g_signal_connect (operation, "draw-page", G_CALLBACK (draw_page_cb), self);
  g_signal_connect (operation, "end-print", G_CALLBACK (end_print_cb), self);
  g_signal_connect_swapped (operation, "preview", G_CALLBACK (preview_cb), self);
  g_signal_connect (operation, "done", G_CALLBACK (done_cb), self);

  /* Every outcome, failure included, arrives through "done". */
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                           GTK_WINDOW (gtk_widget_get_root (owner)), NULL);
}
