/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-entity.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_UNIT (muster_unit_get_type ())

MUSTER_EXPORT
G_DECLARE_FINAL_TYPE (MusterUnit, muster_unit, MUSTER, UNIT, MusterEntity)

G_END_DECLS
