/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-purse.h"

#include <glib/gi18n-lib.h>

#include "muster-error-private.h"

void
muster_purse_charge (MusterGame *game, const MusterEvent *line)
{
  const MusterSheet *man = muster_sheet_lookup (game, line->who);

  muster_game_tell (game, line);
  if (line->crowns < 0 && man->cash < 0)
    MUSTER_TELL (game, IN_DEBT, .who = man->id, .number = -man->cash);
}

static gboolean
is_amount (int number)
{
  return number >= -MUSTER_MAX_AMOUNT && number <= MUSTER_MAX_AMOUNT;
}

gboolean
muster_purse_add_line (MusterGame *game,
                       const MusterSheet *man,
                       int crowns,
                       int sp,
                       const char *text,
                       GError **error)
{
  g_autofree char *reason = g_strstrip (g_strdup (text ? text : ""));

  if (crowns == 0 && sp == 0)
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("A ledger line needs crowns or status points"));
  if (!is_amount (crowns) || !is_amount (sp) || !is_amount (man->cash + crowns) ||
      !is_amount (man->sp + sp))
    return muster_fail (error, MUSTER_ERROR_LIMIT, _ ("An amount can be at most %d"),
                        MUSTER_MAX_AMOUNT);
  if (reason[0] == '\0')
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("Say what the ledger line is for"));

  muster_game_begin_printf (game, _ ("Add to the Ledger of %s"), man->name);
  MUSTER_TELL (game, LEDGER_LINE, .who = man->id, .crowns = crowns, .sp = sp, .text = reason);

  return muster_game_commit (game, error);
}
