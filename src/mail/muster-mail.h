/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-message.h"
#include "muster-progress.h"

/* Takes apart what the players send: plain texts, saved messages, mailboxes and Maildir folders.
 * See docs/mail.md. Nothing here knows the game, fails for bad input, or uses the network. */

/* Marks Muster's own letters. */
#define MUSTER_LETTER_HEADER "X-Muster-Letter"

/* One text that may hold orders: a body or an attachment. */
typedef struct {
  char *text;  /* tidy; NULL if it could not be read */
  char *fault; /* why not */
} MusterMailPart;

/* A message, or a plain text. Any string but `source` may be NULL. Addresses are bare. */
typedef struct {
  char *source;     /* "AdT.txt", or "Inbox, message 3" */
  gboolean is_mime; /* it came as mail, and not as a text that the GM can correct and give again */

  char *from;         /* its writer, even where a list has put itself in his place */
  char *to;           /* with those in copy, separated by commas */
  char *delivered_to; /* the mailbox that the server put it in */
  char *subject;
  char *date;    /* the receiving server's stamp, or else the writer's, as "2026-12-21T17:04:11Z" */
  char *written; /* the writer's, which all copies of it share */
  gboolean was_received; /* a server has stamped it */

  /* As far as its header tells. */
  MusterIgnored ignored;
  MusterDoubt doubt;
  char *undelivered; /* of a bounce: the addresses that failed, separated by commas */

  GPtrArray *parts;    /* of MusterMailPart: the body first, even if it is empty */
  GPtrArray *enclosed; /* of MusterMail: the messages attached to it */
} MusterMail;

/* An empty array of MusterMail. */
GPtrArray *muster_mail_list_new (void);

/* These add what they find to @mails. @progress may be NULL. */
void muster_mail_list_decode (GPtrArray *mails,
                              GBytes *bytes,
                              const char *name,
                              const MusterProgress *progress);
void muster_mail_list_load (GPtrArray *mails, GFile *file, const MusterProgress *progress);
