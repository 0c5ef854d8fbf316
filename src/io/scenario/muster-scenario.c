/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-scenario.h"

#include <glib/gi18n-lib.h>

#include "muster-game-format.h"
#include "muster-safe-write.h"
#include "muster-scenario-resource.h"
#include "muster-xml-reader.h"

#define RESOURCE_FOLDER "/muster/scenarios/"

/* Those that data/its/muster-scenario.its selects. */
#define TRANSLATED_ATTRIBUTES "name description attacker defender"

typedef struct {
  const MusterRecordType *type;
  int index;
  int line;
} Place;

typedef struct {
  const MusterRuleset *rules;
  MusterBattle *battle;
  GArray *places;
  gboolean is_bundled;
} Reader;

static gboolean
read_fields (Reader *self,
             const MusterXmlElement *element,
             MusterRecord *part,
             int index,
             GError **error)
{
  g_array_append_vals (self->places, &(Place){ part->type, index, element->line }, 1);

  for (int i = 0; i < element->n_attributes; i++) {
    const MusterXmlAttribute *attribute = &element->attributes[i];
    const char *value = attribute->value;

    if (element->depth == 0 && muster_words_contain ("version system", attribute->name))
      continue;
    if (self->is_bundled && muster_words_contain (TRANSLATED_ATTRIBUTES, attribute->name))
      value = _ (value);
    if (!muster_battle_set_field (self->battle, part, attribute->name, value, error))
      return FALSE;
  }

  return TRUE;
}

static gboolean
read_root (Reader *self, const MusterXmlElement *element, GError **error)
{
  const char *version_text = muster_xml_element_lookup (element, "version");
  const char *system_id = muster_xml_element_lookup (element, "system");
  const MusterBattleSystem *system = muster_battle_system_lookup (system_id);
  g_autofree char *quoted = muster_text_excerpt (system_id ? system_id : "");
  int version;

  if (!muster_same (element->name, muster_battle_head_type.name))
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("This is not a Muster scenario"));
  if (version_text == NULL || !muster_text_parse_int (version_text, &version) || version < 1)
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("The format’s version is missing or damaged"));
  if (version > MUSTER_SCENARIO_VERSION)
    return muster_fail (error, MUSTER_ERROR_TOO_NEW,
                        _ ("This scenario is for a newer version of Muster"));
  if (system == NULL)
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("“%1$s” cannot be “%2$s”"), "system",
                        quoted);

  self->battle = muster_battle_new_bare (system, self->rules, NULL);

  return read_fields (self, element, (MusterRecord *) &self->battle->head, 0, error);
}

static gboolean
element_cb (const MusterXmlElement *element, gpointer user_data, GError **error)
{
  Reader *self = user_data;
  g_autofree char *name = NULL;

  if (element->depth == 0)
    return read_root (self, element, error);

  for (int i = 0; element->depth == 1 && self->battle->system->part_types[i] != NULL; i++) {
    const MusterRecordType *type = self->battle->system->part_types[i];
    int index = (int) self->battle->parts[i]->len;

    if (muster_same (element->name, type->name))
      return read_fields (self, element, muster_battle_add_part (self->battle, type), index,
                          error) &&
             (index < MUSTER_MAX_BATTLE_PARTS || muster_battle_check (self->battle, NULL, error));
  }

  name = muster_text_excerpt (element->name);

  return muster_fail (error, MUSTER_ERROR_INVALID, _ ("<%s> does not belong here"), name);
}

static int
find_line (Reader *self, gconstpointer culprit)
{
  for (guint i = 0; i < self->places->len; i++) {
    const Place *place = &g_array_index (self->places, Place, i);

    if (muster_battle_lookup_part (self->battle, place->type, place->index) == culprit)
      return place->line;
  }

  return 1;
}

static MusterBattle *
read_stream (GInputStream *stream,
             const char *name,
             const MusterRuleset *rules,
             gboolean is_bundled,
             GCancellable *cancellable,
             GError **error)
{
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (Place));
  Reader self = { rules, NULL, places, is_bundled };
  gboolean is_read = muster_xml_read (stream, name, element_cb, &self, cancellable, error);
  g_autoptr (MusterBattle) battle = self.battle;
  gconstpointer culprit;

  if (!is_read)
    return NULL;

  if (!muster_battle_check_ready (battle, &culprit, error)) {
    muster_error_locate (error, name, find_line (&self, culprit));
    return NULL;
  }

  return g_steal_pointer (&battle);
}

MusterBattle *
muster_scenario_read (GInputStream *stream,
                      const char *name,
                      const MusterRuleset *rules,
                      GCancellable *cancellable,
                      GError **error)
{
  return read_stream (stream, name, rules, FALSE, cancellable, error);
}

MusterBattle *
muster_scenario_load (GFile *file,
                      const MusterRuleset *rules,
                      GCancellable *cancellable,
                      GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);
  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (base);

  return stream ? muster_scenario_read (G_INPUT_STREAM (stream), name, rules, cancellable, error)
                : NULL;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate ((*(MusterBattle *const *) a)->head.name,
                         (*(MusterBattle *const *) b)->head.name);
}

GPtrArray *
muster_scenario_list_bundled (const MusterRuleset *rules)
{
  GResource *resource = muster_scenario_get_resource ();
  g_auto (GStrv) names = g_resource_enumerate_children (resource, RESOURCE_FOLDER, 0, NULL);
  GPtrArray *scenarios = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_battle_free);

  for (int i = 0; names != NULL && names[i] != NULL; i++) {
    g_autofree char *path = g_strconcat (RESOURCE_FOLDER, names[i], NULL);
    g_autoptr (GInputStream) stream = g_resource_open_stream (resource, path, 0, NULL);
    MusterBattle *scenario = read_stream (stream, names[i], rules, TRUE, NULL, NULL);

    /* A game's house rules may forbid what a scenario holds. */
    if (scenario != NULL)
      g_ptr_array_add (scenarios, scenario);
  }

  g_ptr_array_sort (scenarios, compare_names);

  return scenarios;
}

static void
append_fields (GString *out, const MusterRecord *part)
{
  for (guint i = 0; i < part->type->n_fields; i++) {
    const MusterField *field = &part->type->fields[i];
    MusterFieldScratch scratch;

    /* A choice is clearer spelt out, even when it is the first. */
    if (field->flags & MUSTER_FIELD_EDITABLE &&
        (field->kind == MUSTER_FIELD_CHOICE || !muster_field_is_default (field, part)))
      muster_format_append_attribute (out, field->name,
                                      muster_field_format (field, part, &scratch));
  }
}

GBytes *
muster_scenario_write (const MusterBattle *scenario)
{
  GString *out = g_string_new ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
  const MusterRecord *part;

  g_string_append_printf (out, "<scenario version=\"%d\" system=\"%s\"", MUSTER_SCENARIO_VERSION,
                          scenario->system->id);
  append_fields (out, (const MusterRecord *) &scenario->head);
  g_string_append (out, ">\n");

  for (const MusterRecordType *const *type = scenario->system->part_types; *type != NULL; type++) {
    for (int i = 0; (part = muster_battle_lookup_part (scenario, *type, i)) != NULL; i++) {
      g_string_append_printf (out, "  <%s", (*type)->name);
      append_fields (out, part);
      g_string_append (out, "/>\n");
    }
  }

  return g_string_free_to_bytes (g_string_append (out, "</scenario>\n"));
}

gboolean
muster_scenario_save (const MusterBattle *scenario,
                      GFile *file,
                      GCancellable *cancellable,
                      GError **error)
{
  g_autoptr (GBytes) text = muster_scenario_write (scenario);

  return muster_battle_check_ready (scenario, NULL, error) &&
         muster_safe_write (file, text, MUSTER_WRITE_PUBLIC, cancellable, error);
}
