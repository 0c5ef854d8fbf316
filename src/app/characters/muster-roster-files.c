/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-roster-files.h"

#include <glib/gi18n.h>

#include "muster-file-chooser.h"
#include "muster-roster.h"

static void
show_notes (GtkWidget *page, const char *summary, GStrv notes)
{
  g_autofree char *joined = g_strjoinv ("\n", notes);
  g_autofree char *body = g_strconcat (summary, "\n\n", joined, NULL);
  GtkWidget *dialog =
    adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (page)), _ ("Roster Imported"), body);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  adw_message_dialog_set_default_response (ADW_MESSAGE_DIALOG (dialog), "close");
  gtk_window_present (GTK_WINDOW (dialog));
}

void
muster_roster_files_import (MusterPage *page, GFile *file)
{
  GtkWidget *widget = GTK_WIDGET (page);
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterRosterImport) import =
    muster_roster_import_file (muster_page_get_game (page), file, NULL, &error);
  g_autofree char *summary = NULL;

  if (import == NULL) {
    muster_shell_show_error (widget, _ ("Could Not Import the Roster"), error);
    return;
  }

  summary = muster_roster_import_dup_summary (import);
  if (import->notes != NULL && import->notes[0] != NULL)
    show_notes (widget, summary, import->notes);
  else if (import->n_added + import->n_updated > 0)
    muster_shell_toast_with_undo (widget, summary);
  else
    muster_shell_toast (widget, summary);
}

static void
import_chosen_cb (GtkWidget *page, GFile *file, gpointer user_data)
{
  if (file != NULL)
    muster_roster_files_import (MUSTER_PAGE (page), file);
}

void
muster_roster_files_choose_import (MusterPage *page)
{
  MusterFileRequest request = {
    .title = _ ("Import Roster"),
    .filter_name = _ ("Spreadsheets as text (CSV)"),
    .suffixes = "csv tsv txt",
  };

  muster_choose_file (GTK_WIDGET (page), &request, import_chosen_cb, NULL);
}

static void
export_chosen_cb (GtkWidget *page, GFile *file, gpointer user_data)
{
  g_autoptr (GError) error = NULL;

  if (file == NULL)
    return;

  if (muster_roster_export_file (muster_page_get_game (MUSTER_PAGE (page)), file, NULL, &error))
    muster_shell_toast (page, _ ("Roster exported"));
  else
    muster_shell_show_error (page, _ ("Could Not Export the Roster"), error);
}

void
muster_roster_files_choose_export (MusterPage *page)
{
  MusterFileRequest request = {
    .title = _ ("Export Roster"),
    .filter_name = _ ("Spreadsheets as text (CSV)"),
    .suffixes = "csv",
    /* Translators: the name suggested for a file. */
    .save_name = _ ("Roster"),
  };

  muster_choose_file (GTK_WIDGET (page), &request, export_chosen_cb, NULL);
}
