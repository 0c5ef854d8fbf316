/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-paris-labels.h"

#include <glib/gi18n.h>

#include "muster-event-text.h"

const char *
muster_paris_get_place_name (MusterHaunt haunt, gconstpointer place)
{
  static const char *const names[] = {
    [MUSTER_HAUNT_BAWDYHOUSE] = N_ ("The bawdyhouse"), [MUSTER_HAUNT_DOOR] = N_ ("Ladies’ doors"),
    [MUSTER_HAUNT_BARRACKS] = N_ ("Barracks"),         [MUSTER_HAUNT_ACADEMY] = N_ ("The Academy"),
    [MUSTER_HAUNT_HOME] = N_ ("Home or elsewhere"),
  };

  return place ? muster_named_get_name (place) : _ (names[haunt]);
}

char *
muster_paris_dup_errand_title (const MusterErrand *errand)
{
  const MusterSpot *spot = &errand->spot;
  const char *name = muster_paris_get_place_name (spot->haunt, spot->place);

  if (spot->host != NULL)
    return g_strdup_printf (_ ("Toady to %s"), spot->host->name);
  if (errand->order.kind == MUSTER_ORDER_COURT)
    return g_strdup_printf (_ ("Court %s"), name);
  if (errand->order.kind == MUSTER_ORDER_VISIT_MISTRESS)
    return g_strdup_printf (_ ("Visit %s"), name);

  return g_strdup (spot->place ? name : _ (muster_order_kind_get_info (errand->order.kind)->title));
}

char *
muster_paris_dup_entry_title (const MusterBoardEntry *entry)
{
  g_autofree char *week = g_strdup_printf (_ ("Week %d"), entry->week);

  return g_strjoin (" · ", entry->man->name, week,
                    muster_paris_get_place_name (entry->haunt, entry->place), NULL);
}

char *
muster_paris_dup_story (MusterGame *game, const GPtrArray *events, const MusterEvent *omitted)
{
  GString *story = g_string_new (NULL);

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    g_autofree char *text = NULL;

    if (event == omitted || muster_event_is_roll (event) || muster_event_is_decision (event))
      continue;

    text = muster_event_dup_text (game, event);
    g_string_append_printf (story, "%s%s", story->len > 0 ? " " : "", text);
  }

  return g_string_free (story, story->len == 0);
}

char *
muster_paris_dup_lady_traits (const MusterLady *lady)
{
  g_autofree char *sl = g_strdup_printf (_ ("SL %d"), lady->sl);
  const char *traits[5] = { sl };
  int n_traits = 1;

  if (lady->is_beautiful)
    traits[n_traits++] = C_ ("lady", "Beautiful");
  if (lady->is_influential)
    traits[n_traits++] = C_ ("lady", "Influential");
  if (lady->is_wealthy)
    traits[n_traits] = C_ ("lady", "Wealthy");

  return g_strjoinv (" · ", (GStrv) traits);
}
