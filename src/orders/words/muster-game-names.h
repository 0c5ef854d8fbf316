/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-game-private.h"
#include "muster-name-list.h"

/* The names of one game's things, as people write them in rosters and in orders. It learns each
 * kind of name when first asked, and does not follow later changes to the game. */
typedef struct _MusterGameNames MusterGameNames;

typedef enum {
  MUSTER_NOUN_CHARACTER, /* anyone still in play */
  MUSTER_NOUN_PLAYER,    /* players' characters, the dead included */
  MUSTER_NOUN_ACTIVE_PLAYER,
  MUSTER_NOUN_REGIMENT,
  MUSTER_NOUN_FRONTIER_REGIMENT,
  MUSTER_NOUN_FORMATION,
  MUSTER_NOUN_POST,
  MUSTER_NOUN_RANK,
  MUSTER_N_NOUNS,
} MusterNoun;

MusterGameNames *muster_game_names_new (MusterGame *game);
void muster_game_names_free (MusterGameNames *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterGameNames, muster_game_names_free)

MusterGame *muster_game_names_get_game (MusterGameNames *self);
MusterNameList *muster_game_names_get_list (MusterGameNames *self, MusterNoun noun);
MusterNameList *muster_game_names_get_records (MusterGameNames *self, const MusterRecordType *type);

/* The id, or a rank's term. Fails as muster_name_list_lookup() does. */
const char *muster_game_names_lookup (MusterGameNames *self,
                                      MusterNoun noun,
                                      const char *typed,
                                      GError **error);

/* How to write @id so that it reads back: its name, or the id itself where a name would not do. */
const char *muster_game_names_spell (MusterGameNames *self, MusterNoun noun, const char *id);

/* The same two for any record of @type. */
const char *muster_game_names_lookup_record (MusterGameNames *self,
                                             const MusterRecordType *type,
                                             const char *typed,
                                             GError **error);
const char *muster_game_names_spell_record (MusterGameNames *self,
                                            const MusterRecordType *type,
                                            const char *id);

/* The name of the character @id. */
const char *muster_game_names_get_name (MusterGameNames *self, const char *id);

/* Reads "March 1630", "Mar", "1630-03" or "3/1630". With no year, it is the nearest to @now. */
gboolean muster_game_names_read_month (const char *typed, MusterMonth now, MusterMonth *month);

/* "March 1630", in English whatever the locale. */
char *muster_game_names_spell_month (MusterMonth month);
