/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-error-private.h"
#include "muster-game.h"
#include "muster-journal.h"
#include "muster-record-types.h"
#include "muster-ruleset.h"
#include "muster-snapshot.h"
#include "muster-state.h"
#include "muster-text.h"

/* A new game whose dice follow from @secret, as from muster_secret_from_number(). */
MusterGame *muster_game_new_with_secret (const MusterSeed *secret);

/* A game with no records at all, for the loader and the set-up to fill. */
MusterGame *muster_game_new_empty (MusterPool *parent);

/* An independent game, with no undo list, for a worker thread to read or play. */
MusterGame *muster_game_new_from_snapshot (MusterSnapshot *snapshot);

MusterSnapshot *muster_game_snapshot (MusterGame *self);

/* Reading.
 *
 * A record's address lasts as long as the game, and always shows the record as it now is. */

const MusterState *muster_game_get_state (MusterGame *self);
MusterMonth muster_game_get_month (MusterGame *self);
const MusterJournal *muster_game_get_journal (MusterGame *self);
const MusterRuleset *muster_game_get_rules (MusterGame *self);
const MusterRuleset *muster_game_get_built_in_rules (MusterGame *self);

/* What house rules are laid over: the built-in tables, with rows for the game's own regiments. */
const MusterRuleset *muster_game_get_base_rules (MusterGame *self);

/* Whether its first month has yet to begin. */
gboolean muster_game_is_being_set_up (MusterGame *self);

/* NULL if @id is NULL or unknown. */
gconstpointer muster_game_lookup (MusterGame *self, const MusterRecordType *type, const char *id);

/* Whichever of @record and its extensions has @field. */
gconstpointer
muster_game_get_holder (MusterGame *self, gconstpointer record, const MusterField *field);

/* The name of a record, or else its id. @type may be NULL, and the record gone. */
char *muster_game_dup_name (MusterGame *self, const MusterRecordType *type, const char *id);

/* The records whose ids start with @prefix, or all for NULL, in order of id. */
GPtrArray *muster_game_list (MusterGame *self, const MusterRecordType *type, const char *prefix);

/* The records of @type that are still in play, in order of id. */
GPtrArray *muster_game_list_current (MusterGame *self, const MusterRecordType *type);

/* For caches: a number that is different whenever a record of @type may have changed. */
guint muster_game_get_generation (MusterGame *self, const MusterRecordType *type);

/* This month's seed for @audience; @player names the character for MUSTER_AUDIENCE_PLAYER. */
MusterSeed muster_game_get_seed (MusterGame *self,
                                 MusterMonth month,
                                 MusterAudience audience,
                                 const char *player);

/* Changing, only within a transaction.
 *
 * A string put in a record must outlive the transaction: a literal, a string from another record
 * or from the rules, or the result of muster_game_intern(). */

const char *muster_game_intern (MusterGame *self, const char *text);

/* Interns and frees @text. */
const char *muster_game_intern_take (MusterGame *self, char *text);

gpointer muster_game_edit (MusterGame *self, gconstpointer record);

/* The record, writable: `MUSTER_EDIT (game, man)->horses++`. Do not write through the result
 * after a nested transaction has begun or ended; ask again. */
#define MUSTER_EDIT(game, record) \
  ((__typeof__ (((void) 0, *(record))) *) muster_game_edit (game, record))

/* A blank, writable record, in place of any that had @id. */
gpointer muster_game_add (MusterGame *self, const MusterRecordType *type, const char *id);
void muster_game_remove (MusterGame *self, gconstpointer record);

/* Lets the extensions of @record follow a change to it, or to one of them. */
void muster_game_derive_fields (MusterGame *self, gconstpointer record);

/* Drops the rulesets, if what they were made from has changed. Each transaction begins and ends so.
 */
void muster_game_follow_rules (MusterGame *self);

/* Lets each type make up its stock, after a change to the rules or to the number of players. */
void muster_game_furnish (MusterGame *self);

/* Resets the fields with @flag in the extensions of @record. */
void muster_game_clear_fields (MusterGame *self, gconstpointer record, MusterFieldFlags flag);

/* What an event's `record` holds for @record: "type:id". */
const char *muster_game_refer_to (MusterGame *self, gconstpointer record);

/* For muster-tell.h and muster-cause.h. */
const MusterEvent *muster_game_add_event (MusterGame *self, const MusterEvent *event);
const char *muster_game_get_causes (MusterGame *self);
void muster_game_set_causes (MusterGame *self, const char *orders);

/* For muster-tell.h. Returns the one that it replaces. */
MusterOccasion muster_game_swap_occasion (MusterGame *self, MusterOccasion occasion);

/* muster_game_begin() for Muster's own edits. Their names are translated, so only the undo menu
 * gets them, and the saved log does not. */
void muster_game_begin_edit (MusterGame *self, const char *name);

/* The same, with a formatted name. */
void muster_game_begin_printf (MusterGame *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Fails while a transaction is open. */
gboolean muster_game_check_closed (MusterGame *self, GError **error);

/* Commits if @ok, and otherwise rolls back. Returns whether it committed. */
gboolean muster_game_finish (MusterGame *self, gboolean ok, GError **error);

/* For the month's runner: one undo entry around several steps and edits, and one step. */
void muster_game_begin_group (MusterGame *self, const char *name);
void muster_game_begin_step (MusterGame *self, const char *step);

/* For the runner and the loader, which work below the level of edits. */
struct _MusterHistory *muster_game_get_history (MusterGame *self);
MusterPool *muster_game_get_pool (MusterGame *self);
const MusterLog *muster_game_get_log (MusterGame *self);

/* Puts in a record or an event that is already in the pool, outside any transaction. */
void muster_game_restore (MusterGame *self, gconstpointer version);

/* Undo and saving. */

const char *muster_game_get_undo_name (MusterGame *self);
const char *muster_game_get_redo_name (MusterGame *self);
void muster_game_forget_undo (MusterGame *self);

gboolean muster_game_get_modified (MusterGame *self);
void muster_game_mark_unsaved (MusterGame *self);
void muster_game_mark_saved (MusterGame *self, const MusterSnapshot *saved);
void muster_game_tell_backup_failed (MusterGame *self, const GError *error);
