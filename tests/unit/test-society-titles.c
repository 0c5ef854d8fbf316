/* SPDX-License-Identifier: MIT */

/* Paris 1 and 10: the rank that a man is born to, and the one that the King gives him. */

#include "config.h"

#include "muster-birth.h"
#include "society-fixture.h"

static MusterBirth
read_birth (MusterGame *game, int class, int rank, int orphan, int father, int title)
{
  MusterBirth birth = { { class, rank, orphan, father, title } };

  muster_birth_read (&birth, game);

  return birth;
}

static void
test_p1 (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  /* Only a first son rolls to be an orphan, and only a noble for a title. */
  MusterBirth birth = read_birth (game, 1, 5, 1, 1, 6);

  g_assert_cmpstr (birth.father, ==, "peasant");
  g_assert_cmpstr (birth.rank, ==, "bastard");
  g_assert_cmpint (birth.sl, ==, 1);
  g_assert_cmpint (birth.cash, ==, 9);
  g_assert_cmpint (birth.allowance, ==, 0);
}

static void
test_p2 (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  MusterBirth birth = read_birth (game, 4, 1, 3, 6, 6);

  g_assert_cmpstr (birth.birth_class, ==, "gentleman");
  g_assert_cmpstr (birth.father, ==, "very-wealthy");
  g_assert_cmpstr (birth.rank, ==, "first-son");
  g_assert_cmpint (birth.sl, ==, 6);
  g_assert_cmpint (birth.cash, ==, 825);
  g_assert_cmpint (birth.allowance, ==, 137);
}

static const MusterSheet *
be_born (MusterGame *game, MusterBirth birth)
{
  MusterSheet model = {
    .id = "AdT", .name = "AdT", .sl = birth.sl, .cash = birth.cash, .allowance = birth.allowance
  };

  model.ma = model.strength = model.constitution = 5;

  return muster_birth_add_character (&birth, game, &model, NULL);
}

static const char *
get_title (MusterGame *game, const MusterSheet *man)
{
  return muster_standing_get (game, man)->title;
}

static void
test_p3 (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = be_born (game, read_birth (game, 5, 1, 1, 4, 1));

  g_assert_true (muster_standing_get (game, man)->is_orphan);
  g_assert_cmpstr (get_title (game, man), ==, "knight");
  g_assert_cmpint (man->sl, ==, 10);
  g_assert_cmpint (man->cash, ==, 4000);
  g_assert_cmpint (man->allowance, ==, 0);
}

static void
test_father_dies (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = be_born (game, read_birth (game, 6, 1, 2, 3, 4));

  g_assert_cmpint (man->sl, ==, 5 + 4 + 1);
  g_assert_null (get_title (game, man));
  g_assert_true (muster_birth_inherit (game, man, NULL));

  g_assert_cmpstr (get_title (game, man), ==, "earl");
  g_assert_cmpint (man->cash, ==, 275 + 1500);
  g_assert_cmpint (man->allowance, ==, 0);
}

static void
mention (MusterGame *game, const MusterSheet *man, int n_times)
{
  muster_game_begin (game, "Mention");
  for (int i = 0; i < n_times; i++)
    MUSTER_TELL (game, MENTIONED, .who = man->id, .unit = "GR");
  g_assert_true (muster_game_commit (game, NULL));
}

static void
test_p29 (void)
{
  static const struct {
    int sl, die, n_rolls;
    const char *title;
  } cases[] = { { 9, 5, 1, "knight" }, { 9, 4, 1, NULL }, { 5, 6, 0, NULL } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = society_game_in (IN_1630 (MAY));
    const MusterSheet *man = society_man (game, "AdT", cases[i].sl, 1000);

    mention (game, man, 2);
    society_roll (game, man, "title|", cases[i].die);
    fixture_run_months (game, 1);

    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_TITLE_ROLL, "AdT"), ==, cases[i].n_rolls);
    g_assert_cmpstr (get_title (game, man), ==, cases[i].title);
    g_assert_cmpint (man->last_sp, ==, (cases[i].title ? 10 : 0) - 2);
    g_assert_cmpint (man->sl, ==, cases[i].title ? 10 : cases[i].sl - 1);
    g_assert_cmpint (muster_standing_get (game, man)->title_failures, ==,
                     cases[i].n_rolls > 0 && cases[i].title == NULL);
  }
}

/* Has @unit, which @man commands, fight with @result under a superior who has @above. */
static void
command (MusterGame *game, const MusterSheet *man, const char *unit, int result, int above)
{
  muster_game_begin (game, "Fight");
  MUSTER_TELL (game, FOUGHT, .who = fixture_holder (game, "brigade-3-commander")->id,
               .unit = "brigade-3", .number = above);
  MUSTER_TELL (game, FOUGHT, .who = man->id, .unit = unit, .other_unit = "brigade-3",
               .number = result);
  g_assert_true (muster_game_commit (game, NULL));
}

static void
test_p30 (void)
{
  for (int die = 3; die <= 4; die++) {
    g_autoptr (MusterGame) game = society_game_in (IN_1630 (MAY));
    const MusterSheet *man = society_soldier (game, "AdT", 10, "GR", MUSTER_RANK_COLONEL);
    gboolean wins = die == 4;

    society_set (game, man, "title", "knight");
    fixture_set (game, man, "title-failures", 1);
    fixture_set (game, man, "ma", 10);
    fixture_command (game, "brigade-1", 10, 10);
    fixture_dice (game, "brigade-1|battle-result|", "6");
    fixture_dice (game, "GR|battle-result|", "6");
    society_spare (game, man);
    society_roll (game, man, "title|", die);
    fixture_run_months (game, 1);

    g_assert_cmpint (fixture_event (game, MUSTER_EVENT_FOUGHT, "AdT")->number, ==, 1);
    g_assert_cmpstr (get_title (game, man), ==, wins ? "baron" : "knight");
    g_assert_cmpint (man->sl, ==, wins ? 11 : 10);
    g_assert_cmpint (muster_standing_get (game, man)->title_failures, ==, wins ? 0 : 2);
    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_TITLE_PENSION_DRAWN, "AdT"), ==, 0);

    society_spare (game, man);
    fixture_run_months (game, 1);
    if (wins)
      g_assert_cmpint (fixture_event (game, MUSTER_EVENT_TITLE_PENSION_DRAWN, "AdT")->crowns, ==,
                       10);
  }
}

static void
test_noticed_in_command (void)
{
  static const struct {
    gboolean has_regiment;
    int result, above, n_rolls;
  } cases[] = { { TRUE, 1, 1, 1 }, { TRUE, 2, 4, 0 }, { TRUE, 2, 5, 1 }, { FALSE, 1, 6, 0 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = society_game_in (IN_1630 (APRIL));
    const MusterSheet *man = society_soldier (
      game, "AdT", 10, "KM", cases[i].has_regiment ? MUSTER_RANK_COLONEL : MUSTER_RANK_MAJOR);

    command (game, man, fixture_post (game, man->post)->unit, cases[i].result, cases[i].above);
    fixture_run_months (game, 1);
    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_TITLE_ROLL, "AdT"), ==, 0);
    fixture_run_months (game, 1);
    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_TITLE_ROLL, "AdT"), ==, cases[i].n_rolls);
  }
}

static void
test_mentions_of_two_seasons (void)
{
  g_autoptr (MusterGame) game = society_game_in (IN_1630 (MAY));
  const MusterSheet *man = society_man (game, "AdT", 12, 1000);

  mention (game, man, 1);
  fixture_run_months (game, 1);
  mention (game, man, 1);
  fixture_run_months (game, 3);

  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_TITLE_ROLL, "AdT"), ==, 0);
}

static void
test_noticed_in_office (void)
{
  g_autoptr (MusterGame) game = society_game_in (IN_1630 (SEPTEMBER));
  const MusterSheet *sitting = society_official (game, "PdF", 14, "chancellor");
  const MusterSheet *minister = society_man (game, "AdT", 14, 1000);
  const MusterSheet *commissioner = society_man (game, "JdV", 14, 1000);

  society_set (game, minister, "title", "knight");
  society_set (game, commissioner, "title", "knight");
  society_give (game, minister, "apply for Minister without Portfolio");
  society_give (game, commissioner, "apply for Commissioner of Public Safety");
  society_roll (game, sitting, "office|chancellor", 6);
  society_roll (game, minister, "office|minister-without-portfolio", 6);
  society_roll (game, commissioner, "office|commissioner", 6);
  fixture_run_months (game, 3);

  g_assert_cmpstr (sitting->post, ==, "chancellor");
  g_assert_cmpstr (commissioner->post, ==, "commissioner");
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_TITLE_ROLL, "AdT"), ==, 1);
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_TITLE_ROLL, NULL), ==, 1);
}

static void
test_every_title (void)
{
  static const struct {
    const char *id;
    int lowest, new_sl, sp, pension;
  } titles[] = {
    { "knight", 6, 10, 10, 0 }, { "baron", 7, 11, 10, 10 },      { "marquis", 8, 12, 15, 15 },
    { "earl", 9, 13, 15, 25 },  { "viscount", 10, 14, 20, 100 }, { "count", 11, 15, 20, 100 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (titles); i++) {
    g_autoptr (MusterGame) game = society_game_in (IN_1630 (MAY));
    const MusterSheet *men[] = { society_man (game, "AdT", titles[i].lowest, 1000),
                                 society_man (game, "JdV", titles[i].lowest - 1, 1000) };

    for (gsize j = 0; j < G_N_ELEMENTS (men); j++) {
      society_set (game, men[j], "title", i > 0 ? titles[i - 1].id : NULL);
      mention (game, men[j], 2);
      society_roll (game, men[j], "title|", 6);
    }
    fixture_run_months (game, 1);

    g_assert_cmpstr (get_title (game, men[0]), ==, titles[i].id);
    g_assert_cmpint (men[0]->sl, ==, titles[i].new_sl);
    g_assert_cmpint (men[0]->last_sp, ==, titles[i].sp - 2);
    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_THANKED, "JdV"), ==, 1);

    society_run_with_cash (game, men[0], 1000);
    g_assert_cmpint (men[0]->cash, ==, 1000 + titles[i].pension - 2 * titles[i].new_sl);
  }
}

static void
test_favours_with_the_king (void)
{
  static const struct {
    const char *order;
    int total;
  } cases[] = {
    { "use favour 9 for AdT's title", 3 + 1 },
    { "use favour 9 against AdT's title", 3 - 1 },
    { "use favour 8 for AdT's title", 3 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = society_game_in (IN_1630 (MAY));
    const MusterSheet *man = society_man (game, "AdT", 6, 1000);
    const MusterSheet *patron = society_man (game, "JdV", 6, 1000);

    mention (game, man, 2);
    society_set (game, patron, "favours", "8 9");
    society_give (game, patron, cases[i].order);
    society_roll (game, man, "title|", 3);
    fixture_run_months (game, 1);

    g_assert_cmpint (society_get_total (game, man, MUSTER_EVENT_TITLE_ROLL), ==, cases[i].total);
  }
}

static void
test_none_in_disgrace (void)
{
  g_autoptr (MusterGame) game = society_game_in (IN_1630 (MAY));
  const MusterSheet *man = society_man (game, "AdT", 9, 1000);

  mention (game, man, 2);
  fixture_set (game, man, "months-away", 1);
  society_spare (game, man);
  fixture_run_months (game, 1);

  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_TITLE_ROLL, "AdT"), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/society/titles/P1", test_p1);
  g_test_add_func ("/society/titles/P2", test_p2);
  g_test_add_func ("/society/titles/P3", test_p3);
  g_test_add_func ("/society/titles/father-dies", test_father_dies);
  g_test_add_func ("/society/titles/P29", test_p29);
  g_test_add_func ("/society/titles/P30", test_p30);
  g_test_add_func ("/society/titles/noticed-in-command", test_noticed_in_command);
  g_test_add_func ("/society/titles/mentions-of-two-seasons", test_mentions_of_two_seasons);
  g_test_add_func ("/society/titles/noticed-in-office", test_noticed_in_office);
  g_test_add_func ("/society/titles/every-title", test_every_title);
  g_test_add_func ("/society/titles/favours-with-the-king", test_favours_with_the_king);
  g_test_add_func ("/society/titles/none-in-disgrace", test_none_in_disgrace);

  return g_test_run ();
}
