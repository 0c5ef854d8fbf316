/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-reliefs.h"

#include "muster-influence.h"
#include "muster-volunteers.h"

#define N_LOTS 1000000

typedef struct {
  MusterTurn *turn;
  MusterSeason season;
  GPtrArray *favours;
  GPtrArray *done; /* brigades that have made this month's change */
} Round;

static GPtrArray *
list_favours (MusterGame *game)
{
  g_autoptr (GPtrArray) players = muster_sheet_list_players (game);
  GPtrArray *favours = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    g_autoptr (GPtrArray) orders = muster_orders_list (game, man);

    MUSTER_FOR_EACH (MusterOrder, order, orders) {
      if (order->kind == MUSTER_ORDER_FAVOUR_RELIEF)
        g_ptr_array_add (favours, (gpointer) order);
    }
  }

  return favours;
}

static void
exchange (Round *self, const MusterUnitData *regiment, const MusterUnitData *other)
{
  MusterGame *game = self->turn->game;
  MusterUnitData *first = MUSTER_EDIT (game, regiment), *second = MUSTER_EDIT (game, other);
  const char *brigade = first->brigade[MUSTER_SEASON_NEXT];

  if (self->season == MUSTER_SEASON_THIS) {
    first->relief = second->id;
    second->relief = first->id;
  } else {
    first->brigade[MUSTER_SEASON_NEXT] = muster_army_get_force_number (game, other, self->season)
                                           ? second->brigade[MUSTER_SEASON_NEXT]
                                           : NULL;
    second->brigade[MUSTER_SEASON_NEXT] = brigade;
  }
}

/* 4.6.4: the one asked for if it has volunteered, else any volunteer of its arm, else any other. */
static const MusterUnitData *
find_relief (Round *self, const MusterUnitData *brigade, const MusterUnitData *wanted)
{
  for (int volunteered = TRUE; volunteered >= FALSE; volunteered--) {
    g_autoptr (GPtrArray) list =
      muster_volunteers_list (self->turn->game, wanted->arm != MUSTER_ARM_INFANTRY, volunteered);

    if (volunteered && g_ptr_array_find (list, wanted, NULL))
      return wanted;
    if (list->len > 0)
      return list->pdata[muster_turn_pick (self->turn, brigade->id, "relief", (int) list->len)];
  }

  return NULL;
}

static gboolean
can_part_with (Round *self, const MusterUnitData *brigade, const MusterUnitData *regiment)
{
  return regiment != NULL && regiment->level == MUSTER_LEVEL_REGIMENT && regiment->relief == NULL &&
         muster_same (regiment->brigade[self->season], brigade->id) && !brigade->is_standing;
}

static void
relieve (Round *self,
         const MusterUnitData *brigade,
         const MusterSheet *brigadier,
         const MusterOrder *order)
{
  MusterGame *game = self->turn->game;
  const MusterUnitData *regiment = muster_army_lookup (game, order->unit);
  const MusterUnitData *wanted = muster_army_lookup (game, order->other_unit), *relief;
  MUSTER_UNDER_ORDER (game, order);

  if (!can_part_with (self, brigade, regiment)) {
    MUSTER_TELL (game, NOT_HIS_REGIMENT, .who = brigadier->id,
                 .unit = regiment ? regiment->id : NULL);
    return;
  }

  g_ptr_array_add (self->done, (gpointer) brigade);
  relief = find_relief (self, brigade, wanted ? wanted : regiment);
  if (relief == NULL) {
    MUSTER_TELL (game, NO_RELIEF, .who = brigadier->id, .unit = regiment->id);
    return;
  }

  muster_volunteers_note_offer (game, relief, self->season);
  exchange (self, regiment, relief);
  MUSTER_TELL (game, RELIEF_ORDERED, .who = brigadier->id, .unit = regiment->id,
               .other_unit = relief->id);
}

static void
swap (Round *self,
      const MusterUnitData *brigade,
      const MusterSheet *brigadier,
      const MusterOrder *order)
{
  MusterGame *game = self->turn->game;
  const MusterUnitData *own = muster_army_lookup (game, order->unit),
                       *wanted = muster_army_lookup (game, order->other_unit);
  const MusterUnitData *theirs =
    wanted ? muster_army_get_parent (game, wanted, self->season) : NULL;
  const MusterSheet *partner =
    theirs && theirs != brigade ? muster_volunteers_get_player (game, theirs) : NULL;
  const MusterOrder *reply = partner ? muster_orders_find (game, partner, MUSTER_ORDER_SWAP) : NULL;
  g_auto (MusterCause) cause = muster_cause_begin (game, order);

  if (reply == NULL || !muster_same (reply->unit, order->other_unit) ||
      !muster_same (reply->other_unit, order->unit) ||
      theirs->force[self->season] != brigade->force[self->season] ||
      g_ptr_array_find (self->done, theirs, NULL) || !can_part_with (self, brigade, own) ||
      !can_part_with (self, theirs, wanted)) {
    MUSTER_TELL (game, SWAP_UNMATCHED, .who = brigadier->id, .unit = own ? own->id : NULL,
                 .other_unit = wanted ? wanted->id : NULL);
    return;
  }

  muster_cause_add (&cause, reply);
  exchange (self, own, wanted);
  g_ptr_array_add (self->done, (gpointer) brigade);
  g_ptr_array_add (self->done, (gpointer) theirs);
  MUSTER_TELL (game, SWAP_AGREED, .who = brigadier->id, .other = partner->id, .unit = own->id,
               .other_unit = wanted->id);
}

static void
follow_orders (Round *self, const MusterUnitData *brigade, const MusterSheet *brigadier)
{
  const MusterOrder *to_swap = muster_orders_find (self->turn->game, brigadier, MUSTER_ORDER_SWAP);
  const MusterOrder *to_relieve =
    muster_orders_find (self->turn->game, brigadier, MUSTER_ORDER_RELIEVE);

  if (to_swap != NULL && !g_ptr_array_find (self->done, brigade, NULL))
    swap (self, brigade, brigadier, to_swap);
  if (to_relieve == NULL)
    return;

  if (g_ptr_array_find (self->done, brigade, NULL))
    muster_order_refuse (self->turn->game, brigadier, to_relieve, "needs-brigadier");
  else
    relieve (self, brigade, brigadier, to_relieve);
}

/* Favours for the same exchange are pooled; one that is already spent adds no side. */
static void
hear_favours (Round *self,
              const MusterUnitData *brigade,
              const MusterPost *post,
              const MusterSheet *brigadier)
{
  MusterGame *game = self->turn->game;
  g_autoptr (GArray) sides = g_array_new (FALSE, FALSE, sizeof (MusterContender));
  g_autoptr (GPtrArray) wishes = g_ptr_array_new ();
  const MusterOrder *wish;
  int winner;

  for (guint i = 0; i < self->favours->len; i++) {
    const MusterOrder *order = self->favours->pdata[i];
    MusterContender side = { { .kind = MUSTER_EVENT_RELIEF_INFLUENCE_ROLL,
                               .unit = brigade->id,
                               .other_unit = order->unit,
                               .post = post->id,
                               .what = order->word } };

    if (!can_part_with (self, brigade, muster_army_lookup (game, order->unit)))
      continue;

    side.about.which = muster_game_intern_take (
      game,
      g_strjoin ("/", order->unit, order->other_unit ? order->other_unit : "", order->word, NULL));
    side.bonus = muster_influence_spend (self->turn, order, NULL, "brigadier-general");
    g_array_append_val (sides, side);
    g_ptr_array_add (wishes, (gpointer) order);
  }

  winner = muster_influence_contest (self->turn, (MusterContender *) sides->data, (int) sides->len);
  wish = winner >= 0 ? wishes->pdata[winner] : NULL;
  if (wish != NULL && muster_same (wish->word, "for"))
    relieve (self, brigade, brigadier, wish);
}

static void
announce_volunteers (Round *self)
{
  MusterGame *game = self->turn->game;

  for (int cavalry = FALSE; cavalry <= TRUE; cavalry++) {
    g_autoptr (GPtrArray) list = muster_volunteers_list (game, cavalry, TRUE);

    MUSTER_FOR_EACH (MusterUnitData, regiment, list) {
      const MusterSheet *colonel = muster_volunteers_get_player (game, regiment);
      MusterOffer offer = muster_volunteers_get_offer (game, regiment);
      MUSTER_UNDER_ORDER (game, offer.order);

      MUSTER_TELL (game, REGIMENT_VOLUNTEERED, .who = colonel->id, .unit = regiment->id,
                   .number = MUSTER_N_BATTALIONS - offer.battalions_home);
    }
  }
}

static int
compare_lots (gconstpointer a, gconstpointer b, gpointer turn)
{
  return muster_turn_pick (turn, (*(const MusterUnitData *const *) a)->id, "prerogative", N_LOTS) -
         muster_turn_pick (turn, (*(const MusterUnitData *const *) b)->id, "prerogative", N_LOTS);
}

void
muster_reliefs_resolve (MusterTurn *turn)
{
  g_autoptr (GPtrArray) brigades = muster_army_list_level (turn->game, MUSTER_LEVEL_BRIGADE);
  g_autoptr (GPtrArray) favours = list_favours (turn->game);
  g_autoptr (GPtrArray) done = g_ptr_array_new ();
  Round self = { turn, muster_volunteers_get_season (turn->game), favours, done };

  muster_orders_attempt_all (turn, MUSTER_PHASE_WAR_ORDERS);
  announce_volunteers (&self);

  g_ptr_array_sort_with_data (brigades, compare_lots, turn);
  MUSTER_FOR_EACH (MusterUnitData, brigade, brigades) {
    const MusterPost *post = muster_post_of_unit (turn->game, brigade, MUSTER_ROLE_COMMANDER);
    const MusterSheet *brigadier = muster_post_get_officer (turn->game, post);

    if (brigade->force[self.season] == 0 || brigade->is_standing || brigadier == NULL)
      continue;

    if (brigadier->is_npc)
      hear_favours (&self, brigade, post, brigadier);
    else
      follow_orders (&self, brigade, brigadier);
  }
}
