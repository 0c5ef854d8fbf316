/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "muster-chain-of-command.h"
#include "muster-move-private.h"
#include "muster-terms.h"
#include "muster-warnings.h"

/* Where a move would put a man: a post, a company's ranks, a regiment's ranks, or Paris. */
typedef struct {
  const MusterPost *post;
  const MusterUnitData *unit;
} Place;

static Place
resolve (MusterGame *game, const MusterMove *move)
{
  const MusterSheet *man = move->what;
  const MusterRecord *where = move->where;
  const MusterUnitData *unit = move->where;
  const MusterPost *post = NULL;

  if (where == NULL)
    return (Place){ NULL, NULL };
  if (where->type == &muster_post_type)
    return (Place){ move->where, NULL };

  if (where->type == &muster_sheet_type) {
    post = muster_service_get_post (game, move->where);
    return (Place){ post, post ? NULL : muster_service_get_unit (game, move->where) };
  }

  if (unit->level == MUSTER_LEVEL_REGIMENT && man->rank >= MUSTER_RANK_CAPTAIN)
    post = muster_service_find_place (game, unit, MIN (man->rank, MUSTER_RANK_COLONEL), TRUE);
  else if (unit->level != MUSTER_LEVEL_REGIMENT &&
           (unit->level != MUSTER_LEVEL_COMPANY || man->rank >= MUSTER_RANK_CAPTAIN))
    post = muster_post_of_unit (game, unit, MUSTER_ROLE_COMMANDER);

  return (Place){ post, post ? NULL : unit };
}

/* The holder of @post, if he would take the mover's own post in exchange. */
static const MusterSheet *
get_partner (MusterGame *game, const MusterSheet *man, const MusterPost *post)
{
  const MusterSheet *holder = muster_sheet_lookup (game, post->holder);
  const MusterPost *own = muster_post_lookup (game, man->post);

  if (holder == NULL || own == NULL || holder->frontier_company != NULL || own->abolished ||
      post->role == MUSTER_ROLE_AIDE)
    return NULL;

  return muster_post_get_rank (game, own) == muster_post_get_rank (game, post) ? holder : NULL;
}

/* What the rules would hold against an application of his for @post, or NULL. */
static char *
dup_objection (MusterGame *game, const MusterSheet *man, const MusterPost *post)
{
  const MusterRuleset *rules = muster_game_get_rules (game);
  const MusterUnitData *unit = muster_army_lookup (game, post->unit);
  const MusterUnitData *regiment = muster_post_get_regiment (game, post);
  MusterRank rank = muster_post_get_rank (game, post);
  int sl = muster_service_get_lowest_sl (rules, regiment, rank);
  int ma = post->role == MUSTER_ROLE_ADJUTANT
             ? muster_ruleset_get_int (rules, "staff", muster_level_terms[unit->level], "ma")
             : 0;

  if (muster_post_ends_service (game, post, man))
    return g_strdup_printf (_ ("%s is no general, so he would leave the army to take office"),
                            man->name);
  if (man->rank < rank || man->is_npc)
    return muster_warnings_dup_for_holder (game, post, man);
  if (post->role == MUSTER_ROLE_AIDE && man->rank != rank)
    return g_strdup (muster_term_get_label ("aide-needs-rank"));
  if (man->sl < sl)
    return g_strdup_printf (_ ("%1$s has social level %2$d, and the post needs %3$d"), man->name,
                            man->sl, sl);
  if (man->ma < ma)
    return g_strdup_printf (_ ("%1$s has military ability %2$d, and the post needs %3$d"),
                            man->name, man->ma, ma);

  return NULL;
}

static MusterJudgement
judge_post (MusterGame *game, const MusterSheet *man, const MusterPost *post)
{
  const MusterSheet *holder = muster_sheet_lookup (game, post->holder);
  g_autofree char *title = muster_post_dup_title (game, post);
  char *effect;

  if (holder == man)
    return muster_judgement_refuse (_ ("%1$s is already %2$s"), man->name, title);
  if (post->abolished)
    return muster_judgement_refuse (_ ("The post of %s is abolished"), title);
  if (man->is_npc && post->role == MUSTER_ROLE_AIDE)
    return muster_judgement_refuse (_ ("Only a player’s character can be an aide"));
  if (man->rank == MUSTER_RANK_CIVILIAN && post->role != MUSTER_ROLE_OFFICE)
    return muster_judgement_refuse (_ ("%s is a civilian, and must join a regiment first"),
                                    man->name);

  if (holder == NULL)
    effect = g_strdup_printf (_ ("%1$s would be %2$s"), man->name, title);
  else if (get_partner (game, man, post) != NULL)
    effect = g_strdup_printf (_ ("%1$s would change places with %2$s"), man->name, holder->name);
  else
    effect =
      g_strdup_printf (_ ("%1$s would replace %2$s as %3$s"), man->name, holder->name, title);

  return muster_judgement_allow (effect, dup_objection (game, man, post));
}

static MusterJudgement
judge_paris (MusterGame *game, const MusterSheet *man)
{
  const MusterUnitData *unit = muster_service_get_unit (game, man);

  if (man->frontier_company != NULL)
    return muster_judgement_allow (
      g_strdup_printf (_ ("%s would come back from the Frontier"), man->name), NULL);
  if (man->post != NULL && (unit == NULL || unit->level < MUSTER_LEVEL_REGIMENT))
    return muster_judgement_allow (g_strdup_printf (_ ("%s would give up his post"), man->name),
                                   NULL);

  return muster_judgement_refuse (
    _ ("%s goes where his regiment goes: move him to another regiment instead"), man->name);
}

MusterJudgement
muster_move_judge_man (MusterGame *game, const MusterMove *move)
{
  const MusterSheet *man = move->what;
  Place place = resolve (game, move);
  g_autofree char *name = NULL;
  char *reason = NULL;

  if (move->season != MUSTER_SEASON_THIS)
    return muster_judgement_refuse (_ ("Next season’s plan moves regiments, not men"));
  if (place.post != NULL)
    return judge_post (game, man, place.post);
  if (place.unit == NULL)
    return judge_paris (game, man);

  name = muster_army_dup_full_name (game, place.unit);
  if (place.unit->level < MUSTER_LEVEL_REGIMENT || place.unit->level == MUSTER_LEVEL_BATTALION)
    return muster_judgement_refuse (_ ("The %s has no ranks to stand in"), name);
  if (place.unit->level == MUSTER_LEVEL_REGIMENT
        ? muster_same (man->regiment, place.unit->id) && man->frontier_company == NULL
        : place.unit == muster_service_get_unit (game, man) &&
            muster_service_get_post (game, man) == NULL)
    return muster_judgement_is_there (
      muster_judgement_refuse (_ ("%s is there already"), man->name));

  if (muster_rank_needs_post (man->rank))
    reason = muster_warnings_dup_for_idle_officer (man);

  return muster_judgement_allow (
    g_strdup_printf (_ ("%1$s would stand in the ranks: %2$s"), man->name, name), reason);
}

static void
record_posting (MusterGame *game, MusterEventKind kind, const char *who, const MusterPost *post)
{
  if (who != NULL && post != NULL)
    muster_game_tell (
      game, &(MusterEvent){ .kind = kind, .who = who, .unit = post->unit, .post = post->id });
}

static void
take_post (MusterGame *game, const MusterSheet *man, const MusterPost *post)
{
  const MusterSheet *partner = get_partner (game, man, post);
  const MusterPost *own = muster_post_lookup (game, man->post);

  if (partner != NULL)
    muster_service_step_down (game, partner);
  else
    record_posting (game, MUSTER_EVENT_UNPOSTED, post->holder, post);

  muster_service_appoint (game, man, post);
  record_posting (game, MUSTER_EVENT_POSTED, man->id, post);

  if (muster_post_ends_service (game, post, man)) {
    MUSTER_TELL (game, RESIGNED, .who = man->id, .unit = man->regiment);
    muster_service_discharge (game, man);
  }

  if (partner != NULL) {
    muster_service_appoint (game, partner, own);
    record_posting (game, MUSTER_EVENT_POSTED, partner->id, own);
  }
}

static void
take_place_in_ranks (MusterGame *game, const MusterSheet *man, const MusterUnitData *unit)
{
  const MusterUnitData *regiment = muster_army_get_ancestor (game, unit, MUSTER_LEVEL_REGIMENT);
  gboolean is_new = !muster_same (man->regiment, regiment->id);
  const char *company = man->company;

  record_posting (game, MUSTER_EVENT_UNPOSTED, man->id, muster_post_lookup (game, man->post));
  muster_service_enlist (game, man, regiment, MAX (man->rank, MUSTER_RANK_PRIVATE), NULL);
  if (unit != regiment)
    muster_service_stand_in (game, man, unit);

  if (is_new)
    MUSTER_TELL (game, ENLISTED, .who = man->id, .unit = regiment->id,
                 .rank = muster_rank_terms[man->rank]);
  else if (man->company != NULL && !muster_same (man->company, company))
    MUSTER_TELL (game, CHANGED_COMPANY, .who = man->id, .unit = man->company);
}

gboolean
muster_move_make_man (MusterGame *game, const MusterMove *move, GError **error)
{
  const MusterSheet *man = move->what;
  Place place = resolve (game, move);
  gboolean was_at_frontier = man->frontier_company != NULL;

  muster_game_begin_printf (game, _ ("Move %s"), man->name);

  if (was_at_frontier)
    MUSTER_TELL (game, LEFT_FRONTIER, .who = man->id,
                 .unit =
                   muster_army_get_ancestor (game, muster_army_lookup (game, man->frontier_company),
                                             MUSTER_LEVEL_REGIMENT)
                     ->id);
  muster_service_leave_frontier (game, man);

  if (place.post != NULL) {
    take_post (game, man, place.post);
  } else if (place.unit != NULL) {
    take_place_in_ranks (game, man, place.unit);
  } else if (!was_at_frontier) {
    record_posting (game, MUSTER_EVENT_UNPOSTED, man->id, muster_post_lookup (game, man->post));
    muster_service_vacate (game, muster_post_lookup (game, man->post));
  }

  return muster_game_commit (game, error);
}
