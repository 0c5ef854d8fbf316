/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-export-document.h"

#include <glib/gi18n-lib.h>

#include "muster-error-private.h"
#include "muster-pdf-writer.h"
#include "muster-safe-write.h"
#include "muster-writers.h"

static const struct {
  const char *extension;
  MusterFormat format;
} formats[] = {
  { ".pdf", MUSTER_FORMAT_PDF },
  { ".html", MUSTER_FORMAT_HTML },
  { ".htm", MUSTER_FORMAT_HTML },
  { ".txt", MUSTER_FORMAT_TEXT },
};

gboolean
muster_format_for_file (GFile *file, MusterFormat *format, GError **error)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *shown = g_filename_display_name (name ? name : "");
  const char *extension = strrchr (shown, '.');

  for (gsize i = 0; extension != NULL && i < G_N_ELEMENTS (formats); i++) {
    if (g_ascii_strcasecmp (extension, formats[i].extension) == 0) {
      *format = formats[i].format;
      return TRUE;
    }
  }

  return muster_fail (
    error, MUSTER_ERROR_INVALID,
    _ ("The name “%s” does not say which format to write. End it in .pdf, .html or .txt."), shown);
}

GBytes *
muster_document_write (MusterDocument *self, MusterFormat format, MusterPaper paper, GError **error)
{
  char *text;

  if (format == MUSTER_FORMAT_PDF) {
    g_autoptr (MusterPdfWriter) writer = muster_pdf_writer_new (self, paper);
    GBytes *pdf = NULL;

    while (muster_pdf_writer_continue (writer, &pdf, error))
      continue;

    return pdf;
  }

  text =
    format == MUSTER_FORMAT_HTML ? muster_document_to_html (self) : muster_document_to_text (self);

  return g_bytes_new_take (text, strlen (text));
}

gboolean
muster_document_store (const MusterDocument *self,
                       GBytes *written,
                       GFile *file,
                       GCancellable *cancellable,
                       GError **error)
{
  return muster_safe_write (file, written,
                            self->is_private ? MUSTER_WRITE_PRIVATE : MUSTER_WRITE_PUBLIC,
                            cancellable, error);
}

gboolean
muster_document_export (MusterDocument *self,
                        GFile *file,
                        MusterPaper paper,
                        GCancellable *cancellable,
                        GError **error)
{
  g_autoptr (GBytes) bytes = NULL;
  MusterFormat format = MUSTER_FORMAT_PDF;

  if (!muster_format_for_file (file, &format, error))
    return FALSE;

  bytes = muster_document_write (self, format, paper, error);

  return bytes != NULL && muster_document_store (self, bytes, file, cancellable, error);
}
