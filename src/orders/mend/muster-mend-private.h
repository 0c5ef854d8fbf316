/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-headings.h"
#include "muster-mend.h"

static inline const MusterReadLine *
muster_reading_get_line (const MusterReading *self, int index)
{
  static const MusterReadLine blank = { MUSTER_LINE_BLANK };

  return index >= 0 && index < (int) self->lines->len
           ? &g_array_index (self->lines, MusterReadLine, index)
           : &blank;
}

/* The kind of heading that opens @line. */
MusterOrderHeadingKind muster_mend_peek (const MusterMend *self, const char *line);

/* Parts @line into its label, which may be empty, and the rest. */
void muster_mend_split (const MusterMend *self, const char *line, char **label, char **words);

/* The source with @line, unless that is NULL, in place of the unread one, which is struck out. */
char *muster_mend_dup_replaced (const MusterMend *self, const char *line);

/* The source with the unread line struck out, and @block at the head of this month's orders. Sets
 * @index to the line where that begins. */
char *muster_mend_dup_headed (const MusterMend *self, const char *block, int *index);

/* The heading "Not understood:" that it stands under, or -1. */
int muster_mend_find_unread_heading (const MusterMend *self);
