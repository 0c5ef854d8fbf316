/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-gmime.h"
#include "muster-mail.h"

/* muster-mail.c */

/* Adds a mail with no parts yet to @mails, which owns it. */
MusterMail *muster_mail_list_add (GPtrArray *mails, const char *source);
void muster_mail_list_add_fault (GPtrArray *mails, const char *source, const char *fault);

/* Takes @text, which is tidy. If that is NULL, @fault says why. */
MusterMailPart *muster_mail_part_new (char *text, const char *fault);

/* @value as one tidy line of a length fit to show, or NULL if it is NULL or blank. */
char *muster_mail_dup_line (const char *value);

/* "Inbox, message 3" */
char *muster_mail_dup_source (const char *mailbox, guint number);

/* Whether @data opens as a message or a mailbox does, and not as a plain text. */
gboolean muster_mail_is_mail (const char *data, gsize size);

/* Whether a header opens at @line. */
gboolean muster_mail_is_header (const char *line, const char *end);

gboolean muster_mail_check_size (goffset size, GError **error);

static inline const char *
muster_mail_get_next_line (const char *line, const char *end)
{
  const char *newline = memchr (line, '\n', end - line);

  return newline != NULL ? newline + 1 : end;
}

static inline gboolean
muster_mail_starts_with (const char *line, const char *end, const char *prefix)
{
  return (gsize) (end - line) >= strlen (prefix) && memcmp (line, prefix, strlen (prefix)) == 0;
}

/* muster-mailbox.c */

gboolean muster_mailbox_opens_at (const char *start, const char *end);
void muster_mailbox_read (GPtrArray *mails,
                          const char *start,
                          const char *end,
                          const char *name,
                          const MusterProgress *progress);

/* muster-mail-mime.c */

/* Fills @self from @message, which is NULL if it could not be parsed. @is_escaped says that it has
 * ">From " for "From ", as in a mailbox. */
void muster_mail_read (MusterMail *self, GMimeMessage *message, gboolean is_escaped);

/* The same, from the bytes of one message. */
void muster_mail_parse (MusterMail *self, const char *data, gsize size);

/* muster-mail-header.c */

/* Sets all that the header tells, but for whether it is deleted or a bounce. */
void muster_mail_read_header (MusterMail *self, GMimeMessage *message);
gboolean muster_mail_is_marked_deleted (GMimeMessage *message);

/* The topmost field of that name, as one tidy line, or NULL. */
char *muster_mail_dup_field (GMimeMessage *message, const char *name);

/* Whether it has the empty return path with which machines keep from being answered. */
gboolean muster_mail_has_no_return_path (GMimeMessage *message);

/* muster-mail-bounce.c */

/* Marks @self if it is a server's report. Its header and body are read already. @status is the text
 * of its delivery-status parts. */
void muster_mail_read_report (MusterMail *self, GMimeMessage *message, const char *status);

/* muster-mail-text.c */

/* What @part holds, without its transfer encoding. */
GBytes *muster_mail_dup_content (GMimePart *part, gboolean is_escaped);

/* The same as text that is not yet tidy. */
char *muster_mail_dup_text (GMimePart *part, gboolean is_escaped, GError **error);

/* Joins the lines that a mailer wrapped as format=flowed. @text is tidy. */
char *muster_mail_unflow (const char *text, gboolean drops_space);

/* muster-mail-html.c */

/* The lines that a reader would see, with ">" before quoted ones and "~~" around what is struck
 * out. @has_struck_text may be NULL. */
char *muster_html_to_text (const char *html, gboolean *has_struck_text);
