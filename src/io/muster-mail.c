/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "muster-error-private.h"
#include "muster-limits.h"
#include "muster-mail-private.h"
#include "muster-text.h"
#include "muster-user-text.h"

#define MAX_HEADER_CHARACTERS 300
#define MAX_FORWARDINGS 8
#define SEPARATOR "From "

/* Only a mailer writes the first; a person who copies a message may keep the second. */
#define MAILERS_FIELDS "mime-version content-type message-id received return-path delivered-to"
#define COPIED_FIELDS "from to cc bcc reply-to subject date"

gboolean
muster_progress_report (const MusterProgress *self, double fraction)
{
  if (self != NULL && self->func != NULL)
    self->func (self->data, fraction);

  return self == NULL || !g_cancellable_is_cancelled (self->cancellable);
}

/* Parts */

void
muster_mail_part_clear (MusterMailPart *self)
{
  g_free (self->from);
  g_free (self->subject);
  g_free (self->date);
  g_free (self->text);
  g_free (self->fault);
}

static void
part_free (gpointer data)
{
  muster_mail_part_clear (data);
  g_free (data);
}

static char *
dup_header (const char *value)
{
  g_autofree char *tidy = muster_user_text_tidy (value != NULL ? value : "");

  if (*g_strstrip (g_strdelimit (tidy, "\n\t", ' ')) == '\0')
    return NULL;

  return g_utf8_substring (tidy, 0, MIN (g_utf8_strlen (tidy, -1), MAX_HEADER_CHARACTERS));
}

static MusterMailPart *
add_part (MusterMail *self, const MusterMailPart *envelope)
{
  MusterMailPart *part = g_new0 (MusterMailPart, 1);

  if (envelope != NULL) {
    part->from = dup_header (envelope->from);
    part->subject = dup_header (envelope->subject);
    part->date = g_strdup (envelope->date);
  }
  g_ptr_array_add (self->parts, part);

  return part;
}

void
muster_mail_add_fault (MusterMail *self, const MusterMailPart *envelope, const char *fault)
{
  add_part (self, envelope)->fault = muster_text_clean (fault);
}

void
muster_mail_add_text (MusterMail *self, const MusterMailPart *envelope, const char *text)
{
  g_autoptr (GError) error = NULL;
  MusterMailPart *part = add_part (self, envelope);

  part->text = muster_user_text_tidy (text);
  if (!muster_user_text_check_size (strlen (part->text), MUSTER_USER_TEXT_ORDERS, &error)) {
    g_clear_pointer (&part->text, g_free);
    part->fault = g_strdup (error->message);
    return;
  }

  for (int i = 0; i < MAX_FORWARDINGS; i++) {
    g_auto (MusterMailPart) forwarded = { .date = g_strdup (part->date) };
    gssize length = muster_mail_find_forwarded (part->text, part->subject, &forwarded);

    if (length < 0)
      break;

    part->text[length] = '\0';
    part = add_part (self, &forwarded);
    part->text = g_steal_pointer (&forwarded.text);
  }
}

#ifndef HAVE_GMIME
void
muster_mail_add_mime (MusterMail *self, const char *data, gsize size)
{
  self->is_mime = FALSE;
  muster_mail_add_fault (self, NULL,
                         _ ("This Muster was built without GMime, so it cannot read mail files. "
                            "Copy the text of the message, and paste that."));
}
#endif

static void
mail_free (gpointer data)
{
  MusterMail *self = data;

  g_free (self->source);
  g_ptr_array_unref (self->parts);
  g_free (self);
}

GPtrArray *
muster_mail_list_new (void)
{
  return g_ptr_array_new_with_free_func (mail_free);
}

static MusterMail *
add_mail (GPtrArray *mails, const char *source, gboolean is_mime)
{
  MusterMail *self = g_new (MusterMail, 1);

  *self = (MusterMail){ dup_header (source), is_mime, g_ptr_array_new_with_free_func (part_free) };
  g_ptr_array_add (mails, self);

  return self;
}

/* Telling the three kinds apart */

static const char *
get_next_line (const char *line, const char *end)
{
  const char *newline = memchr (line, '\n', end - line);

  return newline != NULL ? newline + 1 : end;
}

static gboolean
starts_with (const char *line, const char *end, const char *prefix)
{
  return (gsize) (end - line) >= strlen (prefix) && memcmp (line, prefix, strlen (prefix)) == 0;
}

/* The name, in lower case, of the header field that opens @line, or NULL. */
static char *
dup_field_name (const char *line, const char *end)
{
  const char *p = line;

  while (p < end && g_ascii_isgraph (*p) && *p != ':')
    p++;

  return p > line && p < end && *p == ':' ? g_ascii_strdown (line, p - line) : NULL;
}

/* Orders open with "Character:" and the like, so lines with colons are not enough. */
static gboolean
is_message (const char *line, const char *end)
{
  gboolean is_copied = TRUE;
  gboolean has_sender = FALSE;

  for (; line < end && *line != '\r' && *line != '\n'; line = get_next_line (line, end)) {
    g_autofree char *name = dup_field_name (line, end);

    if (*line == ' ' || *line == '\t')
      continue;
    if (name == NULL)
      return FALSE;
    if (muster_words_contain (MAILERS_FIELDS, name))
      return TRUE;

    is_copied &= muster_words_contain (COPIED_FIELDS, name) || g_str_has_prefix (name, "x-");
    has_sender |= g_str_equal (name, "from");
  }

  return is_copied && has_sender;
}

/* Not every mailer escapes "From the trenches, at 10:30", so the header must follow too. */
static gboolean
is_separator (const char *line, const char *end)
{
  g_autofree char *name = NULL;
  const char *next;

  if (!starts_with (line, end, SEPARATOR))
    return FALSE;

  next = get_next_line (line, end);
  name = dup_field_name (next, end);

  return name != NULL &&
         (is_message (next, MIN (end, next + MUSTER_MAX_ORDERS_BYTES / 100)) ||
          g_str_has_prefix (name, "x-") || muster_words_contain (COPIED_FIELDS, name));
}

static const char *
skip_preamble (const char *start, const char *end)
{
  if (starts_with (start, end, "\xEF\xBB\xBF"))
    start += 3;
  while (start < end && g_ascii_isspace (*start))
    start++;

  return start;
}

static gboolean
is_mail (const char *data, gsize size)
{
  const char *start, *second_line, *cr;

  if (size == 0)
    return FALSE;

  /* Lines that end in a bare CR have to be tidied first. */
  start = skip_preamble (data, data + size);
  second_line = get_next_line (start, data + size);
  cr = memchr (start, '\r', second_line - start);
  if (cr != NULL && cr + 2 < second_line)
    return FALSE;

  return is_separator (start, data + size) || is_message (start, data + size);
}

/* Mailboxes */

/* Each message is cut out before it is parsed, so a damaged one cannot swallow the next. */
static void
add_mailbox (GPtrArray *mails,
             const char *start,
             const char *end,
             const char *name,
             const MusterProgress *progress)
{
  const char *line = start;

  for (int number = 1; line < end && muster_progress_report (progress, (double) (line - start) /
                                                                         (double) (end - start));
       number++) {
    /* Translators: a mailbox's name, and a message's place in it. */
    g_autofree char *source = g_strdup_printf (_ ("%1$s, message %2$d"), name, number);
    g_autoptr (GString) message = g_string_new (NULL);

    for (line = get_next_line (line, end); line < end && !is_separator (line, end);) {
      const char *next = get_next_line (line, end);

      line += starts_with (line, end, ">" SEPARATOR);
      g_string_append_len (message, line, next - line);
      line = next;
    }

    muster_mail_add_mime (add_mail (mails, source, TRUE), message->str, message->len);
  }
}

static gboolean
check_mailbox_size (goffset size, GError **error)
{
  return size <= MUSTER_MAX_MAILBOX_BYTES ||
         muster_fail (error, MUSTER_ERROR_LIMIT,
                      _ ("The file is larger than the limit of 256 MB for a mailbox. Export just "
                         "this month’s messages, and import those."));
}

static void
add_messages (GPtrArray *mails,
              const char *data,
              gsize size,
              const char *name,
              const MusterProgress *progress)
{
  const char *end = data + size;
  const char *start = skip_preamble (data, end);
  g_autoptr (GError) error = NULL;

  if (!check_mailbox_size ((goffset) size, &error))
    muster_mail_add_fault (add_mail (mails, name, FALSE), NULL, error->message);
  else if (is_separator (start, end))
    add_mailbox (mails, start, end, name, progress);
  else
    muster_mail_add_mime (add_mail (mails, name, TRUE), start, end - start);
}

void
muster_mail_list_decode (GPtrArray *mails,
                         GBytes *bytes,
                         const char *name,
                         const MusterProgress *progress)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  if (is_mail (data, size)) {
    add_messages (mails, data, size, name, progress);
    return;
  }

  /* It may yet be mail, which an editor has saved again in UTF-16 or with other line ends. */
  text = muster_user_text_decode (bytes, NULL, MUSTER_USER_TEXT_ORDERS, &error);
  if (text == NULL)
    muster_mail_add_fault (add_mail (mails, name, FALSE), NULL, error->message);
  else if (is_mail (text, strlen (text)))
    add_messages (mails, text, strlen (text), name, progress);
  else
    muster_mail_add_text (add_mail (mails, name, FALSE), NULL, text);
}

/* Reads past the limit for a text only what has turned out to be mail. */
static GBytes *
load_bytes (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);
  g_autoptr (GByteArray) content = g_byte_array_new ();
  g_autoptr (GFileInfo) info = NULL;

  if (stream == NULL ||
      !muster_user_text_read (stream, content, MUSTER_MAX_ORDERS_BYTES, cancellable, error))
    return NULL;

  if (content->len > MUSTER_MAX_ORDERS_BYTES && is_mail ((char *) content->data, content->len)) {
    info = g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, NULL, NULL);
    if (!check_mailbox_size (info != NULL ? g_file_info_get_size (info) : 0, error) ||
        !muster_user_text_read (stream, content, MUSTER_MAX_MAILBOX_BYTES, cancellable, error))
      return NULL;
  }

  return g_byte_array_free_to_bytes (g_steal_pointer (&content));
}

void
muster_mail_list_load (GPtrArray *mails, GFile *file, const MusterProgress *progress)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = load_bytes (file, progress ? progress->cancellable : NULL, &error);
  g_autofree char *name = muster_user_text_dup_name (file);

  if (bytes != NULL)
    muster_mail_list_decode (mails, bytes, name, progress);
  else
    muster_mail_add_fault (add_mail (mails, name, FALSE), NULL, error->message);
}
