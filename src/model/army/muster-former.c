/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-former.h"

#include <glib/gi18n-lib.h>

#include "muster-change.h"

#define MARCHES "marches"

static const MusterField fields[] = {
  MUSTER_FIELD (WORD, "at-opening", MusterFormer, at_opening),
  MUSTER_FIELD (WORD, "at-marches", MusterFormer, at_marches),
};

MUSTER_DEFINE_RECORD_TYPE (muster_former_type, "former", MusterFormer, fields);

/* What the Army page shows of each type; and what stands for one that is yet to be added. */
static const struct {
  const MusterRecordType *type;
  const char *fields;
  const char *absence;
} shown[] = {
  { &muster_state_type, "hostility" },
  { &muster_force_type, "deployment" },
  { &muster_unit_data_type,
    "name parent disbanded force standing-brigade brigade arm coat facings battalions-home march "
    "relief result result-month",
    "disbanded=true force= brigade= relief=" },
  { &muster_post_type, "holder acting name abolished", "abolished=true holder= acting=" },
  { &muster_sheet_type,
    "name fate ma rank brevet regiment company post aide acting frontier-company frontier-post leave",
    "fate=retired company= post= aide= acting= frontier-company= frontier-post=" },
};

static int
find_shown (const MusterRecordType *type)
{
  for (int i = 0; i < (int) G_N_ELEMENTS (shown); i++)
    if (shown[i].type == type)
      return i;

  return -1;
}

/* Reading the log */

static void
append_replaced (GString *words, const MusterChange *change, int kind)
{
  const MusterRecordType *type = shown[kind].type;

  if (change->before == NULL && shown[kind].absence != NULL)
    g_string_append_printf (words, " %s", shown[kind].absence);

  for (guint i = 0; change->before != NULL && change->after != NULL && i < type->n_fields; i++) {
    const MusterField *field = &type->fields[i];
    MusterFieldScratch scratch;

    if (muster_field_equal (field, change->before, change->after) ||
        !muster_words_contain (shown[kind].fields, field->name))
      continue;

    g_string_append_printf (words, " %s=", field->name);
    if (!muster_field_is_default (field, change->before))
      g_string_append_uri_escaped (words, muster_field_format (field, change->before, &scratch),
                                   NULL, TRUE);
  }
}

static void
free_words (gpointer words)
{
  g_string_free (words, TRUE);
}

static void
collect (const MusterChangeSet *set, GHashTable *replaced)
{
  g_autoptr (GString) words = g_string_new (NULL);

  for (guint i = set->n_changes; i > 0; i--) {
    const MusterRecord *record = muster_change_get_record (&set->changes[i - 1]);
    int kind = find_shown (record->type);
    GString *earlier;
    char *key;

    if (kind >= 0)
      append_replaced (words, &set->changes[i - 1], kind);
    if (words->len == 0)
      continue;

    key = g_strjoin ("|", record->type->name, record->id, NULL);
    earlier = g_hash_table_lookup (replaced, key);
    if (earlier != NULL)
      g_string_append (words, earlier->str);
    g_hash_table_insert (replaced, key, g_string_new (words->str));
    g_string_truncate (words, 0);
  }
}

/* The values that this month has replaced, from its marching orders on or else before them, by
 * "type|id". Where a field comes more than once, the first is the oldest. */
static GHashTable *
list_replaced (MusterGame *game, gboolean from_marches)
{
  GHashTable *replaced = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_words);

  for (const GSList *link = muster_game_get_log (game)->done; link != NULL; link = link->next) {
    const MusterChangeSet *set = link->data;

    if (set->month == muster_game_get_month (game) &&
        muster_same (set->step, MARCHES) == from_marches)
      collect (set, replaced);
  }

  return replaced;
}

/* Keeping */

static char *
dup_oldest (const char *values)
{
  g_auto (GStrv) words = muster_words_split (values);
  GString *oldest = g_string_new (NULL);

  for (char **word = words; *word != NULL; word++) {
    gsize length = strcspn (*word, "=") + 1;
    char **first = words;

    while (strncmp (*first, *word, length) != 0)
      first++;
    if (first == word)
      g_string_append_printf (oldest, oldest->len > 0 ? " %s" : "%s", *word);
  }

  return g_string_free (oldest, FALSE);
}

static char *
dup_id (MusterMonth month, const char *key)
{
  return g_strjoin ("|", muster_month_get_code (month).text, key, NULL);
}

static MusterFormer *
ensure_former (MusterGame *game, const char *key)
{
  g_autofree char *id = dup_id (muster_game_get_month (game), key);
  const MusterFormer *former = muster_game_lookup (game, &muster_former_type, id);

  return former ? MUSTER_EDIT (game, former) : muster_game_add (game, &muster_former_type, id);
}

static void
keep_replaced (MusterGame *game, gboolean from_marches)
{
  g_autoptr (GHashTable) replaced = list_replaced (game, from_marches);
  g_autoptr (GList) keys = g_list_sort (g_hash_table_get_keys (replaced), (GCompareFunc) strcmp);

  for (GList *key = keys; key != NULL; key = key->next) {
    const GString *values = g_hash_table_lookup (replaced, key->data);
    MusterFormer *former = ensure_former (game, key->data);

    *(from_marches ? &former->at_marches : &former->at_opening) =
      muster_game_intern_take (game, dup_oldest (values->str));
  }
}

/* The state's record is there even if it is empty, to show that the month was kept. */
void
muster_former_keep (MusterGame *game)
{
  ensure_former (game, "state|" MUSTER_STATE_ID);
  keep_replaced (game, FALSE);
  keep_replaced (game, TRUE);
}

static gboolean
is_kept (MusterGame *game, MusterMonth month)
{
  g_autofree char *id = dup_id (month, "state|" MUSTER_STATE_ID);

  return muster_game_lookup (game, &muster_former_type, id) != NULL;
}

/* Taking back */

static gboolean
put_back (MusterGame *past, gpointer record, const char *word)
{
  static const MusterRecordBuffer blank = { .bytes = { 0 } };
  const MusterRecordType *type = ((const MusterRecord *) record)->type;
  g_auto (GStrv) parts = g_strsplit (word, "=", 2);
  const MusterField *field = muster_record_type_lookup_field (type, parts[0]);
  g_autofree char *value = parts[1] ? g_uri_unescape_string (parts[1], NULL) : NULL;

  if (field == NULL || value == NULL || !muster_text_is_clean (value) ||
      !muster_words_contain (shown[find_shown (type)].fields, field->name))
    return FALSE;
  if (*value != '\0')
    return muster_field_parse (field, record, value, muster_game_get_pool (past), NULL);

  muster_field_copy (field, record, &blank);

  return TRUE;
}

static gboolean
take_back (MusterGame *past, const char *key, const char *values)
{
  g_auto (GStrv) parts = g_strsplit (key, "|", 2);
  const MusterRecordType *type = muster_record_type_lookup (parts[0]);
  gconstpointer record = find_shown (type) >= 0 ? muster_game_lookup (past, type, parts[1]) : NULL;
  g_auto (GStrv) words = muster_words_split (values);
  gboolean ok = record != NULL;

  for (guint i = g_strv_length (words); ok && i > 0; i--)
    ok = put_back (past, muster_game_edit (past, record), words[i - 1]);

  return ok;
}

static gboolean
take_back_running (MusterGame *past, MusterGame *game, gboolean from_marches)
{
  g_autoptr (GHashTable) replaced = list_replaced (game, from_marches);
  gboolean ok = TRUE;
  GHashTableIter iter;
  gpointer key, values;

  g_hash_table_iter_init (&iter, replaced);
  while (ok && g_hash_table_iter_next (&iter, &key, &values))
    ok = take_back (past, key, g_strchug (((GString *) values)->str));

  return ok;
}

static gboolean
take_back_month (MusterGame *past, MusterGame *game, MusterMonth month, gboolean from_marches)
{
  g_autofree char *prefix = dup_id (month, "");
  g_autoptr (GPtrArray) formers = muster_game_list (game, &muster_former_type, prefix);
  gboolean ok = TRUE;

  MUSTER_FOR_EACH (MusterFormer, former, formers) {
    const char *values = from_marches ? former->at_marches : former->at_opening;

    ok = ok && (values == NULL || take_back (past, former->id + strlen (prefix), values));
  }

  return ok;
}

static gboolean
take_back_to (MusterGame *past, MusterGame *game, MusterMonth goal, gboolean as_it_began)
{
  gboolean ok = take_back_running (past, game, TRUE) && take_back_running (past, game, FALSE);

  for (MusterMonth month = muster_game_get_month (game) - 1; ok && month > goal; month--)
    ok = take_back_month (past, game, month, TRUE) && take_back_month (past, game, month, FALSE);

  MUSTER_EDIT (past, muster_game_get_state (past))->month = goal;

  return ok && take_back_month (past, game, goal, TRUE) &&
         (!as_it_began || (take_back_month (past, game, goal, FALSE) &&
                           take_back_month (past, game, goal - 1, TRUE)));
}

/* It has no plan, and no journal. */
static MusterGame *
copy_army (MusterGame *game)
{
  g_autoptr (MusterSnapshot) snapshot = muster_game_snapshot (game);
  int n_kept = 0;

  MUSTER_FOR_EACH (MusterRecord, record, snapshot->records) {
    if (find_shown (record->type) >= 0 || record->type == &muster_house_rule_type ||
        record->type == &muster_own_row_type)
      snapshot->records->pdata[n_kept++] = (gpointer) record;
  }

  g_ptr_array_set_size (snapshot->records, n_kept);
  g_ptr_array_set_size (snapshot->events, 0);
  snapshot->log = (MusterLog){ 0 };

  return muster_game_new_from_snapshot (snapshot);
}

static void
drop_plan (MusterGame *past)
{
  g_autoptr (GPtrArray) units = muster_game_list (past, &muster_unit_data_type, NULL);

  MUSTER_FOR_EACH (MusterUnitData, unit, units) {
    if (unit->force[MUSTER_SEASON_NEXT] != 0 || unit->brigade[MUSTER_SEASON_NEXT] != NULL) {
      MUSTER_EDIT (past, unit)->force[MUSTER_SEASON_NEXT] = 0;
      MUSTER_EDIT (past, unit)->brigade[MUSTER_SEASON_NEXT] = NULL;
    }
  }
}

MusterGame *
muster_former_new_game (MusterGame *game, MusterMonth month, gboolean as_it_began, GError **error)
{
  g_autofree char *label = muster_month_dup_label (month);
  g_autoptr (MusterGame) past = NULL;

  if (month >= muster_game_get_month (game) || !is_kept (game, month)) {
    muster_fail (error, MUSTER_ERROR_NOT_FOUND,
                 _ ("The army of %s was not kept: an earlier Muster ran that month."), label);
    return NULL;
  }

  past = copy_army (game);
  muster_game_begin_group (past, "past");
  drop_plan (past);
  if (muster_game_finish (past, take_back_to (past, game, month, as_it_began), NULL))
    return g_steal_pointer (&past);

  muster_fail (error, MUSTER_ERROR_INVALID, _ ("The record of the army of %s is damaged."), label);

  return NULL;
}
