/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-decision-view.h"

#include <glib/gi18n.h>

#include "muster-army-page.h"
#include "muster-pricing-editor.h"
#include "muster-terms.h"

/* A grid, because GtkFlowBox loses the click that follows the closing of a popover. */
#define N_COLUMNS 4

struct _MusterDecisionView {
  GtkBox parent_instance;

  GtkWidget *outdated_box;
  GtkLabel *outdated_label;
  GtkWidget *same_button;
  GtkGrid *choices_grid;

  GtkWidget *pricing_editor; /* NULL unless the decision asks for details */
  GtkWidget *standing_button;
  MusterAnswer outdated; /* its strings are in the game's pool */
};

static guint answered_signal;

G_DEFINE_FINAL_TYPE (MusterDecisionView, muster_decision_view, GTK_TYPE_BOX)

static void
choice_clicked_cb (MusterDecisionView *self, GtkWidget *button)
{
  g_autofree char *choice = g_strdup (gtk_widget_get_name (button));
  MusterAnswer answer = { .choice = choice };

  if (self->pricing_editor == NULL ||
      muster_pricing_editor_read (MUSTER_PRICING_EDITOR (self->pricing_editor), &answer))
    g_signal_emit (self, answered_signal, 0, &answer);
}

static void
details_entered_cb (MusterDecisionView *self)
{
  if (self->standing_button != NULL)
    choice_clicked_cb (self, self->standing_button);
}

static void
same_clicked_cb (MusterDecisionView *self)
{
  MusterAnswer answer = self->outdated;

  g_signal_emit (self, answered_signal, 0, &answer);
}

/* It is not put in the fields, where Enter would give it unread. */
static void
offer_outdated (MusterDecisionView *self,
                MusterGame *game,
                const MusterEvent *decision,
                const MusterAnswer *answer)
{
  const MusterSheet *other = muster_sheet_lookup (game, answer->other);
  g_autofree char *touched = NULL;
  g_autofree char *whole = NULL;
  const char *choice = muster_term_get_label_or_word (answer->choice);
  g_autofree char *text = NULL;

  if (answer->text != NULL)
    text = g_strdup_printf (
      _ ("Before the facts changed, you answered: %1$s. Crowns: %2$d. SP: %3$d. “%4$s”"), choice,
      answer->crowns, answer->sp, answer->text);
  else if (answer->crowns != 0 || answer->sp != 0)
    text =
      g_strdup_printf (_ ("Before the facts changed, you answered: %1$s. Crowns: %2$d. SP: %3$d."),
                       choice, answer->crowns, answer->sp);
  else
    text = g_strdup_printf (_ ("Before the facts changed, you answered: %s."), choice);

  if (other != NULL)
    touched = g_strdup_printf (_ ("It also touched %1$s. Crowns: %2$d. SP: %3$d."), other->name,
                               answer->other_crowns, answer->other_sp);
  whole = g_strjoin (" ", text, touched, NULL);

  self->outdated = *answer;
  gtk_label_set_text (self->outdated_label, whole);
  gtk_widget_set_visible (self->outdated_box, TRUE);
  gtk_widget_set_visible (self->same_button,
                          muster_words_contain (decision->choices, answer->choice));
}

static GtkWidget *
add_choice (MusterDecisionView *self, int index, const char *choice, const char *label)
{
  GtkWidget *button = gtk_button_new_with_label (label);

  gtk_widget_set_name (button, choice);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (choice_clicked_cb), self);
  gtk_label_set_wrap (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), TRUE);
  gtk_grid_attach (self->choices_grid, button, index % N_COLUMNS, index / N_COLUMNS, 1, 1);

  return button;
}

static void
show_plan_cb (GtkWidget *button)
{
  muster_shell_show_page (button, "army", MUSTER_ARMY_PLAN_ID);
}

static void
add_link_to_plan (MusterDecisionView *self)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Open Next Season’s Plan"),
                                    "halign", GTK_ALIGN_START, NULL);

  g_signal_connect (button, "clicked", G_CALLBACK (show_plan_cb), NULL);
  gtk_box_prepend (GTK_BOX (self), button);
}

static gboolean
muster_decision_view_grab_focus (GtkWidget *widget)
{
  MusterDecisionView *self = MUSTER_DECISION_VIEW (widget);

  if (self->pricing_editor != NULL)
    return gtk_widget_grab_focus (self->pricing_editor);

  return self->standing_button != NULL && gtk_widget_grab_focus (self->standing_button);
}

static void
muster_decision_view_class_init (MusterDecisionViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = muster_decision_view_grab_focus;

  answered_signal = g_signal_new ("answered", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-decision-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterDecisionView, outdated_box);
  gtk_widget_class_bind_template_child (widget_class, MusterDecisionView, outdated_label);
  gtk_widget_class_bind_template_child (widget_class, MusterDecisionView, same_button);
  gtk_widget_class_bind_template_child (widget_class, MusterDecisionView, choices_grid);
  gtk_widget_class_bind_template_callback (widget_class, same_clicked_cb);
}

static void
muster_decision_view_init (MusterDecisionView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
muster_decision_view_new (MusterGame *game, const MusterEvent *decision)
{
  const MusterAnswer *given = muster_answer_lookup (game, decision);
  const MusterAnswer *outdated = muster_answer_lookup_outdated (game, decision);
  MusterDecisionView *self = g_object_new (MUSTER_TYPE_DECISION_VIEW, NULL);
  g_auto (GStrv) choices = muster_words_split (decision->choices);

  for (int i = 0; choices[i] != NULL; i++) {
    const char *label = muster_term_get_label_or_word (choices[i]);
    g_autofree char *marked = NULL;

    if (!muster_same (choices[i], decision->outcome)) {
      add_choice (self, i, choices[i], label);
      continue;
    }

    /* Translators: the choice that stands if the GM makes none. */
    marked = given ? g_strdup_printf ("✓ %s", label) : g_strdup_printf (_ ("%s (default)"), label);
    self->standing_button = add_choice (self, i, choices[i], marked);
    gtk_widget_add_css_class (self->standing_button, given ? "chosen" : "suggested-action");
  }

  if (decision->kind == MUSTER_EVENT_MARSHAL_DECISION ||
      decision->kind == MUSTER_EVENT_PLAN_DECISION)
    add_link_to_plan (self);

  if (outdated != NULL)
    offer_outdated (self, game, decision, outdated);

  if (muster_event_kind_get_info (decision->kind)->asks_details) {
    self->pricing_editor = muster_pricing_editor_new (game, decision);
    g_signal_connect_swapped (self->pricing_editor, "entered", G_CALLBACK (details_entered_cb),
                              self);
    gtk_box_insert_child_after (GTK_BOX (self), self->pricing_editor, self->outdated_box);
  }

  return GTK_WIDGET (self);
}
