/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fuzz.h"
#include "muster-store.h"

#define MOST_CELLS_AT_ONCE 30
#define MOST_FIELDS_AT_ONCE 4

static int
pick (GRand *rand, gsize n)
{
  return g_rand_int_range (rand, 0, (int) n);
}

static const char *
pick_word (GRand *rand, const char *const *words)
{
  return words[pick (rand, g_strv_length ((GStrv) words))];
}

static char *
dup_number (GRand *rand, int min, int max)
{
  const int numbers[] = { min, max, CLAMP (g_rand_int_range (rand, -2, 13), min, max),
                          (int) g_rand_double_range (rand, min, max) };

  return g_strdup_printf ("%d", numbers[pick (rand, G_N_ELEMENTS (numbers))]);
}

/* Records */

/* The value of an attribute called @name, or else of any, in one of @lines. */
static char *
dup_borrowed_word (GRand *rand, const char *name, const char *const *lines)
{
  g_autofree char *opening = g_strdup_printf (" %s=\"", g_rand_boolean (rand) ? name : "id");

  for (int tries = 0; tries < 100; tries++) {
    const char *value = strstr (pick_word (rand, lines), opening);

    if (value != NULL) {
      value += strlen (opening);
      return g_strndup (value, strcspn (value, "\""));
    }
  }

  return g_strdup ("x");
}

static char *
dup_value (GRand *rand, const MusterField *field, const char *const *lines)
{
  static const char *const flags[] = { "true", "false", NULL };
  static const char *const months[] = { "",        "0001-01", "1630-03", "1630-04",
                                        "1630-05", "9999-12", NULL };
  static const char *const oddities[] = {
    "",  "x", " ", "0", "-1", "2147483647 2147483647", "x=2147483647 x=2147483647", "%s%n{who}&lt;",
    NULL
  };

  switch (field->kind) {
  case MUSTER_FIELD_NUMBER:
    return dup_number (rand, field->min, field->max);
  case MUSTER_FIELD_FLAG:
    return g_strdup (pick_word (rand, flags));
  case MUSTER_FIELD_CHOICE:
    return g_strdup (pick_word (rand, field->choices));
  case MUSTER_FIELD_MONTH:
    return g_strdup (pick_word (rand, months));
  default:
    return g_rand_boolean (rand) ? g_strdup (pick_word (rand, oddities))
                                 : dup_borrowed_word (rand, field->name, lines);
  }
}

/* Sets one field of the last record in @line, if that field has all of @flags. */
static void
change_field (GString *line, GRand *rand, MusterFieldFlags flags, const char *const *lines)
{
  const char *closing = g_strrstr (line->str, "/>");
  const char *tag = closing ? g_strrstr_len (line->str, closing - line->str, "<") : NULL;
  g_autofree char *name = tag ? g_strndup (tag + 1, strcspn (tag + 1, " /")) : NULL;
  const MusterRecordType *type =
    muster_same (name, "event") ? &muster_event_type : muster_record_type_lookup (name);
  const MusterField *field = type ? &type->fields[pick (rand, type->n_fields)] : NULL;
  g_autofree char *opening = NULL;
  g_autofree char *value = NULL;
  g_autofree char *attribute = NULL;
  const char *old;

  if (tag == NULL || field == NULL || (field->flags & flags) != flags)
    return;

  opening = g_strdup_printf (" %s=\"", field->name);
  value = dup_value (rand, field, lines);
  attribute = g_strconcat (opening, value, "\"", NULL);
  old = strstr (tag, opening);
  if (old != NULL) {
    gssize start = old - line->str;
    gsize length = strlen (opening) + strcspn (old + strlen (opening), "\"") + 1;

    g_string_erase (line, start, (gssize) MIN (length, line->len - start));
    g_string_insert (line, start, attribute);
  } else {
    g_string_insert (line, closing - line->str, attribute);
  }
}

static void
change_fields (GString *line, GRand *rand, MusterFieldFlags flags, const char *const *lines)
{
  for (int n = pick (rand, MOST_FIELDS_AT_ONCE); n >= 0; n--)
    change_field (line, rand, flags, lines);
}

void
fuzz_mutate_scenario (GString *input, GRand *rand)
{
  g_auto (GStrv) lines = g_strsplit (input->str, "\n", -1);

  g_string_truncate (input, 0);
  for (int i = 0; lines[i] != NULL; i++) {
    g_autoptr (GString) line = g_string_new (lines[i]);

    if (pick (rand, 16) == 0 && g_str_has_suffix (line->str, "/>"))
      g_string_append_printf (input, "%s\n", line->str);
    if (pick (rand, 4) == 0)
      change_fields (line, rand, MUSTER_FIELD_EDITABLE, (const char *const *) lines);
    if (line->len > 0)
      g_string_append_printf (input, "%s\n", line->str);
  }
}

/* Units, posts and NPCs fill most of a game, so the type is picked first. */
static guint
pick_game_line (GRand *rand, const char *const *lines)
{
  guint n_lines = g_strv_length ((GStrv) lines);
  guint n_types = g_strv_length ((GStrv) muster_record_types);
  g_autofree char *tag = g_strdup_printf ("<%s ", muster_record_types[pick (rand, n_types)]->name);
  const char *const wanted[] = { tag, tag, tag, "<event ", "<changed>", "\"AdT\"", "", NULL };
  const char *part = pick_word (rand, wanted);
  guint picked = 0;

  for (guint i = 0, n_matches = 0; i < n_lines; i++)
    if (strstr (lines[i], part) != NULL && pick (rand, ++n_matches) == 0)
      picked = i;

  return picked;
}

void
fuzz_mutate_game (GString *input, GRand *rand)
{
  const char *const *lines = fuzz_get_game_lines ();

  for (int n = pick (rand, 3); n >= 0; n--) {
    guint index = pick_game_line (rand, lines);
    g_autoptr (GString) line = g_string_new (pick (rand, 10) == 0 ? "" : lines[index]);

    change_fields (line, rand, 0, lines);
    g_string_append_printf (input, "\n%u %s", index + 1, g_strchug (line->str));
  }
}

/* House rules */

static char *
dup_cell_value (GRand *rand, const MusterRuleset *rules, const MusterCellRule *rule)
{
  g_auto (GStrv) words = muster_words_split (rule->words ? rule->words : "x");
  const MusterTable *named = rule->rows_of ? muster_ruleset_get_table (rules, rule->rows_of) : NULL;

  if (rule->may_be_blank && pick (rand, 3) == 0)
    return g_strdup ("-");

  switch (rule->kind) {
  case MUSTER_CELL_NUMBER:
    return dup_number (rand, rule->min, rule->max);
  case MUSTER_CELL_SWITCH:
    return dup_number (rand, 0, 1);
  case MUSTER_CELL_COLOUR:
    return g_strdup ("#000000");
  default:
    return g_strdup (named ? named->rows[pick (rand, named->n_rows)].id
                           : pick_word (rand, (const char *const *) words));
  }
}

static void
add_house_rule (GString *input, GRand *rand, const MusterRuleset *rules)
{
  const GPtrArray *tables = muster_ruleset_get_tables (rules);
  const MusterTable *table = tables->pdata[pick (rand, tables->len)];
  int row = pick (rand, table->n_rows);
  int column = pick (rand, table->n_columns);
  g_autofree char *id = muster_table_dup_cell_id (table, row, column);
  g_autofree char *value = dup_cell_value (rand, rules, muster_table_get_rule (table, row, column));
  g_autofree char *line = g_strdup_printf ("<house-rule id=\"%s\" value=\"%s\"/>\n", id, value);
  const char *end = strstr (input->str, "</house-rules>");

  if (end != NULL && !table->is_fixed && strstr (input->str, id) == NULL)
    g_string_insert (input, end - input->str, line);
}

void
fuzz_mutate_house_rules (GString *input, GRand *rand)
{
  static MusterRuleset *rules;

  if (rules == NULL)
    rules = muster_ruleset_new_built_in ();

  for (int n = pick (rand, MOST_CELLS_AT_ONCE); n >= 0; n--)
    add_house_rule (input, rand, rules);
}
