/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "muster-orders-reader.h"
#include "muster-pattern.h"

#define MAX_MONTHS 24

static void
refuse_another_man (MusterOrdersReader *self)
{
  muster_orders_reader_refuse_the_rest (
    self, _ ("another character’s orders start here, and were not read; each man’s "
             "go in a message of their own"));
}

static gboolean
has_orders_below (MusterOrdersReader *self)
{
  int end = MIN (self->layout->n_lines, self->index + MUSTER_MAX_LINES_READ);

  for (int i = self->index + 1; i < end; i++)
    if (self->layout->lines[i].shape == MUSTER_SHAPE_BODY &&
        muster_orders_reader_sees_order (self, self->layout->lines[i].text))
      return TRUE;

  return FALSE;
}

/* Below all the orders, the heading is for those above it. */
void
muster_orders_reader_read_character (MusterOrdersReader *self, const char *typed)
{
  g_autoptr (GError) error = NULL;
  MusterReading *reading = self->reading;
  const char *who = muster_heading_read_character (self->game_names, typed, &error);

  if (!muster_same (who, reading->who) &&
      (reading->who_line > 0 ||
       (reading->who != NULL && self->given->len > 0 && has_orders_below (self)))) {
    refuse_another_man (self);
    return;
  }

  if (reading->who_line == 0)
    reading->who_line = self->index + 1;
  reading->who = muster_pool_intern (reading->pool, who);
  if (who == NULL)
    muster_orders_reader_refuse (self, error->message);
}

static gboolean
is_begun (MusterOrdersReader *self)
{
  const MusterReading *part = self->context.part;

  for (guint i = 0; i < self->given->len; i++)
    if (g_array_index (self->given, MusterGivenOrder, i).context.part == part)
      return TRUE;

  return part->press || part->held || (part->notes && part->month_line > 0) || part->given ||
         part->replaces_all || part->orders[MUSTER_SCOPE_STANDING] ||
         part->orders[MUSTER_SCOPE_FALLBACK];
}

static void
turn_to_month (MusterOrdersReader *self, MusterMonth month)
{
  MusterReading **link = &self->reading;
  int n_months = 0;

  self->reading->names_month = TRUE;
  for (; *link != NULL && (*link)->month != month; link = &(*link)->next)
    n_months++;

  if (*link == NULL && !is_begun (self)) {
    self->context.part->month = month;
    return;
  }

  if (n_months == MAX_MONTHS) {
    muster_orders_reader_refuse_the_rest (
      self, _ ("this is past the limit of 24 months, so the rest was not read"));
    return;
  }

  if (*link == NULL)
    *link = muster_reading_new_part (self->reading, month);
  if (*link != self->context.part) {
    self->context = (MusterReaderContext){ *link, MUSTER_SCOPE_MONTH };
    muster_orders_reader_leave_section (self);
  }
}

void
muster_orders_reader_read_month (MusterOrdersReader *self, const char *typed)
{
  g_autofree char *excerpt = muster_text_excerpt (typed);
  g_autofree char *fault = g_strdup_printf (_ ("“%s” is not a month such as March 1630"), excerpt);
  MusterMonth month = MUSTER_MONTH_NONE;
  int number = self->index + 1;

  if (!muster_game_names_read_month (typed, muster_game_get_month (self->game), &month))
    muster_orders_reader_refuse (self, fault);

  turn_to_month (self, month);
  self->context.part->month_line = number;
}

/* @line without the likes of "(SL 5, Captain RM)", or NULL if it has none. */
static MusterTokens *
strip_standing (const MusterTokens *line)
{
  static MusterPattern standing = { "(?<=\\w )\\([^()]*\\bSL ?\\d[^()]*\\)" };
  g_autofree char *bare =
    muster_tokens_find (line, 0, "sl") < 0
      ? NULL
      : g_regex_replace_literal (muster_pattern_get (&standing), line->line, -1, 0, "", 0, NULL);

  return bare != NULL ? muster_tokens_new (bare) : NULL;
}

/* A subject that is copied into the text gives way to the headings, since a reply keeps last
 * month's. */
gboolean
muster_orders_reader_read_title (MusterOrdersReader *self,
                                 const MusterTokens *line,
                                 int start,
                                 gboolean is_subject)
{
  MusterReading *reading = self->reading;
  gboolean is_named = reading->who_line > 0 || (self->given->len > 0 && reading->who != NULL);
  MusterMonth month = MUSTER_MONTH_NONE;
  const char *who = NULL;
  int number = self->index + 1;
  g_autoptr (MusterTokens) bare = strip_standing (line);

  if (!muster_heading_read_title (self->game_names, bare != NULL ? bare : line, start,
                                  muster_game_get_month (self->game), &who, &month))
    return FALSE;

  muster_orders_reader_mark (self, MUSTER_LINE_READ);
  if (who != NULL && is_named && !muster_same (who, reading->who)) {
    if (!is_subject || self->given->len > 0)
      refuse_another_man (self);
    return TRUE;
  }

  if (who != NULL)
    reading->who = muster_pool_intern (reading->pool, who);
  if (month != MUSTER_MONTH_NONE && !(is_subject && self->context.part->month_line > 0))
    turn_to_month (self, month);

  if (!is_subject && who != NULL && reading->who_line == 0)
    reading->who_line = number;
  if (!is_subject && month != MUSTER_MONTH_NONE)
    self->context.part->month_line = number;

  return TRUE;
}

gboolean
muster_orders_reader_read_late_title (MusterOrdersReader *self, const MusterTokens *line)
{
  int start = line->n_tokens - 1;
  g_autofree char *words = NULL;
  g_autoptr (MusterTokens) opening = NULL;

  while (start > 0 && !muster_tokens_is (line, start - 1, ". ! -"))
    start--;
  if (start <= 0)
    return FALSE;

  words = muster_tokens_dup_source (line, 0, start);
  opening = muster_tokens_new (words);

  return muster_orders_reader_is_pleasantry (self, opening) &&
         muster_orders_reader_read_title (self, line, start, FALSE);
}
