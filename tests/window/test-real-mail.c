/* SPDX-License-Identifier: MIT */

/* A month of the sample roster, from one mailbox of real mail to the gazette and the web site. */

#include "config.h"

#include <glib/gstdio.h>

#include "driver.h"
#include "intake.h"
#include "mailbox.h"
#include "muster-service.h"
#include "order-checks.h"
#include "published.h"

#define MARCH MUSTER_MONTH (1630, 3)
#define APRIL MUSTER_MONTH (1630, 4)
#define GM "gm@example.org"
#define N_PLAYERS 24

/* In every private word. */
#define SECRET "ZQX"
#define PHONE "07700 900123"

#define PLAIN "Content-Type: text/plain; charset=utf-8\n\n"
#define HTML "Content-Type: text/html; charset=utf-8\n\n"

typedef struct {
  const char *who;
  const char *from;
  const char *subject;
  const char *rest;
} Mail;

/* $ID, $FROM and $ORDERS are the player's, and $PRESS is a paragraph for the gazette. $SUBJECT and
 * $LETTER are of Muster's letter to him, which $QUOTED has behind marks. In HTML each "\n" of these
 * is a <br>. */
/* clang-format off */
static const Mail ordinary = { NULL, "$FROM", "April orders",
  PLAIN "Character: $ID\nMonth: April 1630\n\n$ORDERS\nPress:\n  $PRESS\n\nNotes:\n"
  "  " SECRET "note\n" };

static const Mail mails[] = {
  /* Outlook, in English, French and German */
  { "AdT", "$FROM", "RE: $SUBJECT",
    PLAIN "$ORDERS\nPress:\n$PRESS\n\nRegards,\n" SECRET "name\nTel. " PHONE "\n\n"
    "________________________________\nFrom: The GM <" GM ">\n"
    "Sent: Monday, December 14, 2026 9:12 AM\n"
    "To: $FROM\nSubject: $SUBJECT\n\n$LETTER" },
  { "JdV", "$FROM", "RE: $SUBJECT",
    PLAIN "Bonjour,\n\n$ORDERS\nPress:\n  $PRESS\n\nDe : The GM <" GM ">\n"
    "Envoyé : lundi 14 décembre 2026 09:12\nÀ : $FROM\nObjet : $SUBJECT\n\n$LETTER" },
  { "HdC", "$FROM", "AW: $SUBJECT",
    PLAIN "$ORDERS\nPress:\n  $PRESS\n\n-----Ursprüngliche Nachricht-----\nVon: The GM <" GM ">\n"
    "Gesendet: Montag, 14. Dezember 2026 09:12\nAn: $FROM\nBetreff: $SUBJECT\n\n$LETTER" },
  /* Gmail */
  { "GLF", "$FROM", "Re: $SUBJECT",
    PLAIN "$ORDERS\nPress:\n$PRESS\n\nOOC: " SECRET "aside, I am away next week.\n\n"
    "On Mon, Dec 14, 2026 at 9:12 AM The GM <\n" GM "> wrote:\n\n$QUOTED" },
  /* Apple Mail */
  { "PdA", "$FROM", "Re: $SUBJECT",
    HTML "<html><body><div>$ORDERS</div><div>Press:</div><div>$PRESS</div><div><br>"
    "<blockquote type=\"cite\"><div>On 14 Dec 2026, at 09:12, The GM &lt;"
    GM "&gt; wrote:</div><br>"
    "<div>$LETTER</div></blockquote></div></body></html>\n" },
  /* Yahoo */
  { "LM", "$FROM", "Re: $SUBJECT",
    PLAIN " $ORDERS\nPress:\n$PRESS\n\n"
    "    On Monday, December 14, 2026, 09:12:00 AM GMT, The GM <" GM
    "> wrote:  \n \n $LETTER" },
  /* A phone */
  { "RdS", "$FROM", "Re: $SUBJECT",
    PLAIN "$ORDERS\nPress: $PRESS\n\nSent from my iPhone\n\n"
    "> On 14 Dec 2026, at 09:12, The GM <" GM "> wrote:\n> \n$QUOTED" },
  /* A postscript under the press, and one in a message of its own */
  { "FdM", "$FROM", "April",
    PLAIN "$ORDERS\nPress:\n$PRESS\n\nPS " SECRET "postscript: do not tell the others.\n" },
  { "OB" },
  { "OB", "$FROM", "PS", PLAIN "PS: never surrender\n" },
  /* Thanks, which must change nothing */
  { "CdL" },
  { "CdL", "$FROM", "Re: $SUBJECT",
    PLAIN "Thanks!\n\nOn Mon, Dec 14, 2026 at 9:12 AM The GM <" GM "> wrote:\n$QUOTED" },
  /* The GM's own forward, and another player's */
  { "TG", GM, "Fwd: my turn",
    PLAIN SECRET "cover\n\n---------- Forwarded message ---------\nFrom: A Player <$FROM>\n"
    "Date: Sun, 20 Dec 2026 at 09:12\nSubject: my turn\nTo: <other@example.org>\n\n\n"
    "$ORDERS\nPress:\n  $PRESS\n" },
  { "BdR", "player1@example.org", "Fwd: orders",
    PLAIN "He asked me to pass these on. " SECRET "friend\n\n"
    "---------- Forwarded message ---------\n"
    "From: A Player <$FROM>\nDate: Sun, 20 Dec 2026 at 09:12\nSubject: orders\n"
    "To: <player1@example.org>\n\n\n$ORDERS\nPress:\n  $PRESS\n" },
  /* From work, and from somebody who only says that he is the player */
  { "NP", "noel@work.example.com", "Orders",
    PLAIN "Character: $ID\n$ORDERS\nPress:\n  $PRESS\n" },
  { "VdO" },
  { "VdO", "player2@example.org", "Change of plan",
    PLAIN "Character: $ID\nBefore the month:\n  resign from the army\nPress:\n"
    "  " SECRET "forged\n" },
  /* A bounce, and the GM's sent mail */
  { "MdP" },
  { "MdP", "MAILER-DAEMON@example.org", "Undelivered Mail Returned to Sender",
    "Content-Type: multipart/report; report-type=delivery-status; boundary=b\n\n"
    "--b\n" PLAIN "Your message could not be delivered: the mailbox is full.\n"
    "--b\nContent-Type: message/delivery-status\n\nReporting-MTA: dns; example.org\n\n"
    "Final-Recipient: rfc822; $FROM\nAction: failed\nStatus: 5.2.2\n"
    "--b\nContent-Type: message/rfc822\n\nFrom: " GM "\nTo: $FROM\nSubject: $SUBJECT\n" PLAIN
    "$LETTER--b--\n" },
  { "SC" },
  { "SC", GM, "Re: April orders",
    "To: $FROM\n" PLAIN "You could also write:\nCharacter: $ID\nresign from the army\n"
    "Press:\n  " SECRET "advice\n" },
};
/* clang-format on */

/* Each man's orders are his own, and fit where he is. */
typedef struct {
  const MusterSheet *man;
  gboolean is_at_front;
  int number; /* his death die, or the week in which he practises */
} Player;

static void
go_to_page (const char *title)
{
  g_autofree char *selector = g_strconcat ("@AdwViewSwitcher >> ", title, NULL);

  driver_click (selector);
}

static GBytes *
load (const char *path)
{
  g_autoptr (GFile) file = g_file_new_build_filename (driver_get_path ("out"), path, NULL);
  g_autoptr (GError) error = NULL;
  GBytes *contents = g_file_load_bytes (file, NULL, NULL, &error);

  g_assert_no_error (error);

  return contents;
}

static char *
read_published (const char *path)
{
  g_autoptr (GBytes) contents = load (path);

  return published_read (path, contents);
}

static GBytes *
load_letter (const MusterSheet *man)
{
  g_autofree char *path = g_strdup_printf ("Paris-1630-03/mail/%s-1630-03.eml", man->id);

  return load (path);
}

static void
publish (const char *button, const char *news)
{
  g_assert_no_errno (g_mkdir_with_parents (driver_get_path ("out"), 0700));
  driver_click (button);
  driver_choose_file (driver_get_path ("out"));
  driver_find (news);
}

/* The mailbox */

static void
replace (GString *text, const char *name, const char *value, const char *line_break)
{
  g_autoptr (GString) lines = g_string_new (value);

  g_string_replace (lines, "\n", line_break, 0);
  g_string_replace (text, name, lines->str, 0);
}

static char *
dup_press (const MusterSheet *man)
{
  return g_strdup_printf ("Vivat %s, cry the taverns.", man->id);
}

static char *
dup_orders (const Player *player)
{
  if (player->is_at_front)
    return g_strdup_printf ("At the front:\nset death die to %d\n", player->number);

  return g_strdup_printf ("Week %d: practise rapier\n", player->number);
}

/* Each is a minute newer than the last, and all are in the past. */
static void
add_mail (GString *mailbox, const Mail *mail, const Player *player, int minute)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autoptr (GDateTime) time = g_date_time_add_minutes (now, minute - 24 * 60);
  g_autofree char *date = g_date_time_format (time, "%d %b %Y %T +0000");
  g_autoptr (GBytes) bytes = load_letter (player->man);
  g_autoptr (GPtrArray) letters = muster_mail_list_new ();
  g_autofree char *orders = dup_orders (player);
  g_autofree char *press = dup_press (player->man);
  g_autoptr (GString) text = g_string_new (NULL);
  const char *line_break = g_str_has_prefix (mail->rest, HTML) ? "<br>" : "\n";

  muster_mail_list_decode (letters, bytes, "letter", NULL);
  published_assert_has (mailbox_get_body (letters, 0), "Month: April 1630");

  g_string_printf (text, "From MAILER-DAEMON Thu Dec 24 12:00:00 2026\nFrom: %s\n%s", mail->from,
                   g_str_has_prefix (mail->rest, "To:") ? "" : "To: " GM "\n");
  g_string_append_printf (text, "Subject: %s\nDate: %s\nMIME-Version: 1.0\n%s\n\n", mail->subject,
                          date, mail->rest);
  g_string_replace (text, "$QUOTED", "> $QUOTED", 0);
  replace (text, "$QUOTED", mailbox_get_body (letters, 0), "\n> ");
  replace (text, "$LETTER", mailbox_get_body (letters, 0), line_break);
  replace (text, "$ORDERS", orders, line_break);
  g_string_replace (text, "$SUBJECT", mailbox_get_mail (letters, 0)->subject, 0);
  g_string_replace (text, "$PRESS", press, 0);
  g_string_replace (text, "$FROM", player->man->email, 0);
  g_string_replace (text, "$ID", player->man->id, 0);
  g_string_append (mailbox, text->str);
}

static const char *
write_mailbox (const Player *players)
{
  const char *path = driver_get_path ("Inbox");
  g_autoptr (GString) mailbox = g_string_new (NULL);
  g_autoptr (GBytes) sent = load_letter (players[0].man);
  int minute = 0;

  for (const Player *player = players; player < players + N_PLAYERS; player++) {
    int first = minute;

    for (gsize i = 0; i < G_N_ELEMENTS (mails); i++)
      if (g_str_equal (mails[i].who, player->man->id))
        add_mail (mailbox, mails[i].rest ? &mails[i] : &ordinary, player, minute++);
    if (minute == first)
      add_mail (mailbox, &ordinary, player, minute++);
  }

  g_string_append (mailbox, "From " GM " Thu Dec 24 12:00:00 2026\n");
  g_string_append_len (mailbox, g_bytes_get_data (sent, NULL), (gssize) g_bytes_get_size (sent));
  g_assert_true (g_file_set_contents (path, mailbox->str, -1, NULL));

  return path;
}

/* The two months */

/* Everybody lives through it, with orders that his letter will then quote. */
static void
play_march (MusterWindow *window, MusterGame *game)
{
  g_autoptr (GPtrArray) men = muster_sheet_list_players (game);

  g_assert_true (muster_edit_field (game, muster_game_get_state (game), "name", "Paris", NULL));
  g_assert_true (muster_publishing_set_address (game, GM, NULL));
  MUSTER_FOR_EACH (MusterSheet, man, men) {
    g_autofree char *key = g_strconcat (man->id, "|death|", NULL);

    fixture_dice (game, key, "1 1");
    fixture_order (game, man, OBJECTIVE, .word = "plunder");
  }
  fixture_run_months (game, 1);

  driver_show_game (window, game, "reports");
  driver_click ("Publish");
  publish ("Publish the Month…", "This month has been published.");
}

static void
list_players (MusterGame *game, Player *players)
{
  g_autoptr (GPtrArray) men = muster_sheet_list_players (game);

  g_assert_cmpuint (men->len, ==, N_PLAYERS);
  for (int i = 0; i < N_PLAYERS; i++) {
    gboolean is_at_front = muster_service_get_status (game, men->pdata[i]) == MUSTER_STATUS_FRONT;

    players[i] = (Player){ men->pdata[i], is_at_front, is_at_front ? 7 + i % 3 : 1 + i % 4 };
  }
}

static void
settle_mail (void)
{
  driver_find ("23 messages stored · 3 wait for you · 4 ignored");
  driver_screenshot ("real-mail-imported");

  driver_click ("#mail_view >> Waits · Forwarded by another");
  driver_find ("#origin_label >> ~via player1@example.org");
  driver_find ("#who_label >> Bertrand de Rochebrune");
  driver_click ("Store for April 1630");

  driver_find ("#who_label >> Noël Pasquier");
  driver_click ("Store, and Add noel@work.example.com to His Sheet");

  driver_find ("#subject_label >> Change of plan");
  driver_click ("Set Aside");

  driver_find ("It is a bounce: Mathieu de Pontivy (MdP) did not get his letter.");
  driver_click ("Set Aside");
  driver_wait_until_gone ("#waiting_label");
}

static void
look_over_press (MusterWindow *window)
{
  driver_click ("#press_button");
  driver_find ("Press for April 1630");
  driver_screenshot_all (window, "real-mail-press");
  g_assert_null (driver_lookup (NULL, ".printed >> ~" SECRET));

  while (driver_lookup (NULL, ".held >> Keep Out") != NULL)
    driver_click (".held >> Keep Out");
  driver_find ("24 letters to the gazette");
}

static void
run_april (MusterGame *game)
{
  go_to_page ("Month");
  driver_find ("Everyone has sent orders");
  while (muster_game_get_month (game) == APRIL)
    driver_click (driver_lookup (NULL, "#defaults_button") ? "#defaults_button" : "Run to the End");
}

static void
assert_obeyed (MusterGame *game, const Player *player)
{
  const char *id = player->man->id;
  g_autofree char *actual = intake_dup_orders (game, id, APRIL);
  g_autofree char *first = player->is_at_front
                             ? g_strdup_printf ("set death die to %d;", player->number)
                             : g_strdup_printf ("%d:practise rapier;", player->number);
  g_autofree char *expected =
    g_strconcat (first, g_str_equal (id, "OB") ? "never surrender;" : NULL, NULL);
  /* His regiment's own weapon is practised at the barracks. */
  MusterEventKind practice = fixture_count (game, MUSTER_EVENT_DRILLED, id) > 0
                               ? MUSTER_EVENT_DRILLED
                               : MUSTER_EVENT_PRACTISED;
  const MusterEvent *deed =
    fixture_event (game, player->is_at_front ? MUSTER_EVENT_DEATH_ROLL : practice, id);

  g_test_message ("%s: %s", id, actual);
  g_assert_cmpstr (actual, ==, expected);
  g_assert_cmpint (deed->month, ==, APRIL);
  g_assert_cmpint (player->is_at_front ? fixture_total (deed->target) : deed->number, ==,
                   player->number);
}

static void
assert_nothing_private (const char *text)
{
  published_assert_lacks (text, SECRET);
  published_assert_lacks (text, PHONE);
  published_assert_lacks (text, "iPhone");
  published_assert_lacks (text, "The form ends here");
  g_assert_false (g_regex_match_simple ("player\\d+@|@work", text, 0, 0));
}

static void
assert_published (const Player *players)
{
  g_autofree char *gazette = read_published ("Paris-1630-04/gazette-1630-04.pdf");
  g_autoptr (GDir) folder = g_dir_open (driver_get_path ("out/Paris-site"), 0, NULL);
  g_autoptr (GString) site = g_string_new (NULL);
  const char *name;

  while ((name = g_dir_read_name (folder)) != NULL) {
    g_autofree char *path = g_build_filename ("Paris-site", name, NULL);
    g_autofree char *page = read_published (path);

    g_string_append (site, page);
  }

  assert_nothing_private (gazette);
  assert_nothing_private (site->str);
  for (int i = 0; i < N_PLAYERS; i++) {
    g_autofree char *press = dup_press (players[i].man);

    published_assert_has (gazette, press);
    published_assert_has (site->str, press);
  }
}

static void
test_a_month (MusterWindow *window)
{
  g_autoptr (MusterGame) game = fixture_roster_game ();
  Player players[N_PLAYERS];

  play_march (window, game);
  list_players (game, players);

  go_to_page ("Orders");
  driver_drop_files (driver_find ("@MusterPage >> #name_label"), driver_find ("@GtkTextView"),
                     (const char *[]){ write_mailbox (players), NULL });
  settle_mail ();
  look_over_press (window);
  run_april (game);

  driver_click ("Publish…");
  driver_find ("#press_row >> 24 letters to the gazette");
  publish ("Publish the Month…", "~“Paris-1630-04”");
  publish ("Write the Web Site…", "~“Paris-site”");

  for (int i = 0; i < N_PLAYERS; i++)
    assert_obeyed (game, &players[i]);
  assert_published (players);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/real-mail/a-month", test_a_month);

  return driver_run ();
}
