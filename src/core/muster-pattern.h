/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

/* A regular expression that ignores case, and is compiled when first used. Make it static. */
typedef struct {
  const char *source;
  GRegex *regex;
} MusterPattern;

const GRegex *muster_pattern_get (MusterPattern *self);

/* In each, @text may be NULL, which matches nothing. */
gboolean muster_pattern_matches (MusterPattern *self, const char *text);

/* The offset of the first match, or -1. */
int muster_pattern_find (MusterPattern *self, const char *text);

/* The first match's @group, or NULL. */
char *muster_pattern_dup_group (MusterPattern *self, const char *text, int group);
