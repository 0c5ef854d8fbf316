/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-front-records.h"

#define EDITABLE (MUSTER_FIELD_PUBLIC | MUSTER_FIELD_EDITABLE)
#define FIELD(kind, name, ...) MUSTER_FIELD (kind, name, MusterFrontService, __VA_ARGS__)

static const MusterField fields[] = {
  FIELD (NUMBER, "fresh-damage", fresh_damage, .max = 9999),
  FIELD (NUMBER, "damage-at-start", damage_at_start, .max = 9999),
  FIELD (NUMBER, "new-shame", new_shame, .max = 9999),
  FIELD (FLAG, "spy", spy, EDITABLE | MUSTER_FIELD_SECRET),
  FIELD (MONTH, "spied", spied),
  FIELD (MONTH, "outshone", outshone),
  FIELD (WORD, "promotion-target", promotion_target, MUSTER_FIELD_ENDS_WITH_SERVICE),
  FIELD (FLAG, "served-at-frontier", served_at_frontier),
  FIELD (FLAG, "served-below-rank", served_below_rank),
  FIELD (NUMBER, "merit-promotions", merit_promotions, MUSTER_FIELD_PUBLIC, .max = 9999),
  FIELD (MONTH, "bound-until", bound_until, MUSTER_FIELD_PUBLIC),
};

MUSTER_DEFINE_RECORD_TYPE (muster_front_service_type,
                           "front-service",
                           MusterFrontService,
                           fields,
                           .extends = &muster_sheet_type);
