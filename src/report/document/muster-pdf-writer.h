/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-pages.h"

/* A PDF that is made a little at a time. A new one uses no fonts. Once it is begun, it belongs to
 * the main thread. */
typedef struct _MusterPdfWriter MusterPdfWriter;

MusterPdfWriter *muster_pdf_writer_new (MusterDocument *document, MusterPaper paper);
void muster_pdf_writer_free (MusterPdfWriter *self);

/* Sets a little type or draws a page. Returns FALSE when it has set @pdf or @error instead. */
gboolean muster_pdf_writer_continue (MusterPdfWriter *self, GBytes **pdf, GError **error);

/* From 0 to 1. */
double muster_pdf_writer_get_progress (const MusterPdfWriter *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterPdfWriter, muster_pdf_writer_free)
