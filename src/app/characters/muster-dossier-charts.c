/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-dossier-charts.h"

#include "muster-career-series.h"
#include "muster-plot.h"
#include "muster-terms.h"

static char *
dup_rank_label (double value, int step)
{
  return g_strdup (muster_rank_get_label ((MusterRank) value));
}

static const MusterPlotAxis rank_axis = { dup_rank_label, .from_zero = TRUE,
                                          .limit = MUSTER_RANK_FIELD_MARSHAL };

static const struct {
  const char *term;
  MusterSeries series;
  MusterPlotStyle style;
  const MusterPlotAxis *axis;
} charts[] = {
  { "sl", MUSTER_SERIES_SL, MUSTER_PLOT_STEPS, &muster_plot_axis_amounts },
  { "cash", MUSTER_SERIES_CASH, MUSTER_PLOT_LINE, &muster_plot_axis_amounts },
  { "rank", MUSTER_SERIES_RANK, MUSTER_PLOT_STEPS, &rank_axis },
};

struct _MusterDossierCharts {
  MusterDossierPart parent_instance;

  GtkWidget *plots[G_N_ELEMENTS (charts)];
};

G_DEFINE_FINAL_TYPE (MusterDossierCharts, muster_dossier_charts, MUSTER_TYPE_DOSSIER_PART)

static void
muster_dossier_charts_update (MusterDossierPart *part,
                              MusterGame *game,
                              const MusterSheet *man,
                              gboolean is_new)
{
  for (gsize i = 0; i < G_N_ELEMENTS (charts); i++) {
    MusterPlot *plot = MUSTER_PLOT (MUSTER_DOSSIER_CHARTS (part)->plots[i]);
    g_autoptr (GArray) series = muster_career_list_series (game, man, charts[i].series);
    g_autofree MusterPlotPoint *points = g_new (MusterPlotPoint, series->len);

    for (guint j = 0; j < series->len; j++) {
      const MusterSeriesPoint *point = &g_array_index (series, MusterSeriesPoint, j);

      points[j] = (MusterPlotPoint){ point->month, point->value };
    }

    muster_plot_clear (plot);
    muster_plot_add_series (plot, muster_term_get_label (charts[i].term), charts[i].style, points,
                            series->len);
  }
}

static void
muster_dossier_charts_class_init (MusterDossierChartsClass *klass)
{
  MUSTER_DOSSIER_PART_CLASS (klass)->update = muster_dossier_charts_update;
}

static void
muster_dossier_charts_init (MusterDossierCharts *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);

  gtk_widget_add_css_class (box, "side-form");
  gtk_box_set_homogeneous (GTK_BOX (box), TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (charts); i++) {
    self->plots[i] = muster_plot_new (&muster_plot_axis_months, charts[i].axis);
    gtk_widget_add_css_class (self->plots[i], "card");
    gtk_box_append (GTK_BOX (box), self->plots[i]);
  }
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                                   GTK_POLICY_NEVER, "child", box, NULL));
}
