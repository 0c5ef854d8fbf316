/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-season-bar.h"

#include <glib/gi18n.h>

#include "muster-menu-button.h"
#include "muster-mobilisation.h"
#include "muster-picker.h"
#include "muster-style.h"

struct _MusterSeasonBar {
  GtkBox parent_instance;

  GtkWidget *past_box;
  GtkWidget *earlier_button;
  GtkWidget *month_button;
  GtkLabel *month_label;
  GtkWidget *later_button;
  GtkToggleButton *this_button;
  GtkToggleButton *next_button;
  GtkImage *verdict_icon;
  GtkLabel *turnout_label;
  GtkWidget *suggest_button;

  MusterArmyBoard *board;
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (MusterSeasonBar, muster_season_bar, GTK_TYPE_BOX)

static void
season_toggled_cb (MusterSeasonBar *self, GtkToggleButton *button)
{
  MusterSeason season = button == self->next_button ? MUSTER_SEASON_NEXT : MUSTER_SEASON_THIS;

  if (self->is_showing || !gtk_toggle_button_get_active (button))
    return;

  muster_army_board_show_month (self->board, MUSTER_MONTH_NONE);
  if (season != muster_army_board_get_season (self->board))
    muster_army_board_show (self->board, season);
}

static MusterMonth
get_first_month (MusterSeasonBar *self)
{
  return muster_journal_get_first_month (
    muster_game_get_journal (muster_army_board_get_game (self->board)));
}

static MusterMonth
get_present_month (MusterSeasonBar *self)
{
  return muster_game_get_month (muster_army_board_get_game (self->board));
}

/* A step beyond the last finished month leads back to the present. */
static void
step_cb (MusterSeasonBar *self, GtkWidget *button)
{
  MusterMonth month = muster_army_board_get_month (self->board);

  if (month == MUSTER_MONTH_NONE)
    month = get_present_month (self);
  month += button == self->later_button ? 1 : -1;
  muster_army_board_show_month (self->board,
                                month < get_present_month (self) ? month : MUSTER_MONTH_NONE);
}

static void
fill_months_cb (MusterSeasonBar *self, MusterPicker *picker)
{
  for (MusterMonth month = get_present_month (self) - 1; month >= get_first_month (self); month--) {
    g_autofree char *label = muster_month_dup_label (month);

    muster_picker_add (picker, GINT_TO_POINTER (month), label, NULL, FALSE);
  }
}

static void
month_picked_cb (MusterSeasonBar *self, gconstpointer month)
{
  muster_army_board_show_month (self->board, GPOINTER_TO_INT (month));
}

static GtkWidget *
create_months_cb (gpointer self)
{
  GtkWidget *picker = muster_picker_new (_ ("Search months"));

  g_signal_connect_object (picker, "fill", G_CALLBACK (fill_months_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (picker, "picked", G_CALLBACK (month_picked_cb), self, G_CONNECT_SWAPPED);

  return picker;
}

static void
show_month (MusterSeasonBar *self, MusterMonth month)
{
  g_autofree char *label = month != MUSTER_MONTH_NONE ? muster_month_dup_label (month) : NULL;
  MusterMonth first = get_first_month (self);

  muster_label_update (self->month_label, label ? label : C_ ("months", "Earlier"));
  gtk_widget_set_visible (self->past_box,
                          first != MUSTER_MONTH_NONE && first < get_present_month (self));
  gtk_widget_set_sensitive (self->earlier_button, month != first);
  gtk_widget_set_visible (self->later_button, month != MUSTER_MONTH_NONE);
  muster_widget_set_style (GTK_WIDGET (self), "past", month != MUSTER_MONTH_NONE);
  if (month != MUSTER_MONTH_NONE)
    muster_label_update (self->turnout_label,
                         _ ("As it stood, before the month’s marching orders"));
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
  MusterMonth month = muster_army_board_get_month (self->board);
  gboolean is_plan = month == MUSTER_MONTH_NONE && season == MUSTER_SEASON_NEXT;

  show_names (self, muster_game_get_month (game));
  show_turnout (self, game, season);
  show_month (self, month);

  self->is_showing = TRUE;
  gtk_toggle_button_set_active (self->this_button, month == MUSTER_MONTH_NONE && !is_plan);
  gtk_toggle_button_set_active (self->next_button, is_plan);
  self->is_showing = FALSE;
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
  gtk_widget_class_bind_template_child (widget_class, MusterSeasonBar, past_box);
  gtk_widget_class_bind_template_child (widget_class, MusterSeasonBar, earlier_button);
  gtk_widget_class_bind_template_child (widget_class, MusterSeasonBar, month_button);
  gtk_widget_class_bind_template_child (widget_class, MusterSeasonBar, month_label);
  gtk_widget_class_bind_template_child (widget_class, MusterSeasonBar, later_button);
  gtk_widget_class_bind_template_callback (widget_class, season_toggled_cb);
  gtk_widget_class_bind_template_callback (widget_class, step_cb);
  gtk_widget_class_bind_template_callback (widget_class, muster_label_name_menu_button);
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
  muster_menu_button_defer_popover (self->month_button, create_months_cb, self);
  g_signal_connect_object (board, "changed", G_CALLBACK (update_cb), self, G_CONNECT_SWAPPED);
}
