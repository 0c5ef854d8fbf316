/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-form-private.h"

#include <glib/gi18n-lib.h>

#include "muster-joining.h"
#include "muster-offers.h"
#include "muster-posting.h"
#include "muster-prices.h"
#include "muster-society-text.h"
#include "muster-vacancy.h"

/* Puts every order, with each of its choices, to the judge, and lists what he allows.
 *
 * An order's choices make a tree, with a level for each argument that is chosen from a list. A
 * branch is an array of runs, each three numbers: a place in "choices", how many choices from there
 * on, and the place in "nodes" that they lead to. A leaf is an object with what is known of the
 * whole order. Equal nodes are one, which keeps it small. */

#define BARRED (-1)

typedef struct {
  int price;
  int least; /* these two are of the amount */
  int most;
  const char *after; /* it is offered only after one of these orders */
  const char *note;
} Leaf;

typedef struct {
  const MusterForm *form;
  MusterGame *game;       /* the masked one */
  const MusterSheet *man; /* in that game, or NULL */

  JsonArray *choices;
  JsonArray *nodes;
  GHashTable *choice_places; /* each is one more than the place */
  GHashTable *node_places;

  /* Of the order in hand. */
  const MusterOrderInfo *info;
  MusterOrder order;
  GPtrArray *lists[MUSTER_MAX_ARGUMENTS]; /* NULL for an argument that is typed */
  gboolean is_judged[MUSTER_MAX_ARGUMENTS];
  const MusterArgument *amount; /* a typed number that is judged, or NULL */
  gboolean is_hopeless;
  Leaf last_leaf; /* that had no note */
  int last_leaf_place;
  struct {
    int node;
    int branch;
  } last[MUSTER_MAX_ARGUMENTS]; /* of an argument that is not judged */
} Walk;

/* Bars that an earlier order of the same month may lift. */
static const struct {
  const char *bar;
  const char *orders;
  gboolean is_weekly;
} remedies[] = {
  { MUSTER_CANNOT_PAY, "borrow borrow-from" },
  { "horses-beyond-him", "borrow borrow-from" },
  { "has-no-club", "join-club", TRUE },
  { "has-no-mistress", "court", TRUE },
  { "not-in-army", "join", TRUE },
};

/* Bars that no other choice would lift. Knowing them only saves time. */
static gboolean
is_hopeless (const Walk *self, const char *bar)
{
  /* He may have a report on the next man, or be colonel where the next post is. */
  if (g_str_equal (bar, "needs-colonelcy"))
    return self->order.kind != MUSTER_ORDER_CHARGE && self->order.post == NULL;

  return muster_words_contain ("needs-bench needs-justice needs-commissioner needs-own-regiment "
                               "needs-brigadier needs-marshal",
                               bar);
}

static const char *
lookup_remedy (const Walk *self, const char *bar)
{
  for (gsize i = 0; i < G_N_ELEMENTS (remedies); i++)
    if (g_str_equal (remedies[i].bar, bar) &&
        (!remedies[i].is_weekly || muster_order_section_is_weekly (self->info->section)))
      return remedies[i].orders;

  return NULL;
}

/* The judge also lets a man use the powers of an office that he may win this month. */
static gboolean
awaits_office (const Walk *self)
{
  const MusterPost *post = muster_post_lookup (self->game, self->man->post);

  return self->info->needs_society && self->info->section == MUSTER_SECTION_GENERAL &&
         (post == NULL || post->role != MUSTER_ROLE_OFFICE);
}

/* The month would make do with a lower rank, but a form should not offer the higher. */
static const char *
judge (const Walk *self)
{
  const MusterOrder *order = &self->order;
  const char *bar = muster_order_judge (self->game, self->man, order);

  if (bar != NULL || order->kind != MUSTER_ORDER_JOIN)
    return bar;

  return muster_joining_judge_rank (self->game, self->man,
                                    muster_army_lookup (self->game, order->unit),
                                    muster_joining_get_rank (self->man, order));
}

/* Amounts */

static void
set_amount (Walk *self, int amount)
{
  G_STRUCT_MEMBER (int, &self->order, muster_argument_get_field (self->amount)->offset) = amount;
}

/* What he has in hand may yet change, so it sets no limit. */
static gboolean
allows_amount (Walk *self, int amount)
{
  const char *bar;

  set_amount (self, amount);
  bar = judge (self);

  return bar == NULL || g_str_equal (bar, MUSTER_CANNOT_PAY);
}

/* The amount that is allowed and is furthest from @allowed in the direction of @limit. */
static int
find_limit (Walk *self, int allowed, int limit)
{
  if (limit == allowed || allows_amount (self, limit))
    return limit;

  while (ABS (limit - allowed) > 1) {
    int middle = allowed + (limit - allowed) / 2;

    *(allows_amount (self, middle) ? &allowed : &limit) = middle;
  }

  return allowed;
}

/* Leaves the least in the order. */
static gboolean
find_range (Walk *self, int *least, int *most)
{
  static const int steps[] = { 1, 2, 5 };

  for (int power = 1; power <= self->amount->max; power *= 10) {
    for (gsize i = 0; i < G_N_ELEMENTS (steps); i++) {
      int trial = CLAMP (steps[i] * power, self->amount->min, self->amount->max);

      if (allows_amount (self, trial)) {
        *least = find_limit (self, trial, self->amount->min);
        *most = find_limit (self, trial, self->amount->max);
        set_amount (self, *least);
        return TRUE;
      }
    }
  }

  return FALSE;
}

/* Prices */

/* A rank is paid for only if it is won, so it is not the order's cost. */
static int
get_price_of_rank (const Walk *self)
{
  const MusterOrder *order = &self->order;
  const MusterPost *post = muster_post_lookup (self->game, order->post);
  MusterRank rank = MUSTER_RANK_CIVILIAN;
  const MusterUnitData *regiment = NULL;

  if (order->kind == MUSTER_ORDER_JOIN) {
    regiment = muster_army_lookup (self->game, order->unit);
    rank = muster_joining_get_rank (self->man, order);
  } else if (order->kind == MUSTER_ORDER_APPLY && muster_post_is_commission (self->game, post)) {
    regiment = muster_post_get_regiment (self->game, post);
    rank = muster_post_get_rank (self->game, post);
  } else if (order->kind == MUSTER_ORDER_APPLY_RANK || order->kind == MUSTER_ORDER_BUY_RANK) {
    regiment = muster_vacancy_get_rank_sought (self->game, self->man, order, &rank);
  }

  if (regiment == NULL || !muster_posting_is_purchase (self->man, regiment, rank))
    return 0;

  return muster_prices_get_rank (muster_game_get_rules (self->game), regiment, rank,
                                 !muster_same (self->man->regiment, regiment->id));
}

/* Nodes */

/* Takes over @key. Returns whether the node is new, and must be added. */
static gboolean
place_node (Walk *self, char *key, int *place)
{
  *place = GPOINTER_TO_INT (g_hash_table_lookup (self->node_places, key)) - 1;
  if (*place >= 0) {
    g_free (key);
    return FALSE;
  }

  *place = (int) json_array_get_length (self->nodes);
  g_hash_table_insert (self->node_places, key, GINT_TO_POINTER (*place + 1));

  return TRUE;
}

static int
place_choice (Walk *self, const MusterFormChoice *choice)
{
  int place = GPOINTER_TO_INT (g_hash_table_lookup (self->choice_places, choice)) - 1;

  if (place < 0) {
    place = (int) json_array_get_length (self->choices);
    json_array_add_object_element (self->choices, json_object_ref (choice->json));
    g_hash_table_insert (self->choice_places, (gpointer) choice, GINT_TO_POINTER (place + 1));
  }

  return place;
}

static int
place_leaf (Walk *self, const Leaf *leaf)
{
  JsonObject *json;
  int place;

  if (!place_node (self,
                   g_strdup_printf ("%d|%d|%d|%s|%s", leaf->price, leaf->least, leaf->most,
                                    leaf->after ? leaf->after : "", leaf->note ? leaf->note : ""),
                   &place))
    return place;

  json = muster_form_append_object (self->nodes);
  muster_form_set_text (json, "after", leaf->after);
  muster_form_set_text (json, "note", leaf->note);
  if (leaf->price > 0)
    muster_form_take_text (json, "price", muster_report_dup_crowns (leaf->price));
  if (leaf->most > 0) {
    json_object_set_int_member (json, "least", leaf->least);
    json_object_set_int_member (json, "most", leaf->most);
  }

  return place;
}

/* A list of men mostly leads to one leaf. */
static int
place_likely_leaf (Walk *self, const Leaf *leaf)
{
  const Leaf *last = &self->last_leaf;

  if (leaf->note != NULL)
    return place_leaf (self, leaf);

  if (self->last_leaf_place == BARRED || leaf->price != last->price || leaf->least != last->least ||
      leaf->most != last->most || leaf->after != last->after) {
    self->last_leaf = *leaf;
    self->last_leaf_place = place_leaf (self, leaf);
  }

  return self->last_leaf_place;
}

static int
judge_leaf (Walk *self)
{
  MusterAdvice *advise = self->info->handler->advise;
  g_autofree char *note = NULL;
  Leaf leaf = { 0 };
  const char *bar;

  if (self->man == NULL)
    return place_likely_leaf (self, &leaf);
  if (self->amount != NULL && !find_range (self, &leaf.least, &leaf.most))
    return BARRED;

  bar = judge (self);
  self->is_hopeless = bar != NULL && is_hopeless (self, bar);
  leaf.after = bar ? lookup_remedy (self, bar) : NULL;
  if (bar != NULL && leaf.after == NULL)
    return BARRED;
  if (awaits_office (self))
    leaf.after = "apply";

  if (self->amount == NULL) {
    leaf.price =
      muster_order_get_cost (self->game, self->man, &self->order) + get_price_of_rank (self);
    if (bar == NULL && advise != NULL)
      leaf.note = note = advise (self->game, self->man, &self->order);
  }

  /* The only advice on a split is that it does not add up. */
  if (note != NULL && self->order.kind == MUSTER_ORDER_FIGHT_WITH)
    return BARRED;

  return place_likely_leaf (self, &leaf);
}

typedef struct {
  int first;
  int length;
  int node;
} Run;

static void
extend_branch (Walk *self, GArray *runs, const MusterFormChoice *choice, int node)
{
  Run run = { place_choice (self, choice), 1, node };
  Run *last = runs->len > 0 ? &g_array_index (runs, Run, runs->len - 1) : NULL;

  if (last != NULL && last->node == node && last->first + last->length == run.first)
    last->length++;
  else
    g_array_append_val (runs, run);
}

static int
place_branch (Walk *self, const GArray *runs)
{
  JsonArray *json;
  int place;

  if (!place_node (self, g_base64_encode ((guchar *) runs->data, runs->len * sizeof (Run)), &place))
    return place;

  json = json_array_new ();
  for (guint i = 0; i < runs->len; i++) {
    const Run *run = &g_array_index (runs, Run, i);

    json_array_add_int_element (json, run->first);
    json_array_add_int_element (json, run->length);
    json_array_add_int_element (json, run->node);
  }
  json_array_add_array_element (self->nodes, json);

  return place;
}

static int walk (Walk *self, int index);

static int
walk_with (Walk *self, int index, const MusterFormChoice *choice)
{
  muster_form_set_value (&self->info->arguments[index], &self->order, choice->value);

  return walk (self, index + 1);
}

/* Every choice leads to the same node, and most often to the one that it led to last time. */
static int
walk_unjudged (Walk *self, int index)
{
  int node = walk_with (self, index, self->lists[index]->pdata[0]);
  g_autoptr (GArray) runs = NULL;

  if (node == BARRED)
    return BARRED;
  if (node == self->last[index].node)
    return self->last[index].branch;

  runs = g_array_new (FALSE, FALSE, sizeof (Run));
  MUSTER_FOR_EACH (MusterFormChoice, choice, self->lists[index])
    extend_branch (self, runs, choice, node);
  self->last[index].node = node;

  return self->last[index].branch = place_branch (self, runs);
}

/* The node for the arguments from @index on, given those before it. */
static int
walk (Walk *self, int index)
{
  g_autoptr (GArray) runs = NULL;

  if (index == MUSTER_MAX_ARGUMENTS)
    return judge_leaf (self);
  if (self->lists[index] == NULL)
    return walk (self, index + 1);
  if (!self->is_judged[index] && self->lists[index]->len > 0)
    return walk_unjudged (self, index);

  runs = g_array_new (FALSE, FALSE, sizeof (Run));
  for (guint i = 0; i < self->lists[index]->len && !self->is_hopeless; i++) {
    const MusterFormChoice *choice = self->lists[index]->pdata[i];
    int node = walk_with (self, index, choice);

    if (node != BARRED)
      extend_branch (self, runs, choice, node);
  }

  return runs->len > 0 ? place_branch (self, runs) : BARRED;
}

static int
plant_tree (Walk *self, MusterOrderKind kind)
{
  int root;

  self->info = muster_order_kind_get_info (kind);
  self->order = (MusterOrder){ .type = &muster_order_type, .kind = kind };
  self->order.week = muster_order_section_is_weekly (self->info->section);
  self->amount = NULL;
  self->is_hopeless = FALSE;
  self->last_leaf_place = BARRED;

  for (int i = 0; i < muster_order_info_count_arguments (self->info); i++) {
    const MusterArgument *argument = &self->info->arguments[i];

    self->last[i].node = BARRED;
    self->is_judged[i] = muster_form_judges (self->form, kind, argument);
    if (muster_form_lists (self->form, argument))
      self->lists[i] = muster_form_list_choices (self->form, kind, argument);
    else if (argument->kind == MUSTER_ARGUMENT_NUMBER && self->is_judged[i])
      self->amount = argument;
  }

  root = walk (self, 0);
  for (int i = 0; i < MUSTER_MAX_ARGUMENTS; i++)
    g_clear_pointer (&self->lists[i], g_ptr_array_unref);

  return root;
}

/* Orders */

static void
add_argument (const Walk *self, JsonObject *json, const MusterArgument *argument)
{
  muster_form_set_text (json, "label", _ (argument->label));
  if (muster_form_lists (self->form, argument)) {
    muster_form_set_text (json, "kind", "choice");
    return;
  }

  json_object_set_boolean_member (json, "optional", argument->optional);
  if (argument->kind == MUSTER_ARGUMENT_TEXT) {
    muster_form_set_text (json, "kind", "text");
    json_object_set_boolean_member (json, "isPublic", argument->is_public);
  } else if (argument->kind == MUSTER_ARGUMENT_LIST) {
    muster_form_set_text (json, "kind", "list");
    json_object_set_array_member (json, "items", muster_form_list_items (self->form, argument));
  } else {
    muster_form_set_text (json, "kind",
                          argument->kind == MUSTER_ARGUMENT_SPLIT ? "split" : "number");
    json_object_set_int_member (json, "least", argument->min);
    json_object_set_int_member (json, "most", argument->max);
  }
}

static void
add_order (const Walk *self, JsonObject *json, int root)
{
  const MusterOrderInfo *info = self->info;
  JsonArray *arguments = muster_form_add_array (json, "arguments");
  int who = muster_order_info_lookup_argument (info, "who");

  muster_form_set_text (json, "id", info->id);
  muster_form_set_text (json, "section", muster_form_get_section_id (info->section));
  muster_form_set_text (json, "title", _ (info->title));
  muster_form_set_text (json, "topic", muster_offers_get_heading (muster_offers_get_topic (info)));
  muster_form_set_text (json, "extras", info->extras);
  muster_form_set_text (json, "place", info->place);
  if (info->place != NULL && who >= 0)
    json_object_set_int_member (json, "who", who);
  if (info->repeats)
    json_object_set_boolean_member (json, "repeats", TRUE);
  json_object_set_int_member (json, "root", root);
  json_object_set_object_member (
    json, "wordings",
    json_object_ref (muster_form_get_wordings (self->form->writer, self->order.kind)));

  for (int i = 0; i < muster_order_info_count_arguments (info); i++)
    add_argument (self, muster_form_append_object (arguments), &info->arguments[i]);
}

void
muster_form_add_offers (MusterForm *self)
{
  MusterFormWriter *writer = self->writer;
  g_autoptr (GHashTable) choice_places = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) node_places =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  JsonArray *orders = muster_form_add_array (self->data, "orders");
  Walk walker = {
    .form = self,
    .game = writer->masked,
    .man = self->man ? muster_form_mask_lift (writer->masked, writer->game, self->man) : NULL,
    .choices = muster_form_add_array (self->data, "choices"),
    .nodes = muster_form_add_array (self->data, "nodes"),
    .choice_places = choice_places,
    .node_places = node_places,
  };

  for (int topic = 0; topic < muster_offers_count_topics (); topic++) {
    for (MusterOrderKind kind = 0; kind < MUSTER_N_ORDER_KINDS; kind++) {
      const MusterOrderInfo *info = muster_order_kind_get_info (kind);
      int root;

      if (muster_offers_get_topic (info) != topic || !muster_order_is_played (writer->game, info))
        continue;

      root = plant_tree (&walker, kind);
      if (root != BARRED)
        add_order (&walker, muster_form_append_object (orders), root);
    }
  }

  if (self->man != NULL)
    muster_form_mask_lower (writer->masked);
}
