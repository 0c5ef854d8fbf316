/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-sheet.h"

/* The table has no room for the columns of both at once. */
typedef enum {
  MUSTER_COLUMNS_OF_BOTH,
  MUSTER_COLUMNS_OF_ARMY,
  MUSTER_COLUMNS_OF_SOCIETY,
} MusterColumnSet;

/* A column shows its text, or else its number. It sorts by its number, or else by its text. */
typedef struct {
  const char *title;
  int width;
  const char *(*get_text) (MusterGame *game, const MusterSheet *man);
  int (*get_number) (MusterGame *game, const MusterSheet *man);
  gboolean has_badge;
  gboolean hides_zero;
  gboolean expands;
  MusterColumnSet set;
} MusterCharacterColumn;

/* The first is his name, and the last has no title. */
extern const MusterCharacterColumn muster_character_columns[];
