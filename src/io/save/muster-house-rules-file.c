/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-house-rules-file.h"

#include <glib/gi18n-lib.h>

#include "muster-edit.h"
#include "muster-game-format.h"
#include "muster-house-rules.h"
#include "muster-safe-write.h"
#include "muster-upgrades.h"
#include "muster-user-text.h"
#include "muster-xml-reader.h"

typedef struct {
  MusterGame *game;
  GHashTable *cells; /* those that the file sets */
} Reader;

GBytes *
muster_house_rules_write (MusterGame *game)
{
  g_autoptr (GPtrArray) rules = muster_house_rules_list_portable (game);
  GString *out = g_string_new ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");

  g_string_append_printf (out, "<house-rules version=\"%d\">\n", MUSTER_FORMAT_VERSION);
  MUSTER_FOR_EACH (MusterHouseRule, rule, rules) {
    g_string_append (out, "  <house-rule");
    muster_format_append_attribute (out, "id", rule->id);
    muster_format_append_attribute (out, "value", rule->value);
    g_string_append (out, "/>\n");
  }

  return g_string_free_to_bytes (g_string_append (out, "</house-rules>\n"));
}

static gboolean
read_root (const MusterXmlElement *element, GError **error)
{
  const char *text = muster_xml_element_lookup (element, "version");
  int version;

  if (!g_str_equal (element->name, "house-rules") || text == NULL ||
      !muster_text_parse_int (text, &version))
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("This is not a file of house rules"));
  if (version > MUSTER_FORMAT_VERSION)
    return muster_fail (error, MUSTER_ERROR_TOO_NEW,
                        _ ("These house rules come from a later version of Muster"));

  return TRUE;
}

static gboolean
element_cb (const MusterXmlElement *element, gpointer user_data, GError **error)
{
  Reader *self = user_data;
  const char *id = muster_xml_element_lookup (element, "id");
  const char *value = muster_xml_element_lookup (element, "value");

  if (element->depth == 0)
    return read_root (element, error);

  if (element->depth > 1 || !g_str_equal (element->name, "house-rule") || id == NULL ||
      value == NULL || element->n_attributes != 2)
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("Each rule must be a “house-rule” with just an “id” and a “value”"));
  if (!muster_edit_house_rule (self->game, id, value, error))
    return FALSE;

  return g_hash_table_add (self->cells, g_strdup (id)) ||
         muster_fail (error, MUSTER_ERROR_INVALID, _ ("The cell “%s” is set twice"), id);
}

gboolean
muster_house_rules_read (MusterGame *game, GInputStream *stream, const char *name, GError **error)
{
  g_autoptr (GPtrArray) former = muster_house_rules_list_portable (game);
  g_autoptr (GHashTable) cells = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gboolean ok;

  muster_game_begin_edit (game, _ ("Import House Rules"));

  ok = muster_upgrades_read (stream, name, element_cb, &(Reader){ game, cells }, NULL, error);
  MUSTER_FOR_EACH (MusterHouseRule, rule, former) {
    if (ok && !g_hash_table_contains (cells, rule->id))
      ok = muster_edit_house_rule (game, rule->id, NULL, error);
  }

  return muster_game_finish (game, ok, error);
}

gboolean
muster_house_rules_export (MusterGame *game, GFile *file, GError **error)
{
  g_autoptr (GBytes) contents = muster_house_rules_write (game);

  return muster_safe_write (file, contents, MUSTER_WRITE_PUBLIC, NULL, error);
}

gboolean
muster_house_rules_import (MusterGame *game, GFile *file, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  g_autofree char *name = muster_user_text_dup_name (file);

  return stream != NULL && muster_house_rules_read (game, G_INPUT_STREAM (stream), name, error);
}
