/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-form-private.h"

#include <glib/gi18n-lib.h>

#include "muster-admission.h"
#include "muster-affairs.h"
#include "muster-charges.h"
#include "muster-clubs.h"
#include "muster-influence.h"
#include "muster-loans.h"
#include "muster-offers.h"
#include "muster-office.h"
#include "muster-vacancy.h"

/* What each argument could be, before the judge has his say. */

/* A number with a wider range is typed. */
#define MAX_LISTED_NUMBERS 20
#define MOST_HORSES 6

/* @man is NULL in the general form. */
typedef gboolean Filter (MusterGame *game, const MusterSheet *man, const char *id);

static gboolean
is_nothing (MusterGame *game, const MusterSheet *man, const char *id)
{
  return FALSE;
}

static gboolean
is_prisoner (MusterGame *game, const MusterSheet *man, const char *id)
{
  return muster_sheet_lookup (game, id)->fate == MUSTER_FATE_CAPTIVE;
}

static gboolean
would_have_him (MusterGame *game, const MusterSheet *man, const char *id)
{
  return man == NULL ||
         muster_club_find_bar (game, man, muster_game_lookup (game, &muster_club_type, id)) == NULL;
}

static gboolean
is_his_creditor (MusterGame *game, const MusterSheet *man, const char *id)
{
  g_autoptr (GPtrArray) loans = man ? muster_loans_list (game, man) : g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterLoan, loan, loans) {
    if (muster_same (loan->lender, id))
      return TRUE;
  }

  return man == NULL;
}

static gboolean
is_held_by_npc (MusterGame *game, const MusterSheet *man, const char *id)
{
  const MusterPost *post = muster_post_lookup (game, id);
  const MusterSheet *holder = muster_sheet_lookup (game, post->holder);

  return holder != NULL && holder->is_npc &&
         (muster_post_is_courtly (post) || (muster_post_get_regiment (game, post) != NULL &&
                                            muster_vacancy_takes_applications (game, post)));
}

static gboolean
is_open (MusterGame *game, const MusterSheet *man, const char *id)
{
  const MusterPost *post = muster_post_lookup (game, id);

  /* For one man the judge knows better. */
  if (man != NULL)
    return TRUE;

  return muster_post_is_courtly (post)
           ? muster_society_is_on (game) && muster_office_is_open (game, post)
           : muster_vacancy_is_open (game, post);
}

static gboolean
is_in_his_gift (MusterGame *game, const MusterSheet *man, const char *id)
{
  const MusterPost *post = muster_post_lookup (game, id);

  return man == NULL || man == (muster_post_is_courtly (post) && muster_society_is_on (game)
                                  ? muster_office_get_appointer (game, post)
                                  : muster_command_get_appointer (game, post));
}

/* It only saves judging each company for each man in the game. */
static gboolean
may_be_under_him (MusterGame *game, const MusterSheet *man, const char *id)
{
  const MusterOrder order = { .kind = MUSTER_ORDER_PUT_IN_COMPANY, .who = id };

  return man == NULL || muster_charges_judge_superior (game, man, &order) == NULL ||
         muster_admission_judge_colonel (game, man, &order) == NULL;
}

/* Where the table of orders does not say enough to make a good form. An order needs no line here.
 */
typedef struct {
  MusterOrderKind kind;
  const char *name;  /* of the argument */
  const char *blank; /* what leaving it out means */
  Filter *suits;
  gboolean is_needed;   /* though it is optional */
  gboolean is_unjudged; /* which saves judging every pair */
} Hint;

/* clang-format off */
static const Hint hints[] = {
  { MUSTER_ORDER_ADMIT, "who", N_("All applicants") },
  { MUSTER_ORDER_ADMIT, "rank", N_("No limit"), .is_unjudged = TRUE },
  { MUSTER_ORDER_APPLY, "post", .suits = is_open },
  { MUSTER_ORDER_APPOINT, "post", .suits = is_in_his_gift },
  { MUSTER_ORDER_ASK_ASIDE, "post", .suits = is_held_by_npc },
  { MUSTER_ORDER_BUY_HORSE, "number", "1" },
  { MUSTER_ORDER_CHALLENGE, "number", .is_needed = TRUE, .is_unjudged = TRUE },
  { MUSTER_ORDER_CHALLENGE, "word", .is_unjudged = TRUE },
  { MUSTER_ORDER_CHARGE, "word", .is_unjudged = TRUE },
  { MUSTER_ORDER_FAVOUR_UNSEAT, "post", .suits = is_held_by_npc },
  { MUSTER_ORDER_FIGHT_WITH, "word", .is_needed = TRUE },
  { MUSTER_ORDER_FIGHT_WITH, "other-word", N_("An even split") },
  { MUSTER_ORDER_FIGHT_WITH, "who", N_("Any opponent"), .is_unjudged = TRUE },
  { MUSTER_ORDER_GAMBLE, "number", "1" },
  { MUSTER_ORDER_IF_RANK, "word", N_("Exactly") },
  { MUSTER_ORDER_IF_SL, "word", N_("Exactly") },
  { MUSTER_ORDER_JOIN, "rank", .is_needed = TRUE },
  { MUSTER_ORDER_JOIN_CLUB, "word", .suits = would_have_him },
  { MUSTER_ORDER_JOIN_CLUB, "other-word", .suits = would_have_him },
  { MUSTER_ORDER_LEAVE_CLUB, "word", .suits = is_nothing },
  { MUSTER_ORDER_PARTY, "word", .suits = is_nothing },
  { MUSTER_ORDER_PRACTISE, "word", .is_needed = TRUE },
  { MUSTER_ORDER_PUNISH, "number", .is_unjudged = TRUE },
  { MUSTER_ORDER_PUT_IN_COMPANY, "who", .suits = may_be_under_him },
  { MUSTER_ORDER_REASSIGN, "post", .suits = is_in_his_gift },
  { MUSTER_ORDER_RELIEVE, "other-unit", .is_unjudged = TRUE },
  { MUSTER_ORDER_REMOVE_OFFICER, "post", .suits = is_held_by_npc },
  { MUSTER_ORDER_REPAY, "who", N_("A moneylender"), is_his_creditor },
  { MUSTER_ORDER_RESCUE, "who", .suits = is_prisoner },
  { MUSTER_ORDER_RESCUE, "word", .suits = is_prisoner },
  { MUSTER_ORDER_SELL_HORSE, "number", "1" },
  { MUSTER_ORDER_SWAP, "other-unit", .is_unjudged = TRUE },
  { MUSTER_ORDER_TOADY, "word", .is_unjudged = TRUE },
  { MUSTER_ORDER_TURN_AWAY, "who", N_("All applicants") },
  { MUSTER_ORDER_VISIT_CLUB, "who", N_("Nobody") },
};
/* clang-format on */

static const Hint *
get_hint (MusterOrderKind kind, const MusterArgument *argument)
{
  static const Hint none = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (hints); i++)
    if (hints[i].kind == kind && g_str_equal (hints[i].name, argument->name))
      return &hints[i];

  return &none;
}

static gboolean
counts_horses (const MusterArgument *argument)
{
  return argument == muster_order_kind_get_info (MUSTER_ORDER_BUY_HORSE)->arguments ||
         argument == muster_order_kind_get_info (MUSTER_ORDER_SELL_HORSE)->arguments;
}

gboolean
muster_form_lists (const MusterForm *self, const MusterArgument *argument)
{
  switch (argument->kind) {
  case MUSTER_ARGUMENT_TEXT:
  case MUSTER_ARGUMENT_LIST:
    return FALSE;
  case MUSTER_ARGUMENT_SPLIT:
    return self->man != NULL;
  case MUSTER_ARGUMENT_NUMBER:
    return argument->max - argument->min < MAX_LISTED_NUMBERS || counts_horses (argument);
  default:
    return TRUE;
  }
}

gboolean
muster_form_judges (const MusterForm *self, MusterOrderKind kind, const MusterArgument *argument)
{
  const MusterOrderHandler *handler = muster_order_kind_get_info (kind)->handler;

  if (self->man == NULL || get_hint (kind, argument)->is_unjudged)
    return FALSE;
  if (handler->judge == muster_influence_judge)
    return argument->kind == MUSTER_ARGUMENT_NUMBER;

  return handler->judge != NULL || handler->advise != NULL || handler->cost != NULL;
}

void
muster_form_set_value (const MusterArgument *argument, MusterOrder *order, const char *value)
{
  const MusterField *field = muster_argument_get_field (argument);

  if (muster_field_is_string (field))
    G_STRUCT_MEMBER (const char *, order, field->offset) = *value != '\0' ? value : NULL;
  else
    G_STRUCT_MEMBER (int, order, field->offset) = (int) g_ascii_strtoll (value, NULL, 10);
}

/* Choices */

void
muster_form_choice_free (gpointer choice)
{
  MusterFormChoice *self = choice;

  g_free (self->value);
  json_object_unref (self->json);
  g_free (self);
}

/* Takes over @key. The choice is new if its `json` is empty. */
static MusterFormChoice *
ensure_choice (MusterFormWriter *writer, char *key, const char *value)
{
  MusterFormChoice *choice = g_hash_table_lookup (writer->choices, key);

  if (choice != NULL) {
    g_free (key);
    return choice;
  }

  choice = g_new (MusterFormChoice, 1);
  *choice = (MusterFormChoice){ g_strdup (value), json_object_new () };
  g_hash_table_insert (writer->choices, key, choice);

  return choice;
}

static MusterFormChoice *
get_blank (MusterFormWriter *writer, const char *label)
{
  MusterFormChoice *choice = ensure_choice (writer, g_strconcat ("blank|", label, NULL), "");

  muster_form_set_text (choice->json, "value", "");
  muster_form_set_text (choice->json, "label", label);

  return choice;
}

static void
describe (MusterGame *game, JsonObject *json, const MusterArgument *argument, const char *value)
{
  if (argument->kind == MUSTER_ARGUMENT_RECORD) {
    muster_form_take_text (
      json, "detail",
      muster_offers_dup_detail (game, muster_game_lookup (game, argument->type, value)));
  } else if (argument->kind == MUSTER_ARGUMENT_POST) {
    const MusterUnitData *regiment =
      muster_post_get_regiment (game, muster_post_lookup (game, value));

    muster_form_set_text (json, "group", regiment ? regiment->name : NULL);
  }
}

static MusterFormChoice *
get_choice (MusterFormWriter *writer, const MusterArgument *argument, const char *value)
{
  MusterFormChoice *choice = ensure_choice (
    writer,
    g_strdup_printf ("%d|%s|%s", argument->kind, argument->type ? argument->type->name : "", value),
    value);

  if (json_object_get_size (choice->json) == 0) {
    g_autofree char *label = muster_offers_dup_label (writer->game, argument, value);
    g_autofree char *text = muster_form_spell (writer, argument, value);

    muster_form_set_text (choice->json, "value", value);
    muster_form_set_text (choice->json, "label", label);
    /* Most are written as they are shown. */
    muster_form_set_text (choice->json, "text", muster_same (text, label) ? NULL : text);
    describe (writer->game, choice->json, argument, value);
  }

  return choice;
}

/* Candidates */

static int
compare_men (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate ((*(const MusterSheet *const *) a)->name,
                         (*(const MusterSheet *const *) b)->name);
}

static GPtrArray *
list_units (MusterGame *game, MusterArgumentKind kind)
{
  GPtrArray *all = g_ptr_array_new ();
  gboolean is_formation = kind == MUSTER_ARGUMENT_FORMATION;

  for (MusterLevel level = is_formation ? MUSTER_LEVEL_ARMY : MUSTER_LEVEL_REGIMENT;
       level <= (is_formation ? MUSTER_LEVEL_BRIGADE : MUSTER_LEVEL_REGIMENT); level++) {
    g_autoptr (GPtrArray) units = muster_army_list_level (game, level);

    MUSTER_FOR_EACH (MusterUnitData, unit, units) {
      if (unit->frontier || kind != MUSTER_ARGUMENT_FRONTIER_REGIMENT)
        g_ptr_array_add (all, (gpointer) unit);
    }
  }

  return all;
}

/* NULL for an argument that names no record. */
static GPtrArray *
list_records (MusterGame *game, const MusterArgument *argument)
{
  GPtrArray *records;

  switch (argument->kind) {
  case MUSTER_ARGUMENT_CHARACTER:
    records = muster_sheet_list_players (game);
    g_ptr_array_sort (records, compare_men);
    return records;
  case MUSTER_ARGUMENT_REGIMENT:
  case MUSTER_ARGUMENT_FRONTIER_REGIMENT:
  case MUSTER_ARGUMENT_FORMATION:
    return list_units (game, argument->kind);
  case MUSTER_ARGUMENT_POST:
    records = muster_offers_list_records (game, &muster_post_type);
    g_ptr_array_sort_with_data (records, muster_vacancy_compare, game);
    return records;
  case MUSTER_ARGUMENT_RECORD:
    return muster_offers_list_records (game, argument->type);
  default:
    return NULL;
  }
}

/* Those that are the same for every man. */
static GPtrArray *
get_candidates (MusterFormWriter *writer, const MusterArgument *argument)
{
  GPtrArray *choices = g_hash_table_lookup (writer->candidates, argument);
  g_autoptr (GPtrArray) records = NULL;
  g_auto (GStrv) words = NULL;

  if (choices != NULL)
    return choices;

  choices = g_ptr_array_new ();
  g_hash_table_insert (writer->candidates, (gpointer) argument, choices);

  records = list_records (writer->game, argument);
  for (guint i = 0; records != NULL && i < records->len; i++)
    g_ptr_array_add (choices,
                     get_choice (writer, argument, ((MusterRecord *) records->pdata[i])->id));

  words = muster_words_split (argument->words);
  for (int i = 0; words[i] != NULL; i++)
    g_ptr_array_add (choices, get_choice (writer, argument, words[i]));

  if (argument->kind == MUSTER_ARGUMENT_RANK)
    for (int rank = MUSTER_RANK_PRIVATE; muster_rank_terms[rank] != NULL; rank++)
      g_ptr_array_add (choices, get_choice (writer, argument, muster_rank_terms[rank]));

  if (argument->kind == MUSTER_ARGUMENT_NUMBER) {
    /* One horse, or one bet, is written by leaving the number out. */
    int least = counts_horses (argument) || argument->is_times ? 2 : argument->min;

    for (int n = least; n <= (counts_horses (argument) ? MOST_HORSES : argument->max); n++) {
      g_autofree char *value = g_strdup_printf ("%d", n);

      g_ptr_array_add (choices, get_choice (writer, argument, value));
    }
  }

  return choices;
}

static void
add_once (GPtrArray *choices, MusterFormChoice *choice)
{
  if (!g_ptr_array_find (choices, choice, NULL))
    g_ptr_array_add (choices, choice);
}

static void
add_splits (const MusterForm *self, GPtrArray *choices, const MusterArgument *argument)
{
  for (MusterWeapon weapon = 0; weapon < MUSTER_N_WEAPONS; weapon++) {
    int points = muster_duellist_get_points (self->man, weapon);

    for (int attack = MIN (points - 1, argument->max);
         attack > 0 && points - attack <= argument->max; attack--) {
      g_autofree char *value = g_strdup_printf ("%d/%d", attack, points - attack);

      add_once (choices, get_choice (self->writer, argument, value));
    }
  }
}

/* These may be NPCs. */
static void
add_opponents (const MusterForm *self, GPtrArray *choices, const MusterArgument *argument)
{
  MusterGame *game = self->writer->game;
  g_autoptr (GPtrArray) affairs = muster_affair_list_for (game, self->man);

  MUSTER_FOR_EACH (MusterAffair, affair, affairs) {
    const MusterSheet *opponent =
      muster_affair_get_man (game, affair, muster_same (affair->men[0], self->man->id));

    if (muster_sheet_is_active (opponent))
      add_once (choices, get_choice (self->writer, argument, opponent->id));
  }
}

/* A man may use a favour on his own behalf. */
static gboolean
may_name_himself (MusterOrderKind kind)
{
  return kind != MUSTER_ORDER_FAVOUR_ARREST && kind != MUSTER_ORDER_FAVOUR_OPPOSE &&
         muster_order_kind_get_info (kind)->handler->judge == muster_influence_judge;
}

GPtrArray *
muster_form_list_choices (const MusterForm *self,
                          MusterOrderKind kind,
                          const MusterArgument *argument)
{
  MusterFormWriter *writer = self->writer;
  const Hint *hint = get_hint (kind, argument);
  const MusterOrder blank = { .kind = kind };
  gboolean names_man = self->man != NULL && argument->kind == MUSTER_ARGUMENT_CHARACTER;
  GPtrArray *choices = g_ptr_array_new ();

  if (argument->optional && !hint->is_needed)
    g_ptr_array_add (
      choices, get_blank (writer, hint->blank ? _ (hint->blank)
                                              : muster_offers_get_blank_label (argument, &blank)));
  if (muster_offers_is_needless (argument, &blank))
    return choices;

  MUSTER_FOR_EACH (MusterFormChoice, choice, get_candidates (writer, argument)) {
    if (names_man && g_str_equal (choice->value, self->man->id) && !may_name_himself (kind))
      continue;
    if (hint->suits == NULL || hint->suits (writer->game, self->man, choice->value))
      g_ptr_array_add (choices, (gpointer) choice);
  }

  if (argument->kind == MUSTER_ARGUMENT_SPLIT)
    add_splits (self, choices, argument);
  if (names_man && muster_order_kind_get_info (kind)->section == MUSTER_SECTION_DUELS)
    add_opponents (self, choices, argument);

  return choices;
}

JsonArray *
muster_form_list_items (const MusterForm *self, const MusterArgument *argument)
{
  JsonArray *items = json_array_new ();

  MUSTER_FOR_EACH (MusterFormChoice, choice, get_candidates (self->writer, argument))
    json_array_add_object_element (items, json_object_ref (choice->json));

  return items;
}

JsonArray *
muster_form_list_men (const MusterForm *self)
{
  static const MusterArgument man = { "who", MUSTER_ARGUMENT_CHARACTER };

  return muster_form_list_items (self, &man);
}
