/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-character.h"
#include "muster-game-private.h"
#include "muster-unit.h"

/* A MusterCharacter, a MusterUnit, or a plain entity for any other record. */
MusterEntity *muster_entity_new (MusterGame *game, gconstpointer record);

/* Gives a subclass one property for each field of @type. */
void muster_entity_class_install_fields (MusterEntityClass *klass, const MusterRecordType *type);

/* Gives a property of the same name its value. */
void muster_field_get_value (const MusterField *field, gconstpointer record, GValue *value);

/* The live record, which stays readable as long as the entity lasts. */
gconstpointer muster_entity_get_record (MusterEntity *self);

/* NULL once the game is gone. */
MusterGame *muster_entity_get_game (MusterEntity *self);

/* Notifies each property that has changed since the last call. */
void muster_entity_announce (MusterEntity *self);

void muster_character_announce_status (MusterCharacter *self);

/* The one object that stands for @record in views and scripts. The game owns it. */
MusterEntity *muster_game_wrap (MusterGame *self, gconstpointer record);
