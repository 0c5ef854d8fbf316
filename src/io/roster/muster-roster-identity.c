/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-roster-identity.h"

#include <glib/gi18n-lib.h>

/* Two names are alike if a word of each begins with the same letters, so many of them. */
#define LETTERS_ALIKE 4

typedef struct {
  char *id;
  char *name;
  const MusterSheet *man; /* NULL for a newcomer in an earlier row */
} Known;

struct _MusterRosterMen {
  MusterGame *game;
  GHashTable *by_id;   /* folded, to an array of Known */
  GHashTable *by_name; /* folded, to a player's man who is in play */
};

static void
free_known (gpointer data)
{
  Known *self = data;

  g_free (self->id);
  g_free (self->name);
  g_free (self);
}

static GPtrArray *
ensure_namesakes (MusterRosterMen *self, const char *id)
{
  g_autofree char *folded = muster_text_fold (id);
  GPtrArray *namesakes = g_hash_table_lookup (self->by_id, folded);

  if (namesakes == NULL) {
    namesakes = g_ptr_array_new_with_free_func (free_known);
    g_hash_table_insert (self->by_id, g_steal_pointer (&folded), namesakes);
  }

  return namesakes;
}

static void
remember (MusterRosterMen *self, const char *id, const char *name, const MusterSheet *man)
{
  Known known = { g_strdup (id), g_strdup (name), man };

  g_ptr_array_add (ensure_namesakes (self, id), g_memdup2 (&known, sizeof known));
}

MusterRosterMen *
muster_roster_men_new (MusterGame *game)
{
  MusterRosterMen *self = g_new (MusterRosterMen, 1);
  g_autoptr (GPtrArray) men = muster_game_list (game, &muster_sheet_type, NULL);

  self->game = game;
  self->by_id =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
  self->by_name = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    if (!man->is_npc)
      remember (self, man->id, man->name, man);
    if (!man->is_npc && muster_sheet_is_active (man))
      g_hash_table_insert (self->by_name, muster_text_fold (man->name), (gpointer) man);
  }

  return self;
}

void
muster_roster_men_free (MusterRosterMen *self)
{
  g_hash_table_unref (self->by_id);
  g_hash_table_unref (self->by_name);
  g_free (self);
}

static GStrv
split_name (const char *name)
{
  g_autofree char *folded = muster_text_fold (name);

  return g_str_tokenize_and_fold (folded, NULL, NULL);
}

/* Whether @known has every word of @typed. */
static gboolean
is_his_name (const char *typed, const char *known)
{
  g_auto (GStrv) words = split_name (typed);
  g_auto (GStrv) his = split_name (known);

  for (char **word = words; *word != NULL; word++)
    if (!g_strv_contains ((const char *const *) his, *word))
      return FALSE;

  return TRUE;
}

static gboolean
are_alike (const char *a, const char *b)
{
  g_auto (GStrv) these = split_name (a);
  g_auto (GStrv) those = split_name (b);

  for (char **this = these; *this != NULL; this ++)
    for (char **that = those; *that != NULL; that++)
      if (strlen (*this) >= LETTERS_ALIKE && strncmp (*this, *that, LETTERS_ALIKE) == 0)
        return TRUE;

  return is_his_name (a, b);
}

/* A row may rename a man, or give him another player. Both at once, of a man with a history, is a
 * newcomer who has the same initials; and so is another name for one who is out of play. */
static gboolean
check_same_man (MusterRosterMen *self,
                const MusterSheet *man,
                const char *name,
                const char *player,
                GError **error)
{
  gboolean has_history =
    muster_journal_get_last_month_run (muster_game_get_journal (self->game)) != MUSTER_MONTH_NONE;
  gboolean changes_hands =
    player != NULL && man->player != NULL && !muster_same (player, man->player);

  if (name == NULL || !has_history)
    return TRUE;
  if (!muster_sheet_is_active (man) && !is_his_name (name, man->name))
    return muster_fail (
      error, MUSTER_ERROR_INVALID,
      _ ("“%1$s” is the id of %2$s, who is no longer in play. Give a newcomer other initials"),
      man->id, man->name);

  return !changes_hands || are_alike (name, man->name) ||
         muster_fail (error, MUSTER_ERROR_INVALID,
                      _ ("“%1$s” is the id of %2$s, and this row has another name and another "
                         "player. Give a newcomer other initials"),
                      man->id, man->name);
}

static gboolean
refuse_twin (const char *id, const char *known_id, const char *known_name, GError **error)
{
  return muster_fail (error, MUSTER_ERROR_INVALID,
                      _ ("“%1$s” would be a twin of %2$s. Write “%3$s” if he is meant, or else "
                         "give the newcomer a name and initials of his own"),
                      id, known_name, known_id);
}

gboolean
muster_roster_men_identify (MusterRosterMen *self,
                            const char *id,
                            const char *name,
                            const char *player,
                            const MusterSheet **man,
                            GError **error)
{
  g_autofree char *folded = muster_text_fold (name ? name : "");
  const MusterSheet *namesake = g_hash_table_lookup (self->by_name, folded);
  GPtrArray *namesakes = ensure_namesakes (self, id);

  *man = muster_sheet_lookup (self->game, id);
  if (*man != NULL)
    return check_same_man (self, *man, name, player, error);

  /* "ADT" is AdT in other letters, unless the row gives another name: initials can coincide. */
  MUSTER_FOR_EACH (Known, known, namesakes) {
    if (known->man != NULL &&
        (name != NULL ? is_his_name (name, known->name) : namesakes->len == 1)) {
      *man = known->man;
      return TRUE;
    }
  }

  MUSTER_FOR_EACH (Known, known, namesakes) {
    if (name != NULL && !muster_same (known->id, id) && are_alike (name, known->name))
      return refuse_twin (id, known->id, known->name, error);
  }
  if (namesake != NULL)
    return refuse_twin (id, namesake->id, namesake->name, error);

  remember (self, id, name ? name : "", NULL);

  return TRUE;
}
