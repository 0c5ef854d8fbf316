/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-sheet.h"
#include "muster-turn.h"

/* What a man's orders will bring him this month. It comes from a dry run of them by the rules
 * themselves, and draws on nothing that his player may not know. */
typedef struct {
  /* What is sure: with no bet placed, no suit won, and no other man's help or hindrance. */
  int crowns;
  int cash; /* at the month's end */
  int sp;
  GPtrArray *lines;    /* the events with crowns or SP that make it up */
  GPtrArray *warnings; /* events: what he will be unable to pay, and what he will borrow unasked */

  GArray *chances;    /* of MusterChance */
  MusterChance range; /* all of those together */

  gboolean is_disgraced; /* by a debt, unless chance pays it */

  /* What comes of these is in none of the figures. */
  gboolean is_at_front;
  gboolean awaits_trial;

  int sl;
  int least_sl; /* next month's, at worst and at best */
  int most_sl;
  int sp_to_keep; /* 0 away from Paris, where no man falls */
  int sp_to_rise; /* 0 in a game whose social levels do not move */
} MusterForecast;

/* By the orders that are stored. NULL once the month has begun to run, and for a man who is not a
 * player's in play. It may be called within a transaction. */
MusterForecast *muster_forecast_new (MusterGame *game, const MusterSheet *man);
void muster_forecast_free (MusterForecast *self);

typedef enum {
  MUSTER_PROSPECT_FALLS, /* whatever chance does */
  MUSTER_PROSPECT_MAY_FALL,
  MUSTER_PROSPECT_HOLDS,
  MUSTER_PROSPECT_MAY_RISE, /* and cannot fall */
  MUSTER_PROSPECT_RISES,
} MusterProspect;

MusterProspect muster_forecast_get_prospect (const MusterForecast *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterForecast, muster_forecast_free)
