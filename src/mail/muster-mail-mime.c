/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "muster-limits.h"
#include "muster-mail-private.h"
#include "muster-text.h"
#include "muster-user-text.h"

typedef enum {
  KIND_TEXT,
  KIND_HTML,
  KIND_MESSAGE,
  KIND_STATUS,
  KIND_PASSED_OVER,
  KIND_ENCRYPTED,
  KIND_NOT_TEXT,
} Kind;

/* The first that fits counts. The suffixes tell what a part is when its mailer did not know. */
/* clang-format off */
static const struct {
  Kind kind;
  const char *types;
  const char *suffixes;
} kinds[] = {
  { KIND_HTML, "text/html application/xhtml+xml", "html htm xhtml" },
  { KIND_MESSAGE, "message/rfc822 message/global", "eml" },
  { KIND_STATUS, "message/delivery-status message/global-delivery-status" },
  { KIND_PASSED_OVER,
    "image/* text/vcard text/x-vcard text/directory text/calendar text/x-vcalendar application/ics "
    "application/pgp-signature application/pgp-keys application/pkcs7-signature "
    "application/x-pkcs7-signature application/applefile text/rfc822-headers "
    "message/global-headers message/disposition-notification",
    "png jpg jpeg gif webp heic vcf ics p7s sig" },
  { KIND_ENCRYPTED, "application/pkcs7-mime application/x-pkcs7-mime application/pgp-encrypted",
    "p7m gpg pgp" },
  { KIND_NOT_TEXT, "text/rtf", "pdf rtf doc docx odt" },
  { KIND_TEXT, "text/* application/octet-stream", "txt" },
};
/* clang-format on */

/* One message, perhaps attached to another. */
typedef struct {
  MusterMail *mail;
  gboolean is_escaped;
  GString *body;
  char *body_fault;
  GString *status;
} Walk;

static void read_message (MusterMail *mail, GMimeMessage *message, gboolean is_escaped, int depth);

/* What a part is */

static gboolean
is_type (gpointer object, const char *type, const char *subtype)
{
  return g_mime_content_type_is_type (g_mime_object_get_content_type (object), type, subtype);
}

static gboolean
has_parameter (GMimePart *part, const char *name, const char *value)
{
  const char *given = g_mime_object_get_content_type_parameter (GMIME_OBJECT (part), name);

  return given != NULL && g_ascii_strcasecmp (given, value) == 0;
}

static Kind
get_kind (GMimePart *part)
{
  GMimeContentType *content_type = g_mime_object_get_content_type (GMIME_OBJECT (part));
  g_autofree char *given = g_mime_content_type_get_mime_type (content_type);
  g_autofree char *type = g_ascii_strdown (given, -1);
  g_autofree char *family = g_strdup_printf ("%.*s/*", (int) strcspn (type, "/"), type);
  const char *name = g_mime_part_get_filename (part);
  const char *dot = name != NULL ? strrchr (name, '.') : NULL;
  g_autofree char *suffix = NULL;

  if (dot != NULL && dot[1] != '\0' && is_type (part, "application", "octet-stream"))
    suffix = g_ascii_strdown (dot + 1, -1);

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (muster_words_contain (kinds[i].types, type) ||
        muster_words_contain (kinds[i].types, family) ||
        (suffix != NULL && muster_words_contain (kinds[i].suffixes, suffix)))
      return kinds[i].kind;

  return KIND_NOT_TEXT;
}

static gboolean
is_attachment (GMimePart *part)
{
  return g_mime_part_get_filename (part) != NULL || g_mime_part_is_attachment (part);
}

static gboolean
is_blank (const char *text)
{
  return text[strspn (text, " \t\n")] == '\0';
}

/* The tidy lines of a text or a page. */
static char *
dup_lines (Walk *self, GMimePart *part, gboolean *has_struck_text, GError **error)
{
  g_autofree char *text = muster_mail_dup_text (part, self->is_escaped, error);
  g_autofree char *shown = NULL;
  g_autofree char *tidy = NULL;

  if (text == NULL)
    return NULL;

  if (get_kind (part) == KIND_HTML)
    shown = muster_html_to_text (text, has_struck_text);
  tidy = muster_user_text_tidy (shown != NULL ? shown : text);

  if (!muster_user_text_check_size (strlen (tidy), MUSTER_USER_TEXT_ORDERS, error))
    return NULL;
  if (shown == NULL && has_parameter (part, "format", "flowed"))
    return muster_mail_unflow (tidy, has_parameter (part, "delsp", "yes"));

  return g_steal_pointer (&tidy);
}

/* Leaves */

/* @name is that of an attachment, or NULL. */
static void
add_fault (Walk *self, const char *name, const char *fault)
{
  g_autofree char *line = muster_mail_dup_line (name);
  /* Translators: an attachment's name, and a sentence that says what is wrong with it. */
  g_autofree char *named = line != NULL ? g_strdup_printf (_ ("%1$s: %2$s"), line, fault) : NULL;

  if (named == NULL && self->body_fault == NULL)
    self->body_fault = g_strdup (fault);
  else
    g_ptr_array_add (self->mail->parts, muster_mail_part_new (NULL, named ? named : fault));
}

static void
add_encrypted (Walk *self)
{
  add_fault (self, NULL,
             _ ("The message is encrypted. Open it in a mail program, and paste its text."));
}

static void
add_to_body (Walk *self, const char *text)
{
  if (self->body->len > 0 && self->body->str[self->body->len - 1] != '\n')
    g_string_append_c (self->body, '\n');
  g_string_append (self->body, text);
}

static GMimeMessage *
parse_message (const char *data, gsize size)
{
  g_autoptr (GMimeStream) stream = g_mime_stream_mem_new_with_buffer (data ? data : "", size);
  g_autoptr (GMimeParser) parser = g_mime_parser_new_with_stream (stream);

  return g_mime_parser_construct_message (parser, NULL);
}

static void
enclose (Walk *self, GMimeMessage *message, gboolean is_escaped, int depth)
{
  read_message (muster_mail_list_add (self->mail->enclosed, self->mail->source), message,
                is_escaped, depth + 1);
}

/* GMime leaves a message closed if it is in base64, or is not labelled as one. */
static void
enclose_file (Walk *self, GMimePart *part, int depth)
{
  g_autoptr (GBytes) bytes = muster_mail_dup_content (part, self->is_escaped);
  g_autoptr (GMimeMessage) message =
    parse_message (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  enclose (self, message, FALSE, depth);
}

static void
add_text (Walk *self, GMimePart *part, Kind kind)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  if (kind == KIND_NOT_TEXT)
    muster_user_text_refuse (MUSTER_USER_TEXT_ORDERS, &error);
  else
    text = dup_lines (self, part, NULL, &error);

  if (text == NULL)
    add_fault (self, g_mime_part_get_filename (part), error->message);
  else if (kind == KIND_STATUS)
    g_string_append_printf (self->status, "%s\n\n", text);
  else if (g_str_has_prefix (text + strspn (text, "\n"), "-----BEGIN PGP MESSAGE-----"))
    add_encrypted (self);
  else if (is_attachment (part))
    g_ptr_array_add (self->mail->parts, muster_mail_part_new (g_steal_pointer (&text), NULL));
  else
    add_to_body (self, text);
}

static void
add_leaf (Walk *self, GMimePart *part, int depth)
{
  Kind kind = get_kind (part);

  if (kind == KIND_MESSAGE)
    enclose_file (self, part, depth);
  else if (kind == KIND_ENCRYPTED)
    add_encrypted (self);
  else if (kind != KIND_PASSED_OVER)
    add_text (self, part, kind);
}

/* Alternatives, from the worst to the best. Plain text is nearest to what was typed, but it shows a
 * struck order as a live one. */

typedef enum {
  RANK_EMPTY,
  RANK_UNREADABLE,
  RANK_HTML,
  RANK_PLAIN,
  RANK_STRUCK,
} Rank;

static Rank
get_leaf_rank (Walk *self, GMimePart *part)
{
  Kind kind = get_kind (part);
  gboolean has_struck_text = FALSE;
  g_autofree char *text = NULL;

  if (kind != KIND_TEXT && kind != KIND_HTML)
    return kind == KIND_PASSED_OVER ? RANK_EMPTY : RANK_UNREADABLE;

  text = dup_lines (self, part, &has_struck_text, NULL);
  if (text == NULL)
    return RANK_UNREADABLE;
  if (is_blank (text))
    return RANK_EMPTY;
  if (has_struck_text)
    return RANK_STRUCK;

  return is_type (part, "text", "plain") ? RANK_PLAIN : RANK_HTML;
}

static Rank
get_rank (Walk *self, GMimeObject *object, int depth)
{
  GMimeMultipart *multipart = GMIME_IS_MULTIPART (object) ? GMIME_MULTIPART (object) : NULL;
  Rank best = RANK_EMPTY;

  if (GMIME_IS_PART (object) && !is_attachment (GMIME_PART (object)))
    return get_leaf_rank (self, GMIME_PART (object));
  if (multipart == NULL || depth > MUSTER_MAX_NESTING)
    return RANK_EMPTY;

  for (int i = 0; i < g_mime_multipart_get_count (multipart); i++) {
    Rank rank = get_rank (self, g_mime_multipart_get_part (multipart, i), depth + 1);

    best = MAX (best, rank);
  }

  return best;
}

static int
choose_alternative (Walk *self, GMimeMultipart *multipart, int depth)
{
  Rank best = RANK_EMPTY;
  int chosen = 0;

  for (int i = 0; i < g_mime_multipart_get_count (multipart); i++) {
    Rank rank = get_rank (self, g_mime_multipart_get_part (multipart, i), depth + 1);

    if (rank >= best) {
      best = rank;
      chosen = i;
    }
  }

  return chosen;
}

/* Structure */

static void add_object (Walk *self, GMimeObject *object, gboolean is_shown, int depth);

static void
add_multipart (Walk *self, GMimeMultipart *multipart, gboolean is_shown, int depth)
{
  int n_parts = g_mime_multipart_get_count (multipart);
  int chosen = -1;

  if (n_parts == 0) {
    const char *prologue = g_mime_multipart_get_prologue (multipart);
    g_autoptr (GBytes) bytes = g_bytes_new (prologue, prologue != NULL ? strlen (prologue) : 0);
    g_autofree char *text = muster_user_text_decode (bytes, NULL, MUSTER_USER_TEXT_ORDERS, NULL);

    add_fault (self, NULL, _ ("The message is damaged: its parts cannot be found."));
    add_to_body (self, text != NULL && is_shown ? text : "");
  }

  if (is_shown && is_type (multipart, "multipart", "alternative"))
    chosen = choose_alternative (self, multipart, depth);

  for (int i = 0; i < n_parts; i++)
    add_object (self, g_mime_multipart_get_part (multipart, i),
                is_shown && (chosen < 0 || i == chosen), depth + 1);
}

/* An alternative that is not shown is still searched, since Apple Mail puts attachments in it. */
static void
add_object (Walk *self, GMimeObject *object, gboolean is_shown, int depth)
{
  if (depth > MUSTER_MAX_NESTING)
    add_fault (self, NULL, _ ("The message’s parts are nested deeper than the limit of 64."));
  else if (GMIME_IS_MULTIPART_ENCRYPTED (object))
    add_encrypted (self);
  else if (GMIME_IS_MULTIPART (object))
    add_multipart (self, GMIME_MULTIPART (object), is_shown, depth);
  else if (GMIME_IS_MESSAGE_PART (object))
    enclose (self, g_mime_message_part_get_message (GMIME_MESSAGE_PART (object)), self->is_escaped,
             depth);
  else if (GMIME_IS_PART (object) && (is_shown || is_attachment (GMIME_PART (object))))
    add_leaf (self, GMIME_PART (object), depth);
}

/* If none of the body could be read, its fault takes its place. */
static void
insert_body (Walk *self)
{
  GPtrArray *parts = self->mail->parts;
  g_autoptr (GError) error = NULL;

  if (self->body_fault != NULL)
    g_ptr_array_insert (parts, 0, muster_mail_part_new (NULL, self->body_fault));

  if (!muster_user_text_check_size (self->body->len, MUSTER_USER_TEXT_ORDERS, &error))
    g_ptr_array_insert (parts, 0, muster_mail_part_new (NULL, error->message));
  else if (self->body_fault == NULL || !is_blank (self->body->str))
    g_ptr_array_insert (parts, 0, muster_mail_part_new (g_strdup (self->body->str), NULL));
}

static void
read_message (MusterMail *mail, GMimeMessage *message, gboolean is_escaped, int depth)
{
  g_autoptr (GString) body = g_string_new (NULL);
  g_autoptr (GString) status = g_string_new (NULL);
  Walk walk = { mail, is_escaped, body, .status = status };

  mail->is_mime = TRUE;

  if (message == NULL)
    add_fault (&walk, NULL, _ ("The message is damaged: its header cannot be read."));
  else
    add_object (&walk, g_mime_message_get_mime_part (message), TRUE, depth);

  insert_body (&walk);
  g_free (walk.body_fault);

  if (message != NULL) {
    muster_mail_read_header (mail, message);
    muster_mail_read_report (mail, message, status->str);
  }
}

void
muster_mail_read (MusterMail *self, GMimeMessage *message, gboolean is_escaped)
{
  read_message (self, message, is_escaped, 0);

  /* The marks on an attached message are from another's mailbox, and do not count. */
  if (message != NULL && muster_mail_is_marked_deleted (message))
    self->ignored = MUSTER_IGNORED_DELETED;
}

void
muster_mail_parse (MusterMail *self, const char *data, gsize size)
{
  g_autoptr (GMimeMessage) message = NULL;

  muster_gmime_ensure ();
  message = parse_message (data, size);
  muster_mail_read (self, message, FALSE);
}
