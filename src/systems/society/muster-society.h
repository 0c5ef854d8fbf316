/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-service.h"
#include "muster-society-records.h"
#include "muster-turn.h"

/* What the rules of society, and the systems that lean on them, all need. Sections are those of
 * docs/paris.md. */

static inline gboolean
muster_society_is_on (MusterGame *game)
{
  return muster_ruleset_get_ruling (muster_game_get_rules (game), "society");
}

/* A ruling that holds only with society. */
gboolean muster_society_has_ruling (MusterGame *game, const char *ruling);

/* A row of one of society's tables of single figures. */
int muster_society_get_figure (MusterGame *game, const char *table, const char *row);

/* The table whose columns are the figures of a club, a title or a courtly post; NULL for a lady. */
const MusterTable *muster_society_get_table (MusterGame *game, gconstpointer record);

/* Its row there, or -1 if the GM added it. */
int muster_society_find_row (MusterGame *game, gconstpointer record);

/* One of those figures. A blank is 0, or NULL. */
int muster_society_get_int (MusterGame *game, gconstpointer record, const char *column);
const char *muster_society_get_word (MusterGame *game, gconstpointer record, const char *column);

/* The clubs from the best down, or the titles from the lowest up. */
GPtrArray *muster_society_list (MusterGame *game, const MusterRecordType *type);

/* A.3: by social level, highest first, and then by id. */
int muster_society_compare (const MusterSheet *a, const MusterSheet *b);
GPtrArray *muster_society_list_players (const MusterTurn *turn);

static inline gboolean
muster_society_is_in_paris (MusterGame *game, const MusterSheet *man)
{
  return muster_service_get_status (game, man) == MUSTER_STATUS_PARIS;
}

/* Whether @other is a player's living character, and not @man. It may be NULL. */
gboolean muster_society_is_fellow (const MusterSheet *man, const MusterSheet *other);

gboolean muster_society_is_disgraced (MusterGame *game, const MusterSheet *man);

/* 15: disgraces him until he has served @months away, and every other cause is cleared. */
void muster_society_disgrace (MusterGame *game, const MusterSheet *man, int months);

/* 2: ends his membership, which he cannot take up again for a while. @kind tells of it. */
void muster_society_leave_club (MusterGame *game, const MusterSheet *man, MusterEventKind kind);

/* The active members of @club, in the order of A.3. */
GPtrArray *muster_society_list_members (MusterGame *game, const MusterClub *club);

void muster_ban_set (MusterGame *game, const char *subject, const char *matter, MusterMonth until);
gboolean muster_ban_holds (MusterGame *game, const char *subject, const char *matter);

/* Drops those that have run out. */
void muster_bans_review (MusterGame *game);
