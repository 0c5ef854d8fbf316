/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-mail-private.h"
#include "muster-pattern.h"
#include "muster-user-text.h"

#define MAX_FIELD_BYTES 10000
#define MOZILLA_EXPUNGED 0x8
#define MOZILLA_IMAP_DELETED 0x200000

/* Fields */

static char *
dup_value (GMimeHeader *header)
{
  const char *value = g_mime_header_get_value (header);
  g_autofree char *start = g_strndup (value ? value : "", MAX_FIELD_BYTES);

  return g_strstrip (g_strdelimit (muster_user_text_tidy (start), "\n\t", ' '));
}

char *
muster_mail_dup_field (GMimeMessage *message, const char *name)
{
  GMimeHeaderList *headers = g_mime_object_get_header_list (GMIME_OBJECT (message));
  GMimeHeader *header = g_mime_header_list_get_header (headers, name);

  return header != NULL ? dup_value (header) : NULL;
}

static gboolean
has_field (GMimeMessage *message, const char *name)
{
  return g_mime_header_list_contains (g_mime_object_get_header_list (GMIME_OBJECT (message)), name);
}

static gboolean
field_matches (GMimeMessage *message, const char *name, MusterPattern *pattern)
{
  g_autofree char *value = muster_mail_dup_field (message, name);

  return muster_pattern_matches (pattern, value);
}

static gboolean
has_flag (GMimeMessage *message, const char *name, guint64 flag)
{
  g_autofree char *value = muster_mail_dup_field (message, name);

  return value != NULL && (g_ascii_strtoull (value, NULL, 16) & flag) != 0;
}

gboolean
muster_mail_is_marked_deleted (GMimeMessage *message)
{
  static MusterPattern deleted = { "^(?-i)[A-Z]*D[A-Z]*$" };

  return has_flag (message, "X-Mozilla-Status", MOZILLA_EXPUNGED) ||
         has_flag (message, "X-Mozilla-Status2", MOZILLA_IMAP_DELETED) ||
         field_matches (message, "X-Status", &deleted);
}

gboolean
muster_mail_has_no_return_path (GMimeMessage *message)
{
  static MusterPattern empty = { "^<\\s*>" };

  return field_matches (message, "Return-Path", &empty);
}

/* Addresses */

static void
add_addresses (GPtrArray *addresses, InternetAddressList *list)
{
  for (int i = 0; list != NULL && i < internet_address_list_length (list); i++) {
    InternetAddress *address = internet_address_list_get_address (list, i);
    char *bare = NULL;

    if (INTERNET_ADDRESS_IS_GROUP (address))
      add_addresses (addresses,
                     internet_address_group_get_members (INTERNET_ADDRESS_GROUP (address)));
    else
      bare = muster_mail_dup_line (
        internet_address_mailbox_get_addr (INTERNET_ADDRESS_MAILBOX (address)));

    if (bare != NULL)
      g_ptr_array_add (addresses, bare);
  }
}

/* The addresses in the topmost field of that name. */
static GPtrArray *
list_addresses (GMimeMessage *message, const char *name)
{
  GMimeHeaderList *headers = g_mime_object_get_header_list (GMIME_OBJECT (message));
  GMimeHeader *header = g_mime_header_list_get_header (headers, name);
  /* Once decoded, a name may hold a comma that is not in quotes. */
  const char *raw = header != NULL ? g_mime_header_get_raw_value (header) : NULL;
  InternetAddressList *list = raw != NULL ? internet_address_list_parse (NULL, raw) : NULL;
  GPtrArray *addresses = g_ptr_array_new_with_free_func (g_free);

  add_addresses (addresses, list);
  g_clear_object (&list);

  return addresses;
}

/* Of "Player, A. <a@example.org>", GMime may take the first word for an address. */
static char *
dup_address (GMimeMessage *message, const char *name)
{
  g_autoptr (GPtrArray) addresses = list_addresses (message, name);

  for (guint i = 0; i < addresses->len; i++)
    if (strchr (addresses->pdata[i], '@') != NULL)
      return g_strdup (addresses->pdata[i]);

  return addresses->len > 0 ? g_strdup (addresses->pdata[0]) : NULL;
}

static char *
dup_recipients (GMimeMessage *message)
{
  g_autoptr (GPtrArray) addresses = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  add_addresses (addresses, g_mime_message_get_to (message));
  add_addresses (addresses, g_mime_message_get_cc (message));

  return addresses->len > 0 ? g_strjoinv (", ", (char **) addresses->pdata) : NULL;
}

/* Dates */

static char *
format_date (GDateTime *date)
{
  g_autoptr (GDateTime) utc = date != NULL ? g_date_time_to_utc (date) : NULL;

  return utc != NULL ? g_date_time_format_iso8601 (utc) : NULL;
}

/* Each server adds its line above the others, and ends it with the time. */
static char *
dup_stamp (GMimeMessage *message)
{
  GMimeHeaderList *headers = g_mime_object_get_header_list (GMIME_OBJECT (message));

  for (int i = 0; i < g_mime_header_list_get_count (headers); i++) {
    GMimeHeader *header = g_mime_header_list_get_header_at (headers, i);
    g_autofree char *value = NULL;
    g_autoptr (GDateTime) date = NULL;

    if (g_ascii_strcasecmp (g_mime_header_get_name (header), "Received") == 0)
      value = dup_value (header);
    if (value != NULL && strchr (value, ';') != NULL)
      date = g_mime_utils_header_decode_date (strrchr (value, ';') + 1);
    if (date != NULL)
      return format_date (date);
  }

  return NULL;
}

/* Lists */

static gboolean
is_lists_address (GMimeMessage *message, const char *address)
{
  static const char *const names[] = { "List-Post", "List-Id", "X-BeenThere", "Mailing-List" };
  /* A list's id is its address with a dot for the "@". */
  g_autofree char *wanted = g_strdelimit (g_ascii_strdown (address, -1), "@", '.');

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autofree char *value = muster_mail_dup_field (message, names[i]);
    g_autofree char *lower = g_strdelimit (g_ascii_strdown (value ? value : "", -1), "@", '.');
    g_auto (GStrv) words = g_strsplit_set (lower, " <>:;,?", -1);

    if (g_strv_contains ((const char *const *) words, wanted))
      return TRUE;
  }

  return FALSE;
}

/* The first address in a field that is neither @from nor the list's own, or NULL. */
static char *
dup_other_address (GMimeMessage *message, const char *name, const char *from)
{
  g_autoptr (GPtrArray) addresses = list_addresses (message, name);

  for (guint i = 0; i < addresses->len; i++)
    if (g_ascii_strcasecmp (addresses->pdata[i], from) != 0 &&
        !is_lists_address (message, addresses->pdata[i]))
      return g_strdup (addresses->pdata[i]);

  return NULL;
}

/* Returns whether a list has put itself in the writer's place, and puts him back if it can. */
static gboolean
restore_writer (MusterMail *self, GMimeMessage *message)
{
  static MusterPattern via = { "\\svia\\s" };
  gboolean is_list = has_field (message, "List-Id") || has_field (message, "List-Post") ||
                     has_field (message, "X-BeenThere") || has_field (message, "Mailing-List");
  gboolean is_rewritten;
  char *writer;

  if (self->from == NULL)
    return FALSE;

  is_rewritten =
    is_lists_address (message, self->from) || (is_list && field_matches (message, "From", &via));

  writer = dup_other_address (message, "X-Original-From", self->from);
  if (writer == NULL && is_list)
    writer = dup_other_address (message, "X-Original-Sender", self->from);
  if (writer == NULL && is_rewritten)
    writer = dup_other_address (message, "Reply-To", self->from);
  if (writer == NULL)
    return is_rewritten;

  g_free (self->from);
  self->from = writer;

  return TRUE;
}

/* Forgeries and machines */

/* Only the topmost results are the receiving server's own. Its comments may quote other results. */
static gboolean
fails_authentication (GMimeMessage *message)
{
  static MusterPattern comment = { "\"[^\"]*\"|(\\((?:[^()]++|(?1))*+\\))" };
  static MusterPattern failure = { "(^|[;\\s])(spf|dkim|dmarc) *= *(hard)?fail\\b" };
  static MusterPattern success = { "(^|[;\\s])dmarc *= *pass\\b" };
  g_autofree char *value = muster_mail_dup_field (message, "Authentication-Results");
  g_autofree char *results = NULL;

  if (value == NULL)
    return FALSE;

  results = g_regex_replace_literal (muster_pattern_get (&comment), value, -1, 0, " ", 0, NULL);

  return muster_pattern_matches (&failure, results ? results : value) &&
         !muster_pattern_matches (&success, results);
}

static gboolean
is_generated (GMimeMessage *message)
{
  static MusterPattern generated = { "^auto-(generated|notified)" };

  return field_matches (message, "Auto-Submitted", &generated);
}

/* A player who is going away may write this over his orders. */
static gboolean
speaks_of_absence (const char *subject)
{
  static MusterPattern absent = {
    "^(out of (the )?office|absente?( du bureau)?|absence( du bureau)?|abwesend|abwesenheit|"
    "abwesenheitsnotiz|fuera de la oficina|ausente|fuori (sede|ufficio)|afwezig) ?:"
  };

  return muster_pattern_matches (&absent, subject);
}

static gboolean
is_automatic_reply (GMimeMessage *message, const char *subject)
{
  static MusterPattern replied = { "^auto[-_]repl(y|ied)" };
  static MusterPattern affirmed = { "^(?!no\\b|false\\b)" };
  static MusterPattern automatic = {
    "^(automatic reply|(out of office )?auto[- ]?(reply|response)|réponse automatique|"
    "automatische antwort|respuesta automática|risposta automatica|resposta automática|"
    "automatisch antwoord|automatiskt svar|automatisk svar|autosvar|automaattinen vastaus|"
    "odpowiedź automatyczna|автоматический ответ) ?:"
  };

  if (field_matches (message, "Auto-Submitted", &replied) ||
      field_matches (message, "Precedence", &replied) ||
      field_matches (message, "X-Autoreply", &affirmed) ||
      field_matches (message, "X-Autorespond", &affirmed) ||
      muster_pattern_matches (&automatic, subject))
    return TRUE;

  return speaks_of_absence (subject) &&
         (is_generated (message) || muster_mail_has_no_return_path (message) ||
          has_field (message, "X-Auto-Response-Suppress"));
}

void
muster_mail_read_header (MusterMail *self, GMimeMessage *message)
{
  gboolean is_rewritten;

  self->from = dup_address (message, "From");
  is_rewritten = restore_writer (self, message);
  self->to = dup_recipients (message);
  self->subject = muster_mail_dup_line (g_mime_message_get_subject (message));

  self->delivered_to = dup_address (message, "Delivered-To");
  if (self->delivered_to == NULL)
    self->delivered_to = dup_address (message, "X-Original-To");

  self->date = dup_stamp (message);
  self->was_received = self->date != NULL;
  self->written = format_date (g_mime_message_get_date (message));
  if (self->date == NULL)
    self->date = g_strdup (self->written);

  if (has_field (message, MUSTER_LETTER_HEADER))
    self->ignored = MUSTER_IGNORED_SENT;
  else if (is_automatic_reply (message, self->subject))
    self->ignored = MUSTER_IGNORED_AUTOMATIC;

  if (fails_authentication (message))
    self->doubt = MUSTER_DOUBT_UNVERIFIED;
  else if (is_rewritten)
    self->doubt = MUSTER_DOUBT_LIST;
  else if (is_generated (message) || speaks_of_absence (self->subject))
    self->doubt = MUSTER_DOUBT_GENERATED;
}
