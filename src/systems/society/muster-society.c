/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-society.h"

#include "muster-army.h"
#include "muster-tell.h"

gboolean
muster_society_has_ruling (MusterGame *game, const char *ruling)
{
  return muster_society_is_on (game) &&
         muster_ruleset_get_ruling (muster_game_get_rules (game), ruling);
}

int
muster_society_get_figure (MusterGame *game, const char *table, const char *row)
{
  return muster_ruleset_get_figure (muster_game_get_rules (game), table, row);
}

const MusterTable *
muster_society_get_table (MusterGame *game, gconstpointer record)
{
  const MusterRecordType *type = ((const MusterRecord *) record)->type;

  if (type == &muster_lady_type)
    return NULL;

  return muster_ruleset_get_table (muster_game_get_rules (game), type == &muster_club_type ? "clubs"
                                                                 : type == &muster_title_type
                                                                   ? "titles"
                                                                   : "office-terms");
}

int
muster_society_find_row (MusterGame *game, gconstpointer record)
{
  const MusterTable *table = muster_society_get_table (game, record);
  const MusterRecord *head = record;
  const MusterUnitData *formation =
    head->type == &muster_post_type ? muster_army_lookup (game, ((const MusterPost *) record)->unit)
                                    : NULL;

  return table ? muster_table_find_row (table,
                                        formation ? muster_level_terms[formation->level] : head->id)
               : -1;
}

int
muster_society_get_int (MusterGame *game, gconstpointer record, const char *column)
{
  int row = muster_society_find_row (game, record);
  const MusterField *field;

  if (row >= 0)
    return muster_table_get_int (muster_society_get_table (game, record), row, column);

  field = muster_record_type_find_field (((const MusterRecord *) record)->type, column);

  return muster_field_get_int (field, muster_game_get_holder (game, record, field));
}

const char *
muster_society_get_word (MusterGame *game, gconstpointer record, const char *column)
{
  int row = muster_society_find_row (game, record);
  const MusterField *field;

  if (row >= 0)
    return muster_table_get_word (muster_society_get_table (game, record), row, column);

  field = muster_record_type_find_field (((const MusterRecord *) record)->type, column);

  return muster_field_get_string (field, muster_game_get_holder (game, record, field));
}

static int
compare_standing (gconstpointer a, gconstpointer b, gpointer game)
{
  return muster_society_get_int (game, *(gconstpointer const *) a, "standing") -
         muster_society_get_int (game, *(gconstpointer const *) b, "standing");
}

GPtrArray *
muster_society_list (MusterGame *game, const MusterRecordType *type)
{
  GPtrArray *records = muster_game_list_current (game, type);

  g_ptr_array_sort_with_data (records, compare_standing, game);

  return records;
}

int
muster_society_compare (const MusterSheet *a, const MusterSheet *b)
{
  return a->sl != b->sl ? b->sl - a->sl : strcmp (a->id, b->id);
}

static int
compare_men (gconstpointer a, gconstpointer b)
{
  return muster_society_compare (*(const MusterSheet *const *) a, *(const MusterSheet *const *) b);
}

GPtrArray *
muster_society_list_players (const MusterTurn *turn)
{
  GPtrArray *men = muster_turn_list_players (turn);

  g_ptr_array_sort (men, compare_men);

  return men;
}

gboolean
muster_society_is_fellow (const MusterSheet *man, const MusterSheet *other)
{
  return other != NULL && other != man && !other->is_npc && muster_sheet_is_active (other);
}

gboolean
muster_society_is_disgraced (MusterGame *game, const MusterSheet *man)
{
  const MusterStanding *standing = muster_standing_get (game, man);

  return (standing->is_disgraced || standing->exile > 0) && muster_society_is_on (game);
}

void
muster_society_disgrace (MusterGame *game, const MusterSheet *man, int months)
{
  MusterStanding *standing = MUSTER_EDIT (game, muster_standing_get (game, man));

  standing->is_disgraced = TRUE;
  standing->exile = MAX (standing->exile, months);
}

void
muster_society_leave_club (MusterGame *game, const MusterSheet *man, MusterEventKind kind)
{
  const MusterClub *club = muster_club_of (game, man);

  if (club == NULL)
    return;

  MUSTER_EDIT (game, muster_standing_get (game, man))->club = NULL;
  muster_ban_set (game, man->id, club->id,
                  muster_game_get_month (game) +
                    muster_society_get_figure (game, "town", "rejoin") - 1);
  muster_game_tell (
    game,
    &(MusterEvent){ .kind = kind, .who = man->id, .record = muster_game_refer_to (game, club) });
}

GPtrArray *
muster_society_list_members (MusterGame *game, const MusterClub *club)
{
  g_autoptr (GPtrArray) men = muster_sheet_list_players (game);
  GPtrArray *members = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    if (muster_club_of (game, man) == club)
      g_ptr_array_add (members, (gpointer) man);
  }
  g_ptr_array_sort (members, compare_men);

  return members;
}

void
muster_ban_set (MusterGame *game, const char *subject, const char *matter, MusterMonth until)
{
  g_autofree char *id = g_strjoin ("|", subject, matter, NULL);

  ((MusterBan *) muster_game_add (game, &muster_ban_type, id))->until =
    MIN (until, MUSTER_MONTH_LAST);
}

gboolean
muster_ban_holds (MusterGame *game, const char *subject, const char *matter)
{
  g_autofree char *id = g_strjoin ("|", subject, matter, NULL);
  const MusterBan *ban = muster_game_lookup (game, &muster_ban_type, id);

  return ban != NULL && ban->until >= muster_game_get_month (game);
}

void
muster_bans_review (MusterGame *game)
{
  g_autoptr (GPtrArray) bans = muster_game_list (game, &muster_ban_type, NULL);

  MUSTER_FOR_EACH (MusterBan, ban, bans) {
    if (ban->until < muster_game_get_month (game))
      muster_game_remove (game, ban);
  }
}
