/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

/* The RELAX NG schema of the saved game, made from the records' field tables. */
char *muster_game_schema_dup (void);

/* The same for scenario files. */
char *muster_scenario_schema_dup (void);
