/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-prices.h"

#include "muster-purse.h"
#include "muster-service.h"

int
muster_career_get_figure (const MusterRuleset *rules, const char *row)
{
  return muster_ruleset_get_figure (rules, "career", row);
}

int
muster_prices_get_rank (const MusterRuleset *rules,
                        const MusterUnitData *regiment,
                        MusterRank rank,
                        gboolean cumulative)
{
  const MusterTable *table = muster_ruleset_get_table (rules, "rank-price");
  int row = muster_table_get_row (table, muster_army_get_row (rules, regiment));
  int price = 0;

  for (MusterRank step = cumulative ? MUSTER_RANK_PRIVATE : rank; step <= rank; step++) {
    const MusterCell *cell =
      muster_table_get_cell (table, row, muster_table_find_column (table, muster_rank_terms[step]));

    if (cell->text == NULL)
      return MUSTER_NOT_FOR_SALE;
    price += cell->value;
  }

  return price;
}

int
muster_prices_count_horses (const MusterRuleset *rules,
                            const MusterUnitData *regiment,
                            MusterRank rank)
{
  gboolean rides = regiment != NULL && regiment->arm != MUSTER_ARM_INFANTRY;

  return muster_ruleset_lookup_int (rules, "horses-needed",
                                    muster_rank_terms[MIN (rank, MUSTER_RANK_MAJOR)],
                                    rides ? "cavalry" : "infantry");
}

int
muster_prices_get_remount (const MusterRuleset *rules,
                           const MusterSheet *man,
                           const MusterUnitData *regiment,
                           MusterRank rank)
{
  return MAX (muster_prices_count_horses (rules, regiment, rank) - man->horses, 0) *
         muster_career_get_figure (rules, "horse");
}

const MusterCell *
muster_career_get_entry_cell (const MusterRuleset *rules, const MusterUnitData *regiment, int sl)
{
  const MusterTable *table = muster_ruleset_get_table (rules, "recruitment");

  return muster_table_get_cell (table,
                                muster_table_get_row (table, muster_army_get_row (rules, regiment)),
                                muster_table_column_for (table, sl));
}

const char *
muster_career_judge_entry (MusterGame *game, const MusterSheet *man, const MusterUnitData *regiment)
{
  const MusterRuleset *rules = muster_game_get_rules (game);

  if (regiment->closed || regiment->disbanded || regiment->is_padding)
    return "not-recruiting";
  if (man->sl < muster_service_get_lowest_sl (rules, regiment, MUSTER_RANK_PRIVATE) ||
      (!regiment->frontier &&
       muster_career_get_entry_cell (rules, regiment, man->sl)->text == NULL))
    return "beneath-the-regiment";

  return NULL;
}

const char *
muster_prices_judge_means (const MusterRuleset *rules,
                           const MusterSheet *man,
                           const MusterUnitData *regiment,
                           MusterRank rank,
                           int price)
{
  int horses = muster_prices_get_remount (rules, man, regiment, rank);

  if (!muster_purse_can_afford (man, price))
    return "price-beyond-him";

  return muster_purse_can_afford (man, price + horses) ? NULL : "horses-beyond-him";
}

void
muster_prices_note_chance (MusterTurn *turn,
                           const MusterSheet *man,
                           const MusterUnitData *regiment,
                           MusterRank rank,
                           int week)
{
  int price = rank <= MUSTER_RANK_COLONEL
                ? muster_prices_get_rank (turn->rules, regiment, rank,
                                          !muster_same (man->regiment, regiment->id))
                : 0;
  MusterChance chance = muster_chance_of (
    "chance-rank", week,
    -MAX (price, 0) - muster_prices_get_remount (turn->rules, man, regiment, rank), 0);

  muster_turn_note_chance (turn, &chance);
}
