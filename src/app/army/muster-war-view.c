/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-war-view.h"

#include <glib/gi18n.h>

#include "muster-edit.h"
#include "muster-field-row.h"
#include "muster-merit.h"
#include "muster-mobilisation.h"
#include "muster-post-row.h"
#include "muster-shell.h"
#include "muster-style.h"
#include "muster-war-cards.h"

static const char *const state_fields[] = { "hostility", "brigades-wanted", "forces-wanted" };
static const char *const posts[] = { "foreign-minister", "minister-of-state", "minister-of-war",
                                     MUSTER_FRANCE "-commander" };

struct _MusterWarView {
  AdwBin parent_instance;

  GtkLabel *calendar_label;
  AdwBin *calendar_bin;
  AdwBin *charts_bin;
  AdwBin *volunteers_bin;
  AdwPreferencesGroup *state_group;
  AdwPreferencesGroup *posts_group;
  GtkLabel *call_label;
  GtkGrid *seasons_grid;
  GtkSwitch *merit_switch;

  MusterGame *game;
  MusterPostRow *post_rows[G_N_ELEMENTS (posts)];
};

G_DEFINE_FINAL_TYPE (MusterWarView, muster_war_view, ADW_TYPE_BIN)

static void
merit_switched_cb (MusterWarView *self)
{
  gboolean chosen = gtk_switch_get_active (self->merit_switch);
  g_autoptr (GError) error = NULL;

  if (chosen == muster_merit_is_chosen (self->game))
    return;

  if (muster_merit_choose (self->game, chosen, &error)) {
    muster_shell_toast_with_undo (GTK_WIDGET (self), muster_game_get_undo_name (self->game));
  } else {
    muster_shell_toast (GTK_WIDGET (self), error->message);
    gtk_switch_set_active (self->merit_switch, !chosen);
  }
}

/* A season's button is named after its row of the table. */
static void
season_toggled_cb (MusterWarView *self, GtkCheckButton *button)
{
  g_autofree char *cell =
    g_strdup_printf ("campaigns/%s/value", gtk_widget_get_name (GTK_WIDGET (button)));
  g_autoptr (GError) error = NULL;

  if (!muster_edit_house_rule (self->game, cell, gtk_check_button_get_active (button) ? "1" : "0",
                               &error))
    muster_shell_toast (GTK_WIDGET (self), error->message);
}

static void
add_seasons (MusterWarView *self)
{
  const MusterTable *table =
    muster_ruleset_get_table (muster_game_get_rules (self->game), "campaigns");

  for (int row = 0; row < table->n_rows; row++) {
    GtkWidget *button = g_object_new (GTK_TYPE_CHECK_BUTTON, "name", table->rows[row].id, "label",
                                      muster_heading_get_label (&table->rows[row]), NULL);

    g_signal_connect_swapped (button, "toggled", G_CALLBACK (season_toggled_cb), self);
    gtk_grid_attach (self->seasons_grid, button, row % 2, row / 2, 1, 1);
  }
}

static void
show_seasons (MusterWarView *self)
{
  for (GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->seasons_grid));
       button != NULL; button = gtk_widget_get_next_sibling (button))
    gtk_check_button_set_active (GTK_CHECK_BUTTON (button),
                                 muster_ruleset_get_figure (muster_game_get_rules (self->game),
                                                            "campaigns",
                                                            gtk_widget_get_name (button)));
}

static void
muster_war_view_class_init (MusterWarViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "warview");
  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-war-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterWarView, calendar_label);
  gtk_widget_class_bind_template_child (widget_class, MusterWarView, calendar_bin);
  gtk_widget_class_bind_template_child (widget_class, MusterWarView, charts_bin);
  gtk_widget_class_bind_template_child (widget_class, MusterWarView, volunteers_bin);
  gtk_widget_class_bind_template_child (widget_class, MusterWarView, state_group);
  gtk_widget_class_bind_template_child (widget_class, MusterWarView, posts_group);
  gtk_widget_class_bind_template_child (widget_class, MusterWarView, call_label);
  gtk_widget_class_bind_template_child (widget_class, MusterWarView, seasons_grid);
  gtk_widget_class_bind_template_child (widget_class, MusterWarView, merit_switch);
  gtk_widget_class_bind_template_callback (widget_class, merit_switched_cb);
}

static void
muster_war_view_init (MusterWarView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
muster_war_view_new (MusterArmyBoard *board)
{
  MusterWarView *self = g_object_new (MUSTER_TYPE_WAR_VIEW, NULL);
  MusterGame *game = self->game = muster_army_board_get_game (board);

  add_seasons (self);

  for (gsize i = 0; i < G_N_ELEMENTS (state_fields); i++)
    adw_preferences_group_add (
      self->state_group,
      muster_field_row_new (game, muster_game_get_state (game), state_fields[i]));

  for (gsize i = 0; i < G_N_ELEMENTS (posts); i++) {
    const MusterPost *post = muster_post_lookup (game, posts[i]);
    g_autofree char *title = muster_post_dup_title (game, post);

    self->post_rows[i] = MUSTER_POST_ROW (muster_post_row_new (board, post, title));
    adw_preferences_group_add (self->posts_group, GTK_WIDGET (self->post_rows[i]));
  }

  return GTK_WIDGET (self);
}

void
muster_war_view_update (MusterWarView *self)
{
  g_autofree char *season =
    muster_month_dup_season_label (muster_game_get_month (self->game) + MUSTER_MONTHS_IN_SEASON);
  g_autofree char *mobilisation =
    muster_mobilisation_dup_label (muster_mobilisation_called_for (self->game));
  /* Translators: %s is a season, such as "Summer 1630". */
  g_autofree char *heading = g_strdup_printf (_ ("Planning %s"), season);
  /* Translators: a season, and something like "4 brigades in 2 field forces". */
  g_autofree char *call = g_strdup_printf (
    _ ("%1$s calls for %2$s. A figure left at 0 follows from hostility."), season, mobilisation);

  muster_label_update (self->calendar_label, heading);
  muster_label_update (self->call_label, call);
  show_seasons (self);
  gtk_switch_set_active (self->merit_switch, muster_merit_is_chosen (self->game));
  adw_bin_set_child (self->calendar_bin, muster_war_cards_new_calendar (self->game));
  adw_bin_set_child (self->charts_bin, muster_war_cards_new_charts (self->game));
  adw_bin_set_child (self->volunteers_bin, muster_war_cards_new_volunteers (self->game));
  for (gsize i = 0; i < G_N_ELEMENTS (posts); i++)
    muster_post_row_update (self->post_rows[i]);
}
