/* SPDX-License-Identifier: MIT */

/* Any run of edits keeps the game sound, and can be undone, redone, saved and opened. */

#include "config.h"

#include "muster-check.h"
#include "muster-edit.h"
#include "muster-history.h"
#include "muster-inputs.h"
#include "muster-move.h"
#include "muster-order.h"
#include "muster-past-army.h"
#include "muster-runner.h"
#include "saving.h"

#define N_EDITS 120
#define EDITS_BETWEEN_SAVES 10

/* A refused edit is as good a test as one that is made, so their errors are ignored. */
typedef void (*Edit) (MusterGame *game, GRand *dice);

#define PICK(dice, array) ((array)[g_rand_int_range (dice, 0, G_N_ELEMENTS (array))])

static const char *
pick_text (GRand *dice)
{
  static const char *const texts[] = {
    "Athos",        "A & B <c> \"d\" 'e' &amp; ]]>",
    "%s%n%1$d",     "line\none\r\ntwo\tthree",
    "\x01\x1b[31m", "\xff\xfe broken",
    "\xef\xbf\xbf", "Trévières — 兵 🐎",
    "  padded  ",   "",
    "{who}",        "#12ab34",
    "13th",
  };

  return PICK (dice, texts);
}

static gconstpointer
pick_from (GRand *dice, GPtrArray *records)
{
  g_autoptr (GPtrArray) owned = records;

  return owned->len > 0 ? owned->pdata[g_rand_int_range (dice, 0, (int) owned->len)] : NULL;
}

static gconstpointer
pick (MusterGame *game, GRand *dice, const MusterRecordType *type)
{
  return pick_from (dice, muster_game_list (game, type, NULL));
}

static const MusterSheet *
pick_man (MusterGame *game, GRand *dice)
{
  GPtrArray *men = muster_game_list (game, &muster_sheet_type, NULL);
  gboolean players_only = g_rand_int_range (dice, 0, 3) > 0;

  for (guint i = men->len; players_only && i > 0; i--)
    if (((const MusterSheet *) men->pdata[i - 1])->is_npc)
      g_ptr_array_remove_index_fast (men, i - 1);

  return pick_from (dice, men);
}

static const MusterUnitData *
pick_unit (MusterGame *game, GRand *dice)
{
  const MusterUnitData *unit;

  if (g_rand_int_range (dice, 0, 4) == 0)
    return pick (game, dice, &muster_unit_data_type);

  unit =
    pick_from (dice, muster_army_list_level (game, g_rand_int_range (dice, MUSTER_LEVEL_DIVISION,
                                                                     MUSTER_LEVEL_BATTALION)));

  return unit ? unit : muster_army_lookup (game, MUSTER_FRONTIER);
}

static char *
dup_value (MusterGame *game, GRand *dice, const MusterField *field)
{
  switch (field->kind) {
  case MUSTER_FIELD_NUMBER:
    return g_strdup_printf ("%d", g_rand_int_range (dice, 0, 4) > 0 ? g_rand_int_range (dice, 0, 20)
                                  : g_rand_boolean (dice)           ? field->min
                                                                    : field->max);
  case MUSTER_FIELD_FLAG:
    return g_strdup (g_rand_boolean (dice) ? "true" : "false");
  case MUSTER_FIELD_CHOICE:
    return g_strdup (
      field->choices[g_rand_int_range (dice, 0, (int) g_strv_length ((GStrv) field->choices))]);
  default:
    return g_strdup (field->kind == MUSTER_FIELD_WORD && g_rand_int_range (dice, 0, 4) > 0
                       ? pick_unit (game, dice)->id
                       : pick_text (dice));
  }
}

static void
edit_field (MusterGame *game, GRand *dice)
{
  const MusterRecord *man = (gconstpointer) pick_man (game, dice);
  const MusterRecord *records[] = { man, man, man, (gconstpointer) pick_unit (game, dice),
                                    (gconstpointer) muster_game_get_state (game) };
  const MusterRecord *record = PICK (dice, records);
  const MusterField *field;
  g_autofree char *value = NULL;

  do
    field = &record->type->fields[g_rand_int_range (dice, 0, (int) record->type->n_fields)];
  while (!(field->flags & MUSTER_FIELD_EDITABLE));

  value = dup_value (game, dice, field);
  muster_edit_field (game, record, field->name, value, NULL);
}

static void
change_fate (MusterGame *game, GRand *dice)
{
  const char *fate = muster_fate_terms[g_rand_int_range (dice, 0, MUSTER_FATE_RETIRED + 1)];

  muster_edit_field (game, pick_man (game, dice), "fate", fate, NULL);
}

static void
move (MusterGame *game, GRand *dice)
{
  gconstpointer places[5] = { NULL };
  MusterMove wanted;

  places[1] = pick_unit (game, dice);
  places[2] = pick_man (game, dice);
  places[3] = places[4] = pick (game, dice, &muster_post_type);
  wanted.what =
    g_rand_boolean (dice) ? (gconstpointer) pick_man (game, dice) : pick_unit (game, dice);
  wanted.where = PICK (dice, places);
  wanted.season = g_rand_int_range (dice, 0, 5) == 0 ? MUSTER_SEASON_NEXT : MUSTER_SEASON_THIS;

  muster_move_make (game, &wanted, NULL);
}

static void
commission (MusterGame *game, GRand *dice)
{
  const MusterSheet *man = pick_man (game, dice);
  const MusterUnitData *regiment =
    g_rand_int_range (dice, 0, 4) > 0 ? pick_unit (game, dice) : NULL;

  muster_edit_commission (game, man, regiment,
                          g_rand_int_range (dice, 0, MUSTER_RANK_FIELD_MARSHAL + 1), NULL);
}

static void
refill_post (MusterGame *game, GRand *dice)
{
  const MusterPost *post = pick (game, dice, &muster_post_type);

  if (g_rand_boolean (dice))
    muster_edit_vacate (game, post, NULL);
  else
    muster_edit_appoint_npc (game, post, NULL);
}

static void
add_character (MusterGame *game, GRand *dice)
{
  static const char *const ids[] = { "KM", "Éd", "d'A", "x", "X", "13th", "a b", "npc-1" };
  MusterSheet model = { .id = PICK (dice, ids) };

  model.name = pick_text (dice);
  model.player = pick_text (dice);
  muster_edit_roll_up (game, model.id, &model);
  muster_edit_add_character (game, &model, NULL);
}

static void
raise_regiment (MusterGame *game, GRand *dice)
{
  static const char *const ids[] = { "1st", "K", "km", "army", "AdT", "1", "a<b" };
  static const char *const patterns[] = { "KM", "FR", "DG", "none" };
  const char *id = PICK (dice, ids), *pattern = PICK (dice, patterns);

  muster_edit_add_regiment (game, id, pick_text (dice), pattern, NULL);
}

static void
disband (MusterGame *game, GRand *dice)
{
  muster_edit_disband (game, pick_unit (game, dice), NULL);
}

static const MusterUnitData *
pick_formation (MusterGame *game, GRand *dice)
{
  const MusterUnitData *formation =
    pick_from (dice, muster_army_list_level (
                       game, g_rand_int_range (dice, MUSTER_LEVEL_FRANCE, MUSTER_LEVEL_REGIMENT)));

  return formation ? formation : muster_army_lookup (game, MUSTER_FRANCE);
}

static void
reshape (MusterGame *game, GRand *dice)
{
  const MusterUnitData *formation = pick_formation (game, dice);
  const MusterUnitData *other = pick_formation (game, dice);
  MusterLevel level = g_rand_int_range (dice, MUSTER_LEVEL_ARMY, MUSTER_LEVEL_REGIMENT);

  switch (g_rand_int_range (dice, 0, 4)) {
  case 0:
    muster_edit_add_formation (game, level, pick_text (dice), other, NULL);
    break;
  case 1:
    muster_edit_disband_formation (game, formation, NULL);
    break;
  case 2:
    muster_edit_field (game, formation, "standing-brigade", "true", NULL);
    break;
  default:
    muster_move_make (game, &(MusterMove){ formation, other }, NULL);
  }
}

static void
move_several (MusterGame *game, GRand *dice)
{
  g_autoptr (GPtrArray) what = g_ptr_array_new ();
  gboolean of_men = g_rand_boolean (dice);

  for (int i = 0; i < 3; i++) {
    gconstpointer next = of_men ? (gconstpointer) pick_man (game, dice) : pick_unit (game, dice);

    if (!g_ptr_array_find (what, next, NULL))
      g_ptr_array_add (what, (gpointer) next);
  }

  muster_moves_make (game, &(MusterMoves){ what, pick_unit (game, dice) }, NULL);
}

static void
look_back (MusterGame *game, GRand *dice)
{
  MusterMonth first = muster_journal_get_first_month (muster_game_get_journal (game));
  g_autoptr (GError) error = NULL;

  for (MusterMonth month = first; month < muster_game_get_month (game); month++) {
    g_autoptr (MusterPastArmy) past = muster_past_army_new (game, month, &error);

    g_assert_no_error (error);
  }
}

static void
deploy (MusterGame *game, GRand *dice)
{
  int force = g_rand_int_range (dice, 0, MUSTER_N_FORCES + 1);

  muster_edit_force (game, pick_unit (game, dice), force, MUSTER_SEASON_THIS, NULL);
  muster_edit_deployment (game, force, g_rand_int_range (dice, 0, MUSTER_N_DEPLOYMENTS),
                          MUSTER_SEASON_THIS, NULL);
}

static void
write_note (MusterGame *game, GRand *dice)
{
  const MusterNote *note = pick (game, dice, &muster_note_type);
  const char *text = pick_text (dice);

  if (note != NULL && g_rand_boolean (dice))
    muster_note_set_text (game, note, text, NULL);
  else
    muster_note_add (game, pick_man (game, dice), text, NULL);
}

static void
give_order (MusterGame *game, GRand *dice)
{
  MusterOrder order = { .kind = MUSTER_ORDER_DEATH_DIE, .number = g_rand_int_range (dice, 2, 13) };

  muster_game_begin (game, "Give Orders");
  muster_orders_add (game, pick_man (game, dice), &order);
  muster_game_commit (game, NULL);
}

static void
set_house_rule (MusterGame *game, GRand *dice)
{
  const MusterTable *table = pick_from (
    dice,
    g_ptr_array_copy (
      (GPtrArray *) muster_ruleset_get_tables (muster_game_get_built_in_rules (game)), NULL, NULL));
  static const char *const values[] = { "0", "1", "2", "-3", "9", "-", NULL };
  const char *row = table->rows[g_rand_int_range (dice, 0, table->n_rows)].id;
  const char *column = table->columns[g_rand_int_range (dice, 0, table->n_columns)].id;
  g_autofree char *cell = g_strjoin ("/", table->id, row, column, NULL);

  muster_edit_house_rule (game, cell, PICK (dice, values), NULL);
}

static void
run (MusterGame *game, GRand *dice)
{
  g_autoptr (GError) error = NULL;

  if (g_rand_int_range (dice, 0, 4) == 0)
    muster_runner_run_month (game, MUSTER_DECISIONS_DEFAULT, &error);
  else
    muster_runner_accept_defaults (game, &error);
  g_assert_no_error (error);
}

static void
go_back (MusterGame *game, GRand *dice)
{
  gboolean possible = muster_runner_get_rewind_month (game) != MUSTER_MONTH_NONE;
  gboolean done = g_rand_boolean (dice) ? muster_runner_rewind (game, NULL)
                                        : muster_runner_step_back (game, NULL);

  g_assert_cmpint (done, ==, possible);
}

static void
overrule (MusterGame *game, GRand *dice)
{
  const MusterJournal *journal = muster_game_get_journal (game);
  const MusterEvent *roll = pick_from (
    dice, muster_journal_list_month (journal, muster_journal_get_last_month_run (journal)));
  MusterThrow throw;

  if (roll == NULL || !muster_event_is_roll (roll))
    return;

  throw = muster_event_get_throw (roll);
  muster_throw_set_total (&throw,
                          g_rand_int_range (dice, throw.n_dice, throw.n_dice * throw.sides + 1));
  muster_runner_overrule (game, roll, &throw, NULL);
}

static void
undo_or_redo (MusterGame *game, GRand *dice)
{
  if (g_rand_boolean (dice))
    muster_game_undo (game);
  else
    muster_game_redo (game);
}

static void
edit_at_random (MusterGame *game, GRand *dice)
{
  static const Edit edits[] = {
    edit_field,     edit_field, edit_field, change_fate,  move,
    move,           move,       commission, refill_post,  add_character,
    raise_regiment, disband,    deploy,     write_note,   give_order,
    set_house_rule, run,        run,        run,          go_back,
    overrule,       reshape,    reshape,    move_several, look_back,
  };
  g_autoptr (GError) error = NULL;

  PICK (dice, edits) (game, dice);
  muster_game_check (game, &error);
  g_assert_no_error (error);
}

static guint
get_revision (MusterGame *game)
{
  return muster_history_get_revision (muster_game_get_history (game));
}

/* Whichever way undo and redo come back to a revision, the file is the one that it had then. */
static void
assert_as_before (MusterGame *game, GHashTable *files)
{
  gpointer revision = GUINT_TO_POINTER (get_revision (game));
  const char *file = g_hash_table_lookup (files, revision);

  if (file != NULL)
    saving_assert_is (game, file);
  else
    g_hash_table_insert (files, revision, saving_write (game));
}

static void
test_undo (gconstpointer seed)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (GPOINTER_TO_UINT (seed));
  g_autoptr (MusterGame) game = saving_new_game (GPOINTER_TO_UINT (seed));
  g_autoptr (GHashTable) files = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autofree char *first = saving_write (game);
  g_autofree char *last = NULL;

  for (int i = 0; i < N_EDITS / 2; i++) {
    if (g_rand_int_range (dice, 0, 5) == 0)
      undo_or_redo (game, dice);
    else
      edit_at_random (game, dice);
    assert_as_before (game, files);
  }

  while (muster_game_redo (game))
    assert_as_before (game, files);
  last = saving_write (game);
  g_assert_false (g_str_equal (first, last));

  while (muster_game_undo (game))
    assert_as_before (game, files);
  saving_assert_is (game, first);

  while (muster_game_redo (game))
    continue;
  saving_assert_is (game, last);
}

/* One game is never closed; its twin is reopened again and again, and given the same edits. */
static void
test_reopen (gconstpointer seed)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (GPOINTER_TO_UINT (seed));
  g_autoptr (GRand) twin_dice = g_rand_copy (dice);
  g_autoptr (MusterGame) game = saving_new_game (GPOINTER_TO_UINT (seed));
  g_autoptr (MusterGame) twin = saving_reopen (game);

  for (int i = 1; i <= N_EDITS; i++) {
    edit_at_random (game, dice);
    edit_at_random (twin, twin_dice);

    if (i % EDITS_BETWEEN_SAVES == 0) {
      g_autofree char *file = saving_write (game);
      g_autoptr (GError) error = NULL;

      saving_assert_is (twin, file);
      g_object_unref (twin);
      twin = saving_read (file, &error);
      g_assert_no_error (error);
      saving_assert_is (twin, file);

      muster_game_check_journal (twin, &error);
      g_assert_no_error (error);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  /* With `-m thorough`, many more. */
  for (guint seed = 1; seed <= (g_test_thorough () ? 500U : 3U); seed++) {
    g_autofree char *undo = g_strdup_printf ("/random-edits/undo/%u", seed);
    g_autofree char *reopen = g_strdup_printf ("/random-edits/reopen/%u", seed);

    g_test_add_data_func (undo, GUINT_TO_POINTER (seed), test_undo);
    g_test_add_data_func (reopen, GUINT_TO_POINTER (seed), test_reopen);
  }

  return g_test_run ();
}
