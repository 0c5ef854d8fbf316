/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-marked-view.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define SIGN_SIZE 14
#define SIGN_MARGIN 5
#define NUMBER_SCALE 0.85

struct _MusterMarkedView {
  GtkTextView parent_instance;

  GtkTextTag *tags[MUSTER_N_MARKS];
  GtkTextTag *struck_tag;
  GtkTextTag *pointed_tag;
  int number_width;
};

static const struct {
  const char *icon;
  const char *colour;
  const char *style; /* gives that colour in the legend */
  const char *label;
} signs[MUSTER_N_MARKS] = {
  [MUSTER_MARK_PASSED] = { "list-remove-symbolic", "passed_color", "passed",
                           NC_ ("line of orders", "Passed over") },
  [MUSTER_MARK_READ] = { "object-select-symbolic", "success_color", "success",
                         NC_ ("line of orders", "Read") },
  [MUSTER_MARK_WARNED] = { "dialog-warning-symbolic", "warning_color" },
  [MUSTER_MARK_HELD] = { "view-conceal-symbolic", "held_color", "held",
                         NC_ ("line of orders", "Kept from print") },
  [MUSTER_MARK_UNREAD] = { "dialog-error-symbolic", "error_color", "error",
                           NC_ ("line of orders", "Unread") },
};

G_DEFINE_FINAL_TYPE (MusterMarkedView, muster_marked_view, GTK_TYPE_TEXT_VIEW)

static GtkTextBuffer *
get_buffer (MusterMarkedView *self)
{
  return gtk_text_view_get_buffer (GTK_TEXT_VIEW (self));
}

static GdkRGBA
get_colour (MusterMarkedView *self, const char *name)
{
  GdkRGBA colour = { 0, 0, 0, 1 };

  gtk_style_context_lookup_color (gtk_widget_get_style_context (GTK_WIDGET (self)), name, &colour);

  return colour;
}

static PangoLayout *
create_number (MusterMarkedView *self, int number)
{
  g_autofree char *text = g_strdup_printf ("%d", number);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoLayout *layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);

  pango_attr_list_insert (attributes, pango_attr_scale_new (NUMBER_SCALE));
  pango_layout_set_attributes (layout, attributes);

  return layout;
}

/* Those that a problem may cite stand out. */
static void
draw_number (MusterMarkedView *self, GtkSnapshot *snapshot, const GtkTextIter *line)
{
  int index = gtk_text_iter_get_line (line);
  MusterMark mark = muster_marked_view_get_mark (self, index);
  g_autoptr (PangoLayout) layout = create_number (self, index + 1);
  GdkRGBA ink =
    get_colour (self, signs[mark > MUSTER_MARK_READ ? mark : MUSTER_MARK_PASSED].colour);
  GdkRectangle place;
  int width, height, top;

  pango_layout_get_pixel_size (layout, &width, &height);
  gtk_text_view_get_iter_location (GTK_TEXT_VIEW (self), line, &place);
  top = place.y + (place.height - height) / 2;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (self->number_width - width, top));
  gtk_snapshot_append_layout (snapshot, layout, &ink);
  gtk_snapshot_restore (snapshot);
}

static void
draw_sign (MusterMarkedView *self, GtkSnapshot *snapshot, const GtkTextIter *line)
{
  GtkWidget *widget = GTK_WIDGET (self);
  MusterMark mark = muster_marked_view_get_mark (self, gtk_text_iter_get_line (line));
  g_autoptr (GtkIconPaintable) icon = NULL;
  GdkRectangle place;
  GdkRGBA ink;
  int top;

  if (mark == MUSTER_MARK_NONE)
    return;

  icon = gtk_icon_theme_lookup_icon (
    gtk_icon_theme_get_for_display (gtk_widget_get_display (widget)), signs[mark].icon, NULL,
    SIGN_SIZE, gtk_widget_get_scale_factor (widget), GTK_TEXT_DIR_NONE, 0);
  ink = get_colour (self, signs[mark].colour);
  gtk_text_view_get_iter_location (GTK_TEXT_VIEW (self), line, &place);
  top = place.y + (place.height - SIGN_SIZE) / 2;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (self->number_width + SIGN_MARGIN, top));
  gtk_symbolic_paintable_snapshot_symbolic (GTK_SYMBOLIC_PAINTABLE (icon), snapshot, SIGN_SIZE,
                                            SIGN_SIZE, (GdkRGBA[]){ ink, ink, ink, ink }, 4);
  gtk_snapshot_restore (snapshot);
}

static void
muster_marked_view_snapshot_layer (GtkTextView *view, GtkTextViewLayer layer, GtkSnapshot *snapshot)
{
  GtkTextIter line, last;
  GdkRectangle visible;

  if (layer != GTK_TEXT_VIEW_LAYER_ABOVE_TEXT)
    return;

  gtk_text_view_get_visible_rect (view, &visible);
  gtk_text_view_get_line_at_y (view, &line, visible.y, NULL);
  gtk_text_view_get_line_at_y (view, &last, visible.y + visible.height, NULL);
  do {
    draw_number (MUSTER_MARKED_VIEW (view), snapshot, &line);
    draw_sign (MUSTER_MARKED_VIEW (view), snapshot, &line);
  } while (gtk_text_iter_forward_line (&line) && gtk_text_iter_compare (&line, &last) <= 0);
}

/* A tag cannot take its colour from the style sheet. */
static void
update_grey (MusterMarkedView *self)
{
  gboolean is_dark = adw_style_manager_get_dark (adw_style_manager_get_default ());

  g_object_set (self->tags[MUSTER_MARK_PASSED], "foreground", is_dark ? "#9a9996" : "#6f6e73",
                NULL);
}

static void
muster_marked_view_class_init (MusterMarkedViewClass *klass)
{
  GTK_TEXT_VIEW_CLASS (klass)->snapshot_layer = muster_marked_view_snapshot_layer;
}

static void
muster_marked_view_init (MusterMarkedView *self)
{
  for (MusterMark mark = 0; mark < MUSTER_N_MARKS; mark++)
    self->tags[mark] = gtk_text_buffer_create_tag (get_buffer (self), NULL, NULL);

  /* Translucent, so that they suit the light and the dark alike. */
  g_object_set (self->tags[MUSTER_MARK_WARNED], "paragraph-background", "rgba(229,165,10,0.16)",
                NULL);
  g_object_set (self->tags[MUSTER_MARK_HELD], "paragraph-background", "rgba(145,65,172,0.18)",
                NULL);
  g_object_set (self->tags[MUSTER_MARK_UNREAD], "paragraph-background", "rgba(224,27,36,0.16)",
                "underline", PANGO_UNDERLINE_ERROR, NULL);
  g_object_set (self->tags[MUSTER_MARK_PASSED], "style", PANGO_STYLE_ITALIC, NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (update_grey), self, G_CONNECT_SWAPPED);
  update_grey (self);

  self->struck_tag =
    gtk_text_buffer_create_tag (get_buffer (self), NULL, "strikethrough", TRUE, NULL);
  self->pointed_tag =
    gtk_text_buffer_create_tag (get_buffer (self), NULL, "weight", PANGO_WEIGHT_BOLD,
                                "paragraph-background", "rgba(53,132,228,0.3)", NULL);
}

static void
update_margin (MusterMarkedView *self)
{
  g_autoptr (PangoLayout) widest =
    create_number (self, MAX (gtk_text_buffer_get_line_count (get_buffer (self)), 10));

  pango_layout_get_pixel_size (widest, &self->number_width, NULL);
  self->number_width += SIGN_MARGIN;
  gtk_text_view_set_left_margin (GTK_TEXT_VIEW (self),
                                 self->number_width + SIGN_SIZE + 2 * SIGN_MARGIN);
}

static void
tag_lines (MusterMarkedView *self, GtkTextTag *tag, int first, int last)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_iter_at_line (get_buffer (self), &start, first);
  gtk_text_buffer_get_iter_at_line (get_buffer (self), &end, last + 1);
  gtk_text_buffer_apply_tag (get_buffer (self), tag, &start, &end);
}

/* Lines that have just that tag are left alone, since tagging has them laid out again. */
static void
retag_lines (MusterMarkedView *self, GtkTextTag *tag, int first, int last)
{
  GtkTextIter start, end, toggle;
  g_autoptr (GSList) tags = NULL;

  gtk_text_buffer_get_iter_at_line (get_buffer (self), &start, first);
  gtk_text_buffer_get_iter_at_line (get_buffer (self), &end, last + 1);
  toggle = start;
  gtk_text_iter_forward_to_tag_toggle (&toggle, NULL);
  tags = gtk_text_iter_get_tags (&start);
  if (g_slist_length (tags) == 1 && tags->data == tag && gtk_text_iter_compare (&toggle, &end) >= 0)
    return;

  gtk_text_buffer_remove_all_tags (get_buffer (self), &start, &end);
  gtk_text_buffer_apply_tag (get_buffer (self), tag, &start, &end);
}

void
muster_marked_view_set_marks (MusterMarkedView *self, const GArray *marks)
{
  /* A run at a time, since a long quotation has hundreds of lines. */
  for (guint first = 0, next = 0; first < marks->len; first = next) {
    MusterMark mark = g_array_index (marks, MusterMark, first);

    while (next < marks->len && g_array_index (marks, MusterMark, next) == mark)
      next++;

    retag_lines (self, self->tags[mark], (int) first, (int) next - 1);
  }
  retag_lines (self, self->tags[MUSTER_MARK_NONE], (int) marks->len, G_MAXINT - 1);

  update_margin (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
muster_marked_view_mark (MusterMarkedView *self, const MusterReading *reading)
{
  static const MusterMark by_state[] = {
    [MUSTER_LINE_BLANK] = MUSTER_MARK_NONE,    [MUSTER_LINE_PASSED] = MUSTER_MARK_PASSED,
    [MUSTER_LINE_READ] = MUSTER_MARK_READ,     [MUSTER_LINE_HELD] = MUSTER_MARK_HELD,
    [MUSTER_LINE_UNREAD] = MUSTER_MARK_UNREAD,
  };
  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (MusterMark));

  for (guint i = 0; i < reading->lines->len; i++)
    g_array_append_val (marks, by_state[g_array_index (reading->lines, MusterReadLine, i).state]);

  MUSTER_FOR_EACH (MusterRemark, remark, reading->remarks) {
    if (remark->line > 0 && remark->line <= (int) marks->len) {
      MusterMark *mark = &g_array_index (marks, MusterMark, remark->line - 1);

      *mark = MAX (*mark, MUSTER_MARK_WARNED);
    }
  }

  muster_marked_view_set_marks (self, marks);
  for (int i = 0; i < (int) reading->lines->len; i++) {
    const MusterReadLine *line = &g_array_index (reading->lines, MusterReadLine, i);

    if (line->state == MUSTER_LINE_PASSED && g_str_has_prefix (line->text, "~~") &&
        g_str_has_suffix (line->text, "~~"))
      tag_lines (self, self->struck_tag, i, i);
  }
}

void
muster_marked_view_point_to (MusterMarkedView *self, int first, int last)
{
  GtkTextBuffer *buffer = get_buffer (self);
  GtkTextIter start;

  tag_lines (self, self->pointed_tag, MAX (first, 0), last);
  gtk_text_buffer_get_iter_at_line (buffer, &start, MAX (first, 0));
  gtk_text_buffer_place_cursor (buffer, &start);
  gtk_text_view_scroll_to_mark (GTK_TEXT_VIEW (self), gtk_text_buffer_get_insert (buffer), 0, TRUE,
                                0, 0.4);
}

MusterMark
muster_marked_view_get_mark (MusterMarkedView *self, int line)
{
  GtkTextIter start;

  gtk_text_buffer_get_iter_at_line (get_buffer (self), &start, line);
  for (MusterMark mark = 0; mark < MUSTER_N_MARKS; mark++)
    if (gtk_text_iter_has_tag (&start, self->tags[mark]))
      return mark;

  return MUSTER_MARK_NONE;
}

GtkWidget *
muster_marked_view_create_legend (void)
{
  static const MusterMark explained[] = { MUSTER_MARK_READ, MUSTER_MARK_UNREAD, MUSTER_MARK_PASSED,
                                          MUSTER_MARK_HELD };
  GtkWidget *legend = g_object_new (GTK_TYPE_BOX, "name", "legend", "spacing", 3, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (explained); i++) {
    GtkWidget *icon = g_object_new (GTK_TYPE_IMAGE, "icon-name", signs[explained[i]].icon,
                                    "pixel-size", SIGN_SIZE, NULL);
    GtkWidget *label = g_object_new (
      GTK_TYPE_LABEL, "label", g_dpgettext2 (NULL, "line of orders", signs[explained[i]].label),
      "ellipsize", PANGO_ELLIPSIZE_END, NULL);

    gtk_widget_add_css_class (icon, signs[explained[i]].style);
    gtk_widget_add_css_class (label, "caption");
    gtk_box_append (GTK_BOX (legend), icon);
    gtk_box_append (GTK_BOX (legend), label);
  }

  return legend;
}
