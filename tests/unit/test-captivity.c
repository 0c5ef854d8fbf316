/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixture.h"

#include "muster-captivity-records.h"

#define FREE MUSTER_FATE_LIVING
#define HELD MUSTER_FATE_CAPTIVE
#define DEAD MUSTER_FATE_DEAD

static const MusterSheet *
prisoner (MusterGame *game, const char *id)
{
  const MusterSheet *man = fixture_man (game, id, NULL, MUSTER_RANK_CIVILIAN);

  g_assert_true (muster_edit_field (game, man, "fate", "captive", NULL));

  return man;
}

static void
fail_once (MusterGame *game, const MusterSheet *man)
{
  fixture_order (game, man, TRICKERY);
  fixture_dice (game, "A|trickery|", "5");
  fixture_run_months (game, 1);
}

static void
test_ransom (void)
{
  for (int cash = 349; cash <= 350; cash++) {
    g_autoptr (MusterGame) game = fixture_game ();
    const MusterSheet *man = prisoner (game, "A");

    fixture_set (game, man, "sl", 7);
    fixture_set (game, man, "cash", cash);
    fixture_order (game, man, RANSOM);
    fixture_run_through (game, "escapes");

    g_assert_cmpint (man->fate, ==, cash == 350 ? FREE : HELD);
    g_assert_cmpint (man->cash, ==, cash % 350);
  }
}

static void
test_trickery (void)
{
  for (int failures = 0; failures <= 1; failures++) {
    g_autoptr (MusterGame) game = fixture_game ();
    const MusterSheet *man = prisoner (game, "A");

    if (failures)
      fail_once (game, man);
    fixture_order (game, man, TRICKERY, .number = 200, .text = "Leave in the laundry");
    fixture_answer (game, "A|escape-plan|trickery", "good-plan");
    fixture_dice (game, "A|trickery|", "4");
    fixture_run_through (game, "escapes");

    g_assert_cmpint (man->fate, ==, failures ? HELD : FREE);
    g_assert_cmpint (fixture_event (game, MUSTER_EVENT_GUARDS_BRIBED, "A")->crowns, ==, -100);
  }
}

/* 4.7.4.2: a 5 needs the +1 of a plan that the GM finds good. */
static void
test_plan_must_be_good (void)
{
  static const char *const verdicts[] = { NULL, "no-plan", "plain-plan", "good-plan" };

  for (gsize i = 0; i < G_N_ELEMENTS (verdicts); i++) {
    g_autoptr (MusterGame) game = fixture_game ();
    const MusterSheet *man = prisoner (game, "A");

    fixture_order (game, man, TRICKERY, .text = "x");
    if (verdicts[i] != NULL)
      fixture_answer (game, "A|escape-plan|trickery", verdicts[i]);
    fixture_dice (game, "A|trickery|", "5");
    fixture_run_through (game, "escapes");

    g_assert_cmpint (man->fate, ==, muster_same (verdicts[i], "good-plan") ? FREE : HELD);
  }
}

static void
test_tunnel (void)
{
  static const struct {
    int failures;
    const char *die;
    MusterFate fate;
    int failures_after;
  } cases[] = { { 0, "1", DEAD, 0 },
                { 0, "2", HELD, 1 },
                { 0, "4", HELD, 0 },
                { 0, "5", FREE, 0 },
                { 1, "2", DEAD, 0 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = fixture_game ();
    const MusterSheet *man = prisoner (game, "A");

    if (cases[i].failures)
      fail_once (game, man);
    fixture_order (game, man, TUNNEL);
    fixture_order (game, man, RANSOM);
    fixture_dice (game, "A|tunnel|", cases[i].die);
    fixture_run_through (game, "escapes");

    g_assert_cmpint (man->fate, ==, cases[i].fate);
    g_assert_cmpint (muster_captivity_get (game, man)->failed_escapes, ==, cases[i].failures_after);
    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_RANSOM_PAID, "A"), ==, 0);
  }
}

static void
test_seduction (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *man = prisoner (game, "A");

  fixture_order (game, man, SEDUCTION);
  fixture_run_months (game, 1);
  g_assert_cmpstr (fixture_event (game, MUSTER_EVENT_NOT_HIS_TO_ORDER, "A")->what, ==,
                   "needs-mistress");

  g_assert_true (muster_edit_field (game, man, "mistress", "Ninon", NULL));
  g_assert_true (muster_edit_field (game, man, "mistress-wealthy", "true", NULL));
  fixture_order (game, man, SEDUCTION);
  fixture_dice (game, "A|seduction|", "4");
  fixture_dice (game, "A|mistress-fate|", "3");
  fixture_run_through (game, "escapes");

  g_assert_cmpint (man->fate, ==, FREE);
  g_assert_null (man->mistress);
}

static void
plan_rescue (MusterGame *game, int n_rescuers, int n_prisoners, gboolean good_plan, const char *die)
{
  prisoner (game, "A");
  prisoner (game, "B");
  for (int i = 0; i < n_rescuers; i++) {
    g_autofree char *id = g_strdup_printf ("R%d", i);

    fixture_order (game, fixture_man (game, id, NULL, MUSTER_RANK_CIVILIAN), RESCUE, .week = 1,
                   .who = "A", .word = n_prisoners > 1 && i == 0 ? "B" : NULL,
                   .text = good_plan ? "By the river gate" : NULL);
  }

  fixture_answer (game, "R0|escape-plan|rescue", "good-plan");
  fixture_dice (game, "A|rescue|", die);
}

static void
test_rescue (void)
{
  static const struct {
    int n_rescuers, n_prisoners;
    gboolean good_plan;
    const char *die;
    MusterFate prisoner, rescuer;
    int bribes, pursuits;
  } cases[] = {
    { 5, 1, TRUE, "3", FREE, FREE, 0, 0 },  { 5, 2, TRUE, "3", HELD, FREE, 5, 0 },
    { 1, 1, FALSE, "1", HELD, DEAD, 0, 0 }, { 1, 1, TRUE, "4", FREE, HELD, 0, 1 },
    { 2, 1, FALSE, "2", HELD, HELD, 0, 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = fixture_game ();

    plan_rescue (game, cases[i].n_rescuers, cases[i].n_prisoners, cases[i].good_plan, cases[i].die);
    fixture_dice (game, "R0|pursuit|1", "2");
    fixture_run_through (game, "escapes");

    g_assert_cmpint (muster_sheet_lookup (game, "A")->fate, ==, cases[i].prisoner);
    g_assert_cmpint (muster_sheet_lookup (game, "R0")->fate, ==, cases[i].rescuer);
    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_GUARDS_BRIBED, NULL), ==, cases[i].bribes);
    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_PURSUIT_ROLL, NULL), ==, cases[i].pursuits);
  }
}

static void
test_renown_lasts_three_months (void)
{
  g_autoptr (MusterGame) game = fixture_game ();

  plan_rescue (game, 1, 1, TRUE, "5");
  fixture_dice_of (game, "R0|renown|", 3, "2");
  fixture_run_months (game, 5);

  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_RENOWN_PAID, "R0"), ==, 3);
  g_assert_cmpint (fixture_event (game, MUSTER_EVENT_RENOWN_PAID, "R0")->sp, ==, 2);
}

/* 4.7.4.2: getting out takes the four weeks. */
static void
test_freed_man_fights_next_month (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *man = fixture_man (game, "A", "KM", MUSTER_RANK_COLONEL);

  g_assert_true (muster_edit_field (game, man, "fate", "captive", NULL));
  fixture_order (game, man, RANSOM);
  fixture_run_months (game, 1);

  g_assert_cmpint (man->fate, ==, FREE);
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_FOUGHT, "A"), ==, 0);
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_DEATH_ROLL, "A"), ==, 0);
  g_assert_null (fixture_post (game, "KM-commander")->acting);

  fixture_run_months (game, 1);
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_FOUGHT, "A"), ==, 1);
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_DEATH_ROLL, "A"), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/captivity/ransom", test_ransom);
  g_test_add_func ("/captivity/trickery", test_trickery);
  g_test_add_func ("/captivity/tunnel", test_tunnel);
  g_test_add_func ("/captivity/seduction", test_seduction);
  g_test_add_func ("/captivity/rescue", test_rescue);
  g_test_add_func ("/captivity/renown", test_renown_lasts_three_months);
  g_test_add_func ("/captivity/freed-man-fights-next-month", test_freed_man_fights_next_month);
  g_test_add_func ("/captivity/plan-must-be-good", test_plan_must_be_good);

  return g_test_run ();
}
