/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "muster-commands.h"
#include "muster-dice-keys.h"
#include "muster-output.h"
#include "muster-user-text.h"

static MusterDiceList *
load (const char *argument, GError **error)
{
  g_autoptr (GFile) file = muster_file_new_for_argument (argument);
  g_autofree char *name = muster_user_text_dup_name (file);
  g_autofree char *text = muster_user_text_load (file, MUSTER_USER_TEXT_DICE, NULL, error);

  return text ? muster_dice_list_parse (text, name, error) : NULL;
}

/* By audience, and then by month. */
static int
compare_lists (gconstpointer a, gconstpointer b)
{
  const MusterDiceList *first = *(MusterDiceList *const *) a,
                       *second = *(MusterDiceList *const *) b;
  int order = strcmp (first->audience, second->audience);

  return order != 0 ? order : first->month - second->month;
}

/* Leaves @lists in order, with one for each month and audience. */
static gboolean
drop_copies (GPtrArray *lists, GError **error)
{
  g_ptr_array_sort (lists, compare_lists);

  for (guint i = lists->len - 1; i > 0; i--) {
    const MusterDiceList *list = lists->pdata[i];
    g_autofree char *text = NULL, *other = NULL;

    if (compare_lists (&lists->pdata[i], &lists->pdata[i - 1]) != 0)
      continue;

    text = muster_dice_list_print (list);
    other = muster_dice_list_print (lists->pdata[i - 1]);
    if (!g_str_equal (text, other))
      return muster_fail (error, MUSTER_ERROR_INVALID,
                          /* Translators: a month and an audience, such as 1630-03 and everyone. */
                          _ ("There are two different lists for %1$s %2$s"),
                          muster_month_get_code (list->month).text, list->audience);
    g_ptr_array_remove_index (lists, i);
  }

  return TRUE;
}

/* The list at @index, if there is one and it has the audience of @list. */
static const MusterDiceList *
get_neighbour (GPtrArray *lists, guint index, const MusterDiceList *list)
{
  const MusterDiceList *other = index < lists->len ? lists->pdata[index] : NULL;

  return other != NULL && g_str_equal (other->audience, list->audience) ? other : NULL;
}

/* The first of @lists whose seed has the SHA-256 @promise, or NULL. */
static const MusterDiceList *
find_promised (GPtrArray *lists, const MusterSeed *promise)
{
  MUSTER_FOR_EACH (MusterDiceList, list, lists) {
    if (g_str_equal (muster_seed_get_promise (&list->seed).hex, promise->hex))
      return list;
  }

  return NULL;
}

static void
print_finding (const char *text)
{
  g_print ("  %s\n", text);
}

/* Each check prints what it finds, and returns the number of faults. */

static int
check_seed (GPtrArray *lists, guint index, gboolean is_promised)
{
  const MusterDiceList *list = lists->pdata[index];
  const MusterDiceList *earlier = index > 0 ? get_neighbour (lists, index - 1, list) : NULL;
  const MusterDiceList *later = get_neighbour (lists, index + 1, list);
  gboolean follows = earlier != NULL && earlier->month + 1 == list->month;
  g_autofree char *advice = NULL;

  if (follows && !g_str_equal (earlier->next.hex, muster_seed_get_promise (&list->seed).hex)) {
    print_finding (_ ("WRONG: the seed is not the one promised"));
    return 1;
  }

  if (follows || is_promised) {
    print_finding (_ ("The seed is the one promised"));
    return 0;
  }

  if (earlier == NULL && later != NULL && later->month == list->month + 1) {
    print_finding (_ (
      "Seed not checked: this list only gives the next one’s promise, and its own rolls are not proved"));
    return 0;
  }

  advice = g_strdup_printf (
    /* Translators: an audience and a month, such as everyone and 1630-03. */
    _ (
      "NOT PROVED: nothing vouches for this seed. Give also the list for %1$s of %2$s, or --promised with the SHA-256 printed in that month"),
    list->audience, muster_month_get_code (list->month - 1).text);
  print_finding (advice);

  return 1;
}

static int
check_rolls (const MusterDiceList *list)
{
  int n_wrong = 0, n_right = 0;

  for (guint i = 0; i < list->rolls->len; i++) {
    const MusterListedRoll *roll = &g_array_index (list->rolls, MusterListedRoll, i);
    g_autofree char *published = muster_throw_to_string (&roll->published);
    g_autofree char *computed = muster_throw_to_string (&roll->computed);
    g_autofree char *line = NULL;

    if (roll->fault != NULL) {
      print_finding (roll->fault);
      n_wrong++;
      continue;
    }

    if (!roll->is_overruled && muster_listed_roll_matches (roll)) {
      n_right++;
      continue;
    }

    /* Translators: a roll's key, and two sets of dice. */
    line = g_strdup_printf (roll->is_overruled
                              ? _ ("Overruled: %1$s was set to %2$s by the GM; the seed gives %3$s")
                              : _ ("WRONG: %1$s is published as %2$s; the seed gives %3$s"),
                            roll->key, published, computed);
    print_finding (line);
    n_wrong += !roll->is_overruled;
  }

  g_print (
    ngettext ("  %d roll follows from the seed\n", "  %d rolls follow from the seed\n", n_right),
    n_right);

  return n_wrong;
}

static void
print_claims (const MusterDiceList *list)
{
  g_autoptr (GHashTable) told = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < list->rolls->len; i++) {
    char *claim = g_array_index (list->rolls, MusterListedRoll, i).claim;

    if (claim == NULL || !g_hash_table_add (told, claim))
      continue;
    if (g_hash_table_size (told) == 1)
      print_finding (_ ("Compare what these keys claim with the month’s reports:"));
    g_print ("    %s\n", claim);
  }
}

static int
check_lists (GPtrArray *lists, GPtrArray *promised)
{
  g_autoptr (MusterRuleset) rules = muster_ruleset_new_built_in ();
  int n_faults = 0;

  for (guint i = 0; i < lists->len; i++) {
    MusterDiceList *list = lists->pdata[i];

    g_print ("%s %s\n", muster_month_get_code (list->month).text, list->audience);
    muster_dice_keys_check (list, rules);
    n_faults += check_seed (lists, i, g_ptr_array_find (promised, list, NULL));
    n_faults += check_rolls (list);
    print_claims (list);
  }

  return n_faults;
}

/* Adds to @promised the list that each of @hashes vouches for. */
static gboolean
match_promises (GPtrArray *lists, char **hashes, GPtrArray *promised, GError **error)
{
  for (int i = 0; hashes != NULL && hashes[i] != NULL; i++) {
    const MusterDiceList *list;
    MusterSeed promise;

    if (!muster_seed_parse (&promise, hashes[i]))
      return muster_fail_usage (error, _ ("--promised takes 64 hexadecimal digits"));

    list = find_promised (lists, &promise);
    if (list == NULL)
      return muster_fail (error, MUSTER_ERROR_INVALID,
                          _ ("No list has the seed that was promised as %s"), promise.hex);
    g_ptr_array_add (promised, (gpointer) list);
  }

  return TRUE;
}

static gboolean
run_verify (MusterCall *call, GError **error)
{
  g_autoptr (GPtrArray) lists =
    g_ptr_array_new_with_free_func ((GDestroyNotify) muster_dice_list_free);
  g_autoptr (GPtrArray) promised = g_ptr_array_new ();
  g_auto (GStrv) hashes = NULL;
  int n_faults;
  const GOptionEntry options[] = {
    { "promised", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &hashes,
      N_ ("The SHA-256 that was printed a month before a list; may be repeated"), N_ ("HASH") },
    G_OPTION_ENTRY_NULL,
  };

  if (!muster_call_parse (call, options, error))
    return FALSE;

  for (int i = 0; call->arguments[i] != NULL; i++) {
    MusterDiceList *list = load (call->arguments[i], error);

    if (list == NULL)
      return FALSE;
    g_ptr_array_add (lists, list);
  }

  if (!drop_copies (lists, error) || !match_promises (lists, hashes, promised, error))
    return FALSE;

  n_faults = check_lists (lists, promised);

  return n_faults == 0 ||
         muster_fail (error, MUSTER_ERROR_INVALID,
                      ngettext ("%d check failed", "%d checks failed", n_faults), n_faults);
}

const MusterCommand muster_command_verify = {
  .name = "verify",
  .synopsis = N_ ("LIST…"),
  .summary = N_ ("Check published lists of dice, without the game"),
  .run = run_verify,
  .min_arguments = 1,
  .max_arguments = G_MAXINT,
};
