/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-career-records.h"

#define EDITABLE (MUSTER_FIELD_PUBLIC | MUSTER_FIELD_EDITABLE)
#define FIELD(kind, name, ...) MUSTER_FIELD (kind, name, MusterCareer, __VA_ARGS__)

static const MusterField fields[] = {
  FIELD (NUMBER, "rapier-practice", practice[MUSTER_WEAPON_RAPIER], MUSTER_FIELD_PUBLIC, .max = 99),
  FIELD (NUMBER, "sabre-practice", practice[MUSTER_WEAPON_SABRE], MUSTER_FIELD_PUBLIC, .max = 99),
  FIELD (NUMBER,
         "cutlass-practice",
         practice[MUSTER_WEAPON_CUTLASS],
         MUSTER_FIELD_PUBLIC,
         .max = 99),
  FIELD (NUMBER, "lessons", lessons, EDITABLE | MUSTER_FIELD_ADDITIVE, 0, 99),
  FIELD (NUMBER, "duty-done", duty_done, .max = 4),
  FIELD (NUMBER, "joined-week", joined_week, .max = 4),
  FIELD (MONTH, "raised", raised),
  FIELD (MONTH, "ma-gained", ma_gained),
};

MUSTER_DEFINE_RECORD_TYPE (muster_career_type,
                           "career",
                           MusterCareer,
                           fields,
                           .extends = &muster_sheet_type);
