/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-bundle.h"

/* An unsent message. No text in it, whatever it holds, can add a header. */
typedef struct {
  const char *from; /* either may be NULL; what is no address in them is left out */
  const char *to;
  const char *subject;
  const char *body;
  GPtrArray *attachments; /* of MusterBundleFile */
} MusterOutgoingMail;

/* The contents of an .eml file. */
GBytes *muster_outgoing_mail_write (const MusterOutgoingMail *self);
