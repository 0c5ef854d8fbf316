/* SPDX-License-Identifier: MIT */

/* clang-format off */

MUSTER_RECORD_TYPE (muster_standing_type)
MUSTER_RECORD_TYPE (muster_portfolio_type)
MUSTER_RECORD_TYPE (muster_club_type)
MUSTER_RECORD_TYPE (muster_title_type)
MUSTER_RECORD_TYPE (muster_lady_type)
MUSTER_RECORD_TYPE (muster_office_type)
MUSTER_RECORD_TYPE (muster_suit_type)
MUSTER_RECORD_TYPE (muster_loan_type)
MUSTER_RECORD_TYPE (muster_ban_type)
