/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-move.h"

MusterJudgement muster_judgement_refuse (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Takes both strings. It is irregular if there is a @reason. */
MusterJudgement muster_judgement_allow (char *effect, char *reason);

MusterJudgement muster_move_judge_unit (MusterGame *game, const MusterMove *move);
gboolean muster_move_make_unit (MusterGame *game, const MusterMove *move, GError **error);

MusterJudgement muster_move_judge_man (MusterGame *game, const MusterMove *move);
gboolean muster_move_make_man (MusterGame *game, const MusterMove *move, GError **error);

MusterJudgement muster_move_judge_formation (MusterGame *game, const MusterMove *move);
gboolean muster_move_make_formation (MusterGame *game, const MusterMove *move, GError **error);

/* Marks a refusal as being of a move that is made already. */
MusterJudgement muster_judgement_is_there (MusterJudgement refusal);
