/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-paris-footer.h"

#include <glib/gi18n.h>

#include "muster-event-text.h"
#include "muster-paris-labels.h"
#include "muster-shell.h"
#include "muster-style.h"
#include "muster-wrapping.h"

struct _MusterParisFooter {
  GtkGrid parent_instance;

  GtkLabel *title_label;
  GtkWidget *buttons;
  GtkWidget *move_button;
  GtkWidget *orders_button;
  GtkLabel *trouble_label;
  GtkLabel *story_label;

  MusterParisWeeks *weeks;
};

G_DEFINE_FINAL_TYPE (MusterParisFooter, muster_paris_footer, GTK_TYPE_GRID)

static void
show (MusterParisFooter *self, const char *title, const char *trouble, const char *story)
{
  g_autofree char *marked = trouble ? g_strconcat ("⚠ ", trouble, NULL) : NULL;

  muster_label_update (self->title_label, title);
  muster_label_show (self->trouble_label, marked);
  muster_label_show (self->story_label, story);
}

static void
show_entry (MusterParisFooter *self, const MusterBoardEntry *entry)
{
  MusterGame *game = muster_paris_weeks_get_game (self->weeks);
  g_autoptr (GPtrArray) events = g_ptr_array_copy (entry->quarrels, NULL, NULL);
  g_autofree char *title = muster_paris_dup_entry_title (entry);
  g_autofree char *mismatch =
    entry->mismatch ? muster_event_dup_text (game, entry->mismatch) : NULL;
  g_autofree char *story = NULL;

  g_ptr_array_extend (events, entry->events, NULL, NULL);
  story = muster_paris_dup_story (game, events, entry->mismatch);
  show (self, title, mismatch, story);

  gtk_widget_set_visible (self->move_button, entry->is_expected);
  gtk_widget_set_visible (self->orders_button, entry->is_expected);
}

static void
show_aim (MusterParisFooter *self, const MusterErrand *aim)
{
  g_autofree char *title = aim ? muster_paris_dup_errand_title (aim) : NULL;

  if (aim != NULL)
    show (self, title, aim->judgement.reason, aim->judgement.effect);
  else
    show (self, _ ("Drop him on a place, a host or a lady"), NULL,
          _ ("He stays within his week. Drop him here to cancel."));
}

static void
update_cb (MusterParisFooter *self)
{
  const MusterBoardEntry *entry = muster_paris_weeks_get_selected (self->weeks);
  gboolean dragging = muster_paris_weeks_get_dragging (self->weeks);
  gboolean is_over = muster_paris_weeks_get_month (self->weeks) <
                     muster_game_get_month (muster_paris_weeks_get_game (self->weeks));

  gtk_widget_set_visible (self->buttons, entry != NULL && !dragging);
  if (dragging)
    show_aim (self, muster_paris_weeks_get_aim (self->weeks));
  else if (entry != NULL)
    show_entry (self, entry);
  else
    show (self, _ ("Select a man to read his week"), NULL,
          is_over ? NULL
                  : _ ("Until a week has run, you can drag him to another place, a host or a lady. "
                       "That rewrites his orders."));
}

static void
open_cb (MusterParisFooter *self, GtkWidget *button)
{
  const char *id = muster_paris_weeks_get_selected (self->weeks)->man->id;

  if (button == self->orders_button)
    muster_shell_show_page (button, "orders", id);
  else
    muster_shell_show_character (button, id);
}

static void
muster_paris_footer_finalize (GObject *object)
{
  g_clear_object (&MUSTER_PARIS_FOOTER (object)->weeks);

  G_OBJECT_CLASS (muster_paris_footer_parent_class)->finalize (object);
}

static void
muster_paris_footer_class_init (MusterParisFooterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_paris_footer_finalize;

  gtk_widget_class_set_css_name (widget_class, "parisfooter");
  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-paris-footer.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterParisFooter, title_label);
  gtk_widget_class_bind_template_child (widget_class, MusterParisFooter, buttons);
  gtk_widget_class_bind_template_child (widget_class, MusterParisFooter, move_button);
  gtk_widget_class_bind_template_child (widget_class, MusterParisFooter, orders_button);
  gtk_widget_class_bind_template_child (widget_class, MusterParisFooter, trouble_label);
  gtk_widget_class_bind_template_child (widget_class, MusterParisFooter, story_label);
  gtk_widget_class_bind_template_callback (widget_class, open_cb);
}

static void
muster_paris_footer_init (MusterParisFooter *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  muster_label_fill_width (self->trouble_label);
  muster_label_fill_width (self->story_label);
}

void
muster_paris_footer_attach (MusterParisFooter *self, MusterParisWeeks *weeks)
{
  static const char *const signals[] = { "changed", "selected", "aim-changed" };

  self->weeks = g_object_ref (weeks);
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_connect_object (weeks, signals[i], G_CALLBACK (update_cb), self, G_CONNECT_SWAPPED);
}
