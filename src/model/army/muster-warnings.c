/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-warnings.h"

#include <glib/gi18n-lib.h>

#include "muster-terms.h"

static void
free_warning (gpointer data)
{
  g_free (((MusterWarning *) data)->text);
  g_free (data);
}

static void
add (GPtrArray *warnings, gconstpointer subject, char *text)
{
  if (text != NULL)
    g_ptr_array_add (warnings,
                     g_memdup2 (&(MusterWarning){ subject, text }, sizeof (MusterWarning)));
}

/* 4.6.3 */
char *
muster_warnings_dup_for_mix (MusterGame *game,
                             const MusterUnitData *brigade,
                             const MusterMix *mix,
                             MusterSeason season)
{
  const MusterRuleset *rules = muster_game_get_rules (game);
  MusterDeployment deployment = muster_army_get_deployment (game, brigade, season);
  const char *term = muster_deployment_terms[deployment];
  int fewest = muster_ruleset_get_figure (rules, "army", "brigade-fewest");
  int most = muster_ruleset_get_figure (rules, "army", "brigade-most");
  int size = muster_mix_get_size (mix);

  /* A standing brigade is of the size that the GM has made it. */
  if (brigade->is_standing && size > 0)
    fewest = most = size;

  if (brigade->force[season] == 0)
    return size == 0 || brigade->is_standing
             ? NULL
             : g_strdup_printf (_ ("The %s is in no field force, so its regiments stay in Paris"),
                                brigade->name);

  if (size < fewest || size > most)
    return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%2$s: %1$d regiment, where the rules want %3$d or %4$d",
                   "%2$s: %1$d regiments, where the rules want %3$d or %4$d", size),
      size, brigade->name, fewest, most);

  if (!muster_mix_suits (mix, rules, deployment))
    /* Translators: a brigade, a deployment, and two numbers of regiments. */
    return g_strdup_printf (
      _ ("%1$s: the wrong mix for %2$s, which needs %3$d foot and %4$d horse"), brigade->name,
      muster_term_get_label (term), muster_ruleset_get_int (rules, "brigade-mix", term, "infantry"),
      muster_ruleset_get_int (rules, "brigade-mix", term, "cavalry"));

  return NULL;
}

char *
muster_warnings_dup_for_holder (MusterGame *game, const MusterPost *post, const MusterSheet *man)
{
  MusterRank needed = muster_post_get_rank (game, post);
  g_autofree char *title = NULL;

  if (man->rank >= needed)
    return NULL;

  title = muster_post_dup_title (game, post);

  return g_strdup_printf (_ ("%1$s is a %2$s, but the %3$s should be a %4$s"), man->name,
                          muster_rank_get_label (man->rank), title, muster_rank_get_label (needed));
}

char *
muster_warnings_dup_for_idle_officer (const MusterSheet *man)
{
  return g_strdup_printf (_ ("%1$s is a %2$s without a post"), man->name,
                          muster_rank_get_label (man->rank));
}

/* 4.6.2: a field force is one formation under one commander. */
static char *
dup_for_force (MusterGame *game, const MusterUnitData *formation, MusterSeason season)
{
  int force = formation->force[season];
  const MusterUnitData *head = force ? muster_army_get_force_head (game, force, season) : NULL;

  if (head == NULL || muster_army_is_within (game, formation, head))
    return NULL;

  return g_strdup_printf (
    _ ("The %1$s is in Field Force %2$d, but is no part of the %3$s, which leads it"),
    formation->name, force, head->name);
}

static void
check_posts (MusterGame *game, const MusterUnitData *unit, GPtrArray *warnings)
{
  for (MusterRole role = MUSTER_ROLE_COMMANDER; role <= MUSTER_ROLE_ADJUTANT; role++) {
    const MusterPost *post = muster_post_of_unit (game, unit, role);
    const MusterSheet *holder = post ? muster_sheet_lookup (game, post->holder) : NULL;

    if (holder != NULL)
      add (warnings, unit, muster_warnings_dup_for_holder (game, post, holder));
  }
}

static void
check_unit (MusterGame *game, const MusterUnitData *unit, MusterSeason season, GPtrArray *warnings)
{
  if (muster_army_is_formation (unit))
    add (warnings, unit, dup_for_force (game, unit, season));

  if (unit->level == MUSTER_LEVEL_BRIGADE) {
    MusterMix mix = muster_mix_of_brigade (game, unit, season);

    add (warnings, unit, muster_warnings_dup_for_mix (game, unit, &mix, season));
  }

  if (season == MUSTER_SEASON_THIS)
    check_posts (game, unit, warnings);
}

GPtrArray *
muster_warnings_list (MusterGame *game, MusterSeason season)
{
  GPtrArray *warnings = g_ptr_array_new_with_free_func (free_warning);
  g_autoptr (GPtrArray) players = muster_sheet_list_players (game);

  for (MusterLevel level = MUSTER_LEVEL_FRANCE; level <= MUSTER_LEVEL_COMPANY; level++) {
    g_autoptr (GPtrArray) units = muster_army_list_level (game, level);

    MUSTER_FOR_EACH (MusterUnitData, unit, units)
      check_unit (game, unit, season, warnings);
  }

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    if (season == MUSTER_SEASON_THIS && muster_rank_needs_post (man->rank) && man->post == NULL &&
        man->frontier_company == NULL)
      add (warnings, man, muster_warnings_dup_for_idle_officer (man));
  }

  return warnings;
}
