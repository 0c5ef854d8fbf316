/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-cause.h"

/* FNV-1a, by Fowler, Noll and Vo. Saved games hold what it gives. */
#define HASH_BASIS 2166136261U
#define HASH_PRIME 16777619U

static guint32
add_text (guint32 hash, const char *text)
{
  do
    hash = (hash ^ (guchar) *text) * HASH_PRIME;
  while (*text++ != '\0');

  return hash;
}

static guint32
hash_contents (const MusterOrder *order)
{
  guint32 hash = HASH_BASIS;

  for (guint i = 0; i < muster_order_type.n_fields; i++) {
    const MusterField *field = &muster_order_type.fields[i];
    MusterFieldScratch scratch;

    /* A sum, so that the order of the fields means nothing. */
    if (!muster_field_is_default (field, order) || muster_field_is_kind (field))
      hash +=
        add_text (add_text (HASH_BASIS, field->name), muster_field_format (field, order, &scratch));
  }

  return hash;
}

char *
muster_order_dup_cause (MusterGame *game, const MusterOrder *order)
{
  const char *bar = strrchr (order->id, '|');
  g_autofree char *dispatch = g_strndup (order->id, bar ? bar + 1 - order->id : 0);
  g_autoptr (GPtrArray) fellows = muster_game_list (game, &muster_order_type, dispatch);
  guint32 hash = hash_contents (order);

  /* A man may give the same order twice. */
  for (guint i = 0; i < fellows->len && fellows->pdata[i] != order; i++)
    hash += muster_record_equal (fellows->pdata[i], order);

  return g_strdup_printf ("%s%08x", dispatch, hash);
}

GPtrArray *
muster_order_list_effects (MusterGame *game, const MusterOrder *order, const GPtrArray *events)
{
  g_autofree char *cause = muster_order_dup_cause (game, order);
  GPtrArray *effects = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    if (muster_words_contain (event->orders, cause))
      g_ptr_array_add (effects, (gpointer) event);
  }

  return effects;
}

MusterCause
muster_cause_begin (MusterGame *game, const MusterOrder *order)
{
  MusterCause self = { game, muster_game_get_causes (game) };

  muster_cause_add (&self, order);

  return self;
}

void
muster_cause_add (MusterCause *self, const MusterOrder *order)
{
  const char *causes = muster_game_get_causes (self->game);
  /* A rule may make up an order, which is nobody's. */
  g_autofree char *cause = order && order->id ? muster_order_dup_cause (self->game, order) : NULL;

  if (cause != NULL && !muster_words_contain (causes, cause))
    muster_game_set_causes (
      self->game, muster_game_intern_take (self->game, muster_words_append (causes, cause)));
}

void
muster_cause_end (MusterCause *self)
{
  muster_game_set_causes (self->game, self->outer);
}
