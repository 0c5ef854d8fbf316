/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-fonts.h"

void
muster_ink_apply (guint32 ink, cairo_t *cr)
{
  cairo_set_source_rgb (cr, (ink >> 16 & 0xff) / 255.0, (ink >> 8 & 0xff) / 255.0,
                        (ink & 0xff) / 255.0);
}

/* Cairo before 1.17.4 can abort when two threads use fonts, and a program that runs a main loop
 * may be drawing its own at any moment. */
static void
check_thread (void)
{
  if (g_main_context_acquire (NULL))
    g_main_context_release (NULL);
  else
    g_critical ("Only the thread that runs the main loop may use fonts");
}

PangoContext *
muster_fonts_create_context (void)
{
  PangoContext *context;
  cairo_font_options_t *options = cairo_font_options_create ();

  check_thread ();
  context = pango_font_map_create_context (pango_cairo_font_map_get_default ());

  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (context, options);
  pango_context_set_round_glyph_positions (context, FALSE);
  cairo_font_options_destroy (options);

  return context;
}

/* The right-hand petal and its foot, on a grid 100 tall. */
static void
trace_side_petal (cairo_t *cr)
{
  cairo_move_to (cr, 7, 63);
  cairo_curve_to (cr, 9, 46, 17, 33, 29, 33);
  cairo_curve_to (cr, 44, 33, 48, 55, 31, 63);
  cairo_curve_to (cr, 35, 55, 31, 48, 25, 49);
  cairo_curve_to (cr, 18, 50, 15, 57, 14, 63);
  cairo_close_path (cr);

  cairo_move_to (cr, 7, 73);
  cairo_curve_to (cr, 9, 88, 24, 93, 27, 79);
  cairo_curve_to (cr, 21, 84, 14, 81, 13, 73);
  cairo_close_path (cr);
}

void
muster_draw_lily (cairo_t *cr, double x, double top, double size)
{
  cairo_save (cr);
  cairo_translate (cr, x, top);
  cairo_scale (cr, size / 100, size / 100);

  cairo_move_to (cr, 0, 0);
  cairo_curve_to (cr, 24, 26, 6, 40, 4, 63);
  cairo_line_to (cr, -4, 63);
  cairo_curve_to (cr, -6, 40, -24, 26, 0, 0);
  cairo_rectangle (cr, -18, 65, 36, 6);
  cairo_move_to (cr, 4, 73);
  cairo_curve_to (cr, 4, 84, 12, 89, 0, 100);
  cairo_curve_to (cr, -12, 89, -4, 84, -4, 73);
  cairo_close_path (cr);

  trace_side_petal (cr);
  cairo_scale (cr, -1, 1);
  trace_side_petal (cr);

  cairo_fill (cr);
  cairo_restore (cr);
}

void
muster_draw_crest (cairo_t *cr, double x)
{
  muster_draw_lily (cr, x - 28, 10, 16);
  muster_draw_lily (cr, x, 0, 30);
  muster_draw_lily (cr, x + 28, 10, 16);
}

cairo_status_t
muster_string_write_cb (void *string, const unsigned char *data, unsigned int length)
{
  g_string_append_len (string, (const char *) data, length);

  return CAIRO_STATUS_SUCCESS;
}
