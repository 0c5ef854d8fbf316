/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-document.h"
#include "muster-publishing.h"

/* The gazette as the GM edits it: a list of lines, each a sentence, a heading, a row or a chart.
 * A line's key says what it is about and not where it stands, so it outlasts a rerun. */

/* Between the cells of a row. */
#define MUSTER_CELL_SEPARATOR " | "

typedef struct {
  char *key;
  char *original;
  char *text; /* the GM's words, or NULL */
  /* The GM's words were for a line that has since changed. They may now be false, so they wait. */
  gboolean is_stale;
  gboolean is_hidden;
  gboolean is_heading;
  gboolean is_fixed; /* it can be hidden but not reworded */
} MusterGazetteLine;

/* Rewords and hides the lines of @document as the GM asked, and lists them all in its `lines`. */
void
muster_gazette_apply_rewordings (MusterDocument *document, MusterGame *game, MusterMonth month);

char *muster_gazette_dup_event_key (const MusterEvent *event);

gboolean muster_gazette_is_hidden (MusterGame *game, MusterMonth month, const char *key);

/* The sentence of a public event as the GM has it, or NULL if he hides it or the line of society's
 * that it shares. */
char *muster_gazette_dup_event_text (MusterGame *game, const MusterEvent *event);
