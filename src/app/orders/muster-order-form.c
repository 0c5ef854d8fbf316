/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-order-form.h"

#include <glib/gi18n.h>

#include "muster-argument-editor.h"
#include "muster-menu-button.h"
#include "muster-order-handler.h"
#include "muster-order-row.h"
#include "muster-picker.h"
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

  MusterGame *game;
  MusterReading *draft;
  MusterOrderScope scope;
  char *announced;   /* the finished orders, as last shown or announced */
  GPtrArray *barred; /* the orders that were edited into a clash with one that counts */
  GPtrArray *groups;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (MusterOrderForm, muster_order_form, GTK_TYPE_BOX)

static void fill_group (Group *group, const MusterOrderInfo *added);

static GPtrArray *
get_orders (MusterOrderForm *self)
{
  return self->draft->orders[MUSTER_SCOPE_MONTH];
}

static const MusterOrderInfo *
get_info (MusterOrderForm *self, int kind)
{
  return &self->draft->table->entries[kind];
}

static gboolean
is_condition (MusterOrderForm *self, const MusterOrder *order)
{
  return order != NULL && get_info (self, order->kind)->section == MUSTER_SECTION_CONDITION;
}

static gboolean
has_arguments (MusterOrderForm *self, const MusterOrder *order)
{
  const MusterOrderInfo *info = get_info (self, order->kind);

  for (int i = 0; i < muster_order_info_count_arguments (info); i++)
    if (muster_argument_is_missing (&info->arguments[i], order))
      return FALSE;

  return TRUE;
}

/* The order @offset places from @order in the same week, or NULL. */
static const MusterOrder *
get_neighbour (MusterOrderForm *self, const MusterOrder *order, int offset)
{
  GPtrArray *orders = get_orders (self);
  const MusterOrder *neighbour = NULL;
  guint index;

  if (order->week > 0 && g_ptr_array_find (orders, order, &index) && index + offset < orders->len)
    neighbour = orders->pdata[index + offset];

  return neighbour != NULL && neighbour->week == order->week ? neighbour : NULL;
}

/* A condition and the order that it guards count together or not at all. */
static gboolean
is_finished (MusterOrderForm *self, const MusterOrder *order)
{
  const MusterOrder *before = get_neighbour (self, order, -1);
  const MusterOrder *after = get_neighbour (self, order, 1);

  if (!has_arguments (self, order))
    return FALSE;
  if (is_condition (self, order))
    return after != NULL && !is_condition (self, after) && has_arguments (self, after);

  return !is_condition (self, before) || has_arguments (self, before);
}

static gboolean
counts (MusterOrderForm *self, const MusterOrder *order)
{
  return is_finished (self, order) && !g_ptr_array_find (self->barred, order, NULL);
}

/* The order that counts and that cannot hold beside @order, or NULL. */
static const MusterOrder *
lookup_rival (MusterOrderForm *self, const MusterOrder *order)
{
  MUSTER_FOR_EACH (MusterOrder, other, get_orders (self)) {
    if (other != order && counts (self, other) &&
        muster_orders_are_rivals (self->draft->table, other, order))
      return other;
  }

  return NULL;
}

/* An order that repeats is a rival only for one man, who may be still to choose. So it does not
 * replace the other, but waits until they differ. */
static void
bar_rivals (MusterOrderForm *self, const MusterOrder *edited)
{
  if (edited != NULL && !g_ptr_array_find (self->barred, edited, NULL))
    g_ptr_array_add (self->barred, (gpointer) edited);

  for (guint i = self->barred->len; i > 0; i--)
    if (lookup_rival (self, self->barred->pdata[i - 1]) == NULL)
      g_ptr_array_remove_index (self->barred, i - 1);
}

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

static char *
dup_warning (MusterOrderForm *self, const MusterSheet *man, const MusterOrder *order)
{
  if (!is_finished (self, order))
    return g_strdup (_ ("Unfinished, so it does not count yet"));
  if (!counts (self, order))
    /* Translators: %s is the title of another order. */
    return g_strdup_printf (_ ("It cannot hold beside “%s”, so it does not count yet"),
                            _ (get_info (self, lookup_rival (self, order)->kind)->title));

  return muster_order_dup_warning (self->draft->table, self->game, man, order, get_orders (self));
}

static void
update_warnings (MusterOrderForm *self)
{
  const MusterSheet *man = muster_sheet_lookup (self->game, self->draft->who);
  MusterOrderSection warned = MUSTER_N_SECTIONS;

  MUSTER_FOR_EACH (Group, group, self->groups) {
    g_autofree char *warning = NULL;
    GtkListBoxRow *row;

    if (!gtk_widget_get_visible (group->box))
      continue;

    /* The four weeks share one warning. */
    if (group->section != warned)
      warning = muster_order_section_dup_warning (group->section, self->game, man);
    warned = group->section;

    gtk_label_set_text (group->warning_label, warning != NULL ? warning : "");
    gtk_widget_set_visible (GTK_WIDGET (group->warning_label), warning != NULL);

    for (int i = 0; (row = gtk_list_box_get_row_at_index (group->list, i)) != NULL; i++) {
      g_autofree char *text =
        dup_warning (self, man, muster_order_row_get_order (MUSTER_ORDER_ROW (row)));

      muster_order_row_set_warning (MUSTER_ORDER_ROW (row), text);
    }
  }
}

static void
announce (MusterOrderForm *self, const MusterOrder *edited)
{
  g_autoptr (GPtrArray) finished = NULL;
  g_autofree char *former = self->announced;

  bar_rivals (self, edited);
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
  g_ptr_array_remove (get_orders (group->form), muster_order_row_get_order (row));
  g_ptr_array_remove (group->form->barred, muster_order_row_get_order (row));
  fill_group (group, NULL);
  gtk_widget_child_focus (gtk_widget_get_visible (group->box) ? group->add_button : group->offer,
                          GTK_DIR_TAB_FORWARD);
  announce (group->form, NULL);
}

static void
add_cb (Group *group, const MusterOrderInfo *info)
{
  MusterOrderForm *self = group->form;
  int kind = (int) (info - self->draft->table->entries);
  const MusterOrder *added = NULL;

  muster_reading_add (self->draft, MUSTER_SCOPE_MONTH,
                      &(MusterOrder){ .kind = kind, .week = group->week });
  MUSTER_FOR_EACH (MusterOrder, order, get_orders (self)) {
    if ((int) order->kind == kind)
      added = order;
  }

  fill_group (group, info);
  announce (self, added);
}

static GPtrArray *
list_given (const Group *group)
{
  GPtrArray *given = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterOrder, order, get_orders (group->form)) {
    if (order->week == group->week &&
        (order->week > 0 || get_info (group->form, order->kind)->section == group->section))
      g_ptr_array_add (given, (gpointer) order);
  }

  return given;
}

/* The MusterOrderInfo of each kind that could be added to @group. */
static GPtrArray *
list_offers (const Group *group)
{
  MusterOrderForm *self = group->form;
  g_autoptr (GPtrArray) given = list_given (group);
  gboolean takes_condition =
    group->week > 0 && (given->len == 0 || !is_condition (self, given->pdata[given->len - 1]));
  GPtrArray *offers = g_ptr_array_new ();

  for (int kind = 0; kind < self->draft->table->n_entries; kind++) {
    const MusterOrderInfo *info = get_info (self, kind);
    gboolean fits = info->section == group->section ||
                    (takes_condition && info->section == MUSTER_SECTION_CONDITION);

    MUSTER_FOR_EACH (MusterOrder, order, given)
      fits &= (int) order->kind != kind || info->repeats || group->week > 0;
    if (fits && get_orders (self)->len < MUSTER_MAX_ORDERS)
      g_ptr_array_add (offers, (gpointer) info);
  }

  return offers;
}

static char *
dup_offer_note (const Group *group, const MusterOrderInfo *info)
{
  MusterOrderForm *self = group->form;
  MusterOrder blank = { .kind = (int) (info - self->draft->table->entries), .week = group->week };
  const MusterOrder *rival = info->repeats ? NULL : lookup_rival (self, &blank);

  if (info->section == MUSTER_SECTION_CONDITION)
    return g_strdup (_ ("A condition for the next order"));
  if (rival == NULL)
    return NULL;

  /* Translators: %s is the title of another order. */
  return g_strdup_printf (_ ("Replaces “%s”"), _ (get_info (self, rival->kind)->title));
}

static void
fill_picker_cb (Group *group, MusterPicker *picker)
{
  g_autoptr (GPtrArray) offers = list_offers (group);

  MUSTER_FOR_EACH (MusterOrderInfo, info, offers) {
    g_autofree char *note = dup_offer_note (group, info);

    muster_picker_add (picker, info, _ (info->title), note, FALSE);
  }
}

static GtkWidget *
create_picker_cb (gpointer group)
{
  GtkWidget *picker = muster_picker_new (_ ("Search orders"));

  g_signal_connect_swapped (picker, "fill", G_CALLBACK (fill_picker_cb), group);
  g_signal_connect_swapped (picker, "picked", G_CALLBACK (add_cb), group);

  return picker;
}

/* How @order follows on in its week's chain. */
static const char *
get_link (MusterOrderForm *self, const MusterOrder *order)
{
  const MusterOrder *before = get_neighbour (self, order, -1);

  if (is_condition (self, order))
    return before != NULL ? _ ("Else if") : _ ("If");
  if (before != NULL)
    return is_condition (self, before) ? _ ("Then") : _ ("Else");

  return NULL;
}

/* Asks for the arguments of the last order of the kind just @added, unless that is NULL. */
static void
fill_group (Group *group, const MusterOrderInfo *added)
{
  MusterOrderForm *self = group->form;
  g_autoptr (GPtrArray) given = list_given (group);
  g_autoptr (GPtrArray) offers = list_offers (group);
  GtkWidget *prompted = NULL;
  GtkWidget *row;

  while ((row = GTK_WIDGET (gtk_list_box_get_row_at_index (group->list, 0))) != NULL)
    gtk_list_box_remove (group->list, row);

  MUSTER_FOR_EACH (MusterOrder, order, given) {
    row =
      muster_order_row_new (self->game, self->draft, (MusterOrder *) order, get_link (self, order));
    g_signal_connect_object (row, "changed", G_CALLBACK (row_changed_cb), self, G_CONNECT_SWAPPED);
    g_signal_connect_swapped (row, "remove", G_CALLBACK (remove_cb), group);
    gtk_list_box_append (group->list, row);
    if (get_info (self, order->kind) == added)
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
    if (!muster_order_table_covers (self->draft->table, section))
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

  g_clear_pointer (&self->draft, muster_reading_free);
  g_ptr_array_unref (self->barred);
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
  self->barred = g_ptr_array_new ();
  self->groups = g_ptr_array_new_with_free_func (g_free);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
}

void
muster_order_form_show (MusterOrderForm *self,
                        MusterGame *game,
                        const MusterReading *reading,
                        MusterOrderScope scope)
{
  const GPtrArray *orders = reading->orders[scope];
  g_autofree char *fingerprint = dup_fingerprint (orders);

  g_return_if_fail (self->draft == NULL || self->draft->table == reading->table);

  if (self->draft == NULL || !muster_same (self->draft->who, reading->who) ||
      self->scope != scope || !muster_same (fingerprint, self->announced)) {
    g_clear_pointer (&self->draft, muster_reading_free);
    g_ptr_array_set_size (self->barred, 0);
    g_free (self->announced);
    self->announced = g_steal_pointer (&fingerprint);
    self->game = game;
    self->scope = scope;
    self->draft = muster_reading_new (game, reading->who);
    self->draft->table = reading->table;
    for (guint i = 0; orders != NULL && i < orders->len; i++)
      muster_reading_add (self->draft, MUSTER_SCOPE_MONTH, orders->pdata[i]);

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
  GPtrArray *finished = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterOrder, order, get_orders (self)) {
    if (counts (self, order))
      g_ptr_array_add (finished, (gpointer) order);
  }

  return finished;
}
