/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-game-schema.h"

#include "muster-battle-system.h"
#include "muster-game-format.h"
#include "muster-store.h"

/* clang-format off */
static const char head[] =
  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
  "<!-- Muster's saved game. Written by tests/tools/write-schema: do not edit. -->\n"
  "<grammar xmlns=\"http://relaxng.org/ns/structure/1.0\"\n"
  "         datatypeLibrary=\"http://www.w3.org/2001/XMLSchema-datatypes\">\n"
  "  <start>\n"
  "    <element name=\"muster\">\n"
  "      <attribute name=\"version\"><value>" G_STRINGIFY (MUSTER_FORMAT_VERSION) "</value></attribute>\n"
  "      <zeroOrMore><ref name=\"record\"/></zeroOrMore>\n"
  "      <element name=\"journal\"><zeroOrMore><ref name=\"events\"/></zeroOrMore></element>\n"
  "      <optional><element name=\"done\"><ref name=\"sets\"/></element></optional>\n"
  "      <optional><element name=\"waiting\"><ref name=\"sets\"/></element></optional>\n"
  "      <optional><element name=\"replaced\"><ref name=\"sets\"/></element></optional>\n"
  "    </element>\n"
  "  </start>\n"
  "  <define name=\"month\">\n"
  "    <data type=\"string\"><param name=\"pattern\">[0-9]{4}-(0[1-9]|1[0-2])</param></data>\n"
  "  </define>\n"
  "  <define name=\"date\">\n"
  "    <attribute name=\"month\"><ref name=\"month\"/></attribute>\n"
  "    <optional><attribute name=\"step\"/></optional>\n"
  "  </define>\n"
  "  <define name=\"events\">\n"
  "    <element name=\"events\">\n"
  "      <ref name=\"date\"/>\n"
  "      <zeroOrMore><ref name=\"event\"/></zeroOrMore>\n"
  "    </element>\n"
  "  </define>\n"
  "  <define name=\"sets\">\n"
  "    <zeroOrMore>\n"
  "      <choice>\n"
  "        <element name=\"step\"><ref name=\"set\"/></element>\n"
  "        <element name=\"edit\"><optional><attribute name=\"name\"/></optional><ref name=\"set\"/></element>\n"
  "      </choice>\n"
  "    </zeroOrMore>\n"
  "  </define>\n"
  "  <define name=\"set\">\n"
  "    <ref name=\"date\"/>\n"
  "    <optional><attribute name=\"events\"><data type=\"nonNegativeInteger\"/></attribute></optional>\n"
  "    <zeroOrMore>\n"
  "      <choice>\n"
  "        <element name=\"added\"><ref name=\"record\"/></element>\n"
  "        <element name=\"removed\"><ref name=\"record\"/></element>\n"
  "        <element name=\"changed\"><ref name=\"record\"/><ref name=\"record\"/></element>\n"
  "        <ref name=\"events\"/>\n"
  "      </choice>\n"
  "    </zeroOrMore>\n"
  "  </define>\n";
/* clang-format on */

static void
append_values (GString *out, const char *const *values)
{
  g_string_append (out, "<choice>");
  for (int i = 0; values[i] != NULL; i++)
    g_string_append_printf (out, "<value>%s</value>", values[i]);
  g_string_append (out, "</choice>");
}

static void
append_datatype (GString *out, const MusterField *field)
{
  switch (field->kind) {
  case MUSTER_FIELD_NUMBER:
    g_string_append_printf (out,
                            "<data type=\"int\"><param name=\"minInclusive\">%d</param>"
                            "<param name=\"maxInclusive\">%d</param></data>",
                            field->min, field->max);
    break;
  case MUSTER_FIELD_FLAG:
    append_values (out, (const char *const[]){ "true", "false", NULL });
    break;
  case MUSTER_FIELD_CHOICE:
    append_values (out, field->choices);
    break;
  case MUSTER_FIELD_MONTH:
    g_string_append (out, "<ref name=\"month\"/>");
    break;
  default:
    g_string_append (out, "<text/>");
  }
}

/* Every field but the kind is optional, because the log holds parts of records.
 *
 * To a schema, <interleave> around attributes means nothing. Without it libxml2 tries every subset
 * of the optional ones and never finishes. Around elements, it would stop libxml2 streaming. */
static void
append_type (GString *out, const MusterRecordType *type)
{
  g_string_append_printf (out, "  <define name=\"%s\">\n    <element name=\"%s\">\n", type->name,
                          type->name);
  g_string_append (out, "     <interleave>\n");
  if (type != &muster_event_type)
    g_string_append (out, "      <attribute name=\"id\"/>\n");

  for (const MusterField *field = type->fields; field < type->fields + type->n_fields; field++) {
    if (muster_field_is_kind (field)) {
      g_string_append_printf (
        out, "      <attribute name=\"%s\"><data type=\"token\"/></attribute>\n", field->name);
    } else if (!muster_format_is_on_wrapper (type, field)) {
      g_string_append_printf (out, "      <optional><attribute name=\"%s\">", field->name);
      append_datatype (out, field);
      g_string_append (out, "</attribute></optional>\n");
    }
  }

  g_string_append (out, "     </interleave>\n    </element>\n  </define>\n");
}

char *
muster_game_schema_dup (void)
{
  GString *out = g_string_new (head);

  g_string_append (out, "  <define name=\"record\">\n    <choice>\n");
  for (int i = 0; muster_record_types[i] != NULL; i++)
    g_string_append_printf (out, "      <ref name=\"%s\"/>\n", muster_record_types[i]->name);
  g_string_append (out, "    </choice>\n  </define>\n");

  for (int i = 0; muster_record_types[i] != NULL; i++)
    append_type (out, muster_record_types[i]);
  append_type (out, &muster_event_type);

  return g_string_free (g_string_append (out, "</grammar>\n"), FALSE);
}

static void
append_editable_fields (GString *out, const MusterRecordType *type, const char *indent)
{
  static const MusterRecordBuffer blank = { .bytes = { 0 } };

  for (const MusterField *field = type->fields; field < type->fields + type->n_fields; field++) {
    gboolean is_optional = muster_field_check (field, &blank, NULL);

    if (field->flags & MUSTER_FIELD_EDITABLE) {
      g_string_append_printf (out, "%s%s<attribute name=\"%s\">", indent,
                              is_optional ? "<optional>" : "", field->name);
      append_datatype (out, field);
      g_string_append_printf (out, "</attribute>%s\n", is_optional ? "</optional>" : "");
    }
  }
}

static void
append_system (GString *out, const MusterBattleSystem *system)
{
  g_string_append_printf (out,
                          "   <element name=\"scenario\">\n"
                          "    <interleave>\n"
                          "     <attribute name=\"version\"><value>%d</value></attribute>\n"
                          "     <attribute name=\"system\"><value>%s</value></attribute>\n",
                          MUSTER_SCENARIO_VERSION, system->id);
  append_editable_fields (out, &muster_battle_head_type, "     ");
  g_string_append (out, "    </interleave>\n    <zeroOrMore><choice>\n");

  for (int i = 0; system->part_types[i] != NULL; i++) {
    g_string_append_printf (out, "     <element name=\"%s\"><interleave><empty/>\n",
                            system->part_types[i]->name);
    append_editable_fields (out, system->part_types[i], "      ");
    g_string_append (out, "     </interleave></element>\n");
  }

  g_string_append (out, "    </choice></zeroOrMore>\n   </element>\n");
}

char *
muster_scenario_schema_dup (void)
{
  GString *out = g_string_new (
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
    "<!-- A battle's scenario. Written by tests/tools/write-schema: do not edit. -->\n"
    "<grammar xmlns=\"http://relaxng.org/ns/structure/1.0\"\n"
    "         datatypeLibrary=\"http://www.w3.org/2001/XMLSchema-datatypes\">\n"
    " <start>\n"
    "  <choice>\n");

  for (int i = 0; muster_battle_systems[i] != NULL; i++)
    append_system (out, muster_battle_systems[i]);

  return g_string_free (g_string_append (out, "  </choice>\n </start>\n</grammar>\n"), FALSE);
}
