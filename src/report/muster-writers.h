/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-document.h"

/* No line of plain text is wider than this many characters. */
#define MUSTER_TEXT_WIDTH 78

/* One web page that needs no other file. */
char *muster_document_to_html (const MusterDocument *self);

char *muster_document_to_text (const MusterDocument *self);
