/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-army-row.h"

#include <glib/gi18n.h>

#include "muster-army-labels.h"
#include "muster-result-pill.h"
#include "muster-style.h"
#include "muster-tooltip.h"
#include "muster-unit-badge.h"
#include "muster-wrapping.h"

#define INDENT 12
#define LIGHT_BAR_WIDTH 3
#define LIGHT_ALPHA 0.1F
#define DIMMED_OPACITY 0.4

struct _MusterArmyRow {
  GtkBox parent_instance;

  GtkWidget *expander;
  MusterUnitBadge *badge;
  GtkWidget *man_icon;
  GtkOrientable *names;
  GtkLabel *name_label;
  GtkLabel *tag_label;
  GtkWidget *detail_cell;
  GtkLabel *detail_label;
  GtkLabel *marks_label;
  GtkLabel *ability_label;
  MusterResultPill *pill;
  GtkLabel *players_label;
  GtkImage *warning_icon;

  MusterArmyBoard *board;
  gconstpointer record;
  gboolean is_lit;
};

G_DEFINE_FINAL_TYPE (MusterArmyRow, muster_army_row, GTK_TYPE_BOX)

static void
expander_clicked_cb (MusterArmyRow *self)
{
  const MusterArmyNode *node = muster_army_row_get_node (self);

  if (node != NULL)
    muster_army_board_set_open (self->board, node, !muster_army_board_is_open (self->board, node));
}

static void
show_number (GtkLabel *label, int number, gboolean is_shown)
{
  g_autofree char *text = is_shown ? g_strdup_printf ("%d", number) : NULL;

  muster_label_update (label, text);
}

static void
show_commander (MusterArmyRow *self, MusterGame *game, const MusterUnitData *unit)
{
  const MusterPost *post = muster_post_of_unit (game, unit, MUSTER_ROLE_COMMANDER);
  const MusterSheet *man = muster_army_get_named_officer (game, post);
  g_autofree char *marks = man ? muster_army_dup_marks (game, man, post) : NULL;

  muster_label_update (self->detail_label, man ? man->name : _ ("Vacant"));
  muster_label_show (self->marks_label, marks);
  muster_widget_set_style (self->detail_cell, "player", man != NULL && !man->is_npc);
  muster_widget_set_style (self->detail_cell, "vacant", man == NULL);
}

static void
show_unit (MusterArmyRow *self, MusterGame *game, const MusterUnitData *unit)
{
  MusterSeason season = muster_army_board_get_season (self->board);
  g_autofree char *name = muster_army_dup_name (unit);
  g_autofree char *tag = NULL;
  g_autofree char *explanation = NULL;
  int ability = muster_army_explain_ability (game, unit, season, &explanation);

  if (unit->level <= MUSTER_LEVEL_REGIMENT)
    tag = muster_army_dup_tag (game, unit, season);
  else if (unit->level == MUSTER_LEVEL_BATTALION && season == MUSTER_SEASON_THIS &&
           !muster_army_is_in_field (game, unit) &&
           muster_army_is_in_field (game, muster_army_get_parent (game, unit, season)))
    tag = g_strdup (_ ("Left home"));

  muster_label_update (self->name_label, name);
  muster_label_show (self->tag_label, tag);
  muster_widget_set_style (GTK_WIDGET (self->tag_label), "out", muster_army_is_formation (unit));
  show_commander (self, game, unit);

  show_number (self->ability_label, ability, explanation != NULL);
  muster_widget_update_tooltip (GTK_WIDGET (self->ability_label), explanation);
}

static char *
dup_duty (MusterGame *game, const MusterSheet *man, const MusterPost *post)
{
  g_autofree char *rank = man ? muster_sheet_dup_rank_label (man) : NULL;

  if (post == NULL)
    return g_steal_pointer (&rank);
  if (man == NULL || post->unit == NULL || g_str_equal (post->unit, MUSTER_FRANCE))
    return muster_post_dup_title (game, post);

  if (post->role == MUSTER_ROLE_AIDE)
    /* Translators: %s is a rank. */
    return g_strdup_printf (_ ("%s, aide"), rank);

  /* Translators: %s is a rank. */
  return g_strdup_printf (
    post->role == MUSTER_ROLE_ADJUTANT ? _ ("%s, adjutant") : _ ("%s, in command"), rank);
}

static void
show_man_or_post (MusterArmyRow *self, MusterGame *game, const MusterArmyNode *node)
{
  const MusterPost *post = MUSTER_AS_POST (node->record);
  const MusterSheet *man =
    MUSTER_AS_MAN (node->subject) ? node->subject : muster_army_get_named_officer (game, post);
  g_autofree char *marks = man ? muster_army_dup_marks (game, man, post) : NULL;
  g_autofree char *duty = dup_duty (game, man, post);

  muster_label_update (self->name_label, man ? man->name : _ ("Vacant"));
  muster_label_show (self->tag_label, marks);
  muster_label_update (self->detail_label, duty);
  show_number (self->ability_label, man ? man->ma : 0, man != NULL);
  muster_widget_update_tooltip (GTK_WIDGET (self->ability_label),
                                man ? _ ("His own military ability") : NULL);
  muster_widget_set_style (GTK_WIDGET (self->name_label), "player", man != NULL && !man->is_npc);
  muster_widget_set_style (GTK_WIDGET (self->name_label), "vacant", man == NULL);
}

static void
show_group (MusterArmyRow *self, const MusterArmyGroup *group, gboolean is_empty)
{
  muster_label_update (self->name_label, _ (group->title));
  muster_label_show (self->tag_label, is_empty ? C_ ("regiments", "none") : NULL);
  show_number (self->ability_label, 0, FALSE);
  muster_widget_update_tooltip (GTK_WIDGET (self->ability_label), NULL);
}

/* A closed row answers for the warnings that it hides. */
static void
show_warnings (MusterArmyRow *self, const MusterArmyNode *node, gboolean is_open)
{
  const char *hidden = is_open ? NULL : node->warnings_below;
  g_autofree char *text =
    node->warnings ? g_strjoin ("\n", node->warnings, hidden, NULL) : g_strdup (hidden);
  gboolean is_past = muster_army_board_is_past (self->board);
  const char *icon = is_past ? MUSTER_CHANGE_ICON : "dialog-warning-symbolic";

  muster_widget_set_style (GTK_WIDGET (self), "changed", is_past && node->warnings != NULL);
  if (g_strcmp0 (text, muster_widget_get_tooltip (GTK_WIDGET (self->warning_icon))) == 0)
    return;

  gtk_image_set_from_icon_name (self->warning_icon, text ? icon : NULL);
  muster_widget_update_tooltip (GTK_WIDGET (self->warning_icon), text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->warning_icon),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, text ? text : "", -1);
}

static void
show_expander (MusterArmyRow *self, const MusterArmyNode *node, gboolean is_open)
{
  /* What stands under a heading needs no indent. */
  int depth = node->side == MUSTER_ARMY_SIDE_PARIS ? MAX (node->depth - 1, 0) : node->depth;

  gtk_widget_set_margin_start (self->expander, depth * INDENT);
  gtk_widget_set_child_visible (self->expander, node->children->len > 0);
  muster_widget_set_style (self->expander, "open", is_open);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->expander), GTK_ACCESSIBLE_STATE_EXPANDED,
                               is_open, -1);
}

static void
show_density (MusterArmyRow *self, MusterDensity density)
{
  gboolean is_wide = density == MUSTER_DENSITY_WIDE;
  gboolean has_columns = density != MUSTER_DENSITY_NARROW;
  GtkWidget *explained[] = { GTK_WIDGET (self->pill), GTK_WIDGET (self->warning_icon) };

  gtk_orientable_set_orientation (self->names,
                                  is_wide ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  gtk_label_set_max_width_chars (self->detail_label, is_wide ? 1 : -1);
  gtk_widget_set_hexpand (GTK_WIDGET (self->detail_label), is_wide);
  gtk_widget_set_visible (GTK_WIDGET (self->ability_label), has_columns);

  /* Without columns, an empty cell gives its room to the name. */
  for (gsize i = 0; i < G_N_ELEMENTS (explained); i++)
    gtk_widget_set_visible (explained[i],
                            has_columns || muster_widget_get_tooltip (explained[i]) != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->players_label),
                          has_columns || *gtk_label_get_text (self->players_label) != '\0');
}

void
muster_army_row_show (MusterArmyRow *self, gconstpointer record, MusterDensity density)
{
  MusterGame *game = muster_army_board_get_game (self->board);
  const MusterArmyNode *node = muster_army_board_lookup (self->board, record);
  const MusterUnitData *unit = MUSTER_AS_UNIT (record);
  const MusterArmyGroup *group = MUSTER_AS_GROUP (record);
  gboolean is_open, is_man = unit == NULL && group == NULL;

  self->record = record;
  if (node == NULL)
    return;

  if (unit != NULL)
    show_unit (self, game, unit);
  else if (group != NULL)
    show_group (self, group, node->children->len == 0);
  else
    show_man_or_post (self, game, node);

  is_open = muster_army_board_is_open (self->board, node);
  show_expander (self, node, is_open);
  show_warnings (self, node, is_open);
  show_number (self->players_label, node->n_players, node->n_players > 0);
  muster_unit_badge_set_unit (self->badge, game, unit);
  muster_result_pill_set_result (self->pill, unit ? unit->result : 0);

  gtk_widget_set_name (GTK_WIDGET (self), ((const MusterRecord *) node->subject)->id);
  gtk_widget_set_visible (GTK_WIDGET (self->badge), unit != NULL);
  gtk_widget_set_visible (self->man_icon, is_man);
  gtk_widget_set_visible (self->detail_cell, group == NULL);
  muster_widget_set_style (GTK_WIDGET (self), "group", group != NULL);
  muster_widget_set_style (GTK_WIDGET (self), "man", is_man);
  muster_widget_set_style (GTK_WIDGET (self), "unit", unit != NULL);
  muster_widget_set_style (GTK_WIDGET (self), "formation",
                           unit != NULL && muster_army_is_formation (unit));
  show_density (self, density);
  if (unit == NULL)
    muster_label_show (self->marks_label, NULL);

  muster_army_row_show_drag (self);
}

void
muster_army_row_show_drag (MusterArmyRow *self)
{
  gconstpointer dragged = muster_army_board_get_dragged (self->board);
  g_auto (MusterJudgement) judgement = { MUSTER_VERDICT_IMPOSSIBLE };

  if (dragged != NULL && muster_army_row_get_node (self) != NULL)
    judgement = muster_army_board_judge_all (self->board, muster_army_row_get_place (self));

  if (self->is_lit != (judgement.verdict != MUSTER_VERDICT_IMPOSSIBLE)) {
    self->is_lit = !self->is_lit;
    gtk_widget_queue_draw (GTK_WIDGET (self));
  }
  gtk_widget_set_opacity (GTK_WIDGET (self), dragged != NULL && !self->is_lit ? DIMMED_OPACITY : 1);
}

gconstpointer
muster_army_row_get_record (MusterArmyRow *self)
{
  return self->record;
}

const MusterArmyNode *
muster_army_row_get_node (MusterArmyRow *self)
{
  return muster_army_board_lookup (self->board, self->record);
}

/* In Paris, only a regiment means more than Paris to a unit. */
gconstpointer
muster_army_row_get_place (MusterArmyRow *self)
{
  const MusterArmyNode *node = muster_army_row_get_node (self);
  const MusterUnitData *dragged = MUSTER_AS_UNIT (muster_army_board_get_dragged (self->board));
  const MusterUnitData *unit = MUSTER_AS_UNIT (self->record);

  if (node == NULL || MUSTER_AS_GROUP (self->record))
    return NULL;
  if (node->side == MUSTER_ARMY_SIDE_PARIS && dragged != NULL &&
      (unit == NULL || unit->level != dragged->level))
    return NULL;

  return self->record;
}

/* Not by a style class, since restyling every row as a drag begins would take two frames. */
static void
muster_army_row_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  graphene_rect_t light, bar;
  GdkRGBA colour;

  if (MUSTER_ARMY_ROW (widget)->is_lit && gtk_widget_compute_bounds (widget, widget, &light) &&
      gtk_style_context_lookup_color (gtk_widget_get_style_context (widget), "accent_color",
                                      &colour)) {
    bar = light;
    bar.size.width = LIGHT_BAR_WIDTH;
    gtk_snapshot_append_color (snapshot, &colour, &bar);
    colour.alpha *= LIGHT_ALPHA;
    gtk_snapshot_append_color (snapshot, &colour, &light);
  }

  GTK_WIDGET_CLASS (muster_army_row_parent_class)->snapshot (widget, snapshot);
}

static void
muster_army_row_finalize (GObject *object)
{
  g_clear_object (&MUSTER_ARMY_ROW (object)->board);

  G_OBJECT_CLASS (muster_army_row_parent_class)->finalize (object);
}

static void
muster_army_row_class_init (MusterArmyRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_army_row_finalize;
  widget_class->snapshot = muster_army_row_snapshot;

  g_type_ensure (MUSTER_TYPE_RESULT_PILL);
  g_type_ensure (MUSTER_TYPE_UNIT_BADGE);

  gtk_widget_class_set_css_name (widget_class, "armyrow");
  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-army-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterArmyRow, expander);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyRow, badge);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyRow, man_icon);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyRow, names);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyRow, name_label);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyRow, tag_label);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyRow, detail_cell);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyRow, detail_label);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyRow, marks_label);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyRow, ability_label);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyRow, pill);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyRow, players_label);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyRow, warning_icon);
  gtk_widget_class_bind_template_callback (widget_class, expander_clicked_cb);
}

static void
muster_army_row_init (MusterArmyRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_label_wrap_when_cramped (self->name_label);
  muster_label_wrap_when_cramped (self->detail_label);
  muster_widget_update_tooltip (self->expander, _ ("Open or Close"));
}

GtkWidget *
muster_army_row_new (MusterArmyBoard *board)
{
  MusterArmyRow *self = g_object_new (MUSTER_TYPE_ARMY_ROW, NULL);

  self->board = g_object_ref (board);

  return GTK_WIDGET (self);
}
