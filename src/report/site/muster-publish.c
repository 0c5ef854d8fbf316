/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-publish.h"

#include <glib/gi18n-lib.h>

#include "muster-address.h"
#include "muster-correction.h"
#include "muster-dice-list.h"
#include "muster-form.h"
#include "muster-letter-writer.h"
#include "muster-pdf-writer.h"
#include "muster-report-private.h"
#include "muster-writers.h"

typedef struct {
  MusterGame *game;
  MusterMonth month;
  MusterPaper paper;
  gboolean is_correction;
  MusterBundle *bundle;
  GPtrArray *for_all; /* the files that every mail carries */
  MusterFormWriter *forms;
} Publication;

gboolean
muster_publish_check_month (MusterGame *game, MusterMonth month, GError **error)
{
  g_autofree char *label = muster_month_dup_label (month);
  g_autoptr (GPtrArray) results = muster_results_list (game, month);

  if (month < muster_game_get_month (game) && results->len > 0)
    return TRUE;

  return muster_fail (error, MUSTER_ERROR_REFUSED,
                      _ ("%s cannot be published, because it has not been run to its end."), label);
}

static gboolean
is_reader (MusterGame *game, const MusterSheet *man, MusterMonth month)
{
  g_autoptr (GPtrArray) history =
    muster_journal_list_for_character (muster_game_get_journal (game), man->id);
  MusterMonth arrived = MUSTER_MONTH_NONE, last_seen = MUSTER_MONTH_NONE;

  MUSTER_FOR_EACH (MusterEvent, event, history) {
    if (!muster_same (event->who, man->id))
      continue;

    if (event->kind == MUSTER_EVENT_ARRIVED)
      arrived = event->month;
    if (event->step != NULL || event->kind == MUSTER_EVENT_FATE_SET)
      last_seen = event->month;
  }

  /* A man who has come since needs the news and the form for his first orders. */
  return arrived <= month + 1 && (muster_sheet_is_active (man) || last_seen >= month);
}

GPtrArray *
muster_publish_list_readers (MusterGame *game, MusterMonth month)
{
  g_autoptr (GPtrArray) men = muster_game_list (game, &muster_sheet_type, NULL);
  GPtrArray *readers = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    if (!man->is_npc && is_reader (game, man, month))
      g_ptr_array_add (readers, (gpointer) man);
  }

  return readers;
}

static char *
dup_path (const Publication *self, const char *start, const char *extension)
{
  return g_strconcat (start, "-", muster_month_get_code (self->month).text, extension, NULL);
}

static gboolean
add_pdf (Publication *self,
         const char *kind,
         const char *character,
         const char *start,
         GPtrArray *files,
         GError **error)
{
  g_autoptr (MusterDocument) document = muster_report_build (
    self->game, muster_report_lookup_kind (kind), character, self->month, error);

  if (document == NULL)
    return FALSE;

  g_ptr_array_add (files,
                   (gpointer) muster_bundle_add (self->bundle, dup_path (self, start, ".pdf"),
                                                 (MusterMakeFunc) muster_pdf_writer_continue,
                                                 muster_pdf_writer_new (document, self->paper),
                                                 (GDestroyNotify) muster_pdf_writer_free));

  return TRUE;
}

static void
add_dice (Publication *self, const char *character, const char *start, GPtrArray *files)
{
  g_autoptr (MusterDiceList) list = muster_dice_list_new (self->game, self->month, character);

  if (list != NULL)
    g_ptr_array_add (files, (gpointer) muster_bundle_add_text (self->bundle,
                                                               dup_path (self, start, ".txt"),
                                                               muster_dice_list_print (list)));
}

static void
add_form (Publication *self, const MusterSheet *man, const char *stem, GPtrArray *files)
{
  MusterReport report = { .game = self->game, .month = self->month, .man = man };

  if (muster_report_looks_ahead (&report))
    g_ptr_array_add (files, (gpointer) muster_bundle_add_text (
                              self->bundle,
                              g_strdup_printf ("private/form-%s-%s.html", stem,
                                               muster_month_get_code (self->month + 1).text),
                              muster_form_write (self->forms, man)));
}

static void
add_next_orders (MusterReport *self)
{
  if (muster_report_looks_ahead (self))
    muster_report_add (self, MUSTER_BLOCK_PARAGRAPH,
                       _ ("The easiest way to give your orders is to open the attached form in a "
                          "web browser. It needs no network, and writes the message for you."));
  muster_report_add_order_form (self);
}

static void
write_letter (MusterReport *self)
{
  muster_report_begin (self, self->man->name,
                       _ ("The gazette and your private report are attached"));
  add_next_orders (self);
}

static void
write_correcting_letter (MusterReport *self)
{
  MusterReport public = *self;

  muster_report_begin (self, self->man->name, _ ("The attached reports replace those sent before"));
  public.document = self->document;
  public.man = NULL;

  if (!muster_report_add_correction (self, _ ("Your Own Month")))
    muster_report_add (self, MUSTER_BLOCK_PARAGRAPH, _ ("Nothing has changed in your own month."));
  if (!muster_report_add_correction (&public, _ ("The Public News")))
    muster_report_add (self, MUSTER_BLOCK_PARAGRAPH, _ ("Nothing has changed in the public news."));
  add_next_orders (self);
}

static char *
dup_subject (const Publication *self, const MusterSheet *man)
{
  g_autofree char *month = muster_month_dup_label (self->month);

  /* Translators: a mail's subject: the name of the game, a month and a character's initials. */
  return g_strdup_printf (self->is_correction ? _ ("%1$s: %2$s corrected, for %3$s")
                                              : _ ("%1$s: %2$s, for %3$s"),
                          muster_game_get_state (self->game)->name, month, man->id);
}

static gboolean
add_mail (Publication *self,
          const MusterSheet *man,
          const char *stem,
          GPtrArray *attachments,
          GError **error)
{
  MusterReportKind kind = { .needs_character = TRUE,
                            .is_monthly = TRUE,
                            .write = self->is_correction ? write_correcting_letter : write_letter };
  g_autoptr (MusterDocument) letter =
    muster_report_build (self->game, &kind, man->id, self->month, error);
  g_autofree char *body = letter ? muster_document_to_text (letter) : NULL;
  g_autofree char *subject = dup_subject (self, man);
  g_autofree char *start = g_strconcat ("mail/", stem, NULL);
  MusterLetter mail = { muster_publishing_get (self->game)->address, man->email, subject, body,
                        attachments };

  if (letter != NULL)
    muster_letter_add_to_bundle (&mail, self->bundle, dup_path (self, start, ".eml"));

  return letter != NULL;
}

static gboolean
add_reader (Publication *self, const MusterSheet *man, GError **error)
{
  g_autoptr (GPtrArray) attachments = g_ptr_array_copy (self->for_all, NULL, NULL);
  g_autofree char *stem = muster_bundle_claim_stem (self->bundle, man->id);
  g_autofree char *report = g_strconcat ("private/report-", stem, NULL);
  g_autofree char *dice = g_strconcat ("private/dice-", stem, NULL);

  if (!add_pdf (self, "player", man->id, report, attachments, error))
    return FALSE;
  add_dice (self, man->id, dice, attachments);
  add_form (self, man, stem, attachments);

  return add_mail (self, man, stem, attachments, error);
}

static void
add_warnings (Publication *self, GPtrArray *readers)
{
  g_autoptr (GPtrArray) unaddressed = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autofree char *list = NULL;

  MUSTER_FOR_EACH (MusterSheet, man, readers) {
    g_auto (GStrv) addresses = muster_addresses_split (man->email);

    if (addresses[0] == NULL)
      g_ptr_array_add (unaddressed, (gpointer) man->id);
  }

  list = muster_text_join ((const char *const *) unaddressed->pdata);
  if (unaddressed->len > 0)
    /* Translators: %2$s is a list of characters' initials. */
    g_ptr_array_add (
      self->bundle->warnings,
      g_strdup_printf (
        g_dngettext (
          GETTEXT_PACKAGE, "%1$u mail has no recipient, for want of a valid address: %2$s.",
          "%1$u mails have no recipient, for want of a valid address: %2$s.", unaddressed->len),
        unaddressed->len, list));
}

/* A correction has a folder of its own, so that nobody sends the old mail by mistake. */
static MusterBundle *
create_bundle (MusterGame *game, MusterMonth month, int n_corrections)
{
  MusterMonthCode code = muster_month_get_code (month);
  g_autofree char *suffix = n_corrections > 0
                              ? g_strdup_printf ("%s-correction-%d", code.text, n_corrections)
                              : g_strdup (code.text);

  return muster_bundle_new (muster_game_get_state (game)->name, suffix);
}

/* The players never had the runs before a first edition, and must not learn what those gave. */
static MusterGame *
copy_without_earlier_runs (MusterGame *game)
{
  g_autoptr (MusterSnapshot) snapshot = muster_game_snapshot (game);

  snapshot->log.replaced = NULL;

  return muster_game_new_from_snapshot (snapshot);
}

MusterBundle *
muster_publish_month (MusterGame *game,
                      MusterMonth month,
                      MusterPaper paper,
                      const MusterProgress *progress,
                      GError **error)
{
  g_autofree char *fingerprint = muster_edition_dup_fingerprint (game, month);
  int n_corrections =
    muster_edition_count_corrections (muster_edition_get (game, month), fingerprint);
  g_autoptr (MusterCorrection) correction = muster_correction_new (game, month);
  g_autoptr (MusterBundle) bundle = create_bundle (game, month, n_corrections);
  g_autoptr (GPtrArray) readers = muster_publish_list_readers (game, month);
  g_autoptr (GPtrArray) for_all = g_ptr_array_new ();
  g_autoptr (MusterGame) first_edition =
    correction != NULL && n_corrections == 0 ? copy_without_earlier_runs (game) : NULL;
  g_autoptr (MusterFormWriter) forms = muster_form_writer_new (game);
  Publication self = { first_edition ? first_edition : game,
                       month,
                       paper,
                       correction != NULL && n_corrections > 0,
                       bundle,
                       for_all,
                       forms };

  if (!muster_publish_check_month (game, month, error) ||
      !add_pdf (&self, "gazette", NULL, "gazette", for_all, error) ||
      (self.is_correction && !add_pdf (&self, "correction", NULL, "correction", for_all, error)))
    return NULL;
  add_dice (&self, NULL, "dice", for_all);

  for (guint i = 0; i < readers->len; i++)
    if (!muster_progress_step (progress, i, readers->len, error) ||
        !add_reader (&self, readers->pdata[i], error))
      return NULL;

  add_warnings (&self, readers);

  return muster_progress_step (progress, 1, 1, error) ? g_steal_pointer (&bundle) : NULL;
}
