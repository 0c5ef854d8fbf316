/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-combat-march-form.h"

#include <math.h>

#include "muster-combat-draft.h"

struct _MusterCombatMarchForm {
  GtkBox parent_instance;

  GtkSpinButton *distance;
  GtkSpinButton *bearing;
  GtkWidget *keeps_facing;
  GtkWidget *march_button;
  GtkWidget *gallop_button;
  GtkWidget *face_button;
  GtkWidget *hold_button;

  MusterBattleBoard *board;
  MusterCombatDraft *draft;
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (MusterCombatMarchForm, muster_combat_march_form, GTK_TYPE_BOX)

static MusterBattleAction
get_order (MusterCombatMarchForm *self, GtkWidget *button)
{
  const MusterBattle *battle = muster_battle_board_get_battle (self->board);
  const MusterCombatUnit *unit = muster_combat_draft_get_unit (self->draft);
  int bearing = gtk_spin_button_get_value_as_int (self->bearing);
  MusterSpot goal =
    muster_spot_step (MUSTER_SPOT_OF (unit), bearing, gtk_spin_button_get_value (self->distance));
  MusterBattleAction order = MUSTER_COMBAT_ORDER (battle, unit, MOVE, (int) lround (goal.x),
                                                  (int) lround (goal.y), MUSTER_FACE_THE_WAY);

  if (button == self->hold_button)
    return MUSTER_COMBAT_ORDER (battle, unit, HOLD, 0);
  if (button == self->face_button)
    return MUSTER_COMBAT_ORDER (battle, unit, MOVE, unit->x, unit->y, bearing);

  if (button == self->gallop_button)
    order.verb = MUSTER_COMBAT_VERB_GALLOP;
  if (gtk_check_button_get_active (GTK_CHECK_BUTTON (self->keeps_facing)))
    order.values[2] = unit->facing;

  return order;
}

static void
reset_cb (MusterCombatMarchForm *self)
{
  const MusterCombatUnit *unit = muster_combat_draft_get_ready_unit (self->draft);

  if (unit == NULL)
    return;

  /* The distance stays, so that a line of units can be sent forward alike. */
  self->is_updating = TRUE;
  gtk_spin_button_set_value (self->bearing, unit->facing);
  self->is_updating = FALSE;

  gtk_widget_set_visible (self->gallop_button,
                          muster_combat_unit_get_branch (unit) == MUSTER_BRANCH_HORSE);
}

static void
edited_cb (MusterCombatMarchForm *self)
{
  MusterBattleAction march;

  if (self->is_updating || muster_combat_draft_get_ready_unit (self->draft) == NULL)
    return;

  march = get_order (self, self->march_button);
  muster_combat_draft_set_march (self->draft, &march);
}

static void
unmapped_cb (MusterCombatMarchForm *self)
{
  if (muster_combat_draft_get_ready_unit (self->draft) != NULL)
    muster_combat_draft_set_march (self->draft, NULL);
}

/* The buttons stay sensitive: a refusal gives its reason, and a figure may be half typed. */
static void
order_clicked_cb (MusterCombatMarchForm *self, GtkWidget *button)
{
  MusterBattleAction order;

  gtk_spin_button_update (self->distance);
  gtk_spin_button_update (self->bearing);
  order = get_order (self, button);
  muster_battle_board_act (self->board, button, &order);
}

static void
muster_combat_march_form_finalize (GObject *object)
{
  g_object_unref (MUSTER_COMBAT_MARCH_FORM (object)->board);

  G_OBJECT_CLASS (muster_combat_march_form_parent_class)->finalize (object);
}

static void
muster_combat_march_form_class_init (MusterCombatMarchFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_combat_march_form_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-combat-march-form.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterCombatMarchForm, distance);
  gtk_widget_class_bind_template_child (widget_class, MusterCombatMarchForm, bearing);
  gtk_widget_class_bind_template_child (widget_class, MusterCombatMarchForm, keeps_facing);
  gtk_widget_class_bind_template_child (widget_class, MusterCombatMarchForm, march_button);
  gtk_widget_class_bind_template_child (widget_class, MusterCombatMarchForm, gallop_button);
  gtk_widget_class_bind_template_child (widget_class, MusterCombatMarchForm, face_button);
  gtk_widget_class_bind_template_child (widget_class, MusterCombatMarchForm, hold_button);
  gtk_widget_class_bind_template_callback (widget_class, edited_cb);
  gtk_widget_class_bind_template_callback (widget_class, unmapped_cb);
  gtk_widget_class_bind_template_callback (widget_class, order_clicked_cb);
}

static void
muster_combat_march_form_init (MusterCombatMarchForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
muster_combat_march_form_new (MusterBattleBoard *board)
{
  MusterCombatMarchForm *self = g_object_new (MUSTER_TYPE_COMBAT_MARCH_FORM, NULL);

  self->board = g_object_ref (board);
  self->draft = muster_combat_draft_of (board);
  g_signal_connect_object (self->draft, "reset", G_CALLBACK (reset_cb), self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}
