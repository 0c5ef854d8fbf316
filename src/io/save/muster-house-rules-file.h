/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-game-private.h"

/* House rules as a file of their own, to carry to another game: see docs/house-rules.md. */

GBytes *muster_house_rules_write (MusterGame *game);

/* Makes the game's house rules those of @stream, in one transaction. A bad one changes nothing. */
gboolean
muster_house_rules_read (MusterGame *game, GInputStream *stream, const char *name, GError **error);

gboolean muster_house_rules_export (MusterGame *game, GFile *file, GError **error);
gboolean muster_house_rules_import (MusterGame *game, GFile *file, GError **error);
