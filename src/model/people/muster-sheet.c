/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-sheet.h"

#include <glib/gi18n-lib.h>

#include "muster-terms.h"

#define MAX_ID_CHARACTERS 32

const char *const muster_rank_terms[] = {
  "civilian", "private",           "subaltern",  "captain", "major",         "lt-colonel",
  "colonel",  "brigadier-general", "lt-general", "general", "field-marshal", NULL,
};
const char *const muster_fate_terms[] = { "living", "captive", "dead", "retired", NULL };
const char *const muster_status_terms[] = { "paris", "front", "captive", "dead", "retired", NULL };
const char *const muster_weapon_terms[] = { "rapier", "sabre", "cutlass", NULL };

#define PUBLIC MUSTER_FIELD_PUBLIC
#define EDITABLE (PUBLIC | MUSTER_FIELD_EDITABLE)
#define COUNTED (EDITABLE | MUSTER_FIELD_ADDITIVE)
#define FIELD(kind, name, ...) MUSTER_FIELD (kind, name, MusterSheet, __VA_ARGS__)

static const MusterField fields[] = {
  FIELD (TEXT, "name", name, EDITABLE | MUSTER_FIELD_REQUIRED),
  FIELD (FLAG, "npc", is_npc, PUBLIC),
  FIELD (TEXT, "player", player, EDITABLE | MUSTER_FIELD_SECRET),
  FIELD (TEXT, "email", email, EDITABLE | MUSTER_FIELD_SECRET),
  FIELD (CHOICE, "fate", fate, EDITABLE | MUSTER_FIELD_TIED, .choices = muster_fate_terms),
  FIELD (NUMBER, "missed", missed, COUNTED, 0, 99999),
  FIELD (NUMBER, "sl", sl, EDITABLE, 1, 99),
  FIELD (NUMBER, "sp", sp, PUBLIC | MUSTER_FIELD_ADDITIVE, MUSTER_ANY_AMOUNT),
  FIELD (NUMBER, "last-sp", last_sp, PUBLIC, MUSTER_ANY_AMOUNT),
  FIELD (NUMBER, "cash", cash, COUNTED, MUSTER_ANY_AMOUNT),
  FIELD (NUMBER, "allowance", allowance, EDITABLE, 0, 99999),
  FIELD (NUMBER, "ma", ma, EDITABLE, 1, 20),
  FIELD (NUMBER, "strength", strength, EDITABLE, 1, 99),
  FIELD (NUMBER, "constitution", constitution, EDITABLE, 1, 99),
  FIELD (NUMBER, "rapier", expertise[MUSTER_WEAPON_RAPIER], EDITABLE, 0, 99),
  FIELD (NUMBER, "sabre", expertise[MUSTER_WEAPON_SABRE], EDITABLE, 0, 99),
  FIELD (NUMBER, "cutlass", expertise[MUSTER_WEAPON_CUTLASS], EDITABLE, 0, 99),
  FIELD (NUMBER, "horses", horses, COUNTED, 0, MUSTER_MAX_HORSES),
  FIELD (NUMBER, "damage", damage, EDITABLE, 0, 9999),
  FIELD (CHOICE, "rank", rank, EDITABLE | MUSTER_FIELD_TIED, .choices = muster_rank_terms),
  FIELD (FLAG, "brevet", brevet, EDITABLE | MUSTER_FIELD_TIED),
  FIELD (MONTH, "rank-since", rank_since, PUBLIC),
  FIELD (WORD, "regiment", regiment, EDITABLE, .refers_to = "unit"),
  FIELD (WORD, "company", company, PUBLIC, .refers_to = "unit"),
  FIELD (WORD, "post", post, PUBLIC, .refers_to = "post"),
  FIELD (WORD, "aide", aide, PUBLIC, .refers_to = "post"),
  FIELD (WORD, "acting", acting, PUBLIC, .refers_to = "post"),
  FIELD (WORD, "frontier-company", frontier_company, PUBLIC, .refers_to = "unit"),
  FIELD (WORD, "frontier-post", frontier_post, PUBLIC, .refers_to = "post"),
  FIELD (FLAG, "leave", has_leave, EDITABLE),
  FIELD (FLAG, "just-freed", just_freed),
  FIELD (NUMBER, "mentions", mentions, COUNTED, 0, 9999),
  FIELD (WORD, "medals", medals, EDITABLE),
  FIELD (NUMBER, "shame", shame, EDITABLE, 0, 9999),
  FIELD (WORD, "favours", favours, EDITABLE),
  FIELD (TEXT, "mistress", mistress, EDITABLE),
  FIELD (FLAG, "mistress-wealthy", mistress_wealthy, EDITABLE),
  FIELD (FLAG, "mistress-beautiful", mistress_beautiful, EDITABLE),
};

static gboolean
is_current (gconstpointer record)
{
  return muster_sheet_is_active (record);
}

static char *
dup_name (MusterGame *game, gconstpointer record)
{
  return g_strdup (((const MusterSheet *) record)->name);
}

MUSTER_DEFINE_RECORD_TYPE (muster_sheet_type,
                           "character",
                           MusterSheet,
                           fields,
                           .is_current = is_current,
                           .dup_name = dup_name);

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
