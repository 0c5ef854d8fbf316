/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-event-text.h"
#include "muster-gazette-groups.h"
#include "muster-gazette.h"
#include "muster-society.h"

/* The roll that comes before the wound names the opponent in a duel, and nothing at the front. */
gboolean
muster_gazette_is_duelling_scar (MusterReport *self, const MusterEvent *event)
{
  guint place;

  return event->kind == MUSTER_EVENT_SCARRED && g_ptr_array_find (self->events, event, &place) &&
         place > 0 && ((const MusterEvent *) self->events->pdata[place - 1])->which != NULL;
}

static gboolean
share_affair (const MusterEvent *a, const MusterEvent *b)
{
  return (muster_same (a->who, b->who) && muster_same (a->other, b->other)) ||
         (muster_same (a->who, b->other) && muster_same (a->other, b->who));
}

/* Takes the first of @events, and the rest of its affair. A scar goes with the duel before it. */
static GPtrArray *
take_affair (GPtrArray *events)
{
  const MusterEvent *opening = events->pdata[0];
  GPtrArray *affair = g_ptr_array_new ();
  gboolean belongs = TRUE;

  for (guint i = 0; i < events->len;) {
    const MusterEvent *event = events->pdata[i];

    if (event->kind != MUSTER_EVENT_SCARRED)
      belongs = share_affair (opening, event);

    if (belongs)
      g_ptr_array_add (affair, g_ptr_array_remove_index (events, i));
    else
      i++;
  }

  return affair;
}

/* A player's character is picked out where first named. */
static void
write_affair (MusterReport *self, GPtrArray *affair)
{
  const MusterEvent *opening = affair->pdata[0];
  const char *ids[] = { opening->who, opening->other };
  const char *names[G_N_ELEMENTS (ids) + 1] = { NULL };
  MusterBlock *paragraph = muster_report_add (self, MUSTER_BLOCK_PARAGRAPH, NULL);

  for (gsize i = 0, n_names = 0; i < G_N_ELEMENTS (ids); i++) {
    const MusterSheet *man = muster_sheet_lookup (self->game, ids[i]);

    if (man != NULL && !man->is_npc)
      names[n_names++] = man->name;
  }

  MUSTER_FOR_EACH (MusterEvent, event, affair) {
    g_autofree char *sentence = muster_event_dup_text (self->game, event);

    if (event != opening)
      muster_block_append (paragraph, MUSTER_EMPHASIS_NONE, " ");
    muster_block_append_naming (paragraph, sentence, names);
    names[0] = NULL;
  }
}

/* Society breeds many quarrels that have gone no further than words. */
static gboolean
is_only_quarrel (MusterReport *self, GPtrArray *affair)
{
  MUSTER_FOR_EACH (MusterEvent, event, affair) {
    switch (event->kind) {
    case MUSTER_EVENT_ENEMIES_MET:
    case MUSTER_EVENT_RIVALS_MET:
    case MUSTER_EVENT_UPSTART_MET:
    case MUSTER_EVENT_LOVER_WRONGED:
    case MUSTER_EVENT_FALSELY_ACCUSED:
    case MUSTER_EVENT_INSULT_SWALLOWED:
    case MUSTER_EVENT_CHALLENGED:
      break;
    default:
      return FALSE;
    }
  }

  return muster_society_is_on (self->game);
}

/* A paragraph for each. */
typedef enum {
  LAST_MONTHS_CAUSES,
  CHALLENGES,
  NEW_CAUSES,
  N_STAGES,
} Stage;

static Stage
get_stage (const MusterEvent *event)
{
  if (event->kind == MUSTER_EVENT_INSULT_SWALLOWED)
    return LAST_MONTHS_CAUSES;

  return event->kind == MUSTER_EVENT_CHALLENGED ? CHALLENGES : NEW_CAUSES;
}

static void
write_quarrels (MusterReport *self, GPtrArray *quarrels, Stage stage)
{
  g_autoptr (GPtrArray) events = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterEvent, event, quarrels) {
    if (get_stage (event) == stage)
      g_ptr_array_add (events, (gpointer) event);
  }

  muster_gazette_write_groups (self, events);
}

void
muster_gazette_write_duels (MusterReport *self, GPtrArray *events)
{
  g_autoptr (GPtrArray) quarrels = g_ptr_array_new ();

  while (events->len > 0) {
    g_autoptr (GPtrArray) affair = take_affair (events);

    if (is_only_quarrel (self, affair))
      g_ptr_array_extend (quarrels, affair, NULL, NULL);
    else
      write_affair (self, affair);
  }

  for (Stage stage = 0; stage < N_STAGES; stage++)
    write_quarrels (self, quarrels, stage);
}
