/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixture.h"
#include "muster-character.h"
#include "muster-sample.h"
#include "muster-terms.h"
#include "muster-warnings.h"

static void
count_cb (int *count)
{
  ++*count;
}

static void
test_new_game (void)
{
  g_autoptr (MusterGame) game = muster_game_new (NULL);
  g_autoptr (GPtrArray) posts = muster_game_list (game, &muster_post_type, NULL);
  g_autoptr (GPtrArray) warnings = muster_warnings_list (game, MUSTER_SEASON_THIS);
  const guint counts[] = { 1, 2, 4, 8, 19, 19 * 3, 19 * 6 };

  for (MusterLevel level = MUSTER_LEVEL_FRANCE; level <= MUSTER_LEVEL_COMPANY; level++) {
    g_autoptr (GPtrArray) units = muster_army_list_level (game, level);

    g_assert_cmpuint (units->len, ==, counts[level]);
  }

  MUSTER_FOR_EACH (MusterPost, post, posts)
    g_assert_true (post->role == MUSTER_ROLE_AIDE ? post->holder == NULL
                                                  : fixture_holder (game, post->id)->is_npc);

  g_assert_cmpstr (muster_army_get_force_head (game, 1, MUSTER_SEASON_THIS)->id, ==, "division-1");
  g_assert_cmpuint (warnings->len, ==, 0);
  g_assert_false (muster_game_get_modified (game));
  g_assert_false (muster_game_undo (game));
}

static void
test_sample_game (void)
{
  g_autoptr (MusterGame) game = muster_game_new_sample (NULL);
  g_autoptr (GPtrArray) men = muster_sheet_list_players (game);
  int counts[MUSTER_STATUS_RETIRED + 1] = { 0 };

  g_assert_true (muster_game_check (game, NULL));
  g_assert_cmpint (muster_game_get_month (game), ==, MUSTER_MONTH (1630, 6));
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_ARRIVED, NULL), ==, 24);
  g_assert_true (muster_orders_have_arrived (game, muster_sheet_lookup (game, "AdT")));
  g_assert_false (muster_game_undo (game));

  for (int number = 3; number <= 4; number++) {
    g_autofree char *id = g_strdup_printf ("brigade-%d", number);
    MusterMix mix = muster_mix_of_brigade (game, fixture_unit (game, id), MUSTER_SEASON_THIS);

    g_assert_cmpint (fixture_unit (game, id)->force[MUSTER_SEASON_THIS], ==, 1);
    g_assert_true (
      muster_mix_suits (&mix, muster_game_get_rules (game), MUSTER_DEPLOYMENT_ASSAULT));
  }

  MUSTER_FOR_EACH (MusterSheet, man, men)
    counts[muster_service_get_status (game, man)]++;
  g_assert_cmpint (counts[MUSTER_STATUS_PARIS], >, 12);
  g_assert_cmpint (counts[MUSTER_STATUS_FRONT], >=, 4);
}

static void
test_properties_notify_once (void)
{
  MusterGame *game = fixture_game ();
  g_autoptr (MusterCharacter) man = g_object_ref (
    muster_game_lookup_character (game, fixture_man (game, "A", "RM", MUSTER_RANK_PRIVATE)->id));
  int n_ma = 0, n_status = 0, n_changed = 0, ma;

  g_signal_connect_swapped (man, "notify::ma", G_CALLBACK (count_cb), &n_ma);
  g_signal_connect_swapped (man, "notify::status", G_CALLBACK (count_cb), &n_status);
  g_signal_connect_swapped (game, "changed", G_CALLBACK (count_cb), &n_changed);

  g_object_set (man, "ma", 6, NULL);
  g_object_set (man, "ma", 6, NULL);
  g_assert_cmpint (n_ma, ==, 1);
  g_assert_cmpint (n_changed, ==, 1);

  muster_game_undo (game);
  g_assert_cmpint (n_ma, ==, 2);

  fixture_move (game, fixture_unit (game, "RM"), fixture_unit (game, "brigade-1"));
  g_assert_cmpint (n_status, ==, 1);

  g_assert_finalize_object (game);
  g_object_get (man, "ma", &ma, NULL);
  g_assert_cmpint (ma, ==, 4);
  g_assert_false (muster_entity_edit (MUSTER_ENTITY (man), "ma", "5", NULL));
}

static void
test_lists_follow_the_game (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  g_autoptr (GListModel) men = muster_game_list_characters (game);
  guint n_before = g_list_model_get_n_items (men);
  int n_signals = 0;

  g_signal_connect_swapped (men, "items-changed", G_CALLBACK (count_cb), &n_signals);
  fixture_set (game, fixture_man (game, "A", NULL, MUSTER_RANK_CIVILIAN), "sl", 3);
  g_assert_cmpuint (g_list_model_get_n_items (men), ==, n_before + 1);
  g_assert_cmpint (n_signals, ==, 1);

  muster_game_undo (game);
  muster_game_undo (game);
  g_assert_cmpuint (g_list_model_get_n_items (men), ==, n_before);
}

static void
test_failed_transaction_leaves_nothing (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *man = fixture_man (game, "A", "KM", MUSTER_RANK_CAPTAIN);
  const GPtrArray *events = muster_journal_get_events (muster_game_get_journal (game));
  g_autofree char *huge = g_strnfill (MUSTER_MAX_TEXT_BYTES + 1, 'x');
  g_autoptr (GError) error = NULL;
  guint n_events = events->len;

  muster_game_begin (game, "Too much");
  fixture_set (game, man, "cash", 5);
  MUSTER_EDIT (game, man)->player = huge;
  g_assert_false (muster_game_commit (game, &error));

  g_assert_error (error, MUSTER_ERROR, MUSTER_ERROR_LIMIT);
  g_assert_cmpint (man->cash, ==, 1000);
  g_assert_null (man->player);
  g_assert_cmpuint (events->len, ==, n_events);
  g_assert_cmpstr (muster_game_get_undo_name (game), ==, "Commission A");
}

static void
test_moves_are_judged (void)
{
  static const struct {
    const char *what, *where;
    MusterVerdict verdict;
  } cases[] = {
    { "RM", "brigade-1", MUSTER_VERDICT_FINE },
    { "PM", "13th", MUSTER_VERDICT_FINE },
    { "DG", "13th", MUSTER_VERDICT_IRREGULAR },
    { "KM", NULL, MUSTER_VERDICT_IRREGULAR },
    { "RM", "brigade-5", MUSTER_VERDICT_IRREGULAR },
    { "KM", "KM", MUSTER_VERDICT_IMPOSSIBLE },
    { "KM", "KM-1", MUSTER_VERDICT_IMPOSSIBLE },
    { "KM", "division-1", MUSTER_VERDICT_IMPOSSIBLE },
    { "KM", "brigade-1", MUSTER_VERDICT_IMPOSSIBLE },
    { "KM-1", "PM", MUSTER_VERDICT_IMPOSSIBLE },
    { "division-1", "brigade-1", MUSTER_VERDICT_IMPOSSIBLE },
  };
  g_autoptr (MusterGame) game = fixture_game ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    MusterMove move = { fixture_unit (game, cases[i].what),
                        muster_army_lookup (game, cases[i].where) };
    g_auto (MusterJudgement) judgement = muster_move_judge (game, &move);
    gboolean made = muster_move_make (game, &move, NULL);
    g_autoptr (GPtrArray) warnings = muster_warnings_list (game, MUSTER_SEASON_THIS);

    g_assert_cmpint (judgement.verdict, ==, cases[i].verdict);
    g_assert_cmpint (made, ==, judgement.verdict != MUSTER_VERDICT_IMPOSSIBLE);
    g_assert_cmpint (warnings->len > 0, ==, judgement.verdict == MUSTER_VERDICT_IRREGULAR);
    if (made)
      muster_game_undo (game);
  }
}

static void
test_one_man_holds_one_post (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *man = fixture_man (game, "A", "KM", MUSTER_RANK_COLONEL);
  const MusterSheet *other = fixture_man (game, "B", "PM", MUSTER_RANK_COLONEL);
  const MusterSheet *brigadier = fixture_holder (game, "brigade-1-commander");

  fixture_move (game, man, other);
  g_assert_cmpstr (man->regiment, ==, "PM");
  g_assert_cmpstr (other->post, ==, "KM-commander");

  fixture_move (game, man, fixture_unit (game, "brigade-1"));
  g_assert_cmpstr (man->post, ==, "brigade-1-commander");
  g_assert_null (fixture_post (game, "PM-commander")->holder);
  g_assert_cmpint (brigadier->fate, ==, MUSTER_FATE_RETIRED);
  g_assert_true (muster_game_check (game, NULL));
}

static void
test_kinds_are_unique (void)
{
  for (MusterEventKind kind = 0; kind < MUSTER_N_EVENT_KINDS; kind++)
    for (MusterEventKind earlier = 0; earlier < kind; earlier++)
      g_assert_cmpstr (muster_event_kind_get_info (kind)->id, !=,
                       muster_event_kind_get_info (earlier)->id);
}

static void
test_built_in_rules_pass_their_own_checks (void)
{
  g_autoptr (MusterRuleset) rules = muster_ruleset_new_built_in ();

  MUSTER_FOR_EACH (MusterTable, table, muster_ruleset_get_tables (rules)) {
    g_assert_true (muster_ruleset_lookup_table (rules, table->id) == table);

    for (int i = 0; i < table->n_rows * table->n_columns; i++) {
      g_autofree char *cell = g_strjoin ("/", table->id, table->rows[i / table->n_columns].id,
                                         table->columns[i % table->n_columns].id, NULL);
      g_autoptr (GError) error = NULL;

      if (!table->is_fixed &&
          !muster_ruleset_check_house_rule (
            rules, cell, table->cells[i].text ? table->cells[i].text : "-", &error))
        g_test_fail_printf ("%s: %s", cell, error->message);
    }
  }

  for (MusterEventKind kind = 0; kind < MUSTER_N_EVENT_KINDS; kind++)
    if (muster_event_kind_get_info (kind)->table != NULL)
      g_assert_nonnull (
        muster_ruleset_lookup_table (rules, muster_event_kind_get_info (kind)->table));
}

static void
test_house_rules (void)
{
  g_autoptr (MusterGame) game = fixture_game ();

  g_assert_false (muster_edit_house_rule (game, "battle-result/1/1", "7", NULL));
  g_assert_false (muster_edit_house_rule (game, "battle-result/1/7", "1", NULL));

  fixture_house_rule (game, "battle-result/1/1", "2");
  g_assert_cmpint (muster_ruleset_get_int (muster_game_get_rules (game), "battle-result", "1", "1"),
                   ==, 2);
  muster_game_undo (game);
  g_assert_cmpint (muster_ruleset_get_int (muster_game_get_rules (game), "battle-result", "1", "1"),
                   ==, 6);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/model/new-game", test_new_game);
  g_test_add_func ("/model/sample-game", test_sample_game);
  g_test_add_func ("/model/notify", test_properties_notify_once);
  g_test_add_func ("/model/lists", test_lists_follow_the_game);
  g_test_add_func ("/model/failed-transaction", test_failed_transaction_leaves_nothing);
  g_test_add_func ("/model/moves", test_moves_are_judged);
  g_test_add_func ("/model/one-post", test_one_man_holds_one_post);
  g_test_add_func ("/model/kinds", test_kinds_are_unique);
  g_test_add_func ("/model/built-in-rules", test_built_in_rules_pass_their_own_checks);
  g_test_add_func ("/model/house-rules", test_house_rules);

  return g_test_run ();
}
