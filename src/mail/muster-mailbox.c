/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-mail-private.h"
#include "muster-pattern.h"

#define MARKER "From "
#define MAX_MARKER_BYTES 400
#define MAX_LOOKAHEAD_BYTES 10000

/* Not every mailer escapes "From the trenches, at 10:30", so the line's shape counts, and so does
 * the header after it. */
static gboolean
is_separator (const char *line, const char *end, gboolean follows_blank)
{
  static MusterPattern stamped = {
    "^From .*\\b(Mon|Tue|Wed|Thu|Fri|Sat|Sun),? +(\\w{3} +\\d+|\\d+ \\w{3} \\d{4}) +\\d+:\\d\\d"
  };
  static MusterPattern one_word = { "^From \\S*\\s*$" };
  static MusterPattern field = { "^[!-9;-~]+:" };
  g_autofree char *marker = NULL;
  g_autofree char *first = NULL;
  const char *next;

  if (!muster_mail_starts_with (line, end, MARKER))
    return FALSE;

  next = muster_mail_get_next_line (line, end);
  marker = g_utf8_make_valid (line, MIN (next - line, MAX_MARKER_BYTES));
  first = g_utf8_make_valid (next, MIN (end - next, MAX_MARKER_BYTES));

  /* Where the header is ruined, the blank line keeps its remains out of the message before. */
  if (muster_pattern_matches (&stamped, marker))
    return follows_blank || muster_pattern_matches (&field, first);

  return muster_pattern_matches (&one_word, marker) &&
         muster_mail_is_header (next, next + MIN (end - next, MAX_LOOKAHEAD_BYTES));
}

gboolean
muster_mailbox_opens_at (const char *start, const char *end)
{
  return is_separator (start, end, TRUE);
}

/* GMime splits at every line that opens with "From ". */
static GByteArray *
escape (const char *start, const char *end)
{
  GByteArray *escaped = g_byte_array_sized_new ((guint) (end - start));
  gboolean follows_blank = TRUE;

  for (const char *line = start, *next; line < end; line = next) {
    next = muster_mail_get_next_line (line, end);
    if (muster_mail_starts_with (line, end, MARKER) && !is_separator (line, end, follows_blank))
      g_byte_array_append (escaped, (const guint8 *) ">", 1);
    g_byte_array_append (escaped, (const guint8 *) line, (guint) (next - line));
    follows_blank = *line == '\n' || *line == '\r';
  }

  return escaped;
}

/* The offset of the first separator after the one at @offset, or else of the end. */
static gint64
find_next (const GByteArray *mailbox, gint64 offset)
{
  const char *start = (const char *) mailbox->data;
  const char *end = start + mailbox->len;
  const char *line = start + offset;

  do
    line = muster_mail_get_next_line (line, end);
  while (line < end && !muster_mail_starts_with (line, end, MARKER));

  return line - start;
}

static GMimeParser *
open_parser (GMimeStream *stream, gint64 offset)
{
  g_autoptr (GMimeStream) rest = g_mime_stream_substream (stream, offset, -1);
  GMimeParser *parser = g_mime_parser_new_with_stream (rest);

  g_mime_parser_set_format (parser, GMIME_FORMAT_MBOX);

  return parser;
}

void
muster_mailbox_read (GPtrArray *mails,
                     const char *start,
                     const char *end,
                     const char *name,
                     const MusterProgress *progress)
{
  GByteArray *mailbox = escape (start, end);
  g_autoptr (GMimeStream) stream = NULL;
  g_autoptr (GMimeParser) parser = NULL;
  gint64 offset = 0;

  muster_gmime_ensure ();
  stream = g_mime_stream_mem_new_with_byte_array (mailbox);

  for (guint number = 1;
       offset < mailbox->len && muster_progress_report (progress, (double) offset / mailbox->len);
       number++) {
    g_autofree char *source = muster_mail_dup_source (name, number);
    g_autoptr (GMimeMessage) message = NULL;

    if (parser == NULL)
      parser = open_parser (stream, offset);
    message = g_mime_parser_construct_message (parser, NULL);
    muster_mail_read (muster_mail_list_add (mails, source), message, TRUE);

    /* After a damaged message the parser sticks, or has lost its place. */
    offset = find_next (mailbox, offset);
    if (message == NULL || g_mime_parser_tell (parser) != offset)
      g_clear_object (&parser);
  }
}
