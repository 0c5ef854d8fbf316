/* SPDX-License-Identifier: MIT */

#pragma once

#include "fixture.h"
#include "muster-society.h"

/* Builders for the tests of docs/paris.md. A new game stands at March 1630. */

#define IN_1630(month) MUSTER_MONTH (1630, G_DATE_##month)
#define IN_1631(month) MUSTER_MONTH (1631, G_DATE_##month)

typedef enum {
  LADY_PLAIN = 0,
  LADY_BEAUTIFUL = 1 << 0,
  LADY_INFLUENTIAL = 1 << 1,
  LADY_WEALTHY = 1 << 2,
} LadyTraits;

/* A game with society that stands at the start of @month. */
MusterGame *society_game_in (MusterMonth month);

/* As fixture_man(), with fallback orders to rest, so that he spends nothing unless he is told to.
 */
const MusterSheet *
society_soldier (MusterGame *game, const char *id, int sl, const char *regiment, MusterRank rank);

/* The same for a civilian. */
const MusterSheet *society_man (MusterGame *game, const char *id, int sl, int cash);

/* Sets a field as the GM would. */
void society_set (MusterGame *game, const MusterSheet *man, const char *field, const char *value);

/* A man with 1000 crowns who is in @club, or with NULL in none. */
const MusterSheet *society_member (MusterGame *game, const char *id, int sl, const char *club);

/* A civilian with 1000 crowns whom the GM has put in @office. */
const MusterSheet *society_official (MusterGame *game, const char *id, int sl, const char *office);

/* @lover may be NULL. */
const MusterLady *society_lady (MusterGame *game,
                                const char *name,
                                int sl,
                                LadyTraits traits,
                                const MusterSheet *lover);

/* fixture_give() for @man. */
void society_give (MusterGame *game, const MusterSheet *man, const char *text);

/* fixture_dice() for @man. @roll is "kind|which". */
void society_roll (MusterGame *game, const MusterSheet *man, const char *roll, int die);

/* Scripts a month at the front in which nothing befalls him. */
void society_spare (MusterGame *game, const MusterSheet *man);

/* Runs through the four weeks, when a man's `sp` holds only what they have brought him. */
void society_run_weeks (MusterGame *game);

/* Runs the month, and has him come to its accounts with @cash. */
void society_run_with_cash (MusterGame *game, const MusterSheet *man, int cash);

/* Has the two fight in @week of this month, with cause. @winner takes 20 points of endurance from
 * the other in each of @n_rounds. */
void society_script_duel (MusterGame *game,
                          const MusterSheet *winner,
                          const MusterSheet *loser,
                          int week,
                          int n_rounds);

/* The dice alone, for a duel in which @winner is the challenger. */
void society_script_blows (MusterGame *game,
                           const MusterSheet *winner,
                           const MusterSheet *loser,
                           int week,
                           int n_rounds);

/* Whether @man has cause against @other, and has yet to challenge him. */
gboolean society_has_cause (MusterGame *game, const MusterSheet *man, const MusterSheet *other);

/* The term that says why his last order to be refused was, or NULL. */
const char *society_get_bar (MusterGame *game, const MusterSheet *man);

/* The SP that events of @kind have brought him in all. */
int society_sum_sp (MusterGame *game, const MusterSheet *man, MusterEventKind kind);

/* The total of his last roll of @kind, with its modifiers. */
int society_get_total (MusterGame *game, const MusterSheet *man, MusterEventKind kind);
