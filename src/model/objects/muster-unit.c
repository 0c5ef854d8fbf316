/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-unit.h"

#include "muster-army.h"
#include "muster-entity-private.h"

/**
 * MusterUnit:
 *
 * Any node of the army, from the Army of France down to a company.
 */

struct _MusterUnit {
  MusterEntity parent_instance;
};

G_DEFINE_FINAL_TYPE (MusterUnit, muster_unit, MUSTER_TYPE_ENTITY)

static void
muster_unit_class_init (MusterUnitClass *klass)
{
  muster_entity_class_install_fields (MUSTER_ENTITY_CLASS (klass), &muster_unit_data_type);
}

static void
muster_unit_init (MusterUnit *self)
{
}
