/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-event-text.h"
#include "muster-gazette-lines.h"
#include "published.h"

#define MARCH MUSTER_MONTH (1630, 3)

static const char *const captains[] = { "A", "B", "C", "D" };

/* A game with a step open, so that a test can write March straight into its journal. */
static MusterGame *
begin_march (void)
{
  MusterGame *game = fixture_game ();

  for (gsize i = 0; i < G_N_ELEMENTS (captains); i++)
    fixture_man (game, captains[i], "KM", MUSTER_RANK_CAPTAIN);
  muster_game_begin_step (game, "front");

  return game;
}

static char *
end_march (MusterGame *game)
{
  MUSTER_EDIT (game, muster_game_get_state (game))->month++;
  g_assert_true (muster_game_commit (game, NULL));

  return published_report (game, "gazette", NULL, MARCH);
}

static void
kill_captains (MusterGame *game)
{
  for (gsize i = 0; i < G_N_ELEMENTS (captains); i++)
    MUSTER_TELL (game, KILLED, .who = captains[i], .unit = "KM", .rank = "captain");
}

static void
test_no_two_deaths_read_alike (void)
{
  g_autoptr (MusterGame) game = begin_march ();
  g_autofree char *gazette = NULL;

  kill_captains (game);
  gazette = end_march (game);

  published_assert_has (gazette, "is killed in action");
  published_assert_has (gazette, "falls at his post");
  published_assert_has (gazette, "A ball ends the career");
  published_assert_has (gazette, "is found among the dead");
}

static void
test_any_wording_can_be_reworded (void)
{
  g_autoptr (MusterGame) game = begin_march ();
  g_autofree char *key = NULL;
  const MusterEvent *death;

  kill_captains (game);
  g_free (end_march (game));
  death = fixture_event (game, MUSTER_EVENT_KILLED, "A");
  key = muster_gazette_dup_event_key (death);

  for (guint number = 0; number < MUSTER_MAX_WORDINGS; number++) {
    g_autofree char *original = muster_event_dup_wording (game, death, number);
    g_autofree char *text = NULL;

    g_assert_true (muster_rewording_set_text (game, MARCH, key, original, "A is no more.", NULL));
    text = muster_gazette_dup_event_text (game, death);
    g_assert_cmpstr (text, ==, "A is no more.");
  }
}

static void
test_wounded_prisoner_is_told_once (void)
{
  g_autoptr (MusterGame) game = begin_march ();
  g_autofree char *gazette = NULL, *wound = NULL, *capture = NULL;

  wound = muster_event_dup_text (
    game, MUSTER_TELL (game, WOUNDED, .who = "A", .unit = "KM", .rank = "captain"));
  capture = muster_event_dup_text (
    game, MUSTER_TELL (game, CAPTURED, .who = "A", .unit = "KM", .rank = "captain"));
  gazette = end_march (game);

  published_assert_has (gazette, capture);
  published_assert_lacks (gazette, wound);
}

static void
engage (MusterGame *game, const char *brigade, int force)
{
  const MusterPost *command =
    muster_post_of_unit (game, fixture_unit (game, brigade), MUSTER_ROLE_COMMANDER);

  MUSTER_TELL (game, FORCE_ENGAGED, .unit = brigade, .number = force, .what = "siege");
  MUSTER_TELL (game, FOUGHT, .who = command->holder, .unit = brigade, .number = 2,
               .what = "result-2");
}

static void
test_forces_come_in_order (void)
{
  g_autoptr (MusterGame) game = begin_march ();
  g_autofree char *gazette = NULL;

  engage (game, "brigade-1", 2);
  engage (game, "brigade-2", 1);
  gazette = end_march (game);

  g_assert_true (g_str_has_prefix (strstr (gazette, "Field Force"), "Field Force 1"));
}

static void
test_companies_share_a_row (void)
{
  static const char *const posts[] = { "PM-A-commander", "PM-C-commander", "GR-B-commander",
                                       "PM-1-commander" };
  g_autoptr (MusterGame) game = begin_march ();
  g_autofree char *gazette = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (posts); i++)
    MUSTER_TELL (game, VACANCY_ANNOUNCED, .post = fixture_post (game, posts[i])->id);
  gazette = end_march (game);

  published_assert_has (gazette, "Captains of A Company and C Company");
  published_assert_has (gazette, "Captain of B Company of the Gascon");
  published_assert_has (gazette, "Commander of the 1st Battalion of the Picardy");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/gazette-news/no-two-deaths-read-alike", test_no_two_deaths_read_alike);
  g_test_add_func ("/gazette-news/any-wording-can-be-reworded", test_any_wording_can_be_reworded);
  g_test_add_func ("/gazette-news/wounded-prisoner", test_wounded_prisoner_is_told_once);
  g_test_add_func ("/gazette-news/forces-in-order", test_forces_come_in_order);
  g_test_add_func ("/gazette-news/companies-share-a-row", test_companies_share_a_row);

  return g_test_run ();
}
