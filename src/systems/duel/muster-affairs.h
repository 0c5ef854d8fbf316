/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-duellist.h"
#include "muster-turn.h"

/* The GM's edits, each one transaction. Men of enemy regiments always have cause, and both are
 * offended (4.2.5). @grievance may be NULL. */
gboolean muster_affair_record_offence (MusterGame *game,
                                       const MusterSheet *offended,
                                       const MusterSheet *offender,
                                       gboolean has_cause,
                                       const char *grievance,
                                       GError **error);
gboolean muster_affair_drop (MusterGame *game, const MusterAffair *self, GError **error);

/* For the rules of society: tells @cause, by which its `who` has cause against its `other`, and
 * returns their affair. If they have one already that this would not change, or in which a
 * challenge has passed, it tells nothing and returns NULL. */
MusterAffair *
muster_affair_give_cause (MusterGame *game, const MusterEvent *cause, gboolean is_mutual);

/* Whether it gives @man cause for a challenge that nobody has yet made. */
gboolean muster_affair_is_offended (const MusterAffair *self, const MusterSheet *man);

/* The SP that @man would have for beating @opponent. */
int muster_duel_get_reward (MusterGame *game, const MusterSheet *man, const MusterSheet *opponent);

/* The open affairs that @man has a part in. */
GPtrArray *muster_affair_list_for (MusterGame *game, const MusterSheet *man);

/* The share of @man's SL that the row @figure of the "duel" table gives. */
int muster_affair_get_fine (const MusterRuleset *rules, const MusterSheet *man, const char *figure);

/* Whether @man is in Paris as @week opens. */
gboolean muster_affair_is_present (MusterGame *game, const MusterAffair *self, int man, int week);

/* What the affair is waiting for, as a sentence. */
char *muster_affair_dup_status (MusterGame *game, const MusterAffair *self);

static inline gboolean
muster_affair_awaits_challenge (const MusterAffair *self)
{
  return self->stage < MUSTER_AFFAIR_CHALLENGED;
}

static inline const MusterSheet *
muster_affair_get_man (MusterGame *game, const MusterAffair *self, int man)
{
  return muster_sheet_lookup (game, self->men[man]);
}

/* The steps: the duels that open each week. */
void muster_duels_fight_week_1 (MusterTurn *turn);
void muster_duels_fight_week_2 (MusterTurn *turn);
void muster_duels_fight_week_3 (MusterTurn *turn);
void muster_duels_fight_week_4 (MusterTurn *turn);
