/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-check.h"

#include <glib/gi18n-lib.h>

#include "muster-army.h"
#include "muster-inputs.h"
#include "muster-store.h"

static gboolean
refuse_field (gconstpointer record, const char *name, GError **error)
{
  const MusterRecord *head = record;
  MusterFieldScratch scratch;
  g_autofree char *value = muster_text_excerpt (
    muster_field_format (muster_record_type_lookup_field (head->type, name), record, &scratch));

  if (*value == '\0')
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("“%s” needs a value"), name);

  return muster_fail (error, MUSTER_ERROR_INVALID, _ ("“%1$s” cannot be “%2$s”"), name, value);
}

static gboolean
expect (gboolean holds, gconstpointer record, const char *field, GError **error)
{
  return holds || refuse_field (record, field, error);
}

static gboolean
expect_id (gconstpointer record, const char *id, GError **error)
{
  return muster_same (((const MusterRecord *) record)->id, id) ||
         muster_fail (error, MUSTER_ERROR_INVALID, _ ("Its id must be “%s”"), id);
}

static gboolean
expect_record (MusterGame *game, const MusterRecordType *type, const char *id, GError **error)
{
  return muster_game_lookup (game, type, id) != NULL ||
         /* Translators: the name of an element in the file, and its id. */
         muster_fail (error, MUSTER_ERROR_INVALID, _ ("The game lacks its %1$s “%2$s”"), type->name,
                      id);
}

static gboolean
check_references (MusterGame *game, gconstpointer record, GError **error)
{
  const MusterRecordType *type = ((const MusterRecord *) record)->type;

  if (type->extends != NULL && !muster_record_is_blank (record) &&
      !expect_record (game, type->extends, ((const MusterRecord *) record)->id, error))
    return FALSE;

  for (const MusterField *field = type->fields; field < type->fields + type->n_fields; field++) {
    const char *id = field->refers_to ? muster_field_get_string (field, record) : NULL;

    if (id != NULL &&
        !muster_game_lookup (game, muster_record_type_lookup (field->refers_to), id)) {
      g_autofree char *quoted = muster_text_excerpt (id);

      return muster_fail (error, MUSTER_ERROR_INVALID,
                          _ ("“%1$s” refers to “%2$s”, which is not in the game"), field->name,
                          quoted);
    }
  }

  return TRUE;
}

static gboolean
check_dice (const char *dice, int sides, GError **error)
{
  g_autofree char *quoted = NULL;
  MusterThrow throw;

  if (muster_throw_parse (&throw, dice, sides))
    return TRUE;

  quoted = muster_text_excerpt (dice ? dice : "");

  return muster_fail (error, MUSTER_ERROR_INVALID,
                      ngettext ("Dice of %1$d side cannot show “%2$s”",
                                "Dice of %1$d sides cannot show “%2$s”", sides),
                      sides, quoted);
}

/* True of no unit at all, too. */
static gboolean
is_at_level (MusterGame *game, const char *id, MusterLevel level)
{
  return id == NULL || muster_army_lookup (game, id)->level == level;
}

static gboolean
check_state (MusterGame *game, gconstpointer record, GError **error)
{
  return expect_id (record, MUSTER_STATE_ID, error);
}

static gboolean
check_house_rule (MusterGame *game, gconstpointer record, GError **error)
{
  const MusterHouseRule *rule = record;

  return muster_ruleset_check_house_rule (muster_game_get_base_rules (game), rule->id, rule->value,
                                          error);
}

static gboolean
check_own_row (MusterGame *game, gconstpointer record, GError **error)
{
  const MusterTable *table =
    muster_ruleset_get_table (muster_game_get_built_in_rules (game), "regiments");

  return expect (muster_table_find_row (table, ((const MusterOwnRow *) record)->like) >= 0, record,
                 "like", error);
}

/* A parent is always of a higher level, so the army can hold no cycle. */
static gboolean
check_formation (MusterGame *game, const MusterUnitData *unit, GError **error)
{
  const MusterUnitData *parent = muster_army_lookup (game, unit->parent);
  gboolean is_france = unit->level == MUSTER_LEVEL_FRANCE;
  g_autofree char *id = muster_army_dup_formation_id (unit->level, unit->number);

  return expect (unit->number <= (is_france ? 1 : MUSTER_MAX_FORMATIONS), unit, "number", error) &&
         expect_id (unit, id, error) &&
         expect (parent ? parent->level < unit->level && (unit->disbanded || !parent->disbanded)
                        : is_france,
                 unit, "parent", error) &&
         expect (!unit->disbanded || (!is_france && unit->force[MUSTER_SEASON_THIS] == 0 &&
                                      unit->force[MUSTER_SEASON_NEXT] == 0),
                 unit, "disbanded", error);
}

/* True of no brigade at all, too. */
static gboolean
is_brigade (MusterGame *game, const char *id)
{
  return is_at_level (game, id, MUSTER_LEVEL_BRIGADE) &&
         (id == NULL || !muster_army_lookup (game, id)->disbanded);
}

static int
count_parts (MusterLevel level)
{
  return MUSTER_N_BATTALIONS * (level == MUSTER_LEVEL_COMPANY ? MUSTER_COMPANIES_IN_BATTALION : 1);
}

static gboolean
expect_unit (MusterGame *game, const char *id, MusterLevel level, GError **error)
{
  return expect_record (game, &muster_unit_data_type, id, error) &&
         (is_at_level (game, id, level) ||
          muster_fail (error, MUSTER_ERROR_INVALID, _ ("The level of “%1$s” must be “%2$s”"), id,
                       muster_level_terms[level]));
}

static gboolean
check_regiment (MusterGame *game, const MusterUnitData *unit, GError **error)
{
  const MusterTable *patterns =
    muster_ruleset_get_table (muster_game_get_built_in_rules (game), "regiments");

  for (MusterLevel level = MUSTER_LEVEL_BATTALION; level <= MUSTER_LEVEL_COMPANY; level++) {
    for (int number = 1; number <= count_parts (level); number++) {
      g_autofree char *id = muster_army_dup_part_id (unit->id, level, number);

      if (!expect_unit (game, id, level, error))
        return FALSE;
    }
  }

  return expect (unit->parent == NULL, unit, "parent", error) &&
         expect (muster_table_find_row (patterns, unit->pattern) >= 0, unit, "pattern", error) &&
         expect (muster_is_colour (unit->coat), unit, "coat", error) &&
         expect (muster_is_colour (unit->facings), unit, "facings", error) &&
         expect (is_at_level (game, unit->rival, MUSTER_LEVEL_REGIMENT), unit, "rival", error) &&
         expect (is_brigade (game, unit->brigade[MUSTER_SEASON_THIS]), unit, "brigade", error) &&
         expect (is_brigade (game, unit->brigade[MUSTER_SEASON_NEXT]), unit, "next-brigade", error);
}

static gboolean
check_part (MusterGame *game, const MusterUnitData *unit, GError **error)
{
  const MusterUnitData *parent = muster_army_lookup (game, unit->parent);
  gboolean is_company = unit->level == MUSTER_LEVEL_COMPANY;
  g_autofree char *id = NULL;

  if (!expect (unit->number <= count_parts (unit->level), unit, "number", error))
    return FALSE;
  if (parent == NULL || parent->level != unit->level - 1 ||
      (is_company && (parent->parent == NULL ||
                      parent->number != (unit->number - 1) / MUSTER_COMPANIES_IN_BATTALION + 1)))
    return refuse_field (unit, "parent", error);

  id =
    muster_army_dup_part_id (is_company ? parent->parent : parent->id, unit->level, unit->number);

  return expect_id (unit, id, error) &&
         expect (unit->disbanded == parent->disbanded, unit, "disbanded", error);
}

static gboolean
expect_post (MusterGame *game, const MusterUnitData *unit, MusterRole role, GError **error)
{
  g_autofree char *id = muster_post_dup_id (unit->id, role);

  return expect_record (game, &muster_post_type, id, error);
}

static gboolean
check_unit (MusterGame *game, gconstpointer record, GError **error)
{
  const MusterUnitData *unit = record;

  if (!expect_post (game, unit, MUSTER_ROLE_COMMANDER, error))
    return FALSE;
  if (unit->level > MUSTER_LEVEL_REGIMENT)
    return check_part (game, unit, error);

  return (unit->level == MUSTER_LEVEL_REGIMENT ? check_regiment (game, unit, error)
                                               : check_formation (game, unit, error)) &&
         expect (unit->name != NULL, unit, "name", error) &&
         (unit->level == MUSTER_LEVEL_FRANCE ||
          expect_post (game, unit, MUSTER_ROLE_ADJUTANT, error));
}

static gboolean
refuse_link (const char *man, const char *post, GError **error)
{
  return muster_fail (
    error, MUSTER_ERROR_INVALID,
    _ ("The character “%1$s” and the post “%2$s” disagree on whether he serves in it"), man, post);
}

static gboolean
check_post (MusterGame *game, gconstpointer record, GError **error)
{
  const MusterPost *post = record;
  const MusterSheet *holder = muster_sheet_lookup (game, post->holder);
  const MusterSheet *acting = muster_sheet_lookup (game, post->acting);
  g_autofree char *id = post->unit ? muster_post_dup_id (post->unit, post->role) : NULL;

  if (holder && !muster_same (holder->post, post->id) && !muster_same (holder->aide, post->id) &&
      !muster_same (holder->frontier_post, post->id))
    return refuse_link (holder->id, post->id, error);
  if (acting && !muster_same (acting->acting, post->id))
    return refuse_link (acting->id, post->id, error);

  return expect ((post->unit == NULL) == (post->role == MUSTER_ROLE_OFFICE), post, "unit", error) &&
         (id == NULL || expect_id (post, id, error));
}

static gboolean
check_place (MusterGame *game,
             const MusterSheet *man,
             const char *id,
             gboolean acts,
             GError **error)
{
  const MusterPost *post = muster_post_lookup (game, id);

  if (post == NULL)
    return TRUE;
  if (!muster_sheet_is_active (man))
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("A man who is dead or retired cannot serve in the post “%s”"), id);

  return muster_same (acts ? post->acting : post->holder, man->id) ||
         refuse_link (man->id, id, error);
}

static gboolean
check_sheet (MusterGame *game, gconstpointer record, GError **error)
{
  const MusterSheet *man = record;

  return (man->is_npc || muster_sheet_check_id (man->id, error)) &&
         check_place (game, man, man->post, FALSE, error) &&
         check_place (game, man, man->frontier_post, FALSE, error) &&
         check_place (game, man, man->aide, FALSE, error) &&
         check_place (game, man, man->acting, TRUE, error) &&
         expect (is_at_level (game, man->regiment, MUSTER_LEVEL_REGIMENT), man, "regiment",
                 error) &&
         expect (is_at_level (game, man->company, MUSTER_LEVEL_COMPANY), man, "company", error) &&
         expect (man->frontier_company
                   ? is_at_level (game, man->frontier_company, MUSTER_LEVEL_COMPANY)
                   : man->frontier_post == NULL,
                 man, "frontier-company", error);
}

static gboolean
check_overrule (MusterGame *game, gconstpointer record, GError **error)
{
  const MusterOverrule *overrule = record;

  return check_dice (overrule->dice, overrule->sides, error);
}

/* What each type needs beyond its references, which a check may follow without looking. */
static const struct {
  const MusterRecordType *type;
  gboolean (*check) (MusterGame *game, gconstpointer record, GError **error);
} checks[] = {
  { &muster_state_type, check_state },     { &muster_house_rule_type, check_house_rule },
  { &muster_unit_data_type, check_unit },  { &muster_post_type, check_post },
  { &muster_sheet_type, check_sheet },     { &muster_overrule_type, check_overrule },
  { &muster_own_row_type, check_own_row },
};

static gboolean
check_each (MusterGame *game,
            const MusterRecordType *type,
            gboolean (*check) (MusterGame *game, gconstpointer record, GError **error),
            gconstpointer *culprit,
            GError **error)
{
  g_autoptr (GPtrArray) records = muster_game_list (game, type, NULL);

  MUSTER_FOR_EACH (MusterRecord, record, records) {
    if (!check (game, record, error)) {
      g_autofree char *id = muster_text_excerpt (record->id);

      /* Translators: the name of an element in the file and its id, before what is wrong. */
      g_prefix_error (error, _ ("In the %1$s “%2$s”: "), type->name, id);
      *culprit = record;
      return FALSE;
    }
  }

  return TRUE;
}

static gboolean
check_fixtures (MusterGame *game, GError **error)
{
  for (int number = 1; number <= MUSTER_N_FORCES; number++) {
    g_autofree char *id = g_strdup_printf ("%d", number);

    if (!expect_record (game, &muster_force_type, id, error))
      return FALSE;
  }

  for (int i = 0; i < muster_post_get_offices (game)->n_rows; i++)
    if (!muster_table_get_int (muster_post_get_offices (game), i, "society") &&
        !expect_record (game, &muster_post_type, muster_post_get_offices (game)->rows[i].id, error))
      return FALSE;

  return expect_unit (game, MUSTER_FRANCE, MUSTER_LEVEL_FRANCE, error) &&
         expect_unit (game, MUSTER_FRONTIER, MUSTER_LEVEL_REGIMENT, error) &&
         expect_record (game, &muster_state_type, MUSTER_STATE_ID, error);
}

static gboolean
check_player_limit (MusterGame *game, GError **error)
{
  g_autoptr (GPtrArray) players = muster_sheet_list_players (game);

  return players->len <= MUSTER_MAX_LIVING_PLAYERS ||
         muster_fail (error, MUSTER_ERROR_LIMIT,
                      _ ("The game has more than the limit of 5,000 living players’ characters"));
}

gboolean
muster_game_check_records (MusterGame *game, gconstpointer *culprit, GError **error)
{
  *culprit = NULL;

  for (int i = 0; muster_record_types[i] != NULL; i++)
    if (!muster_record_types[i]->is_input &&
        !check_each (game, muster_record_types[i], check_references, culprit, error))
      return FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (checks); i++)
    if (!check_each (game, checks[i].type, checks[i].check, culprit, error))
      return FALSE;

  return check_fixtures (game, error) && check_player_limit (game, error);
}

gboolean
muster_event_check (const MusterEvent *event, GError **error)
{
  return expect (event->who != NULL || (event->crowns == 0 && event->sp == 0), event, "who",
                 error) &&
         ((event->sides == 0 && event->dice == NULL) ||
          check_dice (event->dice, event->sides, error));
}

gboolean
muster_game_check_event (MusterGame *game, const MusterEvent *event, GError **error)
{
  return muster_event_check (event, error) && check_references (game, event, error);
}

gboolean
muster_game_check (MusterGame *game, GError **error)
{
  const GPtrArray *events = muster_journal_get_events (muster_game_get_journal (game));
  gconstpointer culprit;
  MusterMonth month;

  if (!muster_game_check_records (game, &culprit, error))
    return FALSE;

  month = muster_game_get_month (game);
  for (guint i = events->len; i > 0; i--) {
    const MusterEvent *event = events->pdata[i - 1];

    if (event->month < month)
      break;
    if (!expect (event->month == month, event, "month", error) ||
        !muster_game_check_event (game, event, error))
      return FALSE;
  }

  return TRUE;
}

static gboolean
check_ledger (MusterGame *game, gconstpointer record, GError **error)
{
  const MusterSheet *man = record;
  g_autoptr (GPtrArray) events =
    muster_journal_list_for_character (muster_game_get_journal (game), man->id);
  g_autofree char *sum = NULL;
  gint64 crowns = 0;

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    if (muster_same (event->who, man->id))
      crowns += event->crowns;
  }
  if (crowns == man->cash)
    return TRUE;

  sum = g_strdup_printf ("%" G_GINT64_FORMAT, crowns);

  return muster_fail (error, MUSTER_ERROR_INVALID,
                      _ ("His cash is %1$d, but his ledger adds up to %2$s"), man->cash, sum);
}

gboolean
muster_game_check_journal (MusterGame *game, GError **error)
{
  g_autoptr (GHashTable) keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  MusterMonth month = MUSTER_MONTH_NONE;
  gconstpointer culprit;

  MUSTER_FOR_EACH (MusterEvent, event, muster_journal_get_events (muster_game_get_journal (game))) {
    char *key;

    if (!muster_event_is_roll (event))
      continue;
    if (event->month != month)
      g_hash_table_remove_all (keys);
    month = event->month;

    key = muster_event_dup_input_id (event);
    if (!g_hash_table_add (keys, key))
      return muster_fail (error, MUSTER_ERROR_INVALID, _ ("Two rolls share the key “%s”"), key);
  }

  return check_each (game, &muster_sheet_type, check_ledger, &culprit, error);
}
