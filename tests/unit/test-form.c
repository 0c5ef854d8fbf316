/* SPDX-License-Identifier: MIT */

#include "config.h"

/* What the order form offers. tests/browser drives its script. */

#include <json-glib/json-glib.h>

#include "muster-form.h"
#include "muster-order-handler.h"
#include "muster-reading.h"
#include "muster-simulate.h"
#include "muster-society-records.h"
#include "order-checks.h"
#include "published.h"

#define MARCH MUSTER_MONTH (1630, 3)
#define DATA_OPENING "<script type=\"application/json\" id=\"data\">"
#define AWKWARD "Éloi \"</script><!-- & 'co'"

static JsonObject *
parse_page (const char *page)
{
  const char *start = strstr (page, DATA_OPENING) + strlen (DATA_OPENING);
  g_autofree char *json = g_strndup (start, strchr (start, '<') - start);
  g_autoptr (JsonNode) root = json_from_string (json, NULL);

  g_assert_nonnull (root);

  return json_node_dup_object (root);
}

/* The general form's for a NULL @man. */
static JsonObject *
read_form (MusterGame *game, const MusterSheet *man)
{
  g_autoptr (MusterFormWriter) writer = muster_form_writer_new (game);
  g_autofree char *page =
    man ? muster_form_write (writer, man) : muster_form_write_general (writer, NULL);

  return parse_page (page);
}

static const char *
get_text (JsonObject *object, const char *name)
{
  return json_object_get_string_member_with_default (object, name, NULL);
}

/* Touring the offers */

typedef struct _Tour Tour;
struct _Tour {
  JsonObject *form;
  void (*visit) (Tour *tour, JsonObject *leaf, const char *line);
  gboolean is_sparing; /* it takes every branch once, and not every path */

  MusterGame *game;
  const MusterSheet *man;
  GHashTable *lines;
  gboolean kinds[MUSTER_N_ORDER_KINDS];

  JsonObject *offer;
  const MusterOrderInfo *info;
  GHashTable *seen;
  const char *values[MUSTER_MAX_ARGUMENTS];
  const char *texts[MUSTER_MAX_ARGUMENTS];
};

static void
reach_leaf (Tour *self, JsonObject *leaf)
{
  g_autoptr (GString) line = NULL;
  g_autofree char *key = NULL;
  guint given = 0;

  for (int i = 0; i < muster_order_info_count_arguments (self->info); i++)
    given |= (guint) (*self->values[i] != '\0') << i;
  key = g_strdup_printf ("%u", given);
  line = g_string_new (get_text (json_object_get_object_member (self->offer, "wordings"), key));
  g_assert_cmpuint (line->len, >, 0);

  for (int i = 0; i < muster_order_info_count_arguments (self->info); i++)
    g_string_replace (line, (const char[]){ '{', (char) ('0' + i), '}', '\0' }, self->texts[i], 1);
  self->visit (self, leaf, line->str);
}

static JsonObject *
get_argument (Tour *self, int index)
{
  return json_array_get_object_element (json_object_get_array_member (self->offer, "arguments"),
                                        index);
}

/* Gives each argument from @index on that is typed, and leaves out each that may be. */
static void
type_values (Tour *self, JsonObject *leaf, int index)
{
  const MusterArgument *argument = &self->info->arguments[index];
  g_autofree char *number = NULL;
  g_auto (GStrv) words = NULL;
  g_autofree char *list = NULL;

  if (index == muster_order_info_count_arguments (self->info)) {
    reach_leaf (self, leaf);
    return;
  }

  if (g_str_equal (get_text (get_argument (self, index), "kind"), "choice")) {
    type_values (self, leaf, index + 1);
    return;
  }

  if (argument->optional) {
    self->values[index] = self->texts[index] = "";
    type_values (self, leaf, index + 1);
  }

  if (argument->kind == MUSTER_ARGUMENT_TEXT) {
    self->values[index] = "if not, else; rest";
    self->texts[index] = "“if not, else; rest”";
  } else if (argument->kind == MUSTER_ARGUMENT_LIST) {
    words = muster_words_split (argument->words);
    self->values[index] = argument->words;
    self->texts[index] = list = g_strjoinv (", ", words);
  } else {
    number = g_strdup_printf (
      "%d", (int) json_object_get_int_member_with_default (leaf, "least", argument->max));
    self->values[index] = self->texts[index] =
      argument->kind == MUSTER_ARGUMENT_SPLIT ? "8/3" : number;
  }
  type_values (self, leaf, index + 1);
}

static void
descend (Tour *self, guint place, int index)
{
  JsonNode *node =
    json_array_get_element (json_object_get_array_member (self->form, "nodes"), place);
  gboolean is_new = g_hash_table_add (self->seen, node) || !self->is_sparing;
  JsonArray *choices = json_object_get_array_member (self->form, "choices");
  JsonArray *runs;

  if (JSON_NODE_HOLDS_OBJECT (node)) {
    type_values (self, json_node_get_object (node), 0);
    return;
  }

  while (!g_str_equal (get_text (get_argument (self, index), "kind"), "choice"))
    index++;

  runs = json_node_get_array (node);
  for (guint i = 0; i < (is_new ? json_array_get_length (runs) : 1); i += 3) {
    guint first = (guint) json_array_get_int_element (runs, i);
    guint length = is_new ? (guint) json_array_get_int_element (runs, i + 1) : 1;

    for (guint j = first; j < first + length; j++) {
      JsonObject *choice = json_array_get_object_element (choices, j);

      self->values[index] = get_text (choice, "value");
      self->texts[index] = get_text (choice, get_text (choice, "text") ? "text" : "label");
      descend (self, (guint) json_array_get_int_element (runs, i + 2), index + 1);
    }
  }
}

/* Visits the offers of the kind @id, or all for NULL. */
static void
take_tour (Tour *self, const char *id)
{
  JsonArray *offers = json_object_get_array_member (self->form, "orders");

  for (guint i = 0; i < json_array_get_length (offers); i++) {
    g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

    self->offer = json_array_get_object_element (offers, i);
    self->info = muster_order_info_lookup (get_text (self->offer, "id"));
    self->seen = seen;
    if (id == NULL || g_str_equal (id, self->info->id))
      descend (self, (guint) json_object_get_int_member (self->offer, "root"), 0);
  }
}

/* Reading back */

static char *
dup_message (Tour *self, const char *line)
{
  const MusterOrderInfo *info = self->info;

  if (info->section == MUSTER_SECTION_WEEK)
    return g_strdup_printf ("Week 1: %s\n", line);
  if (info->section == MUSTER_SECTION_CONDITION)
    return g_strdup_printf ("Week 1: if %s then rest\n", line);
  if (info->section != MUSTER_SECTION_EXTRA)
    return g_strdup_printf ("%s:\n  %s\n", muster_order_section_get_heading (info->section), line);

  for (MusterOrderKind kind = 0;; kind++) {
    if (muster_words_contain (muster_order_kind_get_info (kind)->extras, info->id)) {
      g_autoptr (GPtrArray) ladies = muster_game_list_current (self->game, &muster_lady_type);
      MusterOrder order = { .kind = kind,
                            .word = kind == MUSTER_ORDER_COURT
                                      ? ((MusterLady *) ladies->pdata[0])->id
                                      : NULL };
      g_autofree char *action = muster_order_print (&order, self->game);

      return g_strdup_printf ("Week 1: %s, %s\n", action, line);
    }
  }
}

static void
assert_reads_as (Tour *self, const char *line, const MusterOrder *meant)
{
  g_autofree char *message = dup_message (self, line);
  g_autoptr (GPtrArray) men = muster_sheet_list_players (self->game);
  g_autoptr (MusterReading) reading =
    muster_reading_parse (self->game, message, ((MusterSheet *) men->pdata[0])->id, NULL);
  const GPtrArray *orders = reading->orders[MUSTER_SCOPE_MONTH];
  const MusterOrder *order;

  if (muster_reading_count_remarks (reading, MUSTER_REMARK_PROBLEM) > 0)
    g_error ("“%s” is not read", message);

  g_assert_cmpuint (orders->len, ==, 1 + (self->info->section > MUSTER_N_SECTIONS));
  order = orders->pdata[self->info->section == MUSTER_SECTION_EXTRA];
  g_assert_cmpstr (muster_order_kind_get_info (order->kind)->id, ==, self->info->id);

  for (int i = 0; i < muster_order_info_count_arguments (self->info); i++)
    if (!muster_field_equal (muster_argument_get_field (&self->info->arguments[i]), order, meant))
      g_error ("“%s” is misread", message);
}

/* Under the sanitizers, to read back all the thousands of lines takes minutes. */
#ifdef __SANITIZE_ADDRESS__
#define READ_ONE_IN 10
#else
#define READ_ONE_IN 1
#endif

static void
check_offer (Tour *self, JsonObject *leaf, const char *line)
{
  g_autoptr (MusterPool) pool = muster_pool_new (NULL);
  MusterOrder meant = { .type = &muster_order_type,
                        .kind = self->info - muster_order_table.entries,
                        .week = muster_order_section_is_weekly (self->info->section) };
  const char *bar;

  for (int i = 0; i < muster_order_info_count_arguments (self->info); i++)
    if (*self->values[i] != '\0')
      g_assert_true (muster_field_parse (muster_argument_get_field (&self->info->arguments[i]),
                                         &meant, self->values[i], pool, NULL));

  self->kinds[meant.kind] = TRUE;
  if (g_hash_table_add (self->lines, g_strdup (line)) &&
      g_hash_table_size (self->lines) % READ_ONE_IN == 0)
    assert_reads_as (self, line, &meant);

  /* Whether another man is fit for a post may be his secret. */
  if (self->man == NULL || get_text (leaf, "after") != NULL || meant.kind == MUSTER_ORDER_APPOINT ||
      meant.kind == MUSTER_ORDER_REASSIGN)
    return;

  bar = muster_order_judge (self->game, self->man, &meant);
  if (bar != NULL)
    g_error ("%s is offered “%s”, in spite of %s", self->man->id, line, bar);
}

static void
test_general_reads_back (void)
{
  g_autoptr (MusterGame) game = fixture_roster_game ();
  g_autoptr (GHashTable) lines = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (JsonObject) form = NULL;
  Tour tour = { NULL, check_offer, TRUE, game, .lines = lines };

  fixture_house_rule (game, "rulings/society/value", "1");
  /* His initials are a regiment's too. */
  g_assert_true (muster_edit_field (game, fixture_man (game, "CG", NULL, MUSTER_RANK_CIVILIAN),
                                    "name", "Claude Gaillard", NULL));
  fixture_skip_to (game, MUSTER_MONTH (1630, 12));
  muster_game_begin (game, "Capture");
  MUSTER_EDIT (game, muster_sheet_lookup (game, "JdV"))->fate = MUSTER_FATE_CAPTIVE;
  g_assert_true (muster_game_commit (game, NULL));

  tour.form = form = read_form (game, NULL);
  take_tour (&tour, NULL);

  for (MusterOrderKind kind = 0; kind < MUSTER_N_ORDER_KINDS; kind++)
    if (!tour.kinds[kind])
      g_error ("“%s” is not offered", muster_order_kind_get_info (kind)->id);
  g_test_message ("%u orders", g_hash_table_size (lines));
}

static void
test_own_read_back (void)
{
  MusterSeed secret = muster_secret_from_number (3);
  g_autoptr (MusterGame) game = muster_game_new_with_secret (&secret);
  g_autoptr (GHashTable) lines = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_assert_true (muster_simulate (game, 8, 30, NULL, NULL));

  /* September to December: the market, the Marshal's plan, and every post given afresh. */
  for (int i = 0; i < 4; i++) {
    g_autoptr (MusterFormWriter) writer = muster_form_writer_new (game);
    g_autoptr (GPtrArray) men = muster_sheet_list_players (game);

    MUSTER_FOR_EACH (MusterSheet, man, men) {
      g_autofree char *page = muster_form_write (writer, man);
      g_autoptr (JsonObject) form = parse_page (page);

      take_tour (&(Tour){ form, check_offer, TRUE, game, man, lines }, NULL);
    }

    g_clear_pointer (&writer, muster_form_writer_free);
    g_assert_true (muster_simulate_month (game, 8, NULL));
  }
  g_test_message ("%u orders", g_hash_table_size (lines));
}

/* What is offered */

static void
note_offer (Tour *self, JsonObject *leaf, const char *line)
{
  const char *price = get_text (leaf, "price"), *after = get_text (leaf, "after");

  g_hash_table_add (self->lines, g_strconcat (line, price ? " @" : "", price ? price : "",
                                              after ? " <" : "", after, NULL));
}

/* One to a line, with "@" before a price and "<" before the orders that must come first. */
static char *
dup_offers (MusterGame *game, const MusterSheet *man, const char *id)
{
  g_autoptr (GHashTable) lines = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (JsonObject) form = read_form (game, man);
  g_autoptr (GList) sorted = NULL;
  GString *text = g_string_new (NULL);

  take_tour (&(Tour){ form, note_offer, .lines = lines }, id);
  sorted = g_list_sort (g_hash_table_get_keys (lines), (GCompareFunc) strcmp);
  for (const GList *line = sorted; line != NULL; line = line->next)
    g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", (char *) line->data);

  return g_string_free (text, FALSE);
}

#define assert_offers(game, man, id, expected)            \
  G_STMT_START                                            \
  {                                                       \
    g_autofree char *offers = dup_offers (game, man, id); \
    g_assert_cmpstr (offers, ==, expected);               \
  }                                                       \
  G_STMT_END

static void
test_follows_the_man (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *civilian = fixture_man (game, "YK", NULL, MUSTER_RANK_CIVILIAN);
  const MusterSheet *captain = fixture_man (game, "AdT", "KM", MUSTER_RANK_CAPTAIN);
  g_autofree char *regiments = dup_offers (game, civilian, "join");
  g_autofree char *clubs = dup_offers (game, civilian, "join-club");

  published_assert_has (regiments, "join 53rd Fusiliers as Subaltern @");
  published_assert_lacks (regiments, "Major");
  assert_offers (game, civilian, "duty", "barracks duty <join");
  assert_offers (game, civilian, "visit-mistress", "visit my mistress <court");
  assert_offers (game, civilian, "academy", "");
  assert_offers (game, captain, "duty", "barracks duty");
  assert_offers (game, captain, "admit", "");
  assert_offers (game, captain, "ransom", "");
  assert_offers (game, captain, "combine-favours", "");
  assert_offers (game, captain, "pay", "pay YK 1 crowns");

  published_assert_has (clubs, "join Red Phillips\n");
  fixture_set (game, civilian, "sl", 2);
  assert_offers (game, civilian, "join-club", "");
  assert_offers (game, civilian, "leave-club", "");
}

static void
test_prices (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = fixture_man (game, "AdT", "KM", MUSTER_RANK_CAPTAIN);

  fixture_house_rule (game, "career/lesson/value", "7");
  assert_offers (game, man, "academy", "academy @28 crowns");
  fixture_set (game, man, "cash", 27);
  assert_offers (game, man, "academy", "academy @28 crowns <borrow borrow-from");
  assert_offers (game, man, "borrow", "borrow 100 crowns from a moneylender");
}

static void
test_vacancy (void)
{
  g_autoptr (MusterGame) game = fixture_peaceful_game ();
  const MusterSheet *man = fixture_man (game, "AdT", "13th", MUSTER_RANK_LT_COLONEL);
  g_autofree char *before = dup_offers (game, man, "apply");
  g_autofree char *after = NULL;

  fixture_announce (game, "13th-commander");
  after = dup_offers (game, man, "apply");
  published_assert_lacks (before, "Colonel of the 13th");
  published_assert_has (after, "apply for Colonel of the 13th Fusiliers @");
  assert_offers (game, man, "court", "");
}

static void
test_challenge (void)
{
  g_autoptr (MusterGame) game = fixture_peaceful_game ();
  const MusterSheet *man = fixture_man (game, "AdT", "KM", MUSTER_RANK_CAPTAIN);
  const MusterSheet *rival = fixture_man (game, "JdV", "CG", MUSTER_RANK_CAPTAIN);
  const MusterSheet *other = fixture_man (game, "YK", NULL, MUSTER_RANK_CIVILIAN);
  g_autoptr (JsonObject) form = NULL;
  JsonObject *affair;

  fixture_order (game, rival, CHALLENGE, .who = "AdT", .number = 2);
  assert_offers (game, man, "accept-challenge", "");
  fixture_run_months (game, 1);
  assert_offers (game, man, "accept-challenge", "accept the challenge of JdV");
  assert_offers (game, other, "accept-challenge", "");

  form = read_form (game, man);
  affair = json_array_get_object_element (json_object_get_array_member (form, "affairs"), 0);
  g_assert_cmpstr (get_text (affair, "who"), ==, "JdV");
  published_assert_has (get_text (affair, "text"), "has challenged him to a duel in week 2");
}

/* The page */

static void
test_text_stays_text (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *man = fixture_man (game, "AdT", "KM", MUSTER_RANK_CAPTAIN);
  g_autoptr (MusterFormWriter) writer = NULL;
  g_autoptr (JsonObject) form = NULL;
  g_autofree char *page = NULL;
  g_auto (GStrv) scripts = NULL;

  g_assert_true (muster_edit_field (game, man, "name", AWKWARD, NULL));
  g_assert_true (muster_edit_field (game, muster_game_get_state (game), "name", AWKWARD, NULL));
  g_assert_true (muster_edition_set_deadline (game, MARCH - 1, AWKWARD, NULL));

  writer = muster_form_writer_new (game);
  page = muster_form_write (writer, man);
  form = parse_page (page);
  scripts = g_strsplit (page, "</script", -1);

  g_assert_cmpuint (g_strv_length (scripts), ==, 3);
  published_assert_lacks (page, "<!--");
  published_assert_has (page, "<h1>Éloi &quot;&lt;/script&gt;");
  g_assert_cmpstr (get_text (form, "game"), ==, AWKWARD);
  published_assert_has (get_text (form, "deadline"), AWKWARD);
}

static void
test_refusals (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *man = fixture_man (game, "AdT", "KM", MUSTER_RANK_CAPTAIN);

  g_assert_true (muster_form_check (game, man, NULL));
  g_assert_false (muster_form_check (game, fixture_holder (game, "KM-commander"), NULL));
  fixture_run_through (game, "week-1");
  g_assert_false (muster_form_check (game, man, NULL));
}

static void
test_published (void)
{
  g_autoptr (MusterGame) game = fixture_peaceful_game ();
  const MusterSheet *man = fixture_man (game, "AdT", "KM", MUSTER_RANK_CAPTAIN);
  const MusterSheet *gone = fixture_man (game, "YK", NULL, MUSTER_RANK_CIVILIAN);
  g_autoptr (MusterBundle) month = NULL, site = NULL;
  g_autofree char *letter = NULL, *own = NULL, *general = NULL, *index = NULL;

  g_assert_true (muster_publishing_set_address (game, "The GM <gm@example.org>", NULL));
  fixture_order (game, man, OTHER, .week = 1, .text = "count the swans");
  fixture_run_months (game, 1);
  muster_game_begin (game, "Retire");
  MUSTER_EDIT (game, gone)->fate = MUSTER_FATE_RETIRED;
  g_assert_true (muster_game_commit (game, NULL));

  month = published_month (game, MARCH);
  letter = published_read_file (month, "mail/AdT-1630-03.eml");
  own = published_read_file (month, "private/form-AdT-1630-04.html");
  published_assert_has (letter, "[form-AdT-1630-04.html]");
  published_assert_has (letter, own);
  published_assert_has (own, MUSTER_HTML_PRIVATE_MARK);
  published_assert_has (own, "\"address\":\"gm@example.org\"");
  published_assert_has (own, "count the swans");
  g_assert_nonnull (published_lookup (month, "mail/YK-1630-03.eml"));
  g_assert_null (published_lookup (month, "private/form-YK-1630-04.html"));

  site = published_site (game);
  index = published_read_file (site, "index.html");
  general = published_read_file (site, "order-form.html");
  published_assert_has (index, "href=\"order-form.html\"");
  published_assert_has (general, "Orders for April 1630");
  published_assert_lacks (general, "gm@example.org");
  published_assert_lacks (general, MUSTER_HTML_PRIVATE_MARK);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/form/follows-the-man", test_follows_the_man);
  g_test_add_func ("/form/prices", test_prices);
  g_test_add_func ("/form/vacancy", test_vacancy);
  g_test_add_func ("/form/challenge", test_challenge);
  g_test_add_func ("/form/text-stays-text", test_text_stays_text);
  g_test_add_func ("/form/refusals", test_refusals);
  g_test_add_func ("/form/published", test_published);
  g_test_add_func ("/form/reads-back/general", test_general_reads_back);
  g_test_add_func ("/form/reads-back/own", test_own_read_back);

  return g_test_run ();
}
