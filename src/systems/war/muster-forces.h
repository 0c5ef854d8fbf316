/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-army.h"

/* 4.6.2: making next season's field forces out of whatever formations the army has. */
typedef struct {
  MusterGame *game;
  const GPtrArray *formations; /* in the order in which they should be taken */
  int n_forces;
  int shapes[MUSTER_N_FORCES];                  /* the brigades of each, most first */
  const MusterUnitData *heads[MUSTER_N_FORCES]; /* of each shape, where one is named */
} MusterForces;

/* Whether @formation or any part of it is in a field force. */
gboolean
muster_forces_is_committed (MusterGame *game, const MusterUnitData *formation, MusterSeason season);

/* Whether it has @n_brigades that could go, and no formation under it has so many. */
gboolean muster_forces_suits (MusterGame *game, const MusterUnitData *formation, int n_brigades);

/* Cuts the shapes down to those that the army can make. */
void muster_forces_fit (MusterForces *self);

/* Replaces the plan's forces, giving each shape its one of @numbers. */
void muster_forces_form (MusterForces *self, const int *numbers);
