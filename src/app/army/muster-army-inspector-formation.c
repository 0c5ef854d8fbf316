/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-army-inspector-private.h"

#include <glib/gi18n.h>

#include "muster-edit.h"
#include "muster-post-row.h"
#include "muster-society.h"
#include "muster-terms.h"
#include "muster-tooltip.h"

static int
get_force (MusterArmyInspector *self)
{
  return muster_army_get_force_number (self->game, self->record, self->season);
}

static void
update_force (MusterArmyInspector *self, GtkWidget *row)
{
  adw_combo_row_set_selected (ADW_COMBO_ROW (row), get_force (self));
}

static void
force_chosen_cb (MusterArmyInspector *self, GParamSpec *pspec, AdwComboRow *row)
{
  g_autoptr (GError) error = NULL;

  if (self->is_updating)
    return;

  muster_edit_force (self->game, self->record, (int) adw_combo_row_get_selected (row), self->season,
                     &error);
  muster_army_board_report (self->board, GTK_WIDGET (self), error);
}

static void
update_deployment (MusterArmyInspector *self, GtkWidget *row)
{
  gtk_widget_set_visible (row, get_force (self) != 0);
  adw_combo_row_set_selected (ADW_COMBO_ROW (row),
                              muster_army_get_deployment (self->game, self->record, self->season));
}

static void
deployment_chosen_cb (MusterArmyInspector *self, GParamSpec *pspec, AdwComboRow *row)
{
  g_autoptr (GError) error = NULL;

  if (self->is_updating)
    return;

  muster_edit_deployment (self->game, get_force (self), adw_combo_row_get_selected (row),
                          self->season, &error);
  muster_army_board_report (self->board, GTK_WIDGET (self), error);
}

static void
add_choice (MusterArmyInspector *self,
            const char *title,
            GtkStringList *labels,
            MusterInspectorFunc update,
            GCallback chosen)
{
  GtkWidget *row = g_object_new (ADW_TYPE_COMBO_ROW, "title", title, "model", labels, NULL);

  g_signal_connect_object (row, "notify::selected", chosen, self, G_CONNECT_SWAPPED);
  muster_army_inspector_add_row (self, row, update);
}

static void
add_force_rows (MusterArmyInspector *self)
{
  g_autoptr (GtkStringList) forces = gtk_string_list_new (NULL);
  g_autoptr (GtkStringList) deployments = gtk_string_list_new (NULL);

  gtk_string_list_append (forces, _ ("At home"));
  for (int number = 1; number <= MUSTER_N_FORCES; number++)
    gtk_string_list_take (forces, g_strdup_printf (_ ("Force %d"), number));
  for (int i = 0; i < MUSTER_N_DEPLOYMENTS; i++)
    gtk_string_list_append (deployments, muster_term_get_label (muster_deployment_terms[i]));

  add_choice (self, _ ("Field force"), forces, update_force, G_CALLBACK (force_chosen_cb));
  add_choice (self, _ ("Deployment"), deployments, update_deployment,
              G_CALLBACK (deployment_chosen_cb));
}

static void
update_mix (MusterArmyInspector *self, GtkWidget *row)
{
  MusterMix mix = muster_mix_of_brigade (self->game, self->record, self->season);
  g_autofree char *label = muster_mix_dup_label (&mix);

  muster_army_inspector_set_fact (
    row, muster_mix_get_size (&mix) > 0 ? label : _ ("No regiments: drag some here from Paris"));
}

static void
add_particulars (MusterArmyInspector *self)
{
  const MusterUnitData *unit = self->record;

  muster_army_inspector_add_section (self, NULL, NULL);
  muster_army_inspector_add_field (self, "name");
  add_force_rows (self);
  if (unit->level != MUSTER_LEVEL_BRIGADE)
    return;

  muster_army_inspector_add_field (self, "standing-brigade");
  muster_army_inspector_add_fact (self, _ ("Mix of regiments"), update_mix);
}

static void
update_aide (MusterArmyInspector *self, GtkWidget *row)
{
  const MusterPost *aide = self->aide;

  gtk_widget_set_visible (row,
                          !aide->abolished && (aide->holder || muster_society_is_on (self->game)));
  muster_post_row_update (MUSTER_POST_ROW (row));
}

static void
add_command (MusterArmyInspector *self)
{
  const MusterUnitData *unit = self->record;

  muster_army_inspector_add_section (self, _ ("Command"), NULL);
  muster_army_inspector_add_post (
    self, muster_post_of_unit (self->game, unit, MUSTER_ROLE_COMMANDER), _ ("Commander"));
  muster_army_inspector_add_post (
    self, muster_post_of_unit (self->game, unit, MUSTER_ROLE_ADJUTANT),
    unit->level == MUSTER_LEVEL_BRIGADE ? _ ("Brigade Major") : _ ("Adjutant"));
  if (self->aide != NULL)
    muster_army_inspector_add_row (self, muster_post_row_new (self->board, self->aide, _ ("Aide")),
                                   update_aide);
  muster_army_inspector_add_battle_facts (self);
}

static void
disband_cb (MusterArmyInspector *self)
{
  g_autoptr (GError) error = NULL;

  if (muster_army_is_formation (self->record))
    muster_edit_disband_formation (self->game, self->record, &error);
  else
    muster_edit_disband (self->game, self->record, &error);
  muster_army_board_report (self->board, GTK_WIDGET (self), error);
}

void
muster_army_inspector_add_disband_button (MusterArmyInspector *self)
{
  GtkWidget *disband = gtk_button_new_with_mnemonic (_ ("_Disband"));

  gtk_widget_add_css_class (disband, "destructive-action");
  muster_widget_update_tooltip (
    disband,
    muster_army_is_formation (self->record)
      ? _ (
          "Its formations pass to its superior, its regiments go home, and its officers lose their posts")
      : _ ("Its players become civilians, and its NPCs retire"));
  g_signal_connect_object (disband, "clicked", G_CALLBACK (disband_cb), self, G_CONNECT_SWAPPED);
  gtk_box_append (self->sections, disband);
}

void
muster_army_inspector_build_formation (MusterArmyInspector *self)
{
  static const MusterSectionFunc sections[] = { add_particulars, add_command,
                                                muster_army_inspector_add_disband_button, NULL };

  muster_army_inspector_add_paced (self, sections);
}
