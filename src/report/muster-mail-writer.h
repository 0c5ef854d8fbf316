/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-bundle.h"

/* An unsent message. No text in it, whatever it holds, can add a header. */
typedef struct {
  const char *from; /* either may be NULL, and is left out unless it is an address */
  const char *to;
  const char *subject;
  const char *body;
  GPtrArray *attachments; /* of MusterBundleFile */
} MusterOutgoingMail;

/* FALSE where Muster was built without GMime. */
gboolean muster_outgoing_mail_is_supported (void);

/* The contents of an .eml file. */
GBytes *muster_outgoing_mail_write (const MusterOutgoingMail *self);
