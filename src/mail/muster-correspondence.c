/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-correspondence.h"

#include "muster-intake.h"

struct _MusterCorrespondence {
  MusterGame *game;
  GHashTable *readings; /* by message */
  GPtrArray *owned;
};

/* One scope of one month of one man. */
typedef struct {
  const MusterSheet *man;
  MusterMonth month;
  MusterOrderScope scope;
} Slot;

MusterCorrespondence *
muster_correspondence_new (MusterGame *game)
{
  MusterCorrespondence *self = g_new (MusterCorrespondence, 1);

  *self =
    (MusterCorrespondence){ game, g_hash_table_new (NULL, NULL),
                            g_ptr_array_new_with_free_func ((GDestroyNotify) muster_reading_free) };

  return self;
}

void
muster_correspondence_free (MusterCorrespondence *self)
{
  g_hash_table_unref (self->readings);
  g_ptr_array_unref (self->owned);
  g_free (self);
}

void
muster_correspondence_remember (MusterCorrespondence *self,
                                const MusterMessage *message,
                                const MusterReading *reading)
{
  g_hash_table_insert (self->readings, (gpointer) message, (gpointer) reading);
}

static const MusterReading *
get_reading (MusterCorrespondence *self, const MusterMessage *message)
{
  MusterReading *reading = g_hash_table_lookup (self->readings, message);

  if (reading == NULL) {
    reading = muster_message_read (self->game, message, muster_message_get_text (message));
    g_ptr_array_add (self->owned, reading);
    muster_correspondence_remember (self, message, reading);
  }

  return reading;
}

static GArray *
list_slots (MusterCorrespondence *self, const MusterMessage *message)
{
  GArray *slots = g_array_new (FALSE, FALSE, sizeof (Slot));
  Slot slot = { muster_sheet_lookup (self->game, message->who) };

  for (const MusterReading *part = get_reading (self, message); part && slot.man;
       part = part->next) {
    slot.month = part->month;
    for (slot.scope = 0; slot.scope < MUSTER_N_SCOPES; slot.scope++)
      if (part->orders[slot.scope] != NULL && part->month >= muster_game_get_month (self->game))
        g_array_append_val (slots, slot);
  }

  return slots;
}

static const MusterDispatch *
lookup_dispatch (MusterCorrespondence *self, const Slot *slot)
{
  return muster_dispatch_lookup_sent (self->game, slot->man, slot->scope, slot->month);
}

GPtrArray *
muster_correspondence_list_dispatches (MusterCorrespondence *self, const MusterMessage *message)
{
  g_autoptr (GArray) slots = list_slots (self, message);
  GPtrArray *dispatches = g_ptr_array_new ();

  for (guint i = 0; i < slots->len; i++) {
    const MusterDispatch *dispatch = lookup_dispatch (self, &g_array_index (slots, Slot, i));

    if (dispatch != NULL)
      g_ptr_array_add (dispatches, (gpointer) dispatch);
  }

  return dispatches;
}

static MusterReading *
new_pile (MusterCorrespondence *self, const Slot *slot)
{
  MusterReading *pile = muster_reading_new (self->game, slot->man->id);

  pile->month = slot->month;
  if (pile->orders[slot->scope] == NULL)
    pile->orders[slot->scope] = g_ptr_array_new ();

  return pile;
}

static gboolean
underlay (MusterReading *pile, const MusterReading *reading, const Slot *slot)
{
  const MusterReading *part = muster_reading_lookup_month (reading, slot->month);

  return part != NULL && muster_reading_underlay (pile, part, slot->scope);
}

static char *
print_pile (MusterCorrespondence *self,
            const Slot *slot,
            const MusterMessage *top,
            const MusterMessage *bottom)
{
  g_autoptr (MusterReading) pile = new_pile (self, slot);

  underlay (pile, get_reading (self, top), slot);
  underlay (pile, get_reading (self, bottom), slot);
  pile->notes = NULL;

  return muster_reading_print (pile, self->game);
}

gboolean
muster_correspondence_disagree (MusterCorrespondence *self,
                                const MusterMessage *a,
                                const MusterMessage *b)
{
  g_autoptr (GArray) slots = list_slots (self, a);

  for (guint i = 0; i < slots->len; i++) {
    g_autofree char *one = print_pile (self, &g_array_index (slots, Slot, i), a, b);
    g_autofree char *other = print_pile (self, &g_array_index (slots, Slot, i), b, a);

    if (!g_str_equal (one, other))
      return TRUE;
  }

  return FALSE;
}

static int
compare_stamps (gconstpointer a, gconstpointer b)
{
  const MusterMessage *first = *(MusterMessage *const *) a, *second = *(MusterMessage *const *) b;
  gint64 lead = muster_stamp_parse (first->date) - muster_stamp_parse (second->date);

  return lead != 0 ? (lead > 0) - (lead < 0) : strcmp (first->id, second->id);
}

static const char *
intern_ids (MusterGame *game, const GPtrArray *messages)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  MUSTER_FOR_EACH (MusterMessage, message, messages) {
    g_string_append_printf (ids, "%s%s", ids->len > 0 ? " " : "", message->id);
  }

  return muster_game_intern (game, ids->str);
}

/* The GM's own text, on which the mail lies. */
static const char *
intern_base (MusterCorrespondence *self, const Slot *slot, const MusterDispatch *dispatch)
{
  g_autoptr (MusterReading) reading = NULL;

  if (dispatch == NULL || dispatch->mail != NULL)
    return dispatch != NULL ? dispatch->base : NULL;

  reading = muster_reading_new_sent (self->game, slot->man, slot->scope, dispatch);

  return muster_game_intern_take (self->game, muster_reading_print_whole (reading, self->game));
}

/* Adds the messages that the GM's own text corrects to the front of @sources. */
static void
add_base_sources (MusterGame *game, const MusterDispatch *old, GPtrArray *sources)
{
  g_autoptr (GPtrArray) former = muster_messages_lookup (game, old->sources);
  int n_added = 0;

  MUSTER_FOR_EACH (MusterMessage, message, former) {
    if (!muster_words_contain (old->mail, message->id))
      g_ptr_array_insert (sources, n_added++, (gpointer) message);
  }
}

static void
rebuild (MusterCorrespondence *self, const Slot *slot, const char *ids)
{
  MusterGame *game = self->game;
  const MusterDispatch *old = lookup_dispatch (self, slot);
  MusterDispatch kept = { .base = intern_base (self, slot, old), .since = old ? old->since : NULL };
  g_autoptr (MusterReading) base =
    kept.base ? muster_reading_parse (game, kept.base, NULL, NULL) : NULL;
  g_autoptr (MusterReading) pile = new_pile (self, slot);
  g_autoptr (GPtrArray) mail = muster_messages_lookup (game, ids);
  g_autoptr (GPtrArray) sources = g_ptr_array_new ();
  MusterDispatch *dispatch;

  g_ptr_array_sort (mail, compare_stamps);
  for (guint i = mail->len; i > 0; i--)
    if (underlay (pile, get_reading (self, mail->pdata[i - 1]), slot) || i == mail->len)
      g_ptr_array_insert (sources, 0, mail->pdata[i - 1]);

  if (base != NULL && underlay (pile, base, slot)) {
    add_base_sources (game, old, sources);
  } else if (sources->len == 1) {
    const MusterMessage *source = sources->pdata[0];
    const MusterReading *reading = get_reading (self, source);

    /* Otherwise the text would not read the same without its subject or its other months. */
    if (reading->next == NULL && source->content == MUSTER_CONTENT_MONTH)
      pile->text = reading->text;
  }

  if (mail->len == 0 && base == NULL) {
    muster_dispatch_remove (game, old);
    return;
  }

  dispatch = muster_reading_write (pile, game, slot->scope);
  dispatch->sources = intern_ids (game, sources);
  dispatch->mail = intern_ids (game, mail);
  dispatch->base = mail->len > 0 ? kept.base : NULL;
  dispatch->since = kept.since;
}

static void
change (MusterCorrespondence *self, const MusterMessage *message, gboolean adds)
{
  g_autoptr (GArray) slots = list_slots (self, message);

  for (guint i = 0; i < slots->len; i++) {
    const Slot *slot = &g_array_index (slots, Slot, i);
    const MusterDispatch *dispatch = lookup_dispatch (self, slot);
    const char *ids = dispatch != NULL ? dispatch->mail : NULL;
    g_autofree char *changed = NULL;

    if (muster_words_contain (ids, message->id) == adds)
      continue;

    changed =
      adds ? muster_words_append (ids, message->id) : muster_words_remove (ids, message->id);
    rebuild (self, slot, changed);
  }
}

void
muster_correspondence_add (MusterCorrespondence *self, const MusterMessage *message)
{
  change (self, message, TRUE);
}

void
muster_correspondence_remove (MusterCorrespondence *self, const MusterMessage *message)
{
  change (self, message, FALSE);
}
