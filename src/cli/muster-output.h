/* SPDX-License-Identifier: MIT */

#pragma once

#include <json-glib/json-glib.h>

/* Makes g_print() and g_printerr() write UTF-8, whatever the locale. */
void muster_output_init (void);

/* One line for the person at the terminal, on standard error. */
void muster_say (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Rows of text, lined up. */
typedef GPtrArray MusterColumns;

MusterColumns *muster_columns_new (void);
void muster_columns_add (MusterColumns *self, const char *first, ...) G_GNUC_NULL_TERMINATED;
void muster_columns_add_chance (MusterColumns *self, const char *label, double chance);
char *muster_columns_to_string (MusterColumns *self);
void muster_columns_print (MusterColumns *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterColumns, g_ptr_array_unref)

/* Members of the object being built. A NULL @value is null. */
void muster_json_add_string (JsonBuilder *json, const char *name, const char *value);
void muster_json_add_int (JsonBuilder *json, const char *name, int value);
void muster_json_add_double (JsonBuilder *json, const char *name, double value);
void muster_json_add_boolean (JsonBuilder *json, const char *name, gboolean value);
void muster_json_add_strings (JsonBuilder *json, const char *name, GStrv values);
void muster_json_begin_array (JsonBuilder *json, const char *name);

void muster_json_print (JsonBuilder *json);
