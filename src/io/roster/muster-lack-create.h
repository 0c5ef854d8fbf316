/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-lack.h"

/* Adds what @lack names to the game, and returns its id. A regiment is like @model, or else like
 * the humblest. */
const char *
muster_lack_create (const MusterLack *lack, MusterGame *game, const char *model, GError **error);
