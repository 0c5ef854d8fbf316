/* SPDX-License-Identifier: MIT */

/* clang-format off */

MUSTER_RECORD_TYPE (muster_career_type)
MUSTER_RECORD_TYPE (muster_recurring_type)
