/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "muster-commands.h"
#include "muster-output.h"
#include "muster-roster.h"

typedef struct {
  char *kind;
  GStrv columns;
  GStrv matches;
  GStrv models;
  gboolean creates;
} Choices;

static void
clear_choices (Choices *self)
{
  g_free (self->kind);
  g_strfreev (self->columns);
  g_strfreev (self->matches);
  g_strfreev (self->models);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Choices, clear_choices)

/* Cuts "A=B" after A, and returns B. */
static const char *
split_pair (char *pair, GError **error)
{
  char *sign = strrchr (pair, '=');

  if (sign == NULL || sign == pair) {
    muster_fail_usage (error, _ ("“%s” needs a name, then “=”, then what it stands for"), pair);
    return NULL;
  }

  *sign = '\0';
  g_strstrip (pair);

  return g_strstrip (sign + 1);
}

static gboolean
assign_column (MusterRosterTable *table, char *pair, GError **error)
{
  const char *meaning = split_pair (pair, error);
  int column = meaning ? muster_column_lookup (table->kind, meaning) : MUSTER_NO_COLUMN;

  if (meaning == NULL)
    return FALSE;
  if (*meaning != '\0' && column == MUSTER_NO_COLUMN)
    return muster_fail_usage (error, _ ("Muster has no column “%s”"), meaning);

  for (guint i = 0; table->header[i] != NULL; i++) {
    if (g_ascii_strcasecmp (table->header[i], pair) == 0) {
      muster_roster_table_assign (table, i, column);
      return TRUE;
    }
  }

  return muster_fail (error, MUSTER_ERROR_NOT_FOUND, _ ("%1$s has no column “%2$s”"), table->name,
                      pair);
}

static gboolean
foresee (MusterLacks *lacks, GStrv pairs, MusterSettlement settlement, GError **error)
{
  for (char **pair = pairs; pair != NULL && *pair != NULL; pair++) {
    const char *other = split_pair (*pair, error);

    if (other == NULL)
      return FALSE;

    muster_lacks_foresee (
      lacks, *pair, *other || settlement == MUSTER_SETTLE_CREATE ? settlement : MUSTER_SETTLE_OMIT,
      *other ? other : NULL);
  }

  return TRUE;
}

static gboolean
settle (MusterImport *import, const Choices *choices, GError **error)
{
  static const char *const kinds[] = { "roster", "ladies", "history", NULL };
  int kind =
    choices->kind ? muster_choice_lookup (kinds, choices->kind) : (int) import->table->kind;

  if (kind < 0)
    return muster_fail_usage (error, _ ("A file can be “roster”, “ladies” or “history”, not “%s”"),
                              choices->kind);

  muster_roster_table_set_kind (import->table, kind);
  for (char **pair = choices->columns; pair != NULL && *pair != NULL; pair++)
    if (!assign_column (import->table, *pair, error))
      return FALSE;

  if (choices->creates)
    muster_lacks_foresee (import->lacks, NULL, MUSTER_SETTLE_CREATE, NULL);

  return foresee (import->lacks, choices->matches, MUSTER_SETTLE_MATCH, error) &&
         foresee (import->lacks, choices->models, MUSTER_SETTLE_CREATE, error);
}

/* An old spreadsheet takes men back to what they were, so every change to one is told. */
static void
tell_result (const MusterImportResult *result)
{
  g_autofree char *summary = muster_import_result_dup_summary (result);

  MUSTER_FOR_EACH (MusterImportLine, line, result->lines) {
    if (!line->is_added)
      muster_say ("%s · %s", line->name, line->text);
  }

  for (int i = 0; result->notes[i] != NULL; i++)
    muster_say ("%s", result->notes[i]);
  muster_say ("%s", summary);
}

/* So that one run names all that is to be settled. */
static void
advise (const MusterImport *import, GError *error)
{
  g_autofree char *ignored = muster_import_dup_ignored (import);
  g_autofree char *problems = error->message;
  const char *advice =
    muster_lacks_count_unsettled (import->lacks) > 0
      ? _ (
          "Nothing was imported. --match NAME=OTHER takes a name for one that the game has. --create adds regiments, posts, clubs and titles, but one that may be a misspelling needs --like NAME=")
      : NULL;

  error->message =
    g_strjoin ("\n", problems, ignored ? ignored : advice, ignored ? advice : NULL, NULL);
}

static gboolean
run_import (MusterCall *call, GError **error)
{
  g_autoptr (MusterGame) game = NULL;
  g_autoptr (GFile) file = NULL;
  g_autoptr (MusterImport) import = NULL;
  g_autoptr (MusterImportResult) result = NULL;
  g_auto (Choices) choices = { NULL };
  const GOptionEntry options[] = {
    MUSTER_SWITCH ("create", &choices.creates,
                   N_ ("Add each regiment, post, club or title that the game lacks")),
    { "like", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &choices.models,
      N_ ("Add a regiment with the figures of another"), N_ ("NAME=OTHER") },
    { "match", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &choices.matches,
      N_ ("Take a name in the file for one in the game, or with none leave it out"),
      N_ ("NAME=OTHER") },
    { "column", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &choices.columns,
      N_ ("Take a heading in the file for one of Muster’s, or with none ignore it"),
      N_ ("NAME=OTHER") },
    MUSTER_OPTION ("as", &choices.kind, N_ ("What the file lists, if its headings do not show it"),
                   "roster|ladies|history"),
    G_OPTION_ENTRY_NULL,
  };

  if (!muster_call_parse (call, options, error))
    return FALSE;

  game = muster_call_load (call, error);
  if (game == NULL)
    return FALSE;

  file = muster_file_new_for_argument (call->arguments[1]);
  import = muster_import_load (file, NULL, error);
  if (import == NULL || !settle (import, &choices, error))
    return FALSE;

  result = muster_import_apply (import, game, error);
  if (result == NULL)
    advise (import, *error);
  if (result == NULL || !muster_call_save (call, game, error))
    return FALSE;

  tell_result (result);

  return TRUE;
}

const MusterCommand muster_command_import = {
  .name = "import",
  .synopsis = N_ ("FILE ROSTER.csv"),
  .summary = N_ ("Bring in a roster, a list of ladies or earlier history"),
  .run = run_import,
  .min_arguments = 2,
  .max_arguments = 2,
};

static gboolean
run_export (MusterCall *call, GError **error)
{
  g_autoptr (MusterGame) game = NULL;
  g_autofree char *roster = NULL;

  if (!muster_call_parse (call, NULL, error))
    return FALSE;

  game = muster_call_load (call, error);
  if (game == NULL)
    return FALSE;

  roster = muster_roster_export (game);
  g_print ("%s", roster);

  return TRUE;
}

const MusterCommand muster_command_export = {
  .name = "export",
  .synopsis = N_ ("FILE"),
  .summary = N_ ("Print the roster as CSV"),
  .run = run_export,
  .min_arguments = 1,
  .max_arguments = 1,
};
