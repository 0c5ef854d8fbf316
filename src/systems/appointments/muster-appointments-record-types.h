/* SPDX-License-Identifier: MIT */

/* clang-format off */

MUSTER_RECORD_TYPE (muster_brevet_type)
MUSTER_RECORD_TYPE (muster_candidacy_type)
