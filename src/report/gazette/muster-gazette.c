/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-gazette.h"

#include <glib/gi18n-lib.h>

#include "muster-army-chart.h"
#include "muster-chain-of-command.h"
#include "muster-gazette-groups.h"
#include "muster-gazette-lines.h"
#include "muster-publishing.h"
#include "muster-society.h"

#define TOPIC(NAME) (1U << MUSTER_TOPIC_##NAME)
#define ALL_OTHER_TOPICS (~TOPIC (ORDERS))

typedef struct {
  const char *title; /* NULL if it writes its own, and decides for itself whether to appear */
  guint topics;      /* it is given the public events of these that no section above has taken */
  void (*write) (MusterReport *report, GPtrArray *events);
  /* Those that it is given whatever their topic. */
  gboolean (*claims) (MusterReport *report, const MusterEvent *event);
} Section;

/* The dead lead the news. Any kind that is not here comes last. */
static gsize
get_place (const MusterEvent *casualty)
{
  static const MusterEventKind kinds[] = {
    MUSTER_EVENT_KILLED,       MUSTER_EVENT_WOUNDED,       MUSTER_EVENT_CAPTURED,
    MUSTER_EVENT_HORSE_KILLED, MUSTER_EVENT_NARROW_ESCAPE,
  };
  gsize place = 0;

  while (place < G_N_ELEMENTS (kinds) && kinds[place] != casualty->kind)
    place++;

  return place;
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  return (int) get_place (*(MusterEvent *const *) a) - (int) get_place (*(MusterEvent *const *) b);
}

static gboolean
befalls (GPtrArray *events, MusterEventKind kind, const char *who)
{
  MUSTER_FOR_EACH (MusterEvent, event, events) {
    if (event->kind == kind && muster_same (event->who, who))
      return TRUE;
  }

  return FALSE;
}

/* Of a wounded prisoner, Paris hears only that he was taken. */
static void
write_casualties (MusterReport *self, GPtrArray *events)
{
  g_autoptr (GPtrArray) news = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    if (event->kind != MUSTER_EVENT_WOUNDED || !befalls (events, MUSTER_EVENT_CAPTURED, event->who))
      g_ptr_array_add (news, (gpointer) event);
  }

  g_ptr_array_sort (news, compare_places);
  muster_gazette_write_news (self, news);
}

/* The company or battalion that comes with a commission is news only if a player gave it. */
static gboolean
goes_without_saying (MusterReport *self, const MusterEvent *event, GPtrArray *events)
{
  const MusterSheet *appointer = muster_sheet_lookup (self->game, event->other);
  const MusterPost *post = muster_post_lookup (self->game, event->post);

  return (event->kind == MUSTER_EVENT_POSTED || event->kind == MUSTER_EVENT_APPOINTED) &&
         (appointer == NULL || appointer->is_npc) && post != NULL &&
         muster_post_is_commission (self->game, post) &&
         (befalls (events, MUSTER_EVENT_COMMISSIONED, event->who) ||
          befalls (events, MUSTER_EVENT_ENLISTED, event->who));
}

static void
write_commissions (MusterReport *self, GPtrArray *events)
{
  g_autoptr (GPtrArray) news = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    if (!goes_without_saying (self, event, events))
      g_ptr_array_add (news, (gpointer) event);
  }

  muster_gazette_write_news (self, news);
}

static void
write_order_of_battle (MusterReport *self, GPtrArray *events)
{
  g_autoptr (MusterArmyChart) chart = muster_army_chart_new_from_events (self->game, self->events);

  /* Until a month's battles are fought, its order of battle is the army as it stands. */
  if (muster_army_chart_is_empty (chart) && self->month == muster_game_get_month (self->game)) {
    muster_army_chart_unref (chart);
    chart = muster_army_chart_new (self->game, MUSTER_SEASON_THIS, MUSTER_CHART_FIELD);
  }

  if (!muster_army_chart_is_empty (chart)) {
    muster_report_add (self, MUSTER_BLOCK_HEADING, _ ("The Order of Battle"));
    muster_army_chart_add_to_document (chart, self->document);
  }
}

/* Paris 16: each is named with his count. */
static void
write_silence (MusterReport *self, GPtrArray *events)
{
  if (muster_society_is_on (self->game))
    muster_gazette_write_groups (self, events);
  else
    muster_gazette_write_news (self, events);
}

static void
write_seeds (MusterReport *self, GPtrArray *events)
{
  muster_report_add_seeds (self);
}

static const Section sections[] = {
  { NULL, 0, muster_gazette_write_editorial },
  { NULL, TOPIC (BATTLE), muster_gazette_write_front },
  { N_ ("Casualties"), TOPIC (CASUALTY), write_casualties },
  { N_ ("Honours"), TOPIC (HONOUR), muster_gazette_write_news },
  { N_ ("Commissions and Appointments"), TOPIC (CAREER), write_commissions },
  { NULL, 0, muster_gazette_write_vacancies, muster_gazette_is_vacancy },
  { NULL, 0, muster_gazette_write_offices, muster_gazette_is_of_offices },
  { N_ ("News of the Army"), TOPIC (WAR) | TOPIC (ARMY), muster_gazette_write_war },
  { N_ ("Matters of Discipline"), TOPIC (DISCIPLINE), muster_gazette_write_news },
  { N_ ("Affairs of Honour"), TOPIC (DUEL), muster_gazette_write_duels,
    muster_gazette_is_duelling_scar },
  { N_ ("In Society"), TOPIC (SOCIETY), muster_gazette_write_society },
  { N_ ("The Talk of Paris"), ALL_OTHER_TOPICS, muster_gazette_write_news },
  { NULL, 0, muster_gazette_write_press },
  { N_ ("The Post"), TOPIC (ORDERS), write_silence },
  { NULL, 0, write_order_of_battle },
  { NULL, 0, muster_gazette_write_standings },
  { NULL, 0, muster_gazette_write_ladies },
  { NULL, 0, muster_gazette_write_roll },
  { NULL, 0, muster_gazette_write_regiments },
  { NULL, 0, write_seeds },
};

static const Section *
find_section (MusterReport *self, const MusterEvent *event)
{
  const Section *found = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (sections); i++) {
    if (sections[i].claims != NULL && sections[i].claims (self, event))
      return &sections[i];
    if (found == NULL && (sections[i].topics & 1U << muster_event_get_topic (event)) != 0)
      found = &sections[i];
  }

  return found;
}

static void
number (MusterReport *self)
{
  g_autofree char *month = self->document->date;

  /* Translators: the number of a gazette, and its month. */
  self->document->date = g_strdup_printf (
    _ ("No. %1$d, %2$s"), muster_publishing_get_number (self->game, self->month), month);
}

void
muster_report_write_gazette (MusterReport *self)
{
  g_autoptr (GPtrArray) homes = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterEvent, event, self->events)
    g_ptr_array_add (homes,
                     muster_event_is_news (event) ? (gpointer) find_section (self, event) : NULL);

  muster_report_begin (self, muster_publishing_get_title (self->game),
                       _ ("A true relation of what has passed in the armies and in the town"));
  number (self);

  for (gsize i = 0; i < G_N_ELEMENTS (sections); i++) {
    const Section *section = &sections[i];
    g_autoptr (GPtrArray) events = g_ptr_array_new ();

    MUSTER_FOR_EACH (MusterEvent, event, self->events) {
      if (homes->pdata[event_index] == section)
        g_ptr_array_add (events, (gpointer) event);
    }

    if (section->title != NULL && events->len == 0)
      continue;
    if (section->title != NULL)
      muster_report_add (self, MUSTER_BLOCK_HEADING, _ (section->title));
    section->write (self, events);
  }

  g_clear_pointer (&self->gentlemen, g_array_unref);
  muster_gazette_apply_rewordings (self->document, self->game, self->month);
}
