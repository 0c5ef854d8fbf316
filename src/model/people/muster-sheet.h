/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-game-private.h"

#define MUSTER_MAX_FAVOUR 9
#define MUSTER_MAX_HORSES 999

typedef enum {
  MUSTER_RANK_CIVILIAN,
  MUSTER_RANK_PRIVATE,
  MUSTER_RANK_SUBALTERN,
  MUSTER_RANK_CAPTAIN,
  MUSTER_RANK_MAJOR,
  MUSTER_RANK_LT_COLONEL,
  MUSTER_RANK_COLONEL,
  MUSTER_RANK_BRIGADIER_GENERAL,
  MUSTER_RANK_LT_GENERAL,
  MUSTER_RANK_GENERAL,
  MUSTER_RANK_FIELD_MARSHAL,
} MusterRank;

typedef enum {
  MUSTER_FATE_LIVING,
  MUSTER_FATE_CAPTIVE,
  MUSTER_FATE_DEAD,
  MUSTER_FATE_RETIRED,
} MusterFate;

/* Whether a living man is in Paris or at the front follows from where his unit is. */
typedef enum {
  MUSTER_STATUS_PARIS,
  MUSTER_STATUS_FRONT,
  MUSTER_STATUS_CAPTIVE,
  MUSTER_STATUS_DEAD,
  MUSTER_STATUS_RETIRED,
} MusterStatus;

typedef enum {
  MUSTER_WEAPON_RAPIER,
  MUSTER_WEAPON_SABRE,
  MUSTER_WEAPON_CUTLASS,
  MUSTER_N_WEAPONS,
} MusterWeapon;

/* Each enum's terms, NULL-terminated. */
extern const char *const muster_rank_terms[];
extern const char *const muster_fate_terms[];
extern const char *const muster_status_terms[];
extern const char *const muster_weapon_terms[];

/* What a player would see on a character's sheet. The dead and the retired keep theirs, with their
 * last rank and regiment. Whatever else a rule system knows of him is in an extension. */
typedef struct {
  MUSTER_RECORD_HEAD;
  const char *name;
  gboolean is_npc;
  const char *player;
  const char *email;
  MusterFate fate;
  int missed; /* months for which his player sent nothing */

  int sl;
  int sp; /* so far this month */
  int last_sp;
  int cash; /* only ledger lines change it */
  int allowance;
  int ma;
  int strength;
  int constitution;
  int expertise[MUSTER_N_WEAPONS];
  int horses;
  int damage;

  /* His place in the army, which only muster-service.h changes. */
  MusterRank rank;
  gboolean brevet;
  MusterMonth rank_since;
  const char *regiment;
  const char *company; /* where he stands when he holds no post */
  const char *post;
  const char *aide;             /* a post that he holds beside his place in his regiment */
  const char *acting;           /* a command that he exercises for its absent holder */
  const char *frontier_company; /* set while he serves with a frontier regiment as a volunteer */
  const char *frontier_post;
  gboolean has_leave;  /* to stay in Paris when his regiment is at the front */
  gboolean just_freed; /* on his way back from prison, until the month's fighting is over */

  int mentions;
  const char *medals;  /* a word list of rows of the medals table */
  int shame;           /* SP lost each month for cowardice */
  const char *favours; /* a word list of levels */

  const char *mistress;
  gboolean mistress_wealthy;
  gboolean mistress_beautiful;
} MusterSheet;

extern const MusterRecordType muster_sheet_type;

/* NULL if @id is NULL or unknown. */
const MusterSheet *muster_sheet_lookup (MusterGame *game, const char *id);

/* Players' characters who are neither dead nor retired, in order of id. */
GPtrArray *muster_sheet_list_players (MusterGame *game);

/* The same, with NPCs. */
GPtrArray *muster_sheet_list_active (MusterGame *game);

static inline gboolean
muster_sheet_is_active (const MusterSheet *self)
{
  /* Nobody ransoms an NPC. */
  return self->fate == MUSTER_FATE_LIVING || (self->fate == MUSTER_FATE_CAPTIVE && !self->is_npc);
}

int muster_sheet_get_max_endurance (const MusterSheet *self);
int muster_sheet_get_endurance (const MusterSheet *self);

/* Letters and digits, with hyphens, full stops or apostrophes between: up to 32 characters. */
gboolean muster_sheet_check_id (const char *id, GError **error);

const char *muster_rank_get_label (MusterRank rank);

/* His rank's label, marked if it is a brevet. */
char *muster_sheet_dup_rank_label (const MusterSheet *self);

/* His name with the initials of his best medal, as 4.7.5 allows. */
char *muster_sheet_dup_honoured_name (MusterGame *game, const MusterSheet *self);
