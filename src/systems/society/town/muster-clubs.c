/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-clubs.h"

#include "muster-tell.h"

static const MusterClub *
lookup (MusterGame *game, const char *id)
{
  const MusterClub *club = muster_game_lookup (game, &muster_club_type, id);

  return club && !club->removed ? club : NULL;
}

const char *
muster_club_find_bar (MusterGame *game, const MusterSheet *man, const MusterClub *club)
{
  const char *regiment, *other;

  if (club == NULL)
    return "no-such-club";
  if (club == muster_club_of (game, man))
    return "member-already";
  if (muster_society_is_disgraced (game, man))
    return "in-disgrace-now";
  if (man->fate != MUSTER_FATE_LIVING)
    return "not-free";
  if (man->sl < muster_society_get_int (game, club, "sl"))
    return "club-needs-sl";

  regiment = muster_society_get_word (game, club, "regiment");
  other = muster_society_get_word (game, club, "other-regiment");
  if ((int) man->rank <
        muster_choice_lookup (muster_rank_terms, muster_society_get_word (game, club, "rank")) ||
      ((regiment || other) && (man->regiment == NULL || !(muster_same (man->regiment, regiment) ||
                                                          muster_same (man->regiment, other)))))
    return "club-needs-rank";

  return muster_ban_holds (game, man->id, club->id) ? "left-too-lately" : NULL;
}

int
muster_club_get_standing (MusterGame *game, const MusterClub *club)
{
  return club ? muster_society_get_int (game, club, "standing")
              : muster_society_get_figure (game, "town", "no-club");
}

/* His first choice that will have him. One that he is in already ends the list. */
static const MusterClub *
choose (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  const MusterClub *first = lookup (game, order->word);
  const char *bar = muster_club_find_bar (game, man, first);

  return bar == NULL || order->other_word == NULL || muster_same (bar, "member-already")
           ? first
           : lookup (game, order->other_word);
}

const char *
muster_clubs_judge_joining (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  return muster_club_find_bar (game, man, choose (game, man, order));
}

gboolean
muster_clubs_join (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  MusterGame *game = turn->game;
  const MusterClub *club = choose (game, man, order);

  if (club != lookup (game, order->word))
    muster_order_refuse (game, man, order,
                         muster_club_find_bar (game, man, lookup (game, order->word)));

  muster_society_leave_club (game, man, MUSTER_EVENT_CLUB_LEFT);
  MUSTER_EDIT (game, muster_standing_get (game, man))->club = club->id;
  MUSTER_TELL (game, CLUB_JOINED, .who = man->id, .record = muster_game_refer_to (game, club));

  return TRUE;
}

const char *
muster_clubs_judge_leaving (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  const MusterClub *club = muster_club_of (game, man);

  if (club == NULL)
    return "has-no-club";

  return order->word == NULL || muster_same (order->word, club->id) ? NULL : "not-a-member";
}

gboolean
muster_clubs_leave (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  muster_society_leave_club (turn->game, man, MUSTER_EVENT_CLUB_LEFT);

  return TRUE;
}

const MusterClub *
muster_club_get_sought (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  const MusterSheet *host =
    order->kind == MUSTER_ORDER_TOADY ? muster_sheet_lookup (game, order->who) : man;

  if (order->word != NULL)
    return lookup (game, order->word);

  return host ? muster_club_of (game, host) : NULL;
}

const char *
muster_clubs_judge_visit (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  const MusterClub *club = muster_club_get_sought (game, man, order);

  if (order->who != NULL && !muster_society_is_fellow (man, muster_sheet_lookup (game, order->who)))
    return "needs-fellow";
  if (order->kind == MUSTER_ORDER_TOADY)
    return NULL;
  if (club == NULL)
    return order->word ? "no-such-club" : "has-no-club";

  return club == muster_club_of (game, man) || order->who != NULL ? NULL : "not-a-member";
}

int
muster_clubs_get_dues (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  const MusterClub *club = lookup (game, order->word);

  return club != NULL ? muster_society_get_int (game, club, "dues") : 0;
}

gboolean
muster_clubs_is_member (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  const MusterClub *club = muster_club_of (game, man);

  return club != NULL && (order->word == NULL || muster_same (order->word, club->id));
}
