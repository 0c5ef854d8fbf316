/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "muster-orders-text.h"

static void
remark_free (gpointer data)
{
  MusterRemark *remark = data;

  g_free (remark->message);
  g_free (remark);
}

MusterReading *
muster_reading_new (MusterGame *game, const char *who)
{
  MusterReading *self = g_new0 (MusterReading, 1);

  self->table = &muster_order_table;
  self->pool = muster_pool_new (muster_game_get_pool (game));
  self->who = muster_pool_intern (self->pool, who);
  self->month = muster_game_get_month (game);
  self->orders[MUSTER_SCOPE_MONTH] = g_ptr_array_new ();
  self->remarks = g_ptr_array_new_with_free_func (remark_free);

  return self;
}

MusterReading *
muster_reading_new_stored (MusterGame *game, const MusterSheet *man)
{
  MusterReading *self = muster_reading_new (game, man->id);
  const MusterDispatch *sent = muster_dispatch_lookup (game, man, MUSTER_SCOPE_MONTH);

  for (MusterOrderScope scope = 0; scope < MUSTER_N_SCOPES; scope++) {
    g_autoptr (GPtrArray) orders =
      muster_dispatch_list_orders (game, muster_dispatch_lookup (game, man, scope));

    MUSTER_FOR_EACH (MusterOrder, order, orders) {
      muster_reading_add (self, scope, order);
    }
  }

  if (sent != NULL) {
    self->text = sent->text;
    self->press = sent->press;
    self->notes = sent->notes;
  }

  return self;
}

void
muster_reading_free (MusterReading *self)
{
  for (MusterOrderScope scope = 0; scope < MUSTER_N_SCOPES; scope++)
    g_clear_pointer (&self->orders[scope], g_ptr_array_unref);
  g_ptr_array_unref (self->remarks);
  muster_pool_unref (self->pool);
  g_free (self);
}

/* Orders go by section, and then by week or by their place in the table. */
static int
compare_places (const MusterOrderTable *table, const MusterOrder *a, const MusterOrder *b)
{
  int first = a->week > 0 ? MUSTER_SECTION_WEEK : (int) table->entries[a->kind].section;
  int second = b->week > 0 ? MUSTER_SECTION_WEEK : (int) table->entries[b->kind].section;

  if (first != second)
    return first - second;

  return a->week > 0 ? a->week - b->week : (int) a->kind - (int) b->kind;
}

/* Removes the orders of @kind. */
static void
remove_orders (MusterReading *self, MusterOrderScope scope, MusterOrderKind kind)
{
  GPtrArray *orders = self->orders[scope];

  for (guint i = orders ? orders->len : 0; i > 0; i--)
    if (((MusterOrder *) orders->pdata[i - 1])->kind == kind)
      g_ptr_array_remove_index (orders, i - 1);
}

gboolean
muster_reading_add (MusterReading *self, MusterOrderScope scope, const MusterOrder *order)
{
  MusterOrder *copy = muster_pool_copy (self->pool, order, sizeof *order);
  gboolean replaced;
  GPtrArray *orders;
  guint place;

  copy->type = &muster_order_type;
  copy->id = NULL;
  muster_record_settle (copy, NULL, self->pool, NULL);

  if (self->orders[scope] == NULL)
    self->orders[scope] = g_ptr_array_new ();
  orders = self->orders[scope];

  place = orders->len;
  if (order->week == 0 && !self->table->entries[order->kind].repeats)
    remove_orders (self, scope, order->kind);
  replaced = orders->len < place;

  for (place = orders->len; place > 0; place--)
    if (compare_places (self->table, orders->pdata[place - 1], copy) <= 0)
      break;
  g_ptr_array_insert (orders, (int) place, copy);

  return replaced;
}

void
muster_reading_remark (MusterReading *self,
                       MusterRemarkKind kind,
                       int line,
                       const char *format,
                       ...)
{
  MusterRemark *remark = g_new0 (MusterRemark, 1);
  guint place = self->remarks->len;
  va_list args;

  va_start (args, format);
  *remark = (MusterRemark){ kind, line, g_strdup_vprintf (format, args) };
  va_end (args);

  while (place > 0 && ((MusterRemark *) self->remarks->pdata[place - 1])->line > line)
    place--;
  g_ptr_array_insert (self->remarks, (int) place, remark);
}

gboolean
muster_reading_has_orders (const MusterReading *self)
{
  const GPtrArray *monthly = self->orders[MUSTER_SCOPE_MONTH];

  return (monthly != NULL && monthly->len > 0) || self->orders[MUSTER_SCOPE_STANDING] != NULL ||
         self->orders[MUSTER_SCOPE_FALLBACK] != NULL;
}

int
muster_reading_count_remarks (const MusterReading *self, MusterRemarkKind kind)
{
  int count = 0;

  MUSTER_FOR_EACH (MusterRemark, remark, self->remarks) {
    count += remark->kind == kind;
  }

  return count;
}

int
muster_dispatch_count_problems (MusterGame *game, const MusterDispatch *self, const char *who)
{
  g_autoptr (MusterReading) reading =
    self != NULL && self->text != NULL ? muster_reading_parse (game, self->text, who, NULL) : NULL;

  return reading != NULL ? muster_reading_count_remarks (reading, MUSTER_REMARK_PROBLEM) : 0;
}

static gboolean
check_storable (const MusterReading *self, MusterGame *game, GError **error)
{
  const MusterSheet *man = muster_sheet_lookup (game, self->who);
  g_autofree char *month = NULL;

  if (man == NULL)
    return muster_fail (error, MUSTER_ERROR_NOT_FOUND,
                        _ ("These orders cannot be stored without knowing whose they are"));
  if (!muster_sheet_is_active (man))
    return muster_fail (error, MUSTER_ERROR_REFUSED, _ ("%s is no longer in play"), man->name);
  if (self->month == MUSTER_MONTH_NONE)
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("These orders cannot be stored without knowing their month"));
  if (self->month >= muster_game_get_month (game))
    return TRUE;

  month = muster_month_dup_label (self->month);

  return muster_fail (error, MUSTER_ERROR_REFUSED, _ ("These orders are for %s, which is over"),
                      month);
}

gboolean
muster_reading_store (const MusterReading *self, MusterGame *game, GError **error)
{
  const MusterSheet *man = muster_sheet_lookup (game, self->who);

  g_return_val_if_fail (self->table == &muster_order_table, FALSE);

  if (!check_storable (self, game, error))
    return FALSE;

  /* Translators: an entry in the undo menu. %s is a character's name. */
  muster_game_begin_printf (game, _ ("Orders of %s"), man->name);

  for (MusterOrderScope scope = 0; scope < MUSTER_N_SCOPES; scope++) {
    const MusterDispatch *earlier = muster_dispatch_lookup_sent (game, man, scope, self->month);
    const char *message = self->message == NULL && earlier ? earlier->message : self->message;
    MusterDispatch *dispatch;

    if (self->orders[scope] == NULL)
      continue;

    dispatch = muster_dispatch_replace (game, man, scope, self->month);
    dispatch->message = muster_game_intern (game, message);
    dispatch->text = muster_game_intern (game, self->text);
    if (scope == MUSTER_SCOPE_MONTH) {
      dispatch->press = muster_game_intern (game, self->press);
      dispatch->notes = muster_game_intern (game, self->notes);
    }

    MUSTER_FOR_EACH (MusterOrder, order, self->orders[scope]) {
      muster_dispatch_add (game, dispatch, order);
    }
  }

  return muster_game_commit (game, error);
}
