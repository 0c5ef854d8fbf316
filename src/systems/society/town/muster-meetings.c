/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-meetings.h"

#include "muster-affairs.h"
#include "muster-duellist.h"

static gboolean
is_upstart (const MusterOuting *self, const MusterOuting *other)
{
  MusterGame *game = self->turn->game;

  return self->man->sl - other->man->sl >= muster_outing_get_figure (self, "upstart") &&
         muster_title_of (game, other->man) != NULL && muster_title_of (game, self->man) == NULL;
}

void
muster_meetings_hold (GPtrArray *outings)
{
  MUSTER_FOR_EACH (MusterOuting, higher, outings) {
    MusterGame *game = higher->turn->game;

    for (guint i = higher_index + 1; i < outings->len; i++) {
      const MusterOuting *lower = outings->pdata[i];
      MusterEvent cause = { .kind = MUSTER_EVENT_ENEMIES_MET,
                            .who = lower->man->id,
                            .other = higher->man->id,
                            .number = lower->week };

      if (muster_duellists_are_enemies (game, higher->man, lower->man)) {
        muster_affair_give_cause (game, &cause, TRUE);
      } else if (is_upstart (higher, lower)) {
        cause.kind = MUSTER_EVENT_UPSTART_MET;
        muster_affair_give_cause (game, &cause, FALSE);
      }
    }
  }
}
