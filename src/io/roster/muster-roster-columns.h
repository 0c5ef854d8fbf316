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
  /* These are muster-roster-society.h's. */
  MUSTER_COLUMN_TITLE,
  MUSTER_COLUMN_CLUB,
  MUSTER_COLUMN_MISTRESS,
  MUSTER_COLUMN_DEBT,
  MUSTER_COLUMN_DEBT_DUE,
  MUSTER_N_COLUMNS,
} MusterColumn;

#define MUSTER_N_USUAL_COLUMNS MUSTER_COLUMN_SABRE
#define MUSTER_N_SHEET_COLUMNS MUSTER_COLUMN_TITLE

/* Headings are part of the file format, and so are not translated. */
const char *muster_column_get_heading (MusterColumn column);

/* The field of MusterSheet that it holds, or NULL for the id, the regiment, the rank and a debt. */
const MusterField *muster_column_get_field (MusterColumn column);

/* The column that @heading names, in any of its spellings, or -1. */
int muster_column_lookup (const char *heading);

/* Whether `Expertise` speaks for @column too: it is the weapon of @regiment, which may be NULL. */
gboolean muster_column_is_weapon_of (MusterColumn column, const MusterUnitData *regiment);

/* Reads a whole number as spreadsheets show them: "1,850", "1 850", "640.00", "(20)". */
gboolean muster_cell_read_number (const char *cell, int min, int max, int *value, GError **error);

/* Whether @cell is NULL, empty, or says that there is nothing: "-", "none", "n/a". */
gboolean muster_cell_is_blank (const char *cell);

/* @text, which may be NULL, as it would come back from a cell: tidy, and on one line. */
char *muster_cell_dup_tidy (const char *text);
