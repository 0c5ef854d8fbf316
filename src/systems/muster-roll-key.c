/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-roll-key.h"

#include <glib/gi18n-lib.h>

#include "muster-ids.h"
#include "muster-order-table.h"
#include "muster-terms.h"

static gboolean
is_player (const MusterRuleset *rules, const char *text)
{
  return !g_str_has_prefix (text, "npc-") && muster_sheet_check_id (text, NULL);
}

static gboolean
is_man (const MusterRuleset *rules, const char *text)
{
  return is_player (rules, text) || muster_id_is_npc (rules, text);
}

static gboolean
is_brigade (const MusterRuleset *rules, const char *text)
{
  return muster_id_is_formation (text, MUSTER_LEVEL_BRIGADE);
}

static gboolean
is_formation (const MusterRuleset *rules, const char *text)
{
  return muster_id_is_formation (text, MUSTER_LEVEL_ARMY) ||
         muster_id_is_formation (text, MUSTER_LEVEL_DIVISION) || is_brigade (rules, text);
}

static gboolean
is_battle (const MusterRuleset *rules, const char *text)
{
  return muster_id_is_battle (text);
}

static gboolean
is_promotion (const MusterRuleset *rules, const char *text)
{
  return muster_choice_lookup (muster_rank_terms, text) > MUSTER_RANK_PRIVATE;
}

/* A part is an id that passes a test, a number from 1 up, or one of some terms. */
static const struct {
  const char *name;
  gboolean (*test) (const MusterRuleset *rules, const char *text);
  int highest;
  const char *terms;
} parts[MUSTER_N_KEY_PARTS] = {
  [MUSTER_KEY_PLAYER] = { "{player}", is_player },
  [MUSTER_KEY_MAN] = { "{man}", is_man },
  [MUSTER_KEY_OPPONENT] = { "{opponent}", is_man },
  [MUSTER_KEY_FORMATION] = { "{formation}", is_formation },
  [MUSTER_KEY_BRIGADE] = { "{brigade}", is_brigade },
  [MUSTER_KEY_REGIMENT] = { "{regiment}", muster_id_is_regiment },
  [MUSTER_KEY_RELIEF] = { "{relief}", muster_id_is_regiment },
  [MUSTER_KEY_BATTALION] = { "{battalion}", .highest = MUSTER_N_BATTALIONS },
  [MUSTER_KEY_POST] = { "{post}", muster_id_is_post },
  [MUSTER_KEY_OFFICE] = { "{office}", muster_id_is_office },
  [MUSTER_KEY_FORCE] = { "{force}", .highest = MUSTER_N_FORCES },
  [MUSTER_KEY_BATTLE] = { "{battle}", is_battle },
  [MUSTER_KEY_WEEK] = { "{week}", .highest = MUSTER_N_WEEKS },
  [MUSTER_KEY_ROUND] = { "{round}", .highest = MUSTER_MAX_DUEL_ROUNDS },
  [MUSTER_KEY_TRY] = { "{try}", .highest = G_MAXINT },
  [MUSTER_KEY_RANK] = { "{rank}", is_promotion },
  [MUSTER_KEY_ATTRIBUTE] = { "{attribute}", .terms = "intelligence wisdom charisma" },
  [MUSTER_KEY_DIRECTION] = { "{direction}", .terms = "raise lower keep" },
  [MUSTER_KEY_SIDE] = { "{side}", .terms = "for against" },
};

/* The part that @pattern opens with, or MUSTER_N_KEY_PARTS. */
static MusterKeyPart
find_part (const char *pattern)
{
  for (MusterKeyPart part = 0; *pattern == '{' && part < MUSTER_N_KEY_PARTS; part++)
    if (g_str_has_prefix (pattern, parts[part].name))
      return part;

  return MUSTER_N_KEY_PARTS;
}

static gboolean
is_part (const MusterRuleset *rules, MusterKeyPart part, const char *text)
{
  if (parts[part].test != NULL)
    return parts[part].test (rules, text);
  if (parts[part].terms != NULL)
    return strchr (text, ' ') == NULL && muster_words_contain (parts[part].terms, text);

  return muster_id_is_number (text, parts[part].highest);
}

/* A part runs up to the character that follows it in @pattern. */
static gboolean
match (MusterRollKey *self, const MusterRuleset *rules, const char *pattern, const char *text)
{
  while (*pattern != '\0') {
    MusterKeyPart part = find_part (pattern);
    const char *end;

    if (part == MUSTER_N_KEY_PARTS) {
      if (*pattern++ != *text++)
        return FALSE;
      continue;
    }

    pattern += strlen (parts[part].name);
    end = strchr (text, *pattern);
    if (end == NULL || end == text)
      return FALSE;

    self->parts[part] = g_strndup (text, end - text);
    if (!is_part (rules, part, self->parts[part]))
      return FALSE;
    text = end;
  }

  return *text == '\0';
}

MusterRollKey *
muster_roll_key_new (const MusterRuleset *rules,
                     MusterEventKind kind,
                     const char *subject,
                     const char *which)
{
  const MusterKeyForm *forms = muster_event_kind_get_info (kind)->roll.forms;

  for (int i = 0; i < MUSTER_MAX_KEY_FORMS && forms[i].subject != NULL; i++) {
    g_autoptr (MusterRollKey) self = g_new0 (MusterRollKey, 1);

    self->kind = kind;
    self->form = &forms[i];
    if (match (self, rules, forms[i].subject, subject) &&
        match (self, rules, forms[i].which ? forms[i].which : "", which ? which : "") &&
        !muster_same (self->parts[MUSTER_KEY_OPPONENT], subject))
      return g_steal_pointer (&self);
  }

  return NULL;
}

MusterRollKey *
muster_roll_key_parse (const MusterRuleset *rules, const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, "|", 4);

  if (g_strv_length (words) != 3)
    return NULL;

  for (MusterEventKind kind = 0; kind < MUSTER_N_EVENT_KINDS; kind++)
    if (muster_same (muster_event_kind_get_info (kind)->id, words[1]))
      return muster_roll_key_new (rules, kind, words[0], words[2]);

  return NULL;
}

void
muster_roll_key_free (MusterRollKey *self)
{
  for (MusterKeyPart part = 0; part < MUSTER_N_KEY_PARTS; part++)
    g_free (self->parts[part]);
  g_free (self);
}

gboolean
muster_roll_key_takes (const MusterRollKey *self, const MusterThrow *throw)
{
  const MusterRollInfo *roll = &muster_event_kind_get_info (self->kind)->roll;

  return (roll->n_dice == MUSTER_NOT_FIXED || roll->n_dice == throw->n_dice) &&
         (roll->sides == MUSTER_NOT_FIXED || roll->sides == throw->sides);
}

const char *
muster_roll_key_get_owner (const MusterRollKey *self)
{
  const char *man = self->parts[self->parts[MUSTER_KEY_MAN] ? MUSTER_KEY_MAN : MUSTER_KEY_PLAYER];

  if (muster_event_kind_get_info (self->kind)->audience == MUSTER_AUDIENCE_EVERYONE)
    return NULL;

  return man != NULL && is_player (NULL, man) ? man : NULL;
}

char *
muster_roll_key_dup_claim (const MusterRollKey *self, const MusterThrow *throw)
{
  g_autofree char *dice = g_strdup_printf ("%dd%d", throw->n_dice, throw->sides);
  GString *claim;

  if (self->form->claim == NULL)
    return NULL;

  claim = g_string_new (_ (self->form->claim));
  g_string_replace (claim, "{dice}", dice, 0);
  for (MusterKeyPart part = 0; part < MUSTER_N_KEY_PARTS; part++) {
    const char *text = self->parts[part];
    gboolean is_term = parts[part].terms != NULL || part == MUSTER_KEY_RANK;

    if (text != NULL)
      g_string_replace (claim, parts[part].name,
                        is_term ? muster_term_get_label_or_word (text) : text, 0);
  }

  return g_string_free (claim, FALSE);
}
