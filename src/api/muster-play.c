/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-play.h"

#include <glib/gi18n-lib.h>

#include "muster-api-private.h"
#include "muster-month-starts.h"
#include "muster-reading.h"
#include "muster-report.h"
#include "muster-roster.h"
#include "muster-runner.h"

gboolean
muster_api_parse_month (MusterGame *game, const char *code, MusterMonth *month, GError **error)
{
  *month = muster_report_get_default_month (game);

  return code == NULL || muster_month_parse (code, month) ||
         muster_fail (error, MUSTER_ERROR_INVALID,
                      _ ("“%1$s” must be a month such as 1630-03, not “%2$s”"), "month", code);
}

/* A step inside one of the GM's edits could never be rewound. */
static gboolean
prepare_to_run (MusterGame *self, GError **error)
{
  if (!muster_game_check_closed (self, error))
    return FALSE;

  muster_month_starts_note (self);

  return TRUE;
}

/**
 * muster_game_import_roster:
 * @self: a game
 * @file: a roster, as CSV
 * @error: return location for an error
 *
 * Adds characters, or updates them by id. A bad row changes nothing.
 *
 * A game with society off leaves out the columns for titles, clubs and debts.
 *
 * Returns: whether the roster was imported
 */
gboolean
muster_game_import_roster (MusterGame *self, GFile *file, GError **error)
{
  g_autoptr (MusterImportResult) import = NULL;

  g_return_val_if_fail (MUSTER_IS_GAME (self) && G_IS_FILE (file), FALSE);

  import = muster_roster_import_file (self, file, NULL, error);

  return import != NULL;
}

/**
 * muster_game_export_roster:
 * @self: a game
 * @file: where to write
 * @error: return location for an error
 *
 * Writes the players' characters who are still in play, as CSV.
 *
 * Returns: whether the roster was written
 */
gboolean
muster_game_export_roster (MusterGame *self, GFile *file, GError **error)
{
  g_return_val_if_fail (MUSTER_IS_GAME (self) && G_IS_FILE (file), FALSE);

  return muster_roster_export_file (self, file, NULL, error);
}

/**
 * muster_game_give_orders:
 * @self: a game
 * @text: one man's orders as a player would write them, with a `Character:` line
 * @error: return location for an error
 *
 * Stores a man's orders in place of any earlier ones for that month.
 *
 * If a line is not understood, nothing is stored.
 *
 * Returns: whether the orders were stored
 */
gboolean
muster_game_give_orders (MusterGame *self, const char *text, GError **error)
{
  g_autoptr (MusterReading) reading = NULL;

  g_return_val_if_fail (MUSTER_IS_GAME (self) && text != NULL, FALSE);

  reading = muster_reading_parse (self, text, NULL, error);
  if (reading == NULL)
    return FALSE;

  MUSTER_FOR_EACH (MusterRemark, remark, reading->remarks) {
    if (remark->kind != MUSTER_REMARK_PROBLEM)
      continue;

    muster_fail (error, MUSTER_ERROR_INVALID, "%s", remark->message);
    if (remark->line > 0)
      muster_error_locate (error, _ ("Orders"), remark->line);
    return FALSE;
  }

  return muster_reading_store (reading, self, error);
}

/**
 * muster_game_get_next_step:
 * @self: a game
 *
 * Gets the step that [method@Muster.Game.run_step] would run.
 *
 * Later versions may add steps between today's.
 *
 * Returns: the step's id, such as `results`
 */
const char *
muster_game_get_next_step (MusterGame *self)
{
  g_return_val_if_fail (MUSTER_IS_GAME (self), NULL);

  return muster_runner_get_next_step (self)->id;
}

/**
 * muster_game_run_step:
 * @self: a game with no open transaction
 * @error: return location for an error
 *
 * Runs the next step of the month. Decisions that the GM has not answered take their defaults.
 *
 * Returns: whether the step was run
 */
gboolean
muster_game_run_step (MusterGame *self, GError **error)
{
  g_return_val_if_fail (MUSTER_IS_GAME (self), FALSE);

  return prepare_to_run (self, error) &&
         muster_runner_run_step (self, MUSTER_DECISIONS_DEFAULT, error) == MUSTER_RUN_DONE;
}

/**
 * muster_game_run_month:
 * @self: a game with no open transaction
 * @error: return location for an error
 *
 * Runs the rest of the month. Decisions that the GM has not answered take their defaults.
 *
 * Returns: whether the month was run
 */
gboolean
muster_game_run_month (MusterGame *self, GError **error)
{
  g_return_val_if_fail (MUSTER_IS_GAME (self), FALSE);

  return prepare_to_run (self, error) &&
         muster_runner_run_month (self, MUSTER_DECISIONS_DEFAULT, error) == MUSTER_RUN_DONE;
}

/**
 * muster_game_rewind:
 * @self: a game with no open transaction
 * @error: return location for an error
 *
 * Goes back to the start of the running month, or else of the last one, keeping its orders.
 *
 * Returns: whether there was a month to rewind
 */
gboolean
muster_game_rewind (MusterGame *self, GError **error)
{
  g_return_val_if_fail (MUSTER_IS_GAME (self), FALSE);

  return muster_game_check_closed (self, error) && muster_runner_rewind (self, error);
}

/**
 * muster_game_export_report:
 * @self: a game
 * @kind: a report as `muster-cli report` names it, such as `gazette` or `dossier`
 * @character: (nullable): a character's id, for the kinds that need one
 * @month: (nullable): a month such as `1630-03`, or `NULL` for the last one run
 * @file: where to write; its name ends in `.pdf`, `.html` or `.txt`
 * @error: return location for an error
 *
 * Writes a report. A PDF is on A4.
 *
 * It uses fonts, so call it from the main thread only.
 *
 * Returns: whether the report was written
 */
gboolean
muster_game_export_report (MusterGame *self,
                           const char *kind,
                           const char *character,
                           const char *month,
                           GFile *file,
                           GError **error)
{
  g_autoptr (MusterDocument) document = NULL;
  MusterMonth parsed;

  g_return_val_if_fail (MUSTER_IS_GAME (self) && kind != NULL && G_IS_FILE (file), FALSE);

  if (muster_report_lookup_kind (kind) == NULL)
    return muster_fail (error, MUSTER_ERROR_NOT_FOUND, _ ("There is no report called “%s”"), kind);
  if (!muster_api_parse_month (self, month, &parsed, error))
    return FALSE;

  document = muster_report_build (self, muster_report_lookup_kind (kind), character, parsed, error);

  return document != NULL && muster_document_export (document, file, MUSTER_PAPER_A4, NULL, error);
}
