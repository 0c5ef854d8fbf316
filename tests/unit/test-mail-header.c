/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "mailbox.h"

#define P01 "p01@example.org"
#define P02 "p02@example.org"
#define PLAYER "From: A Player <" P01 ">\n"
#define DAEMON "From: Mail Delivery System <MAILER-DAEMON@mx.example.org>\n"
#define LIST "List-Id: Paris <paris.lists.example.org>\n"
#define RESULTS "Authentication-Results: mx.example.org;\n "
#define REPORT(type, text)                                                              \
  "Content-Type: multipart/report; report-type=" type "; boundary=b\n\n--b\n\nSorry.\n" \
  "--b\nContent-Type: message/" type "\n\nReporting-MTA: dns; mx.example.org\n\n" text "\n--b--\n"

static GPtrArray *
decode_message (const char *rest)
{
  g_autofree char *message = g_strconcat ("MIME-Version: 1.0\nTo: gm@example.org\n", rest, NULL);

  g_test_message ("%s", rest);

  return mailbox_decode (message);
}

static void
test_fields (void)
{
  g_autoptr (GPtrArray) mails =
    decode_message ("From: =?utf-8?q?Joueur=2C_=C3=89?= <" P01 ">\n"
                    "Cc: Friends: B <" P02 ">;\nSubject: =?iso-8859-1?q?caf=E9?=\n au lait\n"
                    "X-Original-To: orders@example.org\nDate: 21 Dec 2026 18:04:11 +0100\n\n");
  const MusterMail *mail = mailbox_get_mail (mails, 0);

  g_assert_true (mail->is_mime);
  g_assert_cmpstr (mail->from, ==, P01);
  g_assert_cmpstr (mail->to, ==, "gm@example.org, " P02);
  g_assert_cmpstr (mail->delivered_to, ==, "orders@example.org");
  g_assert_cmpstr (mail->subject, ==, "café au lait");
  g_assert_cmpstr (mail->date, ==, "2026-12-21T17:04:11Z");
  g_assert_false (mail->was_received);
}

static void
test_stamp (void)
{
  g_autoptr (GPtrArray) mails = decode_message (
    "Delivered-To: box@example.org\nDelivered-To: alias@example.org\n"
    "Received: from a (b; c) by mx.example.org;\n\tTue, 22 Dec 2026 01:00:00 -0800 (PST)\n"
    "Received: by a; Mon, 21 Dec 2026 10:00:00 +0000\nDate: 1 Jan 2030 00:00:00 +0000\n\n");
  const MusterMail *mail = mailbox_get_mail (mails, 0);

  g_assert_cmpstr (mail->date, ==, "2026-12-22T09:00:00Z");
  g_assert_true (mail->was_received);
  g_assert_cmpstr (mail->delivered_to, ==, "box@example.org");
  g_assert_null (mail->from);
}

static void
test_ignored (void)
{
  /* clang-format off */
  static const struct {
    MusterIgnored ignored;
    const char *rest;
  } cases[] = {
    { MUSTER_IGNORED_SENT, "X-Muster-Letter: 1\n\n" },
    { MUSTER_IGNORED_DELETED, PLAYER "X-Mozilla-Status: 0009\n\n" },
    { MUSTER_IGNORED_DELETED, PLAYER "X-Mozilla-Status2: 00200000\n\n" },
    { MUSTER_IGNORED_DELETED, DAEMON "X-Status: AD\n\n" },
    { MUSTER_IGNORED_AUTOMATIC, PLAYER "Auto-Submitted: auto-replied (vacation)\n\n" },
    { MUSTER_IGNORED_AUTOMATIC, PLAYER "X-Autoreply: yes\n\n" },
    { MUSTER_IGNORED_AUTOMATIC, PLAYER "Precedence: auto_reply\n\n" },
    { MUSTER_IGNORED_AUTOMATIC, PLAYER "Subject: Automatic reply: March\n\n" },
    { MUSTER_IGNORED_AUTOMATIC, PLAYER "Subject: =?utf-8?q?R=C3=A9ponse_automatique=C2=A0:?=\n\n" },
    { MUSTER_IGNORED_AUTOMATIC, PLAYER "Subject: Out of Office: March\nReturn-Path: <>\n\n" },
    { MUSTER_IGNORED_AUTOMATIC, PLAYER REPORT ("disposition-notification", "Disposition: read") },
    { MUSTER_IGNORED_AUTOMATIC,
      DAEMON REPORT ("delivery-status", "Final-Recipient: rfc822; " P01 "\nAction: delayed") },
    { MUSTER_IGNORED_AUTOMATIC, DAEMON "Subject: Warning: message 1a delayed 24 hours\n\n" P01 },
    { MUSTER_IGNORED_AUTOMATIC, DAEMON "\nGmail will retry for 47 more hours: " P01 },
    { MUSTER_IGNORED_NONE, PLAYER "X-Mozilla-Status: 0011\nX-Status: AF\n\n" },
    { MUSTER_IGNORED_NONE, PLAYER "Auto-Submitted: no\nX-Autoreply: no\nPrecedence: bulk\n\n" },
    { MUSTER_IGNORED_NONE, PLAYER "Subject: Re: Automatic reply: March\n\n" },
    { MUSTER_IGNORED_NONE, PLAYER "Subject: Undeliverable: March\n\nDelivery has failed, so:" },
    { MUSTER_IGNORED_NONE, "From: postmaster@example.net\nSubject: Orders\n\nWeek 1: rest" },
  };
  /* clang-format on */

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GPtrArray) mails = decode_message (cases[i].rest);

    g_assert_cmpint (mailbox_get_mail (mails, 0)->ignored, ==, cases[i].ignored);
    g_assert_null (mailbox_get_mail (mails, 0)->undelivered);
  }
}

static void
test_bounces (void)
{
  /* clang-format off */
  static const char *const cases[][2] = {
    { P01, DAEMON "Auto-Submitted: auto-replied\n"
      REPORT ("delivery-status", "Final-Recipient: rfc822; " P02 "\nAction: delayed\n\n"
                                 "Final-Recipient: rfc822;\n <" P01 ">\nAction: failed") },
    { P01 ", " P02,
      REPORT ("delivery-status", "Original-Recipient: rfc822;" P01 "\n"
                                 "Final-Recipient: rfc822;" P02 "\nAction: failed") },
    { P01 ", " P02, "X-Failed-Recipients: " P01 ",\n " P02 "\n\nAsk help@example.org." },
    { P01, DAEMON "\nThis is the mail system at host mx.example.org.\n\n"
      "Write to <postmaster@example.org>.\n\n<" P01 ">: host said: 550 <" P01 "> unknown\n" },
    { P01, "From: mailer-daemon@googlemail.com\n\n** Address not found **\n\n"
      "Your message wasn't delivered to " P01 ".\n\n----- Original message -----\nCc: " P02 },
    { P01, "From: postmaster@example.net\nSubject: Undeliverable: March\n\n"
      "Delivery has failed to these recipients or groups:\n\n" P01 "<mailto:" P01 ">\n\n"
      "Original message headers:\n\nCc: " P02 },
    { P01, "From: MAILER-DAEMON\n\nHi. This is the qmail-send program at example.net.\n\n"
      "<" P01 ">:\nNo mailbox.\n\n--- Below this line is a copy of the message.\n\nCc: " P02 },
    { P01, "Return-Path: <>\nFrom: exim@example.net\n\n"
      "This message was created automatically by mail delivery software.\n\n"
      "A message from gm@example.org failed:\n\n  " P01 "\n\n"
      "------ This is a copy of the message. ------\n\nThe King will keep trying. " P02 },
    { NULL, DAEMON "\nNo." },
  };
  /* clang-format on */

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GPtrArray) mails = decode_message (cases[i][1]);

    g_assert_cmpint (mailbox_get_mail (mails, 0)->ignored, ==, MUSTER_IGNORED_BOUNCE);
    g_assert_cmpstr (mailbox_get_mail (mails, 0)->undelivered, ==, cases[i][0]);
  }
}

static void
test_doubts (void)
{
  /* clang-format off */
  static const struct {
    MusterDoubt doubt;
    const char *rest;
  } cases[] = {
    { MUSTER_DOUBT_UNVERIFIED, PLAYER RESULTS "spf=fail smtp.mailfrom=example.org\n\n" },
    { MUSTER_DOUBT_UNVERIFIED, PLAYER RESULTS "dkim=fail\n" RESULTS "dmarc=pass\n\n" },
    { MUSTER_DOUBT_UNVERIFIED, PLAYER RESULTS "arc=pass (i=1 (a) dmarc=pass); dmarc=FAIL\n\n" },
    { MUSTER_DOUBT_NONE, PLAYER RESULTS "spf=fail; dkim=pass; dmarc=pass\n\n" },
    { MUSTER_DOUBT_NONE, PLAYER RESULTS "spf=softfail; dkim=none\n" RESULTS "spf=fail\n\n" },
    { MUSTER_DOUBT_LIST, "From: paris@lists.example.org\n" LIST "Reply-To: " P01 "\n\n" },
    { MUSTER_DOUBT_LIST,
      "From: A via Lists <a=b@example.net>\n" LIST
      "Reply-To: paris@lists.example.org, " P01 "\n\n" },
    { MUSTER_DOUBT_LIST, "From: paris@example.net\nX-Original-From: A <" P01 ">\n\n" },
    { MUSTER_DOUBT_LIST, "From: paris@lists.example.org\n" LIST "X-Original-Sender: " P01 "\n\n" },
    { MUSTER_DOUBT_NONE,
      PLAYER LIST "X-Original-Sender: " P01 "\nReply-To: paris@lists.example.org\n\n" },
    { MUSTER_DOUBT_NONE, PLAYER LIST "Reply-To: " P02 "\n\n" },
    { MUSTER_DOUBT_GENERATED, PLAYER "Auto-Submitted: auto-generated\n\n" },
    { MUSTER_DOUBT_GENERATED, PLAYER "Subject: Out of office: my orders until June\n\n" },
  };
  /* clang-format on */

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GPtrArray) mails = decode_message (cases[i].rest);

    g_assert_cmpint (mailbox_get_mail (mails, 0)->doubt, ==, cases[i].doubt);
    g_assert_cmpint (mailbox_get_mail (mails, 0)->ignored, ==, MUSTER_IGNORED_NONE);
    g_assert_cmpstr (mailbox_get_mail (mails, 0)->from, ==, P01);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mail-header/fields", test_fields);
  g_test_add_func ("/mail-header/stamp", test_stamp);
  g_test_add_func ("/mail-header/ignored", test_ignored);
  g_test_add_func ("/mail-header/bounces", test_bounces);
  g_test_add_func ("/mail-header/doubts", test_doubts);

  return g_test_run ();
}
