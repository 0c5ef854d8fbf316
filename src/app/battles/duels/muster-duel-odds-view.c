/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-duel-odds-view.h"

#include <glib/gi18n.h>

#include "muster-duel-odds.h"
#include "muster-duel-text.h"
#include "muster-job.h"
#include "muster-plot.h"

#define PERCENT 100

struct _MusterDuelOddsView {
  GtkBox parent_instance;

  GtkLabel *summary;
  MusterPlot *plot;
  GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE (MusterDuelOddsView, muster_duel_odds_view, GTK_TYPE_BOX)

typedef struct {
  MusterFencing fencing;
  const char *names[MUSTER_N_DUELLISTS];
  MusterDuelOdds odds;
  MusterPlotPoint chances[MUSTER_N_DUELLISTS][MUSTER_MAX_RATING * 2];
  int n_splits[MUSTER_N_DUELLISTS];
} Calculation;

static char *
dup_attack_label (double value, int step)
{
  return step == 0 ? g_strdup_printf (_ ("Attack %d"), (int) value)
                   : g_strdup_printf ("%d", (int) value);
}

static char *
dup_chance_label (double value, int step)
{
  /* Translators: a percentage. */
  return g_strdup_printf (step == 0 ? _ ("%.1f%%") : _ ("%.0f%%"), value);
}

static const MusterPlotAxis attack_axis = { dup_attack_label };
static const MusterPlotAxis chance_axis = { dup_chance_label, .from_zero = TRUE, .limit = PERCENT };

static gpointer
calculate (MusterJob *job, MusterGame *copy, gpointer data, GError **error)
{
  Calculation *self = data;

  for (int man = 0; man < MUSTER_N_DUELLISTS; man++) {
    MusterFencing trial = self->fencing;
    int points = trial.men[man].attack + trial.men[man].defence;

    self->n_splits[man] = points - 1;
    for (int attack = 1; attack < points; attack++) {
      MusterDuelOdds odds;

      trial.men[man].attack = attack;
      trial.men[man].defence = points - attack;
      if (!muster_duel_get_odds (&trial, &odds, muster_job_get_cancellable (job), error))
        return NULL;

      self->chances[man][attack - 1] = (MusterPlotPoint){ attack, odds.wins[man] * PERCENT };
      if (attack == self->fencing.men[man].attack)
        self->odds = odds;
      muster_job_set_progress (job, (man + (double) attack / points) / MUSTER_N_DUELLISTS);
    }
  }

  return NULL;
}

static void
calculated_cb (GtkWidget *owner, gpointer result, gpointer data)
{
  MusterDuelOddsView *self = MUSTER_DUEL_ODDS_VIEW (owner);
  const Calculation *calculation = data;
  const MusterDuelOdds *odds = &calculation->odds;
  g_autofree char *text = g_strdup_printf (
    _ ("%1$s wins %2$.1f%% · %3$s wins %4$.1f%% · Draw %5$.1f%%"), calculation->names[0],
    odds->wins[0] * PERCENT, calculation->names[1], odds->wins[1] * PERCENT, odds->draw * PERCENT);

  gtk_label_set_text (self->summary, text);
  for (int man = 0; man < MUSTER_N_DUELLISTS; man++)
    muster_plot_add_series (self->plot, calculation->names[man], MUSTER_PLOT_LINE,
                            calculation->chances[man], calculation->n_splits[man]);
}

static void
failed_cb (GtkWidget *owner, const GError *error, gpointer data)
{
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    gtk_label_set_text (MUSTER_DUEL_ODDS_VIEW (owner)->summary, error->message);
}

/* clang-format off */
static const MusterJobKind calculation_job = {
  .title = N_("Working out the odds…"),
  .run = calculate,
  .done = calculated_cb,
  .failed = failed_cb,
  .free_data = g_free,
};
/* clang-format on */

static void
muster_duel_odds_view_finalize (GObject *object)
{
  g_clear_object (&MUSTER_DUEL_ODDS_VIEW (object)->cancellable);

  G_OBJECT_CLASS (muster_duel_odds_view_parent_class)->finalize (object);
}

static void
muster_duel_odds_view_class_init (MusterDuelOddsViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_duel_odds_view_finalize;
}

static GtkLabel *
add_label (MusterDuelOddsView *self, const char *text, const char *css_class)
{
  GtkWidget *label =
    g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (GTK_BOX (self), label);

  return GTK_LABEL (label);
}

static void
muster_duel_odds_view_init (MusterDuelOddsView *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  self->summary = add_label (self, NULL, "heading");
  add_label (self, _ ("Each man’s exact chance to win, by the points that he puts into attack"),
             "dim-label");
  self->plot = MUSTER_PLOT (muster_plot_new (&attack_axis, &chance_axis));
  gtk_widget_set_size_request (GTK_WIDGET (self->plot), -1, 170);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->plot));
}

void
muster_duel_odds_view_show (MusterDuelOddsView *self, MusterGame *game, const MusterDuel *duel)
{
  Calculation *calculation = g_new0 (Calculation, 1);

  calculation->fencing = muster_fencing_prepare (muster_game_get_rules (game), duel->men);
  for (int man = 0; man < MUSTER_N_DUELLISTS; man++)
    calculation->names[man] = muster_duel_get_name (game, duel, man);

  gtk_label_set_text (self->summary, _ ("The odds"));
  muster_plot_clear (self->plot);
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  self->cancellable = g_cancellable_new ();
  muster_job_start (GTK_WIDGET (self), &calculation_job, NULL, calculation, self->cancellable);
}
