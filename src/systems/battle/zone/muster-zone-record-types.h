/* SPDX-License-Identifier: MIT */

/* clang-format off */

MUSTER_RECORD_TYPE (muster_zone_field_type)
MUSTER_RECORD_TYPE (muster_zone_type)
MUSTER_RECORD_TYPE (muster_zone_army_type)
MUSTER_RECORD_TYPE (muster_zone_unit_type)
