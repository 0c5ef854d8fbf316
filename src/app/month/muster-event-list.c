/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-event-list.h"

#include <glib/gi18n.h>

#include "muster-event-card.h"
#include "muster-growing-list.h"
#include "muster-steps.h"

struct _MusterEventList {
  AdwBin parent_instance;

  GtkListView *view;
  MusterGrowingList *list;

  MusterGame *game;
  GPtrArray *events;
  gboolean by_step;
};

G_DEFINE_FINAL_TYPE (MusterEventList, muster_event_list, ADW_TYPE_BIN)

static const char *
get_heading (MusterEventList *self, guint position)
{
  const MusterEvent *event = self->events->pdata[position];
  const MusterEvent *previous = position > 0 ? self->events->pdata[position - 1] : NULL;
  const MusterStep *step = muster_step_lookup (event->step);

  if (!self->by_step || (previous != NULL && muster_same (previous->step, event->step)))
    return NULL;

  return step != NULL ? muster_step_get_title (step) : _ ("Your edits");
}

static GtkWidget *
create_row (gpointer owner)
{
  return g_object_new (MUSTER_TYPE_EVENT_CARD, NULL);
}

static void
fill_row (gpointer owner, GtkWidget *row, guint position)
{
  MusterEventList *self = owner;

  muster_event_card_set_event (MUSTER_EVENT_CARD (row), self->game, self->events->pdata[position],
                               get_heading (self, position));
}

static const MusterRowKind row_kind = { .screenful = 16, create_row, fill_row };

static void
muster_event_list_finalize (GObject *object)
{
  MusterEventList *self = MUSTER_EVENT_LIST (object);

  g_ptr_array_unref (self->events);

  G_OBJECT_CLASS (muster_event_list_parent_class)->finalize (object);
}

static void
muster_event_list_class_init (MusterEventListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_event_list_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-event-list.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterEventList, view);
}

static void
muster_event_list_init (MusterEventList *self)
{
  self->events = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  self->list = muster_growing_list_attach (self->view, &row_kind, self);
}

void
muster_event_list_set_events (MusterEventList *self,
                              MusterGame *game,
                              GPtrArray *events,
                              gboolean by_step)
{
  g_autoptr (GPtrArray) former = self->events;

  self->game = game;
  self->events = g_ptr_array_ref (events);
  self->by_step = by_step;

  /* Running a step again replaces all its events, so rows keep to their positions. */
  muster_growing_list_update (self->list, events->len, events->len);
}

void
muster_event_list_reset (MusterEventList *self)
{
  muster_growing_list_reset (self->list);
}

void
muster_event_list_focus_question (MusterEventList *self)
{
  guint position = 0;
  GtkWidget *card;

  while (position < self->events->len &&
         (!muster_event_is_decision (self->events->pdata[position]) ||
          muster_answer_lookup (self->game, self->events->pdata[position]) != NULL))
    position++;

  card = muster_growing_list_reveal (self->list, position);
  if (card != NULL)
    muster_event_card_focus_question (MUSTER_EVENT_CARD (card));
}
