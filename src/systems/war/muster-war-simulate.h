/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-generated-player.h"

/* This system's share of a generated player's orders. */
void muster_war_simulate (const MusterPlayer *self);
