/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-cause.h"
#include "muster-order-handler.h"
#include "muster-society.h"
#include "muster-tell.h"

/* One man's week on the town: at a club, the bawdyhouse or a lady's door. */
typedef struct _MusterOuting MusterOuting;

struct _MusterOuting {
  MusterTurn *turn;
  const MusterSheet *man;
  const MusterOrder *order;
  GPtrArray *extras;
  int week;

  const MusterClub *club; /* that he makes for, and once he is turned away NULL */
  MusterOuting *host;
  int n_guests;

  /*< private >*/
  MusterOrder unordered;
};

/* An @order that has no id is a default of the rules, and is copied. */
MusterOuting *
muster_outing_new (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order);
void muster_outing_free (MusterOuting *self);

/* Its last extra of @kind, or NULL. */
const MusterOrder *muster_outing_find (const MusterOuting *self, MusterOrderKind kind);

/* Stamps what is told with its order, and with those of its extras that only guide it. */
MusterCause muster_outing_begin_cause (const MusterOuting *self);

#define MUSTER_UNDER_OUTING(outing) \
  G_GNUC_UNUSED g_auto (MusterCause) G_PASTE (cause_, __LINE__) = muster_outing_begin_cause (outing)

#define MUSTER_TELL_OF_OUTING(outing, KIND, ...)                                               \
  MUSTER_TELL ((outing)->turn->game, KIND, .who = (outing)->man->id, .number = (outing)->week, \
               __VA_ARGS__)

/* A row of the "town" table. */
int muster_outing_get_figure (const MusterOuting *self, const char *row);

/* 2: what it costs him to carouse. */
int muster_outing_get_bill (const MusterOuting *self);

/* He carouses, by @order, if @means crowns will cover it. Returns what he spent. */
int muster_outing_carouse (const MusterOuting *self, const MusterOrder *order, int means);

/* 5 */
void muster_outing_give_company (const MusterOuting *self);
