/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-combat-tables.h"

/* Each reader names its table and its row. */
#define CELL(column) muster_ruleset_get_int (rules, table, row, column)
#define FIGURE(name) muster_ruleset_get_figure (rules, "combat-figures", name)

static void
read_by_formation (const MusterRuleset *rules, const char *table, const char *row, int *cells)
{
  for (MusterFormation formation = 0; formation < MUSTER_N_FORMATIONS; formation++)
    cells[formation] = CELL (muster_formation_terms[formation]);
}

static void
read_size (const MusterRuleset *rules, const char *row, MusterSizeRules *self)
{
  const char *table = "combat-sizes";
  const MusterTable *bonuses = muster_ruleset_get_table (rules, "combat-bonus");

  *self = (MusterSizeRules){ .hit_dice = CELL ("hit-dice"),
                             .fewest_men = CELL ("fewest-men"),
                             .most_men = CELL ("most-men"),
                             .fewest_guns = CELL ("fewest-guns"),
                             .most_guns = CELL ("most-guns"),
                             .break_parts = CELL ("break-parts"),
                             .survivors = CELL ("survivors"),
                             .dissolve_parts = CELL ("dissolve-parts"),
                             .dissolve_rounds = CELL ("dissolve-rounds"),
                             .debris = CELL ("debris"),
                             .n_targets = 1 };

  /* Whatever a house rule leaves blank, a unit has a hit die and room for a man. */
  self->hit_dice = MAX (self->hit_dice, 1);
  self->most_men = MAX (self->most_men, MAX (self->fewest_men, 1));

  for (int i = 0; i < MUSTER_MAX_TARGETS; i++) {
    const MusterCell *cell =
      muster_table_get_cell (bonuses, muster_table_get_row (bonuses, row), i);

    self->bonus[i] = cell->value;
    if (cell->text != NULL)
      self->n_targets = i + 1;
  }

  read_by_formation (rules, "combat-rounds", row, self->rounds);
  read_by_formation (rules, "combat-widths", row, self->width);
  read_by_formation (rules, "combat-depths", row, self->depth);
}

static void
read_variant (const MusterRuleset *rules, const char *row, MusterVariantRules *self)
{
  const char *table = "combat-variants";

  *self = (MusterVariantRules){ .ability = CELL ("ability"),
                                .n_dice = CELL ("dice"),
                                .evasion = CELL ("evasion"),
                                .armour = CELL ("armour"),
                                .melee = CELL ("melee"),
                                .shooting = CELL ("shooting"),
                                .long_range = CELL ("long-range"),
                                .range = CELL ("range"),
                                .reload = CELL ("reload"),
                                .magazine = CELL ("magazine"),
                                .morale = CELL ("morale"),
                                .orders = CELL ("orders"),
                                .intimidation = CELL ("intimidation"),
                                .lance = CELL ("lance"),
                                .makes_smoke = CELL ("smoke"),
                                .only_skirmishes = CELL ("only-skirmishes"),
                                .has_grenades = CELL ("grenades"),
                                .saps = CELL ("saps") };
  read_by_formation (rules, "combat-speeds", row, self->speed);
}

static MusterFormationRules
read_formation (const MusterRuleset *rules, const char *row)
{
  const char *table = "combat-formations";

  return (MusterFormationRules){ CELL ("damage"), CELL ("foot-ac"), CELL ("under-guns") };
}

static MusterTraitRules
read_trait (const MusterRuleset *rules, const char *row)
{
  const char *table = "combat-traits";

  return (MusterTraitRules){ CELL ("melee"), CELL ("shooting"), CELL ("morale"), CELL ("orders") };
}

static MusterAttackRules
read_weapon (const MusterRuleset *rules, const char *row)
{
  const char *table = "combat-ammunition";

  return (MusterAttackRules){ .shortest = CELL ("shortest"),
                              .longest = CELL ("longest"),
                              .misfire = CELL ("misfire"),
                              .is_arced = CELL ("arced"),
                              .is_ahead_only = CELL ("ahead-only"),
                              .reaches_occupants = CELL ("occupants"),
                              .harms_structures = CELL ("structures"),
                              .ignites = CELL ("ignites"),
                              .forces_morale = CELL ("morale"),
                              .bursts_gun = CELL ("bursts") };
}

static MusterTerrainRules
read_terrain (const MusterRuleset *rules, const char *row)
{
  const char *table = "combat-environment";

  return (MusterTerrainRules){
    .speed = CELL ("speed"),
    .attack = { CELL ("foot"), CELL ("horse"), CELL ("guns") },
    .halves_speed = CELL ("halves"),
    .bars = { CELL ("line"), CELL ("column"), CELL ("square"), CELL ("wedge"), FALSE,
              CELL ("no-guns"), CELL ("no-guns") },
    .bars_charge = CELL ("no-charge"),
    .screens = CELL ("screens"),
    .is_cover = CELL ("cover"),
  };
}

static MusterStructureRules
read_structure (const MusterRuleset *rules, const char *row)
{
  const char *table = "combat-structures";

  return (MusterStructureRules){ .cover = CELL ("cover"),
                                 .low_cover = CELL ("low-cover"),
                                 .hit_points = CELL ("hit-points"),
                                 .section = CELL ("section"),
                                 .is_by_square_foot = CELL ("square-foot"),
                                 .width = CELL ("width"),
                                 .depth = CELL ("depth"),
                                 .fears_bullets = CELL ("bullets"),
                                 .fears_blades = CELL ("blades"),
                                 .is_flammable = CELL ("flammable"),
                                 .blinds = CELL ("blinds"),
                                 .stops_foot = CELL ("stops-foot"),
                                 .stops_horse = CELL ("stops-horse") };
}

static MusterEffectRules
read_effect (const MusterRuleset *rules, const char *row)
{
  const char *table = "combat-effects";

  return (MusterEffectRules){ .radius = CELL ("radius"),
                              .n_dice = CELL ("dice"),
                              .harms_structures = CELL ("structures"),
                              .ignites = CELL ("ignites"),
                              .forces_morale = CELL ("morale"),
                              .heals = CELL ("heals") };
}

static void
read_figures (const MusterRuleset *rules, MusterCombatTables *self)
{
  self->equal_succeeds = muster_ruleset_get_figure (rules, "combat-options", "equal-succeeds");
  self->check_die = FIGURE ("check-die");
  self->hit_die = FIGURE ("hit-die");
  self->damage_die = FIGURE ("damage-die");
  self->initiative_die = FIGURE ("initiative-die");
  self->charisma = FIGURE ("charisma");
  self->rounds = FIGURE ("rounds");
  self->rallies = FIGURE ("rallies");
  self->feet_per_speed = FIGURE ("feet-per-speed");
  self->gallop = FIGURE ("gallop");
  self->contact = FIGURE ("contact");
  self->close_range = FIGURE ("close-range");
  self->pistol_range = FIGURE ("pistol-range");
  self->point_blank = FIGURE ("point-blank");
  self->arc = FIGURE ("arc");
  self->moving_target = FIGURE ("moving-target");
  self->smoke_attack = FIGURE ("smoke-attack");
  self->smoke_ac = FIGURE ("smoke-ac");
  self->smoke_rounds = FIGURE ("smoke-rounds");
  self->smoke_feet = FIGURE ("smoke-feet");
  self->heating_rounds = FIGURE ("heating-rounds");
  self->misfire_dice = FIGURE ("misfire-dice");
  self->charge = FIGURE ("charge");
  self->trample = FIGURE ("trample");
  self->bayonets = FIGURE ("bayonets");
  self->grenades = FIGURE ("grenades");
  self->shelter_feet = FIGURE ("shelter-feet");
  self->shelter_percent = FIGURE ("shelter-percent");
  self->rubble_cover = FIGURE ("rubble-cover");
  self->wall_height = FIGURE ("wall-height");
  self->fire_dice = FIGURE ("fire-dice");
}

void
muster_combat_tables_read (const MusterRuleset *rules, gpointer tables)
{
  MusterCombatTables *self = tables;

  for (int i = 0; i < MUSTER_N_SIZES; i++)
    read_size (rules, muster_size_terms[i], &self->sizes[i]);
  for (int i = MUSTER_VARIANT_FUSILIERS; i < MUSTER_N_VARIANTS; i++)
    read_variant (rules, muster_variant_terms[i], &self->variants[i]);
  for (int i = 0; i < MUSTER_N_FORMATIONS; i++)
    self->formations[i] = read_formation (rules, muster_formation_terms[i]);
  for (int i = 0; i < MUSTER_N_TRAITS; i++)
    self->traits[i] = read_trait (rules, muster_trait_terms[i]);
  for (int i = MUSTER_ATTACK_GRENADES; i < MUSTER_N_ATTACKS; i++)
    self->weapons[i] = read_weapon (rules, muster_attack_terms[i]);
  for (int i = 0; i < MUSTER_N_TERRAINS; i++)
    self->terrains[i] = read_terrain (rules, muster_terrain_get_term (i));
  for (int i = 0; i < MUSTER_N_STRUCTURE_KINDS; i++)
    self->structures[i] = read_structure (rules, muster_structure_terms[i]);
  for (int i = 0; i < MUSTER_N_EFFECTS; i++)
    self->effects[i] = read_effect (rules, muster_effect_terms[i]);

  read_figures (rules, self);
}
