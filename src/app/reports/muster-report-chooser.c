/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-report-chooser.h"

#include <glib/gi18n.h>

#include "muster-character-chooser.h"
#include "muster-settings.h"
#include "muster-terms.h"

struct _MusterReportChooser {
  AdwBin parent_instance;

  GtkListBox *kind_list;
  AdwComboRow *month_row;
  GtkStringList *months;
  AdwActionRow *character_row;
  GtkMenuButton *character_button;

  MusterGame *game;
  MusterReportChoice choice;

  /* The list runs back from the latest month to the first. */
  MusterMonth first_month;
  MusterMonth latest_month;
  MusterMonth default_month;
  gboolean updating;
};

enum {
  PROP_PAPER = 1
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (MusterReportChooser, muster_report_chooser, ADW_TYPE_BIN)

static void
show_choice (MusterReportChooser *self)
{
  const MusterSheet *man = muster_sheet_lookup (self->game, self->choice.character);
  g_autofree char *name = g_markup_escape_text (man != NULL ? man->name : _ ("Nobody"), -1);

  self->updating = TRUE;
  gtk_list_box_select_row (
    self->kind_list, gtk_list_box_get_row_at_index (
                       self->kind_list, (int) (self->choice.kind - muster_report_get_kinds ())));
  adw_combo_row_set_selected (self->month_row, self->latest_month - self->choice.month);
  adw_action_row_set_subtitle (self->character_row, name);
  gtk_widget_set_visible (GTK_WIDGET (self->month_row), self->choice.kind->is_monthly);
  gtk_widget_set_visible (GTK_WIDGET (self->character_row), self->choice.kind->needs_character);
  self->updating = FALSE;
}

static void
announce (MusterReportChooser *self)
{
  show_choice (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
kind_selected_cb (MusterReportChooser *self, GtkListBoxRow *row)
{
  if (row != NULL && self->game != NULL && !self->updating)
    muster_report_chooser_select (
      self, muster_report_get_kinds () + gtk_list_box_row_get_index (row), NULL);
}

static void
month_selected_cb (MusterReportChooser *self)
{
  guint position = adw_combo_row_get_selected (self->month_row);

  if (self->updating || position == GTK_INVALID_LIST_POSITION)
    return;

  self->choice.month = self->latest_month - (int) position;
  announce (self);
}

/* Players before NPCs, and the living before the rest, who still have a history to print. */
static int
compare_men (gconstpointer a, gconstpointer b)
{
  const MusterSheet *first = *(const MusterSheet *const *) a;
  const MusterSheet *second = *(const MusterSheet *const *) b;

  if (first->is_npc != second->is_npc)
    return first->is_npc - second->is_npc;
  if (muster_sheet_is_active (first) != muster_sheet_is_active (second))
    return muster_sheet_is_active (second) - muster_sheet_is_active (first);

  return g_utf8_collate (first->name, second->name);
}

static void
fill_picker_cb (MusterReportChooser *self, MusterPicker *picker)
{
  g_autoptr (GPtrArray) men = muster_game_list (self->game, &muster_sheet_type, NULL);

  g_ptr_array_sort (men, compare_men);

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    g_autofree char *title = muster_character_chooser_dup_title (man);
    g_autofree char *standing = muster_character_chooser_dup_standing (self->game, man);

    muster_picker_add (picker, man, title,
                       muster_sheet_is_active (man)
                         ? standing
                         : muster_term_get_label (muster_fate_terms[man->fate]),
                       FALSE);
  }
}

static void
picked_cb (MusterReportChooser *self, const MusterSheet *man)
{
  muster_report_chooser_select (self, self->choice.kind, man->id);
}

static void
update_months (MusterReportChooser *self)
{
  MusterMonth latest = muster_game_get_month (self->game);
  MusterMonth first = muster_journal_get_first_month (muster_game_get_journal (self->game));
  MusterMonth usual = muster_report_get_default_month (self->game);

  if (first == MUSTER_MONTH_NONE || first > latest)
    first = latest;

  if (first != self->first_month || latest != self->latest_month) {
    g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (0, g_free, TRUE);

    for (MusterMonth month = latest; month >= first; month--)
      g_ptr_array_add (labels, muster_month_dup_label (month));

    self->updating = TRUE;
    gtk_string_list_splice (self->months, 0, g_list_model_get_n_items (G_LIST_MODEL (self->months)),
                            (const char *const *) labels->pdata);
    self->updating = FALSE;
  }

  /* Once a month has been run or rewound, that is the one to see. */
  self->choice.month =
    CLAMP (usual != self->default_month ? usual : self->choice.month, first, latest);
  self->first_month = first;
  self->latest_month = latest;
  self->default_month = usual;
}

static void
update_character (MusterReportChooser *self)
{
  g_autoptr (GPtrArray) players = NULL;

  if (muster_sheet_lookup (self->game, self->choice.character) != NULL)
    return;

  g_clear_pointer (&self->choice.character, g_free);
  players = muster_sheet_list_players (self->game);
  g_ptr_array_sort (players, compare_men);

  if (players->len > 0)
    self->choice.character = g_strdup (((const MusterSheet *) players->pdata[0])->id);
}

static void
muster_report_chooser_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_PAPER)
    g_value_set_string (value, muster_paper_ids[MUSTER_REPORT_CHOOSER (object)->choice.paper]);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
muster_report_chooser_set_property (GObject *object,
                                    guint id,
                                    const GValue *value,
                                    GParamSpec *pspec)
{
  MusterReportChooser *self = MUSTER_REPORT_CHOOSER (object);

  if (id != PROP_PAPER) {
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    return;
  }

  for (MusterPaper paper = 0; muster_paper_ids[paper] != NULL; paper++) {
    if (muster_same (muster_paper_ids[paper], g_value_get_string (value)) &&
        paper != self->choice.paper) {
      self->choice.paper = paper;
      g_signal_emit (self, changed_signal, 0);
    }
  }
}

static void
muster_report_chooser_dispose (GObject *object)
{
  MusterReportChooser *self = MUSTER_REPORT_CHOOSER (object);

  /* The lists lose their selections as they are taken apart. */
  self->updating = TRUE;
  g_clear_pointer (&self->choice.character, g_free);

  G_OBJECT_CLASS (muster_report_chooser_parent_class)->dispose (object);
}

static void
muster_report_chooser_class_init (MusterReportChooserClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = muster_report_chooser_dispose;
  object_class->get_property = muster_report_chooser_get_property;
  object_class->set_property = muster_report_chooser_set_property;

  g_object_class_install_property (
    object_class, PROP_PAPER,
    g_param_spec_string ("paper", NULL, NULL, muster_paper_ids[MUSTER_PAPER_A4],
                         G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  changed_signal = g_signal_new ("changed", MUSTER_TYPE_REPORT_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-report-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterReportChooser, kind_list);
  gtk_widget_class_bind_template_child (widget_class, MusterReportChooser, month_row);
  gtk_widget_class_bind_template_child (widget_class, MusterReportChooser, months);
  gtk_widget_class_bind_template_child (widget_class, MusterReportChooser, character_row);
  gtk_widget_class_bind_template_child (widget_class, MusterReportChooser, character_button);
  gtk_widget_class_bind_template_callback (widget_class, kind_selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, month_selected_cb);
  gtk_widget_class_install_property_action (widget_class, "chooser.paper", "paper");
}

static void
muster_report_chooser_init (MusterReportChooser *self)
{
  GtkWidget *picker = muster_picker_new (_ ("Search characters"));

  gtk_widget_init_template (GTK_WIDGET (self));
  self->choice.kind = muster_report_get_kinds ();

  for (const MusterReportKind *kind = muster_report_get_kinds (); kind->id != NULL; kind++) {
    g_autofree char *title = g_markup_escape_text (muster_report_kind_get_title (kind), -1);
    g_autofree char *summary = g_markup_escape_text (muster_report_kind_get_summary (kind), -1);

    gtk_list_box_append (self->kind_list,
                         g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", summary,
                                       "subtitle-lines", 1, "activatable", TRUE, NULL));
  }

  g_signal_connect_swapped (picker, "fill", G_CALLBACK (fill_picker_cb), self);
  g_signal_connect_swapped (picker, "picked", G_CALLBACK (picked_cb), self);
  gtk_menu_button_set_popover (self->character_button, picker);

  muster_settings_bind ("paper-size", self, "paper");
}

void
muster_report_chooser_update (MusterReportChooser *self, MusterGame *game)
{
  self->game = game;
  update_months (self);
  update_character (self);
  show_choice (self);
}

void
muster_report_chooser_select (MusterReportChooser *self,
                              const MusterReportKind *kind,
                              const char *subject)
{
  MusterMonth month;

  self->choice.kind = kind;

  if (subject != NULL && !kind->needs_character && muster_month_parse (subject, &month)) {
    self->choice.month = CLAMP (month, self->first_month, self->latest_month);
  } else if (subject != NULL) {
    g_free (self->choice.character);
    self->choice.character = g_strdup (subject);
  }

  announce (self);
}

const MusterReportChoice *
muster_report_chooser_get_choice (MusterReportChooser *self)
{
  return &self->choice;
}
