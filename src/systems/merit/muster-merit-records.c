/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-merit-records.h"

#include "muster-merit.h"

const char *const muster_ethos_terms[] = {
  "lawful-good",     "neutral-good", "chaotic-good", "lawful-neutral", "true-neutral",
  "chaotic-neutral", "lawful-evil",  "neutral-evil", "chaotic-evil",   NULL,
};

#define EDITABLE (MUSTER_FIELD_PUBLIC | MUSTER_FIELD_EDITABLE)
#define FIELD(kind, name, ...) MUSTER_FIELD (kind, name, MusterMerit, __VA_ARGS__)

static const MusterField fields[] = {
  FIELD (NUMBER, "intelligence", intelligence, EDITABLE, 0, 99),
  FIELD (NUMBER, "wisdom", wisdom, EDITABLE, 0, 99),
  FIELD (NUMBER, "charisma", charisma, EDITABLE, 0, 99),
  FIELD (NUMBER, "strategy", strategy, EDITABLE, 0, MUSTER_MAX_STRATEGY),
  FIELD (NUMBER, "usual-strategy", usual_strategy, .max = MUSTER_MAX_STRATEGY),
  FIELD (CHOICE, "alignment", alignment, EDITABLE, .choices = muster_ethos_terms),
  FIELD (FLAG, "knight", is_knight, EDITABLE),
  FIELD (FLAG, "sex-prejudice", meets_sex_prejudice, EDITABLE),
  FIELD (NUMBER, "race-prejudice", race_prejudice, EDITABLE, 0, 18),
  FIELD (NUMBER, "status-bonus", status_bonus, EDITABLE, -20, 20),
  FIELD (NUMBER, "status-score", status_score, EDITABLE, 0, 99),
};

MUSTER_DEFINE_RECORD_TYPE (muster_merit_type,
                           "merit",
                           MusterMerit,
                           fields,
                           .extends = &muster_sheet_type,
                           .derive = muster_merit_derive_strategy);
