/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-timeline-row.h"

#include <glib/gi18n.h>

#include "muster-earlier.h"
#include "muster-event-text.h"
#include "muster-roll-view.h"
#include "muster-shell.h"
#include "muster-style.h"
#include "muster-terms.h"
#include "muster-wrapping.h"

struct _MusterTimelineRow {
  GtkBox parent_instance;

  GtkLabel *month_label;
  GtkWidget *dot;
  GtkLabel *text_label;
  GtkLabel *sp_label;
  GtkWidget *delete_button;
  GtkWidget *roll_box;
  GtkToggleButton *expander;
  GtkLabel *roll_label;
  AdwBin *card;

  MusterGame *game;
  const MusterEvent *event;
  GHashTable *open_rolls;
};

G_DEFINE_FINAL_TYPE (MusterTimelineRow, muster_timeline_row, GTK_TYPE_BOX)

/* A card exists only while it is open. */
static void
update_card (MusterTimelineRow *self)
{
  gboolean is_open = gtk_toggle_button_get_active (self->expander);

  gtk_widget_set_visible (GTK_WIDGET (self->card), is_open);
  if (!is_open) {
    adw_bin_set_child (self->card, NULL);
    return;
  }

  if (adw_bin_get_child (self->card) == NULL) {
    adw_bin_set_child (self->card, muster_roll_view_new ());
    muster_roll_view_hide_title (MUSTER_ROLL_VIEW (adw_bin_get_child (self->card)));
  }
  muster_roll_view_set_roll (MUSTER_ROLL_VIEW (adw_bin_get_child (self->card)), self->game,
                             self->event);
}

static void
expanded_cb (MusterTimelineRow *self)
{
  if (gtk_toggle_button_get_active (self->expander))
    g_hash_table_add (self->open_rolls, (gpointer) self->event);
  else
    g_hash_table_remove (self->open_rolls, self->event);

  update_card (self);
}

static void
delete_cb (MusterTimelineRow *self)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));
  MusterGame *game = self->game;
  g_autoptr (GError) error = NULL;

  if (muster_earlier_remove (game, self->event, &error))
    muster_shell_toast_with_undo (window, muster_game_get_undo_name (game));
  else
    muster_shell_toast (window, error->message);
}

static char *
dup_text (MusterGame *game, const MusterEvent *event)
{
  g_autofree char *text = muster_event_dup_text (game, event);
  const char *outcome = muster_term_get_label_or_word (event->outcome);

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
  g_hash_table_unref (MUSTER_TIMELINE_ROW (object)->open_rolls);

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
  gtk_widget_class_bind_template_child (widget_class, MusterTimelineRow, sp_label);
  gtk_widget_class_bind_template_child (widget_class, MusterTimelineRow, roll_box);
  gtk_widget_class_bind_template_child (widget_class, MusterTimelineRow, expander);
  gtk_widget_class_bind_template_child (widget_class, MusterTimelineRow, roll_label);
  gtk_widget_class_bind_template_child (widget_class, MusterTimelineRow, card);
  gtk_widget_class_bind_template_child (widget_class, MusterTimelineRow, delete_button);
  gtk_widget_class_bind_template_callback (widget_class, expanded_cb);
  gtk_widget_class_bind_template_callback (widget_class, delete_cb);
}

static void
muster_timeline_row_init (MusterTimelineRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_label_fill_width (self->text_label);
  muster_label_fill_width (self->roll_label);
}

GtkWidget *
muster_timeline_row_new (GHashTable *open_rolls)
{
  MusterTimelineRow *self = g_object_new (MUSTER_TYPE_TIMELINE_ROW, NULL);

  self->open_rolls = g_hash_table_ref (open_rolls);

  return GTK_WIDGET (self);
}

void
muster_timeline_row_set_line (MusterTimelineRow *self,
                              MusterGame *game,
                              const MusterEventLine *line)
{
  const MusterEvent *event = line->event;
  gboolean is_roll = muster_event_is_roll (event);
  gboolean is_open = g_hash_table_contains (self->open_rolls, event);
  const char *topic = muster_topic_terms[muster_event_get_topic (event)];
  g_autofree char *month = muster_month_dup_label (event->month);
  g_autofree char *text = dup_text (game, event);
  g_autofree char *sp = muster_event_line_dup_sp (line);

  self->game = game;
  self->event = event;

  muster_label_show (self->month_label, line->heads_month ? month : NULL);
  gtk_widget_set_css_classes (self->dot, (const char *[]){ "dot", is_roll ? "roll" : topic, NULL });

  muster_label_update (is_roll ? self->roll_label : self->text_label, text);
  gtk_widget_set_visible (GTK_WIDGET (self->text_label), !is_roll);
  muster_label_show (self->sp_label, sp);
  gtk_widget_set_visible (self->delete_button, event->type == &muster_earlier_event_type);
  gtk_widget_set_visible (self->roll_box, is_roll);
  if (gtk_toggle_button_get_active (self->expander) != is_open)
    gtk_toggle_button_set_active (self->expander, is_open);
  else
    update_card (self);
}
