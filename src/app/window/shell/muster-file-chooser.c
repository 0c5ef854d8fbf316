/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-file-chooser.h"

#include <glib/gi18n.h>

/* At four bytes a character this still fits the 255 bytes of most file systems. */
#define MAX_NAME_CHARACTERS 60

typedef struct {
  GtkFileChooserNative *chooser;
  GtkWidget *owner;
  MusterFileChosenFunc chosen;
  gpointer user_data;
  MusterFilesChosenFunc chosen_several; /* in place of those two */
} Choice;

static void
choice_free (Choice *choice)
{
  g_signal_handlers_disconnect_by_data (choice->owner, choice);
  g_signal_handlers_disconnect_by_data (choice->chooser, choice);
  gtk_native_dialog_destroy (GTK_NATIVE_DIALOG (choice->chooser));
  g_object_unref (choice->chooser);
  g_free (choice);
}

static void
response_cb (Choice *choice, int response)
{
  Choice made = *choice;
  g_autoptr (GFile) file = NULL;

  if (response == GTK_RESPONSE_ACCEPT)
    file = gtk_file_chooser_get_file (GTK_FILE_CHOOSER (choice->chooser));

  choice_free (choice);
  made.chosen (made.owner, file, made.user_data);
}

static void
several_response_cb (Choice *choice, int response)
{
  Choice made = *choice;
  g_autoptr (GListModel) model = gtk_file_chooser_get_files (GTK_FILE_CHOOSER (choice->chooser));
  g_autoslist (GFile) files = NULL;

  for (guint i = g_list_model_get_n_items (model); response == GTK_RESPONSE_ACCEPT && i > 0; i--)
    files = g_slist_prepend (files, g_list_model_get_item (model, i - 1));

  choice_free (choice);
  made.chosen_several (made.owner, files);
}

static void
present (Choice *choice, GCallback response)
{
  g_signal_connect_swapped (choice->chooser, "response", response, choice);
  g_signal_connect_swapped (choice->owner, "unrealize", G_CALLBACK (choice_free), choice);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (choice->chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (choice->chooser));
}

static void
add_filters (GtkFileChooser *chooser, const char *name, GStrv suffixes, gboolean starts_with_all)
{
  g_autoptr (GtkFileFilter) wanted = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();

  gtk_file_filter_set_name (wanted, name);
  for (int i = 0; suffixes[i] != NULL; i++)
    gtk_file_filter_add_suffix (wanted, suffixes[i]);
  gtk_file_chooser_add_filter (chooser, wanted);

  gtk_file_filter_set_name (all, _ ("All Files"));
  gtk_file_filter_add_pattern (all, "*");
  gtk_file_chooser_add_filter (chooser, all);
  if (starts_with_all)
    gtk_file_chooser_set_filter (chooser, all);
}

void
muster_choose_folder (GtkWidget *owner,
                      const char *title,
                      GFile *start,
                      MusterFileChosenFunc chosen,
                      gpointer user_data)
{
  Choice *choice = g_new (Choice, 1);
  GtkFileChooserNative *native =
    gtk_file_chooser_native_new (title, GTK_WINDOW (gtk_widget_get_root (owner)),
                                 GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, _ ("_Select"), NULL);

  *choice = (Choice){ native, owner, chosen, user_data };
  if (start != NULL)
    gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (native), start, NULL);
  present (choice, G_CALLBACK (response_cb));
}

/* Makes a file's name of any text: one that is not hidden and does not lead to another folder. */
static char *
dup_file_name (const char *text, const char *suffix)
{
  g_autofree char *stem =
    g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), MAX_NAME_CHARACTERS));
  const char *start = g_strstrip (g_strdelimit (stem, "/\\:\n\r\t", '-'));

  start += strspn (start, ".~ ");

  return g_strconcat (*start != '\0' ? start : _ ("Untitled"), ".", suffix, NULL);
}

void
muster_choose_file (GtkWidget *owner,
                    const MusterFileRequest *request,
                    MusterFileChosenFunc chosen,
                    gpointer user_data)
{
  gboolean saving = request->save_name != NULL;
  g_auto (GStrv) suffixes = g_strsplit (request->suffixes, " ", -1);
  Choice *choice = g_new (Choice, 1);
  GtkFileChooserNative *native = gtk_file_chooser_native_new (
    request->title, GTK_WINDOW (gtk_widget_get_root (owner)),
    saving ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (native);

  *choice = (Choice){ native, owner, chosen, user_data };
  add_filters (chooser, request->filter_name, suffixes, FALSE);

  if (request->folder != NULL)
    gtk_file_chooser_set_current_folder (chooser, request->folder, NULL);

  if (saving) {
    g_autofree char *name = dup_file_name (request->save_name, suffixes[0]);

    gtk_file_chooser_set_current_name (chooser, name);
  }

  present (choice, G_CALLBACK (response_cb));
}

void
muster_choose_files (GtkWidget *owner,
                     const MusterFileRequest *request,
                     MusterFilesChosenFunc chosen)
{
  g_auto (GStrv) suffixes = g_strsplit (request->suffixes, " ", -1);
  Choice *choice = g_new (Choice, 1);
  GtkFileChooserNative *native =
    gtk_file_chooser_native_new (request->title, GTK_WINDOW (gtk_widget_get_root (owner)),
                                 GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);

  *choice = (Choice){ native, owner, .chosen_several = chosen };
  add_filters (GTK_FILE_CHOOSER (native), request->filter_name, suffixes, TRUE);
  gtk_file_chooser_set_select_multiple (GTK_FILE_CHOOSER (native), TRUE);
  present (choice, G_CALLBACK (several_response_cb));
}
