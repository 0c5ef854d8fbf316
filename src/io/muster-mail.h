/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

/* Takes apart what the players send: plain texts, saved messages and mailboxes. See docs/mail.md.
 * Nothing here knows the game, fails for bad input, or uses the network. */

/* One text that may hold orders: a body, an attachment or a forwarded message. */
typedef struct {
  char *from; /* a bare address; these three may be NULL */
  char *subject;
  char *date;  /* in UTC, as "2026-12-21T17:04:11Z", so that dates sort as strings */
  char *text;  /* tidy; NULL if it could not be read */
  char *fault; /* why not */
} MusterMailPart;

typedef struct {
  char *source;     /* "AdT.txt", or "Inbox, message 3" */
  gboolean is_mime; /* it came as mail, and not as a text that the GM can correct and give again */
  GPtrArray *parts; /* of MusterMailPart; at least one */
} MusterMail;

typedef struct {
  GCancellable *cancellable;
  void (*func) (gpointer data, double fraction);
  gpointer data;
} MusterProgress;

/* Reports @fraction, and returns whether to go on. @self may be NULL. */
gboolean muster_progress_report (const MusterProgress *self, double fraction);

/* An empty array of MusterMail. */
GPtrArray *muster_mail_list_new (void);

/* These add what they find to @mails. @progress may be NULL. */
void muster_mail_list_decode (GPtrArray *mails,
                              GBytes *bytes,
                              const char *name,
                              const MusterProgress *progress);
void muster_mail_list_load (GPtrArray *mails, GFile *file, const MusterProgress *progress);
