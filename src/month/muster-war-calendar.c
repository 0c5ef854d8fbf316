/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-war-calendar.h"

#include <glib/gi18n-lib.h>

#include "muster-army.h"
#include "muster-event-text.h"
#include "muster-runner.h"
#include "muster-terms.h"

#define MAX_KINDS 4

typedef struct {
  int place; /* in the season */
  const char *step;
  const char *title;
  const char *section;
  void (*name_deciders) (MusterGame *game, GString *lines);
  MusterEventKind kinds[MAX_KINDS]; /* the events that tell its outcome */
  int n_kinds;
} Matter;

static void
add_line (GString *lines, const char *line)
{
  if (lines->len > 0)
    g_string_append_c (lines, '\n');
  g_string_append (lines, line);
}

static void
name_officer (MusterGame *game, const MusterPost *post, GString *lines)
{
  const MusterSheet *man = muster_post_get_officer (game, post);
  g_autofree char *title = muster_post_dup_title (game, post);
  /* Translators: a post, and the man who holds it. */
  g_autofree char *line =
    g_strdup_printf (C_ ("post", "%1$s: %2$s"), title, man ? man->name : _ ("Vacant"));

  add_line (lines, line);
}

static void
name_diplomats (MusterGame *game, GString *lines)
{
  name_officer (game, muster_post_lookup (game, "foreign-minister"), lines);
  name_officer (game, muster_post_lookup (game, "minister-of-state"), lines);
}

static void
name_minister_of_war (MusterGame *game, GString *lines)
{
  name_officer (game, muster_post_lookup (game, "minister-of-war"), lines);
}

static void
name_force_commanders (MusterGame *game, GString *lines)
{
  for (int number = 1; number <= MUSTER_N_FORCES; number++) {
    const MusterUnitData *head = muster_army_get_force_head (game, number, MUSTER_SEASON_THIS);

    if (head != NULL)
      name_officer (game, muster_post_of_unit (game, head, MUSTER_ROLE_COMMANDER), lines);
  }

  if (lines->len == 0)
    add_line (lines, _ ("The dice"));
}

static void
name_marshal (MusterGame *game, GString *lines)
{
  const MusterUnitData *france = muster_army_lookup (game, MUSTER_FRANCE);

  name_officer (game, muster_post_of_unit (game, france, MUSTER_ROLE_COMMANDER), lines);
}

static void
name_brigadiers (MusterGame *game, GString *lines)
{
  add_line (lines, _ ("Colonels and brigadiers"));
}

#define KINDS(...) { __VA_ARGS__ }, G_N_ELEMENTS (((MusterEventKind[]){ __VA_ARGS__ }))
#define RELIEF_KINDS                                                                             \
  KINDS (MUSTER_EVENT_REGIMENT_VOLUNTEERED, MUSTER_EVENT_RELIEF_ORDERED, MUSTER_EVENT_NO_RELIEF, \
         MUSTER_EVENT_SWAP_AGREED)

/* clang-format off */
static const Matter matters[] = {
  { 1, "hostility", N_("Hostility"), "4.6.1", name_diplomats,
    KINDS (MUSTER_EVENT_HOSTILITY_ROSE, MUSTER_EVENT_HOSTILITY_FELL, MUSTER_EVENT_HOSTILITY_HELD) },
  { 1, "hostility", N_("Mobilisation"), "4.6.2", name_minister_of_war,
    KINDS (MUSTER_EVENT_MOBILISED, MUSTER_EVENT_FORCES_SET, MUSTER_EVENT_NO_CAMPAIGN) },
  { 1, "prerogatives", N_("Reliefs"), "4.6.4", name_brigadiers, RELIEF_KINDS },
  { 2, "plan", N_("Deployments"), "4.6.2", name_force_commanders,
    KINDS (MUSTER_EVENT_REDEPLOYED, MUSTER_EVENT_PREFERENCE_MET, MUSTER_EVENT_NEW_FORCE_ROLL) },
  { 2, "dispositions", N_("Formations and regiments"), "4.6.2", name_marshal,
    KINDS (MUSTER_EVENT_FORCE_PLANNED, MUSTER_EVENT_PLAN_SHORT) },
  { 2, "prerogatives", N_("Reliefs"), "4.6.4", name_brigadiers, RELIEF_KINDS },
  { 3, "prerogatives", N_("Reliefs in the plan"), "4.6.4", name_brigadiers, RELIEF_KINDS },
  { 3, "marches", N_("The army marches"), "4.6.2", name_marshal },
};
/* clang-format on */

static gboolean
tells_outcome (const Matter *matter, const MusterEvent *event)
{
  for (int i = 0; i < matter->n_kinds; i++)
    if (event->kind == matter->kinds[i])
      return TRUE;

  return FALSE;
}

static char *
dup_sentence (MusterGame *game, const MusterEvent *event)
{
  g_autofree char *text = muster_event_dup_text (game, event);

  if (!muster_event_is_roll (event))
    return g_steal_pointer (&text);

  /* Translators: what was rolled for, and how it came out. */
  return g_strdup_printf (C_ ("roll", "%1$s: %2$s."), text,
                          muster_term_get_label_or_word (event->outcome));
}

static char *
dup_outcome (MusterGame *game, const Matter *matter, MusterMonth month)
{
  g_autoptr (GPtrArray) events = muster_journal_list_month (muster_game_get_journal (game), month);
  GString *lines = g_string_new (NULL);

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    g_autofree char *sentence = tells_outcome (matter, event) ? dup_sentence (game, event) : NULL;

    if (sentence != NULL)
      add_line (lines, sentence);
  }

  return g_string_free (lines, lines->len == 0);
}

static void
free_entry (gpointer data)
{
  MusterCalendarEntry *entry = data;

  g_free (entry->deciders);
  g_free (entry->outcome);
  g_free (entry);
}

GPtrArray *
muster_war_calendar_list (MusterGame *game)
{
  MusterMonth now = muster_game_get_month (game);
  GPtrArray *entries = g_ptr_array_new_with_free_func (free_entry);

  for (gsize i = 0; i < G_N_ELEMENTS (matters); i++) {
    const Matter *matter = &matters[i];
    MusterCalendarEntry *entry = g_new0 (MusterCalendarEntry, 1);
    GString *deciders = g_string_new (NULL);

    matter->name_deciders (game, deciders);
    entry->month = now - muster_month_get_place_in_season (now) + matter->place;
    entry->title = _ (matter->title);
    entry->section = matter->section;
    entry->deciders = g_string_free (deciders, FALSE);
    entry->is_decided =
      muster_runner_has_run (game, entry->month, muster_step_lookup (matter->step));
    entry->outcome = dup_outcome (game, matter, entry->month);
    g_ptr_array_add (entries, entry);
  }

  return entries;
}
