/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-forecast-view.h"

#include "muster-forecast-text.h"
#include "muster-style.h"
#include "muster-wrapping.h"

enum {
  COLUMN_TEXT,
  COLUMN_SP,
  COLUMN_CROWNS,
};

struct _MusterForecastView {
  GtkBox parent_instance;

  GtkLabel *sign_label;
  GtkLabel *outcome_label;
  GtkLabel *needs_label;
  GtkGrid *totals_grid;
  GtkToggleButton *unfold_button;
  GtkLabel *warnings_label;
  GtkGrid *lines_grid;

  GPtrArray *sure; /* both of MusterForecastLine */
  GPtrArray *chances;
};

G_DEFINE_FINAL_TYPE (MusterForecastView, muster_forecast_view, GTK_TYPE_BOX)

const MusterForecastSign *
muster_forecast_get_sign (const MusterForecast *forecast)
{
  static const MusterForecastSign disgrace = { "✖", "error", TRUE };
  static const MusterForecastSign signs[] = {
    [MUSTER_PROSPECT_FALLS] = { "▼", "error", TRUE },
    [MUSTER_PROSPECT_MAY_FALL] = { "▽", "warning", TRUE },
    [MUSTER_PROSPECT_HOLDS] = { "=", "dim-label" },
    [MUSTER_PROSPECT_MAY_RISE] = { "△", "success" },
    [MUSTER_PROSPECT_RISES] = { "▲", "success" },
  };

  return forecast->is_disgraced ? &disgrace : &signs[muster_forecast_get_prospect (forecast)];
}

void
muster_forecast_sign_show (const MusterForecastSign *self, GtkLabel *label)
{
  muster_label_update (label, self->glyph);
  gtk_widget_set_css_classes (GTK_WIDGET (label), (const char *[]){ self->style, NULL });
}

static void
clear (GtkGrid *grid)
{
  GtkWidget *cell;

  while ((cell = gtk_widget_get_first_child (GTK_WIDGET (grid))) != NULL)
    gtk_grid_remove (grid, cell);
}

static GtkWidget *
create_amount (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 1.0, "yalign", 0.0, "css-classes",
                       (const char *[]){ "numeric", NULL }, NULL);
}

static void
attach_line (GtkGrid *grid,
             int row,
             GtkWidget *text,
             const MusterForecastLine *line,
             gboolean is_total)
{
  GtkWidget *cells[] = { text, create_amount (line->sp), create_amount (line->crowns) };

  for (int column = COLUMN_TEXT; column <= COLUMN_CROWNS; column++) {
    muster_widget_set_style (cells[column], "total", is_total);
    gtk_grid_attach (grid, cells[column], column, row, 1, 1);
  }
}

static void
show_total (MusterForecastView *self, int row, const GPtrArray *lines)
{
  const MusterForecastLine *total = lines->len > 0 ? lines->pdata[0] : NULL;

  if (total != NULL)
    attach_line (self->totals_grid, row,
                 g_object_new (GTK_TYPE_LABEL, "label", total->text, "xalign", 0.0, "ellipsize",
                               PANGO_ELLIPSIZE_END, NULL),
                 total, TRUE);
}

static void
show_lines (MusterForecastView *self, int first_row, const GPtrArray *lines)
{
  for (guint i = 0; i < lines->len; i++) {
    const MusterForecastLine *line = lines->pdata[i];

    attach_line (self->lines_grid, first_row + (int) i, muster_wrapping_label_new (line->text),
                 line, i == 0);
  }
}

/* The lines are laid out only while they are unfolded, and then hold the totals. */
static void
update_figures (MusterForecastView *self)
{
  gboolean is_unfolded = gtk_toggle_button_get_active (self->unfold_button);

  clear (self->totals_grid);
  clear (self->lines_grid);
  gtk_button_set_icon_name (GTK_BUTTON (self->unfold_button),
                            is_unfolded ? "pan-up-symbolic" : "pan-down-symbolic");

  if (is_unfolded) {
    show_lines (self, 0, self->sure);
    show_lines (self, (int) self->sure->len, self->chances);
  } else {
    show_total (self, 0, self->sure);
    show_total (self, 1, self->chances);
  }
}

static void
forget_lines (MusterForecastView *self)
{
  g_clear_pointer (&self->sure, g_ptr_array_unref);
  g_clear_pointer (&self->chances, g_ptr_array_unref);
}

static void
muster_forecast_view_finalize (GObject *object)
{
  forget_lines (MUSTER_FORECAST_VIEW (object));

  G_OBJECT_CLASS (muster_forecast_view_parent_class)->finalize (object);
}

static void
muster_forecast_view_class_init (MusterForecastViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_forecast_view_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-forecast-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterForecastView, sign_label);
  gtk_widget_class_bind_template_child (widget_class, MusterForecastView, outcome_label);
  gtk_widget_class_bind_template_child (widget_class, MusterForecastView, needs_label);
  gtk_widget_class_bind_template_child (widget_class, MusterForecastView, totals_grid);
  gtk_widget_class_bind_template_child (widget_class, MusterForecastView, unfold_button);
  gtk_widget_class_bind_template_child (widget_class, MusterForecastView, warnings_label);
  gtk_widget_class_bind_template_child (widget_class, MusterForecastView, lines_grid);
  gtk_widget_class_bind_template_callback (widget_class, update_figures);
}

static void
muster_forecast_view_init (MusterForecastView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_label_fill_width (self->warnings_label);
}

static void
show_words (MusterForecastView *self, MusterGame *game, const MusterForecast *forecast)
{
  g_autofree char *outcome = muster_forecast_dup_outcome (forecast);
  g_autofree char *needs = muster_forecast_dup_needs (forecast);
  const char *caveat = muster_forecast_get_caveat (forecast);
  g_autofree char *note = needs ? g_strjoin ("\n", needs, caveat, NULL) : g_strdup (caveat);
  g_auto (GStrv) warnings = muster_forecast_list_warnings (forecast, game);
  g_autofree char *warning = g_strjoinv (" ", warnings);

  muster_forecast_sign_show (muster_forecast_get_sign (forecast), self->sign_label);
  muster_label_update (self->outcome_label, outcome);
  muster_label_show (self->needs_label, note);
  muster_label_show (self->warnings_label, *warning != '\0' ? warning : NULL);
}

void
muster_forecast_view_show (MusterForecastView *self, MusterGame *game, const MusterSheet *man)
{
  g_autoptr (MusterForecast) forecast = muster_forecast_new (game, man);

  gtk_widget_set_visible (GTK_WIDGET (self), forecast != NULL);
  if (forecast == NULL)
    return;

  show_words (self, game, forecast);
  forget_lines (self);
  self->sure = muster_forecast_list_sure (forecast, game);
  self->chances = muster_forecast_list_chances (forecast);
  update_figures (self);
}
