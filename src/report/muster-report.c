/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-report-private.h"

#include <glib/gi18n-lib.h>

#include "muster-amendments.h"
#include "muster-dice-list.h"
#include "muster-earlier.h"
#include "muster-publishing.h"
#include "muster-society.h"
#include "muster-terms.h"

/* clang-format off */
static const MusterReportKind kinds[] = {
  { "gazette", N_("Gazette"), N_("The month’s news, for all the players"),
    .is_monthly = TRUE, .write = muster_report_write_gazette },
  { "player", N_("Private Report"), N_("One player’s month, with his rolls"),
    .needs_character = TRUE, .is_monthly = TRUE, .write = muster_report_write_player },
  { "gm", N_("GM’s Report"), N_("Every event and roll, secrets included"),
    .is_monthly = TRUE, .is_secret = TRUE, .write = muster_report_write_gm },
  { "correction", N_("Correction Notice"), N_("What changed when the month was rerun"),
    .is_monthly = TRUE, .write = muster_report_write_correction },
  { "army", N_("Army List"), N_("Every formation, regiment and officer"),
    .write = muster_report_write_army_list },
  { "dossier", N_("Dossier"), N_("One character’s sheet and service record"),
    .needs_character = TRUE, .write = muster_report_write_dossier },
  { "rules", N_("Rule Tables"), N_("This game’s tables, for the players"),
    .write = muster_report_write_rules },
  { NULL },
};

const MusterReportKind muster_report_public_dossier = {
  "public-dossier", .needs_character = TRUE, .is_public = TRUE,
  .write = muster_report_write_dossier,
};
/* clang-format on */

const MusterReportKind *
muster_report_get_kinds (void)
{
  return kinds;
}

const MusterReportKind *
muster_report_lookup_kind (const char *id)
{
  for (const MusterReportKind *kind = kinds; kind->id != NULL; kind++)
    if (muster_same (kind->id, id))
      return kind;

  return NULL;
}

const char *
muster_report_kind_get_title (const MusterReportKind *self)
{
  return _ (self->title);
}

const char *
muster_report_kind_get_summary (const MusterReportKind *self)
{
  return _ (self->summary);
}

MusterMonth
muster_report_get_default_month (MusterGame *game)
{
  MusterMonth last = muster_journal_get_last_month_run (muster_game_get_journal (game));

  return last != MUSTER_MONTH_NONE ? last : muster_game_get_month (game);
}

static gboolean
check_month (MusterGame *game, MusterMonth month, GError **error)
{
  MusterMonth first = muster_journal_get_first_month (muster_game_get_journal (game));
  MusterMonth now = muster_game_get_month (game);
  g_autofree char *label = muster_month_dup_label (month);

  if (month > now)
    return muster_fail (error, MUSTER_ERROR_NOT_FOUND, _ ("The game has not yet reached %s."),
                        label);
  if (month < now && month < first)
    return muster_fail (error, MUSTER_ERROR_NOT_FOUND, _ ("The game had not begun in %s."), label);

  return TRUE;
}

static gboolean
find_man (MusterReport *self, const char *id, GError **error)
{
  g_autofree char *shown = NULL;

  if (id == NULL)
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("This report needs a character."));

  self->man = muster_sheet_lookup (self->game, id);
  if (self->man != NULL)
    return TRUE;

  shown = muster_text_excerpt (id);

  return muster_fail (error, MUSTER_ERROR_NOT_FOUND, _ ("No character has the id “%s”."), shown);
}

GPtrArray *
muster_report_list_readable (const MusterReport *self)
{
  const MusterReportKind *kind = self->kind;
  const MusterJournal *journal = muster_game_get_journal (self->game);
  const char *reader = self->man ? self->man->id : NULL;
  g_autoptr (GPtrArray) events = reader ? muster_sheet_list_history (self->game, self->man)
                                        : muster_journal_list_month (journal, self->month);
  GPtrArray *readable = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    if ((!kind->is_monthly || (event->month == self->month && event->type == &muster_event_type)) &&
        (kind->is_secret ||
         muster_publishing_tells (self->game, event, kind->is_public ? NULL : reader)))
      g_ptr_array_add (readable, (gpointer) event);
  }

  if (!kind->is_secret)
    muster_amendments_fold (self->game, readable);

  return readable;
}

MusterDocument *
muster_report_build (MusterGame *game,
                     const MusterReportKind *kind,
                     const char *character,
                     MusterMonth month,
                     GError **error)
{
  MusterReport report = { .kind = kind, .game = game, .month = muster_game_get_month (game) };

  if (kind->is_monthly)
    report.month = month != MUSTER_MONTH_NONE ? month : muster_report_get_default_month (game);
  if (!check_month (game, report.month, error) ||
      (kind->needs_character && !find_man (&report, character, error)))
    return NULL;

  report.events = muster_report_list_readable (&report);
  kind->write (&report);
  g_ptr_array_unref (report.events);
  report.document->is_private = kind->is_secret || (kind->needs_character && !kind->is_public);

  return report.document;
}

void
muster_report_begin (MusterReport *self, const char *title, const char *subtitle)
{
  g_autofree char *date = muster_month_dup_label (self->month);

  self->document =
    muster_document_new (title, subtitle, muster_game_get_state (self->game)->name, date);
  if (self->kind->is_monthly && self->month == muster_game_get_month (self->game))
    muster_report_add (self, MUSTER_BLOCK_NOTE,
                       _ ("A draft: this month has not been run to its end."))
      ->is_verbatim = TRUE;
}

MusterBlock *
muster_report_add (MusterReport *self, MusterBlockKind kind, const char *text)
{
  return muster_document_add (self->document, kind, text);
}

void
muster_report_add_item (MusterReport *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list args;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);
  muster_report_add (self, MUSTER_BLOCK_ITEM, text);
}

void
muster_report_add_seeds (MusterReport *self)
{
  g_autoptr (MusterDiceList) list =
    muster_dice_list_new (self->game, self->month, self->man ? self->man->id : NULL);

  if (list == NULL)
    return;

  muster_report_add (self, MUSTER_BLOCK_HEADING, _ ("Checking the Dice"));
  muster_report_add (self, MUSTER_BLOCK_PARAGRAPH,
                     self->man ? _ ("This month’s private rolls come from this seed:")
                               : _ ("This month’s public rolls come from this seed:"));
  muster_report_add (self, MUSTER_BLOCK_PREFORMATTED, list->seed.hex)->is_verbatim = TRUE;
  muster_report_add (self, MUSTER_BLOCK_PARAGRAPH, _ ("Next month’s seed has this SHA-256:"));
  muster_report_add (self, MUSTER_BLOCK_PREFORMATTED, list->next.hex)->is_verbatim = TRUE;
  muster_report_add (
    self, MUSTER_BLOCK_NOTE,
    _ ("Keep each month’s list of dice, and “muster-cli verify” checks them all."));
}

gboolean
muster_report_is_past (const MusterReport *self)
{
  return self->month < muster_report_get_default_month (self->game);
}

gboolean
muster_report_shows_society (const MusterReport *self)
{
  return muster_society_is_on (self->game) && !muster_report_is_past (self);
}

const MusterSheet *
muster_report_lookup_player (const MusterReport *self, const MusterEvent *event)
{
  const MusterSheet *man = muster_sheet_lookup (self->game, event->who);

  return man != NULL && !man->is_npc ? man : NULL;
}

char *
muster_report_dup_ranked_name (const char *rank, const char *name)
{
  if (rank == NULL || muster_same (rank, muster_rank_terms[MUSTER_RANK_CIVILIAN]))
    return g_strdup (name);

  /* Translators: a rank and a name. */
  return g_strdup_printf (C_ ("ranked name", "%1$s %2$s"), muster_term_get_label_or_word (rank),
                          name);
}

char *
muster_report_dup_unit_name (const MusterReport *self, const char *id)
{
  const MusterUnitData *unit = muster_army_lookup (self->game, id);

  return unit ? muster_army_dup_full_name (self->game, unit) : NULL;
}
