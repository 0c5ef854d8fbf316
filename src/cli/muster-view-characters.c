/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "muster-loans.h"
#include "muster-service.h"
#include "muster-terms.h"
#include "muster-views.h"

typedef struct {
  const char *title;
  const char *club;
  int debt;
} Place;

static const char *
get_name (gconstpointer named)
{
  return named ? muster_named_get_name (named) : NULL;
}

/* A game that turns society off keeps these, but they count for nothing. */
static Place
get_place (MusterGame *game, const MusterSheet *man)
{
  if (!muster_society_is_on (game))
    return (Place){ 0 };

  return (Place){ get_name (muster_title_of (game, man)), get_name (muster_club_of (game, man)),
                  muster_loans_get_debt (game, man) };
}

/* The sheet of a man who has left play still holds those of his own last month. */
static int
get_last_sp (const MusterSheet *man)
{
  return muster_sheet_is_active (man) ? man->last_sp : 0;
}

static void
add_man (MusterColumns *columns, MusterGame *game, const MusterSheet *man)
{
  const MusterPost *post = muster_post_lookup (game, man->post);
  const char *status =
    muster_term_get_label (muster_status_terms[muster_service_get_status (game, man)]);
  const char *regiment = man->regiment ? man->regiment : "";
  Place place = get_place (game, man);
  g_autofree char *duty = post ? muster_post_dup_title (game, post) : g_strdup ("");
  g_autofree char *rank = muster_sheet_dup_rank_label (man);
  g_autofree char *sl = g_strdup_printf ("%2d", man->sl);
  g_autofree char *sp = g_strdup_printf ("%3d", get_last_sp (man));
  g_autofree char *cash = g_strdup_printf ("%6d", man->cash);
  g_autofree char *debt = place.debt > 0 ? g_strdup_printf ("%5d", place.debt) : g_strdup ("");
  g_autofree char *ma = g_strdup_printf ("%2d", man->ma);

  if (muster_society_is_on (game))
    muster_columns_add (columns, man->id, man->name, place.title ? place.title : "", rank, regiment,
                        sl, sp, cash, debt, ma, status, place.club ? place.club : "", duty, NULL);
  else
    muster_columns_add (columns, man->id, man->name, rank, regiment, sl, sp, cash, ma, status, duty,
                        NULL);
}

static void
write_text (const MusterShowing *showing, MusterColumns *columns)
{
  g_autoptr (GPtrArray) men = muster_game_list (showing->game, &muster_sheet_type, NULL);

  if (muster_society_is_on (showing->game))
    muster_columns_add (columns, _ ("Id"), _ ("Name"), _ ("Title"), _ ("Rank"), _ ("Regiment"),
                        _ ("SL"), _ ("SP"), _ ("Cash"), _ ("Debt"), _ ("MA"), _ ("Status"),
                        _ ("Club"), _ ("Post"), NULL);
  else
    muster_columns_add (columns, _ ("Id"), _ ("Name"), _ ("Rank"), _ ("Regiment"), _ ("SL"),
                        _ ("SP"), _ ("Cash"), _ ("MA"), _ ("Status"), _ ("Post"), NULL);

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    if (!man->is_npc)
      add_man (columns, showing->game, man);
  }
}

static void
write_json (const MusterShowing *showing, JsonBuilder *json)
{
  MusterGame *game = showing->game;
  g_autoptr (GPtrArray) men = muster_game_list (game, &muster_sheet_type, NULL);

  json_builder_begin_array (json);
  MUSTER_FOR_EACH (MusterSheet, man, men) {
    Place place = get_place (game, man);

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
    muster_json_add_string (json, "title", place.title);
    muster_json_add_string (json, "club", place.club);
    muster_json_add_string (json, "mistress", man->mistress);
    muster_json_add_int (json, "debt", place.debt);
    muster_json_add_int (json, "sp", get_last_sp (man));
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
