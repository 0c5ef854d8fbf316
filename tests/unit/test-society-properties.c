/* SPDX-License-Identifier: MIT */

/* What holds of any game with society, whatever its players order. Each property is also shown a
 * game that breaks it. */

#include "config.h"

#include "muster-frontier.h"
#include "muster-loans.h"
#include "muster-office.h"
#include "saving.h"
#include "society-players.h"

#define N_PLAYERS 14
#define N_MONTHS 20

static guint
count_seeds (void)
{
  return g_test_slow () ? 12 : 3;
}

static const GPtrArray *
get_events (MusterGame *game)
{
  return muster_journal_get_events (muster_game_get_journal (game));
}

static gboolean
ledgers_balance (MusterGame *game)
{
  g_autoptr (GPtrArray) men = muster_game_list (game, &muster_sheet_type, NULL);

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    g_autoptr (GPtrArray) events =
      muster_journal_list_for_character (muster_game_get_journal (game), man->id);
    int crowns = 0, sp = 0;

    MUSTER_FOR_EACH (MusterEvent, event, events) {
      if (muster_same (event->who, man->id)) {
        crowns += event->crowns;
        sp += event->kind == MUSTER_EVENT_STATUS_TALLIED ? -event->number : event->sp;
      }
    }
    if (crowns != man->cash || sp != man->sp)
      return FALSE;
  }

  return TRUE;
}

/* Each names the other, so neither can have a second. */
static gboolean
couples_agree (MusterGame *game)
{
  g_autoptr (GPtrArray) men = muster_game_list (game, &muster_sheet_type, NULL);
  g_autoptr (GPtrArray) ladies = muster_game_list (game, &muster_lady_type, NULL);

  MUSTER_FOR_EACH (MusterLady, lady, ladies) {
    const MusterSheet *lover = muster_sheet_lookup (game, lady->lover);

    if (lover != NULL &&
        (muster_lady_of (game, lover) != lady || lady->removed || !muster_sheet_is_active (lover)))
      return FALSE;
  }

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    const MusterLady *lady = muster_lady_of (game, man);
    const MusterLady nobody = { .lover = man->id };

    lady = lady ? lady : &nobody;
    if (!muster_same (lady->lover, man->id) || !muster_same (lady->name, man->mistress) ||
        lady->is_wealthy != man->mistress_wealthy || lady->is_beautiful != man->mistress_beautiful)
      return FALSE;
  }

  return TRUE;
}

/* What one player parts with another has, and what is lent and not returned is still owed. */
static gboolean
money_is_conserved (MusterGame *game)
{
  g_autoptr (GPtrArray) loans = muster_loans_list (game, NULL);
  int passed = 0, unreturned = 0;

  MUSTER_FOR_EACH (MusterEvent, event, get_events (game)) {
    const char *kind = muster_event_kind_get_info (event->kind)->id;
    gboolean is_borrowers = muster_words_contain ("loan-taken loan-returned", kind);

    if (is_borrowers ||
        muster_words_contain ("loan-made loan-recovered money-sent money-received", kind))
      passed += event->crowns;
    if (is_borrowers && muster_sheet_is_active (muster_sheet_lookup (game, event->who)) &&
        muster_sheet_is_active (muster_sheet_lookup (game, event->other)))
      unreturned += event->crowns;
  }

  MUSTER_FOR_EACH (MusterLoan, loan, loans)
    unreturned -= loan->lender ? loan->owed : 0;

  return passed == 0 && unreturned == 0;
}

/* This holds once the month's posts are filled. */
static gboolean
disgraced_are_away (MusterGame *game)
{
  g_autoptr (GPtrArray) men = muster_sheet_list_players (game);

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    if (muster_society_is_disgraced (game, man) &&
        (muster_club_of (game, man) != NULL || muster_office_of (game, man) != NULL ||
         (man->fate == MUSTER_FATE_LIVING && !muster_frontier_has (game, man))))
      return FALSE;
  }

  return TRUE;
}

static gboolean
reopens_sound (MusterGame *game)
{
  g_autofree char *text = saving_write (game), *again = NULL;
  g_autoptr (MusterGame) reopened = saving_read (text, NULL);

  if (reopened == NULL)
    return FALSE;
  again = saving_write (reopened);

  return g_str_equal (text, again) && muster_game_check (reopened, NULL) &&
         muster_game_check_journal (reopened, NULL);
}

/* Of the rolls that both games made in @month with the same key and dice, how many fell
 * differently. It adds the number of all of them to @n_shared. */
static int
count_moved_dice (MusterGame *game, MusterGame *other, MusterMonth month, int *n_shared)
{
  g_autoptr (GHashTable) faces = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  MusterGame *games[] = { game, other };
  int n_moved = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++) {
    g_autoptr (GPtrArray) events =
      muster_journal_list_month (muster_game_get_journal (games[i]), month);

    MUSTER_FOR_EACH (MusterEvent, event, events) {
      g_autofree char *key = muster_event_is_roll (event) ? muster_event_dup_key (event) : NULL;
      g_autofree char *id = key ? g_strdup_printf ("%s|d%d", key, event->sides) : NULL;
      const char *earlier = id ? g_hash_table_lookup (faces, id) : NULL;

      if (earlier != NULL) {
        ++*n_shared;
        n_moved += !g_str_equal (earlier, event->dice);
      } else if (id != NULL) {
        g_hash_table_insert (faces, g_steal_pointer (&id), (gpointer) event->dice);
      }
    }
  }

  return n_moved;
}

static MusterGame *
game_new (guint seed)
{
  MusterSeed secret = muster_secret_from_number (seed);
  MusterGame *game = muster_game_new_with_secret (&secret);

  /* The NPCs' rolls take most of the time, so one game has them. */
  fixture_house_rule (game, "rulings/npcs-die/value", seed == 1 ? "1" : "0");

  return game;
}

static void
play_month (MusterGame *game, GRand *rand)
{
  /* Those who come after the first month are civilians, and so are likelier to be in Paris. */
  society_prepare_random_month (game, rand,
                                muster_game_get_month (game) == IN_1630 (MARCH) ? 5 : N_PLAYERS);
  fixture_run_through (game, "aides");
  g_assert_true (disgraced_are_away (game));
  fixture_run_months (game, 1);
}

static void
test_hold_in_any_game (void)
{
  /* Without these, the games would prove little. */
  g_auto (GStrv) kinds = muster_words_split (
    "loan-made loan-returned money-sent borrowed-unasked disgraced-by-debt banished lady-won "
    "lady-left lover-wronged guest-treated purse-lost winnings office-given "
    "invested");
  g_autofree int *counts = g_new0 (int, g_strv_length (kinds));

  for (guint seed = 1; seed <= count_seeds (); seed++) {
    g_autoptr (MusterGame) game = game_new (seed);
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);

    g_test_message ("Seed %u", seed);
    for (int month = 1; month <= N_MONTHS; month++) {
      play_month (game, rand);
      g_assert_true (ledgers_balance (game));
      g_assert_true (couples_agree (game));
      g_assert_true (money_is_conserved (game));
    }
    g_assert_true (reopens_sound (game));

    for (int i = 0; kinds[i] != NULL; i++)
      counts[i] += fixture_count (game, muster_event_kind_lookup (kinds[i]), NULL);
  }

  for (int i = 0; kinds[i] != NULL; i++) {
    g_test_message ("%s: %d", kinds[i], counts[i]);
    if (counts[i] == 0)
      g_test_fail_printf ("No game had a %s", kinds[i]);
  }
}

/* As a GM does it: the month is run, rewound, and run again with one man's orders changed. */
static void
test_correction_moves_no_dice (void)
{
  int n_shared = 0;

  for (guint seed = 1; seed <= count_seeds (); seed++) {
    g_autoptr (MusterGame) game = game_new (seed);
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);

    for (int i = 0; i < 4; i++) {
      MusterMonth month = muster_game_get_month (game);
      g_autoptr (MusterGame) first = NULL;
      g_autoptr (GPtrArray) men = NULL;

      play_month (game, rand);
      first = saving_reopen (game);

      g_assert_true (muster_runner_rewind (game, NULL));
      men = muster_sheet_list_players (game);
      society_give_random_orders (game, rand,
                                  men->pdata[g_rand_int_range (rand, 0, (int) men->len)]);
      fixture_run_months (game, 1);

      g_assert_cmpint (count_moved_dice (first, game, month, &n_shared), ==, 0);
      g_assert_true (ledgers_balance (game) && couples_agree (game) && money_is_conserved (game));
    }
  }

  g_assert_cmpint (n_shared, >, 500);
}

static void
test_each_can_fail (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = society_man (game, "AdT", 8, 1000);
  const MusterSheet *other = society_man (game, "JdV", 8, 1000);
  const MusterLady *lady = society_lady (game, "Roxanne", 8, LADY_PLAIN, man);

  g_assert_true (ledgers_balance (game) && couples_agree (game) && money_is_conserved (game) &&
                 disgraced_are_away (game) && reopens_sound (game));

  muster_game_begin (game, "Tamper");
  MUSTER_TELL (game, LOAN_MADE, .who = man->id, .other = other->id, .crowns = -1);
  g_assert_false (money_is_conserved (game));
  MUSTER_TELL (game, LOAN_TAKEN, .who = other->id, .other = man->id, .crowns = 1);
  g_assert_false (money_is_conserved (game));

  MUSTER_EDIT (game, man)->sp++;
  g_assert_false (ledgers_balance (game));
  MUSTER_EDIT (game, man)->sp--;
  MUSTER_EDIT (game, man)->cash++;
  g_assert_false (ledgers_balance (game));

  MUSTER_EDIT (game, muster_standing_get (game, other))->lady = lady->id;
  g_assert_false (couples_agree (game));
  muster_society_disgrace (game, man, 1);
  g_assert_false (disgraced_are_away (game));

  g_assert_true (muster_game_commit (game, NULL));
  g_assert_false (reopens_sound (game));
}

static void
test_moved_dice_are_seen (void)
{
  g_autoptr (MusterGame) game = game_new (1);
  g_autoptr (MusterGame) other = game_new (2);
  int n_shared = 0;

  fixture_run_months (game, 1);
  fixture_run_months (other, 1);

  g_assert_cmpint (count_moved_dice (game, other, IN_1630 (MARCH), &n_shared), >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/society/properties/hold-in-any-game", test_hold_in_any_game);
  g_test_add_func ("/society/properties/correction-moves-no-dice", test_correction_moves_no_dice);
  g_test_add_func ("/society/properties/each-can-fail", test_each_can_fail);
  g_test_add_func ("/society/properties/moved-dice-are-seen", test_moved_dice_are_seen);

  return g_test_run ();
}
