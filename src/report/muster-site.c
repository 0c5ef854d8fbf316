/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-publish.h"

#include <glib/gi18n-lib.h>

#include "muster-dice-list.h"
#include "muster-glossary.h"
#include "muster-publishing.h"
#include "muster-report-private.h"
#include "muster-writers.h"

#define INDEX_PAGE "index.html"
#define ARMY_PAGE "army.html"
#define ROLL_PAGE "gentlemen.html"

typedef struct {
  MusterGame *game;
  MusterBundle *bundle;
  MusterMonth first;
  MusterMonth last; /* before `first` until a month is finished */
} Site;

static char *
dup_gazette_page (MusterMonth month)
{
  return g_strdup_printf ("gazette-%s.html", muster_month_get_code (month).text);
}

/* Takes @path. @more ends with a link that has no label, and may be NULL. */
static void
add_page (Site *self, char *path, MusterDocument *document, const MusterLink *more)
{
  g_autoptr (GArray) links = g_array_new (TRUE, TRUE, sizeof (MusterLink));
  const MusterLink everywhere[] = {
    { _ ("Gazettes"), INDEX_PAGE },
    { _ ("Army"), ARMY_PAGE },
    { _ ("Gentlemen"), ROLL_PAGE },
  };

  g_array_append_vals (links, everywhere, G_N_ELEMENTS (everywhere));
  for (; more != NULL && more->label != NULL; more++)
    if (more->target != NULL)
      g_array_append_vals (links, more, 1);

  muster_bundle_add_text (self->bundle, path,
                          muster_document_to_linked_html (document, (MusterLink *) links->data));
}

static gboolean
add_gazette (Site *self, MusterMonth month, GError **error)
{
  g_autoptr (MusterDocument) gazette =
    muster_report_build (self->game, muster_report_lookup_kind ("gazette"), NULL, month, error);
  g_autoptr (MusterDiceList) dice = muster_dice_list_new (self->game, month, NULL);
  g_autofree char *previous = month > self->first ? dup_gazette_page (month - 1) : NULL;
  g_autofree char *next = month < self->last ? dup_gazette_page (month + 1) : NULL;
  char *dice_path = NULL;

  if (gazette == NULL)
    return FALSE;

  if (dice != NULL) {
    dice_path = g_strdup_printf ("dice-%s.txt", muster_month_get_code (month).text);
    muster_bundle_add_text (self->bundle, dice_path, muster_dice_list_print (dice));
  }

  add_page (self, dup_gazette_page (month), gazette,
            (MusterLink[]){ { C_ ("month", "Previous"), previous },
                            { C_ ("month", "Next"), next },
                            { _ ("Dice"), dice_path },
                            { NULL } });

  return TRUE;
}

static gboolean
add_report (Site *self,
            const char *path,
            const MusterReportKind *kind,
            const char *character,
            GError **error)
{
  g_autoptr (MusterDocument) document =
    muster_report_build (self->game, kind, character, MUSTER_MONTH_NONE, error);

  if (document != NULL)
    add_page (self, g_strdup (path), document, NULL);

  return document != NULL;
}

static MusterDocument *
create_list (Site *self, const char *title, const char *subtitle)
{
  g_autofree char *date = muster_month_dup_label (muster_game_get_month (self->game));

  return muster_document_new (title, subtitle, muster_game_get_state (self->game)->name, date);
}

static void
add_index (Site *self)
{
  g_autoptr (MusterDocument) index =
    create_list (self, _ ("The Paris Gazette"), _ ("Every number, the latest first"));
  MusterReport latest = { .game = self->game, .month = self->last };
  g_autofree char *deadline = muster_report_dup_deadline (&latest);
  MusterBlock *table;

  if (deadline != NULL)
    muster_document_add (index, MUSTER_BLOCK_PARAGRAPH, deadline);
  if (self->last < self->first)
    muster_document_add (index, MUSTER_BLOCK_PARAGRAPH, _ ("The first number has yet to appear."));

  table = muster_document_add_table (
    index, (MusterBlockColumn[]){ { _ ("Month") },
                                  { _ ("Season") },
                                  { C_ ("gazette", "Number"), MUSTER_ALIGNMENT_END },
                                  { NULL } });
  for (MusterMonth month = self->last; month >= self->first; month--) {
    g_autofree char *label = muster_month_dup_label (month);
    g_autofree char *season = muster_month_dup_season_label (month);
    g_autofree char *number = g_strdup_printf ("%d", month - self->first + 1);

    muster_block_add_row (table, (const char *[]){ label, season, number })->link =
      dup_gazette_page (month);
  }

  add_page (self, g_strdup (INDEX_PAGE), index, NULL);
}

static gboolean
add_gentleman (Site *self, MusterBlock *roll, const MusterSheet *man, GError **error)
{
  const MusterUnitData *unit = muster_army_lookup (self->game, man->regiment);
  const char *status =
    muster_term_get_label (muster_status_terms[muster_service_get_status (self->game, man)]);
  g_autofree char *stem = muster_bundle_claim_stem (self->bundle, man->id);
  g_autofree char *name = muster_sheet_dup_honoured_name (self->game, man);
  g_autofree char *rank = muster_sheet_dup_rank_label (man);
  MusterRow *row =
    muster_block_add_row (roll, (const char *[]){ name, rank, unit ? unit->name : NULL, status });

  row->link = g_strdup_printf ("dossier-%s.html", stem);

  return add_report (self, row->link, &muster_report_public_dossier, man->id, error);
}

/* Those in play come first. */
static int
compare_men (gconstpointer a, gconstpointer b)
{
  const MusterSheet *first = *(const MusterSheet *const *) a;
  const MusterSheet *second = *(const MusterSheet *const *) b;

  if (muster_sheet_is_active (first) != muster_sheet_is_active (second))
    return muster_sheet_is_active (second) - muster_sheet_is_active (first);

  return g_utf8_collate (first->name, second->name);
}

static GPtrArray *
list_gentlemen (MusterGame *game)
{
  g_autoptr (GPtrArray) men = muster_game_list (game, &muster_sheet_type, NULL);
  GPtrArray *gentlemen = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    if (!man->is_npc)
      g_ptr_array_add (gentlemen, (gpointer) man);
  }
  g_ptr_array_sort (gentlemen, compare_men);

  return gentlemen;
}

MusterBundle *
muster_publish_site (MusterGame *game, const MusterProgress *progress, GError **error)
{
  g_autoptr (MusterBundle) bundle = muster_bundle_new (muster_game_get_state (game)->name, "site");
  g_autoptr (GPtrArray) men = list_gentlemen (game);
  MusterMonth now = muster_game_get_month (game);
  MusterMonth first = muster_journal_get_first_month (muster_game_get_journal (game));
  Site self = { game, bundle, first != MUSTER_MONTH_NONE ? MIN (first, now) : now, now - 1 };
  g_autoptr (MusterDocument) roll =
    create_list (&self, _ ("The Roll of Gentlemen"), _ ("All who have sought their fortune"));
  MusterBlock *table = muster_document_add_table (
    roll, (MusterBlockColumn[]){
            { _ ("Name") }, { _ ("Rank") }, { _ ("Regiment") }, { _ ("Status") }, { NULL } });
  guint total = men->len + (now - self.first), done = 0;

  for (MusterMonth month = self.first; month <= self.last; month++)
    if (!muster_progress_step (progress, done++, total, error) ||
        !add_gazette (&self, month, error))
      return NULL;

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    if (!muster_progress_step (progress, done++, total, error) ||
        !add_gentleman (&self, table, man, error))
      return NULL;
  }

  if (men->len == 0)
    muster_document_add (roll, MUSTER_BLOCK_PARAGRAPH,
                         _ ("No gentleman has yet presented himself."));
  add_page (&self, g_strdup (ROLL_PAGE), roll, NULL);
  add_index (&self);

  if (!add_report (&self, ARMY_PAGE, muster_report_lookup_kind ("army"), NULL, error) ||
      !muster_progress_step (progress, 1, 1, error))
    return NULL;

  return g_steal_pointer (&bundle);
}
