/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-lack-create.h"

#include "muster-edit.h"
#include "muster-ids.h"
#include "muster-society-edit.h"

/* "Guards Brigadier", "Guards Brigade Major", "Brigadier of the Guards Brigade". */
#define POST_OF_BRIGADE                                                        \
  "^(?|(?:brigadier|commander|brigade major)(?: of|,)?(?: the)? (.+) brigade|" \
  "(?!aide\\b)(.+) (?:brigadier|brigade commander|brigade major))$"

static GMatchInfo *
match_brigade (const MusterLack *lack)
{
  g_autoptr (GRegex) regex = g_regex_new (POST_OF_BRIGADE, G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  return lack->kind == MUSTER_LACK_POST && g_regex_match (regex, lack->typed, 0, &match)
           ? g_steal_pointer (&match)
           : NULL;
}

char *
muster_lack_dup_brigade (const MusterLack *self)
{
  g_autoptr (GMatchInfo) match = match_brigade (self);
  g_autofree char *name = match ? g_match_info_fetch (match, 1) : NULL;

  /* It is part of a name that was written in English. */
  return name ? g_strconcat (name, " Brigade", NULL) : NULL;
}

static const MusterUnitData *
find_division_at_home (MusterGame *game)
{
  g_autoptr (GPtrArray) divisions = muster_army_list_level (game, MUSTER_LEVEL_DIVISION);

  MUSTER_FOR_EACH (MusterUnitData, division, divisions) {
    if (division->force[MUSTER_SEASON_THIS] == 0)
      return division;
  }

  return muster_army_lookup (game, MUSTER_FRANCE);
}

/* A brigade with a name of its own is a standing one. */
static const char *
create_brigade (const MusterLack *lack, const char *name, MusterGame *game, GError **error)
{
  g_autofree char *folded = muster_text_fold (lack->typed);
  const MusterUnitData *brigade = muster_edit_add_formation (game, MUSTER_LEVEL_BRIGADE, name,
                                                             find_division_at_home (game), error);
  MusterRole role = strstr (folded, "brigade major") ? MUSTER_ROLE_ADJUTANT : MUSTER_ROLE_COMMANDER;

  if (brigade == NULL || !muster_edit_field (game, brigade, "standing-brigade", "true", error))
    return NULL;

  return muster_post_of_unit (game, brigade, role)->id;
}

/* An officer may keep his commission in it. */
static const char *
create_office (const MusterLack *lack, MusterGame *game, GError **error)
{
  const MusterPost *office = muster_society_add (game, &muster_post_type, lack->typed, error);

  return office && muster_society_edit (game, office, "civil", "false", error) ? office->id : NULL;
}

static gboolean
is_taken (MusterGame *game, const char *id)
{
  g_autoptr (GPtrArray) units = muster_game_list (game, &muster_unit_data_type, NULL);

  MUSTER_FOR_EACH (MusterUnitData, unit, units) {
    if (g_ascii_strcasecmp (unit->id, id) == 0)
      return TRUE;
  }

  return *id == '\0';
}

/* "RdN" for the Régiment de Navarre. */
static char *
dup_regiment_id (MusterGame *game, const char *name)
{
  const gsize most = MUSTER_MAX_REGIMENT_ID_LENGTH / 2;
  g_autofree char *ascii = g_str_to_ascii (name, "C");
  g_autoptr (GString) initials = g_string_new (NULL);
  char *id;

  for (const char *p = ascii; *p != '\0' && initials->len < most; p++)
    if (g_ascii_isalnum (*p) && (p == ascii || p[-1] == ' ' || g_ascii_isdigit (*p)))
      g_string_append_c (initials, *p);

  id = g_strdup (initials->str);
  for (int number = 2; is_taken (game, id); number++) {
    g_free (id);
    id = g_strdup_printf ("%s%d", initials->str, number);
  }

  return id;
}

static const char *
create_regiment (const MusterLack *lack, MusterGame *game, const char *model, GError **error)
{
  g_autofree char *id = dup_regiment_id (game, lack->typed);
  const MusterUnitData *regiment = muster_edit_add_regiment (
    game, id, lack->typed, model ? model : muster_army_get_humblest (game)->id, error);

  return regiment ? regiment->id : NULL;
}

const char *
muster_lack_create (const MusterLack *lack, MusterGame *game, const char *model, GError **error)
{
  g_autofree char *brigade = muster_lack_dup_brigade (lack);
  const MusterRecord *added;

  switch (lack->kind) {
  case MUSTER_LACK_REGIMENT:
    return create_regiment (lack, game, model, error);
  case MUSTER_LACK_POST:
    return brigade ? create_brigade (lack, brigade, game, error)
                   : create_office (lack, game, error);
  default:
    added = muster_society_add (
      game, lack->kind == MUSTER_LACK_CLUB ? &muster_club_type : &muster_title_type, lack->typed,
      error);
    return added ? added->id : NULL;
  }
}
