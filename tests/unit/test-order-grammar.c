/* SPDX-License-Identifier: MIT */

/* The reader and the printer, by a table that has every kind of section and argument. */

#include "config.h"

#include <glib/gi18n.h>

#include "muster-army.h"
#include "muster-order-words.h"
#include "muster-reading.h"
#include "order-checks.h"

#define HEAD "Character: FdM\nMonth: March 1630\n"
#define WEAPON                                                                \
  {                                                                           \
    "word", MUSTER_ARGUMENT_CHOICE, "Weapon", .words = "rapier sabre cutlass" \
  }
#define WEEK "number", MUSTER_ARGUMENT_NUMBER, "Week", .min = 1, .max = 4

/* clang-format off */
static const MusterOrderInfo entries[] = {
  { "embezzle", MUSTER_SECTION_BEFORE, .phrases = { "embezzle {word}" },
    { { "word", MUSTER_ARGUMENT_CHOICE, "Scale", .words = "petty serious brazen" } } },
  { "volunteer", MUSTER_SECTION_BEFORE, .phrases = { "volunteer for the {unit}" },
    { { "unit", MUSTER_ARGUMENT_REGIMENT, "Regiment" } } },
  { "apply", MUSTER_SECTION_BEFORE, .phrases = { "apply for {post}" },
    { { "post", MUSTER_ARGUMENT_POST, "Post" } }, .repeats = TRUE },
  { "pay", MUSTER_SECTION_BEFORE, .phrases = { "pay {who} {number} [crowns]" },
    { { "who", MUSTER_ARGUMENT_CHARACTER, "To" },
      { "number", MUSTER_ARGUMENT_NUMBER, "Crowns", .min = 1, .max = 99999 } }, .repeats = TRUE },
  { "salute", MUSTER_SECTION_BEFORE, .phrases = { "salute the {word}" },
    { { "word", MUSTER_ARGUMENT_RECORD, "Unit", .type = &muster_unit_data_type } } },
  { "join", MUSTER_SECTION_WEEK, .phrases = { "join {unit} [as {rank}]" },
    { { "unit", MUSTER_ARGUMENT_REGIMENT, "Regiment" },
      { "rank", MUSTER_ARGUMENT_RANK, "Rank", .optional = TRUE } } },
  { "duty", MUSTER_SECTION_WEEK, .phrases = { "[barracks] duty" } },
  { "practise", MUSTER_SECTION_WEEK, .phrases = { "practise {word}" }, { WEAPON } },
  { "academy", MUSTER_SECTION_WEEK, .phrases = { "academy" } },
  { "rest", MUSTER_SECTION_WEEK, .phrases = { "rest" } },
  { "other", MUSTER_SECTION_WEEK, .phrases = { "other: {text}" },
    { { "text", MUSTER_ARGUMENT_TEXT, "What" } } },
  { "accepted", MUSTER_SECTION_CONDITION, .phrases = { "accepted in week {number}" }, { { WEEK } } },
  { "at-front", MUSTER_SECTION_CONDITION, .phrases = { "at the front" } },
  { "cash", MUSTER_SECTION_CONDITION, .phrases = { "cash (above|>) {number}" },
    { { "number", MUSTER_ARGUMENT_NUMBER, "Crowns", .min = -99, .max = 99 } } },
#define MUSTER_PHASE(NAME)
#define MUSTER_ORDER(NAME, id, section, title, rule, judge, cost, action, ...) { id, MUSTER_SECTION_##section, title, rule, __VA_ARGS__ },
#include "muster-front-orders.h"
  { "prefer", MUSTER_SECTION_FRONT, .phrases = { "prefer {word}" },
    { { "word", MUSTER_ARGUMENT_LIST, "Deployments", .words = "assault defence field siege" } } },
  { "volunteer-formation", MUSTER_SECTION_GENERAL, .phrases = { "volunteer the {unit}" },
    { { "unit", MUSTER_ARGUMENT_FORMATION, "Formation" } } },
  { "challenge", MUSTER_SECTION_DUELS,
    .phrases = { "challenge {who} [in week {number}] [because {text}]" },
    { { "who", MUSTER_ARGUMENT_CHARACTER, "Whom" }, { WEEK, .optional = TRUE },
      { "text", MUSTER_ARGUMENT_TEXT, "Cause", .optional = TRUE } }, .repeats = TRUE },
  { "fight", MUSTER_SECTION_DUELS, .phrases = { "fight with {word} {other-word}" },
    { WEAPON, { "other-word", MUSTER_ARGUMENT_SPLIT, "Split", .min = 1, .max = 99 } } },
  { "surrender", MUSTER_SECTION_DUELS, .phrases = { "surrender below {number}%" },
    { { "number", MUSTER_ARGUMENT_NUMBER, "Percent", .max = 100 } } },
  { "accept-surrender", MUSTER_SECTION_DUELS, .phrases = { "accept surrender" } },
};
/* clang-format on */

static const MusterOrderTable table = { entries, G_N_ELEMENTS (entries) };
static MusterGame *game;

static void
test_any_record (void)
{
  assert_orders_read (&table, game, HEAD "salute kings musketeers",
                      HEAD "\nBefore the month:\n  salute the King's Musketeers\n");
  assert_remarks (&table, game, HEAD "salute the Swiss Navy", "P3: there is no “Swiss Navy”*");
}

static void
test_samples (void)
{
  static const char *const cases[][2] = {
    { "AdT.txt", "Character: AdT\nMonth: March 1630\n\n"
                 "At the front:\n  objective mention\n  set death die to 10\n  never poltroon\n"
                 "Duels:\n  challenge JdV in week 2 because he wears the Cardinal's colours\n"
                 "  fight with rapier 8/3\n  surrender below 50%\n  accept surrender\n\n"
                 "Press:\n  To the gentlemen of the Cardinal's Guard: keep Paris warm for us.\n" },
    { "FdM.txt",
      HEAD "\nWeek 1: join Royal Marines as Subaltern\n"
           "  else join 53rd Fusiliers as Subaltern\n"
           "  else join 69th Arquebusiers as Subaltern\n"
           "Week 2: if accepted in week 1 then barracks duty\n  else rest\n"
           "Week 3: practise rapier\n"
           "Week 4: other: call on the widow next door with flowers\n\nNotes:\n"
           "  I am away for the next deadline, so please reuse these where they fit.\n" },
    { "IdG.txt", "Character: IdG\nMonth: March 1630\n\nBefore the month:\n  embezzle petty\n"
                 "Week 1: academy\nWeek 2: academy\nWeek 3: practise rapier\nWeek 4: academy\n" },
    { "YK.txt", "Character: YK\nMonth: March 1630\n\n"
                "Before the month:\n  volunteer for the Frontier Regiment\n"
                "At the front:\n  objective plunder\n  set death die to 9\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = NULL;

    g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "data", "orders", cases[i][0], NULL), &text, NULL, NULL));
    assert_orders_read (&table, game, text, cases[i][1]);
  }
}

static void
test_spellings (void)
{
  static const char *const cases[][2] = {
    { "W1 - rest\n2. ditto\n3) Practice saber.\nFourth week: same as wk 1",
      "Week 1: rest\nWeek 2: rest\nWeek 3: practise sabre\nWeek 4: rest" },
    { "Weeks 1-2 & 4: duty",
      "Week 1: barracks duty\nWeek 2: barracks duty\nWeek 4: barracks duty" },
    { "Week 2\n  join the Marines as a Capt., or else\nthe Gascons as LtC",
      "Week 2: join Royal Marines as Captain\n  else join Gascon Regiment as Lt Colonel" },
    { "Week 1: unless at the front, other: dine, then dance else if cash > -5 then rest",
      "Week 1: if not at the front then other: dine, then dance\n  else if cash above -5 then rest" },
    { "Week 4: other: call on the widow next door with flowers and a long\npoem\nnever poltroon",
      "Week 4: other: call on the widow next door with flowers and a long poem\n"
      "At the front:\n  never poltroon" },
    { "Week 1: join King's\nMusketeers as\nCaptain", "Week 1: join King's Musketeers as Captain" },
    { "pay Étienne 1,200; apply for KM adjutant",
      "Before the month:\n  apply for Adjutant of the King's Musketeers\n  pay ÉdB 1200 crowns" },
    { "prefer Field Operations, siege and defense",
      "At the front:\n  prefer field, siege, defence" },
    { "As general: volunteer the first brigade",
      "As general or minister:\n  volunteer the 1st Brigade" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = g_strconcat (HEAD, cases[i][0], NULL);
    g_autofree char *expected = g_strconcat (HEAD "\n", cases[i][1], "\n", NULL);

    assert_orders_read (&table, game, text, expected);
  }
}

static void
test_problems (void)
{
  static const char *const cases[][2] = {
    { HEAD "Week 1: join Musketeers as Captain",
      "P3: “Musketeers” could mean*King's*Picardy*27th*" },
    { HEAD "Week 1: join RM as Admiral", "P3: there is no rank “Admiral”" },
    { HEAD "Week 1: jion RM", "P3: *did you mean “join Royal Marines”?" },
    { HEAD "Week 1: I want to practise",
      "P3: *nearest order is “practise ‹rapier|sabre|cutlass›”" },
    { HEAD "Week 1: ditto", "P3: there is no earlier week*" },
    { HEAD "Week 1: rest and academy", "P3: this week has its action*" },
    { HEAD "Week 1: rest\nWeek 1: academy", "P3: *line 4 cannot both hold\nP4: *line 3*" },
    { HEAD "Week 1: else rest", "P3: “else” has no order before it" },
    { HEAD "Week 1: if at the front then", "P3: the line ends*" },
    { HEAD "Week 1: if it rains then rest", "P3: *not understood*" },
    { HEAD "Week 1: other: dine\nfly", "P4: “fly” was not understood" },
    { HEAD "rest", "P3: this order needs a week*" },
    { HEAD "spy else pay AdT 5", "P3: outside the weeks, “else” needs an “if”*" },
    { HEAD "prefer siege siege", "P3: “siege” is in the list twice" },
    { HEAD "fight with rapier 11/0", "P3: “11/0” is not two numbers*" },
    { "Character: AdT\nWeek 1: rest\nWeek 2: rest",
      "W2: *is not in Paris; these orders count only if he returns" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_remarks (&table, game, cases[i][0], cases[i][1]);
}

static void
test_printed_orders_read_back (void)
{
  assert_orders_read_back (&table, game);
}

int
main (int argc, char *argv[])
{
  g_autoptr (MusterGame) owned = NULL;

  g_test_init (&argc, &argv, NULL);
  game = owned = fixture_roster_game ();

  g_test_add_func ("/order-grammar/any-record", test_any_record);
  g_test_add_func ("/order-grammar/samples", test_samples);
  g_test_add_func ("/order-grammar/spellings", test_spellings);
  g_test_add_func ("/order-grammar/problems", test_problems);
  g_test_add_func ("/order-grammar/printed-orders-read-back", test_printed_orders_read_back);

  return g_test_run ();
}
