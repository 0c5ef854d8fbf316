/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-army-inspector-private.h"

#include <glib/gi18n.h>

#include "muster-event-text.h"
#include "muster-vacancy.h"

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

/* Tells of the latest month that has history before @end, and returns where that month begins. */
static guint
show_month (MusterArmyInspector *self, GtkWidget *row, GPtrArray *events, guint end)
{
  g_autoptr (GString) lines = g_string_new (NULL);
  g_autofree char *label = NULL;
  MusterMonth month = muster_game_get_month (self->game);
  const char *if_none = row == self->history_rows[0] ? _ ("Nothing to tell yet") : NULL;

  for (; end > 0; end--) {
    const MusterEvent *event = events->pdata[end - 1];
    g_autofree char *sentence = NULL;

    if (!is_history (event, self->record))
      continue;
    if (lines->len > 0 && event->month != month)
      break;

    month = event->month;
    sentence = muster_event_dup_text (self->game, event);
    if (lines->len > 0)
      g_string_prepend_c (lines, '\n');
    g_string_prepend (lines, sentence);
  }

  label = muster_month_dup_label (month);
  muster_army_inspector_set_fact_title (row, label);
  muster_army_inspector_set_fact (row, lines->len > 0 ? lines->str : if_none);

  return end;
}

static void
update_history (MusterArmyInspector *self, GtkWidget *first_row)
{
  const MusterUnitData *regiment = self->record;
  g_autoptr (GPtrArray) events =
    muster_journal_list_for_unit (muster_game_get_journal (self->game), regiment->id);
  guint end = events->len;

  for (int i = 0; i < MUSTER_MONTHS_OF_HISTORY; i++)
    end = show_month (self, self->history_rows[i], events, end);
}

void
muster_army_inspector_add_history (MusterArmyInspector *self)
{
  muster_army_inspector_add_section (self, _ ("Recent History"), NULL);
  for (int i = 0; i < MUSTER_MONTHS_OF_HISTORY; i++)
    self->history_rows[i] =
      muster_army_inspector_add_fact (self, "", i == 0 ? update_history : NULL);
}
