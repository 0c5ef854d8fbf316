/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-tokens.h"

/* A message as its lines, with a guess at what each is from its looks alone. */

typedef enum {
  MUSTER_LINE_BODY,
  MUSTER_LINE_BLANK,
  MUSTER_LINE_QUOTED,       /* earlier mail, its "On Monday X wrote:", or a phone's footer */
  MUSTER_LINE_GREETING,     /* "Dear GM," */
  MUSTER_LINE_CLOSING,      /* "Thanks!" */
  MUSTER_LINE_SIGNATURE,    /* "-- ", below which is the signature */
  MUSTER_LINE_EARLIER_MAIL, /* "-----Original Message-----", below which is unquoted mail */
} MusterLineRole;

typedef struct {
  MusterLineRole role;
  int number;
  int indent;
  const char *text; /* trimmed; the @indent bytes before it are its indentation */
} MusterLine;

typedef struct {
  char *storage;
  int n_lines;
  MusterLine *lines;
} MusterLetter;

/* @text is tidy, as muster_user_text_tidy() leaves it. */
MusterLetter *muster_letter_new (const char *text);
void muster_letter_free (MusterLetter *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterLetter, muster_letter_free)

/* Whether the text is a whole saved message, whose body may be encoded. */
gboolean muster_letter_is_raw_mail (const MusterLetter *self);

/* Whether line @index is long enough for a mailer to have moved the rest of it to the next. */
gboolean muster_letter_looks_wrapped (const MusterLetter *self, int index);
