/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-combat-attack-form.h"

#include <glib/gi18n.h>

#include "muster-battle-panel.h"
#include "muster-combat-draft.h"
#include "muster-combat-words.h"
#include "muster-style.h"
#include "muster-terms.h"
#include "muster-tooltip.h"

#define ROW_KEY "muster-combat-target"

struct _MusterCombatAttackForm {
  GtkBox parent_instance;

  GtkDropDown *weapon_chooser;
  GtkStringList *weapon_names;
  GtkWidget *attack_button;
  GtkWidget *assault_button;
  GtkWidget *charge_button;
  GtkBox *rows;

  MusterBattleBoard *board;
  MusterCombatDraft *draft;
  MusterAttack weapons[MUSTER_N_ATTACKS]; /* those in the chooser */
  gboolean is_updating;
};

typedef struct {
  int target;
  int gap;
  GtkCheckButton *check;
  GtkLabel *odds;
  GtkBox *sums;
} Row;

G_DEFINE_FINAL_TYPE (MusterCombatAttackForm, muster_combat_attack_form, GTK_TYPE_BOX)

static const MusterBattle *
get_battle (MusterCombatAttackForm *self)
{
  return muster_battle_board_get_battle (self->board);
}

static void
target_toggled_cb (MusterCombatAttackForm *self, GtkWidget *check)
{
  const Row *row = g_object_get_data (G_OBJECT (gtk_widget_get_parent (check)), ROW_KEY);

  if (!self->is_updating)
    muster_combat_draft_toggle (self->draft, row->target);
}

static void
add_row (MusterCombatAttackForm *self, Row row)
{
  /* Translators: a target, and how far away it is. */
  g_autofree char *title = g_strdup_printf (
    _ ("%1$s, %2$d ft"), muster_combat_get_target_name (get_battle (self), row.target), row.gap);
  GtkGrid *grid = GTK_GRID (gtk_grid_new ());
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "ellipsize",
                                   PANGO_ELLIPSIZE_MIDDLE, NULL);

  row.check = g_object_new (GTK_TYPE_CHECK_BUTTON, "child", label, "hexpand", TRUE, NULL);
  row.odds =
    g_object_new (GTK_TYPE_LABEL, "css-classes", (const char *[]){ "numeric", NULL }, NULL);
  row.sums = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "css-classes",
                           (const char *[]){ "target-sums", NULL }, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (row.check), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  -1);
  g_signal_connect_object (row.check, "toggled", G_CALLBACK (target_toggled_cb), self,
                           G_CONNECT_SWAPPED);
  g_object_set_data_full (G_OBJECT (grid), ROW_KEY, g_memdup2 (&row, sizeof row), g_free);

  gtk_grid_attach (grid, GTK_WIDGET (row.check), 0, 0, 1, 1);
  gtk_grid_attach (grid, GTK_WIDGET (row.odds), 1, 0, 1, 1);
  gtk_grid_attach (grid, GTK_WIDGET (row.sums), 0, 1, 2, 1);
  gtk_box_append (self->rows, GTK_WIDGET (grid));
}

/* The chosen come first, then units before structures, and then the nearest. */
static int
compare_rows_cb (gconstpointer a, gconstpointer b, gpointer volley)
{
  const Row *first = a, *second = b;
  int order = muster_volley_has_target (volley, second->target) -
              muster_volley_has_target (volley, first->target);

  if (order == 0)
    order = (first->target >= MUSTER_FIRST_STRUCTURE_TARGET) -
            (second->target >= MUSTER_FIRST_STRUCTURE_TARGET);

  return order != 0 ? order : first->gap - second->gap;
}

static void
list_targets (MusterCombatAttackForm *self, const MusterCombatUnit *unit)
{
  const MusterBattle *battle = get_battle (self);
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (Row));

  MUSTER_FOR_EACH_COMBAT_UNIT (other, battle) {
    if (other->side != unit->side && muster_combat_unit_is_on_field (other))
      g_array_append_vals (rows, &(Row){ muster_combat_get_index (battle, other) }, 1);
  }
  MUSTER_FOR_EACH_COMBAT_STRUCTURE (structure, battle) {
    if (muster_combat_get_strength (battle, structure) > 0)
      g_array_append_vals (rows, &(Row){ muster_combat_get_structure_target (battle, structure) },
                           1);
  }

  for (guint i = 0; i < rows->len; i++)
    g_array_index (rows, Row, i).gap =
      muster_combat_get_gap (battle, unit, g_array_index (rows, Row, i).target);
  g_array_sort_with_data (rows, compare_rows_cb,
                          (gpointer) muster_combat_draft_get_volley (self->draft));
  for (guint i = 0; i < rows->len; i++)
    add_row (self, g_array_index (rows, Row, i));
}

static void
reset_cb (MusterCombatAttackForm *self)
{
  const MusterCombatUnit *unit = muster_combat_draft_get_ready_unit (self->draft);
  const char *names[MUSTER_N_ATTACKS + 1] = { NULL };
  int n_weapons = 0;

  muster_battle_panel_clear (self->rows);
  if (unit == NULL)
    return;

  for (MusterAttack weapon = 0; weapon < MUSTER_N_ATTACKS; weapon++) {
    if (muster_combat_has_weapon (get_battle (self), unit, weapon)) {
      names[n_weapons] = muster_term_get_label (muster_attack_terms[weapon]);
      self->weapons[n_weapons++] = weapon;
    }
  }

  self->is_updating = TRUE;
  gtk_string_list_splice (self->weapon_names, 0,
                          g_list_model_get_n_items (G_LIST_MODEL (self->weapon_names)), names);
  self->is_updating = FALSE;

  gtk_widget_set_visible (self->assault_button,
                          muster_combat_has_weapon (get_battle (self), unit, MUSTER_ATTACK_MELEE));
  gtk_widget_set_visible (self->charge_button,
                          muster_combat_unit_get_branch (unit) == MUSTER_BRANCH_HORSE);
  list_targets (self, unit);
}

static void
add_part (GtkBox *box, const char *term, const char *figure)
{
  muster_battle_panel_add_figure (box, muster_term_get_label (term), figure);
  gtk_widget_add_css_class (gtk_widget_get_last_child (GTK_WIDGET (box)), "sum-part");
}

static void
add_sums (GtkBox *box, const MusterBattle *battle, const MusterAim *aim)
{
  g_autofree char *damage = g_strdup_printf ("%d–%d", aim->least_damage, aim->most_damage);
  /* Translators: dice and a bonus, as in "Damage, 1d6+30". */
  g_autofree char *dice =
    g_strdup_printf (_ ("Damage, %1$dd%2$d%3$+d"), aim->n_dice,
                     muster_combat_get_tables (battle)->damage_die, aim->bonus);

  if (aim->is_obscured)
    muster_battle_panel_add_note (box, _ ("Cover hides the target, so canister can miss"));
  if (!aim->is_automatic)
    muster_battle_panel_add_sum (box, _ ("Target number"), &aim->target_number);

  muster_battle_panel_add_figure (box, dice, damage);
  for (int i = 0; i < aim->factors.n_parts; i++) {
    g_autofree char *factor = g_strdup_printf ("×%g", aim->factors.parts[i].value / 100.0);

    add_part (box, aim->factors.parts[i].term, factor);
  }
}

static void
update_row (MusterCombatAttackForm *self, const MusterCombatUnit *unit, const Row *row)
{
  const MusterVolley *volley = muster_combat_draft_get_volley (self->draft);
  gboolean is_chosen = muster_volley_has_target (volley, row->target);
  MusterAim aim =
    muster_combat_aim (get_battle (self), unit, volley->weapon, row->target, volley->n_targets);
  g_autoptr (GError) error = NULL;
  gboolean is_legal =
    muster_combat_judge_attack (get_battle (self), unit, volley->weapon, row->target, &error);
  g_autofree char *odds = is_legal ? muster_combat_dup_odds (&aim) : NULL;

  gtk_check_button_set_active (row->check, is_chosen);
  muster_label_update (row->odds, odds);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row->check), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  is_legal ? odds : error->message, -1);

  muster_battle_panel_clear (row->sums);
  gtk_widget_set_visible (GTK_WIDGET (row->sums), is_chosen);
  if (is_chosen && !is_legal)
    muster_battle_panel_add_note (row->sums, error->message);
  /* An assault may yet bring it to blows. */
  if (is_chosen && (is_legal || volley->weapon == MUSTER_ATTACK_MELEE))
    add_sums (row->sums, get_battle (self), &aim);
}

static MusterBattleAction
get_order (MusterCombatAttackForm *self, GtkWidget *button)
{
  const MusterCombatUnit *unit = muster_combat_draft_get_unit (self->draft);
  int target = muster_combat_draft_get_volley (self->draft)->targets[0];

  if (button == self->attack_button)
    return muster_combat_draft_get_attack (self->draft);

  return button == self->charge_button
           ? MUSTER_COMBAT_ORDER (get_battle (self), unit, CHARGE, target)
           : MUSTER_COMBAT_ORDER (get_battle (self), unit, ASSAULT, target);
}

static void
update_button (MusterCombatAttackForm *self, GtkWidget *button)
{
  int n_targets = muster_combat_draft_get_volley (self->draft)->n_targets;
  MusterBattleAction order = get_order (self, button);

  if (n_targets == 1 || (n_targets > 1 && button == self->attack_button)) {
    muster_combat_judge_button (button, get_battle (self), &order);
  } else {
    gtk_widget_set_sensitive (button, FALSE);
    muster_widget_update_tooltip (button, _ ("Choose one target"));
  }
}

static void
update_cb (MusterCombatAttackForm *self)
{
  const MusterCombatUnit *unit = muster_combat_draft_get_ready_unit (self->draft);

  if (unit == NULL)
    return;

  self->is_updating = TRUE;
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->weapon_names)); i++)
    if (self->weapons[i] == muster_combat_draft_get_volley (self->draft)->weapon)
      gtk_drop_down_set_selected (self->weapon_chooser, i);
  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->rows)); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    update_row (self, unit, g_object_get_data (G_OBJECT (row), ROW_KEY));
  self->is_updating = FALSE;

  update_button (self, self->attack_button);
  update_button (self, self->assault_button);
  update_button (self, self->charge_button);
}

static void
weapon_chosen_cb (MusterCombatAttackForm *self)
{
  guint selected = gtk_drop_down_get_selected (self->weapon_chooser);

  if (!self->is_updating && selected != GTK_INVALID_LIST_POSITION)
    muster_combat_draft_set_weapon (self->draft, self->weapons[selected]);
}

static void
order_clicked_cb (MusterCombatAttackForm *self, GtkWidget *button)
{
  MusterBattleAction order = get_order (self, button);

  muster_battle_board_act (self->board, button, &order);
}

static void
muster_combat_attack_form_finalize (GObject *object)
{
  g_object_unref (MUSTER_COMBAT_ATTACK_FORM (object)->board);

  G_OBJECT_CLASS (muster_combat_attack_form_parent_class)->finalize (object);
}

static void
muster_combat_attack_form_class_init (MusterCombatAttackFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_combat_attack_form_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/muster/muster-combat-attack-form.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterCombatAttackForm, weapon_chooser);
  gtk_widget_class_bind_template_child (widget_class, MusterCombatAttackForm, weapon_names);
  gtk_widget_class_bind_template_child (widget_class, MusterCombatAttackForm, attack_button);
  gtk_widget_class_bind_template_child (widget_class, MusterCombatAttackForm, assault_button);
  gtk_widget_class_bind_template_child (widget_class, MusterCombatAttackForm, charge_button);
  gtk_widget_class_bind_template_child (widget_class, MusterCombatAttackForm, rows);
  gtk_widget_class_bind_template_callback (widget_class, weapon_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, order_clicked_cb);
}

static void
muster_combat_attack_form_init (MusterCombatAttackForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
muster_combat_attack_form_new (MusterBattleBoard *board)
{
  MusterCombatAttackForm *self = g_object_new (MUSTER_TYPE_COMBAT_ATTACK_FORM, NULL);

  self->board = g_object_ref (board);
  self->draft = muster_combat_draft_of (board);
  g_signal_connect_object (self->draft, "reset", G_CALLBACK (reset_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->draft, "changed", G_CALLBACK (update_cb), self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}
