/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-report-private.h"

#include <glib/gi18n-lib.h>

#include "muster-event-text.h"
#include "muster-inputs.h"
#include "muster-order-rows.h"
#include "muster-orders-review.h"
#include "muster-publish.h"
#include "muster-roll-text.h"
#include "muster-steps.h"

MusterBlock *
muster_report_add_event_table (MusterReport *self, gboolean with_audience)
{
  return muster_document_add_table (self->document,
                                    (MusterBlockColumn[]){ { _ ("Event") },
                                                           { _ ("Dice"), MUSTER_ALIGNMENT_END },
                                                           { _ ("Outcome") },
                                                           { _ ("Rule") },
                                                           { with_audience ? _ ("Seen by") : NULL },
                                                           { NULL } });
}

static const char *
get_audience_label (const MusterEvent *event)
{
  switch (muster_event_get_audience (event)) {
  case MUSTER_AUDIENCE_EVERYONE:
    return C_ ("seen by", "All");
  case MUSTER_AUDIENCE_PLAYER:
    return C_ ("seen by", "Player");
  default:
    return C_ ("seen by", "GM");
  }
}

void
muster_report_add_event_row (MusterReport *self, MusterBlock *table, const MusterEvent *event)
{
  g_autofree char *title = muster_event_dup_text (self->game, event);
  g_autofree char *modifiers = muster_roll_dup_modifiers (event);
  g_autofree char *text = g_strjoin ("\n", title, modifiers, NULL);
  g_autofree char *dice = muster_event_is_roll (event) ? muster_roll_dup_dice (event) : NULL;
  g_autofree char *outcome = muster_roll_dup_outcome (event);
  MusterRow *row = muster_block_add_row (
    table, (const char *[]){ text, dice, outcome, muster_event_kind_get_info (event->kind)->section,
                             get_audience_label (event) });

  if (dice == NULL)
    row->emphasis = MUSTER_EMPHASIS_ITALIC;
}

static void
add_count (MusterBlock *sheet, const char *key, guint count)
{
  g_autofree char *text = g_strdup_printf ("%u", count);

  muster_block_add_pair (sheet, key, text);
}

static void
write_summary (MusterReport *self)
{
  MusterBlock *sheet = muster_report_add (self, MUSTER_BLOCK_SHEET, NULL);
  g_autoptr (GPtrArray) rulings = g_ptr_array_new ();
  guint n_rolls = 0, n_overruled = 0, n_decisions = 0;

  MUSTER_FOR_EACH (MusterEvent, event, self->events) {
    gboolean is_overruled = muster_event_is_roll (event) && event->overruled;

    n_rolls += muster_event_is_roll (event);
    n_overruled += is_overruled;
    n_decisions += muster_event_is_decision (event);
    if (is_overruled || muster_event_is_decision (event))
      g_ptr_array_add (rulings, (gpointer) event);
  }

  add_count (sheet, _ ("Events"), self->events->len);
  add_count (sheet, _ ("Decisions"), n_decisions);
  add_count (sheet, _ ("Rolls"), n_rolls);
  add_count (sheet, _ ("Overruled"), n_overruled);

  if (rulings->len > 0)
    muster_report_add (self, MUSTER_BLOCK_HEADING, _ ("Decisions and Overruled Rolls"));
  MUSTER_FOR_EACH (MusterEvent, event, rulings) {
    g_autofree char *text = muster_event_dup_explanation (self->game, event);

    muster_report_add (self, MUSTER_BLOCK_ITEM, text);
  }
}

static char *
dup_orders (MusterReport *self, const MusterSheet *man)
{
  g_autoptr (GPtrArray) rows = muster_order_rows_list (self->game, man, self->month);
  GString *text = g_string_new (NULL);

  MUSTER_FOR_EACH (MusterOrderRow, row, rows)
    g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", row->text);

  return g_string_free (text, FALSE);
}

static char *
dup_notes (MusterReport *self, const MusterSheet *man, const MusterDispatch *sent)
{
  g_auto (GStrv) unread = muster_orders_list_unread (self->game, man, self->month);
  GString *text = g_string_new (sent != NULL ? sent->notes : NULL);

  for (char **line = unread; *line != NULL; line++)
    g_string_append_printf (g_string_append_c (text, '\n'), _ ("Not understood: %s"), *line);
  if (sent != NULL && sent->held != NULL)
    g_string_append_printf (g_string_append_c (text, '\n'), _ ("Kept from print: %s"), sent->held);

  return g_strchug (g_string_free (text, FALSE));
}

static void
write_orders (MusterReport *self)
{
  g_autoptr (GPtrArray) men = muster_publish_list_readers (self->game, self->month);
  MusterBlock *table = NULL;

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    const MusterDispatch *sent =
      muster_dispatch_lookup_sent (self->game, man, MUSTER_SCOPE_MONTH, self->month);
    g_autofree char *orders = dup_orders (self, man);
    g_autofree char *notes = dup_notes (self, man, sent);

    if (sent == NULL && *orders == '\0')
      continue;

    if (table == NULL) {
      muster_report_add (self, MUSTER_BLOCK_HEADING, _ ("The Players’ Orders"));
      table = muster_document_add_table (
        self->document,
        (MusterBlockColumn[]){ { _ ("Name") }, { _ ("Orders") }, { _ ("Notes") }, { NULL } });
    }
    muster_block_add_row (table, (const char *[]){ man->name, orders, notes });
  }
}

static void
write_own_notes (MusterReport *self)
{
  g_autoptr (GPtrArray) notes = muster_game_list (self->game, &muster_note_type, NULL);
  MusterBlock *table = NULL;

  MUSTER_FOR_EACH (MusterNote, note, notes) {
    const MusterSheet *man = muster_sheet_lookup (self->game, note->who);

    if (note->month != self->month)
      continue;

    if (table == NULL) {
      muster_report_add (self, MUSTER_BLOCK_HEADING, _ ("The GM’s Notes"));
      table = muster_document_add_table (
        self->document, (MusterBlockColumn[]){ { _ ("Name") }, { _ ("Notes") }, { NULL } });
    }
    muster_block_add_row (table, (const char *[]){ man ? man->name : note->who, note->text });
  }
}

static const char *
get_step_title (const char *id)
{
  const MusterStep *step = muster_step_lookup (id);

  if (step != NULL)
    return muster_step_get_title (step);

  return id ? id : _ ("The GM’s edits");
}

void
muster_report_write_gm (MusterReport *self)
{
  const MusterEvent *previous = NULL;
  MusterBlock *table;

  muster_report_begin (self, _ ("The GM’s Report"), _ ("The whole record, secrets included"));
  write_summary (self);
  muster_report_add_correction (self, _ ("Changed by the Rerun"));
  write_orders (self);
  write_own_notes (self);
  if (self->events->len == 0)
    return;

  muster_report_add (self, MUSTER_BLOCK_HEADING, _ ("The Month, Step by Step"));
  table = muster_report_add_event_table (self, TRUE);
  MUSTER_FOR_EACH (MusterEvent, event, self->events) {
    if (previous == NULL || !muster_same (previous->step, event->step))
      muster_block_add_group (table, get_step_title (event->step));
    muster_report_add_event_row (self, table, event);
    previous = event;
  }
}
