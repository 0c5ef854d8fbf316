/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-merit.h"

#include <glib/gi18n-lib.h>

#include "muster-edit.h"

gboolean
muster_merit_is_chosen (MusterGame *game)
{
  return muster_ruleset_get_ruling (muster_game_get_rules (game), "merit-promotion");
}

gboolean
muster_merit_lacks_attributes (const MusterMerit *self)
{
  return self->intelligence == 0 || self->wisdom == 0 || self->charisma == 0;
}

static int
roll_attribute (MusterTurn *turn, const MusterSheet *man, const char *term, int present)
{
  MusterRoll roll = { muster_ruleset_get_figure (turn->rules, "merit", "attribute-dice") };

  if (present != 0)
    return present;

  return muster_turn_roll (
           turn, MUSTER_ABOUT (MERIT_ATTRIBUTE_ROLL, .who = man->id, .what = term, .which = term),
           &roll)
    .total;
}

/* His rank stands for his level. */
int
muster_merit_get_usual_strategy (const MusterRuleset *rules, MusterRank rank, int intelligence)
{
  int cleverness =
    (intelligence - muster_ruleset_get_figure (rules, "merit", "plain-intelligence")) *
    muster_ruleset_get_figure (rules, "merit", "strategy-a-point");
  int strategy =
    muster_ruleset_get_figure (rules, "merit", "first-strategy") +
    muster_ruleset_get_figure (rules, "merit", "strategy-a-rank") *
      MAX ((int) rank - MUSTER_RANK_PRIVATE, 0) +
    muster_ruleset_get_figure (rules, "merit", "human-strategy") +
    CLAMP (cleverness, 0, muster_ruleset_get_figure (rules, "merit", "most-for-intelligence"));

  return MIN (strategy, MUSTER_MAX_STRATEGY);
}

void
muster_merit_derive_strategy (MusterGame *game, gconstpointer record)
{
  const MusterMerit *self = record;
  MusterMerit *edited;
  int usual;

  if (self->intelligence == 0)
    return;

  usual = muster_merit_get_usual_strategy (
    muster_game_get_rules (game), muster_sheet_lookup (game, self->id)->rank, self->intelligence);
  if (usual == self->usual_strategy)
    return;

  edited = MUSTER_EDIT (game, self);
  /* A figure that the GM gave before there was any Intelligence already allows for it. */
  if (self->usual_strategy != 0 || self->strategy == 0)
    edited->strategy =
      CLAMP (self->strategy + usual - self->usual_strategy, 0, MUSTER_MAX_STRATEGY);
  edited->usual_strategy = usual;
}

void
muster_merit_roll_attributes (MusterTurn *turn, const MusterSheet *man)
{
  const MusterMerit *merit = muster_merit_get (turn->game, man);

  if (muster_merit_lacks_attributes (merit)) {
    MusterMerit *edited = MUSTER_EDIT (turn->game, merit);

    edited->intelligence = roll_attribute (turn, man, "intelligence", merit->intelligence);
    edited->wisdom = roll_attribute (turn, man, "wisdom", merit->wisdom);
    edited->charisma = roll_attribute (turn, man, "charisma", merit->charisma);
  }
  muster_merit_derive_strategy (turn->game, merit);
}

gboolean
muster_merit_roll_up (MusterGame *game, const MusterSheet *man, GError **error)
{
  MusterTurn turn;

  muster_game_begin_printf (game, _ ("Roll the Attributes of %s"), man->name);
  turn = muster_turn_start (game, NULL);
  muster_merit_roll_attributes (&turn, man);

  return muster_game_commit (game, error);
}

gboolean
muster_merit_choose (MusterGame *game, gboolean chosen, GError **error)
{
  g_autoptr (GPtrArray) players = muster_sheet_list_players (game);
  gboolean ok;

  muster_game_begin_edit (game,
                          chosen ? _ ("Promote by Merit") : _ ("Promote by the Season’s Roll"));
  ok = muster_edit_house_rule (game, "rulings/merit-promotion/value", chosen ? "1" : "0", error);
  for (guint i = 0; ok && chosen && i < players->len; i++)
    ok = muster_merit_roll_up (game, players->pdata[i], error);

  return muster_game_finish (game, ok, error);
}

MusterRank
muster_merit_get_rank_sought (const MusterSheet *man)
{
  if (man->rank == MUSTER_RANK_CIVILIAN || man->rank == MUSTER_RANK_FIELD_MARSHAL)
    return MUSTER_RANK_CIVILIAN;

  return man->brevet ? man->rank : man->rank + 1;
}

MusterMeritClaim
muster_merit_get_claim (MusterGame *game, const MusterSheet *man)
{
  const MusterRuleset *rules = muster_game_get_rules (game);
  const MusterMerit *merit = muster_merit_get (game, man);

  return (MusterMeritClaim){
    .row = muster_merit_get_row (rules, muster_merit_get_rank_sought (man)),
    .attributes = merit->intelligence + merit->wisdom + merit->charisma,
    .strategy = merit->strategy,
    .alignment = merit->alignment,
    .decorations = muster_words_count (man->medals),
    .is_knight = merit->is_knight,
    .meets_sex_prejudice = merit->meets_sex_prejudice,
    .race_prejudice = merit->race_prejudice,
    .counts_status = muster_ruleset_get_ruling (rules, "merit-status"),
    .status_bonus = merit->status_bonus,
    .status_score = merit->status_score,
  };
}
