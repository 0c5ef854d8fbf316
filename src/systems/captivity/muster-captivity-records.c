/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-captivity-records.h"

#define FIELD(kind, name, ...) MUSTER_FIELD (kind, name, MusterCaptivity, __VA_ARGS__)

static const MusterField fields[] = {
  FIELD (NUMBER, "failed-escapes", failed_escapes, MUSTER_FIELD_ENDS_WITH_FATE, .max = 9999),
  FIELD (NUMBER, "renown", renown, MUSTER_FIELD_PUBLIC, .max = 9999),
  FIELD (MONTH, "renown-until", renown_until, MUSTER_FIELD_PUBLIC),
};

MUSTER_DEFINE_RECORD_TYPE (muster_captivity_type,
                           "captivity",
                           MusterCaptivity,
                           fields,
                           .extends = &muster_sheet_type);
