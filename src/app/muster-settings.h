/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

/* Keeps @property of @object in step with the setting @key. Where the schema is not installed,
 * the property keeps the value that it has. */
void muster_settings_bind (const char *key, gpointer object, const char *property);

/* The value of @key, or NULL where the schema is not installed. */
char *muster_settings_dup_string (const char *key);
