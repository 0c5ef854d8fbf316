/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-month.h"
#include "muster-record.h"

#define MUSTER_STATE_ID "game"

/* What a game has just one of. */
typedef struct {
  MUSTER_RECORD_HEAD;
  const char *name;
  const char *secret;
  MusterMonth month;
  const char *step; /* the last one finished, or NULL at the start of the month */
  int hostility;

  /* What next season calls for; 0 until it is decided. */
  int brigades_wanted;
  int forces_wanted;
} MusterState;

extern const MusterRecordType muster_state_type;
