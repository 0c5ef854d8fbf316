/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-admission.h"

#include "muster-cause.h"
#include "muster-chain-of-command.h"
#include "muster-influence.h"
#include "muster-prices.h"
#include "muster-service.h"
#include "muster-tell.h"

const char *
muster_admission_judge_colonel (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  return muster_command_is_colonel (game, man, muster_army_lookup (game, man->regiment))
           ? NULL
           : "needs-own-regiment";
}

static const MusterSheet *
lookup_player_colonel (MusterGame *game, const MusterUnitData *regiment)
{
  const MusterSheet *colonel = muster_command_get_colonel (game, regiment);

  return colonel != NULL && !colonel->is_npc ? colonel : NULL;
}

const MusterOrder *
muster_admission_find_order (MusterGame *game,
                             const MusterUnitData *regiment,
                             MusterOrderKind kind,
                             const MusterSheet *man)
{
  const MusterSheet *colonel = lookup_player_colonel (game, regiment);
  g_autoptr (GPtrArray) orders = colonel ? muster_orders_list (game, colonel) : g_ptr_array_new ();
  const MusterOrder *last = NULL;

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    if (order->kind == kind && muster_same (order->who, man ? man->id : NULL))
      last = order;
  }

  return last;
}

const MusterOrder *
muster_admission_find_answer (MusterGame *game,
                              const MusterSheet *man,
                              const MusterUnitData *regiment)
{
  static const MusterOrderKind kinds[] = { MUSTER_ORDER_TURN_AWAY, MUSTER_ORDER_ADMIT,
                                           MUSTER_ORDER_WAIVE };
  const MusterOrder *answer = NULL;

  /* What he says of the man himself outweighs what he says of all comers. */
  for (gsize i = 0; answer == NULL && i < 2 * G_N_ELEMENTS (kinds); i++)
    answer = muster_admission_find_order (game, regiment, kinds[i % G_N_ELEMENTS (kinds)],
                                          i < G_N_ELEMENTS (kinds) ? man : NULL);

  return answer;
}

static MusterRank
get_rank_allowed (const MusterOrder *answer, MusterRank wanted)
{
  int limit;

  if (answer->kind == MUSTER_ORDER_TURN_AWAY)
    return MUSTER_RANK_CIVILIAN;

  limit = answer->rank ? muster_choice_lookup (muster_rank_terms, answer->rank) : (int) wanted;

  return CLAMP (limit, MUSTER_RANK_PRIVATE, (int) wanted);
}

static gboolean
roll_entry (MusterTurn *turn, const MusterAdmission *self, const char *attempt)
{
  const MusterSheet *man = self->man;
  const MusterUnitData *regiment = self->regiment;
  MusterEvent about = {
    .kind = MUSTER_EVENT_ENTRY_ROLL, .who = man->id, .unit = regiment->id, .which = attempt
  };
  MusterOrder matter = { .kind = MUSTER_ORDER_FAVOUR_JOINING, .unit = regiment->id };
  MusterSum target, bonus = { 0 };
  MusterBands bands;
  int penalty, influence;

  if (regiment->frontier)
    return TRUE;

  penalty = self->n_rejections / muster_career_get_figure (turn->rules, "rejections");
  influence = muster_influence_spend (turn, &matter, man, "colonel");
  if (penalty > 0)
    muster_sum_add (&bonus, "rejections", -penalty);
  if (influence > 0)
    muster_sum_add (&bonus, "influence", influence);

  target =
    muster_sum_from_table (muster_career_get_entry_cell (turn->rules, regiment, man->sl)->value);
  bands = muster_bands_for_target (muster_sum_get_total (&target) + 1, "turned-away", "admitted");

  return muster_same (
    muster_turn_roll (turn, &about,
                      &(MusterRoll){ 1, 6, &target, bonus.n_parts > 0 ? &bonus : NULL, &bands })
      .outcome,
    "admitted");
}

#define LIMIT "only-"

static MusterRank
ask_gm (MusterTurn *turn,
        const MusterAdmission *self,
        const MusterSheet *colonel,
        const char *attempt)
{
  MusterEvent question = { .kind = MUSTER_EVENT_CONSENT_ASKED,
                           .who = self->man->id,
                           .other = colonel->id,
                           .unit = self->regiment->id,
                           .which = attempt };
  g_autoptr (GString) choices = g_string_new ("admit ");
  const char *choice;

  if (self->wanted > MUSTER_RANK_PRIVATE) {
    question.kind = MUSTER_EVENT_COMMISSION_ASKED;
    question.rank = muster_rank_terms[self->wanted];
  }
  for (MusterRank rank = self->wanted - 1; rank >= self->lowest; rank--)
    g_string_append_printf (choices, LIMIT "%s ", muster_rank_terms[rank]);
  g_string_append (choices, "turn-away");

  choice = muster_turn_decide (turn, &question, choices->str, "admit").choice;
  if (g_str_has_prefix (choice, LIMIT))
    return muster_choice_lookup (muster_rank_terms, choice + strlen (LIMIT));

  return g_str_equal (choice, "admit") ? self->wanted : MUSTER_RANK_CIVILIAN;
}

MusterRank
muster_admission_seek (MusterTurn *turn, const MusterAdmission *self)
{
  const MusterSheet *colonel = lookup_player_colonel (turn->game, self->regiment);
  const MusterOrder *answer = muster_admission_find_answer (turn->game, self->man, self->regiment);
  g_autofree char *attempt = g_strconcat (self->regiment->id, "-", self->which, NULL);

  if (colonel == NULL || self->wanted == MUSTER_RANK_COLONEL)
    return roll_entry (turn, self, attempt) ? self->wanted : MUSTER_RANK_CIVILIAN;

  return answer ? get_rank_allowed (answer, self->wanted) : ask_gm (turn, self, colonel, attempt);
}

/* 4.2.3.1: an appointment clears an NPC out of the post, and an admission does not. */
static gboolean
is_offered (MusterGame *game, const MusterSheet *man, const MusterPost *post)
{
  const MusterUnitData *regiment = muster_post_get_regiment (game, post);
  const MusterSheet *holder = muster_sheet_lookup (game, post->holder);
  MusterRank rank = muster_post_get_rank (game, post);
  const MusterOrder *appointment =
    muster_admission_find_order (game, regiment, MUSTER_ORDER_APPOINT, man);
  const MusterOrder *admission =
    muster_admission_find_order (game, regiment, MUSTER_ORDER_ADMIT, man);

  if (rank == MUSTER_RANK_COLONEL)
    return FALSE;
  if (appointment != NULL && muster_same (appointment->post, post->id))
    return holder == NULL || holder->is_npc;

  return holder == NULL && admission != NULL && get_rank_allowed (admission, rank) == rank;
}

/* 4.2.2 lets a civilian buy any vacant captaincy as he enters, but not over the head of a Subaltern
 * of the regiment, who must wait to hear of it. */
static gboolean
is_for_sale_at_door (MusterGame *game, const MusterSheet *man, const MusterPost *post)
{
  g_autoptr (GPtrArray) players = NULL;

  if (man->rank != MUSTER_RANK_CIVILIAN || post->holder != NULL)
    return FALSE;

  players = muster_sheet_list_players (game);
  MUSTER_FOR_EACH (MusterSheet, player, players) {
    if (player->rank == MUSTER_RANK_SUBALTERN &&
        muster_same (player->regiment, muster_post_get_regiment (game, post)->id))
      return FALSE;
  }

  return TRUE;
}

const char *
muster_admission_judge_vacancy (MusterGame *game, const MusterSheet *man, const MusterPost *post)
{
  if (is_offered (game, man, post))
    return NULL;
  if (post->holder == NULL && post->contested != MUSTER_MONTH_NONE)
    return "post-contested";

  return muster_post_is_announced (game, post) || is_for_sale_at_door (game, man, post)
           ? NULL
           : "post-not-open";
}

const MusterUnitData *
muster_admission_get_company (MusterGame *game,
                              const MusterUnitData *regiment,
                              const MusterOrder *order)
{
  return muster_army_get_part (game, regiment, MUSTER_LEVEL_COMPANY,
                               order->word ? order->word[0] - 'A' + 1 : 0);
}

void
muster_admission_put_in_company (MusterGame *game, const MusterSheet *man)
{
  const MusterUnitData *regiment = muster_army_lookup (game, man->regiment);
  const MusterOrder *order =
    muster_admission_find_order (game, regiment, MUSTER_ORDER_PUT_IN_COMPANY, man);
  const MusterUnitData *company =
    order ? muster_admission_get_company (game, regiment, order) : NULL;

  MUSTER_UNDER_ORDER (game, order);

  /* A standing order is news only once. */
  if (company == NULL || man->rank > MUSTER_RANK_SUBALTERN || regiment->frontier ||
      (muster_order_is_lasting (order) && muster_same (man->company, company->id)))
    return;

  MUSTER_TELL (game, PUT_IN_COMPANY, .who = man->id,
               .other = muster_command_get_colonel (game, regiment)->id, .unit = company->id);
  muster_service_stand_in (game, man, company);
}
