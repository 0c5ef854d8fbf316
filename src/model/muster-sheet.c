/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-sheet.h"

#include <glib/gi18n-lib.h>

#include "muster-glossary.h"

#define MAX_ID_CHARACTERS 32

const char *const muster_rank_terms[] = {
  "civilian", "private",           "subaltern",  "captain", "major",         "lt-colonel",
  "colonel",  "brigadier-general", "lt-general", "general", "field-marshal", NULL,
};
const char *const muster_fate_terms[] = { "living", "captive", "dead", "retired", NULL };
const char *const muster_status_terms[] = { "paris", "front", "captive", "dead", "retired", NULL };
const char *const muster_weapon_terms[] = { "rapier", "sabre", "cutlass", NULL };
const char *const muster_ethos_terms[] = {
  "lawful-good",     "neutral-good", "chaotic-good", "lawful-neutral", "true-neutral",
  "chaotic-neutral", "lawful-evil",  "neutral-evil", "chaotic-evil",   NULL,
};

#define EDITABLE MUSTER_FIELD_EDITABLE
#define COUNTED (MUSTER_FIELD_EDITABLE | MUSTER_FIELD_ADDITIVE)
#define FIELD(kind, name, ...) MUSTER_FIELD (kind, name, MusterSheet, __VA_ARGS__)

static const MusterField fields[] = {
  FIELD (TEXT, "name", name, EDITABLE | MUSTER_FIELD_REQUIRED),
  FIELD (FLAG, "npc", is_npc),
  FIELD (TEXT, "player", player, EDITABLE | MUSTER_FIELD_SECRET),
  FIELD (TEXT, "email", email, EDITABLE | MUSTER_FIELD_SECRET),
  FIELD (CHOICE, "fate", fate, EDITABLE | MUSTER_FIELD_TIED, .choices = muster_fate_terms),
  FIELD (NUMBER, "missed", missed, COUNTED, 0, 99999),
  FIELD (NUMBER, "sl", sl, EDITABLE, 1, 99),
  FIELD (NUMBER, "sp", sp, MUSTER_FIELD_ADDITIVE, MUSTER_ANY_AMOUNT),
  FIELD (NUMBER, "last-sp", last_sp, MUSTER_ANY_AMOUNT),
  FIELD (NUMBER, "cash", cash, COUNTED, MUSTER_ANY_AMOUNT),
  FIELD (NUMBER, "allowance", allowance, EDITABLE, 0, 99999),
  FIELD (NUMBER, "ma", ma, EDITABLE, 1, 20),
  FIELD (NUMBER, "strength", strength, EDITABLE, 1, 99),
  FIELD (NUMBER, "constitution", constitution, EDITABLE, 1, 99),
  FIELD (NUMBER, "rapier", expertise[MUSTER_WEAPON_RAPIER], EDITABLE, 0, 99),
  FIELD (NUMBER, "sabre", expertise[MUSTER_WEAPON_SABRE], EDITABLE, 0, 99),
  FIELD (NUMBER, "cutlass", expertise[MUSTER_WEAPON_CUTLASS], EDITABLE, 0, 99),
  FIELD (NUMBER, "rapier-practice", practice[MUSTER_WEAPON_RAPIER], .max = 99),
  FIELD (NUMBER, "sabre-practice", practice[MUSTER_WEAPON_SABRE], .max = 99),
  FIELD (NUMBER, "cutlass-practice", practice[MUSTER_WEAPON_CUTLASS], .max = 99),
  FIELD (NUMBER, "lessons", lessons, COUNTED, 0, 99),
  FIELD (NUMBER, "duty-done", duty_done, .max = 4),
  FIELD (NUMBER, "joined-week", joined_week, .max = 4),
  FIELD (NUMBER, "horses", horses, COUNTED, 0, MUSTER_MAX_HORSES),
  FIELD (NUMBER, "damage", damage, EDITABLE, 0, 9999),
  FIELD (NUMBER, "fresh-damage", fresh_damage, .max = 9999),
  FIELD (NUMBER, "damage-at-start", damage_at_start, .max = 9999),
  FIELD (CHOICE, "rank", rank, EDITABLE | MUSTER_FIELD_TIED, .choices = muster_rank_terms),
  FIELD (FLAG, "brevet", brevet, EDITABLE | MUSTER_FIELD_TIED),
  FIELD (MONTH, "rank-since", rank_since),
  FIELD (WORD, "regiment", regiment, EDITABLE, .refers_to = "unit"),
  FIELD (WORD, "company", company, .refers_to = "unit"),
  FIELD (WORD, "post", post, .refers_to = "post"),
  FIELD (WORD, "acting", acting, .refers_to = "post"),
  FIELD (WORD, "frontier-company", frontier_company, .refers_to = "unit"),
  FIELD (WORD, "frontier-post", frontier_post, .refers_to = "post"),
  FIELD (NUMBER, "mentions", mentions, COUNTED, 0, 9999),
  FIELD (WORD, "medals", medals, EDITABLE),
  FIELD (NUMBER, "merit-promotions", merit_promotions, .max = 9999),
  FIELD (NUMBER, "shame", shame, EDITABLE, 0, 9999),
  FIELD (NUMBER, "new-shame", new_shame, .max = 9999),
  FIELD (FLAG, "spy", spy, EDITABLE | MUSTER_FIELD_SECRET),
  FIELD (WORD, "charges", charges),
  FIELD (MONTH, "charged", charged),
  FIELD (WORD, "reported", reported),
  FIELD (WORD, "reported-to", reported_to, .refers_to = "character"),
  FIELD (NUMBER, "embezzled", embezzled, .max = MUSTER_MAX_AMOUNT),
  FIELD (NUMBER, "extra-duty", extra_duty, .max = 99),
  FIELD (NUMBER, "new-duty", new_duty, .max = 99),
  FIELD (MONTH, "raised", raised),
  FIELD (FLAG, "on-probation", on_probation),
  FIELD (WORD, "favours", favours, EDITABLE),
  FIELD (MONTH, "bound-until", bound_until),
  FIELD (NUMBER, "failed-escapes", failed_escapes, .max = 9999),
  FIELD (FLAG, "just-freed", just_freed),
  FIELD (TEXT, "mistress", mistress, EDITABLE),
  FIELD (FLAG, "mistress-wealthy", mistress_wealthy, EDITABLE),
  FIELD (FLAG, "mistress-beautiful", mistress_beautiful, EDITABLE),
  FIELD (NUMBER, "renown", renown, .max = 9999),
  FIELD (MONTH, "renown-until", renown_until),
  FIELD (NUMBER, "intelligence", intelligence, EDITABLE, 0, 99),
  FIELD (NUMBER, "wisdom", wisdom, EDITABLE, 0, 99),
  FIELD (NUMBER, "charisma", charisma, EDITABLE, 0, 99),
  FIELD (NUMBER, "strategy", strategy, EDITABLE, 0, 999),
  FIELD (CHOICE, "alignment", alignment, EDITABLE, .choices = muster_ethos_terms),
  FIELD (FLAG, "knight", is_knight, EDITABLE),
  FIELD (FLAG, "sex-prejudice", meets_sex_prejudice, EDITABLE),
  FIELD (NUMBER, "race-prejudice", race_prejudice, EDITABLE, 0, 18),
  FIELD (NUMBER, "status-bonus", status_bonus, EDITABLE, -20, 20),
  FIELD (NUMBER, "status-score", status_score, EDITABLE, 0, 99),
  FIELD (WORD, "promotion-target", promotion_target),
  FIELD (FLAG, "served-below-rank", served_below_rank),
  FIELD (MONTH, "outshone", outshone),
  FIELD (MONTH, "ma-gained", ma_gained),
  FIELD (MONTH, "spied", spied),
};

static gboolean
is_current (gconstpointer record)
{
  return muster_sheet_is_active (record);
}

MUSTER_DEFINE_RECORD_TYPE (muster_sheet_type,
                           "character",
                           MusterSheet,
                           fields,
                           .is_current = is_current);

const MusterSheet *
muster_sheet_lookup (MusterGame *game, const char *id)
{
  return muster_game_lookup (game, &muster_sheet_type, id);
}

GPtrArray *
muster_sheet_list_active (MusterGame *game)
{
  return muster_game_list_current (game, &muster_sheet_type);
}

GPtrArray *
muster_sheet_list_players (MusterGame *game)
{
  GPtrArray *men = muster_sheet_list_active (game);
  int n_kept = 0;

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    if (!man->is_npc)
      men->pdata[n_kept++] = (gpointer) man;
  }
  g_ptr_array_set_size (men, n_kept);

  return men;
}

int
muster_sheet_get_max_endurance (const MusterSheet *self)
{
  return self->strength * self->constitution;
}

int
muster_sheet_get_endurance (const MusterSheet *self)
{
  return MAX (muster_sheet_get_max_endurance (self) - self->damage,
              self->fate == MUSTER_FATE_DEAD ? 0 : 1);
}

gboolean
muster_sheet_check_id (const char *id, GError **error)
{
  gboolean valid = g_utf8_validate (id, -1, NULL) && g_utf8_strlen (id, -1) <= MAX_ID_CHARACTERS &&
                   g_unichar_isalnum (g_utf8_get_char (id)) && !g_str_has_prefix (id, "npc-");
  g_autofree char *quoted = NULL;

  for (const char *p = id; valid && *p != '\0'; p = g_utf8_next_char (p))
    valid = g_unichar_isalnum (g_utf8_get_char (p)) || strchr ("-.'", *p) != NULL;
  if (valid)
    return TRUE;

  quoted = muster_text_excerpt (id);

  return muster_fail (
    error, MUSTER_ERROR_INVALID,
    _ ("“%s” cannot be a character’s id: use his initials, such as AdT, with no spaces"), quoted);
}

const char *
muster_rank_get_label (MusterRank rank)
{
  return muster_term_get_label (muster_rank_terms[rank]);
}

char *
muster_sheet_dup_rank_label (const MusterSheet *self)
{
  const char *label = muster_rank_get_label (self->rank);

  /* Translators: %s is a general's rank, held only for the time being. */
  return self->brevet ? g_strdup_printf (_ ("Brevet %s"), label) : g_strdup (label);
}

char *
muster_sheet_dup_honoured_name (MusterGame *game, const MusterSheet *self)
{
  const MusterTable *medals = muster_ruleset_get_table (muster_game_get_rules (game), "medals");

  for (int row = 0; row < medals->n_rows; row++)
    if (muster_words_contain (self->medals, medals->rows[row].id))
      /* Translators: a name and the initials of a medal. */
      return g_strdup_printf (C_ ("honours", "%1$s, %2$s"), self->name, medals->rows[row].id);

  return g_strdup (self->name);
}
