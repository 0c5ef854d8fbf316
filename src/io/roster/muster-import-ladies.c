/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "muster-import-run.h"
#include "muster-ladies.h"
#include "muster-society-edit.h"

#define MAX_LADIES 5000

/* In the order of their columns. */
static const char *const traits[] = { "beautiful", "influential", "wealthy" };

typedef struct {
  MusterImportRun *run;
  GHashTable *listed; /* of ladies */
} Ladies;

/* "BW", "B, W" or "Beautiful and wealthy". */
static gboolean
read_attributes (const char *cell, gboolean *has, GError **error)
{
  g_autofree char *folded = muster_text_fold (cell);
  g_auto (GStrv) words = muster_cell_split (folded, " ,;/+&.\n");

  for (char **word = words; *word != NULL; word++) {
    gboolean is_initials = strspn (*word, "biw") == strlen (*word);
    gboolean is_known = is_initials || g_str_equal (*word, "and");

    for (gsize i = 0; i < G_N_ELEMENTS (traits); i++) {
      gboolean fits = is_initials ? strchr (*word, *traits[i]) != NULL
                                  : strncmp (*word, traits[i], strlen ("bea")) == 0;

      has[i] |= fits;
      is_known |= fits;
    }

    if (!is_known)
      return muster_fail (error, MUSTER_ERROR_INVALID,
                          _ ("“%s” is none of beautiful, influential and wealthy"), *word);
  }

  return TRUE;
}

/* A new lady has only the traits that the file gives her. */
static gboolean
write_traits (Ladies *self, const MusterRosterRow *row, const MusterLady *lady, gboolean is_new)
{
  const char *attributes = row->cells[MUSTER_COLUMN_ATTRIBUTES];
  gboolean has[G_N_ELEMENTS (traits)] = { FALSE };
  GError *error = NULL;

  if (attributes != NULL && !read_attributes (attributes, has, &error))
    return muster_import_run_blame (self->run, row, MUSTER_COLUMN_ATTRIBUTES, &error);

  for (gsize i = 0; i < G_N_ELEMENTS (traits); i++) {
    MusterColumn column = MUSTER_COLUMN_BEAUTIFUL + i;
    const char *cell = row->cells[column];
    gboolean is_ticked =
      cell != NULL && g_ascii_strncasecmp (cell, traits[i], strlen (cell)) == 0 && *cell != '\0';

    if (cell != NULL && !is_ticked && !muster_cell_read_flag (cell, &is_ticked, &error))
      return muster_import_run_blame (self->run, row, column, &error);
    if ((is_new || cell != NULL || attributes != NULL) &&
        !muster_society_edit (self->run->game, lady, traits[i],
                              is_ticked || has[i] ? "true" : "false", &error))
      return muster_import_run_blame (self->run, row, column, &error);
  }

  return TRUE;
}

static gboolean
write_sl (Ladies *self, const MusterRosterRow *row, const MusterLady *lady, gboolean is_new)
{
  const MusterField *field = muster_record_type_lookup_field (&muster_lady_type, "sl");
  const char *cell = row->cells[MUSTER_COLUMN_SL];
  g_autofree char *value = NULL;
  GError *error = NULL;
  int sl;

  if (cell == NULL || (!is_new && muster_cell_is_blank (cell)))
    return TRUE;
  if (!muster_cell_read_number (cell, field->min, field->max, &sl, &error))
    return muster_import_run_blame (self->run, row, MUSTER_COLUMN_SL, &error);

  value = g_strdup_printf ("%d", sl);

  return muster_society_edit (self->run->game, lady, "sl", value, &error) ||
         muster_import_run_blame (self->run, row, MUSTER_COLUMN_SL, &error);
}

static gboolean
set_lover (MusterGame *game, const MusterLady *lady, const char *id, GError **error)
{
  MUSTER_AMENDING (game, muster_sheet_lookup (game, id ? id : lady->lover));

  return muster_society_edit (game, lady, "lover", id, error);
}

static gboolean
write_lover (Ladies *self, const MusterRosterRow *row, const MusterLady *lady)
{
  MusterGame *game = self->run->game;
  const char *cell = row->cells[MUSTER_COLUMN_LOVER], *id = NULL;
  const MusterLady *other;
  GError *error = NULL;

  if (cell == NULL)
    return TRUE;
  if (!muster_cell_is_blank (cell) &&
      !muster_import_run_resolve (self->run, row, MUSTER_COLUMN_LOVER,
                                  &(MusterMention){ MUSTER_LACK_MAN, cell }, &id))
    return FALSE;
  if (muster_same (id, lady->lover))
    return TRUE;

  other = id ? muster_lady_of (game, muster_sheet_lookup (game, id)) : NULL;
  if (other != NULL && g_hash_table_contains (self->listed, other))
    muster_fail (&error, MUSTER_ERROR_REFUSED, _ ("%1$s is also the lover of %2$s"),
                 muster_sheet_lookup (game, id)->name, other->name);
  else if (set_lover (game, lady, id, &error))
    return TRUE;

  return muster_import_run_blame (self->run, row, MUSTER_COLUMN_LOVER, &error);
}

static char *
dup_description (MusterGame *game, const MusterLady *lady)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *sl = g_strdup_printf (_ ("SL %d"), lady->sl);
  g_auto (GStrv) parts = NULL;

  g_strv_builder_add (builder, sl);
  if (lady->is_beautiful)
    g_strv_builder_add (builder, _ ("Beautiful"));
  if (lady->is_influential)
    g_strv_builder_add (builder, _ ("Influential"));
  if (lady->is_wealthy)
    g_strv_builder_add (builder, _ ("Wealthy"));
  if (lady->lover != NULL)
    g_strv_builder_add (builder, muster_sheet_lookup (game, lady->lover)->name);
  parts = g_strv_builder_end (builder);

  return g_strjoinv (" · ", parts);
}

static void
import_row (Ladies *self, const MusterRosterRow *row)
{
  MusterGame *game = self->run->game;
  g_autofree char *name = muster_cell_dup_tidy (row->cells[MUSTER_COLUMN_LADY]);
  const MusterLady *lady = muster_lady_lookup_by_name (game, name);
  g_autofree char *before = lady ? dup_description (game, lady) : NULL, *after = NULL;
  GError *error = NULL;

  if (lady != NULL && g_hash_table_contains (self->listed, lady))
    muster_fail (&error, MUSTER_ERROR_INVALID, _ ("“%s” is in an earlier row too"), lady->name);
  else if (lady == NULL)
    lady = muster_society_add (game, &muster_lady_type, name, &error);

  if (error != NULL) {
    muster_import_run_blame (self->run, row, MUSTER_COLUMN_LADY, &error);
    return;
  }

  if (write_sl (self, row, lady, before == NULL) &&
      write_traits (self, row, lady, before == NULL) && write_lover (self, row, lady)) {
    after = dup_description (game, lady);
    muster_import_run_count (self->run, lady->name, muster_same (before, after) ? "" : after,
                             before == NULL);
  }
  g_hash_table_add (self->listed, (gpointer) lady);
}

/* While a game is set up, the GM's ladies take the place of those that were rolled for it. */
static void
dismiss_rolled (Ladies *self)
{
  MusterGame *game = self->run->game;
  g_autoptr (GPtrArray) ladies = muster_game_list_current (game, &muster_lady_type);
  g_autoptr (GHashTable) known = g_hash_table_new (g_str_hash, g_str_equal);
  int n_gone = 0;

  MUSTER_FOR_EACH (MusterEvent, event, muster_journal_get_events (muster_game_get_journal (game))) {
    if (event->record != NULL)
      g_hash_table_add (known, (gpointer) event->record);
  }

  MUSTER_FOR_EACH (MusterLady, lady, ladies) {
    if (lady->lover == NULL && !g_hash_table_contains (self->listed, lady) &&
        !g_hash_table_contains (known, muster_game_refer_to (game, lady)))
      n_gone += muster_society_remove (game, lady, NULL);
  }

  if (n_gone > 0)
    g_ptr_array_add (
      self->run->notes,
      g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "These take the place of %d lady whom Muster had rolled.",
                     "These take the place of %d ladies whom Muster had rolled.", n_gone),
        n_gone));
}

void
muster_import_run_ladies (MusterImportRun *run)
{
  g_autoptr (GHashTable) listed = g_hash_table_new (NULL, NULL);
  Ladies self = { run, listed };
  GError *error = NULL;

  if (!muster_society_is_on (run->game))
    muster_fail (&error, MUSTER_ERROR_REFUSED,
                 _ ("%s lists ladies, but society is off in this game"), run->table->name);
  else if (run->table->rows->len > MAX_LADIES)
    muster_fail (&error, MUSTER_ERROR_LIMIT, _ ("%s lists more than the limit of 5,000 ladies"),
                 run->table->name);

  if (error != NULL) {
    g_ptr_array_add (run->result->problems, error);
    return;
  }

  MUSTER_FOR_EACH (MusterRosterRow, row, run->table->rows) {
    if (!muster_import_run_is_hopeless (run))
      import_row (&self, row);
  }

  if (muster_game_is_being_set_up (run->game) && g_hash_table_size (listed) > 0)
    dismiss_rolled (&self);
  if (run->table->headings[MUSTER_COLUMN_SL] == NULL && run->result->n_added > 0)
    g_ptr_array_add (run->notes,
                     g_strdup (_ ("The file does not give SL, so each new lady’s is rolled.")));
}
