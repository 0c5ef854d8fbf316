/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-pieces-private.h"

/* Gives @bare the extras of @other, if it has none and can take them all. */
static void
share_extras (const Assembly *self, Unit *bare, const Unit *other)
{
  if (bare->n_extras > 0 || !bare->is_written || other->guarded_extras != 0)
    return;

  for (int i = 0; i < other->n_extras; i++)
    if (!muster_words_contain (get_info (self, &bare->order)->extras,
                               other->extras[i]->match.info->id))
      return;

  for (int i = 0; i < other->n_extras; i++)
    bare->extras[bare->n_extras++] = other->extras[i];
}

static void
pair_twins (const Assembly *self)
{
  for (guint i = 1; i < self->units->len; i++)
    if (get_unit (self, i)->is_twin)
      share_extras (self, get_unit (self, i), get_unit (self, i - 1));
  for (guint i = self->units->len; i > 1; i--)
    if (get_unit (self, i - 1)->is_twin)
      share_extras (self, get_unit (self, i - 2), get_unit (self, i - 1));
}

static gboolean
check_extras (const Assembly *self, const Unit *unit)
{
  for (int i = 0; i < unit->n_extras; i++) {
    const MusterMatch *extra = &unit->extras[i]->match;
    g_autofree char *words = NULL, *action = NULL;

    if (muster_words_contain (get_info (self, &unit->order)->extras, extra->info->id) ||
        (extra->is_nothing && extra->after == NULL))
      continue;
    if (self->error == NULL)
      return FALSE;

    words = muster_grammar_print (self->grammar, &extra->order);
    action = muster_grammar_print (self->grammar, &unit->order);
    return muster_fail (self->error, MUSTER_ERROR_INVALID, _ ("“%1$s” does not go with “%2$s”"),
                        words, action);
  }

  return TRUE;
}

static gboolean
list_conditions (const Assembly *self, const Unit *unit, const Guard *more, MusterProviso *proviso)
{
  const MusterProviso *block = self->context->block;
  Guard guard = { 0 };

  for (int i = 0; block != NULL && i < block->n_conditions; i++)
    guard_add (self, &guard, &block->conditions[i], FALSE);
  if (!guard_extend (self, &guard, &unit->guard) || !guard_extend (self, &guard, more))
    return FALSE;

  for (int i = 0; i < guard.length; i++) {
    MusterOrder condition = *guard.conditions[i];
    const MusterOrderInfo *info = get_info (self, &condition);

    condition.negated ^= ((guard.flipped >> i) & 1) != 0;
    if (info->looks_back && !is_action (self, unit))
      return refuse (self, _ ("only a week’s order can depend on how the weeks go"));

    if (!is_implied (self, &condition, get_info (self, &unit->order)))
      proviso->conditions[proviso->n_conditions++] = condition;
  }

  return TRUE;
}

static gboolean
write_choice (const Assembly *self, const Unit *unit, gboolean with_guarded_extras, GArray *orders)
{
  MusterProviso proviso = { 0 };
  MusterOrder order = unit->order;
  g_autofree char *words = NULL;

  if (!list_conditions (self, unit, with_guarded_extras ? &unit->extras_guard : &(Guard){ 0 },
                        &proviso))
    return FALSE;

  if (muster_order_info_has_week (get_info (self, &order)) && order.number == 0)
    order.number = self->context->own_week;

  if (!is_action (self, unit)) {
    words = muster_proviso_print (&proviso, self->grammar->table);
    order.proviso = muster_pool_intern (self->grammar->pool, words);
  } else if (unit->is_written) {
    g_array_append_vals (orders, proviso.conditions, proviso.n_conditions);
  }

  if (unit->is_written)
    g_array_append_val (orders, order);
  for (int i = 0; i < unit->n_extras; i++)
    if (!unit->extras[i]->match.is_nothing &&
        (with_guarded_extras || !(unit->guarded_extras & (1U << i))))
      g_array_append_vals (orders, &unit->extras[i]->match.order, 1);

  return TRUE;
}

static gboolean
write_units (const Assembly *self, gboolean exceptions, GArray *orders)
{
  for (guint i = 0; i < self->units->len; i++) {
    const Unit *unit = get_unit (self, i);

    if (unit->is_exception == exceptions &&
        !(check_extras (self, unit) &&
          (unit->guarded_extras == 0 || write_choice (self, unit, TRUE, orders)) &&
          write_choice (self, unit, FALSE, orders)))
      return FALSE;
  }

  return TRUE;
}

gboolean
muster_assembly_write (const Assembly *self, GArray *orders)
{
  pair_twins (self);

  return write_units (self, TRUE, orders) && write_units (self, FALSE, orders);
}
