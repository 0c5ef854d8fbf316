/* SPDX-License-Identifier: MIT */

/* clang-format off */

MUSTER_RECORD_TYPE (muster_message_type)
MUSTER_RECORD_TYPE (muster_dispatch_type)
MUSTER_RECORD_TYPE (muster_order_type)
MUSTER_RECORD_TYPE (muster_lapse_type)
MUSTER_RECORD_TYPE (muster_answer_type)
MUSTER_RECORD_TYPE (muster_overrule_type)
MUSTER_RECORD_TYPE (muster_note_type)
MUSTER_RECORD_TYPE (muster_publishing_type)
MUSTER_RECORD_TYPE (muster_edition_type)
MUSTER_RECORD_TYPE (muster_rewording_type)
