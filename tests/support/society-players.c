/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "society-players.h"

#include "muster-loans.h"
#include "muster-office.h"
#include "muster-reading.h"
#include "muster-simulate.h"

#define PICK(rand, array) ((array)[g_rand_int_range (rand, 0, G_N_ELEMENTS (array))])

/* After a "$" stands a man, his partner, a host, a lady, a club, an office, a sum or a trade. */
static const char *const deeds[] = {
  "join $C",
  "resign from my club",
  "give my mistress $N crowns",
  "leave my mistress",
  "borrow $N",
  "pay $M $N",
  "repay my loans",
  "never borrow",
  "ConCon",
  "invest 1000 in $T",
  "sell 1000 of $T",
  "abandon my $T investments",
  "apply for $O\napply for $O\napply for $O",
  "ask the $O to step aside\nuse favour 9 to unseat the $O",
  "appoint $M as $O",
  "resign my post",
  "use favour 9 to have $M arrested",
  "use favour 9 against $M at his trial",
  "use favour 9 to support $M",
  "use favour 9 to double the watch",
  "arrest $M for treason",
  "sentence $M to death",
  "sentence $M to exile",
  "speak against $M",
  "tax commerce",
  "double the watch",
  "challenge $M in week 2",
  "challenge whenever I have cause",
  "never surrender",
  "return to Paris",
};

/* He gives one of these every month. */
static const char *const dealings[] = {
  "borrow $N from $P\nlend $P $N", "borrow $N from $P", "lend $P $N", "repay $P $N crowns",
  "demand repayment from $P",
};

static const char *const actions[] = {
  "court $L",
  "court $L, spending $N",
  "court $L, withdraw if rivalled",
  "visit my mistress, else court $L",
  "visit my club with my mistress, carouse, accept all toadies",
  "visit my club, gamble 4 bets of $N, cut on 5",
  "go to $C with $M",
  "visit the bawdyhouse and carouse, bet $N twice",
  "visit the bawdyhouse, taking $N crowns",
};

/* For the last week, so that hosts and guests find each other. */
static const char *const gatherings[] = {
  "host a party, all costs paid, except $M, else toady to $H",
  "host a party for SL 3+, all costs paid, else toady to $H and carouse",
  "visit my club with $P, accept all toadies, else toady to $P, bet $N",
  "toady to $H and carouse",
};

/* Takes @records. Most picks are among the first few, so that men's orders meet. */
static gconstpointer
pick (GRand *rand, GPtrArray *records)
{
  g_autoptr (GPtrArray) owned = records;
  int n_choices = g_rand_boolean (rand) ? MIN ((int) owned->len, 4) : (int) owned->len;

  return owned->pdata[g_rand_int_range (rand, 0, n_choices)];
}

/* The players are paired off, so that two of them often name each other. */
static const MusterSheet *
get_partner (MusterGame *game, const MusterSheet *man)
{
  g_autoptr (GPtrArray) men = muster_sheet_list_players (game);
  guint place;

  g_assert_true (g_ptr_array_find (men, man, &place));

  return men->pdata[MIN (place ^ 1, men->len - 1)];
}

/* Those who have a club and are in Paris, or else everyone. */
static GPtrArray *
list_hosts (MusterGame *game)
{
  g_autoptr (GPtrArray) men = muster_sheet_list_players (game);
  g_autoptr (GPtrArray) hosts = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    if (muster_club_of (game, man) != NULL && muster_society_is_in_paris (game, man))
      g_ptr_array_add (hosts, (gpointer) man);
  }

  return g_ptr_array_ref (hosts->len > 0 ? hosts : men);
}

static char *
dup_value (MusterGame *game, GRand *rand, const MusterSheet *man, char blank)
{
  switch (blank) {
  case 'P':
    return g_strdup (get_partner (game, man)->id);
  case 'H':
    return g_strdup (((const MusterSheet *) pick (rand, list_hosts (game)))->id);
  case 'M':
    return g_strdup (((const MusterSheet *) pick (rand, muster_sheet_list_players (game)))->id);
  case 'L':
  case 'C':
    return g_strdup (muster_named_get_name (pick (
      rand,
      muster_game_list_current (game, blank == 'L' ? &muster_lady_type : &muster_club_type))));
  case 'O':
    return muster_post_dup_title (game, pick (rand, muster_office_list (game)));
  case 'T':
    return g_strdup (muster_trade_terms[g_rand_int_range (rand, 0, MUSTER_N_TRADES)]);
  default:
    return g_strdup_printf ("%d", g_rand_int_range (rand, 1, 400));
  }
}

static void
append_line (GString *text,
             MusterGame *game,
             GRand *rand,
             const MusterSheet *man,
             const char *pattern)
{
  for (const char *p = pattern; *p != '\0'; p++) {
    g_autofree char *value = *p == '$' ? dup_value (game, rand, man, *++p) : g_strndup (p, 1);

    g_string_append (text, value);
  }
  g_string_append_c (text, '\n');
}

void
society_give_random_orders (MusterGame *game, GRand *rand, const MusterSheet *man)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (MusterReading) reading = NULL;
  gboolean is_home = muster_society_is_in_paris (game, man);

  append_line (text, game, rand, man, PICK (rand, dealings));
  for (int i = 0; i < (is_home ? 4 : 2); i++)
    append_line (text, game, rand, man, PICK (rand, deeds));
  for (int week = is_home ? 1 : MUSTER_N_WEEKS; week <= MUSTER_N_WEEKS; week++) {
    g_string_append_printf (text, "Week %d: ", week);
    append_line (text, game, rand, man,
                 week < MUSTER_N_WEEKS ? PICK (rand, actions) : PICK (rand, gatherings));
  }

  /* Lines that contradict each other go unread, as they would for a player. */
  reading = muster_reading_parse (game, text->str, man->id, NULL);
  g_assert_true (muster_reading_store (reading, game, NULL));
}

/* The fortune or ruin that would otherwise take him years. */
static void
give_luck (MusterGame *game, GRand *rand, const MusterSheet *man)
{
  switch (g_rand_int_range (rand, 0, 20)) {
  case 0:
    society_set (game, man, "title", "earl");
    fixture_set (game, man, "sl", 16);
    break;
  case 1:
    fixture_set (game, man, "cash", 3000);
    break;
  case 2:
    fixture_set (game, man, "cash", 0);
    break;
  case 3:
    g_assert_true (muster_loan_add (game, man, 220, muster_game_get_month (game), NULL));
    break;
  case 4:
  case 5:
    if (!muster_society_is_disgraced (game, man))
      society_set (game, man, "club", "hunters");
    break;
  case 6:
  case 7:
    society_set (game, man, "favours", "9 9");
    break;
  default:
    break;
  }
}

void
society_prepare_random_month (MusterGame *game, GRand *rand, int n_players)
{
  g_autoptr (GPtrArray) men = muster_sheet_list_players (game);

  g_assert_true (muster_simulate_add_players (game, n_players - (int) men->len, NULL));
  MUSTER_FOR_EACH (MusterSheet, man, men) {
    give_luck (game, rand, man);
    if (g_rand_int_range (rand, 0, 3) > 0)
      society_give_random_orders (game, rand, man);
  }

  if (g_rand_int_range (rand, 0, 4) > 0)
    g_assert_true (muster_simulate_give_orders (game, NULL));
}
