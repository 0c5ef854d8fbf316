/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-army.h"

/* In the order of an export. */
typedef enum {
  MUSTER_COLUMN_ID,
  MUSTER_COLUMN_NAME,
  MUSTER_COLUMN_PLAYER,
  MUSTER_COLUMN_EMAIL,
  MUSTER_COLUMN_SL,
  MUSTER_COLUMN_CASH,
  MUSTER_COLUMN_ALLOWANCE,
  MUSTER_COLUMN_MA,
  MUSTER_COLUMN_STRENGTH,
  MUSTER_COLUMN_CONSTITUTION,
  MUSTER_COLUMN_EXPERTISE,
  MUSTER_COLUMN_REGIMENT,
  MUSTER_COLUMN_RANK,
  /* These are exported only when somebody needs them. */
  MUSTER_COLUMN_SABRE,
  MUSTER_COLUMN_CUTLASS,
  MUSTER_COLUMN_HORSES,
  /* And these only when the game promotes by merit. */
  MUSTER_COLUMN_INTELLIGENCE,
  MUSTER_COLUMN_WISDOM,
  MUSTER_COLUMN_CHARISMA,
  MUSTER_COLUMN_STRATEGY,
  MUSTER_N_COLUMNS,
} MusterColumn;

#define MUSTER_N_USUAL_COLUMNS MUSTER_COLUMN_SABRE

/* Headings are part of the file format, and so are not translated. */
const char *muster_column_get_heading (MusterColumn column);

/* The field of MusterSheet that it holds, or NULL for the id, the regiment and the rank. */
const MusterField *muster_column_get_field (MusterColumn column);

/* The column that @heading names, in any of its spellings, or -1. */
int muster_column_lookup (const char *heading);

/* Whether `Expertise` speaks for @column too: it is the weapon of @regiment, which may be NULL. */
gboolean muster_column_is_weapon_of (MusterColumn column, const MusterUnitData *regiment);

/* Reads a whole number as spreadsheets show them: "1,850", "1 850", "640.00", "(20)". */
gboolean
muster_column_read_number (MusterColumn column, const char *cell, int *value, GError **error);
