/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-town-simulate.h"

#include "muster-clubs.h"
#include "muster-duellist.h"
#include "muster-ladies.h"
#include "muster-order-handler.h"

#define MONTHS_OF_DUES 10
#define LADY_RANGE 3
#define PARTY_WEEK MUSTER_N_WEEKS

/* One man in so many gives parties, gambles, or backs away from a rival. */
#define HOSTS 4
#define GAMBLERS 5
#define SHY 2

static const MusterClub *
choose_club (const MusterPlayer *self)
{
  g_autoptr (GPtrArray) clubs = muster_society_list (self->game, &muster_club_type);
  const MusterClub *own = muster_club_of (self->game, self->man);

  MUSTER_FOR_EACH (MusterClub, club, clubs) {
    if (club == own)
      break;
    if (self->man->cash >= MONTHS_OF_DUES * muster_society_get_int (self->game, club, "dues") &&
        MUSTER_PLAYER_TRY (self, JOIN_CLUB, .word = club->id))
      return club;
  }

  return own;
}

/* The highest free lady near his own level, by lot among equals. */
static const MusterLady *
choose_lady (const MusterPlayer *self)
{
  g_autoptr (GPtrArray) ladies = muster_game_list_current (self->game, &muster_lady_type);
  g_autoptr (GPtrArray) best = g_ptr_array_new ();
  int highest = 0;

  MUSTER_FOR_EACH (MusterLady, lady, ladies) {
    if (lady->lover != NULL || ABS (lady->sl - self->man->sl) > LADY_RANGE || lady->sl < highest ||
        3 * muster_lady_get_price (self->game, lady) > self->man->cash)
      continue;
    if (lady->sl > highest)
      g_ptr_array_set_size (best, 0);
    highest = lady->sl;
    g_ptr_array_add (best, (gpointer) lady);
  }

  return muster_player_pick (self, best);
}

/* Everybody knows who gives parties, so a guest needs no sight of their orders. */
static gboolean
gives_parties (MusterGame *game, const MusterSheet *man)
{
  return g_str_hash (man->id) % HOSTS == 0 && muster_club_of (game, man) != NULL &&
         muster_society_is_in_paris (game, man);
}

static const MusterSheet *
choose_host (const MusterPlayer *self)
{
  g_autoptr (GPtrArray) men = muster_sheet_list_players (self->game);
  g_autoptr (GPtrArray) hosts = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    if (man->sl > self->man->sl && man->sl <= self->man->sl + 2 * LADY_RANGE &&
        gives_parties (self->game, man))
      g_ptr_array_add (hosts, (gpointer) man);
  }

  return muster_player_pick (self, hosts);
}

static void
revel (const MusterPlayer *self, int week)
{
  int stake = MIN (self->man->cash / 200 * 10, 200);

  MUSTER_PLAYER_ORDER (self, CAROUSE, .week = week);
  if (self->nature % GAMBLERS == 0 && stake > 0 && muster_player_chance (self, 50)) {
    MUSTER_PLAYER_ORDER (self, GAMBLE, .week = week, .number = 3, .other_number = stake);
    MUSTER_PLAYER_ORDER (self, CUT, .week = week, .number = 5);
  }
}

/* Returns whether he gives one or goes to one. */
static gboolean
go_to_party (const MusterPlayer *self)
{
  const MusterSheet *host = muster_player_chance (self, 50) ? choose_host (self) : NULL;

  if (gives_parties (self->game, self->man)) {
    MUSTER_PLAYER_ORDER (self, PARTY, .week = PARTY_WEEK);
    if (self->man->cash > 100 * self->man->sl)
      MUSTER_PLAYER_ORDER (self, COSTS_PAID, .week = PARTY_WEEK);
  } else if (host != NULL) {
    MUSTER_PLAYER_ORDER (self, TOADY, .week = PARTY_WEEK, .who = host->id);
  } else {
    return FALSE;
  }
  revel (self, PARTY_WEEK);

  return TRUE;
}

static void
seek_company (const MusterPlayer *self, int week, const MusterClub *club, gboolean has_hopes)
{
  if (muster_lady_of (self->game, self->man) != NULL && club != NULL) {
    MUSTER_PLAYER_ORDER (self, VISIT_CLUB, .week = week);
    MUSTER_PLAYER_ORDER (self, ESCORT, .week = week);
    revel (self, week);
    return;
  }

  if (has_hopes || muster_lady_of (self->game, self->man) != NULL)
    MUSTER_PLAYER_ORDER (self, VISIT_MISTRESS, .week = week);
  MUSTER_PLAYER_ORDER (self, BAWDYHOUSE, .week = week);
  revel (self, week);
}

static void
court (const MusterPlayer *self, int week, const MusterLady *lady)
{
  MUSTER_PLAYER_ORDER (self, COURT, .week = week, .word = lady->id);
  if (self->man->cash > 20 * muster_lady_get_price (self->game, lady))
    MUSTER_PLAYER_ORDER (self, SPENDING, .week = week,
                         .number = 2 * muster_lady_get_price (self->game, lady));
  if (self->nature % SHY == 0)
    MUSTER_PLAYER_ORDER (self, WITHDRAW, .week = week);
}

static GArray *
list_free_weeks (const MusterPlayer *self)
{
  g_autoptr (GPtrArray) orders = muster_orders_list (self->game, self->man);
  GArray *weeks = g_array_new (FALSE, FALSE, sizeof (int));
  guint taken = 0;

  MUSTER_FOR_EACH (MusterOrder, order, orders)
    taken |= 1U << order->week;
  for (int week = 1; week <= MUSTER_N_WEEKS; week++)
    if (!(taken & (1U << week)))
      g_array_append_val (weeks, week);

  return weeks;
}

static void
pass_week (const MusterPlayer *self, int week, const MusterClub *club)
{
  if (club != NULL && self->man->cash > 5 * self->man->sl) {
    MUSTER_PLAYER_ORDER (self, VISIT_CLUB, .week = week);
    revel (self, week);
  } else if (self->man->regiment != NULL) {
    MUSTER_PLAYER_ORDER (self, PRACTISE, .week = week);
  } else {
    MUSTER_PLAYER_ORDER (self, REST, .week = week);
  }
}

void
muster_town_simulate (const MusterPlayer *self)
{
  g_autoptr (GArray) weeks = NULL;
  const MusterClub *club;
  const MusterLady *lady;
  guint next = 0;

  if (!muster_society_is_on (self->game) || !muster_society_is_in_paris (self->game, self->man))
    return;

  weeks = list_free_weeks (self);
  club = choose_club (self);
  lady = muster_lady_of (self->game, self->man) ? NULL : choose_lady (self);
  if (!muster_duellist_is_injured (self->game, self->man) && muster_player_chance (self, 60))
    MUSTER_PLAYER_ORDER (self, CHALLENGE_WITH_CAUSE);

  if (lady != NULL && weeks->len > 1)
    court (self, g_array_index (weeks, int, next++), lady);
  if (next < weeks->len) {
    seek_company (self, g_array_index (weeks, int, next), club, next > 0);
    next++;
  }

  for (; next < weeks->len; next++)
    if (g_array_index (weeks, int, next) != PARTY_WEEK || !go_to_party (self))
      pass_week (self, g_array_index (weeks, int, next), club);
}
