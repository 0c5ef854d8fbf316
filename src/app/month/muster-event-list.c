/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-event-list.h"

#include <glib/gi18n.h>

#include "muster-event-card.h"
#include "muster-paced-list.h"
#include "muster-steps.h"

#define CARDS_A_FRAME 8

/* Running a step again replaces all its events. The model therefore holds only blank slots, and
 * each card shows the event at its position, so that the scroll and the focus stay put. */
struct _MusterEventList {
  AdwBin parent_instance;

  GtkListView *view;
  MusterPacedList *paced;

  MusterGame *game;
  GPtrArray *events;
  gboolean by_step;
  GListStore *slots;
  GPtrArray *bound_items;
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

static void
fill_item (MusterEventList *self, GtkListItem *item)
{
  guint position = gtk_list_item_get_position (item);

  if (position < self->events->len)
    muster_event_card_set_event (MUSTER_EVENT_CARD (gtk_list_item_get_child (item)), self->game,
                                 self->events->pdata[position], get_heading (self, position));
}

static void
setup_cb (MusterEventList *self, GtkListItem *item)
{
  muster_paced_list_set_up_item (self->paced, item, MUSTER_TYPE_EVENT_CARD);
}

static void
bind_cb (MusterEventList *self, GtkListItem *item)
{
  g_ptr_array_add (self->bound_items, item);
  fill_item (self, item);
}

static void
unbind_cb (MusterEventList *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->bound_items, item);
}

static void
muster_event_list_finalize (GObject *object)
{
  MusterEventList *self = MUSTER_EVENT_LIST (object);

  g_ptr_array_unref (self->events);
  g_ptr_array_unref (self->bound_items);
  g_object_unref (self->slots);

  G_OBJECT_CLASS (muster_event_list_parent_class)->finalize (object);
}

static void
muster_event_list_class_init (MusterEventListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_event_list_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-event-list.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterEventList, view);
  gtk_widget_class_bind_template_callback (widget_class, setup_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_cb);
  gtk_widget_class_bind_template_callback (widget_class, unbind_cb);
}

static void
muster_event_list_init (MusterEventList *self)
{
  g_autoptr (GtkNoSelection) selection = NULL;

  self->events = g_ptr_array_new ();
  self->bound_items = g_ptr_array_new ();
  self->slots = g_list_store_new (G_TYPE_OBJECT);
  gtk_widget_init_template (GTK_WIDGET (self));

  selection = gtk_no_selection_new (g_object_ref (G_LIST_MODEL (self->slots)));
  self->paced = muster_paced_list_attach (GTK_WIDGET (self->view), GTK_SELECTION_MODEL (selection),
                                          CARDS_A_FRAME);
}

void
muster_event_list_set_events (MusterEventList *self,
                              MusterGame *game,
                              GPtrArray *events,
                              gboolean by_step)
{
  g_autoptr (GPtrArray) former = self->events;
  g_autoptr (GPtrArray) added = g_ptr_array_new_with_free_func (g_object_unref);
  guint n_kept = MIN (former->len, events->len);

  self->game = game;
  self->events = g_ptr_array_ref (events);
  self->by_step = by_step;

  for (guint i = 0; i < self->bound_items->len; i++)
    fill_item (self, self->bound_items->pdata[i]);

  while (n_kept + added->len < events->len)
    g_ptr_array_add (added, g_object_new (G_TYPE_OBJECT, NULL));
  g_list_store_splice (self->slots, n_kept, former->len - n_kept, added->pdata, added->len);
}

void
muster_event_list_start_afresh (MusterEventList *self)
{
  muster_paced_list_restart (self->paced);
}

void
muster_event_list_scroll_to_top (MusterEventList *self)
{
  muster_paced_list_scroll_to (self->paced, 0);
}

void
muster_event_list_focus_question (MusterEventList *self)
{
  guint position = 0;

  while (position < self->events->len &&
         (!muster_event_is_decision (self->events->pdata[position]) ||
          muster_answer_lookup (self->game, self->events->pdata[position]) != NULL))
    position++;

  muster_paced_list_scroll_to (self->paced, position);
  for (guint i = 0; i < self->bound_items->len; i++)
    if (gtk_list_item_get_position (self->bound_items->pdata[i]) == position)
      muster_event_card_focus_question (
        MUSTER_EVENT_CARD (gtk_list_item_get_child (self->bound_items->pdata[i])));
}
