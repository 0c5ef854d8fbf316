/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-army-chart.h"

#include <glib/gi18n-lib.h>

#include "muster-fonts.h"
#include "muster-order-of-battle.h"

#define PANEL_GAP 10.0

struct _MusterArmyChart {
  GPtrArray *panels; /* of MusterChartNode */
};

/* A figure's hold on one panel of a chart. */
typedef struct {
  MusterArmyChart *chart;
  const MusterChartNode *panel;
} Excerpt;

static MusterArmyChart *
create_chart (void)
{
  MusterArmyChart *self = g_atomic_rc_box_new0 (MusterArmyChart);

  self->panels = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_chart_node_free);

  return self;
}

/* Takes @panel, and drops it if it shows nothing. */
static void
add_panel (MusterArmyChart *self, MusterChartNode *panel)
{
  if (panel->children->len > 0)
    g_ptr_array_add (self->panels, panel);
  else
    muster_chart_node_free (panel);
}

static guint32
parse_colour (const char *text)
{
  PangoColor colour;

  if (text == NULL || !pango_color_parse (&colour, text))
    return MUSTER_INK_WASH;

  return (guint32) (colour.red >> 8) << 16 | (colour.green & 0xff00) | colour.blue >> 8;
}

void
muster_army_chart_set_symbol (MusterChartNode *node, const MusterUnitData *unit)
{
  static const char *const echelons[] = { "XXXXX", "XXXX", "XX", "X", "III", "II", "I" };
  static const MusterSymbol symbols[] = {
    [MUSTER_ARM_INFANTRY] = MUSTER_SYMBOL_INFANTRY,
    [MUSTER_ARM_CAVALRY] = MUSTER_SYMBOL_CAVALRY,
    [MUSTER_ARM_DRAGOONS] = MUSTER_SYMBOL_DRAGOONS,
  };

  node->echelon = echelons[unit->level];
  if (unit->level >= MUSTER_LEVEL_REGIMENT) {
    node->symbol = symbols[unit->arm];
    node->coat = parse_colour (unit->coat);
    node->facings = parse_colour (unit->facings);
  }
}

static MusterChartNode *
add_node (MusterChartNode *parent, const MusterUnitData *unit, const MusterSheet *commander)
{
  g_autofree char *name = muster_army_dup_name (unit);
  MusterChartNode *node = muster_chart_node_new (parent, name, commander ? commander->name : NULL);

  muster_army_chart_set_symbol (node, unit);
  node->unit = g_strdup (unit->id);
  node->player = commander && !commander->is_npc ? g_strdup (commander->id) : NULL;

  return node;
}

/* Adds @unit, with those under it that are in the same field force. */
static void
add_unit (MusterGame *game,
          MusterChartNode *parent,
          const MusterUnitData *unit,
          MusterSeason season)
{
  const MusterPost *command = muster_post_of_unit (game, unit, MUSTER_ROLE_COMMANDER);
  MusterChartNode *node = add_node (parent, unit, muster_post_get_officer (game, command));
  g_autoptr (GPtrArray) children = NULL;

  if (season == MUSTER_SEASON_THIS && muster_army_is_in_field (game, unit))
    node->result = unit->result;
  if (!muster_army_is_formation (unit))
    return;

  children = muster_army_list_children (game, unit, season);
  MUSTER_FOR_EACH (MusterUnitData, child, children) {
    if (!muster_army_is_formation (child) || child->force[season] == unit->force[season])
      add_unit (game, node, child, season);
  }
}

static gboolean
has_regiments (const MusterChartNode *node)
{
  MUSTER_FOR_EACH (MusterChartNode, child, node->children) {
    if (child->symbol != MUSTER_SYMBOL_HEADQUARTERS || has_regiments (child))
      return TRUE;
  }

  return FALSE;
}

/* Adds the formations of field force @force, or for 0 those at home. */
static void
add_formations (MusterGame *game,
                MusterChartNode *panel,
                int force,
                MusterSeason season,
                gboolean with_empty)
{
  for (MusterLevel level = MUSTER_LEVEL_ARMY; level <= MUSTER_LEVEL_BRIGADE; level++) {
    g_autoptr (GPtrArray) units = muster_army_list_level (game, level);

    MUSTER_FOR_EACH (MusterUnitData, unit, units) {
      const MusterUnitData *parent = muster_army_get_parent (game, unit, season);
      guint place = panel->children->len;

      if (unit->force[season] != force ||
          (muster_army_is_formation (parent) && parent->force[season] == force))
        continue;

      add_unit (game, panel, unit, season);
      if (!with_empty && !has_regiments (panel->children->pdata[place]))
        g_ptr_array_remove_index (panel->children, place);
    }
  }
}

static void
add_unbrigaded (MusterGame *game, MusterChartNode *panel, gboolean frontier, MusterSeason season)
{
  g_autoptr (GPtrArray) regiments = muster_army_list_unbrigaded (game, season);

  MUSTER_FOR_EACH (MusterUnitData, regiment, regiments) {
    if (!regiment->frontier == !frontier)
      add_unit (game, panel, regiment, season);
  }
}

/* A page can break only between panels, so each formation but the last gets its own. */
static void
part_formations (MusterArmyChart *self, MusterChartNode *panel)
{
  while (panel->children->len > 1) {
    MusterChartNode *part = muster_chart_node_new (NULL, _ ("In Paris"), NULL);

    g_ptr_array_add (part->children, g_ptr_array_steal_index (panel->children, 0));
    add_panel (self, part);
  }
}

MusterArmyChart *
muster_army_chart_new (MusterGame *game, MusterSeason season, MusterChartScope scope)
{
  MusterArmyChart *self = create_chart ();
  MusterChartNode *panel;

  for (int force = 1; force <= MUSTER_N_FORCES; force++) {
    MusterDeployment deployment = muster_army_get_force (game, force)->deployment[season];
    g_autofree char *title = muster_force_dup_title (force, deployment);

    panel = muster_chart_node_new (NULL, title, NULL);
    panel->is_field_force = TRUE;
    add_formations (game, panel, force, season, TRUE);
    add_panel (self, panel);
  }

  panel = muster_chart_node_new (NULL, _ ("On the frontier"), NULL);
  add_unbrigaded (game, panel, TRUE, season);
  add_panel (self, panel);

  if (scope != MUSTER_CHART_FIELD) {
    panel = muster_chart_node_new (NULL, _ ("In Paris"), NULL);
    add_formations (game, panel, 0, season, scope == MUSTER_CHART_WHOLE);
    if (scope == MUSTER_CHART_RESERVES)
      part_formations (self, panel);
    add_unbrigaded (game, panel, FALSE, season);
    add_panel (self, panel);
  }

  return self;
}

static void
add_engagement (MusterGame *game,
                MusterChartNode *parent,
                GPtrArray *events,
                const MusterEvent *fought)
{
  const MusterUnitData *unit = muster_army_lookup (game, fought->unit);
  MusterChartNode *node = add_node (parent, unit, muster_sheet_lookup (game, fought->who));
  g_autoptr (GPtrArray) below = muster_order_of_battle_list (game, events, fought);

  node->result = fought->number;
  if (unit->level < MUSTER_LEVEL_REGIMENT) {
    MUSTER_FOR_EACH (MusterEvent, event, below)
      add_engagement (game, node, events, event);
  }
}

MusterArmyChart *
muster_army_chart_new_from_events (MusterGame *game, GPtrArray *events)
{
  g_autoptr (GPtrArray) heads = muster_order_of_battle_list (game, events, NULL);
  MusterChartNode *frontier = muster_chart_node_new (NULL, _ ("On the frontier"), NULL);
  MusterArmyChart *self = create_chart ();

  MUSTER_FOR_EACH (MusterEvent, head, heads) {
    if (muster_army_lookup (game, head->unit)->level < MUSTER_LEVEL_REGIMENT) {
      g_autofree char *title = muster_order_of_battle_dup_title (events, head);
      MusterChartNode *panel = muster_chart_node_new (NULL, title, NULL);

      add_engagement (game, panel, events, head);
      add_panel (self, panel);
    } else {
      add_engagement (game, frontier, events, head);
    }
  }
  add_panel (self, frontier);

  return self;
}

MusterArmyChart *
muster_army_chart_ref (MusterArmyChart *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_chart (gpointer data)
{
  g_ptr_array_unref (((MusterArmyChart *) data)->panels);
}

void
muster_army_chart_unref (MusterArmyChart *self)
{
  g_atomic_rc_box_release_full (self, clear_chart);
}

gboolean
muster_army_chart_is_empty (const MusterArmyChart *self)
{
  return self->panels->len == 0;
}

double
muster_army_chart_get_height (const MusterArmyChart *self, double width)
{
  double height = 0;

  MUSTER_FOR_EACH (MusterChartNode, panel, self->panels)
    height += (height > 0 ? PANEL_GAP : 0) + muster_chart_panel_get_height (panel);

  return height * width / MUSTER_FIGURE_WIDTH;
}

void
muster_army_chart_draw (const MusterArmyChart *self, cairo_t *cr, double width)
{
  if (width <= 0)
    return;

  cairo_save (cr);
  cairo_scale (cr, width / MUSTER_FIGURE_WIDTH, width / MUSTER_FIGURE_WIDTH);
  MUSTER_FOR_EACH (MusterChartNode, panel, self->panels) {
    muster_chart_panel_draw (panel, cr);
    cairo_translate (cr, 0, muster_chart_panel_get_height (panel) + PANEL_GAP);
  }
  cairo_restore (cr);
}

GArray *
muster_army_chart_list_boxes (const MusterArmyChart *self)
{
  GArray *boxes = g_array_new (FALSE, FALSE, sizeof (MusterChartBox));
  double y = 0;

  MUSTER_FOR_EACH (MusterChartNode, panel, self->panels) {
    muster_chart_panel_list_boxes (panel, y, boxes);
    y += muster_chart_panel_get_height (panel) + PANEL_GAP;
  }

  return boxes;
}

char *
muster_army_chart_dup_text (const MusterArmyChart *self)
{
  GString *text = g_string_new (NULL);

  MUSTER_FOR_EACH (MusterChartNode, panel, self->panels) {
    g_autofree char *lines = muster_chart_panel_dup_text (panel);

    g_string_append_printf (text, "%s\n", lines);
  }

  return g_string_free (text, FALSE);
}

static void
draw_excerpt (gconstpointer data, cairo_t *cr)
{
  muster_chart_panel_draw (((const Excerpt *) data)->panel, cr);
}

static void
free_excerpt (gpointer data)
{
  muster_army_chart_unref (((Excerpt *) data)->chart);
  g_free (data);
}

void
muster_army_chart_add_to_document (MusterArmyChart *self, MusterDocument *document)
{
  MUSTER_FOR_EACH (MusterChartNode, panel, self->panels) {
    g_autofree char *text = muster_chart_panel_dup_text (panel);
    Excerpt excerpt = { muster_army_chart_ref (self), panel };
    MusterFigure figure = { muster_chart_panel_get_height (panel), draw_excerpt,
                            g_memdup2 (&excerpt, sizeof excerpt), free_excerpt };

    muster_document_add_figure (document, figure, text);
  }
}
