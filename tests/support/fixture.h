/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-check.h"
#include "muster-edit.h"
#include "muster-move.h"
#include "muster-opening.h"
#include "muster-order.h"
#include "muster-runner.h"

/* One-line builders for games, and scripted dice. Each fails the test if it is refused. */

/* A new game with fixed dice, without society, in which NPCs do not roll for death. */
MusterGame *fixture_game (void);

/* The same, with only the Gascons and the 69th at the front before June. */
MusterGame *fixture_peaceful_game (void);

/* The same again, with society. */
MusterGame *fixture_society_game (void);

/* A new game with fixed dice and the usual rules, but for @month and @army. */
MusterGame *fixture_opened_game (MusterMonth month, MusterArmyKind army);

/* A player's man: SL 8, 1000 crowns, MA 4, strength, constitution and rapier 10.
 * @regiment is NULL for a civilian. */
const MusterSheet *
fixture_man (MusterGame *game, const char *id, const char *regiment, MusterRank rank);

const MusterUnitData *fixture_unit (MusterGame *game, const char *id);
const MusterPost *fixture_post (MusterGame *game, const char *id);
const MusterSheet *fixture_holder (MusterGame *game, const char *post);

void fixture_set (MusterGame *game, gconstpointer record, const char *field, int value);
void fixture_house_rule (MusterGame *game, const char *cell, const char *value);
void fixture_move (MusterGame *game, gconstpointer what, gconstpointer where);

/* Makes @brigade hold exactly the word list @regiments. */
void fixture_brigade (MusterGame *game, const char *brigade, const char *regiments);

/* Sets the MA of a unit's commander and of its adjutant, if it has one. */
void fixture_command (MusterGame *game, const char *unit, int commander_ma, int adjutant_ma);

/* Jumps to the start of @month without running anything. */
void fixture_skip_to (MusterGame *game, MusterMonth month);

void fixture_add_order (MusterGame *game, const MusterSheet *man, const MusterOrder *order);

#define fixture_order(game, man, KIND, ...) \
  fixture_add_order (game, man, &(MusterOrder){ .kind = MUSTER_ORDER_##KIND, __VA_ARGS__ })

/* Stores orders as a player writes them. Every line must be read. */
void fixture_give (MusterGame *game, const char *text);

/* Empties @post, and runs the month in which that is announced. */
void fixture_announce (MusterGame *game, const char *post);

/* Scripts this month's roll with @key, "subject|kind|which": six-sided, or of @sides. */
void fixture_dice (MusterGame *game, const char *key, const char *faces);
void fixture_dice_of (MusterGame *game, const char *key, int sides, const char *faces);

/* Answers this month's decision with @key. */
void fixture_answer (MusterGame *game, const char *key, const char *choice);

/* Runs by the defaults up to and including @step, or whole months, and checks the game. */
void fixture_run_through (MusterGame *game, const char *step);
void fixture_run_months (MusterGame *game, int n_months);

/* Sets this month's Battle Result of @unit, after the results have been rolled. */
void fixture_result (MusterGame *game, const char *unit, int result);

/* The events of @kind whose subject is @subject, or any for NULL: how many, and the last. */
int fixture_count (MusterGame *game, MusterEventKind kind, const char *subject);
const MusterEvent *fixture_event (MusterGame *game, MusterEventKind kind, const char *subject);

/* The total of a sum as an event holds it. */
int fixture_total (const char *sum);

void fixture_undo_all (MusterGame *game);
