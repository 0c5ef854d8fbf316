/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-post.h"
#include "muster-sheet.h"

/* 4.3: how a general's brevet stands. */
typedef struct {
  MUSTER_RECORD_HEAD;
  gboolean on_probation; /* it lasts only as long as his appointment */
} MusterBrevet;

extern const MusterRecordType muster_brevet_type;

static inline const MusterBrevet *
muster_brevet_get (MusterGame *game, const MusterSheet *man)
{
  return muster_game_lookup (game, &muster_brevet_type, man->id);
}

/* 4.2.3: one of the announced applicants for a post. Its id is "KM-commander|AdT". */
typedef struct {
  MUSTER_RECORD_HEAD;
  const char *post;
  const char *who;
  gboolean is_admitted; /* an outsider who has passed the regiment's entry */
  int gift;             /* what gifts and favours have added to his roll so far */
  int influence;
} MusterCandidacy;

extern const MusterRecordType muster_candidacy_type;

/* NULL if he is not one. */
const MusterCandidacy *
muster_candidacy_lookup (MusterGame *game, const MusterPost *post, const MusterSheet *man);

MusterCandidacy *
muster_candidacy_add (MusterGame *game, const MusterPost *post, const MusterSheet *man);

/* Those for @post, or for NULL all. */
GPtrArray *muster_candidacy_list (MusterGame *game, const MusterPost *post);
