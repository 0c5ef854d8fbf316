/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-combat-effect-form.h"

#include <glib/gi18n.h>

#include "muster-battle-panel.h"
#include "muster-combat-draft.h"
#include "muster-terms.h"

struct _MusterCombatEffectForm {
  GtkBox parent_instance;

  GtkDropDown *kind_chooser;
  GtkStringList *kind_names;
  GtkSpinButton *radius;
  GtkSpinButton *n_dice;
  GtkSpinButton *bonus;
  GtkBox *caught;

  MusterBattleBoard *board;
  MusterCombatDraft *draft;
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (MusterCombatEffectForm, muster_combat_effect_form, GTK_TYPE_BOX)

static void
list_caught (MusterCombatEffectForm *self, const MusterAreaEffect *effect)
{
  const MusterBattle *battle = muster_battle_board_get_battle (self->board);
  const MusterCombatTables *tables = muster_combat_get_tables (battle);
  MusterBattleAction action = muster_area_effect_to_action (effect);
  g_autofree char *range = g_strdup_printf ("%d–%d", effect->n_dice + effect->bonus,
                                            effect->n_dice * tables->damage_die + effect->bonus);
  g_autoptr (GError) error = NULL;

  muster_battle_panel_clear (self->caught);
  if (!muster_battle_judge (battle, &action, &error)) {
    muster_battle_panel_add_note (self->caught, error->message);
    return;
  }

  muster_battle_panel_add_figure (
    self->caught,
    tables->effects[effect->kind].heals ? _ ("Hit points restored to each") : _ ("Damage to each"),
    range);
  MUSTER_FOR_EACH_COMBAT_UNIT (unit, battle) {
    if (muster_area_effect_catches (effect, battle, muster_combat_get_index (battle, unit)))
      muster_battle_panel_add_note (self->caught, unit->name);
  }
  MUSTER_FOR_EACH_COMBAT_STRUCTURE (structure, battle) {
    if (muster_area_effect_catches (effect, battle,
                                    muster_combat_get_structure_target (battle, structure)))
      muster_battle_panel_add_note (
        self->caught, muster_term_get_label (muster_structure_terms[structure->kind]));
  }
}

static void
update_cb (MusterCombatEffectForm *self)
{
  const MusterAreaEffect *effect = muster_combat_draft_get_effect (self->draft);

  if (effect == NULL)
    return;

  self->is_updating = TRUE;
  gtk_drop_down_set_selected (self->kind_chooser, effect->kind);
  gtk_spin_button_set_value (self->radius, effect->radius);
  gtk_spin_button_set_value (self->n_dice, effect->n_dice);
  gtk_spin_button_set_value (self->bonus, effect->bonus);
  self->is_updating = FALSE;

  list_caught (self, effect);
}

/* Copies the effect, unless it is not the GM who is changing it. */
static gboolean
begin_edit (MusterCombatEffectForm *self, MusterAreaEffect *effect)
{
  if (self->is_updating || muster_combat_draft_get_effect (self->draft) == NULL)
    return FALSE;

  *effect = *muster_combat_draft_get_effect (self->draft);

  return TRUE;
}

static void
kind_chosen_cb (MusterCombatEffectForm *self)
{
  MusterAreaEffect effect;

  if (!begin_edit (self, &effect))
    return;

  muster_area_effect_set_kind (&effect, muster_battle_board_get_battle (self->board),
                               gtk_drop_down_get_selected (self->kind_chooser));
  muster_combat_draft_set_effect (self->draft, &effect);
}

static void
edited_cb (MusterCombatEffectForm *self)
{
  MusterAreaEffect effect;

  if (!begin_edit (self, &effect))
    return;

  effect.radius = gtk_spin_button_get_value_as_int (self->radius);
  effect.n_dice = gtk_spin_button_get_value_as_int (self->n_dice);
  effect.bonus = gtk_spin_button_get_value_as_int (self->bonus);
  muster_combat_draft_set_effect (self->draft, &effect);
}

static void
cancel_cb (MusterCombatEffectForm *self)
{
  muster_combat_draft_set_effect (self->draft, NULL);
}

static void
roll_cb (MusterCombatEffectForm *self, GtkWidget *button)
{
  MusterAreaEffect effect;
  MusterBattleAction action;

  /* A figure may be half typed. */
  gtk_spin_button_update (self->radius);
  gtk_spin_button_update (self->n_dice);
  gtk_spin_button_update (self->bonus);
  if (!begin_edit (self, &effect))
    return;

  action = muster_area_effect_to_action (&effect);
  muster_battle_board_act (self->board, button, &action);
}

static void
muster_combat_effect_form_finalize (GObject *object)
{
  g_object_unref (MUSTER_COMBAT_EFFECT_FORM (object)->board);

  G_OBJECT_CLASS (muster_combat_effect_form_parent_class)->finalize (object);
}

static void
muster_combat_effect_form_class_init (MusterCombatEffectFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_combat_effect_form_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/muster/muster-combat-effect-form.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterCombatEffectForm, kind_chooser);
  gtk_widget_class_bind_template_child (widget_class, MusterCombatEffectForm, kind_names);
  gtk_widget_class_bind_template_child (widget_class, MusterCombatEffectForm, radius);
  gtk_widget_class_bind_template_child (widget_class, MusterCombatEffectForm, n_dice);
  gtk_widget_class_bind_template_child (widget_class, MusterCombatEffectForm, bonus);
  gtk_widget_class_bind_template_child (widget_class, MusterCombatEffectForm, caught);
  gtk_widget_class_bind_template_callback (widget_class, kind_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, edited_cb);
  gtk_widget_class_bind_template_callback (widget_class, cancel_cb);
  gtk_widget_class_bind_template_callback (widget_class, roll_cb);
}

static void
muster_combat_effect_form_init (MusterCombatEffectForm *self)
{
  self->is_updating = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));

  for (MusterEffect kind = 0; kind < MUSTER_N_EFFECTS; kind++)
    gtk_string_list_append (self->kind_names, muster_term_get_label (muster_effect_terms[kind]));
  gtk_spin_button_set_range (self->radius, 1, MUSTER_LARGEST_FIELD);
  gtk_spin_button_set_range (self->n_dice, 1, MUSTER_MAX_DICE);
  gtk_spin_button_set_range (self->bonus, 0, MUSTER_LARGEST_EFFECT_BONUS);
  self->is_updating = FALSE;
}

GtkWidget *
muster_combat_effect_form_new (MusterBattleBoard *board)
{
  MusterCombatEffectForm *self = g_object_new (MUSTER_TYPE_COMBAT_EFFECT_FORM, NULL);

  self->board = g_object_ref (board);
  self->draft = muster_combat_draft_of (board);
  g_signal_connect_object (self->draft, "changed", G_CALLBACK (update_cb), self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}
