/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-society.h"

/* 7: the ladies, and who has whom. These alone change a lady's lover and a man's mistress, and so
 * keep the two, and his sheet, in step. They run within a transaction. */

/* Rolls a new lady. With a NULL @name she gets one of her own. */
const MusterLady *muster_lady_add (MusterGame *game, const char *name);

/* The lady in Paris with that whole name, in any case and with or without accents; or NULL. */
const MusterLady *muster_lady_lookup_by_name (MusterGame *game, const char *name);

/* Makes her his, leaving her former lover and his former mistress with nobody. Either may be NULL.
 * It tells nothing. */
void muster_ladies_pair (MusterGame *game, const MusterLady *lady, const MusterSheet *man);

/* Parts him from his mistress, and tells of it by @kind. */
void muster_ladies_part (MusterGame *game, const MusterSheet *man, MusterEventKind kind);

/* Follows what has been written on his sheet, or his death. A name that no lady has makes one. */
void muster_ladies_follow_sheet (MusterGame *game, const MusterSheet *man);

/* The same for a sheet from before society, whose mistress is his alone whatever her name. */
void muster_ladies_adopt (MusterGame *game, const MusterSheet *man);

/* The other way, after a change to her. */
void muster_lady_update_sheet (MusterGame *game, const MusterLady *self);

/* What it costs to call on her, which is also the price of a gift. */
int muster_lady_get_price (MusterGame *game, const MusterLady *self);

/* A month as @man's mistress: the crowns that she costs him or pays him, and her SP. */
int muster_lady_get_support (MusterGame *game, const MusterLady *self);
int muster_lady_get_bounty (MusterGame *game, const MusterLady *self, const MusterSheet *man);
int muster_lady_get_sp (MusterGame *game, const MusterLady *self);

/* The roll that wins someone, for a suitor who is @lead social levels higher. */
int muster_ladies_get_target (MusterGame *game, int lead);

/* The levels of the favours that she has still to do this year, as a word list; or NULL. */
char *muster_lady_dup_favours (MusterGame *game, const MusterLady *self);

/* Gives him those, in place of any of hers that he has. */
void muster_ladies_grant_favours (MusterGame *game, const MusterSheet *man);

/* To be called once he has used a favour of @level. His own go before hers, as they lapse sooner.
 */
void muster_ladies_note_favour_used (MusterGame *game, const MusterSheet *man, const char *level);

/* A duel that @man has won over the lady with this id; and what those add to his next roll for her,
 * which uses them up. */
void muster_suit_add_win (MusterGame *game, const char *lady, const MusterSheet *man);
int muster_suit_take_bonus (MusterGame *game, const MusterLady *lady, const MusterSheet *man);
