/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-order-row.h"

#include <glib/gi18n.h>

#include "muster-argument-editor.h"
#include "muster-menu-button.h"
#include "muster-offers.h"
#include "muster-order-picker.h"
#include "muster-style.h"

struct _MusterOrderRow {
  GtkListBoxRow parent_instance;

  GtkLabel *link_label;
  GtkLabel *title_label;
  GtkBox *inline_box;
  GtkCheckButton *negated_check;
  GtkWidget *extend_button;
  GtkGrid *grid;
  GtkLabel *warning_label;

  MusterOrderDraft *draft;
  MusterOrder *order;
  GtkWidget *first_missing;
};

enum {
  SIGNAL_CHANGED,
  SIGNAL_REMOVE,
  SIGNAL_EXTEND,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (MusterOrderRow, muster_order_row, GTK_TYPE_LIST_BOX_ROW)

static void
changed_cb (MusterOrderRow *self)
{
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static void
negated_toggled_cb (MusterOrderRow *self)
{
  self->order->negated = gtk_check_button_get_active (self->negated_check);
  changed_cb (self);
}

static void
remove_clicked_cb (MusterOrderRow *self)
{
  g_signal_emit (self, signals[SIGNAL_REMOVE], 0);
}

static void
fill_extras_cb (MusterOrderRow *self, MusterPicker *picker)
{
  g_autoptr (GPtrArray) extras = muster_order_draft_list_extras (self->draft, self->order);

  muster_order_picker_fill (picker, self->draft, extras, self->order->week);
}

static void
extra_picked_cb (MusterOrderRow *self, const MusterOrderInfo *info)
{
  g_signal_emit (self, signals[SIGNAL_EXTEND], 0, info);
}

static GtkWidget *
create_extras_picker_cb (gpointer self)
{
  GtkWidget *picker = muster_picker_new (_ ("Search orders"));

  g_signal_connect_object (picker, "fill", G_CALLBACK (fill_extras_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (picker, "picked", G_CALLBACK (extra_picked_cb), self, G_CONNECT_SWAPPED);

  return picker;
}

static gboolean
is_short (const MusterArgument *argument)
{
  return argument->kind == MUSTER_ARGUMENT_CHOICE || argument->kind == MUSTER_ARGUMENT_RANK ||
         (argument->kind == MUSTER_ARGUMENT_NUMBER && !argument->optional);
}

/* A lone short argument stands beside the title; others go under it, each with its label. */
static void
add_editors (MusterOrderRow *self, MusterGame *game, const MusterOrderInfo *info, MusterPool *pool)
{
  int n_arguments = muster_order_info_count_arguments (info);
  gboolean is_inline;

  if (n_arguments > 0 && muster_offers_is_needless (&info->arguments[n_arguments - 1], self->order))
    n_arguments--;
  is_inline = n_arguments == 1 && is_short (&info->arguments[0]);

  for (int i = 0; i < n_arguments; i++) {
    const MusterArgument *argument = &info->arguments[i];
    GtkWidget *editor = muster_argument_editor_new (game, argument, self->order, pool);

    g_signal_connect_object (editor, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
    if (self->first_missing == NULL && muster_argument_is_missing (argument, self->order))
      self->first_missing = editor;

    if (is_inline) {
      gtk_box_append (self->inline_box, editor);
    } else {
      gtk_grid_attach (
        self->grid,
        g_object_new (GTK_TYPE_LABEL, "label", _ (argument->label), "xalign", 0.0, NULL), 0, i, 1,
        1);
      gtk_grid_attach (self->grid, editor, 1, i, 1, 1);
    }
  }

  gtk_widget_set_visible (GTK_WIDGET (self->grid), n_arguments > 0 && !is_inline);
}

/* Returns whether the form had to move. */
static gboolean
scroll_into_sight (GtkWidget *editor)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (editor, GTK_TYPE_VIEWPORT);
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
  double before = gtk_adjustment_get_value (adjustment);
  graphene_rect_t bounds;

  if (gtk_widget_compute_bounds (editor, gtk_viewport_get_child (GTK_VIEWPORT (viewport)), &bounds))
    gtk_adjustment_clamp_page (adjustment, bounds.origin.y - 2 * bounds.size.height,
                               bounds.origin.y + 2 * bounds.size.height);

  return gtk_adjustment_get_value (adjustment) != before;
}

/* A picker opens where its button was last laid out, which must be on screen. */
static gboolean
prompt_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  if (gtk_widget_get_height (widget) == 0 || scroll_into_sight (widget))
    return G_SOURCE_CONTINUE;

  muster_argument_editor_prompt (MUSTER_ARGUMENT_EDITOR (widget));

  return G_SOURCE_REMOVE;
}

static void
muster_order_row_class_init (MusterOrderRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  signals[SIGNAL_CHANGED] = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST,
                                          0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_REMOVE] = g_signal_new ("remove", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_EXTEND] = g_signal_new ("extend", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-order-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterOrderRow, link_label);
  gtk_widget_class_bind_template_child (widget_class, MusterOrderRow, title_label);
  gtk_widget_class_bind_template_child (widget_class, MusterOrderRow, inline_box);
  gtk_widget_class_bind_template_child (widget_class, MusterOrderRow, negated_check);
  gtk_widget_class_bind_template_child (widget_class, MusterOrderRow, extend_button);
  gtk_widget_class_bind_template_child (widget_class, MusterOrderRow, grid);
  gtk_widget_class_bind_template_child (widget_class, MusterOrderRow, warning_label);
  gtk_widget_class_bind_template_callback (widget_class, negated_toggled_cb);
  gtk_widget_class_bind_template_callback (widget_class, remove_clicked_cb);
}

static void
muster_order_row_init (MusterOrderRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_menu_button_defer_popover (self->extend_button, create_extras_picker_cb, self);
}

GtkWidget *
muster_order_row_new (MusterOrderDraft *draft, MusterOrder *order)
{
  MusterOrderRow *self = g_object_new (MUSTER_TYPE_ORDER_ROW, NULL);
  const MusterOrderInfo *info = muster_order_draft_get_info (draft, order);
  g_autoptr (GPtrArray) extras = muster_order_draft_list_extras (draft, order);
  g_autofree char *link = muster_order_draft_dup_link (draft, order);

  self->draft = draft;
  self->order = order;
  muster_widget_set_style (GTK_WIDGET (self), "extra", info->section == MUSTER_SECTION_EXTRA);
  gtk_widget_set_visible (self->extend_button, extras->len > 0);
  muster_label_show (self->link_label, link);
  gtk_label_set_text (self->title_label, _ (info->title));
  gtk_check_button_set_active (self->negated_check, order->negated);
  gtk_widget_set_visible (GTK_WIDGET (self->negated_check),
                          info->section == MUSTER_SECTION_CONDITION);
  add_editors (self, draft->game, info, draft->reading->pool);

  return GTK_WIDGET (self);
}

MusterOrder *
muster_order_row_get_order (MusterOrderRow *self)
{
  return self->order;
}

void
muster_order_row_set_warning (MusterOrderRow *self, const char *warning)
{
  g_autofree char *opening = g_strconcat (gtk_label_get_text (self->title_label), ": ", NULL);

  /* Some warnings name their order, which the row has just done. */
  if (warning != NULL && g_str_has_prefix (warning, opening))
    warning += strlen (opening);

  gtk_label_set_text (self->warning_label, warning != NULL ? warning : "");
  gtk_widget_set_visible (GTK_WIDGET (self->warning_label), warning != NULL);
}

void
muster_order_row_prompt (MusterOrderRow *self)
{
  if (self->first_missing != NULL)
    gtk_widget_add_tick_callback (self->first_missing, prompt_cb, NULL, NULL);
  else
    gtk_widget_child_focus (GTK_WIDGET (self), GTK_DIR_TAB_FORWARD);
}
