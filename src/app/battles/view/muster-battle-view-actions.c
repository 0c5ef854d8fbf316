/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-battle-view-private.h"

#include <glib/gi18n.h>

#include "muster-battle-report.h"
#include "muster-export-document.h"
#include "muster-field-row.h"
#include "muster-file-chooser.h"
#include "muster-print.h"
#include "muster-scenario.h"
#include "muster-settings.h"
#include "muster-style.h"

static MusterBattleBoard *
get_board (GtkWidget *widget)
{
  return MUSTER_BATTLE_VIEW (widget)->board;
}

static MusterGame *
get_game (GtkWidget *widget)
{
  return muster_battle_board_get_game (get_board (widget));
}

static const MusterSavedBattle *
get_record (GtkWidget *widget)
{
  return muster_battle_board_get_record (get_board (widget));
}

static const MusterBattle *
get_battle (GtkWidget *widget)
{
  return muster_battle_board_get_battle (get_board (widget));
}

/* Playing */

static gboolean
is_under_way (const MusterBattle *battle)
{
  return muster_battle_has_started (battle) && !muster_battle_is_over (battle);
}

static gboolean
is_computers_turn (GtkWidget *widget)
{
  MusterSide side = muster_battle_get_side_to_act (get_battle (widget));

  return side != MUSTER_SIDE_NEITHER && get_record (widget)->by_computer[side];
}

static gboolean
find_next (GtkWidget *widget, MusterBattleAction *action)
{
  return is_under_way (get_battle (widget)) && !is_computers_turn (widget) &&
         muster_battle_board_get_kind (get_board (widget))->find_next (get_battle (widget), action);
}

static char *
dup_next_label (GtkWidget *widget)
{
  const MusterBattle *battle = get_battle (widget);
  MusterBattleAction action;

  if (!muster_battle_has_started (battle))
    return g_strdup (_ ("Begin the Battle"));
  if (muster_battle_is_over (battle))
    return g_strdup (_ ("The Battle Is Over"));
  if (find_next (widget, &action))
    return battle->system->dup_action_name (battle, &action);
  if (is_computers_turn (widget))
    return g_strdup_printf (_ ("Let the Computer Play %s"),
                            battle->head.side_names[muster_battle_get_side_to_act (battle)]);

  return g_strdup (_ ("Next"));
}

static void
advance (GtkWidget *widget, MusterAdvance how_far)
{
  g_autoptr (GError) error = NULL;

  if (muster_field_rows_commit (widget) &&
      !muster_saved_battle_advance (get_game (widget), get_record (widget), how_far, &error))
    muster_shell_toast (widget, error->message);
}

static void
next_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MusterBattleAction action;

  if (find_next (widget, &action))
    muster_battle_board_act (get_board (widget), widget, &action);
  else
    advance (widget, MUSTER_ADVANCE_STEP);
}

static void
to_my_turn_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  advance (widget, MUSTER_ADVANCE_TO_GM);
}

static void
round_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  advance (widget, MUSTER_ADVANCE_ROUND);
}

static void
finish_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  advance (widget, MUSTER_ADVANCE_END);
}

static void
withdraw_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MusterBattleAction action = { MUSTER_VERB_WITHDRAW,
                                muster_battle_get_side_to_act (get_battle (widget)) };

  muster_battle_board_act (get_board (widget), widget, &action);
}

static void
report (GtkWidget *widget, const GError *error)
{
  if (error != NULL)
    muster_shell_toast (widget, error->message);
  else
    muster_shell_toast_with_undo (widget, muster_game_get_undo_name (get_game (widget)));
}

static void
restart_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (GError) error = NULL;

  muster_saved_battle_restart (get_game (widget), get_record (widget), &error);
  report (widget, error);
}

static void
remove_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (GError) error = NULL;

  muster_saved_battle_remove (get_game (widget), get_record (widget), &error);
  report (widget, error);
}

static void
show_month_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  muster_shell_show_page (widget, "month", NULL);
}

/* Scenarios */

static void
add_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  GPtrArray *scenarios = MUSTER_BATTLE_VIEW (widget)->scenarios;

  muster_battle_board_add (get_board (widget), widget,
                           scenarios->pdata[g_variant_get_int32 (parameter)]);
}

static void
add_empty_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (MusterBattle) scenario =
    muster_battle_new (muster_battle_board_get_kind (get_board (widget))->system,
                       muster_game_get_rules (get_game (widget)));

  muster_battle_board_add (get_board (widget), widget, scenario);
  gtk_stack_set_visible_child_name (MUSTER_BATTLE_VIEW (widget)->side_stack, "scenario");
}

static void
open_chosen_cb (GtkWidget *widget, GFile *file, gpointer user_data)
{
  g_autoptr (MusterBattle) scenario = NULL;
  g_autoptr (GError) error = NULL;

  if (file == NULL)
    return;

  scenario = muster_scenario_load (file, muster_game_get_rules (get_game (widget)), NULL, &error);
  if (scenario != NULL)
    muster_battle_board_add (get_board (widget), widget, scenario);
  else
    muster_shell_show_error (widget, _ ("Could Not Open the Scenario"), error);
}

static void
open_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MusterFileRequest request = { _ ("Open a Scenario"), _ ("Scenarios"), "xml" };

  muster_choose_file (widget, &request, open_chosen_cb, NULL);
}

static void
save_chosen_cb (GtkWidget *widget, GFile *file, gpointer user_data)
{
  const MusterSavedBattle *saved = get_record (widget);
  g_autoptr (MusterBattle) scenario = NULL;
  g_autoptr (GError) error = NULL;

  if (file == NULL || saved == NULL)
    return;

  scenario = muster_saved_battle_load (get_game (widget), saved, MUSTER_MOMENT_OUTSET);
  if (muster_scenario_save (scenario, file, NULL, &error))
    muster_shell_toast (widget, _ ("Scenario saved"));
  else
    muster_shell_show_error (widget, _ ("Could Not Save the Scenario"), error);
}

static void
save_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MusterFileRequest request = { _ ("Save the Scenario"), _ ("Scenarios"), "xml" };

  if (!muster_field_rows_commit (widget))
    return;

  request.save_name = get_battle (widget)->head.name;
  muster_choose_file (widget, &request, save_chosen_cb, NULL);
}

/* The report */

static void
print_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (MusterDocument) document =
    muster_battle_report_build (get_game (widget), get_record (widget));

  muster_print (widget, document, muster_settings_get_paper ());
}

static void
export_chosen_cb (GtkWidget *widget, GFile *file, gpointer user_data)
{
  g_autoptr (MusterDocument) document = NULL;
  g_autoptr (GError) error = NULL;

  if (file == NULL || get_record (widget) == NULL)
    return;

  document = muster_battle_report_build (get_game (widget), get_record (widget));
  if (muster_document_export (document, file, muster_settings_get_paper (), NULL, &error))
    muster_shell_toast (widget, _ ("Report exported"));
  else
    muster_shell_show_error (widget, _ ("Could Not Export the Report"), error);
}

static void
export_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MusterFileRequest request = { _ ("Export the Battle Report"), _ ("PDF, HTML or text"),
                                "pdf html txt", get_battle (widget)->head.name };

  muster_choose_file (widget, &request, export_chosen_cb, NULL);
}

void
muster_battle_view_install_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "battle.next", NULL, next_cb);
  gtk_widget_class_install_action (widget_class, "battle.to-my-turn", NULL, to_my_turn_cb);
  gtk_widget_class_install_action (widget_class, "battle.round", NULL, round_cb);
  gtk_widget_class_install_action (widget_class, "battle.finish", NULL, finish_cb);
  gtk_widget_class_install_action (widget_class, "battle.withdraw", NULL, withdraw_cb);
  gtk_widget_class_install_action (widget_class, "battle.restart", NULL, restart_cb);
  gtk_widget_class_install_action (widget_class, "battle.remove", NULL, remove_cb);
  gtk_widget_class_install_action (widget_class, "battle.show-month", NULL, show_month_cb);
  gtk_widget_class_install_action (widget_class, "battle.add", "i", add_cb);
  gtk_widget_class_install_action (widget_class, "battle.add-empty", NULL, add_empty_cb);
  gtk_widget_class_install_action (widget_class, "battle.open", NULL, open_cb);
  gtk_widget_class_install_action (widget_class, "battle.save", NULL, save_cb);
  gtk_widget_class_install_action (widget_class, "battle.print", NULL, print_cb);
  gtk_widget_class_install_action (widget_class, "battle.export", NULL, export_cb);
}

void
muster_battle_view_update_actions (MusterBattleView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const MusterBattle *battle = get_battle (widget);
  gboolean can_play = !muster_battle_is_over (battle);
  gboolean is_gms_turn = is_under_way (battle) && !is_computers_turn (widget) &&
                         muster_battle_get_side_to_act (battle) != MUSTER_SIDE_NEITHER;
  g_autofree char *label = dup_next_label (widget);

  muster_label_update (self->next_label, label);
  muster_widget_set_spoken_name (
    gtk_widget_get_ancestor (GTK_WIDGET (self->next_label), GTK_TYPE_BUTTON), label);
  gtk_widget_action_set_enabled (widget, "battle.next", can_play);
  gtk_widget_action_set_enabled (widget, "battle.to-my-turn", can_play && !is_gms_turn);
  gtk_widget_action_set_enabled (widget, "battle.round", can_play);
  gtk_widget_action_set_enabled (widget, "battle.finish", can_play);
  gtk_widget_action_set_enabled (widget, "battle.withdraw", is_gms_turn);
  gtk_widget_action_set_enabled (widget, "battle.restart", muster_battle_has_started (battle));
}
