/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixture.h"
#include "muster-reading.h"
#include "order-checks.h"

#define HEAD "Character: AdT\nMonth: March 1630\n"
#define FRONT HEAD "\nAt the front:\n  objective mention\n  set death die to 10\n  never poltroon\n"

static MusterGame *game;

static void
store (const char *text)
{
  g_autoptr (MusterReading) reading = muster_reading_parse (game, text, "AdT", NULL);
  g_autoptr (GError) error = NULL;

  muster_reading_store (reading, game, &error);
  g_assert_no_error (error);
}

static void
assert_follows (const char *expected)
{
  g_autoptr (GPtrArray) orders = muster_orders_list (game, muster_sheet_lookup (game, "AdT"));
  g_autoptr (GString) actual = g_string_new (NULL);

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    g_autofree char *text = muster_order_print (order, game);

    g_string_append_printf (actual, "%s;", text);
  }
  g_assert_cmpstr (actual->str, ==, expected);
}

static void
test_spellings (void)
{
  static const char *const texts[] = {
    FRONT,
    "character: adt\r\nmonth: 1630-03\r\nfront:\r\nobjective mention\r\ndeath die 10\r\nno poltroonery",
    "CHARACTER: ADT\nMONTH: MAR\nAT THE FRONT\n* OBJECTIVE: MENTION.\n* SET THE DEATH DIE TO TEN, BUT NEVER POLTROON!",
    "Dear GM,\n\nHere are my orders for Armand, Mar '30:\n\n1. Don’t be a poltroon\n2) death roll = 10\n3. go for a MiD\n\nCheers,\nBob\n\nSent from my iPhone",
    "Character: Captain Armand (AdT)\nAt the front - objective mention; set death\ndie to 10 but\nnever poltroon\n-- \nBob\nhttp://example.org",
    "Subject: Re: Orders AdT\n\n**At the front:**\n•\u00A0objective “mention”\n\uFEFFset death die to 10 and never poltroon\n\nOn Monday, GM <gm@example.org>\nwrote:\n> objective plunder",
    FRONT "-----Original Message-----\nFrom: GM\nobjective plunder\n",
    FRONT "\nPlayer 1\n",
    "Character AdT\nMonth March 1630\nnever poltroon\nset death die to 10\nobjective mention",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_orders_read (&muster_order_table, game, texts[i], FRONT);
}

static void
test_problems (void)
{
  static const char *const cases[][2] = {
    { HEAD "ubjective mention", "P3: *did you mean “objective mention”?" },
    { HEAD "objective glory", "P3: “glory” is none of standard, promotion, mention and plunder" },
    { HEAD "objective mentiom", "P3: *did you mean “Mention”?" },
    { HEAD "set death die to 13", "P3: “13” is not a whole number from 2 to 12" },
    { HEAD "set death die to -3", "P3: “-3” is not*" },
    { HEAD "set death die to 10.5", "P3: *" },
    { HEAD "death die 10 but never poltroom",
      "P3: *did you mean “set death die to 10; never poltroon”?" },
    { HEAD "my death should be unlikely", "P3: *" },
    { HEAD "do not spy", "P3: *" },
    { HEAD "# spy", "" },
    { HEAD "Hi, rarely poltroon", "P3: *" },
    { HEAD "At the front:\n\nstorm a redoubt", "P5: “storm a redoubt” was not understood" },
    { HEAD "At the frnot:", "W3: this was taken for the heading “At the front”" },
    { HEAD "Week 5: rest", "P3: a month has weeks 1 to 4" },
    { HEAD "--\nobjective mention", "P4: *signature*" },
    { HEAD "Character: JdV\nspy", "P3: another character’s*" },
    { HEAD "death 9\nMonth: April\ndeath 8",
      "W4: these orders are for April 1630, and will wait*" },
    { "Character: Nobody", "P1: there is no character “Nobody”" },
    { "Character: de", "P1: “de” could mean any of *others" },
    { "Character: AdT\nMonth: Smarch", "P2: “Smarch” is not a month*" },
    { "", "P0: the orders do not say whose*" },
    { HEAD "spy", "W3: *is not a spy*" },
    { HEAD "death 9\ndeath 8", "P3: *cannot both hold\nP4: *" },
    { "Character: FdM\nobjective plunder", "W2: *is not at the front*" },
    { "Orders AdT April 1630", "W0: these orders are for April 1630, and will wait*" },
    { "Character: AdT\nMonth: Dec", "W0: *December 1629, which is over" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_remarks (&muster_order_table, game, cases[i][0], cases[i][1]);
}

static void
test_leaves_other_sections_to_gm (void)
{
  const MusterOrderTable empty = { 0 };

  assert_remarks (&empty, game, HEAD "Duels:\n challenge JdV", "W4: *kept for the GM");
}

static void
test_prose (void)
{
  static const char *const cases[][2] = {
    { "Press:\nHurrah\nAt the front\nnever poltroon\nPress: Again",
      "\nAt the front:\n  never poltroon\n\nPress:\n  Hurrah\n  Again\n" },
    { "challenge JdV because he is rude, and never surrender",
      "\nDuels:\n  challenge JdV because he is rude\n  never surrender against JdV\n" },
    { "Press: Vive le roi!\nNotes:\nAway.\nBack soon.\n\nThanks,\nBob",
      "\nPress:\n  Vive le roi!\n\nNotes:\n  Away.\n  Back soon.\n" },
    { "Press:\n  To the gentlemen of the Cardinal's Guard: keep Paris warm\nfor us.\nThanks",
      "\nPress:\n  To the gentlemen of the Cardinal's Guard: keep Paris warm for us.\n" },
    { "Press:\n  Notes: none\n\n  > spy\n  --\n  Yours, A.\nnever poltroon",
      "\nAt the front:\n  never poltroon\n\nPress:\n  Notes: none\n\n  > spy\n  --\n  Yours, A.\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = g_strconcat (HEAD, cases[i][0], NULL);
    g_autofree char *expected = g_strconcat (HEAD, cases[i][1], NULL);

    assert_orders_read (&muster_order_table, game, text, expected);
  }
}

static void
test_store_replaces (void)
{
  const MusterSheet *man = muster_sheet_lookup (game, "AdT");

  store (FRONT);
  g_assert_cmpint (muster_orders_find (game, man, MUSTER_ORDER_DEATH_DIE)->number, ==, 10);
  assert_remarks (&muster_order_table, game, HEAD "death 9", "W0: these replace*");

  store ("death 9\nfly to the moon\nPress: Hurrah");
  assert_follows ("set death die to 9;");
  g_assert_nonnull (strstr (muster_dispatch_lookup (game, man, MUSTER_SCOPE_MONTH)->text, "moon"));
  g_assert_cmpstr (muster_dispatch_lookup (game, man, MUSTER_SCOPE_MONTH)->press, ==, "Hurrah");

  g_assert_true (muster_game_undo (game));
  assert_follows ("objective mention;set death die to 10;never poltroon;");
  fixture_undo_all (game);
}

static void
test_scopes (void)
{
  store ("death 9\nStanding orders:\nobjective plunder\ndeath 7\nFallback orders:\ndeath 12");
  store ("Month: May\nobjective mention");
  assert_follows ("objective plunder;set death die to 9;");

  fixture_skip_to (game, MUSTER_MONTH (1630, 4));
  assert_follows ("objective plunder;set death die to 12;");
  store ("Standing orders: none");
  assert_follows ("set death die to 12;");

  fixture_skip_to (game, MUSTER_MONTH (1630, 5));
  assert_follows ("objective mention;");

  fixture_skip_to (game, MUSTER_MONTH (1630, 3));
  assert_follows ("objective plunder;set death die to 9;");
  fixture_undo_all (game);
}

static void
test_refusals (void)
{
  static const char *const texts[] = { "spy", "Character: AdT\nMonth: Feb",
                                       "Character: AdT\nMonth: x" };
  g_autofree char *huge = g_strnfill (MUSTER_MAX_ORDERS_BYTES + 1, 'x');
  g_autoptr (GError) too_large = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (MusterReading) reading = muster_reading_parse (game, texts[i], NULL, NULL);

    g_assert_false (muster_reading_store (reading, game, NULL));
    g_assert_null (muster_game_get_undo_name (game));
  }

  g_assert_null (muster_reading_parse (game, "From: a\nMIME-Version: 1.0\n\nspy", NULL, NULL));
  g_assert_null (muster_reading_parse (game, huge, NULL, &too_large));
  g_assert_error (too_large, MUSTER_ERROR, MUSTER_ERROR_LIMIT);
}

static void
test_limit_of_lines (void)
{
  g_autoptr (GString) text = g_string_new (HEAD "Notes:\n");

  for (int i = 0; i < 2000; i++)
    g_string_append (text, "  none\n");
  g_string_append (text, "At the front:\n");
  for (int i = 0; i < 2000; i++)
    g_string_append (text, "  none\n");

  assert_remarks (&muster_order_table, game, text->str, "P3001: *limit of 1,000 lines*");
}

static void
test_printed_orders_read_back (void)
{
  assert_orders_read_back (&muster_order_table, game);
}

int
main (int argc, char *argv[])
{
  g_autoptr (MusterGame) owned = NULL;

  g_test_init (&argc, &argv, NULL);
  game = owned = fixture_roster_game ();

  g_test_add_func ("/orders/spellings", test_spellings);
  g_test_add_func ("/orders/problems", test_problems);
  g_test_add_func ("/orders/leaves-other-sections-to-gm", test_leaves_other_sections_to_gm);
  g_test_add_func ("/orders/prose", test_prose);
  g_test_add_func ("/orders/store-replaces", test_store_replaces);
  g_test_add_func ("/orders/scopes", test_scopes);
  g_test_add_func ("/orders/refusals", test_refusals);
  g_test_add_func ("/orders/limit-of-lines", test_limit_of_lines);
  g_test_add_func ("/orders/printed-orders-read-back", test_printed_orders_read_back);

  return g_test_run ();
}
