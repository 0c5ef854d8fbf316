/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-combat-panel.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "muster-battle-panel.h"
#include "muster-combat-attack-form.h"
#include "muster-combat-carry-on.h"
#include "muster-combat-draft.h"
#include "muster-combat-drawing.h"
#include "muster-combat-effect-form.h"
#include "muster-combat-march-form.h"
#include "muster-combat-words.h"
#include "muster-picker.h"
#include "muster-shell.h"
#include "muster-style.h"
#include "muster-terms.h"

struct _MusterCombatPanel {
  GtkBox parent_instance;

  GtkMenuButton *unit_button;
  GtkLabel *name_label;
  GtkWidget *carry_on_button;
  GtkWidget *effect_button;
  GtkWidget *orders_box;
  AdwBin *effect_bin;
  GtkLabel *help_label;
  GtkWidget *unit_box;
  GtkLabel *kind_label;
  GtkLabel *strength_label;
  GtkLabel *remarks_label;
  GtkWidget *switcher;
  GtkStack *stack;
  AdwBin *attack_bin;
  AdwBin *march_bin;
  GtkBox *drill;
  GtkBox *details;

  MusterBattleBoard *board;
  MusterCombatDraft *draft;
  gboolean was_ready;
};

G_DEFINE_FINAL_TYPE (MusterCombatPanel, muster_combat_panel, GTK_TYPE_BOX)

static const MusterBattle *
get_battle (MusterCombatPanel *self)
{
  return muster_battle_board_get_battle (self->board);
}

static void
add_drill (MusterCombatPanel *self, MusterBattleAction order)
{
  g_autofree char *label = muster_combat_dup_order_label (get_battle (self), &order);

  muster_combat_judge_button (
    muster_battle_panel_add_action (self->drill, self->board, label, &order), get_battle (self),
    &order);
}

static void
fill_drill (MusterCombatPanel *self, const MusterCombatUnit *unit)
{
  const MusterBattle *battle = get_battle (self);

  for (MusterFormation formation = 0; formation < MUSTER_N_FORMATIONS; formation++)
    if (formation != unit->formation && muster_combat_has_formation (battle, unit, formation))
      add_drill (self, MUSTER_COMBAT_ORDER (battle, unit, FORM, formation));

  if (muster_combat_unit_get_branch (unit) == MUSTER_BRANCH_FOOT)
    add_drill (self, MUSTER_COMBAT_ORDER (battle, unit, SET_BAYONETS, 0));
  if (muster_combat_has_weapon (battle, unit, MUSTER_ATTACK_ARCED_HEATED_BALL))
    add_drill (self, MUSTER_COMBAT_ORDER (battle, unit, HEAT_SHOT, 0));
  if (muster_combat_get_size (battle, unit)->dissolve_rounds > 0)
    add_drill (self, MUSTER_COMBAT_ORDER (battle, unit, DISSOLVE, 0));
}

G_GNUC_PRINTF (3, 4)
static void
add_detail (MusterCombatPanel *self, const char *title, const char *format, ...)
{
  g_autofree char *figure = NULL;
  va_list args;

  va_start (args, format);
  figure = g_strdup_vprintf (format, args);
  va_end (args);

  muster_battle_panel_add_figure (self->details, title, figure);
}

static void
fill_details (MusterCombatPanel *self, const MusterCombatUnit *unit)
{
  const MusterBattle *battle = get_battle (self);
  MusterSum morale = muster_combat_get_morale (battle, unit);
  MusterSum obedience = muster_combat_get_obedience (battle, unit);
  MusterPatch footprint = muster_combat_get_footprint (battle, unit);

  add_detail (self, muster_term_get_label ("variant"), "%s",
              muster_term_get_label (muster_variant_terms[muster_combat_unit_get_variant (unit)]));
  add_detail (self, _ ("Men"), "%d", muster_combat_unit_get_standing (unit));
  if (muster_combat_unit_get_branch (unit) == MUSTER_BRANCH_GUNS)
    add_detail (self, _ ("Guns"), "%d", muster_combat_get_guns (battle, unit));
  add_detail (self, _ ("Front and depth"), _ ("%1$d × %2$d ft"), footprint.width, footprint.depth);
  add_detail (self, _ ("March in a round"), _ ("%d ft"),
              muster_combat_get_reach (battle, unit, FALSE));
  if (muster_combat_unit_get_branch (unit) == MUSTER_BRANCH_HORSE)
    add_detail (self, _ ("Gallop in a round"), _ ("%d ft"),
                muster_combat_get_reach (battle, unit, TRUE));

  for (MusterAttack weapon = MUSTER_ATTACK_SMALL_ARMS; weapon < MUSTER_N_ATTACKS; weapon++) {
    MusterRange range = muster_combat_get_range (battle, unit, weapon);

    if (muster_combat_has_weapon (battle, unit, weapon))
      add_detail (self, muster_term_get_label (muster_attack_terms[weapon]), _ ("%1$d to %2$d ft"),
                  range.shortest, range.longest);
  }

  muster_battle_panel_add_sum (self->details, _ ("Morale holds under"), &morale);
  if (unit->player_officer)
    muster_battle_panel_add_sum (self->details, _ ("Orders are heard under"), &obedience);
  for (MusterTrait trait = 0; trait < MUSTER_N_TRAITS; trait++)
    if (unit->traits[trait])
      muster_battle_panel_add_note (self->details,
                                    muster_term_get_label (muster_trait_terms[trait]));
}

static void
show_unit (MusterCombatPanel *self, const MusterCombatUnit *unit)
{
  const MusterBattle *battle = get_battle (self);
  gboolean is_ready = muster_combat_awaits_order (battle, unit);
  int full = muster_combat_get_full_hit_points (battle, unit);
  g_autofree char *kind =
    g_strdup_printf ("%s · %s", muster_term_get_label (muster_size_terms[unit->size]),
                     muster_term_get_label (muster_formation_terms[unit->formation]));
  g_autofree char *strength =
    g_strdup_printf (ngettext ("%1$d of %2$d hit point", "%1$d of %2$d hit points", full),
                     muster_combat_get_hit_points (battle, unit), full);
  g_autofree char *remarks = muster_combat_dup_remarks (battle, unit);
  MusterBattleAction attack;

  muster_label_update (self->kind_label, kind);
  muster_label_update (self->strength_label, strength);
  muster_label_show (self->remarks_label, remarks);
  gtk_widget_set_visible (self->switcher, is_ready);
  fill_details (self, unit);

  if (is_ready)
    fill_drill (self, unit);

  if (!is_ready)
    gtk_stack_set_visible_child_name (self->stack, "details");
  else if (muster_combat_choose_attack (battle, unit, &attack) > 0)
    gtk_stack_set_visible_child_name (self->stack, "attack");
  else if (!self->was_ready ||
           muster_same (gtk_stack_get_visible_child_name (self->stack), "attack"))
    gtk_stack_set_visible_child_name (self->stack, "march");
}

static const char *
get_help (const MusterBattle *battle)
{
  if (muster_battle_has_started (battle))
    return _ (
      "Drag a unit to march it, or on to an enemy to close with him. Select it and click an enemy to take aim. Right-click for a menu of orders.");

  return _ (
    "Drag troops, terrain and structures into place. The handles of the selected piece turn and stretch it. Right-click the field to add more.");
}

static void
reset_cb (MusterCombatPanel *self)
{
  const MusterBattle *battle = get_battle (self);
  const MusterCombatUnit *unit = muster_combat_draft_get_unit (self->draft);
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root ? gtk_root_get_focus (root) : NULL;

  /* The buttons below are about to go or to change their meaning. */
  if (focus != NULL && gtk_widget_is_ancestor (focus, self->unit_box))
    gtk_widget_grab_focus (GTK_WIDGET (self->unit_button));

  muster_battle_panel_clear (self->drill);
  muster_battle_panel_clear (self->details);
  gtk_widget_set_visible (GTK_WIDGET (self), battle != NULL && !muster_battle_is_over (battle));
  if (battle == NULL)
    return;

  muster_label_update (self->name_label, unit ? unit->name : _ ("Choose a Unit"));
  muster_label_show (self->help_label, unit ? NULL : get_help (battle));
  gtk_widget_set_visible (self->carry_on_button, muster_battle_has_started (battle));
  gtk_widget_set_visible (self->effect_button, muster_battle_has_started (battle));
  gtk_widget_set_visible (self->unit_box, unit != NULL);
  if (unit != NULL)
    show_unit (self, unit);

  self->was_ready = muster_combat_draft_get_ready_unit (self->draft) != NULL;
}

static void
aimed_cb (MusterCombatPanel *self)
{
  gtk_stack_set_visible_child_name (self->stack, "attack");
}

static void
changed_cb (MusterCombatPanel *self)
{
  gboolean has_effect = muster_combat_draft_get_effect (self->draft) != NULL;
  GtkWidget *shown = has_effect ? GTK_WIDGET (self->effect_bin) : self->orders_box;
  GtkWidget *hidden = has_effect ? self->orders_box : GTK_WIDGET (self->effect_bin);

  gtk_widget_set_visible (shown, TRUE);
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) == hidden)
    gtk_widget_child_focus (shown, GTK_DIR_TAB_FORWARD);
  gtk_widget_set_visible (hidden, FALSE);
}

static void
effect_cb (MusterCombatPanel *self)
{
  cairo_rectangle_t troops = muster_combat_find_troops (get_battle (self));

  muster_combat_draft_place_effect (
    self->draft, (MusterSpot){ troops.x + troops.width / 2, troops.y + troops.height / 2 });
}

static void
fill_units_cb (MusterCombatPanel *self, MusterPicker *picker)
{
  const MusterBattle *battle = get_battle (self);

  MUSTER_FOR_EACH_COMBAT_UNIT (unit, battle) {
    const char *side = battle->head.side_names[unit->side];
    /* Translators: under a unit's name in a list. %s is its side. */
    g_autofree char *waiting = g_strdup_printf (_ ("%s, awaiting an order"), side);

    if (muster_combat_unit_is_on_field (unit))
      muster_picker_add (picker, GINT_TO_POINTER (muster_combat_get_index (battle, unit) + 1),
                         unit->name, muster_combat_awaits_order (battle, unit) ? waiting : side,
                         FALSE);
  }
}

static void
unit_picked_cb (MusterCombatPanel *self, gconstpointer place)
{
  if (muster_combat_lookup_unit (get_battle (self), GPOINTER_TO_INT (place) - 1) != NULL)
    muster_battle_board_select (self->board, &muster_combat_unit_type, GPOINTER_TO_INT (place) - 1);
}

static void
previous_cb (MusterCombatPanel *self)
{
  muster_combat_draft_select_next (self->draft, -1);
}

static void
next_cb (MusterCombatPanel *self)
{
  muster_combat_draft_select_next (self->draft, 1);
}

static void
carry_on_cb (MusterCombatPanel *self)
{
  g_autoptr (GError) error = NULL;

  if (!muster_combat_carry_on (muster_battle_board_get_game (self->board),
                               muster_battle_board_get_record (self->board), &error))
    muster_shell_toast (GTK_WIDGET (self), error->message);
}

static void
muster_combat_panel_finalize (GObject *object)
{
  g_object_unref (MUSTER_COMBAT_PANEL (object)->board);

  G_OBJECT_CLASS (muster_combat_panel_parent_class)->finalize (object);
}

static void
muster_combat_panel_class_init (MusterCombatPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_combat_panel_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-combat-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterCombatPanel, unit_button);
  gtk_widget_class_bind_template_child (widget_class, MusterCombatPanel, name_label);
  gtk_widget_class_bind_template_child (widget_class, MusterCombatPanel, carry_on_button);
  gtk_widget_class_bind_template_child (widget_class, MusterCombatPanel, effect_button);
  gtk_widget_class_bind_template_child (widget_class, MusterCombatPanel, orders_box);
  gtk_widget_class_bind_template_child (widget_class, MusterCombatPanel, effect_bin);
  gtk_widget_class_bind_template_child (widget_class, MusterCombatPanel, help_label);
  gtk_widget_class_bind_template_child (widget_class, MusterCombatPanel, unit_box);
  gtk_widget_class_bind_template_child (widget_class, MusterCombatPanel, kind_label);
  gtk_widget_class_bind_template_child (widget_class, MusterCombatPanel, strength_label);
  gtk_widget_class_bind_template_child (widget_class, MusterCombatPanel, remarks_label);
  gtk_widget_class_bind_template_child (widget_class, MusterCombatPanel, switcher);
  gtk_widget_class_bind_template_child (widget_class, MusterCombatPanel, stack);
  gtk_widget_class_bind_template_child (widget_class, MusterCombatPanel, attack_bin);
  gtk_widget_class_bind_template_child (widget_class, MusterCombatPanel, march_bin);
  gtk_widget_class_bind_template_child (widget_class, MusterCombatPanel, drill);
  gtk_widget_class_bind_template_child (widget_class, MusterCombatPanel, details);
  gtk_widget_class_bind_template_callback (widget_class, previous_cb);
  gtk_widget_class_bind_template_callback (widget_class, next_cb);
  gtk_widget_class_bind_template_callback (widget_class, carry_on_cb);
  gtk_widget_class_bind_template_callback (widget_class, effect_cb);
  gtk_widget_class_bind_template_callback (widget_class, muster_label_name_menu_button);
}

static void
muster_combat_panel_init (MusterCombatPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
muster_combat_panel_new (MusterBattleBoard *board)
{
  MusterCombatPanel *self = g_object_new (MUSTER_TYPE_COMBAT_PANEL, NULL);
  GtkWidget *picker = muster_picker_new (_ ("Find a unit"));

  self->board = g_object_ref (board);
  self->draft = muster_combat_draft_of (board);
  g_signal_connect_object (self->draft, "reset", G_CALLBACK (reset_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->draft, "aimed", G_CALLBACK (aimed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->draft, "changed", G_CALLBACK (changed_cb), self,
                           G_CONNECT_SWAPPED);

  g_signal_connect_object (picker, "fill", G_CALLBACK (fill_units_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (picker, "picked", G_CALLBACK (unit_picked_cb), self, G_CONNECT_SWAPPED);
  gtk_menu_button_set_popover (self->unit_button, picker);

  adw_bin_set_child (self->attack_bin, muster_combat_attack_form_new (board));
  adw_bin_set_child (self->march_bin, muster_combat_march_form_new (board));
  adw_bin_set_child (self->effect_bin, muster_combat_effect_form_new (board));

  return GTK_WIDGET (self);
}
