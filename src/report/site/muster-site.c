/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-publish.h"

#include <glib/gi18n-lib.h>

#include "muster-dice-list.h"
#include "muster-folder-private.h"
#include "muster-form.h"
#include "muster-gazette.h"
#include "muster-public-game.h"
#include "muster-publishing.h"
#include "muster-report-private.h"
#include "muster-terms.h"
#include "muster-writers.h"

typedef struct {
  const MusterPublicGame *known;
  MusterGame *game;  /* the copy that `known` holds */
  MusterMonth month; /* that the lists and dossiers describe */
  MusterBundle *bundle;
} Site;

typedef struct {
  MusterDocument *document;
  GArray *links; /* of MusterLink, each owning its target */
} Page;

static void
clear_link (gpointer data)
{
  g_free ((char *) ((MusterLink *) data)->target);
}

static void
page_free (gpointer data)
{
  Page *self = data;

  muster_document_unref (self->document);
  g_array_unref (self->links);
  g_free (self);
}

static gboolean
make_page_cb (gpointer data, GBytes **contents, GError **error)
{
  const Page *self = data;
  char *html = muster_document_to_linked_html (self->document, (MusterLink *) self->links->data);

  *contents = g_bytes_new_take (html, strlen (html));

  return FALSE;
}

/* Does nothing if @target is NULL. */
static void
add_link (Page *page, const char *label, const char *target)
{
  if (target != NULL)
    g_array_append_vals (page->links, &(MusterLink){ label, g_strdup (target) }, 1);
}

/* Every page opens with these. Their labels are untranslated. */
static const MusterLink site_links[] = {
  { N_ ("Gazettes"), MUSTER_INDEX_PAGE },
  { N_ ("Army"), MUSTER_ARMY_PAGE },
  { N_ ("Gentlemen"), MUSTER_ROLL_PAGE },
  { N_ ("Order Form"), MUSTER_FORM_PAGE },
};

/* The bundle owns the result. */
static Page *
add_page (Site *self, const char *path, MusterDocument *document)
{
  Page *page = g_new (Page, 1);

  *page = (Page){ muster_document_ref (document), g_array_new (TRUE, TRUE, sizeof (MusterLink)) };
  g_array_set_clear_func (page->links, clear_link);
  for (gsize i = 0; i < G_N_ELEMENTS (site_links); i++)
    add_link (page, _ (site_links[i].label), site_links[i].target);
  muster_bundle_add (self->bundle, g_strdup (path), make_page_cb, page, page_free);

  return page;
}

static char *
dup_gazette_page (MusterMonth month)
{
  return g_strdup_printf ("gazette-%s.html", muster_month_get_code (month).text);
}

/* The nearest gazette before @month if @step is -1, or after it if 1. NULL if there is none. */
static char *
dup_neighbour (Site *self, MusterMonth month, int step)
{
  for (month += step; month >= self->known->first && month <= self->known->last; month += step)
    if (muster_public_game_shows_month (self->known, month))
      return dup_gazette_page (month);

  return NULL;
}

static gboolean
add_gazette (Site *self, MusterMonth month, GError **error)
{
  g_autoptr (MusterDocument) gazette =
    muster_report_build (self->game, muster_report_lookup_kind ("gazette"), NULL, month, error);
  g_autoptr (MusterDiceList) dice = muster_dice_list_new (self->game, month, NULL);
  g_autofree char *path = dup_gazette_page (month);
  g_autofree char *previous = dup_neighbour (self, month, -1);
  g_autofree char *next = dup_neighbour (self, month, 1);
  char *dice_path = NULL;
  Page *page;

  if (gazette == NULL)
    return FALSE;

  if (dice != NULL) {
    dice_path = g_strdup_printf ("dice-%s.txt", muster_month_get_code (month).text);
    muster_bundle_add_text (self->bundle, dice_path, muster_dice_list_print (dice));
  }

  page = add_page (self, path, gazette);
  add_link (page, C_ ("month", "Previous"), previous);
  add_link (page, C_ ("month", "Next"), next);
  add_link (page, _ ("Dice"), dice_path);

  return TRUE;
}

static MusterDocument *
create_list (Site *self, const char *title, const char *subtitle)
{
  g_autofree char *date = muster_month_dup_label (MAX (self->month, self->known->first));

  return muster_document_new (title, subtitle, muster_game_get_state (self->game)->name, date);
}

static void
add_index (Site *self)
{
  const MusterPublicGame *known = self->known;
  g_autoptr (MusterDocument) index = create_list (self, muster_publishing_get_title (self->game),
                                                  _ ("Every number, the latest first"));
  MusterReport latest = { .game = self->game, .month = known->last };
  g_autofree char *deadline = muster_report_dup_deadline (&latest);
  MusterBlock *table;

  if (deadline != NULL)
    muster_document_add (index, MUSTER_BLOCK_PARAGRAPH, deadline);
  if (known->last < known->first)
    muster_document_add (index, MUSTER_BLOCK_PARAGRAPH, _ ("The first number has yet to appear."));

  table = muster_document_add_table (
    index, (MusterBlockColumn[]){ { _ ("Month") },
                                  { _ ("Season") },
                                  { C_ ("gazette", "Number"), MUSTER_ALIGNMENT_END },
                                  { NULL } });
  for (MusterMonth month = known->last; month >= known->first; month--) {
    g_autofree char *label = muster_month_dup_label (month);
    g_autofree char *season = muster_month_dup_season_label (month);
    g_autofree char *number =
      g_strdup_printf ("%d", muster_publishing_get_number (self->game, month));

    if (muster_public_game_shows_month (known, month))
      muster_block_add_row (table, (const char *[]){ label, season, number })->link =
        dup_gazette_page (month);
  }

  add_page (self, MUSTER_INDEX_PAGE, index);
}

static gboolean
add_army (Site *self, GError **error)
{
  g_autoptr (MusterDocument) army = NULL;

  if (self->known->is_ahead) {
    army = create_list (self, _ ("The Army List"), NULL);
    muster_document_add (
      army, MUSTER_BLOCK_PARAGRAPH,
      _ ("A new list is being drawn up. Each gazette has its month’s order of battle."));
  } else {
    army = muster_report_build (self->game, muster_report_lookup_kind ("army"), NULL,
                                MUSTER_MONTH_NONE, error);
  }

  if (army != NULL)
    add_page (self, MUSTER_ARMY_PAGE, army);

  return army != NULL;
}

static void
add_form (Site *self)
{
  MusterLink links[G_N_ELEMENTS (site_links) + 1] = { { NULL } };
  g_autoptr (MusterFormWriter) writer = NULL;

  if (self->known->is_ahead) {
    g_autoptr (MusterDocument) notice = create_list (self, _ ("Order Form"), NULL);

    muster_document_add (notice, MUSTER_BLOCK_PARAGRAPH,
                         _ ("A new form is being drawn up. Use the one in your last letter."));
    add_page (self, MUSTER_FORM_PAGE, notice);
    return;
  }

  for (gsize i = 0; i < G_N_ELEMENTS (site_links); i++)
    links[i] = (MusterLink){ _ (site_links[i].label), site_links[i].target };
  writer = muster_form_writer_new (self->game);
  muster_bundle_add_text (self->bundle, g_strdup (MUSTER_FORM_PAGE),
                          muster_form_write_general (writer, links));
}

static void
add_dossier (Site *self, const char *path, const MusterSheet *man)
{
  MusterReport report = { &muster_report_public_dossier, self->game, .month = self->month,
                          .man = man };
  g_autoptr (GPtrArray) readable = muster_report_list_readable (&report);
  g_autoptr (GPtrArray) shown = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterEvent, event, readable) {
    if (muster_public_game_shows_event (self->known, event))
      g_ptr_array_add (shown, (gpointer) event);
  }

  report.events = shown;
  report.kind->write (&report);
  add_page (self, path, report.document);
  muster_document_unref (report.document);
}

/* A line of the roll. */
typedef struct {
  const MusterSheet *man;
  MusterTrace then;
  gboolean is_in_play;
} Gentleman;

static MusterRow *
add_present_row (Site *self, MusterBlock *roll, const MusterSheet *man)
{
  const MusterUnitData *unit = muster_army_lookup (self->game, man->regiment);
  const char *status =
    muster_term_get_label (muster_status_terms[muster_service_get_status (self->game, man)]);
  g_autofree char *name = muster_sheet_dup_honoured_name (self->game, man);
  g_autofree char *rank = muster_sheet_dup_rank_label (man);

  return muster_block_add_row (roll,
                               (const char *[]){ name, rank, unit ? unit->name : NULL, status });
}

static MusterRow *
add_past_row (Site *self, MusterBlock *roll, const Gentleman *gentleman)
{
  const MusterTrace *then = &gentleman->then;
  const MusterUnitData *unit = muster_army_lookup (self->game, then->regiment);
  const char *rank = then->rank ? then->rank : muster_rank_terms[MUSTER_RANK_CIVILIAN];

  return muster_block_add_row (
    roll, (const char *[]){ gentleman->man->name, muster_term_get_label_or_word (rank),
                            unit ? unit->name : NULL, muster_term_get_label_or_word (then->fate) });
}

static void
add_gentleman (Site *self, MusterBlock *roll, const Gentleman *gentleman)
{
  g_autofree char *stem = muster_bundle_claim_stem (self->bundle, gentleman->man->id);
  MusterRow *row = self->known->is_ahead ? add_past_row (self, roll, gentleman)
                                         : add_present_row (self, roll, gentleman->man);

  row->link = g_strdup_printf ("dossier-%s.html", stem);
  add_dossier (self, row->link, gentleman->man);
}

/* Those in play come first. */
static int
compare_gentlemen (gconstpointer a, gconstpointer b)
{
  const Gentleman *first = a, *second = b;

  if (first->is_in_play != second->is_in_play)
    return second->is_in_play - first->is_in_play;

  return g_utf8_collate (first->man->name, second->man->name);
}

static GArray *
list_gentlemen (Site *self)
{
  g_autoptr (GPtrArray) men = muster_game_list (self->game, &muster_sheet_type, NULL);
  GArray *gentlemen = g_array_new (FALSE, FALSE, sizeof (Gentleman));
  MusterReport report = { .game = self->game, .month = self->month };

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    Gentleman gentleman = { man, .is_in_play = muster_sheet_is_active (man) };

    if (!man->is_npc && self->known->is_ahead) {
      gentleman.then = muster_gazette_trace (&report, man);
      gentleman.is_in_play = gentleman.then.gone == MUSTER_MONTH_NONE;
    }
    if (!man->is_npc && gentleman.then.arrived <= self->month)
      g_array_append_val (gentlemen, gentleman);
  }
  g_array_sort (gentlemen, compare_gentlemen);

  return gentlemen;
}

MusterBundle *
muster_publish_site (MusterGame *game, const MusterProgress *progress, GError **error)
{
  g_autoptr (MusterBundle) bundle = muster_bundle_new (muster_game_get_state (game)->name, "site");
  g_autoptr (MusterPublicGame) known = muster_public_game_new (game, bundle->warnings);
  Site self = { known, known->game,
                known->is_ahead ? known->last : muster_game_get_month (known->game), bundle };
  g_autoptr (GArray) gentlemen = list_gentlemen (&self);
  g_autoptr (MusterDocument) roll =
    create_list (&self, _ ("The Roll of Gentlemen"), _ ("All who have sought their fortune"));
  MusterBlock *table = muster_document_add_table (
    roll, (MusterBlockColumn[]){
            { _ ("Name") }, { _ ("Rank") }, { _ ("Regiment") }, { _ ("Status") }, { NULL } });
  guint total = gentlemen->len + g_hash_table_size (known->months), done = 0;

  for (MusterMonth month = known->first; month <= known->last; month++)
    if (muster_public_game_shows_month (known, month) &&
        (!muster_progress_step (progress, done++, total, error) ||
         !add_gazette (&self, month, error)))
      return NULL;

  for (guint i = 0; i < gentlemen->len; i++) {
    if (!muster_progress_step (progress, done++, total, error))
      return NULL;
    add_gentleman (&self, table, &g_array_index (gentlemen, Gentleman, i));
  }

  if (gentlemen->len == 0)
    muster_document_add (roll, MUSTER_BLOCK_PARAGRAPH,
                         _ ("No gentleman has yet presented himself."));
  add_page (&self, MUSTER_ROLL_PAGE, roll);
  add_index (&self);
  add_form (&self);

  if (!add_army (&self, error) || !muster_progress_step (progress, 1, 1, error))
    return NULL;

  return g_steal_pointer (&bundle);
}
