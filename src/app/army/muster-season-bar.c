/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-season-bar.h"

#include <glib/gi18n.h>

#include "muster-mobilisation.h"
#include "muster-style.h"

struct _MusterSeasonBar {
  GtkBox parent_instance;

  GtkToggleButton *this_button;
  GtkToggleButton *next_button;
  GtkImage *verdict_icon;
  GtkLabel *turnout_label;
  GtkWidget *suggest_button;

  MusterArmyBoard *board;
};

G_DEFINE_FINAL_TYPE (MusterSeasonBar, muster_season_bar, GTK_TYPE_BOX)

static void
season_toggled_cb (MusterSeasonBar *self, GtkToggleButton *button)
{
  MusterSeason season = button == self->next_button ? MUSTER_SEASON_NEXT : MUSTER_SEASON_THIS;

  if (gtk_toggle_button_get_active (button) && season != muster_army_board_get_season (self->board))
    muster_army_board_show (self->board, season);
}

static void
show_names (MusterSeasonBar *self, MusterMonth month)
{
  g_autofree char *this = muster_month_dup_season_label (month);
  g_autofree char *next = muster_month_dup_season_label (month + MUSTER_MONTHS_IN_SEASON);
  /* Translators: %s is a season, such as "Summer 1630". */
  g_autofree char *plan = g_strdup_printf (_ ("Plan for %s"), next);

  gtk_button_set_label (GTK_BUTTON (self->this_button), this);
  gtk_button_set_label (GTK_BUTTON (self->next_button), plan);
}

static void
show_turnout (MusterSeasonBar *self, MusterGame *game, MusterSeason season)
{
  MusterMobilisation mobilisation = muster_mobilisation_of_season (game, season);
  MusterMobilisation wanted = muster_mobilisation_called_for (game);
  g_autofree char *label = muster_mobilisation_dup_label (mobilisation);
  g_autofree char *wanted_label = muster_mobilisation_dup_label (wanted);
  gboolean suits = muster_mobilisation_equals (mobilisation, wanted);
  g_autofree char *text = NULL;

  if (season == MUSTER_SEASON_THIS)
    /* Translators: %s is like "4 brigades in 2 field forces". */
    text = g_strdup_printf (_ ("At the front: %s"), label);
  else if (muster_game_get_state (game)->brigades_wanted == 0)
    text = g_strdup_printf (_ ("Planned: %1$s. Expected call: %2$s"), label, wanted_label);
  else
    text = g_strdup_printf (_ ("Planned: %1$s. Called for: %2$s"), label, wanted_label);

  muster_label_update (self->turnout_label, text);
  gtk_image_set_from_icon_name (self->verdict_icon,
                                suits ? "object-select-symbolic" : "dialog-warning-symbolic");
  muster_widget_set_style (GTK_WIDGET (self->verdict_icon), "success", suits);
  muster_widget_set_style (GTK_WIDGET (self->verdict_icon), "warning", !suits);
}

static void
update_cb (MusterSeasonBar *self)
{
  MusterGame *game = muster_army_board_get_game (self->board);
  MusterSeason season = muster_army_board_get_season (self->board);
  gboolean is_plan = season == MUSTER_SEASON_NEXT;

  show_names (self, muster_game_get_month (game));
  show_turnout (self, game, season);
  gtk_toggle_button_set_active (is_plan ? self->next_button : self->this_button, TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self->verdict_icon), is_plan);
  gtk_widget_set_visible (self->suggest_button, is_plan);
  muster_widget_set_style (GTK_WIDGET (self), "plan", is_plan);
}

static void
muster_season_bar_finalize (GObject *object)
{
  g_clear_object (&MUSTER_SEASON_BAR (object)->board);

  G_OBJECT_CLASS (muster_season_bar_parent_class)->finalize (object);
}

static void
muster_season_bar_class_init (MusterSeasonBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_season_bar_finalize;

  gtk_widget_class_set_css_name (widget_class, "seasonbar");
  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-season-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterSeasonBar, this_button);
  gtk_widget_class_bind_template_child (widget_class, MusterSeasonBar, next_button);
  gtk_widget_class_bind_template_child (widget_class, MusterSeasonBar, verdict_icon);
  gtk_widget_class_bind_template_child (widget_class, MusterSeasonBar, turnout_label);
  gtk_widget_class_bind_template_child (widget_class, MusterSeasonBar, suggest_button);
  gtk_widget_class_bind_template_callback (widget_class, season_toggled_cb);
}

static void
muster_season_bar_init (MusterSeasonBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_season_bar_attach (MusterSeasonBar *self, MusterArmyBoard *board)
{
  self->board = g_object_ref (board);
  g_signal_connect_object (board, "changed", G_CALLBACK (update_cb), self, G_CONNECT_SWAPPED);
}
