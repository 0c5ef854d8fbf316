/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-battle-setup-dialog.h"

#include <glib/gi18n.h>

#include "muster-file-chooser.h"
#include "muster-runner.h"
#include "muster-scenario.h"
#include "muster-shell.h"
#include "muster-style.h"
#include "muster-terms.h"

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
  GtkLabel *error_label;
} Question;

static void
question_free (gpointer data, GClosure *closure)
{
  Question *self = data;

  g_signal_handlers_disconnect_by_data (self->enemy_row, self);
  g_object_unref (self->enemy_row);
  g_object_unref (self->game);
  g_ptr_array_unref (self->scenarios);
  g_free (self);
}

static const MusterSavedBattle *
set_up (Question *self, const MusterFightOut *wanted, GError **error)
{
  const MusterSavedBattle *saved = NULL;
  gboolean ok = TRUE;

  muster_game_begin_group (self->game, _ ("Fight It Out"));
  while (ok && self->step != NULL && muster_runner_has_run (self->game, self->month, self->step))
    ok = muster_runner_step_back (self->game, error);
  if (ok)
    saved = muster_fight_out_add (self->game, wanted, error);

  return muster_game_finish (self->game, saved != NULL, error) ? saved : NULL;
}

/* NULL for an enemy like the unit. */
static const MusterBattle *
get_scenario (Question *self)
{
  guint enemy = adw_combo_row_get_selected (self->enemy_row);

  return enemy > 0 && enemy <= self->scenarios->len ? self->scenarios->pdata[enemy - 1] : NULL;
}

static void
accepted_cb (GtkWindow *dialog, const char *response, Question *self)
{
  GtkWidget *window = GTK_WIDGET (gtk_window_get_transient_for (dialog));
  MusterFightOut wanted = { self->unit, adw_combo_row_get_selected (self->side_row),
                            get_scenario (self) };
  g_autoptr (GError) error = NULL;
  const MusterSavedBattle *saved;

  gtk_spin_button_update (self->percent_button);
  wanted.enemy_percent = gtk_spin_button_get_value_as_int (self->percent_button);

  saved = set_up (self, &wanted, &error);
  if (saved != NULL)
    muster_shell_show_battle (window, saved->system, saved->id);
  else
    muster_shell_show_error (window, _ ("Could Not Set Up the Battle"), error);
}

/* The unit takes the place of the scenario's French, unless the GM then changes its side. */
static void
enemy_chosen_cb (Question *self)
{
  const MusterBattle *scenario = get_scenario (self);
  MusterSide french = scenario ? muster_fight_out_find_french (scenario) : MUSTER_SIDE_NEITHER;

  gtk_widget_set_sensitive (self->percent_row, scenario == NULL);
  if (french != MUSTER_SIDE_NEITHER)
    adw_combo_row_set_selected (self->side_row, french);
}

static void
offer_scenario (Question *self, MusterBattle *scenario)
{
  g_ptr_array_add (self->scenarios, scenario);
  gtk_string_list_append (GTK_STRING_LIST (adw_combo_row_get_model (self->enemy_row)),
                          scenario->head.name);
}

/* The game's own battles come first, and hide a bundled scenario of the same name. */
static void
offer_scenarios (Question *self)
{
  const MusterBattleSystem *system = muster_battle_system_lookup_for_level (self->unit->level);
  g_autoptr (GPtrArray) saved_battles = muster_saved_battle_list (self->game);
  g_autoptr (GPtrArray) bundled = muster_scenario_list_bundled (muster_game_get_rules (self->game));
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);

  MUSTER_FOR_EACH (MusterSavedBattle, saved, saved_battles) {
    if (saved->unit == NULL && muster_same (saved->system, system->id)) {
      MusterBattle *scenario = muster_saved_battle_load (self->game, saved, MUSTER_MOMENT_OUTSET);

      g_hash_table_add (names, (gpointer) scenario->head.name);
      offer_scenario (self, scenario);
    }
  }

  MUSTER_FOR_EACH (MusterBattle, scenario, bundled) {
    if (scenario->system == system && !g_hash_table_contains (names, scenario->head.name))
      offer_scenario (self, muster_battle_copy (scenario));
  }
}

static void
file_chosen_cb (GtkWidget *row, GFile *file, gpointer user_data)
{
  Question *self = user_data;
  g_autoptr (MusterBattle) scenario = NULL;
  g_autoptr (GError) error = NULL;

  if (file == NULL)
    return;

  scenario = muster_scenario_load (file, muster_game_get_rules (self->game), NULL, &error);
  if (scenario != NULL && muster_fight_out_judge_scenario (self->unit, scenario, &error)) {
    offer_scenario (self, g_steal_pointer (&scenario));
    adw_combo_row_set_selected (self->enemy_row, self->scenarios->len);
  }

  muster_label_show (self->error_label, error ? error->message : NULL);
}

static void
open_activated_cb (GtkWidget *row, Question *self)
{
  MusterFileRequest request = { _ ("Open a Scenario"), _ ("Scenarios"), "xml" };

  muster_choose_file (row, &request, file_chosen_cb, self);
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
  adw_combo_row_set_model (self->enemy_row, G_LIST_MODEL (enemies));
  offer_scenarios (self);
  g_signal_connect_swapped (self->enemy_row, "notify::selected", G_CALLBACK (enemy_chosen_cb),
                            self);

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
muster_battle_setup_dialog_present (GtkWidget *owner,
                                    MusterGame *game,
                                    const MusterUnitData *unit,
                                    const MusterEvent *roll)
{
  g_autoptr (GtkBuilder) builder =
    gtk_builder_new_from_resource ("/muster/muster-battle-setup-dialog.ui");
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (gtk_builder_get_object (builder, "dialog"));
  Question *self = g_new0 (Question, 1);
  g_autofree char *body = NULL;

  self->game = g_object_ref (game);
  self->unit = unit;
  self->month = roll ? roll->month : MUSTER_MONTH_NONE;
  self->step = roll ? muster_step_lookup (roll->step) : NULL;
  self->scenarios = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_battle_free);
  self->side_row = ADW_COMBO_ROW (gtk_builder_get_object (builder, "side_row"));
  self->enemy_row = g_object_ref (ADW_COMBO_ROW (gtk_builder_get_object (builder, "enemy_row")));
  self->percent_row = GTK_WIDGET (gtk_builder_get_object (builder, "percent_row"));
  self->percent_button = GTK_SPIN_BUTTON (gtk_builder_get_object (builder, "percent_button"));
  self->error_label = GTK_LABEL (gtk_builder_get_object (builder, "error_label"));
  offer_choices (self);
  g_signal_connect (gtk_builder_get_object (builder, "open_row"), "activated",
                    G_CALLBACK (open_activated_cb), self);

  body = dup_body (self);
  adw_message_dialog_set_body (dialog, body);
  g_signal_connect_data (dialog, "response::accept", G_CALLBACK (accepted_cb), self, question_free,
                         0);
  gtk_window_set_transient_for (GTK_WINDOW (dialog), GTK_WINDOW (gtk_widget_get_root (owner)));
  gtk_window_present (GTK_WINDOW (dialog));
}
