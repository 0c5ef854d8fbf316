/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-board.h"

#include "muster-dry-run.h"
#include "muster-order-table.h"

static const struct {
  MusterEventKind kind;
  MusterHaunt haunt;
} placings[] = {
  { MUSTER_EVENT_AT_CLUB, MUSTER_HAUNT_CLUB },
  { MUSTER_EVENT_PARTY_GIVEN, MUSTER_HAUNT_CLUB },
  { MUSTER_EVENT_RECEIVED, MUSTER_HAUNT_CLUB },
  { MUSTER_EVENT_NOT_RECEIVED, MUSTER_HAUNT_CLUB },
  { MUSTER_EVENT_AT_BAWDYHOUSE, MUSTER_HAUNT_BAWDYHOUSE },
  { MUSTER_EVENT_LADY_VISITED, MUSTER_HAUNT_DOOR },
  { MUSTER_EVENT_LADY_OUT, MUSTER_HAUNT_DOOR },
  { MUSTER_EVENT_SUIT_PAID, MUSTER_HAUNT_DOOR },
  { MUSTER_EVENT_DUTY_DONE, MUSTER_HAUNT_BARRACKS },
  { MUSTER_EVENT_DRILLED, MUSTER_HAUNT_BARRACKS },
  { MUSTER_EVENT_ENTRY_ROLL, MUSTER_HAUNT_BARRACKS },
  { MUSTER_EVENT_TURNED_AWAY, MUSTER_HAUNT_BARRACKS },
  { MUSTER_EVENT_ENLISTED, MUSTER_HAUNT_BARRACKS },
  { MUSTER_EVENT_COMMISSIONED, MUSTER_HAUNT_BARRACKS },
  { MUSTER_EVENT_LESSON_TAKEN, MUSTER_HAUNT_ACADEMY },
  { MUSTER_EVENT_PRACTISED, MUSTER_HAUNT_HOME },
  { MUSTER_EVENT_RESTED, MUSTER_HAUNT_HOME },
  { MUSTER_EVENT_OTHER_DONE, MUSTER_HAUNT_HOME },
  { MUSTER_EVENT_RESCUE_JOINED, MUSTER_HAUNT_HOME },
  { MUSTER_EVENT_WEEK_IDLED, MUSTER_HAUNT_HOME },
};

static void
entry_free (gpointer data)
{
  MusterBoardEntry *self = data;

  g_ptr_array_unref (self->events);
  g_ptr_array_unref (self->quarrels);
  g_free (self);
}

static int
get_week (const MusterEvent *event)
{
  return event->step && g_str_has_prefix (event->step, "week-")
           ? CLAMP (g_ascii_digit_value (event->step[strlen ("week-")]), 0, MUSTER_N_WEEKS)
           : 0;
}

static gconstpointer
get_record (MusterGame *game, const MusterEvent *event, const MusterRecordType *type)
{
  const char *id = event->record ? strchr (event->record, ':') : NULL;

  return id ? muster_game_lookup (game, type, id + 1) : NULL;
}

static void
place (MusterBoardEntry *self, MusterGame *game, const MusterEvent *event, MusterHaunt haunt)
{
  self->haunt = haunt;
  self->place =
    get_record (game, event, haunt == MUSTER_HAUNT_CLUB ? &muster_club_type : &muster_lady_type);
  self->host =
    event->kind == MUSTER_EVENT_RECEIVED ? muster_sheet_lookup (game, event->other) : NULL;
  self->gives_party = event->kind == MUSTER_EVENT_PARTY_GIVEN;

  /* The man whom he went to toady to has no club. */
  if (self->place == NULL && (haunt == MUSTER_HAUNT_CLUB || haunt == MUSTER_HAUNT_DOOR))
    self->haunt = MUSTER_HAUNT_HOME;
}

static gboolean
hangs_on_dice (const MusterEvent *event)
{
  return muster_event_is_roll (event) || muster_event_is_decision (event) ||
         event->kind == MUSTER_EVENT_SUIT_FAILED || event->kind == MUSTER_EVENT_TURNED_AWAY ||
         event->kind == MUSTER_EVENT_EXAM_FAILED;
}

static gboolean
is_placing (const MusterEvent *event)
{
  for (gsize i = 0; i < G_N_ELEMENTS (placings); i++)
    if (placings[i].kind == event->kind)
      return TRUE;

  return FALSE;
}

/* An order that is barred has not gone astray if his own "else" takes its place. */
static void
note_mismatch (MusterBoardEntry *self, const MusterEvent *event)
{
  if (event->kind == MUSTER_EVENT_NOT_RECEIVED || event->kind == MUSTER_EVENT_LADY_OUT)
    self->mismatch = event;
  else if (self->mismatch == NULL)
    self->mismatch = muster_event_get_topic (event) == MUSTER_TOPIC_ORDERS ? event : NULL;
  else if (muster_event_get_topic (self->mismatch) == MUSTER_TOPIC_ORDERS && is_placing (event) &&
           event->orders != NULL && !muster_same (event->orders, self->mismatch->orders))
    self->mismatch = NULL;
}

static void
add_event (MusterBoardEntry *self, MusterGame *game, const MusterEvent *event)
{
  if (muster_event_get_topic (event) == MUSTER_TOPIC_DUEL) {
    g_ptr_array_add (self->quarrels, (gpointer) event);
    return;
  }

  if (!self->is_expected || !hangs_on_dice (event))
    g_ptr_array_add (self->events, (gpointer) event);
  if (event->kind == MUSTER_EVENT_LADY_ESCORTED)
    self->escorted = get_record (game, event, &muster_lady_type);
  note_mismatch (self, event);
}

typedef struct {
  MusterGame *game;
  GPtrArray *entries;
  GHashTable *by_man[MUSTER_N_WEEKS + 1];
} Board;

static void
read_events (Board *self, const GPtrArray *events, gboolean is_expected)
{
  MUSTER_FOR_EACH (MusterEvent, event, events) {
    int week = event->who ? get_week (event) : 0;

    for (gsize i = 0; week > 0 && i < G_N_ELEMENTS (placings); i++) {
      MusterBoardEntry *entry = g_hash_table_lookup (self->by_man[week], event->who);

      if (placings[i].kind != event->kind)
        continue;
      if (entry == NULL) {
        entry = g_new (MusterBoardEntry, 1);
        *entry =
          (MusterBoardEntry){ muster_sheet_lookup (self->game, event->who), week, is_expected,
                              .events = g_ptr_array_new (), .quarrels = g_ptr_array_new () };
        g_ptr_array_add (self->entries, entry);
        g_hash_table_insert (self->by_man[week], (gpointer) event->who, entry);
      }
      place (entry, self->game, event, placings[i].haunt);
    }
  }

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    const char *men[] = { event->who, muster_event_get_topic (event) == MUSTER_TOPIC_DUEL
                                        ? event->other
                                        : NULL };

    for (gsize i = 0; i < G_N_ELEMENTS (men); i++) {
      MusterBoardEntry *entry =
        men[i] ? g_hash_table_lookup (self->by_man[get_week (event)], men[i]) : NULL;

      if (entry != NULL)
        add_event (entry, self->game, event);
    }
  }
}

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  const MusterBoardEntry *first = *(const MusterBoardEntry *const *) a,
                         *second = *(const MusterBoardEntry *const *) b;

  return first->week != second->week ? first->week - second->week
                                     : muster_society_compare (first->man, second->man);
}

GPtrArray *
muster_board_list (MusterGame *game, MusterMonth month)
{
  g_autoptr (GPtrArray) told = muster_journal_list_month (muster_game_get_journal (game), month);
  Board self = { game, g_ptr_array_new_with_free_func (entry_free) };

  for (int week = 0; week <= MUSTER_N_WEEKS; week++)
    self.by_man[week] = g_hash_table_new (g_str_hash, g_str_equal);

  read_events (&self, told, FALSE);
  if (month == muster_game_get_month (game)) {
    g_autoptr (GPtrArray) expected =
      muster_dry_run (game, MUSTER_STEPS_IN_TOWN, NULL, NULL, NULL, NULL);

    read_events (&self, expected, TRUE);
  }
  g_ptr_array_sort (self.entries, compare_entries);

  for (int week = 0; week <= MUSTER_N_WEEKS; week++)
    g_hash_table_unref (self.by_man[week]);

  return self.entries;
}

const MusterBoardEntry *
muster_board_lookup (const GPtrArray *board, const MusterSheet *man, int week)
{
  MUSTER_FOR_EACH (MusterBoardEntry, entry, board) {
    if (entry->man == man && entry->week == week)
      return entry;
  }

  return NULL;
}
