/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-lack.h"

#include <glib/gi18n-lib.h>

#include "muster-game-names.h"
#include "muster-lack-create.h"
#include "muster-roster-columns.h"
#include "muster-roster-society.h"
#include "muster-society.h"

/* More new ladies than this are a new game, and no slip of the pen. */
#define MAX_LADIES_NAMED 50

struct _MusterLacks {
  GHashTable *all;      /* by kind, holder and folded name */
  GHashTable *foreseen; /* by folded name, with "" for all the rest */
  GPtrArray *met;
  guint n_unsettled;

  /* During a pass. */
  MusterGame *game;
  MusterGameNames *game_names;
  MusterNameList *clubs;
  MusterNameList *titles;
  GHashTable *ladies; /* those in Paris before it, by their folded names */
};

static void
forget_pass (MusterLack *self)
{
  self->n_rows = 0;
  g_clear_pointer (&self->nearest, g_free);
  g_clear_pointer (&self->created, g_free);
  g_clear_error (&self->problem);
}

static void
free_lack (gpointer data)
{
  MusterLack *self = data;

  forget_pass (self);
  g_free (self->typed);
  g_free (self->holder);
  g_free (self->other);
  g_free (self);
}

MusterLacks *
muster_lacks_new (void)
{
  MusterLacks *self = g_new0 (MusterLacks, 1);

  self->all = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_lack);
  self->foreseen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_lack);
  self->met = g_ptr_array_new ();

  return self;
}

void
muster_lacks_free (MusterLacks *self)
{
  g_hash_table_unref (self->all);
  g_hash_table_unref (self->foreseen);
  g_ptr_array_unref (self->met);
  g_free (self);
}

void
muster_lack_settle (MusterLack *self, MusterSettlement settlement, const char *other)
{
  g_autofree char *former = self->other;

  self->settlement = settlement;
  self->other = g_strdup (other);
}

void
muster_lacks_foresee (MusterLacks *self,
                      const char *typed,
                      MusterSettlement settlement,
                      const char *other)
{
  MusterLack *lack = g_new0 (MusterLack, 1);

  muster_lack_settle (lack, settlement, other);
  g_hash_table_insert (self->foreseen, muster_text_fold (typed ? typed : ""), lack);
}

const GPtrArray *
muster_lacks_get_list (MusterLacks *self)
{
  return self->met;
}

guint
muster_lacks_count_unsettled (const MusterLacks *self)
{
  return self->n_unsettled;
}

static GPtrArray *
list_posts (MusterGame *game)
{
  GPtrArray *posts = muster_post_list_offices (game);

  for (MusterLevel level = MUSTER_LEVEL_FRANCE; level <= MUSTER_LEVEL_REGIMENT; level++) {
    g_autoptr (GPtrArray) units = muster_army_list_level (game, level);

    MUSTER_FOR_EACH (MusterUnitData, unit, units) {
      for (MusterRole role = MUSTER_ROLE_COMMANDER; role <= MUSTER_ROLE_AIDE; role++) {
        const MusterPost *post = muster_post_of_unit (game, unit, role);

        if (post != NULL && !post->abolished)
          g_ptr_array_add (posts, (gpointer) post);
      }
    }
  }

  return posts;
}

GPtrArray *
muster_lack_list_matches (MusterGame *game, MusterLackKind kind)
{
  switch (kind) {
  case MUSTER_LACK_REGIMENT:
    return muster_army_list_level (game, MUSTER_LEVEL_REGIMENT);
  case MUSTER_LACK_POST:
    return list_posts (game);
  case MUSTER_LACK_CLUB:
    return muster_society_list (game, &muster_club_type);
  case MUSTER_LACK_TITLE:
    return muster_society_list (game, &muster_title_type);
  case MUSTER_LACK_LADY:
    return muster_game_list_current (game, &muster_lady_type);
  default:
    return muster_sheet_list_players (game);
  }
}

/* Looking up */

static void
forget_names (MusterLacks *self)
{
  g_clear_pointer (&self->game_names, muster_game_names_free);
  g_clear_pointer (&self->clubs, muster_name_list_free);
  g_clear_pointer (&self->titles, muster_name_list_free);
}

static MusterNameList *
get_names (MusterLacks *self, MusterLackKind kind)
{
  if (self->game_names == NULL) {
    self->game_names = muster_game_names_new (self->game);
    self->clubs = muster_roster_society_learn (self->game, &muster_club_type);
    self->titles = muster_roster_society_learn (self->game, &muster_title_type);
  }

  switch (kind) {
  case MUSTER_LACK_REGIMENT:
    return muster_game_names_get_list (self->game_names, MUSTER_NOUN_REGIMENT);
  case MUSTER_LACK_POST:
    return muster_game_names_get_list (self->game_names, MUSTER_NOUN_POST);
  case MUSTER_LACK_CLUB:
    return self->clubs;
  case MUSTER_LACK_TITLE:
    return self->titles;
  case MUSTER_LACK_LADY:
    return muster_game_names_get_records (self->game_names, &muster_lady_type);
  default:
    return muster_game_names_get_list (self->game_names, MUSTER_NOUN_PLAYER);
  }
}

/* "Regimental Adjutant" is his own regiment's, and "Brigade Major" its brigade's. */
static const char *
find_own_post (MusterLacks *self, const char *typed, const MusterSheet *man)
{
  const MusterUnitData *regiment = muster_army_lookup (self->game, man->regiment);
  const GPtrArray *ids = muster_name_list_find (get_names (self, MUSTER_LACK_POST), typed)->ids;
  const char *own = NULL;

  for (guint i = 0; regiment != NULL && i < ids->len; i++) {
    const MusterPost *post = muster_post_lookup (self->game, ids->pdata[i]);
    const MusterUnitData *unit = muster_army_lookup (self->game, post->unit);

    if (unit == NULL || !(muster_army_is_within (self->game, unit, regiment) ||
                          muster_army_is_within (self->game, regiment, unit)))
      continue;
    if (own != NULL)
      return NULL;
    own = post->id;
  }

  return own;
}

static const char *
look_up (MusterLacks *self, const MusterMention *mention, const char *typed, GError **error)
{
  const char *id =
    mention->kind == MUSTER_LACK_POST ? find_own_post (self, typed, mention->man) : NULL;

  if (id == NULL)
    id = muster_name_list_lookup (get_names (self, mention->kind), typed, error);

  return muster_game_intern (self->game, id);
}

/* A pass */

void
muster_lacks_begin (MusterLacks *self, MusterGame *game)
{
  g_autoptr (GPtrArray) ladies = muster_game_list_current (game, &muster_lady_type);

  for (guint i = 0; i < self->met->len; i++)
    forget_pass (self->met->pdata[i]);
  g_ptr_array_set_size (self->met, 0);
  self->n_unsettled = 0;
  self->game = game;

  self->ladies = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  MUSTER_FOR_EACH (MusterLady, lady, ladies)
    g_hash_table_insert (self->ladies, muster_text_fold (lady->name), (gpointer) lady->id);
}

static MusterLack *
meet (MusterLacks *self, const MusterMention *mention, const char *folded)
{
  const char *holder = mention->man ? mention->man->id : "";
  g_autofree char *key = g_strdup_printf ("%d|%s|%s", mention->kind, holder, folded);
  const MusterLack *foreseen = g_hash_table_lookup (self->foreseen, folded);
  MusterLack *lack = g_hash_table_lookup (self->all, key);
  gboolean is_first = lack == NULL || lack->n_rows == 0;
  const char *nearest =
    is_first && (mention->kind != MUSTER_LACK_LADY || self->met->len < MAX_LADIES_NAMED)
      ? muster_name_list_lookup_nearest (get_names (self, mention->kind), mention->typed)
      : NULL;

  if (lack == NULL) {
    lack = g_new0 (MusterLack, 1);
    *lack = (MusterLack){ mention->kind, muster_cell_dup_tidy (mention->typed),
                          g_strdup (mention->man ? mention->man->name : NULL) };
    g_hash_table_insert (self->all, g_steal_pointer (&key), lack);

    /* What is nearly the name of something may be a slip, and is created only by name. */
    if (foreseen == NULL && mention->kind != MUSTER_LACK_MAN && nearest == NULL)
      foreseen = g_hash_table_lookup (self->foreseen, "");
    if (foreseen != NULL)
      muster_lack_settle (lack, foreseen->settlement, foreseen->other);
    else if (mention->kind == MUSTER_LACK_LADY)
      lack->settlement = MUSTER_SETTLE_CREATE;
  }

  if (lack->n_rows++ == 0) {
    lack->nearest = g_strdup (nearest);
    g_ptr_array_add (self->met, lack);
  }

  return lack;
}

static const char *
create (MusterLacks *self, MusterLack *lack, const MusterMention *mention, GError **error)
{
  const char *model = NULL;

  if (lack->created != NULL)
    return muster_game_intern (self->game, lack->created);

  if (lack->kind == MUSTER_LACK_REGIMENT && lack->other != NULL) {
    model = look_up (self, mention, lack->other, error);
    if (model == NULL)
      return NULL;
  }

  lack->created = g_strdup (muster_lack_create (lack, self->game, model, error));
  forget_names (self);

  return muster_game_intern (self->game, lack->created);
}

/* Without @error set, NULL is what the GM asked for. A new lady comes with her lover's sheet. */
static const char *
follow_settlement (MusterLacks *self,
                   MusterLack *lack,
                   const MusterMention *mention,
                   GError **error)
{
  if (lack->settlement == MUSTER_SETTLE_MATCH)
    return look_up (self, mention, lack->other, error);
  if (lack->settlement == MUSTER_SETTLE_OMIT)
    return NULL;
  if (lack->kind == MUSTER_LACK_LADY)
    return MUSTER_NEW_LADY;
  if (lack->settlement == MUSTER_SETTLE_CREATE && lack->kind != MUSTER_LACK_MAN)
    return create (self, lack, mention, error);

  return look_up (self, mention, mention->typed, error);
}

MusterLack *
muster_lacks_resolve (MusterLacks *self, const MusterMention *mention, const char **id)
{
  g_autofree char *folded = muster_text_fold (mention->typed);
  g_autoptr (GError) error = NULL;
  MusterLack *lack;

  /* A part of a lady's name may be another lady's whole one. */
  *id = mention->kind == MUSTER_LACK_LADY ? g_hash_table_lookup (self->ladies, folded)
                                          : look_up (self, mention, mention->typed, NULL);
  if (*id != NULL)
    return NULL;

  lack = meet (self, mention, folded);

  *id = follow_settlement (self, lack, mention, &error);
  if (error == NULL)
    return NULL;

  if (lack->problem == NULL) {
    lack->problem = g_steal_pointer (&error);
    self->n_unsettled++;
  }

  return lack;
}

static char *
dup_note (MusterGame *game, const MusterLack *lack)
{
  g_autofree char *brigade = muster_lack_dup_brigade (lack);

  if (lack->kind == MUSTER_LACK_REGIMENT)
    return g_strdup_printf (_ ("The %1$s is a new regiment, with the id %2$s."), lack->typed,
                            lack->created);
  if (brigade != NULL)
    return g_strdup_printf (_ ("The %s is a new standing brigade, and has no regiments yet."),
                            brigade);

  return g_strdup_printf (_ ("“%s” is new, and its figures can be set on the Paris page."),
                          lack->typed);
}

void
muster_lacks_end (MusterLacks *self, GPtrArray *notes)
{
  g_autoptr (GPtrArray) ladies = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  MUSTER_FOR_EACH (MusterLack, lack, self->met) {
    if (lack->created != NULL)
      g_ptr_array_add (notes, dup_note (self->game, lack));
    else if (lack->kind == MUSTER_LACK_LADY && lack->settlement == MUSTER_SETTLE_CREATE)
      g_ptr_array_add (ladies, lack->typed);
  }

  if (ladies->len > 0 && ladies->len <= MAX_LADIES_NAMED) {
    g_autofree char *list = muster_text_join ((const char *const *) ladies->pdata);
    const char *format =
      g_dngettext (GETTEXT_PACKAGE, "%s is new to Paris, and has her lover’s social level.",
                   "%s are new to Paris, and each has her lover’s social level.", ladies->len);

    g_ptr_array_add (notes, g_strdup_printf (format, list));
  }

  forget_names (self);
  g_clear_pointer (&self->ladies, g_hash_table_unref);
  self->game = NULL;
}
