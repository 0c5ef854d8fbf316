/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-army.h"

/* The army of earlier months. As a month closes it keeps what its changes replaced, so any month is
 * today's army taken back. A month is seen before its marching orders, which belong to the next. */

/* Its id is "1630-03|unit|KM". Each member is a word list of "field=value". */
typedef struct {
  MUSTER_RECORD_HEAD;
  const char *at_opening; /* as the month began */
  const char *at_marches; /* before its marching orders */
} MusterFormer;

extern const MusterRecordType muster_former_type;

/* Called by the month's last step. */
void muster_former_keep (MusterGame *game);

/* A game of its own, with nothing but the army and its men as they stood in a finished @month. With
 * @as_it_began, that is before any of what changed in the month. */
MusterGame *
muster_former_new_game (MusterGame *game, MusterMonth month, gboolean as_it_began, GError **error);
