/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-roster-files.h"

#include <glib/gi18n.h>

#include "muster-file-chooser.h"
#include "muster-import-dialog.h"
#include "muster-roster.h"

void
muster_roster_files_import (MusterPage *page, GFile *file)
{
  g_autoptr (GError) error = NULL;
  MusterImport *import = muster_import_load (file, NULL, &error);

  if (import != NULL)
    muster_import_dialog_present (GTK_WIDGET (page), muster_page_get_game (page), import);
  else
    muster_shell_show_error (GTK_WIDGET (page), _ ("Could Not Import the File"), error);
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
    .title = _ ("Import a Roster, Ladies or History"),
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
