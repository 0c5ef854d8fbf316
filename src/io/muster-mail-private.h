/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-mail.h"

/* Adds @text with the sender, subject and date of @envelope, and then any message that it
 * forwards inline. A text over the limit becomes a fault. */
void muster_mail_add_text (MusterMail *self, const MusterMailPart *envelope, const char *text);
void muster_mail_add_fault (MusterMail *self, const MusterMailPart *envelope, const char *fault);

/* Adds the parts of one whole message, if this Muster was built to read mail. */
void muster_mail_add_mime (MusterMail *self, const char *data, gsize size);

/* If @text forwards a message inline, sets @forwarded to it and returns the length of what comes
 * before. Otherwise returns -1. @subject, which may be NULL, is that of the mail with @text. */
gssize
muster_mail_find_forwarded (const char *text, const char *subject, MusterMailPart *forwarded);

/* The lines that a reader would see, with ">" before quoted ones. */
char *muster_html_to_text (const char *html);

void muster_mail_part_clear (MusterMailPart *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MusterMailPart, muster_mail_part_clear)
