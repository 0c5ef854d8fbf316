/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "mailbox.h"
#include "muster-limits.h"

#define HEADER "From: p01@example.org\nMIME-Version: 1.0\n"
#define MULTIPART(subtype, boundary) \
  "Content-Type: multipart/" subtype "; boundary=" boundary "\n\n--" boundary "\n"
#define WRAPPED "The Colonel sends his compliments to all the coffee houses of the "

static GPtrArray *
decode_message (const char *rest)
{
  g_autofree char *message = g_strconcat (HEADER, rest, NULL);

  return mailbox_decode (message);
}

static void
assert_body (const char *rest, const char *expected)
{
  g_autoptr (GPtrArray) mails = decode_message (rest);

  g_assert_cmpstr (mailbox_get_body (mails, 0), ==, expected);
  g_assert_cmpuint (mailbox_get_mail (mails, 0)->parts->len, ==, 1);
}

static void
assert_fault (const MusterMail *mail, guint index, const char *words)
{
  const MusterMailPart *part = mailbox_get_part (mail, index);

  g_assert_null (part->text);
  g_assert_nonnull (strstr (part->fault, words));
}

static void
test_plain_text (void)
{
  static const char *const texts[] = {
    "",
    "Character: AdT\nMonth: March 1630\n",
    "From: Armand\nPress: Good day.\n",
    "From Armand\nPress: Good day.\n",
    "1\nWeek: rest\n",
  };
  g_autoptr (GPtrArray) accented = mailbox_decode ("caf\xE9\r\n");

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (GPtrArray) mails = mailbox_decode (texts[i]);

    g_assert_false (mailbox_get_mail (mails, 0)->is_mime);
    g_assert_cmpstr (mailbox_get_mail (mails, 0)->source, ==, "Inbox");
    g_assert_cmpstr (mailbox_get_body (mails, 0), ==, texts[i]);
  }
  g_assert_cmpstr (mailbox_get_body (accented, 0), ==, "café\n");
}

static void
test_saved_by_an_editor (void)
{
  static const struct {
    const char *start;
    const char *line_end;
    const char *encoding;
  } editors[] = {
    { "", "\n", "UTF-8" },     { "", "\r\n", "UTF-8" },          { "", "\r", "UTF-8" },
    { "", " \t\n", "UTF-8" },  { "\uFEFF", "\n", "UTF-8" },      { "", "\r\r\n", "UTF-8" },
    { "\n\n", "\n", "UTF-8" }, { "\uFEFF", "\r\n", "UTF-16LE" },
  };
  g_autofree char *sample = NULL;

  g_assert_true (g_file_get_contents (
    g_test_get_filename (G_TEST_DIST, "data", "orders", "HdC.eml", NULL), &sample, NULL, NULL));

  for (gsize i = 0; i < G_N_ELEMENTS (editors); i++) {
    g_autoptr (GString) text = g_string_new (sample);
    g_autoptr (GPtrArray) mails = muster_mail_list_new ();
    g_autoptr (GBytes) bytes = NULL;
    char *saved;
    gsize size;

    g_string_replace (text, "\n", editors[i].line_end, 0);
    g_string_replace (text, "\n \t\n", "\n\n", 0);
    g_string_prepend (text, editors[i].start);
    saved = g_convert (text->str, -1, editors[i].encoding, "UTF-8", NULL, &size, NULL);
    bytes = g_bytes_new_take (saved, size);
    muster_mail_list_decode (mails, bytes, "HdC.eml", NULL);

    g_test_message ("Editor %" G_GSIZE_FORMAT, i);
    g_assert_cmpstr (mailbox_get_mail (mails, 0)->from, ==, "player3@example.org");
    g_assert_cmpstr (mailbox_get_mail (mails, 0)->subject, ==, "Orders HdC");
    g_assert_nonnull (strstr (mailbox_get_body (mails, 0),
                              "\n  The Colonel’s compliments to the cafés of Paris, and he will "
                              "settle his bills in June.\n"));
  }
}

static void
test_charsets (void)
{
  static const char *const cases[][3] = {
    { "us-ascii", "café", "café" },
    { "ISO-8859-1", "café", "café" },
    { "windows-1252", "café", "café" },
    { "utf-8", "l\x92h\xF4tel", "l’hôtel" },
    { "iso-8859-15", "5 \xA4", "5 €" },
    { "koi8-r", "\xC4\xC1", "да" },
    { "iso-2022-jp", "\x1B$BF|K\\\x1B(B", "日本" },
    { "no-such-charset", "café", "café" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *rest =
      g_strdup_printf ("Content-Type: text/plain; charset=%s\n\n%s", cases[i][0], cases[i][1]);

    assert_body (rest, cases[i][2]);
  }

  assert_body ("Content-Type: text/plain; charset=utf-16be\nContent-Transfer-Encoding: base64\n\n"
               "AGMAYQBmAOk=\n",
               "café");
}

static void
test_flowed (void)
{
  static const char *const cases[][3] = {
    { "no", WRAPPED "\ncity.\n", WRAPPED "city.\n" },
    { "yes", WRAPPED "ci \nty.\n", WRAPPED "city.\n" },
    { "no", WRAPPED "\n10:30 coach.\n", WRAPPED "10:30 coach.\n" },
    { "no", "> " WRAPPED "\n> city.\n", "> " WRAPPED "city.\n" },
    { "no", "set death die \nto 9\n", "set death die to 9\n" },
    { "no", "   rest\n", "  rest\n" },
    { "no", WRAPPED "\nNotes:\n" },
    { "no", WRAPPED "\nWeek 2: rest\n" },
    { "no", WRAPPED "\n> city.\n" },
    { "no", WRAPPED "\n-- \nBob\n" },
    { "no", WRAPPED "\n\ncity.\n" },
    { "no", "objective mention \nset death die to 9\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *rest = g_strdup_printf (
      "Content-Type: text/plain; format=flowed; delsp=%s\n\n%s", cases[i][0], cases[i][1]);

    assert_body (rest, cases[i][2] != NULL ? cases[i][2] : cases[i][1]);
  }
}

/* clang-format off */
static void
test_alternatives (void)
{
  assert_body (MULTIPART ("alternative", "b") "\nplain\n"
               "--b\nContent-Type: text/html\n\nrich\n--b--\n", "plain");
  assert_body (MULTIPART ("alternative", "b") "\n \n"
               "--b\nContent-Type: text/html\n\nrich\n"
               "--b\nContent-Type: text/calendar\n\nBEGIN:VCALENDAR\n--b--\n", "rich\n");
  assert_body (MULTIPART ("alternative", "b") "\nspy rest\n"
               "--b\n" MULTIPART ("related", "c") "Content-Type: text/html\n\n<s>spy</s> rest\n"
               "--c--\n--b--\n", "~~spy~~ rest\n");
  assert_body ("Content-Type: application/xhtml+xml\n\n<?xml version='1.0'?><p>rest</p>", "rest\n");
}

static void
test_attachments (void)
{
  g_autoptr (GPtrArray) mails = decode_message (
    MULTIPART ("mixed", "b") "Content-Type: text/plain; name=a.txt\n\nfirst\n"
    "--b\n\nabove\n"
    "--b\nContent-Type: image/png\n\nPNG\n"
    "--b\n" MULTIPART ("alternative", "c") "\nbelow\n"
    "--c\n" MULTIPART ("mixed", "d") "Content-Type: text/html\n\nbelow\n"
    "--d\nContent-Type: application/octet-stream; name=b.HTML\n\n<p>second\n--d--\n--c--\n"
    "--b\nContent-Type: text/vcard; name=me.vcf\n\nBEGIN:VCARD\n"
    "--b\nContent-Type: application/octet-stream; name=duel.ics\n\nBEGIN:VCALENDAR\n"
    "--b\nContent-Type: application/pgp-signature\n\nsigned\n"
    "--b\nContent-Type: application/pdf; name=c.pdf\n\n%PDF-1.4\n"
    "--b\nContent-Type: application/octet-stream; name=d.rtf\n\n{\\rtf1}\n"
    "--b\nContent-Type: text/plain; charset=iso-8859-15; name=e\n"
    "Content-Transfer-Encoding: base64\n\nUEsAAAM=\n--b--\n");
  const MusterMail *mail = mailbox_get_mail (mails, 0);

  g_assert_cmpuint (mail->parts->len, ==, 6);
  g_assert_cmpstr (mailbox_get_part (mail, 0)->text, ==, "above\nbelow");
  g_assert_cmpstr (mailbox_get_part (mail, 1)->text, ==, "first");
  g_assert_cmpstr (mailbox_get_part (mail, 2)->text, ==, "second\n");
  assert_fault (mail, 3, "c.pdf: This is not plain text");
  assert_fault (mail, 4, "d.rtf: This is not plain text");
  assert_fault (mail, 5, "e: This is not plain text");
}

static void
test_enclosed (void)
{
  g_autoptr (GPtrArray) mails = decode_message (
    MULTIPART ("mixed", "b") "Content-Type: message/rfc822\n\n"
    "From: p02@example.org\nX-Mozilla-Status: 0008\n\nrest\n"
    "--b\nContent-Type: application/octet-stream; name=orders.eml\n"
    "Content-Transfer-Encoding: base64\n\nRnJvbTogcDAzQGV4YW1wbGUub3JnCgpzcHk=\n--b--\n");
  const GPtrArray *enclosed = mailbox_get_mail (mails, 0)->enclosed;

  g_assert_cmpstr (mailbox_get_body (mails, 0), ==, "");
  g_assert_cmpuint (enclosed->len, ==, 2);
  g_assert_cmpstr (mailbox_get_mail (enclosed, 0)->from, ==, "p02@example.org");
  g_assert_cmpint (mailbox_get_mail (enclosed, 0)->ignored, ==, MUSTER_IGNORED_NONE);
  g_assert_cmpstr (mailbox_get_body (enclosed, 0), ==, "rest");
  g_assert_cmpstr (mailbox_get_mail (enclosed, 1)->from, ==, "p03@example.org");
  g_assert_cmpstr (mailbox_get_body (enclosed, 1), ==, "spy");
}
/* clang-format on */

static void
test_unreadable_bodies (void)
{
  g_autofree char *huge = g_strnfill (MUSTER_MAX_ORDERS_BYTES + 2, 'x');
  const char *const cases[][2] = {
    { huge, "1 MB" },
    { "Content-Type: multipart/mixed; boundary=lost\n\n", "parts cannot be found" },
    { MULTIPART ("encrypted", "b") "\nVersion: 1", "encrypted" },
    { "Content-Type: application/pkcs7-mime; name=smime.p7m\n\nMIAG", "encrypted" },
    { "\n-----BEGIN PGP MESSAGE-----\n\nhQEM\n", "encrypted" },
  };

  huge[0] = '\n';
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GPtrArray) mails = decode_message (cases[i][0]);

    g_assert_cmpstr (mailbox_get_mail (mails, 0)->from, ==, "p01@example.org");
    g_assert_cmpuint (mailbox_get_mail (mails, 0)->parts->len, ==, 1);
    assert_fault (mailbox_get_mail (mails, 0), 0, cases[i][1]);
  }
}

static void
test_limit_of_nesting (void)
{
  g_autoptr (GString) rest = g_string_new (NULL);
  g_autoptr (GPtrArray) mails = NULL;
  const MusterMail *mail;

  for (int i = 0; i < 2 * MUSTER_MAX_NESTING; i++)
    g_string_append (rest, "Content-Type: message/rfc822\n\n" HEADER);
  mails = decode_message (g_string_append (rest, "\nrest\n")->str);

  for (mail = mailbox_get_mail (mails, 0); mail->enclosed->len > 0;)
    mail = mailbox_get_mail (mail->enclosed, 0);
  assert_fault (mail, 0, "limit of 64");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mail/plain-text", test_plain_text);
  g_test_add_func ("/mail/saved-by-an-editor", test_saved_by_an_editor);
  g_test_add_func ("/mail/charsets", test_charsets);
  g_test_add_func ("/mail/flowed", test_flowed);
  g_test_add_func ("/mail/alternatives", test_alternatives);
  g_test_add_func ("/mail/attachments", test_attachments);
  g_test_add_func ("/mail/enclosed", test_enclosed);
  g_test_add_func ("/mail/unreadable-bodies", test_unreadable_bodies);
  g_test_add_func ("/mail/limit-of-nesting", test_limit_of_nesting);

  return g_test_run ();
}
