/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "driver.h"
#include "muster-edit.h"
#include "muster-preview.h"
#include "muster-roster.h"
#include "muster-runner.h"

#define A4_SIZE "595.276 x 841.89"
#define LETTER_SIZE "612 x 792"

static MusterGame *
show_played_game (MusterWindow *window)
{
  g_autoptr (GError) error = NULL;
  MusterSeed secret = muster_secret_from_number (1);
  g_autoptr (MusterGame) game = muster_game_new_with_secret (&secret);
  g_autoptr (GFile) roster = g_file_new_for_path (
    g_test_get_filename (G_TEST_DIST, "..", "data", "samples", "roster.csv", NULL));
  g_autoptr (MusterImportResult) import = muster_roster_import_file (game, roster, NULL, &error);

  g_assert_no_error (error);
  for (int month = 0; month < 2; month++)
    g_assert_cmpint (muster_runner_run_month (game, MUSTER_DECISIONS_DEFAULT, NULL), ==,
                     MUSTER_RUN_DONE);

  driver_show_game (window, game, "reports");
  driver_click ("A4");
  driver_find ("~Page 1 of");

  return muster_window_get_game (window);
}

static char *
dup_output (const char *const *argv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) process =
    g_subprocess_newv (argv, G_SUBPROCESS_FLAGS_STDOUT_PIPE, &error);
  char *output = NULL;

  g_assert_no_error (error);
  g_assert_true (g_subprocess_communicate_utf8 (process, NULL, NULL, &output, NULL, NULL));

  return output;
}

static void
assert_contains (const char *text, const char *part)
{
  g_autofree char *folded_text = muster_text_fold (text);
  g_autofree char *folded_part = muster_text_fold (part);

  if (strstr (folded_text, folded_part) == NULL)
    g_error ("“%s” is missing from: %.600s", part, text);
}

static void
assert_pdf (const char *path, const char *size, const char *part)
{
  g_autofree char *text = dup_output ((const char *[]){ "pdftotext", path, "-", NULL });
  g_autofree char *info = dup_output ((const char *[]){ "pdfinfo", path, NULL });

  assert_contains (text, part);
  assert_contains (info, size);
}

static const char *
export_as (const char *item, const char *name)
{
  g_autofree char *toast = g_strdup_printf ("Exported to “%s”", name);
  const char *path = driver_get_path (name);

  driver_choose ("#export_button", item);
  driver_choose_file (path);
  driver_find (toast);

  return path;
}

static void
assert_export_contains (const char *item, const char *name, const char *part)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (export_as (item, name), &text, NULL, NULL));
  assert_contains (text, part);
}

static void
test_export (MusterWindow *window)
{
  MusterGame *game = show_played_game (window);
  const char *name = muster_game_get_state (game)->name;

  driver_screenshot_all (window, "reports");
  assert_pdf (export_as ("PDF…", "a4.pdf"), A4_SIZE, name);
  driver_click ("Letter");
  assert_pdf (export_as ("PDF…", "letter.pdf"), LETTER_SIZE, name);
  assert_export_contains ("Web Page…", "gazette.html", "<!DOCTYPE html>");

  driver_choose ("#export_button", "Plain Text…");
  driver_choose_file (driver_get_path ("gazette.muster"));
  driver_find ("Could Not Export the Report");
  g_assert_false (g_file_test (driver_get_path ("gazette.muster"), G_FILE_TEST_EXISTS));
}

static void
test_choose (MusterWindow *window)
{
  MusterGame *game = show_played_game (window);
  g_autoptr (GPtrArray) players = muster_sheet_list_players (game);
  const MusterSheet *man = players->pdata[players->len - 1];
  g_autofree char *first =
    muster_month_dup_label (muster_journal_get_first_month (muster_game_get_journal (game)));

  driver_choose ("#month_row", first);
  assert_export_contains ("Plain Text…", "first.txt", first);

  driver_click ("Dossier");
  driver_click ("#character_row");
  driver_find ("@MusterPicker");
  driver_type (man->name);
  driver_screenshot ("reports-picker");
  driver_press ("Return");
  assert_export_contains ("Plain Text…", "dossier.txt", man->name);

  g_assert_true (muster_edit_field (game, man, "name", "Cyrano <i>&</i> Co", NULL));
  driver_find ("#character_row >> Cyrano <i>&</i> Co");
  assert_export_contains ("Plain Text…", "renamed.txt", "Cyrano <i>&</i> Co");

  driver_click ("Private Report");
  driver_screenshot_all (window, "reports-private");
}

static void
test_nobody_to_report_on (MusterWindow *window)
{
  driver_click ("New Game…");
  driver_click ("Begin");
  driver_find ("#name_label");
  muster_shell_show_page (GTK_WIDGET (window), "reports", "dossier");

  driver_find ("~no players’ characters yet");
  g_assert_false (gtk_widget_is_sensitive (driver_find ("#print_button")));
  g_assert_null (driver_lookup (NULL, "Try Again"));
  driver_screenshot ("reports-nobody");

  muster_shell_show_page (GTK_WIDGET (window), "reports", "dossier/Zz");
  driver_find ("No character has the id “Zz”.");
  driver_click ("Try Again");

  driver_click ("Army List");
  driver_find ("~Page 1 of");
}

static void
test_zoom (MusterWindow *window)
{
  GtkWidget *preview;
  GtkAdjustment *across;

  show_played_game (window);
  preview = driver_find ("@MusterPreview");
  across = gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (preview));
  g_assert_cmpfloat (gtk_adjustment_get_upper (across), ==, gtk_widget_get_width (preview));

  driver_click ("Zoom Out");
  driver_find ("100%");
  driver_press ("ctrl+equal ctrl+equal");
  driver_find ("150%");
  g_assert_cmpfloat (gtk_adjustment_get_upper (across), >, gtk_widget_get_width (preview));

  driver_click ("Fit Width");
  DRIVER_WAIT_UNTIL (gtk_adjustment_get_upper (across) == gtk_widget_get_width (preview));

  driver_click_widget (preview);
  driver_press ("End");
  driver_wait_until_gone ("~Page 1 of");
  driver_click ("Army List");
  driver_find ("~Page 1 of");
}

static void
test_print_to_file (MusterWindow *window)
{
  g_autofree char *remembered =
    g_build_filename (g_get_user_config_dir (), "muster", "print-settings.ini", NULL);
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new ();
  const char *path = driver_get_path ("printed.pdf");
  MusterGame *game = show_played_game (window);

  driver_click ("Letter");
  driver_click ("#print_button");
  driver_print_to_file (path);
  driver_find ("Sent to the printer");
  assert_pdf (path, LETTER_SIZE, muster_game_get_state (game)->name);

  g_assert_true (gtk_print_settings_load_file (settings, remembered, NULL));
  g_assert_cmpstr (gtk_print_settings_get_printer (settings), ==, "Print to File");

  driver_press ("ctrl+p");
  driver_click ("@GtkPrintUnixDialog >> Cancel");
  driver_find ("#print_button");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

  driver_add ("/reports/export", test_export);
  driver_add ("/reports/choose", test_choose);
  driver_add ("/reports/nobody-to-report-on", test_nobody_to_report_on);
  driver_add ("/reports/zoom", test_zoom);
  driver_add ("/reports/print-to-file", test_print_to_file);

  return driver_run ();
}
