/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gstdio.h>

#include "mailbox.h"
#include "muster-limits.h"
#include "muster-text.h"
#include "saving.h"

#define SEPARATOR "From MAILER-DAEMON Thu Dec 24 12:00:00 2026\n"
#define HEADER "From: p01@example.org\n\n"
#define N_MUTATIONS 1000

/* Mailboxes */

static void
append_texts (GString *texts, const MusterMail *mail)
{
  for (guint i = 0; i < mail->parts->len; i++) {
    const MusterMailPart *part = mailbox_get_part (mail, i);

    g_assert_true ((part->text == NULL) != (part->fault == NULL));
    g_string_append (texts, part->text != NULL ? part->text : part->fault);
  }
  for (guint i = 0; i < mail->enclosed->len; i++)
    append_texts (texts, mailbox_get_mail (mail->enclosed, i));
}

static char *
dup_texts (const GPtrArray *mails, guint index)
{
  GString *texts = g_string_new (NULL);

  append_texts (texts, mailbox_get_mail (mails, index));

  return g_string_free (texts, FALSE);
}

static void
test_forty_messages (gconstpointer line_end)
{
  g_autoptr (GString) mailbox = mailbox_new ();
  g_autoptr (GPtrArray) mails = NULL;

  g_string_replace (mailbox, "\n", line_end, 0);
  mails = mailbox_decode (mailbox->str);

  g_assert_cmpuint (mails->len, ==, MAILBOX_N_PLAYERS);
  g_assert_cmpstr (mailbox_get_mail (mails, 2)->source, ==, "Inbox, message 3");
  for (int n = 1; n <= MAILBOX_N_PLAYERS; n++) {
    g_autofree char *texts = dup_texts (mails, n - 1);
    g_autofree char *order = g_strdup_printf ("(roll|die|die to) %d", mailbox_get_death_die (n));

    g_assert_true (g_regex_match_simple (order, texts, 0, 0));
    g_assert_nonnull (strstr (texts, "café"));
    g_assert_cmpint (mailbox_get_mail (mails, n - 1)->ignored, ==, MUSTER_IGNORED_NONE);
    g_assert_cmpint (mailbox_get_mail (mails, n - 1)->doubt, ==, MUSTER_DOUBT_NONE);
  }
}

static void
test_separators (void)
{
  static const char *const separators[] = {
    "From - Mon Dec  7 10:00:00 2026",
    "From 17@xxx Mon Dec 21 10:00:00 +0000 2026",
    "From p01@example.org Mon, 21 Dec 2026 10:00:00 +0000",
    "From MAILER-DAEMON",
    "From ",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (separators); i++) {
    g_autofree char *mailbox =
      g_strdup_printf ("%s\n" HEADER "a\n%s\n" HEADER "b\n", separators[i], separators[i]);
    g_autoptr (GPtrArray) mails = mailbox_decode (mailbox);

    g_assert_cmpuint (mails->len, ==, 2);
    g_assert_cmpstr (mailbox_get_body (mails, 1), ==, "b\n");
  }
}

static void
test_from_in_a_body (void)
{
#define BODY "From the trenches, at 10:30\nTo: all Paris\n\nFrom Armand\nPress: Good day.\n"
  g_autoptr (GPtrArray) mails = mailbox_decode (SEPARATOR HEADER BODY ">From afar\n");
  g_autoptr (GPtrArray) alone = mailbox_decode (HEADER ">From afar\n");

  g_assert_cmpuint (mails->len, ==, 1);
  g_assert_cmpstr (mailbox_get_body (mails, 0), ==, BODY "From afar\n");
  g_assert_cmpstr (mailbox_get_body (alone, 0), ==, ">From afar\n");
}

static void
test_ruined_header (void)
{
  g_autoptr (GPtrArray) mails =
    mailbox_decode (SEPARATOR HEADER "a\n\n" SEPARATOR "\x01 ruined\n\nb\n\n" SEPARATOR HEADER "c");

  g_assert_cmpuint (mails->len, ==, 3);
  g_assert_null (strchr (mailbox_get_body (mails, 0), 'b'));
  g_assert_nonnull (strstr (mailbox_get_part (mailbox_get_mail (mails, 1), 0)->fault, "damaged"));
  g_assert_cmpstr (mailbox_get_body (mails, 2), ==, "c");
}

/* Whatever a message has been through, it arrives fit to be saved, and so do its neighbours. */
static void
test_damage (void)
{
  g_autoptr (GString) all = mailbox_new ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1630);
  g_auto (GStrv) messages = g_strsplit (all->str, SEPARATOR, -1);

  for (int i = 0; i < N_MUTATIONS; i++) {
    const char *message = messages[1 + i % MAILBOX_N_PLAYERS];
    g_autoptr (GString) mailbox = g_string_new (SEPARATOR HEADER "before\n\n" SEPARATOR);
    int start = (int) mailbox->len;
    int end = (int) g_string_append (mailbox, message)->len;
    g_autoptr (GPtrArray) mails = muster_mail_list_new ();
    g_autoptr (GBytes) bytes = NULL;
    g_autofree char *texts = NULL;

    for (int j = 0; j <= i % 9; j++)
      mailbox->str[g_rand_int_range (rand, start, end)] = (char) g_rand_int_range (rand, 0, 256);
    if (i % 3 == 0)
      g_string_truncate (mailbox, g_rand_int_range (rand, start, end));
    g_string_append (mailbox, "\n" SEPARATOR HEADER "after\n");
    bytes = g_bytes_new (mailbox->str, mailbox->len);
    muster_mail_list_decode (mails, bytes, "Inbox", NULL);

    g_assert_cmpuint (mails->len, ==, 3);
    g_assert_cmpstr (mailbox_get_body (mails, 0), ==, "before\n");
    g_assert_cmpstr (mailbox_get_body (mails, 2), ==, "after\n");
    texts = dup_texts (mails, 1);
    g_assert_true (muster_text_is_clean (texts));
  }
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

static void
test_emlx (void)
{
  static const struct {
    int length;
    const char *flags;
    MusterIgnored ignored;
  } cases[] = {
    { 28, "8589934593", MUSTER_IGNORED_NONE },
    { 28, "8589934595", MUSTER_IGNORED_DELETED },
    { 25, "1", MUSTER_IGNORED_NONE },
    { 9999, "1", MUSTER_IGNORED_NONE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *file =
      g_strdup_printf ("%-10d\n" HEADER "rest\n<?xml version=\"1.0\"?>\n<plist><dict>\n"
                       "\t<key>flags</key>\n\t<integer>%s</integer>\n</dict></plist>\n",
                       cases[i].length, cases[i].flags);
    g_autoptr (GPtrArray) mails = mailbox_decode (file);

    g_assert_cmpstr (mailbox_get_mail (mails, 0)->from, ==, "p01@example.org");
    g_assert_cmpstr (mailbox_get_body (mails, 0), ==, "rest\n");
    g_assert_cmpint (mailbox_get_mail (mails, 0)->ignored, ==, cases[i].ignored);
  }
}

/* Files and folders, in a cache that each test has to itself */

static char *scratch;

static void
put (const char *name, const char *content)
{
  g_autofree char *path = g_build_filename (scratch, name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, content, -1, NULL));
}

static GPtrArray *
load (const char *name, const MusterProgress *progress)
{
  g_autoptr (GFile) file = g_file_new_build_filename (scratch, name, NULL);
  GPtrArray *mails = muster_mail_list_new ();

  muster_mail_list_load (mails, file, progress);

  return mails;
}

static void
assert_refused (const char *name, const char *words)
{
  g_autoptr (GPtrArray) mails = load (name, NULL);
  const MusterMail *mail = mailbox_get_mail (mails, 0);

  g_assert_cmpuint (mails->len, ==, 1);
  g_assert_cmpuint (mail->parts->len, ==, 1);
  g_assert_cmpstr (mail->source, ==, name);
  g_assert_nonnull (strstr (mailbox_get_part (mail, 0)->fault, words));
}

static void
test_maildir (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GPtrArray) mails = NULL;
  g_autoptr (GPtrArray) unseen = NULL;
  g_autoptr (GPtrArray) cancelled = NULL;

  put ("Paris/cur/3.host:2,ST", HEADER "c");
  put ("Paris/new/2.HOST", HEADER "b");
  put ("Paris/cur/1.HOST:2,S", HEADER "a");
  put ("Paris/cur/4.host:2,", "");
  put ("Paris/tmp/5.host", HEADER "half");
  put ("Paris/dovecot-uidlist", "3 V1");
  mails = load ("Paris", NULL);
  unseen = load ("Paris/new", NULL);
  cancelled = load ("Paris", &(MusterProgress){ cancellable, cancel_cb, cancellable });

  g_assert_cmpuint (mails->len, ==, 4);
  g_assert_cmpstr (mailbox_get_body (mails, 0), ==, "a");
  g_assert_cmpstr (mailbox_get_body (mails, 1), ==, "b");
  g_assert_cmpint (mailbox_get_mail (mails, 0)->ignored, ==, MUSTER_IGNORED_NONE);
  g_assert_cmpint (mailbox_get_mail (mails, 2)->ignored, ==, MUSTER_IGNORED_DELETED);
  g_assert_true (mailbox_get_mail (mails, 3)->is_mime);

  g_assert_cmpuint (unseen->len, ==, 1);
  g_assert_cmpstr (mailbox_get_mail (unseen, 0)->source, ==, "Paris, message 1");
  g_assert_cmpuint (cancelled->len, ==, 3);
}

static void
test_plain_folder (void)
{
  g_autoptr (GPtrArray) mails = NULL;

  put ("new/b.txt", "b");
  put ("new/a.eml", HEADER "a");
  put ("new/.DS_Store", "c");
  put ("new/old/d.eml", HEADER "d");
  mails = load ("new", NULL);

  g_assert_cmpuint (mails->len, ==, 2);
  g_assert_cmpstr (mailbox_get_mail (mails, 0)->source, ==, "a.eml");
  g_assert_cmpstr (mailbox_get_body (mails, 0), ==, "a");
  g_assert_false (mailbox_get_mail (mails, 1)->is_mime);
}

static void
test_refusals (void)
{
  g_autofree char *huge = g_strnfill (MUSTER_MAX_ORDERS_BYTES + 1, 'x');
  g_autofree char *path = g_build_filename (scratch, "Inbox", NULL);

  put ("Inbox", SEPARATOR HEADER);
  g_assert_no_errno (truncate (path, MUSTER_MAX_MAILBOX_BYTES + 1));
  put ("long.txt", huge);
  put ("empty/.hidden", "");

  assert_refused ("Inbox", "256 MB");
  assert_refused ("long.txt", "1 MB");
  assert_refused ("empty", "no files");
  assert_refused ("missing.eml", "missing.eml");
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  scratch = g_dir_make_tmp ("muster-XXXXXX", NULL);
  g_test_add_data_func ("/mailbox/forty-messages/lf", "\n", test_forty_messages);
  g_test_add_data_func ("/mailbox/forty-messages/crlf", "\r\n", test_forty_messages);
  g_test_add_func ("/mailbox/separators", test_separators);
  g_test_add_func ("/mailbox/from-in-a-body", test_from_in_a_body);
  g_test_add_func ("/mailbox/ruined-header", test_ruined_header);
  g_test_add_func ("/mailbox/damage", test_damage);
  g_test_add_func ("/mailbox/cancel", test_cancel);
  g_test_add_func ("/mailbox/emlx", test_emlx);
  g_test_add_func ("/mailbox/maildir", test_maildir);
  g_test_add_func ("/mailbox/plain-folder", test_plain_folder);
  g_test_add_func ("/mailbox/refusals", test_refusals);

  status = g_test_run ();
  saving_remove_folder (scratch);
  g_free (scratch);

  return status;
}
