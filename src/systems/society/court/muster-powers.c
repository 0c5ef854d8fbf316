/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-powers.h"

#include "muster-cause.h"
#include "muster-civil-trials.h"
#include "muster-influence.h"
#include "muster-office.h"
#include "muster-tell.h"

typedef struct {
  const char *office;
  MusterOrderKind own;    /* a player's order */
  MusterOrderKind favour; /* that moves an NPC */
  const char *words[2];   /* of those orders, for and against; none for a power with one side */
} Power;

static const Power commerce = { "chancellor",
                                MUSTER_ORDER_SWAY_COMMERCE,
                                MUSTER_ORDER_FAVOUR_COMMERCE,
                                { "aid", "tax" } };
static const Power speech = { "minister-of-justice",
                              MUSTER_ORDER_SPEAK,
                              MUSTER_ORDER_FAVOUR_SPEECH,
                              { "for", "against" } };
static const Power arrest = { "commissioner", MUSTER_ORDER_ARREST, MUSTER_ORDER_FAVOUR_ARREST };
static const Power watch = { "governor", MUSTER_ORDER_DOUBLE_WATCH, MUSTER_ORDER_FAVOUR_WATCH };

static int
press_npc (MusterTurn *turn, const Power *self, const char *who)
{
  static const char *const sides[] = { "for", "against" };
  const char *weight =
    muster_office_get_holders_weight (turn->game, muster_post_lookup (turn->game, self->office));
  int n_sides = self->words[0] ? 2 : 1;
  MusterContender contenders[G_N_ELEMENTS (sides)];
  int winner;

  for (int i = 0; i < n_sides; i++)
    contenders[i] = (MusterContender){
      { .kind = MUSTER_EVENT_POWER_ROLL,
        .post = self->office,
        .what = sides[i],
        .which = muster_game_intern_take (turn->game, g_strjoin ("-", sides[i], who, NULL)) },
      muster_influence_spend (
        turn, &(MusterOrder){ .kind = self->favour, .word = self->words[i], .who = who }, NULL,
        weight),
    };
  winner = muster_influence_contest (turn, contenders, n_sides);

  return winner < 0 ? 0 : winner == 0 ? 1 : -1;
}

/* Tells of its use by @kinds, for and against. */
static int
use (MusterTurn *turn, const Power *self, const char *who, const MusterEventKind *kinds)
{
  const MusterSheet *holder = muster_office_get_holder (turn->game, self->office);
  const MusterOrder *order = muster_office_find_order (turn->game, self->office, self->own, who);
  MUSTER_UNDER_ORDER (turn->game, order);
  int side = 0;

  if (holder == NULL || turn->is_dry_run)
    return 0;

  if (holder->is_npc)
    side = press_npc (turn, self, who);
  else if (order != NULL)
    side = muster_same (order->word, self->words[0]) ? 1 : -1;

  if (side != 0)
    muster_game_tell (turn->game,
                      &(MusterEvent){ .kind = kinds[side < 0], .who = holder->id, .other = who });

  return side;
}

int
muster_powers_sway_commerce (MusterTurn *turn)
{
  return use (turn, &commerce, NULL,
              (MusterEventKind[]){ MUSTER_EVENT_COMMERCE_AIDED, MUSTER_EVENT_COMMERCE_TAXED });
}

int
muster_powers_speak (MusterTurn *turn, const MusterSheet *accused)
{
  return use (turn, &speech, accused->id,
              (MusterEventKind[]){ MUSTER_EVENT_SPOKE_FOR, MUSTER_EVENT_SPOKE_AGAINST });
}

gboolean
muster_powers_urge_arrest (MusterTurn *turn, const MusterSheet *man)
{
  return press_npc (turn, &arrest, man->id) > 0;
}

void
muster_powers_set_watch (MusterTurn *turn)
{
  if (use (turn, &watch, NULL,
           (MusterEventKind[]){ MUSTER_EVENT_WATCH_DOUBLED, MUSTER_EVENT_WATCH_DOUBLED }) > 0)
    muster_ban_set (turn->game, "footpads", "watch", turn->month);
}

gboolean
muster_powers_is_watch_doubled (MusterGame *game)
{
  return muster_ban_holds (game, "footpads", "watch");
}

const char *
muster_powers_judge_chancellor (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  return muster_office_may_wield (game, man, commerce.office) &&
             muster_month_get_number (muster_game_get_month (game)) == G_DATE_SEPTEMBER
           ? NULL
           : "needs-chancellor";
}

const char *
muster_powers_judge_justice (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  const MusterSheet *accused = muster_sheet_lookup (game, order->who);

  if (!muster_office_may_wield (game, man, speech.office))
    return "needs-justice";

  return accused != NULL && muster_civil_trial_is_due (game, accused) ? NULL : "not-on-trial";
}

const char *
muster_powers_judge_governor (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  return muster_office_may_wield (game, man, watch.office) ? NULL : "needs-governor";
}
