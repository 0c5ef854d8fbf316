/* SPDX-License-Identifier: MIT */

/* clang-format off */

MUSTER_RECORD_TYPE (muster_front_service_type)
