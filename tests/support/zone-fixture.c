/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "zone-fixture.h"

MusterBattle *
zone_battle (void)
{
  g_autoptr (MusterRuleset) rules = muster_ruleset_new_built_in ();

  return muster_battle_new (&muster_zone_system, rules);
}

void
zone_set (MusterBattle *battle, gpointer part, const char *fields)
{
  g_auto (GStrv) words = muster_words_split (fields);

  for (int i = 0; words[i] != NULL; i++) {
    g_auto (GStrv) pair = g_strsplit (words[i], "=", 2);
    g_autoptr (GError) error = NULL;

    muster_battle_set_field (battle, part, pair[0], pair[1] ? pair[1] : "true", &error);
    g_assert_no_error (error);
  }
}

int
zone_unit (MusterBattle *battle, MusterSide side, MusterBox box, const char *fields)
{
  MusterZoneUnit *unit = muster_zone_add_unit (battle, side, box);

  zone_set (battle, unit, "men=100 class=HI grade=grade-c training=semi-regular missiles=none");
  zone_set (battle, unit, fields);

  return muster_zone_get_index (battle, unit);
}

void
zone_start (MusterBattle *battle)
{
  g_autoptr (FixtureScript) script = fixture_script_new (NULL);
  g_autoptr (GError) error = NULL;

  muster_battle_start (battle, &script->dice, &error);
  g_assert_no_error (error);
}

static void
act (MusterBattle *battle, MusterBattleAction action, const char *faces)
{
  g_autoptr (FixtureScript) script = fixture_script_new (faces);
  g_autoptr (GError) error = NULL;

  muster_battle_act (battle, &action, &script->dice, &error);
  g_assert_no_error (error);
}

void
zone_order (MusterBattle *battle, int unit, MusterZoneOrder order, MusterBox target)
{
  act (battle, muster_zone_order (unit, order, target), NULL);
}

void
zone_ready (MusterBattle *battle)
{
  act (battle, (MusterBattleAction){ MUSTER_ZONE_VERB_READY, MUSTER_SIDE_ATTACKER }, NULL);
  act (battle, (MusterBattleAction){ MUSTER_ZONE_VERB_READY, MUSTER_SIDE_DEFENDER }, "1 1");
}

void
zone_next (MusterBattle *battle, const char *faces)
{
  act (battle, (MusterBattleAction){ MUSTER_ZONE_VERB_NEXT }, faces);
}

void
zone_assert_losses (MusterBattle *battle, int unit, const char *expected)
{
  const int *losses = muster_zone_get_unit (battle, unit)->losses;
  g_autofree char *found =
    g_strdup_printf ("%d/%d/%d/%d/%d", losses[0], losses[1], losses[2], losses[3], losses[4]);

  g_assert_cmpstr (found, ==, expected);
}
