/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixture.h"
#include "muster-battle-report.h"
#include "muster-combat-records.h"
#include "muster-fight-out.h"
#include "muster-merit.h"
#include "muster-report.h"
#include "muster-scenario.h"
#include "muster-strength.h"
#include "muster-trials.h"
#include "muster-zone-view.h"
#include "saving.h"
#include "zone-fixture.h"

/* Battles in a game. A new game's 1st Brigade is KM and PM, 600 foot each, and DG, 360 horse. */

#define assert_ok(call)              \
  G_STMT_START                       \
  {                                  \
    g_autoptr (GError) error = NULL; \
    gboolean ok = call;              \
    g_assert_no_error (error);       \
    g_assert_true (ok);              \
  }                                  \
  G_STMT_END

static void
advance (MusterGame *game, const MusterSavedBattle *saved, MusterAdvance how_far)
{
  assert_ok (muster_saved_battle_advance (game, saved, how_far, &error));
}

static const MusterSavedBattle *
add_bundled (MusterGame *game)
{
  g_autoptr (GPtrArray) scenarios = muster_scenario_list_bundled (muster_game_get_rules (game));

  MUSTER_FOR_EACH (MusterBattle, scenario, scenarios) {
    if (scenario->system == &muster_zone_system)
      return muster_saved_battle_add (game, scenario, NULL);
  }

  g_assert_not_reached ();
}

static const MusterEvent *
find_last (MusterGame *game, const MusterSavedBattle *saved, MusterEventKind kind, int n)
{
  g_autoptr (GPtrArray) events = muster_saved_battle_list_last_events (game, saved);

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    if (event->kind == kind && n-- == 0)
      return event;
  }

  return NULL;
}

static void
overrule (MusterGame *game,
          const MusterSavedBattle *saved,
          const MusterEvent *roll,
          const char *faces)
{
  MusterThrow throw;

  g_assert_true (muster_throw_parse (&throw, faces, roll->sides));
  assert_ok (muster_saved_battle_overrule (game, saved, roll, &throw, &error));
}

/* Begins, gives both sides' orders, and fights the first zone. */
static void
fight_first_zone (MusterGame *game, const MusterSavedBattle *saved)
{
  for (int i = 0; i < 4; i++)
    advance (game, saved, MUSTER_ADVANCE_STEP);
}

static void
test_each_turn_is_undone (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSavedBattle *saved = add_bundled (game);
  g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func (g_free);
  guint n_events = muster_journal_get_events (muster_game_get_journal (game))->len;

  for (int i = 0; i < 6; i++) {
    g_ptr_array_add (states, saving_write (game));
    advance (game, saved, MUSTER_ADVANCE_STEP);
  }
  g_assert_cmpuint (muster_journal_get_events (muster_game_get_journal (game))->len, ==, n_events);

  for (guint i = states->len; i > 0; i--) {
    g_assert_true (muster_game_undo (game));
    saving_assert_is (game, states->pdata[i - 1]);
  }
}

static void
test_refusal_changes_nothing (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSavedBattle *saved = add_bundled (game);
  MusterBattleAction retreat = muster_zone_order (0, MUSTER_ZONE_ORDER_MOVE, MUSTER_BOX_RESERVE_1);
  MusterBattleAction leap = muster_zone_order (0, MUSTER_ZONE_ORDER_MOVE, RIGHT);
  g_autoptr (MusterBattle) outset = muster_saved_battle_load (game, saved, MUSTER_MOMENT_OUTSET);
  g_autofree char *before = NULL;

  advance (game, saved, MUSTER_ADVANCE_TO_GM);
  assert_ok (muster_saved_battle_act (game, saved, &retreat, &error));
  g_assert_cmpstr (muster_game_get_undo_name (game), ==, "Give an Order to Gendarmes du Roi");

  before = saving_write (game);
  g_assert_false (muster_saved_battle_act (game, saved, &leap, NULL));
  g_assert_false (muster_saved_battle_advance (game, saved, MUSTER_ADVANCE_TO_GM, NULL));
  g_assert_false (muster_saved_battle_set_scenario (game, saved, outset, "Edit", NULL));
  saving_assert_is (game, before);
}

static void
test_computer_stops_for_the_gm (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSavedBattle *saved = add_bundled (game);
  g_autoptr (MusterBattle) battle = NULL;

  assert_ok (muster_saved_battle_set_computer (game, saved, ATTACKER, TRUE, &error));
  assert_ok (muster_saved_battle_set_computer (game, saved, DEFENDER, FALSE, &error));
  advance (game, saved, MUSTER_ADVANCE_TO_GM);

  battle = muster_saved_battle_load (game, saved, MUSTER_MOMENT_NOW);
  g_assert_cmpint (battle->head.round, ==, 1);
  g_assert_cmpint (muster_battle_get_side_to_act (battle), ==, DEFENDER);
}

static void
test_saved_in_mid_battle (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSavedBattle *saved = add_bundled (game);
  g_autoptr (MusterGame) reopened = NULL;
  g_autofree char *end = NULL;

  fight_first_zone (game, saved);
  reopened = saving_reopen (game);

  advance (game, saved, MUSTER_ADVANCE_END);
  advance (reopened, muster_saved_battle_lookup (reopened, saved->id), MUSTER_ADVANCE_END);
  g_assert_cmpint (muster_saved_battle_get_head (game, saved)->outcome, !=,
                   MUSTER_OUTCOME_UNDECIDED);
  end = saving_write (game);
  saving_assert_is (reopened, end);
}

static void
test_overruled_after_reopening (void)
{
  g_autoptr (MusterGame) first = fixture_game ();
  const MusterSavedBattle *saved = add_bundled (first);
  g_autoptr (MusterGame) game = NULL;
  g_autoptr (GPtrArray) events = NULL;
  g_autofree char *before = NULL, *defence = NULL;

  fight_first_zone (first, saved);
  game = saving_reopen (first);
  saved = muster_saved_battle_lookup (game, saved->id);
  before = saving_write (game);
  defence = g_strdup (find_last (game, saved, MUSTER_EVENT_ZONE_COMBAT_ROLL, 1)->dice);

  overrule (game, saved, find_last (game, saved, MUSTER_EVENT_ZONE_COMBAT_ROLL, 0), "100");
  g_assert_true (find_last (game, saved, MUSTER_EVENT_ZONE_COMBAT_ROLL, 0)->overruled);
  g_assert_cmpstr (find_last (game, saved, MUSTER_EVENT_ZONE_COMBAT_ROLL, 1)->dice, ==, defence);
  overrule (game, saved, find_last (game, saved, MUSTER_EVENT_ZONE_COMBAT_ROLL, 1), "1");
  g_assert_cmpstr (find_last (game, saved, MUSTER_EVENT_ZONE_VICTOR, 0)->text, ==, "France");

  g_assert_false (muster_saved_battle_overrule (
    game, saved, find_last (game, saved, MUSTER_EVENT_ZONE_COMBAT_ROLL, 0),
    &(MusterThrow){ 1, 100, { 101 } }, NULL));
  for (int i = 0; i < 2; i++)
    assert_ok (muster_saved_battle_overrule (
      game, saved, find_last (game, saved, MUSTER_EVENT_ZONE_COMBAT_ROLL, i), NULL, &error));
  saving_assert_is (game, before);

  events = muster_saved_battle_list_events (game, saved);
  g_assert_cmpint (((MusterEvent *) events->pdata[1])->kind, ==, MUSTER_EVENT_ZONE_FIRST_ROLL);
  g_assert_false (muster_saved_battle_overrule (game, saved, events->pdata[1],
                                                &(MusterThrow){ 1, 6, { 1 } }, NULL));
}

static void
test_restart_and_remove (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  g_autofree char *without = saving_write (game);
  const MusterSavedBattle *saved = add_bundled (game);
  g_autoptr (GPtrArray) events = NULL;
  g_autoptr (MusterBattle) battle = NULL;

  advance (game, saved, MUSTER_ADVANCE_END);
  assert_ok (muster_saved_battle_restart (game, saved, &error));
  events = muster_saved_battle_list_events (game, saved);
  battle = muster_saved_battle_load (game, saved, MUSTER_MOMENT_NOW);
  g_assert_cmpuint (events->len, ==, 0);
  g_assert_false (muster_battle_has_started (battle));
  g_assert_cmpint (muster_zone_unit_get_standing (muster_zone_get_unit (battle, 0)), ==,
                   muster_zone_get_unit (battle, 0)->men);

  fight_first_zone (game, saved);
  overrule (game, saved, find_last (game, saved, MUSTER_EVENT_ZONE_COMBAT_ROLL, 0), "100");
  assert_ok (muster_saved_battle_remove (game, saved, &error));
  saving_assert_is (game, without);
}

static void
test_damaged_battle_is_refused (void)
{
  static const char *const damages[][2] = {
    { "system=\"zone\"", "system=\"naval\"" },
    { "<zone id=\"battle-0001|now|001\"", "<zone id=\"battle-0001|now|007\"" },
    { "<scenario id=\"battle-0001|outset|000\"", "<scenario id=\"other\"" },
    { "<zone-unit id=\"battle-0001|outset|000\"",
      "<zone-unit dead=\"9999\" id=\"battle-0001|outset|000\"" },
    { "<zone-unit id=\"battle-0001|outset|000\"",
      "<zone-unit flanking=\"true\" target=\"gone\" id=\"battle-0001|outset|000\"" },
    { "sides=\"100\" dice=\"", "sides=\"100\" dice=\"999" },
  };
  g_autoptr (MusterGame) game = fixture_game ();
  g_autofree char *sound = NULL;

  fight_first_zone (game, add_bundled (game));
  sound = saving_write (game);

  for (gsize i = 0; i < G_N_ELEMENTS (damages); i++) {
    g_autoptr (GString) text = g_string_new (sound);
    g_autoptr (GError) error = NULL;

    g_assert_cmpuint (g_string_replace (text, damages[i][0], damages[i][1], 1), ==, 1);
    g_assert_null (saving_read (text->str, &error));
    g_assert_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID);
  }
}

static const MusterSavedBattle *
fight_out (MusterGame *game, const char *unit, int enemy_percent)
{
  MusterFightOut wanted = muster_fight_out_suggest (game, fixture_unit (game, unit));
  g_autoptr (GError) error = NULL;
  const MusterSavedBattle *saved;

  wanted.enemy_percent = enemy_percent;
  saved = muster_fight_out_add (game, &wanted, &error);
  g_assert_no_error (error);

  return saved;
}

static void
test_french_side_follows_the_army (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  g_autoptr (MusterBattle) battle = NULL;
  const MusterSavedBattle *saved;

  fixture_command (game, "brigade-1", 8, 1);
  fixture_set (game, fixture_unit (game, "KM"), "battalions-home", 1);
  fixture_set (game, fixture_unit (game, "PM"), "men-wanting", 100);
  saved = fight_out (game, "brigade-1", 150);
  battle = muster_saved_battle_load (game, saved, MUSTER_MOMENT_NOW);

  g_assert_cmpint (saved->france, ==, DEFENDER);
  g_assert_cmpint (muster_zone_get_army (battle, DEFENDER)->commander, ==, 6);
  g_assert_cmpint (muster_battle_count_side (battle, DEFENDER).men, ==, 400 + 500 + 360);
  g_assert_cmpint (muster_battle_count_side (battle, ATTACKER).men, ==, 600 + 749 + 540);
  assert_ok (muster_battle_check_ready (battle, NULL, &error));
}

static void
test_enemy_from_a_scenario (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  g_autoptr (MusterBattle) scenario = zone_battle ();
  g_autoptr (MusterBattle) battle = NULL;
  MusterFightOut wanted = { fixture_unit (game, "division-1"), DEFENDER, scenario };

  zone_unit (scenario, ATTACKER, LEFT, "men=777");
  zone_unit (scenario, DEFENDER, LEFT, NULL);
  battle =
    muster_saved_battle_load (game, muster_fight_out_add (game, &wanted, NULL), MUSTER_MOMENT_NOW);

  g_assert_cmpint (muster_zone_get_n_units (battle), ==, 1 + 6);
  g_assert_cmpint (muster_battle_count_side (battle, ATTACKER).men, ==, 777);
  g_assert_cmpint (muster_battle_count_side (battle, DEFENDER).men, ==, 4 * 600 + 2 * 360);
  g_assert_cmpstr (battle->head.side_names[ATTACKER], ==, "Spain");
}

/* His own only under merit, and otherwise 8 and his MA of 5. */
static void
test_charisma (void)
{
  for (int by_merit = FALSE; by_merit <= TRUE; by_merit++) {
    g_autoptr (MusterGame) game = fixture_game ();
    const MusterSheet *captain = fixture_holder (game, "PM-A-commander");
    g_autoptr (MusterBattle) battle = NULL;
    const MusterCombatUnit *company;

    fixture_set (game, captain, "ma", 5);
    fixture_set (game, captain, "charisma", 17);
    assert_ok (muster_merit_choose (game, by_merit, &error));
    battle = muster_saved_battle_load (game, fight_out (game, "PM-1", 100), MUSTER_MOMENT_NOW);
    company = muster_battle_lookup_part (battle, &muster_combat_unit_type, 0);

    g_assert_cmpstr (company->regiment, ==, "PM");
    g_assert_cmpint (company->charisma, ==, by_merit ? 17 : 13);
  }
}

static void
test_who_may_fight_out (void)
{
  static const char *const refused[] = { "brigade-1", "division-1", "KM",
                                         "brigade-3", "france",     "GR-A" };
  g_autoptr (MusterGame) game = fixture_game ();

  fight_out (game, "brigade-1", 100);
  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
    g_assert_false (muster_fight_out_judge (game, fixture_unit (game, refused[i]), NULL));

  g_assert_true (muster_fight_out_judge (game, fixture_unit (game, "brigade-2"), NULL));
  fixture_run_through (game, "results");
  g_assert_false (muster_fight_out_judge (game, fixture_unit (game, "brigade-2"), NULL));
}

static void
test_battle_results (void)
{
  static const struct {
    MusterOutcome outcome;
    int lost, enemy_lost, expected; /* of 100 men, and of 200 */
  } cases[] = {
    { MUSTER_OUTCOME_ATTACKER_WINS, 9, 0, 1 },  { MUSTER_OUTCOME_ATTACKER_WINS, 10, 0, 2 },
    { MUSTER_OUTCOME_DRAW, 20, 40, 3 },         { MUSTER_OUTCOME_DRAW, 20, 39, 4 },
    { MUSTER_OUTCOME_DEFENDER_WINS, 29, 0, 5 }, { MUSTER_OUTCOME_DEFENDER_WINS, 30, 0, 6 },
  };
  g_autoptr (MusterBattle) battle = zone_battle ();

  zone_unit (battle, ATTACKER, LEFT, NULL);
  zone_unit (battle, DEFENDER, LEFT, "men=200");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    battle->head.outcome = cases[i].outcome;
    muster_zone_get_unit (battle, 0)->losses[MUSTER_LOSS_WOUNDED] = cases[i].lost;
    muster_zone_get_unit (battle, 1)->losses[MUSTER_LOSS_DEAD] = cases[i].enemy_lost;
    g_assert_cmpint (muster_fight_out_get_result (battle, ATTACKER), ==, cases[i].expected);
  }
}

/* The Dragoon Guards' 1st Battalion alone meets 120 enemy horse, and loses 20% and the ground:
 * 24 men, of whom 6 are dead, 6 wounded, 5 fit, 1 an invalid and 6 prisoners. */
static const MusterSavedBattle *
lose_a_skirmish (MusterGame *game)
{
  const MusterSavedBattle *saved = fight_out (game, "brigade-1", 100);
  g_autoptr (MusterBattle) battle = muster_saved_battle_load (game, saved, MUSTER_MOMENT_NOW);
  gboolean is_placed[MUSTER_N_SIDES] = { FALSE };

  MUSTER_FOR_EACH_ZONE_UNIT (unit, battle) {
    unit->box = is_placed[unit->side] ? MUSTER_BOX_RESERVE_2 : CENTRE;
    is_placed[unit->side] = TRUE;
  }
  muster_zone_get_army (battle, DEFENDER)->commander = 3;
  assert_ok (muster_saved_battle_set_scenario (game, saved, battle, "Edit", &error));

  fight_first_zone (game, saved);
  overrule (game, saved, find_last (game, saved, MUSTER_EVENT_ZONE_COMBAT_ROLL, 0), "55");
  overrule (game, saved, find_last (game, saved, MUSTER_EVENT_ZONE_COMBAT_ROLL, 1), "50");
  overrule (game, saved, find_last (game, saved, MUSTER_EVENT_ZONE_LOSS_ROLL, 1), "20");
  overrule (game, saved, find_last (game, saved, MUSTER_EVENT_ZONE_FIELD_ROLL, 0), "1");
  advance (game, saved, MUSTER_ADVANCE_STEP);
  g_assert_cmpint (muster_saved_battle_get_head (game, saved)->outcome, ==,
                   MUSTER_OUTCOME_ATTACKER_WINS);

  fixture_dice_of (game, "DG|invalids|battle-0001", 3, "2");

  return saved;
}

static void
test_battle_replaces_the_die (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSavedBattle *saved = lose_a_skirmish (game);
  const MusterUnitData *guards = fixture_unit (game, "DG");

  for (int run = 0; run < 2; run++) {
    fixture_run_through (game, "results");
    g_assert_cmpint (fixture_unit (game, "brigade-1")->result, ==, 5);
    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_BATTLE_RESULT_ROLL, "brigade-1"), ==, 0);
    g_assert_nonnull (strstr (fixture_event (game, MUSTER_EVENT_BATTLE_RESULT_ROLL, "KM")->target,
                              "brigade-result"));
    g_assert_cmpint (guards->wanting, ==, 12);
    g_assert_cmpint (muster_strength_get_present (guards), ==, 360 - 19);
    g_assert_cmpint (fixture_event (game, MUSTER_EVENT_REGIMENT_LOSSES, "DG")->number, ==, 19);
    g_assert_false (muster_saved_battle_restart (game, saved, NULL));
    g_assert_false (muster_saved_battle_remove (game, saved, NULL));

    assert_ok (muster_runner_rewind (game, &error));
    g_assert_cmpint (muster_strength_get_present (guards), ==, 360);
    g_assert_true (muster_saved_battle_check_open (game, saved, NULL));
  }
}

/* With the battle decided, every trial is a cheap victory for Spain and a defeat for France. */
static void
test_odds_of_each_result (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  g_autoptr (MusterBattle) battle =
    muster_saved_battle_load (game, lose_a_skirmish (game), MUSTER_MOMENT_BEFORE_LAST_TURN);
  MusterTrials trials;

  assert_ok (muster_trials_run (battle, 1, 20, &trials, NULL, NULL, NULL, &error));
  g_assert_cmpint (trials.sides[ATTACKER].results[1 - 1], ==, 20);
  g_assert_cmpint (trials.sides[DEFENDER].results[5 - 1], ==, 20);
}

static void
test_latest_round_comes_first (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSavedBattle *saved = add_bundled (game);
  g_autoptr (GPtrArray) events = NULL;
  g_autofree char *news = NULL;
  const MusterEvent *first;

  advance (game, saved, MUSTER_ADVANCE_END);
  events = muster_saved_battle_list_latest_first (game, saved);
  first = events->pdata[0];
  news = muster_battle_dup_news (game, saved);

  g_assert_cmpint (first->kind, ==, MUSTER_EVENT_BATTLE_ROUND);
  g_assert_cmpint (first->number, >, 1);
  g_assert_cmpint (first->number, ==, muster_saved_battle_get_head (game, saved)->round);
  g_assert_nonnull (strstr (news, "wins the battle"));
}

static void
test_recovery (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterUnitData *guards = fixture_unit (game, "DG");
  const MusterUnitData *idle = fixture_unit (game, "RFG");
  const int guards_present[] = { 347, 347, 348 };
  const int idle_present[] = { 300, 500, 600 };

  fixture_set (game, idle, "men-wanting", 500);
  lose_a_skirmish (game);

  for (int month = 0; month < 3; month++) {
    fixture_run_months (game, 1);
    g_assert_cmpint (muster_strength_get_present (guards), ==, guards_present[month]);
    g_assert_cmpint (muster_strength_get_present (idle), ==, idle_present[month]);
  }
}

static void
test_unfinished_battle (void)
{
  for (int rolls = FALSE; rolls <= TRUE; rolls++) {
    g_autoptr (MusterGame) game = fixture_game ();
    const MusterSavedBattle *saved = fight_out (game, "brigade-1", 100);

    if (rolls)
      fixture_answer (game, "brigade-1|battle-unfinished|", "roll-instead");
    fixture_run_through (game, "results");

    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_BATTLE_RESULT_ROLL, "brigade-1"), ==, rolls);
    g_assert_cmpint (
      muster_saved_battle_get_head (game, saved)->outcome == MUSTER_OUTCOME_UNDECIDED, ==, rolls);
  }
}

static void
test_battle_of_other_men (void)
{
  for (int stands = FALSE; stands <= TRUE; stands++) {
    g_autoptr (MusterGame) game = fixture_game ();
    const MusterSavedBattle *saved = fight_out (game, "brigade-1", 100);

    g_assert_true (muster_saved_battle_advance (game, saved, MUSTER_ADVANCE_END, NULL));
    fixture_move (game, fixture_unit (game, "KM"), fixture_unit (game, "brigade-2"));
    if (stands)
      fixture_answer (game, "brigade-1|battle-outdated|", "keep-battle");
    fixture_run_through (game, "results");

    g_assert_cmpstr (fixture_event (game, MUSTER_EVENT_BATTLE_OUTDATED, NULL)->other_unit, ==,
                     "KM");
    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_BATTLE_RESULT_ROLL, "brigade-1"), ==,
                     !stands);
  }
}

static void
assert_says (MusterDocument *document, const char *const *phrases)
{
  g_autoptr (GBytes) pdf =
    muster_document_write (document, MUSTER_FORMAT_PDF, MUSTER_PAPER_A4, NULL);
  g_autoptr (GString) text = g_string_new (document->subtitle);

  g_assert_nonnull (pdf);
  MUSTER_FOR_EACH (MusterBlock, block, document->blocks) {
    g_autofree char *words = muster_block_dup_text (block);

    g_string_append (text, words);
    for (guint i = 0; block->rows != NULL && i < block->rows->len; i++)
      g_string_append (text, ((const MusterRow *) block->rows->pdata[i])->cells[0]);
  }

  for (int i = 0; phrases[i] != NULL; i++)
    if (strstr (text->str, phrases[i]) == NULL)
      g_test_fail_printf ("“%s” does not say “%s”", document->title, phrases[i]);
}

static void
test_reports (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSavedBattle *saved = lose_a_skirmish (game);
  g_autoptr (MusterDocument) report = muster_battle_report_build (game, saved);
  g_autoptr (MusterDocument) gazette = NULL, army = NULL;

  muster_battle_report_add_rolls (report, game, saved);
  assert_says (report, (const char *[]){ "Won by Spain in round 1", "Battle Result 5",
                                         "France loses 24 men.", "France, Centre: 1/Dragoon Guards",
                                         "The Dice", NULL });

  fixture_run_months (game, 1);
  gazette = muster_report_build (game, muster_report_lookup_kind ("gazette"), NULL,
                                 MUSTER_MONTH_NONE, NULL);
  assert_says (gazette, (const char *[]){ "Spain", "soldiers, 19 are killed",
                                          "costs the Dragoon Guards 19 men", NULL });

  army =
    muster_report_build (game, muster_report_lookup_kind ("army"), NULL, MUSTER_MONTH_NONE, NULL);
  assert_says (army, (const char *[]){ "1st Brigade · 347 of 360 men", NULL });
}

static void
test_picking (void)
{
  g_autoptr (MusterBattle) battle = zone_battle ();
  MusterZoneView view;

  for (int i = 0; i < 100; i++)
    zone_unit (battle, i % MUSTER_N_SIDES, i < 30 ? CENTRE : i % MUSTER_N_BOXES, NULL);
  view = muster_zone_view_fit (battle, 700, 480, "Sans");

  MUSTER_FOR_EACH_ZONE_UNIT (unit, battle) {
    cairo_rectangle_t area = muster_zone_view_get_unit_area (&view, battle, unit);
    double x = area.x + area.width / 2, y = area.y + area.height / 2;
    MusterSide side;
    MusterBox box;

    g_assert_true (muster_zone_view_pick_box (&view, x, y, &side, &box));
    g_assert_cmpint (side, ==, unit->side);
    g_assert_cmpint (box, ==, unit->box);
    g_assert_false (muster_zone_view_pick_zone (&view, x, y, &box));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/saved-battles/each-turn-is-undone", test_each_turn_is_undone);
  g_test_add_func ("/saved-battles/refusal-changes-nothing", test_refusal_changes_nothing);
  g_test_add_func ("/saved-battles/computer-stops-for-the-gm", test_computer_stops_for_the_gm);
  g_test_add_func ("/saved-battles/saved-in-mid-battle", test_saved_in_mid_battle);
  g_test_add_func ("/saved-battles/overruled-after-reopening", test_overruled_after_reopening);
  g_test_add_func ("/saved-battles/restart-and-remove", test_restart_and_remove);
  g_test_add_func ("/saved-battles/damaged-battle-is-refused", test_damaged_battle_is_refused);
  g_test_add_func ("/saved-battles/french-side-follows-the-army",
                   test_french_side_follows_the_army);
  g_test_add_func ("/saved-battles/enemy-from-a-scenario", test_enemy_from_a_scenario);
  g_test_add_func ("/saved-battles/charisma", test_charisma);
  g_test_add_func ("/saved-battles/who-may-fight-out", test_who_may_fight_out);
  g_test_add_func ("/saved-battles/battle-results", test_battle_results);
  g_test_add_func ("/saved-battles/battle-replaces-the-die", test_battle_replaces_the_die);
  g_test_add_func ("/saved-battles/odds-of-each-result", test_odds_of_each_result);
  g_test_add_func ("/saved-battles/latest-round-comes-first", test_latest_round_comes_first);
  g_test_add_func ("/saved-battles/recovery", test_recovery);
  g_test_add_func ("/saved-battles/unfinished-battle", test_unfinished_battle);
  g_test_add_func ("/saved-battles/battle-of-other-men", test_battle_of_other_men);
  g_test_add_func ("/saved-battles/reports", test_reports);
  g_test_add_func ("/saved-battles/picking", test_picking);

  return g_test_run ();
}
