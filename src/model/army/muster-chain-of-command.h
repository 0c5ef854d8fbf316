/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-service.h"

/* Who answers for a unit, and in whose gift a post is (4.2.1, 4.5.1). */

/* The regiment that @post belongs to, or NULL. */
const MusterUnitData *muster_post_get_regiment (MusterGame *game, const MusterPost *post);

/* Whether @post is a rank in a regiment's chain of command, and so is bought. */
gboolean muster_post_is_commission (MusterGame *game, const MusterPost *post);

/* The man who rules @regiment, wherever he is (4.2.1). Either may be NULL. */
const MusterSheet *muster_command_get_colonel (MusterGame *game, const MusterUnitData *regiment);

/* The man who answers for @unit: its commander, or whoever acts for him. May be NULL. */
const MusterSheet *muster_command_get_chief (MusterGame *game, const MusterUnitData *unit);

/* The man who fills @post. NULL for a colonelcy, which the Brigadiers' committee fills. */
const MusterSheet *muster_command_get_appointer (MusterGame *game, const MusterPost *post);

/* The id of the regiment or formation in whose history news of @post belongs. */
const char *muster_post_get_news_unit (MusterGame *game, const MusterPost *post);

/* Records that @man takes or leaves @post. @other may be NULL. */
void muster_post_tell (MusterGame *game,
                       MusterEventKind kind,
                       const MusterSheet *man,
                       const MusterSheet *other,
                       const MusterPost *post);

/* The units that fight this month, each after its superiors. A frontier regiment in no brigade
 * is among them only while a player's character serves in it. */
GPtrArray *muster_army_list_engaged (MusterGame *game);

/* @regiment may be NULL. */
static inline gboolean
muster_command_is_colonel (MusterGame *game, const MusterSheet *man, const MusterUnitData *regiment)
{
  return regiment != NULL && muster_command_get_colonel (game, regiment) == man;
}
