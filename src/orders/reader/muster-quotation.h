/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-layout.h"

/* Earlier mail within a message, found by its shape in any language. */

/* A longer line is prose, whatever it holds. */
#define MUSTER_MAX_SHAPE_BYTES 1000

typedef struct {
  char *from; /* either may be NULL */
  char *subject;
  char *text;          /* without its marks */
  char *around;        /* the rest of the message */
  gboolean is_forward; /* its opener says so */
} MusterQuotation;

/* Gives the lines of quotations their shapes. */
void muster_quotation_mark (MusterLayout *layout);

/* The first quotation in @text, which is tidy, or NULL. */
MusterQuotation *muster_quotation_find (const char *text);
void muster_quotation_free (MusterQuotation *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterQuotation, muster_quotation_free)
