/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-export-job.h"

#include <glib/gi18n.h>

#include "muster-export-document.h"
#include "muster-job.h"
#include "muster-pdf-writer.h"
#include "muster-shell.h"

typedef struct {
  MusterDocument *document;
  MusterPaper paper;
  GFile *file;
  MusterPdfWriter *pdf_writer;
  GBytes *written;
} Export;

static void
export_free (gpointer data)
{
  Export *self = data;

  muster_document_unref (self->document);
  g_object_unref (self->file);
  g_clear_pointer (&self->pdf_writer, muster_pdf_writer_free);
  g_clear_pointer (&self->written, g_bytes_unref);
  g_free (self);
}

/* Only a PDF takes long enough to be made in pieces. */
static gboolean
draw_cb (MusterJob *job, gpointer data, GError **error)
{
  Export *self = data;
  MusterFormat format = MUSTER_FORMAT_PDF;

  if (self->pdf_writer != NULL) {
    muster_job_set_progress (job, muster_pdf_writer_get_progress (self->pdf_writer));
    return muster_pdf_writer_continue (self->pdf_writer, &self->written, error);
  }

  if (!muster_format_for_file (self->file, &format, error))
    return FALSE;

  if (format == MUSTER_FORMAT_PDF)
    self->pdf_writer = muster_pdf_writer_new (self->document, self->paper);
  else
    self->written = muster_document_write (self->document, format, self->paper, error);

  return self->pdf_writer != NULL;
}

static void
store_in_thread (MusterJob *job, gpointer data, GError **error)
{
  Export *self = data;

  muster_document_store (self->document, self->written, self->file,
                         muster_job_get_cancellable (job), error);
}

static void
done_cb (GtkWidget *owner, gpointer result, gpointer data)
{
  g_autofree char *base = g_file_get_basename (((Export *) data)->file);
  g_autofree char *name = g_filename_display_name (base);
  g_autofree char *text = g_strdup_printf (_ ("Exported to “%s”"), name);

  muster_shell_toast (owner, text);
}

void
muster_export_job_start (GtkWidget *owner, MusterDocument *document, MusterPaper paper, GFile *file)
{
  static const MusterJobKind kind = {
    .title = N_ ("Exporting the report…"),
    .failure = N_ ("Could Not Export the Report"),
    .draw = draw_cb,
    .store = store_in_thread,
    .done = done_cb,
    .free_data = export_free,
  };
  Export *export = g_new (Export, 1);

  *export = (Export){ muster_document_ref (document), paper, g_object_ref (file) };
  muster_job_start (owner, &kind, NULL, export, NULL);
}
