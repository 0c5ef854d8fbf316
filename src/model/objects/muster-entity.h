/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib-object.h>

#include "muster-export.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_ENTITY (muster_entity_get_type ())

MUSTER_EXPORT
G_DECLARE_DERIVABLE_TYPE (MusterEntity, muster_entity, MUSTER, ENTITY, GObject)

struct _MusterEntityClass {
  /*< private >*/
  GObjectClass parent_class;
  GPtrArray *fields;
};

MUSTER_EXPORT const char *muster_entity_get_id (MusterEntity *self);
MUSTER_EXPORT gboolean muster_entity_edit (MusterEntity *self,
                                           const char *property,
                                           const char *value,
                                           GError **error);

G_END_DECLS
