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
} MusterLetter;

/* Adds it as an .eml file, after its attachments. Takes over @path, and copies @self. */
void muster_letter_add_to_bundle (const MusterLetter *self, MusterBundle *bundle, char *path);
