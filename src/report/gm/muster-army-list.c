/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-report-private.h"

#include <glib/gi18n-lib.h>

#include "muster-army-chart.h"
#include "muster-strength.h"
#include "muster-terms.h"

static MusterBlock *
add_table (MusterReport *self)
{
  return muster_document_add_table (
    self->document,
    (MusterBlockColumn[]){
      { _ ("Post") }, { _ ("Rank") }, { _ ("Name") }, { _ ("Remarks") }, { NULL } });
}

static void
add_man (MusterReport *self,
         MusterBlock *table,
         const char *place,
         const MusterSheet *man,
         const char *remark)
{
  g_autofree char *rank = man ? muster_sheet_dup_rank_label (man) : NULL;
  g_autofree char *name = man ? muster_sheet_dup_honoured_name (self->game, man) : NULL;
  MusterRow *row;

  if (remark == NULL && man != NULL && man->fate == MUSTER_FATE_CAPTIVE)
    remark = muster_term_get_label (muster_fate_terms[man->fate]);
  else if (remark == NULL && man != NULL && man->frontier_company != NULL)
    remark = _ ("On the frontier");

  row = muster_block_add_row (table,
                              (const char *[]){ place, rank, man ? name : _ ("Vacant"), remark });
  if (man == NULL)
    row->emphasis = MUSTER_EMPHASIS_ITALIC;
  else if (!man->is_npc)
    row->emphasis = MUSTER_EMPHASIS_STRONG;
}

static void
add_post (MusterReport *self, MusterBlock *table, const char *place, const MusterPost *post)
{
  const MusterSheet *acting = muster_sheet_lookup (self->game, post->acting);
  /* Translators: %s is the man who stands in for the holder of a post. */
  g_autofree char *remark = acting ? g_strdup_printf (_ ("Acting: %s"), acting->name) : NULL;

  add_man (self, table, place, muster_sheet_lookup (self->game, post->holder), remark);
}

static void
add_titled_post (MusterReport *self, MusterBlock *table, const MusterPost *post)
{
  if (post != NULL) {
    g_autofree char *title = muster_post_dup_title (self->game, post);

    add_post (self, table, title, post);
  }
}

static void
add_staff (MusterReport *self, MusterBlock *table, const MusterUnitData *formation)
{
  g_autoptr (GPtrArray) children =
    muster_army_list_children (self->game, formation, MUSTER_SEASON_THIS);
  g_autofree char *name = muster_army_dup_name (formation);
  const MusterPost *aide = muster_post_of_unit (self->game, formation, MUSTER_ROLE_AIDE);

  if (formation->level <= MUSTER_LEVEL_ARMY)
    muster_block_add_group (table, name);
  add_titled_post (self, table, muster_post_of_unit (self->game, formation, MUSTER_ROLE_COMMANDER));
  add_titled_post (self, table, muster_post_of_unit (self->game, formation, MUSTER_ROLE_ADJUTANT));
  if (aide != NULL && aide->holder != NULL)
    add_titled_post (self, table, aide);

  MUSTER_FOR_EACH (MusterUnitData, child, children) {
    if (muster_army_is_formation (child))
      add_staff (self, table, child);
  }
}

static char *
dup_regiment_title (MusterReport *self, const MusterUnitData *regiment)
{
  g_autofree char *brigade =
    muster_report_dup_unit_name (self, regiment->brigade[MUSTER_SEASON_THIS]);
  MusterStatus status =
    muster_army_is_in_field (self->game, regiment) ? MUSTER_STATUS_FRONT : MUSTER_STATUS_PARIS;
  g_autofree char *men = muster_strength_get_present (regiment) < regiment->establishment
                           ? muster_strength_dup_label (regiment)
                           : NULL;

  return g_strjoin (" · ", regiment->name, muster_term_get_label (muster_arm_terms[regiment->arm]),
                    muster_term_get_label (muster_status_terms[status]), brigade ? brigade : men,
                    brigade ? men : NULL, NULL);
}

static void
add_unattached (MusterReport *self, MusterBlock *table, const MusterUnitData *regiment)
{
  g_autoptr (GPtrArray) players = muster_sheet_list_players (self->game);

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    if (muster_same (man->regiment, regiment->id) && muster_rank_needs_post (man->rank) &&
        man->post == NULL && man->company == NULL)
      add_man (self, table, _ ("Without a post"), man, NULL);
  }
}

static void
add_regiment (MusterReport *self, MusterBlock *table, const MusterUnitData *regiment)
{
  g_autoptr (GPtrArray) posts = muster_post_list_in_regiment (self->game, regiment);
  g_autofree char *title = dup_regiment_title (self, regiment);

  muster_block_add_group (table, title);

  MUSTER_FOR_EACH (MusterPost, post, posts) {
    const MusterUnitData *unit = muster_army_lookup (self->game, post->unit);
    g_autofree char *part = muster_army_dup_name (unit);
    g_autoptr (GPtrArray) ranks = unit->level == MUSTER_LEVEL_COMPANY
                                    ? muster_service_list_ranks (self->game, unit)
                                    : g_ptr_array_new ();

    add_post (self, table,
              unit == regiment ? muster_term_get_label (muster_role_terms[post->role]) : part,
              post);
    MUSTER_FOR_EACH (MusterSheet, man, ranks)
      add_man (self, table, NULL, man, NULL);
  }
  add_unattached (self, table, regiment);
}

void
muster_report_write_army_list (MusterReport *self)
{
  g_autoptr (GPtrArray) offices = muster_post_list_offices (self->game);
  g_autoptr (MusterArmyChart) chart =
    muster_army_chart_new (self->game, MUSTER_SEASON_THIS, MUSTER_CHART_RESERVES);
  g_autoptr (GPtrArray) regiments = muster_army_list_level (self->game, MUSTER_LEVEL_REGIMENT);
  MusterBlock *table;

  muster_report_begin (self, _ ("The Army List"),
                       _ ("The formations, regiments and officers in the service of the King"));

  muster_report_add (self, MUSTER_BLOCK_HEADING, _ ("The Order of Battle"));
  muster_army_chart_add_to_document (chart, self->document);

  muster_report_add (self, MUSTER_BLOCK_HEADING, _ ("Ministers, Generals and Staff"));
  table = add_table (self);
  MUSTER_FOR_EACH (MusterPost, office, offices)
    add_titled_post (self, table, office);
  add_staff (self, table, muster_army_lookup (self->game, MUSTER_FRANCE));

  muster_report_add (self, MUSTER_BLOCK_HEADING, _ ("The Regiments"));
  table = add_table (self);
  MUSTER_FOR_EACH (MusterUnitData, regiment, regiments)
    add_regiment (self, table, regiment);
}
