/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-entity-private.h"

/* NULL stands for the last month run, or in a new game its first. */
gboolean
muster_api_parse_month (MusterGame *game, const char *code, MusterMonth *month, GError **error);
