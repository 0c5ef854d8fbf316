/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-error.h"
