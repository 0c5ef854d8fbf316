/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixture.h"
#include "muster-dice-keys.h"
#include "muster-turn.h"

#define SEED "6b86b273ff34fce19d6b804eff5a3f5747ada4eaa22f1d49c01e52ddb7875b4b"
#define OWN "player:AdT"
#define ALL "everyone"

/* Rolls are "sides faces key", with a semicolon after each. */
#define D6(key) "6 1 " key ";"
#define TWO_D6(key) "6 1+1 " key ";"
#define INITIATIVE(man, which) "10 1 " man "|duel-initiative|" which ";"
#define BLOW(man, opponent, week, round)                     \
  "5 1 " man "|duel-attack|" week "/" opponent "/" round ";" \
  "5 1 " opponent "|duel-defence|" week "/" man "/" round ";"
#define FIRST_ROUND INITIATIVE ("A", "2/B/1") BLOW ("B", "A", "2", "1")

typedef struct {
  const char *audience;
  const char *rolls;
} Case;

static MusterRuleset *rules;

static MusterDiceList *
check (const Case *self)
{
  g_auto (GStrv) rolls = g_strsplit (self->rolls, ";", -1);
  g_autoptr (GString) text = g_string_new (NULL);
  MusterDiceList *list;

  g_string_printf (text,
                   "muster-dice 1\nmonth 1630-03\naudience %s\nseed " SEED "\nnext " SEED "\n",
                   self->audience);
  for (int i = 0; rolls[i + 1] != NULL; i++)
    g_string_append_printf (text, "overruled d%s\n", rolls[i]);

  list = muster_dice_list_parse (text->str, "list", NULL);
  g_assert_nonnull (list);
  muster_dice_keys_check (list, rules);

  return list;
}

static void
assert_cases (const Case *cases, gsize n_cases, gboolean are_sound)
{
  for (gsize i = 0; i < n_cases; i++) {
    g_autoptr (MusterDiceList) list = check (&cases[i]);
    gboolean is_sound = TRUE;

    for (guint roll = 0; roll < list->rolls->len; roll++)
      is_sound &= g_array_index (list->rolls, MusterListedRoll, roll).fault == NULL;
    if (is_sound != are_sound)
      g_test_fail_printf ("%s: %s", cases[i].audience, cases[i].rolls);
  }
}

static void
test_sound (void)
{
  /* clang-format off */
  static const Case cases[] = {
    { OWN, TWO_D6 ("AdT|death|") D6 ("AdT|casualty|") D6 ("AdT|exam|4") },
    { OWN, D6 ("AdT|entry|KM-1") D6 ("AdT|entry|Own2-1") D6 ("AdT|entry|KM-colonelcy") },
    { OWN, D6 ("AdT|pursuit|1") D6 ("AdT|pursuit|2") "20 1 AdT|renown|;" },
    { OWN, D6 ("AdT|house|3-1") D6 ("AdT|house|3-2") D6 ("AdT|bet|3-2") D6 ("AdT|footpads|3") },
    { OWN, D6 ("AdT|office|brigade-1-aide") D6 ("AdT|office|office-2") D6 ("AdT|title|") },
    { ALL, TWO_D6 ("AdT|lasting-wound|") TWO_D6 ("AdT|lasting-wound|2-JdV") },
    { "player:É.d'B-2", TWO_D6 ("É.d'B-2|loot|") },
    { ALL, TWO_D6 ("npc-KM-F-commander-1630-03|death|") D6 ("npc-army-2-adjutant-1629-12-2|casualty|") },
    { ALL, D6 ("army-2|battle-result|") D6 ("brigade-8|battle-result|") D6 ("FR2-3|battle-result|") },
    { ALL, D6 ("AdT|application|france-commander") "3 1 KM|invalids|battle-0012;" },
    { ALL, FIRST_ROUND BLOW ("B", "A", "2", "2") INITIATIVE ("A", "2/B/3") BLOW ("A", "B", "2", "3") },
    { ALL, INITIATIVE ("A", "1/npc-judge-advocate-1630-03/1") BLOW ("A", "npc-judge-advocate-1630-03", "1", "1") },
  };
  /* clang-format on */

  assert_cases (cases, G_N_ELEMENTS (cases), TRUE);
}

static void
test_forged (void)
{
  /* clang-format off */
  static const Case cases[] = {
    { OWN, TWO_D6 ("AdT|death|55") },
    { OWN, TWO_D6 ("AdT|death") },
    { OWN, TWO_D6 ("AdT|death||") },
    { OWN, TWO_D6 (" AdT|death|") },
    { OWN, TWO_D6 ("Adt|death|") },
    { OWN, TWO_D6 ("AdT|Death|") },
    { OWN, TWO_D6 ("AdT|killed|") },
    { OWN, TWO_D6 ("AdT|death|") TWO_D6 ("AdT|death|") },
    { OWN, TWO_D6 ("npc-KM-commander-1630-03|death|") },
    { OWN, D6 ("AdT|death|") },
    { OWN, "7 1+1 AdT|death|;" },
    { OWN, D6 ("AdT|trial|") },
    { OWN, D6 ("AdT|exam|") },
    { OWN, D6 ("AdT|exam|0") },
    { OWN, D6 ("AdT|exam|5") },
    { OWN, D6 ("AdT|exam|01") },
    { OWN, D6 ("AdT|exam|+1") },
    { OWN, D6 ("AdT|entry|km-1") },
    { OWN, D6 ("AdT|entry|KM-again") },
    { OWN, D6 ("AdT|pursuit|2") },
    { OWN, D6 ("AdT|house|3-2") },
    { OWN, D6 ("AdT|house|3-1") D6 ("AdT|bet|3-2") },
    { OWN, D6 ("AdT|house|2-1") D6 ("AdT|bet|3-1") },
    { OWN, D6 ("AdT|pursuit|1") D6 ("AdT|pursuit|3") },
    { OWN, D6 ("AdT|merit-attribute|wisdom charisma") },
    { ALL, TWO_D6 ("AdT|death|") },
    { ALL, TWO_D6 ("npc-KM-commander-1630-03|mention|") },
    { ALL, TWO_D6 ("npc-KM-commander-1630-3|death|") },
    { ALL, TWO_D6 ("npc-KM-commander-1630-03-1|death|") },
    { ALL, TWO_D6 ("npc-|death|") },
    { ALL, D6 ("KM|zone-first|") },
    { ALL, D6 ("KM-4|battle-result|") },
    { ALL, D6 ("army-1000|battle-result|") },
    { ALL, D6 ("brigade-01|battle-result|") },
    { ALL, D6 ("minister-of-war|diplomacy|") },
    { ALL, D6 ("brigade-1|relief-influence|KM//for") },
    { ALL, D6 ("AdT|application|KM-G-commander") },
    { ALL, D6 ("AdT|application|KM-A-adjutant") },
    { ALL, "3 1 KM|invalids|battle-00012;" },
    { ALL, BLOW ("A", "B", "2", "1") },
    { ALL, INITIATIVE ("A", "2/B/1") },
    { ALL, INITIATIVE ("A", "2/A/1") BLOW ("A", "A", "2", "1") },
    { ALL, FIRST_ROUND BLOW ("A", "B", "2", "1") },
    { ALL, FIRST_ROUND BLOW ("A", "B", "2", "3") },
    { ALL, FIRST_ROUND BLOW ("A", "B", "3", "2") },
    { ALL, FIRST_ROUND BLOW ("A", "b", "2", "2") },
    { ALL, FIRST_ROUND INITIATIVE ("B", "2/A/2") BLOW ("A", "B", "2", "2") },
    { ALL, FIRST_ROUND INITIATIVE ("A", "3/B/1") BLOW ("A", "B", "3", "1") },
    { ALL, FIRST_ROUND "5 1 A|duel-attack|2/B/2;" },
    { ALL, FIRST_ROUND "5 1 A|duel-defence|2/B/2;" },
  };
  /* clang-format on */

  assert_cases (cases, G_N_ELEMENTS (cases), FALSE);
}

static void
test_claim (void)
{
  g_autoptr (MusterDiceList) list = check (&(Case){ ALL, FIRST_ROUND });

  g_assert_cmpstr (g_array_index (list->rolls, MusterListedRoll, 0).claim, ==,
                   "A, as the challenger, fought B in week 2");
}

static void
test_turn_refuses_undeclared_rolls (void)
{
  static const struct {
    MusterEvent event;
    int n_dice;
  } rolls[] = {
    { { .kind = MUSTER_EVENT_KILLED, .who = "A" }, 2 },
    { { .kind = MUSTER_EVENT_DEATH_ROLL, .who = "A", .which = "2" }, 2 },
    { { .kind = MUSTER_EVENT_DEATH_ROLL, .who = "A" }, 3 },
    { { .kind = MUSTER_EVENT_DEATH_ROLL, .who = "A", .audience = MUSTER_AUDIENCE_EVERYONE }, 2 },
  };
  g_autoptr (MusterGame) game = fixture_game ();
  MusterTurn turn = muster_turn_start (game, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (rolls); i++) {
    MusterEvent event = rolls[i].event;

    g_test_expect_message (G_LOG_DOMAIN, G_LOG_LEVEL_CRITICAL, "*does not fit*");
    muster_turn_throw (&turn, &event, rolls[i].n_dice, 6);
    g_test_assert_expected_messages ();
  }
}

int
main (int argc, char **argv)
{
  g_autoptr (MusterRuleset) built_in = NULL;

  g_test_init (&argc, &argv, NULL);
  rules = built_in = muster_ruleset_new_built_in ();

  g_test_add_func ("/dice-keys/sound", test_sound);
  g_test_add_func ("/dice-keys/forged", test_forged);
  g_test_add_func ("/dice-keys/claim", test_claim);
  g_test_add_func ("/dice-keys/turn-refuses-undeclared-rolls", test_turn_refuses_undeclared_rolls);

  return g_test_run ();
}
