/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-army.h"
#include "muster-battle-records.h"
#include "muster-combat-records.h"
#include "muster-duel-records.h"
#include "muster-inputs.h"
#include "muster-message.h"
#include "muster-order.h"
#include "muster-publishing.h"
#include "muster-store.h"
#include "muster-zone-records.h"

/* clang-format off */
const MusterRecordType *const muster_record_types[] = {
  &muster_state_type,
  &muster_house_rule_type,
  &muster_force_type,
  &muster_unit_data_type,
  &muster_post_type,
  &muster_sheet_type,
  &muster_message_type,
  &muster_dispatch_type,
  &muster_order_type,
  &muster_answer_type,
  &muster_overrule_type,
  &muster_note_type,
  &muster_publishing_type,
  &muster_edition_type,
  &muster_rewording_type,
  &muster_affair_type,
  &muster_duel_type,
  &muster_duel_round_type,
  &muster_fight_type,
  &muster_battle_head_type,
  &muster_zone_field_type,
  &muster_zone_type,
  &muster_zone_army_type,
  &muster_zone_unit_type,
  &muster_combat_field_type,
  &muster_combat_area_type,
  &muster_combat_structure_type,
  &muster_combat_unit_type,
  &muster_battle_event_type,
  NULL,
};
/* clang-format on */
