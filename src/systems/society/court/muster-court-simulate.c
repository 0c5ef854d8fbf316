/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-court-simulate.h"

#include "muster-influence.h"
#include "muster-office.h"

#define MAX_APPLICATIONS 3

static void
apply (const MusterPlayer *self)
{
  g_autoptr (GPtrArray) posts = muster_office_list (self->game);
  const MusterPost *own = muster_office_of (self->game, self->man);
  int favour = muster_influence_get_best (self->man), n_applications = 0;

  MUSTER_FOR_EACH (MusterPost, post, posts) {
    /* Few give up a commission for a desk. */
    int keenness = muster_post_ends_service (self->game, post, self->man) ? 10 : 40;

    if (post == own || n_applications == MAX_APPLICATIONS)
      break;
    if (muster_office_is_open (self->game, post) &&
        muster_office_find_bar (self->game, self->man, post) == NULL &&
        muster_player_chance (self, keenness))
      n_applications += MUSTER_PLAYER_TRY (self, APPLY, .post = post->id);
  }

  if (n_applications > 0 && favour > 0)
    MUSTER_PLAYER_ORDER (self, FAVOUR_CANDIDATE, .number = favour, .who = self->man->id);
}

void
muster_court_simulate (const MusterPlayer *self)
{
  if (!muster_society_is_on (self->game))
    return;

  if (muster_player_chance (self, 50))
    apply (self);

  if (muster_same (self->man->post, "commissioner") && muster_player_chance (self, 15)) {
    g_autoptr (GPtrArray) men = muster_sheet_list_players (self->game);

    MUSTER_PLAYER_TRY (self, ARREST,
                       .who = ((const MusterSheet *) muster_player_pick (self, men))->id);
  }
  if (muster_same (self->man->post, "chancellor"))
    MUSTER_PLAYER_TRY (self, SWAY_COMMERCE, .word = "aid");
}
