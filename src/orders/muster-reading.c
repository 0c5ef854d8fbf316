/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-reading.h"

static void
remark_free (gpointer data)
{
  MusterRemark *remark = data;

  g_free (remark->message);
  g_free (remark);
}

static MusterReading *
reading_new (const MusterOrderTable *table, MusterPool *pool, MusterMonth month)
{
  MusterReading *self = g_new0 (MusterReading, 1);

  self->table = table;
  self->pool = pool;
  self->month = month;
  self->orders[MUSTER_SCOPE_MONTH] = g_ptr_array_new ();
  self->unread = g_array_new (FALSE, FALSE, sizeof (MusterUnreadLine));
  self->lines = g_array_new (FALSE, FALSE, sizeof (MusterReadLine));
  self->remarks = g_ptr_array_new_with_free_func (remark_free);

  return self;
}

MusterReading *
muster_reading_new (MusterGame *game, const char *who)
{
  MusterReading *self =
    reading_new (&muster_order_table, muster_pool_new (muster_game_get_pool (game)),
                 muster_game_get_month (game));

  self->who = muster_pool_intern (self->pool, who);

  return self;
}

MusterReading *
muster_reading_new_part (const MusterReading *first, MusterMonth month)
{
  return reading_new (first->table, muster_pool_ref (first->pool), month);
}

static void
add_dispatch (MusterReading *self,
              MusterGame *game,
              MusterOrderScope scope,
              const MusterDispatch *dispatch)
{
  g_autoptr (GPtrArray) orders = muster_dispatch_list_orders (game, dispatch);
  g_auto (GStrv) unread = NULL;

  if (dispatch == NULL)
    return;

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    muster_reading_add (self, scope, order);
  }

  unread = g_strsplit (dispatch->unread && dispatch->month == self->month ? dispatch->unread : "",
                       "\n", -1);
  for (char **line = unread; *line != NULL; line++)
    muster_reading_add_unread (self, scope, 0, *line);

  if (scope == MUSTER_SCOPE_MONTH) {
    self->text = dispatch->text;
    self->press = dispatch->press;
    self->held = dispatch->held;
    self->notes = dispatch->notes;
  }
}

MusterReading *
muster_reading_new_stored_for (MusterGame *game, const MusterSheet *man, MusterMonth month)
{
  MusterReading *self = muster_reading_new (game, man->id);

  self->month = month;
  for (MusterOrderScope scope = 0; scope < MUSTER_N_SCOPES; scope++)
    add_dispatch (self, game, scope, muster_dispatch_lookup_in_force (game, man, scope, month));

  return self;
}

MusterReading *
muster_reading_new_stored (MusterGame *game, const MusterSheet *man)
{
  return muster_reading_new_stored_for (game, man, muster_game_get_month (game));
}

MusterReading *
muster_reading_new_sent (MusterGame *game,
                         const MusterSheet *man,
                         MusterOrderScope scope,
                         const MusterDispatch *dispatch)
{
  MusterReading *self = muster_reading_new (game, man->id);

  self->month = dispatch->month;
  g_clear_pointer (&self->orders[MUSTER_SCOPE_MONTH], g_ptr_array_unref);
  self->orders[scope] = g_ptr_array_new ();
  add_dispatch (self, game, scope, dispatch);

  return self;
}

void
muster_reading_free (MusterReading *self)
{
  g_clear_pointer (&self->next, muster_reading_free);
  for (MusterOrderScope scope = 0; scope < MUSTER_N_SCOPES; scope++)
    g_clear_pointer (&self->orders[scope], g_ptr_array_unref);
  g_array_unref (self->unread);
  g_array_unref (self->lines);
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
  for (guint i = orders->len; i > 0 && !self->table->entries[order->kind].repeats; i--)
    if (muster_orders_are_rivals (self->table, orders->pdata[i - 1], copy))
      g_ptr_array_remove_index (orders, i - 1);
  replaced = orders->len < place;

  for (place = orders->len; place > 0; place--)
    if (compare_places (self->table, orders->pdata[place - 1], copy) <= 0)
      break;
  g_ptr_array_insert (orders, (int) place, copy);

  return replaced;
}

void
muster_reading_add_unread (MusterReading *self,
                           MusterOrderScope scope,
                           MusterPlaces places,
                           const char *text)
{
  MusterUnreadLine line = { scope, places, muster_pool_intern (self->pool, text) };

  if (line.text != NULL)
    g_array_append_val (self->unread, line);
}

const char *
muster_reading_join (MusterReading *self,
                     const char *first,
                     const char *separator,
                     const char *second)
{
  g_autofree char *both = first && second ? g_strconcat (first, separator, second, NULL) : NULL;

  if (both != NULL)
    return muster_pool_intern (self->pool, both);

  return muster_pool_intern (self->pool, first ? first : second);
}

MusterPlaces
muster_reading_get_place (const MusterReading *self, const MusterOrder *order)
{
  return order->week > 0 ? MUSTER_PLACE_WEEK (order->week)
                         : MUSTER_PLACE_SECTION (self->table->entries[order->kind].section);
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
         self->orders[MUSTER_SCOPE_FALLBACK] != NULL ||
         (self->next && muster_reading_has_orders (self->next));
}

gboolean
muster_reading_has_substance (const MusterReading *self)
{
  gboolean withdraws = (self->given != 0 || self->replaces_all) && self->unread->len == 0;

  return muster_reading_has_orders (self) || self->press != NULL || self->held != NULL ||
         withdraws || (self->next != NULL && muster_reading_has_substance (self->next));
}

gboolean
muster_reading_touches_month (const MusterReading *self)
{
  const GPtrArray *monthly = self->orders[MUSTER_SCOPE_MONTH];

  for (guint i = 0; i < self->unread->len; i++)
    if (g_array_index (self->unread, MusterUnreadLine, i).scope == MUSTER_SCOPE_MONTH)
      return TRUE;

  return (monthly != NULL && monthly->len > 0) || self->press || self->held || self->notes ||
         self->given || self->replaces_all;
}

const MusterReading *
muster_reading_lookup_month (const MusterReading *self, MusterMonth month)
{
  while (self != NULL && self->month != month)
    self = self->next;

  return self;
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

MusterMonth
muster_reading_get_last_month (const MusterReading *self)
{
  MusterMonth last = self->month;

  for (; self != NULL; self = self->next) {
    if (self->month == MUSTER_MONTH_NONE)
      return MUSTER_MONTH_NONE;
    last = MAX (last, self->month);
  }

  return last;
}
