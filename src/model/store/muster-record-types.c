/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-record-types.h"

#include "muster-text.h"

#define MUSTER_RECORD_TYPE(variable) extern const MusterRecordType variable;
#include "muster-all-record-types.h"

const MusterRecordType *const muster_record_types[] = {
#define MUSTER_RECORD_TYPE(variable) &(variable),
#include "muster-all-record-types.h"
  NULL,
};

const MusterRecordType *
muster_record_type_lookup (const char *name)
{
  for (int i = 0; muster_record_types[i] != NULL; i++)
    if (muster_same (muster_record_types[i]->name, name))
      return muster_record_types[i];

  return NULL;
}

const MusterField *
muster_record_type_find_field (const MusterRecordType *type, const char *name)
{
  const MusterField *field = muster_record_type_lookup_field (type, name);

  for (int i = 0; field == NULL && muster_record_types[i] != NULL; i++)
    if (muster_record_types[i]->extends == type)
      field = muster_record_type_lookup_field (muster_record_types[i], name);

  return field;
}

const MusterRecordType *
muster_record_type_get_holder (const MusterRecordType *type, const MusterField *field)
{
  for (int i = 0; muster_record_types[i] != NULL; i++)
    if (muster_record_types[i]->extends == type &&
        muster_record_type_lookup_field (muster_record_types[i], field->name) == field)
      return muster_record_types[i];

  return type;
}
