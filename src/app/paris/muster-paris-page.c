/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-paris-page.h"

#include <glib/gi18n.h>

#include "muster-edit.h"
#include "muster-event-text.h"
#include "muster-menu-button.h"
#include "muster-paris-board.h"
#include "muster-paris-footer.h"
#include "muster-paris-labels.h"
#include "muster-paris-register.h"
#include "muster-picker.h"
#include "muster-style.h"

struct _MusterParisPage {
  MusterPage parent_instance;

  GtkStack *stack;
  GtkLabel *month_label;
  GtkWidget *present_button;
  GtkWidget *mismatches_button;
  GtkLabel *mismatches_label;
  GtkWidget *quarrels_button;
  GtkLabel *quarrels_label;
  AdwFlap *flap;
  GtkStack *board_stack;
  AdwStatusPage *empty_page;
  MusterParisBoard *board;
  MusterParisFooter *footer;
  MusterParisRegister *lists;

  MusterParisWeeks *weeks;
  MusterMonth present; /* the game's month when the page last caught up */
};

G_DEFINE_FINAL_TYPE (MusterParisPage, muster_paris_page, MUSTER_TYPE_PAGE)

static MusterGame *
get_game (MusterParisPage *self)
{
  return muster_page_get_game (MUSTER_PAGE (self));
}

/* Each of these counts its events, and adds them to @picker unless that is NULL. */
typedef guint (*Gatherer) (MusterParisPage *self, MusterPicker *picker);

static void
offer (MusterParisPage *self,
       MusterPicker *picker,
       const MusterBoardEntry *entry,
       const MusterEvent *event)
{
  g_autofree char *title = picker ? muster_paris_dup_entry_title (entry) : NULL;
  g_autofree char *text = picker ? muster_event_dup_text (get_game (self), event) : NULL;

  if (picker != NULL)
    muster_picker_add (picker, entry, title, text, FALSE);
}

static guint
gather_mismatches (MusterParisPage *self, MusterPicker *picker)
{
  guint count = 0;

  MUSTER_FOR_EACH (MusterBoardEntry, entry, muster_paris_weeks_get_entries (self->weeks)) {
    if (entry->mismatch != NULL) {
      offer (self, picker, entry, entry->mismatch);
      count++;
    }
  }

  return count;
}

/* Both men's entries hold a quarrel. */
static guint
gather_quarrels (MusterParisPage *self, MusterPicker *picker)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  MUSTER_FOR_EACH (MusterBoardEntry, entry, muster_paris_weeks_get_entries (self->weeks)) {
    MUSTER_FOR_EACH (MusterEvent, quarrel, entry->quarrels) {
      if (g_hash_table_add (seen, (gpointer) quarrel))
        offer (self, picker, entry, quarrel);
    }
  }

  return g_hash_table_size (seen);
}

static void
picked_cb (MusterParisPage *self, const MusterBoardEntry *entry)
{
  muster_paris_weeks_reveal (self->weeks, entry->man, entry->week);
}

static GtkWidget *
create_picker (MusterParisPage *self, const char *placeholder, Gatherer gather)
{
  GtkWidget *picker = muster_picker_new (placeholder);

  g_signal_connect_object (picker, "fill", G_CALLBACK (gather), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (picker, "picked", G_CALLBACK (picked_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->weeks, "changed", G_CALLBACK (gtk_popover_popdown), picker,
                           G_CONNECT_SWAPPED);

  return picker;
}

static GtkWidget *
create_mismatches_cb (gpointer self)
{
  return create_picker (self, _ ("Search mismatches"), gather_mismatches);
}

static GtkWidget *
create_quarrels_cb (gpointer self)
{
  return create_picker (self, _ ("Search quarrels"), gather_quarrels);
}

static void
show_counts (MusterParisPage *self)
{
  guint n_mismatches = gather_mismatches (self, NULL);
  guint n_quarrels = gather_quarrels (self, NULL);
  g_autofree char *mismatches =
    g_strdup_printf (ngettext ("%u Mismatch", "%u Mismatches", n_mismatches), n_mismatches);
  g_autofree char *quarrels =
    g_strdup_printf (ngettext ("%u Quarrel", "%u Quarrels", n_quarrels), n_quarrels);

  muster_label_update (self->mismatches_label, mismatches);
  gtk_widget_set_visible (self->mismatches_button, n_mismatches > 0);
  muster_label_update (self->quarrels_label, quarrels);
  gtk_widget_set_visible (self->quarrels_button, n_quarrels > 0);
}

static void
show_month (MusterParisPage *self, MusterMonth month)
{
  MusterMonth first = muster_journal_get_first_month (muster_game_get_journal (get_game (self)));
  g_autofree char *label = muster_month_dup_label (month);

  muster_paris_weeks_show (self->weeks, month);
  muster_label_update (self->month_label, label);
  show_counts (self);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "paris.earlier",
                                 first != MUSTER_MONTH_NONE && month > first);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "paris.later", month < self->present);
  gtk_widget_set_visible (self->present_button, month < self->present);

  adw_status_page_set_description (
    self->empty_page, month < self->present
                        ? _ ("No player’s character spent a week of this month in town.")
                        : _ ("The board shows the weeks of the players’ characters who are not at "
                             "the front."));
  gtk_stack_set_visible_child_name (
    self->board_stack, muster_paris_weeks_get_entries (self->weeks)->len > 0 ? "board" : "empty");
}

/* An earlier month stays on show until the game itself moves on or back. */
static void
muster_paris_page_game_changed (MusterPage *page)
{
  MusterParisPage *self = MUSTER_PARIS_PAGE (page);
  MusterGame *game = get_game (self);
  MusterMonth present = muster_game_get_month (game);
  gboolean has_moved = present != self->present;

  self->present = present;
  show_month (self, has_moved ? present : muster_paris_weeks_get_month (self->weeks));
  muster_paris_register_update (self->lists);
  gtk_stack_set_visible_child_name (self->stack, muster_society_is_on (game) ? "on" : "off");
}

static void
muster_paris_page_reveal (MusterPage *page, const char *id)
{
  MusterParisPage *self = MUSTER_PARIS_PAGE (page);
  g_auto (GStrv) parts = g_strsplit (id, ":", 2);
  const MusterRecordType *type = parts[0] && parts[1] ? muster_record_type_lookup (parts[0]) : NULL;
  gconstpointer thing = type ? muster_game_lookup (get_game (self), type, parts[1]) : NULL;

  if (thing != NULL) {
    adw_flap_set_reveal_flap (self->flap, TRUE);
    muster_paris_register_open (self->lists, thing);
  } else {
    muster_paris_weeks_reveal (self->weeks, muster_sheet_lookup (get_game (self), id), 1);
  }
}

static void
step_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterParisPage *self = MUSTER_PARIS_PAGE (widget);
  MusterMonth month = muster_paris_weeks_get_month (self->weeks);

  if (g_str_equal (action, "paris.present"))
    show_month (self, self->present);
  else
    show_month (self, g_str_equal (action, "paris.earlier") ? month - 1 : month + 1);
}

static void
move_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  muster_paris_board_ask_place (MUSTER_PARIS_PAGE (widget)->board);
}

static void
turn_on_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GError) error = NULL;

  if (muster_edit_house_rule (get_game (MUSTER_PARIS_PAGE (widget)), "rulings/society/value", "1",
                              &error))
    muster_shell_toast_with_undo (widget, _ ("Society is on"));
  else
    muster_shell_toast (widget, error->message);
}

static void
toggle_lists_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AdwFlap *flap = MUSTER_PARIS_PAGE (widget)->flap;

  adw_flap_set_reveal_flap (flap, !adw_flap_get_reveal_flap (flap));
}

static void
muster_paris_page_constructed (GObject *object)
{
  MusterParisPage *self = MUSTER_PARIS_PAGE (object);

  G_OBJECT_CLASS (muster_paris_page_parent_class)->constructed (object);

  self->weeks = muster_paris_weeks_new (get_game (self));
  muster_paris_board_attach (self->board, self->weeks);
  muster_paris_board_add_drop_site (self->board, GTK_WIDGET (self->lists));
  muster_paris_footer_attach (self->footer, self->weeks);
  muster_paris_register_attach (self->lists, get_game (self));
  muster_menu_button_defer_popover (self->mismatches_button, create_mismatches_cb, self);
  muster_menu_button_defer_popover (self->quarrels_button, create_quarrels_cb, self);
}

static void
muster_paris_page_dispose (GObject *object)
{
  g_clear_object (&MUSTER_PARIS_PAGE (object)->weeks);

  G_OBJECT_CLASS (muster_paris_page_parent_class)->dispose (object);
}

static void
muster_paris_page_class_init (MusterParisPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = muster_paris_page_constructed;
  G_OBJECT_CLASS (klass)->dispose = muster_paris_page_dispose;
  MUSTER_PAGE_CLASS (klass)->game_changed = muster_paris_page_game_changed;
  MUSTER_PAGE_CLASS (klass)->reveal = muster_paris_page_reveal;

  g_type_ensure (MUSTER_TYPE_PARIS_BOARD);
  g_type_ensure (MUSTER_TYPE_PARIS_FOOTER);
  g_type_ensure (MUSTER_TYPE_PARIS_REGISTER);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-paris-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterParisPage, stack);
  gtk_widget_class_bind_template_child (widget_class, MusterParisPage, month_label);
  gtk_widget_class_bind_template_child (widget_class, MusterParisPage, present_button);
  gtk_widget_class_bind_template_child (widget_class, MusterParisPage, mismatches_button);
  gtk_widget_class_bind_template_child (widget_class, MusterParisPage, mismatches_label);
  gtk_widget_class_bind_template_child (widget_class, MusterParisPage, quarrels_button);
  gtk_widget_class_bind_template_child (widget_class, MusterParisPage, quarrels_label);
  gtk_widget_class_bind_template_child (widget_class, MusterParisPage, flap);
  gtk_widget_class_bind_template_child (widget_class, MusterParisPage, board_stack);
  gtk_widget_class_bind_template_child (widget_class, MusterParisPage, empty_page);
  gtk_widget_class_bind_template_child (widget_class, MusterParisPage, board);
  gtk_widget_class_bind_template_child (widget_class, MusterParisPage, footer);
  gtk_widget_class_bind_template_child (widget_class, MusterParisPage, lists);
  gtk_widget_class_bind_template_callback (widget_class, muster_label_name_menu_button);

  gtk_widget_class_install_action (widget_class, "paris.earlier", NULL, step_cb);
  gtk_widget_class_install_action (widget_class, "paris.later", NULL, step_cb);
  gtk_widget_class_install_action (widget_class, "paris.present", NULL, step_cb);
  gtk_widget_class_install_action (widget_class, "paris.move", NULL, move_cb);
  gtk_widget_class_install_action (widget_class, "paris.turn-on", NULL, turn_on_cb);
  gtk_widget_class_install_action (widget_class, "paris.toggle-lists", NULL, toggle_lists_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "paris.earlier",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Right, GDK_ALT_MASK, "paris.later",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F9, 0, "paris.toggle-lists", NULL);
}

static void
muster_paris_page_init (MusterParisPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
