/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-army.h"

/* What a file names and the game lacks, and what the GM would have done about it. */

typedef enum {
  MUSTER_LACK_REGIMENT,
  MUSTER_LACK_POST,
  MUSTER_LACK_CLUB,
  MUSTER_LACK_TITLE,
  MUSTER_LACK_LADY,
  MUSTER_LACK_MAN,
  MUSTER_N_LACK_KINDS,
} MusterLackKind;

typedef enum {
  MUSTER_SETTLE_NONE,
  MUSTER_SETTLE_CREATE,
  MUSTER_SETTLE_MATCH,
  MUSTER_SETTLE_OMIT,
} MusterSettlement;

typedef struct {
  MusterLackKind kind;
  char *typed;
  char *holder; /* whose post it is, since two men's "Brigade Major" may differ */
  MusterSettlement settlement;
  char *other; /* the name or id of its match; or of the regiment that a new one is like */

  /* From the last pass. */
  int n_rows;
  char *nearest;   /* the id of one with nearly that name, or NULL */
  char *created;   /* its id */
  GError *problem; /* while it is unsettled */
} MusterLack;

/* A name in a cell. */
typedef struct {
  MusterLackKind kind;
  const char *typed;
  const MusterSheet *man; /* for a post: who is to hold it, in the regiment that he is to have */
} MusterMention;

/* Stands for the id of a lady who is yet to be made. */
#define MUSTER_NEW_LADY "new"

typedef struct _MusterLacks MusterLacks;

MusterLacks *muster_lacks_new (void);
void muster_lacks_free (MusterLacks *self);

/* For the command line: settles in advance whatever is named @typed, or for NULL all the rest. */
void muster_lacks_foresee (MusterLacks *self,
                           const char *typed,
                           MusterSettlement settlement,
                           const char *other);

/* Those that the last pass met, as MusterLack. They last as long as @self. */
const GPtrArray *muster_lacks_get_list (MusterLacks *self);
guint muster_lacks_count_unsettled (const MusterLacks *self);
void muster_lack_settle (MusterLack *self, MusterSettlement settlement, const char *other);

/* The records that a lack of @kind could be matched with. */
GPtrArray *muster_lack_list_matches (MusterGame *game, MusterLackKind kind);

/* The name of the brigade whose post it is, if creating it means raising one; or NULL. */
char *muster_lack_dup_brigade (const MusterLack *self);

/* Around one pass. The end adds sentences on what was created. */
void muster_lacks_begin (MusterLacks *self, MusterGame *game);
void muster_lacks_end (MusterLacks *self, GPtrArray *notes);

/* Sets @id to what the game has, or the GM has matched or had created; or to NULL if he leaves it
 * out. Returns NULL, or else the lack that he has yet to settle. */
MusterLack *muster_lacks_resolve (MusterLacks *self, const MusterMention *mention, const char **id);
