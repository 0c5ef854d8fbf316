/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-affairs.h"
#include "muster-reading.h"
#include "published.h"

/* The men are of SL 8, so dishonour costs 4 SP. */

static MusterGame *
create_game (const char *first_regiment, const char *second_regiment)
{
  MusterGame *game = fixture_game ();

  fixture_house_rule (game, "rulings/social-levels/value", "0");
  fixture_man (game, "AdT", first_regiment, first_regiment != NULL);
  fixture_man (game, "JdV", second_regiment, second_regiment != NULL);

  return game;
}

static void
send_orders (MusterGame *game, const char *who, const char *text)
{
  g_autoptr (MusterReading) reading = muster_reading_parse (game, text, who, NULL);

  g_assert_cmpuint (reading->unread->len, ==, 0);
  g_assert_true (muster_reading_store (reading, game, NULL));
}

/* His last report, from “What Awaits Him” on. */
static char *
dup_outlook (MusterGame *game, const char *who)
{
  g_autofree char *report =
    published_report (game, "player", who, muster_game_get_month (game) - 1);

  return g_strdup (strstr (report, "What Awaits Him"));
}

static void
assert_told (MusterGame *game, const char *who, const char *words)
{
  g_autofree char *outlook = dup_outlook (game, who);

  published_assert_has (outlook, words);
}

static void
assert_not_told (MusterGame *game, const char *who, const char *words)
{
  g_autofree char *outlook = dup_outlook (game, who);

  published_assert_lacks (outlook, words);
}

static void
challenge (MusterGame *game, const char *cause)
{
  send_orders (game, "AdT", "challenge JdV in week 3");
  fixture_answer (game, "AdT|duel-cause|JdV", cause);
  fixture_run_months (game, 1);
}

static void
test_challenge (void)
{
  g_autoptr (MusterGame) game = create_game (NULL, NULL);

  challenge (game, "valid-cause");
  assert_told (
    game, "JdV",
    "AdT has challenged him to a duel in week 3 of April 1630. If he says nothing, he accepts. He may write “accept AdT” or “refuse AdT”. If the challenger has cause, not fighting costs him 4 SP.");
  assert_told (game, "JdV", "fight with rapier 5/5; surrender below 50%; accept surrender.");
  assert_told (game, "AdT", "He has challenged JdV to a duel in week 3 of April 1630");
  assert_told (game, "AdT", "he writes “refuse JdV”. Not fighting costs him 4 SP.");

  send_orders (game, "JdV", "Standing orders:\nrefuse all challenges");
  assert_told (game, "JdV", "As his orders stand, he refuses. To fight, he writes “accept AdT”.");

  fixture_run_months (game, 1);
  assert_not_told (game, "JdV", "AdT has challenged");
}

static void
test_other_mans_secrets (void)
{
  g_autoptr (MusterGame) plain = create_game (NULL, NULL);
  g_autoptr (MusterGame) secretive = create_game (NULL, NULL);
  g_autofree char *challenged = NULL, *challenger = NULL;

  challenge (plain, "valid-cause");
  challenged = dup_outlook (plain, "JdV");
  challenger = dup_outlook (plain, "AdT");

  challenge (secretive, "imagined-cause");
  send_orders (secretive, "AdT", "Standing orders:\nfight with rapier 9/1\nno quarter\nrefuse JdV");
  fixture_set (secretive, muster_sheet_lookup (secretive, "AdT"), "damage", 70);
  assert_told (secretive, "JdV", challenged);
  assert_told (secretive, "AdT", "unless he writes “fight even if injured”");

  send_orders (plain, "JdV", "Standing orders:\nrefuse all challenges\nnever surrender");
  assert_told (plain, "AdT", challenger);
}

static void
test_accepted_and_held_over (void)
{
  g_autoptr (MusterGame) game = create_game (NULL, "KM");

  send_orders (game, "JdV", "accept AdT");
  fixture_dice (game, "JdV|death|", "1 1");
  challenge (game, "valid-cause");
  assert_told (game, "AdT", "He is to fight a duel with JdV in week 3 of April 1630.");
  assert_told (
    game, "JdV",
    "While he is away from Paris, the meeting must wait. If he says nothing, he fights.");
  assert_told (game, "JdV", "Duels:");

  fixture_dice (game, "JdV|death|", "1 1");
  fixture_run_months (game, 1);
  assert_told (game, "AdT", "His duel with JdV is held over");
  assert_told (game, "JdV", "His duel with AdT is held over");

  g_assert_true (muster_edit_field (game, muster_sheet_lookup (game, "JdV"), "fate", "dead", NULL));
  assert_told (game, "AdT", "His affair with JdV lapses");
}

static void
test_quarrels (void)
{
  static const struct {
    const char *regiments[2];
    gboolean has_cause;
    const char *told[2];
  } cases[] = {
    { { NULL },
      TRUE,
      { "If he has not challenged him by the end of April 1630, he loses 4 SP. To call him out, he writes “challenge JdV”.",
        "AdT has taken offence at him, and has until the end of April 1630" } },
    { { NULL },
      FALSE,
      { "costs him 2 SP; if he says nothing, the matter drops.",
        "AdT has taken offence at him, and has until the end of April 1630" } },
    { { "4th", "69th" },
      FALSE,
      { "by the end of April 1630, he loses 4 SP. To call him out, he writes “challenge JdV”.",
        "by the end of April 1630, he loses 4 SP. To call him out, he writes “challenge AdT”." } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = create_game (cases[i].regiments[0], cases[i].regiments[1]);

    g_assert_true (muster_affair_record_offence (game, muster_sheet_lookup (game, "AdT"),
                                                 muster_sheet_lookup (game, "JdV"),
                                                 cases[i].has_cause, NULL, NULL));
    fixture_run_months (game, 1);
    assert_told (game, "AdT", cases[i].told[0]);
    assert_told (game, "JdV", cases[i].told[1]);
    assert_told (game, "JdV", "If a challenge comes and he says nothing, he accepts it.");
    send_orders (game, "JdV", "Standing orders:\nrefuse all challenges");
    assert_told (game, "JdV", "his orders as they stand refuse it.");
  }
}

static void
test_colonel (void)
{
  g_autoptr (MusterGame) game = create_game (NULL, "RM");

  fixture_man (game, "HdC", "RM", MUSTER_RANK_COLONEL);
  send_orders (game, "JdV", "Week 1: rest\nWeek 2: rest\nWeek 3: rest\nWeek 4: rest");
  g_assert_true (muster_edit_vacate (game, fixture_post (game, "RM-A-commander"), NULL));
  fixture_run_months (game, 1);

  assert_told (game, "HdC", "A report on JdV lies before him.");
  assert_told (game, "HdC", "This post is in his gift: Captain of A Company of the Royal Marines.");
  assert_told (game, "HdC", "the GM answers whoever applies to the Royal Marines.");
  assert_told (game, "HdC", "“volunteer the regiment”");
  assert_not_told (game, "JdV", "If he says nothing");

  /* What it suggests can be read. */
  send_orders (game, "HdC",
               "charge JdV\npunish JdV with 2 weeks\noverlook JdV\nadmit all applicants");
  assert_not_told (game, "HdC", "whoever applies");
}

static void
test_frontier_and_favours (void)
{
  g_autoptr (MusterGame) game = create_game (NULL, NULL);

  send_orders (game, "JdV", "volunteer for the Frontier");
  fixture_dice (game, "JdV|death|", "1 1");
  fixture_run_months (game, 1);
  assert_told (game, "JdV", "He serves on until he writes “return to Paris”.");
  assert_told (game, "JdV", "he fights for the standard one.");
  assert_not_told (game, "AdT", "is lost");

  fixture_run_months (game, 1);
  assert_told (game, "AdT", "Any favour that he has not used by the end of May 1630 is lost.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/outlook/challenge", test_challenge);
  g_test_add_func ("/outlook/other-mans-secrets", test_other_mans_secrets);
  g_test_add_func ("/outlook/accepted-and-held-over", test_accepted_and_held_over);
  g_test_add_func ("/outlook/quarrels", test_quarrels);
  g_test_add_func ("/outlook/colonel", test_colonel);
  g_test_add_func ("/outlook/frontier-and-favours", test_frontier_and_favours);

  return g_test_run ();
}
