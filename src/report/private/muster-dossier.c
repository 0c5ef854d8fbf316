/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-report-private.h"

#include <glib/gi18n-lib.h>

#include "muster-event-text.h"
#include "muster-gazette-lines.h"

/* One man's dossier. */

static void
write_service_record (MusterReport *self)
{
  MusterMonth last = MUSTER_MONTH_NONE;
  MusterBlock *table;

  muster_report_add (self, MUSTER_BLOCK_HEADING, _ ("Service Record"));
  table = muster_document_add_table (
    self->document, (MusterBlockColumn[]){ { _ ("Month") }, { _ ("Event") }, { NULL } });

  MUSTER_FOR_EACH (MusterEvent, event, self->events) {
    MusterTopic topic = muster_event_get_topic (event);

    if (muster_event_is_news (event) && topic != MUSTER_TOPIC_MONEY && topic != MUSTER_TOPIC_EDIT &&
        topic != MUSTER_TOPIC_ORDERS && !muster_event_kind_get_info (event->kind)->is_routine) {
      g_autofree char *month = event->month != last ? muster_month_dup_label (event->month) : NULL;
      g_autofree char *text = self->kind->is_public
                                ? muster_gazette_dup_event_text (self->game, event)
                                : muster_event_dup_text (self->game, event);

      if (text == NULL)
        continue;

      muster_block_add_row (table, (const char *[]){ month, text });
      last = event->month;
    }
  }

  if (table->rows->len == 0)
    muster_report_add (self, MUSTER_BLOCK_PARAGRAPH, _ ("Nothing is recorded of him yet."));
}

void
muster_report_write_dossier (MusterReport *self)
{
  gboolean is_past = muster_report_is_past (self);
  g_autofree char *name =
    is_past ? g_strdup (self->man->name) : muster_sheet_dup_honoured_name (self->game, self->man);

  muster_report_begin (self, name, _ ("His particulars and the record of his service"));
  if (is_past)
    muster_report_add_past_sheet (self);
  else
    muster_report_add_sheet (self);
  write_service_record (self);
  if (!self->kind->is_public)
    muster_report_add_ledger (self);
}
