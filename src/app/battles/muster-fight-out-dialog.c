/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-fight-out-dialog.h"

#include <glib/gi18n.h>

#include "muster-glossary.h"
#include "muster-runner.h"
#include "muster-scenario.h"
#include "muster-shell.h"

#define PERCENT_STEP 10

typedef struct {
  MusterGame *game;
  const MusterUnitData *unit;
  MusterMonth month;
  const MusterStep *step; /* to go back over, or NULL */
  GPtrArray *scenarios;

  AdwComboRow *side_row;
  AdwComboRow *enemy_row;
  GtkWidget *percent_row;
  GtkSpinButton *percent_button;
} Question;

static void
question_free (gpointer data, GClosure *closure)
{
  Question *self = data;

  g_object_unref (self->game);
  g_ptr_array_unref (self->scenarios);
  g_free (self);
}

static const MusterFight *
set_up (Question *self, const MusterFightOut *wanted, GError **error)
{
  const MusterFight *fight = NULL;
  gboolean ok = TRUE;

  muster_game_begin_group (self->game, _ ("Fight It Out"));
  while (ok && self->step != NULL && muster_runner_has_run (self->game, self->month, self->step))
    ok = muster_runner_step_back (self->game, error);
  if (ok)
    fight = muster_fight_out_add (self->game, wanted, error);

  return muster_game_finish (self->game, fight != NULL, error) ? fight : NULL;
}

static void
accepted_cb (GtkWindow *dialog, const char *response, Question *self)
{
  GtkWidget *window = GTK_WIDGET (gtk_window_get_transient_for (dialog));
  guint enemy = adw_combo_row_get_selected (self->enemy_row);
  MusterFightOut wanted = { self->unit, adw_combo_row_get_selected (self->side_row),
                            enemy > 0 ? self->scenarios->pdata[enemy - 1] : NULL };
  g_autoptr (GError) error = NULL;
  const MusterFight *fight;

  gtk_spin_button_update (self->percent_button);
  wanted.enemy_percent = gtk_spin_button_get_value_as_int (self->percent_button);

  fight = set_up (self, &wanted, &error);
  if (fight != NULL)
    muster_shell_show_battle (window, fight->system, fight->id);
  else
    muster_shell_show_error (window, _ ("Could Not Set Up the Battle"), error);
}

static void
enemy_chosen_cb (AdwComboRow *row, GParamSpec *pspec, GtkWidget *percent_row)
{
  gtk_widget_set_sensitive (percent_row, adw_combo_row_get_selected (row) == 0);
}

static GPtrArray *
list_scenarios (MusterGame *game, const MusterUnitData *unit)
{
  GPtrArray *scenarios = muster_scenario_list_bundled (muster_game_get_rules (game));
  const MusterBattleSystem *system = muster_battle_system_lookup_for_level (unit->level);

  for (guint i = scenarios->len; i > 0; i--)
    if (((const MusterBattle *) scenarios->pdata[i - 1])->system != system)
      g_ptr_array_remove_index (scenarios, i - 1);

  return scenarios;
}

static void
offer_choices (Question *self)
{
  MusterFightOut usual = muster_fight_out_suggest (self->game, self->unit);
  g_autoptr (GtkStringList) sides = gtk_string_list_new (NULL);
  g_autoptr (GtkStringList) enemies = gtk_string_list_new (NULL);

  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++)
    gtk_string_list_append (sides, muster_term_get_label (muster_side_terms[side]));
  adw_combo_row_set_model (self->side_row, G_LIST_MODEL (sides));
  adw_combo_row_set_selected (self->side_row, usual.side);

  gtk_string_list_append (enemies, _ ("Troops like ours"));
  MUSTER_FOR_EACH (MusterBattle, scenario, self->scenarios)
    gtk_string_list_append (enemies, scenario->head.name);
  adw_combo_row_set_model (self->enemy_row, G_LIST_MODEL (enemies));
  g_signal_connect_object (self->enemy_row, "notify::selected", G_CALLBACK (enemy_chosen_cb),
                           self->percent_row, 0);

  gtk_spin_button_set_range (self->percent_button, MUSTER_MIN_ENEMY_PERCENT,
                             MUSTER_MAX_ENEMY_PERCENT);
  gtk_spin_button_set_increments (self->percent_button, PERCENT_STEP, PERCENT_STEP);
  gtk_spin_button_set_value (self->percent_button, usual.enemy_percent);
}

static char *
dup_body (Question *self)
{
  g_autofree char *name = muster_army_dup_full_name (self->game, self->unit);

  return g_strdup_printf (
    self->step
      ? _ (
          "A battle on the table replaces the Battle Result die of the %s. The month steps back to before that roll.")
      : _ ("A battle on the table replaces the Battle Result die of the %s."),
    name);
}

void
muster_fight_out_ask (GtkWidget *owner,
                      MusterGame *game,
                      const MusterUnitData *unit,
                      const MusterEvent *roll)
{
  g_autoptr (GtkBuilder) builder =
    gtk_builder_new_from_resource ("/muster/muster-fight-out-dialog.ui");
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (gtk_builder_get_object (builder, "dialog"));
  Question *self = g_new0 (Question, 1);
  g_autofree char *body = NULL;

  self->game = g_object_ref (game);
  self->unit = unit;
  self->month = roll ? roll->month : MUSTER_MONTH_NONE;
  self->step = roll ? muster_step_lookup (roll->step) : NULL;
  self->scenarios = list_scenarios (game, unit);
  self->side_row = ADW_COMBO_ROW (gtk_builder_get_object (builder, "side_row"));
  self->enemy_row = ADW_COMBO_ROW (gtk_builder_get_object (builder, "enemy_row"));
  self->percent_row = GTK_WIDGET (gtk_builder_get_object (builder, "percent_row"));
  self->percent_button = GTK_SPIN_BUTTON (gtk_builder_get_object (builder, "percent_button"));
  offer_choices (self);

  body = dup_body (self);
  adw_message_dialog_set_body (dialog, body);
  g_signal_connect_data (dialog, "response::accept", G_CALLBACK (accepted_cb), self, question_free,
                         0);
  gtk_window_set_transient_for (GTK_WINDOW (dialog), GTK_WINDOW (gtk_widget_get_root (owner)));
  gtk_window_present (GTK_WINDOW (dialog));
}
