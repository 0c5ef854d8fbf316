/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-picker.h"

#include "muster-style.h"
#include "muster-text.h"

#define MUSTER_TYPE_PICKER_ITEM (muster_picker_item_get_type ())
G_DECLARE_FINAL_TYPE (MusterPickerItem, muster_picker_item, MUSTER, PICKER_ITEM, GObject)

struct _MusterPickerItem {
  GObject parent_instance;

  gconstpointer value;
  char *title;
  char *detail;
  gboolean is_warning;
  const char *heading;
};

struct _MusterPicker {
  GtkPopover parent_instance;

  GtkEditable *search_entry;
  GtkWidget *empty_label;
  GtkListView *list_view;
  GListStore *matches;

  GPtrArray *items;
  const char *heading; /* of the items now being added */
};

enum {
  SIGNAL_FILL,
  SIGNAL_PICKED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (MusterPickerItem, muster_picker_item, G_TYPE_OBJECT)
G_DEFINE_FINAL_TYPE (MusterPicker, muster_picker, GTK_TYPE_POPOVER)

static void
muster_picker_item_finalize (GObject *object)
{
  g_free (MUSTER_PICKER_ITEM (object)->title);
  g_free (MUSTER_PICKER_ITEM (object)->detail);

  G_OBJECT_CLASS (muster_picker_item_parent_class)->finalize (object);
}

static void
muster_picker_item_class_init (MusterPickerItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_picker_item_finalize;
}

static void
muster_picker_item_init (MusterPickerItem *self)
{
}

static gboolean
contains (const char *text, const char *folded_search)
{
  g_autofree char *folded = muster_text_fold (text ? text : "");
  g_auto (GStrv) words = muster_words_split (folded_search);

  for (int i = 0; words[i] != NULL; i++)
    if (strstr (folded, words[i]) == NULL)
      return FALSE;

  return TRUE;
}

/* Matches in a title come before matches in a detail or a heading. */
static void
search_cb (MusterPicker *self)
{
  g_autofree char *search = muster_text_fold (gtk_editable_get_text (self->search_entry));
  g_autoptr (GPtrArray) found = g_ptr_array_new ();
  int n_titles = 0;

  for (guint i = 0; i < self->items->len; i++) {
    MusterPickerItem *item = self->items->pdata[i];

    if (*search == '\0' || contains (item->title, search))
      g_ptr_array_insert (found, n_titles++, item);
    else if (contains (item->detail, search) || contains (item->heading, search))
      g_ptr_array_add (found, item);
  }

  /* Emptied first, since a row that stayed would keep its heading. */
  g_list_store_remove_all (self->matches);
  g_list_store_splice (self->matches, 0, 0, found->pdata, found->len);
  gtk_widget_set_visible (self->empty_label, found->len == 0);
}

static void
pick_cb (MusterPicker *self, guint position)
{
  g_autoptr (MusterPickerItem) item =
    g_list_model_get_item (G_LIST_MODEL (self->matches), position);

  if (item == NULL)
    return;

  g_object_ref (self);
  gtk_popover_popdown (GTK_POPOVER (self));
  g_signal_emit (self, signals[SIGNAL_PICKED], 0, item->value);
  g_object_unref (self);
}

static void
pick_first_cb (MusterPicker *self)
{
  pick_cb (self, 0);
}

static void
setup_cb (GtkListItemFactory *factory, GtkListItem *list_item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  for (int i = 0; i < 3; i++)
    gtk_box_append (GTK_BOX (box),
                    g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "max-width-chars", 1, "wrap", TRUE,
                                  "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL));
  gtk_widget_set_css_classes (gtk_widget_get_first_child (box),
                              (const char *[]){ "topic", "caption-heading", "accent", NULL });
  gtk_list_item_set_child (list_item, box);
}

/* What is found comes in another order, and so goes without headings. */
static gboolean
opens_topic (MusterPicker *self, const MusterPickerItem *item)
{
  guint index = 0;

  return item->heading != NULL && *gtk_editable_get_text (self->search_entry) == '\0' &&
         g_ptr_array_find (self->items, item, &index) &&
         (index == 0 ||
          ((MusterPickerItem *) self->items->pdata[index - 1])->heading != item->heading);
}

static void
bind_cb (MusterPicker *self, GtkListItem *list_item)
{
  MusterPickerItem *item = gtk_list_item_get_item (list_item);
  GtkWidget *heading = gtk_widget_get_first_child (gtk_list_item_get_child (list_item));
  GtkWidget *title = gtk_widget_get_next_sibling (heading);
  GtkWidget *detail = gtk_widget_get_next_sibling (title);

  muster_label_show (GTK_LABEL (heading), opens_topic (self, item) ? item->heading : NULL);
  gtk_label_set_text (GTK_LABEL (title), item->title);
  gtk_label_set_text (GTK_LABEL (detail), item->detail);
  gtk_widget_set_visible (detail, item->detail != NULL);
  gtk_widget_set_css_classes (
    detail, (const char *[]){ "caption", item->is_warning ? "warning" : "dim-label", NULL });
}

static void
muster_picker_show (GtkWidget *widget)
{
  MusterPicker *self = MUSTER_PICKER (widget);

  g_ptr_array_set_size (self->items, 0);
  self->heading = NULL;
  gtk_editable_set_text (self->search_entry, "");
  g_signal_emit (self, signals[SIGNAL_FILL], 0);
  search_cb (self);

  GTK_WIDGET_CLASS (muster_picker_parent_class)->show (widget);
  gtk_widget_grab_focus (GTK_WIDGET (self->search_entry));
}

static void
muster_picker_finalize (GObject *object)
{
  g_ptr_array_unref (MUSTER_PICKER (object)->items);

  G_OBJECT_CLASS (muster_picker_parent_class)->finalize (object);
}

static void
muster_picker_class_init (MusterPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_picker_finalize;
  widget_class->show = muster_picker_show;

  signals[SIGNAL_FILL] = g_signal_new ("fill", MUSTER_TYPE_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                       NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_PICKED] = g_signal_new ("picked", MUSTER_TYPE_PICKER, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  g_type_ensure (MUSTER_TYPE_PICKER_ITEM);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterPicker, search_entry);
  gtk_widget_class_bind_template_child (widget_class, MusterPicker, empty_label);
  gtk_widget_class_bind_template_child (widget_class, MusterPicker, list_view);
  gtk_widget_class_bind_template_child (widget_class, MusterPicker, matches);
  gtk_widget_class_bind_template_callback (widget_class, search_cb);
  gtk_widget_class_bind_template_callback (widget_class, pick_cb);
  gtk_widget_class_bind_template_callback (widget_class, pick_first_cb);
  gtk_widget_class_bind_template_callback (widget_class, setup_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_cb);
  gtk_widget_class_bind_template_callback (widget_class, gtk_popover_popdown);
}

static void
muster_picker_init (MusterPicker *self)
{
  self->items = g_ptr_array_new_with_free_func (g_object_unref);

  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
muster_picker_new (const char *placeholder)
{
  MusterPicker *self = g_object_new (MUSTER_TYPE_PICKER, NULL);

  g_object_set (self->search_entry, "placeholder-text", placeholder, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->search_entry),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, placeholder, -1);

  return GTK_WIDGET (self);
}

void
muster_picker_add (MusterPicker *self,
                   gconstpointer value,
                   const char *title,
                   const char *detail,
                   gboolean is_warning)
{
  MusterPickerItem *item = g_object_new (MUSTER_TYPE_PICKER_ITEM, NULL);

  item->value = value;
  item->title = g_strdup (title);
  item->detail = is_warning ? g_strconcat ("⚠ ", detail, NULL) : g_strdup (detail);
  item->is_warning = is_warning;
  item->heading = self->heading;
  g_ptr_array_add (self->items, item);
}

void
muster_picker_set_heading (MusterPicker *self, const char *heading)
{
  self->heading = heading;
}
