/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-combat-records.h"

#include "muster-limits.h"

const char *const muster_size_terms[] = { "foot-battalion",
                                          "foot-company",
                                          "foot-platoon",
                                          "foot-squad",
                                          "horse-squadron",
                                          "horse-company",
                                          "horse-troop",
                                          "horse-patrol",
                                          "gun-battery",
                                          "gun-squad",
                                          NULL };
const char *const muster_variant_terms[] = { "usual-troops",
                                             "fusiliers",
                                             "foot-chasseurs",
                                             "grenadiers",
                                             "foot-mamluks",
                                             "riflemen",
                                             "sappers",
                                             "voltigeurs",
                                             "air-rifles",
                                             "carabiniers",
                                             "cuirassiers",
                                             "horse-chasseurs",
                                             "cossacks",
                                             "hussars",
                                             "lancers",
                                             "horse-mamluks",
                                             "field-guns",
                                             "light-guns",
                                             "heavy-guns",
                                             "horse-guns",
                                             "siege-guns",
                                             "rocket-artillery",
                                             NULL };
const char *const muster_formation_terms[] = { "line",     "column",     "square", "wedge",
                                               "skirmish", "unlimbered", "hauled", NULL };
const char *const muster_trait_terms[] = {
  "brilliant-commander",   "seasoned", "marksmen",     "fanatical", "poorly-equipped",
  "incompetent-commander", "sick",     "malnourished", NULL
};
const char *const muster_structure_terms[] = {
  "thin-brick-wall", "brick-wall",       "thick-brick-wall", "brick-cottage",
  "closed-carriage", "open-carriage",    "castle-tower",     "stone-column",
  "fortified-door",  "thin-embankment",  "thick-embankment", "timber-cottage",
  "frigate",         "merchant-ship",    "ship-of-the-line", "hillock",
  "statue",          "small-boulder",    "large-boulder",    "thin-stone-wall",
  "stone-wall",      "thick-stone-wall", "stone-cottage",    "large-tree",
  "wagon",           "wall-of-ice",      "wall-of-iron",     "wall-of-stone",
  "wall-of-thorns",  "palisade",         "wooden-tower",     NULL
};
const char *const muster_attack_terms[] = {
  "hand-to-hand",      "small-arms", "grenades", "ball",  "arced-ball", "heated-ball",
  "arced-heated-ball", "grape",      "canister", "shell", "rockets",    NULL
};
const char *const muster_effect_terms[] = { "explosion",    "fireball", "lightning",
                                            "deadly-cloud", "healing",  NULL };
const char *const muster_condition_terms[] = { "unit-steady",     "unit-forming",
                                               "unit-dissolving", "unit-fleeing",
                                               "unit-fled",       "unit-broken",
                                               "unit-dissolved",  NULL };

/* Going downhill is a row of the table, but not a kind of area. */
const char *const muster_terrain_terms[] = {
  "light-forest", "heavy-forest",  "high-ground", "rocky-ground", "swamp",     "rubble",
  "dead-cavalry", "dead-infantry", "gun-smoke",   "mud",          "light-fog", "heavy-fog",
  "high-heat",    "high-wind",     "rain",        "trace-snow",   "deep-snow", NULL
};

G_STATIC_ASSERT (G_N_ELEMENTS (muster_structure_terms) == MUSTER_N_STRUCTURE_KINDS + 1);

#define EDITABLE MUSTER_FIELD_EDITABLE
#define FIELD(kind, name, ...) MUSTER_FIELD (kind, name, MusterCombatField, __VA_ARGS__)
#define AREA(kind, name, ...) MUSTER_FIELD (kind, name, MusterCombatArea, __VA_ARGS__)
#define STRUCTURE(kind, name, ...) MUSTER_FIELD (kind, name, MusterCombatStructure, __VA_ARGS__)
#define UNIT(kind, name, ...) MUSTER_FIELD (kind, name, MusterCombatUnit, __VA_ARGS__)

#define PATCH(PART)                                                         \
  PART (NUMBER, "x", patch.x, EDITABLE, 0, MUSTER_LARGEST_FIELD),           \
    PART (NUMBER, "y", patch.y, EDITABLE, 0, MUSTER_LARGEST_FIELD),         \
    PART (NUMBER, "width", patch.width, EDITABLE, 1, MUSTER_LARGEST_FIELD), \
    PART (NUMBER, "depth", patch.depth, EDITABLE, 1, MUSTER_LARGEST_FIELD), \
    PART (NUMBER, "facing", patch.facing, EDITABLE, 0, 359)

static const MusterField field_fields[] = {
  FIELD (NUMBER, "width", width, EDITABLE, MUSTER_SMALLEST_FIELD, MUSTER_LARGEST_FIELD),
  FIELD (NUMBER, "depth", depth, EDITABLE, MUSTER_SMALLEST_FIELD, MUSTER_LARGEST_FIELD),
  FIELD (FLAG, "mud", weather[MUSTER_TERRAIN_MUD], EDITABLE),
  FIELD (FLAG, "light-fog", weather[MUSTER_TERRAIN_LIGHT_FOG], EDITABLE),
  FIELD (FLAG, "heavy-fog", weather[MUSTER_TERRAIN_HEAVY_FOG], EDITABLE),
  FIELD (FLAG, "high-heat", weather[MUSTER_TERRAIN_HEAT], EDITABLE),
  FIELD (FLAG, "high-wind", weather[MUSTER_TERRAIN_WIND], EDITABLE),
  FIELD (FLAG, "rain", weather[MUSTER_TERRAIN_RAIN], EDITABLE),
  FIELD (FLAG, "trace-snow", weather[MUSTER_TERRAIN_TRACE_SNOW], EDITABLE),
  FIELD (FLAG, "deep-snow", weather[MUSTER_TERRAIN_DEEP_SNOW], EDITABLE),
  FIELD (FLAG, "roll-hit-points", rolls_hit_points, EDITABLE),
  FIELD (CHOICE, "first", first, .choices = muster_side_terms),
  FIELD (NUMBER, "effects", n_effects, .max = MUSTER_MAX_AMOUNT),
};

static const MusterField area_fields[] = {
  AREA (CHOICE, "terrain", terrain, EDITABLE, .choices = muster_terrain_terms),
  PATCH (AREA),
  AREA (FLAG, "rounded", is_round, EDITABLE),
};

static const MusterField structure_fields[] = {
  STRUCTURE (CHOICE, "structure", kind, EDITABLE, .choices = muster_structure_terms),
  PATCH (STRUCTURE),
  STRUCTURE (FLAG, "half-height", is_low, EDITABLE),
  STRUCTURE (NUMBER, "damage", damage, .max = MUSTER_MAX_AMOUNT),
  STRUCTURE (FLAG, "burning", is_burning),
};

static const MusterField unit_fields[] = {
  UNIT (TEXT, "name", name, EDITABLE | MUSTER_FIELD_REQUIRED),
  UNIT (CHOICE, "side", side, EDITABLE, .choices = muster_side_terms),
  UNIT (CHOICE, "size", size, EDITABLE, .choices = muster_size_terms),
  UNIT (CHOICE, "variant", variant, EDITABLE, .choices = muster_variant_terms),
  UNIT (CHOICE, "formation", formation, EDITABLE, .choices = muster_formation_terms),
  UNIT (NUMBER, "x", x, EDITABLE, 0, MUSTER_LARGEST_FIELD),
  UNIT (NUMBER, "y", y, EDITABLE, 0, MUSTER_LARGEST_FIELD),
  UNIT (NUMBER, "facing", facing, EDITABLE, 0, 359),
  UNIT (NUMBER, "men", men, EDITABLE, 1, MUSTER_MAX_MEN),
  UNIT (NUMBER, "guns", guns, EDITABLE, 0, 99),
  UNIT (NUMBER, "hit-points", hit_points, EDITABLE, 0, 99999),
  UNIT (NUMBER, "charisma", charisma, EDITABLE, 0, 99),
  UNIT (FLAG, "player-officer", player_officer, EDITABLE),
  UNIT (FLAG, "brilliant-commander", traits[MUSTER_TRAIT_BRILLIANT_COMMANDER], EDITABLE),
  UNIT (FLAG, "seasoned", traits[MUSTER_TRAIT_SEASONED], EDITABLE),
  UNIT (FLAG, "marksmen", traits[MUSTER_TRAIT_MARKSMEN], EDITABLE),
  UNIT (FLAG, "fanatical", traits[MUSTER_TRAIT_FANATICAL], EDITABLE),
  UNIT (FLAG, "poorly-equipped", traits[MUSTER_TRAIT_POORLY_EQUIPPED], EDITABLE),
  UNIT (FLAG, "incompetent-commander", traits[MUSTER_TRAIT_INCOMPETENT_COMMANDER], EDITABLE),
  UNIT (FLAG, "sick", traits[MUSTER_TRAIT_SICK], EDITABLE),
  UNIT (FLAG, "malnourished", traits[MUSTER_TRAIT_MALNOURISHED], EDITABLE),
  UNIT (FLAG, "pistols-only", pistols_only, EDITABLE),
  UNIT (FLAG, "mortars", mortars, EDITABLE),
  UNIT (FLAG, "heated-shot", has_heated_shot, EDITABLE),
  UNIT (FLAG, "in-reserve", in_reserve, EDITABLE),
  UNIT (WORD, "regiment", regiment),
  UNIT (NUMBER, "origin", origin, .max = MUSTER_MAX_AMOUNT),
  UNIT (CHOICE, "condition", condition, .choices = muster_condition_terms),
  UNIT (NUMBER, "damage", damage, .max = MUSTER_MAX_AMOUNT),
  UNIT (NUMBER, "dead", dead, .max = MUSTER_MAX_MEN),
  UNIT (NUMBER, "wounded", wounded, .max = MUSTER_MAX_MEN),
  UNIT (NUMBER, "detached", detached, .max = MUSTER_MAX_MEN),
  UNIT (NUMBER, "guns-lost", guns_lost, .max = MUSTER_MAX_ROUNDS),
  UNIT (FLAG, "acted", has_acted),
  UNIT (FLAG, "goes-first", goes_first),
  UNIT (NUMBER, "order", verb, .max = 99),
  UNIT (NUMBER, "order-1", values[0], MUSTER_ANY_AMOUNT),
  UNIT (NUMBER, "order-2", values[1], MUSTER_ANY_AMOUNT),
  UNIT (NUMBER, "order-3", values[2], MUSTER_ANY_AMOUNT),
  UNIT (NUMBER, "order-4", values[3], MUSTER_ANY_AMOUNT),
  UNIT (NUMBER, "order-5", values[4], MUSTER_ANY_AMOUNT),
  UNIT (NUMBER, "order-6", values[5], MUSTER_ANY_AMOUNT),
  UNIT (NUMBER, "order-7", values[6], MUSTER_ANY_AMOUNT),
  UNIT (NUMBER, "order-8", values[7], MUSTER_ANY_AMOUNT),
  UNIT (CHOICE, "next-formation", next_formation, .choices = muster_formation_terms),
  UNIT (NUMBER, "rounds-to-go", rounds_to_go, .max = MUSTER_MAX_ROUNDS),
  UNIT (NUMBER, "reloading", reloading, .max = MUSTER_MAX_ROUNDS),
  UNIT (NUMBER, "heating", heating, .max = MUSTER_MAX_ROUNDS),
  UNIT (NUMBER, "volleys", volleys, .max = MUSTER_MAX_ROUNDS),
  UNIT (FLAG, "grenades-thrown", has_thrown_grenades),
  UNIT (FLAG, "bayonets-set", has_set_bayonets),
  UNIT (FLAG, "smoke", has_smoke),
  UNIT (NUMBER, "smoke-x", smoke_x, .max = MUSTER_LARGEST_FIELD),
  UNIT (NUMBER, "smoke-y", smoke_y, .max = MUSTER_LARGEST_FIELD),
  UNIT (NUMBER, "failed-rallies", failed_rallies, .max = MUSTER_MAX_ROUNDS),
  UNIT (NUMBER, "moved-in", moved_in, .max = MUSTER_MAX_ROUNDS),
  UNIT (NUMBER, "charged-in", charged_in, .max = MUSTER_MAX_ROUNDS),
  UNIT (NUMBER, "fired-in", fired_in, .max = MUSTER_MAX_ROUNDS),
  UNIT (NUMBER, "fled-in", fled_in, .max = MUSTER_MAX_ROUNDS),
};

MUSTER_DEFINE_RECORD_TYPE (muster_combat_field_type,
                           "combat-field",
                           MusterCombatField,
                           field_fields,
                           .is_input = TRUE);
MUSTER_DEFINE_RECORD_TYPE (muster_combat_area_type,
                           "combat-area",
                           MusterCombatArea,
                           area_fields,
                           .is_input = TRUE);
MUSTER_DEFINE_RECORD_TYPE (muster_combat_structure_type,
                           "combat-structure",
                           MusterCombatStructure,
                           structure_fields,
                           .is_input = TRUE);
MUSTER_DEFINE_RECORD_TYPE (muster_combat_unit_type,
                           "combat-unit",
                           MusterCombatUnit,
                           unit_fields,
                           .is_input = TRUE);
