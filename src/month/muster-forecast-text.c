/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-forecast-text.h"

#include <glib/gi18n-lib.h>

#include "muster-event-text.h"
#include "muster-terms.h"

char *
muster_forecast_dup_outcome (const MusterForecast *self)
{
  if (self->is_disgraced)
    return g_strdup (_ ("Faces disgrace for debt"));

  switch (muster_forecast_get_prospect (self)) {
  case MUSTER_PROSPECT_FALLS:
    return g_strdup_printf (_ ("Will fall to SL %d"), self->most_sl);
  case MUSTER_PROSPECT_MAY_FALL:
    return self->most_sl > self->sl
             ? g_strdup_printf (_ ("May fall to SL %1$d, or rise to SL %2$d"), self->least_sl,
                                self->most_sl)
             : g_strdup_printf (_ ("May fall to SL %d"), self->least_sl);
  case MUSTER_PROSPECT_MAY_RISE:
    return g_strdup_printf (_ ("May rise to SL %d"), self->most_sl);
  case MUSTER_PROSPECT_RISES:
    return g_strdup_printf (_ ("Will rise to SL %d"), self->least_sl);
  case MUSTER_PROSPECT_HOLDS:
    break;
  }

  return g_strdup_printf (_ ("Holds SL %d"), self->sl);
}

char *
muster_forecast_dup_needs (const MusterForecast *self)
{
  if (self->sp_to_rise == 0)
    return NULL;
  if (self->sp_to_keep == 0)
    return g_strdup_printf (_ ("He needs %d SP to rise."), self->sp_to_rise);

  return g_strdup_printf (_ ("He needs %1$d SP to hold, and %2$d to rise."), self->sp_to_keep,
                          self->sp_to_rise);
}

GStrv
muster_forecast_list_warnings (const MusterForecast *self, MusterGame *game)
{
  GPtrArray *warnings = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  MUSTER_FOR_EACH (MusterEvent, event, self->warnings)
    g_ptr_array_add (warnings, muster_event_dup_text (game, event));

  return (GStrv) g_ptr_array_free (warnings, FALSE);
}

const char *
muster_forecast_get_caveat (const MusterForecast *self)
{
  if (self->is_at_front)
    return _ ("What he wins or loses at the front is not counted.");

  return self->awaits_trial ? _ ("What his trial may cost him is not counted.") : NULL;
}

/* Amounts */

static char *
dup_signed (int amount)
{
  return g_strdup_printf ("%s%'d", amount < 0 ? "−" : amount > 0 ? "+" : "", ABS (amount));
}

static char *
dup_span (int least, int most)
{
  g_autofree char *from = dup_signed (least);
  g_autofree char *to = dup_signed (most);

  /* Translators: a range of amounts, as in "−1 to +6". */
  return least == most ? g_steal_pointer (&to) : g_strdup_printf (_ ("%1$s to %2$s"), from, to);
}

static char *
dup_sp (int least, int most)
{
  g_autofree char *span = dup_span (least, most);

  /* Translators: %s is a signed number, or a range of them. */
  return g_strdup_printf (_ ("%s SP"), span);
}

static char *
dup_crowns (int least, int most)
{
  g_autofree char *span = dup_span (least, most);

  /* Translators: %s is a signed number, or a range of them. */
  return g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "%s crown", "%s crowns", MAX (ABS (least), ABS (most))), span);
}

/* Lines */

static void
free_line (gpointer data)
{
  MusterForecastLine *line = data;

  g_free (line->text);
  g_free (line->sp);
  g_free (line->crowns);
  g_free (line);
}

/* Takes @text. The first line is the total, which says so even when it is nothing. */
static void
add_line (GPtrArray *lines, char *text, const MusterChance *amounts)
{
  MusterForecastLine *line = g_new0 (MusterForecastLine, 1);

  line->text = text;
  if (lines->len == 0 || amounts->least_sp != 0 || amounts->most_sp != 0)
    line->sp = dup_sp (amounts->least_sp, amounts->most_sp);
  if (lines->len == 0 || amounts->least_crowns != 0 || amounts->most_crowns != 0)
    line->crowns = dup_crowns (amounts->least_crowns, amounts->most_crowns);
  g_ptr_array_add (lines, line);
}

static void
add_sure_line (GPtrArray *lines, char *text, int crowns, int sp)
{
  add_line (lines, text,
            &(MusterChance){
              .least_crowns = crowns, .most_crowns = crowns, .least_sp = sp, .most_sp = sp });
}

GPtrArray *
muster_forecast_list_sure (const MusterForecast *self, MusterGame *game)
{
  GPtrArray *lines = g_ptr_array_new_with_free_func (free_line);
  int earned = self->sp;

  add_sure_line (lines,
                 /* Translators: heads what a man is certain to gain and spend this month. */
                 g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Sure, leaving %'d crown",
                                               "Sure, leaving %'d crowns", ABS (self->cash)),
                                  self->cash),
                 self->crowns, self->sp);

  MUSTER_FOR_EACH (MusterEvent, event, self->lines) {
    add_sure_line (lines, muster_event_dup_text (game, event), event->crowns, event->sp);
    earned -= event->sp;
  }

  if (earned != 0)
    add_sure_line (lines, g_strdup (_ ("Already on his sheet this month")), 0, earned);

  return lines;
}

GPtrArray *
muster_forecast_list_chances (const MusterForecast *self)
{
  GPtrArray *lines = g_ptr_array_new_with_free_func (free_line);

  if (self->chances->len > 0)
    add_line (lines, g_strdup (_ ("Chance may add")), &self->range);

  for (guint i = 0; i < self->chances->len; i++) {
    const MusterChance *chance = &g_array_index (self->chances, MusterChance, i);
    const char *label = muster_term_get_label (chance->term);

    /* Translators: a risk, such as "At the tables", and its week. */
    add_line (lines,
              chance->week > 0 ? g_strdup_printf (_ ("%1$s, in week %2$d"), label, chance->week)
                               : g_strdup (label),
              chance);
  }

  return lines;
}

/* Plain text */

static void
append_lines (GString *text, const GPtrArray *lines)
{
  for (guint i = 0; i < lines->len; i++) {
    const MusterForecastLine *line = lines->pdata[i];
    g_autofree char *amounts =
      line->sp != NULL ? g_strjoin (", ", line->sp, line->crowns, NULL) : g_strdup (line->crowns);

    g_string_append_printf (text, "%s%s", i == 0 ? "\n" : "- ", line->text);
    if (amounts != NULL)
      g_string_append_printf (text, " (%s)", amounts);
    g_string_append_c (text, '\n');
  }
}

static void
append_sentence (GString *text, const char *sentence)
{
  if (sentence != NULL)
    g_string_append_printf (text, "%s\n", sentence);
}

char *
muster_forecast_print (const MusterForecast *self, MusterGame *game)
{
  g_autofree char *outcome = muster_forecast_dup_outcome (self);
  /* Translators: %s is an outcome, such as "May rise to SL 5". */
  g_autofree char *title = g_strdup_printf (_ ("Forecast for the month: %s."), outcome);
  g_autofree char *needs = muster_forecast_dup_needs (self);
  g_auto (GStrv) warnings = muster_forecast_list_warnings (self, game);
  g_autoptr (GPtrArray) sure = muster_forecast_list_sure (self, game);
  g_autoptr (GPtrArray) chances = muster_forecast_list_chances (self);
  GString *text = g_string_new (NULL);

  append_sentence (text, title);
  append_sentence (text, needs);
  append_sentence (text, muster_forecast_get_caveat (self));
  for (char **warning = warnings; *warning != NULL; warning++)
    append_sentence (text, *warning);
  append_lines (text, sure);
  append_lines (text, chances);

  return g_string_free (text, FALSE);
}
