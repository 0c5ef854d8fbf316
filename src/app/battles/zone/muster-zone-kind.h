/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-battle-kind.h"

extern const MusterBattleKind muster_zone_kind;
