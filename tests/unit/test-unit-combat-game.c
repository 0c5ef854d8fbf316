/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixture.h"
#include "muster-battle-report.h"
#include "muster-combat-carry-on.h"
#include "muster-combat.h"
#include "muster-fight-out.h"
#include "muster-report.h"
#include "muster-scenario.h"
#include "muster-strength.h"
#include "saving.h"

/* Unit combat in a game. The Picardy Musketeers are 600 foot, out on Defence. */

static void
advance (MusterGame *game, const MusterSavedBattle *saved, MusterAdvance how_far)
{
  g_autoptr (GError) error = NULL;

  muster_saved_battle_advance (game, saved, how_far, &error);
  g_assert_no_error (error);
}

static const MusterSavedBattle *
fight_out (MusterGame *game, const char *unit)
{
  MusterFightOut wanted = muster_fight_out_suggest (game, fixture_unit (game, unit));
  g_autoptr (GError) error = NULL;
  const MusterSavedBattle *saved = muster_fight_out_add (game, &wanted, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (saved->system, ==, "unit");

  return saved;
}

/* Two companies in Line, @gap feet apart, at the attacker's first turn. The GM attacks. */
static const MusterSavedBattle *
face_off (MusterGame *game, int gap)
{
  g_autoptr (MusterBattle) battle =
    muster_battle_new (&muster_combat_system, muster_game_get_rules (game));
  const MusterSavedBattle *saved;

  muster_combat_add_unit (battle, MUSTER_SIDE_ATTACKER, MUSTER_SIZE_FOOT_COMPANY, 1000, 1400);
  muster_combat_add_unit (battle, MUSTER_SIDE_DEFENDER, MUSTER_SIZE_FOOT_COMPANY, 1000, 1390 - gap);
  if (gap > 450)
    muster_combat_add_area (battle, MUSTER_TERRAIN_HIGH_GROUND, 1000, 1390 - gap);
  saved = muster_saved_battle_add (game, battle, NULL);
  g_assert_true (
    muster_saved_battle_set_computer (game, saved, MUSTER_SIDE_DEFENDER, gap > 450, NULL));
  advance (game, saved, MUSTER_ADVANCE_TO_GM);
  muster_saved_battle_act (
    game, saved, &(MusterBattleAction){ MUSTER_COMBAT_VERB_DONE, MUSTER_SIDE_DEFENDER }, NULL);

  return saved;
}

/* A copy, whose strings last as long as the game. */
static MusterCombatUnit
get_unit (MusterGame *game, const MusterSavedBattle *saved, int index)
{
  g_autoptr (MusterBattle) battle = muster_saved_battle_load (game, saved, MUSTER_MOMENT_NOW);

  return *muster_combat_get_unit (battle, index);
}

static void
overrule (MusterGame *game, const MusterSavedBattle *saved, MusterEventKind kind, const char *faces)
{
  g_autoptr (GPtrArray) events = muster_saved_battle_list_last_events (game, saved);

  MUSTER_FOR_EACH (MusterEvent, roll, events) {
    MusterThrow throw;

    if (roll->kind == kind) {
      g_assert_true (muster_throw_parse (&throw, faces, roll->sides));
      g_assert_true (muster_saved_battle_overrule (game, saved, roll, &throw, NULL));
      return;
    }
  }

  g_assert_not_reached ();
}

static char *
dup_words (MusterDocument *document)
{
  GString *text = g_string_new (document->subtitle);

  MUSTER_FOR_EACH (MusterBlock, block, document->blocks) {
    g_autofree char *words = muster_block_dup_text (block);

    g_string_append_printf (text, "\n%s", words);
  }

  return g_string_free (text, FALSE);
}

static void
test_captains_lead_their_companies (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *captain = fixture_man (game, "AdT", "PM", MUSTER_RANK_CAPTAIN);
  const MusterSavedBattle *saved;

  if (fixture_holder (game, "PM-C-commander") != captain)
    fixture_move (game, captain, fixture_post (game, "PM-C-commander"));
  fixture_set (game, fixture_holder (game, "PM-B-commander"), "ma", 9);
  saved = fight_out (game, "PM");

  g_assert_cmpstr (get_unit (game, saved, 2).name, ==, "C Company");
  g_assert_cmpint (get_unit (game, saved, 2).charisma, ==, 8 + 4);
  g_assert_cmpint (get_unit (game, saved, 1).charisma, ==, 8 + 9);
  for (int i = 0; i < 12; i++) {
    g_assert_cmpint (get_unit (game, saved, i).men, ==, 100);
    g_assert_cmpint (get_unit (game, saved, i).player_officer, ==, i == 2);
  }
}

static void
test_a_whole_month (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterUnitData *regiment = fixture_unit (game, "PM");
  const MusterSavedBattle *saved = fight_out (game, "PM");
  g_autoptr (MusterBattle) battle = NULL;
  g_autoptr (MusterDocument) gazette = NULL;
  g_autofree char *words = NULL, *cost = NULL;
  MusterAreaEffect mine = {
    MUSTER_EFFECT_EXPLOSION, get_unit (game, saved, 0).x, get_unit (game, saved, 0).y, 1, 1, 200
  };
  MusterBattleAction blast = muster_area_effect_to_action (&mine);
  MusterTally french;

  /* A victor may lose nobody, so one company is blown up first. */
  advance (game, saved, MUSTER_ADVANCE_STEP);
  g_assert_true (muster_saved_battle_act (game, saved, &blast, NULL));
  advance (game, saved, MUSTER_ADVANCE_END);
  battle = muster_saved_battle_load (game, saved, MUSTER_MOMENT_NOW);
  french = muster_battle_count_side (battle, saved->france);
  g_assert_cmpint (muster_tally_get_lost (&french), >, 0);

  fixture_run_through (game, "results");
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_BATTLE_RESULT_ROLL, "PM"), ==, 0);
  g_assert_cmpint (regiment->result, ==, muster_fight_out_get_result (battle, saved->france));
  g_assert_cmpint (muster_strength_get_present (regiment), ==, french.standing);

  /* The wounded are back by the month's end, and the dead are not. */
  fixture_run_months (game, 1);
  g_assert_cmpint (muster_strength_get_present (regiment), ==,
                   600 - french.losses[MUSTER_LOSS_DEAD]);

  gazette = muster_report_build (game, muster_report_lookup_kind ("gazette"), NULL,
                                 MUSTER_MONTH_NONE, NULL);
  words = dup_words (gazette);
  cost = g_strdup_printf ("soldiers, %d are killed", muster_tally_get_lost (&french));
  g_assert_nonnull (strstr (words, cost));

  g_assert_true (muster_runner_rewind (game, NULL));
  g_assert_cmpint (muster_strength_get_present (regiment), ==, 600);
}

static void
test_the_month_finishes_a_battalions_battle (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSavedBattle *saved = fight_out (game, "DG-2");

  advance (game, saved, MUSTER_ADVANCE_ROUND);
  fixture_run_months (game, 1);

  g_assert_cmpint (muster_saved_battle_get_head (game, saved)->outcome, !=,
                   MUSTER_OUTCOME_UNDECIDED);
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_BATTLE_RESULT_ROLL, "DG-2"), ==, 0);
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_BATTLE_RESULT_ROLL, "DG-1"), ==, 1);
}

/* At every stage of both scenarios: with smoke, standing orders, fugitives and broken units. */
static void
test_saved_in_mid_battle (void)
{
  g_autoptr (MusterRuleset) rules = muster_ruleset_new_built_in ();
  g_autoptr (GPtrArray) scenarios = muster_scenario_list_bundled (rules);

  MUSTER_FOR_EACH (MusterBattle, scenario, scenarios) {
    g_autoptr (MusterGame) game = NULL, reopened = NULL;
    g_autofree char *end = NULL;
    const MusterSavedBattle *saved;

    if (scenario->system != &muster_combat_system)
      continue;

    game = fixture_game ();
    saved = muster_saved_battle_add (game, scenario, NULL);
    reopened = saving_reopen (game);

    for (int step = 1;
         muster_saved_battle_get_head (game, saved)->outcome == MUSTER_OUTCOME_UNDECIDED; step++) {
      advance (game, saved, MUSTER_ADVANCE_STEP);
      advance (reopened, muster_saved_battle_lookup (reopened, saved->id), MUSTER_ADVANCE_STEP);

      if (step % 23 == 0) {
        g_autoptr (MusterGame) closed = reopened;

        reopened = saving_reopen (closed);
      }
    }

    end = saving_write (game);
    saving_assert_is (reopened, end);
  }
}

/* A volley at 200 ft needs under 9, and does a die and 30. */
static void
test_overrule_and_undo (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSavedBattle *saved = face_off (game, 200);
  MusterBattleAction volley = {
    MUSTER_COMBAT_VERB_ATTACK, MUSTER_SIDE_ATTACKER, 0, { MUSTER_ATTACK_SMALL_ARMS, 1, 1 }
  };
  g_autofree char *before = saving_write (game);

  g_assert_true (muster_saved_battle_act (game, saved, &volley, NULL));
  overrule (game, saved, MUSTER_EVENT_COMBAT_ATTACK_ROLL, "8");
  overrule (game, saved, MUSTER_EVENT_COMBAT_DAMAGE_ROLL, "4");
  g_assert_cmpint (get_unit (game, saved, 1).damage, ==, 34);

  overrule (game, saved, MUSTER_EVENT_COMBAT_ATTACK_ROLL, "9");
  g_assert_cmpint (get_unit (game, saved, 1).damage, ==, 0);
  g_assert_true (get_unit (game, saved, 0).has_smoke);

  g_assert_true (muster_game_undo (game));
  g_assert_cmpint (get_unit (game, saved, 1).damage, ==, 34);
  for (int i = 0; i < 3; i++)
    g_assert_true (muster_game_undo (game));
  saving_assert_is (game, before);
}

/* Muskets reach 450 ft. A Line marches 30 ft a round, and the defender waits on his hill. */
static void
test_carry_on (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSavedBattle *saved = face_off (game, 900);
  MusterBattleAction march = {
    MUSTER_COMBAT_VERB_MOVE, MUSTER_SIDE_ATTACKER, 0, { 1000, 1250, MUSTER_FACE_THE_WAY }
  };
  g_autofree char *before = NULL;

  g_assert_true (muster_saved_battle_act (game, saved, &march, NULL));
  before = saving_write (game);
  g_assert_true (muster_combat_carry_on (game, saved, NULL));
  g_assert_cmpint (get_unit (game, saved, 0).y, ==, 1250);
  g_assert_cmpint (muster_saved_battle_get_head (game, saved)->round, ==, 6);
  g_assert_true (muster_game_undo (game));
  saving_assert_is (game, before);
  g_assert_true (muster_game_redo (game));

  march.values[1] = 0;
  g_assert_true (muster_saved_battle_act (game, saved, &march, NULL));
  g_assert_true (muster_combat_carry_on (game, saved, NULL));
  g_assert_cmpint (get_unit (game, saved, 0).y, ==, 1400 - (900 - 450));

  advance (game, saved, MUSTER_ADVANCE_END);
  g_assert_false (muster_combat_carry_on (game, saved, NULL));
}

static void
test_report (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSavedBattle *saved = face_off (game, 200);
  MusterBattleAction volley = {
    MUSTER_COMBAT_VERB_ATTACK, MUSTER_SIDE_ATTACKER, 0, { MUSTER_ATTACK_SMALL_ARMS, 1, 1 }
  };
  g_autoptr (MusterDocument) report = NULL;
  g_autofree char *words = NULL;

  g_assert_true (muster_saved_battle_act (game, saved, &volley, NULL));
  overrule (game, saved, MUSTER_EVENT_COMBAT_ATTACK_ROLL, "1");
  g_assert_true (muster_saved_battle_act (
    game, saved, &(MusterBattleAction){ MUSTER_VERB_WITHDRAW, MUSTER_SIDE_DEFENDER }, NULL));

  report = muster_battle_report_build (game, saved);
  words = dup_words (report);
  g_assert_nonnull (strstr (
    words,
    "\nRound 1. Unit 1 drew first blood, from Unit 2. Spain withdrew. The field was left to France.\n"));
}

static void
test_area_effects (void)
{
  g_autoptr (MusterGame) game = fixture_game (), reopened = NULL;
  const MusterSavedBattle *saved = face_off (game, 200);
  MusterBattleAction bolt = muster_area_effect_to_action (
    &(MusterAreaEffect){ MUSTER_EFFECT_LIGHTNING, 1000, 1190, 10, 1 });
  g_autofree char *before = saving_write (game), *words = NULL;
  g_autoptr (MusterDocument) report = NULL;
  g_autoptr (GPtrArray) overrules = NULL;

  /* The second of a round has dice of its own, to overrule even after reopening. */
  g_assert_true (muster_saved_battle_act (game, saved, &bolt, NULL));
  overrule (game, saved, MUSTER_EVENT_COMBAT_EFFECT_ROLL, "6");
  g_assert_true (muster_saved_battle_act (game, saved, &bolt, NULL));
  reopened = saving_reopen (game);
  for (int i = 0; i < 3; i++)
    g_assert_true (muster_game_undo (game));
  saving_assert_is (game, before);

  saved = muster_saved_battle_lookup (reopened, saved->id);
  overrule (reopened, saved, MUSTER_EVENT_COMBAT_EFFECT_ROLL, "1");
  g_assert_cmpint (get_unit (reopened, saved, 1).damage, ==, 6 + 1);
  overrules = muster_game_list (reopened, &muster_overrule_type, NULL);
  g_assert_cmpuint (overrules->len, ==, 2);

  bolt.values[5] = 100;
  g_assert_true (muster_saved_battle_act (reopened, saved, &bolt, NULL));
  report = muster_battle_report_build (reopened, saved);
  words = dup_words (report);
  g_assert_nonnull (
    strstr (words, "Lightning: Unit 2 was caught in it. Unit 2 broke, with the loss of 30 men."));
}

static void
test_report_of_a_long_battle_is_short (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSavedBattle *saved = fight_out (game, "PM");
  g_autoptr (MusterDocument) report = NULL;
  g_autoptr (GBytes) pdf = NULL;
  g_autofree char *words = NULL;

  advance (game, saved, MUSTER_ADVANCE_END);
  report = muster_battle_report_build (game, saved);
  words = dup_words (report);
  pdf = muster_document_write (report, MUSTER_FORMAT_PDF, MUSTER_PAPER_A4, NULL);

  g_assert_nonnull (pdf);
  g_assert_nonnull (strstr (words, " broke "));
  g_assert_cmpuint (strlen (words), <, 4000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/unit-combat-game/captains-lead-their-companies",
                   test_captains_lead_their_companies);
  g_test_add_func ("/unit-combat-game/a-whole-month", test_a_whole_month);
  g_test_add_func ("/unit-combat-game/the-month-finishes-a-battalions-battle",
                   test_the_month_finishes_a_battalions_battle);
  g_test_add_func ("/unit-combat-game/saved-in-mid-battle", test_saved_in_mid_battle);
  g_test_add_func ("/unit-combat-game/overrule-and-undo", test_overrule_and_undo);
  g_test_add_func ("/unit-combat-game/carry-on", test_carry_on);
  g_test_add_func ("/unit-combat-game/area-effects", test_area_effects);
  g_test_add_func ("/unit-combat-game/report", test_report);
  g_test_add_func ("/unit-combat-game/report-of-a-long-battle-is-short",
                   test_report_of_a_long_battle_is_short);

  return g_test_run ();
}
