/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-event-card.h"

#include <glib/gi18n.h>

#include "muster-battle-setup-dialog.h"
#include "muster-decision-view.h"
#include "muster-event-filter.h"
#include "muster-event-text.h"
#include "muster-month-page.h"
#include "muster-overrule-popover.h"
#include "muster-publishing.h"
#include "muster-roll-view.h"
#include "muster-shell.h"
#include "muster-style.h"
#include "muster-tooltip.h"
#include "muster-wrapping.h"

struct _MusterEventCard {
  GtkBox parent_instance;

  GtkLabel *heading_label;
  GtkBox *frame;
  GtkBox *title_box;
  GtkLabel *text_label;
  GtkLabel *section_label;
  GtkLabel *audience_label;

  /* Made when first needed, because most cards are plain sentences. */
  GtkWidget *roll_view;
  GtkWidget *overrule_button;
  GtkWidget *battle_button;
  GtkWidget *decision_view;

  MusterGame *game;
  const MusterEvent *event;
  char *open_question; /* all that the decision says, while it waits for an answer */
};

G_DEFINE_FINAL_TYPE (MusterEventCard, muster_event_card, GTK_TYPE_BOX)

static MusterMonthPage *
get_page (MusterEventCard *self)
{
  return MUSTER_MONTH_PAGE (gtk_widget_get_ancestor (GTK_WIDGET (self), MUSTER_TYPE_MONTH_PAGE));
}

static void
dice_chosen_cb (MusterEventCard *self, const MusterThrow *throw)
{
  const MusterSavedBattle *saved = muster_saved_battle_lookup_for_event (self->game, self->event);
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));
  g_autoptr (GError) error = NULL;

  if (saved == NULL)
    muster_month_page_overrule (get_page (self), self->event, throw);
  else if (!muster_saved_battle_overrule (self->game, saved, self->event, throw, &error))
    muster_shell_show_error (window, _ ("Could Not Overrule the Roll"), error);
}

static gboolean
can_overrule (MusterEventCard *self)
{
  const MusterSavedBattle *saved = muster_saved_battle_lookup_for_event (self->game, self->event);

  return saved ? muster_saved_battle_can_overrule (self->game, saved, self->event)
               : muster_runner_can_change (self->game, self->event);
}

static void
answered_cb (MusterEventCard *self, const MusterAnswer *answer)
{
  muster_month_page_answer (get_page (self), self->event, answer);
}

static void
create_popover_cb (GtkMenuButton *button, gpointer user_data)
{
  MusterEventCard *self = user_data;
  GtkWidget *popover = muster_overrule_popover_new (self->event);

  g_signal_connect_object (popover, "chosen", G_CALLBACK (dice_chosen_cb), self, G_CONNECT_SWAPPED);
  gtk_menu_button_set_popover (button, popover);
}

/* Not a style class: GTK 4.8 can leave a recycled label in the font of its last one. */
static void
set_bold (GtkLabel *label, gboolean is_bold)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  if (is_bold)
    pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  gtk_label_set_attributes (label, attributes);
}

static void
create_roll_widgets (MusterEventCard *self)
{
  self->roll_view = muster_roll_view_new ();
  muster_roll_view_hide_title (MUSTER_ROLL_VIEW (self->roll_view));
  gtk_box_append (self->frame, self->roll_view);

  self->overrule_button =
    g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("Overrule"), "valign", GTK_ALIGN_CENTER, NULL);
  muster_widget_set_spoken_name (self->overrule_button, _ ("Overrule"));
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (self->overrule_button), create_popover_cb,
                                         self, NULL);
  gtk_box_append (self->title_box, self->overrule_button);
}

static void
show_roll (MusterEventCard *self)
{
  gboolean is_roll = muster_event_is_roll (self->event);

  if (is_roll && self->roll_view == NULL)
    create_roll_widgets (self);
  if (self->roll_view == NULL)
    return;

  gtk_widget_set_visible (self->roll_view, is_roll);
  gtk_widget_set_visible (self->overrule_button, is_roll && can_overrule (self));
  if (is_roll)
    muster_roll_view_set_roll (MUSTER_ROLL_VIEW (self->roll_view), self->game, self->event);
}

/* The battle whose outcome the card tells, or NULL. */
static const MusterSavedBattle *
lookup_battle (MusterEventCard *self)
{
  MusterEventKind kind = self->event->kind;

  return kind == MUSTER_EVENT_FOUGHT_AND_WON || kind == MUSTER_EVENT_FOUGHT_AND_DREW ||
             kind == MUSTER_EVENT_FOUGHT_AND_LOST
           ? muster_saved_battle_lookup (self->game, self->event->which)
           : NULL;
}

static void
battle_clicked_cb (MusterEventCard *self)
{
  const MusterSavedBattle *fought = lookup_battle (self);

  if (fought != NULL)
    muster_shell_show_battle (GTK_WIDGET (self), fought->system, fought->id);
  else
    muster_battle_setup_dialog_present (GTK_WIDGET (self), self->game,
                                        muster_army_lookup (self->game, self->event->unit),
                                        self->event);
}

static void
offer_battle (MusterEventCard *self)
{
  const MusterUnitData *unit = self->event->kind == MUSTER_EVENT_BATTLE_RESULT_ROLL
                                 ? muster_army_lookup (self->game, self->event->unit)
                                 : NULL;
  gboolean can_set_up = unit != NULL &&
                        muster_battle_system_lookup_for_level (unit->level) != NULL &&
                        muster_fight_out_find_kin (self->game, unit, self->event->month) == NULL &&
                        muster_runner_can_change (self->game, self->event);
  gboolean is_offered = can_set_up || lookup_battle (self) != NULL;

  if (is_offered && self->battle_button == NULL) {
    self->battle_button = g_object_new (GTK_TYPE_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);
    g_signal_connect_swapped (self->battle_button, "clicked", G_CALLBACK (battle_clicked_cb), self);
    gtk_box_insert_child_after (self->title_box, self->battle_button,
                                GTK_WIDGET (self->audience_label));
  }

  if (self->battle_button != NULL)
    g_object_set (self->battle_button, "visible", is_offered, "label",
                  can_set_up ? _ ("Fight It Out…") : _ ("Show the Battle"), NULL);
}

static void
show_decision (MusterEventCard *self)
{
  const MusterEvent *event = self->event;
  g_autofree char *was_open = g_steal_pointer (&self->open_question);
  const MusterAnswer *given = NULL;
  gboolean has_run = TRUE;

  if (muster_event_is_decision (event)) {
    given = muster_answer_lookup (self->game, event);
    has_run = muster_runner_has_run (self->game, event->month, muster_step_lookup (event->step));
    if (given == NULL && !has_run)
      self->open_question = muster_event_dup_contents (event);
  }

  /* What the GM has typed here outlasts an answer to another question, but not a change to this one
   * or to its default. */
  if (was_open != NULL && muster_same (was_open, self->open_question))
    return;

  if (self->decision_view != NULL)
    gtk_box_remove (self->frame, g_steal_pointer (&self->decision_view));
  if (!muster_event_is_decision (event))
    return;

  self->decision_view = muster_decision_view_new (self->game, event);
  gtk_widget_set_sensitive (self->decision_view, muster_runner_can_change (self->game, event));
  g_signal_connect_object (self->decision_view, "answered", G_CALLBACK (answered_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_box_append (self->frame, self->decision_view);
}

static void
show_audience (MusterEventCard *self)
{
  MusterAudience audience = muster_event_get_audience (self->event);
  const char *mark = NULL;
  const char *meaning = NULL;

  if (audience == MUSTER_AUDIENCE_PLAYER) {
    mark = C_ ("seen by", "Private");
    meaning = _ ("Only you and his player see this");
  } else if (audience == MUSTER_AUDIENCE_GM) {
    mark = _ ("GM only");
    meaning = _ ("No player sees this");
  }

  muster_label_show (self->audience_label, mark);
  muster_widget_update_tooltip (GTK_WIDGET (self->audience_label), meaning);
}

static void
muster_event_card_finalize (GObject *object)
{
  g_free (MUSTER_EVENT_CARD (object)->open_question);

  G_OBJECT_CLASS (muster_event_card_parent_class)->finalize (object);
}

static void
muster_event_card_class_init (MusterEventCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_event_card_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-event-card.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterEventCard, heading_label);
  gtk_widget_class_bind_template_child (widget_class, MusterEventCard, frame);
  gtk_widget_class_bind_template_child (widget_class, MusterEventCard, title_box);
  gtk_widget_class_bind_template_child (widget_class, MusterEventCard, text_label);
  gtk_widget_class_bind_template_child (widget_class, MusterEventCard, section_label);
  gtk_widget_class_bind_template_child (widget_class, MusterEventCard, audience_label);
}

static void
muster_event_card_init (MusterEventCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_label_fill_width (self->text_label);
}

void
muster_event_card_set_event (MusterEventCard *self,
                             MusterGame *game,
                             const MusterEvent *event,
                             const char *heading)
{
  g_autofree char *text = muster_event_dup_text (game, event);
  g_autofree char *section =
    muster_event_is_roll (event) ? NULL : muster_roll_view_dup_rule (event);

  self->game = game;
  self->event = event;
  muster_label_show (self->heading_label, heading);
  muster_label_show (self->text_label, text);
  muster_label_show (self->section_label, section);
  show_audience (self);
  show_roll (self);
  offer_battle (self);
  show_decision (self);

  set_bold (self->text_label, muster_event_is_roll (event) || muster_event_is_decision (event));
  muster_widget_set_style (GTK_WIDGET (self->frame), "player",
                           muster_event_concerns_player (self->game, event));
  muster_widget_set_style (GTK_WIDGET (self->frame), "question", self->open_question != NULL);
}

gboolean
muster_event_card_focus_question (MusterEventCard *self)
{
  return self->open_question != NULL && gtk_widget_grab_focus (self->decision_view);
}
