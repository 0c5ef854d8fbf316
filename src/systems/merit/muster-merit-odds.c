/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-merit-odds.h"

#include <glib/gi18n-lib.h>

static const MusterTable *
get_ranks (const MusterRuleset *rules)
{
  return muster_ruleset_get_table (rules, "merit-ranks");
}

static int
get_figure (const MusterRuleset *rules, const char *row)
{
  return muster_ruleset_get_figure (rules, "merit", row);
}

int
muster_merit_get_row (const MusterRuleset *rules, MusterRank rank)
{
  return CLAMP ((int) rank - MUSTER_RANK_SUBALTERN, 0, get_ranks (rules)->n_rows - 1);
}

/* Status means nothing for the lowest rank, and is a fourth attribute for the highest. */
static int
get_spare_attributes (const MusterRuleset *rules, const MusterMeritClaim *claim)
{
  int spare =
    claim->attributes - muster_table_get_int (get_ranks (rules), claim->row, "attributes");

  if (!claim->counts_status || claim->row == 0)
    return spare;
  if (claim->row == get_ranks (rules)->n_rows - 1)
    return claim->attributes + claim->status_score - get_figure (rules, "general-with-status");

  return spare + claim->status_bonus;
}

/* A rank that asks for no Strategy rewards none. */
static int
get_spare_strategy (const MusterRuleset *rules, const MusterMeritClaim *claim)
{
  int least = muster_table_get_int (get_ranks (rules), claim->row, "strategy");

  return least > 0 ? claim->strategy - least : 0;
}

const char *
muster_merit_find_bar (const MusterRuleset *rules, const MusterMeritClaim *claim)
{
  if (get_spare_attributes (rules, claim) < 0)
    return "attributes-too-low";

  return get_spare_strategy (rules, claim) < 0 ? "strategy-too-low" : NULL;
}

MusterSum
muster_merit_get_chance (const MusterRuleset *rules, const MusterMeritClaim *claim)
{
  MusterSum sum = { 0 };

  muster_sum_add (&sum, "merit-base", muster_table_get_int (get_ranks (rules), claim->row, "base"));
  muster_sum_add (&sum, "merit-attributes",
                  get_spare_attributes (rules, claim) * get_figure (rules, "per-attribute"));
  muster_sum_add (&sum, "strategy",
                  get_spare_strategy (rules, claim) / get_figure (rules, "strategy-step"));
  muster_sum_add (
    &sum, "alignment",
    muster_ruleset_get_figure (rules, "merit-alignments", muster_ethos_terms[claim->alignment]));
  muster_sum_add (&sum, "medals", claim->decorations * get_figure (rules, "decoration"));
  muster_sum_add (&sum, "sex-prejudice",
                  claim->meets_sex_prejudice ? get_figure (rules, "sex-prejudice") : 0);
  muster_sum_add (&sum, "race-prejudice", -claim->race_prejudice);
  muster_sum_add (&sum, "knight", claim->is_knight ? get_figure (rules, "knighthood") : 0);
  muster_sum_clamp (&sum, "merit-limit", get_figure (rules, "lowest-chance"),
                    get_figure (rules, "highest-chance"));

  return sum;
}

static gboolean
is_season_of_deaths (MusterMonth month)
{
  GDateMonth end = muster_month_get_number (muster_month_get_season_end (month));

  return end == G_DATE_MAY || end == G_DATE_NOVEMBER;
}

gboolean
muster_merit_season_rolls (MusterMonth month, gboolean at_war)
{
  return at_war || !is_season_of_deaths (month);
}

MusterBands
muster_merit_get_vacancy_bands (const MusterRuleset *rules, int row, MusterMonth month)
{
  int leaves = muster_table_get_int (get_ranks (rules), row, "leaves");
  int promoted = muster_table_get_int (get_ranks (rules), row, "promoted");
  MusterBands bands = { 0 };

  if (leaves > 0)
    muster_bands_add (&bands, 1, is_season_of_deaths (month) ? "holder-dies" : "holder-retires");
  if (promoted > 0)
    muster_bands_add (&bands, leaves + 1, "holder-promoted");
  muster_bands_add (&bands, leaves + promoted + 1, "holder-stays");
  muster_bands_add (&bands, MUSTER_MERIT_DIE, "holder-disgraced");

  return bands;
}

double
muster_merit_get_wait (const MusterRuleset *rules, const MusterMeritClaim *claim, gboolean at_war)
{
  MusterSum sum = muster_merit_get_chance (rules, claim);
  int chance = muster_sum_get_total (&sum), openings = 0;

  if (muster_merit_find_bar (rules, claim) != NULL || chance <= 0)
    return 0;
  /* 4.3 */
  if (!at_war && claim->row > muster_merit_get_row (rules, MUSTER_RANK_COLONEL))
    return 0;

  /* Count the faces of the die that open the post, over one year. */
  for (MusterMonth month = MUSTER_MONTH (1, 1); month < MUSTER_MONTH (2, 1);
       month += MUSTER_MONTHS_IN_SEASON) {
    MusterBands bands = muster_merit_get_vacancy_bands (rules, claim->row, month);

    for (int face = 1; face <= MUSTER_MERIT_DIE && muster_merit_season_rolls (month, at_war);
         face++)
      openings += !g_str_equal (muster_bands_get_outcome (&bands, face), "holder-stays");
  }

  return (double) MUSTER_MERIT_DIE * MUSTER_MERIT_DIE / (openings * chance);
}

char *
muster_merit_dup_wait (const MusterRuleset *rules, const MusterMeritClaim *claim)
{
  double in_war = muster_merit_get_wait (rules, claim, TRUE);
  double in_peace = muster_merit_get_wait (rules, claim, FALSE);

  return in_peace > 0
           ? g_strdup_printf (_ ("%1$.1f years in war, %2$.1f in peace"), in_war, in_peace)
           : g_strdup_printf (_ ("%.1f years in war, and never in peace"), in_war);
}
