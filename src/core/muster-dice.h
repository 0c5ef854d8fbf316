/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-month.h"

#define MUSTER_MAX_DICE 12
#define MUSTER_MAX_SIDES 9999

typedef struct {
  int n_dice;
  int sides;
  int faces[MUSTER_MAX_DICE];
} MusterThrow;

int muster_throw_get_total (const MusterThrow *self);

/* Spreads @total, which must be possible, evenly over the dice. */
void muster_throw_set_total (MusterThrow *self, int total);

/* The faces, separated by spaces. */
char *muster_throw_to_string (const MusterThrow *self);

/* Reads faces separated by spaces, commas or plus signs; each must be on a die of @sides. */
gboolean muster_throw_parse (MusterThrow *self, const char *faces, int sides);

/* The exact chance that @n_dice of @sides add up to @total. */
double muster_dice_get_chance (int n_dice, int sides, int total);

/* A secret or a seed: 256 bits as lower-case hexadecimal. */
typedef struct {
  char hex[65];
} MusterSeed;

gboolean muster_secret_generate (MusterSeed *secret, GError **error);

/* A repeatable secret, for tests and demonstrations. */
MusterSeed muster_secret_from_number (guint64 number);

/* The seed of one month for one audience. It gives away neither the secret nor another seed. */
MusterSeed muster_seed_derive (const char *secret, MusterMonth month, const char *audience);

/* Fills the faces of @throw. They depend on @seed and @key alone: see docs/dice.md. */
void muster_dice_throw (const MusterSeed *seed, const char *key, MusterThrow *throw);

/* A number from 0 to @n - 1 by the same function, for choices that are not shown as rolls. */
int muster_dice_pick (const MusterSeed *seed, const char *key, int n);
