/* SPDX-License-Identifier: MIT */

/* clang-format off */

MUSTER_RECORD_TYPE (muster_force_type)
MUSTER_RECORD_TYPE (muster_unit_data_type)
MUSTER_RECORD_TYPE (muster_post_type)
MUSTER_RECORD_TYPE (muster_former_type)
