/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-document.h"

/* One titled part of the order-of-battle chart. It copies what it shows, and knows no game. */

typedef enum {
  MUSTER_SYMBOL_HEADQUARTERS,
  MUSTER_SYMBOL_INFANTRY,
  MUSTER_SYMBOL_CAVALRY,
  MUSTER_SYMBOL_DRAGOONS,
} MusterSymbol;

typedef struct {
  char *name;
  char *commander; /* or NULL */
  char *unit;      /* ids, or NULL: of what it stands for, and of its commander if a player's */
  char *player;
  const char *echelon; /* the static mark above the symbol, such as "XX" */
  MusterSymbol symbol;
  guint32 coat; /* 0xRRGGBB; a headquarters has no colours */
  guint32 facings;
  int result;              /* 0 if it has none */
  gboolean is_field_force; /* of a panel */
  GPtrArray *children;
} MusterChartNode;

/* With no @parent it is the root of a panel, and @name is the panel's title. */
MusterChartNode *
muster_chart_node_new (MusterChartNode *parent, const char *name, const char *commander);
void muster_chart_node_free (MusterChartNode *self);

/* Draws a regiment's arm on its colours, from the origin and without a frame. */
void muster_chart_node_draw_colours (const MusterChartNode *self,
                                     cairo_t *cr,
                                     double width,
                                     double height);

/* A panel is MUSTER_FIGURE_WIDTH wide. */
double muster_chart_panel_get_height (const MusterChartNode *root);

/* Draws with the source of @cr, a plain colour, as its ink. */
void muster_chart_panel_draw (const MusterChartNode *root, cairo_t *cr);

/* Where something is drawn. */
typedef struct {
  const MusterChartNode *node;
  cairo_rectangle_t area;
  gboolean is_commander; /* just the line with his name */
} MusterChartBox;

/* Appends the panel's box and then those within it, for a panel whose top is at @y. */
void muster_chart_panel_list_boxes (const MusterChartNode *root, double y, GArray *boxes);

/* The same as indented lines. */
char *muster_chart_panel_dup_text (const MusterChartNode *root);
