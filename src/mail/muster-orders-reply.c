/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-orders-reply.h"

#include <glib/gi18n-lib.h>

#include "muster-forecast-text.h"
#include "muster-front-odds.h"
#include "muster-orders-review.h"
#include "muster-reading.h"

#define N_RESULTS 6

/* Why @line of his was not understood, if his text still tells. */
static const char *
lookup_reason (const MusterReading *sent, const char *line)
{
  MUSTER_FOR_EACH (MusterRemark, remark, sent->remarks) {
    if (remark->kind == MUSTER_REMARK_PROBLEM && remark->line > 0 &&
        muster_same (g_array_index (sent->lines, MusterReadLine, remark->line - 1).text, line))
      return remark->message;
  }

  return NULL;
}

static void
append_unread (GString *reply, MusterGame *game, const MusterSheet *man, const char *text)
{
  g_auto (GStrv) lines = muster_orders_list_unread (game, man, muster_game_get_month (game));
  g_autoptr (MusterReading) sent = text ? muster_reading_parse (game, text, man->id, NULL) : NULL;

  if (lines[0] != NULL)
    g_string_append_printf (reply, "\n%s\n",
                            _ ("These lines were not understood, and have no effect:"));

  for (char **line = lines; *line != NULL; line++) {
    const char *reason = sent != NULL ? lookup_reason (sent, *line) : NULL;

    g_string_append_printf (reply, "\n> %s\n", *line);
    if (reason != NULL)
      g_string_append_printf (reply, "%s\n", reason);
  }
}

static void
append_warnings (GString *reply, MusterGame *game, const MusterSheet *man)
{
  g_auto (GStrv) warnings = muster_orders_list_warnings (game, man);

  if (warnings[0] != NULL)
    g_string_append_printf (reply, "\n%s\n\n", _ ("Some orders may not do what you want:"));

  for (char **warning = warnings; *warning != NULL; warning++)
    g_string_append_printf (reply, "- %s\n", *warning);
}

static void
append_forecast (GString *reply, MusterGame *game, const MusterSheet *man)
{
  g_autoptr (MusterForecast) forecast = muster_forecast_new (game, man);
  g_autofree char *text = forecast ? muster_forecast_print (forecast, game) : NULL;

  if (text != NULL)
    g_string_append_printf (reply, "\n%s", text);
}

/* Lines rather than columns, since mail is mostly read in a proportional font. */
static void
append_odds (GString *reply, MusterGame *game, const MusterSheet *man)
{
  MusterFactors factors;

  if (muster_service_get_status (game, man) != MUSTER_STATUS_FRONT ||
      !muster_front_get_factors (game, man, &factors))
    return;

  g_string_append_printf (reply, "\n%s\n\n",
                          _ ("Your odds at the front, by your unit’s Battle Result:"));

  for (factors.result = 1; factors.result <= N_RESULTS; factors.result++) {
    MusterFrontOdds odds = muster_front_get_odds (muster_game_get_rules (game), &factors);

    g_string_append_printf (
      reply, _ ("%1$d: killed %2$.1f%%, captured %3$.1f%%, mentioned %4$.1f%%, mean loot %5$.0f"),
      factors.result, 100 * odds.dead, 100 * odds.captured, 100 * odds.mention, odds.loot);
    g_string_append_c (reply, '\n');
  }
}

char *
muster_orders_dup_reply (MusterGame *game, const MusterSheet *man)
{
  g_autoptr (MusterReading) stored = muster_reading_new_stored (game, man);
  g_autofree char *printed = muster_reading_print (stored, game);
  g_autofree char *month = muster_month_dup_label (stored->month);
  gboolean arrived = muster_orders_have_arrived (game, man);
  GString *reply = g_string_new (NULL);

  g_string_append_printf (reply,
                          arrived ? _ ("The orders of %1$s for %2$s have arrived.")
                                  : _ ("No orders have come from %1$s for %2$s yet."),
                          man->name, month);
  g_string_append_c (reply, '\n');

  append_unread (reply, game, man, stored->text);
  append_warnings (reply, game, man);
  if (stored->held != NULL)
    g_string_append_printf (
      reply, "\n%s\n",
      _ ("Some words after your press are kept from print until the GM has seen them."));

  if (arrived || muster_reading_has_orders (stored)) {
    g_string_append_printf (
      reply, "\n%s\n\n%s",
      _ ("This is how your orders stand. To change a week or a section, send that again."),
      printed);
    append_forecast (reply, game, man);
  }
  append_odds (reply, game, man);

  return g_string_free (reply, FALSE);
}
