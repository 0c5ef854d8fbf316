/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-combat-map-private.h"

#include <glib/gi18n.h>
#include <math.h>

#define DRAG_PIXELS 5
#define HANDLE_PIXELS 8
#define HANDLE_STALK_PIXELS 22
#define TURN_DEGREES 5

/* The cursor's steps, in feet. */
#define SHORT_STEP 5
#define STEP 25
#define LONG_STEP 100

static gboolean
has_started (MusterCombatMap *self)
{
  return muster_battle_has_started (muster_combat_map_get_battle (self));
}

static MusterSpot
to_field (MusterCombatMap *self, double x, double y)
{
  MusterCombatView view = muster_combat_map_get_view (self);

  return muster_combat_view_to_field (&view, x, y);
}

gboolean
muster_combat_map_find_handle (MusterCombatMap *self, MusterGrip grip, MusterSpot *spot)
{
  const MusterBattle *battle = muster_combat_map_get_battle (self);
  const MusterRecord *piece = muster_combat_map_lookup_piece (self, battle);
  double stalk = HANDLE_STALK_PIXELS / muster_combat_map_get_view (self).scale;
  MusterPatch patch;

  if (piece == NULL ||
      (has_started (self) && muster_combat_draft_get_ready_unit (self->draft) == NULL))
    return FALSE;

  patch = muster_combat_get_patch (battle, piece);
  if (grip == MUSTER_GRIP_FRONT) {
    *spot = muster_spot_step (MUSTER_SPOT_OF (&patch), patch.facing, patch.depth / 2.0 + stalk);
    return TRUE;
  }

  /* It stands clear of the corner, so that a small piece can still be dragged. */
  *spot = muster_spot_step (MUSTER_SPOT_OF (&patch), patch.facing + 90, (patch.width + stalk) / 2);
  *spot = muster_spot_step (*spot, patch.facing + 180, (patch.depth + stalk) / 2);

  return piece->type != &muster_combat_unit_type;
}

static int
get_facing (MusterSpot from, MusterSpot to)
{
  return (muster_spot_get_bearing (from, to) + TURN_DEGREES / 2) / TURN_DEGREES * TURN_DEGREES %
         360;
}

/* What the selected unit is told by being dropped at @spot. */
static MusterBattleAction
get_order (MusterCombatMap *self, MusterSpot spot, GdkModifierType modifiers)
{
  const MusterBattle *battle = muster_combat_map_get_battle (self);
  const MusterCombatUnit *unit = muster_combat_draft_get_unit (self->draft);
  int target = muster_combat_map_pick_target (self, spot);
  MusterBattleAction charge = MUSTER_COMBAT_ORDER (battle, unit, CHARGE, target);
  MusterBattleAction assault = MUSTER_COMBAT_ORDER (battle, unit, ASSAULT, target);
  MusterBattleAction march =
    MUSTER_COMBAT_ORDER (battle, unit, MOVE, (int) lround (spot.x), (int) lround (spot.y),
                         modifiers & GDK_CONTROL_MASK ? unit->facing : MUSTER_FACE_THE_WAY);

  if (self->grip == MUSTER_GRIP_FRONT)
    return MUSTER_COMBAT_ORDER (battle, unit, MOVE, unit->x, unit->y,
                                get_facing (MUSTER_SPOT_OF (unit), spot));
  /* Troops that are sent to a structure mean to shelter there. */
  if (muster_combat_lookup_unit (battle, target) != NULL)
    return muster_battle_judge (battle, &charge, NULL) ? charge : assault;
  if (modifiers & GDK_SHIFT_MASK)
    march.verb = MUSTER_COMBAT_VERB_GALLOP;

  return march;
}

/* Moves, turns or stretches the selected piece in the trial, as a drag to @spot does. */
static void
try_out (MusterCombatMap *self, MusterSpot spot)
{
  const MusterBattle *battle = muster_battle_board_get_battle (self->board);
  MusterPatch patch =
    muster_combat_get_patch (battle, muster_combat_map_lookup_piece (self, battle));
  MusterSpot moved = { spot.x - self->gripped.x, spot.y - self->gripped.y };
  MusterSpot ahead = muster_spot_step ((MusterSpot){ 0 }, patch.facing, 1);

  if (self->grip == MUSTER_GRIP_FRONT) {
    patch.facing = get_facing (MUSTER_SPOT_OF (&patch), spot);
  } else if (self->grip == MUSTER_GRIP_CORNER) {
    patch.width += (int) lround (2 * (moved.y * ahead.x - moved.x * ahead.y));
    patch.depth -= (int) lround (2 * (moved.x * ahead.x + moved.y * ahead.y));
  } else {
    patch.x += (int) lround (moved.x);
    patch.y += (int) lround (moved.y);
  }

  if (self->trial == NULL)
    self->trial = muster_battle_copy (battle);
  muster_combat_set_patch (self->trial, muster_combat_map_lookup_piece (self, self->trial), patch);
  gtk_widget_queue_draw (self->canvas);
}

static void
drop (MusterCombatMap *self, MusterSpot spot, GdkModifierType modifiers)
{
  if (has_started (self)) {
    MusterBattleAction order = get_order (self, spot, modifiers);

    muster_combat_draft_set_march (self->draft, NULL);
    muster_battle_board_act (self->board, self->canvas, &order);
  } else {
    g_autoptr (MusterBattle) scenario = NULL;

    try_out (self, spot);
    scenario = g_steal_pointer (&self->trial);
    muster_battle_board_edit (self->board, self->canvas, scenario,
                              self->grip == MUSTER_GRIP_FRONT    ? _ ("Turn on the Field")
                              : self->grip == MUSTER_GRIP_CORNER ? _ ("Stretch on the Field")
                                                                 : _ ("Move on the Field"));
  }
}

void
muster_combat_map_send (MusterCombatMap *self, GdkModifierType modifiers)
{
  const MusterBattle *battle = muster_combat_map_get_battle (self);
  const MusterRecord *piece = muster_combat_map_lookup_piece (self, battle);
  MusterPatch patch;

  if (piece == NULL || (has_started (self) && piece->type != &muster_combat_unit_type))
    return;

  patch = muster_combat_get_patch (battle, piece);
  self->gripped = MUSTER_SPOT_OF (&patch);
  drop (self, self->cursor, modifiers);
}

void
muster_combat_map_let_go (MusterCombatMap *self)
{
  self->grip = MUSTER_GRIP_NONE;
  g_clear_pointer (&self->trial, muster_battle_free);
  gtk_widget_queue_draw (self->canvas);
}

/* Moves an area effect to @spot, or takes aim at what is there, or else selects that. */
static void
click (MusterCombatMap *self, MusterSpot spot, GdkModifierType modifiers)
{
  int target = muster_combat_map_pick_target (self, spot), index = 0;
  const MusterRecordType *type = muster_combat_map_pick (self, spot, &index);

  if (muster_combat_draft_get_effect (self->draft) != NULL)
    muster_combat_draft_place_effect (self->draft, spot);
  else if (target >= 0 && modifiers & (GDK_SHIFT_MASK | GDK_CONTROL_MASK))
    muster_combat_draft_toggle (self->draft, target);
  else if (target >= 0)
    muster_combat_draft_aim (self->draft, target);
  else if (type == &muster_combat_unit_type || (type != NULL && !has_started (self)))
    muster_battle_board_select (self->board, type, index);
  else
    muster_battle_board_select (self->board, &muster_battle_head_type, 0);
}

/* The pointer */

static MusterGrip
take_hold (MusterCombatMap *self, MusterSpot spot)
{
  int index;
  const MusterRecordType *type = muster_combat_map_pick (self, spot, &index);

  for (MusterGrip grip = MUSTER_GRIP_FRONT; grip <= MUSTER_GRIP_CORNER; grip++) {
    MusterSpot handle;

    if (muster_combat_map_find_handle (self, grip, &handle) &&
        muster_spot_get_distance (handle, spot) * muster_combat_map_get_view (self).scale <=
          HANDLE_PIXELS &&
        muster_combat_map_pick_target (self, spot) < 0)
      return grip;
  }

  if (type == NULL || muster_combat_map_pick_target (self, spot) >= 0 ||
      (has_started (self) && type != &muster_combat_unit_type))
    return MUSTER_GRIP_GROUND;

  muster_battle_board_select (self->board, type, index);

  return MUSTER_GRIP_PIECE;
}

static void
drag_begin_cb (MusterCombatMap *self, double x, double y, GtkGestureSingle *gesture)
{
  MusterSpot spot = to_field (self, x, y);
  guint button = gtk_gesture_single_get_current_button (gesture);

  self->shows_cursor = FALSE;
  gtk_widget_grab_focus (self->canvas);

  if (button == GDK_BUTTON_SECONDARY)
    return;

  self->grip = MUSTER_GRIP_GROUND;
  if (button != GDK_BUTTON_MIDDLE && muster_combat_draft_get_effect (self->draft) == NULL)
    self->grip = take_hold (self, spot);
  self->gripped = spot;
  self->has_moved = FALSE;
}

static MusterSpot
get_drag_spot (MusterCombatMap *self, GtkGestureDrag *gesture, double x, double y)
{
  double start_x, start_y;

  gtk_gesture_drag_get_start_point (gesture, &start_x, &start_y);

  return to_field (self, start_x + x, start_y + y);
}

static void
drag_update_cb (MusterCombatMap *self, double x, double y, GtkEventController *gesture)
{
  MusterSpot spot;

  self->has_moved |= hypot (x, y) >= DRAG_PIXELS;
  if (!self->has_moved || self->grip == MUSTER_GRIP_NONE)
    return;

  spot = get_drag_spot (self, GTK_GESTURE_DRAG (gesture), x, y);
  if (self->grip == MUSTER_GRIP_GROUND) {
    muster_combat_map_pan (self, self->gripped.x - spot.x, self->gripped.y - spot.y);
  } else if (has_started (self)) {
    MusterBattleAction order =
      get_order (self, spot, gtk_event_controller_get_current_event_state (gesture));

    muster_combat_draft_set_march (self->draft, &order);
  } else {
    try_out (self, spot);
  }
}

static void
drag_end_cb (MusterCombatMap *self, double x, double y, GtkEventController *gesture)
{
  GdkModifierType modifiers = gtk_event_controller_get_current_event_state (gesture);

  if (self->grip == MUSTER_GRIP_GROUND && !self->has_moved)
    click (self, self->gripped, modifiers);
  else if (self->grip >= MUSTER_GRIP_PIECE && self->has_moved)
    drop (self, get_drag_spot (self, GTK_GESTURE_DRAG (gesture), x, y), modifiers);

  muster_combat_map_let_go (self);
}

static void
right_clicked_cb (MusterCombatMap *self, int n_presses, double x, double y, GtkGesture *gesture)
{
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  self->shows_cursor = FALSE;
  self->cursor = to_field (self, x, y);
  muster_combat_map_open_menu (self);
}

static void
cancel_cb (MusterCombatMap *self)
{
  muster_combat_map_let_go (self);
  muster_combat_draft_set_march (self->draft, NULL);
}

/* The keyboard */

void
muster_combat_map_describe (MusterCombatMap *self)
{
  g_autofree char *found = muster_combat_map_dup_spot_text (self, self->cursor);
  /* Translators: what a screen reader says of the field. What is at its cursor, and where that is.
   */
  g_autofree char *name =
    g_strdup_printf (_ ("The field of battle. %1$s. %2$d ft from the left, %3$d ft from the top"),
                     found ? found : _ ("Open ground"), (int) lround (self->cursor.x),
                     (int) lround (self->cursor.y));

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->canvas), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  name, -1);
}

static void
move_cursor (MusterCombatMap *self, int across, int down, GdkModifierType modifiers)
{
  const MusterCombatField *field = muster_combat_get_field (muster_combat_map_get_battle (self));
  int feet = modifiers & GDK_CONTROL_MASK ? LONG_STEP
             : modifiers & GDK_SHIFT_MASK ? SHORT_STEP
                                          : STEP;

  self->cursor = (MusterSpot){ CLAMP (self->cursor.x + across * feet, 0, field->width),
                               CLAMP (self->cursor.y + down * feet, 0, field->depth) };
  muster_combat_map_reveal (self, self->cursor);
  muster_combat_map_describe (self);

  if (muster_combat_draft_get_effect (self->draft) != NULL) {
    muster_combat_draft_place_effect (self->draft, self->cursor);
  } else if (muster_combat_draft_get_ready_unit (self->draft) != NULL) {
    MusterBattleAction order = get_order (self, self->cursor, 0);

    muster_combat_draft_set_march (self->draft, &order);
  }
}

static gboolean
key_pressed_cb (MusterCombatMap *self, guint key, guint code, GdkModifierType modifiers)
{
  int across = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  int step = (key == GDK_KEY_Page_Down) - (key == GDK_KEY_Page_Up);
  const MusterAreaEffect *effect = muster_combat_draft_get_effect (self->draft);
  gboolean showed_cursor = self->shows_cursor;

  if (key == GDK_KEY_Escape &&
      (self->grip != MUSTER_GRIP_NONE || muster_combat_draft_get_march (self->draft) != NULL)) {
    cancel_cb (self);
    return GDK_EVENT_STOP;
  }
  if (key == GDK_KEY_Escape && effect != NULL) {
    muster_combat_draft_set_effect (self->draft, NULL);
    return GDK_EVENT_STOP;
  }
  if (modifiers & GDK_ALT_MASK || self->grip != MUSTER_GRIP_NONE)
    return GDK_EVENT_PROPAGATE;

  self->shows_cursor = TRUE;
  if (across != 0 || down != 0) {
    move_cursor (self, across, down, modifiers);
  } else if (step != 0 && !(modifiers & GDK_CONTROL_MASK)) {
    muster_combat_draft_select_next (self->draft, step);
  } else if ((key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) && effect != NULL) {
    MusterBattleAction action = muster_area_effect_to_action (effect);

    muster_battle_board_act (self->board, self->canvas, &action);
  } else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) {
    muster_combat_map_send (self, modifiers);
  } else if (key == GDK_KEY_space) {
    click (self, self->cursor, modifiers);
  } else if (key == GDK_KEY_Menu || (key == GDK_KEY_F10 && modifiers & GDK_SHIFT_MASK)) {
    muster_combat_map_open_menu (self);
  } else {
    self->shows_cursor = showed_cursor;
    return GDK_EVENT_PROPAGATE;
  }

  gtk_widget_queue_draw (self->canvas);

  return GDK_EVENT_STOP;
}

void
muster_combat_map_add_controllers (MusterCombatMap *self)
{
  GtkEventController *drag = g_object_new (GTK_TYPE_GESTURE_DRAG, "button", 0, NULL);
  GtkEventController *menu =
    g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begin_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update_cb), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_end_cb), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (cancel_cb), self);
  g_signal_connect_swapped (menu, "pressed", G_CALLBACK (right_clicked_cb), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);

  gtk_widget_add_controller (self->canvas, drag);
  gtk_widget_add_controller (self->canvas, menu);
  gtk_widget_add_controller (self->canvas, keys);
}
