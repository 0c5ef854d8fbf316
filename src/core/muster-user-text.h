/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

/* The one way in for text that people wrote with other programs.
 *
 * What comes out is tidy: UTF-8 with composed accents, plain spaces and "\n" between lines, and
 * nothing invisible. */

/* What a text is for, which sets its size limit and the advice in messages. */
typedef enum {
  MUSTER_USER_TEXT_ROSTER,
  MUSTER_USER_TEXT_ORDERS,
  MUSTER_USER_TEXT_DICE,
} MusterUserTextKind;

gboolean muster_user_text_check_size (gsize size, MusterUserTextKind kind, GError **error);

/* Copies @text, such as a paste, tidied. */
char *muster_user_text_tidy (const char *text);

/* Reads UTF-16 with its mark, @charset unless that is NULL, UTF-8 or Windows-1252. The result is
 * not yet tidy, and is NULL for what is not text. */
char *muster_user_text_convert (GBytes *bytes, const char *charset);

/* Fails with what to do about a file that is not text. */
gboolean muster_user_text_refuse (MusterUserTextKind kind, GError **error);

/* Checks, converts and tidies. @name, unless NULL, stands for it in messages. */
char *
muster_user_text_decode (GBytes *bytes, const char *name, MusterUserTextKind kind, GError **error);

/* Appends to @content, stopping soon after @limit. Asking for the size would not do for a pipe. */
gboolean muster_user_text_read (GFileInputStream *stream,
                                GByteArray *content,
                                gsize limit,
                                GCancellable *cancellable,
                                GError **error);

/* Loads and decodes @file, reading no more of it than the limit. */
char *muster_user_text_load (GFile *file,
                             MusterUserTextKind kind,
                             GCancellable *cancellable,
                             GError **error);

/* The name that muster_user_text_load() gives @file in messages. */
char *muster_user_text_dup_name (GFile *file);
