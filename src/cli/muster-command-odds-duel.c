/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "muster-commands.h"
#include "muster-duel-odds.h"
#include "muster-duellist.h"
#include "muster-output.h"

#define PERCENT 100

enum {
  ATTACK,
  DEFENCE,
  STRENGTH,
  ENDURANCE,
  MAXIMUM,
  EXPERTISE,
  YIELD,
  WEAPON,
  QUARTER,
  N_KEYS
};

/* Those up to the endurance must be given. */
static const char *const keys[] = { "attack",    "defence", "strength", "endurance", "maximum",
                                    "expertise", "yield",   "weapon",   "quarter",   NULL };

/* Sorts the "key=value" @items into @values. */
static gboolean
sort_items (const char *option, GStrv items, const char **values, GError **error)
{
  for (; *items != NULL; items++) {
    char *value = strchr (*items, '=');
    const char *name;
    int key = 0;

    if (value == NULL)
      return muster_fail_usage (
        error, _ ("--%s takes a list such as attack=8,defence=3,strength=11,endurance=176"),
        option);

    *value++ = '\0';
    name = g_strstrip (*items);
    if (!muster_option_parse_choice (option, g_str_equal (name, "defense") ? "defence" : name, keys,
                                     &key, error))
      return FALSE;
    if (values[key] != NULL)
      return muster_fail_usage (error, _ ("--%1$s gives %2$s twice"), option, keys[key]);
    values[key] = g_strstrip (value);
  }

  for (int key = 0; key <= ENDURANCE; key++)
    if (values[key] == NULL)
      return muster_fail_usage (error, _ ("--%1$s needs %2$s=N"), option, keys[key]);

  return TRUE;
}

static gboolean
parse_value (const char *option, int key, const char *text, int *value, GError **error)
{
  static const char *const answers[] = { "yes", "no", NULL };
  g_autofree char *name = g_strconcat (option, " ", keys[key], NULL);

  switch (key) {
  case WEAPON:
    return muster_option_parse_choice (name, text, muster_weapon_terms, value, error);
  case QUARTER:
    return muster_option_parse_choice (name, text, answers, value, error);
  case YIELD:
    return muster_option_parse_number (name, text, 0, PERCENT, value, error);
  case ENDURANCE:
  case MAXIMUM:
    return muster_option_parse_number (name, text, 1, MUSTER_MAX_ENDURANCE, value, error);
  default:
    /* A rating of 0 is left for muster_split_check() to explain. */
    return muster_option_parse_number (name, text, key == EXPERTISE ? 2 : key == STRENGTH,
                                       MUSTER_MAX_RATING, value, error);
  }
}

static gboolean
parse_duellist (const MusterRuleset *rules,
                const char *option,
                const char *text,
                MusterDuellist *man,
                GError **error)
{
  g_auto (GStrv) items = g_strsplit (text ? text : "", ",", -1);
  const char *given[N_KEYS] = { NULL };
  int values[N_KEYS] = { [YIELD] = muster_ruleset_get_figure (rules, "duel", "yield") };

  if (!muster_option_require (option, text, error) || !sort_items (option, items, given, error))
    return FALSE;

  for (int key = 0; key < N_KEYS; key++)
    if (!parse_value (option, key, given[key], &values[key], error))
      return FALSE;

  *man = (MusterDuellist){
    .weapon = values[WEAPON],
    .attack = values[ATTACK],
    .defence = values[DEFENCE],
    .strength = values[STRENGTH],
    .endurance = values[ENDURANCE],
    .max_endurance = given[MAXIMUM] ? values[MAXIMUM] : values[ENDURANCE],
    .yield = values[YIELD],
    .merciless = values[QUARTER],
  };

  if (man->endurance > man->max_endurance)
    return muster_fail_usage (error, _ ("--%s has more endurance than his maximum"), option);
  if (muster_split_check (
        (MusterSplit){ man->attack, man->defence },
        given[EXPERTISE] ? values[EXPERTISE] : MAX (man->attack + man->defence, 2), error))
    return TRUE;

  g_prefix_error (error, "--%s: ", option);

  return FALSE;
}

static void
print_json (const MusterDuelOdds *odds)
{
  g_autoptr (JsonBuilder) json = json_builder_new ();

  json_builder_begin_object (json);
  muster_json_add_double (json, "first_wins", odds->wins[0]);
  muster_json_add_double (json, "second_wins", odds->wins[1]);
  muster_json_add_double (json, "draw", odds->draw);
  muster_json_add_double (json, "first_dies", odds->dies[0]);
  muster_json_add_double (json, "second_dies", odds->dies[1]);
  muster_json_add_double (json, "rounds", odds->rounds);
  json_builder_end_object (json);

  muster_json_print (json);
}

static void
print_text (const MusterDuelOdds *odds)
{
  g_autoptr (MusterColumns) columns = muster_columns_new ();
  g_autofree char *rounds = g_strdup_printf ("%.1f", odds->rounds);

  muster_columns_add_chance (columns, _ ("The first man wins"), odds->wins[0]);
  muster_columns_add_chance (columns, _ ("The second man wins"), odds->wins[1]);
  muster_columns_add_chance (columns, _ ("Draw"), odds->draw);
  muster_columns_add_chance (columns, _ ("The first man dies"), odds->dies[0]);
  muster_columns_add_chance (columns, _ ("The second man dies"), odds->dies[1]);
  muster_columns_add (columns, _ ("Mean number of rounds"), rounds, NULL);
  muster_columns_print (columns);
}

static gboolean
run_odds_duel (MusterCall *call, GError **error)
{
  g_autoptr (MusterRuleset) rules = muster_ruleset_new_built_in ();
  g_autofree char *first = NULL, *second = NULL;
  gboolean as_json = FALSE;
  MusterDuellist men[MUSTER_N_DUELLISTS];
  MusterFencing fencing;
  MusterDuelOdds odds;
  /* clang-format off */
  const GOptionEntry options[] = {
    MUSTER_OPTION ("first", &first, N_("One duellist"), N_("MAN")),
    MUSTER_OPTION ("second", &second, N_("The other"), N_("MAN")),
    MUSTER_SWITCH ("json", &as_json, N_("Print JSON")),
    G_OPTION_ENTRY_NULL,
  };
  /* clang-format on */

  call->description =
    g_strdup (_ ("MAN is a list such as attack=8,defence=3,strength=11,endurance=176. It may add\n"
                 "weapon=sabre, yield=PERCENT (0 for never), quarter=no, maximum=N for the full\n"
                 "endurance of a wounded man, and expertise=N to have the split checked."));

  if (!muster_call_parse (call, options, error) ||
      !parse_duellist (rules, "first", first, &men[0], error) ||
      !parse_duellist (rules, "second", second, &men[1], error))
    return FALSE;

  fencing = muster_fencing_prepare (rules, men);
  if (!muster_duel_get_odds (&fencing, &odds, NULL, error))
    return FALSE;

  if (as_json)
    print_json (&odds);
  else
    print_text (&odds);

  return TRUE;
}

/* clang-format off */
const MusterCommand muster_command_odds_duel = {
  .name = "duel",
  .synopsis = N_("--first MAN --second MAN"),
  .summary = N_("The chances of two men in a duel"),
  .run = run_odds_duel,
};
/* clang-format on */
