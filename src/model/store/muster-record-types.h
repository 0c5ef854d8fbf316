/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-record.h"

/* Every type of record but events, in the order of the saved game. NULL-terminated. */
extern const MusterRecordType *const muster_record_types[];

const MusterRecordType *muster_record_type_lookup (const char *name);

/* The field @name of @type or of one of its extensions, or NULL. */
const MusterField *muster_record_type_find_field (const MusterRecordType *type, const char *name);

/* Whichever of @type and its extensions has @field. */
const MusterRecordType *muster_record_type_get_holder (const MusterRecordType *type,
                                                       const MusterField *field);
