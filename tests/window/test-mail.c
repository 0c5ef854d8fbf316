/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "driver.h"
#include "mailbox.h"
#include "muster-shell.h"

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
  driver_find ("40 messages imported");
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
  mailbox_add (mailbox, "p03@example.org", "Again", 24, "\ndeath die 5\nobjctive mention");
  import (mailbox);

  driver_find ("44 messages imported · 3 wait for you");
  driver_find ("#subject_label >> <b>Second thoughts</b>");
  driver_find ("~Line 2: ");
  driver_screenshot_all (window, "mail-waiting");

  driver_fill ("#message_view >> @GtkTextView", "set death die to 3");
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

  driver_find ("It replaces the orders that he sent earlier.");
  driver_click ("Open His Orders");
  driver_find ("P03 · 1 problem");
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
test_drop (MusterWindow *window)
{
  MusterGame *game = start_game (window);
  g_autoptr (GFile) text =
    g_file_new_for_path (write_file ("a.txt", "Character: P05\ndeath die 4"));
  g_autoptr (GFile) message =
    g_file_new_for_path (write_file ("b.eml", "From: p06@example.org\nSubject: hi\n\ndeath die 5"));
  g_autoptr (GSList) files = g_slist_append (g_slist_append (NULL, text), message);
  g_autoptr (GdkContentProvider) content =
    gdk_content_provider_new_typed (GDK_TYPE_FILE_LIST, files);
  GtkWidget *handle = driver_find ("@MusterPage >> #name_label");

  gtk_widget_add_controller (handle, g_object_new (GTK_TYPE_DRAG_SOURCE, "content", content, NULL));
  driver_drag (handle, driver_find ("@GtkTextView"));

  driver_find ("2 messages imported");
  g_assert_cmpint (mailbox_find_death_die (game, "P05"), ==, 4);
  g_assert_cmpint (mailbox_find_death_die (game, "P06"), ==, 5);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/mail/forty-messages", test_forty_messages);
  driver_add ("/mail/what-waits", test_what_waits);
  driver_add ("/mail/paste-and-reply", test_paste_and_reply);
  driver_add ("/mail/drop", test_drop);

  return driver_run ();
}
