/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-army-inspector-private.h"

#include <glib/gi18n.h>

#include "muster-event-text.h"
#include "muster-vacancy.h"

#define CATCH_UP_MILLISECONDS 50
/* The Month page has the rest. */
#define MONTHS_OF_HISTORY 6

static void
update_vacancies (MusterArmyInspector *self, GtkWidget *row)
{
  g_autoptr (GPtrArray) posts = muster_post_list_in_regiment (self->game, self->record);
  g_autoptr (GString) lines = g_string_new (NULL);

  MUSTER_FOR_EACH (MusterPost, post, posts) {
    g_autofree char *name = NULL, *month = NULL;

    if (post->holder != NULL)
      continue;

    name = post->role == MUSTER_ROLE_ADJUTANT ? g_strdup (_ ("Adjutant"))
           : muster_army_lookup (self->game, post->unit) == self->record
             ? g_strdup (muster_rank_get_label (MUSTER_RANK_COLONEL))
             : muster_army_dup_name (muster_army_lookup (self->game, post->unit));
    if (lines->len > 0)
      g_string_append_c (lines, '\n');

    if (post->announced == MUSTER_MONTH_NONE) {
      g_string_append_printf (lines, _ ("%s: not yet announced"), name);
    } else {
      month = muster_month_dup_label (post->announced);
      g_string_append_printf (lines, _ ("%1$s: announced in %2$s"), name, month);
    }
  }

  muster_army_inspector_set_fact (row, lines->len > 0 ? lines->str : _ ("Every post is filled"));
}

void
muster_army_inspector_add_recruiting (MusterArmyInspector *self)
{
  muster_army_inspector_add_section (self, _ ("Recruiting"), NULL);
  muster_army_inspector_add_fact (self, _ ("Vacancies"), update_vacancies);
  muster_army_inspector_add_field (self, "closed");
  muster_army_inspector_add_field (self, "coffers");
}

/* The regiment's own Battle Result speaks for its battalions'. */
static gboolean
is_history (const MusterEvent *event, const MusterUnitData *regiment)
{
  if (event->kind == MUSTER_EVENT_FOUGHT)
    return muster_same (event->unit, regiment->id);

  return !muster_event_is_roll (event) && !muster_event_is_decision (event) &&
         muster_event_is_visible_to (event, NULL);
}

static int
get_place (GtkWidget *row)
{
  return GPOINTER_TO_INT (g_object_get_data (G_OBJECT (row), "muster-place"));
}

/* Each row tells of one month in which something happened, the latest first. */
static void
update_month (MusterArmyInspector *self, GtkWidget *row)
{
  const MusterUnitData *regiment = self->record;
  g_autoptr (GPtrArray) events =
    muster_journal_list_for_unit (muster_game_get_journal (self->game), regiment->id);
  g_autoptr (GString) lines = g_string_new (NULL);
  g_autofree char *label = NULL;
  int place = get_place (row);
  MusterMonth month = MUSTER_MONTH_NONE;
  int n_months = 0;

  for (guint i = events->len; i > 0; i--) {
    const MusterEvent *event = events->pdata[i - 1];
    g_autofree char *sentence = NULL;

    if (!is_history (event, regiment))
      continue;
    if (event->month != month && ++n_months > place + 1)
      break;

    month = event->month;
    if (n_months <= place)
      continue;

    sentence = muster_event_dup_text (self->game, event);
    if (lines->len > 0)
      g_string_prepend_c (lines, '\n');
    g_string_prepend (lines, sentence);
  }

  label = muster_month_dup_label (lines->len > 0 ? month : muster_game_get_month (self->game));
  muster_army_inspector_set_fact_title (row, label);
  muster_army_inspector_set_fact (row, lines->len > 0 ? lines->str
                                       : place == 0   ? _ ("Nothing to tell yet")
                                                      : NULL);
}

static void
catch_up_cb (gpointer data)
{
  g_autoptr (GtkWidget) row = data;
  GtkWidget *inspector = gtk_widget_get_ancestor (row, MUSTER_TYPE_ARMY_INSPECTOR);

  if (inspector != NULL && gtk_widget_get_root (inspector) != NULL)
    update_month (MUSTER_ARMY_INSPECTOR (inspector), row);
}

/* Fitting a month's sentences takes much of a frame, so the rows take turns, after the trees. */
static void
update_month_soon (MusterArmyInspector *self, GtkWidget *row)
{
  g_timeout_add_once ((get_place (row) + 1) * CATCH_UP_MILLISECONDS, catch_up_cb,
                      g_object_ref (row));
}

void
muster_army_inspector_add_history (MusterArmyInspector *self)
{
  muster_army_inspector_add_section (self, _ ("Recent History"), NULL);
  for (int place = 0; place < MONTHS_OF_HISTORY; place++) {
    GtkWidget *row = muster_army_inspector_add_fact (self, "", update_month_soon);

    g_object_set_data (G_OBJECT (row), "muster-place", GINT_TO_POINTER (place));
    gtk_widget_set_visible (row, FALSE);
  }
}
