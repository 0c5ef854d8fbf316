/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-plot-axis.h"

#include "muster-month.h"

static char *
dup_amount_label (double value, int step)
{
  return g_strdup_printf ("%'.10g", value);
}

static char *
dup_month_label (double value, int step)
{
  if (step >= MUSTER_MONTHS_IN_YEAR)
    return g_strdup_printf ("%d", muster_month_get_year ((MusterMonth) value));

  return muster_month_dup_label ((MusterMonth) value);
}

static const int month_steps[] = { 1, 2, 3, 6, 12, 24, 60, 120, 240, 600, 1200, 12000, 0 };

const MusterPlotAxis muster_plot_axis_amounts = { dup_amount_label, .from_zero = TRUE };
const MusterPlotAxis muster_plot_axis_months = { dup_month_label, .steps = month_steps };

int
muster_plot_axis_choose_step (const MusterPlotAxis *self, double span, int most)
{
  static const int digits[] = { 1, 2, 5 };
  double least = span / MAX (most, 1);

  for (const int *step = self->steps; step != NULL && *step != 0; step++)
    if (*step >= least)
      return *step;

  for (int power = 1; power <= G_MAXINT / 10; power *= 10)
    for (gsize i = 0; i < G_N_ELEMENTS (digits); i++)
      if (digits[i] * power >= least)
        return digits[i] * power;

  return G_MAXINT;
}
