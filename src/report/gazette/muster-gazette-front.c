/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-gazette.h"

#include <glib/gi18n-lib.h>

#include "muster-event-text.h"
#include "muster-fight-out.h"
#include "muster-order-of-battle.h"
#include "muster-terms.h"

/* For each month of the season. */
static const char *const errands[][MUSTER_MONTHS_IN_SEASON] = {
  /* Translators: in each of these, a unit, and its commander with his rank. */
  [MUSTER_DEPLOYMENT_ASSAULT] = { N_ (
                                    "The %1$s, led by %2$s, is thrown against the enemy’s works."),
                                  N_ ("The %1$s, led by %2$s, goes once more into the breach."),
                                  N_ ("The %1$s, led by %2$s, is gathered for a last assault.") },
  [MUSTER_DEPLOYMENT_DEFENCE] = { N_ ("The %1$s, under %2$s, stands on the defensive."),
                                  N_ ("The %1$s, under %2$s, guards the river crossings."),
                                  N_ (
                                    "The %1$s, under %2$s, awaits the enemy’s last effort of the season.") },
  [MUSTER_DEPLOYMENT_FIELD] = { N_ ("The %1$s, under %2$s, seeks the enemy in open country."),
                                N_ (
                                  "The %1$s, under %2$s, marches and countermarches along the border."),
                                N_ (
                                  "The %1$s, under %2$s, offers battle before the season is out.") },
  [MUSTER_DEPLOYMENT_SIEGE] = { N_ (
                                  "The %1$s, under %2$s, lies in the trenches before a fortress."),
                                N_ ("The %1$s, under %2$s, pushes its saps towards the walls."),
                                N_ (
                                  "The %1$s, under %2$s, brings up the great guns to end the siege.") },
  [MUSTER_N_DEPLOYMENTS] = { N_ ("The %1$s, under %2$s, meets the enemy."),
                             N_ ("The %1$s, under %2$s, meets the enemy."),
                             N_ ("The %1$s, under %2$s, meets the enemy.") },
};

#define N_TELLINGS 2

typedef struct {
  const char *of_force[N_TELLINGS];
  const char *of_commander;
  const char *of_commanders;
  const char *of_regiments;
} Verdict;

/* For Battle Results 1 to 6. */
static const Verdict verdicts[] = {
  { { N_ ("The month ends in a triumph, and the bells of Paris are rung for it."),
      N_ ("It is a triumph, and the captured colours are hung in Notre-Dame.") },
    /* Translators: here and below, a commander with his rank, and his unit. */
    N_ ("%1$s carries all before him at the head of the %2$s."),
    /* Translators: here and below, a list of two or more commanders. */
    N_ ("Nothing can stand before %s."),
    /* Translators: here and below, a list of the best regiments and one of the worst. */
    N_ ("The laurels go to %1$s; there are fewer for %2$s.") },
  { { N_ ("The enemy is soundly beaten, and the couriers bring word of a victory."),
      N_ ("The enemy quits the field, leaving guns and baggage behind.") },
    N_ ("%1$s leads the %2$s to victory."),
    N_ ("Victory goes to %s."),
    N_ ("The chief credit goes to %1$s, while the worst of the fighting falls on %2$s.") },
  { { N_ ("After hard fighting the advantage rests with the King’s arms."),
      N_ ("Some ground is won, and the dispatches make the most of it.") },
    N_ ("%1$s gains some ground with the %2$s."),
    N_ ("Ground is gained by %s."),
    N_ ("There is praise for %1$s, and a tactful silence about %2$s.") },
  { { N_ ("Much powder is burnt to little purpose, and our arms suffer a check."),
      N_ ("Nothing goes as it was planned, and the weather is blamed.") },
    N_ ("%1$s can make no headway with the %2$s."),
    N_ ("No headway is made by %s."),
    N_ ("No fault is found with %1$s, but questions are asked about %2$s.") },
  { { N_ ("The month ends in a defeat, which the dispatches do not trouble to hide."),
      N_ ("The day is lost, and the wagons come back full of wounded.") },
    N_ ("%1$s is driven back with the %2$s."),
    N_ ("The enemy drives back %s."),
    N_ ("Honour is saved by %1$s, and the heaviest blows fall on %2$s.") },
  { { N_ ("It ends in a rout, and the roads are choked with fugitives."),
      N_ ("It is a disaster, and nobody at court cares to tell the King.") },
    N_ ("%1$s sees the %2$s break and run."),
    N_ ("The rout sweeps away %s."),
    N_ ("The retreat is covered by %1$s, too late for %2$s.") },
};

static const Verdict *
get_verdict (const MusterEvent *fought)
{
  return &verdicts[CLAMP (fought->number, 1, (int) G_N_ELEMENTS (verdicts)) - 1];
}

static void
append_sentence (MusterBlock *paragraph,
                 const MusterEvent *fought,
                 const char *purpose,
                 const char *sentence,
                 const MusterSheet *subject)
{
  g_autofree char *key = g_strjoin ("|", fought->unit, purpose, NULL);

  muster_block_append_sentence (
    paragraph, key, sentence,
    (const char *[]){ subject != NULL && !subject->is_npc ? subject->name : NULL, NULL });
}

static char *
dup_commander (MusterReport *self, const MusterEvent *fought)
{
  const MusterSheet *man = muster_sheet_lookup (self->game, fought->who);

  return man ? muster_report_dup_ranked_name (fought->rank, man->name) : NULL;
}

/* Adds @fought and every engagement under it to @all. */
static void
collect (MusterReport *self, const MusterEvent *fought, GPtrArray *all)
{
  g_autoptr (GPtrArray) below = muster_order_of_battle_list (self->game, self->events, fought);

  g_ptr_array_add (all, (gpointer) fought);
  MUSTER_FOR_EACH (MusterEvent, event, below)
    collect (self, event, all);
}

static MusterLevel
get_level (MusterReport *self, const MusterEvent *fought)
{
  return muster_army_lookup (self->game, fought->unit)->level;
}

static char *
dup_regiments_with (MusterReport *self, GPtrArray *all, int result)
{
  g_autoptr (GPtrArray) regiments = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterEvent, event, all) {
    if (event->number == result && get_level (self, event) == MUSTER_LEVEL_REGIMENT)
      g_ptr_array_add (regiments, (gpointer) event);
  }

  return muster_gazette_dup_regiments (self, regiments);
}

static void
compare_regiments (MusterReport *self, GPtrArray *all, MusterBlock *paragraph)
{
  g_autofree char *first = NULL, *last = NULL, *sentence = NULL;
  int best = G_MAXINT, worst = 0;

  MUSTER_FOR_EACH (MusterEvent, event, all) {
    if (get_level (self, event) == MUSTER_LEVEL_REGIMENT) {
      best = MIN (best, event->number);
      worst = MAX (worst, event->number);
    }
  }

  if (best >= worst)
    return;

  first = dup_regiments_with (self, all, best);
  last = dup_regiments_with (self, all, worst);
  sentence = g_strdup_printf (_ (get_verdict (all->pdata[0])->of_regiments), first, last);
  append_sentence (paragraph, all->pdata[0], "credit", sentence, NULL);
}

static void
relate (MusterReport *self, GPtrArray *all, guint n_earlier, MusterBlock *paragraph)
{
  const MusterEvent *head = all->pdata[0];
  int place = muster_month_get_place_in_season (self->month) - 1;
  guint telling = ((guint) self->month + n_earlier) % N_TELLINGS;
  g_autofree char *unit = muster_report_dup_unit_name (self, head->unit);
  g_autofree char *commander = dup_commander (self, head);
  g_autofree char *errand =
    commander ? g_strdup_printf (
                  _ (errands[muster_order_of_battle_get_deployment (self->events, head)][place]),
                  unit, commander)
              : g_strdup_printf (_ ("The %s meets the enemy with nobody in command."), unit);

  append_sentence (paragraph, head, "errand", errand, muster_sheet_lookup (self->game, head->who));
  append_sentence (paragraph, head, "verdict", _ (get_verdict (head)->of_force[telling]), NULL);
  compare_regiments (self, all, paragraph);
}

static void
relate_player (MusterReport *self, const MusterEvent *fought, MusterBlock *paragraph)
{
  g_autofree char *commander = dup_commander (self, fought);
  g_autofree char *unit = muster_report_dup_unit_name (self, fought->unit);
  g_autofree char *sentence =
    g_strdup_printf (_ (get_verdict (fought)->of_commander), commander, unit);

  append_sentence (paragraph, fought, "verdict", sentence,
                   muster_report_lookup_player (self, fought));
}

/* @alike have one result. */
static void
relate_together (MusterReport *self, GPtrArray *alike, MusterBlock *paragraph)
{
  const MusterEvent *first = alike->pdata[0];
  g_autoptr (GPtrArray) entries = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autofree char *key = g_strjoin ("|", first->unit, "verdict", NULL);
  g_autofree char *list = NULL, *sentence = NULL;

  MUSTER_FOR_EACH (MusterEvent, fought, alike) {
    g_autofree char *commander = dup_commander (self, fought);
    g_autofree char *unit = muster_report_dup_unit_name (self, fought->unit);

    g_ptr_array_add (entries, g_strdup_printf (C_ ("man", "%1$s (%2$s)"), commander, unit));
    g_ptr_array_add (names, (gpointer) muster_report_lookup_player (self, fought)->name);
  }

  list = muster_text_join ((const char *const *) entries->pdata);
  sentence = g_strdup_printf (_ (get_verdict (first)->of_commanders), list);
  muster_block_append_sentence (paragraph, key, sentence, (const char *const *) names->pdata);
}

/* The table tells of every command. Those of players' characters are told in prose too, from the
 * best result to the worst. */
static void
relate_players (MusterReport *self, GPtrArray *all)
{
  MusterBlock *paragraph = NULL;

  for (gsize result = 0; result < G_N_ELEMENTS (verdicts); result++) {
    g_autoptr (GPtrArray) alike = g_ptr_array_new ();

    for (guint i = 1; i < all->len; i++)
      if (get_verdict (all->pdata[i]) == &verdicts[result] &&
          muster_report_lookup_player (self, all->pdata[i]) != NULL)
        g_ptr_array_add (alike, all->pdata[i]);

    if (alike->len > 0 && paragraph == NULL)
      paragraph = muster_report_add (self, MUSTER_BLOCK_PARAGRAPH, NULL);
    if (alike->len == 1)
      relate_player (self, alike->pdata[0], paragraph);
    else if (alike->len > 1)
      relate_together (self, alike, paragraph);
  }
}

static gboolean
is_of_battle_fought_out (MusterReport *self, const MusterEvent *event)
{
  return muster_saved_battle_lookup (self->game, event->which) != NULL;
}

/* Of the regiments, it names only the one that suffered most. */
static void
relate_battle (MusterReport *self, const MusterSavedBattle *saved, GPtrArray *events)
{
  g_autoptr (GPtrArray) told = g_ptr_array_new ();
  const MusterEvent *worst = NULL;
  MusterBlock *paragraph;

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    if (!muster_same (event->which, saved->id))
      continue;

    if (event->kind != MUSTER_EVENT_REGIMENT_LOSSES)
      g_ptr_array_add (told, (gpointer) event);
    else if (worst == NULL || event->number > worst->number)
      worst = event;
  }

  if (worst != NULL && muster_army_is_formation (muster_army_lookup (self->game, saved->unit)))
    g_ptr_array_add (told, (gpointer) worst);
  if (told->len == 0)
    return;

  paragraph = muster_report_add (self, MUSTER_BLOCK_PARAGRAPH, NULL);
  MUSTER_FOR_EACH (MusterEvent, event, told) {
    g_autofree char *sentence = muster_event_dup_text (self->game, event);

    muster_block_append_sentence (paragraph, saved->id, sentence, (const char *[]){ NULL });
  }
}

static void
relate_battles (MusterReport *self, GPtrArray *all, GPtrArray *events)
{
  MUSTER_FOR_EACH (MusterEvent, fought, all) {
    const MusterSavedBattle *saved =
      muster_fight_out_lookup (self->game, fought->unit, self->month);

    if (saved != NULL)
      relate_battle (self, saved, events);
  }
}

static char *
dup_battalion_results (MusterReport *self, const MusterEvent *regiment)
{
  g_autoptr (GPtrArray) battalions =
    muster_order_of_battle_list (self->game, self->events, regiment);
  GString *text = g_string_new (NULL);

  MUSTER_FOR_EACH (MusterEvent, event, battalions)
    g_string_append_printf (text, "%s%d", text->len > 0 ? " · " : "", event->number);

  return g_string_free (text, FALSE);
}

static void
add_result (MusterReport *self, MusterBlock *table, const MusterEvent *fought, int depth)
{
  g_autofree char *unit = muster_report_dup_unit_name (self, fought->unit);
  g_autofree char *commander = dup_commander (self, fought);
  g_autofree char *result =
    g_strdup_printf ("%d  %s", fought->number, muster_term_get_label_or_word (fought->what));
  g_autofree char *battalions =
    get_level (self, fought) == MUSTER_LEVEL_REGIMENT ? dup_battalion_results (self, fought) : NULL;

  muster_block_add_row (table, (const char *[]){ unit, commander, result, battalions })->depth =
    depth;
}

static void
write_results (MusterReport *self, GPtrArray *forces)
{
  MusterBlock *table;

  muster_report_add (self, MUSTER_BLOCK_HEADING, _ ("Battle Results"));
  table = muster_document_add_table (
    self->document,
    (MusterBlockColumn[]){
      { _ ("Unit") }, { _ ("Commander") }, { _ ("Result") }, { _ ("Battalions") }, { NULL } });

  MUSTER_FOR_EACH (GPtrArray, all, forces) {
    g_autofree char *title = muster_order_of_battle_dup_title (self->events, all->pdata[0]);
    MusterLevel top = get_level (self, all->pdata[0]);

    muster_block_add_group (table, title);
    MUSTER_FOR_EACH (MusterEvent, fought, all) {
      if (get_level (self, fought) <= MUSTER_LEVEL_REGIMENT)
        add_result (self, table, fought, (int) (get_level (self, fought) - top));
    }
  }

  muster_report_add (
    self, MUSTER_BLOCK_NOTE,
    _ ("Results run from 1, the best, to 6. Battalions are given in their order."));
}

void
muster_gazette_write_front (MusterReport *self, GPtrArray *events)
{
  g_autoptr (GPtrArray) heads = muster_order_of_battle_list (self->game, events, NULL);
  g_autoptr (GPtrArray) forces =
    g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  g_autoptr (GPtrArray) news = g_ptr_array_new ();

  muster_report_add (self, MUSTER_BLOCK_HEADING, _ ("From the Front"));
  if (heads->len == 0)
    muster_report_add (self, MUSTER_BLOCK_PARAGRAPH, _ ("No courier has come from the armies."));

  MUSTER_FOR_EACH (MusterEvent, head, heads) {
    GPtrArray *all = g_ptr_array_new ();

    collect (self, head, all);
    relate (self, all, forces->len,
            muster_report_add (self, forces->len == 0 ? MUSTER_BLOCK_LEAD : MUSTER_BLOCK_PARAGRAPH,
                               NULL));
    relate_battles (self, all, events);
    relate_players (self, all);
    g_ptr_array_add (forces, all);
  }

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    if (event->kind != MUSTER_EVENT_FOUGHT && event->kind != MUSTER_EVENT_FORCE_ENGAGED &&
        !is_of_battle_fought_out (self, event))
      g_ptr_array_add (news, (gpointer) event);
  }
  muster_gazette_write_news (self, news);

  if (forces->len > 0)
    write_results (self, forces);
}
