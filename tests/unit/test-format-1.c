/* SPDX-License-Identifier: MIT */

/* tests/data/format-1.muster is frozen, and every later Muster must pass these on it.
 *
 * Its March was run, published and followed by an edit. Then it was rewound, and run again as far
 * as the Battle Results, with one more edit and one roll overruled. */

#include "config.h"

#include "intake.h"
#include "muster-duel-records.h"
#include "muster-fight.h"
#include "muster-game-file.h"
#include "muster-game-format.h"
#include "muster-game-schema.h"
#include "muster-inputs.h"
#include "muster-message.h"
#include "muster-publishing.h"
#include "muster-store.h"
#include "muster-xml-reader.h"
#include "saving.h"

#define MARCH MUSTER_MONTH (1630, 3)

static GFile *
new_file (void)
{
  return g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "data", "format-1.muster", NULL));
}

static MusterGame *
open_game (void)
{
  g_autoptr (GFile) file = new_file ();
  g_autoptr (GError) error = NULL;
  MusterGame *game = muster_game_load (file, NULL, &error);

  g_assert_no_error (error);

  return game;
}

/* What `muster-cli check` does. */
static void
assert_sound (MusterGame *game)
{
  g_autofree char *schema = muster_game_schema_dup ();
  g_autofree char *text = saving_write (game);
  g_autoptr (GInputStream) stream =
    g_memory_input_stream_new_from_data (text, (gssize) strlen (text), NULL);
  g_autoptr (GError) error = NULL;

  if (muster_game_check (game, &error) && muster_game_check_journal (game, &error))
    muster_xml_validate (stream, "format-1.muster", schema, &error);
  g_assert_no_error (error);
}

static void
test_every_type (void)
{
  g_autoptr (MusterGame) game = open_game ();

  for (int i = 0; muster_record_types[i] != NULL; i++) {
    g_autoptr (GPtrArray) records = muster_game_list (game, muster_record_types[i], NULL);

    if (records->len == 0)
      g_test_fail_printf ("No frozen game has a <%s>", muster_record_types[i]->name);
  }
}

typedef struct {
  MusterGame *game;
  gboolean in_journal;
  guint n_records;
  guint n_events;
} Comparison;

static gboolean
compare_cb (const MusterXmlElement *element, gpointer user_data, GError **error)
{
  Comparison *self = user_data;
  const GPtrArray *events = muster_journal_get_events (muster_game_get_journal (self->game));
  const char *id = muster_xml_element_lookup (element, "id");
  const MusterRecord *record;

  if (element->depth == 1)
    self->in_journal = muster_same (element->name, "journal");

  if (element->depth == 1 && id != NULL) {
    record = muster_game_lookup (self->game, muster_record_type_lookup (element->name), id);
    self->n_records++;
  } else if (self->in_journal && muster_same (element->name, "event")) {
    g_assert_cmpuint (self->n_events, <, events->len);
    record = events->pdata[self->n_events++];
  } else {
    return TRUE;
  }

  g_assert_nonnull (record);
  for (int i = id != NULL; i < element->n_attributes; i++) {
    const MusterXmlAttribute *attribute = &element->attributes[i];
    const MusterField *field = muster_record_type_lookup_field (record->type, attribute->name);
    MusterFieldScratch scratch;

    g_assert_cmpstr (muster_field_format (field, record, &scratch), ==, attribute->value);
  }

  return TRUE;
}

/* An upgrade that converts a field will have to make an exception for it here. */
static void
assert_whole (MusterGame *game)
{
  g_autoptr (GFile) file = new_file ();
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, NULL);
  const MusterLog *log = muster_game_get_log (game);
  Comparison comparison = { game };

  g_assert_true (
    muster_xml_read (G_INPUT_STREAM (stream), "", compare_cb, &comparison, NULL, NULL));
  g_assert_cmpuint (comparison.n_records, ==, 810);
  g_assert_cmpuint (comparison.n_events, ==, 91);
  g_assert_cmpuint (g_slist_length ((GSList *) log->done), ==, 20);
  g_assert_cmpuint (g_slist_length ((GSList *) log->waiting), ==, 1);
  g_assert_cmpuint (g_slist_length ((GSList *) log->replaced), ==, 27);
}

static void
test_opens_whole (void)
{
  g_autoptr (MusterGame) game = open_game ();
  g_autoptr (MusterGame) reopened = saving_reopen (game);
  g_autofree char *saved = saving_write (game);

  assert_whole (game);
  assert_sound (game);
  assert_whole (reopened);
  saving_assert_is (reopened, saved);
}

static void
test_values (void)
{
  g_autoptr (MusterGame) game = open_game ();
  const MusterSheet *armand = muster_sheet_lookup (game, "AdT");
  const MusterDuel *duel = muster_game_lookup (game, &muster_duel_type, "1630-03|1|ÉdB|JdV");
  const MusterDispatch *dispatch = muster_dispatch_lookup (game, armand, MUSTER_SCOPE_MONTH);
  g_autoptr (GPtrArray) orders = muster_orders_list (game, armand);
  g_autoptr (GPtrArray) notes = muster_note_list (game, armand);

  g_assert_cmpstr (muster_game_get_state (game)->name, ==, "Format <1> & “Friends”");
  g_assert_cmpstr (muster_runner_get_next_step (game)->id, ==, "fates");
  g_assert_cmpint (muster_ruleset_get_int (muster_game_get_rules (game), "medals", "WX", "pension"),
                   ==, 30);

  g_assert_cmpstr (armand->name, ==, "Armand de Trévières");
  g_assert_cmpint (armand->rank, ==, MUSTER_RANK_CAPTAIN);
  g_assert_true (fixture_holder (game, "KM-A-commander") == armand);
  g_assert_cmpstr (((MusterNote *) notes->pdata[0])->text, ==, "Away in April.\nAsk \"why\".");

  g_assert_cmpuint (orders->len, ==, 3);
  g_assert_cmpstr (dispatch->press, ==, "Keep the cafés warm.");
  g_assert_cmpstr (muster_dispatch_get_message (game, dispatch)->from, ==, "player1@example.org");
  g_assert_cmpstr (muster_edition_get (game, MARCH)->deadline, ==, "Friday noon");

  g_assert_cmpstr (duel->men[duel->winner].who, ==, "ÉdB");
  g_assert_cmpint (duel->ending, ==, MUSTER_ENDING_SURRENDER);
  g_assert_nonnull (muster_affair_lookup (game, "AdT", "JdV"));
}

static void
test_battles_go_on (void)
{
  static const struct {
    const char *id;
    const char *system;
    int men;
    int lost;
  } attackers[] = { { "battle-0001", "zone", 700 + 300, 88 + 35 + 52 + 5 + 5 + 10 + 1 },
                    { "battle-0002", "unit", 100, 0 } };
  g_autoptr (MusterGame) game = open_game ();

  for (gsize i = 0; i < G_N_ELEMENTS (attackers); i++) {
    const MusterFight *fight = muster_fight_lookup (game, attackers[i].id);
    g_autoptr (MusterBattle) battle = muster_fight_load (game, fight, MUSTER_MOMENT_NOW);
    MusterTally tally = muster_battle_count_side (battle, MUSTER_SIDE_ATTACKER);

    g_assert_cmpstr (battle->system->id, ==, attackers[i].system);
    g_assert_cmpint (battle->head.round, ==, 2);
    g_assert_false (muster_battle_is_over (battle));
    g_assert_cmpint (tally.men, ==, attackers[i].men);
    g_assert_cmpint (muster_tally_get_lost (&tally), ==, attackers[i].lost);

    g_assert_true (muster_fight_advance (game, fight, MUSTER_ADVANCE_END, NULL));
    g_assert_cmpint (muster_fight_get_head (game, fight)->outcome, !=, MUSTER_OUTCOME_UNDECIDED);
  }
}

static void
test_rewinds_and_runs_on (void)
{
  g_autoptr (MusterGame) game = open_game ();
  const MusterSheet *etienne = muster_sheet_lookup (game, "ÉdB");
  const MusterSheet *jacques = muster_sheet_lookup (game, "JdV");
  const MusterEvent *result;

  g_assert_true (muster_runner_rewind (game, NULL));
  g_assert_null (muster_game_get_state (game)->step);
  g_assert_cmpint (etienne->cash, ==, 520);
  g_assert_cmpint (etienne->horses, ==, 0);
  g_assert_cmpint (jacques->damage, ==, 0);
  g_assert_null (muster_game_lookup (game, &muster_duel_type, "1630-03|1|ÉdB|JdV"));

  /* The orders, the answer, the GM's dice and both edits come to pass again. */
  fixture_run_months (game, 1);
  result = fixture_event (game, MUSTER_EVENT_BATTLE_RESULT_ROLL, "KM");
  g_assert_true (result->overruled);
  g_assert_cmpstr (result->dice, ==, "1");
  g_assert_cmpint (fixture_event (game, MUSTER_EVENT_OTHER_DONE, "ÉdB")->crowns, ==, -20);
  g_assert_nonnull (muster_game_lookup (game, &muster_duel_type, "1630-03|1|ÉdB|JdV"));
  g_assert_cmpint (etienne->horses, ==, 2);
  g_assert_cmpstr (jacques->player, ==, "Player 4");

  fixture_run_months (game, 1);
  assert_sound (game);
}

/* Format 1 had no list of unread lines, and no stamp on a man's orders. */
static void
test_mail_is_upgraded (void)
{
  g_autoptr (GFile) file = new_file ();
  g_autofree char *contents = NULL;
  g_autoptr (GString) text = NULL;
  g_autoptr (GInputStream) stream = NULL;
  g_autoptr (MusterGame) upgraded = NULL, game = NULL;

  g_assert_true (g_file_load_contents (file, NULL, &contents, NULL, NULL, NULL));
  text = g_string_new (contents);
  g_string_replace (text, "buy a horse&#10;", "buy a horse&#10;juggle&#10;", 0);
  stream = g_memory_input_stream_new_from_data (text->str, (gssize) text->len, NULL);
  upgraded = muster_game_read (stream, "old.muster", NULL, NULL);
  g_assert_false (muster_game_get_modified (upgraded));
  g_assert_false (muster_game_undo (upgraded));
  game = saving_reopen (upgraded);
  g_assert_cmpstr (intake_get_sent (game, "JdV")->unread, ==, "juggle");

  g_assert_cmpint (intake_deliver (game, "player1@example.org", "", 20, "\nspy")->hold, ==,
                   MUSTER_HOLD_OVERTAKEN);
  intake_deliver (game, "player1@example.org", "", 22, "\nobjective plunder");
  intake_assert_orders (game, "AdT", "never poltroon;objective plunder;set death die to 10;");
  assert_sound (game);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/format-1/every-type", test_every_type);
  g_test_add_func ("/format-1/opens-whole", test_opens_whole);
  g_test_add_func ("/format-1/values", test_values);
  g_test_add_func ("/format-1/battles-go-on", test_battles_go_on);
  g_test_add_func ("/format-1/rewinds-and-runs-on", test_rewinds_and_runs_on);
  g_test_add_func ("/format-1/mail-is-upgraded", test_mail_is_upgraded);

  return g_test_run ();
}
