/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixture.h"
#include "muster-dice-keys.h"
#include "muster-game-file.h"
#include "muster-publish.h"
#include "muster-publishing.h"
#include "muster-simulate.h"

/* Every list of dice that a game publishes must pass what `verify` checks. */

#define N_PLAYERS 24

/* Without these the games would prove little. */
#define TO_BE_ROLLED                                                                            \
  "duel-attack trial entry exam application merit merit-vacancy merit-attribute rescue renown " \
  "tunnel relief-influence house bet footpads courting indiscretion office title lasting-wound"

static void
check_list (MusterGame *game, MusterMonth month, const char *player)
{
  g_autoptr (MusterDiceList) made = muster_dice_list_new (game, month, player);
  g_autofree char *text = muster_dice_list_print (made);
  g_autoptr (MusterDiceList) list = muster_dice_list_parse (text, "list", NULL);

  muster_dice_keys_check (list, muster_game_get_rules (game));
  for (guint i = 0; i < list->rolls->len; i++) {
    const MusterListedRoll *roll = &g_array_index (list->rolls, MusterListedRoll, i);

    g_assert_cmpstr (roll->fault, ==, NULL);
    g_assert_true (roll->is_overruled || muster_listed_roll_matches (roll));
    g_assert_cmpstr (roll->claim ? strchr (roll->claim, '{') : NULL, ==, NULL);
  }
}

static void
check_last_month (MusterGame *game)
{
  MusterMonth month = muster_game_get_month (game) - 1;
  g_autoptr (GPtrArray) readers = muster_publish_list_readers (game, month);

  check_list (game, month, NULL);
  MUSTER_FOR_EACH (MusterSheet, man, readers)
    check_list (game, month, man->id);
}

/* Generated players rescue nobody, and seldom lean on a minister or a general. */
static void
meddle (MusterGame *game)
{
  g_autoptr (GPtrArray) players = muster_sheet_list_players (game);
  const MusterSheet *courtier = players->pdata[0], *prisoner = NULL;

  muster_game_begin (game, "Favours");
  MUSTER_EDIT (game, courtier)->favours = "9 9 9 9";
  g_assert_true (muster_game_commit (game, NULL));
  fixture_order (game, courtier, FAVOUR_HOSTILITY, .number = 9, .word = "lower");
  fixture_order (game, courtier, FAVOUR_FORCES, .number = 9, .word = "keep");
  fixture_order (game, courtier, FAVOUR_FORMATION, .number = 9, .word = "for", .unit = "army-1");
  fixture_order (game, courtier, FAVOUR_RELIEF, .number = 9, .word = "for", .unit = "KM",
                 .other_unit = "RM");

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    if (man->fate == MUSTER_FATE_CAPTIVE)
      prisoner = man;
  }
  MUSTER_FOR_EACH (MusterSheet, man, players) {
    if (prisoner != NULL && man_index % 3 == 0 && man != prisoner)
      fixture_order (game, man, RESCUE, .week = 1, .who = prisoner->id);
  }
}

static void
set_house_rules (MusterGame *game)
{
  fixture_house_rule (game, "rulings/merit-promotion/value", "1");
  fixture_house_rule (game, "merit/attribute-dice/value", "4");
  fixture_house_rule (game, "captivity/renown-sides/value", "8");
  fixture_house_rule (game, "hostility-seasons/6/sides", "5");
  fixture_house_rule (game, "career/lessons/value", "1");
}

static void
test_long_games (void)
{
  gboolean is_rolled[MUSTER_N_EVENT_KINDS] = { FALSE };

  for (int seed = 1; seed <= 4; seed++) {
    MusterSeed secret = muster_secret_from_number (seed);
    g_autoptr (MusterGame) game = muster_game_new_with_secret (&secret);

    g_assert_true (muster_publishing_set_verifiable (game, TRUE, NULL));
    if (seed % 2 == 0)
      set_house_rules (game);

    for (int month = 0; month < 5 * MUSTER_MONTHS_IN_YEAR; month++) {
      if (month > 0)
        meddle (game);
      g_assert_true (muster_simulate_month (game, N_PLAYERS, NULL));
      check_last_month (game);
    }

    MUSTER_FOR_EACH (MusterEvent, event, muster_journal_get_events (muster_game_get_journal (game)))
      is_rolled[event->kind] |= muster_event_is_roll (event);
  }

  for (MusterEventKind kind = 0; kind < MUSTER_N_EVENT_KINDS; kind++) {
    const MusterEventInfo *info = muster_event_kind_get_info (kind);

    if (muster_words_contain (TO_BE_ROLLED, info->id) && !is_rolled[kind])
      g_test_fail_printf ("No game rolled %s", info->id);
  }
}

/* Its March was rolled, as far as the Battle Results, by the release that wrote it. */
static void
test_format_1 (void)
{
  g_autoptr (GFile) file =
    g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "data", "format-1.muster", NULL));
  g_autoptr (MusterGame) game = muster_game_load (file, NULL, NULL);

  g_assert_true (muster_publishing_set_verifiable (game, TRUE, NULL));
  fixture_run_months (game, 1);
  check_last_month (game);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/honest-dice/long-games", test_long_games);
  g_test_add_func ("/honest-dice/format-1", test_format_1);

  return g_test_run ();
}
