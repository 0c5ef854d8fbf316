/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-npc.h"

#include "muster-names.h"

static char *
dup_free_id (MusterGame *game, const MusterPost *post)
{
  MusterMonthCode month = muster_month_get_code (muster_game_get_month (game));
  char *id = g_strdup_printf ("npc-%s-%s", post->id, month.text);

  for (int n = 2; muster_sheet_lookup (game, id) != NULL; n++) {
    g_free (id);
    id = g_strdup_printf ("npc-%s-%s-%d", post->id, month.text, n);
  }

  return id;
}

static int
roll (const MusterSeed *seed, const char *subject, const char *ability, int n_dice)
{
  g_autofree char *key = g_strjoin ("|", subject, "ability", ability, NULL);
  MusterThrow throw = { n_dice, 6 };

  muster_dice_throw (seed, key, &throw);

  return muster_throw_get_total (&throw);
}

void
muster_npc_roll_abilities (const MusterRuleset *rules,
                           const MusterSeed *seed,
                           const char *key,
                           MusterSheet *man)
{
  int n_dice = muster_ruleset_get_figure (rules, "new-character", "ability-dice");

  man->ma = roll (seed, key, "ma", muster_ruleset_get_figure (rules, "new-character", "ma-dice"));
  man->strength = roll (seed, key, "strength", n_dice);
  man->constitution = roll (seed, key, "constitution", n_dice);
  man->expertise[MUSTER_WEAPON_RAPIER] = roll (seed, key, "rapier", n_dice);
}

const MusterSheet *
muster_npc_add (MusterGame *game, const MusterPost *post)
{
  const MusterRuleset *rules = muster_game_get_rules (game);
  const MusterUnitData *regiment =
    muster_army_get_ancestor (game, muster_army_lookup (game, post->unit), MUSTER_LEVEL_REGIMENT);
  MusterSeed seed =
    muster_game_get_seed (game, muster_game_get_month (game), MUSTER_AUDIENCE_GM, NULL);
  MusterRank rank = muster_post_get_rank (game, post);
  MusterRank peer = post->role == MUSTER_ROLE_OFFICE ? MUSTER_RANK_FIELD_MARSHAL : rank;
  g_autofree char *id = dup_free_id (game, post);
  int sl = muster_service_get_lowest_sl (
    rules, regiment, regiment ? peer : MAX (peer, MUSTER_RANK_BRIGADIER_GENERAL));
  const char *name = muster_game_intern_take (game, muster_names_dup_unused (game, &seed, id, sl));
  MusterSheet *man = muster_game_add (game, &muster_sheet_type, id);

  man->name = name;
  man->is_npc = TRUE;
  man->sl = MAX (sl, 1);
  muster_npc_roll_abilities (rules, &seed, id, man);
  man->rank = rank;

  if (regiment != NULL) {
    man->regiment = regiment->id;
    man->expertise[regiment->weapon] = man->expertise[MUSTER_WEAPON_RAPIER];
  }

  /* 4.6.1 */
  if (g_str_equal (post->id, "foreign-minister"))
    man->ma += muster_ruleset_get_figure (rules, "army", "foreign-minister-ma");

  return man;
}

const MusterSheet *
muster_npc_appoint (MusterGame *game, const MusterPost *post)
{
  const MusterSheet *man = muster_sheet_lookup (game, post->acting);

  if (man != NULL && man->is_npc && man->post == NULL)
    muster_service_set_rank (game, man, muster_post_get_rank (game, post), FALSE);
  else
    man = muster_npc_add (game, post);

  muster_service_appoint (game, man, post);

  return man;
}
