/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "muster-move-private.h"
#include "muster-warnings.h"

static const MusterUnitData *
as_unit (gconstpointer record)
{
  return record && ((const MusterRecord *) record)->type == &muster_unit_data_type ? record : NULL;
}

static gboolean
is_regiment (gconstpointer record)
{
  return as_unit (record) != NULL && as_unit (record)->level == MUSTER_LEVEL_REGIMENT;
}

/* Several regiments cannot swap with one, so they join its brigade. */
static MusterMove
get_move (MusterGame *game, const MusterMoves *moves, gconstpointer what)
{
  MusterMove move = { what, moves->where, moves->season };

  if (moves->what->len > 1 && is_regiment (what) && is_regiment (move.where))
    move.where = muster_army_get_parent (game, move.where, move.season);

  return move;
}

static gboolean
is_carried (MusterGame *game, const MusterMoves *moves, gconstpointer what)
{
  const MusterUnitData *unit = as_unit (what);

  if (((const MusterRecord *) what)->type == &muster_sheet_type)
    unit = muster_service_get_unit (game, what);
  else if (unit != NULL)
    unit = muster_army_get_parent (game, unit, moves->season);

  for (; unit != NULL; unit = muster_army_get_parent (game, unit, moves->season))
    if (g_ptr_array_find ((GPtrArray *) moves->what, unit, NULL))
      return TRUE;

  return FALSE;
}

/* Whether a second man would only turn the first out. */
static gboolean
takes_one_man (const MusterMove *move)
{
  const MusterSheet *man = move->what;
  const MusterUnitData *unit = as_unit (move->where);

  if (man->type != &muster_sheet_type || move->where == NULL || is_regiment (unit))
    return FALSE;

  return unit == NULL || unit->level != MUSTER_LEVEL_COMPANY || man->rank >= MUSTER_RANK_CAPTAIN;
}

/* Fills @going, and gives the judgement that speaks for all: a refusal, or else the first doubt. */
static MusterJudgement
judge_each (MusterGame *game, const MusterMoves *moves, GPtrArray *going)
{
  MusterJudgement worst = muster_judgement_refuse (_ ("They are all there already"));

  MUSTER_FOR_EACH (MusterRecord, what, moves->what) {
    MusterMove move = get_move (game, moves, what);
    MusterJudgement judgement;

    if (is_carried (game, moves, what))
      continue;

    judgement = takes_one_man (&move) ? muster_judgement_refuse (_ ("A post is for one man"))
                                      : muster_move_judge (game, &move);
    if (!judgement.is_there)
      g_ptr_array_add (going, (gpointer) what);

    if (judgement.is_there || (going->len > 1 && judgement.verdict <= worst.verdict)) {
      muster_judgement_clear (&judgement);
    } else {
      muster_judgement_clear (&worst);
      worst = judgement;
    }
  }

  return worst;
}

/* A brigade is judged as it would be with them all. */
static MusterJudgement
weigh_brigade (MusterGame *game,
               const MusterUnitData *brigade,
               MusterSeason season,
               GPtrArray *going)
{
  MusterMix mix = muster_mix_of_brigade (game, brigade, season);
  g_autofree char *label = NULL;

  MUSTER_FOR_EACH (MusterUnitData, regiment, going)
    muster_mix_add (&mix, muster_game_get_rules (game), regiment, 1);
  label = muster_mix_dup_label (&mix);

  return muster_judgement_allow (
    g_strdup_printf (_ ("The %1$s would have %2$s"), brigade->name, label),
    muster_warnings_dup_for_mix (game, brigade, &mix, season));
}

static MusterJudgement
judge (MusterGame *game, const MusterMoves *moves, GPtrArray *going)
{
  MusterJudgement judgement;
  g_autofree char *name = NULL;
  const MusterUnitData *place;

  if (moves->what->len == 1) {
    g_ptr_array_add (going, moves->what->pdata[0]);
    return muster_move_judge (game, &(MusterMove){ going->pdata[0], moves->where, moves->season });
  }

  judgement = judge_each (game, moves, going);
  if (judgement.verdict == MUSTER_VERDICT_IMPOSSIBLE || going->len == 1)
    return judgement;

  place = get_move (game, moves, going->pdata[0]).where;
  if (place != NULL && place->level == MUSTER_LEVEL_BRIGADE) {
    muster_judgement_clear (&judgement);
    return weigh_brigade (game, place, moves->season, going);
  }

  name = place ? muster_army_dup_full_name (game, place) : g_strdup (_ ("Paris"));
  g_free (judgement.effect);
  judgement.effect = g_strdup_printf (
    /* Translators: a number of units or men, and a place. */
    g_dngettext (GETTEXT_PACKAGE, "%1$u would move: %2$s", "All %1$u would move: %2$s", going->len),
    going->len, name);

  return judgement;
}

MusterJudgement
muster_moves_judge (MusterGame *game, const MusterMoves *moves)
{
  g_autoptr (GPtrArray) going = g_ptr_array_new ();

  return judge (game, moves, going);
}

gboolean
muster_moves_make (MusterGame *game, const MusterMoves *moves, GError **error)
{
  g_autoptr (GPtrArray) going = g_ptr_array_new ();
  g_auto (MusterJudgement) judgement = judge (game, moves, going);
  g_autoptr (GArray) each = g_array_new (FALSE, FALSE, sizeof (MusterMove));
  gboolean ok = TRUE;

  if (judgement.verdict == MUSTER_VERDICT_IMPOSSIBLE)
    return muster_fail (error, MUSTER_ERROR_REFUSED, "%s", judgement.reason);

  MUSTER_FOR_EACH (MusterRecord, what, going) {
    MusterMove move = get_move (game, moves, what);

    g_array_append_val (each, move);
  }

  if (each->len == 1)
    return muster_move_make (game, &g_array_index (each, MusterMove, 0), error);

  muster_game_begin_printf (
    game, g_dngettext (GETTEXT_PACKAGE, "Make %u Move", "Make %u Moves", each->len), each->len);
  for (guint i = 0; ok && i < each->len; i++)
    ok = muster_move_make (game, &g_array_index (each, MusterMove, i), error);

  return muster_game_finish (game, ok, error);
}
