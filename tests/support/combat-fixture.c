/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "combat-fixture.h"

#include "muster-scenario.h"

MusterBattle *
combat_parse (const char *weather, const char *parts, GError **error)
{
  g_autofree char *xml = g_strdup_printf (
    "<scenario version='1' system='unit' name='T' attacker='A' defender='D'><combat-field width='3000' depth='3000' %s/>%s</scenario>",
    weather, parts);
  g_autoptr (MusterRuleset) rules = muster_ruleset_new_built_in ();
  g_autoptr (GBytes) text = g_bytes_new (xml, strlen (xml));
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (text);

  return muster_scenario_read (stream, "test.xml", rules, NULL, error);
}

MusterBattle *
combat_begin (const char *weather, const char *parts)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FixtureScript) script = fixture_script_new ("3 3 6 1");
  MusterBattle *battle = combat_parse (weather, parts, &error);

  g_assert_no_error (error);
  g_assert_true (muster_battle_start (battle, &script->dice, NULL));

  return battle;
}

void
combat_act (MusterBattle *battle, MusterBattleAction action, const char *faces)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FixtureScript) script = fixture_script_new (faces);

  muster_battle_act (battle, &action, &script->dice, &error);
  g_assert_no_error (error);
}

void
combat_refuse (MusterBattle *battle, MusterBattleAction action, const char *reason)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (muster_battle_judge (battle, &action, &error));
  if (strstr (error->message, reason) == NULL)
    g_test_fail_printf ("“%s” lacks “%s”", error->message, reason);
}

void
combat_end_round (MusterBattle *battle, const char *faces)
{
  while (muster_battle_get_side_to_act (battle) != MUSTER_SIDE_NEITHER)
    for (int i = 0; i < muster_combat_get_n_units (battle); i++)
      if (muster_combat_awaits_order (battle, GET (i)))
        combat_act (battle, ORDER (i, HOLD, 0), NULL);

  combat_act (battle, (MusterBattleAction){ MUSTER_COMBAT_VERB_NEXT }, faces);
}

void
combat_wait_for_round (MusterBattle *battle, int round)
{
  while (battle->head.round < round)
    combat_end_round (battle, "6 1");
}

int
combat_get_target_number (MusterBattle *battle, int index, MusterAttack weapon, int target)
{
  MusterAim aim = muster_combat_aim (battle, GET (index), weapon, target, 1);

  return muster_sum_get_total (&aim.target_number);
}
