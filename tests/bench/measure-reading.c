/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "bench.h"
#include "chat.h"
#include "muster-game-file.h"
#include "muster-intake.h"

static GBytes *
create_mailbox (MusterGame *game, gboolean with_chat)
{
  g_autoptr (GPtrArray) players = muster_sheet_list_players (game);
  GString *mailbox = g_string_new (NULL);
  guint32 number = 0;

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    g_autofree char *address = g_strdup_printf ("player%u@example.org", ++number);
    g_autofree char *orders = chat_dup_orders (number, with_chat);

    if (!muster_sheet_is_active (man))
      continue;

    muster_game_begin (game, "Give an address");
    MUSTER_EDIT (game, man)->email = muster_game_intern (game, address);
    g_assert_true (muster_game_commit (game, NULL));
    g_string_append_printf (mailbox,
                            "From %1$s Tue Dec 22 10:00:00 2020\nFrom: %1$s\nSubject: Orders\n"
                            "Date: Tue, 22 Dec 2020 10:00:00 +0100\n\n%2$s\n",
                            address, orders);
  }

  return g_string_free_to_bytes (mailbox);
}

/* Usage: measure-reading FILE plain|chat
 * Takes in a message from each player of FILE. */
int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = NULL;
  g_autoptr (MusterGame) game = NULL;
  g_autoptr (GBytes) mailbox = NULL;
  g_autoptr (GPtrArray) mails = muster_mail_list_new ();
  g_autoptr (GPtrArray) arrivals = NULL;
  double start;

  g_assert_cmpint (argc, ==, 3);
  file = g_file_new_for_commandline_arg (argv[1]);
  game = muster_game_load (file, NULL, &error);
  g_assert_no_error (error);
  mailbox = create_mailbox (game, g_str_equal (argv[2], "chat"));

  start = bench_get_milliseconds ();
  muster_mail_list_decode (mails, mailbox, "Inbox", NULL);
  arrivals = muster_intake_read (game, mails, NULL);
  muster_intake_store (game, arrivals, &error);
  bench_report ("read", start);

  g_assert_no_error (error);
  g_assert_cmpuint (arrivals->len, >, 0);
  MUSTER_FOR_EACH (MusterArrival, arrival, arrivals)
    g_assert_true (
      muster_orders_have_arrived (game, muster_sheet_lookup (game, arrival->message.who)));

  return EXIT_SUCCESS;
}
