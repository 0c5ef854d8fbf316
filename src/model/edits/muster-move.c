/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-move-private.h"

#include <glib/gi18n-lib.h>

void
muster_judgement_clear (MusterJudgement *self)
{
  g_clear_pointer (&self->effect, g_free);
  g_clear_pointer (&self->reason, g_free);
}

MusterJudgement
muster_judgement_refuse (const char *format, ...)
{
  MusterJudgement judgement = { MUSTER_VERDICT_IMPOSSIBLE };
  va_list args;

  va_start (args, format);
  judgement.reason = g_strdup_vprintf (format, args);
  va_end (args);

  return judgement;
}

MusterJudgement
muster_judgement_allow (char *effect, char *reason)
{
  return (MusterJudgement){ reason ? MUSTER_VERDICT_IRREGULAR : MUSTER_VERDICT_FINE, effect,
                            reason };
}

MusterJudgement
muster_judgement_is_there (MusterJudgement refusal)
{
  refusal.is_there = TRUE;

  return refusal;
}

static gboolean
is_formation (const MusterRecord *record)
{
  return record->type == &muster_unit_data_type &&
         muster_army_is_formation ((const MusterUnitData *) record);
}

static gboolean
is_gone (MusterGame *game, const MusterRecord *record)
{
  if (record == NULL)
    return FALSE;
  if (muster_game_lookup (game, record->type, record->id) == NULL)
    return TRUE;

  if (record->type == &muster_sheet_type)
    return !muster_sheet_is_active ((const MusterSheet *) record);
  if (record->type == &muster_post_type)
    return is_gone (
      game, (const MusterRecord *) muster_army_lookup (game, ((const MusterPost *) record)->unit));

  return record->type != &muster_unit_data_type || ((const MusterUnitData *) record)->disbanded;
}

MusterJudgement
muster_move_judge (MusterGame *game, const MusterMove *move)
{
  const MusterRecord *what = move->what;

  if (is_gone (game, what) || is_gone (game, move->where))
    return muster_judgement_refuse (
      _ ("The dead, the retired and the disbanded take no further part"));
  if (move->what == move->where)
    return muster_judgement_refuse (_ ("Nothing can be moved into itself"));

  if (what->type == &muster_sheet_type)
    return muster_move_judge_man (game, move);
  if (is_formation (what))
    return muster_move_judge_formation (game, move);
  if (what->type == &muster_unit_data_type)
    return muster_move_judge_unit (game, move);

  return muster_judgement_refuse (_ ("Only units and men can be moved"));
}

gboolean
muster_move_make (MusterGame *game, const MusterMove *move, GError **error)
{
  g_auto (MusterJudgement) judgement = muster_move_judge (game, move);

  if (judgement.verdict == MUSTER_VERDICT_IMPOSSIBLE)
    return muster_fail (error, MUSTER_ERROR_REFUSED, "%s", judgement.reason);
  if (((const MusterRecord *) move->what)->type == &muster_sheet_type)
    return muster_move_make_man (game, move, error);

  if (is_formation (move->what))
    return muster_move_make_formation (game, move, error);

  return muster_move_make_unit (game, move, error);
}
