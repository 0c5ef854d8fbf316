/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

/* How near a typed word is to another. */

/* Whether @typed is @word, or enough of its beginning. */
gboolean muster_abbreviates (const char *typed, const char *word);

/* How many slips of the keyboard lie between two words. Only their beginnings count. */
int muster_count_slips (const char *a, const char *b);

/* Whether @typed is near enough to @word to be a misspelling of it. */
gboolean muster_is_misspelling (const char *typed, const char *word);

/* Whether it is so near that nothing else can be meant: "acadamy", "dutty". */
gboolean muster_is_plain_slip (const char *typed, const char *word);
