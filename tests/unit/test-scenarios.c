/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gstdio.h>

#include "muster-game-schema.h"
#include "muster-scenario.h"
#include "muster-trials.h"
#include "muster-xml-reader.h"
#include "zone-fixture.h"

/* One element a line. */
static const char sound[] =
  "<scenario version='1' system='zone' name='Test' attacker='A' defender='D'>\n"
  "<zone-field/>\n"
  "<zone ground='hills'/>\n"
  "<zone/>\n"
  "<zone/>\n"
  "<zone-army commander-value='3'/>\n"
  "<zone-army commander-value='4'/>\n"
  "<zone-unit name='Foot' side='attacker' men='100'/>\n"
  "<zone-unit name='Levy' side='defender' training='irregular' men='90'/>\n"
  "</scenario>\n";

static MusterBattle *
parse (const char *text, GError **error)
{
  g_autoptr (MusterRuleset) rules = muster_ruleset_new_built_in ();
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);

  return muster_scenario_read (stream, "test.xml", rules, NULL, error);
}

static void
test_refusals (void)
{
  static const struct {
    const char *from, *to;
    int line;
    const char *reason;
  } cases[] = {
    { "version='1'", "version='2'", 1, "newer version" },
    { "system='zone'", "system='naval'", 1, "“naval”" },
    { " name='Test'", "", 1, "“name” needs a value" },
    { "<scenario", "<!DOCTYPE scenario><scenario", 1, "" },
    { "<zone-field/>", "<zone-field><zone/></zone-field>", 2, "does not belong" },
    { "<zone-field/>", "", 1, "exactly 1 of <zone-field>" },
    { "<zone-field/>", "<zone-field/><zone/>", 5, "exactly 3 of <zone>, not 4" },
    { "ground='hills'", "ground='lava'", 3, "“lava”" },
    { "ground='hills'", "attacker-higher='true' defender-higher='true'", 3, "Only one side" },
    { "ground='hills'", "attacker-works='hasty-camp'", 3, "Only the defender" },
    { "ground='hills'", "attacker-works='prepared-defences'", 3, "needs 12 hours" },
    { "ground='hills'", "defender-works='hasty-camp'", 3, "needs 24 hours" },
    { "ground='hills'", "defender-works='prepared-defences'", 3, "artificer" },
    { "ground='hills'", "defender-works='superb-defences'", 3, "not good enough" },
    { "ground='hills'", "defender-works='superb-camp'", 3, "not good enough" },
    { "<zone/>", "<zone defender-works='hasty-defences'/>", 4, "No unit" },
    { "commander-value='4'", "commander-value='7'", 7, "from 1 to 6" },
    { "commander-value='4'", "commander-value='4' ambush='true'", 7, "forester" },
    { "men='100'", "men='0'", 8, "from 1 to" },
    { "men='100'", "", 8, "“men” needs a value" },
    { "men='100'", "men='100' dead='3'", 8, "dead" },
    { "men='100'", "men='100' pressed='101'", 8, "Foot: It has more wounded" },
    { "men='100'", "men='100' lances='true'", 8, "Only cavalry" },
    { "men='100'", "men='100' box='left-support'", 8, "missile weapons" },
    { "men='100'", "men='100' box='rally-box'", 8, "has broken" },
    { "men='100'", "men='100' box='reserve-1'", 6, "front zone" },
    { "side='defender'", "side='attacker'", 1, "D has no troops" },
    { "</scenario>", "", 11, "damaged" },
  };
  g_autoptr (MusterBattle) accepted = parse (sound, NULL);

  g_assert_nonnull (accepted);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GString) text = g_string_new (sound);
    g_autofree char *place = g_strdup_printf ("test.xml, line %d:", cases[i].line);
    g_autoptr (GError) error = NULL;

    g_assert_cmpuint (g_string_replace (text, cases[i].from, cases[i].to, 1), ==, 1);
    g_assert_null (parse (text->str, &error));
    if (!g_str_has_prefix (error->message, place) ||
        strstr (error->message, cases[i].reason) == NULL)
      g_test_fail_printf ("%s gave “%s”", cases[i].to, error->message);
  }
}

static void
test_irregulars_at_night (void)
{
  g_autoptr (MusterBattle) battle = parse (sound, NULL);

  zone_set (battle, muster_zone_get_field (battle), "night-attack");
  g_assert_true (muster_battle_check_ready (battle, NULL, NULL));
  zone_set (battle, muster_zone_get_unit (battle, 0), "training=irregular");
  g_assert_false (muster_battle_check_ready (battle, NULL, NULL));
  zone_set (battle, muster_zone_get_unit (battle, 0), "night-trained");
  g_assert_true (muster_battle_check_ready (battle, NULL, NULL));
}

static void
assert_same_parts (const MusterBattle *a, const MusterBattle *b)
{
  g_assert_true (muster_record_equal (&a->head, &b->head));
  for (int i = 0; a->system->part_types[i] != NULL; i++) {
    g_assert_cmpuint (a->parts[i]->len, ==, b->parts[i]->len);
    for (int j = 0; j < (int) a->parts[i]->len; j++)
      g_assert_true (
        muster_record_equal (muster_battle_lookup_part (a, a->system->part_types[i], j),
                             muster_battle_lookup_part (b, a->system->part_types[i], j)));
  }
}

static void
test_save_and_load (void)
{
  g_autoptr (MusterBattle) battle = parse (sound, NULL);
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autoptr (GFile) file = g_file_new_build_filename (folder, "scenario.xml", NULL);
  g_autoptr (MusterBattle) loaded = NULL;

  muster_battle_set_field (battle, &battle->head, "description", "<b>\"A\" & 'B'</b>\n%s", NULL);
  g_assert_true (muster_scenario_save (battle, file, NULL, NULL));
  loaded = muster_scenario_load (file, battle->rules, NULL, NULL);
  assert_same_parts (battle, loaded);
  g_assert_true (g_file_delete (file, NULL, NULL));

  muster_battle_remove_part (battle, &muster_zone_unit_type, 1);
  g_assert_false (muster_scenario_save (battle, file, NULL, NULL));
  g_assert_cmpint (g_rmdir (folder), ==, 0);
}

static void
test_bundled_files_fit_the_schema (void)
{
  g_autoptr (MusterRuleset) rules = muster_ruleset_new_built_in ();
  g_autoptr (GPtrArray) bundled = muster_scenario_list_bundled (rules);
  g_autofree char *schema = muster_scenario_schema_dup ();
  g_autofree char *installed = NULL;
  g_autofree char *folder = g_test_build_filename (G_TEST_DIST, "..", "data", "scenarios", NULL);
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  const char *name;
  guint n_files = 0;

  g_assert_true (g_file_get_contents (
    g_test_get_filename (G_TEST_DIST, "..", "data", "schemas", "scenario.rng", NULL), &installed,
    NULL, NULL));
  if (!g_str_equal (installed, schema))
    g_test_fail_printf ("Run: tests/tools/write-schema scenario > data/schemas/scenario.rng");

  while ((name = g_dir_read_name (files)) != NULL) {
    g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);
    g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, NULL);
    g_autoptr (GError) error = NULL;

    if (!g_str_has_suffix (name, ".gresource.xml")) {
      muster_xml_validate (G_INPUT_STREAM (stream), name, schema, &error);
      g_assert_no_error (error);
      n_files++;
    }
  }

  g_assert_cmpuint (bundled->len, ==, n_files);
}

static void
test_bundled_are_evenly_matched (void)
{
  g_autoptr (MusterRuleset) rules = muster_ruleset_new_built_in ();
  g_autoptr (GPtrArray) bundled = muster_scenario_list_bundled (rules);

  MUSTER_FOR_EACH (MusterBattle, scenario, bundled) {
    MusterTrials trials;

    if (scenario->system != &muster_zone_system)
      continue;

    g_assert_true (muster_trials_run (scenario, 1, 1000, &trials, NULL, NULL, NULL, NULL));
    g_assert_cmpint (trials.outcomes[MUSTER_OUTCOME_ATTACKER_WINS], >, 430);
    g_assert_cmpint (trials.outcomes[MUSTER_OUTCOME_DEFENDER_WINS], >, 430);
  }
}

static void
test_trials_are_seeded (void)
{
  g_autoptr (MusterBattle) battle = parse (sound, NULL);
  MusterTrials first, again, other;
  int in_bands = 0;

  muster_trials_run (battle, 7, 200, &first, NULL, NULL, NULL, NULL);
  muster_trials_run (battle, 7, 200, &again, NULL, NULL, NULL, NULL);
  muster_trials_run (battle, 8, 200, &other, NULL, NULL, NULL, NULL);

  g_assert_false (muster_battle_has_started (battle));
  g_assert_cmpfloat (first.sides[ATTACKER].mean_lost, ==, again.sides[ATTACKER].mean_lost);
  g_assert_cmpfloat (first.sides[ATTACKER].mean_lost, !=, other.sides[ATTACKER].mean_lost);
  g_assert_cmpint (first.outcomes[MUSTER_OUTCOME_ATTACKER_WINS] +
                     first.outcomes[MUSTER_OUTCOME_DEFENDER_WINS] +
                     first.outcomes[MUSTER_OUTCOME_DRAW],
                   ==, 200);

  for (int i = 0; i < MUSTER_N_LOSS_BANDS; i++)
    in_bands += first.sides[DEFENDER].bands[i];
  g_assert_cmpint (in_bands, ==, 200);
}

static void
cancel_cb (int n_done, int n_trials, gpointer cancellable)
{
  g_assert_cmpint (n_done, <, n_trials / 10);
  g_cancellable_cancel (cancellable);
}

static void
test_trials_can_be_cancelled (void)
{
  g_autoptr (MusterBattle) battle = parse (sound, NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  MusterTrials trials;

  g_assert_false (
    muster_trials_run (battle, 1, 1000, &trials, cancel_cb, cancellable, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_silent_dice_are_fair (void)
{
  g_autoptr (MusterBattle) battle = zone_battle ();
  int counts[6] = { 0 };

  /* Each trial's first roll, where a weak way of seeding would show. */
  for (int trial = 0; trial < 60000; trial++) {
    MusterBattleDice dice = muster_battle_dice_silent (1, trial);

    counts[muster_battle_roll (battle, &dice, MUSTER_NEWS (ZONE_FIRST_ROLL), &(MusterRoll){ 1 })
             .total -
           1]++;
  }

  /* Four standard deviations. */
  for (gsize face = 0; face < G_N_ELEMENTS (counts); face++)
    g_assert_cmpint (ABS (counts[face] - 10000), <, 366);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/scenarios/refusals", test_refusals);
  g_test_add_func ("/scenarios/irregulars-at-night", test_irregulars_at_night);
  g_test_add_func ("/scenarios/save-and-load", test_save_and_load);
  g_test_add_func ("/scenarios/bundled-files-fit-the-schema", test_bundled_files_fit_the_schema);
  g_test_add_func ("/scenarios/bundled-are-evenly-matched", test_bundled_are_evenly_matched);
  g_test_add_func ("/scenarios/trials-are-seeded", test_trials_are_seeded);
  g_test_add_func ("/scenarios/trials-can-be-cancelled", test_trials_can_be_cancelled);
  g_test_add_func ("/scenarios/silent-dice-are-fair", test_silent_dice_are_fair);

  return g_test_run ();
}
