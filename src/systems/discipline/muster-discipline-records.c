/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-discipline-records.h"

#define FIELD(kind, name, ...) MUSTER_FIELD (kind, name, MusterDiscipline, __VA_ARGS__)

static const MusterField fields[] = {
  FIELD (WORD, "charges", charges, MUSTER_FIELD_PUBLIC),
  FIELD (MONTH, "charged", charged),
  FIELD (WORD, "accuser", accuser, .refers_to = "character"),
  FIELD (WORD, "reported", reported),
  FIELD (WORD, "reported-to", reported_to, .refers_to = "character"),
  FIELD (NUMBER, "embezzled", embezzled, .max = MUSTER_MAX_AMOUNT),
  FIELD (NUMBER, "extra-duty", extra_duty, MUSTER_FIELD_PUBLIC, .max = 99),
  FIELD (NUMBER, "new-duty", new_duty, .max = 99),
};

MUSTER_DEFINE_RECORD_TYPE (muster_discipline_type,
                           "discipline",
                           MusterDiscipline,
                           fields,
                           .extends = &muster_sheet_type);
