/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-appointments-records.h"

#define FIELD(kind, name, ...) MUSTER_FIELD (kind, name, MusterBrevet, __VA_ARGS__)

static const MusterField fields[] = {
  FIELD (FLAG, "on-probation", on_probation, MUSTER_FIELD_ENDS_WITH_RANK),
};

MUSTER_DEFINE_RECORD_TYPE (muster_brevet_type,
                           "brevet",
                           MusterBrevet,
                           fields,
                           .extends = &muster_sheet_type);
