/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "mailbox.h"

#define MULTIPART(subtype) "Content-Type: multipart/" subtype "; boundary=b\n\n--b\n"

/* $ID, $FROM and $DIE stand for the player's. */
/* clang-format off */
static const struct {
  const char *from;
  const char *subject;
  const char *rest;
  const char *base64; /* what $BASE64 stands for, in UTF-16 */
} habits[] = {
  { "$FROM", "March",
    "Content-Type: text/plain; charset=utf-8\n\n"
    "Character: $ID\nMonth: March 1630\n\nAt the front:\n  objective mention\n"
    "  set death die to $DIE\nPress:\n  A toast in every café of Paris!\n" },
  { "\"Player, A.\" <$FROM>", "=?utf-8?q?Orders_$ID?=",
    "Content-Type: text/plain; charset=iso-8859-1\nContent-Transfer-Encoding: quoted-printable\n\n"
    "Dear GM,\n\nAT THE FRONT\n* Death roll $DIE.\nPress: The Colonel=92s compliments to the caf=E9s of =\n"
    "Paris.\n\nCheers,\nBob\n\nSent from my iPhone\n" },
  { "$FROM", "hello again",
    "Content-Type: text/html; charset=utf-8\n\n"
    "<html><head><style>p { margin: 0 }</style></head><body><div>At the front:</div><ul><li>go for\n"
    "<b>loot</b></li><li>set death die to&nbsp;$DIE</li></ul><p>Press:<br>Meet me at the caf&eacute;."
    "</p><blockquote type=cite>set death die to 2</blockquote></body></html>\n" },
  { "$FROM", "Re: [paris] Orders for $ID, Mar 1630",
    MULTIPART ("alternative") "Content-Type: text/plain; charset=utf-8; format=flowed\n\n"
    "set death die \nto $DIE but never poltroon\nPress:\nNo café will \nserve him.\n\n"
    "On Monday, the GM wrote:\n> Orders are due.\n> set death die to 2\n"
    "--b\nContent-Type: text/html\n\n<p>The same, dressed up.</p>\n--b--\n" },
  { "$FROM", "see attached",
    MULTIPART ("mixed") "\nHere they are, a little late.\n"
    "--b\nContent-Type: application/octet-stream; name=orders.txt\n"
    "Content-Transfer-Encoding: base64\n\n$BASE64\n--b--\n",
    "character: $ID\r\nset death die to $DIE\r\npress: Closed: the café.\r\n" },
  { "gm@example.org", "Fwd: my turn",
    "\nThis went to my other address.\n\n---------- Forwarded message ---------\n"
    "From: A Player <$FROM>\nDate: Sun, 20 Dec 2026 at 09:12\nSubject: my turn\nTo: <gm@example.org>\n\n\n"
    "set death die to $DIE\nPress: The café is mine.\n" },
  { "gm@example.org", "Fwd: orders",
    MULTIPART ("mixed") "\n\n--b\nContent-Type: message/rfc822\n\n"
    "From: $FROM\nSubject: orders\nDate: Sun, 20 Dec 2026 09:12:00 -0500\n\n"
    "Objective: promotion\nDeath die $DIE\nPress: A café, a café!\n--b--\n" },
  { "$FROM", "RE: The Gazette",
    "Content-Type: text/plain; charset=utf-16\nContent-Transfer-Encoding: base64\n\n$BASE64\n",
    "Set death die to $DIE\r\nPress:\r\n  Wanted: a café.\r\n\r\n-----Original Message-----\r\n"
    "From: The GM\r\nSent: Monday\r\n\r\nThe Gazette is attached.\r\n" },
  { "$FROM", "",
    "\nHi all,\n\nOrders for $ID, March 1630\n\n- never poltroon\n- set death die to $DIE\n\nPress:\n"
    ">From the trenches, at 10:30\nwe salute the café.\n\nThanks!\n-- \nA Player\n" },
  { "$FROM", "$ID March orders",
    MULTIPART ("mixed") "Content-Type: text/plain; charset=iso-8859-15\n\n"
    "Standing orders: never poltroon\nThis month:\nset death die to $DIE\nPress: 5 \xA4 for a caf\xE9?\n"
    "--b\nContent-Type: image/png; name=crest.png\nContent-Transfer-Encoding: base64\n\n"
    "iVBORw0KGgo=\n--b--\n" },
};
/* clang-format on */

int
mailbox_get_death_die (int n)
{
  return 6 + n % 7;
}

MusterGame *
mailbox_game (void)
{
  static const char *const regiments[] = { "KM", "PM", "DG", "13th", "GR", "CPC", "RM", NULL };
  static const char *const first_names[] = { "Armand", "Blaise", "Étienne", "Gaston",
                                             "Honoré", "Lucien", "Raoul",   "Victor" };
  static const char *const last_names[] = { "d’Aubrac", "Bonnefoy", "de Carnac", "Delorme",
                                            "d’Évry" };
  MusterGame *game = fixture_game ();

  for (int i = 0; i < MAILBOX_N_PLAYERS; i++) {
    const char *regiment = regiments[i % G_N_ELEMENTS (regiments)];
    g_autofree char *id = g_strdup_printf ("P%02d", i + 1);
    g_autofree char *email = g_strdup_printf ("p%02d@example.org", i + 1);
    g_autofree char *name = g_strjoin (" ", first_names[i % G_N_ELEMENTS (first_names)],
                                       last_names[i % G_N_ELEMENTS (last_names)], NULL);
    const MusterSheet *man =
      fixture_man (game, id, regiment, regiment ? MUSTER_RANK_PRIVATE : MUSTER_RANK_CIVILIAN);

    g_assert_true (muster_edit_field (game, man, "name", name, NULL));
    g_assert_true (muster_edit_field (game, man, "email", email, NULL));
  }

  muster_game_forget_undo (game);

  return game;
}

void
mailbox_add (GString *mailbox, const char *from, const char *subject, int day, const char *rest)
{
  g_string_append_printf (mailbox,
                          "From MAILER-DAEMON Thu Dec 24 12:00:00 2026\n"
                          "From: %s\nTo: gm@example.org\nSubject: %s\n"
                          "Date: %d Dec 2026 18:04:11 +0100\nMIME-Version: 1.0\n%s\n",
                          from, subject, day, rest);
}

static void
fill_in (GString *text, int n)
{
  g_autofree char *id = g_strdup_printf ("P%02d", n);
  g_autofree char *from = g_strdup_printf ("p%02d@example.org", n);
  g_autofree char *die = g_strdup_printf ("%d", mailbox_get_death_die (n));

  g_string_replace (text, "$ID", id, 0);
  g_string_replace (text, "$FROM", from, 0);
  g_string_replace (text, "$DIE", die, 0);
}

static char *
dup_base64 (const char *template, int n)
{
  g_autoptr (GString) text = g_string_new (template);
  g_autofree char *wide = NULL;
  gsize length;

  fill_in (text, n);
  wide = g_convert (text->str, -1, "UTF-16", "UTF-8", NULL, &length, NULL);

  return g_base64_encode ((guchar *) wide, length);
}

GString *
mailbox_new (void)
{
  GString *mailbox = g_string_new (NULL);

  for (int n = 1; n <= MAILBOX_N_PLAYERS; n++) {
    gsize habit = (n - 1) % G_N_ELEMENTS (habits);
    g_autofree char *base64 = dup_base64 (habits[habit].base64, n);

    mailbox_add (mailbox, habits[habit].from, habits[habit].subject, 14 + n % 8,
                 habits[habit].rest);
    fill_in (mailbox, n);
    g_string_replace (mailbox, "$BASE64", base64, 0);
  }

  return mailbox;
}

GPtrArray *
mailbox_import (MusterGame *game, const char *content)
{
  g_autoptr (GBytes) bytes = g_bytes_new (content, strlen (content));
  g_autoptr (GPtrArray) mails = muster_mail_list_new ();
  g_autoptr (GError) error = NULL;
  GPtrArray *arrivals;

  muster_mail_list_decode (mails, bytes, "Inbox", NULL);
  arrivals = muster_intake_read (game, mails, NULL);
  muster_intake_store (game, arrivals, &error);
  g_assert_no_error (error);

  return arrivals;
}

int
mailbox_find_death_die (MusterGame *game, const char *who)
{
  const MusterOrder *order =
    muster_orders_find (game, muster_sheet_lookup (game, who), MUSTER_ORDER_DEATH_DIE);

  return order != NULL ? order->number : 0;
}

GPtrArray *
mailbox_decode (const char *content)
{
  g_autoptr (GBytes) bytes = g_bytes_new (content, strlen (content));
  GPtrArray *mails = muster_mail_list_new ();

  muster_mail_list_decode (mails, bytes, "Inbox", NULL);

  return mails;
}

const MusterMail *
mailbox_get_mail (const GPtrArray *mails, guint index)
{
  g_assert_cmpuint (index, <, mails->len);

  return mails->pdata[index];
}

const MusterMailPart *
mailbox_get_part (const MusterMail *mail, guint index)
{
  g_assert_cmpuint (index, <, mail->parts->len);

  return mail->parts->pdata[index];
}

const char *
mailbox_get_body (const GPtrArray *mails, guint index)
{
  return mailbox_get_part (mailbox_get_mail (mails, index), 0)->text;
}
