/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-army.h"

/* Whether a game could have such an id, judged without the game. Each takes one spelling only. */

#define MUSTER_MAX_REGIMENT_ID_LENGTH 8

/* From 1 to @highest, with no sign and no leading zero. */
gboolean muster_id_is_number (const char *text, int highest);

gboolean muster_id_is_formation (const char *id, MusterLevel level);
gboolean muster_id_is_regiment (const MusterRuleset *rules, const char *id);

/* A command or a staff post, and not an office. */
gboolean muster_id_is_post (const MusterRuleset *rules, const char *id);
/* An office or an aide's post. */
gboolean muster_id_is_office (const MusterRuleset *rules, const char *id);

gboolean muster_id_is_npc (const MusterRuleset *rules, const char *id);
gboolean muster_id_is_battle (const char *id);
