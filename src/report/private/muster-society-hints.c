/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-society-hints.h"

#include "muster-clubs.h"

/* Of the sums in the examples. */
#define STAKE 10
#define N_BETS 2

typedef struct {
  MusterGame *game;
  const MusterSheet *man;
  GArray *orders;
} Hints;

static gboolean
offer (const Hints *self, MusterOrder order)
{
  gboolean is_open = muster_order_judge (self->game, self->man, &order) == NULL;

  if (is_open)
    g_array_append_val (self->orders, order);

  return is_open;
}

#define OFFER(self, KIND, ...) \
  offer (self, (MusterOrder){ .kind = MUSTER_ORDER_##KIND, __VA_ARGS__ })

static Hints
begin (MusterGame *game, const MusterSheet *man)
{
  return (Hints){ game, man, g_array_new (FALSE, FALSE, sizeof (MusterOrder)) };
}

static void
offer_better_club (const Hints *self)
{
  g_autoptr (GPtrArray) clubs = muster_society_list (self->game, &muster_club_type);

  MUSTER_FOR_EACH (MusterClub, club, clubs) {
    if (club == muster_club_of (self->game, self->man) || OFFER (self, JOIN_CLUB, .word = club->id))
      return;
  }
}

GArray *
muster_society_hints_list_before (MusterGame *game, const MusterSheet *man)
{
  Hints self = begin (game, man);

  if (!muster_society_is_on (game))
    return self.orders;

  if (muster_society_is_in_paris (game, man)) {
    offer_better_club (&self);
    OFFER (&self, SPLENDOUR);
  }
  if (!OFFER (&self, REPAY_ALL))
    OFFER (&self, BORROW, .number = muster_society_get_figure (game, "loans", "unit"));

  return self.orders;
}

static void
offer_club (const Hints *self)
{
  const MusterClub *club = muster_club_of (self->game, self->man);

  if (!OFFER (self, VISIT_CLUB))
    return;

  OFFER (self, CAROUSE);
  OFFER (self, GAMBLE, .number = N_BETS,
         .other_number = MAX (muster_society_get_int (self->game, club, "least-bet"), STAKE));
}

/* The free lady who is nearest to his own level. */
static void
offer_suit (const Hints *self)
{
  g_autoptr (GPtrArray) ladies = muster_game_list_current (self->game, &muster_lady_type);
  const MusterLady *best = NULL;

  MUSTER_FOR_EACH (MusterLady, lady, ladies) {
    if (lady->lover == NULL &&
        (best == NULL || ABS (lady->sl - self->man->sl) < ABS (best->sl - self->man->sl)))
      best = lady;
  }

  if (best != NULL && OFFER (self, COURT, .word = best->id))
    OFFER (self, WITHDRAW);
}

/* A member of the nearest club above his own that has one in Paris. */
static void
offer_host (const Hints *self)
{
  g_autoptr (GPtrArray) men = muster_sheet_list_players (self->game);
  int own = muster_club_get_standing (self->game, muster_club_of (self->game, self->man));
  const MusterSheet *host = NULL;
  int nearest = 0;

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    int standing = muster_club_get_standing (self->game, muster_club_of (self->game, man));

    if (standing < own && standing > nearest && muster_society_is_in_paris (self->game, man)) {
      host = man;
      nearest = standing;
    }
  }

  if (host != NULL && OFFER (self, TOADY, .who = host->id))
    OFFER (self, CAROUSE);
}

GArray *
muster_society_hints_list_weeks (MusterGame *game, const MusterSheet *man)
{
  Hints self = begin (game, man);

  if (!muster_society_is_on (game))
    return self.orders;

  if (!OFFER (&self, VISIT_MISTRESS)) {
    if (OFFER (&self, BAWDYHOUSE))
      OFFER (&self, CAROUSE);
    offer_suit (&self);
  }
  offer_club (&self);
  offer_host (&self);
  if (OFFER (&self, PARTY))
    OFFER (&self, COSTS_PAID);

  return self.orders;
}
