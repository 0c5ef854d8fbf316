/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-game-struct.h"

const MusterState *
muster_game_get_state (MusterGame *self)
{
  return muster_store_lookup (self->store, &muster_state_type, MUSTER_STATE_ID);
}

MusterMonth
muster_game_get_month (MusterGame *self)
{
  return muster_game_get_state (self)->month;
}

const MusterJournal *
muster_game_get_journal (MusterGame *self)
{
  return self->journal;
}

MusterPool *
muster_game_get_pool (MusterGame *self)
{
  return self->pool;
}

const MusterRuleset *
muster_game_get_built_in_rules (MusterGame *self)
{
  if (self->built_in_rules == NULL)
    self->built_in_rules = muster_ruleset_new_built_in ();

  return self->built_in_rules;
}

const MusterRuleset *
muster_game_get_base_rules (MusterGame *self)
{
  if (self->base_rules == NULL) {
    g_autoptr (GPtrArray) own_rows = muster_game_list (self, &muster_own_row_type, NULL);

    muster_game_get_built_in_rules (self);
    self->base_rules = muster_ruleset_new_extended (self->built_in_rules, own_rows);
  }

  return self->base_rules;
}

const MusterRuleset *
muster_game_get_rules (MusterGame *self)
{
  if (self->rules == NULL) {
    g_autoptr (GPtrArray) house_rules = muster_game_list (self, &muster_house_rule_type, NULL);

    muster_game_get_base_rules (self);
    self->rules = muster_ruleset_new_amended (self->base_rules, house_rules);
  }

  return self->rules;
}

gboolean
muster_game_is_being_set_up (MusterGame *self)
{
  const GPtrArray *events = muster_journal_get_events (self->journal);
  const MusterState *state = muster_game_get_state (self);

  return state->step == NULL && muster_history_get_step (self->history) == NULL &&
         (events->len == 0 || muster_journal_get_first_month (self->journal) == state->month);
}

gconstpointer
muster_game_lookup (MusterGame *self, const MusterRecordType *type, const char *id)
{
  return muster_store_lookup (self->store, type, id);
}

gconstpointer
muster_game_get_holder (MusterGame *self, gconstpointer record, const MusterField *field)
{
  const MusterRecord *head = record;
  const MusterRecordType *type = muster_record_type_get_holder (head->type, field);

  return type == head->type ? record : muster_game_lookup (self, type, head->id);
}

const char *
muster_game_refer_to (MusterGame *self, gconstpointer record)
{
  const MusterRecord *head = record;

  return muster_game_intern_take (self, g_strconcat (head->type->name, ":", head->id, NULL));
}

char *
muster_game_dup_name (MusterGame *self, const MusterRecordType *type, const char *id)
{
  gconstpointer record = type && type->dup_name ? muster_game_lookup (self, type, id) : NULL;

  return record ? type->dup_name (self, record) : g_strdup (id);
}

GPtrArray *
muster_game_list (MusterGame *self, const MusterRecordType *type, const char *prefix)
{
  return muster_store_list (self->store, type, prefix);
}

GPtrArray *
muster_game_list_current (MusterGame *self, const MusterRecordType *type)
{
  return muster_store_list_current (self->store, type);
}

guint
muster_game_get_generation (MusterGame *self, const MusterRecordType *type)
{
  return muster_store_get_generation (self->store, type);
}

MusterSeed
muster_game_get_seed (MusterGame *self,
                      MusterMonth month,
                      MusterAudience audience,
                      const char *player)
{
  g_autofree char *own =
    audience == MUSTER_AUDIENCE_PLAYER ? g_strconcat ("player:", player, NULL) : NULL;

  return muster_seed_derive (muster_game_get_state (self)->secret, month,
                             own                                    ? own
                             : audience == MUSTER_AUDIENCE_EVERYONE ? "everyone"
                                                                    : "gm");
}

const char *
muster_game_intern (MusterGame *self, const char *text)
{
  return muster_pool_intern (self->pool, text);
}

const char *
muster_game_intern_take (MusterGame *self, char *text)
{
  g_autofree char *owned = text;

  return muster_pool_intern (self->pool, owned);
}

static MusterSlot *
touch (MusterGame *self, const MusterRecordType *type, const char *id)
{
  MusterSlot *slot = muster_store_ensure_slot (self->store, type, id);

  muster_history_touch (self->history, slot);

  return slot;
}

gpointer
muster_game_edit (MusterGame *self, gconstpointer record)
{
  const MusterRecord *head = record;

  return touch (self, head->type, head->id)->live;
}

void
muster_game_clear_fields (MusterGame *self, gconstpointer record, MusterFieldFlags flag)
{
  static const MusterRecordBuffer blank = { .bytes = { 0 } };
  const MusterRecord *head = record;

  for (int i = 0; muster_record_types[i] != NULL; i++) {
    const MusterRecordType *type = muster_record_types[i];

    for (guint j = 0; type->extends == head->type && j < type->n_fields; j++) {
      const MusterField *field = &type->fields[j];
      gconstpointer holder = field->flags & flag ? muster_game_lookup (self, type, head->id) : NULL;

      if (holder != NULL && !muster_field_is_default (field, holder))
        muster_field_copy (field, muster_game_edit (self, holder), &blank);
    }
  }
}

void
muster_game_derive_fields (MusterGame *self, gconstpointer record)
{
  const MusterRecord *head = record;

  for (int i = 0; muster_record_types[i] != NULL; i++) {
    const MusterRecordType *type = muster_record_types[i];

    if (type->derive != NULL && type->extends == muster_record_type_get_base (head->type))
      type->derive (self, muster_game_lookup (self, type, head->id));
  }
}

gpointer
muster_game_add (MusterGame *self, const MusterRecordType *type, const char *id)
{
  MusterSlot *slot = touch (self, type, id);

  memset (slot->live + 1, 0, type->size - sizeof (MusterRecord));
  muster_store_set_exists (self->store, slot, TRUE);

  return slot->live;
}

void
muster_game_remove (MusterGame *self, gconstpointer record)
{
  const MusterRecord *head = record;

  muster_store_set_exists (self->store, touch (self, head->type, head->id), FALSE);
}

const MusterEvent *
muster_game_add_event (MusterGame *self, const MusterEvent *event)
{
  MusterEvent dated = *event;

  dated.month = muster_game_get_month (self);
  dated.step = muster_history_get_step (self->history);
  dated.orders = self->causes;
  dated.occasion = muster_game_is_being_set_up (self) ? MUSTER_OCCASION_SET_UP : self->occasion;
  if (dated.step != NULL)
    muster_event_check_terms (&dated);

  return muster_history_push_event (self->history, &dated);
}

const char *
muster_game_get_causes (MusterGame *self)
{
  return self->causes;
}

void
muster_game_set_causes (MusterGame *self, const char *orders)
{
  self->causes = orders;
}

MusterOccasion
muster_game_swap_occasion (MusterGame *self, MusterOccasion occasion)
{
  MusterOccasion former = self->occasion;

  self->occasion = occasion;

  return former;
}

void
muster_game_restore (MusterGame *self, gconstpointer version)
{
  const MusterRecord *record = version;

  if (record->type == &muster_event_type) {
    muster_journal_push (self->journal, version);
    return;
  }

  muster_store_restore (self->store,
                        muster_store_ensure_slot (self->store, record->type, record->id), record);
  if (record->type == &muster_state_type)
    self->announced_state = *(const MusterState *) version;
}

MusterSnapshot *
muster_game_snapshot (MusterGame *self)
{
  MusterSnapshot *snapshot;

  g_return_val_if_fail (!muster_history_is_open (self->history), NULL);

  muster_game_get_built_in_rules (self);
  snapshot = g_new0 (MusterSnapshot, 1);
  *snapshot = (MusterSnapshot){
    .pool = muster_pool_ref (self->pool),
    .built_in_rules = muster_ruleset_ref (self->built_in_rules),
    .records = g_ptr_array_new (),
    .events =
      g_ptr_array_copy ((GPtrArray *) muster_journal_get_events (self->journal), NULL, NULL),
    .log = *muster_game_get_log (self),
    .revision = muster_history_get_revision (self->history),
  };
  muster_store_collect (self->store, snapshot->records);

  return snapshot;
}

MusterGame *
muster_game_new_from_snapshot (MusterSnapshot *snapshot)
{
  MusterGame *self = muster_game_new_empty (snapshot->pool);

  self->built_in_rules = muster_ruleset_ref (snapshot->built_in_rules);
  MUSTER_FOR_EACH (MusterRecord, record, snapshot->records)
    muster_game_restore (self, record);
  MUSTER_FOR_EACH (MusterEvent, event, snapshot->events)
    muster_game_restore (self, event);
  *muster_history_get_log (self->history) = snapshot->log;

  return self;
}
