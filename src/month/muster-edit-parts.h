/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-change.h"

/* One of the GM's edits, cut into parts that each stand or fall whole. A part is a newcomer, or one
 * plain field of one record, or all the changes that tie some men, posts and units together. */

typedef struct {
  const MusterChange *change;
  const MusterField *field; /* NULL where the record is added or removed */
} MusterPiece;

typedef struct {
  GArray *pieces; /* of MusterPiece, as they were made */
  gboolean is_tied;
  gboolean is_dropped;
} MusterEditPart;

/* An array of MusterEditPart, in an order in which they can be applied. */
GPtrArray *muster_edit_split (const MusterChangeSet *edit);

static inline const MusterPiece *
muster_edit_part_get_piece (const MusterEditPart *self, guint index)
{
  return &g_array_index (self->pieces, MusterPiece, index);
}
