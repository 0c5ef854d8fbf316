/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "muster-mend-private.h"
#include "muster-user-text.h"

/* No mailer wraps a shorter line. */
#define NARROWEST_WRAP 60

static gboolean
is_unread (const MusterReading *reading, int index)
{
  return muster_reading_get_line (reading, index)->state == MUSTER_LINE_UNREAD;
}

/* Whether the line after @index is the unread rest of it. */
static gboolean
runs_on (const MusterMend *self, int index)
{
  const char *next = self->lines[index + 1];

  return is_unread (self->reading, index + 1) &&
         g_utf8_strlen (self->lines[index], -1) >= NARROWEST_WRAP &&
         g_unichar_isalpha (g_utf8_get_char (next)) &&
         strchr (".!?:", self->lines[index][strlen (self->lines[index]) - 1]) == NULL &&
         muster_mend_peek (self, next) == MUSTER_HEADING_NONE;
}

/* Below a signature, even a heading is unread. */
static gboolean
reads_alone (const MusterMend *self, const char *label)
{
  g_autofree char *text = muster_mend_dup_replaced (self, label);
  g_autoptr (MusterReading) reading = muster_source_read (self->source, self->game, text);

  return muster_reading_get_line (reading, self->first)->state == MUSTER_LINE_READ;
}

static void
go_to (MusterMend *self, int index)
{
  g_autoptr (GString) whole = g_string_new (muster_reading_get_line (self->reading, index)->text);
  char *label, *words;

  for (self->first = self->last = index; runs_on (self, self->last); self->last++)
    g_string_append_printf (whole, " %s",
                            muster_reading_get_line (self->reading, self->last + 1)->text);

  muster_mend_split (self, whole->str, &label, &words);
  g_free (self->label);
  g_free (self->words);
  self->label = label;
  self->words = words;
  self->remnant = *label != '\0' && reads_alone (self, label) ? label : NULL;
}

/* Takes @source and @reading. */
static MusterMend *
mend_new (MusterGame *game, MusterSource *source, MusterReading *reading, int index)
{
  MusterMend *self = g_new0 (MusterMend, 1);

  *self = (MusterMend){ game, source, reading, .lines = g_strsplit (reading->text, "\n", -1),
                        .headings = muster_headings_new () };
  go_to (self, index);

  return self;
}

/* The first line of this month's that is @text, or any for NULL, and is unread if it @must_be. */
static int
find_line (MusterGame *game, const MusterReading *reading, const char *text, gboolean must_be)
{
  const MusterReading *part = muster_reading_lookup_month (reading, muster_game_get_month (game));

  for (int i = part != NULL && part != reading ? part->month_line : 0;
       i < (int) reading->lines->len; i++) {
    const MusterReadLine *line = muster_reading_get_line (reading, i);

    if ((text == NULL || muster_same (line->text, text)) &&
        line->state >= (must_be ? MUSTER_LINE_UNREAD : MUSTER_LINE_READ))
      return i;
  }

  return -1;
}

MusterMend *
muster_mend_new (MusterGame *game, const MusterSheet *man, const char *line)
{
  g_autoptr (GPtrArray) sources = muster_source_list (game, man);

  /* A line that was unread when it came may read by now, as when it names a newcomer. */
  for (int pass = 0; pass < 3; pass++) {
    for (guint i = 0; i < sources->len; i++) {
      const MusterSource *source = sources->pdata[i];
      g_autoptr (MusterReading) reading = NULL;
      int index;

      if ((source->kind == MUSTER_SOURCE_PRINTED) != (pass == 2))
        continue;

      reading = muster_source_read (source, game, source->text);
      index = find_line (game, reading, line, pass != 1);
      if (index >= 0)
        return mend_new (game, g_ptr_array_steal_index (sources, i), g_steal_pointer (&reading),
                         index);
    }
  }

  return NULL;
}

MusterMend *
muster_mend_new_for_message (MusterGame *game, const MusterMessage *message)
{
  g_autoptr (MusterSource) source = muster_source_new_for_message (game, message);
  g_autoptr (MusterReading) reading = NULL;
  int index;

  if (source->man == NULL ||
      (message->hold != MUSTER_HOLD_NO_ORDERS && message->hold != MUSTER_HOLD_CLASH))
    return NULL;

  reading = muster_source_read (source, game, source->text);
  index = find_line (game, reading, NULL, TRUE);
  if (index < 0)
    return NULL;

  return mend_new (game, g_steal_pointer (&source), g_steal_pointer (&reading), index);
}

void
muster_mend_free (MusterMend *self)
{
  muster_source_free (self->source);
  muster_reading_free (self->reading);
  muster_name_list_free (self->headings);
  g_strfreev (self->lines);
  g_free (self->label);
  g_free (self->words);
  g_free (self);
}

void
muster_mend_go_to_cause (MusterMend *self)
{
  g_autoptr (MusterReading) reading = NULL;
  g_autofree char *text = NULL;
  int first = self->first;

  if (!is_unread (self->reading, self->last + 1) || self->reading->has_clash ||
      muster_mend_find_unread_heading (self) >= 0)
    return;

  go_to (self, self->last + 1);
  text = muster_mend_dup_replaced (self, NULL);
  reading = muster_source_read (self->source, self->game, text);
  if (muster_reading_get_line (reading, first)->state != MUSTER_LINE_READ)
    go_to (self, first);
}

const char *
muster_mend_get_reason (const MusterMend *self)
{
  MUSTER_FOR_EACH (MusterRemark, remark, self->reading->remarks) {
    if (remark->line == self->first + 1 && remark->kind == MUSTER_REMARK_PROBLEM)
      return remark->message;
  }

  return NULL;
}

gboolean
muster_mend_apply (const MusterMend *self, const MusterRemedy *remedy, GError **error)
{
  if (!muster_user_text_check_size (strlen (remedy->text), MUSTER_USER_TEXT_ORDERS, error))
    return FALSE;

  /* Translators: an entry in the undo menu. %s is a character's name. */
  muster_game_begin_printf (self->game, _ ("Mend a line of %s"), self->source->man->name);
  muster_source_write (self->source, self->game, remedy->text);

  return muster_game_commit (self->game, error);
}
