/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-society-edit.h"

#include <glib/gi18n-lib.h>

#include "muster-army.h"
#include "muster-edit.h"
#include "muster-error.h"
#include "muster-ladies.h"
#include "muster-npc.h"
#include "muster-office.h"
#include "muster-record-types.h"
#include "muster-succession.h"
#include "muster-tell.h"
#include "muster-terms.h"

static const MusterRecordType *
get_type (gconstpointer thing)
{
  return ((const MusterRecord *) thing)->type;
}

static char *
dup_name (MusterGame *game, gconstpointer thing)
{
  return get_type (thing)->dup_name (game, thing);
}

static gboolean
check_present (MusterGame *game, gconstpointer thing, GError **error)
{
  g_autofree char *name = dup_name (game, thing);
  gboolean is_gone = get_type (thing) == &muster_post_type ? ((const MusterPost *) thing)->abolished
                                                           : ((const MusterNamed *) thing)->removed;

  return !is_gone || muster_fail (error, MUSTER_ERROR_REFUSED, _ ("“%s” has been removed"), name);
}

/* Orders must be able to tell them apart. */
static gboolean
check_name (MusterGame *game,
            const MusterRecordType *type,
            gconstpointer thing,
            const char *name,
            GError **error)
{
  g_autoptr (GPtrArray) others =
    type == &muster_post_type ? muster_office_list (game) : muster_game_list_current (game, type);
  g_autofree char *folded = muster_text_fold (name);

  if (*name == '\0')
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("A name is needed"));

  MUSTER_FOR_EACH (MusterRecord, other, others) {
    g_autofree char *taken = dup_name (game, other);
    g_autofree char *taken_folded = muster_text_fold (taken);

    if (other != thing && g_str_equal (folded, taken_folded))
      return muster_fail (error, MUSTER_ERROR_REFUSED, _ ("The name “%s” is taken"), taken);
  }

  return TRUE;
}

static gpointer
add_record (MusterGame *game, const MusterRecordType *type, const char *prefix)
{
  for (int number = 1;; number++) {
    g_autofree char *id = g_strdup_printf ("%s%d", prefix, number);

    if (muster_game_lookup (game, type, id) == NULL)
      return muster_game_add (game, type, id);
  }
}

/* A new one starts with the figures of the built-in row @model. */
static void
copy_figures (MusterGame *game, gconstpointer thing, const char *model)
{
  const MusterTable *table = muster_society_get_table (game, thing);
  int row = muster_table_get_row (table, model);

  for (int column = 0; column < table->n_columns; column++) {
    const MusterField *field =
      muster_record_type_find_field (get_type (thing), table->columns[column].id);
    const MusterCell *cell = muster_table_get_cell (table, row, column);
    gpointer holder = muster_game_edit (game, muster_game_get_holder (game, thing, field));

    if (muster_field_is_string (field))
      G_STRUCT_MEMBER (const char *, holder, field->offset) = cell->text;
    else
      G_STRUCT_MEMBER (int, holder, field->offset) = cell->value;
  }
}

static gconstpointer
add_office (MusterGame *game, const char *name)
{
  MusterPost *post = add_record (game, &muster_post_type, MUSTER_ADDED_OFFICE);

  post->role = MUSTER_ROLE_OFFICE;
  post->name = name;
  post->is_civil = TRUE;
  copy_figures (game, post, "commissioner");
  muster_npc_appoint (game, post);

  return post;
}

static gconstpointer
add_title (MusterGame *game, const char *name)
{
  g_autoptr (GPtrArray) titles = muster_society_list (game, &muster_title_type);
  MusterTitle *title = add_record (game, &muster_title_type, "title-");

  title->name = name;
  copy_figures (game, title, "count");
  if (titles->len > 0)
    title->standing =
      MIN (muster_society_get_int (game, titles->pdata[titles->len - 1], "standing") + 1, 99);

  return title;
}

static gconstpointer
add_club (MusterGame *game, const char *name)
{
  MusterClub *club = add_record (game, &muster_club_type, "club-");

  club->name = name;
  copy_figures (game, club, "red-phillips");

  return club;
}

gconstpointer
muster_society_add (MusterGame *game,
                    const MusterRecordType *type,
                    const char *name,
                    GError **error)
{
  const char *clean =
    muster_game_intern_take (game, g_strstrip (muster_text_clean (name ? name : "")));
  gconstpointer thing;

  if ((name != NULL || type != &muster_lady_type) &&
      !check_name (game, type, NULL, clean ? clean : "", error))
    return NULL;

  muster_game_begin_edit (game, _ ("Add to Paris"));
  if (type == &muster_lady_type)
    thing = muster_lady_add (game, name ? clean : NULL);
  else if (type == &muster_post_type)
    thing = add_office (game, clean);
  else
    thing = type == &muster_title_type ? add_title (game, clean) : add_club (game, clean);
  MUSTER_TELL (game, PARIS_ADDED, .record = muster_game_refer_to (game, thing));

  return muster_game_commit (game, error) ? thing : NULL;
}

static void
abolish (MusterGame *game, const MusterPost *post)
{
  const MusterSheet *holder = muster_sheet_lookup (game, post->holder);
  const MusterTable *offices = muster_post_get_offices (game);
  int row = muster_table_find_row (offices, post->id);
  gboolean serves_army = row >= 0 && !muster_table_get_int (offices, row, "society");

  MUSTER_EDIT (game, post)->abolished = TRUE;
  if (holder != NULL && !holder->is_npc) {
    MUSTER_TELL (game, UNPOSTED, .who = holder->id, .post = post->id);
    muster_service_vacate (game, post);
    muster_succession_reseat (game, holder);
  }

  if (!serves_army)
    muster_service_vacate (game, post);
  else if (post->holder == NULL)
    muster_npc_appoint (game, post);
}

static void
withdraw (MusterGame *game, gconstpointer thing)
{
  g_autoptr (GPtrArray) men = muster_sheet_list_players (game);
  g_autoptr (GPtrArray) titles = muster_society_list (game, &muster_title_type);
  guint place = 0;
  const MusterTitle *lower =
    g_ptr_array_find (titles, thing, &place) && place > 0 ? titles->pdata[place - 1] : NULL;

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    if (muster_club_of (game, man) == thing)
      muster_society_leave_club (game, man, MUSTER_EVENT_CLUB_LEFT);
    if (muster_lady_of (game, man) == thing)
      muster_ladies_part (game, man, MUSTER_EVENT_LADY_LEFT);
    if (muster_title_of (game, man) == thing)
      MUSTER_EDIT (game, muster_standing_get (game, man))->title = lower ? lower->id : NULL;
  }

  ((MusterNamed *) muster_game_edit (game, thing))->removed = TRUE;
}

gboolean
muster_society_remove (MusterGame *game, gconstpointer thing, GError **error)
{
  g_autofree char *name = dup_name (game, thing);

  if (!check_present (game, thing, error))
    return FALSE;

  muster_game_begin_printf (game, _ ("Remove %s"), name);
  if (get_type (thing) == &muster_post_type)
    abolish (game, thing);
  else
    withdraw (game, thing);
  MUSTER_TELL (game, PARIS_REMOVED, .record = muster_game_refer_to (game, thing));

  return muster_game_commit (game, error);
}

static gboolean
set_lover (MusterGame *game, const MusterLady *lady, const char *id, GError **error)
{
  const MusterSheet *man = muster_sheet_lookup (game, id);

  if (*id != '\0' && !muster_society_is_fellow (NULL, man))
    return muster_fail (error, MUSTER_ERROR_REFUSED,
                        _ ("Only a player’s living character can have a mistress"));

  if (lady->lover != NULL)
    muster_ladies_part (game, muster_sheet_lookup (game, lady->lover), MUSTER_EVENT_LADY_LEFT);
  if (man != NULL && muster_lady_of (game, man) != NULL)
    muster_ladies_part (game, man, MUSTER_EVENT_LADY_LEFT);
  muster_ladies_pair (game, lady, man);
  if (man != NULL) {
    MUSTER_TELL (game, LADY_WON, .who = man->id, .record = muster_game_refer_to (game, lady));
    muster_ladies_grant_favours (game, man);
  }

  return TRUE;
}

static gboolean
is_editable (MusterGame *game, gconstpointer thing, const char *name)
{
  const MusterTable *table = muster_society_get_table (game, thing);

  if (table == NULL)
    return muster_words_contain ("name sl beautiful influential wealthy lover", name);

  return g_str_equal (name, "name") || muster_table_find_column (table, name) >= 0 ||
         (g_str_equal (name, "civil") && get_type (thing) == &muster_post_type &&
          muster_society_find_row (game, thing) < 0);
}

/* The only units that a figure names are regiments. */
static gboolean
may_refer_to (MusterGame *game, const MusterRecordType *type, const char *id)
{
  const MusterUnitData *unit =
    type == &muster_unit_data_type ? muster_army_lookup (game, id) : NULL;

  return unit ? unit->level == MUSTER_LEVEL_REGIMENT : muster_game_lookup (game, type, id) != NULL;
}

/* What the GM has added is held to the rule of its table's column, but may name what he has added.
 */
static gboolean
check_figure (MusterGame *game,
              gconstpointer thing,
              const MusterField *field,
              const char *value,
              GError **error)
{
  const MusterTable *table = muster_society_get_table (game, thing);
  int column = table ? muster_table_find_column (table, field->name) : -1;
  g_autofree char *cell = column >= 0 ? muster_table_dup_cell_id (table, 0, column) : NULL;

  if (field->refers_to != NULL && *value != '\0')
    return may_refer_to (game, muster_record_type_lookup (field->refers_to), value) ||
           muster_fail (error, MUSTER_ERROR_NOT_FOUND,
                        _ ("“%1$s” refers to “%2$s”, which is not in the game"), field->name,
                        value);

  return cell == NULL || field->kind == MUSTER_FIELD_FLAG ||
         muster_ruleset_check_house_rule (muster_game_get_rules (game), cell, *value ? value : "-",
                                          error);
}

static gboolean
store (MusterGame *game,
       gconstpointer thing,
       const MusterField *field,
       const char *value,
       GError **error)
{
  gpointer holder = muster_game_edit (game, muster_game_get_holder (game, thing, field));

  if (g_str_equal (field->name, "name") &&
      !check_name (game, get_type (thing), thing, value, error))
    return FALSE;
  if (!check_figure (game, thing, field, value, error) ||
      !muster_field_parse (field, holder,
                           *value == '\0' && field->kind == MUSTER_FIELD_NUMBER ? "0" : value,
                           muster_game_get_pool (game), error) ||
      !muster_field_check (field, holder, error))
    return FALSE;

  if (get_type (thing) == &muster_lady_type)
    muster_lady_update_sheet (game, thing);
  MUSTER_TELL (game, PARIS_EDITED, .record = muster_game_refer_to (game, thing));

  return TRUE;
}

static gboolean
set_house_rule (MusterGame *game,
                const MusterTable *table,
                int row,
                const char *column,
                const char *value,
                GError **error)
{
  g_autofree char *cell =
    muster_table_dup_cell_id (table, row, muster_table_find_column (table, column));

  if (g_str_equal (value, "true") || g_str_equal (value, "false"))
    value = g_str_equal (value, "true") ? "1" : "0";

  return muster_edit_house_rule (game, cell,
                                 *value != '\0' ? muster_game_intern (game, value) : "-", error);
}

gboolean
muster_society_edit (MusterGame *game,
                     gconstpointer thing,
                     const char *name,
                     const char *value,
                     GError **error)
{
  g_autofree char *text = g_strstrip (muster_text_clean (value ? value : ""));
  g_autofree char *title = dup_name (game, thing);
  const MusterField *field = muster_record_type_find_field (get_type (thing), name);
  int row = muster_society_find_row (game, thing);
  MusterFieldScratch scratch;

  if (!check_present (game, thing, error))
    return FALSE;
  if (!is_editable (game, thing, name))
    return muster_fail (error, MUSTER_ERROR_REFUSED,
                        _ ("“%1$s” has no field “%2$s” that can be edited"), title, name);
  if (row >= 0 && !g_str_equal (name, "name"))
    return set_house_rule (game, muster_society_get_table (game, thing), row, name, text, error);
  if (g_str_equal (text, g_str_equal (name, "name")
                           ? title
                           : muster_field_format (
                               field, muster_game_get_holder (game, thing, field), &scratch)))
    return TRUE;

  muster_game_begin_printf (game, _ ("Edit “%s”"), title);

  return muster_game_finish (game,
                             g_str_equal (name, "lover") ? set_lover (game, thing, text, error)
                                                         : store (game, thing, field, text, error),
                             error);
}
