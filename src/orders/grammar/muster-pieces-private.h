/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib/gi18n-lib.h>

#include "muster-pieces.h"

/* What muster-pieces.c builds and muster-pieces-write.c writes out. */

#define MAX_EXTRAS 24

typedef struct {
  int length;
  const MusterOrder *conditions[MUSTER_MAX_CONDITIONS];
  guint flipped; /* a bit for each */
} Guard;

/* An order with all that belongs to it. */
typedef struct {
  MusterOrder order;
  guint given;
  MusterJoint joint;
  Guard guard;
  gboolean is_exception; /* "…, but if wounded, rest" goes before the week's other choices */
  gboolean is_written;   /* and not the action of an earlier line */
  gboolean is_twin;
  int n_extras;
  const MusterPiece *extras[MAX_EXTRAS];
  Guard extras_guard;
  guint guarded_extras; /* a bit for each */
} Unit;

typedef struct {
  MusterGrammar *grammar;
  const MusterLineContext *context;
  GError **error;
  GArray *units;
  int action; /* the unit that extras go to, or -1 */
  gboolean has_action;

  /* Of the present statement, which ends at a full stop or an "else". */
  guint first_unit;
  Guard governing;
  Guard waiting; /* conditions that may yet prove to lead or to trail */
  MusterJoint waiting_joint;
  Unit loose; /* holds extras that come before their action */
  const MusterPiece *last;
  gboolean is_else;
  gboolean is_twin;
  gboolean must_afford;

  /* What holds when the "else" is reached, if a condition can say so. */
  Guard otherwise;
  gboolean is_otherwise_known;
} Assembly;

static inline const MusterOrderInfo *
get_info (const Assembly *self, const MusterOrder *order)
{
  return &self->grammar->table->entries[order->kind];
}

static inline Unit *
get_unit (const Assembly *self, guint index)
{
  return &g_array_index (self->units, Unit, index);
}

static inline gboolean
is_action (const Assembly *self, const Unit *unit)
{
  return get_info (self, &unit->order)->section == MUSTER_SECTION_WEEK;
}

static inline gboolean
refuse (const Assembly *self, const char *reason)
{
  return muster_fail (self->error, MUSTER_ERROR_INVALID, "%s", reason);
}

/* Orders for the front count nowhere else, and he may go there only later in the month. */
static inline gboolean
is_implied (const Assembly *self, const MusterOrder *condition, const MusterOrderInfo *info)
{
  return info->section != MUSTER_SECTION_BEFORE &&
         info->section == get_info (self, condition)->implied_by && !condition->negated;
}

static inline gboolean
guard_add (const Assembly *self, Guard *guard, const MusterOrder *condition, gboolean is_flipped)
{
  if (guard->length == MUSTER_MAX_CONDITIONS)
    return refuse (self, _ ("an order can have at most four conditions"));

  guard->flipped |= (guint) is_flipped << guard->length;
  guard->conditions[guard->length++] = condition;

  return TRUE;
}

static inline gboolean
guard_extend (const Assembly *self, Guard *guard, const Guard *more)
{
  for (int i = 0; i < more->length; i++)
    if (!guard_add (self, guard, more->conditions[i], ((more->flipped >> i) & 1) != 0))
      return FALSE;

  return TRUE;
}

/* Adds the orders, with their conditions and extras. */
gboolean muster_assembly_write (const Assembly *self, GArray *orders);
