/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-army.h"

/* The most that the generation table can send. */
#define MUSTER_N_BRIGADES 8

/* 4.6.3: sharing out regiments so that as few brigades as possible have the wrong mix, and then so
 * that as few NPC frontier regiments as possible are needed. */
typedef struct {
  int n_brigades;
  MusterDeployment deployments[MUSTER_N_BRIGADES];
  MusterMix given[MUSTER_N_BRIGADES]; /* the regiments that each has already */

  /* Results. */
  int padding[MUSTER_N_BRIGADES]; /* NPC infantry regiments that each brigade still needs */
  int n_penalised;
} MusterAllotment;

/* @regiments are in the order in which they should be taken. Fills @brigades, which has a place
 * for each, with the index of its brigade or with -1. */
void muster_allotment_solve (MusterAllotment *self,
                             const MusterRuleset *rules,
                             const GPtrArray *regiments,
                             int *brigades);
