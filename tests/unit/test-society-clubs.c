/* SPDX-License-Identifier: MIT */

/* Paris 2 to 4: clubs, toadying and parties. */

#include "config.h"

#include "society-fixture.h"

static const char *
get_club (MusterGame *game, const MusterSheet *man)
{
  return muster_standing_get (game, man)->club;
}

static void
test_p4 (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = society_man (game, "AdT", 6, 100);

  society_give (game, man,
                "Before the month: join the Blue Gables, else the Frog and Peach\n"
                "Week 1: visit my club and carouse\n"
                "Week 2: go to the Frog & Peach and carouse");
  fixture_run_months (game, 1);

  g_assert_cmpstr (get_club (game, man), ==, "frog-and-peach");
  /* Apart from these are his upkeep of 12, and 2 SP for want of company. */
  g_assert_cmpint (man->cash, ==, 100 - 22 - 12);
  g_assert_cmpint (man->last_sp, ==, 5 - 2);
}

static void
test_p5 (void)
{
  static const struct {
    const char *regiment;
    MusterRank rank;
    const char *club;
  } cases[] = {
    { "QOC", MUSTER_RANK_SUBALTERN, "horse-guards" },
    { "QOC", MUSTER_RANK_PRIVATE, NULL },
    { "DG", MUSTER_RANK_CAPTAIN, "horse-guards" },
    { "ALC", MUSTER_RANK_SUBALTERN, NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = fixture_society_game ();
    const MusterSheet *man = society_soldier (game, "AdT", 5, cases[i].regiment, cases[i].rank);

    society_give (game, man, "join the Horse Guards");
    society_run_weeks (game);

    g_assert_cmpstr (get_club (game, man), ==, cases[i].club);
  }
}

static void
test_p6 (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = society_member (game, "AdT", 8, "red-phillips");

  society_give (game, man, "resign from my club");
  fixture_run_months (game, 2);

  society_give (game, man, "join Red Phillips");
  fixture_run_months (game, 1);
  g_assert_null (get_club (game, man));
  g_assert_cmpstr (society_get_bar (game, man), ==, "left-too-lately");

  society_give (game, man, "join Red Phillips");
  society_run_weeks (game);
  g_assert_cmpstr (get_club (game, man), ==, "red-phillips");
}

static void
test_p7 (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *host = society_member (game, "AdT", 10, "hunters");
  const MusterSheet *guest = society_member (game, "JdV", 3, "red-phillips");

  society_member (game, "PdF", 3, NULL);
  society_give (game, host, "Week 1: visit my club, accept toadies from JdV and PdF");
  society_give (game, guest, "Week 1: go to Hunter's with AdT and carouse");
  society_run_weeks (game);

  g_assert_cmpint (guest->sp, ==, 8);
  g_assert_cmpint (guest->cash, ==, 1000 - 3);
  g_assert_cmpint (host->sp, ==, -1);
  g_assert_cmpint (host->cash, ==, 1000);
}

static void
test_p8 (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *host = society_member (game, "AdT", 5, "frog-and-peach");
  const MusterSheet *guest = society_member (game, "JdV", 9, "hunters");

  society_give (game, host, "Week 1: visit my club, accept all toadies");
  society_give (game, guest, "Week 1: toady to AdT");
  society_run_weeks (game);

  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_RECEIVED, "JdV"), ==, 1);
  g_assert_cmpint (host->sp, ==, 2);
  g_assert_cmpint (guest->sp, ==, 0);
}

static void
test_p9 (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *host = society_soldier (game, "AdT", 10, "KM", MUSTER_RANK_PRIVATE);
  const MusterSheet *guest = society_member (game, "JdV", 3, NULL);

  society_set (game, host, "club", "hunters");
  society_give (game, host, "Week 1: duty");
  society_give (game, guest, "Week 1: toady to AdT, else practise rapier");
  society_run_weeks (game);

  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_NOT_RECEIVED, "JdV"), ==, 1);
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_PRACTISED, "JdV"), ==, 0);
  g_assert_cmpint (guest->sp, ==, 0);
  g_assert_cmpint (guest->cash, ==, 1000);
}

/* @sp is what each of the four callers gains. Returns the host. */
static const MusterSheet *
give_party (MusterGame *game, int cash, const int *sp)
{
  const MusterSheet *host = society_member (game, "AdT", 8, "blue-gables");
  const MusterSheet *callers[] = {
    society_member (game, "JdV", 8, "blue-gables"),
    society_member (game, "PdF", 5, "frog-and-peach"),
    society_member (game, "GdM", 4, NULL),
    society_member (game, "HdB", 3, NULL),
  };

  fixture_set (game, host, "cash", cash);
  society_give (game, host, "Week 1: party for SL 4+, all costs paid, carouse");
  for (gsize i = 0; i < G_N_ELEMENTS (callers); i++)
    society_give (game, callers[i], "Week 1: attend AdT's party");
  society_run_weeks (game);

  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_NOT_RECEIVED, "HdB"), ==, 1);
  for (gsize i = 0; i < G_N_ELEMENTS (callers); i++) {
    g_assert_cmpint (callers[i]->sp, ==, sp[i]);
    g_assert_cmpint (callers[i]->cash, ==, 1000);
  }

  return host;
}

static void
test_p10 (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *host = give_party (game, 1000, (int[]){ 1, 3, 6, 0 });

  g_assert_cmpint (host->sp, ==, 4);
  g_assert_cmpint (host->cash, ==, 1000 - 25);
}

static void
test_p11 (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();

  g_assert_cmpint (give_party (game, 20, (int[]){ 1, 2, 6, 0 })->cash, ==, 0);
}

static void
test_every_club (void)
{
  static const struct {
    const char *order;
    int sl, dues, sp;
  } clubs[] = {
    { "join Bothwell's", 12, 30, 8 },     { "join Hunter's", 9, 20, 6 },
    { "join the Blue Gables", 7, 15, 4 }, { "join the Frog & Peach", 5, 10, 3 },
    { "join Red Phillips", 3, 5, 2 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (clubs); i++) {
    g_autoptr (MusterGame) game = fixture_society_game ();
    const MusterSheet *man = society_man (game, "AdT", clubs[i].sl, 1000);
    const MusterSheet *lower = society_man (game, "JdV", clubs[i].sl - 1, 1000);

    society_give (game, man, clubs[i].order);
    society_give (game, lower, clubs[i].order);
    fixture_run_months (game, 1);

    g_assert_null (get_club (game, lower));
    g_assert_cmpint (man->cash, ==, 1000 - 2 * clubs[i].sl - clubs[i].dues);
    g_assert_cmpint (society_sum_sp (game, man, MUSTER_EVENT_DUES_PAID), ==, clubs[i].sp);
  }
}

static void
test_member_who_has_fallen_stays (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = society_member (game, "AdT", 2, "bothwells");

  fixture_run_months (game, 1);

  g_assert_cmpstr (get_club (game, man), ==, "bothwells");
  g_assert_cmpint (society_sum_sp (game, man, MUSTER_EVENT_DUES_PAID), ==, 8);
}

static void
test_higher_man_by_difference (void)
{
  static const int sp[] = { 1, 1, 1, 1, 0, 0, 0, -1, -1, -2, -2, -3, -3 };

  for (int gap = 0; gap < (int) G_N_ELEMENTS (sp); gap++) {
    g_autoptr (MusterGame) game = fixture_society_game ();
    const MusterSheet *host = society_member (game, "AdT", 3 + gap, "hunters");
    const MusterSheet *guest = society_member (game, "JdV", 3, NULL);

    society_give (game, host, "Week 1: go to Hunter's with JdV");
    society_give (game, guest, "Week 1: toady to AdT");
    fixture_run_through (game, "week-1");

    g_assert_cmpint (host->sp, ==, sp[gap]);
    g_assert_cmpint (guest->sp, ==, 7 - 2 + gap / 2);
  }
}

static void
test_who_is_host (void)
{
  for (int both_are_members = FALSE; both_are_members <= TRUE; both_are_members++) {
    g_autoptr (MusterGame) game = fixture_society_game ();
    const MusterSheet *lower = society_member (game, "AdT", 9, "hunters");
    const MusterSheet *higher =
      society_member (game, "JdV", 11, both_are_members ? "hunters" : NULL);

    society_give (game, lower, "Week 1: go to Hunter's with JdV");
    society_give (game, higher, "Week 1: go to Hunter's with AdT");
    society_run_weeks (game);

    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_RECEIVED, NULL), ==, 1);
    g_assert_cmpstr (fixture_event (game, MUSTER_EVENT_RECEIVED, NULL)->other, ==,
                     both_are_members ? "JdV" : "AdT");
  }
}

static void
test_guest_is_no_host (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *host = society_member (game, "AdT", 12, "hunters");
  const MusterSheet *guest = society_member (game, "JdV", 10, "hunters");
  const MusterSheet *third = society_member (game, "PdF", 4, NULL);

  society_give (game, host, "Week 1: host a party");
  society_give (game, guest, "Week 1: go to Hunter's with AdT, accept all toadies");
  society_give (game, third, "Week 1: toady to JdV and carouse");
  society_run_weeks (game);

  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_RECEIVED, "JdV"), ==, 1);
  g_assert_cmpint (third->sp, ==, 0);
  g_assert_cmpint (third->cash, ==, 1000);
}

static void
test_invitations (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *host = society_member (game, "AdT", 10, "hunters");
  const MusterSheet *barred = society_soldier (game, "JdV", 10, "KM", MUSTER_RANK_PRIVATE);
  const MusterSheet *comrade = society_soldier (game, "PdF", 6, "KM", MUSTER_RANK_PRIVATE);
  const MusterSheet *stranger = society_member (game, "GdM", 10, NULL);

  society_set (game, barred, "club", "hunters");
  society_give (game, host, "Week 1: party for the KM, except JdV");
  society_give (game, barred, "Week 1: toady to AdT and carouse");
  society_give (game, comrade, "Week 1: toady to AdT\nWeek 2: toady to AdT");
  society_give (game, stranger, "Week 1: toady to AdT and carouse");
  society_run_weeks (game);

  g_assert_cmpint (comrade->sp, ==, 5 + 2);
  g_assert_cmpint (stranger->sp, ==, 0);
  /* As a member he is there alone, and drinks. */
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_AT_CLUB, "JdV"), ==, 1);
  g_assert_cmpint (barred->sp, ==, 1);
}

/* A.2 */
static void
test_else_and_extras (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = society_member (game, "AdT", 8, "blue-gables");

  society_lady (game, "Roxanne", 8, LADY_PLAIN, NULL);
  fixture_set (game, man, "cash", 7);
  society_give (game, man,
                "Week 1: go to Hunter's, else rest\n"
                "Week 2: court Roxanne, else rest\n"
                "Week 3: visit the bawdyhouse and carouse, else rest\n"
                "Week 4: visit my club, carouse, bet 50, else rest");
  society_run_weeks (game);

  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_RESTED, "AdT"), ==, 3);
  g_assert_cmpint (fixture_event (game, MUSTER_EVENT_AT_CLUB, "AdT")->number, ==, 4);
  g_assert_cmpint (man->cash, ==, 7);
  g_assert_cmpint (man->sp, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/society/clubs/P4", test_p4);
  g_test_add_func ("/society/clubs/P5", test_p5);
  g_test_add_func ("/society/clubs/P6", test_p6);
  g_test_add_func ("/society/clubs/P7", test_p7);
  g_test_add_func ("/society/clubs/P8", test_p8);
  g_test_add_func ("/society/clubs/P9", test_p9);
  g_test_add_func ("/society/clubs/P10", test_p10);
  g_test_add_func ("/society/clubs/P11", test_p11);
  g_test_add_func ("/society/clubs/every-club", test_every_club);
  g_test_add_func ("/society/clubs/member-who-has-fallen-stays", test_member_who_has_fallen_stays);
  g_test_add_func ("/society/clubs/higher-man-by-difference", test_higher_man_by_difference);
  g_test_add_func ("/society/clubs/who-is-host", test_who_is_host);
  g_test_add_func ("/society/clubs/guest-is-no-host", test_guest_is_no_host);
  g_test_add_func ("/society/clubs/invitations", test_invitations);
  g_test_add_func ("/society/clubs/else-and-extras", test_else_and_extras);

  return g_test_run ();
}
