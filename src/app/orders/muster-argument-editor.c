/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-argument-editor.h"

#include <glib/gi18n.h>

#include "muster-army.h"
#include "muster-character-chooser.h"
#include "muster-focus.h"
#include "muster-menu-button.h"
#include "muster-offers.h"
#include "muster-order-draft.h"
#include "muster-order-values.h"
#include "muster-shell.h"
#include "muster-tooltip.h"

/* A number with a wider range is typed, not picked. */
#define MAX_LISTED_NUMBERS 12

struct _MusterArgumentEditor {
  AdwBin parent_instance;

  GtkMenuButton *button; /* one of these two is NULL */
  GtkEditable *entry;

  MusterGame *game;
  const MusterArgument *argument;
  const MusterField *field;
  MusterOrder *order;
  MusterPool *pool;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (MusterArgumentEditor, muster_argument_editor, ADW_TYPE_BIN)

/* As a saved game spells it; empty if there is none. */
static char *
dup_value (MusterArgumentEditor *self)
{
  MusterFieldScratch scratch;

  if (muster_argument_is_missing (self->argument, self->order) ||
      (self->argument->optional && muster_field_is_default (self->field, self->order)))
    return g_strdup ("");

  return g_strdup (muster_field_format (self->field, self->order, &scratch));
}

static void
show_value (MusterArgumentEditor *self)
{
  g_autofree char *value = dup_value (self);
  g_autofree char *label = NULL;

  if (self->entry != NULL) {
    gtk_editable_set_text (self->entry, value);
    gtk_editable_set_position (self->entry, -1);
    return;
  }

  label = *value != '\0' ? muster_offers_dup_label (self->game, self->argument, value)
                         : g_strdup (self->argument->optional
                                       ? muster_offers_get_blank_label (self->argument, self->order)
                                       : _ ("Choose"));
  gtk_label_set_text (GTK_LABEL (gtk_menu_button_get_child (self->button)), label);
  muster_widget_update_tooltip (GTK_WIDGET (self->button), *value != '\0' ? label : NULL);
}

/* An empty @value leaves the argument out. */
static void
set_value (MusterArgumentEditor *self, const char *value)
{
  g_autofree char *former = dup_value (self);
  g_autoptr (GError) error = NULL;

  if (g_str_equal (value, former))
    return;

  if (*value == '\0')
    muster_field_copy (self->field, self->order, &(MusterOrder){ 0 });
  else if (!muster_field_parse (self->field, self->order, value, self->pool, &error))
    muster_shell_toast (GTK_WIDGET (self), error->message);

  show_value (self);
  g_signal_emit (self, changed_signal, 0);
}

/* Picking */

static void
offer (MusterArgumentEditor *self, MusterPicker *picker, const char *value, const char *detail)
{
  g_autofree char *label = muster_offers_dup_label (self->game, self->argument, value);

  muster_picker_add (picker, muster_pool_intern (self->pool, value), label, detail, FALSE);
}

static void
offer_units (MusterArgumentEditor *self, MusterPicker *picker, MusterLevel level)
{
  g_autoptr (GPtrArray) units = muster_army_list_level (self->game, level);

  MUSTER_FOR_EACH (MusterUnitData, unit, units) {
    if (unit->frontier || self->argument->kind != MUSTER_ARGUMENT_FRONTIER_REGIMENT)
      offer (self, picker, unit->id, level == MUSTER_LEVEL_REGIMENT ? unit->id : NULL);
  }
}

static void
offer_records (MusterArgumentEditor *self, MusterPicker *picker, const MusterRecordType *type)
{
  g_autoptr (GPtrArray) records = muster_offers_list_records (self->game, type);

  MUSTER_FOR_EACH (MusterRecord, record, records) {
    g_autofree char *detail = muster_offers_dup_detail (self->game, record);

    offer (self, picker, record->id, detail);
  }
}

static void
offer_words (MusterArgumentEditor *self, MusterPicker *picker)
{
  g_auto (GStrv) words = muster_words_split (self->argument->words);
  g_autofree char *value = dup_value (self);
  gboolean is_list = self->argument->kind == MUSTER_ARGUMENT_LIST;

  for (int i = 0; words[i] != NULL; i++)
    offer (self, picker, words[i],
           is_list && muster_words_contain (value, words[i]) ? _ ("Take it off the list") : NULL);
}

static void
fill_cb (MusterArgumentEditor *self, MusterPicker *picker)
{
  switch (self->argument->kind) {
  case MUSTER_ARGUMENT_CHARACTER: /* the chooser lists them */
    break;
  case MUSTER_ARGUMENT_REGIMENT:
  case MUSTER_ARGUMENT_FRONTIER_REGIMENT:
    offer_units (self, picker, MUSTER_LEVEL_REGIMENT);
    break;
  case MUSTER_ARGUMENT_FORMATION:
    for (MusterLevel level = MUSTER_LEVEL_ARMY; level <= MUSTER_LEVEL_BRIGADE; level++)
      offer_units (self, picker, level);
    break;
  case MUSTER_ARGUMENT_POST:
    offer_records (self, picker, &muster_post_type);
    break;
  case MUSTER_ARGUMENT_RECORD:
    offer_records (self, picker, self->argument->type);
    break;
  case MUSTER_ARGUMENT_RANK:
    for (int rank = MUSTER_RANK_PRIVATE; muster_rank_terms[rank] != NULL; rank++)
      offer (self, picker, muster_rank_terms[rank], NULL);
    break;
  case MUSTER_ARGUMENT_NUMBER:
    for (int number = self->argument->min; number <= self->argument->max; number++) {
      g_autofree char *value = g_strdup_printf ("%d", number);

      offer (self, picker, value, NULL);
    }
    break;
  default:
    offer_words (self, picker);
  }

  if (self->argument->optional)
    muster_picker_add (picker, NULL, muster_offers_get_blank_label (self->argument, self->order),
                       NULL, FALSE);
}

static void
picked_cb (MusterArgumentEditor *self, gconstpointer picked)
{
  g_autofree char *former = dup_value (self);
  g_autofree char *value = NULL;

  if (picked == NULL)
    value = NULL;
  else if (self->argument->kind == MUSTER_ARGUMENT_CHARACTER)
    value = g_strdup (((const MusterSheet *) picked)->id);
  else if (self->argument->kind != MUSTER_ARGUMENT_LIST || *former == '\0')
    value = g_strdup (picked);
  else if (muster_words_contain (former, picked))
    value = muster_words_remove (former, picked);
  else
    value = muster_words_append (former, picked);

  set_value (self, value != NULL ? value : "");
}

static GtkWidget *
create_picker_cb (gpointer data)
{
  MusterArgumentEditor *self = data;
  GtkWidget *picker = self->argument->kind == MUSTER_ARGUMENT_CHARACTER
                        ? muster_character_chooser_new (self->game, NULL, NULL)
                        : muster_picker_new (_ (self->argument->label));

  g_signal_connect_object (picker, "fill", G_CALLBACK (fill_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (picker, "picked", G_CALLBACK (picked_cb), self, G_CONNECT_SWAPPED);

  return picker;
}

static GtkWidget *
create_button (MusterArgumentEditor *self)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "xalign", 0.0,
                                   "hexpand", TRUE, NULL);

  self->button =
    g_object_new (GTK_TYPE_MENU_BUTTON, "child", label, "always-show-arrow", TRUE, NULL);
  muster_menu_button_defer_popover (self->button, create_picker_cb, self);

  return GTK_WIDGET (self->button);
}

/* Typing */

static void
typed_cb (MusterArgumentEditor *self)
{
  g_autofree char *text = g_strstrip (muster_text_clean (gtk_editable_get_text (self->entry)));
  g_autoptr (MusterTokens) tokens = muster_tokens_new (text);
  g_autoptr (GError) error = NULL;
  g_autofree char *value =
    tokens->n_tokens == 0 || self->argument->kind == MUSTER_ARGUMENT_TEXT
      ? g_strdup (text)
      : muster_argument_read (self->argument, NULL, tokens, 0, tokens->n_tokens, &error);

  if (error == NULL) {
    set_value (self, value);
  } else {
    muster_shell_toast (GTK_WIDGET (self), error->message);
    show_value (self);
  }
}

static GtkWidget *
create_entry (MusterArgumentEditor *self)
{
  g_autofree char *placeholder = muster_argument_dup_placeholder (self->argument);

  self->entry =
    g_object_new (GTK_TYPE_ENTRY, "placeholder-text", placeholder, "width-chars", 6, NULL);
  g_signal_connect_object (self->entry, "activate", G_CALLBACK (typed_cb), self, G_CONNECT_SWAPPED);
  muster_widget_on_focus_left (self->entry, G_CALLBACK (typed_cb), self);

  return GTK_WIDGET (self->entry);
}

static gboolean
is_typed (const MusterArgument *argument)
{
  return argument->kind == MUSTER_ARGUMENT_TEXT || argument->kind == MUSTER_ARGUMENT_SPLIT ||
         (argument->kind == MUSTER_ARGUMENT_NUMBER &&
          argument->max - argument->min >= MAX_LISTED_NUMBERS);
}

static void
muster_argument_editor_finalize (GObject *object)
{
  muster_pool_unref (MUSTER_ARGUMENT_EDITOR (object)->pool);

  G_OBJECT_CLASS (muster_argument_editor_parent_class)->finalize (object);
}

static void
muster_argument_editor_class_init (MusterArgumentEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_argument_editor_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
muster_argument_editor_init (MusterArgumentEditor *self)
{
  gtk_widget_set_hexpand (GTK_WIDGET (self), TRUE);
}

GtkWidget *
muster_argument_editor_new (MusterGame *game,
                            const MusterArgument *argument,
                            MusterOrder *order,
                            MusterPool *pool)
{
  MusterArgumentEditor *self = g_object_new (MUSTER_TYPE_ARGUMENT_EDITOR, NULL);
  GtkWidget *child;

  self->game = game;
  self->argument = argument;
  self->field = muster_argument_get_field (argument);
  self->order = order;
  self->pool = muster_pool_ref (pool);

  child = is_typed (argument) ? create_entry (self) : create_button (self);
  gtk_accessible_update_property (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (argument->label), -1);
  adw_bin_set_child (ADW_BIN (self), child);
  show_value (self);

  return GTK_WIDGET (self);
}

void
muster_argument_editor_prompt (MusterArgumentEditor *self)
{
  gtk_widget_grab_focus (adw_bin_get_child (ADW_BIN (self)));
  if (self->button != NULL)
    gtk_menu_button_popup (self->button);
}
