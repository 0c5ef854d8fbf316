/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-forecast-mark.h"

#include "muster-forecast-text.h"
#include "muster-forecast-view.h"
#include "muster-history.h"
#include "muster-style.h"
#include "muster-tooltip.h"

#define FRAME_MILLISECONDS 16

struct _MusterForecastMark {
  AdwBin parent_instance;

  GtkLabel *label;

  MusterGame *game;
  const MusterSheet *man;
  guint revision;
  gboolean is_stale;
  guint idle_id;
};

G_DEFINE_FINAL_TYPE (MusterForecastMark, muster_forecast_mark, ADW_TYPE_BIN)

/* @forecast may be NULL. */
static void
set_forecast (MusterForecastMark *self, const MusterForecast *forecast)
{
  const MusterForecastSign *sign = forecast ? muster_forecast_get_sign (forecast) : NULL;
  g_autofree char *outcome = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->label), sign != NULL && sign->is_ominous);
  if (sign == NULL || !sign->is_ominous)
    return;

  outcome = muster_forecast_dup_outcome (forecast);
  muster_forecast_sign_show (sign, self->label);
  muster_widget_update_tooltip (GTK_WIDGET (self->label), outcome);
  muster_widget_set_spoken_name (self->label, outcome);
}

static void
forecast_cb (gpointer user_data)
{
  MusterForecastMark *self = user_data;
  g_autoptr (MusterForecast) forecast = NULL;

  /* A list maps all of its rows until it is laid out, and only then those that can be seen. */
  if (gtk_widget_get_width (gtk_widget_get_parent (GTK_WIDGET (self))) == 0) {
    self->idle_id = g_timeout_add_once (FRAME_MILLISECONDS, forecast_cb, self);
    return;
  }

  forecast = muster_forecast_new (self->game, self->man);
  self->idle_id = 0;
  self->is_stale = FALSE;
  set_forecast (self, forecast);
}

static void
catch_up (MusterForecastMark *self)
{
  if (self->is_stale && self->idle_id == 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->idle_id = g_idle_add_once (forecast_cb, self);
}

static void
muster_forecast_mark_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (muster_forecast_mark_parent_class)->map (widget);

  catch_up (MUSTER_FORECAST_MARK (widget));
}

static void
muster_forecast_mark_unmap (GtkWidget *widget)
{
  g_clear_handle_id (&MUSTER_FORECAST_MARK (widget)->idle_id, g_source_remove);

  GTK_WIDGET_CLASS (muster_forecast_mark_parent_class)->unmap (widget);
}

static void
muster_forecast_mark_class_init (MusterForecastMarkClass *klass)
{
  GTK_WIDGET_CLASS (klass)->map = muster_forecast_mark_map;
  GTK_WIDGET_CLASS (klass)->unmap = muster_forecast_mark_unmap;
}

static void
muster_forecast_mark_init (MusterForecastMark *self)
{
  self->label = g_object_new (GTK_TYPE_LABEL, "visible", FALSE, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->label));
}

void
muster_forecast_mark_show (MusterForecastMark *self, MusterGame *game, const MusterSheet *man)
{
  guint revision = muster_history_get_revision (muster_game_get_history (game));

  /* The same man's old sign stays meanwhile, so that it does not flicker. */
  if (man != self->man)
    set_forecast (self, NULL);

  self->is_stale |= man != self->man || revision != self->revision;
  self->game = game;
  self->man = man;
  self->revision = revision;
  catch_up (self);
}
