/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-orders-reply.h"

#include <glib/gi18n-lib.h>

#include "muster-front-odds.h"
#include "muster-orders-text.h"

#define N_RESULTS 6

static void
append_remarks (GString *reply, const MusterReading *sent, MusterRemarkKind kind, const char *lead)
{
  g_auto (GStrv) lines = g_strsplit (sent->text, "\n", -1);

  MUSTER_FOR_EACH (MusterRemark, remark, sent->remarks) {
    if (remark->kind != kind || remark->line == 0)
      continue;

    if (lead != NULL)
      g_string_append_printf (reply, "\n%s\n", g_steal_pointer (&lead));
    g_string_append_printf (reply, "\n> %s\n%s\n", g_strstrip (lines[remark->line - 1]),
                            remark->message);
  }
}

/* Lines rather than columns, since mail is mostly read in a proportional font. */
static void
append_odds (GString *reply, MusterGame *game, const MusterSheet *man)
{
  MusterStation station;

  if (muster_service_get_status (game, man) != MUSTER_STATUS_FRONT ||
      !muster_front_get_station (game, man, &station))
    return;

  g_string_append_printf (reply, "\n%s\n\n",
                          _ ("Your odds at the front, by your unit’s Battle Result:"));

  for (station.result = 1; station.result <= N_RESULTS; station.result++) {
    MusterFrontOdds odds = muster_front_get_odds (muster_game_get_rules (game), &station);

    g_string_append_printf (
      reply, _ ("%1$d: killed %2$.1f%%, captured %3$.1f%%, mentioned %4$.1f%%, mean loot %5$.0f"),
      station.result, 100 * odds.dead, 100 * odds.captured, 100 * odds.mention, odds.loot);
    g_string_append_c (reply, '\n');
  }
}

char *
muster_orders_dup_reply (MusterGame *game, const MusterSheet *man)
{
  g_autoptr (MusterReading) stored = muster_reading_new_stored (game, man);
  g_autofree char *printed = muster_reading_print (stored, game);
  g_autoptr (MusterReading) sent =
    muster_reading_parse (game, stored->text ? stored->text : printed, man->id, NULL);
  g_autofree char *month = muster_month_dup_label (stored->month);
  gboolean arrived = muster_orders_have_arrived (game, man);
  GString *reply = g_string_new (NULL);

  g_string_append_printf (reply,
                          arrived ? _ ("The orders of %1$s for %2$s have arrived.")
                                  : _ ("No orders have come from %1$s for %2$s yet."),
                          man->name, month);
  g_string_append_c (reply, '\n');

  if (sent != NULL) {
    append_remarks (reply, sent, MUSTER_REMARK_PROBLEM,
                    _ ("These lines were not understood, and have no effect:"));
    append_remarks (reply, sent, MUSTER_REMARK_WARNING,
                    _ ("These lines may not do what you want:"));
  }

  if (arrived || muster_reading_has_orders (stored))
    g_string_append_printf (
      reply, "\n%s\n\n%s",
      _ ("This is how your orders stand. To change them, send them all again."), printed);
  append_odds (reply, game, man);

  return g_string_free (reply, FALSE);
}
