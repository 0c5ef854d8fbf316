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

  /* These are muster-roster-details.h's, and are exported only when somebody needs them. */
  MUSTER_COLUMN_POST,
  MUSTER_COLUMN_OFFICE,
  MUSTER_COLUMN_COMPANY,
  MUSTER_COLUMN_FRONTIER,
  MUSTER_COLUMN_BREVET,
  MUSTER_COLUMN_STATUS,
  MUSTER_COLUMN_FAILED_ESCAPES,
  MUSTER_COLUMN_ENDURANCE,
  MUSTER_COLUMN_RAPIER,
  MUSTER_COLUMN_MENTIONS,
  MUSTER_COLUMN_MEDALS,
  MUSTER_COLUMN_FAVOURS,
  MUSTER_COLUMN_SHAME,
  MUSTER_COLUMN_LAST_SP,
  MUSTER_COLUMN_LESSONS,
  MUSTER_COLUMN_LEAVE,
  MUSTER_COLUMN_SPY,
  MUSTER_COLUMN_MISSED,
  MUSTER_COLUMN_MISTRESS_WEALTHY,
  MUSTER_COLUMN_MISTRESS_BEAUTIFUL,
  MUSTER_COLUMN_ALIGNMENT,
  MUSTER_COLUMN_KNIGHTED,
  MUSTER_COLUMN_SEX_PREJUDICE,
  MUSTER_COLUMN_RACE_PREJUDICE,
  MUSTER_COLUMN_STATUS_BONUS,
  MUSTER_COLUMN_STATUS_SCORE,
  MUSTER_COLUMN_EACH_DEBT,
  MUSTER_COLUMN_SCARS,
  MUSTER_COLUMN_DISGRACE,
  MUSTER_COLUMN_MONTHS_AWAY,
  MUSTER_COLUMN_ARRESTED,
  MUSTER_COLUMN_LONELY,
  MUSTER_COLUMN_TITLE_FAILURES,
  MUSTER_COLUMN_BIRTH_CLASS,
  MUSTER_COLUMN_BIRTH_RANK,
  MUSTER_COLUMN_FATHER,
  MUSTER_COLUMN_FATHERS_TITLE,
  MUSTER_COLUMN_ORPHAN,
  MUSTER_COLUMN_INHERITANCE,
  MUSTER_COLUMN_ARMS,
  MUSTER_COLUMN_FINANCE,
  MUSTER_COLUMN_COMMERCE,

  /* A list of ladies has these, and SL. */
  MUSTER_COLUMN_LADY,
  MUSTER_COLUMN_BEAUTIFUL,
  MUSTER_COLUMN_INFLUENTIAL,
  MUSTER_COLUMN_WEALTHY,
  MUSTER_COLUMN_ATTRIBUTES,
  MUSTER_COLUMN_LOVER,

  /* Earlier history has these, and Id or Name. */
  MUSTER_COLUMN_MONTH,
  MUSTER_COLUMN_EVENT,
  MUSTER_COLUMN_PUBLIC,
  MUSTER_N_COLUMNS,
} MusterColumn;

/* What a file lists. */
typedef enum {
  MUSTER_IMPORT_ROSTER,
  MUSTER_IMPORT_LADIES,
  MUSTER_IMPORT_HISTORY,
  MUSTER_N_IMPORT_KINDS,
} MusterImportKind;

#define MUSTER_N_USUAL_COLUMNS MUSTER_COLUMN_SABRE
#define MUSTER_N_SHEET_COLUMNS MUSTER_COLUMN_TITLE
#define MUSTER_FIRST_DETAIL MUSTER_COLUMN_POST
#define MUSTER_N_ROSTER_COLUMNS MUSTER_COLUMN_LADY
#define MUSTER_NO_COLUMN (-1)

/* Headings are part of the file format, and so are not translated. */
const char *muster_column_get_heading (MusterColumn column);

/* The field of a character that it holds, or NULL if it is not simply one. */
const MusterField *muster_column_get_field (MusterColumn column);

gboolean muster_column_belongs_to (MusterColumn column, MusterImportKind kind);

/* The column that @heading names, in any of its spellings, or MUSTER_NO_COLUMN. */
int muster_column_lookup (MusterImportKind kind, const char *heading);

/* Whether a game has a use for it only with society. */
gboolean muster_column_needs_society (MusterColumn column);

/* Whether `Expertise` speaks for @column too: it is the weapon of @regiment, which may be NULL. */
gboolean muster_column_is_weapon_of (MusterColumn column, const MusterUnitData *regiment);

/* Reads a whole number as spreadsheets show them: "1,850", "1 850", "640.00", "(20)". */
gboolean muster_cell_read_number (const char *cell, int min, int max, int *value, GError **error);

/* Reads "yes", "Y", "x", "1" and their opposites. A blank is no. */
gboolean muster_cell_read_flag (const char *cell, gboolean *value, GError **error);

/* The items of a list, however it is separated, without the blank ones. */
GStrv muster_cell_split (const char *cell, const char *separators);

/* Whether @cell is NULL, empty, or says that there is nothing: "-", "none", "n/a". */
gboolean muster_cell_is_blank (const char *cell);

/* @text, which may be NULL, as it would come back from a cell: tidy, and on one line. */
char *muster_cell_dup_tidy (const char *text);
