/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-post.h"
#include "muster-troops.h"

#define MUSTER_FRANCE "france"
#define MUSTER_FRONTIER "FR"
#define MUSTER_N_FORCES 3
#define MUSTER_MAX_FORMATIONS 999 /* of each level, the disbanded included */
#define MUSTER_N_BATTALIONS 3
#define MUSTER_COMPANIES_IN_BATTALION 2
#define MUSTER_N_COMPANIES (MUSTER_N_BATTALIONS * MUSTER_COMPANIES_IN_BATTALION)

typedef enum {
  MUSTER_LEVEL_FRANCE,
  MUSTER_LEVEL_ARMY,
  MUSTER_LEVEL_DIVISION,
  MUSTER_LEVEL_BRIGADE,
  MUSTER_LEVEL_REGIMENT,
  MUSTER_LEVEL_BATTALION,
  MUSTER_LEVEL_COMPANY,
} MusterLevel;

typedef enum {
  MUSTER_ARM_INFANTRY,
  MUSTER_ARM_CAVALRY,
  MUSTER_ARM_DRAGOONS,
} MusterArm;

typedef enum {
  MUSTER_DEPLOYMENT_ASSAULT,
  MUSTER_DEPLOYMENT_DEFENCE,
  MUSTER_DEPLOYMENT_FIELD,
  MUSTER_DEPLOYMENT_SIEGE,
  MUSTER_N_DEPLOYMENTS,
} MusterDeployment;

/* The army as it stands, or as it is planned. */
typedef enum {
  MUSTER_SEASON_THIS,
  MUSTER_SEASON_NEXT,
  MUSTER_N_SEASONS,
} MusterSeason;

/* The four targets at the front (4.7.3). */
typedef enum {
  MUSTER_TARGET_DEATH,
  MUSTER_TARGET_MENTION,
  MUSTER_TARGET_PROMOTION,
  MUSTER_TARGET_LOOT,
  MUSTER_N_TARGETS,
} MusterTarget;

extern const char *const muster_level_terms[];
extern const char *const muster_arm_terms[];
extern const char *const muster_deployment_terms[];
extern const char *const muster_target_columns[];
/* The orders in which three battalions can march: "1-2-3" first. */
extern const char *const muster_march_terms[];

/* Ids run "france", "army-1", "division-1", "brigade-1", "KM", "KM-1", "KM-A". */
typedef struct _MusterUnitData {
  MUSTER_RECORD_HEAD;
  MusterLevel level;
  int number; /* among its level for formations, within its regiment below; a regiment's standing */
  const char *name;   /* NULL for battalions and companies, which go by their numbers */
  const char *parent; /* of any higher level, for a formation; NULL for regiments */
  gboolean disbanded;

  int force[MUSTER_N_SEASONS]; /* formations: the field force, or 0 at home */

  gboolean is_standing; /* a brigade that keeps its regiments from season to season */

  /* Regiments. */
  const char *brigade[MUSTER_N_SEASONS];
  const char *pattern; /* the built-in regiment whose rules it follows */
  MusterArm arm;
  MusterWeapon weapon;
  gboolean frontier;
  const char *rival;
  const char *coat;
  const char *facings;
  int coffers;
  gboolean closed;              /* to applicants */
  int shifts[MUSTER_N_TARGETS]; /* added to its pattern's modifiers */
  int battalions_home;          /* counted from the last in its order of march */
  int march;                    /* of muster_march_terms */

  /* A regiment's men: see muster-strength.h. */
  int establishment;
  MusterTroopClass troop_class;
  MusterGrade grade;
  MusterTraining training;
  int wanting; /* killed or taken, and not yet replaced */
  int wounded;
  int invalids[MUSTER_MAX_INVALID_MONTHS + 1]; /* by the months that they miss after this one */
  int next_battalions_home;                    /* next season */
  int next_march;
  const char *relief;  /* the regiment that changes places with it when the month ends */
  gboolean is_padding; /* raised only to fill out the brigades */

  MusterMonth marched; /* its first month in the field, which its men begin in Paris */
  int result;          /* its last Battle Result, or 0 */
  MusterMonth result_month;
} MusterUnitData;

/* All three always exist; one is in the field when a formation belongs to it. */
typedef struct {
  MUSTER_RECORD_HEAD;
  MusterDeployment deployment[MUSTER_N_SEASONS];
  int first_result;        /* of this season, or 0 */
  const char *preferences; /* its commander's deployments, best first */
} MusterForce;

extern const MusterRecordType muster_unit_data_type;
extern const MusterRecordType muster_force_type;

/* NULL if @id is NULL or unknown. */
const MusterUnitData *muster_army_lookup (MusterGame *game, const char *id);

static inline gboolean
muster_army_is_formation (const MusterUnitData *unit)
{
  return unit->level >= MUSTER_LEVEL_ARMY && unit->level <= MUSTER_LEVEL_BRIGADE;
}

/* Its row in the tables that go by regiment. One that only fills out a brigade has its pattern's.
 */
const char *muster_army_get_row (const MusterRuleset *rules, const MusterUnitData *regiment);

/* Lists are arrays of MusterUnitData in order of number, without the disbanded. */
GPtrArray *muster_army_list_level (MusterGame *game, MusterLevel level);
GPtrArray *
muster_army_list_children (MusterGame *game, const MusterUnitData *unit, MusterSeason season);

/* The last regiment in standing that is not of the Frontier, if there is one. */
const MusterUnitData *muster_army_get_humblest (MusterGame *game);

/* The regiments that are in no brigade. */
GPtrArray *muster_army_list_unbrigaded (MusterGame *game, MusterSeason season);

char *muster_army_dup_formation_id (MusterLevel level, int number);

/* Battalion 1 to 3, or company 1 to 6, of @regiment. */
char *muster_army_dup_part_id (const char *regiment, MusterLevel level, int number);
const MusterUnitData *muster_army_get_part (MusterGame *game,
                                            const MusterUnitData *regiment,
                                            MusterLevel level,
                                            int number);

const MusterUnitData *
muster_army_get_parent (MusterGame *game, const MusterUnitData *unit, MusterSeason season);

/* @unit or its ancestor at @level, this season, or NULL. @unit may be NULL. */
const MusterUnitData *
muster_army_get_ancestor (MusterGame *game, const MusterUnitData *unit, MusterLevel level);

/* Whether @unit is @formation, or serves under it this season. */
gboolean muster_army_is_within (MusterGame *game,
                                const MusterUnitData *unit,
                                const MusterUnitData *formation);

/* Whether @regiment belongs to a standing brigade. */
gboolean muster_army_stands (MusterGame *game, const MusterUnitData *regiment, MusterSeason season);

/* Whether the army takes the field in the season of @month. */
gboolean muster_army_campaigns_in (MusterGame *game, MusterMonth month);

const MusterForce *muster_army_get_force (MusterGame *game, int number);

/* The field force that @unit serves in, or 0. */
int
muster_army_get_force_number (MusterGame *game, const MusterUnitData *unit, MusterSeason season);

/* The highest formation of a field force, or NULL if it is not out. */
const MusterUnitData *
muster_army_get_force_head (MusterGame *game, int number, MusterSeason season);

/* Whether battalion 1, 2 or 3 goes where @regiment goes (4.6.4). */
gboolean muster_army_takes_battalion (const MusterUnitData *regiment, int number);

/* True in a field force, and for a frontier regiment in no brigade. @unit may be NULL. */
gboolean muster_army_is_in_field (MusterGame *game, const MusterUnitData *unit);

/* A frontier regiment in no brigade takes the first force's. */
MusterDeployment
muster_army_get_deployment (MusterGame *game, const MusterUnitData *unit, MusterSeason season);

/* The nearest unit above that is out in the same field force, or NULL. */
const MusterUnitData *muster_army_get_superior (MusterGame *game, const MusterUnitData *unit);

/* A regiment's modifier to one target at the front (4.7.4). */
int muster_army_get_modifier (const MusterRuleset *rules,
                              const MusterUnitData *regiment,
                              MusterTarget target);

/* "A Company", and "A Company of the King's Musketeers". */
char *muster_army_dup_name (const MusterUnitData *unit);
char *muster_army_dup_full_name (MusterGame *game, const MusterUnitData *unit);

/* The regiments of a brigade, counted as 4.6.3 counts them. Start from `{ 0 }`. */
typedef struct {
  int infantry;
  int cavalry;
  int either;
} MusterMix;

/* Adds @regiment, or with a @count of -1 takes it away. */
void muster_mix_add (MusterMix *self,
                     const MusterRuleset *rules,
                     const MusterUnitData *regiment,
                     int count);
MusterMix
muster_mix_of_brigade (MusterGame *game, const MusterUnitData *brigade, MusterSeason season);
int muster_mix_get_size (const MusterMix *self);
gboolean
muster_mix_suits (const MusterMix *self, const MusterRuleset *rules, MusterDeployment deployment);

/* "2 foot, 1 horse and 1 of either". */
char *muster_mix_dup_label (const MusterMix *self);
