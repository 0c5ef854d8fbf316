/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-front-factors.h"
#include "muster-simulate.h"
#include "published.h"

#define MARCH MUSTER_MONTH (1630, 3)
#define APRIL (MARCH + 1)
#define MAY (MARCH + 2)

/* A month in which AdT and JdV, who are at the front, come to no harm. */
static void
run_quiet_month (MusterGame *game)
{
  fixture_dice (game, "AdT|death|", "1 1");
  fixture_dice (game, "JdV|death|", "1 1");
  fixture_run_months (game, 1);
}

static MusterGame *
create_game (void)
{
  MusterGame *game = fixture_game ();

  g_assert_true (muster_edit_field (game, fixture_man (game, "AdT", "13th", MUSTER_RANK_PRIVATE),
                                    "name", "Armand", NULL));
  fixture_man (game, "JdV", "PM", MUSTER_RANK_CAPTAIN);
  g_assert_true (muster_publishing_set_verifiable (game, TRUE, NULL));
  g_assert_true (muster_edition_set_deadline (game, MARCH, "Monday", NULL));
  g_assert_true (muster_edition_set_deadline (game, APRIL, "Tuesday", NULL));
  run_quiet_month (game);

  return game;
}

/* Every file's name and text. Cairo numbers its drawings, so they are left out. */
static char *
read_site (MusterGame *game)
{
  g_autoptr (MusterBundle) site = published_site (game);
  GString *all = g_string_new (NULL);

  MUSTER_FOR_EACH (MusterBundleFile, file, site->files) {
    g_autofree char *text = published_read (file->path, file->contents);
    const char *rest = text;

    g_string_append_printf (all, "[%s]\n", file->path);
    for (const char *svg; (svg = strstr (rest, "<svg")) != NULL; rest = strstr (svg, "</svg>"))
      g_string_append_len (all, rest, svg - rest);
    g_string_append (all, rest);
  }

  return g_string_free (all, FALSE);
}

static void
assert_site (MusterGame *game, const char *expected)
{
  g_autofree char *site = read_site (game);

  g_assert_cmpstr (site, ==, expected);
}

static void
assert_warnings (MusterGame *game, const char *expected)
{
  g_autoptr (MusterBundle) site = published_site (game);
  g_autofree char *all =
    site->warnings->len > 0 ? g_strjoinv (" ", (GStrv) site->warnings->pdata) : NULL;

  g_assert_cmpstr (all, ==, expected);
}

/* 4.7.4.1: 10 is above a Private's death target. The month is left half run. */
static void
kill_armand (MusterGame *game)
{
  const MusterSheet *man = muster_sheet_lookup (game, "AdT");

  fixture_dice (game, "AdT|death|", "5 5");
  fixture_dice (game, "JdV|death|", "1 1");
  fixture_run_through (game, "results");
  fixture_result (game, muster_front_get_result_unit (game, man)->id, 4);
  fixture_run_through (game, "fates");
  g_assert_cmpint (man->fate, ==, MUSTER_FATE_DEAD);
}

static void
test_unpublished_month (void)
{
  g_autoptr (MusterGame) game = create_game ();
  g_autofree char *march = NULL, *april = NULL;

  published_mark (game, MARCH);
  march = read_site (game);
  published_assert_has (march, "[dice-1630-03.txt]");
  published_assert_has (march, "Monday");
  assert_warnings (game, NULL);

  kill_armand (game);
  assert_site (game, march);
  fixture_run_months (game, 1);
  assert_site (game, march);
  assert_warnings (game, "April 1630 is left out, because it has not been published.");

  /* The rewind reaches April from within May too. */
  fixture_run_through (game, "results");
  assert_site (game, march);
  g_assert_cmpint (muster_game_get_month (game), ==, MAY);

  published_mark (game, APRIL);
  april = read_site (game);
  published_assert_has (april, "[dice-1630-04.txt]");
  published_assert_has (april, "Tuesday");
  published_assert_has (april, "<td>Dead</td>");
}

static void
test_rewound_and_corrected (void)
{
  g_autoptr (MusterGame) game = create_game ();
  g_autofree char *march = NULL, *april = NULL, *corrected = NULL;

  published_mark (game, MARCH);
  march = read_site (game);
  run_quiet_month (game);
  published_mark (game, APRIL);
  april = read_site (game);

  g_assert_true (muster_runner_rewind (game, NULL));
  assert_site (game, march);
  assert_warnings (game, "April 1630 is left out, because it has been rewound.");
  run_quiet_month (game);
  assert_site (game, april);

  g_assert_true (muster_runner_rewind (game, NULL));
  kill_armand (game);
  fixture_run_months (game, 1);
  assert_site (game, march);
  assert_warnings (game, "April 1630 is left out until you publish its correction.");

  published_mark (game, APRIL);
  corrected = read_site (game);
  published_assert_has (corrected, "<td>Dead</td>");
}

static void
test_only_edition_withdrawn (void)
{
  g_autoptr (MusterGame) game = create_game ();
  g_autofree char *site = NULL;

  published_mark (game, MARCH);
  g_assert_true (muster_runner_rewind (game, NULL));
  kill_armand (game);
  fixture_run_months (game, 1);

  site = read_site (game);
  published_assert_has (site, "The first number has yet to appear.");
  published_assert_has (site, "[dossier-AdT.html]");
  published_assert_lacks (site, "1630-03");
  published_assert_lacks (site, ">Dead<");
}

static void
test_gap (void)
{
  g_autoptr (MusterGame) game = create_game ();
  g_autoptr (MusterBundle) site = NULL;
  g_autofree char *all = NULL, *first = NULL, *last = NULL, *dossier = NULL;

  published_mark (game, MARCH);
  kill_armand (game);
  fixture_run_months (game, 2);
  published_mark (game, MAY);

  all = read_site (game);
  published_assert_lacks (all, "1630-04");
  published_assert_has (all, "May 1630</a></td><td>Spring 1630</td><td class=\"number\">3<");

  site = published_site (game);
  first = published_read_file (site, "gazette-1630-03.html");
  last = published_read_file (site, "gazette-1630-05.html");
  dossier = published_read_file (site, "dossier-AdT.html");
  published_assert_has (first, "<a href=\"gazette-1630-05.html\">Next");
  published_assert_has (last, "<a href=\"gazette-1630-03.html\">Previous");
  published_assert_has (dossier, "Armand");
  published_assert_lacks (dossier, "April 1630");
}

static void
test_death_beyond_the_rewind (void)
{
  g_autoptr (MusterGame) game = create_game ();
  g_autofree char *site = NULL;

  published_mark (game, MARCH);
  kill_armand (game);
  fixture_run_months (game, 2);

  site = read_site (game);
  published_assert_has (site, "Armand</a></td><td>Private</td><td>13th Fusiliers</td><td></td>");
  published_assert_has (site, "<dt>Rank</dt><dd>Private</dd>");
  published_assert_lacks (site, ">Dead<");
  published_assert_lacks (site, "May 1630");
}

/* However the game goes on beyond the rewind's reach, the site must be the same. */
static void
test_far_ahead (void)
{
  MusterSeed secret = muster_secret_from_number (3);
  g_autoptr (MusterGame) game = muster_game_new_with_secret (&secret);
  g_autofree char *site = NULL;

  g_assert_true (muster_simulate (game, 20, 4, NULL, NULL));
  for (MusterMonth month = MARCH; month < MARCH + 4; month++)
    published_mark (game, month);

  for (int i = 0; i < 2; i++)
    g_assert_true (muster_simulate_month (game, 20, NULL));
  site = read_site (game);
  published_assert_has (site, "[gazette-1630-06.html]");
  published_assert_has (site, "Service Record");
  published_assert_lacks (site, "1630-07");
  assert_warnings (
    game,
    "July 1630 to August 1630 are left out, because they have not been published. "
    "The army list and the details of the sheets are left out, because they would tell of later months.");

  for (int i = 0; i < 18; i++)
    g_assert_true (muster_simulate_month (game, 24, NULL));
  assert_site (game, site);
}

static void
test_never_published (void)
{
  g_autoptr (MusterGame) game = create_game ();
  g_autofree char *site = read_site (game);
  MusterSeed seed = muster_game_get_seed (game, MARCH, MUSTER_AUDIENCE_EVERYONE, NULL);

  published_assert_has (site, "[gazette-1630-03.html]");
  published_assert_lacks (site, "dice-");
  published_assert_lacks (site, seed.hex);
  assert_warnings (game, "The dice are left out, because no month has been published.");
  g_assert_true (muster_publishing_get (game)->is_verifiable);

  kill_armand (game);
  assert_site (game, site);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/site/unpublished-month", test_unpublished_month);
  g_test_add_func ("/site/rewound-and-corrected", test_rewound_and_corrected);
  g_test_add_func ("/site/only-edition-withdrawn", test_only_edition_withdrawn);
  g_test_add_func ("/site/gap", test_gap);
  g_test_add_func ("/site/death-beyond-the-rewind", test_death_beyond_the_rewind);
  g_test_add_func ("/site/far-ahead", test_far_ahead);
  g_test_add_func ("/site/never-published", test_never_published);

  return g_test_run ();
}
