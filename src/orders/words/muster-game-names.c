/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-game-names.h"

#include <glib/gi18n-lib.h>

#include "muster-army.h"
#include "muster-slips.h"
#include "muster-terms.h"
#include "muster-tokens.h"

#define CENTURY 100

struct _MusterGameNames {
  MusterGame *game;
  MusterNameList *name_lists[MUSTER_N_NOUNS];
  GHashTable *of_records; /* by type */
};

static const char *const rank_aliases[] = {
  [MUSTER_RANK_CIVILIAN] = "civ",
  [MUSTER_RANK_PRIVATE] = "pte|pvt|trooper",
  [MUSTER_RANK_SUBALTERN] = "sub|sblt|subalterncy",
  [MUSTER_RANK_CAPTAIN] = "cpt|capitaine|captaincy",
  [MUSTER_RANK_MAJOR] = "mjr|majority",
  [MUSTER_RANK_LT_COLONEL] = "ltc|lt col|lcol|lt colonelcy",
  [MUSTER_RANK_COLONEL] = "col|colonelcy",
  [MUSTER_RANK_BRIGADIER_GENERAL] = "bg|brg|bgen|bdr|bdr general",
  [MUSTER_RANK_LT_GENERAL] = "ltg|lt gen|lgen",
  [MUSTER_RANK_GENERAL] = "gen",
  [MUSTER_RANK_FIELD_MARSHAL] = "fm|field marshall",
};

/* Orders are written in English whatever the GM's language. */
static const char *const month_names[] = {
  "january", "february", "march",     "april",   "may",      "june",
  "july",    "august",   "september", "october", "november", "december",
};

static void
add_man (MusterNameList *name_list, const MusterSheet *man)
{
  g_autofree char *both =
    man->is_npc ? NULL : g_strdup_printf ("%s %s|%s %s", man->name, man->id, man->id, man->name);

  muster_name_list_add (name_list, man->id, man->name);
  if (both != NULL)
    muster_name_list_add_aliases (name_list, both);
}

static MusterNameList *
learn_men (MusterGame *game, MusterNoun noun)
{
  g_autoptr (GPtrArray) men = muster_game_list (game, &muster_sheet_type, NULL);
  MusterNameList *name_list = muster_name_list_new (_ ("there is no character “%s”"));

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    if ((noun == MUSTER_NOUN_CHARACTER || !man->is_npc) &&
        (noun == MUSTER_NOUN_PLAYER || muster_sheet_is_active (man)))
      add_man (name_list, man);
  }

  return name_list;
}

/* A new game names its regiments in the GM's language. Their English names still count. */
static const char *
get_english_name (MusterGame *game, const MusterUnitData *unit)
{
  const MusterTable *table = muster_ruleset_get_table (muster_game_get_rules (game), "regiments");
  int row = muster_table_find_row (table, unit->id);

  if (row >= 0 && muster_same (unit->name, muster_heading_get_label (&table->rows[row])))
    return table->rows[row].label;

  return unit->name;
}

/* "53F" for the 53rd Fusiliers, and "F&P" for the Frog & Peach. */
static void
add_initials (MusterNameList *name_list, const char *name)
{
  g_autoptr (MusterTokens) words = muster_tokens_new (name);
  g_autoptr (GString) initials = g_string_new (NULL);
  int n_words = 0;

  for (int i = 0; i < words->n_tokens; i++) {
    const char *text = words->tokens[i].text;

    if (words->tokens[i].kind == MUSTER_TOKEN_SIGN ||
        muster_tokens_is (words, i, MUSTER_NAME_JOINTS))
      continue;

    g_string_append_len (initials, text,
                         g_ascii_isdigit (*text) ? -1 : g_utf8_next_char (text) - text);
    g_string_append_c (initials, ' ');
    n_words++;
  }

  if (n_words > 1)
    muster_name_list_add_aliases (name_list, initials->str);
}

static void
add_units (MusterNameList *name_list, MusterGame *game, MusterLevel level, gboolean only_frontier)
{
  g_autoptr (GPtrArray) units = muster_army_list_level (game, level);

  MUSTER_FOR_EACH (MusterUnitData, unit, units) {
    const char *english = get_english_name (game, unit);
    g_autoptr (GString) in_full = g_string_new (english);

    if (only_frontier && !unit->frontier)
      continue;

    muster_name_list_add (name_list, unit->id, unit->name);
    muster_name_list_add_translation (name_list, english);
    if (level == MUSTER_LEVEL_REGIMENT && g_ascii_isdigit (*english))
      add_initials (name_list, english);
    /* In a regiment's name it does not stand for "Lieutenant". */
    if (g_string_replace (in_full, " Lt ", " Light ", 1) > 0)
      muster_name_list_add_aliases (name_list, in_full->str);
  }
}

static MusterNameList *
learn_regiments (MusterGame *game, gboolean only_frontier)
{
  MusterNameList *name_list = muster_name_list_new (
    only_frontier ? _ ("there is no frontier regiment “%s”") : _ ("there is no regiment “%s”"));

  add_units (name_list, game, MUSTER_LEVEL_REGIMENT, only_frontier);

  return name_list;
}

static MusterNameList *
learn_formations (MusterGame *game)
{
  MusterNameList *name_list =
    muster_name_list_new (_ ("there is no army, division or brigade “%s”"));

  for (MusterLevel level = MUSTER_LEVEL_ARMY; level <= MUSTER_LEVEL_BRIGADE; level++)
    add_units (name_list, game, level, FALSE);

  return name_list;
}

/* The words that tell a post in English, for a regiment and above. */
static char *
dup_english_title (MusterGame *game, const MusterPost *post, const MusterUnitData *unit)
{
  const char *role = unit->level == MUSTER_LEVEL_REGIMENT ? "colonel" : "commander";

  if (post->role == MUSTER_ROLE_AIDE && unit->level == MUSTER_LEVEL_FRANCE)
    return g_strdup ("aide to the field marshal");

  if (post->role == MUSTER_ROLE_AIDE)
    role = "aide to";
  else if (post->role == MUSTER_ROLE_ADJUTANT)
    role = unit->level == MUSTER_LEVEL_BRIGADE ? "brigade major" : "adjutant";
  else if (unit->level == MUSTER_LEVEL_FRANCE)
    return g_strdup ("field marshal of France");

  return g_strconcat (role, " ", get_english_name (game, unit), NULL);
}

/* "%s" is the unit. */
static const char *
get_post_aliases (const MusterPost *post, const MusterUnitData *unit)
{
  if (unit->level == MUSTER_LEVEL_REGIMENT)
    return post->role == MUSTER_ROLE_ADJUTANT
             ? "adjutant %s|%s adjutant|regimental adjutant|regimental adjutant %s"
             : "colonel %s|%s colonel";
  if (post->role == MUSTER_ROLE_AIDE)
    return "aide to %s commander|aide to commander %s|aide to general %s|aide to brigadier %s|%s aide";

  return post->role == MUSTER_ROLE_ADJUTANT ? "%s adjutant|%s major|%s brigade major"
                                            : "%s commander|%s command|brigadier %s";
}

/* What other games call a post, whatever its formation. */
static const char *const staff_aliases[][MUSTER_ROLE_AIDE + 1] = {
  [MUSTER_LEVEL_ARMY] = { [MUSTER_ROLE_ADJUTANT] = "army adjutant",
                          [MUSTER_ROLE_AIDE] =
                            "army aide|aide to general|aide to a general|aide to army commander" },
  [MUSTER_LEVEL_DIVISION] = { [MUSTER_ROLE_ADJUTANT] =
                                "division adjutant|divisional adjutant|div adjutant",
                              [MUSTER_ROLE_AIDE] =
                                "division aide|divisional aide|div aide|aide to division commander"
                                "|aide to divisional commander" },
  [MUSTER_LEVEL_BRIGADE] = { [MUSTER_ROLE_ADJUTANT] = "brigade major|bde major",
                             [MUSTER_ROLE_AIDE] =
                               "brigade aide|aide to brigadier|aide to a brigadier|brigadier's aide"
                               "|aide to brigade commander|aide to brigadier general" },
};

static void
add_post_aliases (MusterNameList *name_list,
                  MusterGame *game,
                  const MusterPost *post,
                  const MusterUnitData *unit)
{
  const char *const names[] = { unit->name,
                                unit->level == MUSTER_LEVEL_REGIMENT ? unit->id : NULL };

  if (unit->level <= MUSTER_LEVEL_BRIGADE && staff_aliases[unit->level][post->role] != NULL)
    muster_name_list_add_aliases (name_list, staff_aliases[unit->level][post->role]);
  if (unit->level == MUSTER_LEVEL_BRIGADE && post->role == MUSTER_ROLE_COMMANDER) {
    g_autoptr (GString) alias = g_string_new (unit->name);

    if (g_string_replace (alias, "Brigade", "Brigadier", 1) > 0)
      muster_name_list_add_aliases (name_list, alias->str);
  }

  if (unit->level == MUSTER_LEVEL_BATTALION) {
    g_autofree char *aliases =
      g_strdup_printf ("%1$s %2$d bn|%1$s %2$d battalion",
                       muster_rank_terms[muster_post_get_rank (game, post)], unit->number);

    muster_name_list_add_aliases (name_list, aliases);
  }

  for (gsize i = 0;
       i < G_N_ELEMENTS (names) && names[i] != NULL && unit->level <= MUSTER_LEVEL_REGIMENT; i++) {
    g_autoptr (GString) aliases = g_string_new (get_post_aliases (post, unit));

    g_string_replace (aliases, "%s", names[i], 0);
    muster_name_list_add_aliases (name_list, aliases->str);
  }
}

static MusterNameList *
learn_posts (MusterGame *game)
{
  g_autoptr (GPtrArray) posts = muster_game_list (game, &muster_post_type, NULL);
  MusterNameList *name_list = muster_name_list_new (_ ("there is no post “%s”"));

  MUSTER_FOR_EACH (MusterPost, post, posts) {
    const MusterUnitData *unit = muster_army_lookup (game, post->unit);
    g_autofree char *title = muster_post_dup_title (game, post);

    if (post->abolished || (unit != NULL && unit->disbanded))
      continue;

    muster_name_list_add (name_list, post->id, title);
    if (unit == NULL) {
      muster_name_list_add_translation (name_list, muster_post_get_office_title (game, post));
    } else if (unit->level <= MUSTER_LEVEL_REGIMENT) {
      g_autofree char *english = dup_english_title (game, post, unit);

      muster_name_list_add_translation (name_list, english);
    }

    /* These words are also some of his aide's. */
    if (post->role == MUSTER_ROLE_COMMANDER && muster_same (post->unit, MUSTER_FRANCE))
      muster_name_list_add_aliases (name_list, "field marshal|marshal");

    if (unit != NULL)
      add_post_aliases (name_list, game, post, unit);
  }

  return name_list;
}

static MusterNameList *
learn_ranks (void)
{
  MusterNameList *name_list = muster_name_list_new (_ ("there is no rank “%s”"));

  for (MusterRank rank = 0; muster_rank_terms[rank] != NULL; rank++) {
    muster_name_list_add (name_list, muster_rank_terms[rank],
                          muster_term_get_english (muster_rank_terms[rank]));
    muster_name_list_add_translation (name_list, muster_rank_get_label (rank));
    muster_name_list_add_aliases (name_list, rank_aliases[rank]);
  }

  return name_list;
}

static MusterNameList *
learn (MusterGame *game, MusterNoun noun)
{
  switch (noun) {
  case MUSTER_NOUN_CHARACTER:
  case MUSTER_NOUN_PLAYER:
  case MUSTER_NOUN_ACTIVE_PLAYER:
    return learn_men (game, noun);
  case MUSTER_NOUN_REGIMENT:
  case MUSTER_NOUN_FRONTIER_REGIMENT:
    return learn_regiments (game, noun == MUSTER_NOUN_FRONTIER_REGIMENT);
  case MUSTER_NOUN_FORMATION:
    return learn_formations (game);
  case MUSTER_NOUN_POST:
    return learn_posts (game);
  default:
    return learn_ranks ();
  }
}

MusterNameList *
muster_game_names_get_list (MusterGameNames *self, MusterNoun noun)
{
  if (self->name_lists[noun] == NULL)
    self->name_lists[noun] = learn (self->game, noun);

  return self->name_lists[noun];
}

/* Every player's letter names a lady or two, so the game keeps the list until one changes. */
typedef struct {
  guint generation;
  MusterNameList *names;
} KeptNames;

static void
kept_names_clear (gpointer data)
{
  muster_name_list_free (((KeptNames *) data)->names);
}

static void
kept_names_release (gpointer data)
{
  g_rc_box_release_full (data, kept_names_clear);
}

MusterGameNames *
muster_game_names_new (MusterGame *game)
{
  MusterGameNames *self = g_new0 (MusterGameNames, 1);

  self->game = g_object_ref (game);
  self->of_records = g_hash_table_new_full (NULL, NULL, NULL, kept_names_release);

  return self;
}

void
muster_game_names_free (MusterGameNames *self)
{
  for (int i = 0; i < MUSTER_N_NOUNS; i++)
    g_clear_pointer (&self->name_lists[i], muster_name_list_free);
  g_hash_table_unref (self->of_records);
  g_object_unref (self->game);
  g_free (self);
}

const char *
muster_game_names_lookup (MusterGameNames *self, MusterNoun noun, const char *typed, GError **error)
{
  const MusterSheet *man = muster_sheet_lookup (self->game, typed);

  /* Most players give the exact id, which spares learning thousands of names. */
  if (noun == MUSTER_NOUN_PLAYER && man != NULL && !man->is_npc)
    return man->id;

  return muster_name_list_lookup (muster_game_names_get_list (self, noun), typed, error);
}

const char *
muster_game_names_spell (MusterGameNames *self, MusterNoun noun, const char *id)
{
  /* Players know one another by their ids. */
  if (noun == MUSTER_NOUN_CHARACTER || noun == MUSTER_NOUN_PLAYER)
    return id;

  return muster_name_list_spell (muster_game_names_get_list (self, noun), id);
}

static MusterNameList *
learn_records (MusterGame *game, const MusterRecordType *type)
{
  MusterNameList *names = muster_name_list_new (_ ("there is no “%s”"));
  g_autoptr (GPtrArray) records =
    type->is_current ? muster_game_list_current (game, type) : muster_game_list (game, type, NULL);

  MUSTER_FOR_EACH (MusterRecord, record, records) {
    g_autofree char *name = muster_game_dup_name (game, type, record->id);

    muster_name_list_add (names, record->id, name);
    add_initials (names, name);
  }

  return names;
}

MusterNameList *
muster_game_names_get_records (MusterGameNames *self, const MusterRecordType *type)
{
  KeptNames *kept = g_hash_table_lookup (self->of_records, type);
  g_autofree char *key = NULL;

  if (kept != NULL)
    return kept->names;

  key = g_strconcat ("muster-names-of-", type->name, NULL);
  kept = g_object_get_data (G_OBJECT (self->game), key);
  if (kept == NULL || kept->generation != muster_game_get_generation (self->game, type)) {
    kept = g_rc_box_new (KeptNames);
    *kept = (KeptNames){ muster_game_get_generation (self->game, type),
                         learn_records (self->game, type) };
    g_object_set_data_full (G_OBJECT (self->game), key, kept, kept_names_release);
  }
  g_hash_table_insert (self->of_records, (gpointer) type, g_rc_box_acquire (kept));

  return kept->names;
}

const char *
muster_game_names_lookup_record (MusterGameNames *self,
                                 const MusterRecordType *type,
                                 const char *typed,
                                 GError **error)
{
  return muster_name_list_lookup (muster_game_names_get_records (self, type), typed, error);
}

const char *
muster_game_names_spell_record (MusterGameNames *self, const MusterRecordType *type, const char *id)
{
  return muster_name_list_spell (muster_game_names_get_records (self, type), id);
}

MusterGame *
muster_game_names_get_game (MusterGameNames *self)
{
  return self->game;
}

const char *
muster_game_names_get_name (MusterGameNames *self, const char *id)
{
  return muster_sheet_lookup (self->game, id)->name;
}

static int
lookup_month_number (const char *word)
{
  for (int i = 0; i < MUSTER_MONTHS_IN_YEAR; i++) {
    g_autofree char *local = muster_text_fold (muster_month_get_name (i));

    if (muster_abbreviates (word, month_names[i]) || muster_same (word, local))
      return i + 1;
  }

  return 0;
}

static MusterMonth
get_nearest_month (MusterMonth now, int number)
{
  int ahead =
    (number - (int) muster_month_get_number (now) + MUSTER_MONTHS_IN_YEAR) % MUSTER_MONTHS_IN_YEAR;

  return now + ahead - (ahead > MUSTER_MONTHS_IN_YEAR / 2 ? MUSTER_MONTHS_IN_YEAR : 0);
}

gboolean
muster_game_names_read_month (const char *typed, MusterMonth now, MusterMonth *month)
{
  g_autoptr (MusterTokens) tokens = muster_tokens_new (typed);
  int number = 0, year = 0;

  for (int i = 0; i < tokens->n_tokens; i++) {
    const MusterToken *token = &tokens->tokens[i];
    int value =
      token->kind == MUSTER_TOKEN_WORD ? lookup_month_number (token->text) : token->number;
    int *part = value > MUSTER_MONTHS_IN_YEAR ? &year : &number;

    if (token->kind == MUSTER_TOKEN_SIGN || muster_tokens_is (tokens, i, "of"))
      continue;
    if (value == 0 || *part != 0)
      return FALSE;
    *part = value;
  }

  if (number == 0 || year > muster_month_get_year (MUSTER_MONTH_LAST))
    return FALSE;
  if (year > 0 && year < CENTURY)
    year += muster_month_get_year (now) / CENTURY * CENTURY;

  *month = year > 0 ? MUSTER_MONTH (year, number) : get_nearest_month (now, number);

  return TRUE;
}

char *
muster_game_names_spell_month (MusterMonth month)
{
  const char *name = month_names[muster_month_get_number (month) - 1];

  return g_strdup_printf ("%c%s %d", g_ascii_toupper (*name), name + 1,
                          muster_month_get_year (month));
}
