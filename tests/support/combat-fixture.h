/* SPDX-License-Identifier: MIT */

#pragma once

#include "battle-fixture.h"
#include "muster-combat-private.h"

/* Unit combats written as XML, and played with scripted dice. The macros need a `battle`. */

/* The first unit attacks from (1000, 1000). A company's line at y = 990 touches its own. */
#define UNIT(side, size, men, rest) \
  "<combat-unit name='U' side='" side "' size='" size "' men='" #men "' " rest "/>"
#define OURS(size, men, rest) UNIT ("attacker", size, men, "x='1000' y='1000' " rest)
#define THEIRS(size, men, x, y, rest) \
  UNIT ("defender", size, men, "x='" #x "' y='" #y "' facing='180' " rest)
#define FOOT(rest) OURS ("foot-company", 90, rest)
#define HORSE(rest) OURS ("horse-company", 90, rest)
#define BATTERY(rest) OURS ("gun-battery", 80, "formation='unlimbered' " rest)
#define FOE(y, rest) THEIRS ("foot-company", 90, 1000, y, rest)
#define AREA(terrain, y, depth) \
  "<combat-area terrain='" terrain "' x='1000' y='" #y "' width='400' depth='" #depth "'/>"
#define STRUCTURE(kind, y, width, rest)                                                           \
  "<combat-structure structure='" kind "' x='1000' y='" #y "' width='" #width "' depth='2' " rest \
  "/>"
#define WALL MUSTER_FIRST_STRUCTURE_TARGET

#define ORDER(index, VERB, ...) \
  MUSTER_COMBAT_ORDER (battle, muster_combat_get_unit (battle, index), VERB, __VA_ARGS__)
#define SHOT(index, WEAPON, target) ORDER (index, ATTACK, MUSTER_ATTACK_##WEAPON, 1, target)
#define GET(index) muster_combat_get_unit (battle, index)
#define HP(index) muster_combat_get_hit_points (battle, GET (index))
#define STRENGTH(target) \
  muster_combat_get_strength (battle, muster_combat_lookup_structure (battle, target))
#define TARGET_NUMBER(index, WEAPON, target) \
  combat_get_target_number (battle, index, MUSTER_ATTACK_##WEAPON, target)

MusterBattle *combat_parse (const char *weather, const char *parts, GError **error);
/* In round 1, with the attacker to act. */
MusterBattle *combat_begin (const char *weather, const char *parts);
void combat_act (MusterBattle *battle, MusterBattleAction action, const char *faces);
void combat_refuse (MusterBattle *battle, MusterBattleAction action, const char *reason);
/* Whoever has not acted holds. */
void combat_end_round (MusterBattle *battle, const char *faces);
void combat_wait_for_round (MusterBattle *battle, int round);
int combat_get_target_number (MusterBattle *battle, int index, MusterAttack weapon, int target);
