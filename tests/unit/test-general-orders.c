/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixture.h"
#include "muster-affairs.h"
#include "muster-reading.h"

/* Orders about all comers, beside those that name a man. */

#define STANDING "Standing orders:\n"
#define THIS_MONTH "\nThis month:\n"

static void
send_orders (MusterGame *game, const char *who, const char *text)
{
  g_autoptr (MusterReading) reading = muster_reading_parse (game, text, who, NULL);

  g_assert_cmpuint (reading->unread->len, ==, 0);
  g_assert_true (muster_reading_store (reading, game, NULL));
}

typedef enum {
  NO_REPLY,
  ACCEPTED,
  FOUGHT,
  REFUSED,
} Result;

static Result
get_result (MusterGame *game)
{
  if (fixture_count (game, MUSTER_EVENT_DUEL_MET, NULL) > 0)
    return FOUGHT;
  if (fixture_count (game, MUSTER_EVENT_CHALLENGE_REFUSED, "JdV") > 0)
    return REFUSED;

  return fixture_count (game, MUSTER_EVENT_CHALLENGE_ACCEPTED, "JdV") > 0 ? ACCEPTED : NO_REPLY;
}

static void
test_replies (void)
{
  /* AdT challenges JdV in March, for this month or for the next. */
  static const struct {
    gboolean is_early;
    const char *orders[2];
    Result results[2];
  } cases[] = {
    { TRUE, { NULL }, { NO_REPLY, FOUGHT } },
    { TRUE, { "accept AdT" }, { FOUGHT, FOUGHT } },
    { TRUE, { "accept all challenges" }, { FOUGHT, FOUGHT } },
    { TRUE, { "accept all challenges this month" }, { FOUGHT, FOUGHT } },
    { TRUE, { STANDING "accept all challenges" }, { FOUGHT, FOUGHT } },
    { TRUE, { "accept all challenges\nrefuse AdT" }, { REFUSED, REFUSED } },
    { TRUE, { "refuse all challenges\naccept AdT" }, { FOUGHT, FOUGHT } },
    { TRUE, { STANDING "refuse AdT" THIS_MONTH "accept all challenges" }, { REFUSED, REFUSED } },
    { TRUE, { STANDING "accept AdT" THIS_MONTH "refuse all challenges" }, { FOUGHT, FOUGHT } },
    { TRUE,
      { STANDING "refuse all challenges" THIS_MONTH "accept all challenges" },
      { FOUGHT, FOUGHT } },
    { FALSE, { "accept AdT" }, { ACCEPTED, FOUGHT } },
    { FALSE, { "accept all challenges" }, { ACCEPTED, FOUGHT } },
    { FALSE, { "refuse AdT" }, { REFUSED, REFUSED } },
    { FALSE, { "refuse all challenges" }, { REFUSED, REFUSED } },
    { FALSE, { STANDING "refuse all challenges" }, { REFUSED, REFUSED } },
    { FALSE, { NULL, "refuse all challenges" }, { NO_REPLY, REFUSED } },
    { FALSE, { "accept AdT", "refuse AdT" }, { ACCEPTED, REFUSED } },
    { FALSE, { "accept all challenges", "refuse all challenges" }, { ACCEPTED, REFUSED } },
    { FALSE, { STANDING "refuse all challenges" THIS_MONTH "accept AdT" }, { ACCEPTED, FOUGHT } },
    { FALSE, { STANDING "refuse AdT" THIS_MONTH "refuse FdM" }, { REFUSED, REFUSED } },
    { FALSE,
      { STANDING "refuse AdT" THIS_MONTH "accept AdT", STANDING "none" },
      { ACCEPTED, FOUGHT } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = fixture_game ();

    fixture_man (game, "AdT", NULL, MUSTER_RANK_CIVILIAN);
    fixture_man (game, "JdV", NULL, MUSTER_RANK_CIVILIAN);
    fixture_man (game, "FdM", NULL, MUSTER_RANK_CIVILIAN);
    /* His answer to all comers does not withdraw his own challenge. */
    send_orders (game, "AdT",
                 cases[i].is_early ? STANDING "refuse all challenges" THIS_MONTH
                                              "challenge JdV in week 2 this month"
                                   : STANDING "refuse all challenges" THIS_MONTH
                                              "challenge JdV in week 2");
    fixture_answer (game, "AdT|duel-cause|JdV", "valid-cause");

    for (int month = 0; month < 2; month++) {
      if (cases[i].orders[month] != NULL)
        send_orders (game, "JdV", cases[i].orders[month]);
      fixture_run_months (game, 1);
      if (get_result (game) != cases[i].results[month])
        g_test_fail_printf ("Case %zu, month %d: %d", i, month, get_result (game));
    }
  }
}

static void
test_applicants (void)
{
  static const struct {
    const char *orders;
    gboolean is_admitted;
  } cases[] = {
    { "turn away all applicants", FALSE },
    { "turn away all applicants\nadmit JdV", TRUE },
    { STANDING "turn away all applicants" THIS_MONTH "turn away FdM", FALSE },
    { STANDING "turn away all applicants" THIS_MONTH "admit JdV", TRUE },
    { STANDING "turn away JdV" THIS_MONTH "admit all applicants\nturn away FdM", FALSE },
    { STANDING "admit all applicants" THIS_MONTH "admit FdM", TRUE },
    { STANDING "admit JdV" THIS_MONTH "turn away all applicants\nadmit FdM", TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = fixture_game ();
    const MusterSheet *man = fixture_man (game, "JdV", NULL, MUSTER_RANK_CIVILIAN);

    fixture_man (game, "AdT", "RM", MUSTER_RANK_COLONEL);
    fixture_man (game, "FdM", NULL, MUSTER_RANK_CIVILIAN);
    send_orders (game, "AdT", cases[i].orders);
    send_orders (game, "JdV", "Week 1: join the Marines");
    fixture_run_months (game, 1);

    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_CONSENT_ASKED, NULL), ==, 0);
    g_assert_cmpstr (man->regiment, ==, cases[i].is_admitted ? "RM" : NULL);
  }
}

static void
test_weapons (void)
{
  static const char *const orders[] = {
    STANDING "fight with rapier 8/2" THIS_MONTH "fight with rapier 3/7 against JdV",
    STANDING "fight with rapier 3/7 against JdV" THIS_MONTH "fight with rapier 8/2",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (orders); i++) {
    g_autoptr (MusterGame) game = fixture_game ();
    const MusterSheet *man = fixture_man (game, "AdT", NULL, MUSTER_RANK_CIVILIAN);
    const MusterSheet *named = fixture_man (game, "JdV", NULL, MUSTER_RANK_CIVILIAN);
    const MusterSheet *other = fixture_man (game, "FdM", NULL, MUSTER_RANK_CIVILIAN);

    send_orders (game, "AdT", orders[i]);
    g_assert_cmpint (muster_duellist_take_guard (game, man, named).attack, ==, 3);
    g_assert_cmpint (muster_duellist_take_guard (game, man, other).attack, ==, 8);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/general-orders/replies", test_replies);
  g_test_add_func ("/general-orders/applicants", test_applicants);
  g_test_add_func ("/general-orders/weapons", test_weapons);

  return g_test_run ();
}
