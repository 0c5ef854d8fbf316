/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-chain.h"
#include "muster-character.h"
#include "muster-entity.h"
#include "muster-entry.h"
#include "muster-error.h"
#include "muster-game-file.h"
#include "muster-game.h"
#include "muster-play.h"
#include "muster-unit.h"
