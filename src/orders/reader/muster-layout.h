/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

/* A message as its lines, with what each is from its looks alone. */

typedef enum {
  MUSTER_SHAPE_BODY,
  MUSTER_SHAPE_BLANK,
  MUSTER_SHAPE_OPENER,  /* "On Monday X wrote:", or the header of earlier mail */
  MUSTER_SHAPE_QUOTED,  /* marked with ">" */
  MUSTER_SHAPE_EARLIER, /* unmarked, below an opener */
  MUSTER_SHAPE_COMMENT,
  MUSTER_SHAPE_STRUCK,
  MUSTER_SHAPE_DIVIDER,
  MUSTER_SHAPE_FOOTER, /* a phone's, or an employer's disclaimer */
  MUSTER_SHAPE_GREETING,
  MUSTER_SHAPE_CLOSING,
  MUSTER_SHAPE_SIGNATURE, /* "-- ", below which is the signature */
} MusterShape;

typedef struct {
  MusterShape shape;
  int indent;
  const char *typed; /* trimmed */
  char *text;        /* the same, without what is struck out */
} MusterLine;

typedef struct {
  char *storage;
  int n_lines;
  MusterLine *lines;
  int width; /* of the longest line that the writer typed */
} MusterLayout;

/* What stands on either side of words that are struck out. */
#define MUSTER_STRIKE "~~"

/* @text is tidy, as muster_user_text_tidy() leaves it. */
MusterLayout *muster_layout_new (const char *text);
void muster_layout_free (MusterLayout *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterLayout, muster_layout_free)

/* A blank line stands for any that is not there. */
const MusterLine *muster_layout_get (const MusterLayout *self, int index);

/* The first line from @index on that is not blank, or the number of lines. */
int muster_layout_skip_blanks (const MusterLayout *self, int index);

/* Whether the text is a whole saved message, whose body may be encoded. */
gboolean muster_layout_is_raw_mail (const MusterLayout *self);

/* Whether line @index is long enough for a mailer to have moved the rest of it to the next. */
gboolean muster_layout_may_be_wrapped (const MusterLayout *self, int index);

/* Whether the message shows that one did: no line passes the margin that this one stops at. */
gboolean muster_layout_is_wrapped (const MusterLayout *self, int index);

static inline gboolean
muster_line_is_quotation (const MusterLine *self)
{
  return self->shape >= MUSTER_SHAPE_OPENER && self->shape <= MUSTER_SHAPE_EARLIER;
}

gboolean muster_line_ends_sentence (const MusterLine *self);
gboolean muster_line_starts_in_lower_case (const MusterLine *self);
