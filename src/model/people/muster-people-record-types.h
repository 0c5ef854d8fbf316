/* SPDX-License-Identifier: MIT */

/* clang-format off */

MUSTER_RECORD_TYPE (muster_sheet_type)
MUSTER_RECORD_TYPE (muster_earlier_event_type)
