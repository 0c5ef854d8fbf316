/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-trials-view.h"

#include <glib/gi18n.h>

#include "muster-battle-panel.h"
#include "muster-job.h"
#include "muster-plot.h"
#include "muster-result-pill.h"
#include "muster-terms.h"
#include "muster-trials.h"

#define PERCENT 100
#define PLOT_HEIGHT 190

struct _MusterTrialsView {
  GtkBox parent_instance;

  GtkWidget *run_button;
  GtkBox *results;

  MusterBattleBoard *board;
  GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE (MusterTrialsView, muster_trials_view, GTK_TYPE_BOX)

typedef struct {
  MusterBattle *battle;
  MusterSide france; /* neither, unless the battle replaces a Battle Result */
  GCancellable *cancellable;
} Request;

static void
request_free (gpointer data)
{
  Request *request = data;

  muster_battle_free (request->battle);
  g_object_unref (request->cancellable);
  g_free (request);
}

static char *
dup_percent (double value, int step)
{
  return g_strdup_printf (_ ("%.0f%%"), value);
}

static const MusterPlotAxis percent_axis = { dup_percent, .from_zero = TRUE, .limit = PERCENT };

static void
add_outcome (GtkBox *box, const char *title, const MusterTrials *trials, MusterOutcome outcome)
{
  double share = (double) trials->outcomes[outcome] / trials->n_trials;
  g_autofree char *percent = dup_percent (share * PERCENT, 0);
  GtkWidget *bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction", share, NULL);

  muster_battle_panel_add_figure (box, title, percent);
  gtk_accessible_update_property (GTK_ACCESSIBLE (bar), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  gtk_widget_add_css_class (bar, muster_outcome_terms[outcome]);
  gtk_box_append (box, bar);
}

static void
add_mean (GtkBox *box, const char *title, double mean)
{
  g_autofree char *figure = g_strdup_printf ("%'.0f", mean);

  muster_battle_panel_add_figure (box, title, figure);
}

static void
add_losses (GtkBox *box, MusterPlot *plot, const char *name, const MusterTrials *trials, int side)
{
  const MusterTrialLosses *losses = &trials->sides[side];
  MusterPlotPoint points[MUSTER_N_LOSS_BANDS];

  for (int i = 0; i < MUSTER_N_LOSS_BANDS; i++)
    points[i] = (MusterPlotPoint){ (i + 0.5) * PERCENT / MUSTER_N_LOSS_BANDS,
                                   (double) losses->bands[i] * PERCENT / trials->n_trials };
  muster_plot_add_series (plot, name, MUSTER_PLOT_LINE, points, MUSTER_N_LOSS_BANDS);

  muster_battle_panel_add_heading (box, name);
  add_mean (box, _ ("Men at the outset"), losses->men);
  add_mean (box, _ ("Lost, on average"), losses->mean_lost);
  for (MusterLoss loss = 0; loss < MUSTER_N_LOSSES; loss++)
    muster_battle_panel_add_part (box, muster_term_get_label (muster_loss_terms[loss]),
                                  losses->mean_losses[loss]);
}

static void
add_results (GtkBox *box, const MusterTrials *trials, MusterSide side)
{
  muster_battle_panel_add_heading (box, _ ("In place of the die"));
  for (int i = 0; i < MUSTER_N_TRIAL_RESULTS; i++) {
    g_autofree char *title = muster_result_pill_dup_description (i + 1);
    g_autofree char *percent =
      dup_percent ((double) trials->sides[side].results[i] * PERCENT / trials->n_trials, 0);

    muster_battle_panel_add_figure (box, title, percent);
  }
}

static void
show_trials (GtkBox *box, const Request *request, const MusterTrials *trials)
{
  const MusterBattleHead *head = &request->battle->head;
  GtkWidget *plot = muster_plot_new (&percent_axis, &percent_axis);

  muster_battle_panel_add_heading (box, _ ("Outcomes"));
  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++) {
    g_autofree char *title = g_strdup_printf (_ ("Won by %s"), head->side_names[side]);

    add_outcome (box, title, trials, muster_side_get_victory (side));
  }
  add_outcome (box, _ ("Drawn"), trials, MUSTER_OUTCOME_DRAW);
  add_mean (box, _ ("Rounds, on average"), trials->mean_rounds);
  if (request->france != MUSTER_SIDE_NEITHER)
    add_results (box, trials, request->france);

  muster_battle_panel_add_heading (box, _ ("Losses"));
  muster_battle_panel_add_note (box, _ ("How often a side loses each share of its men"));
  gtk_widget_set_size_request (plot, -1, PLOT_HEIGHT);
  gtk_box_append (box, plot);
  for (int side = 0; side < MUSTER_N_SIDES; side++)
    add_losses (box, MUSTER_PLOT (plot), head->side_names[side], trials, side);
}

static void
progress_cb (int n_done, int n_trials, gpointer job)
{
  muster_job_set_progress (job, (double) n_done / n_trials);
}

static gpointer
run_trials (MusterJob *job, MusterGame *copy, gpointer data, GError **error)
{
  Request *request = data;
  MusterTrials trials;

  if (!muster_trials_run (request->battle, g_random_int (), MUSTER_USUAL_TRIALS, &trials,
                          progress_cb, job, muster_job_get_cancellable (job), error))
    return NULL;

  return g_memdup2 (&trials, sizeof trials);
}

static void
trials_done_cb (GtkWidget *owner, gpointer result, gpointer data)
{
  Request *request = data;

  if (!g_cancellable_is_cancelled (request->cancellable))
    show_trials (MUSTER_TRIALS_VIEW (owner)->results, request, result);
}

static const MusterJobKind trials_job = {
  .title = N_ ("Fighting the trials…"),
  .failure = N_ ("Could Not Work Out the Odds"),
  .run = run_trials,
  .done = trials_done_cb,
  .free_data = request_free,
  .free_result = g_free,
};

static void
reset_cb (MusterTrialsView *self)
{
  const MusterBattle *battle = muster_battle_board_get_battle (self->board);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  muster_battle_panel_clear (self->results);
  gtk_widget_set_sensitive (self->run_button, battle != NULL && !muster_battle_is_over (battle));
}

static void
run_clicked_cb (MusterTrialsView *self)
{
  const MusterSavedBattle *saved = muster_battle_board_get_record (self->board);
  Request *request = g_new0 (Request, 1);

  reset_cb (self);
  self->cancellable = g_cancellable_new ();
  request->battle = muster_battle_copy (muster_battle_board_get_battle (self->board));
  request->france = saved->unit ? saved->france : MUSTER_SIDE_NEITHER;
  request->cancellable = g_object_ref (self->cancellable);
  muster_job_start (GTK_WIDGET (self), &trials_job, NULL, request, self->cancellable);
}

static void
muster_trials_view_dispose (GObject *object)
{
  MusterTrialsView *self = MUSTER_TRIALS_VIEW (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->board);

  G_OBJECT_CLASS (muster_trials_view_parent_class)->dispose (object);
}

static void
muster_trials_view_class_init (MusterTrialsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_trials_view_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-trials-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterTrialsView, run_button);
  gtk_widget_class_bind_template_child (widget_class, MusterTrialsView, results);
  gtk_widget_class_bind_template_callback (widget_class, run_clicked_cb);
}

static void
muster_trials_view_init (MusterTrialsView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
muster_trials_view_new (MusterBattleBoard *board)
{
  MusterTrialsView *self = g_object_new (MUSTER_TYPE_TRIALS_VIEW, NULL);

  self->board = g_object_ref (board);
  g_signal_connect_object (board, "changed", G_CALLBACK (reset_cb), self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}
