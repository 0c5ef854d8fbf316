/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-upgrades.h"

#include "muster-game-format.h"
#include "muster-reading.h"

/* Nothing has seen the game yet, so its records are changed in place. */

/* Format 1 kept only the text, and found the unread lines in it each time. */
static void
find_unread_lines (MusterGame *game, const MusterSheet *man, MusterDispatch *dispatch)
{
  MusterAssumptions assumed = { man->id, dispatch->month };
  g_autoptr (MusterReading) reading =
    muster_reading_parse_assuming (game, dispatch->text, &assumed, NULL);
  const char *unread = NULL;

  for (guint i = 0; reading != NULL && i < reading->unread->len; i++)
    unread = muster_reading_join (reading, unread, "\n",
                                  g_array_index (reading->unread, MusterUnreadLine, i).text);

  dispatch->unread = muster_pool_intern (muster_game_get_pool (game), unread);
}

static void
upgrade_mail (MusterGame *game)
{
  g_autoptr (GPtrArray) messages = muster_message_list_held (game);
  g_autoptr (GPtrArray) dispatches = muster_game_list (game, &muster_dispatch_type, NULL);
  g_autoptr (GPtrArray) players = muster_sheet_list_players (game);

  MUSTER_FOR_EACH (MusterMessage, message, messages) {
    if (message->hold == MUSTER_HOLD_SENDER)
      ((MusterMessage *) message)->doubt = MUSTER_DOUBT_ADDRESS;
  }

  for (guint i = 0; i < dispatches->len; i++) {
    MusterDispatch *dispatch = dispatches->pdata[i];
    const MusterMessage *source = muster_dispatch_get_message (game, dispatch);

    if (dispatch->month < muster_game_get_month (game))
      continue;

    dispatch->since = source != NULL ? source->date : NULL;
    MUSTER_FOR_EACH (MusterSheet, man, players) {
      if (dispatch->text != NULL &&
          dispatch == muster_dispatch_lookup_sent (game, man, MUSTER_SCOPE_MONTH, dispatch->month))
        find_unread_lines (game, man, dispatch);
    }
  }
}

/* upgrades[n] turns format n + 1 into format n + 2. */
static void (*const upgrades[]) (MusterGame *game) = { upgrade_mail };

G_STATIC_ASSERT (G_N_ELEMENTS (upgrades) == MUSTER_FORMAT_VERSION - 1);

void
muster_game_upgrade (MusterGame *game, int format)
{
  for (int from = 1; from < MUSTER_FORMAT_VERSION; from++)
    if (from >= format)
      upgrades[from - 1](game);
}
