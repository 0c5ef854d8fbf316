/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-pdf-writer.h"

#include <cairo-pdf.h>
#include <gio/gio.h>
#include <glib/gi18n-lib.h>

#include "muster-fonts.h"

struct _MusterPdfWriter {
  MusterDocument *document;
  MusterPages *pages;
  GString *output;
  cairo_t *cr; /* NULL until the type is set */
  int n_drawn;
};

MusterPdfWriter *
muster_pdf_writer_new (MusterDocument *document, MusterPaper paper)
{
  MusterPdfWriter *self = g_new0 (MusterPdfWriter, 1);

  self->document = muster_document_ref (document);
  self->pages = muster_pages_new (document, paper);
  self->output = g_string_new (NULL);

  return self;
}

void
muster_pdf_writer_free (MusterPdfWriter *self)
{
  /* An unfinished surface writes as it goes, so the output must outlast it. */
  g_clear_pointer (&self->cr, cairo_destroy);
  g_string_free (self->output, TRUE);
  muster_pages_unref (self->pages);
  muster_document_unref (self->document);
  g_free (self);
}

static void
begin_drawing (MusterPdfWriter *self)
{
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (
    muster_string_write_cb, self->output, muster_pages_get_width (self->pages),
    muster_pages_get_height (self->pages));

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, self->document->title);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_SUBJECT, self->document->date);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Muster");
  self->cr = cairo_create (surface);
  cairo_surface_destroy (surface);
}

static GBytes *
finish (MusterPdfWriter *self, GError **error)
{
  cairo_surface_t *surface = cairo_get_target (self->cr);
  cairo_status_t status = cairo_status (self->cr);

  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    return g_bytes_new (self->output->str, self->output->len);

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The pages could not be drawn: %s"),
               cairo_status_to_string (status));

  return NULL;
}

gboolean
muster_pdf_writer_continue (MusterPdfWriter *self, GBytes **pdf, GError **error)
{
  if (muster_pages_set_next (self->pages))
    return TRUE;
  if (self->cr == NULL)
    begin_drawing (self);

  if (self->n_drawn == muster_pages_get_count (self->pages)) {
    *pdf = finish (self, error);
    return FALSE;
  }

  muster_pages_draw (self->pages, self->n_drawn++, self->cr);
  cairo_show_page (self->cr);

  return TRUE;
}

double
muster_pdf_writer_get_progress (const MusterPdfWriter *self)
{
  double drawn = (double) self->n_drawn / MAX (muster_pages_get_count (self->pages), 1);

  return (muster_pages_get_progress (self->pages) + drawn) / 2;
}
