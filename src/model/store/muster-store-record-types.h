/* SPDX-License-Identifier: MIT */

/* clang-format off */

MUSTER_RECORD_TYPE (muster_state_type)
MUSTER_RECORD_TYPE (muster_own_row_type)
MUSTER_RECORD_TYPE (muster_house_rule_type)
