/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-reading.h"
#include "order-checks.h"
#include "own-words.h"

static MusterGame *game;

static void
assert_cases (const char *const (*cases)[2], gsize n_cases)
{
  for (gsize i = 0; i < n_cases; i++) {
    g_autofree char *actual = own_words_read (game, cases[i][0]);

    g_test_message ("%s", cases[i][0]);
    g_assert_cmpstr (actual, ==, cases[i][1]);
  }
}

static void
test_weeks (void)
{
  static const char *const cases[][2] = {
    { "1 rest\nWk2 - same again\nWeek 3 order: academy", "1: rest; 2: rest; 3: academy" },
    { "weeks 1-2 duty", "1: barracks duty; 2: barracks duty" },
    { "Week 1 rest, week 2 same, and in week 4 I'll study", "1: rest; 2: rest; 4: academy" },
    { "Duty in week 1, rest in weeks 3 and 4", "1: barracks duty; 3: rest; 4: rest" },
    { "Oops - make week 3 toady to HdC instead. Everything else stands.", "3: toady to HdC" },
    { "2 weeks practice", "?" },
    { "pay JdV 50 in week 4", "?" },
  };

  assert_cases (cases, G_N_ELEMENTS (cases));
}

static void
test_names_and_numbers (void)
{
  static const char *const cases[][2] = {
    { "Week 1: join 53F as LtC", "1: join 53rd Fusiliers as Lt Colonel" },
    { "lend Captain Armand de Trévières two hundred and fifty Cr", "lend AdT 250 crowns" },
    { "apply for Major of the 13th", "apply for Major in the 13th Fusiliers" },
    { "buy a second horse", "buy a horse" },
    { "Death roll +2", "poltroonery 2" },
    { "surrender below 40", "?" },
    { "pay JdV 1.000 crowns", "?" },
    { "Week 1: practise with a foil", "?" },
    { "borrow 100 from my uncle", "?" },
    { "pretend to resign", "?" },
  };

  assert_cases (cases, G_N_ELEMENTS (cases));
}

static void
test_conditions (void)
{
  static const char *const cases[][2] = {
    { "Week 1: Try to join the Royal Marines, and if they won't have me the 53rd. Buy Subaltern if I can afford it.",
      "1: join Royal Marines as Subaltern; 1: join 53rd Fusiliers as Subaltern" },
    { "Week 2: Regimental duties if I got in, otherwise rest",
      "2: if admitted; 2: barracks duty; 2: rest" },
    { "Week 1: academy, but if I am wounded, rest", "1: if wounded; 1: rest; 1: academy" },
    { "If I have over 500 crowns buy a horse, otherwise borrow 100 from AdT",
      "if cash above 500 then buy a horse; if not cash above 500 then borrow 100 crowns from AdT" },
    { "Join Red Phillips if I can afford it", "if cash reaches 5 then join Red Phillips" },
    { "IF SL above 4\n  IF wounded\n    Week 1: rest\n  ENDIF\nELSE\n  sell a horse\nENDIF\nspy",
      "if not SL above 4 then sell a horse; 1: if SL above 4; 1: if wounded; 1: rest; spy" },
    { "If we don't go:\n1. rest\n2. academy",
      "1: if not at the front; 1: rest; 2: if not at the front; 2: academy" },
    { "If wounded:\nbuy a horse\nspy", "?" },
    { "If at the front:\nRB 2\nsell a horse", "?; reckless bravery 2" },
    { "buy a horse if accepted", "?" },
  };

  assert_cases (cases, G_N_ELEMENTS (cases));
}

static void
test_last_month (void)
{
  g_autoptr (MusterGame) later = own_words_game ();
  static const char *const cases[][2] = {
    { "Same as last month please.", "1: rest; 2: academy; never surrender" },
    { "Same as last month.\nWeek 2: duty", "1: rest; 2: barracks duty; never surrender" },
    { "Week 2: same as last month", "2: academy" },
    { "Before the month: same as last month", "buy a horse" },
    { "Week 3: same as last month", "?" },
  };

  fixture_give (later,
                "Character: OB\nbuy a horse\nWeek 1: rest\nWeek 2: academy\nnever surrender");
  fixture_run_months (later, 1);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *actual = own_words_read (later, cases[i][0]);

    g_assert_cmpstr (actual, ==, cases[i][1]);
  }
}

/* Whatever an order's own phrases are, the grammar gives it these. */
static void
test_every_order_has_them (void)
{
  static const char *const frames[][3] = {
    { "I'd like to ", " please.", "" },
    { "Olivier will ", ", as usual", "" },
    { "", " because I am bored", "" },
    { "If I am wounded, ", "", "if wounded" },
    { "", " unless I am wounded", "if not wounded" },
  };
  g_autoptr (MusterReading) every = fixture_every_order (game, "OB");

  MUSTER_FOR_EACH (MusterOrder, order, every->orders[MUSTER_SCOPE_MONTH]) {
    const MusterOrderInfo *info = muster_order_kind_get_info (order->kind);
    g_autofree char *words = muster_order_print (order, game);

    /* Free text would take in whatever followed it. */
    if (info->section > MUSTER_N_SECTIONS || muster_order_info_lookup_argument (info, "text") >= 0)
      continue;

    for (gsize i = 0; i < G_N_ELEMENTS (frames); i++) {
      const char *week = order->week > 0 ? "1: " : "";
      g_autofree char *line = g_strconcat (week, frames[i][0], words, frames[i][1], NULL);
      g_autofree char *actual = own_words_read (game, line);
      g_autofree char *expected =
        *frames[i][2] == '\0'
          ? g_strconcat (week, words, NULL)
          : g_strconcat (week, frames[i][2], order->week > 0 ? "; 1: " : " then ", words, NULL);

      if (!g_str_equal (actual, expected)) {
        g_test_message ("“%s” is read as “%s”", line, actual);
        g_test_fail ();
      }
    }
  }
}

static void
test_guesses (void)
{
  static const char *const cases[][2] = {
    { "Week 1: tody to HdC", "Week 1: toady to HdC" },
    { "Wk 1 toady to Castlenior", "Wk 1 toady to HdC" },
    { "Week 1: join the Musketeers",
      "Week 1: join King's Musketeers|Week 1: join Picardy Musketeers|Week 1: join 27th Musketeers" },
    { "Week 1: carouse", "Week 1: visit my club, carouse|Week 1: visit the bawdyhouse, carouse" },
    { "embezzle", "embezzle petty|embezzle serious|embezzle brazen" },
    { "surrender below 40", "surrender below 40%|surrender below 40 points" },
    { "Week 1 rest, week 2 acadami", "Week 1 rest, week 2 academy" },
    { "Week 1: rest and write a poem", "Week 1: rest" },
    { "Week 1: rest unless it rains", "" },
    { "Week 1: go to the King", "" },
    { "The rest of the family send their love", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterReading) reading = muster_reading_parse (game, cases[i][0], "OB", NULL);
    const MusterReadLine *line = &g_array_index (reading->lines, MusterReadLine, 0);
    g_autofree char *guesses = g_strjoinv ("|", (char **) line->guesses);

    g_assert_cmpint (line->state, ==, MUSTER_LINE_UNREAD);
    g_assert_cmpstr (guesses, ==, cases[i][1]);

    for (const char *const *guess = line->guesses; *guess != NULL; guess++) {
      g_autofree char *actual = own_words_read (game, *guess);

      g_assert_cmpint (*actual, !=, '?');
    }
  }
}

int
main (int argc, char **argv)
{
  g_autoptr (MusterGame) owned = NULL;

  g_test_init (&argc, &argv, NULL);
  game = owned = own_words_game ();

  g_test_add_func ("/own-words/weeks", test_weeks);
  g_test_add_func ("/own-words/names-and-numbers", test_names_and_numbers);
  g_test_add_func ("/own-words/conditions", test_conditions);
  g_test_add_func ("/own-words/last-month", test_last_month);
  g_test_add_func ("/own-words/every-order-has-them", test_every_order_has_them);
  g_test_add_func ("/own-words/guesses", test_guesses);

  return g_test_run ();
}
