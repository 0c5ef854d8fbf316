/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "muster-error-private.h"
#include "muster-limits.h"
#include "muster-mail-private.h"
#include "muster-pattern.h"
#include "muster-text.h"
#include "muster-user-text.h"

#define MAX_LINE_CHARACTERS 300
#define MAX_EMLX_LINE_BYTES 20
#define EMLX_DELETED 0x2

/* Only a mailer writes the first; a person who copies a message may keep the second. */
#define MAILERS_FIELDS                                                                   \
  "mime-version content-type content-transfer-encoding message-id in-reply-to received " \
  "return-path delivered-to authentication-results auto-submitted list-id list-post"
#define COPIED_FIELDS "from sender to cc bcc reply-to subject date references precedence status"

/* Mails and their parts */

MusterMailPart *
muster_mail_part_new (char *text, const char *fault)
{
  MusterMailPart *self = g_new (MusterMailPart, 1);

  self->text = text;
  self->fault = text == NULL ? muster_user_text_tidy (fault) : NULL;

  return self;
}

static void
part_free (gpointer data)
{
  MusterMailPart *self = data;

  g_free (self->text);
  g_free (self->fault);
  g_free (self);
}

static void
mail_free (gpointer data)
{
  MusterMail *self = data;

  g_free (self->source);
  g_free (self->from);
  g_free (self->to);
  g_free (self->delivered_to);
  g_free (self->subject);
  g_free (self->date);
  g_free (self->written);
  g_free (self->undelivered);
  g_ptr_array_unref (self->parts);
  g_ptr_array_unref (self->enclosed);
  g_free (self);
}

GPtrArray *
muster_mail_list_new (void)
{
  return g_ptr_array_new_with_free_func (mail_free);
}

MusterMail *
muster_mail_list_add (GPtrArray *mails, const char *source)
{
  MusterMail *self = g_new0 (MusterMail, 1);
  char *line = muster_mail_dup_line (source);

  self->source = line != NULL ? line : g_strdup ("");
  self->parts = g_ptr_array_new_with_free_func (part_free);
  self->enclosed = muster_mail_list_new ();
  g_ptr_array_add (mails, self);

  return self;
}

void
muster_mail_list_add_fault (GPtrArray *mails, const char *source, const char *fault)
{
  g_ptr_array_add (muster_mail_list_add (mails, source)->parts, muster_mail_part_new (NULL, fault));
}

char *
muster_mail_dup_line (const char *value)
{
  g_autofree char *tidy = muster_user_text_tidy (value != NULL ? value : "");

  if (*g_strstrip (g_strdelimit (tidy, "\n\t", ' ')) == '\0')
    return NULL;

  return g_utf8_substring (tidy, 0, MIN (g_utf8_strlen (tidy, -1), MAX_LINE_CHARACTERS));
}

char *
muster_mail_dup_source (const char *mailbox, guint number)
{
  /* Translators: a mailbox's name, and a message's place in it. */
  return g_strdup_printf (_ ("%1$s, message %2$d"), mailbox, (int) number);
}

gboolean
muster_mail_check_size (goffset size, GError **error)
{
  return size <= MUSTER_MAX_MAILBOX_BYTES ||
         muster_fail (error, MUSTER_ERROR_LIMIT,
                      _ ("The file is larger than the limit of 256 MB for a mailbox. Export just "
                         "this month’s messages, and import those."));
}

/* Telling mail from text */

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
gboolean
muster_mail_is_header (const char *line, const char *end)
{
  gboolean is_copied = TRUE;
  gboolean has_sender = FALSE;

  for (; line < end && *line != '\r' && *line != '\n';
       line = muster_mail_get_next_line (line, end)) {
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

static const char *
skip_preamble (const char *start, const char *end)
{
  if (muster_mail_starts_with (start, end, "\xEF\xBB\xBF"))
    start += 3;
  while (start < end && g_ascii_isspace (*start))
    start++;

  return start;
}

/* Apple Mail puts a message's length on a line before it. Returns that, or 0. */
static guint64
get_emlx_length (const char *start, const char *end)
{
  const char *message = muster_mail_get_next_line (start, end);
  g_autofree char *line = g_strndup (start, MIN (message - start, MAX_EMLX_LINE_BYTES));
  guint64 length = 0;

  g_ascii_string_to_unsigned (g_strchomp (line), 10, 1, G_MAXUINT32, &length, NULL);

  return length > 0 && muster_mail_is_header (message, end) ? length : 0;
}

gboolean
muster_mail_is_mail (const char *data, gsize size)
{
  const char *start, *end, *second_line, *cr;

  if (size == 0)
    return FALSE;

  end = data + size;
  start = skip_preamble (data, end);
  second_line = muster_mail_get_next_line (start, end);

  /* Lines that end in a bare CR, or in two, have to be tidied first. */
  cr = memchr (start, '\r', second_line - start);
  if (cr != NULL && second_line - cr > 2)
    return FALSE;

  return muster_mailbox_opens_at (start, end) || muster_mail_is_header (start, end) ||
         get_emlx_length (start, end) > 0;
}

/* Decoding */

/* The message is followed by a property list, which holds its flags. */
static void
read_emlx (MusterMail *self, const char *start, const char *end)
{
  static MusterPattern flags_key = { "<key>flags</key>\\s*<integer>(\\d+)" };
  const char *message = muster_mail_get_next_line (start, end);
  const char *plist = message + MIN (get_emlx_length (start, end), (guint64) (end - message));
  g_autofree char *properties = NULL;
  g_autofree char *flags = NULL;

  /* A wrong length must not cut the orders short. */
  if (!muster_mail_starts_with (skip_preamble (plist, end), end, "<"))
    plist = g_strrstr_len (message, end - message, "<?xml");
  if (plist == NULL)
    plist = end;

  muster_mail_parse (self, message, plist - message);

  properties = g_utf8_make_valid (plist, end - plist);
  flags = muster_pattern_dup_group (&flags_key, properties, 1);
  if (flags != NULL && (g_ascii_strtoull (flags, NULL, 10) & EMLX_DELETED) != 0)
    self->ignored = MUSTER_IGNORED_DELETED;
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

  if (!muster_mail_check_size ((goffset) size, &error))
    muster_mail_list_add_fault (mails, name, error->message);
  else if (muster_mailbox_opens_at (start, end))
    muster_mailbox_read (mails, start, end, name, progress);
  else if (get_emlx_length (start, end) > 0)
    read_emlx (muster_mail_list_add (mails, name), start, end);
  else
    muster_mail_parse (muster_mail_list_add (mails, name), start, end - start);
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

  if (muster_mail_is_mail (data, size)) {
    add_messages (mails, data, size, name, progress);
    return;
  }

  /* It may yet be mail, which an editor has saved again in UTF-16 or with other line ends. */
  text = muster_user_text_decode (bytes, NULL, MUSTER_USER_TEXT_ORDERS, &error);
  if (text == NULL || !muster_user_text_check_size (strlen (text), MUSTER_USER_TEXT_ORDERS, &error))
    muster_mail_list_add_fault (mails, name, error->message);
  else if (muster_mail_is_mail (text, strlen (text)))
    add_messages (mails, text, strlen (text), name, progress);
  else
    g_ptr_array_add (muster_mail_list_add (mails, name)->parts,
                     muster_mail_part_new (g_steal_pointer (&text), NULL));
}
