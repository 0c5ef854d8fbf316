/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-unit-badge.h"

#include "muster-army-chart.h"
#include "muster-terms.h"
#include "muster-tooltip.h"

struct _MusterUnitBadge {
  GtkWidget parent_instance;

  MusterChartNode look; /* with no echelon while it is blank */
};

G_DEFINE_FINAL_TYPE (MusterUnitBadge, muster_unit_badge, GTK_TYPE_WIDGET)

static void
add_line (cairo_t *cr, double x1, double y1, double x2, double y2)
{
  cairo_move_to (cr, x1, y1);
  cairo_line_to (cr, x2, y2);
}

static void
draw_echelon (const MusterChartNode *look, cairo_t *cr, double width, double height)
{
  int n_marks = (int) strlen (look->echelon);
  double pitch = width / MAX (n_marks + 0.8, 4);
  double across = pitch * 0.33, up = height * 0.2;

  for (int i = 0; i < n_marks; i++) {
    double x = width / 2 + (i - (n_marks - 1) / 2.0) * pitch;

    add_line (cr, x - across, height / 2 - up, x + across, height / 2 + up);
    add_line (cr, x + across, height / 2 - up, x - across, height / 2 + up);
  }
  cairo_stroke (cr);
}

static void
muster_unit_badge_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const MusterChartNode *look = &MUSTER_UNIT_BADGE (widget)->look;
  float width = (float) gtk_widget_get_width (widget);
  float height = (float) gtk_widget_get_height (widget);
  GdkRGBA ink;
  cairo_t *cr;

  if (look->echelon == NULL)
    return;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &ink);
  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  cairo_set_line_width (cr, height / 14);
  gdk_cairo_set_source_rgba (cr, &ink);

  if (look->symbol != MUSTER_SYMBOL_HEADQUARTERS)
    muster_chart_node_draw_colours (look, cr, width, height);
  else
    draw_echelon (look, cr, width, height);

  gdk_cairo_set_source_rgba (cr, &ink);
  cairo_set_line_width (cr, 1);
  cairo_rectangle (cr, 0.5, 0.5, width - 1, height - 1);
  cairo_stroke (cr);
  cairo_destroy (cr);
}

static void
muster_unit_badge_class_init (MusterUnitBadgeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = muster_unit_badge_snapshot;

  gtk_widget_class_set_css_name (widget_class, "unitbadge");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
muster_unit_badge_init (MusterUnitBadge *self)
{
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

GtkWidget *
muster_unit_badge_new (void)
{
  return g_object_new (MUSTER_TYPE_UNIT_BADGE, NULL);
}

static gboolean
is_same_look (const MusterChartNode *a, const MusterChartNode *b)
{
  return a->echelon == b->echelon && a->symbol == b->symbol && a->coat == b->coat &&
         a->facings == b->facings;
}

void
muster_unit_badge_set_unit (MusterUnitBadge *self, MusterGame *game, const MusterUnitData *unit)
{
  const MusterUnitData *regiment = muster_army_get_ancestor (game, unit, MUSTER_LEVEL_REGIMENT);
  MusterChartNode look = { 0 };
  const char *label = NULL;

  g_return_if_fail (MUSTER_IS_UNIT_BADGE (self));

  if (unit != NULL) {
    muster_army_chart_set_symbol (&look, regiment ? regiment : unit);
    label = muster_term_get_label (regiment ? muster_arm_terms[regiment->arm]
                                            : muster_level_terms[unit->level]);
  }

  if (is_same_look (&look, &self->look))
    return;

  self->look = look;
  muster_widget_update_tooltip (GTK_WIDGET (self), label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  label ? label : "", -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
