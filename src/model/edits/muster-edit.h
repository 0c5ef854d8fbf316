/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-service.h"

/* The GM's edits. Each checks what it is given, is one named transaction, and is journalled. */

/* Sets an editable field of a character, a unit or the game's state. @value is spelt as in a saved
 * game; NULL clears it. Cash gets a ledger line, and rank, regiment and fate carry the man's posts
 * with them. */
gboolean muster_edit_field (MusterGame *game,
                            gconstpointer record,
                            const char *name,
                            const char *value,
                            GError **error);
gboolean muster_edit_number (MusterGame *game,
                             gconstpointer record,
                             const char *name,
                             int value,
                             GError **error);

/* Whether the limit allows one more living player's character. */
gboolean muster_edit_check_room (MusterGame *game, GError **error);

/* Adds a player's character, a civilian, from the id, name, player, email, SL, cash, allowance
 * and abilities of @model. */
const MusterSheet *
muster_edit_add_character (MusterGame *game, const MusterSheet *model, GError **error);

/* Fills in a new character's abilities by the dice, and his SL and money by the house defaults.
 * The dice depend on the game's month and @key. */
void muster_edit_roll_up (MusterGame *game, const char *key, MusterSheet *model);

/* Gives @man a rank and a regiment; NULL is for civilians and for generals. An officer takes a
 * vacant post of his rank or displaces an NPC, and is refused if players hold them all. */
gboolean muster_edit_commission (MusterGame *game,
                                 const MusterSheet *man,
                                 const MusterUnitData *regiment,
                                 MusterRank rank,
                                 GError **error);

/* The same, in just that @post, which no other player may hold. */
gboolean muster_edit_install (MusterGame *game,
                              const MusterSheet *man,
                              const MusterUnitData *regiment,
                              MusterRank rank,
                              const MusterPost *post,
                              GError **error);

/* Gives @post to a new NPC, or leaves it vacant. */
gboolean muster_edit_appoint_npc (MusterGame *game, const MusterPost *post, GError **error);
gboolean muster_edit_vacate (MusterGame *game, const MusterPost *post, GError **error);

/* It starts with the figures of the regiment whose id is @model. */
const MusterUnitData *muster_edit_add_regiment (MusterGame *game,
                                                const char *id,
                                                const char *name,
                                                const char *model,
                                                GError **error);

/* Its players become civilians, unless they are generals, and its NPCs retire. */
gboolean muster_edit_disband (MusterGame *game, const MusterUnitData *regiment, GError **error);

/* Whether the formation @id, or for NULL a new one, can be called @name. */
gboolean muster_edit_check_formation_name (MusterGame *game,
                                           const char *id,
                                           const char *name,
                                           GError **error);

/* Adds an army, a division or a brigade with NPC officers, at home, under @parent. */
const MusterUnitData *muster_edit_add_formation (MusterGame *game,
                                                 MusterLevel level,
                                                 const char *name,
                                                 const MusterUnitData *parent,
                                                 GError **error);

/* The formations under it pass to its superior, and its regiments go home. Its players lose their
 * posts, and its NPCs retire. */
gboolean
muster_edit_disband_formation (MusterGame *game, const MusterUnitData *formation, GError **error);

/* Puts a formation, with those under it, in a field force, or with 0 brings them home. */
gboolean muster_edit_force (MusterGame *game,
                            const MusterUnitData *formation,
                            int force,
                            MusterSeason season,
                            GError **error);
gboolean muster_edit_deployment (MusterGame *game,
                                 int force,
                                 MusterDeployment deployment,
                                 MusterSeason season,
                                 GError **error);

/* Sets the cell "table/row/column" for this game. NULL, or the built-in value, resets it. */
gboolean
muster_edit_house_rule (MusterGame *game, const char *cell, const char *value, GError **error);
