/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-zone-records.h"

#include "muster-limits.h"

const char *const muster_box_terms[] = {
  "left",           "centre",        "right",     "left-support",
  "centre-support", "right-support", "reserve-1", "reserve-2",
  "rally-box",      "gone",          NULL
};
const char *const muster_ground_terms[] = { "open-ground", "hills", "woods", "forest", "mountain",
                                            "soft-sand",   "marsh", "town",  NULL };
const char *const muster_works_terms[] = {
  "none",       "hasty-defences", "prepared-defences", "superb-defences",
  "hasty-camp", "prepared-camp",  "superb-camp",       NULL
};
const char *const muster_room_terms[] = { "ample", "cannot-deploy", "single-file", NULL };
const char *const muster_zone_order_terms[] = { "zone-melee", "zone-charge", "zone-shoot",
                                                "zone-move", NULL };

static const char *const zone_terms[] = { "left", "centre", "right", NULL };
static const char *const missile_terms[] = { "none", "bows", "firearms", NULL };
static const char *const rest_terms[] = { "ordinary", "well-rested", "forced-march", NULL };
static const char *const supply_terms[] = { "ordinary", "well-supplied", "foraging", "unsupplied",
                                            NULL };
static const char *const victory_terms[] = { "none", "beat-this-season", "beat-last-season", NULL };
static const char *const last_battle_terms[] = { "none", "won-last-battle", "lost-last-battle",
                                                 NULL };
static const char *const feudal_terms[] = { "none", "long-service", "long-service-unpaid", NULL };

#define EDITABLE MUSTER_FIELD_EDITABLE
#define FIELD(kind, name, ...) MUSTER_FIELD (kind, name, MusterZoneField, __VA_ARGS__)
#define ZONE(kind, name, ...) MUSTER_FIELD (kind, name, MusterZone, __VA_ARGS__)
#define ARMY(kind, name, ...) MUSTER_FIELD (kind, name, MusterZoneArmy, __VA_ARGS__)
#define UNIT(kind, name, ...) MUSTER_FIELD (kind, name, MusterZoneUnit, __VA_ARGS__)

static const MusterField field_fields[] = {
  FIELD (FLAG, "night-attack", night_attack, EDITABLE),
  FIELD (FLAG, "heavy-rain", heavy_rain, EDITABLE),
  FIELD (CHOICE, "first", sequence[0], .choices = zone_terms),
  FIELD (CHOICE, "second", sequence[1], .choices = zone_terms),
  FIELD (CHOICE, "third", sequence[2], .choices = zone_terms),
  FIELD (NUMBER, "passed", n_passed, .max = MUSTER_N_ZONES),
};

static const MusterField zone_fields[] = {
  ZONE (CHOICE, "ground", ground, EDITABLE, .choices = muster_ground_terms),
  ZONE (FLAG, "crossing", crossing, EDITABLE),
  ZONE (FLAG, "any-orders", any_orders, EDITABLE),
  ZONE (FLAG, "attacker-higher", high_ground[MUSTER_SIDE_ATTACKER], EDITABLE),
  ZONE (FLAG, "attacker-knows-town", knows_town[MUSTER_SIDE_ATTACKER], EDITABLE),
  ZONE (CHOICE,
        "attacker-works",
        works[MUSTER_SIDE_ATTACKER],
        EDITABLE,
        .choices = muster_works_terms),
  ZONE (CHOICE,
        "attacker-room",
        room[MUSTER_SIDE_ATTACKER],
        EDITABLE,
        .choices = muster_room_terms),
  ZONE (FLAG, "defender-higher", high_ground[MUSTER_SIDE_DEFENDER], EDITABLE),
  ZONE (FLAG, "defender-knows-town", knows_town[MUSTER_SIDE_DEFENDER], EDITABLE),
  ZONE (CHOICE,
        "defender-works",
        works[MUSTER_SIDE_DEFENDER],
        EDITABLE,
        .choices = muster_works_terms),
  ZONE (CHOICE,
        "defender-room",
        room[MUSTER_SIDE_DEFENDER],
        EDITABLE,
        .choices = muster_room_terms),
};

#define FIRST_CIRCUMSTANCE 1

static const MusterField army_fields[] = {
  ARMY (NUMBER, "commander-value", commander, EDITABLE, 1, MUSTER_MAX_COMMANDER),
  ARMY (FLAG, "homeland", circumstances[MUSTER_CIRCUMSTANCE_HOMELAND], EDITABLE),
  ARMY (FLAG, "ambush", circumstances[MUSTER_CIRCUMSTANCE_AMBUSH], EDITABLE),
  ARMY (CHOICE, "freshness", circumstances[2], EDITABLE, .choices = rest_terms),
  ARMY (CHOICE, "supply", circumstances[3], EDITABLE, .choices = supply_terms),
  ARMY (CHOICE, "beat-this-enemy", circumstances[4], EDITABLE, .choices = victory_terms),
  ARMY (CHOICE, "last-battle", circumstances[5], EDITABLE, .choices = last_battle_terms),
  ARMY (CHOICE, "feudal-service", circumstances[6], EDITABLE, .choices = feudal_terms),
  ARMY (FLAG, "hereditary-enemy", circumstances[7], EDITABLE),
  ARMY (FLAG, "holds-capital", circumstances[8], EDITABLE),
  ARMY (FLAG, "faces-no-quarter", circumstances[9], EDITABLE),
  ARMY (FLAG, "beaten-this-season", circumstances[10], EDITABLE),
  ARMY (FLAG, "cut-off", circumstances[11], EDITABLE),
  ARMY (FLAG, "underpaid", circumstances[12], EDITABLE),
  ARMY (FLAG, "harvest", circumstances[13], EDITABLE),
  ARMY (FLAG, "capital-lost", circumstances[14], EDITABLE),
  ARMY (FLAG, "brutal-enemy", circumstances[15], EDITABLE),
  ARMY (FLAG, "civil-war", circumstances[16], EDITABLE),
  ARMY (NUMBER, "building-hours", hours, EDITABLE, 0, 9999),
  ARMY (FLAG, "artificer", artificer, EDITABLE),
  ARMY (NUMBER, "siege-gear", siege_gear, EDITABLE, 0, MUSTER_MAX_AMOUNT),
  ARMY (FLAG, "ready", ready),
  ARMY (FLAG, "withdrawing", withdrawing),
};

static const MusterField unit_fields[] = {
  UNIT (TEXT, "name", name, EDITABLE | MUSTER_FIELD_REQUIRED),
  UNIT (CHOICE, "side", side, EDITABLE, .choices = muster_side_terms),
  UNIT (CHOICE, "box", box, EDITABLE, .choices = muster_box_terms),
  UNIT (CHOICE, "class", troop_class, EDITABLE, .choices = muster_class_terms),
  UNIT (CHOICE, "grade", grade, EDITABLE, .choices = muster_grade_terms),
  UNIT (CHOICE, "training", training, EDITABLE, .choices = muster_training_terms),
  UNIT (NUMBER, "men", men, EDITABLE, 1, MUSTER_MAX_MEN),
  UNIT (NUMBER, "pressed", pressed, EDITABLE, 0, MUSTER_MAX_MEN),
  UNIT (NUMBER, "points-per-man", points, EDITABLE, 0, 999),
  UNIT (CHOICE, "missiles", missiles, EDITABLE, .choices = missile_terms),
  UNIT (FLAG, "pikes", pikes, EDITABLE),
  UNIT (FLAG, "lances", lances, EDITABLE),
  UNIT (FLAG, "forms-square", forms_square, EDITABLE),
  UNIT (FLAG, "elite", elite, EDITABLE),
  UNIT (FLAG, "fanatic", fanatic, EDITABLE),
  UNIT (FLAG, "chivalry", chivalry, EDITABLE),
  UNIT (FLAG, "steadfast", steadfast, EDITABLE),
  UNIT (FLAG, "hidden", hidden, EDITABLE),
  UNIT (FLAG, "foresters", foresters, EDITABLE),
  UNIT (FLAG, "night-trained", night_trained, EDITABLE),
  UNIT (WORD, "regiment", regiment),
  UNIT (NUMBER, "dead", losses[MUSTER_LOSS_DEAD], .max = MUSTER_MAX_MEN),
  UNIT (NUMBER, "wounded", losses[MUSTER_LOSS_WOUNDED], .max = MUSTER_MAX_MEN),
  UNIT (NUMBER, "fit", losses[MUSTER_LOSS_FIT], .max = MUSTER_MAX_MEN),
  UNIT (NUMBER, "invalids", losses[MUSTER_LOSS_INVALID], .max = MUSTER_MAX_MEN),
  UNIT (NUMBER, "prisoners", losses[MUSTER_LOSS_PRISONER], .max = MUSTER_MAX_MEN),
  UNIT (CHOICE, "order", order, .choices = muster_zone_order_terms),
  UNIT (FLAG, "flanking", flanking),
  UNIT (CHOICE, "target", target, .choices = muster_box_terms),
  UNIT (NUMBER, "rounds-to-go", rounds_to_go, .max = MUSTER_MAX_ROUNDS),
  UNIT (NUMBER, "contact", contact, .max = MUSTER_N_ZONES),
  UNIT (NUMBER, "routed-in", routed_in, .max = MUSTER_MAX_ROUNDS),
  UNIT (NUMBER, "failed-rallies", failed_rallies, .max = MUSTER_MAX_ROUNDS),
};

MUSTER_DEFINE_RECORD_TYPE (muster_zone_field_type,
                           "zone-field",
                           MusterZoneField,
                           field_fields,
                           .is_input = TRUE);
MUSTER_DEFINE_RECORD_TYPE (muster_zone_type, "zone", MusterZone, zone_fields, .is_input = TRUE);
MUSTER_DEFINE_RECORD_TYPE (muster_zone_army_type,
                           "zone-army",
                           MusterZoneArmy,
                           army_fields,
                           .is_input = TRUE);
MUSTER_DEFINE_RECORD_TYPE (muster_zone_unit_type,
                           "zone-unit",
                           MusterZoneUnit,
                           unit_fields,
                           .is_input = TRUE);

const MusterField *
muster_zone_army_get_circumstance (int index)
{
  return &army_fields[FIRST_CIRCUMSTANCE + index];
}
