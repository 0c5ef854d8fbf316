/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-merit-records.h"
#include "muster-sum.h"

#define MUSTER_MERIT_DIE 100

/* All that decides one man's chance of one rank. Start from `{ 0 }`. */
typedef struct {
  int row;        /* of the "merit-ranks" table */
  int attributes; /* Intelligence, Wisdom and Charisma together */
  int strategy;
  MusterEthos alignment;
  int decorations;
  gboolean is_knight;
  gboolean meets_sex_prejudice;
  int race_prejudice; /* the points that it costs */
  gboolean counts_status;
  int status_bonus;
  int status_score;
} MusterMeritClaim;

/* The row for those who seek @rank, from Subaltern up. */
int muster_merit_get_row (const MusterRuleset *rules, MusterRank rank);

/* The term for the minimum that he misses, or NULL if he is eligible. */
const char *muster_merit_find_bar (const MusterRuleset *rules, const MusterMeritClaim *claim);

/* An eligible man's chance, in percent, of getting a post that is open. */
MusterSum muster_merit_get_chance (const MusterRuleset *rules, const MusterMeritClaim *claim);

/* Whether posts are rolled for in @month's season: always in war, and in peace only in summer
 * and winter. */
gboolean muster_merit_season_rolls (MusterMonth month, gboolean at_war);

/* What the roll for a vacancy means in @month's season. Only "holder-stays" opens nothing. */
MusterBands muster_merit_get_vacancy_bands (const MusterRuleset *rules, int row, MusterMonth month);

/* The mean years until he is promoted, with no rival and no post opened in battle. 0 if never. */
double
muster_merit_get_wait (const MusterRuleset *rules, const MusterMeritClaim *claim, gboolean at_war);

/* "8.2 years in war, 16.4 in peace". */
char *muster_merit_dup_wait (const MusterRuleset *rules, const MusterMeritClaim *claim);
