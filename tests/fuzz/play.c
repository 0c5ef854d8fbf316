/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fuzz.h"
#include "muster-battle-report.h"
#include "muster-check.h"
#include "muster-report.h"
#include "muster-runner.h"
#include "muster-writers.h"
#include "saving.h"

void
fuzz_reopen (MusterGame *game)
{
  g_autofree char *text = saving_write (game);
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterGame) reopened = saving_read (text, &error);

  g_assert_no_error (error);
  saving_assert_is (reopened, text);
}

static void
write_document (const MusterDocument *document)
{
  g_autofree char *text = muster_document_to_text (document);
  g_autofree char *html = muster_document_to_html (document);

  g_assert_true (g_utf8_validate (text, -1, NULL));
  g_assert_true (g_utf8_validate (html, -1, NULL));
}

static void
write_report (MusterGame *game, const char *kind, const char *character)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterDocument) document = muster_report_build (game, muster_report_lookup_kind (kind),
                                                             character, MUSTER_MONTH_NONE, &error);

  g_assert_true ((document == NULL) == (error != NULL));
  if (document != NULL)
    write_document (document);
}

void
fuzz_write_reports (MusterGame *game)
{
  write_report (game, "gazette", NULL);
  write_report (game, "gm", NULL);
  write_report (game, "correction", NULL);
  write_report (game, "player", "AdT");
  write_report (game, "dossier", "AdT");
}

gboolean
fuzz_run_month (MusterGame *game)
{
  g_autoptr (GError) error = NULL;

  if (muster_runner_run_month (game, MUSTER_DECISIONS_DEFAULT, &error) != MUSTER_RUN_DONE) {
    g_assert_nonnull (error);
    return FALSE;
  }

  muster_game_check (game, &error);
  g_assert_no_error (error);

  return TRUE;
}

void
fuzz_fight_on (MusterGame *game)
{
  g_autoptr (GPtrArray) saved_battles = muster_saved_battle_list (game);

  MUSTER_FOR_EACH (MusterSavedBattle, saved, saved_battles) {
    g_autoptr (MusterDocument) document = NULL;

    muster_saved_battle_advance (game, saved, MUSTER_ADVANCE_ROUND, NULL);
    document = muster_battle_report_build (game, saved);
    muster_battle_report_add_rolls (document, game, saved);
    write_document (document);
  }
}
