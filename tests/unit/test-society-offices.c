/* SPDX-License-Identifier: MIT */

/* Paris 11: the offices, what they need and bring, and when they are to be had. */

#include "config.h"

#include "muster-office.h"
#include "society-fixture.h"

typedef struct {
  const char *id;
  const char *name;
  MusterRank rank;
  const char *title, *lower_title;
  int sl, roll, sp, pay, favour;
  GDateMonth month;
} Office;

/* clang-format off */
static const Office offices[] = {
  { "minister-of-state", "Minister of State", MUSTER_RANK_GENERAL, "earl", "marquis", 12, 7, 20, 150, 9, G_DATE_SEPTEMBER },
  { "minister-of-war", "Minister of War", MUSTER_RANK_LT_GENERAL, "marquis", "baron", 12, 6, 18, 100, 8, G_DATE_SEPTEMBER },
  { "chancellor", "Chancellor of the Exchequer", MUSTER_RANK_BRIGADIER_GENERAL, "baron", "knight", 10, 6, 15, 100, 7, G_DATE_SEPTEMBER },
  { "foreign-minister", "Minister of Foreign Affairs", MUSTER_RANK_BRIGADIER_GENERAL, "baron", "knight", 10, 6, 10, 75, 7, G_DATE_SEPTEMBER },
  { "minister-of-justice", "Minister of Justice", MUSTER_RANK_BRIGADIER_GENERAL, "baron", "knight", 8, 6, 8, 50, 6, G_DATE_SEPTEMBER },
  { "minister-without-portfolio", "Minister without Portfolio", MUSTER_RANK_BRIGADIER_GENERAL, "knight", NULL, 8, 6, 6, 25, 5, G_DATE_SEPTEMBER },
  { "commissioner", "Commissioner of Public Safety", MUSTER_RANK_COLONEL, "knight", NULL, 6, 5, 6, 50, 7, G_DATE_SEPTEMBER },
  { "governor", "City Military Governor", MUSTER_RANK_LT_GENERAL, NULL, "count", 10, 5, 12, 50, 6, G_DATE_DECEMBER },
  { "inspector-of-foot", "Inspector General of Foot", MUSTER_RANK_LT_GENERAL, NULL, "count", 8, 5, 10, 40, 5, G_DATE_DECEMBER },
  { "inspector-of-horse", "Inspector General of Horse", MUSTER_RANK_LT_GENERAL, NULL, "count", 8, 5, 10, 40, 5, G_DATE_DECEMBER },
  { "judge-advocate", "Judge Advocate General", MUSTER_RANK_BRIGADIER_GENERAL, NULL, "count", 8, 5, 8, 30, 5, G_DATE_DECEMBER },
  { "france-aide", "Aide to the Field Marshal", MUSTER_RANK_LT_COLONEL, NULL, "count", 8, 4, 10, 0, 4, G_DATE_DECEMBER },
  { "army-1-aide", "Aide of the 1st Army", MUSTER_RANK_MAJOR, NULL, "count", 6, 4, 6, 0, 3, G_DATE_DECEMBER },
  { "division-1-aide", "Aide of the 1st Division", MUSTER_RANK_CAPTAIN, NULL, "count", 4, 4, 4, 0, 2, G_DATE_DECEMBER },
  { "brigade-3-aide", "Aide of the 3rd Brigade", MUSTER_RANK_SUBALTERN, NULL, "count", 2, 4, 3, 0, 1, G_DATE_DECEMBER },
};
/* clang-format on */

static const MusterSheet *
officer (MusterGame *game, const char *id, int sl, MusterRank rank)
{
  return society_soldier (game, id, sl, rank <= MUSTER_RANK_COLONEL ? "RM" : NULL, rank);
}

static void
apply (MusterGame *game, const MusterSheet *man, const Office *office, int die)
{
  g_autofree char *order = g_strconcat ("apply for ", office->name, NULL);
  g_autofree char *roll = g_strconcat ("office|", office->id, NULL);

  society_give (game, man, order);
  society_roll (game, man, roll, die);
}

static void
test_needs (void)
{
  for (const Office *office = offices; office < offices + G_N_ELEMENTS (offices); office++) {
    g_autoptr (MusterGame) game = society_game_in (MUSTER_MONTH (1630, office->month));
    const MusterPost *post = fixture_post (game, office->id);
    const MusterSheet *man = officer (game, "AdT", office->sl, office->rank);
    const MusterSheet *junior = officer (game, "JdV", office->sl, office->rank - 1);
    const MusterSheet *senior = officer (game, "PdF", office->sl, office->rank + 1);

    g_test_message ("%s", office->id);
    g_assert_cmpstr (muster_office_judge (game, man, post), ==, NULL);
    g_assert_cmpint (muster_office_judge (game, senior, post) == NULL, ==,
                     post->role != MUSTER_ROLE_AIDE);

    fixture_set (game, man, "sl", office->sl - 1);
    g_assert_cmpstr (muster_office_judge (game, man, post), ==, "office-needs-sl");

    society_set (game, junior, "title", office->lower_title);
    g_assert_nonnull (muster_office_judge (game, junior, post));
    society_set (game, junior, "title", office->title);
    g_assert_cmpint (muster_office_judge (game, junior, post) == NULL, ==, office->title != NULL);
  }
}

/* Three levels above the lowest add 1 to his roll. */
static void
test_roll_and_rewards (void)
{
  for (const Office *office = offices; office < offices + G_N_ELEMENTS (offices); office++) {
    for (int total = office->roll - 1; total <= office->roll; total++) {
      g_autoptr (MusterGame) game = society_game_in (MUSTER_MONTH (1630, office->month));
      const MusterSheet *man = officer (game, "AdT", office->sl + 3, office->rank);
      const MusterEvent *month;

      g_test_message ("%s", office->id);
      apply (game, man, office, total - 1);
      fixture_run_through (game, "aides");
      g_assert_cmpint (fixture_holder (game, office->id) == man, ==, total == office->roll);
      if (total < office->roll)
        continue;

      g_assert_cmpint (fixture_event (game, MUSTER_EVENT_FAVOUR_GAINED, "AdT")->number, ==,
                       office->favour);
      fixture_run_months (game, 1);
      month = fixture_event (game, MUSTER_EVENT_OFFICE_DRAWN, "AdT");
      g_assert_cmpint (month->crowns, ==, office->pay);
      g_assert_cmpint (month->sp, ==, office->sp);
    }
  }
}

static void
test_calendar (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();

  for (int i = 0; i < MUSTER_MONTHS_IN_YEAR; i++) {
    MusterMonth month = muster_game_get_month (game);

    for (const Office *office = offices; office < offices + G_N_ELEMENTS (offices); office++) {
      const MusterPost *post = fixture_post (game, office->id);

      /* An aide's post that stands empty is always open. */
      g_assert_cmpint (muster_office_is_open (game, post), ==,
                       post->role == MUSTER_ROLE_AIDE ||
                         muster_month_get_number (month) == office->month);
    }
    fixture_run_months (game, 1);
  }

  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_CIVIL_YEAR_ANNOUNCED, NULL), ==, 1);
  g_assert_cmpint (fixture_event (game, MUSTER_EVENT_CIVIL_YEAR_ANNOUNCED, NULL)->month, ==,
                   IN_1630 (AUGUST));
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_STAFF_YEAR_ANNOUNCED, NULL), ==, 1);
  g_assert_cmpint (fixture_event (game, MUSTER_EVENT_STAFF_YEAR_ANNOUNCED, NULL)->month, ==,
                   IN_1630 (NOVEMBER));
}

static void
test_favour_each_season (void)
{
  g_autoptr (MusterGame) game = society_game_in (IN_1630 (MAY));
  const MusterSheet *man = society_official (game, "AdT", 6, "commissioner");

  fixture_run_months (game, 3);

  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_FAVOUR_GAINED, man->id), ==, 1);
  g_assert_cmpint (fixture_event (game, MUSTER_EVENT_FAVOUR_GAINED, man->id)->month, ==,
                   IN_1630 (JUNE));
  g_assert_cmpstr (man->favours, ==, "7");
}

static void
test_p31 (void)
{
  for (int is_alone = FALSE; is_alone <= TRUE; is_alone++) {
    g_autoptr (MusterGame) game = society_game_in (IN_1630 (SEPTEMBER));
    const MusterSheet *colonel = officer (game, "JdV", 9, MUSTER_RANK_COLONEL);
    const MusterSheet *knight = society_man (game, "AdT", 10, 1000);

    society_set (game, knight, "title", "knight");
    society_set (game, knight, "favours", "7");
    society_give (game, colonel, "apply for Commissioner of Public Safety");
    if (!is_alone)
      society_give (game, knight,
                    "apply for Commissioner of Public Safety\nuse favour 7 to support AdT");
    society_roll (game, colonel, "office|commissioner", 4);
    society_roll (game, knight, "office|commissioner", 4);
    society_run_weeks (game);

    g_assert_cmpint (society_get_total (game, colonel, MUSTER_EVENT_OFFICE_ROLL), ==, 5);
    if (!is_alone)
      g_assert_cmpint (society_get_total (game, knight, MUSTER_EVENT_OFFICE_ROLL), ==, 6);
    g_assert_true (fixture_holder (game, "commissioner") == (is_alone ? colonel : knight));
    g_assert_cmpint (colonel->rank, ==, is_alone ? MUSTER_RANK_CIVILIAN : MUSTER_RANK_COLONEL);
  }
}

static void
test_p32 (void)
{
  for (int die = 1; die <= 2; die++) {
    g_autoptr (MusterGame) game = society_game_in (IN_1630 (DECEMBER));
    const MusterSheet *man = officer (game, "AdT", 14, MUSTER_RANK_BRIGADIER_GENERAL);

    fixture_set (game, man, "ma", 8);
    fixture_move (game, man, fixture_post (game, "judge-advocate"));
    society_roll (game, man, "office|judge-advocate", die);
    society_run_weeks (game);

    g_assert_cmpint (society_get_total (game, man, MUSTER_EVENT_OFFICE_ROLL), ==, die + 5);
    g_assert_cmpint (fixture_holder (game, "judge-advocate")->is_npc, ==, die == 1);
    g_assert_cmpstr (man->post, ==, die == 1 ? NULL : "judge-advocate");
  }
}

static void
test_p33 (void)
{
  g_autoptr (MusterGame) game = society_game_in (IN_1630 (DECEMBER));
  const Office *aide = &offices[G_N_ELEMENTS (offices) - 1];
  const MusterSheet *captain = officer (game, "AdT", 8, MUSTER_RANK_CAPTAIN);
  const MusterSheet *subaltern = officer (game, "JdV", 5, MUSTER_RANK_SUBALTERN);

  apply (game, captain, aide, 6);
  apply (game, subaltern, aide, 3);
  society_run_weeks (game);

  g_assert_cmpstr (society_get_bar (game, captain), ==, "aide-needs-rank");
  g_assert_true (fixture_holder (game, aide->id) == subaltern);
  /* He keeps his place and his duties. */
  g_assert_cmpstr (subaltern->regiment, ==, "RM");
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_DUTY_DONE, "JdV"), ==, 1);
}

static void
test_military_ability (void)
{
  static const int modifiers[] = { -1, 0, 0, 0, 0, 1, 1, 2, 2 };

  for (int ma = 1; ma <= (int) G_N_ELEMENTS (modifiers); ma++) {
    g_autoptr (MusterGame) game = society_game_in (IN_1630 (DECEMBER));
    const MusterSheet *man = officer (game, "AdT", 8, MUSTER_RANK_BRIGADIER_GENERAL);

    fixture_set (game, man, "ma", ma);
    society_give (game, man, "apply for Judge Advocate General");
    society_roll (game, man, "office|judge-advocate", 3);
    fixture_run_through (game, "offices");

    g_assert_cmpint (society_get_total (game, man, MUSTER_EVENT_OFFICE_ROLL), ==,
                     3 + modifiers[ma - 1]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/society/offices/needs", test_needs);
  g_test_add_func ("/society/offices/roll-and-rewards", test_roll_and_rewards);
  g_test_add_func ("/society/offices/calendar", test_calendar);
  g_test_add_func ("/society/offices/favour-each-season", test_favour_each_season);
  g_test_add_func ("/society/offices/P31", test_p31);
  g_test_add_func ("/society/offices/P32", test_p32);
  g_test_add_func ("/society/offices/P33", test_p33);
  g_test_add_func ("/society/offices/military-ability", test_military_ability);

  return g_test_run ();
}
