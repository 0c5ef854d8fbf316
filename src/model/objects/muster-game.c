/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-game-struct.h"

#include <glib/gi18n-lib.h>

#include "muster-edit.h"
#include "muster-entity-private.h"
#include "muster-i18n.h"
#include "muster-opening.h"
#include "muster-query.h"

/**
 * MusterGame:
 *
 * A whole game: the army, the characters and the journal.
 *
 * Every change is a named transaction that [method@Muster.Game.undo] takes back. Setting a
 * property makes one by itself; [method@Muster.Game.begin] gathers several changes into one.
 *
 * A game belongs to one thread at a time.
 */

G_DEFINE_FINAL_TYPE (MusterGame, muster_game, G_TYPE_OBJECT)

enum {
  PROP_0,
  PROP_NAME,
  PROP_MONTH,
  PROP_MODIFIED,
  PROP_UNDO_NAME,
  PROP_REDO_NAME,
  PROP_POOL,
  LAST_PROP
};

enum {
  SIGNAL_CHANGED,
  SIGNAL_BACKUP_FAILED,
  LAST_SIGNAL
};

static GParamSpec *props[LAST_PROP];
static guint signals[LAST_SIGNAL];

static void
muster_game_finalize (GObject *object)
{
  MusterGame *self = MUSTER_GAME (object);

  g_hash_table_unref (self->entities);
  g_ptr_array_unref (self->former_rules);
  g_clear_pointer (&self->house_rules, g_ptr_array_unref);
  g_clear_pointer (&self->rules, muster_ruleset_unref);
  g_clear_pointer (&self->base_rules, muster_ruleset_unref);
  g_clear_pointer (&self->built_in_rules, muster_ruleset_unref);
  g_clear_pointer (&self->history, muster_history_free);
  g_clear_pointer (&self->journal, muster_journal_free);
  g_clear_pointer (&self->store, muster_store_free);
  g_clear_pointer (&self->pool, muster_pool_unref);

  G_OBJECT_CLASS (muster_game_parent_class)->finalize (object);
}

static void
muster_game_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  MusterGame *self = MUSTER_GAME (object);

  switch (prop_id) {
  case PROP_NAME:
    g_value_set_string (value, muster_game_get_state (self)->name);
    break;
  case PROP_MONTH:
    g_value_set_string (value, muster_month_get_code (muster_game_get_month (self)).text);
    break;
  case PROP_MODIFIED:
    g_value_set_boolean (value, muster_game_get_modified (self));
    break;
  case PROP_UNDO_NAME:
    g_value_set_string (value, muster_game_get_undo_name (self));
    break;
  case PROP_REDO_NAME:
    g_value_set_string (value, muster_game_get_redo_name (self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
  }
}

static void
muster_game_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  MusterGame *self = MUSTER_GAME (object);
  g_autoptr (GError) error = NULL;

  if (prop_id == PROP_POOL)
    self->pool = g_value_get_pointer (value);
  else if (prop_id != PROP_NAME)
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
  else if (!muster_edit_field (self, muster_game_get_state (self), "name",
                               g_value_get_string (value), &error))
    g_warning ("%s", error->message);
}

static void
muster_game_constructed (GObject *object)
{
  MusterGame *self = MUSTER_GAME (object);
  gboolean is_new = self->pool == NULL;
  g_autoptr (GError) error = NULL;
  MusterSeed secret;

  G_OBJECT_CLASS (muster_game_parent_class)->constructed (object);

  if (is_new)
    self->pool = muster_pool_new (NULL);
  self->store = muster_store_new (self->pool);
  self->journal = muster_journal_new ();
  self->history = muster_history_new (self->pool, self->store, self->journal);

  if (is_new && !muster_secret_generate (&secret, &error))
    g_error ("%s", error->message);
  if (is_new)
    muster_game_set_up (self, &secret, &MUSTER_USUAL_OPENING);
}

static void
muster_game_class_init (MusterGameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  muster_i18n_bind ();

  object_class->constructed = muster_game_constructed;
  object_class->finalize = muster_game_finalize;
  object_class->get_property = muster_game_get_property;
  object_class->set_property = muster_game_set_property;

  /**
   * MusterGame:name:
   *
   * The name of the game, which heads its reports. It cannot be empty.
   */
  props[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, NULL,
                                          readable | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY);

  /**
   * MusterGame:month:
   *
   * The month that is running or about to run, such as `1630-03`.
   */
  props[PROP_MONTH] = g_param_spec_string ("month", NULL, NULL, NULL, readable);

  /**
   * MusterGame:modified:
   *
   * Whether the game differs from what was last opened or saved.
   */
  props[PROP_MODIFIED] = g_param_spec_boolean ("modified", NULL, NULL, FALSE, readable);

  /**
   * MusterGame:undo-name:
   *
   * The name of the transaction that undo would take back, or %NULL.
   */
  props[PROP_UNDO_NAME] = g_param_spec_string ("undo-name", NULL, NULL, NULL, readable);

  /**
   * MusterGame:redo-name:
   *
   * The name of the transaction that redo would make again, or %NULL.
   */
  props[PROP_REDO_NAME] = g_param_spec_string ("redo-name", NULL, NULL, NULL, readable);

  /**
   * MusterGame:pool: (skip)
   *
   * For Muster's own use. A game that is constructed without it is a new one.
   */
  props[PROP_POOL] = g_param_spec_pointer (
    "pool", NULL, NULL, G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS);

  g_object_class_install_properties (object_class, LAST_PROP, props);

  /**
   * MusterGame::changed:
   *
   * Emitted after each transaction that changed something, and after each undo and redo.
   */
  signals[SIGNAL_CHANGED] = g_signal_new ("changed", MUSTER_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);

  /**
   * MusterGame::backup-failed:
   * @self: the game
   * @error: why
   *
   * Emitted when the game has been saved, but a backup could not be kept. If nothing is connected,
   * that is logged as a warning.
   */
  signals[SIGNAL_BACKUP_FAILED] =
    g_signal_new ("backup-failed", MUSTER_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                  G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
muster_game_init (MusterGame *self)
{
  self->entities = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  self->former_rules = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_ruleset_unref);
}

MusterGame *
muster_game_new_empty (MusterPool *parent)
{
  return g_object_new (MUSTER_TYPE_GAME, "pool", muster_pool_new (parent), NULL);
}

static void
announce_modified (MusterGame *self)
{
  if (self->announced_modified == muster_game_get_modified (self))
    return;

  self->announced_modified = !self->announced_modified;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_MODIFIED]);
}

static void
announce_undo_names (MusterGame *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_UNDO_NAME]);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_REDO_NAME]);
}

void
muster_game_announce (MusterGame *self)
{
  guint revision = muster_history_get_revision (self->history);
  MusterState before = self->announced_state;
  g_autoptr (GList) entities = NULL;

  if (muster_history_is_open (self->history) || revision == self->announced_revision)
    return;

  self->announced_revision = revision;
  self->announced_state = *muster_game_get_state (self);

  /* A copy, because a handler may wrap more records. */
  entities = g_hash_table_get_values (self->entities);
  for (GList *link = entities; link != NULL; link = link->next)
    muster_entity_announce (link->data);

  if (!muster_same (before.name, self->announced_state.name))
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_NAME]);
  if (before.month != self->announced_state.month)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_MONTH]);
  announce_modified (self);
  announce_undo_names (self);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

void
muster_game_forget_undo (MusterGame *self)
{
  muster_history_forget (self->history);
  announce_undo_names (self);
}

gboolean
muster_game_get_modified (MusterGame *self)
{
  return muster_history_get_revision (self->history) != self->saved_revision;
}

void
muster_game_mark_unsaved (MusterGame *self)
{
  self->saved_revision = G_MAXUINT;
  announce_modified (self);
}

void
muster_game_mark_saved (MusterGame *self, const MusterSnapshot *saved)
{
  self->saved_revision = saved->revision;
  announce_modified (self);
}

void
muster_game_tell_backup_failed (MusterGame *self, const GError *error)
{
  if (g_signal_has_handler_pending (self, signals[SIGNAL_BACKUP_FAILED], 0, FALSE))
    g_signal_emit (self, signals[SIGNAL_BACKUP_FAILED], 0, error);
  else
    g_warning (_ ("No backup was kept: %s"), error->message);
}

MusterEntity *
muster_game_wrap (MusterGame *self, gconstpointer record)
{
  MusterEntity *entity = record ? g_hash_table_lookup (self->entities, record) : NULL;

  if (record != NULL && entity == NULL) {
    entity = muster_entity_new (self, record);
    g_hash_table_insert (self->entities, (gpointer) record, entity);
  }

  return entity;
}

static GPtrArray *
list_all_cb (MusterGame *game, gconstpointer type)
{
  return muster_game_list (game, type, NULL);
}

/**
 * muster_game_list_characters:
 * @self: a game
 *
 * Lists every character, players' and NPCs, living and dead, in order of id.
 *
 * Returns: (transfer full): a model of [class@Muster.Character] that follows the game
 */
GListModel *
muster_game_list_characters (MusterGame *self)
{
  g_return_val_if_fail (MUSTER_IS_GAME (self), NULL);

  return muster_query_new (self, MUSTER_TYPE_CHARACTER, list_all_cb, &muster_sheet_type);
}

/**
 * muster_game_lookup_character:
 * @self: a game
 * @id: a character's id, such as `AdT`
 *
 * Finds a character by id.
 *
 * Returns: (transfer none) (nullable): the character
 */
MusterCharacter *
muster_game_lookup_character (MusterGame *self, const char *id)
{
  g_return_val_if_fail (MUSTER_IS_GAME (self), NULL);

  return MUSTER_CHARACTER (muster_game_wrap (self, muster_sheet_lookup (self, id)));
}

/**
 * muster_game_list_units:
 * @self: a game
 *
 * Lists every unit, from the Army of France down to the companies, in order of id.
 *
 * Returns: (transfer full): a model of [class@Muster.Unit] that follows the game
 */
GListModel *
muster_game_list_units (MusterGame *self)
{
  g_return_val_if_fail (MUSTER_IS_GAME (self), NULL);

  return muster_query_new (self, MUSTER_TYPE_UNIT, list_all_cb, &muster_unit_data_type);
}

/**
 * muster_game_lookup_unit:
 * @self: a game
 * @id: a unit's id, such as `france`, `brigade-1`, `KM`, `KM-2` or `KM-C`
 *
 * Finds a unit by id.
 *
 * Returns: (transfer none) (nullable): the unit
 */
MusterUnit *
muster_game_lookup_unit (MusterGame *self, const char *id)
{
  g_return_val_if_fail (MUSTER_IS_GAME (self), NULL);

  return MUSTER_UNIT (muster_game_wrap (self, muster_army_lookup (self, id)));
}
