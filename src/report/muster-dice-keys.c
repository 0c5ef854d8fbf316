/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-dice-keys.h"

#include <glib/gi18n-lib.h>

#include "muster-roll-key.h"

typedef struct {
  const char *player; /* NULL for the public list */
  GHashTable *keys;   /* all that are listed */
  GHashTable *taken;  /* the places of the rolls checked so far */
} Check;

static int
get_number (const MusterRollKey *key, MusterKeyPart part)
{
  int number = 0;

  muster_text_parse_int (key->parts[part], &number);

  return number;
}

/* Whether the duel of @key has a roll of @kind in @round, by its own man or by the other. */
static gboolean
duel_has (const Check *self,
          const MusterRollKey *key,
          MusterEventKind kind,
          gboolean by_opponent,
          int round)
{
  const char *men[] = { key->parts[MUSTER_KEY_MAN], key->parts[MUSTER_KEY_OPPONENT] };
  g_autofree char *text =
    g_strdup_printf ("%s|%s|%s/%s/%d", men[by_opponent], muster_event_kind_get_info (kind)->id,
                     key->parts[MUSTER_KEY_WEEK], men[!by_opponent], round);

  return g_hash_table_contains (self->keys, text);
}

static gboolean
duel_has_round (const Check *self, const MusterRollKey *key, int round)
{
  return duel_has (self, key, MUSTER_EVENT_ATTACK_ROLL, FALSE, round) ||
         duel_has (self, key, MUSTER_EVENT_ATTACK_ROLL, TRUE, round);
}

/* Each round has an attack and the other man's defence. The first has a roll for the initiative,
 * and any later one is keyed by the same man. */
static gboolean
fits_duel (const Check *self, const MusterRollKey *key)
{
  int round = get_number (key, MUSTER_KEY_ROUND);

  if (key->kind == MUSTER_EVENT_INITIATIVE_ROLL)
    return duel_has (self, key, key->kind, FALSE, 1) && duel_has_round (self, key, round);
  if (key->kind == MUSTER_EVENT_DEFENCE_ROLL)
    return duel_has (self, key, MUSTER_EVENT_ATTACK_ROLL, TRUE, round);
  if (!duel_has (self, key, MUSTER_EVENT_DEFENCE_ROLL, TRUE, round))
    return FALSE;

  return round > 1 ? duel_has_round (self, key, round - 1)
                   : duel_has (self, key, MUSTER_EVENT_INITIATIVE_ROLL, FALSE, 1) ||
                       duel_has (self, key, MUSTER_EVENT_INITIATIVE_ROLL, TRUE, 1);
}

/* The number of a try ends its key. */
static gboolean
follows_last_try (const Check *self, const MusterRollKey *key, const char *text)
{
  int number = get_number (key, MUSTER_KEY_TRY);
  int length = (int) (strlen (text) - strlen (key->parts[MUSTER_KEY_TRY]));
  g_autofree char *last = g_strdup_printf ("%.*s%d", length, text, number - 1);

  return number == 1 || g_hash_table_contains (self->keys, last);
}

/* A man who cuts rolls nothing, so his own rolls may have gaps where the house's have none. */
static gboolean
answers_house (const Check *self, const MusterRollKey *key)
{
  g_autofree char *house =
    g_strdup_printf ("%s|%s|%s-%s", key->parts[MUSTER_KEY_PLAYER],
                     muster_event_kind_get_info (MUSTER_EVENT_HOUSE_ROLL)->id,
                     key->parts[MUSTER_KEY_WEEK], key->parts[MUSTER_KEY_TRY]);

  return g_hash_table_contains (self->keys, house);
}

/* What only one roll can be. Two men fight once in a month, so a round is the same round whatever
 * week it names and whichever of them rolls. */
static char *
dup_place (const MusterRollKey *key, const char *text)
{
  const char *men[] = { key->parts[MUSTER_KEY_MAN], key->parts[MUSTER_KEY_OPPONENT] };
  int first;

  if (key->parts[MUSTER_KEY_ROUND] == NULL)
    return g_strdup (text);

  first = strcmp (men[0], men[1]) > 0;

  return g_strjoin ("|", men[first], men[!first], muster_event_kind_get_info (key->kind)->id,
                    key->parts[MUSTER_KEY_ROUND], NULL);
}

/* A message with a place for the key, or NULL. */
static const char *
find_fault (Check *self, const MusterListedRoll *roll, const MusterRollKey *key)
{
  /* Translators: in each of these, %s is a roll's key. */
  if (key == NULL)
    return _ ("WRONG: no roll has a key such as %s");
  if (!muster_same (muster_roll_key_get_owner (key), self->player))
    return _ ("WRONG: %s belongs on another audience’s list");
  if (!g_hash_table_add (self->taken, dup_place (key, roll->key)))
    return _ ("WRONG: %s repeats a roll that is listed already");
  if (!muster_roll_key_takes (key, &roll->published))
    return _ ("WRONG: %s is not rolled with those dice");
  if (key->parts[MUSTER_KEY_ROUND] != NULL && !fits_duel (self, key))
    return _ ("WRONG: %s is of a duel whose rounds are not all there, from the first");
  if (key->kind == MUSTER_EVENT_BET_ROLL)
    return answers_house (self, key) ? NULL : _ ("WRONG: %s lacks the house’s roll before it");
  if (key->parts[MUSTER_KEY_TRY] != NULL && !follows_last_try (self, key, roll->key))
    return _ ("WRONG: %s lacks the try before it");

  return NULL;
}

void
muster_dice_keys_check (MusterDiceList *list, const MusterRuleset *rules)
{
  g_autoptr (GHashTable) keys = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Check self = { muster_dice_list_get_player (list), keys, taken };

  for (guint i = 0; i < list->rolls->len; i++)
    g_hash_table_add (keys, g_array_index (list->rolls, MusterListedRoll, i).key);

  for (guint i = 0; i < list->rolls->len; i++) {
    MusterListedRoll *roll = &g_array_index (list->rolls, MusterListedRoll, i);
    g_autoptr (MusterRollKey) key = muster_roll_key_parse (rules, roll->key);
    const char *fault = find_fault (&self, roll, key);

    if (fault != NULL)
      roll->fault = g_strdup_printf (fault, roll->key);
    else
      roll->claim = muster_roll_key_dup_claim (key, &roll->published);
  }
}
