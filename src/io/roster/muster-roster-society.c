/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-roster-society.h"

#include <glib/gi18n-lib.h>

#include "muster-edit.h"
#include "muster-name-list.h"
#include "muster-roster-debt.h"
#include "muster-society.h"
#include "muster-terms.h"

/* More new ladies than this are a new game, and no slip of the pen. */
#define MAX_LADIES_NAMED 50

/* What a row asks for. */
typedef struct {
  const MusterRosterRow *row;
  const MusterSheet *man; /* NULL for a newcomer */
  const char *title;
  const char *club;
  const char *mistress;
  MusterRosterDebt debt;
} Wish;

struct _MusterRosterSociety {
  MusterGame *game;
  const MusterRosterTable *table;
  MusterNameList *titles;
  MusterNameList *clubs;
  GHashTable *ladies; /* the names of those in Paris before the import, by their folded forms */
  GArray *wishes;
  GPtrArray *new_ladies; /* their names */
};

static const struct {
  const char *id;
  const char *aliases;
} aliases[] = {
  { "knight", "sir|kt|chevalier" }, { "marquis", "marquess" },
  { "viscount", "vicomte" },        { "count", "comte" },
  { "horse-guards", "hg" },         { "blue-gables", "bg" },
  { "frog-and-peach", "f&p" },      { "red-phillips", "rp|red philips" },
};

static gboolean
is_used (MusterGame *game, MusterColumn column)
{
  return column == MUSTER_COLUMN_MISTRESS || muster_society_is_on (game);
}

/* Of a club or a title, which may be NULL. */
static const char *
get_english_name (gconstpointer record)
{
  const MusterNamed *named = record;

  if (named == NULL)
    return NULL;

  return named->name ? named->name : muster_term_get_english (named->id);
}

/* Exporting */

gboolean
muster_roster_society_is_needed (MusterGame *game, GPtrArray *men, MusterColumn column)
{
  MUSTER_FOR_EACH (MusterSheet, man, men) {
    if (column == MUSTER_COLUMN_MISTRESS && man->mistress != NULL)
      return TRUE;
  }

  return muster_society_is_on (game);
}

char *
muster_roster_society_dup_cell (MusterGame *game, const MusterSheet *man, MusterColumn column)
{
  MusterMonth due;

  switch (column) {
  case MUSTER_COLUMN_TITLE:
    return g_strdup (get_english_name (muster_title_of (game, man)));
  case MUSTER_COLUMN_CLUB:
    return g_strdup (get_english_name (muster_club_of (game, man)));
  case MUSTER_COLUMN_MISTRESS:
    return g_strdup (man->mistress);
  case MUSTER_COLUMN_DEBT:
    return g_strdup_printf ("%d", muster_roster_debt_get (game, man).owed);
  default:
    due = muster_roster_debt_get (game, man).due;
    return due != MUSTER_MONTH_NONE ? g_strdup (muster_month_get_code (due).text) : NULL;
  }
}

/* Reading */

static MusterNameList *
learn (MusterGame *game, const MusterRecordType *type, const char *unknown)
{
  g_autoptr (GPtrArray) records = muster_game_list_current (game, type);
  MusterNameList *names = muster_name_list_new (unknown);

  MUSTER_FOR_EACH (MusterNamed, record, records) {
    muster_name_list_add (names, record->id, muster_named_get_name (record));
    muster_name_list_add_translation (names, get_english_name (record));
    for (gsize i = 0; i < G_N_ELEMENTS (aliases); i++)
      if (g_str_equal (aliases[i].id, record->id))
        muster_name_list_add_aliases (names, aliases[i].aliases);
  }

  return names;
}

static GHashTable *
learn_ladies (MusterGame *game)
{
  g_autoptr (GPtrArray) ladies = muster_game_list_current (game, &muster_lady_type);
  GHashTable *names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  MUSTER_FOR_EACH (MusterLady, lady, ladies) {
    if (muster_society_is_on (game))
      g_hash_table_insert (names, muster_text_fold (lady->name), (gpointer) lady->name);
  }

  return names;
}

MusterRosterSociety *
muster_roster_society_new (MusterGame *game, const MusterRosterTable *table)
{
  MusterRosterSociety *self = g_new (MusterRosterSociety, 1);

  self->game = game;
  self->table = table;
  self->titles = learn (game, &muster_title_type, _ ("there is no title “%s”"));
  self->clubs = learn (game, &muster_club_type, _ ("there is no club “%s”"));
  self->ladies = learn_ladies (game);
  self->wishes = g_array_new (FALSE, FALSE, sizeof (Wish));
  self->new_ladies = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  return self;
}

void
muster_roster_society_free (MusterRosterSociety *self)
{
  muster_name_list_free (self->titles);
  muster_name_list_free (self->clubs);
  g_hash_table_unref (self->ladies);
  g_array_unref (self->wishes);
  g_ptr_array_unref (self->new_ladies);
  g_free (self);
}

/* What an export would write is never a change, however odd a name the GM has given. */
static gboolean
speaks (MusterRosterSociety *self, const Wish *wish, MusterColumn column)
{
  const char *cell = wish->row->cells[column];
  g_autofree char *present = NULL, *tidy = NULL;

  if (cell == NULL || !is_used (self->game, column))
    return FALSE;

  present = wish->man ? muster_roster_society_dup_cell (self->game, wish->man, column) : NULL;
  tidy = muster_cell_dup_tidy (present);

  return !g_str_equal (cell, tidy);
}

static gboolean
read_name (MusterRosterSociety *self, Wish *wish, MusterColumn column, GError **error)
{
  gboolean is_title = column == MUSTER_COLUMN_TITLE;
  const char *cell = wish->row->cells[column];
  const char **id = is_title ? &wish->title : &wish->club;

  if (!speaks (self, wish, column))
    return TRUE;

  *id = NULL;
  if (muster_cell_is_blank (cell) || g_ascii_strcasecmp (cell, "untitled") == 0)
    return TRUE;

  *id = muster_name_list_lookup (is_title ? self->titles : self->clubs, cell, error);

  return *id != NULL || muster_roster_table_blame (self->table, wish->row, column, error);
}

static gboolean
takes_mistress (const Wish *wish)
{
  return wish->mistress != NULL &&
         (wish->man == NULL || (muster_sheet_is_active (wish->man) &&
                                !muster_same (wish->mistress, wish->man->mistress)));
}

static void
read_mistress (MusterRosterSociety *self, Wish *wish)
{
  g_autofree char *name = muster_cell_dup_tidy (wish->row->cells[MUSTER_COLUMN_MISTRESS]);
  g_autofree char *key = muster_text_fold (name);

  if (!speaks (self, wish, MUSTER_COLUMN_MISTRESS))
    return;

  wish->mistress = g_hash_table_lookup (self->ladies, key);
  if (wish->mistress != NULL || muster_cell_is_blank (name))
    return;

  wish->mistress = muster_game_intern (self->game, name);
  if (muster_society_is_on (self->game) && takes_mistress (wish))
    g_ptr_array_add (self->new_ladies, (gpointer) wish->mistress);
}

static Wish
wish_for_no_change (MusterGame *game, const MusterRosterRow *row, const MusterSheet *man)
{
  const MusterStanding *standing = man ? muster_standing_get (game, man) : NULL;

  if (man == NULL)
    return (Wish){ .row = row };

  return (Wish){
    row, man, standing->title, standing->club, man->mistress, muster_roster_debt_get (game, man)
  };
}

gboolean
muster_roster_society_read (MusterRosterSociety *self,
                            const MusterRosterRow *row,
                            const MusterSheet *man,
                            gboolean *changes,
                            GError **error)
{
  Wish present = wish_for_no_change (self->game, row, man), wish = present;

  if (!read_name (self, &wish, MUSTER_COLUMN_TITLE, error) ||
      !read_name (self, &wish, MUSTER_COLUMN_CLUB, error) ||
      (is_used (self->game, MUSTER_COLUMN_DEBT) &&
       !muster_roster_debt_read (&wish.debt, self->game, self->table, row, error)))
    return FALSE;
  read_mistress (self, &wish);

  g_array_append_val (self->wishes, wish);
  *changes = !muster_same (wish.title, present.title) || !muster_same (wish.club, present.club) ||
             !muster_same (wish.mistress, present.mistress) ||
             !muster_roster_debt_equal (wish.debt, present.debt);

  return TRUE;
}

/* Checking */

/* The ids of the men who keep the mistresses that they have, by her folded name. */
static GHashTable *
list_constant_lovers (MusterRosterSociety *self)
{
  GHashTable *lovers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) fickle = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) men = muster_sheet_list_players (self->game);

  for (guint i = 0; i < self->wishes->len; i++) {
    const Wish *wish = &g_array_index (self->wishes, Wish, i);

    if (wish->man != NULL && !muster_same (wish->mistress, wish->man->mistress))
      g_hash_table_add (fickle, (gpointer) wish->man);
  }

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    if (man->mistress != NULL && !g_hash_table_contains (fickle, man))
      g_hash_table_insert (lovers, muster_text_fold (man->mistress), (gpointer) man->id);
  }

  return lovers;
}

gboolean
muster_roster_society_check (MusterRosterSociety *self, GError **error)
{
  g_autoptr (GHashTable) lovers = list_constant_lovers (self);

  for (guint i = 0; i < self->wishes->len; i++) {
    const Wish *wish = &g_array_index (self->wishes, Wish, i);
    g_autofree char *key = takes_mistress (wish) ? muster_text_fold (wish->mistress) : NULL;
    const char *rival = key ? g_hash_table_lookup (lovers, key) : NULL;

    if (rival != NULL) {
      g_autofree char *name = muster_text_excerpt (wish->mistress);

      muster_fail (error, MUSTER_ERROR_REFUSED,
                   _ ("“%1$s” is also the mistress of %2$s, and a lady has only one lover"), name,
                   rival);
      return muster_roster_table_blame (self->table, wish->row, MUSTER_COLUMN_MISTRESS, error);
    }
    if (key != NULL)
      g_hash_table_insert (lovers, g_steal_pointer (&key), wish->row->cells[MUSTER_COLUMN_ID]);
  }

  return TRUE;
}

/* Writing */

static gboolean
write_field (MusterRosterSociety *self,
             const Wish *wish,
             const MusterSheet *man,
             MusterColumn column,
             const char *value,
             GError **error)
{
  return wish->row->cells[column] == NULL ||
         muster_edit_field (self->game, man, muster_column_get_field (column)->name, value,
                            error) ||
         muster_roster_table_blame (self->table, wish->row, column, error);
}

gboolean
muster_roster_society_write (MusterRosterSociety *self,
                             guint index,
                             const MusterSheet *man,
                             GError **error)
{
  const Wish *wish = &g_array_index (self->wishes, Wish, index);

  return write_field (self, wish, man, MUSTER_COLUMN_TITLE, wish->title, error) &&
         write_field (self, wish, man, MUSTER_COLUMN_CLUB, wish->club, error) &&
         write_field (self, wish, man, MUSTER_COLUMN_MISTRESS, wish->mistress, error) &&
         (muster_roster_debt_write (wish->debt, self->game, man, error) ||
          muster_roster_table_blame (self->table, wish->row, MUSTER_COLUMN_DEBT, error));
}

static gboolean
is_filled (const MusterRosterTable *table, MusterColumn column)
{
  MUSTER_FOR_EACH (MusterRosterRow, row, table->rows) {
    if (!muster_cell_is_blank (row->cells[column]) && !g_str_equal (row->cells[column], "0"))
      return TRUE;
  }

  return FALSE;
}

void
muster_roster_society_add_notes (MusterRosterSociety *self, GPtrArray *notes)
{
  g_autoptr (GPtrArray) unused = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  for (MusterColumn column = MUSTER_N_SHEET_COLUMNS; column < MUSTER_N_COLUMNS; column++)
    if (!is_used (self->game, column) && is_filled (self->table, column))
      g_ptr_array_add (unused, self->table->headings[column]);

  if (unused->len > 0) {
    g_autofree char *list = muster_text_join ((const char *const *) unused->pdata);
    const char *format = g_dngettext (
      GETTEXT_PACKAGE,
      "Society is off in this game, so the column %s was not imported. To use it, turn society on in the rules and import again.",
      "Society is off in this game, so the columns %s were not imported. To use them, turn society on in the rules and import again.",
      unused->len);

    g_ptr_array_add (notes, g_strdup_printf (format, list));
  }

  if (self->new_ladies->len > 0 && self->new_ladies->len <= MAX_LADIES_NAMED) {
    g_autofree char *list = muster_text_join ((const char *const *) self->new_ladies->pdata);
    const char *format = g_dngettext (
      GETTEXT_PACKAGE, "%s is new to Paris, and has her lover’s social level.",
      "%s are new to Paris, and each has her lover’s social level.", self->new_ladies->len);

    g_ptr_array_add (notes, g_strdup_printf (format, list));
  }
}
