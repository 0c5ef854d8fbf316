/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

#define MUSTER_MAX_PARTS 32

/* A term with a number. */
typedef struct {
  const char *term;
  int value;
} MusterPart;

/* A number that explains itself: the named parts that add up to it. Start from `{ 0 }`. */
typedef struct {
  int n_parts;
  MusterPart parts[MUSTER_MAX_PARTS];
} MusterSum;

/* Adds a part. Modifiers of zero are left out, but the first part always stays. */
void muster_sum_add (MusterSum *self, const char *term, int value);

/* Adds whatever part brings the total between @low and @high. */
void muster_sum_clamp (MusterSum *self, const char *term, int low, int high);

int muster_sum_get_total (const MusterSum *self);

/* What each total of a roll's dice means. Start from `{ 0 }`.
 *
 * Each band is an outcome with the lowest total that gives it; the first reaches down without
 * limit. Because a roll keeps its bands, the GM can overrule any roll by its outcome. */
typedef struct {
  int n_bands;
  MusterPart bands[MUSTER_MAX_PARTS];
} MusterBands;

/* Adds a band above the others. One that repeats the last outcome only widens that band. */
void muster_bands_add (MusterBands *self, int from, const char *outcome);

/* Two bands: @failure below @needed, and @success from there up. */
MusterBands muster_bands_for_target (int needed, const char *failure, const char *success);

const char *muster_bands_get_outcome (const MusterBands *self, int total);

/* The totals of band @index that the dice can show. Returns FALSE if there are none. */
gboolean muster_bands_get_range (const MusterBands *self,
                                 int index,
                                 int n_dice,
                                 int sides,
                                 int *low,
                                 int *high);

/* Events keep sums and bands as text: "battle-result=10 regiment=-1". */
char *muster_sum_to_string (const MusterSum *self);
char *muster_bands_to_string (const MusterBands *self);

/* These return the storage for the terms, to be freed after use. What is malformed is skipped. */
GStrv muster_sum_parse (MusterSum *self, const char *text);
GStrv muster_bands_parse (MusterBands *self, const char *text);
