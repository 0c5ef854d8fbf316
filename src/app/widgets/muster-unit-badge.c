/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-unit-badge.h"

#include "muster-glossary.h"

/* The share of the width that shows the facings. */
#define BAND 0.18

typedef struct {
  gboolean is_shown;
  MusterLevel level;
  MusterArm arm;
  GdkRGBA coat;
  GdkRGBA facings;
} Look;

struct _MusterUnitBadge {
  GtkWidget parent_instance;

  Look look;
};

G_DEFINE_FINAL_TYPE (MusterUnitBadge, muster_unit_badge, GTK_TYPE_WIDGET)

static void
add_line (cairo_t *cr, double x1, double y1, double x2, double y2)
{
  cairo_move_to (cr, x1, y1);
  cairo_line_to (cr, x2, y2);
}

/* A saltire for foot, one bend for horse, and for dragoons a bend and a half. */
static void
draw_colours (const Look *look, cairo_t *cr, double width, double height)
{
  double band = (int) (width * BAND);
  double ink =
    0.3 * look->coat.red + 0.6 * look->coat.green + 0.1 * look->coat.blue > 0.55 ? 0.1 : 1;

  gdk_cairo_set_source_rgba (cr, &look->coat);
  cairo_paint (cr);

  add_line (cr, band, height, width, 0);
  if (look->arm == MUSTER_ARM_INFANTRY)
    add_line (cr, band, 0, width, height);
  else if (look->arm == MUSTER_ARM_DRAGOONS)
    add_line (cr, band, 0, (band + width) / 2, height / 2);
  cairo_set_source_rgb (cr, ink, ink, ink);
  cairo_stroke (cr);

  gdk_cairo_set_source_rgba (cr, &look->facings);
  cairo_rectangle (cr, 0, 0, band, height);
  cairo_fill (cr);
}

/* One cross for a brigade, and one more for each level above. */
static void
draw_echelon (const Look *look, cairo_t *cr, double width, double height)
{
  int n_marks = MUSTER_LEVEL_REGIMENT - (int) look->level;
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
  const Look *look = &MUSTER_UNIT_BADGE (widget)->look;
  float width = (float) gtk_widget_get_width (widget);
  float height = (float) gtk_widget_get_height (widget);
  GdkRGBA ink;
  cairo_t *cr;

  if (!look->is_shown)
    return;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &ink);
  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  cairo_set_line_width (cr, height / 14);
  gdk_cairo_set_source_rgba (cr, &ink);

  if (look->level >= MUSTER_LEVEL_REGIMENT)
    draw_colours (look, cr, width, height);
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
is_same_look (const Look *a, const Look *b)
{
  return a->is_shown == b->is_shown && a->level == b->level && a->arm == b->arm &&
         gdk_rgba_equal (&a->coat, &b->coat) && gdk_rgba_equal (&a->facings, &b->facings);
}

void
muster_unit_badge_set_unit (MusterUnitBadge *self, MusterGame *game, const MusterUnitData *unit)
{
  const MusterUnitData *regiment = muster_army_get_ancestor (game, unit, MUSTER_LEVEL_REGIMENT);
  Look look = { unit != NULL, unit ? unit->level : MUSTER_LEVEL_FRANCE };
  const char *term = muster_level_terms[look.level];

  g_return_if_fail (MUSTER_IS_UNIT_BADGE (self));

  if (regiment != NULL) {
    term = muster_arm_terms[regiment->arm];
    look.arm = regiment->arm;
    gdk_rgba_parse (&look.coat, regiment->coat ? regiment->coat : "grey");
    gdk_rgba_parse (&look.facings, regiment->facings ? regiment->facings : "grey");
  }

  if (is_same_look (&look, &self->look))
    return;

  self->look = look;
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), unit ? muster_term_get_label (term) : NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  unit ? muster_term_get_label (term) : "", -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
