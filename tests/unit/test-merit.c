/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixture.h"
#include "muster-front-records.h"
#include "muster-merit-records.h"
#include "muster-merit.h"
#include "muster-report.h"
#include "muster-roster.h"

#define MAY MUSTER_MONTH (1630, 5)
#define AUGUST MUSTER_MONTH (1630, 8)
#define FEBRUARY MUSTER_MONTH (1631, 2)
#define BARRED (-1)

enum {
  PATROL,
  STRIKE,
  FORCE,
  JUNIOR,
  SENIOR,
  WAR_LEADER,
  GENERAL
};

static void
test_vacancies (void)
{
  static const struct {
    int row;
    MusterMonth month;
    int die;
    const char *outcome;
  } cases[] = {
    { PATROL, AUGUST, 5, "holder-retires" }, { PATROL, AUGUST, 6, "holder-promoted" },
    { PATROL, AUGUST, 7, "holder-stays" },   { PATROL, AUGUST, 100, "holder-disgraced" },
    { STRIKE, MAY, 3, "holder-dies" },       { STRIKE, FEBRUARY, 3, "holder-retires" },
    { STRIKE, MAY, 5, "holder-stays" },      { GENERAL, MAY, 4, "holder-stays" },
    { JUNIOR, MAY, 8, "holder-promoted" },
  };
  g_autoptr (MusterRuleset) rules = muster_ruleset_new_built_in ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    MusterBands bands = muster_merit_get_vacancy_bands (rules, cases[i].row, cases[i].month);

    g_assert_cmpstr (muster_bands_get_outcome (&bands, cases[i].die), ==, cases[i].outcome);
  }
}

static void
test_chances (void)
{
  static const struct {
    MusterMeritClaim claim;
    int chance;
  } cases[] = {
    { { PATROL, 33, 35 }, 29 },
    { { STRIKE, 37, 31, MUSTER_ETHOS_NEUTRAL_GOOD, 2, TRUE }, 32 },
    { { FORCE, 34, 60 }, BARRED },
    { { FORCE, 45, 24 }, BARRED },
    { { FORCE, 35, 25 }, 14 },
    { { SENIOR, 46, 49 }, 99 },
    { { GENERAL, 48, 56 }, 41 },
    { { GENERAL, 48, 56, .counts_status = TRUE, .status_score = 14 }, 39 },
    { { GENERAL, 48, 56, .counts_status = TRUE, .status_score = 11 }, BARRED },
    { { PATROL, 24, .counts_status = TRUE, .status_bonus = 3 }, 11 },
    { { STRIKE, 29, 20, .counts_status = TRUE, .status_bonus = 3 }, 15 },
    { { JUNIOR, 39, 30, .meets_sex_prejudice = TRUE, .race_prejudice = 15 }, 12 },
    { { PATROL, 24, 0, MUSTER_ETHOS_CHAOTIC_EVIL }, 1 },
  };
  g_autoptr (MusterRuleset) rules = muster_ruleset_new_built_in ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    MusterSum sum = muster_merit_get_chance (rules, &cases[i].claim);

    g_assert_cmpint (muster_merit_find_bar (rules, &cases[i].claim) ? BARRED
                                                                    : muster_sum_get_total (&sum),
                     ==, cases[i].chance);
  }
}

static void
test_waits (void)
{
  static const int least[][3] = { { 24, 0, 32 }, { 30, 20, 45 }, { 35, 25, 30 }, { 39, 30, 8 },
                                  { 42, 40, 4 }, { 44, 45, 5 },  { 45, 50, 19 } };
  g_autoptr (MusterRuleset) rules = muster_ruleset_new_built_in ();

  for (int row = PATROL; row <= GENERAL; row++) {
    MusterMeritClaim claim = { row, least[row][0], least[row][1] };
    double in_war = muster_merit_get_wait (rules, &claim, TRUE);

    g_assert_cmpfloat_with_epsilon (in_war, least[row][2], 0.5);
    /* 4.3: the last two rows are generals'. */
    g_assert_cmpfloat_with_epsilon (muster_merit_get_wait (rules, &claim, FALSE),
                                    row < GENERAL - 1 ? 2 * in_war : 0, 1e-9);
  }
}

static MusterGame *
start_game (MusterMonth month)
{
  MusterGame *game = fixture_game ();

  fixture_skip_to (game, month);
  g_assert_true (muster_merit_choose (game, TRUE, NULL));

  return game;
}

/* The Royal Marines are in Paris, and so at peace. */
static const MusterSheet *
add_man (MusterGame *game,
         const char *id,
         const char *regiment,
         MusterRank rank,
         int attributes,
         int strategy)
{
  const MusterSheet *man = fixture_man (game, id, regiment, rank);

  fixture_set (game, man, "sl", 20);
  fixture_set (game, man, "intelligence", attributes - 20);
  fixture_set (game, man, "wisdom", 10);
  fixture_set (game, man, "charisma", 10);
  fixture_set (game, man, "strategy", strategy);

  return man;
}

static void
script (MusterGame *game, const char *key, const char *face)
{
  fixture_dice_of (game, key, MUSTER_MERIT_DIE, face);
}

static void
test_roll (void)
{
  static const struct {
    MusterRank rank;
    int attributes;
    const char *vacancy;
    const char *die;
    MusterRank after;
  } cases[] = {
    { MUSTER_RANK_PRIVATE, 33, "RM|merit-vacancy|subaltern", "29", MUSTER_RANK_SUBALTERN },
    { MUSTER_RANK_PRIVATE, 33, "RM|merit-vacancy|subaltern", "30", MUSTER_RANK_PRIVATE },
    { MUSTER_RANK_LT_COLONEL, 46, "RM|merit-vacancy|colonel", "99", MUSTER_RANK_COLONEL },
    { MUSTER_RANK_LT_COLONEL, 46, "RM|merit-vacancy|colonel", "100", MUSTER_RANK_LT_COLONEL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = start_game (AUGUST);
    const MusterSheet *man = add_man (game, "X", "RM", cases[i].rank, cases[i].attributes, 49);

    script (game, cases[i].vacancy, "1");
    script (game, "X|merit|", cases[i].die);
    fixture_run_months (game, 1);
    g_assert_cmpint (man->rank, ==, cases[i].after);
    g_assert_nonnull (fixture_holder (game, "RM-commander"));
  }
}

static void
test_spring (void)
{
  g_autoptr (MusterGame) game = start_game (MAY);
  const MusterSheet *soldier = add_man (game, "Y", "PM", MUSTER_RANK_PRIVATE, 33, 35);

  add_man (game, "X", "RM", MUSTER_RANK_PRIVATE, 33, 35);
  fixture_dice (game, "Y|death|", "1 1");
  fixture_run_months (game, 1);
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_MERIT_VACANCY_ROLL, "RM"), ==, 0);
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_MERIT_VACANCY_ROLL, "PM"), ==, 1);
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_PROMOTION_ROLL, NULL), ==, 0);
  g_assert_null (muster_front_service_get (game, soldier)->promotion_target);
}

static void
test_rivals (void)
{
  g_autoptr (MusterGame) game = start_game (AUGUST);
  const MusterSheet *x = add_man (game, "X", "RM", MUSTER_RANK_SUBALTERN, 39, 29);
  const MusterSheet *y = add_man (game, "Y", "RM", MUSTER_RANK_SUBALTERN, 37, 20);

  script (game, "RM|merit-vacancy|captain", "4");
  script (game, "X|merit|", "30");
  script (game, "Y|merit|", "10");
  fixture_run_months (game, 1);
  g_assert_cmpint (fixture_total (fixture_event (game, MUSTER_EVENT_MERIT_ROLL, "X")->target), ==,
                   32);
  g_assert_cmpint (fixture_total (fixture_event (game, MUSTER_EVENT_MERIT_ROLL, "Y")->target), ==,
                   25);
  g_assert_cmpint (x->rank, ==, MUSTER_RANK_SUBALTERN);
  g_assert_cmpint (y->rank, ==, MUSTER_RANK_CAPTAIN);
}

static void
test_empty_post (void)
{
  g_autoptr (MusterGame) game = start_game (MAY);
  const MusterSheet *man = add_man (game, "X", "RM", MUSTER_RANK_SUBALTERN, 37, 20);

  g_assert_true (muster_edit_vacate (game, fixture_post (game, "RM-C-commander"), NULL));
  script (game, "X|merit|", "1");
  fixture_run_months (game, 1);
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_MERIT_VACANCY_ROLL, NULL), ==, 0);
  g_assert_cmpstr (man->post, ==, "RM-C-commander");
}

/* The captain falls in April, and his company waits for the end of spring. */
static void
test_death_in_battle (void)
{
  g_autoptr (MusterGame) game = start_game (MAY - 1);
  const MusterSheet *captain = add_man (game, "C", "PM", MUSTER_RANK_CAPTAIN, 30, 20);
  const MusterSheet *man = add_man (game, "X", "PM", MUSTER_RANK_SUBALTERN, 37, 20);
  const char *post = captain->post;

  fixture_dice (game, "C|death|", "6 6");
  fixture_dice (game, "X|death|", "1 1");
  fixture_run_through (game, "results");
  for (const MusterUnitData *unit =
         muster_army_lookup (game, muster_post_lookup (game, post)->unit);
       unit->level >= MUSTER_LEVEL_REGIMENT;
       unit = muster_army_get_parent (game, unit, MUSTER_SEASON_THIS))
    if (unit->level != MUSTER_LEVEL_COMPANY)
      fixture_result (game, unit->id, 6);
  fixture_run_through (game, "close");
  g_assert_cmpint (captain->fate, ==, MUSTER_FATE_DEAD);

  fixture_dice (game, "X|death|", "1 1");
  script (game, "X|merit|", "1");
  fixture_run_months (game, 1);
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_MERIT_VACANCY_ROLL, "PM"), ==, 0);
  g_assert_cmpstr (man->post, ==, post);
}

/* What his printed dossier says beside @key, or NULL. */
static char *
dup_dossier_entry (MusterGame *game, const char *key)
{
  g_autoptr (MusterDocument) dossier =
    muster_report_build (game, muster_report_lookup_kind ("dossier"), "X", MUSTER_MONTH_NONE, NULL);

  MUSTER_FOR_EACH (MusterBlock, block, dossier->blocks) {
    for (guint i = 0; block->kind == MUSTER_BLOCK_SHEET && i < block->rows->len; i++) {
      const MusterRow *row = block->rows->pdata[i];

      if (g_str_equal (row->cells[0], key))
        return g_strdup (row->cells[1]);
    }
  }

  return NULL;
}

/* A chance of 25% at five openings in a hundred, four times a year. */
static void
test_dossier (void)
{
  g_autoptr (MusterGame) game = start_game (MAY);
  g_autofree char *chance = NULL, *wait = NULL, *wisdom = NULL, *hidden = NULL;

  add_man (game, "X", "RM", MUSTER_RANK_SUBALTERN, 37, 20);
  chance = dup_dossier_entry (game, "Promotion");
  wait = dup_dossier_entry (game, "Expected wait");
  wisdom = dup_dossier_entry (game, "Wisdom");
  g_assert_cmpstr (chance, ==, "25% at a vacancy");
  g_assert_cmpstr (wait, ==, "20.0 years in war, 40.0 in peace");
  g_assert_cmpstr (wisdom, ==, "10");

  g_assert_true (muster_merit_choose (game, FALSE, NULL));
  hidden = dup_dossier_entry (game, "Wisdom");
  g_assert_null (hidden);
}

static void
test_player_holder (void)
{
  for (int confirmed = FALSE; confirmed <= TRUE; confirmed++) {
    g_autoptr (MusterGame) game = start_game (AUGUST);
    const MusterSheet *colonel = add_man (game, "Y", "RM", MUSTER_RANK_COLONEL, 24, 1);
    const MusterSheet *rival = add_man (game, "X", "RM", MUSTER_RANK_LT_COLONEL, 46, 49);

    script (game, "RM|merit-vacancy|colonel", "100");
    script (game, "X|merit|", "1");
    if (confirmed)
      fixture_answer (game, "Y|merit-removal|", "remove-holder");
    fixture_run_months (game, 1);
    g_assert_true (fixture_holder (game, "RM-commander") == (confirmed ? rival : colonel));
  }
}

static void
test_choice (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *man = fixture_man (game, "X", "RM", MUSTER_RANK_CAPTAIN);
  g_autofree char *with = NULL, *without = NULL;

  fixture_dice (game, "X|merit-attribute|wisdom", "2 3 6");
  g_assert_true (muster_merit_choose (game, TRUE, NULL));
  g_assert_cmpint (muster_merit_get (game, man)->wisdom, ==, 11);
  g_assert_cmpint (muster_merit_get (game, man)->strategy, ==,
                   31 + 2 * MAX (muster_merit_get (game, man)->intelligence - 8, 0));
  with = muster_roster_export (game);
  g_assert_nonnull (strstr (with, "Intelligence,Wisdom,Charisma,Strategy"));

  g_assert_true (muster_merit_choose (game, FALSE, NULL));
  without = muster_roster_export (game);
  g_assert_null (strstr (without, "Wisdom"));

  muster_game_undo (game);
  muster_game_undo (game);
  g_assert_false (muster_merit_is_chosen (game));
  g_assert_cmpint (muster_merit_get (game, man)->wisdom, ==, 0);
}

static void
test_newcomer_from_roster (void)
{
  static const char csv[] = "Id,Name,Intelligence,Strategy\nZ,Zéphyrin,14,30\n";
  g_autoptr (MusterGame) game = fixture_game ();
  g_autoptr (GBytes) bytes = g_bytes_new_static (csv, strlen (csv));
  g_autoptr (MusterImportResult) result = muster_roster_import (game, bytes, "r.csv", NULL);
  const MusterMerit *merit = muster_merit_get (game, muster_sheet_lookup (game, "Z"));

  g_assert_cmpint (result->n_added, ==, 1);
  g_assert_cmpint (merit->intelligence, ==, 14);
  g_assert_cmpint (merit->strategy, ==, 30);
}

/* 20, 3 for a human, 4 for each rank above Private, and up to 20 for Intelligence. */
static void
test_strategy_follows (void)
{
  g_autoptr (MusterGame) game = start_game (MUSTER_MONTH (1630, 3));
  const MusterSheet *man = fixture_man (game, "A", "RM", MUSTER_RANK_PRIVATE);
  const MusterMerit *merit = muster_merit_get (game, man);

  fixture_set (game, man, "intelligence", 5);
  g_assert_cmpint (merit->strategy, ==, 23);
  fixture_set (game, man, "intelligence", 18);
  g_assert_cmpint (merit->strategy, ==, 43);

  fixture_order (game, man, BUY_RANK);
  fixture_run_months (game, 1);
  g_assert_cmpint (merit->strategy, ==, 47);

  fixture_set (game, man, "strategy", 30);
  g_assert_true (muster_edit_field (game, man, "rank", "captain", NULL));
  g_assert_cmpint (merit->strategy, ==, 34);
  g_assert_true (muster_game_undo (game));
  g_assert_cmpint (merit->strategy, ==, 30);
}

static void
test_ablest_is_never_barred (void)
{
  g_autoptr (MusterGame) game = start_game (MUSTER_MONTH (1630, 3));
  const MusterSheet *man = fixture_man (game, "A", "RM", MUSTER_RANK_PRIVATE);

  fixture_set (game, man, "intelligence", 18);
  fixture_set (game, man, "wisdom", 18);
  fixture_set (game, man, "charisma", 18);

  for (MusterRank rank = MUSTER_RANK_SUBALTERN; rank < MUSTER_RANK_FIELD_MARSHAL; rank++) {
    MusterMeritClaim claim;

    g_assert_true (muster_edit_field (game, man, "rank", muster_rank_terms[rank], NULL));
    claim = muster_merit_get_claim (game, man);
    g_assert_null (muster_merit_find_bar (muster_game_get_rules (game), &claim));
  }
}

/* 4.3. In August the 69th is at the front and the Marines are not. */
static void
test_generals_are_made_in_the_field (void)
{
  for (int serves = FALSE; serves <= TRUE; serves++) {
    g_autoptr (MusterGame) game = start_game (MUSTER_MONTH (1630, 8));
    const MusterSheet *man =
      add_man (game, "A", serves ? "69th" : "RM", MUSTER_RANK_COLONEL, 50, 60);

    fixture_brigade (game, "brigade-1", "69th");
    fixture_dice (game, "A|death|", "1 1");
    script (game, "france|merit-vacancy|brigadier-general", "1");
    script (game, "A|merit|", "1");
    fixture_run_through (game, "merit");

    g_assert_cmpint (man->rank, ==, serves ? MUSTER_RANK_BRIGADIER_GENERAL : MUSTER_RANK_COLONEL);
    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_MERIT_BARRED, "A"), ==, !serves);
  }
}

static void
test_no_general_to_make_room (void)
{
  g_autoptr (MusterGame) game = start_game (MUSTER_MONTH (1630, 8));
  const MusterSheet *colonel = add_man (game, "C", "RM", MUSTER_RANK_COLONEL, 50, 60);

  add_man (game, "A", "RM", MUSTER_RANK_LT_COLONEL, 50, 60);
  script (game, "RM|merit-vacancy|colonel", "5");
  fixture_answer (game, "C|merit-removal|", "remove-holder");
  fixture_run_through (game, "merit");

  g_assert_cmpstr (fixture_event (game, MUSTER_EVENT_MERIT_VACANCY_ROLL, "RM")->outcome, ==,
                   "holder-promoted");
  g_assert_cmpint (colonel->rank, ==, MUSTER_RANK_COLONEL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/merit/vacancies", test_vacancies);
  g_test_add_func ("/merit/chances", test_chances);
  g_test_add_func ("/merit/waits", test_waits);
  g_test_add_func ("/merit/roll", test_roll);
  g_test_add_func ("/merit/spring", test_spring);
  g_test_add_func ("/merit/rivals", test_rivals);
  g_test_add_func ("/merit/empty-post", test_empty_post);
  g_test_add_func ("/merit/death-in-battle", test_death_in_battle);
  g_test_add_func ("/merit/dossier", test_dossier);
  g_test_add_func ("/merit/player-holder", test_player_holder);
  g_test_add_func ("/merit/choice", test_choice);
  g_test_add_func ("/merit/newcomer-from-roster", test_newcomer_from_roster);
  g_test_add_func ("/merit/strategy-follows", test_strategy_follows);
  g_test_add_func ("/merit/ablest-is-never-barred", test_ablest_is_never_barred);
  g_test_add_func ("/merit/generals-are-made-in-the-field", test_generals_are_made_in_the_field);
  g_test_add_func ("/merit/no-general-to-make-room", test_no_general_to_make_room);

  return g_test_run ();
}
