/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-entity.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_CHARACTER (muster_character_get_type ())

MUSTER_EXPORT
G_DECLARE_FINAL_TYPE (MusterCharacter, muster_character, MUSTER, CHARACTER, MusterEntity)

G_END_DECLS
