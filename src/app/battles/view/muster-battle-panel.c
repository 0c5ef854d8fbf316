/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-battle-panel.h"

#include "muster-battle-report.h"
#include "muster-terms.h"

#define ACTION_KEY "muster-battle-action"
#define FIXTURE_KEY "muster-battle-fixture"
#define BUTTONS_IN_ROW 2

static GtkWidget *
add_label (GtkBox *box, const char *text)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE,
                                   "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  gtk_box_append (box, label);

  return label;
}

void
muster_battle_panel_add_heading (GtkBox *panel, const char *text)
{
  gtk_widget_add_css_class (add_label (panel, text), "heading");
}

void
muster_battle_panel_add_note (GtkBox *panel, const char *text)
{
  gtk_widget_add_css_class (add_label (panel, text), "dim-label");
}

void
muster_battle_panel_add_news (GtkBox *panel, MusterBattleBoard *board)
{
  g_autofree char *news = muster_battle_dup_news (muster_battle_board_get_game (board),
                                                  muster_battle_board_get_record (board));

  if (news != NULL)
    gtk_widget_add_css_class (add_label (panel, news), "news");
}

void
muster_battle_panel_add_figure (GtkBox *panel, const char *title, const char *figure)
{
  GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", figure, "yalign", 0.0, NULL);

  add_label (line, title);
  gtk_widget_add_css_class (label, "numeric");
  gtk_box_append (line, label);
  gtk_box_append (panel, GTK_WIDGET (line));
}

static void
add_lesser_figure (GtkBox *panel, const char *title, const char *figure)
{
  muster_battle_panel_add_figure (panel, title, figure);
  gtk_widget_add_css_class (gtk_widget_get_last_child (GTK_WIDGET (panel)), "sum-part");
}

void
muster_battle_panel_add_part (GtkBox *panel, const char *title, double number)
{
  g_autofree char *figure = g_strdup_printf ("%'.0f", number);

  add_lesser_figure (panel, title, figure);
}

void
muster_battle_panel_add_sum (GtkBox *panel, const char *title, const MusterSum *sum)
{
  g_autofree char *total = g_strdup_printf ("%d", muster_sum_get_total (sum));

  muster_battle_panel_add_figure (panel, title, total);

  for (int i = 0; i < sum->n_parts; i++) {
    g_autofree char *value = g_strdup_printf ("%+d", sum->parts[i].value);

    if (sum->parts[i].value != 0)
      add_lesser_figure (panel, muster_term_get_label (sum->parts[i].term), value);
  }
}

static void
action_clicked_cb (GtkWidget *button, MusterBattleBoard *board)
{
  muster_battle_board_act (board, button, g_object_get_data (G_OBJECT (button), ACTION_KEY));
}

static GtkWidget *
add_button (GtkBox *panel, const char *label)
{
  GtkWidget *rows = gtk_widget_get_last_child (GTK_WIDGET (panel));
  GtkWidget *button = gtk_button_new_with_label (label);

  if (!GTK_IS_FLOW_BOX (rows)) {
    rows = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous",
                         TRUE, "max-children-per-line", BUTTONS_IN_ROW, NULL);
    gtk_box_append (panel, rows);
  }

  gtk_label_set_wrap (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), TRUE);
  gtk_flow_box_append (GTK_FLOW_BOX (rows), button);
  gtk_widget_set_focusable (gtk_widget_get_parent (button), FALSE);

  return button;
}

GtkWidget *
muster_battle_panel_add_action (GtkBox *panel,
                                MusterBattleBoard *board,
                                const char *label,
                                const MusterBattleAction *action)
{
  GtkWidget *button = add_button (panel, label);

  g_object_set_data_full (G_OBJECT (button), ACTION_KEY, g_memdup2 (action, sizeof *action),
                          g_free);
  g_signal_connect_object (button, "clicked", G_CALLBACK (action_clicked_cb), board, 0);

  return button;
}

void
muster_battle_panel_add_command (GtkBox *panel, const char *label, const char *action_name)
{
  gtk_actionable_set_action_name (GTK_ACTIONABLE (add_button (panel, label)), action_name);
}

void
muster_battle_panel_add_fixture (GtkBox *panel, GtkWidget *fixture)
{
  g_object_set_data (G_OBJECT (panel), FIXTURE_KEY, fixture);
  gtk_box_prepend (panel, fixture);
}

void
muster_battle_panel_clear (GtkBox *panel)
{
  GtkWidget *fixture = g_object_get_data (G_OBJECT (panel), FIXTURE_KEY);
  GtkWidget *child;

  while ((child = gtk_widget_get_last_child (GTK_WIDGET (panel))) != fixture)
    gtk_box_remove (panel, child);
}
