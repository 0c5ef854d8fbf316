/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-saved-battle-private.h"

#include <glib/gi18n-lib.h>

#include "muster-check.h"

#define ID_PREFIX "battle-"

static const char *const moment_ids[] = { "now", "outset", "before" };

GPtrArray *
muster_saved_battle_list (MusterGame *game)
{
  return muster_game_list (game, &muster_saved_battle_type, NULL);
}

const MusterSavedBattle *
muster_saved_battle_lookup (MusterGame *game, const char *id)
{
  return muster_game_lookup (game, &muster_saved_battle_type, id);
}

static char *
dup_prefix (const MusterSavedBattle *self, MusterMoment moment)
{
  return g_strconcat (self->id, "|", moment_ids[moment], "|", NULL);
}

static char *
dup_part_id (const MusterSavedBattle *self, MusterMoment moment, int index)
{
  return g_strdup_printf ("%s|%s|%03d", self->id, moment_ids[moment], index);
}

char *
muster_saved_battle_dup_turn_prefix (const MusterSavedBattle *self)
{
  return g_strdup_printf ("%s|%06d|", self->id, self->n_turns);
}

static gconstpointer
lookup_part (MusterGame *game,
             const MusterSavedBattle *self,
             MusterMoment moment,
             const MusterRecordType *type,
             int index)
{
  /* Until the first turn, every moment is the same one. */
  g_autofree char *id = dup_part_id (self, self->n_turns > 0 ? moment : MUSTER_MOMENT_NOW, index);

  return muster_game_lookup (game, type, id);
}

const MusterBattleHead *
muster_saved_battle_get_head (MusterGame *game, const MusterSavedBattle *self)
{
  return lookup_part (game, self, MUSTER_MOMENT_NOW, &muster_battle_head_type, 0);
}

static void
copy_fields (gpointer to, gconstpointer from)
{
  memcpy ((MusterRecord *) to + 1, (const MusterRecord *) from + 1,
          ((const MusterRecord *) from)->type->size - sizeof (MusterRecord));
}

MusterBattle *
muster_saved_battle_load (MusterGame *game, const MusterSavedBattle *self, MusterMoment moment)
{
  const MusterBattleSystem *system = muster_battle_system_lookup (self->system);
  MusterBattle *battle =
    muster_battle_new_bare (system, muster_game_get_rules (game), muster_game_get_pool (game));
  gconstpointer part = lookup_part (game, self, moment, &muster_battle_head_type, 0);

  if (part != NULL)
    copy_fields (&battle->head, part);

  for (const MusterRecordType *const *type = system->part_types; *type != NULL; type++)
    for (int i = 0; (part = lookup_part (game, self, moment, *type, i)) != NULL; i++)
      copy_fields (muster_battle_add_part (battle, *type), part);

  return battle;
}

void
muster_saved_battle_remove_records (MusterGame *game,
                                    const MusterRecordType *type,
                                    const char *prefix)
{
  g_autoptr (GPtrArray) records = muster_game_list (game, type, prefix);

  MUSTER_FOR_EACH (MusterRecord, record, records)
    muster_game_remove (game, record);
}

static void
remove_parts (MusterGame *game, const MusterSavedBattle *self, const char *prefix)
{
  const MusterBattleSystem *system = muster_battle_system_lookup (self->system);

  muster_saved_battle_remove_records (game, &muster_battle_head_type, prefix);
  for (int i = 0; system->part_types[i] != NULL; i++)
    muster_saved_battle_remove_records (game, system->part_types[i], prefix);
}

static void
store_parts (MusterGame *game,
             const MusterSavedBattle *self,
             MusterMoment moment,
             const MusterBattle *battle,
             const MusterRecordType *type)
{
  gconstpointer part;

  for (int i = 0; (part = muster_battle_lookup_part (battle, type, i)) != NULL; i++) {
    g_autofree char *id = dup_part_id (self, moment, i);

    copy_fields (muster_game_add (game, type, id), part);
  }
}

void
muster_saved_battle_store (MusterGame *game,
                           const MusterSavedBattle *self,
                           MusterMoment moment,
                           const MusterBattle *battle)
{
  g_autofree char *prefix = dup_prefix (self, moment);

  remove_parts (game, self, prefix);
  store_parts (game, self, moment, battle, &muster_battle_head_type);
  for (int i = 0; battle->system->part_types[i] != NULL; i++)
    store_parts (game, self, moment, battle, battle->system->part_types[i]);
}

static char *
dup_own_prefix (const MusterSavedBattle *self)
{
  return g_strconcat (self->id, "|", NULL);
}

GPtrArray *
muster_saved_battle_list_events (MusterGame *game, const MusterSavedBattle *self)
{
  g_autofree char *prefix = dup_own_prefix (self);

  return muster_game_list (game, &muster_battle_event_type, prefix);
}

GPtrArray *
muster_saved_battle_list_last_events (MusterGame *game, const MusterSavedBattle *self)
{
  g_autofree char *prefix = muster_saved_battle_dup_turn_prefix (self);

  return muster_game_list (game, &muster_battle_event_type, prefix);
}

static gboolean
check_fight (MusterGame *game, const MusterSavedBattle *self, GError **error)
{
  g_autofree char *system = muster_text_excerpt (self->system);

  if (muster_battle_system_lookup (self->system) == NULL)
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("“%1$s” cannot be “%2$s”"), "system",
                        system);

  for (MusterMoment moment = 0; moment < MUSTER_N_MOMENTS; moment++) {
    g_autoptr (MusterBattle) battle = muster_saved_battle_load (game, self, moment);

    if (!muster_battle_check (battle, NULL, error))
      return FALSE;
  }

  return TRUE;
}

gboolean
muster_saved_battle_check_all (MusterGame *game, gconstpointer *culprit, GError **error)
{
  g_autoptr (GPtrArray) saved_battles = muster_saved_battle_list (game);
  g_autoptr (GPtrArray) events = muster_game_list (game, &muster_battle_event_type, NULL);

  MUSTER_FOR_EACH (MusterSavedBattle, saved, saved_battles) {
    *culprit = saved;
    if (!check_fight (game, saved, error))
      return FALSE;
  }

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    *culprit = event;
    if (!muster_event_check (event, error))
      return FALSE;
  }

  return TRUE;
}

static gboolean
check_scenario (const MusterBattle *scenario, GError **error)
{
  if (muster_battle_has_started (scenario))
    return muster_fail (error, MUSTER_ERROR_REFUSED, _ ("The battle has already begun"));

  return muster_battle_check (scenario, NULL, error);
}

static char *
dup_free_id (MusterGame *game)
{
  g_autoptr (GPtrArray) saved_battles = muster_saved_battle_list (game);
  int highest = 0;

  MUSTER_FOR_EACH (MusterSavedBattle, saved, saved_battles) {
    int number;

    if (g_str_has_prefix (saved->id, ID_PREFIX) &&
        muster_text_parse_int (saved->id + strlen (ID_PREFIX), &number))
      highest = MAX (highest, number);
  }

  return g_strdup_printf (ID_PREFIX "%04u", (guint) highest + 1);
}

const MusterSavedBattle *
muster_saved_battle_add (MusterGame *game, const MusterBattle *scenario, GError **error)
{
  g_autofree char *id = dup_free_id (game);
  MusterSavedBattle *self;

  if (!check_scenario (scenario, error))
    return NULL;

  /* Translators: here and below, %s is the name of a battle. */
  muster_game_begin_printf (game, _ ("Set Up “%s”"), scenario->head.name);
  self = muster_game_add (game, &muster_saved_battle_type, id);
  self->system = scenario->system->id;
  self->month = muster_game_get_month (game);
  self->by_computer[MUSTER_SIDE_DEFENDER] = TRUE;
  muster_saved_battle_store (game, self, MUSTER_MOMENT_NOW, scenario);

  return muster_game_commit (game, error) ? self : NULL;
}

gboolean
muster_saved_battle_check_open (MusterGame *game, const MusterSavedBattle *self, GError **error)
{
  g_autoptr (GPtrArray) events = NULL;

  if (self->unit == NULL)
    return TRUE;

  events = muster_journal_list_for_unit (muster_game_get_journal (game), self->unit);
  MUSTER_FOR_EACH (MusterEvent, event, events) {
    if (muster_same (event->which, self->id))
      return muster_fail (
        error, MUSTER_ERROR_REFUSED,
        _ (
          "The month has taken this battle’s result. To change it, step back to before the Battle Results"));
  }

  return TRUE;
}

static void
remove_contents (MusterGame *game, const MusterSavedBattle *self)
{
  g_autofree char *prefix = dup_own_prefix (self);

  remove_parts (game, self, prefix);
  muster_saved_battle_remove_records (game, &muster_battle_event_type, prefix);
  muster_saved_battle_remove_records (game, &muster_overrule_type, prefix);
}

gboolean
muster_saved_battle_remove (MusterGame *game, const MusterSavedBattle *self, GError **error)
{
  if (!muster_saved_battle_check_open (game, self, error))
    return FALSE;

  muster_game_begin_printf (game, _ ("Remove “%s”"),
                            muster_saved_battle_get_head (game, self)->name);
  remove_contents (game, self);
  muster_game_remove (game, self);

  return muster_game_commit (game, error);
}

gboolean
muster_saved_battle_set_scenario (MusterGame *game,
                                  const MusterSavedBattle *self,
                                  const MusterBattle *scenario,
                                  const char *name,
                                  GError **error)
{
  g_return_val_if_fail (muster_same (scenario->system->id, self->system), FALSE);

  if (self->n_turns > 0)
    return muster_fail (error, MUSTER_ERROR_REFUSED,
                        _ ("The battle has begun. Start it again to change its scenario"));
  if (!check_scenario (scenario, error))
    return FALSE;

  muster_game_begin_edit (game, name);
  muster_saved_battle_store (game, self, MUSTER_MOMENT_NOW, scenario);

  return muster_game_commit (game, error);
}

gboolean
muster_saved_battle_set_computer (MusterGame *game,
                                  const MusterSavedBattle *self,
                                  MusterSide side,
                                  gboolean by_computer,
                                  GError **error)
{
  muster_game_begin_edit (game, by_computer ? _ ("Give a Side to the Computer")
                                            : _ ("Take Command of a Side"));
  MUSTER_EDIT (game, self)->by_computer[side] = by_computer;

  return muster_game_commit (game, error);
}

gboolean
muster_saved_battle_restart (MusterGame *game, const MusterSavedBattle *self, GError **error)
{
  g_autoptr (MusterBattle) scenario = muster_saved_battle_load (game, self, MUSTER_MOMENT_OUTSET);
  MusterSavedBattle *edited;

  if (!muster_saved_battle_check_open (game, self, error))
    return FALSE;

  muster_game_begin_printf (game, _ ("Start “%s” Again"), scenario->head.name);
  remove_contents (game, self);
  muster_saved_battle_store (game, self, MUSTER_MOMENT_NOW, scenario);

  edited = MUSTER_EDIT (game, self);
  edited->attempt++;
  edited->n_turns = 0;
  edited->last_turn = NULL;

  return muster_game_commit (game, error);
}

/* An event's id is its turn's prefix, which ends with a bar, and a number. */
static gboolean
are_of_one_turn (const MusterEvent *a, const MusterEvent *b)
{
  const char *bar = strrchr (a->id, '|');

  return bar != NULL && strncmp (a->id, b->id, bar - a->id + 1) == 0;
}

static gboolean
follows_on (const MusterEvent *before, const MusterEvent *event)
{
  return event->kind != MUSTER_EVENT_BATTLE_ROUND && are_of_one_turn (before, event);
}

GPtrArray *
muster_saved_battle_list_latest_first (MusterGame *game, const MusterSavedBattle *self)
{
  g_autoptr (GPtrArray) events = muster_saved_battle_list_events (game, self);
  GPtrArray *sorted = g_ptr_array_sized_new (events->len);

  for (guint end = events->len, start = end; end > 0; end = start) {
    do
      start--;
    while (start > 0 && follows_on (events->pdata[start - 1], events->pdata[start]));

    for (guint i = start; i < end; i++)
      g_ptr_array_add (sorted, events->pdata[i]);
  }

  return sorted;
}

const MusterSavedBattle *
muster_saved_battle_lookup_for_event (MusterGame *game, const MusterEvent *event)
{
  g_autofree char *id = NULL;

  if (event->type != &muster_battle_event_type)
    return NULL;

  id = g_strndup (event->id, strcspn (event->id, "|"));

  return muster_saved_battle_lookup (game, id);
}
