/* SPDX-License-Identifier: MIT */

/* Runs the real muster-cli in a folder of its own, under the C locale. */

#include "config.h"

#include <json-glib/json-glib.h>
#include <sys/wait.h>

#include "saving.h"

/* The folder holds "game", a new game with the sample roster. */
typedef struct {
  char *folder;
  char *out;
  char *err;
  JsonNode *json;
} Shell;

static char *
dup_contents (Shell *self, const char *name)
{
  g_autofree char *path = g_build_filename (self->folder, name, NULL);
  char *contents = NULL;

  g_file_get_contents (path, &contents, NULL, NULL);

  return contents;
}

static void
put (Shell *self, const char *name, const char *contents)
{
  g_autofree char *path = g_build_filename (self->folder, name, NULL);

  g_assert_true (g_file_set_contents (path, contents, -1, NULL));
}

static void
assert_holds (Shell *self, const char *name, const char *expected)
{
  g_autofree char *contents = dup_contents (self, name);

  g_assert_true (g_strcmp0 (contents, expected) == 0);
}

static void
assert_has (const char *text, const char *part)
{
  if (strstr (text, part) == NULL)
    g_assert_cmpstr (text, ==, part);
}

static void
expect (Shell *self, int status, const char *line)
{
  g_autofree char *program = g_canonicalize_filename (
    g_test_get_filename (G_TEST_BUILT, "..", "src", "cli", "muster-cli", NULL), NULL);
  g_autofree char *quoted = g_shell_quote (program);
  g_autofree char *command = g_strjoin (" ", quoted, line, NULL);
  g_auto (GStrv) environment = g_environ_setenv (g_get_environ (), "LC_ALL", "C", TRUE);
  g_auto (GStrv) arguments = NULL;
  g_autofree char *shown = NULL;
  int wait_status;

  g_clear_pointer (&self->out, g_free);
  g_clear_pointer (&self->err, g_free);
  g_assert_true (g_shell_parse_argv (command, NULL, &arguments, NULL));
  g_assert_true (g_spawn_sync (self->folder, arguments, environment, G_SPAWN_DEFAULT, NULL, NULL,
                               &self->out, &self->err, &wait_status, NULL));

  shown = g_utf8_make_valid (line, -1);
  g_test_message ("muster-cli %s\n%s", shown, self->err);
  g_assert_true (WIFEXITED (wait_status));
  g_assert_cmpint (WEXITSTATUS (wait_status), ==, status);
  g_assert_true (g_utf8_validate (self->err, -1, NULL));
}

static void
expect_refusal (Shell *self, int status, const char *line, const char *cause)
{
  g_autofree char *before = dup_contents (self, "game");

  expect (self, status, line);
  assert_has (self->err, cause);
  assert_holds (self, "game", before);
}

static JsonNode *
expect_json (Shell *self, const char *line)
{
  expect (self, 0, line);
  g_clear_pointer (&self->json, json_node_unref);
  self->json = json_from_string (self->out, NULL);
  g_assert_nonnull (self->json);

  return self->json;
}

/* Compares what a JSONPath finds in the last JSON, as an array. */
static void
assert_finds (Shell *self, const char *path, const char *expected)
{
  g_autoptr (JsonNode) found = json_path_query (path, self->json, NULL);
  g_autofree char *text = json_to_string (found, FALSE);

  g_assert_cmpstr (text, ==, expected);
}

static void
set_up (Shell *self, gconstpointer data)
{
  g_autoptr (MusterGame) game = saving_new_game (1);
  g_autofree char *text = saving_write (game);

  self->folder = g_dir_make_tmp ("muster-XXXXXX", NULL);
  put (self, "game", text);
}

static void
tear_down (Shell *self, gconstpointer data)
{
  saving_remove_folder (self->folder);
  g_free (self->folder);
  g_free (self->out);
  g_free (self->err);
  g_clear_pointer (&self->json, json_node_unref);
}

static void
test_help (Shell *self, gconstpointer data)
{
  static const char *const commands[] = { "new",    "import",   "export", "orders",
                                          "run",    "rewind",   "check",  "show",
                                          "report", "simulate", "odds",   "odds front" };

  expect (self, 0, "--version");
  assert_has (self->out, PACKAGE_VERSION);
  expect (self, 0, "--help");
  assert_has (self->out, "  rewind ");

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++) {
    g_autofree char *line = g_strconcat (commands[i], " --help", NULL);
    g_autofree char *usage = g_strconcat ("muster-cli ", commands[i], NULL);

    expect (self, 0, line);
    assert_has (self->out, usage);
  }
}

static void
test_refusals (Shell *self, gconstpointer data)
{
  static const struct {
    int status;
    const char *line;
    const char *cause;
  } refusals[] = {
    { 2, "", "command is needed" },
    { 2, "démarrer", "“démarrer”" },
    { 2, "run", "FILE" },
    { 2, "run game again", "“again”" },
    { 2, "run game --fast", "--fast" },
    { 2, "run game --months 0", "--months" },
    { 2, "new other --seed -1", "--seed" },
    { 2, "orders game", "INPUT" },
    { 2, "show game weather", "“weather”" },
    { 2, "show game history", "needs the id" },
    { 2, "show game rolls --month March", "1630-03" },
    { 2, "report game gazette", "--output" },
    { 2, "report game gazette --output x.doc", ".pdf" },
    { 2, "report game dossier --output x.txt", "needs the id" },
    { 2, "simulate other --players 4", "--months" },
    { 2, "odds", "command is needed" },
    { 2, "odds front --rank admiral", "captain" },
    { 2, "odds front --rank captain --deployment field --result 3", "--regiment" },
    { 2, "odds front --rank captain --regiment KM --deployment field --result 7", "--result" },
    { 1, "new game", "already exists" },
    { 1, "new nowhere/game", "nowhere" },
    { 1, "simulate game --players 1 --months 1", "already exists" },
    { 1, "run missing", "missing" },
    { 1, "check '\xff'", "muster-cli: " },
    { 1, "import game missing.csv", "missing.csv" },
    { 1, "orders game missing.txt", "missing.txt" },
    { 1, "rewind game", "nothing to rewind" },
    { 1, "show game history Éd", "“Éd”" },
    { 1, "show game rolls --month 1700-01", "1630-03" },
    { 1, "report game dossier Nobody --output x.txt", "Nobody" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (refusals); i++) {
    expect_refusal (self, refusals[i].status, refusals[i].line, refusals[i].cause);
    g_assert_cmpstr (self->out, ==, "");
  }
  assert_holds (self, "other", NULL);
  assert_holds (self, "x.txt", NULL);
}

static void
test_new (Shell *self, gconstpointer data)
{
  g_autofree char *seeded = NULL;
  g_autofree char *random = NULL;

  expect (self, 0, "new été --seed 7");
  expect (self, 0, "new twin --seed 7");
  expect (self, 0, "new random");
  seeded = dup_contents (self, "été");
  random = dup_contents (self, "random");
  assert_holds (self, "twin", seeded);
  g_assert_false (g_str_equal (seeded, random));

  expect_json (self, "show été army --json");
  assert_finds (self, "$.month", "[\"1630-03\"]");
  assert_finds (self, "$.hostility", "[3]");
  assert_finds (self, "$.forces[*].deployment", "[\"defence\"]");
  assert_finds (self, "$.forces[0].brigades[*].regiments",
                "[[\"KM\",\"DG\",\"PM\"],[\"CPC\",\"13th\",\"GR\"]]");

  expect (self, 0, "new sample --sample");
  expect (self, 0, "check sample");
  expect (self, 0, "show sample army");
  assert_has (self->out, "June 1630");
}

static void
test_roster (Shell *self, gconstpointer data)
{
  g_autofree char *roster = NULL;

  put (self, "one.csv",
       "Id,Name,SL,Cash,MA,Strength,Constitution\nÉd,Édouard & fils,4,120,3,10,10\n");
  expect (self, 0, "new small");
  expect (self, 0, "import small one.csv");
  g_assert_cmpstr (self->out, ==, "");

  expect_json (self, "show small characters --json");
  assert_finds (self, "$[*].name", "[\"Édouard & fils\"]");
  assert_finds (self, "$[*].rank", "[null]");
  assert_finds (self, "$[*].cash", "[120]");
  assert_finds (self, "$[*].status", "[\"paris\"]");
  expect_json (self, "show small history Éd --json");
  assert_finds (self, "$[*].kind", "[\"arrived\",\"opening-purse\"]");

  expect (self, 0, "export game");
  roster = g_strdup (self->out);
  put (self, "all.csv", roster);
  expect (self, 0, "new copy");
  expect (self, 0, "import copy all.csv");
  expect (self, 0, "export copy");
  g_assert_cmpstr (self->out, ==, roster);

  put (self, "bad.csv", "Id,Name,SL\nAdT,Armand,3\nJdV,Jacques,high\n");
  expect_refusal (self, 1, "import game bad.csv", "high");
}

static void
test_roster_of_society (Shell *self, gconstpointer data)
{
  put (self, "two.csv",
       "Id,Name,SL,Cash,Title,Club,Mistress,Debt,Debt due\n"
       "A,Al,9,500,Baron,Frog and Peach,Zoé,220,Jul\nB,Bo,3,50,,,,,\n");
  expect (self, 0, "new small");
  expect (self, 0, "import small two.csv");

  expect_json (self, "show small characters --json");
  assert_finds (self, "$[*].title", "[\"Baron\",null]");
  assert_finds (self, "$[*].club", "[\"The Frog & Peach\",null]");
  assert_finds (self, "$[*].mistress", "[\"Zoé\",null]");
  assert_finds (self, "$[*].debt", "[220,0]");
  assert_finds (self, "$[*].sp", "[0,0]");
  expect (self, 0, "show small characters");
  g_assert_true (g_pattern_match_simple ("*Al*Baron*220*The Frog & Peach*", self->out));

  /* His club's 3 and his mistress's 1. The silent month's visit to her adds none. */
  expect (self, 0, "run small");
  expect_json (self, "show small characters --json");
  assert_finds (self, "$[0].sp", "[4]");

  put (self, "bad.csv", "Id,Club\nA,The Garrick\n");
  expect_refusal (self, 1, "import small bad.csv", "there is no club");
}

static void
test_orders (Shell *self, gconstpointer data)
{
  g_autofree char *before = dup_contents (self, "game");
  g_autofree char *after = NULL;
  g_autofree char *printed = NULL;

  put (
    self, "a.txt",
    "Character: AdT\nMonth: March 1630\nAt the front:\n objective mention\n set death die to 10 but never poltroon\n");
  put (
    self, "b.txt",
    "character: adt\nmonth: march 1630\n\nAT THE FRONT:\n- Never poltroon\n- Set death die to 10\n- Objective mention\n");
  put (self, "bad.txt", "Character: GLF\nMonth: March 1630\nAt the front:\n juggle\n");

  expect (self, 0, "orders game a.txt --check");
  assert_has (self->out, "objective mention");
  assert_holds (self, "game", before);
  printed = g_strdup (self->out);

  expect (self, 0, "orders game a.txt --check --reply");
  assert_has (self->out, "objective mention");
  assert_has (self->out, "Forecast for the month: ");
  assert_holds (self, "game", before);
  expect_refusal (self, 2, "orders game a.txt --json --reply", "--reply");

  expect_refusal (self, 1, "orders game a.txt bad.txt", "bad.txt, line 4: ");

  expect (self, 0, "orders game b.txt");
  g_assert_cmpstr (self->out, ==, printed);
  after = dup_contents (self, "game");
  assert_has (after, "kind=\"never-poltroon\"");
}

static void
test_mailbox (Shell *self, gconstpointer data)
{
  g_autofree char *before = dup_contents (self, "game");
  g_autofree char *after = NULL;

  put (self, "box",
       "From - Mon Dec 21 18:04:11 2026\nFrom: x@example.com\nSubject: Horses\n\nBuy now\n\n"
       "From - Mon Dec 21 18:04:12 2026\nFrom: player1@example.org\n\nnever poltroon\n");

  expect (self, 1, "orders game box --check");
  assert_holds (self, "game", before);

  expect (self, 1, "orders game box");
  assert_has (self->err, "box, message 1, line 1: ");
  assert_has (self->out, "Character: AdT");
  after = dup_contents (self, "game");
  assert_has (after, "kind=\"never-poltroon\"");

  expect (self, 1, "orders game box");
  assert_holds (self, "game", after);
}

static void
test_what_became_of_mail (Shell *self, gconstpointer data)
{
  put (self, "own.eml",
       "From: player1@example.org\n\nHi,\nobjective plunder\nPress: Hurrah.\nOOC: a secret\n");
  put (self, "work.eml", "From: x@example.com\nSubject: Orders FdM\n\nWeek 1: other: dine\n");
  put (self, "unread.eml", "From: player2@example.org\n\nspy\njuggle\n");
  put (self, "nobody.eml", "From: x@example.com\n\nThanks!\n\n> spy\n");

  expect_json (self, "orders game own.eml work.eml --json");
  assert_finds (self, "$[*].state", "[\"counts\",\"waits\"]");
  assert_finds (self, "$[*].character", "[\"AdT\",\"FdM\"]");
  assert_finds (self, "$[0].lines[*].state", "[\"passed\",\"read\",\"read\",\"passed\"]");
  assert_finds (self, "$[0].lines[1].orders[*]", "[\"objective plunder\"]");

  expect (self, 0, "show game orders AdT");
  g_assert_cmpstr (
    self->out, ==,
    "Character: AdT\nMonth: March 1630\n\nAt the front:\n  objective plunder\n\nPress:\n  Hurrah.\n");
  expect (self, 0, "show game orders FdM");
  g_assert_cmpstr (self->out, ==, "Character: FdM\nMonth: March 1630\n");
  expect_refusal (self, 1, "show game orders KM", "No character has the id");

  expect (self, 0, "orders game work.eml --accept");
  expect (self, 1, "orders game unread.eml nobody.eml --accept");
  expect (self, 0, "run game");
  assert_has (self->err, "1 message waited");
  assert_has (self->err, "JdV: unread, and without effect: juggle");
  assert_has (self->err, "AdT: some words after his press are kept from print");
  assert_has (self->err, "1 decision took its default.");

  expect_json (self, "show game orders FdM --month 1630-03 --json");
  assert_finds (self, "$.orders[*].text", "[\"other: dine\"]");
}

static void
test_run_and_rewind (Shell *self, gconstpointer data)
{
  g_autofree char *men = NULL;
  g_autofree char *rolls = NULL;

  expect (self, 0, "show game characters");
  men = g_strdup (self->out);
  assert_has (men, "Armand de Trévières");

  expect (self, 0, "run game");
  expect_json (self, "show game rolls --json");
  assert_finds (self, "$[0].overruled", "[false]");
  assert_finds (self, "$[0].sides", "[6]");
  assert_has (self->out, "\"AdT\"");
  rolls = g_strdup (self->out);

  expect (self, 0, "rewind game");
  expect (self, 0, "check game");
  expect (self, 0, "show game characters");
  g_assert_cmpstr (self->out, ==, men);

  expect (self, 0, "run game --months 3");
  expect (self, 0, "show game rolls --json --month 1630-03");
  g_assert_cmpstr (self->out, ==, rolls);
  expect_json (self, "show game army --json");
  assert_finds (self, "$.month", "[\"1630-06\"]");

  expect (self, 0, "rewind game");
  expect_refusal (self, 1, "rewind game", "nothing to rewind");
}

static void
test_backups (Shell *self, gconstpointer data)
{
  g_autofree char *quoted = NULL;
  g_autofree char *line = NULL;
  JsonArray *backups;

  expect (self, 0, "new a:b.muster");
  expect_json (self, "backups a:b.muster --json");
  assert_finds (self, "$[*].month", "[]");

  expect (self, 0, "run a:b.muster --months 3");
  put (self, "a:b.muster", "damaged");
  backups = json_node_get_array (expect_json (self, "backups a:b.muster --json"));
  assert_finds (self, "$[*].month", "[\"1630-05\",\"1630-04\",\"1630-03\"]");

  quoted = g_shell_quote (
    json_object_get_string_member (json_array_get_object_element (backups, 1), "path"));
  line = g_strconcat ("check ", quoted, NULL);
  expect (self, 0, line);
  expect (self, 0, "backups a:b.muster");
  assert_has (self->out, "1630-04  The start of the month");
  expect (self, 1, "backups missing.muster");
}

static void
test_bringing_a_game_in (Shell *self, gconstpointer data)
{
  put (self, "r.csv", "Id,Name,Loot,Regiment,Rank,Club\nA,Al,77,Navarre,Captain,Gargoyle\n");
  put (self, "h.csv", "Id,Month,Event\nA,June 1671,Wounded at Arras\n");
  expect_refusal (self, 2, "new old --army feudal", "“seasonal” or “standing”");
  expect (self, 0, "new old --month 1674-09 --army standing --gazette Mercure --number 212");

  expect_refusal (self, 1, "import old r.csv", "no regiment “Navarre”");
  assert_has (self->err, "no club “Gargoyle”");
  assert_has (self->err, "Loot");
  expect (self, 0,
          "import old r.csv --like Navarre=PM --match Gargoyle=Hunters --column Loot=Cash");
  expect (self, 0, "export old");
  assert_has (self->out, ",77,");
  assert_has (self->out, "Navarre,Captain,,Hunter’s");

  expect (self, 0, "import old h.csv");
  expect (self, 0, "show old history A");
  assert_has (self->out, "Wounded at Arras");

  expect (self, 0, "run old");
  put (self, "r.csv", "Id,Regiment\nA,RM\n");
  expect (self, 0, "import old r.csv");
  expect (self, 0, "run old");
  expect (self, 0, "show old army --month 1674-10");
  assert_has (self->out, "Guards Brigade");
  assert_has (self->out, "Joined the Royal Marines");
  expect (self, 0, "show old army --month 1674-09");
  g_assert_null (strstr (self->out, "Joined the Royal Marines"));
}

static void
test_an_import_outlasts_a_rewind (Shell *self, gconstpointer data)
{
  put (self, "r.csv",
       "Id,Name,SL,Email\nFdM,,9,f@example.org\nAdT,,,new@example.org\nNn,Newcomer,2,\n");
  put (self, "sl.csv", "Id,SL\nFdM,2\n");
  expect (self, 0, "run game");
  expect (self, 0, "import game r.csv");
  assert_has (self->err, "SL: 4 → 9");
  expect_refusal (self, 2, "report game army --month 1630-03 --output a.txt", "as it stands");
  expect (self, 0, "rewind game");
  expect (self, 0, "import game sl.csv");
  expect (self, 0, "run game");
  assert_has (self->err, "A change to François de Mirebeau no longer fits");

  expect (self, 0, "export game");
  g_assert_true (g_str_has_prefix (self->out, "\uFEFFId,"));
  assert_has (self->out, "new@example.org");
  assert_has (self->out, "Nn,Newcomer");
}

static void
test_check (Shell *self, gconstpointer data)
{
  g_autofree char *text = dup_contents (self, "game");
  g_autoptr (GString) damaged = g_string_new (text);

  expect (self, 0, "check game");

  g_assert_cmpuint (g_string_replace (damaged, "cash=\"640\"", "cash=\"641\"", 1), ==, 1);
  put (self, "game", damaged->str);
  expect_refusal (self, 1, "check game", "ledger");

  put (self, "game", "<muster version=\"1\">\n<oops/>\n</muster>");
  expect_refusal (self, 1, "check game", "game, line 2: ");
  expect_refusal (self, 1, "run game", "game, line 2: ");
}

static void
test_check_an_older_format (Shell *self, gconstpointer data)
{
  g_autofree char *contents = NULL;

  g_assert_true (g_file_get_contents (
    g_test_get_filename (G_TEST_DIST, "data", "format-1.muster", NULL), &contents, NULL, NULL));
  put (self, "old", contents);
  expect (self, 0, "check old");
}

static void
test_report (Shell *self, gconstpointer data)
{
  static const char *const reports[][3] = {
    { "report game gazette --output x.pdf --paper letter", "x.pdf", "%PDF" },
    { "report game army --output x.html", "x.html", "<table" },
    { "report game gm --output gm.txt --month 1630-03", "gm.txt", "March 1630" },
    { "report game player AdT --output player.txt", "player.txt", "Trévières" },
    { "report game dossier AdT --output Trévières.txt", "Trévières.txt", "Trévières" },
  };

  expect (self, 0, "run game");
  for (gsize i = 0; i < G_N_ELEMENTS (reports); i++) {
    g_autofree char *contents = NULL;

    expect (self, 0, reports[i][0]);
    contents = dup_contents (self, reports[i][1]);
    assert_has (contents, reports[i][2]);
  }
}

static void
test_publish (Shell *self, gconstpointer data)
{
  g_autofree char *index = NULL;

  expect_refusal (self, 1, "publish game --output out", "March 1630 cannot be published");
  expect (self, 0, "run game");
  expect_refusal (self, 2, "publish game", "--output");
  expect_refusal (self, 1, "publish game --output out --from nobody", "is not an address");
  expect_refusal (self, 1, "publish game --output game --deadline never", "game");

  expect (self, 0, "publish game --output out --deadline 'Friday at noon'");
  assert_has (self->out, "gazette-1630-03.pdf\n");
  assert_has (self->out, "private/report-AdT-1630-03.pdf\n");

  expect (self, 0, "site game --output out/site");
  index = dup_contents (self, "out/site/index.html");
  assert_has (index, "Friday at noon");
}

/* The seed is the SHA-256 of "1". Python's hashlib gives its own hash, and the dice. */
#define SEED "6b86b273ff34fce19d6b804eff5a3f5747ada4eaa22f1d49c01e52ddb7875b4b"
#define PROMISE "e0bc614e4fd035a488619799853b075143deea596c477b8dc077e309c0fe42e9"
#define DICE_LIST(month, next) \
  "muster-dice 1\r\nmonth " month "\naudience player:AdT\nseed " SEED "\nnext " next "\n"

static void
test_verify (Shell *self, gconstpointer data)
{
  put (self, "march", DICE_LIST ("1630-03", PROMISE) "roll d6 5+6 AdT|death|\n");
  put (self, "april", DICE_LIST ("1630-04", SEED) "overruled d6 6+6 AdT|death|\n");
  put (self, "may", DICE_LIST ("1630-05", SEED));
  put (self, "forged", DICE_LIST ("1630-03", SEED) "roll d6 6+6 AdT|death|\n");
  put (self, "damaged", DICE_LIST ("1630-03", SEED) "roll d6 7 AdT|death|\n");

  expect (self, 0, "verify march april");
  assert_has (self->out, "Seed not checked");
  assert_has (self->out, "1 roll follows from the seed");
  assert_has (self->out, "The seed is the one promised");
  assert_has (self->out, "Overruled: AdT|death| was set to 6 6 by the GM; the seed gives 5 6");

  expect (self, 0, "verify march --promised " PROMISE);
  expect_refusal (self, 1, "verify march --promised " SEED, "No list has the seed");
  expect_refusal (self, 1, "verify may april", "1 check failed");
  expect_refusal (self, 1, "verify forged --promised " PROMISE, "1 check failed");
  assert_has (self->out, "WRONG: AdT|death|");
  expect_refusal (self, 1, "verify damaged", "6");
  expect_refusal (self, 1, "verify march --promised " PROMISE " absent", "absent");
  expect_refusal (self, 2, "verify march --promised 12", "64");
}

static void
test_simulate (Shell *self, gconstpointer data)
{
  g_autofree char *first = NULL;

  expect (self, 0, "simulate first --players 8 --months 10 --seed 3");
  expect (self, 0, "simulate second --players 8 --months 10 --seed 3");
  first = dup_contents (self, "first");
  assert_holds (self, "second", first);

  expect (self, 0, "check first");
  expect_json (self, "show first army --json");
  assert_finds (self, "$.month", "[\"1631-01\"]");
}

static void
test_odds (Shell *self, gconstpointer data)
{
  /* The exact figures that follow from 4.7.3 to 4.7.10. */
  static const struct {
    const char *options;
    const char *death_target;
    double dead, captured, mention, loot;
  } cases[] = {
    { "--rank private --regiment 69th --deployment assault --result 5", "[5]", 26 / 36., 4 / 72.,
      0.01852, 49.259 },
    { "--rank captain --regiment KM --deployment field --result 3 --objective mention", "[12]", 0,
      1 / 72., 0.08218, 255.019 },
    { "--rank captain --regiment RNHB --deployment assault --result 3 --endurance 40", "[7]",
      15 / 36., 6 / 72., 0.20833, 166.25 },
    { "--rank private --regiment 27th --deployment assault --result 4 --death 10", "[10]", 3 / 36.,
      3 / 72., 0.07292, 96.979 },
    { "--rank private --regiment 69th --deployment assault --result 5 --death 9 --never-poltroon",
      "[5]", 26 / 36., 4 / 72., 0.01852, 49.259 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *line = g_strconcat ("odds front --json ", cases[i].options, NULL);
    JsonObject *odds = json_node_get_object (expect_json (self, line));

    assert_finds (self, "$.targets.death", cases[i].death_target);
    g_assert_cmpfloat_with_epsilon (json_object_get_double_member (odds, "dead"), cases[i].dead,
                                    1e-9);
    g_assert_cmpfloat_with_epsilon (json_object_get_double_member (odds, "captured"),
                                    cases[i].captured, 1e-9);
    g_assert_cmpfloat_with_epsilon (json_object_get_double_member (odds, "mention"),
                                    cases[i].mention, 1e-5);
    g_assert_cmpfloat_with_epsilon (json_object_get_double_member (odds, "loot"), cases[i].loot,
                                    1e-3);
  }

  expect (self, 0, "odds front --rank private --regiment 69th --deployment assault --result 5");
  assert_has (self->out, "72.2%");
}

/* The example of the duelling rules. */
static void
test_odds_duel (Shell *self, gconstpointer data)
{
  JsonObject *odds = json_node_get_object (
    expect_json (self, "odds duel --json --first attack=8,defence=3,strength=11,endurance=176 "
                       "--second attack=5,defence=5,strength=10,endurance=100"));

  g_assert_cmpfloat_with_epsilon (json_object_get_double_member (odds, "first_wins"), 0.9213794149,
                                  1e-9);
  g_assert_cmpfloat_with_epsilon (json_object_get_double_member (odds, "second_wins"), 0.0786205851,
                                  1e-9);
  g_assert_cmpfloat_with_epsilon (json_object_get_double_member (odds, "draw"), 0, 1e-9);
  g_assert_cmpfloat_with_epsilon (json_object_get_double_member (odds, "rounds"), 7.531087, 1e-6);

  expect (self, 0,
          "odds duel --first attack=5,defence=5,strength=10,endurance=100,weapon=sabre "
          "--second attack=5,defence=5,strength=10,endurance=100,weapon=sabre");
  assert_has (self->out, "50.0%");

  expect (self, 1,
          "odds duel --first attack=8,defence=2,expertise=11,strength=11,endurance=176 "
          "--second attack=5,defence=5,strength=10,endurance=100");
  assert_has (self->err, "add up to 11");
  expect (self, 2, "odds duel --first attack=8,defence=3,strength=11,endurance=176");
}

static void
test_odds_merit (Shell *self, gconstpointer data)
{
  expect_json (self, "odds merit --json --rank strike-leader --attributes 37 --strategy 31 "
                     "--alignment neutral-good --decorations 2 --knighted");
  assert_finds (self, "$.chance", "[32]");
  expect_json (self, "odds merit --json --rank force-leader --attributes 34 --strategy 60");
  assert_finds (self, "$.eligible", "[false]");

  expect (self, 0, "odds merit --rank general --attributes 48 --strategy 56 --status 14");
  assert_has (self->out, "39%");
  expect (self, 2, "odds merit --rank general --attributes 48");
}

static void
test_battle (Shell *self, gconstpointer data)
{
  g_autofree char *first = NULL, *report = NULL;

  /* With 175 more on his die the attacker leads by 76 at least, and cannot lose the ground. */
  put (self, "s.xml",
       "<scenario version='1' system='zone' name='Rout' attacker='A' defender='D'>\n"
       "<zone-field/><zone/><zone/><zone/>\n"
       "<zone-army commander-value='6' homeland='true'/><zone-army commander-value='3'/>\n"
       "<zone-unit name='Host' men='9000'/><zone-unit name='Few' side='defender' men='100'/>\n"
       "</scenario>");
  expect_json (self, "battle s.xml --trials 20 --seed 4 --json");
  assert_finds (self, "$.system", "[\"zone\"]");
  assert_finds (self, "$.attacker_wins", "[20]");
  assert_finds (self, "$.defender_wins", "[0]");
  assert_finds (self, "$.draws", "[0]");

  first = g_strdup (self->out);
  expect (self, 0, "battle s.xml --trials 20 --seed 4 --json --report r.txt");
  g_assert_cmpstr (self->out, ==, first);
  report = dup_contents (self, "r.txt");
  assert_has (report, "Won by A");

  expect (self, 0, "battle s.xml");
  assert_has (self->out, "1000 (100.0%)");
  expect_refusal (self, 2, "battle s.xml --trials 0", "--trials");
  expect_refusal (self, 1, "battle game", "not a Muster scenario");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add ("/cli/help", Shell, NULL, set_up, test_help, tear_down);
  g_test_add ("/cli/refusals", Shell, NULL, set_up, test_refusals, tear_down);
  g_test_add ("/cli/new", Shell, NULL, set_up, test_new, tear_down);
  g_test_add ("/cli/roster", Shell, NULL, set_up, test_roster, tear_down);
  g_test_add ("/cli/roster-of-society", Shell, NULL, set_up, test_roster_of_society, tear_down);
  g_test_add ("/cli/mailbox", Shell, NULL, set_up, test_mailbox, tear_down);
  g_test_add ("/cli/what-became-of-mail", Shell, NULL, set_up, test_what_became_of_mail, tear_down);
  g_test_add ("/cli/orders", Shell, NULL, set_up, test_orders, tear_down);
  g_test_add ("/cli/run-and-rewind", Shell, NULL, set_up, test_run_and_rewind, tear_down);
  g_test_add ("/cli/backups", Shell, NULL, set_up, test_backups, tear_down);
  g_test_add ("/cli/import-and-rewind", Shell, NULL, set_up, test_an_import_outlasts_a_rewind,
              tear_down);
  g_test_add ("/cli/bringing-a-game-in", Shell, NULL, set_up, test_bringing_a_game_in, tear_down);
  g_test_add ("/cli/check", Shell, NULL, set_up, test_check, tear_down);
  g_test_add ("/cli/check-an-older-format", Shell, NULL, set_up, test_check_an_older_format,
              tear_down);
  g_test_add ("/cli/report", Shell, NULL, set_up, test_report, tear_down);
  g_test_add ("/cli/publish", Shell, NULL, set_up, test_publish, tear_down);
  g_test_add ("/cli/verify", Shell, NULL, set_up, test_verify, tear_down);
  g_test_add ("/cli/simulate", Shell, NULL, set_up, test_simulate, tear_down);
  g_test_add ("/cli/odds", Shell, NULL, set_up, test_odds, tear_down);
  g_test_add ("/cli/odds-duel", Shell, NULL, set_up, test_odds_duel, tear_down);
  g_test_add ("/cli/odds-merit", Shell, NULL, set_up, test_odds_merit, tear_down);
  g_test_add ("/cli/battle", Shell, NULL, set_up, test_battle, tear_down);

  return g_test_run ();
}
