/* SPDX-License-Identifier: MIT */

#pragma once

#include <pango/pangocairo.h>

/* The type, inks and ornament that pages, web pages and the chart share. */

#define MUSTER_SERIF "EB Garamond 12,EB Garamond,Garamond,Libertinus Serif,Noto Serif,serif"

/* Colours as 0xRRGGBB. */
#define MUSTER_INK_BLACK 0x1d1a16
#define MUSTER_INK_GREY 0x645c50
#define MUSTER_INK_RED 0x8c1d18
#define MUSTER_INK_RULE 0xcfc6b4
#define MUSTER_INK_WASH 0xf3eee2

void muster_ink_apply (guint32 ink, cairo_t *cr);

/* A context whose lines break alike at every scale, on screen and on paper. It is the library's
 * only way to fonts, and is for the main thread alone. */
PangoContext *muster_fonts_create_context (void);

/* Fills a fleur-de-lis that is @size tall, hanging from the point (@x, @top). */
void muster_draw_lily (cairo_t *cr, double x, double top, double size);

#define MUSTER_CREST_WIDTH 72.0
#define MUSTER_CREST_HEIGHT 34.0

/* Fills three fleurs-de-lis that hang from the point (@x, 0). */
void muster_draw_crest (cairo_t *cr, double x);

/* A cairo_write_func_t that appends to the GString @string. */
cairo_status_t
muster_string_write_cb (void *string, const unsigned char *data, unsigned int length);
