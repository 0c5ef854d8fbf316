/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-vocabulary.h"

#include <glib/gi18n-lib.h>

#include "muster-army.h"
#include "muster-glossary.h"
#include "muster-lexicon.h"
#include "muster-tokens.h"

#define CENTURY 100

struct _MusterVocabulary {
  MusterGame *game;
  MusterLexicon *lexicons[MUSTER_N_NOUNS];
};

static const char *const rank_aliases[] = {
  [MUSTER_RANK_CIVILIAN] = "civ",
  [MUSTER_RANK_PRIVATE] = "pte|pvt|trooper",
  [MUSTER_RANK_SUBALTERN] = "sub|sblt",
  [MUSTER_RANK_CAPTAIN] = "cpt|capitaine",
  [MUSTER_RANK_MAJOR] = "mjr",
  [MUSTER_RANK_LT_COLONEL] = "ltc|lt col|lcol",
  [MUSTER_RANK_COLONEL] = "col",
  [MUSTER_RANK_BRIGADIER_GENERAL] = "bg|bgen|bdr|bdr general",
  [MUSTER_RANK_LT_GENERAL] = "ltg|lt gen|lgen",
  [MUSTER_RANK_GENERAL] = "gen",
  [MUSTER_RANK_FIELD_MARSHAL] = "fm|field marshall",
};

/* Orders are written in English whatever the GM's language. */
static const char *const month_names[] = {
  "january", "february", "march",     "april",   "may",      "june",
  "july",    "august",   "september", "october", "november", "december",
};

static MusterLexicon *
learn_men (MusterGame *game, gboolean players)
{
  g_autoptr (GPtrArray) men = muster_game_list (game, &muster_sheet_type, NULL);
  MusterLexicon *lexicon = muster_lexicon_new (_ ("there is no character “%s”"));

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    if (players ? !man->is_npc : muster_sheet_is_active (man))
      muster_lexicon_add (lexicon, man->id, man->name);
  }

  return lexicon;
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

static void
add_units (MusterLexicon *lexicon, MusterGame *game, MusterLevel level, gboolean only_frontier)
{
  g_autoptr (GPtrArray) units = muster_army_list_level (game, level);

  MUSTER_FOR_EACH (MusterUnitData, unit, units) {
    const char *english = get_english_name (game, unit);
    g_autoptr (GString) in_full = g_string_new (english);

    if (only_frontier && !unit->frontier)
      continue;

    muster_lexicon_add (lexicon, unit->id, unit->name);
    muster_lexicon_add_translation (lexicon, english);
    /* In a regiment's name it does not stand for "Lieutenant". */
    if (g_string_replace (in_full, " Lt ", " Light ", 1) > 0)
      muster_lexicon_add_aliases (lexicon, in_full->str);
  }
}

static MusterLexicon *
learn_regiments (MusterGame *game, gboolean only_frontier)
{
  MusterLexicon *lexicon = muster_lexicon_new (
    only_frontier ? _ ("there is no frontier regiment “%s”") : _ ("there is no regiment “%s”"));

  add_units (lexicon, game, MUSTER_LEVEL_REGIMENT, only_frontier);

  return lexicon;
}

static MusterLexicon *
learn_formations (MusterGame *game)
{
  MusterLexicon *lexicon = muster_lexicon_new (_ ("there is no army, division or brigade “%s”"));

  for (MusterLevel level = MUSTER_LEVEL_ARMY; level <= MUSTER_LEVEL_BRIGADE; level++)
    add_units (lexicon, game, level, FALSE);

  return lexicon;
}

/* The words that tell a post in English, for a regiment and above. */
static char *
dup_english_title (MusterGame *game, const MusterPost *post, const MusterUnitData *unit)
{
  const char *role = unit->level == MUSTER_LEVEL_REGIMENT ? "colonel" : "commander";

  if (post->role == MUSTER_ROLE_ADJUTANT)
    role = unit->level == MUSTER_LEVEL_BRIGADE ? "brigade major" : "adjutant";
  else if (unit->level == MUSTER_LEVEL_FRANCE)
    return g_strdup ("field marshal of France");

  return g_strconcat (role, " ", get_english_name (game, unit), NULL);
}

static MusterLexicon *
learn_posts (MusterGame *game)
{
  g_autoptr (GPtrArray) posts = muster_game_list (game, &muster_post_type, NULL);
  MusterLexicon *lexicon = muster_lexicon_new (_ ("there is no post “%s”"));

  MUSTER_FOR_EACH (MusterPost, post, posts) {
    const MusterUnitData *unit = muster_army_lookup (game, post->unit);
    g_autofree char *title = muster_post_dup_title (game, post);

    if (unit != NULL && unit->disbanded)
      continue;

    muster_lexicon_add (lexicon, post->id, title);
    if (unit == NULL) {
      muster_lexicon_add_translation (lexicon, muster_term_get_english (post->id));
    } else if (unit->level <= MUSTER_LEVEL_REGIMENT) {
      g_autofree char *english = dup_english_title (game, post, unit);

      muster_lexicon_add_translation (lexicon, english);
    }

    if (unit != NULL && unit->level == MUSTER_LEVEL_REGIMENT) {
      const char *role = post->role == MUSTER_ROLE_ADJUTANT ? "adjutant" : "colonel";
      g_autofree char *aliases = g_strdup_printf ("%s %s|%s %s", role, unit->id, unit->id, role);

      muster_lexicon_add_aliases (lexicon, aliases);
    }
  }

  return lexicon;
}

static MusterLexicon *
learn_ranks (void)
{
  MusterLexicon *lexicon = muster_lexicon_new (_ ("there is no rank “%s”"));

  for (MusterRank rank = 0; muster_rank_terms[rank] != NULL; rank++) {
    muster_lexicon_add (lexicon, muster_rank_terms[rank],
                        muster_term_get_english (muster_rank_terms[rank]));
    muster_lexicon_add_translation (lexicon, muster_rank_get_label (rank));
    muster_lexicon_add_aliases (lexicon, rank_aliases[rank]);
  }

  return lexicon;
}

static MusterLexicon *
learn (MusterGame *game, MusterNoun noun)
{
  switch (noun) {
  case MUSTER_NOUN_CHARACTER:
  case MUSTER_NOUN_PLAYER:
    return learn_men (game, noun == MUSTER_NOUN_PLAYER);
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

static MusterLexicon *
get_lexicon (MusterVocabulary *self, MusterNoun noun)
{
  if (self->lexicons[noun] == NULL)
    self->lexicons[noun] = learn (self->game, noun);

  return self->lexicons[noun];
}

MusterVocabulary *
muster_vocabulary_new (MusterGame *game)
{
  MusterVocabulary *self = g_new0 (MusterVocabulary, 1);

  self->game = g_object_ref (game);

  return self;
}

void
muster_vocabulary_free (MusterVocabulary *self)
{
  for (int i = 0; i < MUSTER_N_NOUNS; i++)
    g_clear_pointer (&self->lexicons[i], muster_lexicon_free);
  g_object_unref (self->game);
  g_free (self);
}

const char *
muster_vocabulary_lookup (MusterVocabulary *self,
                          MusterNoun noun,
                          const char *typed,
                          GError **error)
{
  const MusterSheet *man = muster_sheet_lookup (self->game, typed);

  /* Most players give the exact id, which spares learning thousands of names. */
  if (noun == MUSTER_NOUN_PLAYER && man != NULL && !man->is_npc)
    return man->id;

  return muster_lexicon_lookup (get_lexicon (self, noun), typed, error);
}

const char *
muster_vocabulary_spell (MusterVocabulary *self, MusterNoun noun, const char *id)
{
  /* Players know one another by their ids. */
  if (noun == MUSTER_NOUN_CHARACTER || noun == MUSTER_NOUN_PLAYER)
    return id;

  return muster_lexicon_spell (get_lexicon (self, noun), id);
}

const char *
muster_vocabulary_get_name (MusterVocabulary *self, const char *id)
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
muster_vocabulary_read_month (const char *typed, MusterMonth now, MusterMonth *month)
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
muster_vocabulary_spell_month (MusterMonth month)
{
  const char *name = month_names[muster_month_get_number (month) - 1];

  return g_strdup_printf ("%c%s %d", g_ascii_toupper (*name), name + 1,
                          muster_month_get_year (month));
}
