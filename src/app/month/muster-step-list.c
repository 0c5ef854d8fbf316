/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-step-list.h"

#include <glib/gi18n.h>

#include "muster-list-box.h"
#include "muster-runner.h"
#include "muster-tooltip.h"
#include "muster-wrapping.h"

/* The rows above the steps. */
enum {
  ROW_CHECKLIST,
  ROW_WHOLE_MONTH,
  ROW_FIRST_STEP,
};

struct _MusterStepList {
  GtkBox parent_instance;

  GtkWidget *earlier_button;
  GtkWidget *later_button;
  GtkDropDown *month_drop_down;
  GtkStringList *months; /* newest first */
  GtkListBox *list;

  MusterMonth newest_month;
  MusterMonthPlace place;
  GPtrArray *steps;
  gboolean updating;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (MusterStepList, muster_step_list, GTK_TYPE_BOX)

static void
choose_month (MusterStepList *self, MusterMonth month)
{
  g_signal_emit (self, chosen_signal, 0,
                 &(MusterMonthPlace){ month, NULL, month == self->newest_month });
}

static void
earlier_clicked_cb (MusterStepList *self)
{
  choose_month (self, self->place.month - 1);
}

static void
later_clicked_cb (MusterStepList *self)
{
  choose_month (self, self->place.month + 1);
}

static void
month_selected_cb (MusterStepList *self)
{
  if (!self->updating)
    choose_month (self,
                  self->newest_month - (int) gtk_drop_down_get_selected (self->month_drop_down));
}

static void
row_selected_cb (MusterStepList *self, GtkListBoxRow *row)
{
  MusterMonthPlace place = { self->place.month };
  int index;

  if (self->updating || row == NULL)
    return;

  index = gtk_list_box_row_get_index (row);
  place.is_checklist = index == ROW_CHECKLIST;
  place.step = index >= ROW_FIRST_STEP ? self->steps->pdata[index - ROW_FIRST_STEP] : NULL;
  g_signal_emit (self, chosen_signal, 0, &place);
}

static void
update_header_cb (GtkListBoxRow *row, GtkListBoxRow *before, gpointer user_data)
{
  if (gtk_list_box_row_get_index (row) != ROW_FIRST_STEP)
    gtk_list_box_row_set_header (row, NULL);
  else if (gtk_list_box_row_get_header (row) == NULL)
    gtk_list_box_row_set_header (row, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
}

static GtkWidget *
create_row (const char *icon_name, const char *title)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9);

  gtk_box_append (GTK_BOX (box), gtk_image_new_from_icon_name (icon_name));
  gtk_box_append (GTK_BOX (box), muster_wrapping_label_new (title));

  return box;
}

static void
update_months (MusterStepList *self, MusterGame *game)
{
  MusterMonth newest = muster_game_get_month (game);
  MusterMonth first = muster_journal_get_first_month (muster_game_get_journal (game));
  MusterMonth oldest = first != MUSTER_MONTH_NONE ? MIN (first, self->place.month) : newest;
  int n_listed = (int) g_list_model_get_n_items (G_LIST_MODEL (self->months));
  /* The drop-down builds a row for each month that it is given, so it keeps those that it has. */
  int n_kept =
    self->newest_month - n_listed + 1 == oldest ? MIN (n_listed, newest - oldest + 1) : 0;
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (MusterMonth month = newest; month >= oldest + n_kept; month--)
    g_ptr_array_add (labels, muster_month_dup_label (month));
  gtk_string_list_splice (self->months, 0, n_listed - n_kept, (const char *const *) labels->pdata);
  self->newest_month = newest;

  gtk_drop_down_set_selected (self->month_drop_down, newest - self->place.month);
  gtk_widget_set_sensitive (self->earlier_button, self->place.month > oldest);
  gtk_widget_set_sensitive (self->later_button, self->place.month < newest);
}

static void
update_rows (MusterStepList *self, MusterGame *game)
{
  MusterRefill rows = { self->list, ROW_FIRST_STEP };

  g_ptr_array_unref (self->steps);
  self->steps = muster_steps_list (game, self->place.month);

  MUSTER_FOR_EACH (MusterStep, step, self->steps) {
    if (muster_refill_keep (&rows, step->id) == NULL)
      muster_refill_add (&rows, step->id, create_row (NULL, muster_step_get_title (step)));
  }
  muster_refill_finish (&rows);
}

static void
mark_row (GtkListBoxRow *row, const char *icon_name, const char *css_class, const char *meaning)
{
  GtkWidget *box = gtk_list_box_row_get_child (row);
  GtkWidget *icon = gtk_widget_get_first_child (box);

  gtk_image_set_from_icon_name (GTK_IMAGE (icon), icon_name);
  muster_widget_update_tooltip (icon, meaning);
  gtk_accessible_update_property (GTK_ACCESSIBLE (icon), GTK_ACCESSIBLE_PROPERTY_LABEL, meaning,
                                  -1);
  gtk_widget_set_css_classes (box, (const char *[]){ "horizontal", css_class, NULL });
}

static void
update_marks (MusterStepList *self, MusterGame *game)
{
  const MusterStep *next = muster_runner_get_next_step (game);
  g_autoptr (GPtrArray) events =
    muster_journal_list_month (muster_game_get_journal (game), self->place.month);
  g_autoptr (GHashTable) eventful = g_hash_table_new (g_str_hash, g_str_equal);

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    if (event->step != NULL)
      g_hash_table_add (eventful, (gpointer) event->step);
  }

  for (guint i = 0; i < self->steps->len; i++) {
    const MusterStep *step = self->steps->pdata[i];
    GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, ROW_FIRST_STEP + (int) i);

    if (g_hash_table_contains (eventful, step->id))
      mark_row (row, "object-select-symbolic", "done", _ ("Done"));
    else if (muster_runner_has_run (game, self->place.month, step))
      mark_row (row, "list-remove-symbolic", "quiet", _ ("Nothing happened"));
    else if (step == next)
      mark_row (row, "media-playback-start-symbolic", "next", _ ("Next"));
    else
      mark_row (row, NULL, "to-come", _ ("To come"));
  }
}

static void
select_place (MusterStepList *self)
{
  guint index = self->place.is_checklist ? ROW_CHECKLIST : ROW_WHOLE_MONTH;

  if (g_ptr_array_find (self->steps, self->place.step, &index) && self->place.step != NULL)
    index += ROW_FIRST_STEP;

  muster_list_box_reveal_row (self->list, gtk_list_box_get_row_at_index (self->list, (int) index));
}

static void
muster_step_list_finalize (GObject *object)
{
  g_ptr_array_unref (MUSTER_STEP_LIST (object)->steps);

  G_OBJECT_CLASS (muster_step_list_parent_class)->finalize (object);
}

static void
muster_step_list_class_init (MusterStepListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_step_list_finalize;

  chosen_signal = g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-step-list.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterStepList, earlier_button);
  gtk_widget_class_bind_template_child (widget_class, MusterStepList, later_button);
  gtk_widget_class_bind_template_child (widget_class, MusterStepList, month_drop_down);
  gtk_widget_class_bind_template_child (widget_class, MusterStepList, months);
  gtk_widget_class_bind_template_child (widget_class, MusterStepList, list);
  gtk_widget_class_bind_template_callback (widget_class, earlier_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, later_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, month_selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, row_selected_cb);
}

static void
muster_step_list_init (MusterStepList *self)
{
  self->steps = g_ptr_array_new ();
  self->updating = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));

  gtk_list_box_set_header_func (self->list, update_header_cb, NULL, NULL);
  gtk_list_box_append (self->list, create_row ("view-list-bullet-symbolic", _ ("Checklist")));
  gtk_list_box_append (self->list, create_row ("muster-month-symbolic", _ ("The whole month")));
}

void
muster_step_list_update (MusterStepList *self, MusterGame *game, const MusterMonthPlace *place)
{
  self->place = *place;
  self->updating = TRUE;

  update_months (self, game);
  update_rows (self, game);
  update_marks (self, game);
  gtk_widget_set_visible (GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, ROW_CHECKLIST)),
                          place->month == self->newest_month);
  select_place (self);

  self->updating = FALSE;
}
