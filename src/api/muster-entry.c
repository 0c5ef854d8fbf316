/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-entry.h"

#include "muster-api-private.h"
#include "muster-earlier.h"
#include "muster-entity-private.h"
#include "muster-event-text.h"

/**
 * MusterEntry:
 *
 * One event of the journal, as it reads now in the user's language.
 *
 * Entries include what only the GM may see: check [property@Muster.Entry:audience] before showing
 * one to a player.
 */

struct _MusterEntry {
  GObject parent_instance;

  MusterGame *game;
  const MusterEvent *event;
};

G_DEFINE_FINAL_TYPE (MusterEntry, muster_entry, G_TYPE_OBJECT)

enum {
  PROP_0,
  PROP_MONTH,
  PROP_KIND,
  PROP_TEXT,
  PROP_AUDIENCE,
  PROP_OCCASION,
  PROP_WHO,
  PROP_UNIT,
  PROP_CROWNS,
  PROP_SP,
  PROP_DICE,
  PROP_OUTCOME,
  LAST_PROP
};

static void
muster_entry_finalize (GObject *object)
{
  g_clear_object (&MUSTER_ENTRY (object)->game);

  G_OBJECT_CLASS (muster_entry_parent_class)->finalize (object);
}

static const char *
get_audience (const MusterEvent *event)
{
  return muster_record_type_lookup_field (&muster_event_type, "audience")
    ->choices[muster_event_get_secrecy (event)];
}

static void
muster_entry_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  MusterEntry *self = MUSTER_ENTRY (object);

  g_return_if_fail (self->event != NULL);

  if (prop_id == PROP_TEXT)
    g_value_take_string (value, muster_event_dup_text (self->game, self->event));
  else if (prop_id == PROP_AUDIENCE)
    g_value_set_string (value, get_audience (self->event));
  else
    muster_field_get_value (muster_record_type_lookup_field (&muster_event_type, pspec->name),
                            self->event, value);
}

static void
muster_entry_class_init (MusterEntryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GParamSpec *props[LAST_PROP] = { NULL };

  object_class->finalize = muster_entry_finalize;
  object_class->get_property = muster_entry_get_property;

  /**
   * MusterEntry:month:
   *
   * When it happened, such as `1630-03`.
   */
  props[PROP_MONTH] = g_param_spec_string ("month", NULL, NULL, NULL, flags);

  /**
   * MusterEntry:kind:
   *
   * What happened, by the id that saved games use, such as `killed`.
   */
  props[PROP_KIND] = g_param_spec_string ("kind", NULL, NULL, NULL, flags);

  /**
   * MusterEntry:text:
   *
   * Its sentence; for a roll its title, and for a decision its question.
   */
  props[PROP_TEXT] = g_param_spec_string ("text", NULL, NULL, NULL, flags);

  /**
   * MusterEntry:audience:
   *
   * Who may read it: `everyone`, the `player` of the character that it is about, or the `gm`.
   */
  props[PROP_AUDIENCE] = g_param_spec_string ("audience", NULL, NULL, NULL, flags);

  /**
   * MusterEntry:occasion:
   *
   * `play`; or, for what was no news, the game's `set-up` or the GM's `amendment` of a sheet.
   */
  props[PROP_OCCASION] = g_param_spec_string ("occasion", NULL, NULL, NULL, flags);

  /**
   * MusterEntry:who:
   *
   * The id of the character that it is about, if any.
   */
  props[PROP_WHO] = g_param_spec_string ("who", NULL, NULL, NULL, flags);

  /**
   * MusterEntry:unit:
   *
   * The id of the unit that it is about, if any.
   */
  props[PROP_UNIT] = g_param_spec_string ("unit", NULL, NULL, NULL, flags);

  /**
   * MusterEntry:crowns:
   *
   * What it added to the character's purse.
   */
  props[PROP_CROWNS] = g_param_spec_int ("crowns", NULL, NULL, G_MININT, G_MAXINT, 0, flags);

  /**
   * MusterEntry:sp:
   *
   * What it added to the character's status points.
   */
  props[PROP_SP] = g_param_spec_int ("sp", NULL, NULL, G_MININT, G_MAXINT, 0, flags);

  /**
   * MusterEntry:dice:
   *
   * For a roll, the faces, separated by spaces.
   */
  props[PROP_DICE] = g_param_spec_string ("dice", NULL, NULL, NULL, flags);

  /**
   * MusterEntry:outcome:
   *
   * For a roll or a decision, the id of what came of it, such as `safe`.
   */
  props[PROP_OUTCOME] = g_param_spec_string ("outcome", NULL, NULL, NULL, flags);

  g_object_class_install_properties (object_class, LAST_PROP, props);
}

static void
muster_entry_init (MusterEntry *self)
{
}

/* Takes @events. */
static GListModel *
wrap_events (MusterGame *game, GPtrArray *events)
{
  g_autoptr (GPtrArray) owned = events;
  GListStore *entries = g_list_store_new (MUSTER_TYPE_ENTRY);

  MUSTER_FOR_EACH (MusterEvent, event, owned) {
    g_autoptr (MusterEntry) entry = g_object_new (MUSTER_TYPE_ENTRY, NULL);

    entry->game = g_object_ref (game);
    entry->event = event;
    g_list_store_append (entries, entry);
  }

  return G_LIST_MODEL (entries);
}

/**
 * muster_game_list_month:
 * @self: a game
 * @month: (nullable): a month such as `1630-03`, or `NULL` for the last one run
 * @error: return location for an error
 *
 * Lists what has happened in one month, oldest first.
 *
 * Returns: (transfer full): a model of [class@Muster.Entry], which later changes do not alter
 */
GListModel *
muster_game_list_month (MusterGame *self, const char *month, GError **error)
{
  MusterMonth parsed;

  g_return_val_if_fail (MUSTER_IS_GAME (self), NULL);

  if (!muster_api_parse_month (self, month, &parsed, error))
    return NULL;

  return wrap_events (self, muster_journal_list_month (muster_game_get_journal (self), parsed));
}

/**
 * muster_entity_list_history:
 * @self: a character or a unit, whose game is still open
 *
 * Lists all that has happened to a character or a unit, oldest first.
 *
 * Returns: (transfer full): a model of [class@Muster.Entry], which later changes do not alter
 */
GListModel *
muster_entity_list_history (MusterEntity *self)
{
  const MusterJournal *journal;
  const char *id;

  g_return_val_if_fail (MUSTER_IS_ENTITY (self) && muster_entity_get_game (self) != NULL, NULL);

  journal = muster_game_get_journal (muster_entity_get_game (self));
  id = muster_entity_get_id (self);

  return wrap_events (
    muster_entity_get_game (self),
    MUSTER_IS_UNIT (self)
      ? muster_journal_list_for_unit (journal, id)
      : muster_sheet_list_history (muster_entity_get_game (self), muster_entity_get_record (self)));
}
