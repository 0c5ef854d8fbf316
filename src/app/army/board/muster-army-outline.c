/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-army-outline.h"

#include <glib/gi18n.h>

#include "muster-mobilisation.h"

struct _MusterArmyOutline {
  MusterGame *game;
  GPtrArray *nodes;
  GHashTable *index;
  GPtrArray *warnings;
};

typedef enum {
  GROUP_ARMY = MUSTER_ARMY_SIDE_ARMY,
  GROUP_PARIS = MUSTER_ARMY_SIDE_PARIS,
  GROUP_REGIMENTS,
  GROUP_FRONTIER,
  GROUP_CIVILIANS,
  GROUP_UNATTACHED,
  GROUP_OFFICES,
  N_GROUPS,
} Group;

const MusterRecordType muster_army_group_type = { "group", sizeof (MusterArmyGroup) };

static const MusterArmyGroup groups[N_GROUPS] = {
  { &muster_army_group_type, "army", N_ ("The Army") },
  { &muster_army_group_type, "paris", N_ ("In Paris") },
  { &muster_army_group_type, "regiments", N_ ("Regiments") },
  { &muster_army_group_type, "frontier", N_ ("On the Frontier") },
  { &muster_army_group_type, "civilians", N_ ("Civilians") },
  { &muster_army_group_type, "generals", N_ ("Officers Without a Post") },
  { &muster_army_group_type, "offices", N_ ("Field Marshal and Offices") },
};

static void
free_node (gpointer data)
{
  MusterArmyNode *node = data;

  g_ptr_array_unref (node->children);
  g_free (node->warnings);
  g_free (node->warnings_below);
  g_free (node);
}

static MusterArmyNode *
add_node (MusterArmyOutline *self, gconstpointer above, gconstpointer record, gconstpointer subject)
{
  MusterArmyNode *parent = g_hash_table_lookup (self->index, above);
  MusterArmyNode *node = g_new0 (MusterArmyNode, 1);
  const MusterSheet *man = MUSTER_AS_MAN (subject);

  node->record = record;
  node->subject = subject;
  node->parent = parent;
  node->children = g_ptr_array_new ();
  node->side = parent ? parent->side : record == &groups[GROUP_PARIS];
  node->depth = parent ? parent->depth + 1 : -1;

  if (parent != NULL)
    g_ptr_array_add (parent->children, node);
  for (; parent != NULL && man != NULL && !man->is_npc; parent = parent->parent)
    parent->n_players++;

  g_ptr_array_add (self->nodes, node);
  g_hash_table_insert (self->index, (gpointer) record, node);
  g_hash_table_insert (self->index, (gpointer) subject, node);

  return node;
}

/* A man has one row, where he serves: a post that he has left for the Frontier stands alone,
 * and so does an aide's. */
static void
add_post (MusterArmyOutline *self, gconstpointer above, const MusterPost *post)
{
  const MusterSheet *holder = muster_sheet_lookup (self->game, post->holder);

  if (holder != NULL && muster_service_get_post (self->game, holder) == post)
    add_node (self, above, post, holder);
  else
    add_node (self, above, post, post);
}

/* A formation's NPCs get no rows, so that the order of battle can be read at a glance. */
static void
add_posts (MusterArmyOutline *self, const MusterUnitData *unit)
{
  static const MusterRole roles[] = { MUSTER_ROLE_COMMANDER, MUSTER_ROLE_ADJUTANT,
                                      MUSTER_ROLE_AIDE };

  for (gsize i = 0; i < G_N_ELEMENTS (roles); i++) {
    const MusterPost *post = muster_post_of_unit (self->game, unit, roles[i]);
    const MusterSheet *holder = post ? muster_sheet_lookup (self->game, post->holder) : NULL;

    if (post != NULL && (!muster_army_is_formation (unit) || (holder != NULL && !holder->is_npc)))
      add_post (self, unit, post);
  }
}

static void
add_units (MusterArmyOutline *self, MusterLevel level, MusterSeason season)
{
  g_autoptr (GPtrArray) units = muster_army_list_level (self->game, level);

  MUSTER_FOR_EACH (MusterUnitData, unit, units) {
    gconstpointer above = muster_army_get_parent (self->game, unit, season);

    if (muster_same (unit->parent, MUSTER_FRANCE))
      above = &groups[GROUP_ARMY];
    else if (above == NULL)
      above = &groups[unit->frontier ? GROUP_FRONTIER : GROUP_REGIMENTS];

    add_node (self, above, unit, unit);
    add_posts (self, unit);
  }
}

static void
add_offices (MusterArmyOutline *self)
{
  g_autoptr (GPtrArray) offices = muster_post_list_offices (self->game);
  const MusterUnitData *france = muster_army_lookup (self->game, MUSTER_FRANCE);
  const MusterPost *aide = muster_post_of_unit (self->game, france, MUSTER_ROLE_AIDE);

  add_post (self, &groups[GROUP_OFFICES],
            muster_post_of_unit (self->game, france, MUSTER_ROLE_COMMANDER));
  if (aide != NULL && aide->holder != NULL)
    add_post (self, &groups[GROUP_OFFICES], aide);
  MUSTER_FOR_EACH (MusterPost, office, offices)
    add_post (self, &groups[GROUP_OFFICES], office);
}

static void
add_men_without_posts (MusterArmyOutline *self)
{
  g_autoptr (GPtrArray) men = muster_sheet_list_players (self->game);

  g_ptr_array_sort_with_data (men, muster_service_compare_seniority, self->game);

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    gconstpointer above = muster_service_get_unit (self->game, man);

    if (g_hash_table_contains (self->index, man))
      continue;
    if (!g_hash_table_contains (self->index, above))
      above = &groups[man->rank == MUSTER_RANK_CIVILIAN ? GROUP_CIVILIANS : GROUP_UNATTACHED];

    add_node (self, above, man, man);
  }
}

static void
append_line (char **lines, const char *line)
{
  g_autofree char *before = *lines;

  *lines = before ? g_strconcat (before, "\n", line, NULL) : g_strdup (line);
}

static void
attach_warning (MusterArmyOutline *self, const MusterWarning *warning)
{
  const MusterUnitData *unit = MUSTER_AS_UNIT (warning->subject);
  MusterArmyNode *node = g_hash_table_lookup (self->index, warning->subject);

  if (unit != NULL && unit->level == MUSTER_LEVEL_FRANCE)
    node = g_hash_table_lookup (self->index,
                                muster_post_of_unit (self->game, unit, MUSTER_ROLE_COMMANDER));
  if (node == NULL)
    return;

  g_hash_table_insert (self->index, (gpointer) warning->subject, node);
  append_line (&node->warnings, warning->text);
  while ((node = node->parent) != NULL)
    append_line (&node->warnings_below, warning->text);
}

/* The heading of the regiments stays, as the place to drop one. */
static void
drop_empty_groups (MusterArmyOutline *self)
{
  for (Group group = GROUP_FRONTIER; group < N_GROUPS; group++) {
    MusterArmyNode *node = g_hash_table_lookup (self->index, &groups[group]);

    if (node->children->len == 0)
      g_ptr_array_remove (node->parent->children, node);
  }
}

MusterArmyOutline *
muster_army_outline_new (MusterGame *game, MusterSeason season, GPtrArray *marks)
{
  MusterArmyOutline *self = g_new0 (MusterArmyOutline, 1);

  self->game = game;
  self->nodes = g_ptr_array_new_with_free_func (free_node);
  self->index = g_hash_table_new (NULL, NULL);
  if (marks != NULL)
    self->warnings = g_ptr_array_ref (marks);
  else if (season == MUSTER_SEASON_NEXT)
    self->warnings = muster_mobilisation_list_plan_warnings (game);
  else
    self->warnings = muster_warnings_list (game, season);

  for (Group group = 0; group < N_GROUPS; group++)
    add_node (self, group > GROUP_PARIS ? &groups[GROUP_PARIS] : NULL, &groups[group],
              &groups[group]);
  for (MusterLevel level = MUSTER_LEVEL_ARMY; level <= MUSTER_LEVEL_COMPANY; level++)
    add_units (self, level, season);
  add_offices (self);
  add_men_without_posts (self);
  drop_empty_groups (self);

  MUSTER_FOR_EACH (MusterWarning, warning, self->warnings)
    attach_warning (self, warning);

  return self;
}

void
muster_army_outline_free (MusterArmyOutline *self)
{
  g_ptr_array_unref (self->nodes);
  g_hash_table_unref (self->index);
  g_ptr_array_unref (self->warnings);
  g_free (self);
}

const MusterArmyNode *
muster_army_outline_get_root (MusterArmyOutline *self, MusterArmySide side)
{
  return muster_army_outline_lookup (self, &groups[side]);
}

const MusterArmyNode *
muster_army_outline_lookup (MusterArmyOutline *self, gconstpointer record)
{
  return g_hash_table_lookup (self->index, record);
}

const GPtrArray *
muster_army_outline_get_warnings (MusterArmyOutline *self)
{
  return self->warnings;
}
