/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

#include "muster-pages.h"

typedef enum {
  MUSTER_FORMAT_PDF,
  MUSTER_FORMAT_HTML,
  MUSTER_FORMAT_TEXT,
} MusterFormat;

/* The format that the extension of @file asks for. */
gboolean muster_format_for_file (GFile *file, MusterFormat *format, GError **error);

/* @paper matters only to PDF. For the main thread, since pages and charts use fonts. */
GBytes *muster_document_write (MusterDocument *self,
                               MusterFormat format,
                               MusterPaper paper,
                               GError **error);

/* Replaces @file with @written in one step. Only its owner may read that of a private document. */
gboolean muster_document_store (const MusterDocument *self,
                                GBytes *written,
                                GFile *file,
                                GCancellable *cancellable,
                                GError **error);

/* Both, in the format of the extension of @file: .pdf, .html or .txt. */
gboolean muster_document_export (MusterDocument *self,
                                 GFile *file,
                                 MusterPaper paper,
                                 GCancellable *cancellable,
                                 GError **error);
