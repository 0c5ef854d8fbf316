/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-order-form.h"

#include <glib/gi18n.h>

#include "muster-menu-button.h"
#include "muster-order-handler.h"
#include "muster-order-picker.h"
#include "muster-order-row.h"
#include "muster-style.h"

/* A section of the orders, or one week. While it has none, it is only a button among the offers. */
typedef struct {
  MusterOrderForm *form;
  MusterOrderSection section;
  int week;
  GtkWidget *box;
  GtkWidget *add_button;
  GtkLabel *warning_label;
  GtkListBox *list;
  GtkWidget *offer;
} Group;

struct _MusterOrderForm {
  GtkBox parent_instance;

  MusterOrderDraft *draft;
  MusterOrderScope scope;
  char *announced; /* the finished orders, as last shown or announced */
  GPtrArray *groups;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (MusterOrderForm, muster_order_form, GTK_TYPE_BOX)

static void fill_group (Group *group, const MusterOrder *added);

/* Equal for equal orders. @orders may be NULL. */
static char *
dup_fingerprint (const GPtrArray *orders)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; orders != NULL && i < orders->len; i++)
    for (guint j = 0; j < muster_order_type.n_fields; j++) {
      const MusterField *field = &muster_order_type.fields[j];
      const char *string =
        muster_field_is_string (field) ? muster_field_get_string (field, orders->pdata[i]) : NULL;

      if (muster_field_is_string (field))
        g_string_append_printf (text, "%s\n", string != NULL ? string : "");
      else
        g_string_append_printf (text, "%d\n", muster_field_get_int (field, orders->pdata[i]));
    }

  return g_string_free (text, FALSE);
}

static void
update_warnings (MusterOrderForm *self)
{
  MusterGame *game = self->draft->game;
  const MusterSheet *man = muster_sheet_lookup (game, self->draft->reading->who);
  MusterOrderSection warned = MUSTER_N_SECTIONS;

  MUSTER_FOR_EACH (Group, group, self->groups) {
    g_autofree char *warning = NULL;
    GtkListBoxRow *row;

    if (!gtk_widget_get_visible (group->box))
      continue;

    /* The four weeks share one warning. */
    if (group->section != warned)
      warning = muster_order_section_dup_warning (group->section, game, man);
    warned = group->section;

    gtk_label_set_text (group->warning_label, warning != NULL ? warning : "");
    gtk_widget_set_visible (GTK_WIDGET (group->warning_label), warning != NULL);

    for (int i = 0; (row = gtk_list_box_get_row_at_index (group->list, i)) != NULL; i++) {
      g_autofree char *text = muster_order_draft_dup_warning (
        self->draft, muster_order_row_get_order (MUSTER_ORDER_ROW (row)));

      muster_order_row_set_warning (MUSTER_ORDER_ROW (row), text);
    }
  }
}

static void
announce (MusterOrderForm *self, const MusterOrder *edited)
{
  g_autoptr (GPtrArray) finished = NULL;
  g_autofree char *former = self->announced;

  muster_order_draft_review (self->draft, edited);
  finished = muster_order_form_list_orders (self);
  self->announced = dup_fingerprint (finished);
  update_warnings (self);
  if (!muster_same (former, self->announced))
    g_signal_emit (self, changed_signal, 0);
}

static void
row_changed_cb (MusterOrderForm *self, MusterOrderRow *row)
{
  announce (self, muster_order_row_get_order (row));
}

static void
remove_cb (Group *group, MusterOrderRow *row)
{
  muster_order_draft_remove (group->form->draft, muster_order_row_get_order (row));
  fill_group (group, NULL);
  gtk_widget_child_focus (gtk_widget_get_visible (group->box) ? group->add_button : group->offer,
                          GTK_DIR_TAB_FORWARD);
  announce (group->form, NULL);
}

static void
add_cb (Group *group, const MusterOrderInfo *info)
{
  const MusterOrder *added = muster_order_draft_add (group->form->draft, info, group->week);

  fill_group (group, added);
  announce (group->form, added);
}

static void
extend_cb (Group *group, const MusterOrderInfo *info, MusterOrderRow *row)
{
  const MusterOrder *added =
    muster_order_draft_add_extra (group->form->draft, info, muster_order_row_get_order (row));

  fill_group (group, added);
  announce (group->form, added);
}

static void
fill_picker_cb (Group *group, MusterPicker *picker)
{
  MusterOrderDraft *draft = group->form->draft;
  g_autoptr (GPtrArray) offers =
    muster_order_draft_list_offers (draft, group->section, group->week);

  muster_order_picker_fill (picker, draft, offers, group->week);
}

static GtkWidget *
create_picker_cb (gpointer group)
{
  GtkWidget *picker = muster_picker_new (_ ("Search orders"));

  g_signal_connect_swapped (picker, "fill", G_CALLBACK (fill_picker_cb), group);
  g_signal_connect_swapped (picker, "picked", G_CALLBACK (add_cb), group);

  return picker;
}

/* Asks for the arguments of the order just @added, unless that is NULL. */
static void
fill_group (Group *group, const MusterOrder *added)
{
  MusterOrderForm *self = group->form;
  g_autoptr (GPtrArray) given = muster_order_draft_list (self->draft, group->section, group->week);
  g_autoptr (GPtrArray) offers =
    muster_order_draft_list_offers (self->draft, group->section, group->week);
  GtkWidget *prompted = NULL;
  GtkWidget *row;

  while ((row = GTK_WIDGET (gtk_list_box_get_row_at_index (group->list, 0))) != NULL)
    gtk_list_box_remove (group->list, row);

  MUSTER_FOR_EACH (MusterOrder, order, given) {
    row = muster_order_row_new (self->draft, (MusterOrder *) order);
    g_signal_connect_object (row, "changed", G_CALLBACK (row_changed_cb), self, G_CONNECT_SWAPPED);
    g_signal_connect_swapped (row, "remove", G_CALLBACK (remove_cb), group);
    g_signal_connect_swapped (row, "extend", G_CALLBACK (extend_cb), group);
    gtk_list_box_append (group->list, row);
    if (order == added)
      prompted = row;
  }

  gtk_widget_set_visible (group->box, given->len > 0);
  gtk_widget_set_visible (group->offer, given->len == 0);
  gtk_widget_set_sensitive (group->add_button, offers->len > 0);
  if (prompted != NULL)
    muster_order_row_prompt (MUSTER_ORDER_ROW (prompted));
}

static void
add_group (MusterOrderForm *self, GtkFlowBox *offers, MusterOrderSection section, int week)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/muster/muster-order-group.ui");
  g_autofree char *title = week > 0 ? g_strdup_printf (_ ("Week %d"), week)
                                    : g_strdup (muster_order_section_get_title (section));
  Group *group = g_new (Group, 1);

  *group = (Group){
    .form = self,
    .section = section,
    .week = week,
    .box = GTK_WIDGET (gtk_builder_get_object (builder, "group")),
    .add_button = GTK_WIDGET (gtk_builder_get_object (builder, "add_button")),
    .warning_label = GTK_LABEL (gtk_builder_get_object (builder, "warning_label")),
    .list = GTK_LIST_BOX (gtk_builder_get_object (builder, "list")),
    .offer = GTK_WIDGET (gtk_builder_get_object (builder, "offer")),
  };
  g_ptr_array_add (self->groups, group);

  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "title_label")), title);
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "offer_label")), title);
  muster_widget_set_spoken_name (gtk_builder_get_object (builder, "offer_button"), title);
  muster_menu_button_defer_popover (group->add_button, create_picker_cb, group);
  muster_menu_button_defer_popover (gtk_builder_get_object (builder, "offer_button"),
                                    create_picker_cb, group);
  gtk_box_append (GTK_BOX (self), group->box);
  gtk_flow_box_append (offers, group->offer);
}

static void
add_groups (MusterOrderForm *self)
{
  GtkFlowBox *offers = g_object_new (
    GTK_TYPE_FLOW_BOX, "name", "offers", "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
    "min-children-per-line", 2, "row-spacing", 6, "column-spacing", 6, NULL);

  for (MusterOrderSection section = 0; section < MUSTER_N_SECTIONS; section++) {
    if (!muster_order_table_covers (self->draft->reading->table, section))
      continue;

    if (section != MUSTER_SECTION_WEEK)
      add_group (self, offers, section, 0);
    for (int week = 1; section == MUSTER_SECTION_WEEK && week <= MUSTER_N_WEEKS; week++)
      add_group (self, offers, section, week);
  }

  gtk_box_append (GTK_BOX (self), GTK_WIDGET (offers));
}

static void
muster_order_form_finalize (GObject *object)
{
  MusterOrderForm *self = MUSTER_ORDER_FORM (object);

  g_clear_pointer (&self->draft, muster_order_draft_free);
  g_ptr_array_unref (self->groups);
  g_free (self->announced);

  G_OBJECT_CLASS (muster_order_form_parent_class)->finalize (object);
}

static void
muster_order_form_class_init (MusterOrderFormClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_order_form_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "orderform");
}

static void
muster_order_form_init (MusterOrderForm *self)
{
  self->groups = g_ptr_array_new_with_free_func (g_free);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
}

void
muster_order_form_show (MusterOrderForm *self,
                        MusterGame *game,
                        const MusterReading *reading,
                        MusterOrderScope scope)
{
  g_autofree char *fingerprint = dup_fingerprint (reading->orders[scope]);

  g_return_if_fail (self->draft == NULL || self->draft->reading->table == reading->table);

  if (self->draft == NULL || !muster_same (self->draft->reading->who, reading->who) ||
      self->scope != scope || !muster_same (fingerprint, self->announced)) {
    g_clear_pointer (&self->draft, muster_order_draft_free);
    g_free (self->announced);
    self->announced = g_steal_pointer (&fingerprint);
    self->scope = scope;
    self->draft = muster_order_draft_new (game, reading, scope);

    if (self->groups->len == 0)
      add_groups (self);
    for (guint i = 0; i < self->groups->len; i++)
      fill_group (self->groups->pdata[i], NULL);
  }

  update_warnings (self);
}

GPtrArray *
muster_order_form_list_orders (MusterOrderForm *self)
{
  return muster_order_draft_list_counting (self->draft);
}
