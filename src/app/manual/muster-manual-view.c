/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-manual-view.h"

#define PAGE_WIDTH 760

/* A cell of up to this many characters is never wrapped, nor a longer one made narrower. */
#define NARROWEST_CELL 16

struct _MusterManualView {
  AdwBin parent_instance;

  GtkWidget *column; /* a child for each passage */
  GtkAdjustment *adjustment;
  int wanted_position; /* where to scroll once the page has a size, or 0 */
};

G_DEFINE_FINAL_TYPE (MusterManualView, muster_manual_view, ADW_TYPE_BIN)

static char *
dup_markup (const GArray *spans)
{
  GString *markup = g_string_new (NULL);

  for (guint i = 0; i < spans->len; i++) {
    const MusterSpan *span = &g_array_index (spans, MusterSpan, i);
    g_autofree char *text = g_markup_escape_text (span->text, -1);
    g_autofree char *link = span->link ? g_markup_escape_text (span->link, -1) : NULL;

    if (link != NULL)
      g_string_append_printf (markup, "<a href='%s'>", link);
    g_string_append_printf (
      markup, "<span%s%s%s>%s</span>%s",
      span->style & MUSTER_SPAN_EMPHASIS ? " style='italic'" : "",
      span->style & MUSTER_SPAN_STRONG ? " weight='bold'" : "",
      span->style & MUSTER_SPAN_CODE ? " face='monospace' size='90%' insert_hyphens='false'" : "",
      text, link != NULL ? "</a>" : "");
  }

  return g_string_free (markup, FALSE);
}

static gboolean
link_activated_cb (GtkWidget *label, const char *link)
{
  return gtk_widget_activate_action (label, "manual.go", "s", link);
}

static GtkWidget *
build_label (const MusterPassage *passage, guint cell, const char *css_class)
{
  g_autofree char *markup = dup_markup (g_ptr_array_index (passage->cells, cell));
  GtkWidget *label =
    g_object_new (GTK_TYPE_LABEL, "use-markup", TRUE, "label", markup, "wrap", TRUE, "wrap-mode",
                  PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "yalign", 0.0, NULL);

  gtk_widget_add_css_class (label, css_class);
  g_signal_connect (label, "activate-link", G_CALLBACK (link_activated_cb), NULL);

  return label;
}

static GtkWidget *
build_item (const MusterPassage *passage)
{
  g_autofree char *mark =
    passage->number ? g_strdup_printf ("%u.", passage->number) : g_strdup ("•");
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", mark, "width-chars", 3, "css-classes",
                                (const char *[]){ "prose", NULL }, "yalign", 0.0, NULL));
  gtk_box_append (GTK_BOX (box), build_label (passage, 0, "prose"));

  return box;
}

static GtkWidget *
build_code (const MusterPassage *passage)
{
  g_autofree char *text = muster_passage_dup_text (passage, 0);

  return g_object_new (GTK_TYPE_LABEL, "label", text, "selectable", TRUE, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "css-classes",
                       (const char *[]){ "code", "monospace", NULL }, NULL);
}

static GtkWidget *
build_picture (const MusterPassage *passage)
{
  g_autofree char *text = muster_passage_dup_text (passage, 0);
  GtkWidget *picture = gtk_picture_new_for_resource (passage->picture);

  gtk_picture_set_alternative_text (GTK_PICTURE (picture), text);
  gtk_widget_set_overflow (picture, GTK_OVERFLOW_HIDDEN);

  return picture;
}

static GtkWidget *
build_table (const MusterPassage *passage)
{
  GtkWidget *grid = gtk_grid_new ();

  for (guint i = 0; i < passage->cells->len; i++) {
    int row = (int) (i / passage->n_columns);
    int column = (int) (i % passage->n_columns);
    g_autofree char *text = muster_passage_dup_text (passage, i);
    int length = (int) g_utf8_strlen (text, -1);
    GtkWidget *label = build_label (passage, i, row == 0 ? "heading" : "cell");

    gtk_label_set_wrap (GTK_LABEL (label), length > NARROWEST_CELL);
    if (length > NARROWEST_CELL)
      gtk_label_set_width_chars (GTK_LABEL (label), NARROWEST_CELL);
    gtk_widget_set_hexpand (label, TRUE);
    gtk_grid_attach (GTK_GRID (grid), label, column, row, 1, 1);
  }

  return grid;
}

static GtkWidget *
build_passage (const MusterPassage *passage)
{
  switch (passage->kind) {
  case MUSTER_PASSAGE_TITLE:
    return build_label (passage, 0, "title-1");
  case MUSTER_PASSAGE_HEADING:
    return build_label (passage, 0, "title-2");
  case MUSTER_PASSAGE_SUBHEADING:
    return build_label (passage, 0, "title-4");
  case MUSTER_PASSAGE_PARAGRAPH:
    return build_label (passage, 0, "prose");
  case MUSTER_PASSAGE_ITEM:
    return build_item (passage);
  case MUSTER_PASSAGE_CODE:
    return build_code (passage);
  case MUSTER_PASSAGE_PICTURE:
    return build_picture (passage);
  case MUSTER_PASSAGE_TABLE:
    return build_table (passage);
  }

  g_return_val_if_reached (NULL);
}

/* How far below the top of the view @passage ends, or with @fraction 0 begins. */
static double
get_depth (MusterManualView *self, GtkWidget *passage, double fraction)
{
  graphene_rect_t bounds;

  if (!gtk_widget_compute_bounds (passage, GTK_WIDGET (self), &bounds))
    return 0;

  return bounds.origin.y + fraction * bounds.size.height;
}

static void
muster_manual_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MusterManualView *self = MUSTER_MANUAL_VIEW (widget);
  GtkWidget *child = adw_bin_get_child (ADW_BIN (self));
  GtkWidget *passage;

  if (child == NULL)
    return;

  gtk_widget_allocate (child, width, height, baseline, NULL);
  if (self->wanted_position == 0)
    return;

  passage = gtk_widget_get_first_child (self->column);
  for (; self->wanted_position > 0; self->wanted_position--)
    passage = gtk_widget_get_next_sibling (passage);

  gtk_adjustment_set_value (self->adjustment, get_depth (self, passage, 0) -
                                                gtk_box_get_spacing (GTK_BOX (self->column)));
  gtk_widget_allocate (child, width, height, baseline, NULL);
}

static void
muster_manual_view_measure (GtkWidget *widget,
                            GtkOrientation orientation,
                            int for_size,
                            int *minimum,
                            int *natural,
                            int *minimum_baseline,
                            int *natural_baseline)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));

  if (child != NULL)
    gtk_widget_measure (child, orientation, for_size, minimum, natural, NULL, NULL);
}

static void
muster_manual_view_class_init (MusterManualViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->measure = muster_manual_view_measure;
  widget_class->size_allocate = muster_manual_view_size_allocate;
}

static void
muster_manual_view_init (MusterManualView *self)
{
  /* A layout manager would keep size_allocate() from being called. */
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
}

void
muster_manual_view_show (MusterManualView *self, const MusterManualPage *page, int position)
{
  GtkWidget *scroller = gtk_scrolled_window_new ();
  GtkWidget *clamp;
  GtkWidget *viewport;

  self->column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);
  gtk_widget_add_css_class (self->column, "manual-page");
  for (guint i = 0; i < page->passages->len; i++)
    gtk_box_append (GTK_BOX (self->column), build_passage (g_ptr_array_index (page->passages, i)));

  clamp = g_object_new (ADW_TYPE_CLAMP, "maximum-size", PAGE_WIDTH, "tightening-threshold",
                        PAGE_WIDTH, "child", self->column, NULL);
  /* Pictures can shrink to nothing, so the page is given its natural height. */
  viewport = g_object_new (GTK_TYPE_VIEWPORT, "vscroll-policy", GTK_SCROLL_NATURAL,
                           "scroll-to-focus", TRUE, "child", clamp, NULL);
  gtk_scrolled_window_set_child (GTK_SCROLLED_WINDOW (scroller), viewport);
  gtk_accessible_update_property (GTK_ACCESSIBLE (scroller), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  page->title, -1);

  self->adjustment = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));
  self->wanted_position = CLAMP (position, 0, (int) page->passages->len - 1);
  adw_bin_set_child (ADW_BIN (self), scroller);
}

int
muster_manual_view_get_position (MusterManualView *self)
{
  GtkWidget *passage = gtk_widget_get_first_child (self->column);
  int position = 0;

  for (; passage != NULL && get_depth (self, passage, 1) <= 1; position++)
    passage = gtk_widget_get_next_sibling (passage);

  return position;
}
