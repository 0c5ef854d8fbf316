/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

#include "muster-pages.h"

/* Keeps @property of @object in step with the setting @key. Where the schema is not installed,
 * the property keeps the value that it has. */
void muster_settings_bind (const char *key, gpointer object, const char *property);

/* The paper last chosen, or A4 where the schema is not installed. */
MusterPaper muster_settings_get_paper (void);
