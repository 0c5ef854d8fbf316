/* SPDX-License-Identifier: MIT */

#pragma once

#include "fixture.h"
#include "muster-publish.h"
#include "muster-publishing.h"

/* Reading what a game publishes, as its players would. Each fails the test if it is refused. */

/* Notes that @month has gone out as it stands, and makes nothing. */
void published_mark (MusterGame *game, MusterMonth month);

MusterBundle *published_month (MusterGame *game, MusterMonth month);
MusterBundle *published_site (MusterGame *game);

/* A report as text on one line, so that wrapping does not matter. */
char *
published_report (MusterGame *game, const char *kind, const char *character, MusterMonth month);

/* NULL if there is none. */
const MusterBundleFile *published_lookup (const MusterBundle *bundle, const char *path);

/* The text of a file by its @name's extension: of a PDF's pages, and of a mail's headers, body
 * and attachments. */
char *published_read (const char *name, GBytes *contents);
char *published_read_file (const MusterBundle *bundle, const char *path);

#define published_assert_has(text, part) \
  g_assert_cmpstr (strstr (text, part) ? (part) : (text), ==, part)
#define published_assert_lacks(text, part) g_assert_cmpstr (strstr (text, part), ==, NULL)
