/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-name-list.h"
#include "muster-order-values.h"

/* What opens a line of orders and says what the rest is about. */

#define MUSTER_ALL_WEEKS ((1U << MUSTER_N_WEEKS) - 1)

typedef enum {
  MUSTER_HEADING_NONE,
  MUSTER_HEADING_SECTION,
  MUSTER_HEADING_SCOPE,
  MUSTER_HEADING_WEEKS,
  MUSTER_HEADING_NUMBER, /* "1." is a week, or only an item of a list */
  MUSTER_HEADING_CHARACTER,
  MUSTER_HEADING_MONTH,
  MUSTER_HEADING_PRESS,
  MUSTER_HEADING_NOTES,
  MUSTER_HEADING_ASIDE,      /* "OOC:", which is a note to the end of its paragraph */
  MUSTER_HEADING_POSTSCRIPT, /* the same, unless orders follow it */
  MUSTER_HEADING_HELD,       /* these two are how Muster prints what it could not place */
  MUSTER_HEADING_UNREAD,
  MUSTER_HEADING_SUBJECT, /* may name the character or the month */
  MUSTER_HEADING_IGNORED,
} MusterOrderHeadingKind;

typedef struct {
  MusterOrderHeadingKind kind;
  /* The section or the scope; or a bit for each week, and none if there is no such week. */
  guint value;
  int rest; /* the first token after it */
  gboolean has_colon;
  gboolean is_misspelt;
  gboolean is_condition; /* it opens with "if" */
} MusterOrderHeading;

MusterNameList *muster_headings_new (void);

/* Reads from token @start. A section's heading may be misspelt, since a wrong guess at that changes
 * no order. */
MusterOrderHeading
muster_heading_read (MusterNameList *headings, const MusterTokens *line, int start);

/* Reads "week 2", "weeks 1-3" or "first two weeks" at the token @start itself. */
MusterOrderHeading muster_heading_read_weeks (const MusterTokens *line, int start);

/* The same as a line opens with it, where a number alone may do. */
MusterOrderHeading muster_heading_read_label (const MusterTokens *line, int start);

/* As orders are written. @value is as in MusterOrderHeading. */
const char *muster_heading_get_text (MusterOrderHeadingKind kind, guint value);

/* Reads a player's character as "AdT", "Armand de Trévières" or "Captain Sir Armand (AdT)". */
const char *
muster_heading_read_character (MusterGameNames *game_names, const char *typed, GError **error);

/* Reads the likes of "Orders for IdG, March 1630" from token @start, setting what it gives. */
gboolean muster_heading_read_title (MusterGameNames *game_names,
                                    const MusterTokens *line,
                                    int start,
                                    MusterMonth now,
                                    const char **who,
                                    MusterMonth *month);

/* Whether the line from @start is quotation marks alone. */
gboolean muster_heading_is_ditto_mark (const MusterTokens *line, int start);

/* Whether the line from @start is "ditto" or "same as week 1". Sets @week only in the latter. */
gboolean muster_heading_read_ditto (const MusterTokens *line, int start, int *week);
