/* SPDX-License-Identifier: MIT */

#pragma once

#include "fixture.h"
#include "muster-intake.h"

#define MAILBOX_N_PLAYERS 40

/* A game in March 1630 with forty players, P01 to P40, who write from p01@example.org and so on. */
MusterGame *mailbox_game (void);

/* An mbox of one message from each of them, as ten different mailers and habits would have it.
 * Each is wholly understood. Player @n, from 1, sets the death die that mailbox_get_death_die()
 * gives, and has press that holds "café". */
GString *mailbox_new (void);
int mailbox_get_death_die (int n);

/* Appends a message sent on @day of December 2026. @rest is any further header lines, a blank
 * line, and the body. */
void
mailbox_add (GString *mailbox, const char *from, const char *subject, int day, const char *rest);

/* Imports a text, a message or a mailbox, and returns its MusterArrival. */
GPtrArray *mailbox_import (MusterGame *game, const char *content);

/* The death die that @who has ordered for this month, or 0. */
int mailbox_find_death_die (MusterGame *game, const char *who);

/* Takes apart a text, a message or a mailbox called "Inbox", and returns its MusterMail. */
GPtrArray *mailbox_decode (const char *content);

/* These assert that there is such a mail or part. */
const MusterMail *mailbox_get_mail (const GPtrArray *mails, guint index);
const MusterMailPart *mailbox_get_part (const MusterMail *mail, guint index);

/* The text of the body of the mail at @index. */
const char *mailbox_get_body (const GPtrArray *mails, guint index);
