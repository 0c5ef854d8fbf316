/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "muster-commands.h"
#include "muster-dice-list.h"
#include "muster-output.h"
#include "muster-user-text.h"

static MusterDiceList *
load (const char *argument, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (argument);
  g_autofree char *name = muster_user_text_dup_name (file);
  g_autofree char *text = muster_user_text_load (file, MUSTER_USER_TEXT_DICE, NULL, error);

  return text ? muster_dice_list_parse (text, name, error) : NULL;
}

/* Each of these two prints what it finds, and returns the number of faults. */

static int
check_seed (const MusterDiceList *list, GPtrArray *all, const MusterSeed *promised)
{
  MusterSeed promise = muster_seed_get_promise (&list->seed);
  int n_promises = promised != NULL;
  gboolean is_kept = promised == NULL || g_str_equal (promised->hex, promise.hex);

  MUSTER_FOR_EACH (MusterDiceList, earlier, all) {
    if (earlier->month + 1 == list->month && g_str_equal (earlier->audience, list->audience)) {
      n_promises++;
      is_kept &= g_str_equal (earlier->next.hex, promise.hex);
    }
  }

  if (n_promises == 0)
    g_print ("  %s\n", _ ("Seed not checked: give the list of the month before, or --promised"));
  else if (is_kept)
    g_print ("  %s\n", _ ("The seed is the one promised"));
  else
    g_print ("  %s\n", _ ("WRONG: the seed is not the one promised"));

  return !is_kept;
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

    if (!roll->is_overruled && muster_listed_roll_matches (roll)) {
      n_right++;
      continue;
    }

    /* Translators: a roll's key, and two sets of dice. */
    line = g_strdup_printf (roll->is_overruled
                              ? _ ("Overruled: %1$s was set to %2$s by the GM; the seed gives %3$s")
                              : _ ("WRONG: %1$s is published as %2$s; the seed gives %3$s"),
                            roll->key, published, computed);
    g_print ("  %s\n", line);
    n_wrong += !roll->is_overruled;
  }

  g_print (
    ngettext ("  %d roll follows from the seed\n", "  %d rolls follow from the seed\n", n_right),
    n_right);

  return n_wrong;
}

static gboolean
run_verify (MusterCall *call, GError **error)
{
  g_autoptr (GPtrArray) lists =
    g_ptr_array_new_with_free_func ((GDestroyNotify) muster_dice_list_free);
  g_autofree char *hash = NULL;
  MusterSeed promised;
  int n_faults = 0;
  const GOptionEntry options[] = {
    MUSTER_OPTION ("promised", &hash,
                   N_ ("The SHA-256 that was printed a month before the first list"), N_ ("HASH")),
    G_OPTION_ENTRY_NULL,
  };

  if (!muster_call_parse (call, options, error))
    return FALSE;
  if (hash != NULL && !muster_seed_parse (&promised, hash))
    return muster_fail_usage (error, _ ("--promised takes 64 hexadecimal digits"));

  for (int i = 0; call->arguments[i] != NULL; i++) {
    MusterDiceList *list = load (call->arguments[i], error);

    if (list == NULL)
      return FALSE;
    g_ptr_array_add (lists, list);
  }

  MUSTER_FOR_EACH (MusterDiceList, list, lists) {
    g_print ("%s %s\n", muster_month_get_code (list->month).text, list->audience);
    n_faults +=
      check_seed (list, lists, hash != NULL && list == lists->pdata[0] ? &promised : NULL);
    n_faults += check_rolls (list);
  }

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
