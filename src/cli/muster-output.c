/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-output.h"

#include <glib/gi18n.h>

#include <stdio.h>

#include "muster-text.h"

#define GUTTER 2

static void
print_cb (const char *text)
{
  fputs (text, stdout);
}

static void
printerr_cb (const char *text)
{
  fputs (text, stderr);
}

void
muster_output_init (void)
{
  g_set_print_handler (print_cb);
  g_set_printerr_handler (printerr_cb);
}

void
muster_say (const char *format, ...)
{
  g_autofree char *text = NULL;
  g_autofree char *clean = NULL;
  va_list args;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);

  /* A message may quote an argument or a file, which may hold anything. */
  clean = muster_text_clean (text);
  g_printerr ("%s\n", clean);
}

MusterColumns *
muster_columns_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
}

void
muster_columns_add (MusterColumns *self, const char *first, ...)
{
  GPtrArray *row = g_ptr_array_new_with_free_func (g_free);
  va_list args;

  va_start (args, first);
  for (const char *cell = first; cell != NULL; cell = va_arg (args, const char *))
    g_ptr_array_add (row, g_strdelimit (g_strdup (cell), "\t\r\n", ' '));
  va_end (args);

  g_ptr_array_add (self, row);
}

static GArray *
measure (MusterColumns *self)
{
  GArray *widths = g_array_new (FALSE, TRUE, sizeof (glong));

  for (guint i = 0; i < self->len; i++) {
    GPtrArray *row = self->pdata[i];

    g_array_set_size (widths, MAX (widths->len, row->len));
    for (guint j = 0; j < row->len; j++) {
      glong *width = &g_array_index (widths, glong, j);

      *width = MAX (*width, g_utf8_strlen (row->pdata[j], -1));
    }
  }

  return widths;
}

void
muster_columns_add_chance (MusterColumns *self, const char *label, double chance)
{
  /* Translators: a percentage. */
  g_autofree char *text = g_strdup_printf (_ ("%.1f%%"), chance * 100);

  muster_columns_add (self, label, text, NULL);
}

char *
muster_columns_to_string (MusterColumns *self)
{
  g_autoptr (GArray) widths = measure (self);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->len; i++) {
    GPtrArray *row = self->pdata[i];
    glong padding = 0;

    for (guint j = 0; j < row->len; j++) {
      const char *cell = row->pdata[j];

      /* Padding waits for a cell with something in it, so that no line ends in spaces. */
      if (*cell != '\0') {
        g_string_append_printf (text, "%*s%s", (int) padding, "", cell);
        padding = 0;
      }
      padding += g_array_index (widths, glong, j) - g_utf8_strlen (cell, -1) + GUTTER;
    }
    g_string_append_c (text, '\n');
  }

  return g_string_free (text, FALSE);
}

void
muster_columns_print (MusterColumns *self)
{
  g_autofree char *text = muster_columns_to_string (self);

  g_print ("%s", text);
}

void
muster_json_add_string (JsonBuilder *json, const char *name, const char *value)
{
  json_builder_set_member_name (json, name);
  if (value != NULL)
    json_builder_add_string_value (json, value);
  else
    json_builder_add_null_value (json);
}

void
muster_json_add_int (JsonBuilder *json, const char *name, int value)
{
  json_builder_add_int_value (json_builder_set_member_name (json, name), value);
}

void
muster_json_add_double (JsonBuilder *json, const char *name, double value)
{
  json_builder_add_double_value (json_builder_set_member_name (json, name), value);
}

void
muster_json_add_boolean (JsonBuilder *json, const char *name, gboolean value)
{
  json_builder_add_boolean_value (json_builder_set_member_name (json, name), value);
}

void
muster_json_begin_array (JsonBuilder *json, const char *name)
{
  json_builder_begin_array (json_builder_set_member_name (json, name));
}

void
muster_json_add_strings (JsonBuilder *json, const char *name, GStrv values)
{
  muster_json_begin_array (json, name);
  for (; *values != NULL; values++)
    json_builder_add_string_value (json, *values);
  json_builder_end_array (json);
}

void
muster_json_print (JsonBuilder *json)
{
  g_autoptr (JsonNode) root = json_builder_get_root (json);
  g_autofree char *text = json_to_string (root, TRUE);

  g_print ("%s\n", text);
}
