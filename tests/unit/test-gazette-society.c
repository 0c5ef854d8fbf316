/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-event-text.h"
#include "muster-gazette-groups.h"
#include "muster-gazette-lines.h"
#include "muster-ladies.h"
#include "muster-report.h"
#include "muster-simulate.h"
#include "published.h"

#define MARCH MUSTER_MONTH (1630, 3)

/* Four civilians of SL 8, and a lady of the same. */
static MusterGame *
create_paris (void)
{
  static const char *const men[][2] = {
    { "A", "Armand" }, { "B", "Blaise" }, { "C", "César" }, { "D", "Denis" }
  };
  MusterGame *game = fixture_society_game ();
  MusterLady *lady;

  for (gsize i = 0; i < G_N_ELEMENTS (men); i++)
    g_assert_true (muster_edit_field (
      game, fixture_man (game, men[i][0], NULL, MUSTER_RANK_CIVILIAN), "name", men[i][1], NULL));

  muster_game_begin (game, "Add a lady");
  lady = MUSTER_EDIT (game, muster_lady_add (game, "Zélie"));
  lady->sl = 8;
  lady->is_beautiful = lady->is_wealthy = TRUE;
  lady->is_influential = FALSE;
  g_assert_true (muster_game_commit (game, NULL));

  return game;
}

static MusterGame *
play_party (void)
{
  MusterGame *game = create_paris ();

  fixture_give (
    game,
    "Character: A\njoin the Blue Gables\nWeek 1: court Zélie\nWeek 2: host a party, with my mistress");
  fixture_give (game,
                "Character: B\njoin the Blue Gables\nWeek 2: toady to A, gamble 1 bet of 137");
  fixture_give (game, "Character: C\nWeek 2: toady to A, gamble 1 bet of 137");
  fixture_dice (game, "A|courting|1", "6");
  fixture_dice (game, "B|house|2-1", "1");
  fixture_dice (game, "B|bet|2-1", "6");
  fixture_dice (game, "C|house|2-1", "6");
  fixture_run_months (game, 1);

  return game;
}

static void
test_column (void)
{
  g_autoptr (MusterGame) game = play_party ();
  g_autofree char *gazette = published_report (game, "gazette", NULL, MARCH);

  published_assert_has (
    gazette,
    "The Blue Gables. Armand (with Zélie) gives a party for Blaise and César. Blaise wins at the tables. César plays and loses.");
  published_assert_has (gazette, "The Blue Gables opens its doors to Armand and Blaise.");
  published_assert_has (gazette, "Zélie 8 Beautiful, Wealthy Armand");
  published_assert_has (gazette, "The Blue Gables Zélie");
  published_assert_has (gazette, "No orders came from Denis (months missed: 1).");
  published_assert_has (gazette, "General or Earl 12");
  published_assert_has (gazette, "Open to applicants in April 1630");
  published_assert_lacks (gazette, "137");
}

static void
test_earlier_month_has_no_lists (void)
{
  g_autoptr (MusterGame) game = play_party ();
  g_autofree char *gazette = NULL;

  fixture_run_months (game, 1);
  gazette = published_report (game, "gazette", NULL, MARCH);

  published_assert_has (gazette, "Armand (with Zélie) gives a party for Blaise and César.");
  published_assert_lacks (gazette, "The Ladies of Paris");
  published_assert_lacks (gazette, "Mistress");
  published_assert_lacks (gazette, "Open to applicants");
}

static void
test_without_society (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  g_autofree char *gazette = NULL, *rules = NULL;

  fixture_man (game, "A", NULL, MUSTER_RANK_CIVILIAN);
  fixture_run_months (game, 1);
  gazette = published_report (game, "gazette", NULL, MARCH);
  rules = published_report (game, "rules", NULL, MARCH);

  published_assert_lacks (gazette, "Offices");
  published_assert_lacks (gazette, "Club");
  published_assert_lacks (rules, "Red Phillips");
}

static void
test_rivals (void)
{
  g_autoptr (MusterGame) game = create_paris ();
  g_autofree char *gazette = NULL;

  fixture_give (game, "Character: A\nWeek 1: court Zélie");
  fixture_give (game, "Character: B\nWeek 1: court Zélie");
  fixture_give (game, "Character: C\nWeek 1: court Zélie, withdraw if rivalled");
  fixture_run_months (game, 1);
  gazette = published_report (game, "gazette", NULL, MARCH);

  published_assert_has (
    gazette, "In week 1, Armand, Blaise and César meet at the door of Zélie. César gives way.");
  published_assert_has (gazette, "Armand and Blaise are rivals for Zélie");
}

static MusterDocument *
build_gazette (MusterGame *game)
{
  return muster_report_build (game, muster_report_lookup_kind ("gazette"), NULL, MUSTER_MONTH_NONE,
                              NULL);
}

static const MusterGazetteLine *
find_line (const MusterDocument *gazette, const char *words)
{
  MUSTER_FOR_EACH (MusterGazetteLine, line, gazette->lines) {
    if (strstr (line->original, words) != NULL)
      return line;
  }

  g_assert_not_reached ();
}

static void
test_wording_and_correction (void)
{
  g_autoptr (MusterGame) game = play_party ();
  g_autoptr (MusterDocument) first = build_gazette (game);
  const MusterGazetteLine *party = find_line (first, "gives a party");
  const MusterGazetteLine *election = find_line (first, "opens its doors");
  g_autofree char *gazette = NULL, *notice = NULL, *hushed = NULL, *hushed_notice = NULL;

  g_assert_true (muster_rewording_set_text (game, MARCH, election->key, election->original,
                                            "Two get in.", NULL));
  published_mark (game, MARCH);
  g_assert_true (muster_runner_rewind (game, NULL));
  fixture_give (game, "Character: D\nWeek 2: toady to A");
  fixture_run_months (game, 1);

  gazette = published_report (game, "gazette", NULL, MARCH);
  notice = published_report (game, "correction", NULL, MARCH);
  published_assert_has (gazette, "Two get in.");
  published_assert_has (gazette, "for Blaise, César and Denis.");
  published_assert_has (notice, "Denis is the guest of Armand at The Blue Gables in week 2.");

  g_assert_true (
    muster_rewording_set_hidden (game, MARCH, party->key, party->original, TRUE, NULL));
  hushed = published_report (game, "gazette", NULL, MARCH);
  hushed_notice = published_report (game, "correction", NULL, MARCH);
  published_assert_lacks (hushed, "party");
  published_assert_lacks (hushed, "Week 2");
  published_assert_lacks (hushed_notice, "guest");
  g_assert_null (
    muster_gazette_dup_event_text (game, fixture_event (game, MUSTER_EVENT_LADY_ESCORTED, "A")));
}

static void
test_aide_in_army_list (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = fixture_man (game, "A", "KM", MUSTER_RANK_SUBALTERN);
  g_autofree char *army = NULL;

  fixture_order (game, man, APPLY, .post = "brigade-1-aide");
  fixture_dice (game, "A|office|brigade-1-aide", "6");
  fixture_run_months (game, 1);
  army = published_report (game, "army", NULL, MARCH);

  published_assert_has (army, "Aide of the 1st Brigade");
  published_assert_lacks (army, "Aide of the 2nd Brigade");
}

static void
test_scars_go_with_their_cause (void)
{
  g_autoptr (MusterGame) game = create_paris ();
  g_autofree char *gazette = NULL, *dossier = NULL;
  MusterEvent roll = { .kind = MUSTER_EVENT_SCAR_ROLL, .who = "C", .sides = 6, .dice = "1 1" };

  muster_game_begin_step (game, "front");
  muster_game_tell (game, &roll);
  MUSTER_TELL (game, SCARRED, .who = "C", .what = "lost-eye");
  MUSTER_TELL (game, DUEL_DRAWN, .who = "A", .other = "B");
  roll.who = "B";
  roll.which = "1-A";
  muster_game_tell (game, &roll);
  MUSTER_TELL (game, SCARRED, .who = "B", .what = "limp");
  MUSTER_EDIT (game, muster_standing_get (game, muster_sheet_lookup (game, "B")))->scars = "limp";
  g_assert_true (muster_game_commit (game, NULL));
  gazette = published_report (game, "gazette", NULL, MARCH);
  dossier = published_report (game, "dossier", "B", MARCH);

  published_assert_has (gazette,
                        "Casualties ========== His wound marks César for life. A lost eye.");
  published_assert_has (strstr (gazette, "Affairs of Honour"),
                        ". His wound marks Blaise for life. A limp.");
  published_assert_has (dossier, "Lasting wounds A limp");
}

static gboolean
is_on_a_line (MusterGame *game, const MusterDocument *gazette, const MusterEvent *event)
{
  g_autofree char *key = muster_gazette_dup_event_key (event);
  g_autofree char *group = muster_gazette_dup_group_key (game, event);
  g_autofree char *sentence = muster_event_dup_text (game, event);
  g_autofree char *who = muster_event_expand (game, event, "{who}");

  MUSTER_FOR_EACH (MusterGazetteLine, line, gazette->lines) {
    if (muster_same (line->key, key) || strstr (line->original, sentence) != NULL ||
        (muster_same (line->key, group) && strstr (line->original, who) != NULL))
      return TRUE;
  }

  return FALSE;
}

static void
test_nothing_is_left_out (void)
{
  MusterSeed secret = muster_secret_from_number (1);
  g_autoptr (MusterGame) game = muster_game_new_with_secret (&secret);

  for (MusterMonth month = MARCH; month < MARCH + 12; month++) {
    g_autoptr (MusterDocument) gazette = NULL;
    g_autoptr (GPtrArray) results = NULL;

    g_assert_true (muster_simulate_month (game, 30, NULL));
    gazette = build_gazette (game);
    results = muster_results_list (game, month);

    MUSTER_FOR_EACH (MusterEvent, event, results) {
      const MusterEventInfo *info = muster_event_kind_get_info (event->kind);
      gboolean is_of_society = info->topic == MUSTER_TOPIC_DUEL ||
                               (info->section && g_str_has_prefix (info->section, "Paris"));

      if (is_of_society && muster_event_is_news (event) &&
          muster_event_is_visible_to (event, NULL) && !is_on_a_line (game, gazette, event))
        g_error ("The gazette leaves out “%s”", muster_event_dup_text (game, event));
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/gazette-society/column", test_column);
  g_test_add_func ("/gazette-society/earlier-month", test_earlier_month_has_no_lists);
  g_test_add_func ("/gazette-society/without-society", test_without_society);
  g_test_add_func ("/gazette-society/rivals", test_rivals);
  g_test_add_func ("/gazette-society/wording-and-correction", test_wording_and_correction);
  g_test_add_func ("/gazette-society/aide-in-army-list", test_aide_in_army_list);
  g_test_add_func ("/gazette-society/scars", test_scars_go_with_their_cause);
  g_test_add_func ("/gazette-society/nothing-is-left-out", test_nothing_is_left_out);

  return g_test_run ();
}
