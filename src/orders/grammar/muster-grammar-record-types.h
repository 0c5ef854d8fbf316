/* SPDX-License-Identifier: MIT */

/* clang-format off */

MUSTER_RECORD_TYPE (muster_remembered_type)
