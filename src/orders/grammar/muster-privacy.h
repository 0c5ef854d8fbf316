/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

/* The looks of words that were not meant for print. They err towards keeping words out. */

/* Where in @text an aside to the GM or somebody's contact details start, or -1. */
int muster_privacy_find (const char *text);

/* Whether @text has a mail address, a web address or a telephone number. */
gboolean muster_privacy_has_contact (const char *text);

/* Whether @text sounds like the player and not his character. It is a weaker sign than those. */
gboolean muster_privacy_sounds_personal (const char *text);

/* Whether somebody speaks for himself in @text, with no word to show that it is the character. */
gboolean muster_privacy_lacks_costume (const char *text);

/* Whether @text has @name in it as whole words. */
gboolean muster_privacy_names (const char *text, const char *name);

/* Whether @line is a few words with capitals, as in a signature. */
gboolean muster_privacy_looks_like_name (const char *line);

/* Whether @line is a heading of some kind, or opens with one. */
gboolean muster_privacy_looks_like_label (const char *line);
