/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-combat-map-private.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

#include "muster-combat-words.h"
#include "muster-style.h"

#define SLACK_PIXELS 10

G_DEFINE_FINAL_TYPE (MusterCombatMap, muster_combat_map, GTK_TYPE_WIDGET)

const MusterBattle *
muster_combat_map_get_battle (MusterCombatMap *self)
{
  return self->trial ? self->trial : muster_battle_board_get_battle (self->board);
}

gpointer
muster_combat_map_lookup_piece (MusterCombatMap *self, const MusterBattle *battle)
{
  const MusterRecordType *type = muster_battle_board_get_selected_type (self->board);
  gpointer part =
    muster_battle_lookup_part (battle, type, muster_battle_board_get_selected (self->board, type));

  if (type == &muster_combat_unit_type)
    return part != NULL && muster_combat_unit_is_on_field (part) ? part : NULL;

  return type == &muster_combat_area_type || type == &muster_combat_structure_type ? part : NULL;
}

const MusterRecordType *
muster_combat_map_pick (MusterCombatMap *self, MusterSpot spot, int *index)
{
  /* The keyboard's cursor is exact, however far the view is zoomed out. */
  double slack = SLACK_PIXELS / muster_combat_map_get_view (self).scale;

  return muster_combat_pick (muster_combat_map_get_battle (self), spot,
                             self->shows_cursor ? fmin (slack, SLACK_PIXELS) : slack, index);
}

int
muster_combat_map_pick_target (MusterCombatMap *self, MusterSpot spot)
{
  const MusterBattle *battle = muster_combat_map_get_battle (self);
  const MusterCombatUnit *unit = muster_combat_draft_get_ready_unit (self->draft);
  int index;
  const MusterRecordType *type = unit ? muster_combat_map_pick (self, spot, &index) : NULL;

  if (type == &muster_combat_unit_type &&
      muster_combat_get_unit (battle, index)->side != unit->side)
    return index;
  if (type == &muster_combat_structure_type &&
      muster_combat_get_strength (battle, muster_battle_lookup_part (battle, type, index)) > 0)
    return MUSTER_FIRST_STRUCTURE_TARGET + index;

  return -1;
}

char *
muster_combat_map_dup_spot_text (MusterCombatMap *self, MusterSpot spot)
{
  const MusterBattle *battle = muster_combat_map_get_battle (self);
  int index;
  const MusterRecordType *type = muster_combat_map_pick (self, spot, &index);

  return type
           ? muster_combat_dup_piece_text (battle, muster_battle_lookup_part (battle, type, index))
           : NULL;
}

static gboolean
query_tooltip_cb (MusterCombatMap *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  MusterCombatView view = muster_combat_map_get_view (self);
  g_autofree char *text = muster_combat_map_dup_spot_text (
    self, by_keyboard ? self->cursor : muster_combat_view_to_field (&view, x, y));

  gtk_tooltip_set_text (tooltip, text);

  return text != NULL && self->grip == MUSTER_GRIP_NONE;
}

static void
menu_closed_cb (MusterCombatMap *self)
{
  gtk_widget_grab_focus (self->canvas);
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  MusterCombatMap *self = user_data;
  MusterCombatView view;

  if (muster_combat_map_get_battle (self) == NULL)
    return;

  view = muster_combat_map_get_view (self);
  muster_combat_draw_pieces (muster_combat_map_get_battle (self), &view, cr);
  muster_combat_map_draw_marks (self, &view, cr);
  muster_combat_draw_lettering (muster_combat_map_get_battle (self), &view, cr);
}

/* The hint says what the march in hand would be, or why it cannot be. */
static void
draft_changed_cb (MusterCombatMap *self)
{
  const MusterBattleAction *march = muster_combat_draft_get_march (self->draft);
  const MusterBattle *battle = muster_combat_map_get_battle (self);
  g_autoptr (GError) error = NULL;
  g_autofree char *label = march && muster_battle_judge (battle, march, &error)
                             ? muster_combat_dup_order_label (battle, march)
                             : NULL;

  if (muster_combat_draft_get_effect (self->draft) != NULL)
    muster_label_show (self->hint_label, _ ("Click where the effect falls"));
  else
    muster_label_show (self->hint_label, error ? error->message : label);
  gtk_widget_queue_draw (self->canvas);
}

static void
reset_cb (MusterCombatMap *self)
{
  const MusterSavedBattle *saved = muster_battle_board_get_record (self->board);
  /* Selecting a unit at the edge must not pull it from under the hand. */
  gboolean is_in_hand = self->grip != MUSTER_GRIP_NONE;
  gconstpointer piece;

  muster_combat_map_let_go (self);
  gtk_popover_popdown (GTK_POPOVER (self->menu));
  if (saved == NULL)
    return;

  if (!muster_same (saved->id, self->battle_id)) {
    const MusterCombatField *field = muster_combat_get_field (muster_combat_map_get_battle (self));

    g_free (self->battle_id);
    self->battle_id = g_strdup (saved->id);
    muster_combat_map_frame_troops (self);
    self->cursor = (MusterSpot){ field->width / 2.0, field->depth / 2.0 };
  }

  muster_combat_map_follow (self);
  piece = muster_combat_map_lookup_piece (self, muster_combat_map_get_battle (self));
  if (piece != NULL) {
    MusterPatch patch = muster_combat_get_patch (muster_combat_map_get_battle (self), piece);

    self->cursor = MUSTER_SPOT_OF (&patch);
    if (((const MusterRecord *) piece)->type == &muster_combat_unit_type && !is_in_hand)
      muster_combat_map_reveal (self, self->cursor);
  }
  muster_combat_map_describe (self);
}

static void
muster_combat_map_dispose (GObject *object)
{
  MusterCombatMap *self = MUSTER_COMBAT_MAP (object);

  g_signal_handlers_disconnect_by_data (self->draft, self);
  gtk_widget_dispose_template (GTK_WIDGET (self), MUSTER_TYPE_COMBAT_MAP);

  G_OBJECT_CLASS (muster_combat_map_parent_class)->dispose (object);
}

static void
muster_combat_map_finalize (GObject *object)
{
  MusterCombatMap *self = MUSTER_COMBAT_MAP (object);

  g_clear_pointer (&self->trial, muster_battle_free);
  g_object_unref (self->board);
  g_free (self->battle_id);

  G_OBJECT_CLASS (muster_combat_map_parent_class)->finalize (object);
}

static void
muster_combat_map_class_init (MusterCombatMapClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_combat_map_dispose;
  G_OBJECT_CLASS (klass)->finalize = muster_combat_map_finalize;

  gtk_widget_class_set_css_name (widget_class, "combatmap");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-combat-map.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterCombatMap, canvas);
  gtk_widget_class_bind_template_child (widget_class, MusterCombatMap, hint_label);
  gtk_widget_class_bind_template_child (widget_class, MusterCombatMap, zoom_buttons);
  gtk_widget_class_bind_template_child (widget_class, MusterCombatMap, menu);
  gtk_widget_class_bind_template_callback (widget_class, query_tooltip_cb);
  gtk_widget_class_bind_template_callback (widget_class, menu_closed_cb);

  muster_combat_map_install_zoom (widget_class);
  muster_combat_map_install_menu (widget_class);
}

static void
muster_combat_map_init (MusterCombatMap *self)
{
  self->zoom = 1;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->canvas), draw_cb, self, NULL);

  muster_combat_map_add_zoom_controllers (self);
  muster_combat_map_add_controllers (self);
}

GtkWidget *
muster_combat_map_new (MusterBattleBoard *board)
{
  MusterCombatMap *self = g_object_new (MUSTER_TYPE_COMBAT_MAP, NULL);

  self->board = g_object_ref (board);
  self->draft = muster_combat_draft_of (board);
  g_signal_connect_swapped (self->draft, "reset", G_CALLBACK (reset_cb), self);
  g_signal_connect_swapped (self->draft, "changed", G_CALLBACK (draft_changed_cb), self);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), self->canvas, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}
