/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-army.h"
#include "muster-battle-dice.h"

/* A company, and the officer who leads it. */
typedef struct {
  const char *name;
  int charisma;
  gboolean is_players;
} MusterCompany;

/* A regiment, or a battalion of one, as it comes to a battle. */
typedef struct {
  const char *name;
  const char *regiment; /* its id in the game, to be given back in tallies; NULL for the enemy */
  MusterArm arm;
  MusterTroopClass troop_class;
  MusterGrade grade;
  MusterTraining training;
  int men;
  int n_companies; /* among which the men are shared evenly */
  int charisma;    /* its officer's */

  /* Those of a battalion. They have no names in a whole regiment. */
  MusterCompany companies[MUSTER_COMPANIES_IN_BATTALION];
} MusterContingent;

/* One side of a battle that is fought out. Its strings are in the battle's pool. */
typedef struct {
  int commander; /* his value: his MA, up to a limit */
  int charisma;
  int n_contingents;
  const MusterContingent *contingents;
} MusterLevy;

/* A set of rules for battles. Its functions see nothing but the battle and the dice. */
struct _MusterBattleSystem {
  const char *id;    /* files hold it */
  const char *title; /* untranslated */

  /* NULL-terminated. Each is an input, and is among the game's types of record. */
  const MusterRecordType *const *part_types;

  /* Fills the battle's `tables`, a flat struct, so that play looks nothing up by name. */
  gsize tables_size;
  void (*read_tables) (const MusterRuleset *rules, gpointer tables);

  /* Adds the parts that every battle has. */
  void (*lay_out) (MusterBattle *battle);
  /* Puts @levy on the field in place of whatever troops @side had. */
  void (*enlist) (MusterBattle *battle, MusterSide side, const MusterLevy *levy);

  /* Fields are known to be in range. After `check`, which must not depend on the rules, no other
   * function may go wrong, whatever a file held. Either may point @culprit at a part. */
  gboolean (*check) (const MusterBattle *battle, gconstpointer *culprit, GError **error);
  gboolean (*check_ready) (const MusterBattle *battle, gconstpointer *culprit, GError **error);

  /* Appends a MusterTally for each unit, at any stage. */
  void (*count) (const MusterBattle *battle, GArray *tallies);

  /* Calls muster_battle_open_round(). The functions below see only a battle under way. */
  void (*start) (MusterBattle *battle, MusterBattleDice *dice);

  MusterSide (*get_side_to_act) (const MusterBattle *battle);
  /* @action may hold any numbers at all. */
  gboolean (*judge) (const MusterBattle *battle, const MusterBattleAction *action, GError **error);

  /* These two are given legal actions. The name is for the undo menu. */
  void (*apply) (MusterBattle *battle, const MusterBattleAction *action, MusterBattleDice *dice);
  char *(*dup_action_name) (const MusterBattle *battle, const MusterBattleAction *action);

  /* The computer commander. He makes at least one action with muster_battle_act(), chosen by the
   * state alone, and calling him over and over ends any battle. */
  void (*command) (MusterBattle *battle, MusterBattleDice *dice);

  /* The units whose Battle Results it can replace. */
  MusterLevel highest_level;
  MusterLevel lowest_level;
};

/* Every system, NULL-terminated. */
extern const MusterBattleSystem *const muster_battle_systems[];

/* NULL if there is none. */
const MusterBattleSystem *muster_battle_system_lookup (const char *id);
const MusterBattleSystem *muster_battle_system_lookup_for_level (MusterLevel level);

const char *muster_battle_system_get_title (const MusterBattleSystem *self);

extern const MusterBattleSystem muster_zone_system;
extern const MusterBattleSystem muster_combat_system;
