/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-rules-trial-view.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "muster-house-rules.h"
#include "muster-job.h"
#include "muster-plot.h"
#include "muster-rules-trial.h"
#include "muster-shell.h"

#define TRIAL_PLAYERS 30
#define PLOT_HEIGHT 190

struct _MusterRulesTrialView {
  GtkBox parent_instance;

  GtkStack *stack;
  GtkListBox *rule_list;
  GtkSpinButton *years_button;
  GtkSpinButton *games_button;
  GtkWidget *play_button;
  GtkWidget *charts_box;

  MusterPlot *plots[MUSTER_N_MEASURES];
  MusterGame *game;
  const MusterRuleset *rules; /* those that the list shows */
  GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE (MusterRulesTrialView, muster_rules_trial_view, GTK_TYPE_BOX)

static const char *const measure_titles[] = {
  [MUSTER_MEASURE_DEATHS] = N_ ("Players’ characters dead, by the end of each year"),
  [MUSTER_MEASURE_PROMOTIONS] = N_ ("Promotions won in the field, by the end of each year"),
  [MUSTER_MEASURE_WEALTH] = N_ ("Mean purse in crowns, at the end of each year"),
};

static gpointer
play_in_thread (MusterJob *job, MusterGame *copy, gpointer trial, GError **error)
{
  return muster_rules_trial_run (trial, copy, (MusterTrialProgressFunc) muster_job_set_progress,
                                 job, muster_job_get_cancellable (job), error)
           ? trial
           : NULL;
}

static void
add_series (MusterPlot *plot, const char *label, const double *values, int n_years)
{
  MusterPlotPoint points[MUSTER_MAX_TRIAL_YEARS];

  for (int year = 0; year < n_years; year++)
    points[year] = (MusterPlotPoint){ year + 1, values[year] };

  muster_plot_add_series (plot, label, MUSTER_PLOT_LINE, points, n_years);
}

static void
played_cb (GtkWidget *widget, gpointer result, gpointer data)
{
  MusterRulesTrialView *self = MUSTER_RULES_TRIAL_VIEW (widget);
  const MusterRulesTrial *trial = result;

  for (int i = 0; i < MUSTER_N_MEASURES; i++) {
    muster_plot_clear (self->plots[i]);
    add_series (self->plots[i], _ ("Built-in rules"), trial->built_in[i], trial->n_years);
    add_series (self->plots[i], _ ("House rules"), trial->house[i], trial->n_years);
  }

  gtk_widget_show (self->charts_box);
  gtk_widget_set_sensitive (self->play_button, TRUE);
}

static void
failed_cb (GtkWidget *widget, const GError *error, gpointer data)
{
  gtk_widget_set_sensitive (MUSTER_RULES_TRIAL_VIEW (widget)->play_button, TRUE);
  muster_shell_show_error (widget, _ ("Could Not Try the Rules"), error);
}

static void
play_cb (MusterRulesTrialView *self)
{
  static const MusterJobKind playing = { .title = N_ ("Playing the years…"),
                                         .run = play_in_thread,
                                         .done = played_cb,
                                         .failed = failed_cb,
                                         .free_data = g_free };
  MusterRulesTrial *trial = g_new0 (MusterRulesTrial, 1);

  trial->n_players = TRIAL_PLAYERS;
  trial->n_years = gtk_spin_button_get_value_as_int (self->years_button);
  trial->n_games = gtk_spin_button_get_value_as_int (self->games_button);

  g_clear_object (&self->cancellable);
  self->cancellable = g_cancellable_new ();
  gtk_widget_set_sensitive (self->play_button, FALSE);
  muster_job_start (GTK_WIDGET (self), &playing, self->game, trial, self->cancellable);
}

static void
rule_activated_cb (GtkListBox *list, GtkWidget *row)
{
  muster_shell_show_page (GTK_WIDGET (list), "rules", gtk_widget_get_name (row));
}

static GtkWidget *
create_row (MusterRulesTrialView *self, const MusterHouseRule *rule)
{
  g_auto (GStrv) parts = g_strsplit (rule->id, "/", -1);
  const MusterTable *table = muster_ruleset_get_table (self->rules, parts[0]);
  const MusterCellRule *kind =
    muster_table_get_rule (table, MAX (muster_table_find_row (table, parts[1]), 0),
                           muster_table_find_column (table, parts[2]));
  const char *value = muster_house_rules_get_value_label (self->game, kind, rule->value);
  const char *built_in = muster_house_rules_get_built_in (self->game, rule->id);
  g_autofree char *place = muster_house_rules_dup_place (self->game, rule->id);
  g_autofree char *change =
    built_in ? g_strdup_printf (_ ("%1$s instead of %2$s"), value,
                                muster_house_rules_get_value_label (self->game, kind, built_in))
             : g_strdup_printf (_ ("%s, in a new row"), value);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                 "name", table->id, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), place);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), gtk_label_new (change));

  return row;
}

void
muster_rules_trial_view_show (MusterRulesTrialView *self, MusterGame *game)
{
  g_autoptr (GPtrArray) house_rules = muster_house_rules_list (game, NULL);
  GtkListBoxRow *row;

  if (self->rules == muster_game_get_rules (game))
    return;

  self->game = game;
  self->rules = muster_game_get_rules (game);

  /* Charts of other rules would mislead. */
  g_cancellable_cancel (self->cancellable);
  gtk_widget_hide (self->charts_box);

  while ((row = gtk_list_box_get_row_at_index (self->rule_list, 0)) != NULL)
    gtk_list_box_remove (self->rule_list, GTK_WIDGET (row));
  MUSTER_FOR_EACH (MusterHouseRule, rule, house_rules)
    gtk_list_box_append (self->rule_list, create_row (self, rule));

  gtk_stack_set_visible_child_name (self->stack, house_rules->len > 0 ? "rules" : "empty");
}

static void
muster_rules_trial_view_dispose (GObject *object)
{
  MusterRulesTrialView *self = MUSTER_RULES_TRIAL_VIEW (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);

  G_OBJECT_CLASS (muster_rules_trial_view_parent_class)->dispose (object);
}

static void
muster_rules_trial_view_class_init (MusterRulesTrialViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_rules_trial_view_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-rules-trial-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterRulesTrialView, stack);
  gtk_widget_class_bind_template_child (widget_class, MusterRulesTrialView, rule_list);
  gtk_widget_class_bind_template_child (widget_class, MusterRulesTrialView, years_button);
  gtk_widget_class_bind_template_child (widget_class, MusterRulesTrialView, games_button);
  gtk_widget_class_bind_template_child (widget_class, MusterRulesTrialView, play_button);
  gtk_widget_class_bind_template_child (widget_class, MusterRulesTrialView, charts_box);
  gtk_widget_class_bind_template_callback (widget_class, play_cb);
  gtk_widget_class_bind_template_callback (widget_class, rule_activated_cb);
}

static void
muster_rules_trial_view_init (MusterRulesTrialView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (int i = 0; i < MUSTER_N_MEASURES; i++) {
    GtkWidget *title =
      g_object_new (GTK_TYPE_LABEL, "label", _ (measure_titles[i]), "xalign", 0.0, NULL);
    GtkWidget *plot = muster_plot_new (&muster_plot_axis_amounts, &muster_plot_axis_amounts);

    gtk_widget_add_css_class (title, "heading");
    gtk_widget_set_size_request (plot, -1, PLOT_HEIGHT);
    gtk_accessible_update_relation (GTK_ACCESSIBLE (plot), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                    title, NULL, -1);
    gtk_box_append (GTK_BOX (self->charts_box), title);
    gtk_box_append (GTK_BOX (self->charts_box), plot);
    self->plots[i] = MUSTER_PLOT (plot);
  }
}
