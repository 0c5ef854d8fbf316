/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-edit.h"

#include <glib/gi18n-lib.h>

#include "muster-house-rules.h"
#include "muster-store.h"
#include "muster-terms.h"

/* An edit whose new value has been parsed into a copy of the record. */
typedef struct {
  MusterGame *game;
  const MusterField *field;
  gconstpointer record;
  gconstpointer wanted;
} Edit;

static gboolean
store_value (const Edit *edit)
{
  const MusterRecord *record = edit->record;
  MusterFieldScratch scratch, former;
  MusterEvent event = { .what = edit->field->name,
                        .text = muster_field_format (edit->field, edit->wanted, &scratch) };

  if (muster_record_type_get_base (record->type) == &muster_sheet_type) {
    event.kind = MUSTER_EVENT_SHEET_EDITED;
    event.who = record->id;
    event.other_text = muster_field_format (edit->field, record, &former);
  } else if (record->type == &muster_unit_data_type) {
    event.kind = MUSTER_EVENT_UNIT_EDITED;
    event.unit = record->id;
  } else {
    event.kind = MUSTER_EVENT_GAME_EDITED;
  }

  if (edit->field->flags & MUSTER_FIELD_SECRET)
    event.audience = MUSTER_AUDIENCE_GM;

  muster_field_copy (edit->field, muster_game_edit (edit->game, record), edit->wanted);
  muster_game_derive_fields (edit->game, record);
  muster_game_tell (edit->game, &event);

  return TRUE;
}

/* Money is applied again as a difference, so the same correction made twice would be paid twice. */
static gboolean
is_waiting (MusterGame *game, const MusterSheet *wanted)
{
  for (const GSList *link = muster_game_get_log (game)->waiting; link != NULL; link = link->next) {
    const MusterChangeSet *set = link->data;

    for (guint i = 0; i < set->n_changes; i++) {
      const MusterEvent *event = (const MusterEvent *) set->changes[i].after;

      if (muster_change_is_event (&set->changes[i]) &&
          event->kind == MUSTER_EVENT_PURSE_CORRECTED && muster_same (event->who, wanted->id) &&
          event->number == wanted->cash)
        return TRUE;
    }
  }

  return FALSE;
}

/* From one end of the range to the other is more than one line of a ledger can hold. */
static gboolean
set_cash (const Edit *edit, GError **error)
{
  const MusterSheet *man = edit->record, *wanted = edit->wanted;

  if (is_waiting (edit->game, wanted))
    return muster_fail (
      error, MUSTER_ERROR_REFUSED,
      _ (
        "You have already set the purse of %s to that, and the change waits to be applied again as the month runs"),
      man->name);

  while (man->cash != wanted->cash) {
    int crowns = CLAMP (wanted->cash - man->cash, -MUSTER_MAX_AMOUNT, MUSTER_MAX_AMOUNT);

    MUSTER_TELL (edit->game, PURSE_CORRECTED, .who = man->id, .number = man->cash + crowns,
                 .crowns = crowns);
  }

  return TRUE;
}

static gboolean
set_fate (const Edit *edit, GError **error)
{
  const MusterSheet *man = edit->record, *wanted = edit->wanted;
  const char *former = muster_fate_terms[man->fate];

  if (!man->is_npc && !muster_sheet_is_active (man) && muster_sheet_is_active (wanted) &&
      !muster_edit_check_room (edit->game, error))
    return FALSE;

  muster_service_set_fate (edit->game, man, wanted->fate);
  MUSTER_TELL (edit->game, FATE_SET, .who = man->id, .what = muster_fate_terms[wanted->fate],
               .text = muster_fate_terms[wanted->fate], .other_text = former,
               .audience = man->is_npc ? MUSTER_AUDIENCE_GM : MUSTER_AUDIENCE_OF_KIND);

  return TRUE;
}

static gboolean
set_rank (const Edit *edit, GError **error)
{
  const MusterSheet *wanted = edit->wanted;
  const char *regiment = wanted->rank == MUSTER_RANK_CIVILIAN ? NULL : wanted->regiment;

  return muster_edit_commission (edit->game, edit->record,
                                 muster_army_lookup (edit->game, regiment), wanted->rank, error);
}

static gboolean
set_regiment (const Edit *edit, GError **error)
{
  const MusterSheet *wanted = edit->wanted;
  MusterRank rank = MAX (wanted->rank, MUSTER_RANK_PRIVATE);

  if (wanted->regiment == NULL && rank <= MUSTER_RANK_COLONEL)
    rank = MUSTER_RANK_CIVILIAN;

  return muster_edit_commission (edit->game, edit->record,
                                 muster_army_lookup (edit->game, wanted->regiment), rank, error);
}

static gboolean
set_brevet (const Edit *edit, GError **error)
{
  const MusterSheet *wanted = edit->wanted;

  if (wanted->brevet &&
      (wanted->rank <= MUSTER_RANK_COLONEL || wanted->rank == MUSTER_RANK_FIELD_MARSHAL))
    return muster_fail (error, MUSTER_ERROR_REFUSED,
                        _ ("Only the ranks from Brigadier General to General can be brevets"));

  return store_value (edit);
}

static gboolean
set_medals (const Edit *edit, GError **error)
{
  const MusterTable *table =
    muster_ruleset_get_table (muster_game_get_rules (edit->game), "medals");
  g_auto (GStrv) medals = muster_words_split (((const MusterSheet *) edit->wanted)->medals);

  for (int i = 0; medals[i] != NULL; i++)
    if (muster_table_find_row (table, medals[i]) < 0)
      return muster_fail (error, MUSTER_ERROR_INVALID, _ ("There is no medal “%s”"), medals[i]);

  return store_value (edit);
}

static gboolean
set_favours (const Edit *edit, GError **error)
{
  g_auto (GStrv) favours = muster_words_split (((const MusterSheet *) edit->wanted)->favours);

  for (int i = 0; favours[i] != NULL; i++)
    if (strlen (favours[i]) != 1 || favours[i][0] < '1' || favours[i][0] > '0' + MUSTER_MAX_FAVOUR)
      return muster_fail (
        error, MUSTER_ERROR_INVALID,
        _ ("Write favours as their levels, from 1 to 9, with a space between: “3 3 7”"));

  return store_value (edit);
}

static gboolean
set_unit_name (const Edit *edit, GError **error)
{
  const MusterUnitData *wanted = edit->wanted;

  if (wanted->name == NULL && wanted->level <= MUSTER_LEVEL_REGIMENT)
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("A regiment or a formation needs a name"));

  return (wanted->level >= MUSTER_LEVEL_REGIMENT ||
          muster_edit_check_formation_name (edit->game, wanted->id, wanted->name, error)) &&
         store_value (edit);
}

static gboolean
set_colour (const Edit *edit, GError **error)
{
  const char *colour = muster_field_get_string (edit->field, edit->wanted);

  if (!muster_is_colour (colour))
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("“%s” is not a colour such as #1a5fb4"),
                        colour ? colour : "");

  return store_value (edit);
}

static gboolean
set_pattern (const Edit *edit, GError **error)
{
  const char *pattern = ((const MusterUnitData *) edit->wanted)->pattern;

  if (muster_table_find_row (
        muster_ruleset_get_table (muster_game_get_rules (edit->game), "regiments"), pattern) < 0)
    return muster_fail (error, MUSTER_ERROR_NOT_FOUND, _ ("The rules have no regiment “%s”"),
                        pattern ? pattern : "");

  store_value (edit);
  if (!((const MusterUnitData *) edit->record)->is_padding)
    muster_house_rules_copy_rows (edit->game, ((const MusterRecord *) edit->record)->id, pattern,
                                  pattern);

  return TRUE;
}

/* The plan follows: a standing brigade is to have next season the regiments that it has now. */
static gboolean
set_standing (const Edit *edit, GError **error)
{
  const MusterUnitData *brigade = edit->wanted;
  g_autoptr (GPtrArray) regiments = muster_army_list_level (edit->game, MUSTER_LEVEL_REGIMENT);

  MUSTER_FOR_EACH (MusterUnitData, regiment, regiments) {
    if (brigade->is_standing && muster_same (regiment->brigade[MUSTER_SEASON_THIS], brigade->id))
      MUSTER_EDIT (edit->game, regiment)->brigade[MUSTER_SEASON_NEXT] = brigade->id;
    else if (muster_same (regiment->brigade[MUSTER_SEASON_NEXT], brigade->id) &&
             (brigade->is_standing || brigade->force[MUSTER_SEASON_NEXT] == 0))
      MUSTER_EDIT (edit->game, regiment)->brigade[MUSTER_SEASON_NEXT] = NULL;
  }

  return store_value (edit);
}

static void
end_feud (MusterGame *game, const MusterUnitData *regiment)
{
  const MusterUnitData *rival = regiment ? muster_army_lookup (game, regiment->rival) : NULL;

  if (rival != NULL)
    MUSTER_EDIT (game, rival)->rival = NULL;
}

/* 4.2.5: a feud has two sides. */
static gboolean
set_rival (const Edit *edit, GError **error)
{
  const MusterUnitData *regiment = edit->record;
  const MusterUnitData *rival =
    muster_army_lookup (edit->game, ((const MusterUnitData *) edit->wanted)->rival);

  if (rival != NULL &&
      (rival == regiment || rival->level != MUSTER_LEVEL_REGIMENT || rival->disbanded))
    return muster_fail (error, MUSTER_ERROR_REFUSED,
                        _ ("A regiment’s rival must be another regiment"));

  end_feud (edit->game, regiment);
  end_feud (edit->game, rival);
  if (rival != NULL)
    MUSTER_EDIT (edit->game, rival)->rival = regiment->id;

  return store_value (edit);
}

/* The fields that need more than storing. */
static const struct {
  const MusterRecordType *type;
  const char *field;
  gboolean (*set) (const Edit *edit, GError **error);
} setters[] = {
  { &muster_sheet_type, "cash", set_cash },
  { &muster_sheet_type, "fate", set_fate },
  { &muster_sheet_type, "rank", set_rank },
  { &muster_sheet_type, "regiment", set_regiment },
  { &muster_sheet_type, "brevet", set_brevet },
  { &muster_sheet_type, "medals", set_medals },
  { &muster_sheet_type, "favours", set_favours },
  { &muster_unit_data_type, "name", set_unit_name },
  { &muster_unit_data_type, "coat", set_colour },
  { &muster_unit_data_type, "facings", set_colour },
  { &muster_unit_data_type, "pattern", set_pattern },
  { &muster_unit_data_type, "rival", set_rival },
  { &muster_unit_data_type, "standing-brigade", set_standing },
};

static gboolean
apply (const Edit *edit, GError **error)
{
  const MusterRecordType *type = ((const MusterRecord *) edit->record)->type;

  for (gsize i = 0; i < G_N_ELEMENTS (setters); i++)
    if (setters[i].type == type && g_str_equal (setters[i].field, edit->field->name))
      return setters[i].set (edit, error);

  return store_value (edit);
}

/* A death or a capture is news, whoever writes it down. */
static gboolean
amend (const Edit *edit, GError **error)
{
  const MusterRecord *record = edit->record;

  if (muster_record_type_get_base (record->type) == &muster_sheet_type &&
      !g_str_equal (edit->field->name, "fate")) {
    MUSTER_AMENDING (edit->game, muster_sheet_lookup (edit->game, record->id));

    return apply (edit, error);
  }

  return apply (edit, error);
}

static gboolean
is_editable (const MusterRecord *record, const MusterField *field)
{
  if (field == NULL || !(field->flags & MUSTER_FIELD_EDITABLE))
    return FALSE;

  return record->type != &muster_unit_data_type || g_str_equal (field->name, "name") ||
         ((const MusterUnitData *) record)->level == (g_str_equal (field->name, "standing-brigade")
                                                        ? MUSTER_LEVEL_BRIGADE
                                                        : MUSTER_LEVEL_REGIMENT);
}

static gboolean
check_reference (MusterGame *game, const MusterField *field, gconstpointer wanted, GError **error)
{
  const char *id = field->refers_to ? muster_field_get_string (field, wanted) : NULL;
  const MusterRecord *record =
    id ? muster_game_lookup (game, muster_record_type_lookup (field->refers_to), id) : NULL;

  if (id == NULL ||
      (record != NULL && (record->type->is_current == NULL || record->type->is_current (record))))
    return TRUE;

  return muster_fail (error, MUSTER_ERROR_NOT_FOUND,
                      _ ("“%1$s” refers to “%2$s”, which is not in the game"), field->name, id);
}

gboolean
muster_edit_field (MusterGame *game,
                   gconstpointer record,
                   const char *name,
                   const char *value,
                   GError **error)
{
  const MusterRecord *head = record;
  const MusterField *field = muster_record_type_find_field (head->type, name);
  g_autofree char *text = g_strstrip (muster_text_clean (value ? value : ""));
  MusterRecordBuffer wanted;

  if (muster_game_lookup (game, head->type, head->id) == NULL)
    return muster_fail (error, MUSTER_ERROR_NOT_FOUND, _ ("“%s” is no longer in the game"),
                        head->id);
  if (!is_editable (head, field))
    return muster_fail (error, MUSTER_ERROR_REFUSED,
                        _ ("“%1$s” has no field “%2$s” that can be edited"), head->id, name);

  record = muster_game_get_holder (game, record, field);
  memcpy (&wanted, record, ((const MusterRecord *) record)->type->size);
  if (!muster_field_parse (field, &wanted, text, muster_game_get_pool (game), error) ||
      !muster_field_check (field, &wanted, error) || !check_reference (game, field, &wanted, error))
    return FALSE;
  if (muster_field_equal (field, record, &wanted))
    return TRUE;

  /* Translators: an entry in the undo menu. %s is the name of a field. */
  muster_game_begin_printf (game, _ ("Edit “%s”"), muster_term_get_label (name));

  return muster_game_finish (game, amend (&(Edit){ game, field, record, &wanted }, error), error);
}

gboolean
muster_edit_number (MusterGame *game,
                    gconstpointer record,
                    const char *name,
                    int value,
                    GError **error)
{
  g_autofree char *text = g_strdup_printf ("%d", value);

  return muster_edit_field (game, record, name, text, error);
}
