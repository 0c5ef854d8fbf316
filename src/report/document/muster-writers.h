/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-document.h"

/* No line of plain text is wider than this many characters. */
#define MUSTER_TEXT_WIDTH 78

/* In the head of a private document's web page, so that a site can refuse it under any name. */
#define MUSTER_HTML_PRIVATE_MARK "<meta name=\"muster-audience\" content=\"private\">"

/* One web page that needs no other file. For the main thread, since its charts use fonts. */
char *muster_document_to_html (const MusterDocument *self);

typedef struct {
  const char *label;
  const char *target; /* the name of a file beside the page */
} MusterLink;

/* The same as a page of a site, headed by @links, which end with one that has no label. */
char *muster_document_to_linked_html (const MusterDocument *self, const MusterLink *links);

char *muster_document_to_text (const MusterDocument *self);
