/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-report-private.h"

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

static void
write_brigades (MusterReport *self, GPtrArray *events, MusterEventKind kind, int force)
{
  g_autoptr (GPtrArray) brigades = muster_army_list_level (self->game, MUSTER_LEVEL_BRIGADE);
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

    /* Translators: a brigade, and a list of regiments. */
    line = g_strdup_printf (kind == MUSTER_EVENT_REGIMENT_PLANNED
                              ? _ ("The %1$s is to have the %2$s.")
                              : _ ("The %1$s is joined by the %2$s."),
                            brigade->name, regiments);
    muster_report_add (self, MUSTER_BLOCK_ITEM, line);
  }
}

static gboolean
is_disposition (const MusterEvent *event)
{
  return event->kind == MUSTER_EVENT_FORCE_PLANNED ||
         event->kind == MUSTER_EVENT_REGIMENT_PLANNED ||
         event->kind == MUSTER_EVENT_REGIMENT_MARCHED ||
         event->kind == MUSTER_EVENT_REGIMENT_RETURNED;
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
    write_brigades (self, events, MUSTER_EVENT_REGIMENT_PLANNED, event->number);
  }
}

static void
write_marches (MusterReport *self, GPtrArray *events)
{
  g_autofree char *marching = dup_regiments (self, events, MUSTER_EVENT_REGIMENT_MARCHED, NULL);
  g_autofree char *returning = dup_regiments (self, events, MUSTER_EVENT_REGIMENT_RETURNED, NULL);
  g_autofree char *sentence = NULL;

  if (marching != NULL) {
    muster_report_add (self, MUSTER_BLOCK_PARAGRAPH,
                       _ ("As the month ends, the roads are full of marching men."));
    write_brigades (self, events, MUSTER_EVENT_REGIMENT_MARCHED, 0);
  }

  if (returning != NULL) {
    /* Translators: a list of regiments. */
    sentence = g_strdup_printf (_ ("The campaign is over for the %s."), returning);
    muster_report_add (self, MUSTER_BLOCK_PARAGRAPH, sentence);
  }
}

void
muster_gazette_write_war (MusterReport *self, GPtrArray *events)
{
  g_autoptr (GPtrArray) news = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    if (!is_disposition (event))
      g_ptr_array_add (news, (gpointer) event);
  }

  muster_gazette_write_news (self, news);
  write_plan (self, events);
  write_marches (self, events);
}
