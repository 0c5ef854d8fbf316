/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-gazette.h"

#include <glib/gi18n-lib.h>

#include "muster-event-text.h"

/* The names of the regiments that @events of @kind link to @brigade, as a list. */
static char *
dup_regiments (MusterReport *self, GPtrArray *events, MusterEventKind kind, const char *brigade)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    if (event->kind == kind && (brigade == NULL || muster_same (event->other_unit, brigade)))
      g_ptr_array_add (names, muster_report_dup_unit_name (self, event->unit));
  }

  return names->len > 0 ? muster_text_join ((const char *const *) names->pdata) : NULL;
}

/* @format takes a brigade and a list of regiments. */
static void
write_brigades (MusterReport *self,
                GPtrArray *events,
                MusterEventKind kind,
                int force,
                const char *format)
{
  /* With those that have been disbanded since. */
  g_autoptr (GPtrArray) brigades =
    muster_game_list (self->game, &muster_unit_data_type, "brigade-");
  g_autoptr (GPtrArray) of_force = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    if (event->number == force)
      g_ptr_array_add (of_force, (gpointer) event);
  }

  MUSTER_FOR_EACH (MusterUnitData, brigade, brigades) {
    g_autofree char *regiments = dup_regiments (self, of_force, kind, brigade->id);
    g_autofree char *line = NULL;

    if (regiments == NULL)
      continue;

    line = g_strdup_printf (format, brigade->name, regiments);
    muster_report_add (self, MUSTER_BLOCK_ITEM, line);
  }
}

static gboolean
is_plan (const MusterEvent *event)
{
  return event->kind == MUSTER_EVENT_FORCE_PLANNED || event->kind == MUSTER_EVENT_REGIMENT_PLANNED;
}

static gboolean
is_of_battalions (const MusterEvent *event)
{
  return event->kind == MUSTER_EVENT_BATTALIONS_AT_HOME ||
         event->kind == MUSTER_EVENT_BATTALIONS_FOLLOWED;
}

/* The GM's moves take effect at once and may undo each other, so they are told one by one. */
static gboolean
is_march_at_month_end (const MusterEvent *event)
{
  return event->step != NULL &&
         (event->kind == MUSTER_EVENT_REGIMENT_LEFT_PARIS ||
          event->kind == MUSTER_EVENT_REGIMENT_MARCHED ||
          event->kind == MUSTER_EVENT_REGIMENT_RETURNED ||
          event->kind == MUSTER_EVENT_REGIMENT_TO_FRONTIER || is_of_battalions (event));
}

static void
write_plan (MusterReport *self, GPtrArray *events)
{
  MUSTER_FOR_EACH (MusterEvent, event, events) {
    g_autofree char *sentence = NULL;

    if (event->kind != MUSTER_EVENT_FORCE_PLANNED)
      continue;

    sentence = muster_event_dup_text (self->game, event);
    muster_report_add (self, MUSTER_BLOCK_PARAGRAPH, sentence);
    write_brigades (self, events, MUSTER_EVENT_REGIMENT_PLANNED, event->number,
                    /* Translators: a brigade, and a list of regiments. */
                    _ ("The %1$s is to have the %2$s."));
  }
}

static void
write_sentence (MusterReport *self, const char *format, const char *subject)
{
  g_autofree char *sentence = g_strdup_printf (format, subject);

  muster_report_add (self, MUSTER_BLOCK_PARAGRAPH, sentence);
}

static void
write_marches (MusterReport *self, GPtrArray *events)
{
  g_autofree char *month = muster_month_dup_label (self->month + 1);
  g_autofree char *leaving = dup_regiments (self, events, MUSTER_EVENT_REGIMENT_LEFT_PARIS, NULL);
  g_autofree char *moving = dup_regiments (self, events, MUSTER_EVENT_REGIMENT_MARCHED, NULL);
  g_autofree char *returning = dup_regiments (self, events, MUSTER_EVENT_REGIMENT_RETURNED, NULL);
  g_autofree char *released = dup_regiments (self, events, MUSTER_EVENT_REGIMENT_TO_FRONTIER, NULL);
  g_autoptr (GPtrArray) battalions = g_ptr_array_new ();

  if (leaving != NULL) {
    write_sentence (
      self,
      _ ("As the month ends, the roads out of Paris are full of men who march to fight in %s."),
      month);
    write_brigades (self, events, MUSTER_EVENT_REGIMENT_LEFT_PARIS, 0,
                    /* Translators: a brigade, and a list of regiments. */
                    _ ("The %1$s takes the %2$s to the front."));
  }

  if (moving != NULL) {
    write_sentence (self, _ ("At the front, the brigades are made up afresh for %s."), month);
    write_brigades (self, events, MUSTER_EVENT_REGIMENT_MARCHED, 0,
                    /* Translators: a brigade, and a list of regiments. */
                    _ ("The %1$s is joined by the %2$s."));
  }

  if (returning != NULL)
    /* Translators: a list of regiments. */
    write_sentence (self, _ ("The campaign is over for the %s."), returning);
  if (released != NULL)
    /* Translators: a list of regiments. */
    write_sentence (self, _ ("The Frontier takes back the %s."), released);

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    if (is_of_battalions (event))
      g_ptr_array_add (battalions, (gpointer) event);
  }
  muster_gazette_write_news (self, battalions);
}

void
muster_gazette_write_war (MusterReport *self, GPtrArray *events)
{
  g_autoptr (GPtrArray) news = g_ptr_array_new ();
  g_autoptr (GPtrArray) marches = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    if (!is_plan (event))
      g_ptr_array_add (is_march_at_month_end (event) ? marches : news, (gpointer) event);
  }

  muster_gazette_write_news (self, news);
  write_plan (self, events);
  write_marches (self, marches);
}
