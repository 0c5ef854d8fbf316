/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "order-checks.h"

#include "fixture.h"
#include "muster-reading.h"
#include "muster-roster.h"

#define ROUNDS_PER_KIND 8
#define PICK(rand, array) ((array)[g_rand_int_range (rand, 0, G_N_ELEMENTS (array))])

MusterGame *
fixture_roster_game (void)
{
  MusterGame *game = fixture_game ();
  g_autofree char *path =
    g_test_build_filename (G_TEST_DIST, "..", "data", "samples", "roster.csv", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterImportResult) result = muster_roster_import_file (game, file, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpint (result->n_added, ==, 24);
  muster_game_forget_undo (game);

  return game;
}

static char *
dup_remarks (const MusterReading *reading, gboolean with_warnings)
{
  GString *text = g_string_new (NULL);

  MUSTER_FOR_EACH (MusterRemark, remark, reading->remarks) {
    if (with_warnings || remark->kind == MUSTER_REMARK_PROBLEM)
      g_string_append_printf (text, "%c%d: %s\n", remark->kind == MUSTER_REMARK_PROBLEM ? 'P' : 'W',
                              remark->line, remark->message);
  }

  return g_strchomp (g_string_free (text, FALSE));
}

static MusterReading *
read_cleanly (const MusterOrderTable *table,
              MusterGame *game,
              const char *text,
              const char *expected)
{
  MusterReading *reading =
    muster_reading_parse_assuming (game, text, &(MusterAssumptions){ .table = table }, NULL);
  g_autofree char *problems = dup_remarks (reading, FALSE);
  g_autofree char *printed = muster_reading_print (reading, game);

  if (*problems != '\0')
    g_test_message ("Reading:\n%s", text);
  g_assert_cmpstr (problems, ==, "");
  g_assert_cmpstr (printed, ==, expected);

  return reading;
}

void
assert_orders_read (const MusterOrderTable *table,
                    MusterGame *game,
                    const char *text,
                    const char *expected)
{
  muster_reading_free (read_cleanly (table, game, text, expected));
  muster_reading_free (read_cleanly (table, game, expected, expected));
}

void
assert_remarks (const MusterOrderTable *table,
                MusterGame *game,
                const char *text,
                const char *pattern)
{
  g_autoptr (MusterReading) reading =
    muster_reading_parse_assuming (game, text, &(MusterAssumptions){ .table = table }, NULL);
  g_autofree char *remarks = dup_remarks (reading, TRUE);

  if (!g_pattern_match_simple (pattern, remarks))
    g_assert_cmpstr (remarks, ==, pattern);
}

static char *
pick_id (GRand *rand, GPtrArray *taken_records)
{
  g_autoptr (GPtrArray) records = taken_records;

  return g_strdup (
    ((MusterRecord *) records->pdata[g_rand_int_range (rand, 0, (int) records->len)])->id);
}

static GPtrArray *
list_frontier_regiments (MusterGame *game)
{
  GPtrArray *regiments = muster_army_list_level (game, MUSTER_LEVEL_REGIMENT);

  for (guint i = regiments->len; i > 0; i--)
    if (!((MusterUnitData *) regiments->pdata[i - 1])->frontier)
      g_ptr_array_remove_index (regiments, i - 1);

  return regiments;
}

static char *
pick_value (GRand *rand, MusterGame *game, const MusterArgument *argument)
{
  static const char *const texts[] = {
    "he laughed at my hat", "pay up, or else rest.", ": 100% “sure”", "“Oui”", "Week 1: ditto",
  };
  g_auto (GStrv) words = muster_words_split (argument->words);
  int word = words[0] ? g_rand_int_range (rand, 0, (int) g_strv_length (words)) : 0;
  int number = g_rand_int_range (rand, argument->min, argument->max + 1);

  switch (argument->kind) {
  case MUSTER_ARGUMENT_CHARACTER:
    return pick_id (rand, muster_sheet_list_active (game));
  case MUSTER_ARGUMENT_REGIMENT:
    return pick_id (rand, muster_army_list_level (game, MUSTER_LEVEL_REGIMENT));
  case MUSTER_ARGUMENT_FRONTIER_REGIMENT:
    return pick_id (rand, list_frontier_regiments (game));
  case MUSTER_ARGUMENT_FORMATION:
    return pick_id (rand, muster_army_list_level (game, g_rand_int_range (rand, MUSTER_LEVEL_ARMY,
                                                                          MUSTER_LEVEL_REGIMENT)));
  case MUSTER_ARGUMENT_POST:
    return pick_id (rand, muster_game_list (game, &muster_post_type, NULL));
  case MUSTER_ARGUMENT_RECORD:
    return pick_id (rand, argument->type->is_current
                            ? muster_game_list_current (game, argument->type)
                            : muster_game_list (game, argument->type, NULL));
  case MUSTER_ARGUMENT_RANK:
    return g_strdup (muster_rank_terms[g_rand_int_range (rand, 0, MUSTER_RANK_FIELD_MARSHAL + 1)]);
  case MUSTER_ARGUMENT_CHOICE:
    return g_strdup (words[word]);
  case MUSTER_ARGUMENT_LIST:
    return g_strjoinv (" ", words + word);
  case MUSTER_ARGUMENT_NUMBER:
    return g_strdup_printf ("%d", argument->is_times ? MAX (number, 2) : number);
  case MUSTER_ARGUMENT_SPLIT:
    return g_strdup_printf ("%d/%d", number, argument->min);
  default:
    return g_strdup (PICK (rand, texts));
  }
}

/* A week's action, which takes the extra @id if that is not NULL. */
static int
pick_action (GRand *rand, const MusterOrderTable *table, const char *id)
{
  int kind;

  do
    kind = g_rand_int_range (rand, 0, table->n_entries);
  while (table->entries[kind].section != MUSTER_SECTION_WEEK ||
         (id != NULL && !muster_words_contain (table->entries[kind].extras, id)));

  return kind;
}

static void
add_random_order (GRand *rand,
                  MusterGame *game,
                  MusterReading *reading,
                  MusterOrderScope scope,
                  int kind,
                  int week)
{
  const MusterOrderInfo *info = &reading->table->entries[kind];
  gboolean is_condition = info->section == MUSTER_SECTION_CONDITION;
  MusterOrder order = {
    .kind = kind,
    .week = muster_order_section_is_weekly (info->section) ? week : 0,
    .negated = is_condition && g_rand_boolean (rand),
  };

  for (int i = 0; i < muster_order_info_count_arguments (info); i++) {
    g_autofree char *value = pick_value (rand, game, &info->arguments[i]);

    g_assert_nonnull (info->arguments[i].label);
    if (!info->arguments[i].optional || g_rand_boolean (rand))
      g_assert_true (muster_field_parse (muster_argument_get_field (&info->arguments[i]), &order,
                                         value, reading->pool, NULL));
  }

  if (info->section == MUSTER_SECTION_EXTRA)
    add_random_order (rand, game, reading, scope, pick_action (rand, reading->table, info->id),
                      week);
  muster_reading_add (reading, scope, &order);

  if (is_condition)
    add_random_order (rand, game, reading, scope, pick_action (rand, reading->table, NULL), week);
}

MusterReading *
fixture_every_order (MusterGame *game, const char *who)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  MusterReading *reading = muster_reading_new (game, who);

  for (int kind = 0; kind < MUSTER_N_ORDER_KINDS; kind++)
    add_random_order (rand, game, reading, MUSTER_SCOPE_MONTH, kind, 1 + kind % MUSTER_N_WEEKS);

  return reading;
}

void
fixture_add_random_order (GRand *rand, MusterGame *game, MusterReading *reading)
{
  int kind = g_rand_int_range (rand, 0, MUSTER_N_ORDER_KINDS);

  add_random_order (rand, game, reading, MUSTER_SCOPE_MONTH, kind,
                    g_rand_int_range (rand, 1, MUSTER_N_WEEKS + 1));
}

static void
assert_same_orders (GPtrArray *actual, GPtrArray *expected)
{
  g_assert_cmpint (actual ? (int) actual->len : -1, ==, expected ? (int) expected->len : -1);

  for (guint i = 0; actual != NULL && expected != NULL && i < expected->len; i++)
    g_assert_true (muster_record_equal (actual->pdata[i], expected->pdata[i]));
}

void
assert_orders_read_back (const MusterOrderTable *table, MusterGame *game)
{
  static const char *const prose[] = { NULL, "Vive le roi !",
                                       "Notes: spy\n\n> quoted\n--\nThanks" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int round = 0; round < ROUNDS_PER_KIND * table->n_entries; round++) {
    g_autofree char *who = pick_id (rand, muster_sheet_list_players (game));
    g_autoptr (MusterReading) written = muster_reading_new (game, who);
    g_autoptr (MusterReading) read = NULL;
    g_autofree char *text = NULL;

    written->table = table;
    written->month += g_rand_int_range (rand, 0, 24);
    written->press = PICK (rand, prose);
    written->notes = PICK (rand, prose);
    for (int i = g_rand_int_range (rand, 0, 6); i >= 0; i--)
      add_random_order (rand, game, written, g_rand_int_range (rand, 0, MUSTER_N_SCOPES),
                        i == 0 ? round % table->n_entries
                               : g_rand_int_range (rand, 0, table->n_entries),
                        g_rand_int_range (rand, 1, MUSTER_N_WEEKS + 1));

    text = muster_reading_print (written, game);
    read = read_cleanly (table, game, text, text);

    g_assert_cmpstr (read->who, ==, who);
    g_assert_cmpint (read->month, ==, written->month);
    g_assert_cmpstr (read->press, ==, written->press);
    g_assert_cmpstr (read->notes, ==, written->notes);
    for (MusterOrderScope scope = 0; scope < MUSTER_N_SCOPES; scope++)
      assert_same_orders (read->orders[scope], written->orders[scope]);
  }
}
