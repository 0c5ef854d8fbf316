/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-zone-kind.h"

#include <glib/gi18n.h>

#include "muster-battle-panel.h"
#include "muster-terms.h"
#include "muster-zone-map.h"

#define PERCENT 100

static const char *
get_box_label (MusterBox box)
{
  return muster_term_get_label (muster_box_terms[box]);
}

static void
add_number (GtkBox *panel, const char *title, double number)
{
  g_autofree char *figure = g_strdup_printf ("%'.0f", number);

  muster_battle_panel_add_figure (panel, title, figure);
}

/* A column for each side. */
static void
add_columns (GtkBox *panel, const MusterBattle *battle, GtkBox **columns)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "spacing", 18, "homogeneous", TRUE, NULL);

  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++) {
    columns[side] = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 1));
    muster_battle_panel_add_note (columns[side], battle->head.side_names[side]);
    gtk_box_append (GTK_BOX (row), GTK_WIDGET (columns[side]));
  }
  gtk_box_append (panel, row);
}

static void
add_clash (GtkBox *panel, const MusterBattle *battle, MusterBox zone)
{
  g_autofree char *title = g_strdup_printf (_ ("Before the dice: %s"), get_box_label (zone));
  MusterZoneClash clash;
  GtkBox *columns[MUSTER_N_SIDES];

  muster_battle_panel_add_heading (panel, title);
  if (!muster_zone_is_contested (battle, zone)) {
    muster_battle_panel_add_note (panel, _ ("A zone fights only while both sides hold it"));
    return;
  }

  clash = muster_zone_get_clash (battle, zone);
  add_columns (panel, battle, columns);
  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++) {
    const MusterZoneSector *sector = &clash.sectors[side];
    g_autofree char *chance =
      g_strdup_printf (_ ("%.0f%%"), muster_zone_get_chance (battle, &clash, side) * PERCENT);

    muster_battle_panel_add_figure (columns[side], _ ("Wins the roll"), chance);
    add_number (columns[side], _ ("Points"), sector->mass);
    add_number (columns[side], _ ("After orders"), sector->ordered);
    muster_battle_panel_add_sum (columns[side], _ ("Tactics, in percent"), &sector->tactical);
    add_number (columns[side], _ ("Fighting value"), sector->value);
    muster_battle_panel_add_sum (columns[side], _ ("Added to the die"), &clash.bonuses[side]);
  }
}

static void
add_armies (GtkBox *panel, const MusterBattle *battle)
{
  GtkBox *columns[MUSTER_N_SIDES];

  muster_battle_panel_add_heading (panel, _ ("The two armies"));
  add_columns (panel, battle, columns);
  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++) {
    MusterSum strategic = muster_zone_get_strategic (battle, side);

    add_number (columns[side], _ ("Commander’s value"),
                muster_zone_get_army (battle, side)->commander);
    muster_battle_panel_add_sum (columns[side], _ ("Added to each roll"), &strategic);
  }
}

static void
add_orders (GtkBox *panel, MusterBattleBoard *board, int index)
{
  const MusterBattle *battle = muster_battle_board_get_battle (board);
  const MusterZoneUnit *unit = muster_zone_get_unit (battle, index);
  g_autoptr (GArray) orders = muster_zone_list_orders (battle, index);
  MusterBattleAction present =
    muster_zone_order (index, unit->order, muster_zone_unit_get_target (unit));
  g_autoptr (GError) error = NULL;

  if (orders->len == 0 && !muster_battle_judge (battle, &present, &error))
    muster_battle_panel_add_note (panel, error->message);

  for (guint i = 0; i < orders->len; i++) {
    const MusterBattleAction *order = &g_array_index (orders, MusterBattleAction, i);
    g_autofree char *label =
      muster_zone_dup_order_label (battle, unit, order->values[0], order->values[1]);
    GtkWidget *button = muster_battle_panel_add_action (panel, board, label, order);

    if (order->values[0] == present.values[0] && order->values[1] == present.values[1])
      gtk_widget_add_css_class (button, "chosen");
  }
}

static void
add_unit (GtkBox *panel, MusterBattleBoard *board, int index)
{
  const MusterBattle *battle = muster_battle_board_get_battle (board);
  const MusterZoneUnit *unit = muster_zone_get_unit (battle, index);
  MusterSum morale = muster_zone_get_morale (battle, unit);

  muster_battle_panel_add_heading (panel, unit->name);
  if (muster_battle_has_started (battle))
    add_orders (panel, board, index);

  if (unit->order == MUSTER_ZONE_ORDER_MOVE) {
    MusterSum march = muster_zone_get_move (battle, unit, unit->target);

    muster_battle_panel_add_sum (panel, _ ("Rounds for the whole march"), &march);
  }

  add_number (panel, _ ("Men standing"), muster_zone_unit_get_standing (unit));
  add_number (panel, _ ("Points"), muster_zone_get_value (battle, unit));
  muster_battle_panel_add_sum (panel, _ ("Added to its morale die"), &morale);

  if (muster_box_is_front (unit->box) || muster_box_is_support (unit->box))
    add_clash (panel, battle, unit->flanking ? unit->target : muster_box_get_zone (unit->box));
}

static void
add_briefing (GtkBox *panel, const MusterBattle *battle)
{
  g_autoptr (GError) error = NULL;

  if (muster_battle_has_started (battle) &&
      muster_battle_get_side_to_act (battle) == MUSTER_SIDE_NEITHER) {
    muster_battle_panel_add_note (
      panel, _ ("No zone is left to fight. At the round’s end, units march and try to rally."));
  } else if (muster_battle_has_started (battle)) {
    muster_battle_panel_add_note (
      panel, _ ("Select a unit to give it an order. Drag it to a box to march there, or onto the "
                "enemy to attack. Select a zone to see its sums."));
  } else if (!muster_battle_check_ready (battle, NULL, &error)) {
    muster_battle_panel_add_note (panel, error->message);
  } else {
    if (battle->head.description != NULL)
      muster_battle_panel_add_figure (panel, battle->head.description, "");
    muster_battle_panel_add_note (
      panel,
      _ (
        "Drag the units to their places, then begin. To change a unit, a zone or an army, click it and open the Scenario tab."));
  }

  add_armies (panel, battle);
}

static void
fill_panel (MusterBattleBoard *board, GtkBox *panel)
{
  const MusterBattle *battle = muster_battle_board_get_battle (board);
  int unit = muster_battle_board_get_selected (board, &muster_zone_unit_type);
  int zone = muster_battle_board_get_selected (board, &muster_zone_type);

  if (unit >= 0) {
    add_unit (panel, board, unit);
  } else if (muster_battle_board_get_selected (board, &muster_zone_army_type) >= 0) {
    add_armies (panel, battle);
  } else {
    muster_battle_panel_add_news (panel, board);
    if (zone >= 0)
      add_clash (panel, battle, zone);
    else
      add_briefing (panel, battle);
  }
}

static gboolean
find_next (const MusterBattle *battle, MusterBattleAction *action)
{
  MusterSide side = muster_battle_get_side_to_act (battle);

  *action = (MusterBattleAction){ side == MUSTER_SIDE_NEITHER ? MUSTER_ZONE_VERB_NEXT
                                                              : MUSTER_ZONE_VERB_READY,
                                  side };

  return TRUE;
}

static char *
dup_part_title (const MusterBattle *battle, const MusterRecordType *type, int index)
{
  if (type == &muster_zone_field_type)
    return g_strdup (_ ("Night and weather"));
  if (type == &muster_zone_type)
    return g_strdup_printf (_ ("Ground: %s"), get_box_label (index));
  if (type == &muster_zone_army_type)
    return g_strdup_printf (_ ("Army: %s"), battle->head.side_names[index]);

  return g_strdup (muster_zone_get_unit (battle, index)->name);
}

static void
add_attacker (MusterBattle *scenario)
{
  muster_zone_add_unit (scenario, MUSTER_SIDE_ATTACKER, MUSTER_BOX_CENTRE);
}

static void
add_defender (MusterBattle *scenario)
{
  muster_zone_add_unit (scenario, MUSTER_SIDE_DEFENDER, MUSTER_BOX_CENTRE);
}

static const MusterBattleAddition additions[] = {
  { N_ ("Add an Attacking Unit"), &muster_zone_unit_type, add_attacker },
  { N_ ("Add a Defending Unit"), &muster_zone_unit_type, add_defender },
  { NULL },
};

const MusterBattleKind muster_zone_kind = {
  .system = &muster_zone_system,
  .summary = N_ (
    "Armies meet in three zones. Choose a scenario, or select a formation on the Army page and fight its Battle Result out."),
  .create_field = muster_zone_map_new,
  .fill_panel = fill_panel,
  .find_next = find_next,
  .dup_part_title = dup_part_title,
  .additions = additions,
};
