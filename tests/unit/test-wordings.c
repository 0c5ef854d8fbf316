/* SPDX-License-Identifier: MIT */

/* Every event, term and table can be read. This runs in English, and again in French. */

#include "config.h"

#include "fixture.h"
#include "muster-event-text.h"
#include "muster-i18n.h"
#include "muster-terms.h"
#include "published.h"

static gboolean
is_french (void)
{
  return muster_same (g_getenv ("LANGUAGE"), "fr");
}

static MusterEvent
get_example (MusterEventKind kind, int count)
{
  return (MusterEvent){ &muster_event_type,
                        .kind = kind,
                        .who = "A",
                        .other = "B",
                        .unit = "KM",
                        .other_unit = "brigade-1",
                        .post = "minister-of-war",
                        .record = "unit:RM",
                        .quotes = "rested",
                        .rank = "captain",
                        .what = "sabre",
                        .text = "[text]",
                        .other_text = "[other]",
                        .number = count,
                        .crowns = count,
                        .sp = count };
}

static void
assert_rendered (MusterGame *game, const MusterEvent *event, guint number, const char *english)
{
  g_autofree char *sentence = muster_event_dup_wording (game, event, number);
  g_autofree char *untranslated = muster_event_expand (game, event, english);
  g_auto (GStrv) pieces = g_strsplit_set (english, "{}", -1);
  gboolean has_words = FALSE;

  g_test_message ("%s: %s", muster_event_kind_get_info (event->kind)->id, sentence);
  g_assert_null (strpbrk (sentence, "{}"));

  for (guint i = 0; pieces[i] != NULL; i++) {
    g_autofree char *member = i % 2 ? g_strdup_printf ("{%s}", pieces[i]) : NULL;
    g_autofree char *value = member ? muster_event_expand (game, event, member) : NULL;

    if (value != NULL) {
      g_assert_cmpstr (value, !=, "?");
      g_assert_cmpstr (value, !=, "");
      published_assert_has (sentence, value);
    } else {
      has_words |= strpbrk (pieces[i], G_CSET_a_2_z) != NULL;
    }
  }

  if (!is_french ())
    g_assert_cmpstr (sentence, ==, untranslated);
  else if (has_words)
    g_assert_cmpstr (sentence, !=, untranslated);
}

static void
test_every_event (void)
{
  g_autoptr (MusterGame) game = fixture_game ();

  fixture_man (game, "A", "KM", MUSTER_RANK_CAPTAIN);
  fixture_man (game, "B", "KM", MUSTER_RANK_MAJOR);

  for (MusterEventKind kind = 0; kind < MUSTER_N_EVENT_KINDS; kind++) {
    const MusterEventInfo *info = muster_event_kind_get_info (kind);
    MusterEvent one = get_example (kind, 1), many = get_example (kind, 7);

    g_assert_cmpint (muster_event_kind_lookup (info->id), ==, kind);
    g_assert_nonnull (info->wordings[0].singular);
    muster_term_check (info->target_term);
    if (info->table != NULL)
      g_assert_nonnull (muster_ruleset_lookup_table (muster_game_get_rules (game), info->table));

    for (guint i = 0; i < MUSTER_MAX_WORDINGS && info->wordings[i].singular != NULL; i++) {
      assert_rendered (game, &one, i, info->wordings[i].singular);
      assert_rendered (game, &many, i,
                       info->wordings[i].plural ? info->wordings[i].plural
                                                : info->wordings[i].singular);
    }
  }
}

static void
test_any_record (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *man = fixture_man (game, "A", "KM", MUSTER_RANK_CAPTAIN);
  const struct {
    const char *reference;
    const char *name;
  } cases[] = {
    { muster_game_refer_to (game, man), man->name },
    { muster_game_refer_to (game, fixture_unit (game, "RM")), fixture_unit (game, "RM")->name },
    { muster_game_refer_to (game, muster_army_get_force (game, 2)), "2" },
    { "battle:battle-0009", "battle-0009" },
    { "nonsense:a:b", "a:b" },
    { "nonsense", "?" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *name =
      muster_event_expand (game, &(MusterEvent){ .record = cases[i].reference }, "{record}");

    g_assert_cmpstr (name, ==, cases[i].name);
  }
}

static void
check_terms (const char *words)
{
  g_auto (GStrv) terms = muster_words_split (words);

  for (int i = 0; terms[i] != NULL; i++)
    muster_term_check (terms[i]);
}

static void
test_terms_of_orders_and_fields (void)
{
  for (MusterOrderKind kind = 0; kind < MUSTER_N_ORDER_KINDS; kind++)
    for (int i = 0; i < MUSTER_MAX_ARGUMENTS; i++)
      check_terms (muster_order_kind_get_info (kind)->arguments[i].words);

  for (int i = 0; muster_record_types[i] != NULL; i++) {
    for (guint j = 0; j < muster_record_types[i]->n_fields; j++) {
      const MusterField *field = &muster_record_types[i]->fields[j];

      if (field->refers_to != NULL)
        g_assert_nonnull (muster_record_type_lookup (field->refers_to));
      if (!(field->flags & MUSTER_FIELD_EDITABLE))
        continue;

      muster_term_check (field->name);
      for (int k = 0; field->choices != NULL && field->choices[k] != NULL; k++)
        muster_term_check (field->choices[k]);
    }
  }
}

/* A house rule cannot put in an event a word that has no label. */
static void
test_outcomes_of_tables (void)
{
  g_autoptr (MusterRuleset) rules = muster_ruleset_new_built_in ();

  MUSTER_FOR_EACH (MusterTable, table, muster_ruleset_get_tables (rules)) {
    int column = muster_table_find_column (table, "outcome");

    if (column >= 0) {
      g_assert_nonnull (table->columns[column].rule.words);
      check_terms (table->columns[column].rule.words);
    }
  }
}

static void
test_unknown_names_fail (void)
{
  g_autoptr (MusterRuleset) rules = muster_ruleset_new_built_in ();

  g_test_expect_message (G_LOG_DOMAIN, G_LOG_LEVEL_CRITICAL, "*no term*");
  g_assert_cmpstr (muster_term_get_label ("sabres"), ==, "sabres");
  g_test_expect_message (G_LOG_DOMAIN, G_LOG_LEVEL_CRITICAL, "*no row*");
  g_assert_cmpint (muster_ruleset_get_int (rules, "staff", "platoon", "ma"), ==, 0);
  g_test_assert_expected_messages ();
}

int
main (int argc, char **argv)
{
  muster_i18n_init ();
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/wordings/every-event", test_every_event);
  g_test_add_func ("/wordings/any-record", test_any_record);
  g_test_add_func ("/wordings/terms-of-orders-and-fields", test_terms_of_orders_and_fields);
  g_test_add_func ("/wordings/outcomes-of-tables", test_outcomes_of_tables);
  g_test_add_func ("/wordings/unknown-names-fail", test_unknown_names_fail);

  return g_test_run ();
}
