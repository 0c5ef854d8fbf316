/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-paris-kinds.h"

#include <glib/gi18n.h>

#include "muster-character-chooser.h"
#include "muster-loans.h"
#include "muster-office.h"
#include "muster-paris-labels.h"

static const MusterRecordType *
get_type (gconstpointer thing)
{
  return ((const MusterRecord *) thing)->type;
}

static GPtrArray *
list_clubs (MusterGame *game)
{
  return muster_society_list (game, &muster_club_type);
}

static GPtrArray *
list_titles (MusterGame *game)
{
  return muster_society_list (game, &muster_title_type);
}

static int
compare_ladies (gconstpointer a, gconstpointer b)
{
  const MusterLady *first = *(const MusterLady *const *) a;
  const MusterLady *second = *(const MusterLady *const *) b;

  return first->sl != second->sl ? second->sl - first->sl
                                 : g_utf8_collate (first->name, second->name);
}

static GPtrArray *
list_ladies (MusterGame *game)
{
  GPtrArray *ladies = muster_game_list_current (game, &muster_lady_type);

  g_ptr_array_sort (ladies, compare_ladies);

  return ladies;
}

static MusterMonth
get_due (gconstpointer item)
{
  const MusterLoan *loan = *(const MusterLoan *const *) item;

  return loan->due == MUSTER_MONTH_NONE ? MUSTER_MONTH_LAST : loan->due;
}

static int
compare_debts (gconstpointer a, gconstpointer b)
{
  return get_due (a) - get_due (b);
}

static GPtrArray *
list_debts (MusterGame *game)
{
  GPtrArray *loans = muster_loans_list (game, NULL);

  g_ptr_array_sort (loans, compare_debts);

  return loans;
}

/* One man by name, and several by their initials. */
static char *
dup_men (MusterGame *game, gconstpointer thing, const char *nobody)
{
  g_autoptr (GPtrArray) men = muster_paris_thing_list_men (game, thing);
  GString *text;

  if (men->len <= 1)
    return men->len == 0 ? g_strdup (nobody) : muster_character_chooser_dup_title (men->pdata[0]);

  text = g_string_new (NULL);
  MUSTER_FOR_EACH (MusterSheet, man, men)
    g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "", man->id);

  return g_string_free (text, FALSE);
}

static char *
dup_club_detail (MusterGame *game, gconstpointer club)
{
  return dup_men (game, club, _ ("No members"));
}

static char *
dup_title_detail (MusterGame *game, gconstpointer title)
{
  return dup_men (game, title, _ ("Nobody holds it"));
}

static char *
dup_office_detail (MusterGame *game, gconstpointer post)
{
  return dup_men (game, post, _ ("Vacant"));
}

static char *
dup_lady_detail (MusterGame *game, gconstpointer thing)
{
  const MusterLady *lady = thing;
  const MusterSheet *lover = muster_sheet_lookup (game, lady->lover);
  g_autofree char *traits = muster_paris_dup_lady_traits (lady);
  g_autofree char *attachment = lover ? g_strdup_printf (_ ("Lover: %s"), lover->name) : NULL;

  return g_strjoin ("\n", traits, attachment, NULL);
}

static char *
dup_term (MusterGame *game, const MusterLoan *loan)
{
  g_autofree char *month = NULL;

  if (loan->due == MUSTER_MONTH_NONE)
    return g_strdup (_ ("Not yet demanded"));
  if (loan->due == muster_game_get_month (game) && !loan->is_overdue)
    return g_strdup (_ ("⚠ Due this month"));

  month = muster_month_dup_label (loan->due);

  return g_strdup_printf (loan->is_overdue ? _ ("⚠ Overdue since %s") : _ ("Due in %s"), month);
}

static char *
dup_debt_detail (MusterGame *game, gconstpointer thing)
{
  const MusterLoan *loan = thing;
  const MusterSheet *lender = muster_sheet_lookup (game, loan->lender);
  g_autofree char *term = dup_term (game, loan);
  g_autofree char *sum =
    lender ? g_strdup_printf (ngettext ("%1$d crown to %2$s", "%1$d crowns to %2$s", loan->owed),
                              loan->owed, lender->name)
           : g_strdup_printf (
               ngettext ("%d crown to a moneylender", "%d crowns to a moneylender", loan->owed),
               loan->owed);

  return g_strjoin ("\n", sum, term, NULL);
}

const MusterParisKind muster_paris_kinds[MUSTER_N_PARIS_KINDS] = {
  { &muster_club_type, N_ ("Clubs"), N_ ("Paris has no clubs. Name one below."),
    N_ ("Name of a new club"), N_ ("Close the Club"), N_ ("Members"), N_ ("Add a Member"),
    list_clubs, dup_club_detail },
  { &muster_lady_type, N_ ("Ladies"), N_ ("Paris has no ladies. Add one below."),
    N_ ("New lady, named or not"), N_ ("Remove the Lady"), N_ ("Lover"), N_ ("Choose Her Lover"),
    list_ladies, dup_lady_detail },
  { &muster_loan_type, N_ ("Debts"),
    N_ ("Nobody owes anything. Loans are listed here, the first to fall due at the top."),
    N_ ("Record a Debt"), N_ ("Write Off the Debt"), NULL, NULL, list_debts, dup_debt_detail },
  { &muster_post_type, N_ ("Offices"), N_ ("Paris has no offices. Name one below."),
    N_ ("Name of a new office"), N_ ("Abolish the Post"), N_ ("Holder"), N_ ("Appoint a Holder"),
    muster_office_list, dup_office_detail },
  { &muster_title_type, N_ ("Titles"), N_ ("The King grants no titles. Name one below."),
    N_ ("Name of a new title"), N_ ("Abolish the Title"), N_ ("Holders"), N_ ("Grant the Title"),
    list_titles, dup_title_detail },
};

const MusterParisKind *
muster_paris_kind_of (gconstpointer thing)
{
  for (int i = 0; i < MUSTER_N_PARIS_KINDS; i++)
    if (muster_paris_kinds[i].type == get_type (thing))
      return &muster_paris_kinds[i];

  return NULL;
}

char *
muster_paris_thing_dup_name (MusterGame *game, gconstpointer thing)
{
  if (get_type (thing) == &muster_loan_type)
    return g_strdup (muster_sheet_lookup (game, ((const MusterLoan *) thing)->who)->name);

  return get_type (thing)->dup_name (game, thing);
}

gboolean
muster_paris_thing_is_listed (MusterGame *game, gconstpointer thing)
{
  const MusterParisKind *kind = muster_paris_kind_of (thing);
  g_autoptr (GPtrArray) things = kind ? kind->list (game) : NULL;

  return things != NULL && muster_society_is_on (game) && g_ptr_array_find (things, thing, NULL);
}

GPtrArray *
muster_paris_thing_list_men (MusterGame *game, gconstpointer thing)
{
  g_autoptr (GPtrArray) players = NULL;
  GPtrArray *men;

  if (get_type (thing) == &muster_club_type)
    return muster_society_list_members (game, thing);

  men = g_ptr_array_new ();
  if (get_type (thing) == &muster_post_type) {
    const MusterSheet *holder = muster_sheet_lookup (game, ((const MusterPost *) thing)->holder);

    if (holder != NULL)
      g_ptr_array_add (men, (gpointer) holder);

    return men;
  }

  players = muster_sheet_list_players (game);
  MUSTER_FOR_EACH (MusterSheet, man, players) {
    if (muster_lady_of (game, man) == thing || muster_title_of (game, man) == thing)
      g_ptr_array_add (men, (gpointer) man);
  }

  return men;
}
