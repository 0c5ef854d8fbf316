/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "intake.h"
#include "mailbox.h"
#include "muster-notices.h"
#include "order-checks.h"

/* The files of tests/data/mail, each of which stands for a kind of input. */

#define NEW_ORDERS "objective plunder;set death die to 11;"
#define DINNER "The Musketeers dine well tonight."
#define HDC_ORDERS "1:rest;2:practise rapier;"

static const struct {
  const char *file;
  const char *who;
  const char *orders;
  const char *press;
  const char *unread;
} cases[] = {
  { "quote-french-block.eml", "AdT", NEW_ORDERS },
  { "quote-from-date.eml", "AdT", NEW_ORDERS },
  { "quote-german-block.eml", "AdT", NEW_ORDERS },
  { "quote-starred-block.eml", "AdT", NEW_ORDERS },
  { "quote-unmarked-html.eml", "AdT", NEW_ORDERS },
  { "quote-unmarked.eml", "AdT", NEW_ORDERS },
  { "thanks-replaces-orders.mbox", "AdT", NEW_ORDERS },
  { "deleted.mbox", "AdT", "objective plunder;set death die to 12;" },
  { "bounce.eml", "AdT", "" },
  { "forward-attribution.eml", "IdG", "" },
  { "forward-one-line-header.eml", "IdG", "" },
  { "press-aside.eml", "AdT", "objective mention;", DINNER },
  { "press-flowed-notes.eml", "AdT", "objective mention;", DINNER },
  { "press-signature.eml", "AdT", "objective mention;", DINNER },
  { "press-to-gm.txt", "IdG", "", "Hail to the King." },
  { "press-typo-heading.txt", "IdG", "embezzle brazen;", "Hail to the King." },
  { "press-unknown-heading.eml", "IdG", "embezzle petty;", "The Guard never sleeps." },
  { "swallowed-line.txt", "AdT", "challenge JdV because he trod on my cloak;", NULL,
    "bribe his second with 50 crowns" },
  { "death-plus.txt", "AdT", "objective mention;poltroonery 2;" },
  { "surrender-points.txt", "AdT", "surrender below 40 points;" },
  { "if-before-month.eml", "FdM", "" },
  { "if-block.eml", "FdM",
    "1:if cash above 900;1:join Royal Marines as Subaltern;1:if not cash above 900;1:rest;" },
  { "form-bare-numbers.txt", "FdM", "1:practise sabre;2:practise sabre;3:rest;" },
  { "form-week-order.txt", "FdM", "buy a horse;1:join Royal Marines;2:practise sabre;4:rest;" },
  { "military-wording.txt", "OB",
    "pay FdM 50 crowns;apply for Major in the Royal Marines;surrender below 30%;" },
  { "divider.eml", "FdM", "1:rest;2:practise sabre;3:practise cutlass;" },
  { "subject-game-month.eml", "FdM", "" },
  { "subject-nmr.mbox", "FdM", "1:practise sabre;2:practise sabre;" },
  { "colonel-names-regiment.txt", "BdR", "volunteer the regiment;" },
  { "go-to-the-king.txt", "FdM", "1:rest;", NULL, "Week 2: go to the King" },
  { "struck-out.eml", "FdM", "1:rest;" },
  { "inline-form.eml", "FdM", "1:practise sabre;2:rest;" },
  { "xhtml-body.eml", "FdM", "1:rest;" },
  { "word-list.eml", "AdT", "objective mention;" },
  { "after-html.eml", "AdT", "objective mention;set death die to 12;" },
};

/* Returns the message of its first arrival. */
static const MusterMessage *
import (MusterGame *game, const char *file)
{
  g_autoptr (GPtrArray) arrivals = intake_import_file (game, file);

  return muster_message_lookup (game, ((MusterArrival *) arrivals->pdata[0])->message.id);
}

static void
test_results (void)
{
  g_autoptr (MusterGame) game = fixture_roster_game ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_test_message ("%s", cases[i].file);
    import (game, cases[i].file);
    intake_assert_orders (game, cases[i].who, cases[i].orders);
    g_assert_cmpstr (intake_get_sent (game, cases[i].who)->press, ==, cases[i].press);
    g_assert_cmpstr (intake_get_sent (game, cases[i].who)->unread, ==, cases[i].unread);
    fixture_undo_all (game);
  }
}

static void
test_other_times (void)
{
  g_autoptr (MusterGame) game = fixture_roster_game ();
  g_autofree char *april = NULL;
  g_autofree char *may = NULL;

  import (game, "subject-nmr.mbox");
  import (game, "subject-game-month.eml");
  april = intake_dup_orders (game, "FdM", MUSTER_MONTH (1630, 4));
  may = intake_dup_orders (game, "FdM", MUSTER_MONTH (1630, 5));
  g_assert_cmpstr (april, ==, "1:rest;");
  g_assert_cmpstr (may, ==, "1:practise sabre;");
}

static void
test_bounce (void)
{
  g_autoptr (MusterGame) game = fixture_roster_game ();
  const MusterMessage *message = import (game, "bounce.eml");
  g_auto (GStrv) notices = muster_message_list_notices (game, message);

  g_assert_cmpint (muster_message_get_state (game, message), ==, MUSTER_MESSAGE_IGNORED);
  g_assert_nonnull (strstr (notices[0], "(AdT) did not get his letter"));
}

static void
test_forwards_wait (void)
{
  static const char *const files[] = { "forward-attribution.eml", "forward-one-line-header.eml" };
  g_autoptr (MusterGame) game = fixture_roster_game ();

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++) {
    const MusterMessage *message = import (game, files[i]);

    g_assert_cmpint (message->hold, ==, MUSTER_HOLD_SENDER);
    g_assert_cmpstr (message->who, ==, "FdM");
    fixture_undo_all (game);
  }
}

static void
test_foreign_in_any_order (void)
{
  static const char *const files[] = { "foreign-forward.eml", "foreign-orders.eml",
                                       "foreign-standing.eml" };
  g_autoptr (MusterGame) game = fixture_roster_game ();

  for (gsize n = 0; n < 2 * (G_N_ELEMENTS (files) + 1); n++) {
    g_autoptr (GPtrArray) waiting = NULL;

    for (gsize i = 0; i <= G_N_ELEMENTS (files); i++) {
      if (i == n / 2 && n % 2 == 0)
        import (game, "foreign-own.eml");
      else if (i == n / 2)
        g_ptr_array_unref (
          mailbox_import (game, "Character: HdC\nWeek 1: rest\nWeek 2: practise rapier"));
      if (i < G_N_ELEMENTS (files))
        import (game, files[i]);
    }

    waiting = muster_message_list_held (game);
    intake_assert_orders (game, "HdC", HDC_ORDERS);
    g_assert_cmpuint (waiting->len, ==, G_N_ELEMENTS (files));
    fixture_undo_all (game);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mail-cases/results", test_results);
  g_test_add_func ("/mail-cases/other-times", test_other_times);
  g_test_add_func ("/mail-cases/bounce", test_bounce);
  g_test_add_func ("/mail-cases/forwards-wait", test_forwards_wait);
  g_test_add_func ("/mail-cases/foreign-in-any-order", test_foreign_in_any_order);

  return g_test_run ();
}
