/* SPDX-License-Identifier: MIT */

#include "config.h"

/* Plants markers in all that is private, and searches everything that goes out. */

#include "muster-dice-list.h"
#include "muster-event-text.h"
#include "muster-form.h"
#include "muster-history.h"
#include "muster-inputs.h"
#include "muster-ladies.h"
#include "muster-office.h"
#include "muster-simulate.h"
#include "published.h"

#define MARCH MUSTER_MONTH (1630, 3)
#define N_PLAYERS 3

typedef struct {
  char *text;
  const char *reader; /* the one player who may see it, or NULL for none */
  gboolean must_show; /* to that player, which proves that the search would find it */
  gboolean was_seen;
} Marker;

typedef struct {
  MusterGame *game;
  GArray *markers;
  GRand *rand;
} Plot;

static const char *
plant (Plot *self, const char *text, const char *reader, gboolean must_show)
{
  Marker marker = { g_ascii_strdown (text, -1), reader, must_show };

  g_array_append_val (self->markers, marker);

  return marker.text;
}

static const char *
plant_word (Plot *self, const char *reader, gboolean must_show)
{
  g_autofree char *word =
    g_strdup_printf ("zq%ux%d", self->markers->len, g_rand_int_range (self->rand, 100, 999));

  return plant (self, word, reader, must_show);
}

/* Every kind of event once, for a chance audience, with another player as its other party. */
static void
plant_events (Plot *self, GPtrArray *men)
{
  muster_game_begin_step (self->game, "open");

  for (MusterEventKind kind = 0; kind < MUSTER_N_EVENT_KINDS; kind++) {
    int index = g_rand_int_range (self->rand, 0, N_PLAYERS);
    const MusterSheet *man = men->pdata[index], *other = men->pdata[(index + 1) % N_PLAYERS];
    gboolean is_his = g_rand_boolean (self->rand);
    const char *word = plant_word (self, is_his ? man->id : NULL, FALSE);
    gboolean is_roll = g_rand_boolean (self->rand);

    /* Past the check of terms, as a file's events come. */
    muster_history_push_event (
      muster_game_get_history (self->game),
      &(MusterEvent){ .kind = kind,
                      .month = muster_game_get_month (self->game),
                      .step = "open",
                      .audience = is_his ? MUSTER_AUDIENCE_PLAYER : MUSTER_AUDIENCE_GM,
                      .who = man->id,
                      .other = other->id,
                      .unit = "KM",
                      .rank = word,
                      .what = word,
                      .text = word,
                      .other_text = word,
                      .which = word,
                      .sides = is_roll ? 6 : 0,
                      .dice = is_roll ? "3" : NULL });
  }

  g_assert_true (muster_game_commit (self->game, NULL));
}

static void
plant_in_man (Plot *self, const MusterSheet *man)
{
  g_autofree char *email = g_strconcat (plant_word (self, man->id, FALSE), "@example.org", NULL);
  int allowance = g_rand_int_range (self->rand, 90000, 99999);
  g_autofree char *sum = g_strdup_printf ("%d crowns", allowance);
  MusterDispatch *sent;

  g_assert_true (muster_edit_field (self->game, man, "email", email, NULL));
  g_assert_true (
    muster_edit_field (self->game, man, "player", plant_word (self, man->id, TRUE), NULL));
  g_assert_true (muster_note_add (self->game, man, plant_word (self, NULL, FALSE), NULL));
  fixture_set (self->game, man, "allowance", allowance);
  plant (self, sum, man->id, TRUE);

  muster_game_begin (self->game, "Plant");
  sent = muster_dispatch_replace (self->game, man, MUSTER_SCOPE_MONTH, MARCH);
  sent->notes = plant_word (self, NULL, FALSE);
  sent->text = plant_word (self, NULL, FALSE);
  g_assert_true (muster_game_commit (self->game, NULL));
  fixture_order (self->game, man, TRICKERY, .text = plant_word (self, man->id, TRUE));

  plant (self, muster_game_get_seed (self->game, MARCH, MUSTER_AUDIENCE_PLAYER, man->id).hex,
         man->id, TRUE);
  plant (self, muster_game_get_seed (self->game, MARCH + 1, MUSTER_AUDIENCE_PLAYER, man->id).hex,
         NULL, FALSE);
}

static gboolean
is_for (const MusterBundleFile *file, const char *reader)
{
  g_autofree char *ending = g_strconcat (reader ? reader : "", "-1630-0", NULL);
  const char *name = strchr (file->path, '/');

  if (reader == NULL || name == NULL)
    return FALSE;

  name = g_str_has_prefix (file->path, "mail/") ? name : strchr (name, '-');

  return g_str_has_prefix (name + 1, ending);
}

static void
search (Plot *self, const MusterBundle *bundle)
{
  MUSTER_FOR_EACH (MusterBundleFile, file, bundle->files) {
    g_autofree char *text = published_read (file->path, file->contents);
    g_autofree char *lower = g_ascii_strdown (text, -1);

    for (guint i = 0; i < self->markers->len; i++) {
      Marker *marker = &g_array_index (self->markers, Marker, i);

      if (strstr (lower, marker->text) == NULL)
        continue;
      if (!is_for (file, marker->reader))
        g_error ("%s gives away “%s”", file->path, marker->text);
      marker->was_seen = TRUE;
    }
  }
}

static void
test_markers (gconstpointer data)
{
  guint seed = GPOINTER_TO_UINT (data);
  MusterSeed secret = muster_secret_from_number (seed);
  g_autoptr (MusterGame) game = muster_game_new_with_secret (&secret);
  g_autoptr (GArray) markers = g_array_new (FALSE, FALSE, sizeof (Marker));
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GPtrArray) men = NULL;
  g_autoptr (MusterBundle) site = NULL;
  Plot plot = { game, markers, rand };

  g_assert_true (muster_simulate_add_players (game, N_PLAYERS, NULL));
  g_assert_true (muster_publishing_set_verifiable (game, TRUE, NULL));
  men = muster_sheet_list_players (game);
  MUSTER_FOR_EACH (MusterSheet, man, men)
    plant_in_man (&plot, man);

  plant (&plot, secret.hex, NULL, FALSE);
  plant (&plot, muster_game_get_seed (game, MARCH, MUSTER_AUDIENCE_GM, NULL).hex, NULL, FALSE);
  plant (&plot, muster_game_get_seed (game, MARCH + 1, MUSTER_AUDIENCE_EVERYONE, NULL).hex, NULL,
         FALSE);

  /* The second time round, all that is planted is also part of a correction. */
  for (int round = 0; round < 2; round++) {
    g_autoptr (MusterBundle) month = NULL;

    g_assert_true (round == 0 || muster_runner_rewind (game, NULL));
    plant_events (&plot, men);
    fixture_run_months (game, 1);
    month = published_month (game, MARCH);
    g_assert_cmpint (published_lookup (month, "correction-1630-03.pdf") != NULL, ==, round);
    search (&plot, month);
  }

  site = published_site (game);
  search (&plot, site);

  for (guint i = 0; i < markers->len; i++) {
    Marker *marker = &g_array_index (markers, Marker, i);

    if (marker->must_show && !marker->was_seen)
      g_error ("“%s” is in no report of %s", marker->text, marker->reader);
    g_free (marker->text);
  }
}

static void
test_public_fields (void)
{
  static const char *const cases[][2] = {
    { "player", "Player</dt><dd>Anne" },
    { "sl", "Social level</dt><dd>8" },
    { "sp", "Status points" },
    { "cash", "1000 crowns" },
    { "allowance", "Allowance" },
    { "horses", "Horses" },
    { "ma", "Military ability</dt><dd>4" },
    { "strength", "Strength" },
    { "constitution", "Constitution" },
    { "sheet-endurance", "100 of 100" },
    { "sheet-expertise", "Rapier" },
  };
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *man = fixture_man (game, "AdT", "KM", MUSTER_RANK_CAPTAIN);

  g_assert_cmpuint (G_N_ELEMENTS (cases), ==,
                    g_strv_length ((GStrv) muster_publishing_field_terms));
  g_assert_true (muster_edit_field (game, man, "player", "Anne", NULL));
  g_assert_true (muster_publishing_set_shown (game, "sl", FALSE, NULL));

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterBundle) site = NULL;
    g_autofree char *page = NULL, *gazette = NULL;

    g_assert_true (muster_publishing_set_shown (game, cases[i][0], TRUE, NULL));
    site = published_site (game);
    page = published_read_file (site, "dossier-AdT.html");
    gazette = published_report (game, "gazette", NULL, MARCH);

    for (gsize j = 0; j < G_N_ELEMENTS (cases); j++)
      g_assert_cmpint (strstr (page, cases[j][1]) != NULL, ==, i == j);
    g_assert_cmpint (strstr (gazette, " SL ") != NULL, ==, g_str_equal (cases[i][0], "sl"));
    g_assert_true (muster_game_undo (game));
  }
}

static void
test_private_level (void)
{
  g_autoptr (MusterGame) game = fixture_game ();

  fixture_man (game, "AdT", NULL, MUSTER_RANK_CIVILIAN);
  fixture_run_months (game, 1);

  /* With no status points at all he sinks from 8. */
  for (int shown = TRUE; shown >= FALSE; shown--) {
    g_autofree char *gazette = NULL, *own = NULL;

    g_assert_true (muster_publishing_set_shown (game, "sl", shown, NULL));
    gazette = published_report (game, "gazette", NULL, MARCH);
    own = published_report (game, "player", "AdT", MARCH);
    g_assert_cmpint (strstr (gazette, "social level 7") != NULL, ==, shown);
    published_assert_has (own, "social level 7.");
  }
}

/* Society's secrets, which are listed here from Paris A.6 and not read from the events' audiences.
 */

#define N_IN_SOCIETY 12

static gboolean
is_secret_of_society (const MusterEvent *event)
{
  const char *id = muster_event_kind_get_info (event->kind)->id;

  if (g_str_has_prefix (id, "favour") || g_str_has_prefix (id, "loan"))
    return TRUE;

  return event->crowns != 0
           ? event->kind != MUSTER_EVENT_REPAID
           : muster_words_contain (
               "lady-favour demand-made demand-received debt-unpaid support-unpaid dues-unpaid "
               "call-made blocks-forfeited not-received lady-out suit-failed courting "
               "indiscretion at-bawdyhouse footpads gossip purse-empty house bet",
               id);
}

static MusterGame *
generate (guint seed, int n_months)
{
  MusterSeed secret = muster_secret_from_number (seed);
  MusterGame *game = muster_game_new_with_secret (&secret);

  g_assert_true (muster_society_is_on (game));
  g_assert_true (muster_simulate (game, N_IN_SOCIETY, n_months, NULL, NULL));
  g_assert_true (muster_publishing_set_verifiable (game, TRUE, NULL));

  return game;
}

static void
append_take (GString *text, char *part)
{
  g_string_append (text, part);
  g_free (part);
}

static void
append_dice (GString *text, MusterGame *game, MusterMonth month, const char *reader)
{
  g_autoptr (MusterDiceList) dice = muster_dice_list_new (game, month, reader);

  append_take (text, muster_dice_list_print (dice));
}

/* Empty for a man who gets none. */
static char *
dup_form (MusterGame *game, const char *reader)
{
  const MusterSheet *man = muster_sheet_lookup (game, reader);
  g_autoptr (MusterFormWriter) writer = muster_form_writer_new (game);

  return muster_form_check (game, man, NULL) ? muster_form_write (writer, man) : g_strdup ("");
}

/* All that @reader is sent for the month just run; or for NULL all that the public can read. */
static char *
read_everything (MusterGame *game, const char *reader)
{
  MusterMonth month = muster_game_get_month (game) - 1;
  GString *text = g_string_new (NULL);
  /* Cairo numbers the surfaces of the charts as it goes. */
  g_autoptr (GRegex) surface = g_regex_new ("surface[0-9]+", 0, 0, NULL);
  g_autoptr (MusterBundle) site = NULL;

  append_dice (text, game, month, reader);
  append_take (text, published_report (game, reader ? "player" : "gazette", reader, month));
  append_take (text, published_report (game, reader ? "dossier" : "army", reader, month));
  if (reader != NULL) {
    append_take (text, dup_form (game, reader));
    return g_string_free (text, FALSE);
  }

  site = published_site (game);
  MUSTER_FOR_EACH (MusterBundleFile, file, site->files) {
    g_autofree char *page = published_read (file->path, file->contents);

    append_take (text, g_regex_replace_literal (surface, page, -1, 0, "", 0, NULL));
  }

  return g_string_free (text, FALSE);
}

/* Returns how many of his own he was told of. */
static int
search_for_secrets (MusterGame *game, const char *reader)
{
  g_autoptr (GPtrArray) results = muster_results_list (game, muster_game_get_month (game) - 1);
  g_autofree char *text = read_everything (game, reader);
  int n_own = 0;

  MUSTER_FOR_EACH (MusterEvent, event, results) {
    g_autofree char *sentence =
      is_secret_of_society (event) ? muster_event_dup_text (game, event) : NULL;
    g_autofree char *key = muster_event_dup_key (event);

    if (sentence == NULL || (strstr (text, sentence) == NULL && strstr (text, key) == NULL))
      continue;
    if (reader == NULL || !muster_same (event->who, reader))
      g_error ("%s can read “%s”", reader ? reader : "Anybody", sentence);
    n_own++;
  }

  return n_own;
}

static void
test_society (gconstpointer data)
{
  g_autoptr (MusterGame) game = generate (GPOINTER_TO_UINT (data), 6);
  int n_own = 0;

  /* September to December: the investments' returns and calls, and both rounds of offices. */
  for (int i = 0; i < 4; i++) {
    g_autoptr (GPtrArray) men = NULL;

    g_assert_true (muster_simulate_month (game, N_IN_SOCIETY, NULL));
    men = muster_sheet_list_players (game);
    search_for_secrets (game, NULL);
    MUSTER_FOR_EACH (MusterSheet, man, men)
      n_own += search_for_secrets (game, man->id);
  }

  g_assert_cmpint (n_own, >, 0);
}

static const MusterSheet *
add_plotter (MusterGame *game, const char *id)
{
  const MusterSheet *man = fixture_man (game, id, NULL, MUSTER_RANK_CIVILIAN);

  fixture_set (game, man, "sl", 4);
  fixture_set (game, man, "cash", 9000);
  muster_game_begin (game, "Plant");
  MUSTER_EDIT (game, man)->favours = "9";
  g_assert_true (muster_game_commit (game, NULL));

  return man;
}

static const MusterPost *
find_post_for (MusterGame *game, const MusterSheet *man)
{
  g_autoptr (GPtrArray) posts = muster_office_list (game);

  MUSTER_FOR_EACH (MusterPost, post, posts) {
    const MusterSheet *appointer = muster_office_get_appointer (game, post);

    if (muster_office_judge (game, man, post) == NULL && (appointer == NULL || appointer->is_npc))
      return post;
  }

  g_assert_not_reached ();
}

static void
give_secret_orders (MusterGame *game,
                    const MusterSheet *man,
                    const MusterSheet *friend,
                    const MusterLady *lady)
{
  fixture_order (game, man, BORROW, .number = 300);
  fixture_order (game, man, INVEST, .number = 2000, .word = "arms");
  fixture_order (game, man, LEND, .who = friend->id, .number = 77);
  fixture_order (game, friend, BORROW_FROM, .who = man->id, .number = 77);
  fixture_order (game, man, TOADY, .week = 1, .who = "Vic");
  fixture_order (game, man, COURT, .week = 2, .word = lady->id);
  fixture_order (game, man, BAWDYHOUSE, .week = 3);
  fixture_order (game, man, GAMBLE, .week = 3, .number = 2, .other_number = 40);
  fixture_dice (game, "Pa|courting|2", "1");
  fixture_dice (game, "Pa|footpads|3", "1");
}

/* A generated game's October. In one version Pa lives in secret and uses a favour against Vic. In
 * the other he stays at home, and the favour is Pb's. */
static MusterGame *
play_twin (guint seed, gboolean has_secrets)
{
  MusterGame *game = generate (seed, 7);
  const MusterSheet *plotters[2], *victim;
  const MusterLady *lady;

  /* A man's level is public, and would follow his SP. */
  fixture_house_rule (game, "rulings/social-levels/value", "0");
  g_assert_true (muster_simulate_give_orders (game, NULL));
  plotters[0] = add_plotter (game, "Pa");
  plotters[1] = add_plotter (game, "Pb");
  victim = fixture_man (game, "Vic", "KM", MUSTER_RANK_SUBALTERN);

  muster_game_begin (game, "Plant");
  lady = muster_lady_add (game, "Zélie");
  MUSTER_EDIT (game, lady)->sl = 5;
  g_assert_true (muster_game_commit (game, NULL));

  fixture_order (game, victim, APPLY, .post = find_post_for (game, victim)->id);
  fixture_order (game, plotters[!has_secrets], FAVOUR_OPPOSE, .number = 9, .who = "Vic");
  if (has_secrets)
    give_secret_orders (game, plotters[0], plotters[1], lady);
  for (gsize i = 0; i < G_N_ELEMENTS (plotters); i++)
    fixture_order (game, plotters[i], REST, .week = 4);
  fixture_run_months (game, 1);

  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_FAVOUR_SPENT, plotters[!has_secrets]->id), ==,
                   1);

  return game;
}

static void
compare_twins (MusterGame *one, MusterGame *other, const char *reader)
{
  g_autofree char *first = read_everything (one, reader);
  g_autofree char *second = read_everything (other, reader);
  gsize same = 0;

  while (first[same] != '\0' && first[same] == second[same])
    same++;
  if (first[same] != second[same])
    g_error ("%s can tell “%.80s” from “%.80s”", reader ? reader : "Anybody", first + same,
             second + same);
}

/* Whatever its wording, a leak would make the two differ. */
static void
test_twins (gconstpointer data)
{
  static const MusterEventKind deeds[] = {
    MUSTER_EVENT_BORROWED,     MUSTER_EVENT_INVESTED,    MUSTER_EVENT_LOAN_MADE,
    MUSTER_EVENT_NOT_RECEIVED, MUSTER_EVENT_SUIT_FAILED, MUSTER_EVENT_AT_BAWDYHOUSE,
  };
  g_autoptr (MusterGame) secretive = play_twin (GPOINTER_TO_UINT (data), TRUE);
  g_autoptr (MusterGame) plain = play_twin (GPOINTER_TO_UINT (data), FALSE);
  g_autoptr (GPtrArray) men = muster_sheet_list_players (plain);

  for (gsize i = 0; i < G_N_ELEMENTS (deeds); i++)
    g_assert_cmpint (fixture_count (secretive, deeds[i], "Pa"), ==, 1);

  compare_twins (secretive, plain, NULL);
  MUSTER_FOR_EACH (MusterSheet, man, men) {
    if (!muster_words_contain ("Pa Pb", man->id))
      compare_twins (secretive, plain, man->id);
  }
}

/* What a form leaves out could tell as much as what it holds. A colonel's has the most to leave
 * out. */
static void
test_form_offers (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *own = fixture_man (game, "AdT", "KM", MUSTER_RANK_CAPTAIN);
  const MusterSheet *stranger = fixture_man (game, "YK", NULL, MUSTER_RANK_CIVILIAN);
  g_autoptr (MusterBundle) site = NULL, later_site = NULL;
  g_autofree char *before = NULL, *after = NULL;

  fixture_man (game, "Col", "KM", MUSTER_RANK_COLONEL);
  g_assert_true (muster_publishing_set_shown (game, "sl", FALSE, NULL));
  fixture_set (game, own, "sl", 20);
  fixture_set (game, own, "ma", 9);
  before = dup_form (game, "Col");
  site = published_site (game);
  published_assert_has (before, "\"id\":\"appoint\"");

  fixture_set (game, own, "sl", 1);
  fixture_set (game, own, "ma", 1);
  fixture_set (game, own, "cash", 0);
  fixture_order (game, stranger, JOIN, .week = 1, .unit = "KM");
  fixture_order (game, stranger, CHALLENGE, .who = "Col");
  after = dup_form (game, "Col");
  later_site = published_site (game);

  g_assert_true (g_str_equal (before, after));
  g_assert_true (g_bytes_equal (published_lookup (site, "order-form.html")->contents,
                                published_lookup (later_site, "order-form.html")->contents));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/secrecy/markers/1", GUINT_TO_POINTER (1), test_markers);
  g_test_add_data_func ("/secrecy/markers/2", GUINT_TO_POINTER (2), test_markers);
  g_test_add_data_func ("/secrecy/society/1", GUINT_TO_POINTER (1), test_society);
  g_test_add_data_func ("/secrecy/society/2", GUINT_TO_POINTER (2), test_society);
  g_test_add_data_func ("/secrecy/twins/1", GUINT_TO_POINTER (1), test_twins);
  g_test_add_data_func ("/secrecy/twins/2", GUINT_TO_POINTER (2), test_twins);
  g_test_add_func ("/secrecy/form-offers", test_form_offers);
  g_test_add_func ("/secrecy/public-fields", test_public_fields);
  g_test_add_func ("/secrecy/private-level", test_private_level);

  return g_test_run ();
}
