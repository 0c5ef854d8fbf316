/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-report-private.h"

#include <glib/gi18n-lib.h>

#include "muster-gazette.h"
#include "muster-merit.h"
#include "muster-publishing.h"
#include "muster-society-text.h"
#include "muster-terms.h"

static void
add_number (MusterBlock *sheet, const char *term, int number)
{
  g_autofree char *text = g_strdup_printf ("%d", number);

  muster_block_add_pair (sheet, muster_term_get_label (term), text);
}

static void
add_crowns (MusterBlock *sheet, const char *term, int crowns)
{
  g_autofree char *text = muster_report_dup_crowns (crowns);

  muster_block_add_pair (sheet, muster_term_get_label (term), text);
}

static void
add_post (MusterReport *self, MusterBlock *sheet, const char *key, const char *id)
{
  const MusterPost *post = muster_post_lookup (self->game, id);
  g_autofree char *title = post ? muster_post_dup_title (self->game, post) : NULL;

  muster_block_add_pair (sheet, key, title);
}

static char *
dup_medals (const MusterSheet *man)
{
  g_auto (GStrv) medals = muster_words_split (man->medals);
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (int i = 0; medals[i] != NULL; i++) {
    const char *label = muster_term_get_label_or_word (medals[i]);
    int earlier = 0, count = 0;

    for (int j = 0; medals[j] != NULL; j++) {
      count += g_str_equal (medals[i], medals[j]);
      earlier += j < i && g_str_equal (medals[i], medals[j]);
    }
    if (earlier == 0)
      g_ptr_array_add (labels,
                       count > 1 ? g_strdup_printf ("%s × %d", label, count) : g_strdup (label));
  }

  return muster_text_join ((const char *const *) labels->pdata);
}

static gboolean
shows (const MusterReport *self, const char *field)
{
  return !self->kind->is_public || muster_publishing_shows (self->game, field);
}

static void
add_prospect (MusterBlock *sheet, MusterGame *game, const MusterSheet *man)
{
  const MusterRuleset *rules = muster_game_get_rules (game);
  MusterMeritClaim claim = muster_merit_get_claim (game, man);
  MusterSum sum = muster_merit_get_chance (rules, &claim);
  const char *bar = muster_merit_find_bar (rules, &claim);
  double in_war = muster_merit_get_wait (rules, &claim, TRUE);
  g_autofree char *chance = g_strdup_printf (_ ("%d%% at a vacancy"), muster_sum_get_total (&sum));
  g_autofree char *wait = muster_merit_dup_wait (rules, &claim);

  muster_block_add_pair (sheet, _ ("Promotion"), bar ? muster_term_get_label (bar) : chance);
  if (in_war > 0)
    muster_block_add_pair (sheet, _ ("Expected wait"), wait);
}

static void
add_merit (MusterReport *self, MusterBlock *sheet)
{
  const MusterSheet *man = self->man;
  const MusterMerit *merit = muster_merit_get (self->game, man);

  add_number (sheet, "intelligence", merit->intelligence);
  add_number (sheet, "wisdom", merit->wisdom);
  add_number (sheet, "charisma", merit->charisma);
  add_number (sheet, "strategy", merit->strategy);
  if (muster_sheet_is_active (man) && muster_merit_get_rank_sought (man) != MUSTER_RANK_CIVILIAN)
    add_prospect (sheet, self->game, man);
}

void
muster_report_add_sheet (MusterReport *self)
{
  const MusterSheet *man = self->man;
  MusterStatus status = muster_service_get_status (self->game, man);
  g_autofree char *rank = muster_sheet_dup_rank_label (man);
  g_autofree char *regiment = muster_report_dup_unit_name (self, man->regiment);
  g_autofree char *company =
    man->company ? muster_army_dup_name (muster_army_lookup (self->game, man->company)) : NULL;
  g_autofree char *medals = dup_medals (man);
  /* Translators: a man's endurance now, and when he is unhurt. */
  g_autofree char *endurance =
    g_strdup_printf (C_ ("endurance", "%1$d of %2$d"), muster_sheet_get_endurance (man),
                     muster_sheet_get_max_endurance (man));
  gboolean has_society = muster_society_is_on (self->game);
  MusterBlock *sheet;

  muster_report_add (self, MUSTER_BLOCK_HEADING, _ ("Character Sheet"));
  sheet = muster_report_add (self, MUSTER_BLOCK_SHEET, NULL);

  muster_block_add_pair (sheet, _ ("Id"), man->id);
  if (shows (self, "player"))
    muster_block_add_pair (sheet, _ ("Player"), man->player);
  muster_block_add_pair (sheet, _ ("Status"), muster_term_get_label (muster_status_terms[status]));
  muster_block_add_pair (sheet, _ ("Rank"), rank);
  muster_block_add_pair (sheet, _ ("Regiment"), regiment);
  muster_block_add_pair (sheet, muster_term_get_label ("company"), company);
  add_post (self, sheet, _ ("Post"), man->post);
  add_post (self, sheet, _ ("Acting as"), man->acting);
  add_post (self, sheet, _ ("On the frontier"), man->frontier_post);
  add_post (self, sheet, _ ("Also serving as"), man->aide);
  if (has_society)
    muster_report_add_standing (self, sheet);
  add_number (sheet, "mentions", man->mentions);
  muster_block_add_pair (sheet, muster_term_get_label ("medals"), medals);
  if (man->shame > 0 && !self->kind->is_public)
    add_number (sheet, "shame", man->shame);
  if (shows (self, "sl"))
    add_number (sheet, "sl", man->sl);
  if (shows (self, "sp"))
    add_number (sheet, "sp", man->sp);
  if (shows (self, "sp"))
    add_number (sheet, "last-sp", man->last_sp);
  if (shows (self, "cash"))
    add_crowns (sheet, "cash", man->cash);
  if (shows (self, "allowance"))
    add_crowns (sheet, "allowance", man->allowance);
  if (has_society && !self->kind->is_public)
    muster_report_add_fortune (self, sheet);
  if (shows (self, "horses"))
    add_number (sheet, "horses", man->horses);
  if (shows (self, "ma"))
    add_number (sheet, "ma", man->ma);
  if (shows (self, "strength"))
    add_number (sheet, "strength", man->strength);
  if (shows (self, "constitution"))
    add_number (sheet, "constitution", man->constitution);
  if (shows (self, "sheet-endurance"))
    muster_block_add_pair (sheet, _ ("Endurance"), endurance);
  for (int i = 0; i < MUSTER_N_WEAPONS; i++)
    if (man->expertise[i] > 0 && shows (self, "sheet-expertise"))
      add_number (sheet, muster_weapon_terms[i], man->expertise[i]);
  if (!self->kind->is_public && muster_merit_is_chosen (self->game) &&
      !muster_merit_lacks_attributes (muster_merit_get (self->game, man)))
    add_merit (self, sheet);
}

void
muster_report_add_past_sheet (MusterReport *self)
{
  MusterTrace then = muster_gazette_trace (self, self->man);
  const char *rank = then.rank ? then.rank : muster_rank_terms[MUSTER_RANK_CIVILIAN];
  g_autofree char *regiment = muster_report_dup_unit_name (self, then.regiment);
  MusterBlock *sheet;

  muster_report_add (self, MUSTER_BLOCK_HEADING, _ ("Character Sheet"));
  sheet = muster_report_add (self, MUSTER_BLOCK_SHEET, NULL);

  muster_block_add_pair (sheet, _ ("Id"), self->man->id);
  muster_block_add_pair (sheet, _ ("Status"), muster_term_get_label_or_word (then.fate));
  muster_block_add_pair (sheet, _ ("Rank"), muster_term_get_label_or_word (rank));
  muster_block_add_pair (sheet, _ ("Regiment"), regiment);
}
