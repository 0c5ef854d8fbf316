/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-character.h"

#include "muster-entity-private.h"
#include "muster-service.h"

/**
 * MusterCharacter:
 *
 * A player's man or an NPC.
 *
 * The dead and the retired stay in the game, with their histories.
 */

struct _MusterCharacter {
  MusterEntity parent_instance;

  MusterStatus status;
};

G_DEFINE_FINAL_TYPE (MusterCharacter, muster_character, MUSTER_TYPE_ENTITY)

/* Beyond the ids that the sheet's fields take. */
#define PROP_STATUS 1000

static GParamSpec *status_pspec;

static void
muster_character_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  if (prop_id == PROP_STATUS)
    g_value_set_string (value, muster_status_terms[MUSTER_CHARACTER (object)->status]);
  else
    G_OBJECT_CLASS (muster_character_parent_class)->get_property (object, prop_id, value, pspec);
}

static void
muster_character_class_init (MusterCharacterClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  muster_entity_class_install_fields (MUSTER_ENTITY_CLASS (klass), &muster_sheet_type);
  object_class->get_property = muster_character_get_property;

  /**
   * MusterCharacter:status:
   *
   * Where he is: `paris`, `front`, `captive`, `dead` or `retired`.
   */
  status_pspec =
    g_param_spec_string ("status", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, PROP_STATUS, status_pspec);
}

static void
muster_character_init (MusterCharacter *self)
{
}

void
muster_character_announce_status (MusterCharacter *self)
{
  MusterEntity *entity = MUSTER_ENTITY (self);
  MusterStatus status =
    muster_service_get_status (muster_entity_get_game (entity), muster_entity_get_record (entity));

  if (self->status == status)
    return;

  self->status = status;
  g_object_notify_by_pspec (G_OBJECT (self), status_pspec);
}
