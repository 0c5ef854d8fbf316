/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "muster-service.h"
#include "muster-terms.h"
#include "muster-views.h"

static void
write_text (const MusterShowing *showing, MusterColumns *columns)
{
  MusterGame *game = showing->game;
  g_autoptr (GPtrArray) men = muster_game_list (game, &muster_sheet_type, NULL);

  muster_columns_add (columns, _ ("Id"), _ ("Name"), _ ("Rank"), _ ("Regiment"), _ ("SL"),
                      _ ("Cash"), _ ("MA"), _ ("Status"), _ ("Post"), NULL);
  MUSTER_FOR_EACH (MusterSheet, man, men) {
    if (!man->is_npc) {
      const MusterPost *post = muster_post_lookup (game, man->post);
      g_autofree char *title = post ? muster_post_dup_title (game, post) : NULL;
      g_autofree char *rank = muster_sheet_dup_rank_label (man);
      g_autofree char *sl = g_strdup_printf ("%2d", man->sl);
      g_autofree char *cash = g_strdup_printf ("%6d", man->cash);
      g_autofree char *ma = g_strdup_printf ("%2d", man->ma);

      muster_columns_add (
        columns, man->id, man->name, rank, man->regiment ? man->regiment : "", sl, cash, ma,
        muster_term_get_label (muster_status_terms[muster_service_get_status (game, man)]),
        title ? title : "", NULL);
    }
  }
}

static void
write_json (const MusterShowing *showing, JsonBuilder *json)
{
  MusterGame *game = showing->game;
  g_autoptr (GPtrArray) men = muster_game_list (game, &muster_sheet_type, NULL);

  json_builder_begin_array (json);
  MUSTER_FOR_EACH (MusterSheet, man, men) {
    if (man->is_npc)
      continue;

    json_builder_begin_object (json);
    muster_json_add_string (json, "id", man->id);
    muster_json_add_string (json, "name", man->name);
    muster_json_add_string (
      json, "rank", man->rank == MUSTER_RANK_CIVILIAN ? NULL : muster_rank_terms[man->rank]);
    muster_json_add_string (json, "regiment", man->regiment);
    muster_json_add_string (json, "post", man->post ? man->post : man->frontier_post);
    muster_json_add_int (json, "sl", man->sl);
    muster_json_add_int (json, "cash", man->cash);
    muster_json_add_int (json, "ma", man->ma);
    muster_json_add_string (json, "status",
                            muster_status_terms[muster_service_get_status (game, man)]);
    json_builder_end_object (json);
  }
  json_builder_end_array (json);
}

const MusterView muster_view_characters = {
  .name = "characters",
  .summary = N_ ("The players’ characters, living and dead"),
  .write_text = write_text,
  .write_json = write_json,
};
