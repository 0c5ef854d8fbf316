/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-tell.h"

/* How the id of an office that the GM has added begins. */
#define MUSTER_ADDED_OFFICE "office-"

struct _MusterUnitData;

typedef enum {
  MUSTER_ROLE_COMMANDER,
  MUSTER_ROLE_ADJUTANT,
  MUSTER_ROLE_OFFICE, /* a ministry or an inspectorate, which belongs to no unit */
  MUSTER_ROLE_AIDE,   /* to a formation's commander. Only a player holds it, as his `aide`. */
} MusterRole;

/* A place that one man holds. Its id is "KM-commander", "brigade-1-adjutant", or an office's row.
 */
typedef struct {
  MUSTER_RECORD_HEAD;
  MusterRole role;
  const char *unit;
  const char *holder;
  const char *acting;
  MusterMonth since; /* when it was last filled or vacated */
  gboolean lost_in_battle;
  MusterMonth announced; /* when its vacancy was made public */
  MusterMonth contested; /* when its several applicants were announced */
  const char *opened_by; /* the man at whose request its holder stepped aside */

  /* What the GM has made of an office or an aide's post. */
  const char *name;
  gboolean is_civil; /* of an office that he added */
  gboolean abolished;
} MusterPost;

extern const MusterRecordType muster_post_type;
extern const char *const muster_role_terms[];

/* NULL if @id is NULL or unknown. */
const MusterPost *muster_post_lookup (MusterGame *game, const char *id);

char *muster_post_dup_id (const char *unit, MusterRole role);

/* NULL if there is none: adjutants serve from regiment to army. */
const MusterPost *
muster_post_of_unit (MusterGame *game, const struct _MusterUnitData *unit, MusterRole role);

/* A regiment's posts, senior first: colonel, battalions, companies, adjutant. */
GPtrArray *muster_post_list_in_regiment (MusterGame *game, const struct _MusterUnitData *regiment);

/* The table whose rows are the great offices. */
const MusterTable *muster_post_get_offices (MusterGame *game);

/* Whether it is an office or an aide's post, which society fills. */
static inline gboolean
muster_post_is_courtly (const MusterPost *self)
{
  return self != NULL && self->role >= MUSTER_ROLE_OFFICE;
}

/* The game's offices from the highest down, without the aides' posts. */
GPtrArray *muster_post_list_offices (MusterGame *game);

/* Untranslated. */
const char *muster_post_get_office_title (MusterGame *game, const MusterPost *self);

/* 4.3.1: whether no officer below Brigadier General may hold it. */
gboolean muster_post_is_ministry (MusterGame *game, const MusterPost *self);

/* Whether @man must therefore leave the army to take it. */
gboolean
muster_post_ends_service (MusterGame *game, const MusterPost *self, const MusterSheet *man);

/* The rank that the post is meant for. */
MusterRank muster_post_get_rank (MusterGame *game, const MusterPost *self);

/* Whether it is vacant, and was made known to be so before this month (4.2.3.1). */
gboolean muster_post_is_announced (MusterGame *game, const MusterPost *self);

/* The holder, if he is free and not away at the Frontier or on leave. @self may be NULL. */
const MusterSheet *muster_post_get_present_holder (MusterGame *game, const MusterPost *self);

/* Who does the job now: the holder if present, else the man acting for him, else NULL. */
const MusterSheet *muster_post_get_officer (MusterGame *game, const MusterPost *self);

/* "Colonel of the King's Musketeers". */
char *muster_post_dup_title (MusterGame *game, const MusterPost *self);
