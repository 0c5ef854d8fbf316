/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gstdio.h>

#include "driver.h"
#include "intake.h"
#include "mailbox.h"
#include "muster-marked-view.h"
#include "muster-shell.h"
#include "saving.h"

#define TEXT "#message_view >> @GtkTextView"

static MusterGame *
start_game (MusterWindow *window)
{
  g_autoptr (MusterGame) game = mailbox_game ();

  driver_show_game (window, game, "orders");

  return game;
}

static const char *
write_file (const char *name, const char *content)
{
  const char *path = driver_get_path (name);

  g_assert_true (g_file_set_contents (path, content, -1, NULL));

  return path;
}

static void
import (const GString *mailbox)
{
  const char *path = write_file ("Inbox", mailbox->str);

  driver_click ("Import…");
  driver_choose_file (path);
}

static void
test_forty_messages (MusterWindow *window)
{
  MusterGame *game = start_game (window);
  g_autoptr (GString) mailbox = mailbox_new ();

  import (mailbox);
  driver_find ("40 messages stored");
  driver_find ("40 of 40 in");
  for (int n = 1; n <= MAILBOX_N_PLAYERS; n++) {
    g_autofree char *id = g_strdup_printf ("P%02d", n);

    g_assert_cmpint (mailbox_find_death_die (game, id), ==, mailbox_get_death_die (n));
  }

  driver_click ("#sender_list >> ~P02 ·");
  driver_find ("As Sent");
  driver_screenshot_all (window, "mail-orders");

  import (mailbox);
  driver_find ("~Nothing new");
  driver_click ("#undo_button");
  driver_find ("0 of 40 in");
  g_assert_null (muster_game_get_undo_name (game));
}

static void
test_what_waits (MusterWindow *window)
{
  MusterGame *game = start_game (window);
  g_autoptr (GString) mailbox = mailbox_new ();

  mailbox_add (mailbox, "work@example.com", "<b>Second thoughts</b>", 22,
               "\nAt the front:\n  set deth dye to 3\n  go for loot");
  mailbox_add (mailbox, "p02@example.org", "Late", 23, "\nMonth: February 1630\ndeath die 4");
  mailbox_add (mailbox, "shop@example.com", "Cheap horses", 24, "\nBuy now");
  mailbox_add (mailbox, "p03@example.org", "Again", 24, "\ndeath die 5\nubjective mention");
  import (mailbox);

  driver_find ("41 messages stored · 3 wait for you");
  driver_find ("#subject_label >> <b>Second thoughts</b>");
  driver_find ("~Line 2: ");
  driver_screenshot_all (window, "mail-waiting");

  driver_fill (TEXT, "set death die to 3");
  driver_choose ("#who_button", "~(P01)");
  driver_click ("Store for March 1630");
  g_assert_cmpint (mailbox_find_death_die (game, "P01"), ==, 3);

  driver_find ("It is for February 1630, which is over.");
  g_assert_cmpint (mailbox_find_death_die (game, "P02"), ==, mailbox_get_death_die (2));
  driver_click ("Store for March 1630");
  g_assert_cmpint (mailbox_find_death_die (game, "P02"), ==, 4);

  muster_shell_show_page (GTK_WIDGET (window), "month", NULL);
  driver_click ("1 message waits for you");
  driver_click ("Set Aside");
  driver_wait_until_gone ("#waiting_label");

  driver_find ("#message_view >> Counts · 1 unread line");
  driver_find ("It amends the orders that he sent earlier.");
  driver_click ("Open His Orders");
  driver_find ("P03 · 1 unread line");
  driver_screenshot_all (window, "mail-problem");
}

static void
copied_cb (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  *(char **) user_data = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
}

static void
test_paste_and_reply (MusterWindow *window)
{
  MusterGame *game = start_game (window);
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (window));
  g_autofree char *reply = NULL;

  driver_click ("#mail_button");
  driver_find ("No Mail Yet This Month");
  gdk_clipboard_set_text (clipboard, "Orders for P09\nDeath roll 5");
  driver_press ("ctrl+v");
  driver_find ("#name_label >> Armand Delorme");
  g_assert_cmpint (mailbox_find_death_die (game, "P09"), ==, 5);

  driver_fill ("#press_editor", "Vive le roi");
  driver_click ("Copy Reply");
  gdk_clipboard_read_text_async (clipboard, NULL, copied_cb, &reply);
  DRIVER_WAIT_UNTIL (reply != NULL);
  g_assert_nonnull (strstr (reply, "  set death die to 5\n"));
  g_assert_nonnull (strstr (reply, "Press:\n  Vive le roi\n"));
  g_assert_nonnull (strstr (reply, "Your odds at the front"));

  /* In a text, the same keys paste as they always do. */
  gdk_clipboard_set_text (clipboard, "!");
  driver_click ("#press_editor");
  driver_press ("ctrl+End ctrl+v");
  driver_click ("#sender_list >> ~P02 ·");
  g_assert_cmpstr (
    muster_dispatch_lookup (game, muster_sheet_lookup (game, "P09"), MUSTER_SCOPE_MONTH)->press, ==,
    "Vive le roi!");
}

static void
drop (const char *const *paths)
{
  driver_drop_files (driver_find ("@MusterPage >> #name_label"), driver_find ("@GtkTextView"),
                     paths);
}

static void
test_drop (MusterWindow *window)
{
  MusterGame *game = start_game (window);

  drop ((const char *[]){ write_file ("a.txt", "Character: P05\ndeath die 4"),
                          write_file ("b.eml", "From: p06@example.org\nSubject: hi\n\ndeath die 5"),
                          NULL });

  driver_find ("2 messages stored");
  g_assert_cmpint (mailbox_find_death_die (game, "P05"), ==, 4);
  g_assert_cmpint (mailbox_find_death_die (game, "P06"), ==, 5);
}

static void
test_folders (MusterWindow *window)
{
  MusterGame *game = start_game (window);
  const char *apple = "From: p04@example.org\nSubject: hi\n\ndeath die 7\n";
  g_autofree char *emlx =
    g_strdup_printf ("%zu\n%s<?xml version=\"1.0\"?>\n", strlen (apple), apple);

  g_assert_no_errno (g_mkdir_with_parents (driver_get_path ("Maildir/cur"), 0700));
  write_file ("Maildir/cur/1:2,S", "From: p01@example.org\nSubject: hi\n\ndeath die 4");
  write_file ("Maildir/cur/2:2,ST", "From: p02@example.org\nSubject: hi\n\ndeath die 5");
  drop ((const char *[]){ driver_get_path ("Maildir"), NULL });
  driver_find ("1 message stored · 1 ignored");
  driver_find ("#message_view >> Ignored · Deleted");
  g_assert_cmpint (mailbox_find_death_die (game, "P01"), ==, 4);
  g_assert_cmpint (mailbox_find_death_die (game, "P02"), ==, 0);
  driver_screenshot_all (window, "mail-ignored");
  driver_click ("Store for March 1630");
  g_assert_cmpint (mailbox_find_death_die (game, "P02"), ==, 5);

  write_file ("Maildir/cur/3:2,S", "From: p03@example.org\nSubject: hi\n\ndeath die 6");
  driver_click ("Import a Mail Folder");
  driver_choose_file (driver_get_path ("Maildir"));
  driver_find ("1 message stored · 2 imported before");
  g_assert_cmpint (mailbox_find_death_die (game, "P03"), ==, 6);

  driver_click ("Import…");
  driver_choose_file (write_file ("4.emlx", emlx));
  DRIVER_WAIT_UNTIL (mailbox_find_death_die (game, "P04") == 7);
}

static void
assert_marks (const char *selector, const MusterMark *marks, int n_marks)
{
  for (int i = 0; i < n_marks; i++)
    g_assert_cmpint (muster_marked_view_get_mark (MUSTER_MARKED_VIEW (driver_find (selector)), i),
                     ==, marks[i]);
}

static void
test_lines_are_marked (MusterWindow *window)
{
  static const MusterMark marks[] = {
    MUSTER_MARK_PASSED, MUSTER_MARK_NONE,   MUSTER_MARK_READ, MUSTER_MARK_READ,
    MUSTER_MARK_UNREAD, MUSTER_MARK_WARNED, MUSTER_MARK_READ, MUSTER_MARK_READ,
    MUSTER_MARK_NONE,   MUSTER_MARK_HELD,   MUSTER_MARK_NONE, MUSTER_MARK_PASSED,
    MUSTER_MARK_PASSED,
  };
  MusterGame *game = start_game (window);

  intake_deliver (
    game, "work@example.com", "March orders", 20,
    "\nDear GM,\n\nCharacter: P08\nWeek 1: practise rapier\nWeek 2: flibber the jib\n"
    "objective mention\nPress:\nA toast to the King!\n\nOOC: I am away until Friday.\n\n"
    "On Monday, gm@example.org wrote:\n> Orders are due.");
  driver_click ("#mail_button");
  assert_marks (TEXT, marks, G_N_ELEMENTS (marks));
  driver_find ("#legend >> Passed over");
  driver_screenshot_all (window, "mail-marks");

  driver_click ("Store, and Add work@example.com to His Sheet");
  g_assert_cmpstr (muster_sheet_lookup (game, "P08")->email, ==,
                   "p08@example.org, work@example.com");
  driver_click ("Open His Orders");
  assert_marks ("#text_view >> @GtkTextView", marks, G_N_ELEMENTS (marks));
  driver_screenshot_all (window, "orders-marks");
}

static void
test_marks_follow_edits (MusterWindow *window)
{
  static const MusterMark before[] = { MUSTER_MARK_READ, MUSTER_MARK_UNREAD, MUSTER_MARK_UNREAD,
                                       MUSTER_MARK_READ };
  static const MusterMark after[] = { MUSTER_MARK_READ, MUSTER_MARK_READ, MUSTER_MARK_UNREAD,
                                      MUSTER_MARK_READ };
  const char *selector = "#text_view >> @GtkTextView";
  GtkTextBuffer *buffer;
  GtkTextIter place;

  start_game (window);
  muster_window_show_page (window, "orders");
  buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (driver_find (selector)));
  gtk_text_buffer_set_text (buffer, "objective mention\nnever poltroo\nflibber the jib\nRB 2", -1);
  assert_marks (selector, before, G_N_ELEMENTS (before));

  gtk_text_buffer_get_iter_at_line_offset (buffer, &place, 1, (int) strlen ("never poltroo"));
  gtk_text_buffer_insert (buffer, &place, "n", -1);
  assert_marks (selector, after, G_N_ELEMENTS (after));

  gtk_text_buffer_backspace (buffer, &place, FALSE, TRUE);
  assert_marks (selector, before, G_N_ELEMENTS (before));
}

static void
test_what_is_offered (MusterWindow *window)
{
  MusterGame *game = start_game (window);
  const MusterMessage *quoted;
  g_autofree char *may = NULL;

  intake_deliver (game, "p02@example.org", "Orders", 20,
                  "\nCharacter: P01\nMonth: May 1630\ndeath die 4");
  driver_click ("#mail_button");
  driver_find ("#who_label >> Armand d’Aubrac");
  g_assert_null (driver_lookup (NULL, "#address_button"));
  driver_click ("Store for May 1630");
  driver_find ("#message_view >> Kept for its month");
  may = intake_dup_orders (game, "P01", MUSTER_MONTH (1630, 5));
  g_assert_cmpstr (may, ==, "set death die to 4;");
  intake_assert_orders (game, "P01", "");

  quoted =
    intake_deliver (game, "p03@example.org", "Again", 21, "\n> At the front:\n> death die 5");
  driver_click ("#mail_view >> Waits · Only quoted orders");
  g_assert_false (gtk_widget_is_sensitive (driver_find ("#store_button")));
  driver_screenshot_all (window, "mail-quoted");
  driver_click ("Read the Quotation");
  driver_find ("As Corrected");
  g_assert_null (strchr (quoted->correction, '>'));
  driver_click ("Store for March 1630");
  intake_assert_orders (game, "P03", "set death die to 5;");
}

static void
type_at_top (const char *text)
{
  driver_click (TEXT);
  driver_press ("ctrl+Home");
  driver_type (text);
}

static void
test_correction_is_kept (MusterWindow *window)
{
  MusterGame *game = start_game (window);
  const MusterMessage *message =
    intake_deliver (game, "who@example.com", "First", 20, "\ndeath die 4");
  g_autoptr (MusterGame) reopened = NULL;
  g_autofree char *saved = NULL;

  intake_deliver (game, "shop@example.com", "Second", 21, "\nBuy now");
  driver_click ("#mail_button");
  g_assert_false (gtk_widget_is_sensitive (driver_find ("#store_button")));

  type_at_top ("Character: P02\n");
  driver_find ("#who_label >> Blaise Bonnefoy");
  g_assert_true (gtk_widget_is_sensitive (driver_find ("#store_button")));
  driver_click ("#mail_view >> Second");
  driver_find ("#subject_label >> Second");
  g_assert_true (g_str_has_prefix (message->correction, "Character: P02"));

  driver_click ("#mail_view >> First");
  driver_find ("#who_label >> Blaise Bonnefoy");
  driver_click ("#undo_button");
  g_assert_null (message->correction);
  driver_find ("Choose a Character");
  driver_click ("#redo_button");
  driver_click ("Restore What Was Sent");
  g_assert_null (message->correction);

  type_at_top ("Character: P03\n");
  driver_press ("alt+4");
  DRIVER_WAIT_UNTIL (message->correction != NULL);
  driver_press ("alt+3");

  type_at_top ("# from his phone\n");
  driver_press ("ctrl+s");
  driver_choose_file (driver_get_path ("game.muster"));
  driver_wait_until_gone ("#unsaved_mark");
  g_assert_true (g_file_get_contents (driver_get_path ("game.muster"), &saved, NULL, NULL));
  g_assert_nonnull (strstr (saved, "from his phone"));
  reopened = saving_read (saved, NULL);
  driver_show_game (window, reopened, "orders");
  driver_click ("#mail_button");
  driver_find ("As Corrected");

  driver_click (TEXT);
  driver_press ("ctrl+End");
  driver_type ("\nobjective mention");
  driver_click ("Store for March 1630");
  intake_assert_orders (reopened, "P03", "objective mention;set death die to 4;");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/mail/forty-messages", test_forty_messages);
  driver_add ("/mail/what-waits", test_what_waits);
  driver_add ("/mail/paste-and-reply", test_paste_and_reply);
  driver_add ("/mail/drop", test_drop);
  driver_add ("/mail/folders", test_folders);
  driver_add ("/mail/lines-are-marked", test_lines_are_marked);
  driver_add ("/mail/marks-follow-edits", test_marks_follow_edits);
  driver_add ("/mail/what-is-offered", test_what_is_offered);
  driver_add ("/mail/correction-is-kept", test_correction_is_kept);

  return driver_run ();
}
