/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-mend-private.h"
#include "muster-user-text.h"

void
muster_remedy_free (MusterRemedy *self)
{
  g_free (self->text);
  g_free (self->line);
  g_free (self->words);
  g_free (self->orders);
  g_free (self);
}

/* Judging a text */

static int
count_unread (const MusterReading *reading, int first, int last)
{
  int count = 0;

  for (int i = first; i <= last && i < (int) reading->lines->len; i++)
    count += muster_reading_get_line (reading, i)->state == MUSTER_LINE_UNREAD;

  return count;
}

static int
count_with_orders (const MusterReading *reading, int first, int last)
{
  int count = 0;

  for (int i = first; i <= last && i < (int) reading->lines->len; i++)
    count += muster_reading_get_line (reading, i)->orders != NULL;

  return count;
}

static int
count_freed (const MusterMend *self, const MusterReading *after)
{
  return count_unread (self->reading, 0, G_MAXINT) -
         count_unread (self->reading, self->first, self->last) - count_unread (after, 0, G_MAXINT);
}

/* Whether it would cost another line its reading, or give the orders to another man or month. */
static gboolean
does_harm (const MusterMend *self, const MusterReading *after, int index)
{
  const MusterReading *before = self->reading;

  return after->text == NULL || count_freed (self, after) < 0 ||
         !muster_same (after->who, before->who) || after->month != before->month ||
         count_with_orders (after, 0, G_MAXINT) - count_with_orders (after, MAX (index, 0), index) <
           count_with_orders (before, 0, G_MAXINT) -
             count_with_orders (before, self->first, self->last);
}

/* Takes @text. Its line @index, unless that is -1, must be read. */
static MusterRemedy *
judge (const MusterMend *self, char *text, int index)
{
  g_autofree char *owned = text;
  g_autoptr (MusterReading) after = muster_source_read (self->source, self->game, owned);
  const MusterReadLine *line = muster_reading_get_line (after, index);
  MusterRemedy *remedy;

  if ((index >= 0 && line->state != MUSTER_LINE_READ) || does_harm (self, after, index))
    return NULL;

  remedy = g_new0 (MusterRemedy, 1);
  remedy->text = g_strdup (after->text);
  remedy->line = g_strdup (line->text);
  remedy->orders = g_strdup (line->orders);
  remedy->n_freed = count_freed (self, after);

  return remedy;
}

/* Where an order can go */

static char *
dup_line (const char *label, const char *words)
{
  return g_strconcat (label, *label != '\0' ? " " : "", words, NULL);
}

static MusterRemedy *
try_in_place (const MusterMend *self, const char *label, const char *words)
{
  g_autofree char *line = dup_line (label, words);
  g_autoptr (MusterRemedy) remedy = NULL;

  if (muster_mend_find_unread_heading (self) < 0)
    remedy = judge (self, muster_mend_dup_replaced (self, line), self->first);

  /* Among press or notes anything is read, but not as an order. */
  if (remedy == NULL ||
      (remedy->orders == NULL && muster_mend_peek (self, line) == MUSTER_HEADING_NONE))
    return NULL;

  if (remedy->orders != NULL && g_str_equal (label, self->label))
    remedy->words = g_strdup (words);

  return g_steal_pointer (&remedy);
}

static const MusterReading *
get_part (const MusterMend *self)
{
  const MusterReading *part =
    muster_reading_lookup_month (self->reading, muster_game_get_month (self->game));

  return part != NULL ? part : self->reading;
}

static MusterUnreadLine
get_unread (const MusterMend *self)
{
  const GArray *unread = get_part (self)->unread;

  for (guint i = 0; i < unread->len; i++)
    if (muster_same (g_array_index (unread, MusterUnreadLine, i).text,
                     muster_reading_get_line (self->reading, self->first)->text))
      return g_array_index (unread, MusterUnreadLine, i);

  return (MusterUnreadLine){ MUSTER_SCOPE_MONTH };
}

gboolean
muster_mend_is_in_week (const MusterMend *self)
{
  return (get_unread (self).places & MUSTER_PLACE_ALL_WEEKS) != 0 ||
         muster_mend_peek (self, self->label) == MUSTER_HEADING_WEEKS;
}

static gboolean
has_plain_subject (const MusterMend *self)
{
  return self->source->message == NULL || self->source->message->content == MUSTER_CONTENT_MONTH;
}

static MusterRemedy *
try_at_head (const MusterMend *self, const char *line)
{
  MusterOrderScope scope = has_plain_subject (self) ? get_unread (self).scope : MUSTER_SCOPE_MONTH;
  gboolean is_lasting = scope != MUSTER_SCOPE_MONTH;
  g_autoptr (GString) block = g_string_new (NULL);
  g_autoptr (MusterRemedy) remedy = NULL;
  char *text;
  int index = 0;

  if (is_lasting)
    g_string_append_printf (block, "%s:\n", muster_heading_get_text (MUSTER_HEADING_SCOPE, scope));
  g_string_append_printf (block, "%s\n", line);

  /* What follows must not come under the new heading. */
  if (has_plain_subject (self) &&
      (is_lasting || muster_mend_peek (self, line) != MUSTER_HEADING_NONE))
    g_string_append_printf (block, "%s:\n",
                            muster_heading_get_text (MUSTER_HEADING_SCOPE, MUSTER_SCOPE_MONTH));

  text = muster_mend_dup_headed (self, g_string_append_c (block, '\n')->str, &index);
  remedy = judge (self, text, index + is_lasting);

  return remedy != NULL && remedy->orders != NULL ? g_steal_pointer (&remedy) : NULL;
}

/* The first week for which neither this text nor any other of his says anything, or 0. */
static int
find_free_week (const MusterMend *self)
{
  const MusterReading *part = get_part (self);
  MusterOrderScope scope = get_unread (self).scope;
  g_autoptr (GPtrArray) orders = muster_dispatch_list_orders (
    self->game, muster_dispatch_lookup (self->game, self->source->man, scope));
  MusterPlaces taken = part->given;

  MUSTER_FOR_EACH (MusterOrder, order, orders)
    taken |= order->week > 0 ? MUSTER_PLACE_WEEK (order->week) : 0;
  for (guint i = 0; i < part->unread->len; i++)
    taken |= g_array_index (part->unread, MusterUnreadLine, i).places;

  return g_bit_nth_lsf (~taken & MUSTER_PLACE_ALL_WEEKS, -1) + 1;
}

/* Spares reading the whole text again for each half-typed word. */
static gboolean
reads_alone (const MusterMend *self, const char *line)
{
  g_autoptr (MusterReading) reading =
    muster_reading_parse (self->game, line, self->source->man->id, NULL);

  return reading != NULL && muster_reading_get_line (reading, 0)->orders != NULL;
}

MusterRemedy *
muster_mend_try (const MusterMend *self, const char *words)
{
  g_autofree char *typed = g_strstrip (g_strdelimit (muster_user_text_tidy (words), "\n", ' '));
  g_autofree char *label = NULL;
  g_autofree char *rest = NULL;
  g_autofree char *line = NULL;
  g_autofree char *weekly = NULL;
  MusterRemedy *remedy;
  int week;

  if (*typed == '\0')
    return NULL;

  muster_mend_split (self, typed, &label, &rest);
  if (muster_mend_peek (self, typed) == MUSTER_HEADING_NONE) {
    g_free (label);
    label = g_strdup (self->label);
  }

  remedy = try_in_place (self, label, rest);
  if (remedy != NULL)
    return remedy;

  line = dup_line (label, rest);
  if (reads_alone (self, line))
    return try_at_head (self, line);

  week = find_free_week (self);
  weekly = g_strdup_printf ("Week %d: %s", week, rest);

  return week > 0 && reads_alone (self, weekly) ? try_at_head (self, weekly) : NULL;
}

/* The offers */

static void
add_guess (const MusterMend *self, GPtrArray *remedies, const char *line)
{
  g_autoptr (MusterRemedy) remedy = muster_mend_try (self, line);

  if (remedy == NULL || remedies->len == MUSTER_MAX_GUESSES)
    return;

  MUSTER_FOR_EACH (MusterRemedy, other, remedies) {
    if (muster_same (other->line, remedy->line))
      return;
  }

  g_ptr_array_add (remedies, g_steal_pointer (&remedy));
}

GPtrArray *
muster_mend_list_guesses (const MusterMend *self)
{
  GPtrArray *remedies = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_remedy_free);
  const MusterReadLine *line = muster_reading_get_line (self->reading, self->first);
  g_autoptr (MusterReading) alone = NULL;

  /* Nothing reads under "Not understood:", so nothing is guessed there. */
  if (muster_mend_find_unread_heading (self) >= 0)
    alone = muster_reading_parse (self->game, line->text, self->source->man->id, NULL);
  if (alone != NULL)
    line = muster_reading_get_line (alone, 0);

  /* A guess at its first line would shed the rest. */
  for (int i = 0; self->first == self->last && line->guesses[i] != NULL; i++)
    add_guess (self, remedies, line->guesses[i]);

  /* It may be sound, and only out of place. */
  add_guess (self, remedies, self->words);

  return remedies;
}

MusterRemedy *
muster_mend_try_other (const MusterMend *self)
{
  MusterOrder order = { &muster_order_type, .kind = MUSTER_ORDER_OTHER, .text = self->words };
  g_autofree char *words = muster_order_print (&order, self->game);

  return muster_mend_try (self, words);
}

MusterRemedy *
muster_mend_try_note (const MusterMend *self)
{
  g_autofree char *line = dup_line (self->label, self->words);
  /* The comment keeps an indented line below from joining the note. */
  g_autofree char *block =
    g_strdup_printf ("%s:\n  %s\n#\n", muster_heading_get_text (MUSTER_HEADING_NOTES, 0), line);
  int index = 0;

  return judge (self, muster_mend_dup_headed (self, block, &index), -1);
}

MusterRemedy *
muster_mend_try_striking (const MusterMend *self)
{
  g_autofree char *text = muster_mend_dup_replaced (self, self->remnant);
  g_autoptr (MusterReading) after = muster_source_read (self->source, self->game, text);
  MusterRemedy *remedy = g_new0 (MusterRemedy, 1);

  /* It is not judged, so that there is always a way out. */
  remedy->text = g_steal_pointer (&text);
  remedy->n_freed = MAX (count_freed (self, after), 0);

  return remedy;
}
