/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-turn.h"

/* The step: every man at the front rolls for his life, and the survivors for their rewards. */
void muster_front_resolve_fates (MusterTurn *turn);

/* Brings forward what last month left: wounds, and shame. */
void muster_front_open_month (MusterTurn *turn);
