/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-past-army.h"

#include <glib/gi18n-lib.h>

#include "muster-chain-of-command.h"
#include "muster-check.h"
#include "muster-former.h"
#include "muster-terms.h"

#define THIS MUSTER_SEASON_THIS

typedef struct {
  MusterGame *before;
  MusterGame *after;
  GPtrArray *changes;
} Comparison;

static void
free_change (gpointer data)
{
  g_free (((MusterArmyChange *) data)->text);
  g_free (data);
}

static void G_GNUC_PRINTF (3, 4)
  add (Comparison *self, gconstpointer subject, const char *format, ...)
{
  MusterArmyChange change = { subject };
  va_list args;

  va_start (args, format);
  change.text = g_strdup_vprintf (format, args);
  va_end (args);

  g_ptr_array_add (self->changes, g_memdup2 (&change, sizeof change));
}

static void
compare_places (Comparison *self, const MusterUnitData *was, const MusterUnitData *unit)
{
  const MusterUnitData *from = muster_army_get_parent (self->before, was, THIS);
  const MusterUnitData *to = muster_army_get_parent (self->after, unit, THIS);

  if (from != NULL && to != NULL && !g_str_equal (from->id, to->id))
    add (self, unit, _ ("Moved from the %1$s to the %2$s"), from->name, to->name);
  else if (from == NULL && to != NULL)
    add (self, unit, _ ("Joined the %s"), to->name);
  else if (from != NULL && to == NULL)
    add (self, unit, _ ("Left the %s"), from->name);
}

static void
compare_forces (Comparison *self, const MusterUnitData *was, const MusterUnitData *unit)
{
  MusterDeployment deployment = muster_army_get_deployment (self->after, unit, THIS);
  const char *label = muster_term_get_label (muster_deployment_terms[deployment]);

  if (unit->force[THIS] == 0 && was->force[THIS] != 0)
    add (self, unit, "%s", _ ("Came home"));
  else if (unit->force[THIS] != was->force[THIS])
    add (self, unit, _ ("Joined Field Force %d"), unit->force[THIS]);
  else if (unit->force[THIS] != 0 &&
           deployment != muster_army_get_deployment (self->before, was, THIS))
    add (self, unit, _ ("New deployment: %s"), label);
}

static void
compare_holders (Comparison *self, const MusterPost *post, gconstpointer subject)
{
  const MusterPost *was = muster_post_lookup (self->before, post->id);
  const MusterSheet *holder = muster_sheet_lookup (self->after, post->holder);
  const MusterSheet *former = muster_sheet_lookup (self->after, was->holder);

  if (holder != NULL && former != NULL && holder != former)
    add (self, subject, _ ("%1$s succeeded %2$s"), holder->name, former->name);
  else if (holder != NULL && former == NULL)
    add (self, subject, _ ("%s took up the post"), holder->name);
  else if (holder == NULL && former != NULL)
    add (self, subject, _ ("%s left the post vacant"), former->name);
}

static void
compare_unit (Comparison *self, const MusterUnitData *unit)
{
  const MusterUnitData *was = muster_army_lookup (self->before, unit->id);

  if (was->disbanded != unit->disbanded)
    add (self, unit, "%s", unit->disbanded ? _ ("Disbanded") : _ ("Newly raised"));
  if (was->disbanded || unit->disbanded)
    return;

  if (!muster_same (was->name, unit->name))
    add (self, unit, _ ("Formerly the %s"), was->name);
  compare_places (self, was, unit);
  compare_forces (self, was, unit);
  compare_holders (self, muster_post_of_unit (self->after, unit, MUSTER_ROLE_COMMANDER), unit);
}

static void
compare_man (Comparison *self, const MusterSheet *man)
{
  const MusterSheet *was = muster_sheet_lookup (self->before, man->id);
  const MusterUnitData *regiment = muster_army_lookup (self->after, man->regiment);
  const MusterPost *post = muster_post_lookup (self->after, man->aide ? man->aide : man->post);
  g_autofree char *title = post ? muster_post_dup_title (self->after, post) : NULL;
  g_autofree char *rank = muster_sheet_dup_rank_label (man);

  if (was->fate != man->fate && muster_sheet_is_active (was))
    add (self, man, "%s", muster_term_get_label (muster_fate_terms[man->fate]));
  if (!muster_sheet_is_active (man))
    return;

  if (regiment != NULL && !muster_same (was->regiment, man->regiment))
    add (self, man, _ ("Joined the %s"), regiment->name);
  if (was->rank != man->rank || was->brevet != man->brevet)
    add (self, man, _ ("New rank: %s"), rank);
  if (post != NULL && !muster_same (post->id, was->aide) && !muster_same (post->id, was->post))
    add (self, man, _ ("New post: %s"), title);
}

static GPtrArray *
list_changes (MusterGame *before, MusterGame *after)
{
  Comparison self = { before, after, g_ptr_array_new_with_free_func (free_change) };
  g_autoptr (GPtrArray) units = muster_game_list (after, &muster_unit_data_type, NULL);
  g_autoptr (GPtrArray) offices = muster_post_list_offices (after);
  g_autoptr (GPtrArray) men = muster_game_list (after, &muster_sheet_type, NULL);

  MUSTER_FOR_EACH (MusterPost, office, offices)
    compare_holders (&self, office, office);

  for (MusterLevel level = MUSTER_LEVEL_FRANCE; level <= MUSTER_LEVEL_REGIMENT; level++) {
    MUSTER_FOR_EACH (MusterUnitData, unit, units) {
      if (unit->level == level)
        compare_unit (&self, unit);
    }
  }

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    if (!man->is_npc)
      compare_man (&self, man);
  }

  return self.changes;
}

static MusterGame *
recall (MusterGame *game, MusterMonth month, gboolean as_it_began, GError **error)
{
  g_autoptr (MusterGame) past = muster_former_new_game (game, month, as_it_began, error);
  g_autofree char *label = muster_month_dup_label (month);

  if (past == NULL || muster_game_check (past, NULL))
    return g_steal_pointer (&past);

  muster_fail (error, MUSTER_ERROR_INVALID, _ ("The record of the army of %s is damaged."), label);

  return NULL;
}

MusterPastArmy *
muster_past_army_new (MusterGame *game, MusterMonth month, GError **error)
{
  g_autoptr (MusterGame) after = recall (game, month, FALSE, error);
  g_autoptr (MusterGame) before = after ? recall (game, month, TRUE, error) : NULL;
  MusterPastArmy *self;

  if (before == NULL)
    return NULL;

  self = g_new (MusterPastArmy, 1);
  self->changes = list_changes (before, after);
  self->game = g_steal_pointer (&after);

  return self;
}

void
muster_past_army_free (MusterPastArmy *self)
{
  g_ptr_array_unref (self->changes);
  g_object_unref (self->game);
  g_free (self);
}

char *
muster_past_army_dup_changes (const MusterPastArmy *self, gconstpointer subject)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  MUSTER_FOR_EACH (MusterArmyChange, change, self->changes) {
    if (change->subject == subject)
      g_ptr_array_add (lines, change->text);
  }

  return lines->len > 0 ? g_strjoinv ("\n", (char **) lines->pdata) : NULL;
}
