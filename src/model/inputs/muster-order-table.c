/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-order-table.h"

#include <glib/gi18n-lib.h>

#include "muster-order-words.h"

/* An argument may name any type. */
#define MUSTER_RECORD_TYPE(variable) extern const MusterRecordType variable;
#include "muster-all-record-types.h"

#define MUSTER_ORDER(NAME, ...) extern const MusterOrderHandler muster_order_handler_##NAME;
#include "muster-all-orders.h"

static const MusterOrderInfo entries[] = {
#define MUSTER_ORDER(NAME, id, section, title, rule, judge, cost, action, ...)                      \
  {                                                                                                 \
    id, MUSTER_SECTION_##section, title, rule, __VA_ARGS__, .handler = &muster_order_handler_##NAME \
  },
#include "muster-all-orders.h"
};

const MusterOrderTable muster_order_table = { entries, G_N_ELEMENTS (entries) };

static const char *const headings[MUSTER_N_SECTIONS] = {
  [MUSTER_SECTION_BEFORE] = N_ ("Before the month"),
  [MUSTER_SECTION_WEEK] = N_ ("Weeks"),
  [MUSTER_SECTION_FRONT] = N_ ("At the front"),
  [MUSTER_SECTION_CAPTIVITY] = N_ ("In captivity"),
  [MUSTER_SECTION_COLONEL] = N_ ("As colonel"),
  [MUSTER_SECTION_GENERAL] = N_ ("As general or minister"),
  [MUSTER_SECTION_DUELS] = N_ ("Duels"),
};

const MusterOrderInfo *
muster_order_kind_get_info (MusterOrderKind kind)
{
  return &entries[kind];
}

const MusterOrderInfo *
muster_order_info_lookup (const char *id)
{
  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++)
    if (muster_same (entries[i].id, id))
      return &entries[i];

  return NULL;
}

int
muster_order_info_count_arguments (const MusterOrderInfo *self)
{
  int count = 0;

  while (count < MUSTER_MAX_ARGUMENTS && self->arguments[count].name != NULL)
    count++;

  return count;
}

int
muster_order_info_lookup_argument (const MusterOrderInfo *self, const char *name)
{
  for (int i = 0; i < muster_order_info_count_arguments (self); i++)
    if (muster_same (self->arguments[i].name, name))
      return i;

  return -1;
}

gboolean
muster_order_info_is_complete (const MusterOrderInfo *self, guint given)
{
  for (int i = 0; i < muster_order_info_count_arguments (self); i++)
    if (!self->arguments[i].optional && !(given & (1U << i)))
      return FALSE;

  return TRUE;
}

gboolean
muster_order_info_has_week (const MusterOrderInfo *self)
{
  int index = muster_order_info_lookup_argument (self, "number");

  return index >= 0 && self->arguments[index].is_week;
}

const char *
muster_order_section_get_heading (MusterOrderSection section)
{
  return headings[section];
}

const char *
muster_order_section_get_title (MusterOrderSection section)
{
  return _ (headings[section]);
}

const MusterArgument *
muster_order_info_lookup_public_text (const MusterOrderInfo *self)
{
  int index = muster_order_info_lookup_argument (self, "text");

  return index >= 0 && self->arguments[index].is_public ? &self->arguments[index] : NULL;
}

gboolean
muster_order_table_covers (const MusterOrderTable *table, MusterOrderSection section)
{
  for (int i = 0; i < table->n_entries; i++)
    if (table->entries[i].section == section)
      return TRUE;

  return FALSE;
}
