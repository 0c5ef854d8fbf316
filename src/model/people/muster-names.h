/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-sheet.h"

/* A French name that nobody still in the game bears. The higher @sl, the likelier it is noble. */
char *muster_names_dup_unused (MusterGame *game, const MusterSeed *seed, const char *key, int sl);

/* The initials of @name as an id that is still free: "AdT", then "AdT2". */
char *muster_names_dup_free_id (MusterGame *game, const char *name);

/* The name of the lady with @number. Under one @seed, no Christian name comes again until all have
 * been used. */
char *muster_names_dup_lady (const MusterSeed *seed, guint number);
