/* SPDX-License-Identifier: MIT */

/* Paris 13: meetings, causes and duels. */

#include "config.h"

#include "muster-affairs.h"
#include "society-fixture.h"

static const MusterSheet *
trooper (MusterGame *game, const char *id, const char *regiment)
{
  return society_soldier (game, id, 9, regiment, MUSTER_RANK_PRIVATE);
}

static void
test_p37 (void)
{
  for (int meet = FALSE; meet <= TRUE; meet++) {
    g_autoptr (MusterGame) game = fixture_society_game ();
    const MusterSheet *musketeer = trooper (game, "AdT", "KM");
    const MusterSheet *guard = trooper (game, "JdV", "CG");
    const char *orders = "join Hunter's\nWeek 2: visit the bawdyhouse\nWeek 3: go to Hunter's";

    society_give (game, musketeer, orders);
    society_give (game, guard,
                  meet ? orders
                       : "join Hunter's\nWeek 3: visit the bawdyhouse\nWeek 2: go to Hunter's");
    society_run_weeks (game);

    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_ENEMIES_MET, NULL), ==, meet);
    g_assert_cmpint (society_has_cause (game, musketeer, guard), ==, meet);
    g_assert_cmpint (society_has_cause (game, guard, musketeer), ==, meet);
  }
}

static void
test_p38 (void)
{
  static const struct {
    int sl;
    const char *title;
    gboolean has_cause;
  } cases[] = { { 10, NULL, TRUE }, { 9, NULL, FALSE }, { 10, "knight", FALSE } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = fixture_society_game ();
    const MusterSheet *knight = society_member (game, "AdT", 6, "red-phillips");
    const MusterSheet *other = society_member (game, "JdV", cases[i].sl, "red-phillips");

    society_set (game, knight, "title", "knight");
    society_set (game, other, "title", cases[i].title);
    society_give (game, knight, "Week 1: visit my club");
    society_give (game, other, "Week 1: visit my club");
    society_run_weeks (game);

    g_assert_cmpint (society_has_cause (game, knight, other), ==, cases[i].has_cause);
    g_assert_false (society_has_cause (game, other, knight));
  }
}

static void
test_p39 (void)
{
  static const struct {
    const char *regiment;
    gboolean kills;
    int sp;
  } cases[] = {
    { "53rd", TRUE, 1 },   { "PM", FALSE, 5 },  { "53rd", FALSE, -1 },
    { "13th", FALSE, -1 }, { "4th", FALSE, 2 }, { "PM", TRUE, 7 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = fixture_society_game ();
    const MusterSheet *man = trooper (game, "AdT", "13th");
    const MusterSheet *other = trooper (game, "JdV", cases[i].regiment);

    if (cases[i].kills)
      society_give (game, other, "never surrender");
    society_script_duel (game, man, other, 2, 5);
    society_run_weeks (game);

    g_assert_cmpint (other->fate == MUSTER_FATE_DEAD, ==, cases[i].kills);
    g_assert_cmpint (man->sp, ==, cases[i].sp);
    g_assert_cmpint (other->sp, ==, cases[i].kills ? 0 : -2);
  }
}

static void
test_friends (void)
{
  static const char *const friends[] = { "RFG",  "KM",   "DG",  "GDMD", "QOC",  "CPC",
                                         "ALC",  "RM",   "PM",  "27th", "13th", "53rd",
                                         "PLLD", "69th", "4th", "GR",   "CG" };
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *men[G_N_ELEMENTS (friends)];

  for (gsize i = 0; i < G_N_ELEMENTS (friends); i++) {
    g_autofree char *id = g_strdup_printf ("G%zu", i);

    men[i] = trooper (game, id, friends[i]);
  }

  for (gsize i = 0; i < G_N_ELEMENTS (men); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (men); j++)
      g_assert_cmpint (muster_duel_get_reward (game, men[i], men[j]) == -1, ==, i / 2 == j / 2);
}

static void
test_turned_away_meets_nobody (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *musketeer = trooper (game, "AdT", "KM");
  const MusterSheet *guard = trooper (game, "JdV", "CG");

  society_give (game, musketeer, "join Hunter's\nWeek 1: visit my club");
  society_give (game, guard, "Week 1: toady to AdT");
  society_run_weeks (game);

  g_assert_null (muster_affair_lookup (game, "AdT", "JdV"));
}

/* Each has cause, though only the lover is wronged. */
static void
test_enemy_at_her_door (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *lover = trooper (game, "AdT", "KM");
  const MusterSheet *caller = trooper (game, "JdV", "CG");

  society_lady (game, "Roxanne", 9, LADY_PLAIN, lover);
  society_give (game, lover, "Week 1: visit my mistress");
  society_give (game, caller, "Week 1: court Roxanne");
  society_run_weeks (game);

  g_assert_true (society_has_cause (game, lover, caller));
  g_assert_true (society_has_cause (game, caller, lover));
}

/* A quarrel that the GM has found groundless does not shield a man from giving real cause. */
static void
test_real_cause_replaces_imagined (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *lover = society_man (game, "AdT", 8, 1000);
  const MusterSheet *caller = society_man (game, "JdV", 8, 1000);

  g_assert_true (muster_affair_record_offence (game, lover, caller, FALSE, NULL, NULL));
  society_lady (game, "Roxanne", 9, LADY_PLAIN, lover);
  society_give (game, lover, "Week 1: visit my mistress");
  society_give (game, caller, "Week 1: court Roxanne");
  society_run_weeks (game);

  g_assert_true (society_has_cause (game, lover, caller));
  g_assert_false (society_has_cause (game, caller, lover));
}

static void
test_challenge_with_cause (void)
{
  /* Whatever the offender does, the challenge is the offended man's. */
  static const char *const answers[] = { "Week 1: rest", "challenge whenever I have cause",
                                         "challenge AdT in week 3" };

  for (gsize i = 0; i < G_N_ELEMENTS (answers); i++) {
    g_autoptr (MusterGame) game = fixture_society_game ();
    const MusterSheet *man = society_man (game, "AdT", 8, 1000);
    const MusterSheet *offender = society_man (game, "JdV", 8, 1000);
    const MusterEvent *duel;

    society_give (game, man, "Standing orders:\nchallenge whenever I have cause");
    g_assert_true (muster_affair_record_offence (game, man, offender, TRUE, NULL, NULL));
    society_give (game, offender, answers[i]);
    fixture_run_months (game, 2);

    duel = fixture_event (game, MUSTER_EVENT_DUEL_MET, NULL);
    g_assert_cmpstr (duel->who, ==, "AdT");
    g_assert_cmpint (duel->number, ==, 1);
    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_CHALLENGED, NULL), ==, 1);
    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_IMAGINED_PAID, NULL), ==, 0);
  }
}

static void
test_challenge_some_with_cause (void)
{
  static const struct {
    const char *order;
    const char *challenged;
  } cases[] = {
    { "challenge regimental enemies on sight", "JdV" },
    { "challenge any Cardinal's Guard I meet", "JdV" },
    { "challenge anyone who courts Roxanne", "FdM" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = fixture_society_game ();
    const MusterSheet *man = trooper (game, "AdT", "KM");
    const MusterSheet *enemy = trooper (game, "JdV", "CG");
    const MusterSheet *rival = society_man (game, "FdM", 8, 1000);

    society_lady (game, "Roxanne", 9, LADY_PLAIN, man);
    society_give (game, man, "Week 1: visit my mistress");
    society_give (game, rival, "Week 1: court Roxanne");
    fixture_run_months (game, 1);
    g_assert_true (society_has_cause (game, man, rival));
    g_assert_true (muster_affair_record_offence (game, man, enemy, TRUE, NULL, NULL));
    society_give (game, man, cases[i].order);
    fixture_run_months (game, 1);

    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_CHALLENGED, NULL), ==, 1);
    g_assert_cmpstr (fixture_event (game, MUSTER_EVENT_CHALLENGED, "AdT")->other, ==,
                     cases[i].challenged);
  }
}

static void
test_both_challenge_with_cause (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *men[] = { trooper (game, "AdT", "KM"), trooper (game, "JdV", "CG") };

  for (gsize i = 0; i < G_N_ELEMENTS (men); i++)
    society_give (game, men[i],
                  "Week 4: visit the bawdyhouse\n"
                  "Standing orders:\nchallenge whenever I have cause");
  fixture_run_months (game, 3);

  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_DUEL_MET, NULL), ==, 1);
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_INSULT_SWALLOWED, NULL), ==, 0);
}

static void
test_refusal (void)
{
  static const struct {
    gboolean has_cause;
    int damage, sp;
  } cases[] = { { TRUE, 0, 2 }, { TRUE, 60, 0 }, { FALSE, 0, -2 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = fixture_society_game ();
    const MusterSheet *man = society_man (game, "AdT", 8, 1000);
    const MusterSheet *other = society_man (game, "JdV", 8, 1000);

    g_assert_true (muster_affair_record_offence (game, man, other, cases[i].has_cause, NULL, NULL));
    fixture_set (game, other, "damage", cases[i].damage);
    society_give (game, man, "challenge JdV");
    society_give (game, other, "refuse to fight AdT");
    society_run_weeks (game);

    g_assert_cmpint (man->sp, ==, cases[i].sp);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/society/honour/P37", test_p37);
  g_test_add_func ("/society/honour/P38", test_p38);
  g_test_add_func ("/society/honour/P39", test_p39);
  g_test_add_func ("/society/honour/friends", test_friends);
  g_test_add_func ("/society/honour/turned-away-meets-nobody", test_turned_away_meets_nobody);
  g_test_add_func ("/society/honour/enemy-at-her-door", test_enemy_at_her_door);
  g_test_add_func ("/society/honour/real-cause-replaces-imagined",
                   test_real_cause_replaces_imagined);
  g_test_add_func ("/society/honour/challenge-with-cause", test_challenge_with_cause);
  g_test_add_func ("/society/challenge-some-with-cause", test_challenge_some_with_cause);
  g_test_add_func ("/society/honour/both-challenge-with-cause", test_both_challenge_with_cause);
  g_test_add_func ("/society/honour/refusal", test_refusal);

  return g_test_run ();
}
