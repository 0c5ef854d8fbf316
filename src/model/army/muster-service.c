/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-service.h"

#include "muster-chain-of-command.h"

const MusterPost *
muster_service_get_post (MusterGame *game, const MusterSheet *man)
{
  return muster_post_lookup (game, man->frontier_company ? man->frontier_post : man->post);
}

const MusterUnitData *
muster_service_get_unit (MusterGame *game, const MusterSheet *man)
{
  const MusterPost *post = muster_service_get_post (game, man);
  const char *company = man->frontier_company ? man->frontier_company : man->company;

  /* An NPC brought in to fill a gap has only the command that he acts in. */
  if (post == NULL && company == NULL)
    post = muster_post_lookup (game, man->acting);

  return muster_army_lookup (game, post ? post->unit : company);
}

gboolean
muster_service_is_on_leave (MusterGame *game, const MusterSheet *man)
{
  const MusterUnitData *regiment = man->has_leave ? muster_service_get_regiment (game, man) : NULL;

  return regiment != NULL && !regiment->frontier &&
         muster_army_is_in_field (game, muster_service_get_unit (game, man));
}

MusterStatus
muster_service_get_status (MusterGame *game, const MusterSheet *man)
{
  switch (man->fate) {
  case MUSTER_FATE_CAPTIVE:
    return MUSTER_STATUS_CAPTIVE;
  case MUSTER_FATE_DEAD:
    return MUSTER_STATUS_DEAD;
  case MUSTER_FATE_RETIRED:
    return MUSTER_STATUS_RETIRED;
  default:
    return muster_army_is_in_field (game, muster_service_get_unit (game, man)) &&
               !muster_service_is_on_leave (game, man)
             ? MUSTER_STATUS_FRONT
             : MUSTER_STATUS_PARIS;
  }
}

const MusterUnitData *
muster_service_get_regiment (MusterGame *game, const MusterSheet *man)
{
  return muster_army_get_ancestor (game, muster_service_get_unit (game, man),
                                   MUSTER_LEVEL_REGIMENT);
}

gboolean
muster_service_starts_in_paris (MusterGame *game, const MusterSheet *man)
{
  const MusterUnitData *regiment = muster_service_get_regiment (game, man);
  MusterStatus status = muster_service_get_status (game, man);

  if (status != MUSTER_STATUS_FRONT)
    return status == MUSTER_STATUS_PARIS;

  return (regiment ? regiment : muster_service_get_unit (game, man))->marched ==
         muster_game_get_month (game);
}

GPtrArray *
muster_service_list_ranks (MusterGame *game, const MusterUnitData *company)
{
  g_autoptr (GPtrArray) everyone = muster_sheet_list_active (game);
  GPtrArray *men = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterSheet, man, everyone) {
    if (man->frontier_company
          ? man->frontier_post == NULL && muster_same (man->frontier_company, company->id)
          : muster_same (man->company, company->id))
      g_ptr_array_add (men, (gpointer) man);
  }
  g_ptr_array_sort_with_data (men, muster_service_compare_seniority, game);

  return men;
}

static int
get_standing (MusterGame *game, const MusterSheet *man)
{
  const MusterUnitData *regiment = muster_army_lookup (game, man->regiment);

  return regiment ? regiment->number : G_MAXINT16;
}

int
muster_service_compare_seniority (gconstpointer a, gconstpointer b, gpointer game)
{
  const MusterSheet *first = *(const MusterSheet *const *) a;
  const MusterSheet *second = *(const MusterSheet *const *) b;
  const int differences[] = {
    (int) second->rank - (int) first->rank,
    first->brevet - second->brevet,
    get_standing (game, first) - get_standing (game, second),
    second->ma - first->ma,
    second->sl - first->sl,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (differences); i++)
    if (differences[i] != 0)
      return differences[i];

  return strcmp (first->id, second->id);
}

int
muster_service_get_lowest_sl (const MusterRuleset *rules,
                              const MusterUnitData *regiment,
                              MusterRank rank)
{
  if (rank > MUSTER_RANK_COLONEL)
    return muster_ruleset_get_int (rules, "generals", muster_rank_terms[rank], "sl");
  if (rank == MUSTER_RANK_CIVILIAN || regiment == NULL)
    return 0;

  return muster_ruleset_get_int (rules, "rank-sl", muster_army_get_row (rules, regiment),
                                 muster_rank_terms[rank]);
}

const MusterPost *
muster_service_find_place (MusterGame *game,
                           const MusterUnitData *regiment,
                           MusterRank rank,
                           gboolean over_npc)
{
  g_autoptr (GPtrArray) posts = muster_post_list_in_regiment (game, regiment);
  const MusterPost *contested = NULL, *npc_held = NULL;

  MUSTER_FOR_EACH (MusterPost, post, posts) {
    if (post->role != MUSTER_ROLE_COMMANDER || muster_post_get_rank (game, post) != rank)
      continue;
    if (post->holder == NULL && post->contested == MUSTER_MONTH_NONE)
      return post;
    if (post->holder == NULL)
      contested = post;
    else if (over_npc && npc_held == NULL && muster_sheet_lookup (game, post->holder)->is_npc)
      npc_held = post;
  }

  return contested ? contested : npc_held;
}

gboolean
muster_rank_needs_post (MusterRank rank)
{
  return rank >= MUSTER_RANK_CAPTAIN && rank <= MUSTER_RANK_COLONEL;
}

/* Spreads men over the companies that march by their own ids, so that nobody else's coming moves
 * them. */
static const char *
choose_company (MusterGame *game, const MusterSheet *man, const MusterUnitData *regiment)
{
  int marching[MUSTER_N_COMPANIES] = { 0 };
  guint n_marching = 0, sum = 0;

  for (int i = 0; i < MUSTER_N_COMPANIES; i++)
    if (muster_army_takes_battalion (regiment, i / MUSTER_COMPANIES_IN_BATTALION + 1))
      marching[n_marching++] = i + 1;
  for (const char *p = man->id; *p != '\0'; p++)
    sum += (guchar) *p;

  return muster_army_get_part (game, regiment, MUSTER_LEVEL_COMPANY,
                               marching[sum % MAX (n_marching, 1)])
    ->id;
}

static void
set_holder (MusterGame *game, const MusterPost *post, const MusterSheet *man)
{
  MusterPost *edited = MUSTER_EDIT (game, post);

  edited->holder = man ? man->id : NULL;
  edited->since = muster_game_get_month (game);
  edited->lost_in_battle = FALSE;
  edited->announced = MUSTER_MONTH_NONE;
  edited->contested = MUSTER_MONTH_NONE;
  edited->opened_by = NULL;
}

static void
leave_aide (MusterGame *game, const MusterSheet *man)
{
  if (man->aide == NULL)
    return;

  set_holder (game, muster_post_lookup (game, man->aide), NULL);
  MUSTER_EDIT (game, man)->aide = NULL;
}

static void
retire_if_idle (MusterGame *game, const MusterSheet *man)
{
  if (man->is_npc && man->fate == MUSTER_FATE_LIVING && man->post == NULL && man->acting == NULL)
    muster_service_set_fate (game, man, MUSTER_FATE_RETIRED);
}

static void
stop_acting (MusterGame *game, const MusterSheet *man)
{
  if (man->acting == NULL)
    return;

  MUSTER_EDIT (game, muster_post_lookup (game, man->acting))->acting = NULL;
  MUSTER_EDIT (game, man)->acting = NULL;
}

void
muster_service_set_acting (MusterGame *game, const MusterPost *post, const MusterSheet *man)
{
  const MusterSheet *former = muster_sheet_lookup (game, post->acting);

  if (former == man)
    return;

  if (former != NULL) {
    stop_acting (game, former);
    retire_if_idle (game, former);
  }

  if (man != NULL) {
    stop_acting (game, man);
    MUSTER_EDIT (game, post)->acting = man->id;
    MUSTER_EDIT (game, man)->acting = post->id;
  }
}

void
muster_service_step_down (MusterGame *game, const MusterSheet *man)
{
  const MusterUnitData *regiment = muster_army_lookup (game, man->regiment);
  MusterSheet *edited = MUSTER_EDIT (game, man);

  if (man->frontier_company == NULL)
    stop_acting (game, man);
  if (man->post != NULL)
    set_holder (game, muster_post_lookup (game, man->post), NULL);
  edited->post = NULL;

  /* A general without a command waits in Paris. */
  if (regiment == NULL || man->rank > MUSTER_RANK_COLONEL)
    edited->company = NULL;
  else if (man->company == NULL)
    edited->company = choose_company (game, man, regiment);
}

void
muster_service_leave_unattached (MusterGame *game, const MusterSheet *man)
{
  muster_service_step_down (game, man);
  MUSTER_EDIT (game, man)->company = NULL;
}

/* Leave is given by one colonel, and holds in no other regiment. */
static void
set_regiment (MusterGame *game, const MusterSheet *man, const char *regiment)
{
  MusterSheet *edited = MUSTER_EDIT (game, man);

  edited->has_leave = man->has_leave && muster_same (man->regiment, regiment);
  edited->regiment = regiment;
}

static void
give_up_frontier_post (MusterGame *game, const MusterSheet *man)
{
  stop_acting (game, man);
  if (man->frontier_post != NULL)
    set_holder (game, muster_post_lookup (game, man->frontier_post), NULL);
  MUSTER_EDIT (game, man)->frontier_post = NULL;
}

void
muster_service_vacate (MusterGame *game, const MusterPost *post)
{
  const MusterSheet *holder = muster_sheet_lookup (game, post->holder);

  if (holder == NULL)
    return;

  if (post->role == MUSTER_ROLE_AIDE)
    leave_aide (game, holder);
  else if (muster_same (holder->frontier_post, post->id))
    give_up_frontier_post (game, holder);
  else
    muster_service_step_down (game, holder);
  retire_if_idle (game, holder);
}

static void
take_over (MusterGame *game, const MusterSheet *man, const MusterPost *post)
{
  muster_service_vacate (game, post);
  set_holder (game, post, man);
  if (man->fate == MUSTER_FATE_LIVING)
    muster_service_set_acting (game, post, NULL);
}

/* He keeps a commission in his regiment, but no other post. */
static void
make_aide (MusterGame *game, const MusterSheet *man, const MusterPost *post)
{
  const MusterPost *own = muster_post_lookup (game, man->post);

  if (own != NULL && !muster_post_is_commission (game, own))
    muster_service_step_down (game, man);
  leave_aide (game, man);
  take_over (game, man, post);
  MUSTER_EDIT (game, man)->aide = post->id;
}

void
muster_service_appoint (MusterGame *game, const MusterSheet *man, const MusterPost *post)
{
  const MusterUnitData *regiment =
    muster_army_get_ancestor (game, muster_army_lookup (game, post->unit), MUSTER_LEVEL_REGIMENT);
  MusterSheet *edited;

  if (muster_same (post->holder, man->id) && !muster_same (man->frontier_post, post->id))
    return;
  if (post->role == MUSTER_ROLE_AIDE) {
    make_aide (game, man, post);
    return;
  }
  if (!muster_post_is_commission (game, post))
    leave_aide (game, man);

  /* A post in a frontier regiment makes him one of its own. */
  if (regiment != NULL && regiment->frontier)
    muster_service_leave_frontier (game, man);

  muster_service_step_down (game, man);
  take_over (game, man, post);

  edited = MUSTER_EDIT (game, man);
  edited->post = post->id;
  edited->company = NULL;
  if (regiment != NULL)
    set_regiment (game, man, regiment->id);
  /* A colonel goes with his regiment, and the staff with its general. */
  if (muster_post_get_rank (game, post) == MUSTER_RANK_COLONEL || regiment == NULL)
    edited->has_leave = FALSE;
}

void
muster_service_stand_in (MusterGame *game, const MusterSheet *man, const MusterUnitData *company)
{
  muster_service_step_down (game, man);
  set_regiment (game, man, muster_army_get_ancestor (game, company, MUSTER_LEVEL_REGIMENT)->id);
  MUSTER_EDIT (game, man)->company = company->id;
}

void
muster_service_set_rank (MusterGame *game, const MusterSheet *man, MusterRank rank, gboolean brevet)
{
  MusterSheet *edited = MUSTER_EDIT (game, man);

  if (rank != man->rank) {
    edited->rank_since = muster_game_get_month (game);
    leave_aide (game, man);
  }
  edited->rank = rank;
  edited->brevet = brevet;
  muster_game_clear_fields (game, man, MUSTER_FIELD_ENDS_WITH_RANK);
  muster_game_derive_fields (game, man);
}

void
muster_service_enlist (MusterGame *game,
                       const MusterSheet *man,
                       const MusterUnitData *regiment,
                       MusterRank rank,
                       const MusterPost *post)
{
  if (rank != man->rank)
    muster_service_set_rank (game, man, rank, FALSE);

  if (post != NULL) {
    muster_service_appoint (game, man, post);
    return;
  }

  if (regiment->frontier)
    muster_service_leave_frontier (game, man);
  if (!muster_same (man->regiment, regiment->id))
    MUSTER_EDIT (game, man)->company = NULL;
  set_regiment (game, man, regiment->id);
  muster_service_step_down (game, man);
}

void
muster_service_discharge (MusterGame *game, const MusterSheet *man)
{
  const MusterPost *post = muster_post_lookup (game, man->post);

  muster_service_leave_frontier (game, man);
  muster_service_set_rank (game, man, MUSTER_RANK_CIVILIAN, FALSE);
  set_regiment (game, man, NULL);
  muster_game_clear_fields (game, man, MUSTER_FIELD_ENDS_WITH_SERVICE);
  if (post == NULL || post->role != MUSTER_ROLE_OFFICE)
    muster_service_step_down (game, man);
}

void
muster_service_go_to_frontier (MusterGame *game,
                               const MusterSheet *man,
                               const MusterUnitData *regiment,
                               const MusterPost *post)
{
  if (post == NULL || !muster_same (man->frontier_post, post->id)) {
    give_up_frontier_post (game, man);
    if (post != NULL)
      take_over (game, man, post);
  }

  MUSTER_EDIT (game, man)->frontier_company = choose_company (game, man, regiment);
  MUSTER_EDIT (game, man)->frontier_post = post ? post->id : NULL;
}

void
muster_service_leave_frontier (MusterGame *game, const MusterSheet *man)
{
  if (man->frontier_company == NULL)
    return;

  give_up_frontier_post (game, man);
  MUSTER_EDIT (game, man)->frontier_company = NULL;
}

void
muster_service_set_fate (MusterGame *game, const MusterSheet *man, MusterFate fate)
{
  gboolean was_active = muster_sheet_is_active (man);

  MUSTER_EDIT (game, man)->fate = fate;
  muster_game_clear_fields (game, man, MUSTER_FIELD_ENDS_WITH_FATE);

  if (fate == MUSTER_FATE_LIVING || (fate == MUSTER_FATE_CAPTIVE && !man->is_npc)) {
    const MusterUnitData *regiment = muster_army_lookup (game, man->regiment);

    if (fate == MUSTER_FATE_CAPTIVE)
      give_up_frontier_post (game, man);
    if (!was_active && regiment != NULL && regiment->disbanded)
      muster_service_discharge (game, man);
    else if (!was_active)
      muster_service_step_down (game, man);
    return;
  }

  muster_service_leave_frontier (game, man);
  muster_service_step_down (game, man);
  leave_aide (game, man);
  MUSTER_EDIT (game, man)->company = NULL;
  muster_game_clear_fields (game, man, MUSTER_FIELD_ENDS_WITH_SERVICE);
  muster_game_derive_fields (game, man);
}
