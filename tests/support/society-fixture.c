/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "society-fixture.h"

#include "muster-affairs.h"
#include "muster-ladies.h"

MusterGame *
society_game_in (MusterMonth month)
{
  MusterGame *game = fixture_society_game ();

  fixture_skip_to (game, month);

  return game;
}

const MusterSheet *
society_soldier (MusterGame *game, const char *id, int sl, const char *regiment, MusterRank rank)
{
  const MusterSheet *man = fixture_man (game, id, regiment, rank);

  fixture_set (game, man, "sl", sl);
  society_give (game, man, "Fallback orders:\nWeek 4: rest");

  return man;
}

const MusterSheet *
society_man (MusterGame *game, const char *id, int sl, int cash)
{
  const MusterSheet *man = society_soldier (game, id, sl, NULL, MUSTER_RANK_CIVILIAN);

  fixture_set (game, man, "cash", cash);

  return man;
}

void
society_set (MusterGame *game, const MusterSheet *man, const char *field, const char *value)
{
  g_autoptr (GError) error = NULL;

  muster_edit_field (game, man, field, value, &error);
  g_assert_no_error (error);
}

const MusterSheet *
society_member (MusterGame *game, const char *id, int sl, const char *club)
{
  const MusterSheet *man = society_man (game, id, sl, 1000);

  society_set (game, man, "club", club);

  return man;
}

const MusterSheet *
society_official (MusterGame *game, const char *id, int sl, const char *office)
{
  const MusterSheet *man = society_man (game, id, sl, 1000);

  fixture_move (game, man, fixture_post (game, office));

  return man;
}

const MusterLady *
society_lady (MusterGame *game,
              const char *name,
              int sl,
              LadyTraits traits,
              const MusterSheet *lover)
{
  MusterLady *lady;

  muster_game_begin (game, "Lady");
  lady = MUSTER_EDIT (game, muster_lady_add (game, name));
  lady->sl = sl;
  lady->is_beautiful = (traits & LADY_BEAUTIFUL) != 0;
  lady->is_influential = (traits & LADY_INFLUENTIAL) != 0;
  lady->is_wealthy = (traits & LADY_WEALTHY) != 0;
  g_assert_true (muster_game_commit (game, NULL));

  if (lover != NULL)
    society_set (game, lover, "mistress", name);

  return lady;
}

void
society_give (MusterGame *game, const MusterSheet *man, const char *text)
{
  g_autofree char *whole = g_strdup_printf ("Character: %s\n%s", man->id, text);

  fixture_give (game, whole);
}

static void
script (MusterGame *game, const MusterSheet *man, const char *roll, const char *faces)
{
  g_autofree char *key = g_strjoin ("|", man->id, roll, NULL);

  fixture_dice (game, key, faces);
}

void
society_roll (MusterGame *game, const MusterSheet *man, const char *roll, int die)
{
  script (game, man, roll, muster_game_intern_take (game, g_strdup_printf ("%d", die)));
}

void
society_spare (MusterGame *game, const MusterSheet *man)
{
  static const char *const rolls[] = { "death|", "mention|", "promotion|", "loot|" };

  for (gsize i = 0; i < G_N_ELEMENTS (rolls); i++)
    script (game, man, rolls[i], "1 1");
}

void
society_run_weeks (MusterGame *game)
{
  fixture_run_through (game, "week-4");
}

void
society_run_with_cash (MusterGame *game, const MusterSheet *man, int cash)
{
  fixture_run_through (game, "brevets");
  fixture_set (game, man, "cash", cash);
  fixture_run_months (game, 1);
}

void
society_script_blows (MusterGame *game,
                      const MusterSheet *winner,
                      const MusterSheet *loser,
                      int week,
                      int n_rounds)
{
  g_autofree char *initiative =
    g_strdup_printf ("%s|duel-initiative|%d/%s/1", winner->id, week, loser->id);

  fixture_dice_of (game, initiative, 10, "1");
  for (int round = 1; round <= n_rounds; round++) {
    g_autofree char *attack =
      g_strdup_printf ("%s|duel-attack|%d/%s/%d", winner->id, week, loser->id, round);
    g_autofree char *defence =
      g_strdup_printf ("%s|duel-defence|%d/%s/%d", loser->id, week, winner->id, round);

    fixture_dice_of (game, attack, 5, "5");
    fixture_dice_of (game, defence, 5, "1");
  }
}

void
society_script_duel (MusterGame *game,
                     const MusterSheet *winner,
                     const MusterSheet *loser,
                     int week,
                     int n_rounds)
{
  g_autofree char *cause = g_strdup_printf ("%s|duel-cause|%s", winner->id, loser->id);

  fixture_order (game, winner, CHALLENGE, .who = loser->id, .number = week, .word = "this-month");
  fixture_order (game, loser, ACCEPT_CHALLENGE, .who = winner->id);
  fixture_answer (game, cause, "valid-cause");
  society_script_blows (game, winner, loser, week, n_rounds);
}

gboolean
society_has_cause (MusterGame *game, const MusterSheet *man, const MusterSheet *other)
{
  const MusterAffair *affair = muster_affair_lookup (game, man->id, other->id);

  return affair != NULL && muster_affair_is_offended (affair, man);
}

const char *
society_get_bar (MusterGame *game, const MusterSheet *man)
{
  const char *bar = NULL;

  MUSTER_FOR_EACH (MusterEvent, event, muster_journal_get_events (muster_game_get_journal (game))) {
    if (muster_same (event->who, man->id) && event->what != NULL &&
        muster_event_get_topic (event) == MUSTER_TOPIC_ORDERS)
      bar = event->what;
  }

  return bar;
}

int
society_sum_sp (MusterGame *game, const MusterSheet *man, MusterEventKind kind)
{
  int sp = 0;

  MUSTER_FOR_EACH (MusterEvent, event, muster_journal_get_events (muster_game_get_journal (game))) {
    if (event->kind == kind && muster_same (event->who, man->id))
      sp += event->sp;
  }

  return sp;
}

int
society_get_total (MusterGame *game, const MusterSheet *man, MusterEventKind kind)
{
  const MusterEvent *roll = fixture_event (game, kind, man->id);
  MusterThrow throw = muster_event_get_throw (roll);

  return muster_throw_get_total (&throw) + fixture_total (roll->bonus);
}
