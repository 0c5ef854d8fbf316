/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-order-draft.h"

#include <glib/gi18n.h>

#include "muster-order-handler.h"
#include "muster-proviso.h"

static GPtrArray *
get_orders (MusterOrderDraft *self)
{
  return self->reading->orders[MUSTER_SCOPE_MONTH];
}

static gboolean
is_in (MusterOrderDraft *self, const MusterOrder *order, MusterOrderSection section)
{
  return order != NULL && muster_order_draft_get_info (self, order)->section == section;
}

static MusterOrder
get_blank (MusterOrderDraft *self, const MusterOrderInfo *info, int week)
{
  return (MusterOrder){ .kind = (int) (info - self->reading->table->entries), .week = week };
}

static guint
get_index (MusterOrderDraft *self, const MusterOrder *order)
{
  guint index = 0;

  g_ptr_array_find (get_orders (self), order, &index);

  return index;
}

MusterOrderDraft *
muster_order_draft_new (MusterGame *game, const MusterReading *reading, MusterOrderScope scope)
{
  MusterOrderDraft *self = g_new (MusterOrderDraft, 1);
  const GPtrArray *orders = reading->orders[scope];

  *self = (MusterOrderDraft){ game, muster_reading_new (game, reading->who), g_ptr_array_new () };
  self->reading->table = reading->table;
  for (guint i = 0; orders != NULL && i < orders->len; i++)
    muster_reading_add (self->reading, MUSTER_SCOPE_MONTH, orders->pdata[i]);

  return self;
}

void
muster_order_draft_free (MusterOrderDraft *self)
{
  muster_reading_free (self->reading);
  g_ptr_array_unref (self->barred);
  g_free (self);
}

/* A week's chain */

/* The action or condition before @order in its week, or for a @step of 1 after it; or NULL. The one
 * before an extra is its action. */
static const MusterOrder *
get_neighbour (MusterOrderDraft *self, const MusterOrder *order, int step)
{
  GPtrArray *orders = get_orders (self);

  for (guint i = get_index (self, order) + step; order->week > 0 && i < orders->len; i += step) {
    const MusterOrder *neighbour = orders->pdata[i];

    if (!is_in (self, neighbour, MUSTER_SECTION_EXTRA))
      return neighbour->week == order->week ? neighbour : NULL;
  }

  return NULL;
}

/* The index after the last extra of @action. */
static guint
get_end_of_extras (MusterOrderDraft *self, const MusterOrder *action)
{
  GPtrArray *orders = get_orders (self);
  guint end = get_index (self, action) + 1;

  while (end < orders->len && is_in (self, orders->pdata[end], MUSTER_SECTION_EXTRA))
    end++;

  return end;
}

static const char *
get_link (MusterOrderDraft *self, const MusterOrder *order)
{
  const MusterOrder *before = get_neighbour (self, order, -1);

  if (is_in (self, order, MUSTER_SECTION_EXTRA))
    /* Translators: joins something such as "Carouse" to a week's action. */
    return _ ("And");
  if (is_in (self, order, MUSTER_SECTION_CONDITION) &&
      is_in (self, before, MUSTER_SECTION_CONDITION))
    return _ ("And if");
  if (is_in (self, order, MUSTER_SECTION_CONDITION))
    return before != NULL ? _ ("Else if") : _ ("If");
  if (before != NULL)
    return is_in (self, before, MUSTER_SECTION_CONDITION) ? _ ("Then") : _ ("Else");

  return NULL;
}

char *
muster_order_draft_dup_link (MusterOrderDraft *self, const MusterOrder *order)
{
  g_autoptr (MusterProviso) proviso = muster_proviso_parse (self->reading->table, order->proviso);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) conditions = NULL;

  if (proviso == NULL)
    return g_strdup (get_link (self, order));

  for (int i = 0; i < proviso->n_conditions; i++) {
    g_autofree char *words = muster_order_print (&proviso->conditions[i], self->game);

    g_strv_builder_add (builder, words);
  }
  conditions = g_strv_builder_end (builder);

  return g_strjoinv (", ", conditions);
}

/* What counts */

gboolean
muster_argument_is_missing (const MusterArgument *argument, const MusterOrder *order)
{
  gboolean zero_counts =
    argument->kind == MUSTER_ARGUMENT_NUMBER && argument->min <= 0 && argument->max >= 0;

  return !argument->optional && !zero_counts &&
         muster_field_is_default (muster_argument_get_field (argument), order);
}

static gboolean
has_arguments (MusterOrderDraft *self, const MusterOrder *order)
{
  const MusterOrderInfo *info = muster_order_draft_get_info (self, order);

  for (int i = 0; i < muster_order_info_count_arguments (info); i++)
    if (muster_argument_is_missing (&info->arguments[i], order))
      return FALSE;

  return TRUE;
}

/* A condition and the order that it guards count together or not at all. An extra counts only with
 * its action, or it would join the one before. */
static gboolean
is_finished (MusterOrderDraft *self, const MusterOrder *order)
{
  const MusterOrder *before = get_neighbour (self, order, -1);
  const MusterOrder *after = get_neighbour (self, order, 1);

  if (!has_arguments (self, order))
    return FALSE;
  if (is_in (self, order, MUSTER_SECTION_EXTRA))
    return before != NULL && is_finished (self, before);
  if (is_in (self, order, MUSTER_SECTION_CONDITION))
    return after != NULL && is_finished (self, after);

  for (; is_in (self, before, MUSTER_SECTION_CONDITION); before = get_neighbour (self, before, -1))
    if (!has_arguments (self, before))
      return FALSE;

  return TRUE;
}

static gboolean
counts (MusterOrderDraft *self, const MusterOrder *order)
{
  return is_finished (self, order) && !g_ptr_array_find (self->barred, order, NULL);
}

/* The order that counts and that cannot hold beside @order, or NULL. */
static const MusterOrder *
lookup_rival (MusterOrderDraft *self, const MusterOrder *order)
{
  MUSTER_FOR_EACH (MusterOrder, other, get_orders (self)) {
    if (other != order && muster_orders_are_rivals (self->reading->table, other, order) &&
        counts (self, other))
      return other;
  }

  return NULL;
}

/* An order that repeats is a rival only for one man, who may be still to choose. So it does not
 * replace the other, but waits until they differ. */
void
muster_order_draft_review (MusterOrderDraft *self, const MusterOrder *edited)
{
  if (edited != NULL && !g_ptr_array_find (self->barred, edited, NULL))
    g_ptr_array_add (self->barred, (gpointer) edited);

  for (guint i = self->barred->len; i > 0; i--)
    if (lookup_rival (self, self->barred->pdata[i - 1]) == NULL)
      g_ptr_array_remove_index (self->barred, i - 1);
}

GPtrArray *
muster_order_draft_list_counting (MusterOrderDraft *self)
{
  GPtrArray *counting = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterOrder, order, get_orders (self)) {
    if (counts (self, order))
      g_ptr_array_add (counting, (gpointer) order);
  }

  return counting;
}

char *
muster_order_draft_dup_warning (MusterOrderDraft *self, const MusterOrder *order)
{
  if (!is_finished (self, order))
    return g_strdup (_ ("Unfinished, so it does not count yet"));
  if (!counts (self, order))
    /* Translators: %s is the title of another order. */
    return g_strdup_printf (
      _ ("It cannot hold beside “%s”, so it does not count yet"),
      _ (muster_order_draft_get_info (self, lookup_rival (self, order))->title));

  return muster_order_dup_warning (self->reading->table, self->game,
                                   muster_sheet_lookup (self->game, self->reading->who), order,
                                   get_orders (self));
}

/* Adding and removing */

GPtrArray *
muster_order_draft_list (MusterOrderDraft *self, MusterOrderSection section, int week)
{
  GPtrArray *given = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterOrder, order, get_orders (self)) {
    if (order->week == week && (week > 0 || is_in (self, order, section)))
      g_ptr_array_add (given, (gpointer) order);
  }

  return given;
}

static gboolean
can_add (MusterOrderDraft *self, const MusterOrderInfo *info)
{
  return get_orders (self)->len < MUSTER_MAX_ORDERS && muster_order_is_played (self->game, info);
}

GPtrArray *
muster_order_draft_list_offers (MusterOrderDraft *self, MusterOrderSection section, int week)
{
  const MusterOrderTable *table = self->reading->table;
  g_autoptr (GPtrArray) given = muster_order_draft_list (self, section, week);
  const MusterOrder *last = given->len > 0 ? given->pdata[given->len - 1] : NULL;
  gboolean takes_condition = week > 0 && !is_in (self, last, MUSTER_SECTION_CONDITION);
  GPtrArray *offers = g_ptr_array_new ();

  for (int kind = 0; kind < table->n_entries; kind++) {
    const MusterOrderInfo *info = &table->entries[kind];
    gboolean fits =
      info->section == section || (takes_condition && info->section == MUSTER_SECTION_CONDITION);

    MUSTER_FOR_EACH (MusterOrder, order, given)
      fits &= (int) order->kind != kind || info->repeats || week > 0;
    if (fits && can_add (self, info))
      g_ptr_array_add (offers, (gpointer) info);
  }

  return offers;
}

GPtrArray *
muster_order_draft_list_extras (MusterOrderDraft *self, const MusterOrder *action)
{
  const MusterOrderTable *table = self->reading->table;
  const char *extras = muster_order_draft_get_info (self, action)->extras;
  guint first = get_index (self, action) + 1, end = get_end_of_extras (self, action);
  GPtrArray *offers = g_ptr_array_new ();

  for (int kind = 0; extras != NULL && kind < table->n_entries; kind++) {
    const MusterOrderInfo *info = &table->entries[kind];
    gboolean fits = muster_words_contain (extras, info->id);

    for (guint i = first; i < end; i++)
      fits &= (int) ((MusterOrder *) get_orders (self)->pdata[i])->kind != kind || info->repeats;
    if (fits && can_add (self, info))
      g_ptr_array_add (offers, (gpointer) info);
  }

  return offers;
}

char *
muster_order_draft_dup_note (MusterOrderDraft *self, const MusterOrderInfo *info, int week)
{
  MusterOrder blank = get_blank (self, info, week);
  const MusterOrder *rival = info->repeats ? NULL : lookup_rival (self, &blank);

  if (info->section == MUSTER_SECTION_CONDITION)
    return g_strdup (_ ("A condition for the next order"));
  if (rival == NULL)
    return NULL;

  /* Translators: %s is the title of another order. */
  return g_strdup_printf (_ ("Replaces “%s”"),
                          _ (muster_order_draft_get_info (self, rival)->title));
}

const MusterOrder *
muster_order_draft_add (MusterOrderDraft *self, const MusterOrderInfo *info, int week)
{
  MusterOrder blank = get_blank (self, info, week);
  const MusterOrder *added = NULL;

  muster_reading_add (self->reading, MUSTER_SCOPE_MONTH, &blank);
  MUSTER_FOR_EACH (MusterOrder, order, get_orders (self)) {
    if (order->kind == blank.kind && order->week == week)
      added = order;
  }

  return added;
}

const MusterOrder *
muster_order_draft_add_extra (MusterOrderDraft *self,
                              const MusterOrderInfo *info,
                              const MusterOrder *action)
{
  guint place = get_end_of_extras (self, action);
  const MusterOrder *added = muster_order_draft_add (self, info, action->week);

  g_ptr_array_remove (get_orders (self), (gpointer) added);
  g_ptr_array_insert (get_orders (self), (int) place, (gpointer) added);

  return added;
}

void
muster_order_draft_remove (MusterOrderDraft *self, const MusterOrder *order)
{
  guint first = get_index (self, order);
  guint end =
    is_in (self, order, MUSTER_SECTION_WEEK) ? get_end_of_extras (self, order) : first + 1;

  g_ptr_array_remove (self->barred, (gpointer) order);
  g_ptr_array_remove_range (get_orders (self), first, end - first);
}
