/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "intake.h"
#include "mailbox.h"
#include "muster-next-orders.h"
#include "muster-press.h"
#include "order-checks.h"
#include "published.h"

/* Seeded properties of taking in mail. */

#define MARCH MUSTER_MONTH (1630, 3)
#define ADT "player1@example.org"
#define N_MAILBOXES 25
#define N_MESSAGES 7
#define N_SHUFFLES 4
#define N_QUOTATIONS 6
#define N_GAZETTES 4
#define MARKER "zqx"

#define PICK(rand, array) (array)[g_rand_int_range (rand, 0, G_N_ELEMENTS (array))]

static const char *const pieces[] = {
  "Week 1: rest",
  "Week 1: academy",
  "Week 2: practise sabre",
  "Week 2: none",
  "Week 3: fly",
  "Weeks 1-4: practise rapier",
  "At the front:\n  objective plunder\n  set death die to 11",
  "At the front:\n  never poltroon",
  "objective mention",
  "reckless bravery 2",
  "pay JdV 50 crowns",
  "pay JdV 60 crowns",
  "Duels:\n  surrender below 40 points",
  "Ignore my earlier orders.",
  "Press:\n  Hurrah.",
  "Press:\n  Alas.",
  "Notes:\n  I am away.",
  "Standing orders:\n  spy",
  "Fallback orders:\n  poltroonery 1",
  "Month: April\n  objective promotion",
};

static char *
pick_text (GRand *rand)
{
  GString *text = g_string_new (NULL);

  for (int n = g_rand_int_range (rand, 1, 4); n > 0; n--)
    g_string_append_printf (text, "%s\n", PICK (rand, pieces));

  return g_string_free (text, FALSE);
}

/* All that is stored for AdT, and how many messages wait. */
static char *
dup_outcome (MusterGame *game, gboolean with_waiting)
{
  g_autoptr (GPtrArray) waiting = muster_message_list_held (game);
  GString *outcome = g_string_new (NULL);

  for (MusterMonth month = MARCH; month <= MARCH + 1; month++) {
    g_autoptr (MusterReading) stored =
      muster_reading_new_stored_for (game, muster_sheet_lookup (game, "AdT"), month);
    g_autofree char *text = muster_reading_print_whole (stored, game);

    g_string_append (outcome, text);
  }
  g_string_append_printf (outcome, "%u wait", with_waiting ? waiting->len : 0);

  return g_string_free (outcome, FALSE);
}

static void
shuffle (GRand *rand, GPtrArray *items)
{
  for (guint i = items->len; i > 1; i--)
    g_ptr_array_insert (items, (int) i - 1,
                        g_ptr_array_steal_index (items, g_rand_int_range (rand, 0, (int) i)));
}

static void
test_any_order_of_import (void)
{
  static const char *const senders[] = { ADT, ADT, ADT, ADT, "player2@example.org" };
  g_autoptr (MusterGame) game = fixture_roster_game ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1630);
  g_autoptr (GHashTable) outcomes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int i = 0; i < N_MAILBOXES; i++) {
    g_autoptr (GPtrArray) messages = g_ptr_array_new_with_free_func (g_free);
    g_autoptr (GString) whole = g_string_new (NULL);
    char *expected;

    for (int j = 0; j < N_MESSAGES; j++) {
      g_autofree char *text = pick_text (rand);
      g_autofree char *rest = g_strconcat ("\n", text, NULL);
      gsize start = whole->len;

      mailbox_add (whole, PICK (rand, senders), "Orders AdT",
                   g_rand_int_range (rand, 1, 2 * N_MESSAGES), rest);
      g_ptr_array_add (messages, g_strdup (whole->str + start));
    }

    g_ptr_array_unref (mailbox_import (game, whole->str));
    expected = dup_outcome (game, TRUE);
    fixture_undo_all (game);

    for (int j = 0; j < N_SHUFFLES; j++) {
      g_autofree char *actual = NULL;

      shuffle (rand, messages);
      for (guint k = 0; k < messages->len; k++)
        g_ptr_array_unref (mailbox_import (game, messages->pdata[k]));
      actual = dup_outcome (game, TRUE);
      g_assert_cmpstr (actual, ==, expected);
      fixture_undo_all (game);
    }

    g_hash_table_add (outcomes, expected);
  }

  g_assert_cmpuint (g_hash_table_size (outcomes), >, N_MAILBOXES / 2);
}

typedef struct {
  const char *opener;
  const char *mark; /* before each quoted line */
  gboolean is_html;
} Style;

static const Style styles[] = {
  { "On Tue, 15 Dec 2026 at 09:14, GM <gm@example.org> wrote:\n", "> " },
  { "On Tue, 15 Dec 2026 at 09:14, The Game Master <\ngm@example.org> wrote:\n\n", "> " },
  { "> On 15 Dec 2026, at 09:14, GM <gm@example.org> wrote:\n>\n", "> " },
  { "", ">" },
  { "", ">> " },
  { "Le 15/12/2026 à 09:14, GM a écrit :\n", "> " },
  { "15 дек. 2026 г., в 09:14, GM <gm@example.org> написал(а):\n\n", "" },
  { "2026年12月15日(火) 9:14 GM <gm@example.org>:\n", "" },
  { "    On Tuesday, 15 December 2026 at 09:14:00 GMT, GM <gm@example.org> wrote:\n\n", " " },
  { "On 15/12/2026, 09:14, \"GM\" <gm@example.org> wrote:\n\n", "    " },
  { "-----Original Message-----\nFrom: GM\nSent: 15 December 2026 09:14\nSubject: March\n\n", "" },
  { "________________________________\nFrom: GM <gm@example.org>\nSent: Tuesday\nTo: me\nSubject: March\n\n",
    "" },
  { "De : GM <gm@example.org>\nEnvoyé : mardi 15 décembre 2026\nÀ : moi\nObjet : mars\n\n", "" },
  { "Von: GM <gm@example.org>\nGesendet: Dienstag, 15. Dezember 2026\nAn: mich\nBetreff: März\n\n",
    "" },
  { "Lähettäjä: GM <gm@example.org>\nLähetetty: tiistai\nAihe: maaliskuu\n\n", "" },
  { "*From:* GM <gm@example.org>\n*Sent:* Tuesday\n*Subject:* March\n\n", "" },
  { "Sent from my Galaxy\n\n-------- Original message --------\nFrom: GM <gm@example.org>\nDate: 15/12/2026\n\n",
    "" },
  { "<blockquote type=cite>", "", TRUE },
  { "<hr><div><b>From:</b> GM &lt;gm@example.org&gt;<br><b>Sent:</b> Tuesday</div><br>", "", TRUE },
};

static void
append_lines (GString *mail, const char *text, const char *mark, gboolean is_html)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (char **line = lines; *line != NULL; line++) {
    g_autofree char *escaped = g_markup_escape_text (*line, -1);

    if (is_html)
      g_string_append_printf (mail, "<div style='white-space: pre-wrap'>%s<br></div>\n", escaped);
    else
      g_string_append_printf (mail, "%s%s\n", mark, *line);
  }
}

/* What is stored once @own has followed @earlier, with @quoted below it unless that is NULL. */
static char *
dup_outcome_of_reply (MusterGame *game,
                      const char *earlier,
                      const char *own,
                      const Style *style,
                      const char *quoted)
{
  g_autofree char *first = g_strconcat ("\n", earlier, NULL);
  g_autoptr (GString) mail = g_string_new (NULL);
  char *outcome;

  g_string_append_printf (mail, "Content-Type: text/%s; charset=utf-8\n\n",
                          style->is_html ? "html" : "plain");
  append_lines (mail, own, "", style->is_html);
  if (quoted != NULL)
    append_lines (g_string_append (mail, style->opener), quoted, style->mark, style->is_html);

  intake_deliver (game, ADT, "Orders", 1, first);
  intake_deliver (game, ADT, "Re: Orders", 2, mail->str);
  outcome = dup_outcome (game, FALSE);
  fixture_undo_all (game);

  return outcome;
}

static void
test_quoting_changes_nothing (void)
{
  g_autoptr (MusterGame) game = fixture_roster_game ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1631);
  g_autofree char *form = muster_next_orders_dup_form (game, muster_sheet_lookup (game, "AdT"));

  for (gsize i = 0; i < G_N_ELEMENTS (styles) * N_QUOTATIONS; i++) {
    const Style *style = &styles[i / N_QUOTATIONS];
    g_autofree char *earlier = pick_text (rand);
    g_autofree char *other = pick_text (rand);
    g_autofree char *own = i % 2 == 0 ? pick_text (rand) : g_strdup ("Thanks!\n");
    const char *quoted[] = { earlier, other, form };
    g_autofree char *expected = dup_outcome_of_reply (game, earlier, own, style, NULL);
    g_autofree char *actual = dup_outcome_of_reply (game, earlier, own, style, quoted[i % 3]);

    g_test_message ("Style %" G_GSIZE_FORMAT, i / N_QUOTATIONS);
    g_assert_cmpstr (actual, ==, expected);
  }
}

/* Even where its quotation is not recognized, as when it is pasted. */
static void
test_the_form_holds_no_order (void)
{
  g_autoptr (MusterGame) game = fixture_roster_game ();
  g_autoptr (GPtrArray) players = muster_sheet_list_players (game);

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    g_autofree char *form = muster_next_orders_dup_form (game, man);
    g_autoptr (MusterReading) reading = muster_reading_parse (game, form, NULL, NULL);

    g_assert_cmpstr (reading->who, ==, man->id);
    g_assert_false (muster_reading_has_substance (reading));
    g_assert_false (muster_reading_touches_month (reading));
  }
}

static const char *const above_press[] = {
  "Hi " MARKER ",",
  "Notes:\n  " MARKER,
  "Notes: " MARKER,
  "# " MARKER,
  "ruin " MARKER,
  "Week 1: other: see " MARKER,
  "> Press:\n> " MARKER "\n",
  "OOC: " MARKER "\n",
  "Duels:\n  challenge JdV because of my hat\n  bribe " MARKER,
  "Duels:\n  challenge JdV because he is rude, and pay JdV 5 crowns\nand " MARKER,
};

static const char *const below_press[] = {
  "OOC: " MARKER,
  "(OOC " MARKER ")",
  "PS " MARKER,
  "P.S. " MARKER ".",
  "To the GM:\n" MARKER,
  "GM - " MARKER,
  "Notes:\n" MARKER,
  "Notse:\n" MARKER,
  "Secret plans:\n" MARKER,
  "Cheers,\n" MARKER,
  "Best wishes\nTom " MARKER,
  "-- \n" MARKER,
  "-----\n" MARKER,
  "Tom Weaver\n" MARKER,
  MARKER "@example.com",
  "Ring 07700 900123 for " MARKER,
  "embezzle petty\n" MARKER,
  "Week 2: " MARKER,
  "Not for print: " MARKER,
  "Sent from my " MARKER,
  "> " MARKER,
  "From: GM <gm@example.org>\nSent: Monday\n\n" MARKER,
  "By the way, " MARKER,
  "~~" MARKER "~~",
};

static int
count_in_public_files (const MusterBundle *bundle, const char *word)
{
  int count = 0;

  MUSTER_FOR_EACH (MusterBundleFile, file, bundle->files) {
    g_autofree char *text = NULL;

    if (g_str_has_prefix (file->path, "private/") || g_str_has_prefix (file->path, "mail/") ||
        !(g_str_has_suffix (file->path, ".html") || g_str_has_suffix (file->path, ".txt") ||
          g_str_has_suffix (file->path, ".pdf")))
      continue;

    text = published_read (file->path, file->contents);
    count += strstr (text, word) != NULL;
  }

  return count;
}

static void
test_markers_stay_private (void)
{
  static const char *const openings[] = { "Press:\n", "Press: ", "Press:\n  ",
                                          "For the gazette:\n\n" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1632);
  gsize n_planted = 0;

  for (int i = 0; i < N_GAZETTES; i++) {
    g_autoptr (MusterGame) game = fixture_roster_game ();
    g_autoptr (GPtrArray) players = muster_sheet_list_players (game);
    g_autoptr (MusterBundle) month = NULL;
    g_autoptr (MusterBundle) site = NULL;

    MUSTER_FOR_EACH (MusterSheet, man, players) {
      g_autofree char *rest =
        g_strconcat ("\n", PICK (rand, above_press), "\n", PICK (rand, openings),
                     "Long live the King.\n", g_rand_boolean (rand) ? "\n" : "",
                     below_press[n_planted++ % G_N_ELEMENTS (below_press)], NULL);

      intake_deliver (game, man->email, "Orders", 1, rest);
      g_test_message ("%s", rest);
      g_assert_cmpstr (intake_get_sent (game, man->id)->press, ==, "Long live the King.");
    }

    fixture_run_months (game, 1);
    month = published_month (game, MARCH);
    site = published_site (game);
    g_assert_cmpint (count_in_public_files (month, "Long live"), >, 0);
    g_assert_cmpint (count_in_public_files (site, "Long live"), >, 0);
    g_assert_cmpint (count_in_public_files (month, MARKER) + count_in_public_files (site, MARKER),
                     ==, 0);
  }
}

static void
test_what_follows_the_man (void)
{
  g_autoptr (MusterGame) game = fixture_roster_game ();
  const MusterSheet *man = muster_sheet_lookup (game, "AdT");
  g_autofree char *gazette = NULL;
  g_autofree char *report = NULL;
  g_autofree char *gm = NULL;

  intake_deliver (
    game, ADT, "", 1,
    "\nstorm the redoubt\nPress:\nHurrah.\n\nWanted: a valet.\n\nOOC: my secret\n\nNB undecided");
  g_assert_true (muster_press_decide (game, man, MARCH, 0, MUSTER_PRESS_ADMIT, NULL));
  g_assert_true (muster_press_decide (game, man, MARCH, 0, MUSTER_PRESS_KEEP_OUT, NULL));
  fixture_run_months (game, 1);

  gazette = published_report (game, "gazette", NULL, MARCH);
  published_assert_has (gazette, "Wanted: a valet.");
  published_assert_lacks (gazette, "my secret");
  published_assert_lacks (gazette, "undecided");
  published_assert_lacks (gazette, "storm the redoubt");

  report = published_report (game, "player", "AdT", MARCH);
  published_assert_has (report, "storm the redoubt");
  gm = published_report (game, "gm", NULL, MARCH);
  published_assert_has (gm, "redoubt");
  published_assert_has (gm, "undecided");
}

static void
test_a_letter_goes_to_each_address (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  g_autoptr (MusterBundle) bundle = NULL;
  g_autoptr (GPtrArray) mails = muster_mail_list_new ();

  g_assert_true (muster_edit_field (game, fixture_man (game, "A", NULL, MUSTER_RANK_CIVILIAN),
                                    "email", "a@example.org, b@example.org", NULL));
  fixture_run_months (game, 1);
  bundle = published_month (game, MARCH);
  muster_mail_list_decode (mails, published_lookup (bundle, "mail/A-1630-03.eml")->contents, "Sent",
                           NULL);

  g_assert_cmpstr (mailbox_get_mail (mails, 0)->to, ==, "a@example.org, b@example.org");
  g_assert_cmpint (mailbox_get_mail (mails, 0)->ignored, ==, MUSTER_IGNORED_SENT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/intake/any-order-of-import", test_any_order_of_import);
  g_test_add_func ("/intake/quoting-changes-nothing", test_quoting_changes_nothing);
  g_test_add_func ("/intake/the-form-holds-no-order", test_the_form_holds_no_order);
  g_test_add_func ("/intake/markers-stay-private", test_markers_stay_private);
  g_test_add_func ("/intake/what-follows-the-man", test_what_follows_the_man);
  g_test_add_func ("/intake/a-letter-goes-to-each-address", test_a_letter_goes_to_each_address);

  return g_test_run ();
}
