/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-order-table.h"

#include <glib/gi18n-lib.h>

#include "muster-authority.h"
#include "muster-duellist.h"
#include "muster-paris-orders.h"
#include "muster-service.h"

static char *
warn_unless_spy (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  return man->spy ? NULL : g_strdup_printf (_ ("%s is not a spy, so he cannot spy"), man->name);
}

static char *
warn_if_never_poltroon (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  if (muster_orders_find (game, man, MUSTER_ORDER_NEVER_POLTROON) == NULL)
    return NULL;

  return g_strdup_printf (_ ("%s also has the order “never poltroon”, which prevails"), man->name);
}

static const MusterOrderInfo entries[] = {
#define MUSTER_ORDER(NAME, id, section, ...) { id, MUSTER_SECTION_##section, __VA_ARGS__ },
#include "orders/muster-orders.h"
#undef MUSTER_ORDER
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

char *
muster_order_section_dup_warning (MusterOrderSection section,
                                  MusterGame *game,
                                  const MusterSheet *man)
{
  MusterStatus status = muster_service_get_status (game, man);

  if (section == MUSTER_SECTION_FRONT && status != MUSTER_STATUS_FRONT)
    return g_strdup_printf (_ ("%s is not at the front; these orders count only if he goes there"),
                            man->name);
  if (section == MUSTER_SECTION_WEEK && status != MUSTER_STATUS_PARIS)
    return g_strdup_printf (_ ("%s is not in Paris; these orders count only if he returns"),
                            man->name);
  if (section == MUSTER_SECTION_CAPTIVITY && status != MUSTER_STATUS_CAPTIVE)
    return g_strdup_printf (_ ("%s is not a captive"), man->name);

  return NULL;
}
