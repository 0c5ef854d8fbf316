/* SPDX-License-Identifier: MIT */

/* clang-format off */

MUSTER_RECORD_TYPE (muster_affair_type)
MUSTER_RECORD_TYPE (muster_duel_type)
MUSTER_RECORD_TYPE (muster_duel_round_type)
