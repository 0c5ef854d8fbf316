/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-game-private.h"

/* A game remembers the file that it came from as that file then was, so that saving never
 * overwrites what another program has written since. Such a save fails with G_IO_ERROR_WRONG_ETAG.
 */

/* A text that tells contents apart. A file has none unless it is a regular one that can be read. */
char *muster_bytes_dup_stamp (GBytes *contents);
char *muster_file_dup_stamp (GFile *file);

/* With a NULL @stamp, the game may overwrite whatever is there. */
void muster_origin_set (MusterGame *game, GFile *file, const char *stamp);

/* NULL unless the game came from @file, which may be NULL, or was saved to it. */
const char *muster_origin_get_stamp (MusterGame *game, GFile *file);

/* Fails if @file is there and no longer has @stamp. A NULL stamp passes. */
gboolean muster_file_check_stamp (GFile *file, const char *stamp, GError **error);
