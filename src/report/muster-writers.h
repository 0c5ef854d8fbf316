/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-document.h"

/* No line of plain text is wider than this many characters. */
#define MUSTER_TEXT_WIDTH 78

/* One web page that needs no other file. */
char *muster_document_to_html (const MusterDocument *self);

typedef struct {
  const char *label;
  const char *target; /* the name of a file beside the page */
} MusterLink;

/* The same as a page of a site, headed by @links, which end with one that has no label. */
char *muster_document_to_linked_html (const MusterDocument *self, const MusterLink *links);

char *muster_document_to_text (const MusterDocument *self);
