/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-army-drag.h"
#include "muster-chart-view-private.h"

static const char *const move_actions[MUSTER_N_MOVE_KINDS] = { "chart.move", "chart.swap" };

static GtkWidget *
get_scroller (MusterChartView *self)
{
  return gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_SCROLLED_WINDOW);
}

static GtkAdjustment *
get_adjustment (MusterChartView *self)
{
  return gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (get_scroller (self)));
}

/* The innermost box at a point, or NULL. */
static const MusterChartBox *
find_box (MusterChartView *self, double x, double y, gboolean with_commanders)
{
  for (guint i = self->boxes ? self->boxes->len : 0; i > 0; i--) {
    const MusterChartBox *box = muster_chart_view_get_box (self, i - 1);
    graphene_rect_t area = muster_chart_view_get_area (self, box);

    if ((with_commanders || !box->is_commander) &&
        graphene_rect_contains_point (&area, &GRAPHENE_POINT_INIT ((float) x, (float) y)))
      return box;
  }

  return NULL;
}

static gconstpointer
grasp (GtkWidget *widget, double x, double y)
{
  const MusterChartBox *box = find_box (MUSTER_CHART_VIEW (widget), x, y, TRUE);

  return box ? muster_chart_view_get_record (MUSTER_CHART_VIEW (widget), box) : NULL;
}

/* Selecting */

static void
scroll_to_selection_cb (MusterChartView *self)
{
  graphene_point_t top;
  graphene_rect_t area;
  double y;

  if (!muster_chart_view_locate (self, muster_army_board_get_selected (self->board), &area) ||
      !gtk_widget_compute_point (GTK_WIDGET (self), get_scroller (self), &area.origin, &top))
    return;

  y = gtk_adjustment_get_value (get_adjustment (self)) + top.y;
  gtk_adjustment_clamp_page (get_adjustment (self), y, y + area.size.height);
}

static void
move_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterChartView *self = MUSTER_CHART_VIEW (widget);
  MusterMoveKind kind = g_str_equal (action, move_actions[MUSTER_MOVE_KIND_SWAP]);
  graphene_rect_t area;

  if (!muster_move_picker_applies (self->board, kind) ||
      !muster_chart_view_locate (self, muster_army_board_get_selected (self->board), &area))
    return;

  if (self->pickers[kind] == NULL) {
    self->pickers[kind] = muster_move_picker_new (self->board, kind);
    gtk_widget_set_parent (self->pickers[kind], widget);
  }

  gtk_popover_set_pointing_to (GTK_POPOVER (self->pickers[kind]),
                               &(GdkRectangle){ (int) area.origin.x, (int) area.origin.y,
                                                (int) area.size.width, (int) area.size.height });
  gtk_popover_popup (GTK_POPOVER (self->pickers[kind]));
}

/* On release, so that pressing one of several can begin a drag of them all. */
static void
released_cb (MusterChartView *self, int n_presses, double x, double y, GtkEventController *click)
{
  gconstpointer record = grasp (GTK_WIDGET (self), x, y);
  gboolean asks_menu =
    gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (click)) == GDK_BUTTON_SECONDARY;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (gtk_event_controller_get_current_event_state (click) & (GDK_CONTROL_MASK | GDK_SHIFT_MASK))
    muster_army_board_toggle (self->board, record);
  else if (!asks_menu || !muster_army_board_is_selected (self->board, record))
    muster_army_board_select (self->board, record);

  if (asks_menu)
    gtk_widget_activate_action (GTK_WIDGET (self), move_actions[MUSTER_MOVE_KIND_GO], NULL);
}

/* The arrows go through the units in the order of the drawing. With Shift, each is added. */
static gboolean
key_pressed_cb (MusterChartView *self, guint key, guint code, GdkModifierType state)
{
  int step =
    (key == GDK_KEY_Down || key == GDK_KEY_Right) - (key == GDK_KEY_Up || key == GDK_KEY_Left);
  g_autoptr (GPtrArray) records = g_ptr_array_new ();
  guint place;

  for (guint i = 0; step != 0 && self->boxes != NULL && i < self->boxes->len; i++) {
    gconstpointer record = muster_chart_view_get_record (self, muster_chart_view_get_box (self, i));

    if (record != NULL && !g_ptr_array_find (records, record, NULL))
      g_ptr_array_add (records, (gpointer) record);
  }

  if (records->len == 0 || !gtk_widget_has_focus (GTK_WIDGET (self)))
    return GDK_EVENT_PROPAGATE;

  place = g_ptr_array_find (records, muster_army_board_get_selected (self->board), &place)
            ? (guint) CLAMP ((int) place + step, 0, (int) records->len - 1)
            : 0;
  if (!(state & GDK_SHIFT_MASK))
    muster_army_board_select (self->board, records->pdata[place]);
  else if (!muster_army_board_is_selected (self->board, records->pdata[place]))
    muster_army_board_toggle (self->board, records->pdata[place]);
  scroll_to_selection_cb (self);

  return GDK_EVENT_STOP;
}

static gboolean
query_tooltip_cb (MusterChartView *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  const MusterChartBox *box = find_box (self, x, y, FALSE);
  const MusterArmyNode *node =
    box ? muster_army_board_lookup (self->board, muster_chart_view_get_record (self, box)) : NULL;

  gtk_tooltip_set_text (tooltip, node ? node->warnings : NULL);

  return node != NULL && node->warnings != NULL;
}

/* Dragging */

/* Between its units, any panel but a field force's is Paris. */
static gboolean
is_place (MusterChartView *self, const MusterChartBox *box)
{
  return box != NULL && !box->is_commander && !box->node->is_field_force &&
         !muster_army_board_is_dragged (self->board, muster_chart_view_get_record (self, box));
}

static void
aim_at (MusterChartView *self, const MusterChartBox *box)
{
  if (!is_place (self, box))
    box = NULL;
  if (self->aimed != box)
    gtk_widget_queue_draw (GTK_WIDGET (self));

  self->aimed = box;
  muster_army_board_aim (self->board, box ? GTK_WIDGET (self) : NULL,
                         box ? muster_chart_view_get_record (self, box) : NULL);
}

static gboolean
tick_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  MusterChartView *self = MUSTER_CHART_VIEW (widget);
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  graphene_point_t point;

  if (gtk_widget_compute_point (get_scroller (self), widget, &self->pointer, &point))
    aim_at (self, find_box (self, point.x, point.y, FALSE));
  if (self->last_frame != 0)
    muster_army_drag_scroll (get_adjustment (self), self->pointer.y,
                             (double) (now - self->last_frame) / G_TIME_SPAN_SECOND);
  self->last_frame = now;

  return G_SOURCE_CONTINUE;
}

static void
stop_hovering_cb (MusterChartView *self)
{
  if (self->tick_id != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick_id);

  self->tick_id = 0;
  self->last_frame = 0;
  self->aimed = NULL;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static GdkDragAction
motion_cb (MusterChartView *self, double x, double y)
{
  if (gtk_widget_compute_point (GTK_WIDGET (self), get_scroller (self),
                                &GRAPHENE_POINT_INIT ((float) x, (float) y), &self->pointer) &&
      self->tick_id == 0)
    self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), tick_cb, NULL, NULL);
  aim_at (self, find_box (self, x, y, FALSE));

  return GDK_ACTION_MOVE;
}

static gboolean
drop_cb (MusterChartView *self, const GValue *value, double x, double y)
{
  const MusterChartBox *box = find_box (self, x, y, FALSE);

  stop_hovering_cb (self);

  return is_place (self, box) &&
         muster_army_board_move_all (self->board, GTK_WIDGET (self),
                                     muster_chart_view_get_record (self, box));
}

static void
drag_changed_cb (MusterChartView *self)
{
  gboolean is_dragging = self->boxes != NULL && muster_army_board_get_dragged (self->board) != NULL;

  stop_hovering_cb (self);
  g_array_set_size (self->verdicts, 0);

  for (guint i = 0; is_dragging && i < self->boxes->len; i++) {
    const MusterChartBox *box = muster_chart_view_get_box (self, i);
    g_auto (MusterJudgement) judgement = { MUSTER_VERDICT_IMPOSSIBLE };

    if (is_place (self, box))
      judgement =
        muster_army_board_judge_all (self->board, muster_chart_view_get_record (self, box));
    g_array_append_val (self->verdicts, judgement.verdict);
  }
}

static void
attach_drags (MusterChartView *self)
{
  GtkDropTarget *target = muster_army_board_create_drop_target (self->board);

  muster_army_drag_attach_source (self->board, GTK_WIDGET (self), grasp);

  g_signal_connect_swapped (target, "enter", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (target, "motion", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (target, "leave", G_CALLBACK (stop_hovering_cb), self);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (drop_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));

  g_signal_connect_object (self->board, "drag-changed", G_CALLBACK (drag_changed_cb), self,
                           G_CONNECT_SWAPPED);
}

void
muster_chart_view_class_init_input (GtkWidgetClass *widget_class)
{
  for (MusterMoveKind kind = 0; kind < MUSTER_N_MOVE_KINDS; kind++)
    gtk_widget_class_install_action (widget_class, move_actions[kind], NULL, move_cb);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_m, GDK_CONTROL_MASK, "chart.move",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_m, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                       "chart.swap", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Menu, 0, "chart.move", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, "chart.move",
                                       NULL);
}

void
muster_chart_view_attach_input (MusterChartView *self)
{
  GtkGesture *click = gtk_gesture_click_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), 0);
  g_signal_connect_swapped (click, "released", G_CALLBACK (released_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);

  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
  g_signal_connect (self, "query-tooltip", G_CALLBACK (query_tooltip_cb), NULL);
  g_signal_connect_object (self->board, "revealed", G_CALLBACK (scroll_to_selection_cb), self,
                           G_CONNECT_SWAPPED);

  if (!muster_army_board_is_past (self->board))
    attach_drags (self);
}
