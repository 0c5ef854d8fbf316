/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-publishing.h"

/* How a month that was run again differs from the version that the players have. */
typedef struct {
  GPtrArray *withdrawn; /* of MusterEvent */
  GPtrArray *added;
} MusterCorrection;

/* Compares @month with the version last published, or until one is, with the first one finished.
 * Once a correction is published it stays as it is, so that it can be written out again.
 * NULL if there is no other version, or no difference. */
MusterCorrection *muster_correction_new (MusterGame *game, MusterMonth month);
void muster_correction_free (MusterCorrection *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterCorrection, muster_correction_free)
