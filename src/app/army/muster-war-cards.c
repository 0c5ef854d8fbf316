/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-war-cards.h"

#include <glib/gi18n.h>

#include "muster-army-labels.h"
#include "muster-battle-result.h"
#include "muster-plot.h"
#include "muster-terms.h"
#include "muster-tooltip.h"
#include "muster-unit-badge.h"
#include "muster-volunteers.h"
#include "muster-war-calendar.h"
#include "muster-war-series.h"
#include "muster-wrapping.h"

static GtkWidget *
create_row (void)
{
  return g_object_new (GTK_TYPE_BOX, "spacing", 12, "homogeneous", TRUE, NULL);
}

static GtkWidget *
add_box (GtkWidget *parent, GtkOrientation orientation, int spacing)
{
  GtkWidget *box = gtk_box_new (orientation, spacing);

  gtk_box_append (GTK_BOX (parent), box);

  return box;
}

static GtkWidget *
add_column (GtkWidget *row, int spacing)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, spacing);
  AdwBin *bin = g_object_new (ADW_TYPE_BIN, "child", column, NULL);

  muster_bin_fill_width (bin);
  gtk_box_append (GTK_BOX (row), GTK_WIDGET (bin));

  return column;
}

static GtkWidget *
add_card (GtkWidget *row, const char *name, int spacing)
{
  GtkWidget *card = add_column (row, spacing);

  gtk_widget_set_name (card, name);
  gtk_widget_add_css_class (card, "card");
  gtk_widget_add_css_class (card, "war-card");

  return card;
}

static GtkWidget *
add_label (GtkWidget *box, const char *text, const char *style)
{
  GtkWidget *label = muster_wrapping_label_new (text);

  if (style != NULL)
    gtk_widget_add_css_class (label, style);
  gtk_box_append (GTK_BOX (box), label);

  return label;
}

static void
add_mark (GtkWidget *box, const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_box_append (GTK_BOX (box), label);
}

static GtkWidget *
add_month (GtkWidget *row, MusterMonth month, gboolean is_now)
{
  GtkWidget *card = add_card (row, muster_month_get_code (month).text, 10);
  GtkWidget *heading = add_box (card, GTK_ORIENTATION_HORIZONTAL, 6);

  add_label (heading, muster_month_get_name (month), "record-title");
  if (is_now) {
    add_mark (heading, _ ("This month"), "mark");
    gtk_widget_add_css_class (card, "now");
  }

  return card;
}

static void
add_entry (GtkWidget *card, const MusterCalendarEntry *entry)
{
  GtkWidget *box = add_box (card, GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *heading = add_box (box, GTK_ORIENTATION_HORIZONTAL, 6);
  const char *state = entry->is_decided ? _ ("Decided") : _ ("Still to come");
  GtkWidget *icon = gtk_image_new_from_icon_name (entry->is_decided ? "object-select-symbolic"
                                                                    : "content-loading-symbolic");

  muster_widget_update_tooltip (icon, state);
  gtk_accessible_update_property (GTK_ACCESSIBLE (icon), GTK_ACCESSIBLE_PROPERTY_LABEL, state, -1);
  gtk_widget_add_css_class (icon, entry->is_decided ? "success" : "dim-label");
  gtk_box_append (GTK_BOX (heading), icon);
  add_label (heading, entry->title, "heading");
  add_mark (heading, entry->section, "aside");

  add_label (box, entry->deciders, "aside");
  if (entry->outcome != NULL)
    add_label (box, entry->outcome, "outcome");
}

GtkWidget *
muster_war_cards_new_calendar (MusterGame *game)
{
  g_autoptr (GPtrArray) entries = muster_war_calendar_list (game);
  GtkWidget *row = create_row (), *card = NULL;
  MusterMonth month = MUSTER_MONTH_NONE;

  MUSTER_FOR_EACH (MusterCalendarEntry, entry, entries) {
    if (entry->month != month) {
      month = entry->month;
      card = add_month (row, month, month == muster_game_get_month (game));
    }
    add_entry (card, entry);
  }

  return row;
}

static void
add_regiment (GtkWidget *card, MusterGame *game, const MusterUnitData *regiment)
{
  GtkWidget *line = add_box (card, GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *badge = muster_unit_badge_new (), *names;
  g_autofree char *offer = muster_army_dup_offer (game, regiment);

  muster_unit_badge_set_unit (MUSTER_UNIT_BADGE (badge), game, regiment);
  gtk_box_append (GTK_BOX (line), badge);
  names = add_column (line, 0);
  gtk_widget_set_valign (names, GTK_ALIGN_CENTER);
  add_label (names, regiment->name, "outcome");
  if (offer != NULL)
    add_label (names, offer, "aside");
}

GtkWidget *
muster_war_cards_new_volunteers (MusterGame *game)
{
  /* clang-format off */
  static const struct {
    const char *name;
    const char *title;
    gboolean cavalry;
    gboolean volunteered;
  } lists[] = {
    { "volunteer-foot", N_("Volunteer Foot"), FALSE, TRUE },
    { "volunteer-horse", N_("Volunteer Horse"), TRUE, TRUE },
    { "other-foot", N_("Other Foot"), FALSE, FALSE },
    { "other-horse", N_("Other Horse"), TRUE, FALSE },
  };
  /* clang-format on */
  GtkWidget *row = create_row ();

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++) {
    g_autoptr (GPtrArray) regiments =
      muster_volunteers_list (game, lists[i].cavalry, lists[i].volunteered);
    GtkWidget *card = add_card (row, lists[i].name, 6);

    add_label (card, _ (lists[i].title), "heading");
    MUSTER_FOR_EACH (MusterUnitData, regiment, regiments)
      add_regiment (card, game, regiment);
    if (regiments->len == 0)
      add_label (card,
                 lists[i].volunteered ? _ ("No colonel has offered his regiment this month")
                                      : _ ("None is left in Paris"),
                 "aside");
  }

  return row;
}

/* Results are plotted upside down, so that a victory stands above a defeat. */
static double
flip_result (double result)
{
  return MUSTER_N_RESULTS + 1 - result;
}

static char *
dup_result_label (double value, int step)
{
  if (value < 1)
    return g_strdup ("");

  return g_strdup_printf ("%.2g", flip_result (value));
}

static const MusterPlotAxis result_axis = { dup_result_label, .from_zero = TRUE,
                                            .limit = MUSTER_N_RESULTS };

static double
get_hostility (const MusterWarMonth *month)
{
  return month->hostility;
}

static double
get_brigades (const MusterWarMonth *month)
{
  return month->n_brigades;
}

static double
get_height_of_result (const MusterWarMonth *month)
{
  double mean = muster_war_month_get_mean_result (month);

  return mean > 0 ? flip_result (mean) : 0;
}

static void
add_series (GtkWidget *plot,
            const char *label,
            MusterPlotStyle style,
            const GArray *months,
            double (*get_value) (const MusterWarMonth *month))
{
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (MusterPlotPoint));

  for (guint i = 0; i < months->len; i++) {
    const MusterWarMonth *month = &g_array_index (months, MusterWarMonth, i);
    MusterPlotPoint point = { month->month, get_value (month) };

    g_array_append_val (points, point);
  }

  muster_plot_add_series (MUSTER_PLOT (plot), label, style, (MusterPlotPoint *) points->data,
                          points->len);
}

static GtkWidget *
add_plot (GtkWidget *row, const char *name, const MusterPlotAxis *axis)
{
  GtkWidget *plot = muster_plot_new (&muster_plot_axis_months, axis);

  gtk_widget_set_name (plot, name);
  gtk_widget_add_css_class (plot, "card");
  gtk_box_append (GTK_BOX (row), plot);

  return plot;
}

GtkWidget *
muster_war_cards_new_charts (MusterGame *game)
{
  g_autoptr (GArray) months = muster_war_list_months (game);
  GtkWidget *row = create_row (), *plot;

  if (months->len == 0) {
    add_label (
      add_card (row, "no-charts", 0),
      _ (
        "Charts of hostility, brigades in the field and Battle Results begin once a month has been run."),
      "dim-label");
    return row;
  }

  plot = add_plot (row, "hostility-plot", &muster_plot_axis_amounts);
  add_series (plot, muster_term_get_label ("hostility"), MUSTER_PLOT_STEPS, months, get_hostility);
  add_series (plot, _ ("Brigades in the field"), MUSTER_PLOT_STEPS, months, get_brigades);

  plot = add_plot (row, "results-plot", &result_axis);
  add_series (plot, _ ("Mean Battle Result (1 is best)"), MUSTER_PLOT_BARS, months,
              get_height_of_result);

  return row;
}
