/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-offers.h"

#include <glib/gi18n-lib.h>

#include "muster-army.h"
#include "muster-society.h"
#include "muster-terms.h"

/* Orders */

typedef struct {
  MusterOrderSection section;
  const char *heading;
  const char *rules; /* how the rules of its orders begin; NULL for those that fit no other */
  const char *ids;   /* a part of their ids, which counts for more */
} Topic;

/* The everyday ones come first. */
/* clang-format off */
static const Topic topics[] = {
  { MUSTER_SECTION_BEFORE, N_("Club"), "Paris 2" },
  { MUSTER_SECTION_BEFORE, N_("Mistress"), "Paris 7" },
  { MUSTER_SECTION_BEFORE, N_("Loans and spending"), "Paris 8" },
  { MUSTER_SECTION_BEFORE, N_("Ranks and posts"), "4.2.3", "resign" },
  { MUSTER_SECTION_BEFORE, N_("The Frontier"), "4.2.4" },
  { MUSTER_SECTION_BEFORE, N_("Horses and other dealings") },
  { MUSTER_SECTION_BEFORE, N_("Investments"), "Paris 9" },
  { MUSTER_SECTION_BEFORE, N_("Favours"), .ids = "favour" },
  { MUSTER_SECTION_WEEK, N_("On the town"), "Paris" },
  { MUSTER_SECTION_WEEK, N_("Career and other pursuits") },
  { MUSTER_SECTION_CONDITION, N_("Conditions") },
};
/* clang-format on */

static int
get_fit (const Topic *topic, const MusterOrderInfo *info)
{
  if (topic->section != info->section)
    return 0;
  if (topic->ids != NULL && strstr (info->id, topic->ids) != NULL)
    return 3;
  if (topic->rules != NULL && info->rule != NULL && g_str_has_prefix (info->rule, topic->rules))
    return 2;

  return topic->rules == NULL && topic->ids == NULL;
}

int
muster_offers_get_topic (const MusterOrderInfo *info)
{
  int best = 0;

  for (int i = 0; i < (int) G_N_ELEMENTS (topics); i++)
    if (get_fit (&topics[i], info) > (best > 0 ? get_fit (&topics[best - 1], info) : 0))
      best = i + 1;

  return best;
}

int
muster_offers_count_topics (void)
{
  return G_N_ELEMENTS (topics) + 1;
}

const char *
muster_offers_get_heading (int topic)
{
  return topic > 0 ? _ (topics[topic - 1].heading) : NULL;
}

/* Records */

static GPtrArray *
list_posts (MusterGame *game)
{
  g_autoptr (GPtrArray) posts = muster_game_list (game, &muster_post_type, NULL);
  GPtrArray *kept = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterPost, post, posts) {
    const MusterUnitData *unit = muster_army_lookup (game, post->unit);

    if (!post->abolished && (unit == NULL || !unit->disbanded) &&
        (post->role != MUSTER_ROLE_AIDE || muster_society_is_on (game)))
      g_ptr_array_add (kept, (gpointer) post);
  }

  return kept;
}

static int
compare_ladies (gconstpointer a, gconstpointer b)
{
  const MusterLady *first = *(const MusterLady *const *) a;
  const MusterLady *second = *(const MusterLady *const *) b;

  return first->sl != second->sl
           ? second->sl - first->sl
           : g_utf8_collate (muster_named_get_name (first), muster_named_get_name (second));
}

GPtrArray *
muster_offers_list_records (MusterGame *game, const MusterRecordType *type)
{
  GPtrArray *records;

  if (type == &muster_post_type)
    return list_posts (game);
  if (type == &muster_club_type)
    return muster_society_list (game, type);
  if (type->is_current == NULL)
    return muster_game_list (game, type, NULL);

  records = muster_game_list_current (game, type);
  if (type == &muster_lady_type)
    g_ptr_array_sort (records, compare_ladies);

  return records;
}

static void
describe_club (GPtrArray *facts, MusterGame *game, const MusterClub *club)
{
  int sl = muster_society_get_int (game, club, "sl");
  int dues = muster_society_get_int (game, club, "dues");
  const char *rank = muster_society_get_word (game, club, "rank");
  g_autofree char *regiments =
    g_strjoin (", ", muster_society_get_word (game, club, "regiment"),
               muster_society_get_word (game, club, "other-regiment"), NULL);

  if (sl > 0)
    g_ptr_array_add (facts, g_strdup_printf (_ ("SL %d and up"), sl));
  if (rank != NULL)
    /* Translators: %s is the lowest rank that a club takes. */
    g_ptr_array_add (facts,
                     g_strdup_printf (_ ("%s and up"), muster_term_get_label_or_word (rank)));
  if (*regiments != '\0')
    g_ptr_array_add (facts, g_steal_pointer (&regiments));
  g_ptr_array_add (
    facts, g_strdup_printf (ngettext ("Dues of %d crown", "Dues of %d crowns", dues), dues));
  g_ptr_array_add (
    facts, g_strdup_printf (_ ("%d SP a month"), muster_society_get_int (game, club, "sp")));
}

static void
describe_lady (GPtrArray *facts, MusterGame *game, const MusterLady *lady)
{
  const MusterSheet *lover = muster_sheet_lookup (game, lady->lover);

  g_ptr_array_add (facts, g_strdup_printf (_ ("SL %d"), lady->sl));
  if (lady->is_beautiful)
    g_ptr_array_add (facts, g_strdup (C_ ("lady", "Beautiful")));
  if (lady->is_influential)
    g_ptr_array_add (facts, g_strdup (C_ ("lady", "Influential")));
  if (lady->is_wealthy)
    g_ptr_array_add (facts, g_strdup (C_ ("lady", "Wealthy")));
  g_ptr_array_add (facts, lover ? g_strdup_printf (_ ("Lover: %s"), lover->name)
                                : g_strdup (_ ("No lover")));
}

char *
muster_offers_dup_detail (MusterGame *game, const MusterRecord *record)
{
  g_autoptr (GPtrArray) facts = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  if (record->type == &muster_club_type)
    describe_club (facts, game, (const MusterClub *) record);
  else if (record->type == &muster_lady_type)
    describe_lady (facts, game, (const MusterLady *) record);

  return facts->len > 0 ? g_strjoinv (" · ", (GStrv) facts->pdata) : NULL;
}

/* Values */

static char *
dup_list_label (const char *list)
{
  g_auto (GStrv) words = muster_words_split (list);
  g_autoptr (GString) label = g_string_new (NULL);

  for (int i = 0; words[i] != NULL; i++)
    g_string_append_printf (label, "%s%s", i > 0 ? " › " : "",
                            muster_term_get_label_or_word (words[i]));

  return g_strdup (label->str);
}

char *
muster_offers_dup_label (MusterGame *game, const MusterArgument *argument, const char *value)
{
  const MusterSheet *man = muster_sheet_lookup (game, value);
  const MusterUnitData *unit = muster_army_lookup (game, value);

  switch (argument->kind) {
  case MUSTER_ARGUMENT_CHARACTER:
    return g_strdup (man ? man->name : value);
  case MUSTER_ARGUMENT_REGIMENT:
  case MUSTER_ARGUMENT_FRONTIER_REGIMENT:
  case MUSTER_ARGUMENT_FORMATION:
    return unit ? muster_army_dup_name (unit) : g_strdup (value);
  case MUSTER_ARGUMENT_POST:
    return muster_game_dup_name (game, &muster_post_type, value);
  case MUSTER_ARGUMENT_RECORD:
    return muster_game_dup_name (game, argument->type, value);
  default:
    return dup_list_label (value);
  }
}

/* Arguments that are left out */

const char *
muster_offers_get_blank_label (const MusterArgument *argument, const MusterOrder *order)
{
  if (order->kind == MUSTER_ORDER_IF_MEMBER || order->kind == MUSTER_ORDER_IF_MISTRESS)
    return _ ("Any");
  if (argument->type != &muster_club_type || order->kind == MUSTER_ORDER_JOIN_CLUB)
    return _ ("Not given");

  return order->kind == MUSTER_ORDER_TOADY ? C_ ("club", "The host’s") : C_ ("club", "His own");
}

/* A lady is optional only where she can be none but his mistress. */
gboolean
muster_offers_is_needless (const MusterArgument *argument, const MusterOrder *order)
{
  return argument->optional && argument->type == &muster_lady_type &&
         order->kind != MUSTER_ORDER_IF_MISTRESS &&
         muster_field_is_default (muster_argument_get_field (argument), order);
}
