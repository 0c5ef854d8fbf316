/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-report-private.h"

#include <glib/gi18n-lib.h>

#include "muster-birth.h"
#include "muster-loans.h"
#include "muster-society-text.h"
#include "muster-terms.h"

/* What society adds to a character's sheet. */

static char *
dup_mistress (const MusterLady *lady)
{
  g_autofree char *charms = muster_report_dup_charms (lady);

  if (*charms == '\0')
    /* Translators: a lady and her social level. */
    return g_strdup_printf (_ ("%1$s (SL %2$d)"), lady->name, lady->sl);

  /* Translators: a lady, her social level, and words such as "Beautiful, Wealthy". */
  return g_strdup_printf (_ ("%1$s (SL %2$d; %3$s)"), lady->name, lady->sl, charms);
}

static char *
dup_scars (const MusterStanding *standing)
{
  g_auto (GStrv) scars = muster_words_split (standing->scars);
  GString *text = g_string_new (NULL);

  for (int i = 0; scars[i] != NULL; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "",
                            muster_term_get_label_or_word (scars[i]));

  return g_string_free (text, FALSE);
}

void
muster_report_add_standing (MusterReport *self, MusterBlock *sheet)
{
  MusterGame *game = self->game;
  const MusterLady *lady = muster_lady_of (game, self->man);
  g_autofree char *birth = muster_birth_dup_summary (game, self->man);
  g_autofree char *mistress = lady ? dup_mistress (lady) : NULL;
  g_autofree char *scars = dup_scars (muster_standing_get (game, self->man));

  muster_block_add_pair (sheet, _ ("Birth"), birth);
  muster_block_add_pair (sheet, muster_term_get_label ("title"),
                         muster_report_get_name (muster_title_of (game, self->man)));
  muster_block_add_pair (sheet, muster_term_get_label ("club"),
                         muster_report_get_name (muster_club_of (game, self->man)));
  muster_block_add_pair (sheet, _ ("Mistress"), mistress);
  muster_block_add_pair (sheet, _ ("Lasting wounds"), scars);
  if (muster_society_is_disgraced (game, self->man))
    muster_block_add_pair (sheet, muster_term_get_label ("in-disgrace"),
                           muster_term_get_label ("true"));
}

static void
add_loan (MusterBlock *sheet, const char *key, const char *party, const MusterLoan *loan)
{
  g_autofree char *crowns = muster_report_dup_crowns (loan->owed);
  g_autofree char *month =
    loan->due != MUSTER_MONTH_NONE ? muster_month_dup_label (loan->due) : NULL;
  g_autofree char *text =
    /* Translators: the other party to a loan, a sum such as "110 crowns", and a month. */
    month ? g_strdup_printf (_ ("%1$s: %2$s, due in %3$s"), party, crowns, month)
          : g_strdup_printf (_ ("%1$s: %2$s, not yet demanded"), party, crowns);

  muster_block_add_pair (sheet, key, text);
}

static void
add_loans (MusterReport *self, MusterBlock *sheet)
{
  g_autoptr (GPtrArray) loans = muster_loans_list (self->game, NULL);

  MUSTER_FOR_EACH (MusterLoan, loan, loans) {
    const MusterSheet *lender = muster_sheet_lookup (self->game, loan->lender);

    if (muster_same (loan->who, self->man->id))
      add_loan (sheet, _ ("He owes"), lender ? lender->name : _ ("A moneylender"), loan);
    else if (lender == self->man)
      add_loan (sheet, _ ("He is owed"), muster_sheet_lookup (self->game, loan->who)->name, loan);
  }
}

void
muster_report_add_fortune (MusterReport *self, MusterBlock *sheet)
{
  const MusterPortfolio *portfolio = muster_portfolio_get (self->game, self->man);
  int inheritance = muster_standing_get (self->game, self->man)->inheritance;
  g_autofree char *to_come = inheritance > 0 ? muster_report_dup_crowns (inheritance) : NULL;

  muster_block_add_pair (sheet, muster_term_get_label ("inheritance"), to_come);
  add_loans (self, sheet);

  for (MusterTrade trade = 0; trade < MUSTER_N_TRADES; trade++) {
    g_autofree char *crowns = muster_report_dup_crowns (
      portfolio->blocks[trade] * muster_society_get_figure (self->game, "loans", "block"));
    /* Translators: a trade, and a sum such as "2000 crowns". */
    g_autofree char *text = g_strdup_printf (
      C_ ("investment", "%1$s: %2$s"), muster_term_get_label (muster_trade_terms[trade]), crowns);

    if (portfolio->blocks[trade] > 0)
      muster_block_add_pair (sheet, _ ("Invested"), text);
  }
}
