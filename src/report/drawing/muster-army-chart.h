/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-army.h"
#include "muster-chart-panel.h"

/* The order of battle as a drawing. It copies what it shows, so make a new one after a change. */
typedef struct _MusterArmyChart MusterArmyChart;

typedef enum {
  MUSTER_CHART_FIELD,
  MUSTER_CHART_RESERVES, /* and the regiments at home, in their formations */
  MUSTER_CHART_WHOLE,    /* and the formations that have none */
} MusterChartScope;

/* This season's shows each unit's last Battle Result. */
MusterArmyChart *
muster_army_chart_new (MusterGame *game, MusterSeason season, MusterChartScope scope);

/* The units that fought in one month, from that month's @events alone. */
MusterArmyChart *muster_army_chart_new_from_events (MusterGame *game, GPtrArray *events);

MusterArmyChart *muster_army_chart_ref (MusterArmyChart *self);
void muster_army_chart_unref (MusterArmyChart *self);

gboolean muster_army_chart_is_empty (const MusterArmyChart *self);

/* How tall it is when drawn @width wide. */
double muster_army_chart_get_height (const MusterArmyChart *self, double width);

/* Draws from the origin. Lines and words take the source of @cr as their colour, and the
 * background is left unpainted. */
void muster_army_chart_draw (const MusterArmyChart *self, cairo_t *cr, double width);

/* Where its parts are, in a chart MUSTER_FIGURE_WIDTH wide: an array of MusterChartBox that lasts
 * no longer than @self. Each comes after any that it lies within. */
GArray *muster_army_chart_list_boxes (const MusterArmyChart *self);

/* The same in words, for readers who cannot see it. */
char *muster_army_chart_dup_text (const MusterArmyChart *self);

/* Adds one figure for each field force, so that pages can break between them. */
void muster_army_chart_add_to_document (MusterArmyChart *self, MusterDocument *document);

/* Gives @node the echelon of @unit and, for a regiment, its arm and colours. */
void muster_army_chart_set_symbol (MusterChartNode *node, const MusterUnitData *unit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterArmyChart, muster_army_chart_unref)
