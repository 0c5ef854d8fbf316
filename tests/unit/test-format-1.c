/* SPDX-License-Identifier: MIT */

/* tests/data/format-1.muster is frozen, and every later Muster must pass these on it.
 *
 * Its March was run, published and followed by an edit. Then it was rewound, and run again as far
 * as the Battle Results, with one more edit and one roll overruled.
 *
 * So is format-1-long.muster.gz: three years of twelve players. Its last three months had orders of
 * every kind and were run in French, and the last was published. */

#include "config.h"

#include "intake.h"
#include "muster-duel-records.h"
#include "muster-event-text.h"
#include "muster-game-file.h"
#include "muster-game-format.h"
#include "muster-game-schema.h"
#include "muster-gzip.h"
#include "muster-house-rules-file.h"
#include "muster-inputs.h"
#include "muster-merit.h"
#include "muster-message.h"
#include "muster-prices.h"
#include "muster-publishing.h"
#include "muster-saved-battle.h"
#include "muster-store.h"
#include "muster-xml-reader.h"
#include "published.h"
#include "saving.h"

#define MARCH MUSTER_MONTH (1630, 3)
#define SHORT "format-1.muster"
#define LONG "format-1-long.muster.gz"
#define LAST_OF_LONG MUSTER_MONTH (1633, 3)

static GFile *
new_file (const char *name)
{
  return g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "data", name, NULL));
}

static MusterGame *
open_game (const char *name)
{
  g_autoptr (GFile) file = new_file (name);
  g_autoptr (GError) error = NULL;
  MusterGame *game = muster_game_load (file, NULL, &error);

  g_assert_no_error (error);

  return game;
}

#define LATER_TYPES \
  "ban candidacy club earlier-event former lady lapse loan own-row recurring remembered suit title"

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
  g_autoptr (MusterGame) game = open_game (SHORT);

  for (int i = 0; muster_record_types[i] != NULL; i++) {
    g_autoptr (GPtrArray) records = muster_game_list (game, muster_record_types[i], NULL);

    /* Format 1 had no extensions, and none of the later types. */
    if (records->len == 0 && muster_record_types[i]->extends == NULL &&
        !muster_words_contain (LATER_TYPES, muster_record_types[i]->name))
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
is_converted (const MusterXmlElement *element, const char *attribute)
{
  return muster_words_contain ("original published", attribute) ||
         (muster_same (attribute, "text") &&
          muster_same (muster_xml_element_lookup (element, "kind"), "order-barred"));
}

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
    const MusterField *field = muster_record_type_find_field (record->type, attribute->name);
    MusterFieldScratch scratch;

    if (!is_converted (element, attribute->name))
      g_assert_cmpstr (
        muster_field_format (field, muster_game_get_holder (self->game, record, field), &scratch),
        ==, attribute->value);
  }

  return TRUE;
}

static void
assert_holds_all (MusterGame *game, const char *name, guint n_records, guint n_events)
{
  g_autoptr (GFile) file = new_file (name);
  g_autoptr (GInputStream) stream = muster_gzip_open (file, NULL, NULL);
  Comparison comparison = { game };

  g_assert_true (muster_xml_read (stream, "", compare_cb, &comparison, NULL, NULL));
  g_assert_cmpuint (comparison.n_records, ==, n_records);
  g_assert_cmpuint (comparison.n_events, ==, n_events);
}

static void
assert_whole (MusterGame *game)
{
  const MusterLog *log = muster_game_get_log (game);

  assert_holds_all (game, SHORT, 810, 91);
  g_assert_cmpuint (g_slist_length ((GSList *) log->done), ==, 20);
  g_assert_cmpuint (g_slist_length ((GSList *) log->waiting), ==, 1);
  g_assert_cmpuint (g_slist_length ((GSList *) log->replaced), ==, 27);
}

static void
test_opens_whole (void)
{
  g_autoptr (MusterGame) game = open_game (SHORT);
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
  g_autoptr (MusterGame) game = open_game (SHORT);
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
  g_autoptr (MusterGame) game = open_game (SHORT);

  for (gsize i = 0; i < G_N_ELEMENTS (attackers); i++) {
    const MusterSavedBattle *saved = muster_saved_battle_lookup (game, attackers[i].id);
    g_autoptr (MusterBattle) battle = muster_saved_battle_load (game, saved, MUSTER_MOMENT_NOW);
    MusterTally tally = muster_battle_count_side (battle, MUSTER_SIDE_ATTACKER);

    g_assert_cmpstr (battle->system->id, ==, attackers[i].system);
    g_assert_cmpint (battle->head.round, ==, 2);
    g_assert_false (muster_battle_is_over (battle));
    g_assert_cmpint (tally.men, ==, attackers[i].men);
    g_assert_cmpint (muster_tally_get_lost (&tally), ==, attackers[i].lost);

    g_assert_true (muster_saved_battle_advance (game, saved, MUSTER_ADVANCE_END, NULL));
    g_assert_cmpint (muster_saved_battle_get_head (game, saved)->outcome, !=,
                     MUSTER_OUTCOME_UNDECIDED);
  }
}

static void
test_rewinds_and_runs_on (void)
{
  g_autoptr (MusterGame) game = open_game (SHORT);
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

static GString *
read_text (void)
{
  g_autoptr (GFile) file = new_file (SHORT);
  g_autofree char *contents = NULL;

  g_assert_true (g_file_load_contents (file, NULL, &contents, NULL, NULL, NULL));

  return g_string_new (contents);
}

/* Format 1 had no list of unread lines, and no stamp on a man's orders. */
static void
test_mail_is_upgraded (void)
{
  g_autoptr (GString) text = read_text ();
  g_autoptr (GInputStream) stream = NULL;
  g_autoptr (MusterGame) upgraded = NULL, game = NULL;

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

static void
test_long_game_opens_whole (void)
{
  g_autoptr (MusterGame) upgraded = open_game (LONG);
  g_autoptr (MusterGame) game = saving_reopen (upgraded);
  g_autofree char *report = published_report (game, "player", "TdF", LAST_OF_LONG);

  assert_holds_all (game, LONG, 4181, 12126);
  assert_sound (game);

  published_assert_has (report, "The order “Overlook a report”");
  published_assert_lacks (report, "Fermer les yeux");
}

static void
assert_is_published (MusterGame *game)
{
  g_autofree char *fingerprint = muster_edition_dup_fingerprint (game, LAST_OF_LONG);

  g_assert_cmpstr (muster_edition_get (game, LAST_OF_LONG)->published, ==, fingerprint);
}

/* The release's last month, rewound and run by today's code, is event for event what was sent out.
 */
static void
test_long_game_runs_the_same (void)
{
  g_autoptr (MusterGame) game = open_game (LONG);

  assert_is_published (game);
  g_assert_true (muster_runner_rewind (game, NULL));
  fixture_run_months (game, 1);

  assert_is_published (game);
  assert_holds_all (game, LONG, 4181, 12126);
}

static void
test_house_rules_are_renamed (void)
{
  static const char rules[] =
    "<house-rules version='1'><house-rule id='paris/horse/value' value='90'/></house-rules>";
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (rules, -1, NULL);
  g_autoptr (GString) text = read_text ();
  g_autoptr (MusterGame) game = NULL;

  g_string_replace (text, "medals/WX/pension", "paris/groom/value", 0);
  game = saving_read (text->str, NULL);
  g_assert_cmpint (muster_career_get_figure (muster_game_get_rules (game), "groom"), ==, 30);

  g_assert_true (muster_house_rules_read (game, stream, "rules.xml", NULL));
  g_assert_cmpint (muster_career_get_figure (muster_game_get_rules (game), "horse"), ==, 90);
}

static void
test_rewording_holds (void)
{
  g_autoptr (GString) text = read_text ();
  g_autoptr (MusterGame) game = NULL;

  g_string_replace (text, " <journal>",
                    " <rewording id='1630-03|x' original='Old words.' text='New.'/><journal>", 1);
  game = saving_read (text->str, NULL);

  g_assert_true (muster_rewording_is_of (muster_rewording_lookup (game, MARCH, "x"), "Old words."));
}

static void
test_stale_dice_quote_their_roll (void)
{
  g_autoptr (GString) text = read_text ();
  g_autoptr (MusterGame) game = NULL;
  g_autofree char *sentence = NULL;

  g_string_replace (
    text, "<journal>",
    "<journal><events month='1630-02' step='fates'>"
    "<event kind='overrule-stale' who='AdT' text='Jet de mort' choices='let-fall' outcome='let-fall'/>"
    "<event kind='death' who='AdT' sides='6' dice='1 2'/></events>",
    1);
  game = saving_read (text->str, NULL);
  sentence = muster_event_dup_text (game, fixture_event (game, MUSTER_EVENT_OVERRULE_STALE, "AdT"));

  published_assert_has (sentence, "“Death roll for Armand de Trévières”");
}

static void
test_keeps_its_rules (void)
{
  g_autoptr (MusterGame) game = open_game (SHORT);
  const MusterRuleset *rules = muster_game_get_rules (game);

  g_assert_false (muster_ruleset_get_ruling (rules, "one-marshal"));
  g_assert_cmpint (muster_ruleset_get_int (rules, "escape-plans", "plain-plan", "trickery"), ==, 1);
}

/* A Captain of Intelligence 18 should have 51. One figure is a Private's start, and one the GM's.
 */
static void
test_strategy_catches_up (void)
{
  static const int cases[][2] = { { 23, 51 }, { 26, 26 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GString) text = read_text ();
    g_autofree char *sheet = g_strdup_printf (
      "<character id=\"AdT\" intelligence=\"18\" wisdom=\"18\" charisma=\"18\" strategy=\"%d\"",
      cases[i][0]);
    g_autoptr (MusterGame) game = NULL;
    const MusterSheet *man;

    g_string_replace (text, "<character id=\"AdT\"", sheet, 1);
    game = saving_read (text->str, NULL);
    man = muster_sheet_lookup (game, "AdT");
    g_assert_cmpint (muster_merit_get (game, man)->strategy, ==, cases[i][0]);

    g_assert_true (muster_merit_roll_up (game, man, NULL));
    g_assert_cmpint (muster_merit_get (game, man)->strategy, ==, cases[i][1]);
  }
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
  g_test_add_func ("/format-1/long-game-opens-whole", test_long_game_opens_whole);
  g_test_add_func ("/format-1/long-game-runs-the-same", test_long_game_runs_the_same);
  g_test_add_func ("/format-1/house-rules-are-renamed", test_house_rules_are_renamed);
  g_test_add_func ("/format-1/rewording-holds", test_rewording_holds);
  g_test_add_func ("/format-1/stale-dice-quote-their-roll", test_stale_dice_quote_their_roll);
  g_test_add_func ("/format-1/keeps-its-rules", test_keeps_its_rules);
  g_test_add_func ("/format-1/strategy-catches-up", test_strategy_catches_up);

  return g_test_run ();
}
