/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-settings.h"

/* NULL where the schema is not installed, or lacks @key. */
static GSettings *
open_settings (const char *key)
{
  GSettingsSchemaSource *source = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchema) schema = NULL;

  if (source != NULL)
    schema = g_settings_schema_source_lookup (source, APP_ID, TRUE);
  if (schema == NULL || !g_settings_schema_has_key (schema, key))
    return NULL;

  return g_settings_new_full (schema, NULL, NULL);
}

MusterPaper
muster_settings_get_paper (void)
{
  g_autoptr (GSettings) settings = open_settings ("paper-size");
  g_autofree char *id = settings ? g_settings_get_string (settings, "paper-size") : NULL;

  return g_strcmp0 (id, muster_paper_ids[MUSTER_PAPER_LETTER]) == 0 ? MUSTER_PAPER_LETTER
                                                                    : MUSTER_PAPER_A4;
}

void
muster_settings_bind (const char *key, gpointer object, const char *property)
{
  g_autoptr (GSettings) settings = open_settings (key);

  if (settings == NULL)
    return;

  g_settings_bind (settings, key, object, property,
                   G_SETTINGS_BIND_GET_NO_CHANGES | G_SETTINGS_BIND_GET | G_SETTINGS_BIND_SET |
                     G_SETTINGS_BIND_NO_SENSITIVITY);
}
