/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "muster-earlier.h"
#include "muster-roll-text.h"
#include "muster-sheet.h"
#include "muster-views.h"

static GPtrArray *
list_rolls (const MusterShowing *showing)
{
  const MusterJournal *journal = muster_game_get_journal (showing->game);
  g_autoptr (GPtrArray) events = muster_journal_list_month (
    journal, showing->month ? showing->month : muster_journal_get_last_month_run (journal));
  GPtrArray *rolls = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    if (muster_event_is_roll (event))
      g_ptr_array_add (rolls, (gpointer) event);
  }

  return rolls;
}

static void
write_rolls_text (const MusterShowing *showing, MusterColumns *columns)
{
  g_autoptr (GPtrArray) rolls = list_rolls (showing);

  MUSTER_FOR_EACH (MusterEvent, roll, rolls) {
    g_autofree char *text = muster_event_dup_explanation (showing->game, roll);

    muster_columns_add (columns, muster_event_get_subject (roll), text, NULL);
  }
}

static void
write_rolls_json (const MusterShowing *showing, JsonBuilder *json)
{
  g_autoptr (GPtrArray) rolls = list_rolls (showing);

  json_builder_begin_array (json);
  MUSTER_FOR_EACH (MusterEvent, roll, rolls) {
    MusterThrow throw = muster_event_get_throw (roll);

    json_builder_begin_object (json);
    muster_json_add_string (json, "subject", muster_event_get_subject (roll));
    muster_json_add_string (json, "purpose", muster_event_kind_get_info (roll->kind)->id);
    muster_json_add_string (json, "which", roll->which);
    muster_json_add_int (json, "sides", roll->sides);
    muster_json_begin_array (json, "dice");
    for (int i = 0; i < throw.n_dice; i++)
      json_builder_add_int_value (json, throw.faces[i]);
    json_builder_end_array (json);
    muster_json_add_string (json, "outcome", roll->outcome);
    muster_json_add_boolean (json, "overruled", roll->overruled);
    json_builder_end_object (json);
  }
  json_builder_end_array (json);
}

const MusterView muster_view_rolls = {
  .name = "rolls",
  .summary = N_ ("Every roll of a month; by default, of the last one run"),
  .takes_month = TRUE,
  .write_text = write_rolls_text,
  .write_json = write_rolls_json,
};

/* Where a player's initials are also a regiment's id, the man comes first. */
static GPtrArray *
list_history (const MusterShowing *showing)
{
  const MusterJournal *journal = muster_game_get_journal (showing->game);
  const MusterSheet *man = muster_sheet_lookup (showing->game, showing->id);
  g_autoptr (GPtrArray) events = man ? muster_sheet_list_history (showing->game, man)
                                     : muster_journal_list_for_unit (journal, showing->id);
  GPtrArray *history = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    if (showing->month == MUSTER_MONTH_NONE || event->month == showing->month)
      g_ptr_array_add (history, (gpointer) event);
  }

  return history;
}

static void
write_history_text (const MusterShowing *showing, MusterColumns *columns)
{
  g_autoptr (GPtrArray) events = list_history (showing);

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    g_autofree char *text = muster_event_dup_explanation (showing->game, event);

    muster_columns_add (columns, muster_month_get_code (event->month).text, text, NULL);
  }
}

static void
write_history_json (const MusterShowing *showing, JsonBuilder *json)
{
  g_autoptr (GPtrArray) events = list_history (showing);

  json_builder_begin_array (json);
  MUSTER_FOR_EACH (MusterEvent, event, events) {
    g_autofree char *text = muster_event_dup_explanation (showing->game, event);

    json_builder_begin_object (json);
    muster_json_add_string (json, "month", muster_month_get_code (event->month).text);
    muster_json_add_string (json, "kind", muster_event_kind_get_info (event->kind)->id);
    muster_json_add_string (json, "text", text);
    json_builder_end_object (json);
  }
  json_builder_end_array (json);
}

const MusterView muster_view_history = {
  .name = "history",
  .summary = N_ ("All that has happened to a character or a unit"),
  .needs_id = TRUE,
  .takes_month = TRUE,
  .write_text = write_history_text,
  .write_json = write_history_json,
};
