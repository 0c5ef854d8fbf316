/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "muster-commands.h"
#include "muster-front-odds.h"
#include "muster-order.h"
#include "muster-output.h"

#define PERCENT 100

/* The options as they were typed. */
typedef struct {
  char *rank;
  char *regiment;
  char *deployment;
  char *result;
  char *objective;
  char *death;
  char *endurance;
  gboolean never_poltroon;
  gboolean as_json;
} Options;

static void
options_clear (Options *self)
{
  g_free (self->rank);
  g_free (self->regiment);
  g_free (self->deployment);
  g_free (self->result);
  g_free (self->objective);
  g_free (self->death);
  g_free (self->endurance);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

/* Leaves @row as it is for a NULL @text. */
static gboolean
parse_row (const char *name,
           const char *text,
           const MusterTable *table,
           const char **row,
           GError **error)
{
  g_autofree const char **ids = g_new0 (const char *, table->n_rows + 1);
  int choice = -1;

  for (int i = 0; i < table->n_rows; i++)
    ids[i] = table->rows[i].id;
  if (!muster_option_parse_choice (name, text, ids, &choice, error))
    return FALSE;

  if (choice >= 0)
    *row = ids[choice];

  return TRUE;
}

static gboolean
parse_post (MusterGame *game, const Options *options, MusterFactors *factors, GError **error)
{
  const MusterTable *regiments =
    muster_ruleset_get_table (muster_game_get_rules (game), "regiments");
  const char *regiment = NULL;
  int above_private = 0;
  MusterRank rank;

  if (!muster_option_require ("rank", options->rank, error) ||
      !muster_option_parse_choice ("rank", options->rank, muster_rank_terms + MUSTER_RANK_PRIVATE,
                                   &above_private, error) ||
      !parse_row ("regiment", options->regiment, regiments, &regiment, error))
    return FALSE;

  rank = MUSTER_RANK_PRIVATE + above_private;
  factors->post_row = muster_front_get_rank_row (rank);

  /* A general serves with his formation, whatever regiment he came from. */
  if (rank > MUSTER_RANK_COLONEL)
    return TRUE;

  factors->regiment = muster_army_lookup (game, regiment);

  return muster_option_require ("regiment", regiment, error);
}

static gboolean
parse_station (MusterGame *game, const Options *options, MusterFactors *factors, GError **error)
{
  const MusterRuleset *rules = muster_game_get_rules (game);
  const MusterTable *results = muster_ruleset_get_table (rules, "front-targets");
  const MusterArgument *death = muster_order_kind_get_info (MUSTER_ORDER_DEATH_DIE)->arguments;
  int deployment = 0;

  *factors =
    (MusterFactors){ .endurance_percent = PERCENT, .never_poltroon = options->never_poltroon };
  if (!parse_post (game, options, factors, error) ||
      !muster_option_require ("deployment", options->deployment, error) ||
      !muster_option_parse_choice ("deployment", options->deployment, muster_deployment_terms,
                                   &deployment, error))
    return FALSE;
  factors->deployment = deployment;

  return muster_option_require ("result", options->result, error) &&
         muster_option_parse_number ("result", options->result, 1, results->n_rows,
                                     &factors->result, error) &&
         parse_row ("objective", options->objective,
                    muster_ruleset_get_table (rules, "objective-modifiers"), &factors->objective,
                    error) &&
         muster_option_parse_number ("death", options->death, death->min, death->max,
                                     &factors->death_die, error) &&
         muster_option_parse_number ("endurance", options->endurance, 0, PERCENT,
                                     &factors->endurance_percent, error);
}

static void
print_json (const MusterFrontOdds *odds)
{
  g_autoptr (JsonBuilder) json = json_builder_new ();

  json_builder_begin_object (json);
  json_builder_begin_object (json_builder_set_member_name (json, "targets"));
  for (MusterTarget target = 0; target < MUSTER_N_TARGETS; target++)
    muster_json_add_int (json, muster_target_columns[target], odds->targets[target]);
  json_builder_end_object (json);

  muster_json_add_double (json, "dead", odds->dead);
  muster_json_add_double (json, "captured", odds->captured);
  muster_json_add_double (json, "mention", odds->mention);
  muster_json_add_double (json, "loot", odds->loot);
  json_builder_end_object (json);

  muster_json_print (json);
}

static void
print_text (const MusterFrontOdds *odds)
{
  static const char *const labels[MUSTER_N_TARGETS] = { N_ ("Death target"), N_ ("Mention target"),
                                                        N_ ("Promotion target"),
                                                        N_ ("Loot target") };
  g_autoptr (MusterColumns) columns = muster_columns_new ();
  g_autofree char *loot = g_strdup_printf ("%.1f", odds->loot);

  for (MusterTarget target = 0; target < MUSTER_N_TARGETS; target++) {
    g_autofree char *number = g_strdup_printf ("%d", odds->targets[target]);

    muster_columns_add (columns, _ (labels[target]), number, NULL);
  }

  muster_columns_add_chance (columns, _ ("Killed"), odds->dead);
  muster_columns_add_chance (columns, _ ("Captured"), odds->captured);
  muster_columns_add_chance (columns, _ ("Mentioned"), odds->mention);
  muster_columns_add (columns, _ ("Mean loot in crowns"), loot, NULL);
  muster_columns_print (columns);
}

static gboolean
run_odds_front (MusterCall *call, GError **error)
{
  g_auto (Options) given = { 0 };
  g_autoptr (MusterGame) game = NULL;
  MusterFactors factors;
  MusterFrontOdds odds;
  const GOptionEntry options[] = {
    MUSTER_OPTION ("rank", &given.rank, N_ ("From private to field-marshal"), N_ ("RANK")),
    MUSTER_OPTION ("regiment", &given.regiment, N_ ("Such as KM or 13th; generals need none"),
                   N_ ("ID")),
    MUSTER_OPTION ("deployment", &given.deployment, N_ ("One of assault, defence, field and siege"),
                   N_ ("WORD")),
    MUSTER_OPTION ("result", &given.result, N_ ("His unit’s Battle Result"), "N"),
    MUSTER_OPTION ("objective", &given.objective,
                   N_ ("One of standard, promotion, mention and plunder"), N_ ("WORD")),
    MUSTER_OPTION ("death", &given.death, N_ ("The death target that he asks for"), "N"),
    MUSTER_SWITCH ("never-poltroon", &given.never_poltroon,
                   N_ ("Never let --death raise the target")),
    MUSTER_OPTION ("endurance", &given.endurance, N_ ("The endurance that he has left"),
                   N_ ("PERCENT")),
    MUSTER_SWITCH ("json", &given.as_json, N_ ("Print JSON")),
    G_OPTION_ENTRY_NULL,
  };

  if (!muster_call_parse (call, options, error))
    return FALSE;

  /* A new game has the regiments as the rules give them. */
  game = muster_game_new (error);
  if (game == NULL || !parse_station (game, &given, &factors, error))
    return FALSE;

  odds = muster_front_get_odds (muster_game_get_rules (game), &factors);
  if (given.as_json)
    print_json (&odds);
  else
    print_text (&odds);

  return TRUE;
}

const MusterCommand muster_command_odds_front = {
  .name = "front",
  .synopsis = N_ ("--rank RANK --regiment ID --deployment WORD --result N"),
  .summary = N_ ("One man’s chances in a month at the front"),
  .run = run_odds_front,
};
