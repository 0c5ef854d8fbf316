/* SPDX-License-Identifier: MIT */

#include "config.h"

/* Plants markers in all that is private, and searches everything that goes out. */

#include "muster-history.h"
#include "muster-inputs.h"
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
  g_autofree char *ending = g_strconcat (reader ? reader : "", "-1630-03.", NULL);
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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/secrecy/markers/1", GUINT_TO_POINTER (1), test_markers);
  g_test_add_data_func ("/secrecy/markers/2", GUINT_TO_POINTER (2), test_markers);
  g_test_add_func ("/secrecy/public-fields", test_public_fields);
  g_test_add_func ("/secrecy/private-level", test_private_level);

  return g_test_run ();
}
