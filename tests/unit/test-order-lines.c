/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-reading.h"
#include "order-checks.h"

/* Every line is read, unread or passed over. Each line of a case opens with what it should be:
 * R, U or P, and H for what is kept from print. */

static MusterGame *game;

static void
assert_lines (const char *const *cases, gsize n_cases)
{
  for (gsize i = 0; i < n_cases; i++) {
    g_auto (GStrv) lines = g_strsplit (cases[i], "\n", -1);
    g_autoptr (GString) text = g_string_new (NULL);
    g_autoptr (GString) actual = g_string_new (NULL);
    g_autoptr (MusterReading) reading = NULL;

    for (char **line = lines; *line != NULL; line++)
      g_string_append_printf (text, "%s\n", **line ? *line + 2 : "");
    reading = muster_reading_parse (game, text->str, "FdM", NULL);

    for (guint j = 0; lines[j] != NULL; j++) {
      if (j > 0)
        g_string_append_c (actual, '\n');
      if (*lines[j] != '\0')
        g_string_append_printf (actual, "%c%s",
                                " PRHU"[g_array_index (reading->lines, MusterReadLine, j).state],
                                lines[j] + 1);
    }

    g_assert_cmpstr (actual->str, ==, cases[i]);
  }
}

static void
test_whole_or_not_at_all (void)
{
  static const char *const cases[] = {
    "U set death die to -3\nU poltroonery -1\nU reckless bravery 2%\nU surrender below 40",
    "U Do not volunteer for the front.\nU don't embezzle petty\nU objective plunder?",
    "U Week 1: go to the King\nU Week 2: rest unless it rains",
    "U buy a horse if it is a grey\nR sell a horse",
    "R Duels:\nR challenge JdV because he is rude\nU Bribe his second",
    "R Week 1: other: call on the widow\nU and bring flowers",
    "R objective mention\n\nU 9+",
    "U Sent from my phone so keeping it short, buy a horse",
    "U challenge JdV because he is rude - flimsy, but I need the status",
    "R objective mention\nU insult him (JdV)",
  };

  assert_lines (cases, G_N_ELEMENTS (cases));
}

static void
test_conditions (void)
{
  static const char *const cases[] = {
    "U If the Marines refuse me\nU   volunteer for the Frontier\nR buy a horse",
    "U If the Marines refuse me:\n\nU volunteer for the Frontier\nU buy a horse\nR Duels:\nR never surrender",
    "U If the King is in Paris\nU Week 1: rest\nU Week 2: academy\nR Duels:\nR never surrender",
    "R Week 1:\nU IF it rains\nU join the Marines\nU buy a horse\nU ELSE\nU rest\nU ENDIF\nR Week 2: rest",
    "U Week 1: if it rains then rest\nU else academy\nR Week 2: rest",
    "U Week 1: if it rains\nU rest\nR Week 2: rest",
    "R Week 1: if cash above 200 then join the Marines\nU and buy a horse",
    "U volunteer for the Frontier\nU (only if JdV goes too)\nR buy a horse",
    "U volunteer for the Frontier\nU if I have a horse",
    "U Week 1: join the Marines\nU but only as Captain\nU Week 2: ditto",
    "U reckless bravery 3\nU Actually no, scratch that.\nR poltroonery 1",
    "U Things he will NOT do:\nU - volunteer for the Frontier\nU - embezzle petty",
    "U I was wondering what would happen if I put\n\nU reckless bravery 3",
    "U Whatever happens he must never\nU volunteer for the Frontier",
    "U For my records, February was\n\nU objective plunder\nU buy a horse",
    "U Things that he is skipping:\nU buy a horse",
    "U APRIL (I am away)\nU buy a horse",
    "U So here is what he does:\nR buy a horse",
    "U pay JdV 50 crowns\nU the day he withdraws his challenge",
    "U pay JdV 50 crowns\n\nU That is only once he has apologised.",
    "U buy a horse *\nR * objective plunder\nR **spy**",
    "U If I am killed:\nR Press:\nH Avenge me.",
    "R buy a horse\nU If you have questions, write to me.\nR sell a horse",
  };

  assert_lines (cases, G_N_ELEMENTS (cases));
}

static void
test_passed_over (void)
{
  static const char *const cases[] = {
    "P Hi Hilary,\n\nR buy a horse\nP # sell a horse\nP ~~embezzle petty~~\n\nP Thanks,\nP Tom Weaver\nP 07700 900123",
    "P Hilary,\nR buy a horse\n\nP Tom",
    "R buy a horse\nP Cheers\nU Get a good one",
    "R buy a horse\nP -- \nP Tom\nU sell a horse",
    "P GM> objective plunder\nR objective mention",
    "R Week 1: rest\nP __________\nR Week 2: academy",
    "P > Week 1:\nR rest\nP > Week 2:\nP >   # barracks duty\nR academy\nP > Week 3: rest\nU academy",
    "R spy\nP On Tue, 15 Dec 2026 at 9:14, GM<gm@example.org> wrote:   You sent\nP embezzle petty",
    "R spy\n\nP GM <gm@example.org>\nP 15/12/2026 09:14\n\nP embezzle petty",
    "R spy\nP Od: GM <gm@example.org>\nP Wysłano: wtorek\n\nP embezzle petty",
  };

  assert_lines (cases, G_N_ELEMENTS (cases));
}

static void
test_two_for_one_place (void)
{
  static const char *const cases[] = {
    "U objective plunder\nR spy\nU objective mention",
    "U set death die to 9\nU reckless bravery 2",
    "U Week 1: rest\nU Week 1: academy\nR Week 2: rest",
    "R objective plunder\nR go for plunder\nR Week 1: rest\nR Week 1: rest",
    "R spy\nU Character: JdV\nU objective plunder",
  };

  assert_lines (cases, G_N_ELEMENTS (cases));
}

static void
test_press (void)
{
  static const char *const cases[] = {
    "R Press:\nR Hail to the King.\n\nR And to the Queen.\n\nP Cheers,\nP Tom",
    "R Press:\nR Hail to the King.\nH PS I am away in May.",
    "R Press:\nR Hail to the King.\n\nH Next month he robs the chest. Keep that quiet.",
    "R Press:\nR Hail to the King.\nH Tom Weaver\nH Weaver Joinery",
    "R Press:\nR Hail to the King.\nH Plans: ruin JdV\nU embezzle petty\nR Week 1: rest",
    "R Press:\nR Hail to the King.\nH Ring 07700 900123.",
    "R Press:\nR Hail to the King.\nH Love from Player 9.",
    "R Press:\nH (please run this unsigned)\nH Who wears a corset?",
    "R Press:\nH JdV was born in a cart.\n\nH On second thoughts, don't print that.",
    "R Press:\nR Hail to the King.\n\nH I have not slept much since the funeral.",
    "R Press:\nR Hail to the King.\n\nR I remain his most loyal captain.",
    "R Press:\nR Hail to the King.\n\nH Paper copies to 14 Nonesuch Terrace.",
    "R Press:\nR JdV is abed.\nH He is well. He's only lying low.",
    "R Press:\nR   PS: Week 1: rest\nR   Tom Weaver\nR spy",
    "P > Press:\nR Hail to the King.\nP > Notes:\nR Away in May.",
    "P > Press:\nH A fine report, that.",
  };

  assert_lines (cases, G_N_ELEMENTS (cases));
}

int
main (int argc, char **argv)
{
  g_autoptr (MusterGame) owned = NULL;

  g_test_init (&argc, &argv, NULL);
  game = owned = fixture_roster_game ();

  g_test_add_func ("/order-lines/whole-or-not-at-all", test_whole_or_not_at_all);
  g_test_add_func ("/order-lines/conditions", test_conditions);
  g_test_add_func ("/order-lines/passed-over", test_passed_over);
  g_test_add_func ("/order-lines/two-for-one-place", test_two_for_one_place);
  g_test_add_func ("/order-lines/press", test_press);

  return g_test_run ();
}
