/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

/* A page of the manual: one of the Markdown files of docs/, which are built into the program. */

#define MUSTER_MANUAL_RESOURCES "/muster/manual/"

typedef enum {
  MUSTER_SPAN_EMPHASIS = 1 << 0,
  MUSTER_SPAN_STRONG = 1 << 1,
  MUSTER_SPAN_CODE = 1 << 2,
} MusterSpanStyle;

typedef struct {
  char *text;
  MusterSpanStyle style;
  char *link; /* "orders.md" or "orders.md#duels"; NULL unless it leads into the manual */
} MusterSpan;

typedef enum {
  MUSTER_PASSAGE_TITLE,
  MUSTER_PASSAGE_HEADING,
  MUSTER_PASSAGE_SUBHEADING,
  MUSTER_PASSAGE_PARAGRAPH,
  MUSTER_PASSAGE_ITEM,
  MUSTER_PASSAGE_CODE,
  MUSTER_PASSAGE_PICTURE,
  MUSTER_PASSAGE_TABLE,
} MusterPassageKind;

typedef struct {
  MusterPassageKind kind;
  /* Each is a GArray of MusterSpan. A table's go row by row, titles first; the rest have one. */
  GPtrArray *cells;
  guint n_columns;
  guint number;  /* of an item in a numbered list, or 0 */
  char *picture; /* a resource's path */
} MusterPassage;

typedef struct {
  char *name; /* "orders.md" */
  char *title;
  GPtrArray *passages; /* of MusterPassage */
} MusterManualPage;

/* NULL if the manual has no page of that name. */
MusterManualPage *muster_manual_page_load (const char *name);
void muster_manual_page_free (MusterManualPage *self);

/* The position of the heading that a link names after its "#", or -1. */
int muster_manual_page_find_anchor (const MusterManualPage *self, const char *anchor);

/* The position of the first passage that holds @text, whatever its case, or -1. */
int muster_manual_page_find_text (const MusterManualPage *self, const char *text);

char *muster_passage_dup_text (const MusterPassage *self, guint cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterManualPage, muster_manual_page_free)
