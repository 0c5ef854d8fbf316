/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-character.h"
#include "muster-game-private.h"

/* Words that the GM has taught this game, such as a club's nickname: see docs/mending.md. */
typedef struct {
  MUSTER_RECORD_HEAD;
  const char *who; /* the one man whose words they are, or NULL for anybody */
  const char *wording;
  const char *meaning;
} MusterRemembered;

extern const MusterRecordType muster_remembered_type;

/* @text with each remembered wording replaced by its meaning, or NULL if it has none. Those of
 * @who, which may be NULL, come before everybody's of the same length.
 *
 * It is for a line that does not read as it stands, so that a wording never changes one that does.
 */
char *muster_remembered_expand (MusterGame *game, MusterCharacter *who, const char *text);

/* Whether @text has the words of @wording in a row, give or take case, accents and articles. */
gboolean muster_remembered_occurs (const char *wording, const char *text);

/* Within a transaction, adds a wording in place of any of @who that has the same words. */
void
muster_remembered_add (MusterGame *game, const char *who, const char *wording, const char *meaning);
