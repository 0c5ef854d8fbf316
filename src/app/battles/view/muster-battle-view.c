/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-battle-view-private.h"

#include <glib/gi18n.h>

#include "muster-battle-panel.h"
#include "muster-battle-report.h"
#include "muster-fight-out.h"
#include "muster-picker.h"
#include "muster-result-pill.h"
#include "muster-scenario-editor.h"
#include "muster-scenario.h"
#include "muster-style.h"
#include "muster-tooltip.h"
#include "muster-trials-view.h"

#define SIDE_NAME_CHARS 14

G_DEFINE_FINAL_TYPE (MusterBattleView, muster_battle_view, MUSTER_TYPE_PAGE)

static MusterGame *
get_game (MusterBattleView *self)
{
  return muster_page_get_game (MUSTER_PAGE (self));
}

static char *
dup_status (MusterGame *game, const MusterSavedBattle *saved)
{
  const MusterBattleHead *head = muster_saved_battle_get_head (game, saved);
  g_autofree char *status = muster_battle_dup_status (head);
  g_autofree char *month = muster_month_dup_label (saved->month);

  if (strstr (head->name, month) != NULL)
    return g_steal_pointer (&status);

  return g_strdup_printf ("%s · %s", month, status);
}

static void
add_outcome (GtkBox *panel, MusterBattleBoard *board)
{
  const MusterSavedBattle *saved = muster_battle_board_get_record (board);
  const MusterBattle *battle = muster_battle_board_get_battle (board);
  gboolean is_open =
    muster_saved_battle_check_open (muster_battle_board_get_game (board), saved, NULL);
  g_autofree char *status = muster_battle_dup_status (&battle->head);

  muster_battle_panel_add_heading (panel, status);
  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++) {
    MusterTally tally = muster_battle_count_side (battle, side);
    g_autofree char *lost =
      g_strdup_printf (ngettext ("%1$d of %2$d man lost", "%1$d of %2$d men lost", tally.men),
                       muster_tally_get_lost (&tally), tally.men);

    muster_battle_panel_add_figure (panel, battle->head.side_names[side], lost);
    if (tally.losses[MUSTER_LOSS_FIT] > 0)
      muster_battle_panel_add_part (panel, _ ("Of these, scratched and back at once"),
                                    tally.losses[MUSTER_LOSS_FIT]);
  }

  if (saved->unit != NULL) {
    g_autofree char *result =
      muster_result_pill_dup_description (muster_fight_out_get_result (battle, saved->france));

    muster_battle_panel_add_heading (panel, result);
    muster_battle_panel_add_note (panel, is_open ? _ ("The month takes this in place of the die")
                                                 : _ ("The month took this in place of the die"));
  }

  muster_battle_panel_add_command (panel, _ ("Print the Report…"), "battle.print");
  if (saved->unit == NULL)
    muster_battle_panel_add_command (panel, _ ("Start Again"), "battle.restart");
  else if (is_open)
    muster_battle_panel_add_command (panel, _ ("Go to the Month"), "battle.show-month");
  muster_battle_panel_add_news (panel, board);
}

static void
update_panel_cb (MusterBattleView *self)
{
  const MusterBattle *battle = muster_battle_board_get_battle (self->board);

  muster_battle_panel_clear (self->panel);
  if (battle == NULL)
    return;

  if (muster_battle_is_over (battle))
    add_outcome (self->panel, self->board);
  else
    muster_battle_board_get_kind (self->board)->fill_panel (self->board, self->panel);
}

static void
update_events (MusterBattleView *self, const MusterSavedBattle *saved)
{
  g_autoptr (GPtrArray) events =
    saved ? muster_saved_battle_list_latest_first (get_game (self), saved) : g_ptr_array_new ();

  muster_event_list_reset (self->event_list);
  muster_event_list_set_events (self->event_list, get_game (self), events, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->event_list), events->len > 0);
}

static void
board_changed_cb (MusterBattleView *self)
{
  const MusterSavedBattle *saved = muster_battle_board_get_record (self->board);
  const MusterBattle *battle = muster_battle_board_get_battle (self->board);
  g_autofree char *status = NULL;

  gtk_stack_set_visible_child_name (self->stack, saved ? "battle" : "empty");
  update_panel_cb (self);
  update_events (self, saved);
  if (saved == NULL)
    return;

  status = dup_status (get_game (self), saved);
  muster_label_update (self->name_label, battle->head.name);
  muster_label_update (self->status_label, status);
  muster_battle_view_update_actions (self);

  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++) {
    muster_label_update (self->side_labels[side], battle->head.side_names[side]);
    gtk_drop_down_set_selected (self->side_choosers[side], saved->by_computer[side]);
  }

  if (muster_battle_has_started (battle) && !self->had_started)
    gtk_stack_set_visible_child_name (self->side_stack, "play");
  self->had_started = muster_battle_has_started (battle);
}

static void
commander_chosen_cb (MusterBattleView *self, GParamSpec *pspec, GtkDropDown *chooser)
{
  const MusterSavedBattle *saved = muster_battle_board_get_record (self->board);
  MusterSide side = chooser == self->side_choosers[MUSTER_SIDE_ATTACKER] ? MUSTER_SIDE_ATTACKER
                                                                         : MUSTER_SIDE_DEFENDER;
  gboolean by_computer = gtk_drop_down_get_selected (chooser) != 0;
  g_autoptr (GError) error = NULL;

  if (by_computer != saved->by_computer[side] &&
      !muster_saved_battle_set_computer (get_game (self), saved, side, by_computer, &error))
    muster_shell_toast (GTK_WIDGET (self), error->message);
}

static void
add_commander (MusterBattleView *self, MusterSide side, const char *tooltip)
{
  const char *choices[] = { _ ("You"), _ ("Computer"), NULL };
  GtkWidget *chooser = gtk_drop_down_new_from_strings (choices);
  GtkWidget *label =
    g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars",
                  SIDE_NAME_CHARS, "margin-start", 6, "mnemonic-widget", chooser, NULL);

  self->side_labels[side] = GTK_LABEL (label);
  self->side_choosers[side] = GTK_DROP_DOWN (chooser);
  muster_widget_update_tooltip (chooser, tooltip);
  g_signal_connect_object (chooser, "notify::selected", G_CALLBACK (commander_chosen_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_box_append (self->commanders, label);
  gtk_box_append (self->commanders, chooser);
}

static void
fill_battles_cb (MusterBattleView *self, MusterPicker *picker)
{
  g_autoptr (GPtrArray) saved_battles = muster_saved_battle_list (get_game (self));

  for (guint i = saved_battles->len; i > 0; i--) {
    const MusterSavedBattle *saved = saved_battles->pdata[i - 1];
    g_autofree char *status = dup_status (get_game (self), saved);

    if (muster_same (saved->system, muster_battle_board_get_kind (self->board)->system->id))
      muster_picker_add (picker, saved, muster_saved_battle_get_head (get_game (self), saved)->name,
                         status, FALSE);
  }
}

static void
battle_picked_cb (MusterBattleView *self, const MusterSavedBattle *saved)
{
  muster_battle_board_open (self->board, saved->id);
}

static void
offer_scenario (MusterBattleView *self, const MusterBattle *scenario, int index)
{
  g_autofree char *action = g_strdup_printf ("battle.add(%d)", index);
  GtkWidget *row =
    g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);

  g_object_set (row, "title", scenario->head.name, "subtitle", scenario->head.description, NULL);
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (row), action);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             gtk_image_new_from_icon_name ("go-next-symbolic"));
  gtk_list_box_append (self->scenario_list, row);
  g_menu_append (self->scenario_menu, scenario->head.name, action);
}

static void
offer_scenarios (MusterBattleView *self, const MusterBattleSystem *system)
{
  self->scenarios = muster_scenario_list_bundled (muster_game_get_rules (get_game (self)));

  for (guint i = 0; i < self->scenarios->len; i++) {
    const MusterBattle *scenario = self->scenarios->pdata[i];

    if (scenario->system == system)
      offer_scenario (self, scenario, (int) i);
  }
}

static void
muster_battle_view_game_changed (MusterPage *page)
{
  muster_battle_board_reload (MUSTER_BATTLE_VIEW (page)->board);
}

static void
muster_battle_view_reveal (MusterPage *page, const char *id)
{
  muster_battle_board_open (MUSTER_BATTLE_VIEW (page)->board, id);
}

static void
muster_battle_view_finalize (GObject *object)
{
  MusterBattleView *self = MUSTER_BATTLE_VIEW (object);

  g_clear_object (&self->board);
  g_clear_pointer (&self->scenarios, g_ptr_array_unref);

  G_OBJECT_CLASS (muster_battle_view_parent_class)->finalize (object);
}

static void
muster_battle_view_class_init (MusterBattleViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_battle_view_finalize;
  MUSTER_PAGE_CLASS (klass)->game_changed = muster_battle_view_game_changed;
  MUSTER_PAGE_CLASS (klass)->reveal = muster_battle_view_reveal;

  g_type_ensure (MUSTER_TYPE_EVENT_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-battle-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterBattleView, stack);
  gtk_widget_class_bind_template_child (widget_class, MusterBattleView, empty_page);
  gtk_widget_class_bind_template_child (widget_class, MusterBattleView, scenario_list);
  gtk_widget_class_bind_template_child (widget_class, MusterBattleView, battle_button);
  gtk_widget_class_bind_template_child (widget_class, MusterBattleView, name_label);
  gtk_widget_class_bind_template_child (widget_class, MusterBattleView, status_label);
  gtk_widget_class_bind_template_child (widget_class, MusterBattleView, scenario_menu);
  gtk_widget_class_bind_template_child (widget_class, MusterBattleView, field_bin);
  gtk_widget_class_bind_template_child (widget_class, MusterBattleView, side_stack);
  gtk_widget_class_bind_template_child (widget_class, MusterBattleView, panel);
  gtk_widget_class_bind_template_child (widget_class, MusterBattleView, event_list);
  gtk_widget_class_bind_template_child (widget_class, MusterBattleView, editor_bin);
  gtk_widget_class_bind_template_child (widget_class, MusterBattleView, trials_bin);
  gtk_widget_class_bind_template_child (widget_class, MusterBattleView, commanders);
  gtk_widget_class_bind_template_child (widget_class, MusterBattleView, next_label);
  gtk_widget_class_bind_template_callback (widget_class, muster_label_name_menu_button);
  muster_battle_view_install_actions (widget_class);
}

static void
muster_battle_view_init (MusterBattleView *self)
{
  GtkWidget *picker = muster_picker_new (_ ("Find a battle"));

  gtk_widget_init_template (GTK_WIDGET (self));

  g_signal_connect_object (picker, "fill", G_CALLBACK (fill_battles_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (picker, "picked", G_CALLBACK (battle_picked_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_menu_button_set_popover (self->battle_button, picker);

  add_commander (self, MUSTER_SIDE_ATTACKER, _ ("Who commands the attacker"));
  add_commander (self, MUSTER_SIDE_DEFENDER, _ ("Who commands the defender"));
}

GtkWidget *
muster_battle_view_new (MusterGame *game, const MusterBattleKind *kind)
{
  MusterBattleView *self = g_object_new (MUSTER_TYPE_BATTLE_VIEW, "game", game, NULL);

  self->board = muster_battle_board_new (game, kind);
  g_signal_connect_object (self->board, "changed", G_CALLBACK (board_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->board, "selected", G_CALLBACK (update_panel_cb), self,
                           G_CONNECT_SWAPPED);

  adw_status_page_set_title (self->empty_page, muster_battle_system_get_title (kind->system));
  adw_status_page_set_description (self->empty_page, _ (kind->summary));
  adw_bin_set_child (self->field_bin, kind->create_field (self->board));
  adw_bin_set_child (self->editor_bin, muster_scenario_editor_new (self->board));
  adw_bin_set_child (self->trials_bin, muster_trials_view_new (self->board));
  offer_scenarios (self, kind->system);

  return GTK_WIDGET (self);
}
