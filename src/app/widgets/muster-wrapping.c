/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-wrapping.h"

#define LEAST_WIDTH 80

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure_label (GtkWidget *label,
               GtkOrientation orientation,
               int for_size,
               int *minimum,
               int *natural,
               int *minimum_baseline,
               int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural = LEAST_WIDTH;
  else
    GTK_WIDGET_GET_CLASS (label)->measure (label, orientation, for_size, minimum, natural,
                                           minimum_baseline, natural_baseline);
}

static void
allocate_label (GtkWidget *label, int width, int height, int baseline)
{
  GTK_WIDGET_GET_CLASS (label)->size_allocate (label, width, height, baseline);
}

void
muster_label_fill_width (GtkLabel *label)
{
  gtk_widget_set_layout_manager (
    GTK_WIDGET (label), gtk_custom_layout_new (get_request_mode, measure_label, allocate_label));
}

static void
measure_line (GtkWidget *label,
              GtkOrientation orientation,
              int for_size,
              int *minimum,
              int *natural,
              int *minimum_baseline,
              int *natural_baseline)
{
  PangoLayout *layout = gtk_label_get_layout (GTK_LABEL (label));
  g_autoptr (PangoLayout) line = NULL;
  int width, height, baseline;

  /* A new label's layout has no width, and would be set a letter to a line. */
  if (pango_layout_get_width (layout) == 0)
    pango_layout_set_width (layout, -1);

  /* Most are on one line already, and need not be laid out again. */
  if (pango_layout_get_line_count (layout) > 1) {
    layout = line = pango_layout_copy (layout);
    pango_layout_set_width (line, -1);
  }
  pango_layout_get_pixel_size (layout, &width, &height);

  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = MIN (width, LEAST_WIDTH / 2);
    *natural = gtk_label_get_max_width_chars (GTK_LABEL (label)) > 0 ? *minimum : width;
  } else if (for_size < 0 || for_size >= width) {
    *minimum = *natural = height;
  } else {
    GTK_WIDGET_GET_CLASS (label)->measure (label, orientation, for_size, minimum, natural,
                                           &baseline, &baseline);
  }
}

void
muster_label_wrap_when_cramped (GtkLabel *label)
{
  gtk_widget_set_layout_manager (
    GTK_WIDGET (label), gtk_custom_layout_new (get_request_mode, measure_line, allocate_label));
}

GtkWidget *
muster_wrapping_label_new (const char *text)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE,
                                   "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  muster_label_fill_width (GTK_LABEL (label));

  return label;
}

static void
measure_bin (GtkWidget *bin,
             GtkOrientation orientation,
             int for_size,
             int *minimum,
             int *natural,
             int *minimum_baseline,
             int *natural_baseline)
{
  gtk_widget_measure (adw_bin_get_child (ADW_BIN (bin)), orientation,
                      orientation == GTK_ORIENTATION_HORIZONTAL ? -1 : for_size, minimum, natural,
                      NULL, NULL);
}

static void
allocate_bin (GtkWidget *bin, int width, int height, int baseline)
{
  gtk_widget_allocate (adw_bin_get_child (ADW_BIN (bin)), width, height, -1, NULL);
}

void
muster_bin_fill_width (AdwBin *bin)
{
  gtk_widget_set_layout_manager (
    GTK_WIDGET (bin), gtk_custom_layout_new (get_request_mode, measure_bin, allocate_bin));
}

void
muster_scroller_fill_width (GtkScrolledWindow *scroller)
{
  GtkViewport *viewport = GTK_VIEWPORT (gtk_scrolled_window_get_child (scroller));
  g_autoptr (GtkWidget) content = g_object_ref (gtk_viewport_get_child (viewport));
  GtkWidget *bin = adw_bin_new ();

  muster_bin_fill_width (ADW_BIN (bin));
  gtk_viewport_set_child (viewport, bin);
  adw_bin_set_child (ADW_BIN (bin), content);
}
