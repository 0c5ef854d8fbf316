/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-past-view.h"

#include <glib/gi18n.h>

#include "muster-army-tree.h"
#include "muster-chart-view.h"
#include "muster-wrapping.h"

#define SUBJECT_KEY "muster-subject"

/* The trees mark them all. */
#define MAX_LISTED 100

struct _MusterPastView {
  GtkBox parent_instance;

  GtkStack *views;
  MusterArmyTree *army_tree;
  MusterArmyTree *paris_tree;
  MusterChartView *chart_view;
  GtkScrolledWindow *scroller;
  GtkWidget *quiet_label;
  GtkListBox *change_list;

  MusterArmyBoard *board;
};

G_DEFINE_FINAL_TYPE (MusterPastView, muster_past_view, GTK_TYPE_BOX)

static void
change_activated_cb (MusterPastView *self, GObject *row)
{
  muster_army_board_reveal (self->board, g_object_get_data (row, SUBJECT_KEY));
}

static void
add_row (MusterPastView *self, const MusterPastArmy *past, const MusterRecord *subject)
{
  g_autofree char *name = muster_game_dup_name (past->game, subject->type, subject->id);
  g_autofree char *changes = muster_past_army_dup_changes (past, subject);
  GtkWidget *lines = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", lines, NULL);

  gtk_box_append (GTK_BOX (lines), muster_wrapping_label_new (name));
  gtk_box_append (GTK_BOX (lines), muster_wrapping_label_new (changes));
  gtk_widget_add_css_class (gtk_widget_get_last_child (lines), "subtitle");
  g_object_set_data (G_OBJECT (row), SUBJECT_KEY, (gpointer) subject);
  gtk_list_box_append (self->change_list, row);
}

static void
list_changes (MusterPastView *self, const MusterPastArmy *past)
{
  gconstpointer last = NULL;
  int n_listed = 0;

  MUSTER_FOR_EACH (MusterArmyChange, change, past->changes) {
    if (change->subject != last && n_listed++ < MAX_LISTED)
      add_row (self, past, change->subject);
    last = change->subject;
  }

  gtk_widget_set_visible (GTK_WIDGET (self->change_list), n_listed > 0);
  gtk_widget_set_visible (self->quiet_label, n_listed == 0);
}

static void
muster_past_view_finalize (GObject *object)
{
  g_clear_object (&MUSTER_PAST_VIEW (object)->board);

  G_OBJECT_CLASS (muster_past_view_parent_class)->finalize (object);
}

static void
muster_past_view_class_init (MusterPastViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_past_view_finalize;

  gtk_widget_class_set_css_name (widget_class, "pastview");
  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-past-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterPastView, views);
  gtk_widget_class_bind_template_child (widget_class, MusterPastView, army_tree);
  gtk_widget_class_bind_template_child (widget_class, MusterPastView, paris_tree);
  gtk_widget_class_bind_template_child (widget_class, MusterPastView, chart_view);
  gtk_widget_class_bind_template_child (widget_class, MusterPastView, scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterPastView, quiet_label);
  gtk_widget_class_bind_template_child (widget_class, MusterPastView, change_list);
  gtk_widget_class_bind_template_callback (widget_class, change_activated_cb);
}

static void
muster_past_view_init (MusterPastView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_scroller_fill_width (self->scroller);
}

GtkWidget *
muster_past_view_new (MusterGame *game, MusterMonth month, gboolean shows_chart)
{
  g_autoptr (GError) error = NULL;
  MusterPastArmy *past = muster_past_army_new (game, month, &error);
  MusterPastView *self;

  if (past == NULL)
    return g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", "muster-army-symbolic", "title",
                         _ ("This Month Was Not Kept"), "description", error->message, NULL);

  self = g_object_new (MUSTER_TYPE_PAST_VIEW, NULL);
  self->board = muster_army_board_new_past (past);
  gtk_stack_set_visible_child_name (self->views, shows_chart ? "chart" : "trees");
  muster_army_tree_attach (self->army_tree, self->board, MUSTER_ARMY_SIDE_ARMY);
  muster_army_tree_attach (self->paris_tree, self->board, MUSTER_ARMY_SIDE_PARIS);
  muster_chart_view_attach (self->chart_view, self->board);
  list_changes (self, past);
  muster_army_board_show (self->board, MUSTER_SEASON_THIS);

  return GTK_WIDGET (self);
}
