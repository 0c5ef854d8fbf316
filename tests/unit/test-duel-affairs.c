/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixture.h"
#include "muster-affairs.h"
#include "muster-duel-dice.h"
#include "muster-event-text.h"
#include "order-checks.h"
#include "published.h"
#include "society-fixture.h"

/* Two men of SL 8 in Paris, with strength, constitution and rapier 10. */
typedef struct {
  MusterGame *game;
  const MusterSheet *a;
  const MusterSheet *b;
} Pair;

static void
pair_clear (Pair *self)
{
  g_object_unref (self->game);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Pair, pair_clear)

static Pair
pair_new (const char *first_regiment, const char *second_regiment)
{
  MusterGame *game = fixture_game ();

  return (Pair){ game, fixture_man (game, "A", first_regiment, first_regiment != NULL),
                 fixture_man (game, "B", second_regiment, second_regiment != NULL) };
}

/* The SP that duels have brought @man in all. */
static int
count_sp (MusterGame *game, const MusterSheet *man)
{
  int sp = 0;

  MUSTER_FOR_EACH (MusterEvent, event, muster_journal_get_events (muster_game_get_journal (game))) {
    if (muster_same (event->who, man->id) && muster_event_get_topic (event) == MUSTER_TOPIC_DUEL)
      sp += event->sp;
  }

  return sp;
}

static void
agree_to_fight (MusterGame *game, const MusterSheet *man, const MusterSheet *opponent, int week)
{
  g_autofree char *key = g_strdup_printf ("%s|duel-cause|%s", man->id, opponent->id);

  fixture_order (game, man, CHALLENGE, .who = opponent->id, .number = week, .word = "this-month");
  fixture_order (game, opponent, ACCEPT_CHALLENGE, .who = man->id);
  fixture_answer (game, key, "valid-cause");
}

/* In week 2, at 5/5 each, A wounds B by 20 in each of @n_rounds. */
static void
script_thrashing (MusterGame *game, int n_rounds)
{
  fixture_dice_of (game, "A|duel-initiative|2/B/1", 10, "1");
  for (int round = 1; round <= n_rounds; round++) {
    g_autofree char *attack = g_strdup_printf ("A|duel-attack|2/B/%d", round);
    g_autofree char *defence = g_strdup_printf ("B|duel-defence|2/A/%d", round);

    fixture_dice_of (game, attack, 5, "5");
    fixture_dice_of (game, defence, 5, "1");
  }
}

static void
test_insult_to_healed_wound (void)
{
  g_auto (Pair) pair = pair_new (NULL, NULL);
  MusterGame *game = pair.game;

  g_assert_true (muster_affair_record_offence (game, pair.a, pair.b, TRUE, "a hat", NULL));
  g_assert_false (muster_affair_record_offence (game, pair.b, pair.a, TRUE, NULL, NULL));
  fixture_run_months (game, 1);

  fixture_order (game, pair.a, CHALLENGE, .who = "B", .number = 2);
  fixture_run_months (game, 1);
  g_assert_cmpint (muster_affair_lookup (game, "B", "A")->stage, ==, MUSTER_AFFAIR_CHALLENGED);

  script_thrashing (game, 3);
  fixture_run_through (game, "duels-2");
  g_assert_null (muster_affair_lookup (game, "A", "B"));
  g_assert_cmpint (pair.b->damage, ==, 60);
  g_assert_cmpint (count_sp (game, pair.a), ==, 2);
  g_assert_cmpint (count_sp (game, pair.b), ==, -2);
  g_assert_cmpint (pair.a->expertise[MUSTER_WEAPON_RAPIER], ==, 11);
  g_assert_cmpint (pair.b->expertise[MUSTER_WEAPON_RAPIER], ==, 10);

  for (int left = 30; left >= 0; left -= 10) {
    fixture_run_months (game, 1);
    g_assert_cmpint (pair.b->damage, ==, left);
  }
}

static void
test_challenger_names_the_place (void)
{
  g_auto (Pair) pair = pair_new (NULL, NULL);
  g_autofree char *meeting = NULL;

  fixture_order (pair.game, pair.a, CHALLENGE, .who = "B", .number = 2);
  fixture_order (pair.game, pair.a, DUEL_GROUND, .who = "B", .text = "the Pont Neuf");
  fixture_order (pair.game, pair.b, DUEL_GROUND, .who = "A", .text = "the Louvre");
  fixture_run_months (pair.game, 2);

  MUSTER_FOR_EACH (MusterEvent, event,
                   muster_journal_get_events (muster_game_get_journal (pair.game))) {
    if (event->kind == MUSTER_EVENT_DUEL_MET_AS_NAMED)
      meeting = muster_event_dup_text (pair.game, event);
  }

  g_assert_nonnull (meeting);
  g_assert_true (g_str_has_suffix (meeting, "meet at the Pont Neuf."));
}

static void
test_swallowed_insults (void)
{
  static const struct {
    const char *first, *second;
    gboolean has_cause;
    int first_sp, second_sp;
  } cases[] = { { NULL, NULL, TRUE, -4, 0 },
                { NULL, NULL, FALSE, 0, 0 },
                { "4th", "69th", FALSE, -4, -4 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (Pair) pair = pair_new (cases[i].first, cases[i].second);

    g_assert_true (
      muster_affair_record_offence (pair.game, pair.a, pair.b, cases[i].has_cause, NULL, NULL));
    fixture_run_months (pair.game, 1);
    fixture_set (pair.game, pair.a, "sl", 7);
    fixture_run_through (pair.game, "challenges");
    g_assert_null (muster_affair_lookup (pair.game, "A", "B"));
    g_assert_cmpint (count_sp (pair.game, pair.a), ==, cases[i].first_sp);
    g_assert_cmpint (count_sp (pair.game, pair.b), ==, cases[i].second_sp);
  }
}

static void
test_refusals (void)
{
  static const struct {
    const char *cause;
    int damage, challenger_sp, refuser_sp;
  } cases[] = { { "valid-cause", 50, 0, -3 },
                { "valid-cause", 51, 0, 0 },
                { "imagined-cause", 0, -2, 0 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (Pair) pair = pair_new (NULL, NULL);

    fixture_order (pair.game, pair.a, CHALLENGE, .who = "B");
    fixture_answer (pair.game, "A|duel-cause|B", cases[i].cause);
    fixture_run_months (pair.game, 1);

    fixture_set (pair.game, pair.b, "sl", 5);
    fixture_set (pair.game, pair.b, "damage", cases[i].damage);
    fixture_order (pair.game, pair.b, REFUSE_CHALLENGE, .who = "A");
    fixture_run_months (pair.game, 1);
    g_assert_cmpint (fixture_count (pair.game, MUSTER_EVENT_DUEL_MET, NULL), ==, 0);
    g_assert_cmpint (count_sp (pair.game, pair.a), ==, cases[i].challenger_sp);
    g_assert_cmpint (count_sp (pair.game, pair.b), ==, cases[i].refuser_sp);
  }
}

static void
test_refusal_without_cause (void)
{
  static const char *const causes[] = { "imagined-cause", "valid-cause" };

  for (int has_cause = FALSE; has_cause <= TRUE; has_cause++) {
    g_auto (Pair) pair = pair_new (NULL, NULL);

    fixture_order (pair.game, pair.a, CHALLENGE, .who = "B");
    fixture_order (pair.game, pair.b, REFUSE_CHALLENGES, .word = "without");
    fixture_answer (pair.game, "A|duel-cause|B", causes[has_cause]);
    fixture_run_months (pair.game, 2);

    g_assert_cmpint (fixture_count (pair.game, MUSTER_EVENT_DUEL_MET, NULL), ==, has_cause);
  }
}

/* Terms for one man outweigh those for all, and touch no other duel. */
static void
test_terms_for_one_opponent (void)
{
  g_auto (Pair) pair = pair_new (NULL, NULL);
  const MusterSheet *third = fixture_man (pair.game, "C", NULL, FALSE);
  MusterDuellist against_b, against_c;

  fixture_order (pair.game, pair.a, NEVER_SURRENDER, .who = "B");
  fixture_order (pair.game, pair.a, NO_QUARTER, .who = "B");
  fixture_order (pair.game, pair.a, SURRENDER, .number = 30);
  against_b = muster_duellist_take_guard (pair.game, pair.a, pair.b);
  against_c = muster_duellist_take_guard (pair.game, pair.a, third);

  g_assert_cmpint (against_b.yield, ==, 0);
  g_assert_true (against_b.merciless);
  g_assert_cmpint (against_c.yield, ==, 30);
  g_assert_false (against_c.merciless);
}

static void
test_terms_go_with_challenge (void)
{
  g_auto (Pair) pair = pair_new (NULL, NULL);
  const MusterSheet *third = fixture_man (pair.game, "C", NULL, FALSE);
  MusterDuellist guard;

  society_give (pair.game, pair.a, "Standing orders:\nsurrender below 30%");
  society_give (
    pair.game, pair.a,
    "Duels:\nchallenge B\nrapier, 7 attack and the rest on defence\nnever surrender\nno quarter");
  fixture_answer (pair.game, "A|duel-cause|B", "valid-cause");
  fixture_run_months (pair.game, 1);
  society_give (pair.game, pair.a, "Duels:\naccept surrender");

  guard = muster_duellist_take_guard (pair.game, pair.a, pair.b);
  g_assert_cmpint (guard.attack, ==, 7);
  g_assert_cmpint (guard.defence, ==, 3);
  g_assert_cmpint (guard.yield, ==, 0);
  g_assert_false (guard.merciless);

  guard = muster_duellist_take_guard (pair.game, pair.a, third);
  g_assert_cmpint (guard.attack, ==, 5);
  g_assert_cmpint (guard.yield, ==, 30);
}

/* He has 100 points. */
static void
test_condition_under_half (void)
{
  for (int damage = 50; damage <= 51; damage++) {
    g_auto (Pair) pair = pair_new (NULL, NULL);

    fixture_set (pair.game, pair.a, "damage", damage);
    society_give (pair.game, pair.a, "sell a horse if I am under half endurance");
    fixture_set (pair.game, pair.a, "horses", 1);
    fixture_run_months (pair.game, 1);
    g_assert_cmpint (pair.a->horses, ==, damage == 50);
  }
}

static void
test_early_date_needs_both (void)
{
  g_auto (Pair) pair = pair_new (NULL, NULL);

  fixture_order (pair.game, pair.a, CHALLENGE, .who = "B", .word = "this-month");
  fixture_run_months (pair.game, 1);
  g_assert_cmpint (fixture_count (pair.game, MUSTER_EVENT_DUEL_MET, NULL), ==, 0);
  fixture_run_months (pair.game, 1);
  g_assert_cmpint (fixture_count (pair.game, MUSTER_EVENT_DUEL_MET, NULL), ==, 1);
}

static void
test_feud_to_the_death (void)
{
  g_auto (Pair) pair = pair_new ("GDMD", "PLLD");

  fixture_set (pair.game, pair.a, "sl", 7);
  agree_to_fight (pair.game, pair.a, pair.b, 2);
  fixture_order (pair.game, pair.a, FIGHT_WITH, .word = "rapier");
  fixture_order (pair.game, pair.b, FIGHT_WITH, .word = "rapier");
  fixture_order (pair.game, pair.a, NO_QUARTER);
  script_thrashing (pair.game, 5);
  fixture_run_months (pair.game, 1);

  g_assert_cmpint (fixture_count (pair.game, MUSTER_EVENT_CAUSE_DECISION, NULL), ==, 0);
  g_assert_cmpint (pair.b->fate, ==, MUSTER_FATE_DEAD);
  g_assert_cmpint (fixture_event (pair.game, MUSTER_EVENT_WRONG_WEAPON_PAID, "A")->sp, ==, -4);
  g_assert_cmpint (fixture_event (pair.game, MUSTER_EVENT_VICTORY_PAID, "A")->sp, ==, 5 + 2);
}

static void
test_surrender_unhit (void)
{
  g_auto (Pair) pair = pair_new (NULL, NULL);

  fixture_set (pair.game, pair.b, "damage", 10);
  agree_to_fight (pair.game, pair.a, pair.b, 2);
  fixture_order (pair.game, pair.b, SURRENDER, .number = 100);
  script_thrashing (pair.game, 1);
  fixture_dice_of (pair.game, "B|duel-defence|2/A/1", 5, "5");
  fixture_run_months (pair.game, 1);

  g_assert_cmpint (count_sp (pair.game, pair.a), ==, 0);
  g_assert_cmpint (count_sp (pair.game, pair.b), ==, -4);
}

/* He has 200 points, and loses 20 a round. */
static void
test_surrender_at_points (void)
{
  static const struct {
    const char *word;
    int points;
    int n_rounds;
  } cases[] = { { "at", 180, 1 }, { "below", 180, 2 }, { "below", 70, 7 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (Pair) pair = pair_new (NULL, NULL);

    fixture_set (pair.game, pair.b, "constitution", 20);
    agree_to_fight (pair.game, pair.a, pair.b, 2);
    fixture_order (pair.game, pair.b, SURRENDER_POINTS, .word = cases[i].word,
                   .number = cases[i].points);
    script_thrashing (pair.game, cases[i].n_rounds);
    fixture_run_through (pair.game, "duels-2");

    g_assert_cmpint (pair.b->damage, ==, (gint64) 20 * cases[i].n_rounds);
  }
}

static void
test_held_over (void)
{
  g_auto (Pair) pair = pair_new (NULL, "KM");
  g_autofree char *status = NULL;

  agree_to_fight (pair.game, pair.a, pair.b, 1);
  fixture_run_through (pair.game, "duels-2");
  status = muster_affair_dup_status (pair.game, muster_affair_lookup (pair.game, "A", "B"));
  g_assert_true (g_str_has_prefix (status, "Held over until"));

  g_assert_true (muster_edit_commission (pair.game, pair.b, NULL, MUSTER_RANK_CIVILIAN, NULL));
  fixture_run_through (pair.game, "duels-3");
  g_assert_cmpint (fixture_count (pair.game, MUSTER_EVENT_DUEL_HELD_OVER, "B"), ==, 1);
  g_assert_cmpint (fixture_event (pair.game, MUSTER_EVENT_DUEL_MET, "A")->number, ==, 3);
}

static void
test_several_in_a_week (void)
{
  for (int c_first = 0; c_first <= 1; c_first++) {
    g_auto (Pair) pair = pair_new (NULL, NULL);
    const MusterSheet *c = fixture_man (pair.game, "C", NULL, MUSTER_RANK_CIVILIAN);

    agree_to_fight (pair.game, pair.a, pair.b, 2);
    agree_to_fight (pair.game, c, pair.b, 2);
    fixture_order (pair.game, pair.b, DUEL_TURN, .who = "C", .word = c_first ? "first" : "last");
    script_thrashing (pair.game, 3);
    fixture_run_through (pair.game, "duels-2");

    /* After meeting A he is too badly hurt to meet C. */
    g_assert_cmpint (fixture_count (pair.game, MUSTER_EVENT_DUEL_MET, "C"), ==, c_first);
    if (!c_first)
      g_assert_cmpstr (fixture_event (pair.game, MUSTER_EVENT_DUEL_EXCUSED, "B")->other, ==, "C");
  }
}

static void
test_impossible_split (void)
{
  g_auto (Pair) pair = pair_new (NULL, NULL);

  assert_remarks (&muster_order_table, pair.game, "Character: A\nDuels:\n fight with rapier 10/0",
                  "W3: 10/0 is impossible*add up to 10, such as 9/1");

  agree_to_fight (pair.game, pair.a, pair.b, 2);
  fixture_order (pair.game, pair.a, FIGHT_WITH, .word = "rapier", .other_word = "8/3");
  fixture_run_months (pair.game, 1);
  g_assert_cmpstr (fixture_event (pair.game, MUSTER_EVENT_SPLIT_REFUSED, "A")->other_text, ==,
                   "7/3");
}

static void
test_overrule (void)
{
  g_auto (Pair) pair = pair_new (NULL, NULL);
  g_autoptr (GPtrArray) rounds = NULL;
  g_autofree MusterEvent *roll = NULL;
  const MusterDuel *duel;

  agree_to_fight (pair.game, pair.a, pair.b, 2);
  script_thrashing (pair.game, 3);
  fixture_run_through (pair.game, "duels-2");
  duel = muster_game_lookup (pair.game, &muster_duel_type, "1630-03|2|A|B");
  rounds = muster_duel_list_rounds (pair.game, duel);
  roll = muster_duel_dup_roll (muster_game_get_rules (pair.game), duel, rounds->pdata[2],
                               MUSTER_DUEL_DIE_DEFENCE);

  g_assert_cmpint (muster_runner_overrule (pair.game, roll, &(MusterThrow){ 1, 5, { 2 } }, NULL),
                   ==, MUSTER_RUN_DONE);
  g_assert_cmpstr (fixture_event (pair.game, MUSTER_EVENT_DEFENCE_ROLL, "B")->dice, ==, "2");
}

static void
test_orders_as_typed (void)
{
  g_autoptr (MusterGame) game = fixture_roster_game ();

  assert_orders_read (
    &muster_order_table, game,
    "Character: AdT\nMonth: March 1630\nDuels:\n"
    " call out JdV for wk 3 of this month because of my hat\n accept FdM\n decline the challenge from YK\n"
    " fight with rapier 8/3, surrender below 50%, accept surrender\n use saber against YK\n fight JdV first\n",
    "Character: AdT\nMonth: March 1630\n\nDuels:\n"
    "  challenge JdV in week 3 this-month because of my hat\n  accept the challenge of FdM\n  refuse to fight YK\n"
    "  fight with rapier 8/3\n  fight with sabre against YK\n  surrender below 50%\n  accept surrender\n  fight JdV first\n");
}

static void
test_injured_on_the_day (void)
{
  for (int insists = FALSE; insists <= TRUE; insists++) {
    g_auto (Pair) pair = pair_new (NULL, NULL);

    fixture_set (pair.game, pair.b, "damage", 51);
    agree_to_fight (pair.game, pair.a, pair.b, 2);
    if (insists)
      fixture_order (pair.game, pair.b, FIGHT_INJURED);
    fixture_run_through (pair.game, "duels-2");

    g_assert_cmpint (fixture_count (pair.game, MUSTER_EVENT_DUEL_MET, "A"), ==, insists);
    g_assert_cmpint (fixture_count (pair.game, MUSTER_EVENT_DUEL_EXCUSED, "B"), ==, !insists);
  }
}

/* The affair is told whole, though another quarrel's news falls in the middle of it. */
static void
test_gazette (void)
{
  static const MusterEventKind tale[] = { MUSTER_EVENT_CHALLENGED_EARLY,
                                          MUSTER_EVENT_CHALLENGE_ACCEPTED, MUSTER_EVENT_DUEL_MET,
                                          MUSTER_EVENT_DUEL_FLAWLESS, MUSTER_EVENT_DUEL_WON };
  g_auto (Pair) pair = pair_new (NULL, NULL);
  const MusterSheet *third = fixture_man (pair.game, "C", NULL, MUSTER_RANK_CIVILIAN);
  g_autoptr (GString) paragraph = g_string_new ("");
  g_autofree char *gazette = NULL;

  agree_to_fight (pair.game, pair.a, pair.b, 2);
  fixture_order (pair.game, third, CHALLENGE, .who = "A", .number = 1);
  script_thrashing (pair.game, 3);
  fixture_run_months (pair.game, 1);
  gazette = published_report (pair.game, "gazette", NULL, MUSTER_MONTH (1630, 3));

  for (gsize i = 0; i < G_N_ELEMENTS (tale); i++) {
    g_autofree char *sentence =
      muster_event_dup_text (pair.game, fixture_event (pair.game, tale[i], NULL));

    g_string_append_printf (paragraph, " %s", sentence);
  }

  published_assert_has (strstr (gazette, "Affairs of Honour"), paragraph->str);
  published_assert_has (paragraph->str, "3 passes");
  published_assert_lacks (gazette, "less endurance");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/affairs/insult-to-healed-wound", test_insult_to_healed_wound);
  g_test_add_func ("/affairs/place", test_challenger_names_the_place);
  g_test_add_func ("/affairs/swallowed-insults", test_swallowed_insults);
  g_test_add_func ("/affairs/refusals", test_refusals);
  g_test_add_func ("/affairs/refusal-without-cause", test_refusal_without_cause);
  g_test_add_func ("/affairs/terms-go-with-challenge", test_terms_go_with_challenge);
  g_test_add_func ("/affairs/terms-for-one-opponent", test_terms_for_one_opponent);
  g_test_add_func ("/affairs/condition-under-half", test_condition_under_half);
  g_test_add_func ("/affairs/early-date", test_early_date_needs_both);
  g_test_add_func ("/affairs/feud-to-the-death", test_feud_to_the_death);
  g_test_add_func ("/affairs/surrender-unhit", test_surrender_unhit);
  g_test_add_func ("/affairs/surrender-at-points", test_surrender_at_points);
  g_test_add_func ("/affairs/held-over", test_held_over);
  g_test_add_func ("/affairs/several-in-a-week", test_several_in_a_week);
  g_test_add_func ("/affairs/impossible-split", test_impossible_split);
  g_test_add_func ("/affairs/overrule", test_overrule);
  g_test_add_func ("/affairs/orders-as-typed", test_orders_as_typed);
  g_test_add_func ("/affairs/injured-on-the-day", test_injured_on_the_day);
  g_test_add_func ("/affairs/gazette", test_gazette);

  return g_test_run ();
}
