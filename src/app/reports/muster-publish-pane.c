/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-publish-pane.h"

#include <glib/gi18n.h>

#include "muster-file-chooser.h"
#include "muster-focus.h"
#include "muster-press-tally.h"
#include "muster-publish-job.h"
#include "muster-publishing.h"
#include "muster-shell.h"
#include "muster-terms.h"
#include "muster-tooltip.h"

struct _MusterPublishPane {
  AdwBin parent_instance;

  GtkLabel *title_label;
  GtkLabel *status_label;
  AdwActionRow *press_row;
  GtkWidget *held_icon;
  GtkEditable *deadline_row;
  GtkEditable *address_row;
  GtkEditable *title_row;
  GtkEditable *number_row;
  GtkSwitch *verifiable_switch;
  AdwExpanderRow *fields_row;
  GtkWidget *result_box;
  GtkLabel *result_label;
  GtkButton *month_button;

  GPtrArray *field_checks; /* in the order of muster_publishing_field_terms */
  MusterGame *game;
  MusterMonth month;
  MusterPaper paper;
  GFile *written; /* the folder last published */

  gboolean is_showing;
  gboolean deadline_is_typed;
  gboolean address_is_typed;
  gboolean masthead_is_typed;
};

G_DEFINE_FINAL_TYPE (MusterPublishPane, muster_publish_pane, ADW_TYPE_BIN)

/* Showing */

static void
show_text (GtkEditable *row, const char *text, gboolean is_typed)
{
  if (!is_typed && !g_str_equal (gtk_editable_get_text (row), text ? text : ""))
    gtk_editable_set_text (row, text ? text : "");
}

static void
show_settings (MusterPublishPane *self)
{
  const MusterPublishing *publishing = muster_publishing_get (self->game);
  g_autofree char *number = g_strdup_printf ("%d", publishing->numbers_before + 1);

  self->is_showing = TRUE;
  show_text (self->deadline_row, muster_edition_get (self->game, self->month)->deadline,
             self->deadline_is_typed);
  show_text (self->address_row, publishing->address, self->address_is_typed);
  show_text (self->title_row, muster_publishing_get_title (self->game), self->masthead_is_typed);
  show_text (self->number_row, number, self->masthead_is_typed);
  gtk_switch_set_active (self->verifiable_switch, publishing->is_verifiable);
  for (guint i = 0; i < self->field_checks->len; i++)
    gtk_check_button_set_active (
      self->field_checks->pdata[i],
      muster_publishing_shows (self->game, muster_publishing_field_terms[i]));
  self->is_showing = FALSE;
}

static char *
dup_plan (MusterPublishPane *self)
{
  g_autoptr (GPtrArray) readers = muster_publish_list_readers (self->game, self->month);

  return g_strdup_printf (
    ngettext ("Writes the gazette, and a private report and an unsent mail for %u player.",
              "Writes the gazette, and a private report and an unsent mail for each of %u players.",
              readers->len),
    readers->len);
}

static void
show_status (MusterPublishPane *self)
{
  const char *published = muster_edition_get (self->game, self->month)->published;
  g_autofree char *fingerprint =
    published ? muster_edition_dup_fingerprint (self->game, self->month) : NULL;
  g_autofree char *month = muster_month_dup_label (self->month);
  g_autofree char *plan = NULL;
  g_autoptr (GError) error = NULL;
  const char *action = _ ("P_ublish the Month…");
  const char *status;

  if (!muster_publish_check_month (self->game, self->month, &error)) {
    status = error->message;
  } else if (published == NULL) {
    status = plan = dup_plan (self);
  } else if (g_str_equal (published, fingerprint)) {
    status = _ ("This month has been published.");
    action = _ ("P_ublish Again…");
  } else {
    status = _ (
      "The results have changed since you published them. Each mail will say what changed for its player.");
    action = _ ("P_ublish the Correction…");
  }

  gtk_label_set_text (self->title_label, month);
  gtk_label_set_text (self->status_label, status);
  gtk_button_set_label (self->month_button, action);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "publish.month", error == NULL);
}

static void
show_press (MusterPublishPane *self)
{
  MusterPressTally tally = muster_press_tally (self->game, self->month);
  g_autofree char *summary = muster_press_tally_describe (&tally);

  adw_action_row_set_subtitle (self->press_row, summary ? summary : _ ("The players sent none"));
  gtk_widget_set_visible (self->held_icon, tally.n_held > 0);
}

static void
press_activated_cb (MusterPublishPane *self)
{
  g_autofree char *id = muster_press_dup_id (self->month);

  muster_shell_show_page (GTK_WIDGET (self), "orders", id);
}

/* Editing */

static void
typed_cb (MusterPublishPane *self, GtkEditable *row)
{
  *(row == self->deadline_row  ? &self->deadline_is_typed
    : row == self->address_row ? &self->address_is_typed
                               : &self->masthead_is_typed) |= !self->is_showing;
  gtk_widget_remove_css_class (GTK_WIDGET (row), "error");
}

static gboolean
refuse (MusterPublishPane *self, GtkEditable *row, const GError *error)
{
  gtk_widget_add_css_class (GTK_WIDGET (row), "error");
  muster_shell_toast (GTK_WIDGET (self), error->message);

  return FALSE;
}

/* Stores what is half typed. What is refused stays in its row, to be put right. */
static gboolean
commit (MusterPublishPane *self)
{
  g_autoptr (GError) error = NULL;
  int number = 0;

  if (self->deadline_is_typed &&
      !muster_edition_set_deadline (self->game, self->month,
                                    gtk_editable_get_text (self->deadline_row), &error))
    return refuse (self, self->deadline_row, error);
  self->deadline_is_typed = FALSE;

  if (self->address_is_typed && !muster_publishing_set_address (
                                  self->game, gtk_editable_get_text (self->address_row), &error))
    return refuse (self, self->address_row, error);
  self->address_is_typed = FALSE;

  muster_text_parse_int (gtk_editable_get_text (self->number_row), &number);
  if (self->masthead_is_typed &&
      !muster_publishing_set_masthead (self->game, gtk_editable_get_text (self->title_row), number,
                                       &error))
    return refuse (self, self->number_row, error);
  self->masthead_is_typed = FALSE;

  return TRUE;
}

static void
commit_cb (MusterPublishPane *self)
{
  commit (self);
}

static void
verifiable_changed_cb (MusterPublishPane *self)
{
  g_autoptr (GError) error = NULL;

  if (!self->is_showing && !muster_publishing_set_verifiable (
                             self->game, gtk_switch_get_active (self->verifiable_switch), &error))
    muster_shell_toast (GTK_WIDGET (self), error->message);
}

static void
field_toggled_cb (MusterPublishPane *self, GtkCheckButton *check)
{
  g_autoptr (GError) error = NULL;
  guint index;

  if (!self->is_showing && g_ptr_array_find (self->field_checks, check, &index) &&
      !muster_publishing_set_shown (self->game, muster_publishing_field_terms[index],
                                    gtk_check_button_get_active (check), &error))
    muster_shell_toast (GTK_WIDGET (self), error->message);
}

/* Publishing */

static void
published_cb (GtkWidget *widget, GFile *folder, const MusterBundle *bundle)
{
  MusterPublishPane *self = MUSTER_PUBLISH_PANE (widget);
  g_autofree char *news = g_strdup_printf (
    ngettext ("Wrote %1$u file to “%2$s”", "Wrote %1$u files to “%2$s”", bundle->files->len),
    bundle->files->len, bundle->name);
  g_autoptr (GString) result = g_string_new (news);

  MUSTER_FOR_EACH (char, warning, bundle->warnings)
    g_string_append_printf (result, "\n%s", warning);

  g_set_object (&self->written, folder);
  gtk_label_set_text (self->result_label, result->str);
  muster_widget_update_tooltip (GTK_WIDGET (self->result_label), result->str);
  gtk_widget_set_visible (self->result_box, TRUE);
  if (!gtk_widget_get_mapped (widget))
    muster_shell_toast (widget, news);
}

static void
folder_chosen_cb (GtkWidget *widget, GFile *folder, gpointer month)
{
  MusterPublishPane *self = MUSTER_PUBLISH_PANE (widget);

  if (folder == NULL)
    return;

  gtk_widget_set_visible (self->result_box, FALSE);
  muster_publish_job_start (widget, self->game, GPOINTER_TO_INT (month), self->paper, folder,
                            published_cb);
}

static void
publish_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterPublishPane *self = MUSTER_PUBLISH_PANE (widget);
  g_autoptr (GFile) last = self->written ? g_file_get_parent (self->written) : NULL;
  MusterMonth month = g_str_equal (action, "publish.site") ? MUSTER_MONTH_NONE : self->month;

  if (commit (self))
    muster_choose_folder (widget, _ ("Choose Where to Publish"), last, folder_chosen_cb,
                          GINT_TO_POINTER (month));
}

static void
open_folder_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *uri = g_file_get_uri (MUSTER_PUBLISH_PANE (widget)->written);

  gtk_show_uri (GTK_WINDOW (gtk_widget_get_root (widget)), uri, GDK_CURRENT_TIME);
}

static void
muster_publish_pane_finalize (GObject *object)
{
  MusterPublishPane *self = MUSTER_PUBLISH_PANE (object);

  g_ptr_array_unref (self->field_checks);
  g_clear_object (&self->written);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (muster_publish_pane_parent_class)->finalize (object);
}

static void
muster_publish_pane_class_init (MusterPublishPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_publish_pane_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-publish-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterPublishPane, title_label);
  gtk_widget_class_bind_template_child (widget_class, MusterPublishPane, status_label);
  gtk_widget_class_bind_template_child (widget_class, MusterPublishPane, press_row);
  gtk_widget_class_bind_template_child (widget_class, MusterPublishPane, held_icon);
  gtk_widget_class_bind_template_child (widget_class, MusterPublishPane, deadline_row);
  gtk_widget_class_bind_template_child (widget_class, MusterPublishPane, address_row);
  gtk_widget_class_bind_template_child (widget_class, MusterPublishPane, title_row);
  gtk_widget_class_bind_template_child (widget_class, MusterPublishPane, number_row);
  gtk_widget_class_bind_template_child (widget_class, MusterPublishPane, verifiable_switch);
  gtk_widget_class_bind_template_child (widget_class, MusterPublishPane, fields_row);
  gtk_widget_class_bind_template_child (widget_class, MusterPublishPane, result_box);
  gtk_widget_class_bind_template_child (widget_class, MusterPublishPane, result_label);
  gtk_widget_class_bind_template_child (widget_class, MusterPublishPane, month_button);
  gtk_widget_class_bind_template_callback (widget_class, typed_cb);
  gtk_widget_class_bind_template_callback (widget_class, press_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, commit_cb);
  gtk_widget_class_bind_template_callback (widget_class, verifiable_changed_cb);

  gtk_widget_class_install_action (widget_class, "publish.month", NULL, publish_cb);
  gtk_widget_class_install_action (widget_class, "publish.site", NULL, publish_cb);
  gtk_widget_class_install_action (widget_class, "publish.open-folder", NULL, open_folder_cb);
}

static void
muster_publish_pane_init (MusterPublishPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_widget_on_focus_left (self->deadline_row, G_CALLBACK (commit_cb), self);
  muster_widget_on_focus_left (self->address_row, G_CALLBACK (commit_cb), self);
  muster_widget_on_focus_left (self->title_row, G_CALLBACK (commit_cb), self);
  muster_widget_on_focus_left (self->number_row, G_CALLBACK (commit_cb), self);
  self->field_checks = g_ptr_array_new ();

  for (int i = 0; muster_publishing_field_terms[i] != NULL; i++) {
    GtkWidget *check =
      gtk_check_button_new_with_label (muster_term_get_label (muster_publishing_field_terms[i]));

    g_signal_connect_swapped (check, "toggled", G_CALLBACK (field_toggled_cb), self);
    g_ptr_array_add (self->field_checks, check);
    adw_expander_row_add_row (self->fields_row,
                              g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", check, "activatable",
                                            FALSE, "focusable", FALSE, NULL));
  }
}

void
muster_publish_pane_update (MusterPublishPane *self,
                            MusterGame *game,
                            MusterMonth month,
                            MusterPaper paper)
{
  if (month != self->month) {
    self->deadline_is_typed = FALSE;
    gtk_widget_set_visible (self->result_box, FALSE);
  }

  g_set_object (&self->game, game);
  self->month = month;
  self->paper = paper;
  show_settings (self);
  show_status (self);
  show_press (self);
}
