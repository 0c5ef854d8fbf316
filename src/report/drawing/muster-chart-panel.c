/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-chart-panel.h"

#include <glib/gi18n-lib.h>

#include "muster-fonts.h"

#define TITLE_HEIGHT 24.0
#define FORMATION_HEIGHT 51.0
#define BRANCH_HEIGHT 12.0
#define REGIMENT_HEIGHT 35.0
#define MIN_COLUMN 130.0
#define MAX_COLUMN 190.0
#define GRID_COLUMNS 4
#define TIER_GAP 6.0
#define LEAST_SHRINKING 0.7
#define COMMANDER_HEIGHT 11.0
#define SYMBOL_WIDTH 25.0
#define SYMBOL_HEIGHT 16.0
#define BADGE_RADIUS 5.6
#define WHITE 0xffffff

typedef struct {
  cairo_t *cr;
  PangoLayout *layout; /* NULL if it only measures */
  double column;       /* the width of one stack of regiments */
  GArray *boxes;
} Pen;

MusterChartNode *
muster_chart_node_new (MusterChartNode *parent, const char *name, const char *commander)
{
  MusterChartNode *self = g_new0 (MusterChartNode, 1);

  self->name = g_strdelimit (g_strdup (name), "\r\n\t", ' ');
  self->commander = commander ? g_strdelimit (g_strdup (commander), "\r\n\t", ' ') : NULL;
  self->children = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_chart_node_free);
  if (parent != NULL)
    g_ptr_array_add (parent->children, self);

  return self;
}

void
muster_chart_node_free (MusterChartNode *self)
{
  g_free (self->name);
  g_free (self->commander);
  g_free (self->unit);
  g_free (self->player);
  g_ptr_array_unref (self->children);
  g_free (self);
}

static gboolean
is_formation (const MusterChartNode *node)
{
  return node->symbol == MUSTER_SYMBOL_HEADQUARTERS;
}

static int
count_regiments (const MusterChartNode *node)
{
  int count = 0;

  for (guint i = 0; i < node->children->len; i++)
    count += !is_formation (node->children->pdata[i]);

  return count;
}

/* How many stacks of regiments stand side by side under the formations of @node. */
static int
count_columns (const MusterChartNode *node)
{
  int count = 0;

  for (guint i = 0; i < node->children->len; i++) {
    const MusterChartNode *child = node->children->pdata[i];

    if (is_formation (child))
      count += MAX (count_columns (child), 1);
  }

  return count;
}

/* The height of the tallest formation of @node, with everything under it. */
static double
measure_formations (const MusterChartNode *node)
{
  double height = 0;

  for (guint i = 0; i < node->children->len; i++) {
    const MusterChartNode *child = node->children->pdata[i];
    double below = MAX (measure_formations (child), count_regiments (child) * REGIMENT_HEIGHT);

    if (is_formation (child))
      height = MAX (height, FORMATION_HEIGHT + (below > 0 ? BRANCH_HEIGHT + below : 0));
  }

  return height;
}

/* A tree too wide for the panel is drawn smaller. */
static double
get_tree_scale (const MusterChartNode *root)
{
  return MIN (MUSTER_FIGURE_WIDTH / (MAX (count_columns (root), 1) * MIN_COLUMN), 1);
}

/* The formations of @root stand in tiers, each with as many as fit side by side. This gives the one
 * that starts at its child @next, which it moves on. */
static GPtrArray *
list_tier (const MusterChartNode *root, guint *next)
{
  GPtrArray *tier = g_ptr_array_new ();
  int n_columns = 0;

  for (; *next < root->children->len; ++*next) {
    const MusterChartNode *child = root->children->pdata[*next];

    if (!is_formation (child))
      continue;

    n_columns += MAX (count_columns (child), 1);
    if (tier->len > 0 && n_columns > GRID_COLUMNS)
      break;
    g_ptr_array_add (tier, (gpointer) child);
  }

  return tier;
}

static double
measure_tier (const MusterChartNode *tier)
{
  return tier->children->len > 0 ? measure_formations (tier) * get_tree_scale (tier) + TIER_GAP : 0;
}

static double
measure_tiers (const MusterChartNode *root)
{
  double height = 0;

  for (guint next = 0; next < root->children->len;) {
    g_autoptr (GPtrArray) tier = list_tier (root, &next);

    height += measure_tier (&(MusterChartNode){ .children = tier });
  }

  return height;
}

double
muster_chart_panel_get_height (const MusterChartNode *root)
{
  int n_rows = (count_regiments (root) + GRID_COLUMNS - 1) / GRID_COLUMNS;

  return TITLE_HEIGHT + measure_tiers (root) + n_rows * REGIMENT_HEIGHT;
}

/* Readies @text in at most @n_lines of @width, and returns how many it takes. A long name is set
 * smaller rather than cut short. */
static int
set_text (Pen *pen, const char *text, double size, PangoStyle style, double width, int n_lines)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  double scale = 1;

  if (pen->layout == NULL)
    return 0;

  pango_font_description_set_family_static (font, MUSTER_SERIF);
  pango_font_description_set_style (font, style);
  pango_layout_set_width (pen->layout, pango_units_from_double (width));
  pango_layout_set_height (pen->layout, -n_lines);
  pango_layout_set_text (pen->layout, text, -1);

  do {
    pango_font_description_set_absolute_size (font, scale * size * PANGO_SCALE);
    pango_layout_set_font_description (pen->layout, font);
    scale -= 0.05;
  } while (scale >= LEAST_SHRINKING && pango_layout_is_ellipsized (pen->layout));

  return MIN (pango_layout_get_line_count (pen->layout), n_lines);
}

/* Shows a line of that text, with the share @anchor of its width to the left of @x. */
static void
show_line (Pen *pen, int index, double x, double baseline, double anchor)
{
  PangoLayoutLine *line;
  PangoRectangle extents;

  if (pen->layout == NULL)
    return;

  line = pango_layout_get_line_readonly (pen->layout, index);

  pango_layout_line_get_extents (line, NULL, &extents);
  cairo_move_to (pen->cr, x - anchor * pango_units_to_double (extents.width), baseline);
  pango_cairo_show_layout_line (pen->cr, line);
  cairo_new_path (pen->cr);
}

static void
stroke (Pen *pen, double x1, double y1, double x2, double y2)
{
  cairo_move_to (pen->cr, x1, y1);
  cairo_line_to (pen->cr, x2, y2);
  cairo_stroke (pen->cr);
}

static guint32
get_contrasting_ink (guint32 colour)
{
  guint luma = 3 * (colour >> 16 & 0xff) + 6 * (colour >> 8 & 0xff) + (colour & 0xff);

  return luma > 1400 ? MUSTER_INK_BLACK : WHITE;
}

static void
draw_colours (Pen *pen, const MusterChartNode *node, double x, double y)
{
  double band = 3.5;
  double right = x + SYMBOL_WIDTH;
  double bottom = y + SYMBOL_HEIGHT;

  cairo_save (pen->cr);
  cairo_rectangle (pen->cr, x, y, SYMBOL_WIDTH, SYMBOL_HEIGHT);
  cairo_clip_preserve (pen->cr);
  muster_ink_apply (node->coat, pen->cr);
  cairo_fill (pen->cr);

  /* Map symbols: a saltire for foot, one bend for horse, and for dragoons a bend and a half. */
  muster_ink_apply (get_contrasting_ink (node->coat), pen->cr);
  cairo_set_line_width (pen->cr, 1.1);
  stroke (pen, x + band, bottom, right, y);
  if (node->symbol == MUSTER_SYMBOL_INFANTRY)
    stroke (pen, x + band, y, right, bottom);
  else if (node->symbol == MUSTER_SYMBOL_DRAGOONS)
    stroke (pen, x + band, y, (x + band + right) / 2, (y + bottom) / 2);

  muster_ink_apply (node->facings, pen->cr);
  cairo_rectangle (pen->cr, x, y, band, SYMBOL_HEIGHT);
  cairo_fill (pen->cr);
  cairo_restore (pen->cr);

  stroke (pen, x + band, y, x + band, bottom);
}

void
muster_chart_node_draw_colours (const MusterChartNode *self,
                                cairo_t *cr,
                                double width,
                                double height)
{
  cairo_save (cr);
  cairo_scale (cr, width / SYMBOL_WIDTH, height / SYMBOL_HEIGHT);
  cairo_set_line_width (cr, 0.5);
  draw_colours (&(Pen){ cr }, self, 0, 0);
  cairo_restore (cr);
}

static void
draw_result (Pen *pen, int result, double x, double y)
{
  static const guint32 inks[] = { 0x1b6b3a, 0x3f7d34, 0x6f7a22, 0x9a6a12, 0xb04a17, 0x8c1d18 };
  g_autofree char *number = g_strdup_printf ("%d", result);

  cairo_save (pen->cr);
  cairo_arc (pen->cr, x, y, BADGE_RADIUS, 0, 2 * G_PI);
  muster_ink_apply (inks[MIN (result, (int) G_N_ELEMENTS (inks)) - 1], pen->cr);
  cairo_fill_preserve (pen->cr);
  muster_ink_apply (WHITE, pen->cr);
  cairo_stroke (pen->cr);
  set_text (pen, number, 10, PANGO_STYLE_NORMAL, MIN_COLUMN, 1);
  show_line (pen, 0, x, y + 3.1, 0.5);
  cairo_restore (pen->cr);
}

/* (@x, @y) is the top left corner of the frame. */
static void
draw_symbol (Pen *pen, const MusterChartNode *node, double x, double y)
{
  int n_marks = (int) strlen (node->echelon);

  for (int i = 0; i < n_marks; i++) {
    double slant = node->echelon[i] == 'X' ? 1.8 : 0;
    double middle = x + SYMBOL_WIDTH / 2 + (i - (n_marks - 1) / 2.0) * (slant + 3.2);

    stroke (pen, middle - slant, y - 6, middle + slant, y - 2);
    if (slant > 0)
      stroke (pen, middle + slant, y - 6, middle - slant, y - 2);
  }

  if (is_formation (node))
    muster_draw_lily (pen->cr, x + SYMBOL_WIDTH / 2, y + 2, SYMBOL_HEIGHT - 4);
  else
    draw_colours (pen, node, x, y);

  cairo_rectangle (pen->cr, x, y, SYMBOL_WIDTH, SYMBOL_HEIGHT);
  cairo_stroke (pen->cr);

  if (node->result > 0)
    draw_result (pen, node->result, x + SYMBOL_WIDTH + 1, y + SYMBOL_HEIGHT - 1);
}

static void
note_box (Pen *pen, MusterChartBox box)
{
  if (pen->boxes == NULL || (box.is_commander && box.node->player == NULL))
    return;

  cairo_user_to_device (pen->cr, &box.area.x, &box.area.y);
  cairo_user_to_device_distance (pen->cr, &box.area.width, &box.area.height);
  g_array_append_val (pen->boxes, box);
}

static void
draw_regiment (Pen *pen, const MusterChartNode *node, double x, double y, double width)
{
  double indent = SYMBOL_WIDTH + BADGE_RADIUS + 3.5;
  double leading = 9.6;
  int n_lines;
  double baseline;

  note_box (pen, (MusterChartBox){ node, { x - 2, y, width + 2, REGIMENT_HEIGHT } });
  note_box (pen, (MusterChartBox){
                   node,
                   { x + indent - 1, y + REGIMENT_HEIGHT / 2, width - indent, REGIMENT_HEIGHT / 2 },
                   TRUE });

  draw_symbol (pen, node, x, y + (REGIMENT_HEIGHT - SYMBOL_HEIGHT) / 2);

  n_lines = set_text (pen, node->name, 9.5, PANGO_STYLE_NORMAL, width - indent, 2);
  baseline = y + (REGIMENT_HEIGHT - leading * (n_lines + (node->commander != NULL))) / 2 + 7;
  for (int i = 0; i < n_lines; i++)
    show_line (pen, i, x + indent, baseline + i * leading, 0);

  if (node->commander != NULL) {
    set_text (pen, node->commander, 8.5, PANGO_STYLE_ITALIC, width - indent, 1);
    show_line (pen, 0, x + indent, baseline + n_lines * leading, 0);
  }
}

static void
draw_formations (Pen *pen, const MusterChartNode *node, double x, double y, double stem);

/* Draws @node and all under it in the columns from @x to @x + @width. */
static void
draw_formation (Pen *pen, const MusterChartNode *node, double x, double y, double width)
{
  double middle = x + width / 2;
  double bar = y + FORMATION_HEIGHT + BRANCH_HEIGHT / 2;
  double top = y + FORMATION_HEIGHT + BRANCH_HEIGHT;
  double spine = x + 2;

  note_box (pen, (MusterChartBox){
                   node, { middle - pen->column / 2 + 2, y, pen->column - 4, FORMATION_HEIGHT } });
  note_box (
    pen, (MusterChartBox){ node,
                           { middle - pen->column / 2 + 2, y + FORMATION_HEIGHT - COMMANDER_HEIGHT,
                             pen->column - 4, COMMANDER_HEIGHT },
                           TRUE });

  draw_symbol (pen, node, middle - SYMBOL_WIDTH / 2, y + 8);
  set_text (pen, node->name, 11, PANGO_STYLE_NORMAL, width - 6, 1);
  show_line (pen, 0, middle, y + 37.5, 0.5);
  set_text (pen, node->commander ? node->commander : "", 8.5, PANGO_STYLE_ITALIC, width - 6, 1);
  show_line (pen, 0, middle, y + 47, 0.5);

  if (node->children->len > 0)
    stroke (pen, middle, y + FORMATION_HEIGHT, middle, bar);
  draw_formations (pen, node, x, top, middle);

  if (count_regiments (node) == 0)
    return;

  for (guint i = 0; i < node->children->len; i++) {
    stroke (pen, spine, top + REGIMENT_HEIGHT / 2, spine + 5, top + REGIMENT_HEIGHT / 2);
    draw_regiment (pen, node->children->pdata[i], spine + 5, top, width - 8);
    top += REGIMENT_HEIGHT;
  }
  stroke (pen, middle, bar, spine, bar);
  stroke (pen, spine, bar, spine, top - REGIMENT_HEIGHT / 2);
}

/* Draws the formations of @node side by side, joined to @stem unless that is 0. */
static void
draw_formations (Pen *pen, const MusterChartNode *node, double x, double y, double stem)
{
  for (guint i = 0; i < node->children->len; i++) {
    const MusterChartNode *child = node->children->pdata[i];
    double width = MAX (count_columns (child), 1) * pen->column;

    if (!is_formation (child))
      continue;

    if (stem > 0) {
      stroke (pen, stem, y - BRANCH_HEIGHT / 2, x + width / 2, y - BRANCH_HEIGHT / 2);
      stroke (pen, x + width / 2, y - BRANCH_HEIGHT / 2, x + width / 2, y - 1);
    }
    draw_formation (pen, child, x, y, width);
    x += width;
  }
}

static void
draw_tier (Pen *pen, const MusterChartNode *root, double top)
{
  double scale = get_tree_scale (root);
  int n_columns = MAX (count_columns (root), 1);

  pen->column = CLAMP (MUSTER_FIGURE_WIDTH / n_columns, MIN_COLUMN, MAX_COLUMN);

  cairo_save (pen->cr);
  cairo_translate (pen->cr, (MUSTER_FIGURE_WIDTH - n_columns * pen->column * scale) / 2, top);
  cairo_scale (pen->cr, scale, scale);
  draw_formations (pen, root, 0, 0, 0);
  cairo_restore (pen->cr);
}

static void
draw_tree (Pen *pen, const MusterChartNode *root)
{
  double top = TITLE_HEIGHT;

  for (guint next = 0; next < root->children->len;) {
    g_autoptr (GPtrArray) formations = list_tier (root, &next);
    MusterChartNode tier = { .children = formations };

    draw_tier (pen, &tier, top);
    top += measure_tier (&tier);
  }
}

/* Regiments outside any brigade stand in rows under the tree. */
static void
draw_loose_regiments (Pen *pen, const MusterChartNode *root)
{
  double top = TITLE_HEIGHT + measure_tiers (root);
  double width = MUSTER_FIGURE_WIDTH / GRID_COLUMNS;
  int place = 0;

  for (guint i = 0; i < root->children->len; i++) {
    int row = place / GRID_COLUMNS;

    if (is_formation (root->children->pdata[i]))
      continue;

    draw_regiment (pen, root->children->pdata[i], 1 + place % GRID_COLUMNS * width,
                   top + row * REGIMENT_HEIGHT, width - 4);
    place++;
  }
}

void
muster_chart_panel_draw (const MusterChartNode *root, cairo_t *cr)
{
  PangoContext *context = muster_fonts_create_context ();
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  Pen pen = { cr, pango_layout_new (context) };

  pango_attr_list_insert (attributes, pango_attr_font_features_new ("lnum"));
  pango_layout_set_attributes (pen.layout, attributes);
  pango_layout_set_ellipsize (pen.layout, PANGO_ELLIPSIZE_END);

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_SQUARE);
  cairo_set_line_width (cr, 0.4);
  set_text (&pen, root->name, 13, PANGO_STYLE_ITALIC, MUSTER_FIGURE_WIDTH, 1);
  show_line (&pen, 0, 1, 13, 0);
  stroke (&pen, 0, 18, MUSTER_FIGURE_WIDTH, 18);

  cairo_set_line_width (cr, 0.6);
  draw_tree (&pen, root);
  draw_loose_regiments (&pen, root);
  cairo_restore (cr);

  g_object_unref (pen.layout);
  g_object_unref (context);
}

void
muster_chart_panel_list_boxes (const MusterChartNode *root, double y, GArray *boxes)
{
  cairo_surface_t *nowhere = cairo_image_surface_create (CAIRO_FORMAT_A1, 0, 0);
  Pen pen = { cairo_create (nowhere), .boxes = boxes };

  cairo_translate (pen.cr, 0, y);
  note_box (&pen, (MusterChartBox){
                    root, { 0, 0, MUSTER_FIGURE_WIDTH, muster_chart_panel_get_height (root) } });
  draw_tree (&pen, root);
  draw_loose_regiments (&pen, root);

  cairo_destroy (pen.cr);
  cairo_surface_destroy (nowhere);
}

static void
describe_children (GString *text, const MusterChartNode *node, int depth)
{
  for (guint i = 0; i < node->children->len; i++) {
    const MusterChartNode *child = node->children->pdata[i];

    g_string_append_printf (text, "\n%*s%s", 2 * depth, "", child->name);
    if (child->commander != NULL)
      g_string_append_printf (text, " (%s)", child->commander);
    if (child->result > 0) {
      g_string_append (text, " · ");
      g_string_append_printf (text, _ ("Result %d"), child->result);
    }
    describe_children (text, child, depth + 1);
  }
}

char *
muster_chart_panel_dup_text (const MusterChartNode *root)
{
  GString *text = g_string_new (root->name);

  describe_children (text, root, 1);

  return g_string_free (text, FALSE);
}
