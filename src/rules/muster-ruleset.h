/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-record.h"
#include "muster-table.h"

/* A game's change to one cell. Its id is "table/row/column". */
typedef struct {
  MUSTER_RECORD_HEAD;
  const char *value;
} MusterHouseRule;

/* A regiment's own row in each table that goes by regiment. Its id is the regiment's. */
typedef struct {
  MUSTER_RECORD_HEAD;
  const char *like; /* the built-in row that it starts as */
} MusterOwnRow;

extern const MusterRecordType muster_house_rule_type;
extern const MusterRecordType muster_own_row_type;

/* Every table of the rules. It never changes, so threads may share it. */
typedef struct _MusterRuleset MusterRuleset;

MusterRuleset *muster_ruleset_new_built_in (void);

/* Adds @own_rows, an array of MusterOwnRow, to @base. */
MusterRuleset *muster_ruleset_new_extended (MusterRuleset *base, GPtrArray *own_rows);

/* Lays @house_rules, an array of MusterHouseRule, over @base. Those that do not fit are left out:
 * muster_ruleset_check_house_rule() says why. */
MusterRuleset *muster_ruleset_new_amended (MusterRuleset *base, GPtrArray *house_rules);

MusterRuleset *muster_ruleset_ref (MusterRuleset *self);
void muster_ruleset_unref (MusterRuleset *self);

gboolean muster_ruleset_check_house_rule (const MusterRuleset *self,
                                          const char *id,
                                          const char *value,
                                          GError **error);

/* The tables, in the order of their files. */
const GPtrArray *muster_ruleset_get_tables (const MusterRuleset *self);

const MusterTable *muster_ruleset_lookup_table (const MusterRuleset *self, const char *id);

/* For tables that the code names: a missing one is a programmer's mistake. */
const MusterTable *muster_ruleset_get_table (const MusterRuleset *self, const char *id);

/* So is a missing row. */
int muster_ruleset_get_int (const MusterRuleset *self,
                            const char *table,
                            const char *row,
                            const char *column);
const char *muster_ruleset_get_word (const MusterRuleset *self,
                                     const char *table,
                                     const char *row,
                                     const char *column);

/* For a table that leaves rows out, or a row that a game names: a missing one reads as 0. */
int muster_ruleset_lookup_int (const MusterRuleset *self,
                               const char *table,
                               const char *row,
                               const char *column);

/* The cell in the row that covers @number, as muster_table_row_for() has it. */
int muster_ruleset_get_int_for (const MusterRuleset *self,
                                const char *table,
                                int number,
                                const char *column);

/* A single figure, from a table whose one column is "value". */
int muster_ruleset_get_figure (const MusterRuleset *self, const char *table, const char *row);

gboolean muster_ruleset_get_ruling (const MusterRuleset *self, const char *ruling);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterRuleset, muster_ruleset_unref)
