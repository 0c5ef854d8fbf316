/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-appointments-judges.h"
#include "muster-appointments-simulate.h"
#include "muster-discipline-simulate.h"
#include "muster-influence.h"
#include "muster-prices.h"
#include "muster-vacancy.h"

#define MAX_APPLICATIONS 2

/* The crowns that he would have left after buying @rank; negative if he cannot. */
static int
get_change (const MusterPlayer *self, const MusterUnitData *regiment, MusterRank rank)
{
  const MusterRuleset *rules = muster_game_get_rules (self->game);
  gboolean is_own = muster_same (self->man->regiment, regiment->id);

  if (is_own && rank <= self->man->rank)
    return MAX (self->man->cash, 0);
  if (!is_own && muster_career_judge_entry (self->game, self->man, regiment) != NULL)
    return -1;

  return self->man->cash - muster_prices_get_rank (rules, regiment, rank, !is_own) -
         muster_prices_get_remount (rules, self->man, regiment, rank);
}

static gboolean
wants (const MusterPlayer *self, const MusterPost *post)
{
  const MusterSheet *man = self->man;
  const MusterPost *own = muster_post_lookup (self->game, man->post);
  const MusterUnitData *regiment = muster_post_get_regiment (self->game, post);
  MusterRank rank = muster_post_get_rank (self->game, post);

  if (rank < man->rank - (man->rank > MUSTER_RANK_COLONEL) || own == post ||
      muster_vacancy_find_bar (self->game, man, post) != NULL ||
      muster_vacancy_find_bar_to_hearing (self->game, man, post) != NULL)
    return FALSE;
  if (own != NULL && rank <= muster_post_get_rank (self->game, own))
    return post->role == MUSTER_ROLE_ADJUTANT && own->role != MUSTER_ROLE_ADJUTANT &&
           rank < MUSTER_RANK_COLONEL && self->nature % 4 == 0;
  if (!muster_post_is_commission (self->game, post))
    return TRUE;

  return get_change (self, regiment, rank) >= 0 &&
         (muster_same (man->regiment, regiment->id) || muster_player_chance (self, 30));
}

static void
press_application (const MusterPlayer *self, const MusterPost *post)
{
  const MusterUnitData *regiment = muster_post_get_regiment (self->game, post);
  MusterRank rank = muster_post_get_rank (self->game, post);

  if (muster_influence_outweighs (self->game, self->man,
                                  rank >= MUSTER_RANK_COLONEL ? "committee" : "colonel"))
    MUSTER_PLAYER_ORDER (self, FAVOUR_CANDIDATE, .number = muster_influence_get_best (self->man),
                         .who = self->man->id);
  else if (regiment != NULL && rank < MUSTER_RANK_COLONEL && muster_player_chance (self, 25) &&
           get_change (self, regiment, rank) > 400)
    MUSTER_PLAYER_TRY (self, GIFT, .number = 200, .unit = regiment->id);
}

static gboolean
apply (const MusterPlayer *self)
{
  g_autoptr (GPtrArray) open = muster_vacancy_list_open (self->game);
  int n_made = 0;
  const MusterPost *own = muster_post_lookup (self->game, self->man->post);
  /* A man on the staff is in no hurry to leave it. */
  int eagerness = own != NULL && own->role == MUSTER_ROLE_ADJUTANT ? 20 : 70;

  MUSTER_FOR_EACH (MusterPost, post, open) {
    if (n_made == MAX_APPLICATIONS || !wants (self, post) ||
        !muster_player_chance (self,
                               muster_same (post->opened_by, self->man->id) ? 100 : eagerness))
      continue;

    MUSTER_PLAYER_ORDER (self, APPLY, .post = post->id);
    if (n_made++ == 0)
      press_application (self, post);
  }

  return n_made > 0;
}

static void
climb (const MusterPlayer *self)
{
  const MusterSheet *man = self->man;
  const MusterUnitData *regiment = muster_army_lookup (self->game, man->regiment);
  const MusterPost *post;

  if (muster_vacancy_find_bar_to_rise (self->game, man) != NULL ||
      get_change (self, regiment, man->rank + 1) < 0 || !muster_player_chance (self, 60))
    return;

  post = muster_authority_find_next_post (self->game, man);
  if (man->rank == MUSTER_RANK_PRIVATE || muster_player_chance (self, 20))
    if (MUSTER_PLAYER_TRY (self, BUY_RANK))
      return;

  if (post != NULL &&
      muster_influence_outweighs (self->game, self->man, muster_rank_terms[man->rank + 1]) &&
      MUSTER_PLAYER_TRY (self, ASK_ASIDE, .post = post->id))
    MUSTER_PLAYER_ORDER (self, FAVOUR_UNSEAT, .number = muster_influence_get_best (man),
                         .post = post->id);
}

static void
lead_man (const MusterPlayer *self, const MusterSheet *man)
{
  const MusterUnitData *regiment = muster_army_lookup (self->game, man->regiment);
  const MusterPost *post;

  if (muster_discipline_simulate_report (self, man))
    return;

  if (regiment == NULL || !muster_same (man->regiment, self->man->regiment) ||
      muster_command_get_colonel (self->game, regiment) != self->man)
    return;

  post = man->post ? NULL : muster_service_find_place (self->game, regiment, man->rank, TRUE);
  if (post != NULL)
    MUSTER_PLAYER_TRY (self, REASSIGN, .who = man->id, .post = post->id);
  else if (self->man->cash > 1000 && muster_player_chance (self, 15) &&
           MUSTER_PLAYER_TRY (self, PROMOTE, .who = man->id))
    MUSTER_PLAYER_ORDER (self, WAIVE, .who = man->id);
  else if (man->rank < MUSTER_RANK_CAPTAIN && muster_player_chance (self, 2))
    MUSTER_PLAYER_TRY (self, PUNISH, .who = man->id, .number = 1);
  else if (man->rank < MUSTER_RANK_CAPTAIN && muster_player_chance (self, 5))
    MUSTER_PLAYER_TRY (self, PUT_IN_COMPANY, .who = man->id, .word = self->nature % 2 ? "A" : "F");
  else if (man->has_leave ? muster_player_chance (self, 30) : man->damage > 0)
    muster_player_try (
      self, &(MusterOrder){ .kind = man->has_leave ? MUSTER_ORDER_RECALL : MUSTER_ORDER_GIVE_LEAVE,
                            .who = man->id });
}

/* Players write their orders in turn, so he knows of the applications already written. */
static void
favour_applicant (const MusterPlayer *self, const MusterSheet *man)
{
  const MusterOrder *order = muster_orders_find (self->game, man, MUSTER_ORDER_APPLY);

  if (order != NULL && muster_player_chance (self, 60))
    MUSTER_PLAYER_TRY (self, APPOINT, .who = man->id, .post = order->post);
}

static void
lead (const MusterPlayer *self)
{
  g_autoptr (GPtrArray) players = muster_sheet_list_players (self->game);

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    if (man == self->man)
      continue;

    if (muster_same (man->regiment, self->man->regiment) || self->man->post != NULL)
      lead_man (self, man);
    if (self->man->post != NULL && self->man->rank >= MUSTER_RANK_COLONEL &&
        (self->man->rank > MUSTER_RANK_COLONEL ? man->rank >= MUSTER_RANK_MAJOR
                                               : muster_same (man->regiment, self->man->regiment)))
      favour_applicant (self, man);
  }
}

void
muster_appointments_simulate (const MusterPlayer *self)
{
  const MusterSheet *man = self->man;

  if (man->rank == MUSTER_RANK_CIVILIAN)
    return;

  /* Now and then a man tires of the service. */
  if (man->rank <= MUSTER_RANK_CAPTAIN && g_rand_int_range (self->rand, 0, 400) == 0 &&
      (MUSTER_PLAYER_TRY (self, RESIGN) || MUSTER_PLAYER_TRY (self, DECLINE_PROMOTION)))
    return;

  if (!muster_discipline_simulate_defence (self) && !apply (self))
    climb (self);

  if (man->rank >= MUSTER_RANK_LT_COLONEL)
    lead (self);
  muster_discipline_simulate_theft (self);
}
