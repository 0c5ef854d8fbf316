/* SPDX-License-Identifier: MIT */

/* clang-format off */

MUSTER_RECORD_TYPE (muster_saved_battle_type)
MUSTER_RECORD_TYPE (muster_battle_head_type)
MUSTER_RECORD_TYPE (muster_battle_event_type)
