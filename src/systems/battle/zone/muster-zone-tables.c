/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-zone-tables.h"

static MusterPart
read_line (const MusterRuleset *rules, const char *table, const char *row)
{
  return (MusterPart){ row, muster_ruleset_get_int (rules, table, row, "value") };
}

/* A term that has no row is worth nothing. */
static void
read_lines (const MusterRuleset *rules,
            const char *table,
            const char *const *rows,
            MusterPart *lines)
{
  for (int i = 0; rows[i] != NULL; i++)
    lines[i] = (MusterPart){ rows[i], muster_ruleset_lookup_int (rules, table, rows[i], "value") };
}

static void
read_strategic (const MusterRuleset *rules, MusterZoneStrategic *self)
{
  const char *table = "zone-strategic";

  for (int i = 0; i < MUSTER_N_CIRCUMSTANCES; i++) {
    const MusterField *field = muster_zone_army_get_circumstance (i);

    if (field->kind == MUSTER_FIELD_CHOICE)
      read_lines (rules, table, field->choices, self->circumstances[i]);
    else
      self->circumstances[i][TRUE] = read_line (rules, table, field->name);
  }

  for (int value = 1; value <= MUSTER_MAX_COMMANDER; value++)
    self->commander[value] =
      (MusterPart){ "commander",
                    muster_ruleset_get_int_for (rules, "zone-commander", value, "value") };

  self->regulars = read_line (rules, table, "mostly-regulars");
  self->irregulars = read_line (rules, table, "mostly-irregulars");
  self->no_infantry = read_line (rules, table, "no-enemy-infantry");
  self->no_cavalry = read_line (rules, table, "no-enemy-cavalry");
}

static void
read_tactical (const MusterRuleset *rules, MusterZoneTactical *self)
{
  const char *table = "zone-tactical";

  self->higher = read_line (rules, table, "higher-ground");
  self->hidden = read_line (rules, table, "hidden");
  self->square = read_line (rules, table, "forms-square");
  self->regular_square = read_line (rules, table, "regular-square");
  self->night_regulars = read_line (rules, table, "night-regulars");
  self->night_semi_regulars = read_line (rules, table, "night-semi-regulars");
  self->town = read_line (rules, table, "town-infantry");
  self->familiar_town = read_line (rules, table, "familiar-town");
  self->wet_bows = read_line (rules, table, "wet-bows");
  read_lines (rules, table, muster_works_terms, self->works);
  read_lines (rules, table, muster_room_terms, self->room);
}

static MusterPart
read_penalty (const MusterRuleset *rules, const char *ground, const char *column)
{
  return (MusterPart){ column, muster_ruleset_get_int (rules, "zone-ground", ground, column) };
}

static MusterZoneGround
read_ground (const MusterRuleset *rules, const char *row)
{
  return (MusterZoneGround){
    .heavy_horse = read_penalty (rules, row, "heavy-horse-ground"),
    .light_horse = read_penalty (rules, row, "light-horse-ground"),
    .armoured_foot = read_penalty (rules, row, "armoured-foot-ground"),
    .rounds = { row, muster_ruleset_get_int (rules, "zone-ground", row, "rounds") },
    .allows_shooting = muster_ruleset_get_int (rules, "zone-ground", row, "shoot"),
    .allows_charges = muster_ruleset_get_int (rules, "zone-ground", row, "charge"),
  };
}

static void
read_morale (const MusterRuleset *rules, MusterZoneMorale *self)
{
  const char *table = "zone-morale";

  self->elite = read_line (rules, table, "elite");
  self->fanatic = read_line (rules, table, "fanatic");
  self->steadfast = read_line (rules, table, "steadfast");
  self->homeland = read_line (rules, table, "homeland");
  read_lines (rules, table, muster_training_terms, self->training);
  read_lines (rules, table, muster_grade_terms, self->grade);
}

static void
read_movement (const MusterRuleset *rules, MusterZoneMovement *self)
{
  const char *table = "zone-movement";

  self->elite = read_line (rules, table, "elite");
  self->engaged = read_line (rules, table, "zone-engaged");
  self->crossing = read_line (rules, table, "crossing");
  self->heavy_foot = read_line (rules, table, "heavy-foot");
  self->light_foot = read_line (rules, table, "light-foot");
  self->heavy_horse = read_line (rules, table, "heavy-horse");
  self->light_horse = read_line (rules, table, "light-horse");
  read_lines (rules, table, muster_training_terms, self->training);
  read_lines (rules, table, muster_grade_terms, self->grade);
}

static void
read_breakdown (const MusterRuleset *rules,
                MusterZoneTables *self,
                MusterZoneArm arm,
                gboolean lost_roll,
                gboolean lost_ground)
{
  static const char *const arms[] = { "regular-horse", "other-horse", "foot" };
  g_autofree char *row =
    g_strjoin ("-", arms[arm], lost_roll ? "loser" : "victor", lost_ground ? "lost" : "held", NULL);

  for (MusterLoss loss = 0; loss < MUSTER_N_LOSSES; loss++)
    self->breakdown[arm][lost_roll][lost_ground][loss] =
      muster_ruleset_get_int (rules, "zone-breakdown", row, muster_loss_terms[loss]);
}

static void
read_figures (const MusterRuleset *rules, MusterZoneTables *self)
{
  const struct {
    const char *table;
    const char *row;
    int *figure;
  } figures[] = {
    { "zone-orders", "flank", &self->flank },
    { "zone-orders", "zone-shoot", &self->shoot },
    { "zone-orders", "zone-charge", &self->charge },
    { "zone-orders", "lances", &self->lances },
    { "zone-orders", "stopped", &self->stopped },
    { "zone-sequence", "left", &self->left_first },
    { "zone-sequence", "centre", &self->centre_first },
    { "zone-sequence", "leftmost", &self->leftmost_second },
    { "zone-figures", "rounds", &self->rounds },
    { "zone-figures", "pressed", &self->pressed },
    { "zone-figures", "bonus-share", &self->bonus_share },
    { "zone-figures", "penalty-share", &self->penalty_share },
    { "zone-figures", "army-share", &self->army_share },
    { "zone-figures", "morale", &self->morale_target },
    { "zone-figures", "floor", &self->floor },
    { "zone-figures", "rallies", &self->rallies },
    { "zone-figures", "shortest-move", &self->shortest_move },
    { "zone-figures", "night-rounds", &self->night_rounds },
    { "zone-figures", "combat-die", &self->combat_die },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (figures); i++)
    *figures[i].figure = muster_ruleset_get_figure (rules, figures[i].table, figures[i].row);
}

void
muster_zone_tables_read (const MusterRuleset *rules, gpointer tables)
{
  MusterZoneTables *self = tables;

  read_strategic (rules, &self->strategic);
  read_tactical (rules, &self->tactical);
  read_morale (rules, &self->morale);
  read_movement (rules, &self->movement);
  read_lines (rules, "zone-points", muster_class_terms, self->points);
  read_figures (rules, self);
  self->ratio = muster_ruleset_get_table (rules, "zone-ratio");
  self->matrix = muster_ruleset_get_table (rules, "zone-matrix");

  for (MusterGround ground = 0; ground < MUSTER_N_GROUNDS; ground++)
    self->grounds[ground] = read_ground (rules, muster_ground_terms[ground]);

  for (MusterZoneArm arm = 0; arm < MUSTER_N_ZONE_ARMS; arm++)
    for (int lost_roll = FALSE; lost_roll <= TRUE; lost_roll++)
      for (int lost_ground = FALSE; lost_ground <= TRUE; lost_ground++)
        read_breakdown (rules, self, arm, lost_roll, lost_ground);
}
