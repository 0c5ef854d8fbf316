/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-timeline-row.h"

#include <glib/gi18n.h>

#include "muster-event-text.h"
#include "muster-glossary.h"
#include "muster-prose.h"
#include "muster-roll-view.h"

struct _MusterTimelineRow {
  GtkBox parent_instance;

  GtkLabel *month_label;
  GtkWidget *dot;
  GtkLabel *text_label;
  GtkWidget *roll_box;
  GtkToggleButton *expander;
  GtkLabel *roll_label;
  AdwBin *card;

  MusterGame *game;
  MusterEventLine *line;
};

G_DEFINE_FINAL_TYPE (MusterTimelineRow, muster_timeline_row, GTK_TYPE_BOX)

/* A card exists only while it is open. */
static void
update_card (MusterTimelineRow *self)
{
  GtkWidget *view = self->line->is_open ? muster_roll_view_new () : NULL;

  if (view != NULL) {
    muster_roll_view_hide_title (MUSTER_ROLL_VIEW (view));
    muster_roll_view_set_roll (MUSTER_ROLL_VIEW (view), self->game, self->line->data.event);
  }
  adw_bin_set_child (self->card, view);
  gtk_widget_set_visible (GTK_WIDGET (self->card), view != NULL);
}

static void
expanded_cb (MusterTimelineRow *self)
{
  self->line->is_open = gtk_toggle_button_get_active (self->expander);
  update_card (self);
}

static char *
dup_text (MusterGame *game, const MusterEvent *event)
{
  g_autofree char *text = muster_event_dup_text (game, event);
  const char *outcome = muster_term_get_label (event->outcome);

  if (event->outcome == NULL)
    return g_steal_pointer (&text);
  if (event->overruled)
    /* Translators: a roll's title and its outcome. */
    return g_strdup_printf (_ ("%1$s — %2$s (overruled)"), text, outcome);

  /* Translators: a roll's title and its outcome, or a question and its answer. */
  return g_strdup_printf (C_ ("outcome", "%1$s — %2$s"), text, outcome);
}

static void
muster_timeline_row_finalize (GObject *object)
{
  g_clear_object (&MUSTER_TIMELINE_ROW (object)->line);

  G_OBJECT_CLASS (muster_timeline_row_parent_class)->finalize (object);
}

static void
muster_timeline_row_class_init (MusterTimelineRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_timeline_row_finalize;

  gtk_widget_class_set_css_name (widget_class, "timelinerow");
  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-timeline-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterTimelineRow, month_label);
  gtk_widget_class_bind_template_child (widget_class, MusterTimelineRow, dot);
  gtk_widget_class_bind_template_child (widget_class, MusterTimelineRow, text_label);
  gtk_widget_class_bind_template_child (widget_class, MusterTimelineRow, roll_box);
  gtk_widget_class_bind_template_child (widget_class, MusterTimelineRow, expander);
  gtk_widget_class_bind_template_child (widget_class, MusterTimelineRow, roll_label);
  gtk_widget_class_bind_template_child (widget_class, MusterTimelineRow, card);
  gtk_widget_class_bind_template_callback (widget_class, expanded_cb);
}

static void
muster_timeline_row_init (MusterTimelineRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_label_fill_width (self->text_label);
  muster_label_fill_width (self->roll_label);
}

void
muster_timeline_row_set_line (MusterTimelineRow *self, MusterGame *game, MusterEventLine *line)
{
  const MusterEvent *event = line->data.event;
  gboolean is_roll = muster_event_is_roll (event);
  const char *topic = muster_topic_terms[muster_event_get_topic (event)];
  g_autofree char *month = muster_month_dup_label (event->month);
  g_autofree char *text = dup_text (game, event);

  self->game = game;
  g_set_object (&self->line, line);

  gtk_label_set_text (self->month_label, month);
  gtk_widget_set_visible (GTK_WIDGET (self->month_label), line->data.heads_month);
  gtk_widget_set_css_classes (self->dot, (const char *[]){ "dot", is_roll ? "roll" : topic, NULL });

  gtk_label_set_text (is_roll ? self->roll_label : self->text_label, text);
  gtk_widget_set_visible (GTK_WIDGET (self->text_label), !is_roll);
  gtk_widget_set_visible (self->roll_box, is_roll);
  if (gtk_toggle_button_get_active (self->expander) != line->is_open)
    gtk_toggle_button_set_active (self->expander, line->is_open);
  else
    update_card (self);
}
