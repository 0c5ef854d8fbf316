/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-service.h"

/* The shape of the Army page's two trees at one moment, worked out in one pass over the game. */
typedef struct _MusterArmyOutline MusterArmyOutline;

typedef enum {
  MUSTER_ARMY_SIDE_ARMY,
  MUSTER_ARMY_SIDE_PARIS,
  MUSTER_N_ARMY_SIDES,
} MusterArmySide;

/* A heading in a tree. It has a record's head so that it can stand in a list of records. */
typedef struct {
  MUSTER_RECORD_HEAD;
  const char *title; /* untranslated */
} MusterArmyGroup;

extern const MusterRecordType muster_army_group_type;

typedef struct _MusterArmyNode MusterArmyNode;

struct _MusterArmyNode {
  gconstpointer record;  /* a group, a unit, a post, or a man who holds no post */
  gconstpointer subject; /* what is selected and dragged: the record, or the man in the post */
  MusterArmyNode *parent;
  GPtrArray *children;
  MusterArmySide side;
  int depth; /* 0 for a tree's top rows */
  int n_players;
  char *warnings;       /* its own, one a line, or NULL */
  char *warnings_below; /* the same for everything under it */
};

/* @marks, unless NULL, stand in for its warnings. */
MusterArmyOutline *
muster_army_outline_new (MusterGame *game, MusterSeason season, GPtrArray *marks);
void muster_army_outline_free (MusterArmyOutline *self);

const MusterArmyNode *muster_army_outline_get_root (MusterArmyOutline *self, MusterArmySide side);

/* The node whose record or subject is @record, or NULL. */
const MusterArmyNode *muster_army_outline_lookup (MusterArmyOutline *self, gconstpointer record);

/* An array of MusterWarning. */
const GPtrArray *muster_army_outline_get_warnings (MusterArmyOutline *self);

/* Each gives @record if it is of that type, and otherwise NULL. @record may be NULL. */

static inline gconstpointer
muster_as (gconstpointer record, const MusterRecordType *type)
{
  return record != NULL && ((const MusterRecord *) record)->type == type ? record : NULL;
}

#define MUSTER_AS_GROUP(record) \
  ((const MusterArmyGroup *) muster_as (record, &muster_army_group_type))
#define MUSTER_AS_UNIT(record) ((const MusterUnitData *) muster_as (record, &muster_unit_data_type))
#define MUSTER_AS_POST(record) ((const MusterPost *) muster_as (record, &muster_post_type))
#define MUSTER_AS_MAN(record) ((const MusterSheet *) muster_as (record, &muster_sheet_type))
