/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-chart-view-private.h"

#define CORNER 6
#define OUTLINE 2
#define WASH_ALPHA 0.14F
#define STAR_SIZE 14

G_DEFINE_FINAL_TYPE (MusterChartView, muster_chart_view, GTK_TYPE_WIDGET)

static GtkSizeRequestMode
muster_chart_view_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
muster_chart_view_measure (GtkWidget *widget,
                           GtkOrientation orientation,
                           int for_size,
                           int *minimum,
                           int *natural,
                           int *minimum_baseline,
                           int *natural_baseline)
{
  MusterArmyChart *chart = MUSTER_CHART_VIEW (widget)->chart;

  if (orientation == GTK_ORIENTATION_VERTICAL && chart != NULL && for_size > 0)
    *minimum = *natural = (int) muster_army_chart_get_height (chart, for_size) + 1;
}

gconstpointer
muster_chart_view_get_record (MusterChartView *self, const MusterChartBox *box)
{
  MusterGame *game = muster_army_board_get_game (self->board);

  if (box->is_commander)
    return muster_sheet_lookup (game, box->node->player);

  return muster_army_lookup (game, box->node->unit);
}

graphene_rect_t
muster_chart_view_get_area (MusterChartView *self, const MusterChartBox *box)
{
  double scale = gtk_widget_get_width (GTK_WIDGET (self)) / MUSTER_FIGURE_WIDTH;

  return GRAPHENE_RECT_INIT ((float) (box->area.x * scale), (float) (box->area.y * scale),
                             (float) (box->area.width * scale), (float) (box->area.height * scale));
}

gboolean
muster_chart_view_locate (MusterChartView *self, gconstpointer record, graphene_rect_t *area)
{
  for (guint i = 0; record != NULL && self->boxes != NULL && i < self->boxes->len; i++) {
    if (muster_chart_view_get_record (self, muster_chart_view_get_box (self, i)) == record) {
      *area = muster_chart_view_get_area (self, muster_chart_view_get_box (self, i));
      return TRUE;
    }
  }

  return FALSE;
}

static GdkRGBA
get_colour (MusterChartView *self, const char *name)
{
  GdkRGBA colour = self->ink;

  gtk_style_context_lookup_color (gtk_widget_get_style_context (GTK_WIDGET (self)), name, &colour);

  return colour;
}

static void
mark (GtkSnapshot *snapshot, const graphene_rect_t *area, GdkRGBA colour, float outline)
{
  GskRoundedRect rounded;

  gsk_rounded_rect_init_from_rect (&rounded, area, CORNER);
  if (outline > 0)
    gtk_snapshot_append_border (snapshot, &rounded, (float[]){ outline, outline, outline, outline },
                                (GdkRGBA[]){ colour, colour, colour, colour });

  colour.alpha *= WASH_ALPHA;
  gtk_snapshot_push_rounded_clip (snapshot, &rounded);
  gtk_snapshot_append_color (snapshot, &colour, area);
  gtk_snapshot_pop (snapshot);
}

static void
mark_change (MusterChartView *self, GtkSnapshot *snapshot, const graphene_rect_t *area)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GdkRGBA colour = get_colour (self, "warning_color");
  g_autoptr (GtkIconPaintable) star = gtk_icon_theme_lookup_icon (
    gtk_icon_theme_get_for_display (gtk_widget_get_display (widget)), MUSTER_CHANGE_ICON, NULL,
    STAR_SIZE, gtk_widget_get_scale_factor (widget), GTK_TEXT_DIR_NONE, 0);

  mark (snapshot, area, colour, 0);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
    snapshot, &GRAPHENE_POINT_INIT (area->origin.x + area->size.width - STAR_SIZE - OUTLINE,
                                    area->origin.y + OUTLINE));
  gtk_symbolic_paintable_snapshot_symbolic (GTK_SYMBOLIC_PAINTABLE (star), snapshot, STAR_SIZE,
                                            STAR_SIZE, &colour, 1);
  gtk_snapshot_restore (snapshot);
}

static void
mark_box (MusterChartView *self, GtkSnapshot *snapshot, guint index)
{
  static const char *const verdict_colours[] = { "success_color", "warning_color", "error_color" };
  const MusterChartBox *box = muster_chart_view_get_box (self, index);
  gconstpointer record = muster_chart_view_get_record (self, box);
  const MusterArmyNode *node = muster_army_board_lookup (self->board, record);
  graphene_rect_t area = muster_chart_view_get_area (self, box);
  MusterVerdict verdict = index < self->verdicts->len
                            ? g_array_index (self->verdicts, MusterVerdict, index)
                            : MUSTER_VERDICT_IMPOSSIBLE;

  if (muster_army_board_is_past (self->board) && !box->is_commander && node != NULL &&
      node->warnings != NULL)
    mark_change (self, snapshot, &area);

  if (box == self->aimed)
    mark (snapshot, &area, get_colour (self, verdict_colours[verdict]), OUTLINE);
  else if (muster_army_board_is_selected (self->board, record))
    mark (snapshot, &area, get_colour (self, "accent_color"),
          gtk_widget_has_visible_focus (GTK_WIDGET (self)) ? OUTLINE : 1);
  else if (verdict != MUSTER_VERDICT_IMPOSSIBLE && record != NULL)
    mark (snapshot, &area, get_colour (self, "accent_color"), 0);
}

static void
muster_chart_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MusterChartView *self = MUSTER_CHART_VIEW (widget);
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (widget),
                                               (float) gtk_widget_get_height (widget));
  GdkRGBA ink;

  if (self->chart == NULL || bounds.size.width <= 0)
    return;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &ink);
  if (self->drawing == NULL || !gdk_rgba_equal (&ink, &self->ink)) {
    cairo_t *cr;

    g_clear_pointer (&self->drawing, gsk_render_node_unref);
    self->drawing = gsk_cairo_node_new (&bounds);
    self->ink = ink;
    cr = gsk_cairo_node_get_draw_context (self->drawing);
    gdk_cairo_set_source_rgba (cr, &ink);
    muster_army_chart_draw (self->chart, cr, bounds.size.width);
    cairo_destroy (cr);
  }

  for (guint i = 0; i < self->boxes->len; i++)
    mark_box (self, snapshot, i);
  gtk_snapshot_append_node (snapshot, self->drawing);
}

static void
muster_chart_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MusterChartView *self = MUSTER_CHART_VIEW (widget);

  g_clear_pointer (&self->drawing, gsk_render_node_unref);
  for (MusterMoveKind kind = 0; kind < MUSTER_N_MOVE_KINDS; kind++)
    if (self->pickers[kind] != NULL)
      gtk_popover_present (GTK_POPOVER (self->pickers[kind]));
}

static void
forget_chart (MusterChartView *self)
{
  self->aimed = NULL;
  g_clear_pointer (&self->drawing, gsk_render_node_unref);
  g_clear_pointer (&self->boxes, g_array_unref);
  g_clear_pointer (&self->chart, muster_army_chart_unref);
}

static void
update_cb (MusterChartView *self)
{
  g_autofree char *text = NULL;

  forget_chart (self);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  self->chart = muster_army_chart_new (
    muster_army_board_get_game (self->board), muster_army_board_get_season (self->board),
    muster_army_board_is_past (self->board) ? MUSTER_CHART_RESERVES : MUSTER_CHART_WHOLE);
  self->boxes = muster_army_chart_list_boxes (self->chart);

  text = muster_army_chart_dup_text (self->chart);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                  -1);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
muster_chart_view_dispose (GObject *object)
{
  MusterChartView *self = MUSTER_CHART_VIEW (object);

  for (MusterMoveKind kind = 0; kind < MUSTER_N_MOVE_KINDS; kind++)
    g_clear_pointer (&self->pickers[kind], gtk_widget_unparent);

  G_OBJECT_CLASS (muster_chart_view_parent_class)->dispose (object);
}

static void
muster_chart_view_finalize (GObject *object)
{
  MusterChartView *self = MUSTER_CHART_VIEW (object);

  forget_chart (self);
  g_array_unref (self->verdicts);
  g_clear_object (&self->board);

  G_OBJECT_CLASS (muster_chart_view_parent_class)->finalize (object);
}

static void
muster_chart_view_class_init (MusterChartViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_chart_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = muster_chart_view_finalize;
  widget_class->get_request_mode = muster_chart_view_get_request_mode;
  widget_class->measure = muster_chart_view_measure;
  widget_class->size_allocate = muster_chart_view_size_allocate;
  widget_class->snapshot = muster_chart_view_snapshot;

  gtk_widget_class_set_css_name (widget_class, "armychart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  muster_chart_view_class_init_input (widget_class);
}

static void
muster_chart_view_init (MusterChartView *self)
{
  self->verdicts = g_array_new (FALSE, FALSE, sizeof (MusterVerdict));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

void
muster_chart_view_attach (MusterChartView *self, MusterArmyBoard *board)
{
  self->board = g_object_ref (board);
  g_signal_connect_after (self, "map", G_CALLBACK (update_cb), NULL);
  g_signal_connect_object (board, "changed", G_CALLBACK (update_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "selected", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  muster_chart_view_attach_input (self);
}
