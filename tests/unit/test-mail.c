/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "mailbox.h"
#include "muster-mail-private.h"
#include "saving.h"

#define P01 "p01@example.org"
#define N_MUTATIONS 150

static const MusterArrival *
get_arrival (GPtrArray *arrivals, guint index)
{
  g_assert_cmpuint (index, <, arrivals->len);

  return arrivals->pdata[index];
}

/* Imports one message, and returns it as the game keeps it. */
static const MusterMessage *
deliver (MusterGame *game, const char *from, const char *subject, int day, const char *rest)
{
  g_autoptr (GString) mailbox = g_string_new (NULL);
  g_autoptr (GPtrArray) arrivals = NULL;

  mailbox_add (mailbox, from, subject, day, rest);
  arrivals = mailbox_import (game, mailbox->str);
  g_assert_cmpuint (arrivals->len, ==, 1);

  return muster_message_lookup (game, get_arrival (arrivals, 0)->message.id);
}

static void
assert_all_in (MusterGame *game)
{
  for (int n = 1; n <= MAILBOX_N_PLAYERS; n++) {
    g_autofree char *id = g_strdup_printf ("P%02d", n);
    const MusterDispatch *sent =
      muster_dispatch_lookup (game, muster_sheet_lookup (game, id), MUSTER_SCOPE_MONTH);

    g_test_message ("%s", id);
    g_assert_cmpint (mailbox_find_death_die (game, id), ==, mailbox_get_death_die (n));
    g_assert_nonnull (strstr (sent->press, "café"));
    g_assert_false (muster_message_is_foreign (game, muster_dispatch_get_message (game, sent)));
  }
}

static void
test_forty_messages (void)
{
  g_autoptr (MusterGame) game = mailbox_game ();
  g_autoptr (GString) mailbox = mailbox_new ();
  g_autoptr (GPtrArray) arrivals = mailbox_import (game, mailbox->str);

  MUSTER_FOR_EACH (MusterArrival, arrival, arrivals) {
    if (muster_arrival_has_problems (arrival))
      g_error ("%s is not understood: %s", arrival->message.source, arrival->message.text);
  }
  g_assert_cmpuint (arrivals->len, ==, MAILBOX_N_PLAYERS);
  assert_all_in (game);

  g_assert_true (muster_game_undo (game));
  g_assert_null (muster_game_get_undo_name (game));
  g_assert_cmpint (mailbox_find_death_die (game, "P01"), ==, 0);
}

static void
test_twice_changes_nothing (void)
{
  g_autoptr (MusterGame) game = mailbox_game ();
  g_autoptr (GString) mailbox = mailbox_new ();
  g_autoptr (MusterGame) reopened = NULL;
  g_autoptr (GPtrArray) again = NULL;

  mailbox_add (mailbox, "spam@example.com", "Cheap horses", 20, "\nBuy now");
  mailbox_add (mailbox, P01, "First thoughts", 1, "\nset death die to 3");
  g_ptr_array_unref (mailbox_import (game, mailbox->str));
  reopened = saving_reopen (game);

  /* As the mailer would export it after the messages have been read, on another system. */
  g_string_replace (mailbox, "MIME-Version:", "Status: RO\nMIME-Version:", 0);
  g_string_replace (mailbox, "\n", "\r\n", 0);
  again = mailbox_import (reopened, mailbox->str);

  g_assert_cmpint (muster_delivery_count (again, MUSTER_ARRIVAL_KNOWN), ==, MAILBOX_N_PLAYERS + 2);
  g_assert_false (muster_game_get_modified (reopened));
  g_assert_null (muster_game_get_undo_name (reopened));
  assert_all_in (reopened);
}

static void
test_bad_messages_block_nothing (void)
{
  g_autoptr (MusterGame) game = mailbox_game ();
  g_autoptr (GString) good = mailbox_new ();
  g_autoptr (GString) mailbox = g_string_new (NULL);
  g_autofree char *huge = g_strnfill (MUSTER_MAX_ORDERS_BYTES + 2, 'x');
  g_autoptr (GPtrArray) arrivals = NULL;
  static const char *const faults[] = { "1 MB", "parts cannot be found", "o.pdf: ", "encrypted" };

  huge[0] = '\n';
  mailbox_add (mailbox, P01, "", 1, huge);
  mailbox_add (mailbox, P01, "", 2, "Content-Type: multipart/mixed; boundary=lost\n\n--b");
  mailbox_add (mailbox, P01, "", 3, "Content-Type: application/pdf; name=o.pdf\n\n%PDF-1.4");
  mailbox_add (mailbox, P01, "", 4,
               "Content-Type: multipart/encrypted; boundary=b\n\n--b\n\nVersion: 1");
  g_string_append (mailbox, good->str);
  arrivals = mailbox_import (game, mailbox->str);

  for (guint i = 0; i < G_N_ELEMENTS (faults); i++) {
    g_assert_cmpint (get_arrival (arrivals, i)->message.hold, ==, MUSTER_HOLD_UNREADABLE);
    g_assert_nonnull (strstr (get_arrival (arrivals, i)->message.fault, faults[i]));
  }
  assert_all_in (game);
}

static void
test_who (void)
{
  g_autoptr (MusterGame) game = mailbox_game ();

  g_assert_cmpstr (deliver (game, P01, "Orders P02", 1, "\nCharacter: p03\nspy")->who, ==, "P03");
  g_assert_cmpstr (deliver (game, P01, "Re: Orders P02", 2, "\nspy")->who, ==, "P02");
  g_assert_cmpstr (deliver (game, "P01@EXAMPLE.org", "I hate P02", 3, "\nspy")->who, ==, "P01");

  g_assert_true (muster_edit_field (game, muster_sheet_lookup (game, "P04"), "email", P01, NULL));
  g_assert_cmpint (deliver (game, P01, "", 4, "\nspy")->hold, ==, MUSTER_HOLD_NOBODY);
}

static void
test_foreign_address (void)
{
  g_autoptr (MusterGame) game = mailbox_game ();
  const MusterMessage *message = deliver (game, "x@example.com", "Orders P01", 1, "\ndeath die 8");

  g_assert_true (muster_message_is_foreign (game, message));
  g_assert_cmpint (mailbox_find_death_die (game, "P01"), ==, 8);

  deliver (game, P01, "", 2, "\ndeath die 9");
  message = deliver (game, "x@example.com", "Orders P01", 3, "\ndeath die 2");
  g_assert_cmpint (message->hold, ==, MUSTER_HOLD_STRANGER);
  g_assert_cmpint (mailbox_find_death_die (game, "P01"), ==, 9);
}

static void
test_the_later_date_wins (void)
{
  g_autoptr (MusterGame) game = mailbox_game ();
  const MusterSheet *man = muster_sheet_lookup (game, "P01");
  const MusterMessage *second = deliver (game, P01, "", 12, "\ndeath die 8");

  deliver (game, P01, "", 11, "\ndeath die 7\nStanding orders: spy");
  g_assert_cmpint (mailbox_find_death_die (game, "P01"), ==, 8);
  g_assert_nonnull (muster_orders_find (game, man, MUSTER_ORDER_SPY));

  g_assert_true (deliver (game, P01, "", 13, "\ndeath die 9")->replaces);
  g_assert_false (muster_message_is_in_force (game, second));

  g_assert_cmpint (deliver (game, P01, "", 14, "\nThanks!")->hold, ==, MUSTER_HOLD_NO_ORDERS);
  g_assert_cmpint (deliver (game, P01, "", 15, "\nPS: hello")->hold, ==, MUSTER_HOLD_NO_ORDERS);
  g_assert_cmpint (mailbox_find_death_die (game, "P01"), ==, 9);
}

static void
test_which_month (void)
{
  g_autoptr (MusterGame) game = mailbox_game ();
  const MusterMessage *march = deliver (game, P01, "", 10, "\ndeath die 7");

  fixture_skip_to (game, MUSTER_MONTH (1630, 4));
  g_assert_cmpint (deliver (game, P01, "", 9, "\ndeath die 8")->hold, ==, MUSTER_HOLD_OTHER_MONTH);
  g_assert_cmpint (deliver (game, P01, "Re: Orders March 1630", 11, "\ndeath die 8")->hold, ==,
                   MUSTER_HOLD_OTHER_MONTH);
  g_assert_cmpint (mailbox_find_death_die (game, "P01"), ==, 0);

  deliver (game, P01, "Re: Orders March 1630", 12, "\nMonth: April\ndeath die 9");
  g_assert_cmpint (mailbox_find_death_die (game, "P01"), ==, 9);

  fixture_skip_to (game, MUSTER_MONTH (1630, 5));
  deliver (game, P01, "", 13, "\ndeath die 10");
  g_assert_null (march->text);
  g_assert_true (deliver (game, P01, "", 10, "\ndeath die 7") == march);
  g_assert_cmpint (mailbox_find_death_die (game, "P01"), ==, 10);
}

static void
test_saved_by_an_editor (void)
{
  static const struct {
    const char *start;
    const char *line_end;
    const char *encoding;
  } editors[] = {
    { "", "\n", "UTF-8" },
    { "", "\r\n", "UTF-8" },
    { "", "\r", "UTF-8" },
    { "", " \t\n", "UTF-8" },
    { "\uFEFF", "\n", "UTF-8" },
    { "\n\n", "\n", "UTF-8" },
    { "\uFEFF", "\r\n", "UTF-16LE" },
  };
  g_autoptr (MusterGame) game = saving_new_game (1);
  g_autofree char *sample = NULL;

  g_assert_true (g_file_get_contents (
    g_test_get_filename (G_TEST_DIST, "data", "orders", "HdC.eml", NULL), &sample, NULL, NULL));

  for (gsize i = 0; i < G_N_ELEMENTS (editors); i++) {
    g_autoptr (GString) text = g_string_new (sample);
    g_autoptr (GPtrArray) mails = muster_mail_list_new ();
    g_autoptr (GPtrArray) arrivals = NULL;
    g_autoptr (GBytes) bytes = NULL;
    char *saved;
    gsize size;

    g_string_replace (text, "\n", editors[i].line_end, 0);
    g_string_replace (text, "\n \t\n", "\n\n", 0);
    g_string_prepend (text, editors[i].start);
    saved = g_convert (text->str, -1, editors[i].encoding, "UTF-8", NULL, &size, NULL);
    bytes = g_bytes_new_take (saved, size);
    muster_mail_list_decode (mails, bytes, "HdC.eml", NULL);
    arrivals = muster_delivery_read (game, mails, NULL);

    g_test_message ("Editor %" G_GSIZE_FORMAT, i);
    g_assert_false (muster_arrival_has_problems (get_arrival (arrivals, 0)));
    g_assert_cmpstr (get_arrival (arrivals, 0)->reading->who, ==, "HdC");
    g_assert_cmpstr (
      get_arrival (arrivals, 0)->reading->press, ==,
      "The Colonel’s compliments to the cafés of Paris, and he will settle his bills in June.");
  }
}

static void
test_outlook_forward (void)
{
  g_autoptr (MusterGame) game = mailbox_game ();
  const MusterMessage *message = deliver (game, "gm@example.org", "FW: turn", 1,
                                          "\nFor the file.\n\nFrom: A [mailto:" P01
                                          "]\nSent: Monday\nSubject: turn\n\ndeath die 9");

  g_assert_cmpstr (message->cover, ==, "For the file.");
  g_assert_cmpint (mailbox_find_death_die (game, "P01"), ==, 9);
}

static void
test_html (void)
{
  static const char *const cases[][2] = {
    { "a<br>b<div>c</div><div><br></div>d", "a\nb\nc\n\nd" },
    { "<ol><li><p>rest</li><li>duty</ol>", "1. rest\n2. duty" },
    { "<table><tr><td>Week 1</td><td>rest</td></tr></table>", "Week 1 rest" },
    { "<meta charset=iso-8859-1><b>é</b> <i>&lt;&#8217;</i>", "é <’" },
    { "<pre>a\n  b</pre><script>c</script><span style='display:none'>d</span>", "a\n  b" },
    { "<blockquote>a</blockquote><blockquote style='border:none'>b</blockquote>", "> a\nb" },
    { "", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = muster_html_to_text (cases[i][0]);

    g_assert_cmpstr (g_strstrip (text), ==, cases[i][1]);
  }
}

static void
test_limit_of_a_mailbox (void)
{
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GFile) file = g_file_new_tmp (NULL, &stream, NULL);
  g_autoptr (GString) mailbox = mailbox_new ();
  g_autoptr (GPtrArray) mails = muster_mail_list_new ();
  const MusterMailPart *part;

  g_assert_true (g_output_stream_write_all (g_io_stream_get_output_stream (G_IO_STREAM (stream)),
                                            mailbox->str, mailbox->len, NULL, NULL, NULL));
  g_assert_true (
    g_seekable_truncate (G_SEEKABLE (stream), MUSTER_MAX_MAILBOX_BYTES + 1, NULL, NULL));
  muster_mail_list_load (mails, file, NULL);
  g_file_delete (file, NULL, NULL);

  g_assert_cmpuint (mails->len, ==, 1);
  part = ((MusterMail *) mails->pdata[0])->parts->pdata[0];
  g_assert_nonnull (strstr (part->fault, "256 MB"));
}

static void
cancel_cb (gpointer data, double fraction)
{
  if (fraction > 0.5)
    g_cancellable_cancel (data);
}

static void
test_cancel (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GBytes) bytes = g_string_free_to_bytes (mailbox_new ());
  g_autoptr (GPtrArray) mails = muster_mail_list_new ();

  muster_mail_list_decode (mails, bytes, "Inbox",
                           &(MusterProgress){ cancellable, cancel_cb, cancellable });
  g_assert_cmpuint (mails->len, >, 10);
  g_assert_cmpuint (mails->len, <, 30);
}

/* Whatever a message has been through, it arrives, and the game can be saved. */
static void
test_damage (void)
{
  g_autoptr (MusterGame) game = mailbox_game ();
  g_autoptr (GString) mailbox = mailbox_new ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1630);
  g_auto (GStrv) messages =
    g_strsplit (mailbox->str, "From MAILER-DAEMON Thu Dec 24 12:00:00 2026\n", -1);

  for (int i = 0; i < N_MUTATIONS; i++) {
    g_autofree char *message = g_strdup (messages[1 + i % MAILBOX_N_PLAYERS]);
    int length = (int) strlen (message);
    g_autoptr (GPtrArray) arrivals = NULL;

    for (int j = 0; j <= i % 9; j++)
      message[g_rand_int_range (rand, 0, length)] = (char) g_rand_int_range (rand, 0, 256);

    arrivals = mailbox_import (game, message);
    g_assert_nonnull (muster_message_lookup (game, get_arrival (arrivals, 0)->message.id));
  }

  g_object_unref (saving_reopen (game));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mail/forty-messages", test_forty_messages);
  g_test_add_func ("/mail/twice-changes-nothing", test_twice_changes_nothing);
  g_test_add_func ("/mail/bad-messages-block-nothing", test_bad_messages_block_nothing);
  g_test_add_func ("/mail/who", test_who);
  g_test_add_func ("/mail/foreign-address", test_foreign_address);
  g_test_add_func ("/mail/the-later-date-wins", test_the_later_date_wins);
  g_test_add_func ("/mail/which-month", test_which_month);
  g_test_add_func ("/mail/saved-by-an-editor", test_saved_by_an_editor);
  g_test_add_func ("/mail/outlook-forward", test_outlook_forward);
  g_test_add_func ("/mail/html", test_html);
  g_test_add_func ("/mail/limit-of-a-mailbox", test_limit_of_a_mailbox);
  g_test_add_func ("/mail/cancel", test_cancel);
  g_test_add_func ("/mail/damage", test_damage);

  return g_test_run ();
}
