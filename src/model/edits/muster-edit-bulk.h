/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-edit.h"

/* Raising and lowering are for numbers, and stop at the ends of the field's range. */
typedef enum {
  MUSTER_BULK_SET,
  MUSTER_BULK_RAISE,
  MUSTER_BULK_LOWER,
} MusterBulkMode;

/* Edits one field of all of @men, an array of MusterSheet, by its value in @model, as one
 * transaction. Returns how many of them changed; or -1, naming the man, if any is refused, and
 * then none changes. */
int muster_edit_bulk (MusterGame *game,
                      const GPtrArray *men,
                      const MusterField *field,
                      MusterBulkMode mode,
                      const MusterSheet *model,
                      GError **error);
