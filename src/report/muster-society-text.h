/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-society.h"

/* Words for things of society, which several reports print. */

/* The name of a club, a title or a lady; or NULL for NULL. */
static inline const char *
muster_report_get_name (gconstpointer named)
{
  return named ? muster_named_get_name (named) : NULL;
}

/* "110 crowns". */
char *muster_report_dup_crowns (int crowns);

/* "Beautiful, Wealthy". Empty if she is nothing of the kind. */
char *muster_report_dup_charms (const MusterLady *lady);

/* The rank or the title that an office or an aide's post asks for. It may be empty. */
char *muster_report_dup_needs (MusterGame *game, const MusterPost *post);
