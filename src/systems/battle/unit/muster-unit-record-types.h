/* SPDX-License-Identifier: MIT */

/* clang-format off */

MUSTER_RECORD_TYPE (muster_combat_field_type)
MUSTER_RECORD_TYPE (muster_combat_area_type)
MUSTER_RECORD_TYPE (muster_combat_structure_type)
MUSTER_RECORD_TYPE (muster_combat_unit_type)
