/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-mail-private.h"
#include "muster-pattern.h"

#define MAX_NOTICE_CHARACTERS 10000
#define MAX_ADDRESSES 200

static MusterPattern server = { "^(mail(er)?-?daemon|postmaster|MicrosoftExchange\\w*)(@|$)" };

/* Addresses */

static gboolean
has_address (const char *list, const char *address)
{
  g_autofree char *all = g_strdup_printf (", %s,", list != NULL ? list : "");
  g_autofree char *one = g_strdup_printf (", %s,", address);
  g_autofree char *folded_all = g_ascii_strdown (all, -1);
  g_autofree char *folded_one = g_ascii_strdown (one, -1);

  return strstr (folded_all, folded_one) != NULL;
}

/* Adds those in @text to the undelivered. In prose, the server also names itself and the GM. */
static void
add_addresses (MusterMail *self, const char *text, gboolean is_prose)
{
  static MusterPattern shape = { "\\w[\\w.+=%'-]{0,63}@[\\w-]{1,63}(\\.[\\w-]{1,63}){1,8}" };
  g_autoptr (GMatchInfo) match = NULL;

  g_regex_match (muster_pattern_get (&shape), text != NULL ? text : "", 0, &match);

  for (int i = 0; i < MAX_ADDRESSES && g_match_info_matches (match);
       i++, g_match_info_next (match, NULL)) {
    g_autofree char *address = g_match_info_fetch (match, 0);
    g_autofree char *before = NULL;

    if (has_address (self->undelivered, address) ||
        (is_prose && (muster_pattern_matches (&server, address) ||
                      has_address (self->from, address) || has_address (self->to, address))))
      continue;

    before = self->undelivered;
    self->undelivered = before ? g_strjoin (", ", before, address, NULL) : g_strdup (address);
  }
}

/* RFC 3464 has a paragraph for each recipient. Returns whether it only tells of delay or success.
 */
static gboolean
read_status (MusterMail *self, const char *status)
{
  static MusterPattern harmless = { "(?m)^Action: *(delayed|delivered|relayed|expanded)" };
  static MusterPattern original = { "(?m)^Original-Recipient:(.*(\\n[ \\t].*)?)" };
  static MusterPattern final = { "(?m)^Final-Recipient:(.*(\\n[ \\t].*)?)" };
  g_auto (GStrv) paragraphs = g_strsplit (status, "\n\n", MAX_ADDRESSES);
  gboolean has_harmless = FALSE;
  gboolean has_failure = FALSE;

  for (char **paragraph = paragraphs; *paragraph != NULL; paragraph++) {
    g_autofree char *written = muster_pattern_dup_group (&original, *paragraph, 1);
    g_autofree char *reached = muster_pattern_dup_group (&final, *paragraph, 1);

    if (muster_pattern_matches (&harmless, *paragraph)) {
      has_harmless = TRUE;
    } else if (written != NULL || reached != NULL) {
      has_failure = TRUE;
      add_addresses (self, written, FALSE);
      add_addresses (self, reached, FALSE);
    }
  }

  return has_harmless && !has_failure;
}

/* Notices in words */

/* The server's own words, without the copy of the letter that follows them. */
static char *
dup_notice (const MusterMail *self)
{
  static MusterPattern copy = {
    "(?m)^(-+ *(below this line|this is a copy|(the )?(original|returned|undelivered) message)|"
    "original message (headers|follows)|diagnostic information for administrators|"
    "(return-path|received|message-id|from|dkim-signature):)"
  };
  const char *body = ((const MusterMailPart *) self->parts->pdata[0])->text;
  char *notice;
  int length;

  if (body == NULL)
    return g_strdup ("");

  notice = g_utf8_substring (body, 0, MIN (g_utf8_strlen (body, -1), MAX_NOTICE_CHARACTERS));
  length = muster_pattern_find (&copy, notice);
  if (length >= 0)
    notice[length] = '\0';

  return notice;
}

static gboolean
tells_of_delay (const char *subject, const char *notice)
{
  static MusterPattern title = {
    "^(warning: (message|could not send)|delayed mail|(mail )?delivery delayed|message delayed|"
    "delivery status notification \\(delay\\))"
  };
  static MusterPattern words = {
    "this is a warning (message )?only|(not|n't) (need|have) to resend|has not yet been delivered|"
    "will (retry|keep trying|continue (to try|trying))"
  };

  return muster_pattern_matches (&title, subject) || muster_pattern_matches (&words, notice);
}

static gboolean
tells_of_failure (const char *subject, const char *notice)
{
  static MusterPattern title = {
    "^(undeliver(able|ed)|returned mail|failure notice|(mail )?delivery (has )?fail|"
    "delivery status notification|non remis|unzustellbar|no se puede entregar|non recapitabile|"
    "onbestelbaar)"
  };
  static MusterPattern words = {
    "this is the (mail system|qmail-send program) at|created automatically by mail delivery|"
    "delivery (has failed|to the following recipients? failed)|"
    "your (message|mail)( to \\S+)?\\s+(could ?n[o'’]t be|was ?n[o'’]t)\\s+delivered"
  };

  return muster_pattern_matches (&title, subject) || muster_pattern_matches (&words, notice);
}

/* A player may be the postmaster of his own domain, and may write of lost letters, so it takes
 * both a server's address and a server's words. */
static gboolean
is_notice (const MusterMail *self, GMimeMessage *message, const char *notice)
{
  static MusterPattern daemon = { "^mail(er)?-?daemon(@|$)" };

  if (muster_pattern_matches (&daemon, self->from))
    return TRUE;
  if (muster_pattern_matches (&server, self->from))
    return muster_mail_has_no_return_path (message) || tells_of_failure (self->subject, notice) ||
           tells_of_delay (self->subject, notice);

  return muster_mail_has_no_return_path (message) && tells_of_failure (self->subject, notice);
}

/* Reports */

/* What a multipart/report is about, or NULL for other mail. */
static const char *
get_report_type (GMimeMessage *message)
{
  GMimeObject *top = g_mime_message_get_mime_part (message);
  const char *type;

  if (top == NULL ||
      !g_mime_content_type_is_type (g_mime_object_get_content_type (top), "multipart", "report"))
    return NULL;

  type = g_mime_object_get_content_type_parameter (top, "report-type");

  return type != NULL ? type : "delivery-status";
}

void
muster_mail_read_report (MusterMail *self, GMimeMessage *message, const char *status)
{
  static MusterPattern delivery = { "delivery-status" };
  g_autofree char *type = muster_mail_dup_line (get_report_type (message));
  g_autofree char *failed = muster_mail_dup_field (message, "X-Failed-Recipients");
  g_autofree char *notice = dup_notice (self);

  if (type == NULL && failed == NULL && !is_notice (self, message, notice))
    return;

  self->ignored = MUSTER_IGNORED_AUTOMATIC;
  if ((type != NULL && !muster_pattern_matches (&delivery, type)) || read_status (self, status))
    return;

  if (self->undelivered == NULL)
    add_addresses (self, failed, FALSE);
  if (self->undelivered == NULL && tells_of_delay (self->subject, notice))
    return;
  if (self->undelivered == NULL)
    add_addresses (self, notice, TRUE);

  self->ignored = MUSTER_IGNORED_BOUNCE;
}
