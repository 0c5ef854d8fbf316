/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-order.h"

static const char *const scope_ids[] = { "month", "standing", "fallback" };

static const char *const kind_ids[] = {
#define MUSTER_ORDER(NAME, id, ...) id,
#include "muster-all-orders.h"
  NULL,
};

static const MusterField order_fields[] = {
  MUSTER_FIELD (CHOICE, "kind", MusterOrder, kind, .choices = kind_ids),
  MUSTER_FIELD (NUMBER, "week", MusterOrder, week, .max = MUSTER_N_WEEKS),
  MUSTER_FIELD (FLAG, "negated", MusterOrder, negated),
  MUSTER_FIELD (WORD, "proviso", MusterOrder, proviso),
  MUSTER_FIELD (WORD, "word", MusterOrder, word),
  MUSTER_FIELD (WORD, "other-word", MusterOrder, other_word),
  MUSTER_FIELD (NUMBER, "number", MusterOrder, number, MUSTER_ANY_AMOUNT),
  MUSTER_FIELD (NUMBER, "other-number", MusterOrder, other_number, MUSTER_ANY_AMOUNT),
  MUSTER_FIELD (WORD, "who", MusterOrder, who),
  MUSTER_FIELD (WORD, "unit", MusterOrder, unit),
  MUSTER_FIELD (WORD, "other-unit", MusterOrder, other_unit),
  MUSTER_FIELD (WORD, "post", MusterOrder, post),
  MUSTER_FIELD (WORD, "rank", MusterOrder, rank),
  MUSTER_FIELD (TEXT, "text", MusterOrder, text),
};

static const MusterField dispatch_fields[] = {
  MUSTER_FIELD (MONTH, "month", MusterDispatch, month),
  MUSTER_FIELD (TEXT, "text", MusterDispatch, text),
  MUSTER_FIELD (TEXT, "press", MusterDispatch, press),
  MUSTER_FIELD (TEXT, "notes", MusterDispatch, notes),
  MUSTER_FIELD (TEXT, "held", MusterDispatch, held),
  MUSTER_FIELD (TEXT, "unread", MusterDispatch, unread),
  MUSTER_FIELD (WORD, "message", MusterDispatch, sources),
  MUSTER_FIELD (TEXT, "base", MusterDispatch, base),
  MUSTER_FIELD (WORD, "since", MusterDispatch, since),
  MUSTER_FIELD (WORD, "mail", MusterDispatch, mail),
};

typedef struct {
  MUSTER_RECORD_HEAD;
  MusterMonth month;
} Lapse;

static const MusterField lapse_fields[] = {
  MUSTER_FIELD (MONTH, "month", Lapse, month),
};

MUSTER_DEFINE_RECORD_TYPE (muster_lapse_type, "lapse", Lapse, lapse_fields, .is_input = FALSE);
MUSTER_DEFINE_RECORD_TYPE (muster_order_type, "order", MusterOrder, order_fields, .is_input = TRUE);
MUSTER_DEFINE_RECORD_TYPE (muster_dispatch_type,
                           "dispatch",
                           MusterDispatch,
                           dispatch_fields,
                           .is_input = TRUE);

const MusterField *
muster_argument_get_field (const MusterArgument *self)
{
  return muster_record_type_lookup_field (&muster_order_type, self->name);
}

/* With no month, the prefix of the ids of them all. */
static char *
dup_dispatch_id (const MusterSheet *man, MusterOrderScope scope, MusterMonth month)
{
  MusterMonthCode code =
    month != MUSTER_MONTH_NONE ? muster_month_get_code (month) : (MusterMonthCode){ "" };

  /* A month's orders sort by month, so that new ones go at the end however long the game is. */
  if (scope == MUSTER_SCOPE_MONTH)
    return g_strjoin ("|", scope_ids[scope], code.text, man->id, "", NULL);

  return g_strjoin ("|", scope_ids[scope], man->id, code.text,
                    month != MUSTER_MONTH_NONE ? "" : NULL, NULL);
}

const MusterDispatch *
muster_dispatch_lookup_sent (MusterGame *game,
                             const MusterSheet *man,
                             MusterOrderScope scope,
                             MusterMonth month)
{
  g_autofree char *id = dup_dispatch_id (man, scope, month);

  return muster_game_lookup (game, &muster_dispatch_type, id);
}

/* Lasting orders are kept under the month of each change, so that a month that is rewound runs
 * again by the orders that held then. */
const MusterDispatch *
muster_dispatch_lookup_in_force (MusterGame *game,
                                 const MusterSheet *man,
                                 MusterOrderScope scope,
                                 MusterMonth month)
{
  const MusterDispatch *latest = NULL;
  g_autoptr (GPtrArray) dispatches = NULL;
  g_autofree char *prefix = NULL;

  if (scope == MUSTER_SCOPE_MONTH)
    return muster_dispatch_lookup_sent (game, man, scope, month);

  prefix = dup_dispatch_id (man, scope, MUSTER_MONTH_NONE);
  dispatches = muster_game_list (game, &muster_dispatch_type, prefix);
  MUSTER_FOR_EACH (MusterDispatch, dispatch, dispatches) {
    if (dispatch->month <= month)
      latest = dispatch;
  }

  return latest;
}

const MusterDispatch *
muster_dispatch_lookup (MusterGame *game, const MusterSheet *man, MusterOrderScope scope)
{
  return muster_dispatch_lookup_in_force (game, man, scope, muster_game_get_month (game));
}

gboolean
muster_orders_have_arrived (MusterGame *game, const MusterSheet *man)
{
  for (MusterOrderScope scope = 0; scope < MUSTER_N_SCOPES; scope++)
    if (muster_dispatch_lookup_sent (game, man, scope, muster_game_get_month (game)) != NULL)
      return TRUE;

  return FALSE;
}

GPtrArray *
muster_dispatch_list_orders (MusterGame *game, const MusterDispatch *self)
{
  return self ? muster_game_list (game, &muster_order_type, self->id) : g_ptr_array_new ();
}

gboolean
muster_order_is_lasting (const MusterOrder *self)
{
  return !g_str_has_prefix (self->id, scope_ids[MUSTER_SCOPE_MONTH]);
}

static gboolean
share_place (const MusterOrderTable *table, const MusterOrder *a, const MusterOrder *b)
{
  const MusterOrderInfo *info = &table->entries[a->kind];

  if (a->week > 0 || b->week > 0)
    return FALSE;
  if (info->place == NULL)
    return a->kind == b->kind && !info->repeats;

  return muster_same (info->place, table->entries[b->kind].place) && muster_same (a->who, b->who);
}

gboolean
muster_orders_are_rivals (const MusterOrderTable *table, const MusterOrder *a, const MusterOrder *b)
{
  return share_place (table, a, b) && muster_same (a->proviso, b->proviso);
}

gboolean
muster_dispatch_is_partial (MusterGame *game, const MusterDispatch *self)
{
  g_autoptr (GPtrArray) orders = muster_dispatch_list_orders (game, self);

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    if (muster_order_kind_get_info (order->kind)->section != MUSTER_SECTION_DUELS)
      return FALSE;
  }

  return self != NULL &&
         (orders->len > 0 || self->press || self->held || self->notes || self->unread);
}

static gboolean
overrides (const MusterOrder *order, const MusterOrder *lasting)
{
  if (lasting->week > 0)
    return order->week == lasting->week;
  if (order->proviso != NULL)
    return FALSE;

  /* An order about one man leaves in force what was said of another, or of all. */
  if (muster_order_kind_get_info (lasting->kind)->place != NULL)
    return share_place (&muster_order_table, order, lasting);

  return order->kind == lasting->kind;
}

static gboolean
is_overridden (const MusterOrder *lasting, GPtrArray *orders)
{
  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    if (overrides (order, lasting))
      return TRUE;
  }

  return FALSE;
}

/* Puts before @orders those of @lasting that they leave in force. */
static void
add_lasting (MusterGame *game, GPtrArray *orders, const MusterDispatch *lasting)
{
  g_autoptr (GPtrArray) candidates = muster_dispatch_list_orders (game, lasting);
  g_autoptr (GPtrArray) later = g_ptr_array_copy (orders, NULL, NULL);
  int place = 0;

  MUSTER_FOR_EACH (MusterOrder, order, candidates) {
    if (!is_overridden (order, later))
      g_ptr_array_insert (orders, place++, (gpointer) order);
  }
}

GPtrArray *
muster_orders_list_for_month (MusterGame *game, const MusterSheet *man, MusterMonth month)
{
  const MusterDispatch *sent =
    muster_dispatch_lookup_in_force (game, man, MUSTER_SCOPE_MONTH, month);
  const MusterDispatch *fallback =
    muster_dispatch_lookup_in_force (game, man, MUSTER_SCOPE_FALLBACK, month);
  GPtrArray *orders = muster_dispatch_list_orders (game, sent);

  if (fallback != NULL && (sent == NULL || muster_dispatch_is_partial (game, sent)))
    add_lasting (game, orders, fallback);
  add_lasting (game, orders,
               muster_dispatch_lookup_in_force (game, man, MUSTER_SCOPE_STANDING, month));

  return orders;
}

static char *
dup_lapse_id (const MusterOrder *order, MusterMonth month)
{
  return g_strconcat (muster_month_get_code (month).text, "|", order->id, NULL);
}

void
muster_order_lapse (MusterGame *game, const MusterOrder *order)
{
  g_autofree char *id = dup_lapse_id (order, muster_game_get_month (game));
  Lapse *lapse = muster_game_add (game, &muster_lapse_type, id);

  lapse->month = muster_game_get_month (game);
}

/* An order whose proviso holds is the exception to those for the same place. */
GPtrArray *
muster_orders_list_followed (MusterGame *game, const MusterSheet *man, MusterMonth month)
{
  GPtrArray *orders = muster_orders_list_for_month (game, man, month);
  g_autoptr (GPtrArray) exceptions = g_ptr_array_new ();

  for (guint i = orders->len; i > 0; i--) {
    const MusterOrder *order = orders->pdata[i - 1];
    g_autofree char *id = order->proviso != NULL ? dup_lapse_id (order, month) : NULL;

    if (id != NULL && muster_game_lookup (game, &muster_lapse_type, id) != NULL)
      g_ptr_array_remove_index (orders, i - 1);
    else if (id != NULL)
      g_ptr_array_add (exceptions, (gpointer) order);
  }

  if (month == muster_game_get_month (game) && muster_game_get_state (game)->step == NULL)
    return orders;

  MUSTER_FOR_EACH (MusterOrder, exception, exceptions) {
    for (guint i = orders->len; i > 0 && g_ptr_array_find (orders, exception, NULL); i--)
      if (orders->pdata[i - 1] != exception &&
          share_place (&muster_order_table, exception, orders->pdata[i - 1]))
        g_ptr_array_remove_index (orders, i - 1);
  }

  return orders;
}

/* Every step asks for every man's orders, so they are worked out once a month. */
typedef struct {
  MusterMonth month;
  guint generation;
  gboolean has_begun;
  GHashTable *orders; /* by sheet */
} Memo;

static void
free_memo (gpointer data)
{
  g_hash_table_unref (((Memo *) data)->orders);
  g_free (data);
}

static GPtrArray *
get_orders (MusterGame *game, const MusterSheet *man)
{
  guint generation = muster_game_get_generation (game, &muster_order_type) +
                     muster_game_get_generation (game, &muster_dispatch_type) +
                     muster_game_get_generation (game, &muster_lapse_type);
  gboolean has_begun = muster_game_get_state (game)->step != NULL;
  Memo *memo = g_object_get_data (G_OBJECT (game), "muster-orders-memo");
  GPtrArray *orders;

  if (memo == NULL || memo->generation != generation || memo->has_begun != has_begun ||
      memo->month != muster_game_get_month (game)) {
    memo = g_new (Memo, 1);
    *memo = (Memo){ muster_game_get_month (game), generation, has_begun,
                    g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref) };
    g_object_set_data_full (G_OBJECT (game), "muster-orders-memo", memo, free_memo);
  }

  orders = g_hash_table_lookup (memo->orders, man);
  if (orders == NULL) {
    orders = muster_orders_list_followed (game, man, memo->month);
    g_hash_table_insert (memo->orders, (gpointer) man, orders);
  }

  return orders;
}

GPtrArray *
muster_orders_list (MusterGame *game, const MusterSheet *man)
{
  return g_ptr_array_copy (get_orders (game, man), NULL, NULL);
}

const MusterOrder *
muster_orders_find (MusterGame *game, const MusterSheet *man, MusterOrderKind kind)
{
  GPtrArray *orders = get_orders (game, man);
  const MusterOrder *found = NULL;

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    if (order->kind == kind)
      found = order;
  }

  return found;
}

void
muster_dispatch_remove (MusterGame *game, const MusterDispatch *self)
{
  g_autoptr (GPtrArray) orders = muster_dispatch_list_orders (game, self);

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    muster_game_remove (game, order);
  }
  if (self != NULL)
    muster_game_remove (game, self);
}

MusterDispatch *
muster_dispatch_replace (MusterGame *game,
                         const MusterSheet *man,
                         MusterOrderScope scope,
                         MusterMonth month)
{
  g_autofree char *id = dup_dispatch_id (man, scope, month);
  MusterDispatch *self;

  muster_dispatch_remove (game, muster_game_lookup (game, &muster_dispatch_type, id));
  self = muster_game_add (game, &muster_dispatch_type, id);
  self->month = month;

  return self;
}

void
muster_dispatch_add (MusterGame *game, const MusterDispatch *self, const MusterOrder *order)
{
  g_autoptr (GPtrArray) orders = muster_dispatch_list_orders (game, self);
  g_autofree char *id = g_strdup_printf ("%s%03u", self->id, orders->len + 1);
  MusterOrder *added = muster_game_add (game, &muster_order_type, id);

  for (gsize i = 0; i < G_N_ELEMENTS (order_fields); i++) {
    const MusterField *field = &order_fields[i];

    if (muster_field_is_string (field))
      G_STRUCT_MEMBER (const char *, added, field->offset) =
        muster_game_intern (game, muster_field_get_string (field, order));
    else
      muster_field_copy (field, added, order);
  }
}

void
muster_orders_add (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  const MusterDispatch *sent = muster_dispatch_lookup (game, man, MUSTER_SCOPE_MONTH);

  if (sent == NULL)
    sent = muster_dispatch_replace (game, man, MUSTER_SCOPE_MONTH, muster_game_get_month (game));

  muster_dispatch_add (game, sent, order);
}
