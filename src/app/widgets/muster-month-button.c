/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-month-button.h"

#include <glib/gi18n.h>

#include "muster-menu-button.h"
#include "muster-picker.h"

#define MONTHS_OFFERED (10 * MUSTER_MONTHS_IN_YEAR)

struct _MusterMonthButton {
  AdwBin parent_instance;

  MusterGame *game;
  const char *none;
  MusterMonth month;
  MusterMonth offered[MONTHS_OFFERED]; /* the picker's values point here */
};

G_DEFINE_FINAL_TYPE (MusterMonthButton, muster_month_button, ADW_TYPE_BIN)

static guint picked_signal;

static void
fill_cb (MusterMonthButton *self, MusterPicker *picker)
{
  MusterMonth now = muster_game_get_month (self->game);

  if (self->none != NULL)
    muster_picker_add (picker, NULL, self->none, NULL, FALSE);

  for (int i = 0; i < MONTHS_OFFERED && now + i <= MUSTER_MONTH_LAST; i++) {
    g_autofree char *label = muster_month_dup_label (now + i);

    self->offered[i] = now + i;
    muster_picker_add (picker, &self->offered[i], label, NULL, FALSE);
  }
}

static void
picked_cb (MusterMonthButton *self, const MusterMonth *month)
{
  muster_month_button_set_month (self, month ? *month : MUSTER_MONTH_NONE);
  g_signal_emit (self, picked_signal, 0, self->month);
}

static GtkWidget *
create_picker (gpointer self)
{
  GtkWidget *picker = muster_picker_new (_ ("Search months"));

  g_signal_connect_object (picker, "fill", G_CALLBACK (fill_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (picker, "picked", G_CALLBACK (picked_cb), self, G_CONNECT_SWAPPED);

  return picker;
}

static void
muster_month_button_class_init (MusterMonthButtonClass *klass)
{
  picked_signal = g_signal_new ("picked", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
muster_month_button_init (MusterMonthButton *self)
{
  adw_bin_set_child (ADW_BIN (self), muster_menu_button_new_for_value (create_picker, self));
}

GtkWidget *
muster_month_button_new (MusterGame *game, const char *none)
{
  MusterMonthButton *self = g_object_new (MUSTER_TYPE_MONTH_BUTTON, NULL);

  self->game = game;
  self->none = none;
  muster_month_button_set_month (self, MUSTER_MONTH_NONE);

  return GTK_WIDGET (self);
}

MusterMonth
muster_month_button_get_month (MusterMonthButton *self)
{
  return self->month;
}

void
muster_month_button_set_month (MusterMonthButton *self, MusterMonth month)
{
  g_autofree char *label = month != MUSTER_MONTH_NONE ? muster_month_dup_label (month) : NULL;

  self->month = month;
  muster_menu_button_show_value (adw_bin_get_child (ADW_BIN (self)), label ? label : self->none);
}
