/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-combat-map-private.h"

#include <glib/gi18n.h>
#include <math.h>

#include "muster-combat-words.h"
#include "muster-shell.h"
#include "muster-terms.h"

/* The menu of the field. Its items act on the selected piece and the spot under the cursor. */

/* What can be added: a unit of either side, or else one of these. */
enum {
  ADD_TERRAIN = MUSTER_N_SIDES,
  ADD_STRUCTURE,
};

static void
add_item (GMenu *menu, const char *text, const char *action, GVariant *target)
{
  g_autoptr (GString) label = g_string_new (text);
  g_autoptr (GMenuItem) item = NULL;

  g_string_replace (label, "_", "__", 0);
  item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

/* @menu owns the section. */
static GMenu *
add_section (GMenu *menu)
{
  g_autoptr (GMenu) section = g_menu_new ();

  g_menu_append_section (menu, NULL, G_MENU_MODEL (section));

  return section;
}

/* Orders */

static void
offer (GMenu *menu, const MusterBattle *battle, MusterBattleAction order)
{
  g_autofree char *label = NULL;

  if (!muster_battle_judge (battle, &order, NULL))
    return;

  label = muster_combat_dup_order_label (battle, &order);
  if (order.verb == MUSTER_COMBAT_VERB_ATTACK) {
    MusterAim aim = muster_combat_aim (battle, muster_combat_get_unit (battle, order.unit),
                                       order.values[0], order.values[2], 1);
    g_autofree char *odds = muster_combat_dup_odds (&aim);
    g_autofree char *attack = label;

    label = g_strdup_printf ("%s · %s", attack, odds);
  }

  add_item (menu, label, "field.order",
            g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, &order, sizeof order, 1));
}

static void
offer_marches (GMenu *menu,
               const MusterBattle *battle,
               const MusterCombatUnit *unit,
               MusterSpot spot)
{
  int x = (int) lround (spot.x), y = (int) lround (spot.y);

  offer (menu, battle, MUSTER_COMBAT_ORDER (battle, unit, MOVE, x, y, MUSTER_FACE_THE_WAY));
  offer (menu, battle, MUSTER_COMBAT_ORDER (battle, unit, GALLOP, x, y, MUSTER_FACE_THE_WAY));
  offer (menu, battle,
         MUSTER_COMBAT_ORDER (battle, unit, MOVE, unit->x, unit->y,
                              muster_spot_get_bearing (MUSTER_SPOT_OF (unit), spot)));
}

static void
offer_attacks (GMenu *menu, const MusterBattle *battle, const MusterCombatUnit *unit, int target)
{
  for (MusterAttack weapon = 0; weapon < MUSTER_N_ATTACKS; weapon++)
    offer (menu, battle, MUSTER_COMBAT_ORDER (battle, unit, ATTACK, weapon, 1, target));
  offer (menu, battle, MUSTER_COMBAT_ORDER (battle, unit, CHARGE, target));
  offer (menu, battle, MUSTER_COMBAT_ORDER (battle, unit, ASSAULT, target));
}

static void
offer_drill (GMenu *menu, const MusterBattle *battle, const MusterCombatUnit *unit)
{
  g_autoptr (GArray) orders = muster_combat_list_orders (battle, unit);

  offer (menu, battle, MUSTER_COMBAT_ORDER (battle, unit, HOLD, 0));
  for (guint i = 0; i < orders->len; i++)
    if (g_array_index (orders, MusterBattleAction, i).verb >= MUSTER_COMBAT_VERB_FORM)
      offer (menu, battle, g_array_index (orders, MusterBattleAction, i));
}

static void
fill_orders (MusterCombatMap *self, GMenu *menu)
{
  MusterSpot spot = self->cursor;
  int target = muster_combat_map_pick_target (self, spot), index;
  gboolean is_on_unit =
    target < 0 && muster_combat_map_pick (self, spot, &index) == &muster_combat_unit_type;
  const MusterBattle *battle;
  const MusterCombatUnit *unit;

  if (is_on_unit)
    muster_battle_board_select (self->board, &muster_combat_unit_type, index);
  self->cursor = spot;

  battle = muster_combat_map_get_battle (self);
  unit = muster_combat_draft_get_unit (self->draft);
  if (unit == NULL || !muster_combat_awaits_order (battle, unit))
    return;

  if (target >= 0)
    offer_attacks (add_section (menu), battle, unit, target);
  if (!is_on_unit)
    offer_marches (add_section (menu), battle, unit, spot);
  if (target < 0)
    offer_drill (add_section (menu), battle, unit);
}

static void
order_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MusterBattleAction order;

  if (g_variant_get_size (parameter) != sizeof order)
    return;

  g_variant_store (parameter, &order);
  muster_battle_board_act (MUSTER_COMBAT_MAP (widget)->board, widget, &order);
}

static void
effect_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MusterCombatMap *self = MUSTER_COMBAT_MAP (widget);

  muster_combat_draft_place_effect (self->draft, self->cursor);
}

/* Laying out a scenario */

static const char *
get_addition_name (int what)
{
  static const char *const names[] = { N_ ("Add an Attacking Unit"), N_ ("Add a Defending Unit"),
                                       N_ ("Add Terrain"), N_ ("Add a Structure") };

  return _ (names[what]);
}

static void
fill_additions (MusterCombatMap *self, GMenu *menu)
{
  static const char *const *const choices[] = { muster_size_terms, muster_size_terms,
                                                muster_terrain_terms, muster_structure_terms };

  if (muster_combat_map_lookup_piece (self, muster_combat_map_get_battle (self)) != NULL)
    g_menu_append (add_section (menu), _ ("Move the Selection Here"), "field.place");

  for (int what = 0; what <= ADD_STRUCTURE; what++) {
    g_autoptr (GMenu) submenu = g_menu_new ();

    for (int i = 0; choices[what][i] != NULL; i++)
      add_item (submenu, muster_term_get_label (choices[what][i]), "field.add",
                g_variant_new ("(ii)", what, i));
    g_menu_append_submenu (menu, get_addition_name (what), G_MENU_MODEL (submenu));
  }
}

static void
add_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MusterCombatMap *self = MUSTER_COMBAT_MAP (widget);
  g_autoptr (MusterBattle) scenario = muster_battle_copy (muster_combat_map_get_battle (self));
  int x = (int) lround (self->cursor.x), y = (int) lround (self->cursor.y), what, choice;
  const MusterRecordType *type;

  g_variant_get (parameter, "(ii)", &what, &choice);
  if (what == ADD_TERRAIN)
    type = muster_combat_add_area (scenario, choice, x, y)->type;
  else if (what == ADD_STRUCTURE)
    type = muster_combat_add_structure (scenario, choice, x, y)->type;
  else
    type = muster_combat_add_unit (scenario, what, choice, x, y)->type;

  if (muster_battle_board_edit (self->board, widget, scenario, get_addition_name (what)))
    muster_battle_board_select (self->board, type,
                                (int) muster_battle_get_parts (scenario, type)->len - 1);
}

static void
place_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  muster_combat_map_send (MUSTER_COMBAT_MAP (widget), 0);
}

void
muster_combat_map_install_menu (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "field.order", "ay", order_cb);
  gtk_widget_class_install_action (widget_class, "field.effect", NULL, effect_cb);
  gtk_widget_class_install_action (widget_class, "field.add", "(ii)", add_cb);
  gtk_widget_class_install_action (widget_class, "field.place", NULL, place_cb);
}

void
muster_combat_map_open_menu (MusterCombatMap *self)
{
  MusterCombatView view = muster_combat_map_get_view (self);
  MusterSpot point = muster_combat_view_to_surface (&view, self->cursor);
  g_autoptr (GMenu) menu = g_menu_new ();

  if (!muster_battle_has_started (muster_combat_map_get_battle (self))) {
    fill_additions (self, menu);
  } else if (muster_battle_is_over (muster_combat_map_get_battle (self))) {
    muster_shell_toast (self->canvas, _ ("The battle is over"));
    return;
  } else {
    fill_orders (self, menu);
    g_menu_append (add_section (menu), _ ("Area Effect Here…"), "field.effect");
  }

  gtk_popover_menu_set_menu_model (GTK_POPOVER_MENU (self->menu), G_MENU_MODEL (menu));
  gtk_popover_set_pointing_to (GTK_POPOVER (self->menu),
                               &(GdkRectangle){ (int) point.x, (int) point.y, 1, 1 });
  gtk_popover_popup (GTK_POPOVER (self->menu));
}
