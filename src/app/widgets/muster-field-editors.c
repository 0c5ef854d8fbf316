/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "muster-army.h"
#include "muster-field-row-private.h"
#include "muster-focus.h"
#include "muster-society.h"
#include "muster-style.h"
#include "muster-terms.h"
#include "muster-tooltip.h"

static void
build_action_row (MusterFieldRow *self, GtkWidget *control)
{
  self->row = adw_action_row_new ();
  self->control = control;
  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (ADW_ACTION_ROW (self->row), control);
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (self->row), control);
}

/* Texts and numbers */

static void
typed_cb (MusterFieldRow *self)
{
  if (!self->is_showing)
    self->is_typed = TRUE;
}

static void
commit_cb (MusterFieldRow *self)
{
  muster_field_row_commit (self);
}

static void
left_cb (GtkWidget *row)
{
  muster_field_rows_commit (row);
}

static gboolean
key_pressed_cb (MusterFieldRow *self, guint key)
{
  if (key != GDK_KEY_Escape || !self->is_typed)
    return GDK_EVENT_PROPAGATE;

  muster_field_row_revert (self);

  return GDK_EVENT_STOP;
}

static void
watch_typing (MusterFieldRow *self)
{
  GtkEditable *text = gtk_editable_get_delegate (GTK_EDITABLE (self->control));
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (text, "changed", G_CALLBACK (typed_cb), self);
  g_signal_connect_swapped (text, "activate", G_CALLBACK (commit_cb), self);
  g_signal_connect_swapped (self->row, "unmap", G_CALLBACK (commit_cb), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  muster_widget_on_focus_left (self->control, G_CALLBACK (left_cb), self->row);
  gtk_widget_add_controller (self->control, keys);
}

static void
build_text (MusterFieldRow *self)
{
  self->row = self->control = adw_entry_row_new ();
  watch_typing (self);
}

/* An entry, since a spin button would clamp a slip silently and catch the scroll wheel. */
static void
build_number (MusterFieldRow *self)
{
  g_autofree char *highest = g_strdup_printf ("%d", self->field->max);
  g_autofree char *range =
    g_strdup_printf (_ ("From %1$d to %2$d"), self->field->min, self->field->max);
  int width = CLAMP ((int) strlen (highest), 4, 8);

  build_action_row (self,
                    g_object_new (GTK_TYPE_ENTRY, "width-chars", width, "max-width-chars", width,
                                  "xalign", 1.0, "input-purpose", GTK_INPUT_PURPOSE_NUMBER, NULL));
  muster_widget_update_tooltip (self->control, range);
  gtk_widget_add_css_class (self->control, "numeric");
  watch_typing (self);
}

static void
show_text (MusterFieldRow *self, const char *value)
{
  if (!g_str_equal (gtk_editable_get_text (GTK_EDITABLE (self->control)), value))
    gtk_editable_set_text (GTK_EDITABLE (self->control), value);
}

/* Flags */

static void
switched_cb (MusterFieldRow *self)
{
  if (!self->is_showing)
    muster_field_row_submit (self,
                             gtk_switch_get_active (GTK_SWITCH (self->control)) ? "true" : "false");
}

static void
build_flag (MusterFieldRow *self)
{
  build_action_row (self, gtk_switch_new ());
  g_signal_connect_swapped (self->control, "notify::active", G_CALLBACK (switched_cb), self);
}

static void
show_flag (MusterFieldRow *self, const char *value)
{
  gtk_switch_set_active (GTK_SWITCH (self->control), g_str_equal (value, "true"));
}

/* Colours */

static GdkRGBA
get_colour (MusterFieldRow *self)
{
  MusterFieldScratch scratch;
  GdkRGBA colour = { 0, 0, 0, 1 };

  gdk_rgba_parse (&colour, muster_field_format (self->field, self->record, &scratch));

  return colour;
}

static void
draw_swatch_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  GdkRGBA colour = get_colour (self);

  gdk_cairo_set_source_rgba (cr, &colour);
  cairo_paint (cr);
}

static void
colour_chosen_cb (GtkWidget *row, int response, GtkColorChooser *dialog)
{
  g_autofree char *value = NULL;
  GdkRGBA colour;

  gtk_color_chooser_get_rgba (dialog, &colour);
  value = g_strdup_printf ("#%02x%02x%02x", (guint) (colour.red * 255 + 0.5),
                           (guint) (colour.green * 255 + 0.5), (guint) (colour.blue * 255 + 0.5));
  if (response == GTK_RESPONSE_OK)
    muster_field_row_submit (g_object_get_data (G_OBJECT (dialog), "field-row"), value);
}

static void
choose_colour_cb (MusterFieldRow *self)
{
  GtkWidget *dialog = gtk_color_chooser_dialog_new (muster_term_get_label (self->field->name),
                                                    GTK_WINDOW (gtk_widget_get_root (self->row)));
  GdkRGBA colour = get_colour (self);

  g_object_set (dialog, "use-alpha", FALSE, "rgba", &colour, "modal", TRUE, "destroy-with-parent",
                TRUE, NULL);
  g_object_set_data (G_OBJECT (dialog), "field-row", self);
  g_signal_connect_object (dialog, "response", G_CALLBACK (colour_chosen_cb), self->row,
                           G_CONNECT_SWAPPED);
  g_signal_connect (dialog, "response", G_CALLBACK (gtk_window_destroy), NULL);
  gtk_window_present (GTK_WINDOW (dialog));
}

/* Not a GtkColorButton, whose inner button cannot be given a name in GTK 4.8. */
static void
build_colour (MusterFieldRow *self)
{
  GtkWidget *swatch = gtk_drawing_area_new ();

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (swatch), draw_swatch_cb, self, NULL);
  gtk_widget_set_overflow (swatch, GTK_OVERFLOW_HIDDEN);
  build_action_row (self, g_object_new (GTK_TYPE_BUTTON, "child", swatch, NULL));
  gtk_widget_add_css_class (self->control, "swatch");
  g_signal_connect_swapped (self->control, "clicked", G_CALLBACK (choose_colour_cb), self);
}

static void
show_colour (MusterFieldRow *self, const char *value)
{
  gtk_widget_queue_draw (gtk_button_get_child (GTK_BUTTON (self->control)));
}

/* Choices, regiments, clubs and titles */

static void
selected_cb (MusterFieldRow *self)
{
  guint selected = adw_combo_row_get_selected (ADW_COMBO_ROW (self->row));
  g_autofree char *value = NULL;

  if (self->is_showing || selected == GTK_INVALID_LIST_POSITION)
    return;

  value = g_strdup (self->options[selected]);
  muster_field_row_submit (self, value);
}

static void
build_list (MusterFieldRow *self)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);

  self->row = self->control = g_object_new (ADW_TYPE_COMBO_ROW, "model", labels, NULL);
  g_signal_connect_swapped (self->row, "notify::selected", G_CALLBACK (selected_cb), self);
}

static gboolean
holds_labels (GtkStringList *list, GStrv labels)
{
  for (guint i = 0; muster_same (gtk_string_list_get_string (list, i), labels[i]); i++)
    if (labels[i] == NULL)
      return TRUE;

  return FALSE;
}

static void
show_list (MusterFieldRow *self, GStrvBuilder *values, GStrvBuilder *labels, const char *value)
{
  GListModel *list = adw_combo_row_get_model (ADW_COMBO_ROW (self->row));
  g_auto (GStrv) wanted = g_strv_builder_end (labels);

  g_strfreev (self->options);
  self->options = g_strv_builder_end (values);
  if (!holds_labels (GTK_STRING_LIST (list), wanted))
    gtk_string_list_splice (GTK_STRING_LIST (list), 0, g_list_model_get_n_items (list),
                            (const char *const *) wanted);
  adw_combo_row_set_selected (ADW_COMBO_ROW (self->row),
                              muster_choice_lookup ((const char *const *) self->options, value));
}

static void
show_choice (MusterFieldRow *self, const char *value)
{
  g_autoptr (GStrvBuilder) values = g_strv_builder_new ();
  g_autoptr (GStrvBuilder) labels = g_strv_builder_new ();

  for (const char *const *term = self->field->choices; *term != NULL; term++) {
    g_strv_builder_add (values, *term);
    g_strv_builder_add (labels, muster_term_get_label (*term));
  }
  show_list (self, values, labels, value);
}

static void
setup_name_cb (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "max-width-chars", 40, NULL);
  GtkExpression *object = gtk_property_expression_new (GTK_TYPE_LIST_ITEM, NULL, "item");

  gtk_expression_bind (gtk_property_expression_new (GTK_TYPE_STRING_OBJECT, object, "string"),
                       label, "label", item);
  gtk_list_item_set_child (item, label);
}

/* The combo row's own labels are too short for regiments' names. */
static void
build_names (MusterFieldRow *self)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  build_list (self);
  g_signal_connect (factory, "setup", G_CALLBACK (setup_name_cb), NULL);
  adw_combo_row_set_factory (ADW_COMBO_ROW (self->row), factory);
}

static void
show_regiment (MusterFieldRow *self, const char *value)
{
  g_autoptr (GPtrArray) regiments = muster_army_list_level (self->game, MUSTER_LEVEL_REGIMENT);
  g_autoptr (GStrvBuilder) values = g_strv_builder_new ();
  g_autoptr (GStrvBuilder) labels = g_strv_builder_new ();
  const MusterUnitData *current = muster_army_lookup (self->game, value);

  /* The dead keep their regiment even when it is disbanded. */
  if (current != NULL && current->disbanded)
    g_ptr_array_add (regiments, (gpointer) current);

  g_strv_builder_add (values, "");
  g_strv_builder_add (labels, muster_term_get_label ("none"));
  MUSTER_FOR_EACH (MusterUnitData, regiment, regiments) {
    if (regiment != self->record) {
      g_strv_builder_add (values, regiment->id);
      g_strv_builder_add (labels, regiment->name);
    }
  }
  show_list (self, values, labels, value);
}

static void
show_named (MusterFieldRow *self, const char *value)
{
  const MusterRecordType *type = muster_record_type_lookup (self->field->refers_to);
  g_autoptr (GPtrArray) records = muster_society_list (self->game, type);
  g_autoptr (GStrvBuilder) values = g_strv_builder_new ();
  g_autoptr (GStrvBuilder) labels = g_strv_builder_new ();
  const MusterNamed *current = muster_game_lookup (self->game, type, value);

  if (current != NULL && current->removed)
    g_ptr_array_add (records, (gpointer) current);

  g_strv_builder_add (values, "");
  g_strv_builder_add (labels, muster_term_get_label ("none"));
  MUSTER_FOR_EACH (MusterNamed, record, records) {
    g_strv_builder_add (values, record->id);
    g_strv_builder_add (labels, muster_named_get_name (record));
  }
  show_list (self, values, labels, value);
}

const MusterFieldEditor *
muster_field_editor_for (const MusterField *field)
{
  static const MusterFieldEditor text = { build_text, show_text };
  static const MusterFieldEditor number = { build_number, show_text };
  static const MusterFieldEditor flag = { build_flag, show_flag };
  static const MusterFieldEditor colour = { build_colour, show_colour };
  static const MusterFieldEditor choice = { build_list, show_choice };
  static const MusterFieldEditor regiment = { build_names, show_regiment };
  static const MusterFieldEditor named = { build_names, show_named };

  if (field->kind == MUSTER_FIELD_NUMBER)
    return &number;
  if (field->kind == MUSTER_FIELD_FLAG)
    return &flag;
  if (field->kind == MUSTER_FIELD_CHOICE)
    return &choice;
  if (field->flags & MUSTER_FIELD_COLOUR)
    return &colour;
  if (muster_same (field->refers_to, muster_unit_data_type.name))
    return &regiment;
  if (muster_same (field->refers_to, muster_club_type.name) ||
      muster_same (field->refers_to, muster_title_type.name))
    return &named;

  return &text;
}
