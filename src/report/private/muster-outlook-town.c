/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-outlook.h"

#include <glib/gi18n-lib.h>

#include "muster-clubs.h"
#include "muster-ladies.h"
#include "muster-loans.h"
#include "muster-society-text.h"

/* His disgrace, his need of company, his club, and the month that silence would give him. */

static gboolean
has_overdue_debt (MusterReport *self)
{
  g_autoptr (GPtrArray) loans = muster_loans_list (self->game, self->man);

  MUSTER_FOR_EACH (MusterLoan, loan, loans) {
    if (loan->is_overdue)
      return TRUE;
  }

  return FALSE;
}

static void
add_disgrace (MusterReport *self)
{
  int months = muster_standing_get (self->game, self->man)->exile;

  if (muster_society_is_in_paris (self->game, self->man))
    muster_report_add (
      self, MUSTER_BLOCK_ITEM,
      _ (
        "He is disgraced. As the month opens he leaves for the Frontier, and loses his club and any office, command or staff post."));
  else
    muster_report_add (self, MUSTER_BLOCK_ITEM,
                       _ ("He is in disgrace, and cannot return to Paris until it is cleared."));

  if (months > 0)
    muster_report_add_item (
      self,
      g_dngettext (GETTEXT_PACKAGE,
                   "To clear his disgrace he must serve %d more month on the Frontier.",
                   "To clear his disgrace he must serve %d more months on the Frontier.", months),
      months);
  if (has_overdue_debt (self))
    muster_report_add (self, MUSTER_BLOCK_ITEM,
                       _ ("His disgrace lasts for as long as a debt is overdue."));
}

static void
add_company (MusterReport *self)
{
  int months = muster_standing_get (self->game, self->man)->lonely;

  if (months > 0)
    muster_report_add_item (
      self,
      g_dngettext (
        GETTEXT_PACKAGE,
        "He has gone %1$d month without female company, and another would cost him %2$d SP. A week with a mistress or at the bawdyhouse ends the run.",
        "He has gone %1$d months without female company, and another would cost him %2$d SP. A week with a mistress or at the bawdyhouse ends the run.",
        months),
      months, (months + 1) * muster_society_get_figure (self->game, "town", "lonely"));
}

static void
add_mistress (MusterReport *self)
{
  const MusterLady *lady = muster_lady_of (self->game, self->man);
  int support = lady ? muster_lady_get_support (self->game, lady) : 0;
  g_autofree char *sum = muster_report_dup_crowns (support);

  if (support > 0)
    /* Translators: a lady, and a sum such as "24 crowns". */
    muster_report_add_item (
      self, _ ("%1$s costs him %2$s a month, and leaves him if he cannot pay."), lady->name, sum);
}

/* Only those that are better than his own. */
static void
add_clubs (MusterReport *self)
{
  g_autoptr (GPtrArray) clubs = muster_society_list (self->game, &muster_club_type);
  g_autoptr (GPtrArray) offers = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autofree char *list = NULL;

  MUSTER_FOR_EACH (MusterClub, club, clubs) {
    g_autofree char *dues = NULL;

    if (club == muster_club_of (self->game, self->man))
      break;
    if (muster_club_find_bar (self->game, self->man, club) != NULL)
      continue;

    dues = muster_report_dup_crowns (muster_society_get_int (self->game, club, "dues"));
    /* Translators: a club, its monthly dues such as "10 crowns", and the status points that they
     * bring. */
    g_ptr_array_add (offers, g_strdup_printf (_ ("%1$s (%2$s a month, for %3$d SP)"),
                                              muster_named_get_name (club), dues,
                                              muster_society_get_int (self->game, club, "sp")));
  }

  list = muster_text_join ((const char *const *) offers->pdata);
  if (offers->len > 0)
    muster_report_add_item (self,
                            /* Translators: %s is a list of clubs. */
                            g_dngettext (GETTEXT_PACKAGE, "This club would have him: %s.",
                                         "These clubs would have him: %s.", offers->len),
                            list);
}

static void
add_silence (MusterReport *self)
{
  int silent = muster_standing_get (self->game, self->man)->silent;

  if (silent > 0 && silent + 1 >= muster_society_get_figure (self->game, "town", "silence"))
    muster_report_add (
      self, MUSTER_BLOCK_ITEM,
      _ (
        "If no orders come this month either, the GM may send him to the Frontier or retire him."));
}

void
muster_outlook_add_town (MusterReport *self)
{
  if (muster_society_is_disgraced (self->game, self->man)) {
    add_disgrace (self);
  } else if (muster_society_is_in_paris (self->game, self->man)) {
    add_company (self);
    add_mistress (self);
    add_clubs (self);
  }

  add_silence (self);
}
