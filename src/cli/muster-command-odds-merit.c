/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "muster-commands.h"
#include "muster-merit-odds.h"
#include "muster-output.h"
#include "muster-terms.h"

#define MAX_SCORE 999

/* The options as they were typed. */
typedef struct {
  char *rank;
  char *attributes;
  char *strategy;
  char *alignment;
  char *decorations;
  char *race_prejudice;
  char *status;
} Options;

static void
options_clear (Options *self)
{
  g_free (self->rank);
  g_free (self->attributes);
  g_free (self->strategy);
  g_free (self->alignment);
  g_free (self->decorations);
  g_free (self->race_prejudice);
  g_free (self->status);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

static gboolean
parse_claim (const MusterRuleset *rules,
             const Options *given,
             MusterMeritClaim *claim,
             GError **error)
{
  const MusterTable *ranks = muster_ruleset_get_table (rules, "merit-ranks");
  const MusterField *race = muster_record_type_lookup_field (&muster_merit_type, "race-prejudice");
  g_autoptr (GPtrArray) ids = g_ptr_array_new_null_terminated (ranks->n_rows, NULL, TRUE);
  int alignment = 0;
  gboolean ok;

  for (int i = 0; i < ranks->n_rows; i++)
    g_ptr_array_add (ids, (gpointer) ranks->rows[i].id);

  ok = muster_option_require ("rank", given->rank, error) &&
       muster_option_parse_choice ("rank", given->rank, (const char **) ids->pdata, &claim->row,
                                   error) &&
       muster_option_require ("attributes", given->attributes, error) &&
       muster_option_parse_number ("attributes", given->attributes, 0, MAX_SCORE,
                                   &claim->attributes, error) &&
       (muster_table_get_int (ranks, claim->row, "strategy") == 0 ||
        muster_option_require ("strategy", given->strategy, error)) &&
       muster_option_parse_number ("strategy", given->strategy, 0, MAX_SCORE, &claim->strategy,
                                   error) &&
       muster_option_parse_choice ("alignment",
                                   muster_same (given->alignment, "neutral") ||
                                       muster_same (given->alignment, "neutral-neutral")
                                     ? "true-neutral"
                                     : given->alignment,
                                   muster_ethos_terms, &alignment, error) &&
       muster_option_parse_number ("decorations", given->decorations, 0, MAX_SCORE,
                                   &claim->decorations, error) &&
       muster_option_parse_number ("race-prejudice", given->race_prejudice, race->min, race->max,
                                   &claim->race_prejudice, error) &&
       muster_option_parse_number ("status", given->status, -MAX_SCORE, MAX_SCORE,
                                   &claim->status_score, error);

  claim->alignment = alignment;
  claim->counts_status = given->status != NULL;
  claim->status_bonus = claim->status_score;

  return ok;
}

static void
print_json (gboolean eligible, const MusterSum *chance)
{
  g_autoptr (JsonBuilder) json = json_builder_new ();

  json_builder_begin_object (json);
  muster_json_add_boolean (json, "eligible", eligible);
  muster_json_add_int (json, "chance", eligible ? muster_sum_get_total (chance) : 0);
  json_builder_end_object (json);

  muster_json_print (json);
}

static void
add_line (MusterColumns *columns, const char *label, char *value)
{
  muster_columns_add (columns, label, value, NULL);
  g_free (value);
}

static void
print_text (const MusterRuleset *rules, const MusterMeritClaim *claim, const MusterSum *chance)
{
  g_autoptr (MusterColumns) columns = muster_columns_new ();

  for (int i = 0; i < chance->n_parts; i++)
    add_line (columns, muster_term_get_label (chance->parts[i].term),
              g_strdup_printf (i == 0 ? "%d" : "%+d", chance->parts[i].value));

  add_line (columns, _ ("Chance at a vacancy"),
            g_strdup_printf (_ ("%d%%"), muster_sum_get_total (chance)));
  add_line (columns, _ ("Mean years’ wait in war"),
            g_strdup_printf ("%.1f", muster_merit_get_wait (rules, claim, TRUE)));
  if (muster_merit_get_wait (rules, claim, FALSE) > 0)
    add_line (columns, _ ("Mean years’ wait in peace"),
              g_strdup_printf ("%.1f", muster_merit_get_wait (rules, claim, FALSE)));
  muster_columns_print (columns);
}

static gboolean
run_odds_merit (MusterCall *call, GError **error)
{
  g_autoptr (MusterRuleset) rules = muster_ruleset_new_built_in ();
  g_auto (Options) given = { 0 };
  MusterMeritClaim claim = { 0 };
  gboolean as_json = FALSE;
  const char *bar;
  MusterSum chance;
  /* clang-format off */
  const GOptionEntry options[] = {
    MUSTER_OPTION ("rank", &given.rank, N_("The rank sought, from patrol-leader to general"), N_("RANK")),
    MUSTER_OPTION ("attributes", &given.attributes, N_("Intelligence, Wisdom and Charisma together"), "N"),
    MUSTER_OPTION ("strategy", &given.strategy, N_("His Strategy"), N_("PERCENT")),
    MUSTER_OPTION ("alignment", &given.alignment, N_("From lawful-good to chaotic-evil"), N_("WORD")),
    MUSTER_OPTION ("decorations", &given.decorations, N_("His medals"), "N"),
    MUSTER_SWITCH ("knighted", &claim.is_knight, N_("He is a knight")),
    MUSTER_SWITCH ("sex-prejudice", &claim.meets_sex_prejudice, N_("He meets prejudice of sex")),
    MUSTER_OPTION ("race-prejudice", &given.race_prejudice, N_("What prejudice of race costs him"), "N"),
    MUSTER_OPTION ("status", &given.status, N_("Charisma from status; for a general, the status score"), "N"),
    MUSTER_SWITCH ("json", &as_json, N_("Print JSON")),
    G_OPTION_ENTRY_NULL,
  };
  /* clang-format on */

  if (!muster_call_parse (call, options, error) || !parse_claim (rules, &given, &claim, error))
    return FALSE;

  bar = muster_merit_find_bar (rules, &claim);
  chance = muster_merit_get_chance (rules, &claim);
  if (as_json)
    print_json (bar == NULL, &chance);
  else if (bar != NULL)
    g_print (_ ("Not eligible. %s.\n"), muster_term_get_label (bar));
  else
    print_text (rules, &claim, &chance);

  return TRUE;
}

/* clang-format off */
const MusterCommand muster_command_odds_merit = {
  .name = "merit",
  .synopsis = N_("--rank RANK --attributes N --strategy PERCENT"),
  .summary = N_("One man’s chance of promotion by merit"),
  .run = run_odds_merit,
};
/* clang-format on */
