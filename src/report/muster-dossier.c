/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-report-private.h"

#include <glib/gi18n-lib.h>

#include "muster-event-text.h"
#include "muster-glossary.h"
#include "muster-roll-text.h"

/* The two reports about one man: his dossier, and the private report of his month. */

static void
add_number (MusterBlock *sheet, const char *term, int number)
{
  g_autofree char *text = g_strdup_printf ("%d", number);

  muster_block_add_pair (sheet, muster_term_get_label (term), text);
}

static void
add_crowns (MusterBlock *sheet, const char *term, int crowns)
{
  g_autofree char *text =
    g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d crown", "%d crowns", ABS (crowns)), crowns);

  muster_block_add_pair (sheet, muster_term_get_label (term), text);
}

static void
add_post (MusterReport *self, MusterBlock *sheet, const char *key, const char *id)
{
  const MusterPost *post = muster_post_lookup (self->game, id);
  g_autofree char *title = post ? muster_post_dup_title (self->game, post) : NULL;

  muster_block_add_pair (sheet, key, title);
}

static char *
dup_medals (const MusterSheet *man)
{
  g_auto (GStrv) medals = muster_words_split (man->medals);
  g_autofree const char **labels = g_new0 (const char *, g_strv_length (medals) + 1);

  for (int i = 0; medals[i] != NULL; i++)
    labels[i] = muster_term_get_label (medals[i]);

  return muster_text_join (labels);
}

static void
write_sheet (MusterReport *self)
{
  const MusterSheet *man = self->man;
  MusterStatus status = muster_service_get_status (self->game, man);
  g_autofree char *rank = muster_sheet_dup_rank_label (man);
  g_autofree char *regiment = muster_report_dup_unit_name (self, man->regiment);
  g_autofree char *medals = dup_medals (man);
  /* Translators: a man's endurance now, and when he is unhurt. */
  g_autofree char *endurance =
    g_strdup_printf (C_("endurance", "%1$d of %2$d"), muster_sheet_get_endurance (man),
                         muster_sheet_get_max_endurance (man));
  MusterBlock *sheet;

  muster_report_add (self, MUSTER_BLOCK_HEADING, _("Character Sheet"));
  sheet = muster_report_add (self, MUSTER_BLOCK_SHEET, NULL);

  muster_block_add_pair (sheet, _("Id"), man->id);
  muster_block_add_pair (sheet, _("Player"), man->player);
  muster_block_add_pair (sheet, _("Status"), muster_term_get_label (muster_status_terms[status]));
  muster_block_add_pair (sheet, _("Rank"), rank);
  muster_block_add_pair (sheet, _("Regiment"), regiment);
  add_post (self, sheet, _("Post"), man->post);
  add_post (self, sheet, _("Acting as"), man->acting);
  add_post (self, sheet, _("On the frontier"), man->frontier_post);
  add_number (sheet, "mentions", man->mentions);
  muster_block_add_pair (sheet, muster_term_get_label ("medals"), medals);
  if (man->shame > 0)
    add_number (sheet, "shame", man->shame);
  add_number (sheet, "sl", man->sl);
  add_number (sheet, "sp", man->sp);
  add_crowns (sheet, "cash", man->cash);
  add_crowns (sheet, "allowance", man->allowance);
  add_number (sheet, "horses", man->horses);
  add_number (sheet, "ma", man->ma);
  add_number (sheet, "strength", man->strength);
  add_number (sheet, "constitution", man->constitution);
  muster_block_add_pair (sheet, _("Endurance"), endurance);
  for (int i = 0; i < MUSTER_N_WEAPONS; i++)
    if (man->expertise[i] > 0)
      add_number (sheet, muster_weapon_terms[i], man->expertise[i]);
}

static gboolean
is_ledger_line (MusterReport *self, const MusterEvent *event)
{
  return (event->crowns != 0 || event->sp != 0) && muster_same (event->who, self->man->id);
}

/* His purse after each ledger line, counted back from today's cash. */
static GHashTable *
list_balances (MusterReport *self)
{
  g_autoptr (GPtrArray) history =
    muster_journal_list_for_character (muster_game_get_journal (self->game), self->man->id);
  GHashTable *balances = g_hash_table_new (NULL, NULL);
  gint64 cash = self->man->cash;

  for (guint i = history->len; i > 0; i--) {
    MusterEvent *event = history->pdata[i - 1];

    if (is_ledger_line (self, event)) {
      g_hash_table_insert (balances, event,
                           GINT_TO_POINTER ((int) CLAMP (cash, -G_MAXINT, G_MAXINT)));
      cash -= event->crowns;
    }
  }

  return balances;
}

static void
write_ledger (MusterReport *self)
{
  g_autoptr (GHashTable) balances = list_balances (self);
  MusterBlock *table = NULL;

  MUSTER_FOR_EACH (MusterEvent, event, self->events) {
    g_autofree char *month = NULL, *text = NULL, *sp = NULL, *crowns = NULL, *balance = NULL;

    if (!is_ledger_line (self, event))
      continue;

    if (table == NULL) {
      muster_report_add (self, MUSTER_BLOCK_HEADING, _("Ledger"));
      table = muster_document_add_table (
        self->document,
        (MusterBlockColumn[]){ { _("Month") }, { _("Entry") },
                                                  { _("SP"), MUSTER_ALIGNMENT_END },
                                                    { _("Crowns"), MUSTER_ALIGNMENT_END },
                                                      { _("Balance"), MUSTER_ALIGNMENT_END },
                                                        { NULL } });
    }

    month = muster_month_dup_label (event->month);
    text = muster_event_dup_text (self->game, event);
    sp = event->sp != 0 ? muster_amount_dup_signed (event->sp) : NULL;
    crowns = event->crowns != 0 ? muster_amount_dup_signed (event->crowns) : NULL;
    balance = g_strdup_printf ("%d", GPOINTER_TO_INT (g_hash_table_lookup (balances, event)));
    muster_block_add_row (table, (const char *[]){ month, text, sp, crowns, balance });
  }
}

static void
write_service_record (MusterReport *self)
{
  MusterMonth last = MUSTER_MONTH_NONE;
  MusterBlock *table;

  muster_report_add (self, MUSTER_BLOCK_HEADING, _("Service Record"));
  table = muster_document_add_table (
    self->document, (MusterBlockColumn[]){ { _("Month") }, { _("Event") }, { NULL } });

  MUSTER_FOR_EACH (MusterEvent, event, self->events) {
    MusterTopic topic = muster_event_get_topic (event);

    if (muster_event_is_news (event) && topic != MUSTER_TOPIC_MONEY && topic != MUSTER_TOPIC_EDIT) {
      g_autofree char *month = event->month != last ? muster_month_dup_label (event->month) : NULL;
      g_autofree char *text = muster_event_dup_text (self->game, event);

      muster_block_add_row (table, (const char *[]){ month, text });
      last = event->month;
    }
  }

  if (table->rows->len == 0)
    muster_report_add (self, MUSTER_BLOCK_PARAGRAPH, _("Nothing is recorded of him yet."));
}

void
muster_report_write_dossier (MusterReport *self)
{
  g_autofree char *name = muster_sheet_dup_honoured_name (self->game, self->man);

  muster_report_begin (self, name, _("His particulars and the record of his service"));
  write_sheet (self);
  write_service_record (self);
  write_ledger (self);
}

static void
write_rolls (MusterReport *self)
{
  MusterBlock *table = NULL;

  MUSTER_FOR_EACH (MusterEvent, event, self->events) {
    if (muster_event_is_news (event) || !muster_same (event->who, self->man->id))
      continue;

    if (table == NULL) {
      muster_report_add (self, MUSTER_BLOCK_HEADING, _("The Dice"));
      table = muster_report_add_event_table (self, FALSE);
    }
    muster_report_add_event_row (self, table, event);
  }
}

static void
write_story (MusterReport *self)
{
  gboolean is_quiet = TRUE;

  muster_report_add (self, MUSTER_BLOCK_HEADING, _("The Month"));

  MUSTER_FOR_EACH (MusterEvent, event, self->events) {
    if (muster_event_is_news (event)) {
      g_autofree char *text = muster_event_dup_text (self->game, event);

      muster_report_add (self, MUSTER_BLOCK_ITEM, text);
      is_quiet = FALSE;
    }
  }

  if (is_quiet)
    muster_report_add (self, MUSTER_BLOCK_PARAGRAPH, _("The month passes quietly."));
}

void
muster_report_write_player (MusterReport *self)
{
  muster_report_begin (self, self->man->name, _("A private report, for his eyes alone"));
  write_story (self);
  write_rolls (self);
  write_ledger (self);
  if (!muster_report_is_past (self))
    write_sheet (self);
}
