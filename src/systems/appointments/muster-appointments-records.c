/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-appointments-records.h"

#define FIELD(kind, name, ...) MUSTER_FIELD (kind, name, MusterBrevet, __VA_ARGS__)

static const MusterField fields[] = {
  FIELD (FLAG, "on-probation", on_probation, MUSTER_FIELD_ENDS_WITH_RANK),
};

MUSTER_DEFINE_RECORD_TYPE (muster_brevet_type,
                           "brevet",
                           MusterBrevet,
                           fields,
                           .extends = &muster_sheet_type);

static const MusterField candidacy_fields[] = {
  MUSTER_FIELD (WORD, "post", MusterCandidacy, post, MUSTER_FIELD_REQUIRED, .refers_to = "post"),
  MUSTER_FIELD (WORD, "who", MusterCandidacy, who, MUSTER_FIELD_REQUIRED, .refers_to = "character"),
  MUSTER_FIELD (FLAG, "admitted", MusterCandidacy, is_admitted),
  MUSTER_FIELD (NUMBER, "gift", MusterCandidacy, gift, .max = MUSTER_MAX_AMOUNT),
  MUSTER_FIELD (NUMBER, "influence", MusterCandidacy, influence, .max = MUSTER_MAX_AMOUNT),
};

MUSTER_DEFINE_RECORD_TYPE (muster_candidacy_type, "candidacy", MusterCandidacy, candidacy_fields);

static char *
dup_candidacy_id (const MusterPost *post, const MusterSheet *man)
{
  return g_strconcat (post->id, "|", man ? man->id : NULL, NULL);
}

const MusterCandidacy *
muster_candidacy_lookup (MusterGame *game, const MusterPost *post, const MusterSheet *man)
{
  g_autofree char *id = post->contested != MUSTER_MONTH_NONE ? dup_candidacy_id (post, man) : NULL;

  return muster_game_lookup (game, &muster_candidacy_type, id);
}

MusterCandidacy *
muster_candidacy_add (MusterGame *game, const MusterPost *post, const MusterSheet *man)
{
  g_autofree char *id = dup_candidacy_id (post, man);
  MusterCandidacy *self = muster_game_add (game, &muster_candidacy_type, id);

  self->post = post->id;
  self->who = man->id;

  return self;
}

GPtrArray *
muster_candidacy_list (MusterGame *game, const MusterPost *post)
{
  g_autofree char *prefix = post ? dup_candidacy_id (post, NULL) : NULL;

  return muster_game_list (game, &muster_candidacy_type, prefix);
}
