/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-replay.h"

#include "muster-check.h"
#include "muster-edit-parts.h"
#include "muster-edit.h"
#include "muster-event-text.h"
#include "muster-history.h"
#include "muster-terms.h"

/* One change */

static gboolean
apply_field (MusterGame *game,
             gconstpointer live,
             const MusterChange *change,
             const MusterField *field)
{
  gboolean fits;
  gint64 sum;

  if (muster_field_equal (field, change->before, change->after))
    return TRUE;

  if (!(field->flags & MUSTER_FIELD_ADDITIVE)) {
    fits = muster_field_equal (field, live, change->before) ||
           muster_field_equal (field, live, change->after);
    muster_field_copy (field, muster_game_edit (game, live), change->after);
    return fits;
  }

  sum = (gint64) muster_field_get_int (field, live) + muster_field_get_int (field, change->after) -
        muster_field_get_int (field, change->before);
  G_STRUCT_MEMBER (int, muster_game_edit (game, live), field->offset) =
    (int) CLAMP (sum, field->min, field->max);

  return sum >= field->min && sum <= field->max;
}

gboolean
muster_change_apply (MusterGame *game, const MusterChange *change, const MusterField *field)
{
  const MusterRecord *record = muster_change_get_record (change);
  gconstpointer live = muster_game_lookup (game, record->type, record->id);
  gboolean fits = TRUE;

  if (record->type->extends != NULL &&
      muster_game_lookup (game, record->type->extends, record->id) == NULL)
    return FALSE;

  if (change->before == NULL) {
    gpointer added = muster_game_add (game, record->type, record->id);

    for (guint i = 0; i < record->type->n_fields; i++)
      muster_field_copy (&record->type->fields[i], added, record);
    return live == NULL;
  }

  if (live == NULL)
    return change->after == NULL;

  if (change->after == NULL)
    muster_game_remove (game, live);
  for (guint i = 0; change->after != NULL && i < record->type->n_fields; i++)
    if (field == NULL || field == &record->type->fields[i])
      fits &= apply_field (game, live, change, &record->type->fields[i]);

  return fits;
}

static gboolean
apply_event (MusterGame *game, const MusterEvent *event)
{
  MusterEvent dated = *event;

  if (!muster_game_check_event (game, event, NULL))
    return FALSE;

  dated.month = muster_game_get_month (game);
  muster_history_push_event (muster_game_get_history (game), &dated);

  return TRUE;
}

/* The undo list knows it by the name of the step that it comes back with. */
static void
begin (MusterGame *game, const MusterChangeSet *edit)
{
  if (edit->name != NULL)
    muster_game_begin (game, edit->name);
  else
    muster_game_begin_edit (game, "replay");
}

/* An edit goes by a script's name for it, or else by the first thing that it told. */
static MusterEvent
quote_edit (MusterGame *game,
            MusterEventKind kind,
            const MusterChangeSet *edit,
            gboolean for_journal)
{
  for (guint i = 0; edit->name == NULL && i < edit->n_changes; i++) {
    const MusterEvent *event = (const MusterEvent *) edit->changes[i].after;

    if (muster_change_is_event (&edit->changes[i]) && event != NULL &&
        (!for_journal || muster_game_check_event (game, event, NULL)))
      return muster_event_quote (kind, event);
  }

  return (MusterEvent){ .kind = kind, .text = edit->name };
}

char *
muster_replay_dup_edit_label (MusterGame *game, const MusterChangeSet *edit)
{
  MusterEvent quoting = quote_edit (game, MUSTER_EVENT_EDIT_DROPPED, edit, FALSE);

  return muster_event_dup_quotation (game, &quoting);
}

static void
tell_dropped (MusterGame *game, MusterEventKind kind, const MusterChangeSet *edit)
{
  MusterEvent event = quote_edit (game, kind, edit, TRUE);

  muster_game_tell (game, &event);
}

/* The whole edit, which is how it nearly always goes */

static gboolean
apply_whole (MusterGame *game, const MusterChangeSet *edit)
{
  gboolean fits = TRUE;

  begin (game, edit);

  for (guint i = 0; fits && i < edit->n_changes; i++)
    if (!muster_change_is_event (&edit->changes[i]))
      fits = muster_change_apply (game, &edit->changes[i], NULL);

  for (guint i = 0; fits && i < edit->n_changes; i++)
    if (muster_change_is_event (&edit->changes[i]))
      fits = apply_event (game, (const MusterEvent *) edit->changes[i].after);

  return muster_game_finish (game, fits && muster_game_check (game, NULL), NULL);
}

/* Part by part */

/* What stands for a field in the set of what was dropped, when it is more than one field. */
#define EXISTENCE "+"
#define TIES "="

typedef struct {
  MusterGame *game;
  const MusterChangeSet *edit;
  GHashTable *dropped; /* of "type|id|field" */
} Replay;

/* What becomes of a man goes for his extensions too. */
static const char *
get_type_name (const MusterRecord *record)
{
  return muster_record_type_get_base (record->type)->name;
}

static char *
dup_key (const char *type, const char *id, const char *field)
{
  return g_strjoin ("|", type, id, field, NULL);
}

static gboolean
is_dropped (Replay *self, const char *type, const char *id, const char *field)
{
  g_autofree char *key = id && field ? dup_key (type, id, field) : NULL;

  return key != NULL && g_hash_table_contains (self->dropped, key);
}

/* If a newcomer's id has been taken, what was meant for him is not for the man who has it. */
static gboolean
apply_part (Replay *self, const MusterEditPart *part)
{
  gboolean fits = TRUE;

  begin (self->game, self->edit);
  for (guint i = 0; fits && i < part->pieces->len; i++) {
    const MusterPiece *piece = muster_edit_part_get_piece (part, i);
    const MusterRecord *record = muster_change_get_record (piece->change);

    fits = !is_dropped (self, get_type_name (record), record->id, EXISTENCE) &&
           muster_change_apply (self->game, piece->change, piece->field);
  }

  return muster_game_finish (
    self->game, fits && (!part->is_tied || muster_game_check (self->game, NULL)), NULL);
}

static void
drop_part (Replay *self, MusterEditPart *part)
{
  part->is_dropped = TRUE;
  for (guint i = 0; i < part->pieces->len; i++) {
    const MusterPiece *piece = muster_edit_part_get_piece (part, i);
    const MusterRecord *record = muster_change_get_record (piece->change);

    g_hash_table_add (self->dropped, dup_key (get_type_name (record), record->id,
                                              piece->field ? piece->field->name : EXISTENCE));
    if (part->is_tied)
      g_hash_table_add (self->dropped, dup_key (get_type_name (record), record->id, TIES));
  }
}

/* Whether @event tells of something that was not applied. */
static gboolean
is_untrue (Replay *self, const MusterEvent *event)
{
  const char *man = muster_sheet_type.name;

  if (is_dropped (self, man, event->who, EXISTENCE))
    return TRUE;
  if (event->crowns != 0 || event->sp != 0)
    return (event->crowns != 0 && is_dropped (self, man, event->who, "cash")) ||
           (event->sp != 0 && is_dropped (self, man, event->who, "sp"));

  switch (event->kind) {
  case MUSTER_EVENT_ARRIVED:
  case MUSTER_EVENT_OPENING_PURSE:
    return FALSE;
  case MUSTER_EVENT_SHEET_EDITED:
    return is_dropped (self, man, event->who, event->what);
  case MUSTER_EVENT_UNIT_EDITED:
    return is_dropped (self, muster_unit_data_type.name, event->unit, event->what);
  case MUSTER_EVENT_GAME_EDITED:
    return is_dropped (self, muster_state_type.name, MUSTER_STATE_ID, event->what);
  case MUSTER_EVENT_HOUSE_RULE_SET:
  case MUSTER_EVENT_HOUSE_RULE_RESET:
    return is_dropped (self, muster_house_rule_type.name, event->what, TIES);
  default:
    return event->who != NULL ? is_dropped (self, man, event->who, TIES)
                              : is_dropped (self, muster_unit_data_type.name, event->unit, TIES);
  }
}

/* A newcomer's commission asked for a rank in a regiment, and took whichever post was to be had. If
 * another now holds that one, he is found a place afresh. */
static void
commission_again (Replay *self, const MusterEvent *event)
{
  const MusterSheet *man = muster_sheet_lookup (self->game, event->who);

  if (muster_edit_commission (self->game, man, muster_army_lookup (self->game, event->unit),
                              muster_choice_lookup (muster_rank_terms, event->rank), NULL)) {
    g_autofree char *key = dup_key (muster_sheet_type.name, man->id, TIES);

    g_hash_table_remove (self->dropped, key);
  }
}

static void
apply_events (Replay *self)
{
  g_autoptr (GHashTable) newcomers = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < self->edit->n_changes; i++) {
    const MusterEvent *event = (const MusterEvent *) self->edit->changes[i].after;

    if (!muster_change_is_event (&self->edit->changes[i]))
      continue;

    if (!is_untrue (self, event)) {
      if (apply_event (self->game, event) && event->kind == MUSTER_EVENT_ARRIVED)
        g_hash_table_add (newcomers, (gpointer) event->who);
    } else if ((event->kind == MUSTER_EVENT_ENLISTED || event->kind == MUSTER_EVENT_RANK_SET) &&
               event->who != NULL && g_hash_table_contains (newcomers, event->who) &&
               muster_choice_lookup (muster_rank_terms, event->rank ? event->rank : "") >= 0) {
      commission_again (self, event);
    }
  }
}

/* Saying what was dropped */

/* Returns whether the GM now knows of it. He has no name for most of what ties records together. */
static gboolean
tell_of_piece (Replay *self, const MusterEditPart *part, const MusterPiece *piece, gboolean of_npcs)
{
  const MusterRecord *record = muster_change_get_record (piece->change);
  gconstpointer live = muster_game_lookup (self->game, record->type, record->id);
  const MusterField *field = piece->field;
  gboolean is_man = muster_record_type_get_base (record->type) == &muster_sheet_type;
  const MusterSheet *man = muster_sheet_lookup (self->game, record->id);
  MusterFieldScratch scratch;

  if (live == NULL || !(is_man || record->type == &muster_unit_data_type) ||
      (is_man && (man == NULL || man->is_npc != of_npcs)))
    return FALSE;

  if (field == NULL && is_man && !part->is_tied) {
    MUSTER_TELL (self->game, NEWCOMER_DROPPED, .who = record->id,
                 .text = ((const MusterSheet *) record)->name);
    return TRUE;
  }
  if (field == NULL || muster_term_lookup (field->name) == NULL)
    return FALSE;
  if (is_dropped (self, get_type_name (record), record->id, EXISTENCE) ||
      (part->is_tied && !is_dropped (self, get_type_name (record), record->id, TIES)))
    return TRUE;
  if (muster_field_equal (field, live, piece->change->after))
    return FALSE;

  muster_game_tell (
    self->game, &(MusterEvent){
                  .kind = is_man ? MUSTER_EVENT_SHEET_EDIT_DROPPED : MUSTER_EVENT_UNIT_EDIT_DROPPED,
                  .who = is_man ? record->id : NULL,
                  .unit = is_man ? NULL : record->id,
                  .what = field->name,
                  .text = muster_field_format (field, piece->change->after, &scratch),
                });

  return TRUE;
}

static gboolean
tell_of_part (Replay *self, const MusterEditPart *part, gboolean of_npcs)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gboolean told = FALSE;

  /* From the end, since a field's last value is the one that was meant. */
  for (guint i = part->pieces->len; i > 0; i--) {
    const MusterPiece *piece = muster_edit_part_get_piece (part, i - 1);
    const MusterRecord *record = muster_change_get_record (piece->change);

    if (g_hash_table_add (seen, dup_key (get_type_name (record), record->id,
                                         piece->field ? piece->field->name : EXISTENCE)))
      told |= tell_of_piece (self, part, piece, of_npcs);
  }

  return told;
}

static gboolean
apply_in_parts (MusterGame *game, const MusterChangeSet *edit)
{
  g_autoptr (GPtrArray) parts = muster_edit_split (edit);
  g_autoptr (GHashTable) dropped = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Replay self = { game, edit, dropped };
  gboolean some_fit = FALSE, told_all = TRUE;

  begin (game, edit);

  for (guint i = 0; i < parts->len; i++) {
    if (apply_part (&self, parts->pdata[i]))
      some_fit = TRUE;
    else
      drop_part (&self, parts->pdata[i]);
  }
  if (some_fit)
    apply_events (&self);

  MUSTER_FOR_EACH (MusterEditPart, part, parts) {
    if (part->is_dropped)
      told_all &= tell_of_part (&self, part, FALSE) || tell_of_part (&self, part, TRUE);
  }
  if (!told_all && some_fit)
    tell_dropped (game, MUSTER_EVENT_EDIT_PARTLY_DROPPED, edit);
  else if (!told_all || parts->len == 0)
    tell_dropped (game, MUSTER_EVENT_EDIT_DROPPED, edit);

  return muster_game_finish (game, muster_game_check (game, NULL), NULL);
}

void
muster_replay_edit (MusterGame *game, const MusterChangeSet *edit)
{
  if (apply_whole (game, edit) || apply_in_parts (game, edit))
    return;

  begin (game, edit);
  tell_dropped (game, MUSTER_EVENT_EDIT_DROPPED, edit);
  muster_game_commit (game, NULL);
}
