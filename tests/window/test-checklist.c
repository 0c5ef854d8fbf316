/* SPDX-License-Identifier: MIT */

/* A green tick, in the list of players or on the checklist, means that nothing needs the GM. */

#include "config.h"

#include "driver.h"
#include "intake.h"

#define ALL_CLEAR "Everyone has sent orders"
#define ATHOS "athos@example.org"
#define TICK "#sender_list >> .success"

#define BOUNCE                                                                  \
  "Content-Type: multipart/report; report-type=delivery-status; boundary=b\n\n" \
  "--b\n\nNo such user.\n--b\nContent-Type: message/delivery-status\n\n"        \
  "Reporting-MTA: dns; example.org\n\nFinal-Recipient: rfc822; " ATHOS "\n"     \
  "Action: failed\nStatus: 5.1.1\n--b--\n"

typedef struct {
  const char *from;
  const char *rest;
  const char *state; /* in the list of players */
  const char *row;   /* of the checklist */
  const char *place; /* that the row leads to */
  const char *mend;  /* the button there that clears it, or NULL */
} Trouble;

static const Trouble troubles[] = {
  { ATHOS, "\nWeek 3: rest\nWeek 2: flibber the jib", "AF · 1 unread line",
    "Athos has 1 unread line", "#loose_ends >> Week 2: flibber the jib", "Dismiss" },
  { ATHOS, "\nAt the front:\nobjective mention", "AF · 1 warning",
    "Athos has orders that cannot work", "#form >> ~is not at the front", NULL },
  { ATHOS, "\nPress:\nHail!\n\nOOC: back on Friday", "AF · Words kept from print",
    "Words of Athos are kept from print", "#press_view >> OOC: back on Friday",
    ".held >> Keep Out" },
  { "work@example.com", "\nCharacter: AF\nWeek 2: rest", "AF · 1 message waits",
    "1 message waits for you", "#message_view >> Waits · Unknown address", "Store for March 1630" },
  { "MAILER-DAEMON@example.org", BOUNCE, "AF · Letter not delivered",
    "Athos did not get his letter", "It is a bounce: Athos (AF) did not get his letter.",
    "Set Aside" },
};

static MusterGame *
start_game (MusterWindow *window)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *man = fixture_man (game, "AF", NULL, MUSTER_RANK_CIVILIAN);

  g_assert_true (muster_edit_field (game, man, "name", "Athos", NULL));
  g_assert_true (muster_edit_field (game, man, "email", ATHOS, NULL));
  driver_show_game (window, game, "month");

  return game;
}

static void
assert_all_clear (MusterWindow *window)
{
  driver_find (TICK);
  muster_window_show_page (window, "month");
  driver_find (ALL_CLEAR);
}

static void
follow_row (const char *row, const char *state)
{
  driver_find (row);
  g_assert_null (driver_lookup (NULL, ALL_CLEAR));
  driver_click (row);
  driver_find (state);
  g_assert_null (driver_lookup (NULL, TICK));
}

static void
test_each_trouble (MusterWindow *window)
{
  MusterGame *game = start_game (window);

  intake_deliver (game, ATHOS, "Orders", 1, "\nWeek 1: rest");
  muster_game_forget_undo (game);
  driver_find (ALL_CLEAR);

  for (gsize i = 0; i < G_N_ELEMENTS (troubles); i++) {
    intake_deliver (game, troubles[i].from, "More", 2, troubles[i].rest);
    follow_row (troubles[i].row, troubles[i].state);
    driver_find (troubles[i].place);
    driver_click (troubles[i].mend != NULL ? troubles[i].mend : "#undo_button");
    assert_all_clear (window);
    while (muster_game_undo (game))
      continue;
  }
}

static void
test_only_press (MusterWindow *window)
{
  MusterGame *game = start_game (window);

  intake_deliver (game, ATHOS, "Orders", 1, "\nnever surrender\nPress:\n  Hail!");
  follow_row ("Athos has sent only press or duelling orders", "AF · Only press or duels");
  driver_find ("0 of 1 in");

  intake_deliver (game, ATHOS, "Orders", 2, "\nWeek 1: rest");
  driver_find ("1 of 1 in");
  assert_all_clear (window);
}

static void
test_all_at_once (MusterWindow *window)
{
  MusterGame *game = start_game (window);

  for (int i = 0; i < (int) G_N_ELEMENTS (troubles); i++)
    intake_deliver (game, troubles[i].from, "Orders", i + 1, troubles[i].rest);
  for (gsize i = 0; i < G_N_ELEMENTS (troubles); i++)
    driver_find (troubles[i].row);
  driver_find ("#orders_list >> Athos");
  driver_screenshot_all (window, "checklist");

  driver_click (troubles[0].row);
  driver_screenshot_all (window, "orders-loose-ends");
  driver_click ("Open Message");
  driver_find ("#message_view >> Waits · Unknown address");
  driver_click ("#mail_view >> Ignored · Letter not delivered");
  driver_find ("#dossier_button");
  driver_screenshot_all (window, "mail-bounce");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/checklist/each-trouble", test_each_trouble);
  driver_add ("/checklist/only-press", test_only_press);
  driver_add ("/checklist/all-at-once", test_all_at_once);

  return driver_run ();
}
