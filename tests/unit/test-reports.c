/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gstdio.h>

#include "fixture.h"
#include "muster-army-chart.h"
#include "muster-edit.h"
#include "muster-event-text.h"
#include "muster-gazette-groups.h"
#include "muster-move.h"
#include "muster-publishing.h"
#include "muster-report.h"
#include "muster-roll-text.h"
#include "muster-runner.h"
#include "muster-writers.h"

#define MARCH MUSTER_MONTH (1630, 3)
#define APRIL MUSTER_MONTH (1630, 4)

#define assert_contains(text, part) \
  g_assert_cmpstr (strstr (text, part) ? (part) : (text), ==, part)
#define assert_lacks(text, part) g_assert_null (strstr (text, part))

static void
add_player (MusterGame *game, const char *id, const char *name, const char *regiment)
{
  g_autoptr (GError) error = NULL;
  MusterSheet model = { .id = id,
                        .name = name,
                        .email = "post@example.org",
                        .sl = 9,
                        .cash = 640,
                        .ma = 4,
                        .strength = 11,
                        .constitution = 16,
                        .expertise = { 11 } };
  const MusterSheet *man = muster_edit_add_character (game, &model, &error);

  g_assert_no_error (error);
  muster_edit_commission (game, man, muster_army_lookup (game, regiment), MUSTER_RANK_CAPTAIN,
                          &error);
  g_assert_no_error (error);
}

static void
end_month (MusterGame *game)
{
  MUSTER_EDIT (game, muster_game_get_state (game))->month++;
  g_assert_true (muster_game_commit (game, NULL));
}

static void
fight (MusterGame *game, const char *unit, const char *superior, int result)
{
  const MusterPost *command =
    muster_post_of_unit (game, muster_army_lookup (game, unit), MUSTER_ROLE_COMMANDER);
  g_autofree char *term = g_strdup_printf ("result-%d", result);

  MUSTER_TELL (game, FOUGHT, .who = command->holder, .unit = unit, .other_unit = superior,
               .number = result, .what = term);
}

/* A game in April, whose March is written straight into the journal. */
static MusterGame *
create_game (void)
{
  MusterSeed secret = muster_secret_from_number (1);
  MusterGame *game = muster_game_new_with_secret (&secret);
  g_autoptr (GPtrArray) posts =
    muster_post_list_in_regiment (game, muster_army_lookup (game, "PM"));

  add_player (game, "AdT", "Armand de Trévières", "KM");
  add_player (game, "JdV", "Jacques de Valmorin", "CG");

  muster_game_begin_step (game, "front");
  MUSTER_TELL (game, FORCE_ENGAGED, .unit = "brigade-1", .number = 1, .what = "siege");
  fight (game, "brigade-1", NULL, 2);
  fight (game, "KM", "brigade-1", 1);
  fight (game, "KM-1", "KM", 3);
  fight (game, "KM-2", "KM", 6);
  fight (game, "PM", "brigade-1", 5);
  MUSTER_TELL (game, DEATH_ROLL, .who = "AdT", .sides = 6, .dice = "3 4",
               .target = "table=10 regiment=-1", .outcome = "safe", .overruled = TRUE);
  MUSTER_TELL (game, DECORATED, .who = "AdT", .unit = "KM", .rank = "captain", .what = "KX");
  MUSTER_TELL (game, LOOTED, .who = "AdT", .crowns = 252);
  MUSTER_EDIT (game, muster_sheet_lookup (game, "AdT"))->medals = "KX";
  MUSTER_FOR_EACH (MusterPost, post, posts)
    MUSTER_TELL (game, KILLED, .who = post->holder, .unit = "PM", .rank = "captain");
  end_month (game);

  return game;
}

/* The report as text on one line, so that wrapping does not matter. */
static char *
read_report (MusterGame *game, const char *kind, const char *character, MusterMonth month)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterDocument) document =
    muster_report_build (game, muster_report_lookup_kind (kind), character, month, &error);
  g_autoptr (GRegex) spaces = g_regex_new ("\\s+", 0, 0, NULL);
  g_autofree char *text = NULL;

  g_assert_no_error (error);
  text = muster_document_to_text (document);

  return g_regex_replace_literal (spaces, text, -1, 0, " ", 0, NULL);
}

static void
test_gazette (void)
{
  g_autoptr (MusterGame) game = create_game ();
  g_autofree char *text = read_report (game, "gazette", NULL, MUSTER_MONTH_NONE);

  assert_contains (text, "March 1630");
  assert_contains (text, "lies in the trenches before a fortress. The enemy is soundly beaten");
  assert_contains (text, "credit goes to the King's Musketeers, while the worst of the fighting "
                         "falls on the Picardy Musketeers.");
  assert_contains (text, "1 Triumph 3 · 6");
  assert_contains (text, "The army mourns 11 officers: Captain ");
  assert_contains (text, " and 6 others.");
  assert_contains (text, "Knight’s Cross");
  assert_contains (text, "Armand de Trévières, KX");
  assert_lacks (text, "252");
}

static void
test_earlier_gazette (void)
{
  g_autoptr (MusterGame) game = create_game ();
  MusterMove move = { muster_army_lookup (game, "KM"), muster_army_lookup (game, "CG") };
  g_autofree char *text = NULL;
  g_autofree char *private = NULL;

  g_assert_true (muster_move_make (game, &move, NULL));
  g_assert_true (muster_edit_commission (game, muster_sheet_lookup (game, "AdT"),
                                         muster_army_lookup (game, "GR"), MUSTER_RANK_MAJOR, NULL));
  add_player (game, "LN", "Luc Nouveau", "DG");
  muster_game_begin_step (game, "front");
  MUSTER_TELL (game, KILLED, .who = "JdV", .unit = "CG", .rank = "captain");
  end_month (game);

  text = read_report (game, "gazette", NULL, MARCH);
  assert_contains (strstr (text, "The Order of Battle"), "King's Musketeers (");
  assert_lacks (strstr (text, "The Order of Battle"), "Cardinal's Guard (");
  assert_contains (text, "AdT Armand de Trévières Captain King's Musketeers");
  assert_contains (text, "JdV Jacques de Valmorin Captain Cardinal's Guard");
  assert_lacks (text, "Dead");
  assert_lacks (text, "Nouveau");

  private = read_report (game, "player", "AdT", MARCH);
  assert_contains (private, "+252 892");
  assert_lacks (private, "Major");
}

static void
shift_level (MusterGame *game, const char *id, MusterEventKind kind, int sl)
{
  MUSTER_EDIT (game, muster_sheet_lookup (game, id))->sl = sl;
  muster_game_tell (game, &(MusterEvent){ .kind = kind, .who = id, .number = sl });
}

/* Both men start on 9. In April Jacques rises and Armand falls, and in May Armand recovers. */
static MusterGame *
create_game_of_climbers (void)
{
  MusterGame *game = create_game ();

  muster_game_begin_step (game, "front");
  shift_level (game, "JdV", MUSTER_EVENT_SL_ROSE, 10);
  shift_level (game, "AdT", MUSTER_EVENT_SL_FELL, 8);
  shift_level (game, "AdT", MUSTER_EVENT_SL_FORFEITED, 7);
  end_month (game);
  muster_game_begin_step (game, "front");
  shift_level (game, "AdT", MUSTER_EVENT_SL_ROSE, 8);
  end_month (game);

  return game;
}

static void
test_standings (void)
{
  g_autoptr (MusterGame) game = create_game_of_climbers ();
  g_autofree char *march = read_report (game, "gazette", NULL, MARCH);
  g_autofree char *april = read_report (game, "gazette", NULL, APRIL);
  g_autofree char *may = read_report (game, "gazette", NULL, MUSTER_MONTH_NONE);

  assert_contains (march, "Armand de Trévières 9 Jacques de Valmorin 9 ");
  assert_contains (april, "Jacques de Valmorin 10 Up 1 Armand de Trévières 7 Down 2");
  assert_contains (april, "social level 10");
  assert_contains (may, "Jacques de Valmorin 10 Armand de Trévières 8 Up 1");
}

static void
test_private_levels (void)
{
  g_autoptr (MusterGame) game = create_game_of_climbers ();
  g_autoptr (MusterDocument) dossier = NULL;
  g_autofree char *gazette = NULL;
  g_autofree char *public = NULL;
  g_autofree char *own = NULL;

  g_assert_true (muster_publishing_set_shown (game, "sl", FALSE, NULL));
  gazette = read_report (game, "gazette", NULL, APRIL);
  own = read_report (game, "player", "JdV", APRIL);
  dossier =
    muster_report_build (game, &muster_report_public_dossier, "JdV", MUSTER_MONTH_NONE, NULL);
  public = muster_document_to_text (dossier);

  assert_lacks (gazette, "Standing in Society");
  assert_lacks (gazette, "social level");
  assert_lacks (public, "level");
  assert_contains (own, "social level 10");
}

static void
test_regimental_lists (void)
{
  g_autoptr (MusterGame) game = create_game ();
  g_autofree char *march = NULL;
  g_autofree char *april = NULL;

  add_player (game, "BB", "Bertrand", "KM");
  g_assert_true (muster_edit_commission (game, muster_sheet_lookup (game, "BB"),
                                         muster_army_lookup (game, "KM"), MUSTER_RANK_MAJOR, NULL));
  muster_game_begin_step (game, "front");
  MUSTER_TELL (game, RESTED, .who = "BB", .number = 1);
  end_month (game);
  march = read_report (game, "gazette", NULL, MARCH);
  april = read_report (game, "gazette", NULL, APRIL);

  assert_contains (march, "King's Musketeers Captain Armand de Trévières");
  assert_lacks (march, "Bertrand");
  assert_contains (april, "King's Musketeers Major Bertrand; Captain Armand de Trévières");
  assert_contains (april, "Guard Captain Jacques de Valmorin");
  assert_lacks (strstr (april, "The Regimental Lists"), "Picardy");
}

static char *
read_up_to_roll (MusterGame *game, MusterMonth month)
{
  g_autofree char *text = read_report (game, "gazette", NULL, month);

  return g_strndup (text, strstr (text, "The Roll of Gentlemen") - text);
}

static void
test_played_months_stay_true (void)
{
  MusterSeed secret = muster_secret_from_number (2);
  g_autoptr (MusterGame) game = muster_game_new_with_secret (&secret);
  g_autoptr (GPtrArray) printed = g_ptr_array_new_with_free_func (g_free);

  /* Society's lists of ladies and offices are in the latest gazette alone. */
  fixture_house_rule (game, "rulings/society/value", "0");
  add_player (game, "AdT", "Armand de Trévières", "KM");
  for (int i = 0; i < 4; i++) {
    g_assert_cmpint (muster_runner_run_month (game, MUSTER_DECISIONS_DEFAULT, NULL), ==,
                     MUSTER_RUN_DONE);
    g_ptr_array_add (printed, read_up_to_roll (game, MUSTER_MONTH_NONE));
    g_assert_true (
      muster_edit_deployment (game, 1, MUSTER_DEPLOYMENT_SIEGE, MUSTER_SEASON_THIS, NULL));
  }

  assert_contains (printed->pdata[0], "The 1st Division, under Lt General ");
  assert_contains (printed->pdata[0], "Field Force 1: Defence");
  assert_lacks (printed->pdata[0], "Death roll");
  assert_contains (printed->pdata[1], "Field Force 1: Siege");
  for (int i = 0; i < 4; i++) {
    g_autofree char *again = read_up_to_roll (game, MARCH + i);

    g_assert_cmpstr (again, ==, printed->pdata[i]);
  }
}

/* Plants an event for each audience, and sees which reports tell of it. */
static void
test_audiences (void)
{
  static const struct {
    MusterAudience audience;
    const char *readers;
  } cases[] = {
    { MUSTER_AUDIENCE_EVERYONE, "gazette AdT gm" },
    { MUSTER_AUDIENCE_PLAYER, "AdT gm" },
    { MUSTER_AUDIENCE_GM, "gm" },
  };
  g_autoptr (MusterGame) game = create_game ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *marker = g_strdup_printf ("MARKER%" G_GSIZE_FORMAT, i);

    muster_game_begin (game, "Plant");
    MUSTER_TELL (game, EDIT_DROPPED, .audience = cases[i].audience, .who = "AdT", .other = "JdV",
                 .text = marker, .crowns = 1);
    g_assert_true (muster_game_commit (game, NULL));

    for (const MusterReportKind *kind = muster_report_get_kinds (); kind->id != NULL; kind++) {
      g_autofree char *own = read_report (game, kind->id, "AdT", APRIL);
      g_autofree char *other = read_report (game, kind->id, "JdV", APRIL);

      g_assert_cmpint (
        strstr (own, marker) != NULL, ==,
        muster_words_contain (cases[i].readers, kind->needs_character ? "AdT" : kind->id));
      if (kind->needs_character && cases[i].audience != MUSTER_AUDIENCE_EVERYONE)
        assert_lacks (other, marker);
      assert_lacks (own, "example.org");
    }
  }
}

static void
test_vacancies_are_listed (void)
{
  g_autoptr (MusterGame) game = create_game ();
  g_autofree char *text = NULL;

  muster_game_begin (game, "Plant");
  MUSTER_TELL (game, VACANCY_STANDS, .post = "KM-commander");
  text = read_report (game, "gazette", NULL, APRIL);
  muster_game_rollback (game);

  assert_contains (text, "Colonel of the King's Musketeers Colonel 11 230");
}

static void
test_every_public_event_is_news (void)
{
  g_autoptr (MusterGame) game = create_game ();

  for (MusterEventKind kind = 0; kind < MUSTER_N_EVENT_KINDS; kind++) {
    MusterEvent model = { .kind = kind,
                          .audience = MUSTER_AUDIENCE_EVERYONE,
                          .who = "AdT",
                          .unit = "KM",
                          .other_unit = "brigade-1",
                          .post = "KM-commander",
                          .rank = "captain",
                          .what = "siege",
                          .text = "Word",
                          .number = 1 };
    g_autofree char *sentence = NULL;
    g_autofree char *text = NULL;

    /* The tables of results and vacancies and the lists of regiments speak for these. */
    if (kind == MUSTER_EVENT_FOUGHT || kind == MUSTER_EVENT_FORCE_ENGAGED ||
        kind == MUSTER_EVENT_REGIMENT_PLANNED || kind == MUSTER_EVENT_VACANCY_ANNOUNCED ||
        kind == MUSTER_EVENT_VACANCY_STANDS || kind == MUSTER_EVENT_APPLICANT_ANNOUNCED)
      continue;
    /* These are always summed up, as test-gazette-society.c shows. */
    if (kind == MUSTER_EVENT_MISSED_MONTH || muster_gazette_is_of_club_week (&model))
      continue;

    muster_game_begin (game, "Plant");
    sentence = muster_event_dup_text (game, muster_game_tell (game, &model));
    text = read_report (game, "gazette", NULL, APRIL);
    muster_game_rollback (game);
    assert_contains (text, sentence);
  }
}

static void
test_rolls_explained (void)
{
  g_autoptr (MusterGame) game = create_game ();
  MusterEvent roll = { .kind = MUSTER_EVENT_LOOT_ROLL,
                       .who = "AdT",
                       .sides = 6,
                       .dice = "5",
                       .target = "table=1 rank=-2",
                       .bonus = "objective=1" };
  g_autofree char *line = muster_event_dup_explanation (game, &roll);
  const char *kinds[] = { "gm", "player" };

  g_assert_cmpstr (line, ==,
                   "Loot roll for Armand de Trévières · 5 · Loot target −1: From the table\u00a01, "
                   "Rank\u00a0−2. Added to the dice +1: Objective\u00a0+1.");

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++) {
    g_autofree char *text = read_report (game, kinds[i], "AdT", MARCH);

    assert_contains (text, "3 + 4 = 7 Safe (overruled)");
    assert_contains (text, "Target 9:");
  }
}

static void
test_dossier (void)
{
  g_autoptr (MusterGame) game = create_game ();
  g_autofree char *text = read_report (game, "dossier", "AdT", MUSTER_MONTH_NONE);

  assert_contains (text, "Medals Knight’s Cross");
  assert_contains (text, "Endurance 176 of 176");
  assert_contains (text, "Cash 892 crowns");
  assert_contains (text, "Brought forward 640");
  assert_contains (text, "+252 892");
  assert_contains (strstr (text, "Service Record"), "is awarded the Knight’s Cross");
}

static void
test_army_list (void)
{
  g_autoptr (MusterGame) game = create_game ();
  g_autoptr (GPtrArray) men = muster_sheet_list_active (game);
  g_autoptr (MusterDocument) document =
    muster_report_build (game, muster_report_lookup_kind ("army"), NULL, MUSTER_MONTH_NONE, NULL);
  g_autofree char *html = muster_document_to_html (document);

  g_assert_cmpint (men->len, >, 200);
  MUSTER_FOR_EACH (MusterSheet, man, men) {
    g_autofree char *cell = g_markup_printf_escaped ("<td>%s", man->name);

    g_assert_nonnull (strstr (html, cell));
  }
}

static void
test_chart (void)
{
  g_autoptr (MusterGame) game = create_game ();
  g_autoptr (MusterArmyChart) field =
    muster_army_chart_new (game, MUSTER_SEASON_THIS, MUSTER_CHART_FIELD);
  g_autoptr (MusterArmyChart) whole =
    muster_army_chart_new (game, MUSTER_SEASON_THIS, MUSTER_CHART_RESERVES);
  g_autoptr (GPtrArray) regiments = muster_army_list_level (game, MUSTER_LEVEL_REGIMENT);
  g_autofree char *field_text = muster_army_chart_dup_text (field);
  g_autofree char *whole_text = muster_army_chart_dup_text (whole);

  assert_contains (field_text, "Field Force 1: Defence\n  1st Division");
  assert_contains (field_text, "\n      King's Musketeers");
  assert_lacks (field_text, "Royal Foot Guards");
  MUSTER_FOR_EACH (MusterUnitData, regiment, regiments)
    assert_contains (whole_text, regiment->name);
  g_assert_cmpfloat (muster_army_chart_get_height (whole, 600), >,
                     muster_army_chart_get_height (field, 600));
}

static void
test_refusals (void)
{
  static const struct {
    const char *kind;
    const char *character;
    MusterMonth month;
    const char *message;
  } cases[] = {
    { "gazette", NULL, APRIL + 1, "The game has not yet reached May 1630." },
    { "gm", NULL, MARCH - 1, "The game had not begun in February 1630." },
    { "dossier", "Nobody", MUSTER_MONTH_NONE, "No character has the id “Nobody”." },
    { "player", NULL, MARCH, "This report needs a character." },
  };
  g_autoptr (MusterGame) game = create_game ();

  g_assert_null (muster_report_lookup_kind ("almanac"));
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (muster_report_build (game, muster_report_lookup_kind (cases[i].kind),
                                        cases[i].character, cases[i].month, &error));
    g_assert_cmpstr (error->message, ==, cases[i].message);
  }
}

static void
test_export (void)
{
  static const char *const cases[][2] = {
    { "a.PDF", "%PDF-" }, { "a.html", "<!DOCTYPE html>" }, { "a.txt", "=====" },
    { "a.doc", NULL },    { "missing/a.pdf", NULL },
  };
  g_autoptr (MusterGame) game = create_game ();
  g_autoptr (MusterDocument) document =
    muster_report_build (game, muster_report_lookup_kind ("gazette"), NULL, MARCH, NULL);
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);

  /* A document outlives its game. */
  g_clear_object (&game);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GFile) file = g_file_new_build_filename (folder, cases[i][0], NULL);
    g_autoptr (GError) error = NULL;
    g_autofree char *contents = NULL;

    if (cases[i][1] == NULL) {
      g_assert_false (muster_document_export (document, file, MUSTER_PAPER_A4, NULL, &error));
      g_assert_nonnull (error);
      continue;
    }

    muster_document_export (document, file, MUSTER_PAPER_A4, NULL, &error);
    g_assert_no_error (error);
    g_assert_true (g_file_load_contents (file, NULL, &contents, NULL, NULL, NULL));
    g_assert_true (g_str_has_prefix (contents, cases[i][1]));
    g_assert_true (g_file_delete (file, NULL, NULL));
  }

  g_assert_no_errno (g_rmdir (folder));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/reports/gazette", test_gazette);
  g_test_add_func ("/reports/earlier-gazette", test_earlier_gazette);
  g_test_add_func ("/reports/played-months-stay-true", test_played_months_stay_true);
  g_test_add_func ("/reports/standings", test_standings);
  g_test_add_func ("/reports/private-levels", test_private_levels);
  g_test_add_func ("/reports/regimental-lists", test_regimental_lists);
  g_test_add_func ("/reports/audiences", test_audiences);
  g_test_add_func ("/reports/every-public-event-is-news", test_every_public_event_is_news);
  g_test_add_func ("/reports/vacancies", test_vacancies_are_listed);
  g_test_add_func ("/reports/rolls-explained", test_rolls_explained);
  g_test_add_func ("/reports/dossier", test_dossier);
  g_test_add_func ("/reports/army-list", test_army_list);
  g_test_add_func ("/reports/chart", test_chart);
  g_test_add_func ("/reports/refusals", test_refusals);
  g_test_add_func ("/reports/export", test_export);

  return g_test_run ();
}
