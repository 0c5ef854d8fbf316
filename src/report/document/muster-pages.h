/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-document.h"

typedef enum {
  MUSTER_PAPER_A4,
  MUSTER_PAPER_LETTER,
} MusterPaper;

/* "a4" and "letter", in that order, ending with NULL. */
extern const char *const muster_paper_ids[];

/* A document cut into pages. Lengths are in points.
 *
 * A new one has no pages yet and uses no fonts. Once its setting has begun, it belongs to the main
 * thread. */
typedef struct _MusterPages MusterPages;

MusterPages *muster_pages_new (MusterDocument *document, MusterPaper paper);

/* For whatever paper a printer holds. */
MusterPages *muster_pages_new_for_size (MusterDocument *document, double width, double height);

MusterPages *muster_pages_ref (MusterPages *self);
void muster_pages_unref (MusterPages *self);

/* Sets a little more type, such as a paragraph or a row. Returns FALSE once there is none left,
 * and only then may the pages be counted or drawn. */
gboolean muster_pages_set_next (MusterPages *self);

/* From 0 to 1. */
double muster_pages_get_progress (const MusterPages *self);

int muster_pages_get_count (const MusterPages *self);
double muster_pages_get_width (const MusterPages *self);
double muster_pages_get_height (const MusterPages *self);

/* Draws page @index, counted from 0, with the paper's corner at the origin. It leaves the paper
 * itself unpainted. */
void muster_pages_draw (const MusterPages *self, int index, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterPages, muster_pages_unref)
