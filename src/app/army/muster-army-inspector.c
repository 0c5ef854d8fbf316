/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-army-inspector-private.h"

#include <glib/gi18n.h>

#include "muster-army-labels.h"
#include "muster-battle-report.h"
#include "muster-battle-setup-dialog.h"
#include "muster-character-chooser.h"
#include "muster-field-row.h"
#include "muster-menu-button.h"
#include "muster-post-row.h"
#include "muster-shell.h"
#include "muster-style.h"
#include "muster-wrapping.h"

#define SECTION_SPACING 18
#define MAX_NAMED 12

typedef struct {
  GtkWidget *widget;
  MusterInspectorFunc update;
} Follower;

G_DEFINE_FINAL_TYPE (MusterArmyInspector, muster_army_inspector, ADW_TYPE_BIN)

void
muster_army_inspector_add_section (MusterArmyInspector *self,
                                   const char *title,
                                   const char *description)
{
  self->section = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title ? title : "",
                                "description", description, NULL);
  gtk_box_append (self->sections, GTK_WIDGET (self->section));
}

void
muster_army_inspector_follow (MusterArmyInspector *self,
                              GtkWidget *widget,
                              MusterInspectorFunc update)
{
  g_array_append_vals (self->followers, &(Follower){ widget, update }, 1);
}

void
muster_army_inspector_add_row (MusterArmyInspector *self,
                               GtkWidget *row,
                               MusterInspectorFunc update)
{
  adw_preferences_group_add (self->section, row);
  if (update != NULL)
    muster_army_inspector_follow (self, row, update);
}

static void
update_rows (MusterArmyInspector *self)
{
  self->is_updating = TRUE;
  for (guint i = 0; i < self->followers->len; i++) {
    const Follower *follower = &g_array_index (self->followers, Follower, i);

    follower->update (self, follower->widget);
  }
  self->is_updating = FALSE;
}

static MusterArmyInspector *
get_inspector (GtkWidget *inside)
{
  return MUSTER_ARMY_INSPECTOR (gtk_widget_get_ancestor (inside, MUSTER_TYPE_ARMY_INSPECTOR));
}

static void
add_next_section (GtkWidget *sections)
{
  MusterArmyInspector *self = get_inspector (sections);

  (*self->sections_due++) (self);
  update_rows (self);
  if (*self->sections_due != NULL)
    muster_widget_pace (sections, add_next_section);
}

void
muster_army_inspector_add_paced (MusterArmyInspector *self, const MusterSectionFunc *sections)
{
  self->sections_due = sections;
  muster_paced_bin_begin_in_sight (self->sections_bin);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    add_next_section (GTK_WIDGET (self->sections));
  else
    muster_widget_pace (self->sections, add_next_section);
}

void
muster_army_inspector_add_field (MusterArmyInspector *self, const char *name)
{
  muster_army_inspector_add_row (self, muster_field_row_new (self->game, self->record, name), NULL);
}

static void
update_post (MusterArmyInspector *self, GtkWidget *row)
{
  muster_post_row_update (MUSTER_POST_ROW (row));
}

void
muster_army_inspector_add_post (MusterArmyInspector *self,
                                const MusterPost *post,
                                const char *caption)
{
  muster_army_inspector_add_row (self, muster_post_row_new (self->board, post, caption),
                                 update_post);
}

static GtkWidget *
create_fact_line (const char *style, const char *text)
{
  GtkWidget *label = muster_wrapping_label_new (text);

  gtk_widget_add_css_class (label, style);

  return label;
}

/* Not an action row, which takes most of a second to fit a month's history. */
GtkWidget *
muster_army_inspector_add_fact (MusterArmyInspector *self,
                                const char *title,
                                MusterInspectorFunc update)
{
  GtkBox *lines = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 3));
  GtkWidget *row =
    g_object_new (ADW_TYPE_PREFERENCES_ROW, "activatable", FALSE, "child", lines, NULL);

  gtk_box_append (lines, create_fact_line ("title", title));
  gtk_box_append (lines, create_fact_line ("subtitle", NULL));
  gtk_accessible_update_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                  gtk_widget_get_first_child (GTK_WIDGET (lines)), NULL, -1);
  gtk_widget_add_css_class (row, "fact");
  muster_army_inspector_add_row (self, row, update);

  return row;
}

void
muster_army_inspector_set_fact_title (GtkWidget *row, const char *title)
{
  GtkWidget *lines = gtk_list_box_row_get_child (GTK_LIST_BOX_ROW (row));

  muster_label_update (GTK_LABEL (gtk_widget_get_first_child (lines)), title);
}

void
muster_army_inspector_set_fact (GtkWidget *row, const char *value)
{
  GtkWidget *lines = gtk_list_box_row_get_child (GTK_LIST_BOX_ROW (row));

  muster_label_update (GTK_LABEL (gtk_widget_get_last_child (lines)), value);
  gtk_widget_set_visible (row, value != NULL);
}

static void
update_ability (MusterArmyInspector *self, GtkWidget *row)
{
  g_autofree char *explanation = NULL;
  g_auto (GStrv) parts = NULL;

  muster_army_explain_ability (self->game, self->record, self->season, &explanation);
  parts = g_strsplit (explanation ? explanation : "\n", "\n", 2);
  muster_army_inspector_set_fact_title (row, parts[0]);
  muster_army_inspector_set_fact (row, explanation ? parts[1] : NULL);
}

static void
update_result (MusterArmyInspector *self, GtkWidget *row)
{
  const MusterUnitData *unit = self->record;
  g_autofree char *result = unit->result ? muster_result_pill_dup_description (unit->result) : NULL;
  g_autofree char *month = unit->result ? muster_month_dup_label (unit->result_month) : NULL;

  muster_army_inspector_set_fact_title (row, result);
  muster_army_inspector_set_fact (row, month);
}

static const MusterSavedBattle *
lookup_battle (MusterArmyInspector *self)
{
  const MusterUnitData *unit = self->record;

  return muster_fight_out_lookup (self->game, unit->id, muster_game_get_month (self->game));
}

static void
update_battle_row (MusterArmyInspector *self, GtkWidget *row)
{
  const MusterSavedBattle *saved = lookup_battle (self);
  g_autofree char *status =
    saved ? muster_battle_dup_status (muster_saved_battle_get_head (self->game, saved)) : NULL;

  gtk_widget_set_visible (row,
                          self->season == MUSTER_SEASON_THIS &&
                            (saved || muster_fight_out_judge (self->game, self->record, NULL)));
  g_object_set (row, "title", saved ? _ ("Show the Battle") : _ ("Fight It Out…"), "subtitle",
                saved ? status : _ ("In place of this month’s Battle Result die"), NULL);
}

static void
battle_activated_cb (MusterArmyInspector *self)
{
  const MusterSavedBattle *saved = lookup_battle (self);

  if (saved != NULL)
    muster_shell_show_battle (GTK_WIDGET (self), saved->system, saved->id);
  else
    muster_battle_setup_dialog_present (GTK_WIDGET (self), self->game, self->record, NULL);
}

static void
add_battle_row (MusterArmyInspector *self)
{
  AdwActionRow *row =
    g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);

  adw_action_row_add_suffix (row, gtk_image_new_from_icon_name ("muster-battles-symbolic"));
  g_signal_connect_object (row, "activated", G_CALLBACK (battle_activated_cb), self,
                           G_CONNECT_SWAPPED);
  muster_army_inspector_add_row (self, GTK_WIDGET (row), update_battle_row);
}

void
muster_army_inspector_add_battle_facts (MusterArmyInspector *self)
{
  muster_army_inspector_add_fact (self, "", update_ability);
  muster_army_inspector_add_fact (self, "", update_result);
  add_battle_row (self);
}

static char *
dup_unit_subtitle (MusterArmyInspector *self, const MusterUnitData *unit)
{
  const MusterUnitData *parent = muster_army_get_parent (self->game, unit, self->season);
  g_autofree char *place = parent
                             ? muster_army_dup_full_name (self->game, parent)
                             : g_strdup (unit->frontier ? _ ("On the Frontier") : _ ("In Paris"));

  if (unit->level != MUSTER_LEVEL_REGIMENT)
    return g_steal_pointer (&place);

  return g_strjoin (" · ", unit->id, place, NULL);
}

static void
update_heading (MusterArmyInspector *self)
{
  const MusterArmyNode *node = muster_army_board_lookup (self->board, self->record);
  const MusterUnitData *unit = MUSTER_AS_UNIT (self->record);
  const MusterSheet *man = MUSTER_AS_MAN (self->record);
  g_autofree char *title = muster_army_dup_label (self->game, self->record);
  g_autofree char *subtitle = unit  ? dup_unit_subtitle (self, unit)
                              : man ? muster_character_chooser_dup_standing (self->game, man)
                                    : NULL;
  const char *warnings = node ? node->warnings : NULL;

  muster_label_update (self->title_label, title);
  muster_label_show (self->subtitle_label, subtitle);
  muster_label_update (self->warnings_label, warnings);
  gtk_widget_set_visible (self->warnings_box, warnings != NULL);
  muster_result_pill_set_result (self->pill, unit ? unit->result : 0);

  if (man != NULL)
    unit = muster_army_lookup (self->game, man->regiment);
  muster_unit_badge_set_unit (self->badge, self->game, unit);
  gtk_widget_set_visible (GTK_WIDGET (self->badge), unit != NULL);

  gtk_widget_set_visible (self->swap_button,
                          muster_move_picker_applies (self->board, MUSTER_MOVE_KIND_SWAP));
  gtk_widget_set_visible (gtk_widget_get_parent (self->move_button),
                          muster_move_picker_applies (self->board, MUSTER_MOVE_KIND_GO));
}

static void
build_sections (MusterArmyInspector *self)
{
  const MusterUnitData *unit = MUSTER_AS_UNIT (self->record);

  if (MUSTER_AS_MAN (self->record)) {
    muster_army_inspector_build_man (self, self->record);
  } else if (unit == NULL) {
    muster_army_inspector_add_section (self, NULL, NULL);
    muster_army_inspector_add_post (self, self->record, _ ("Choose a man, or drag one here"));
  } else if (muster_army_is_formation (unit)) {
    muster_army_inspector_build_formation (self);
  } else if (unit->level == MUSTER_LEVEL_REGIMENT) {
    muster_army_inspector_build_regiment (self);
  } else {
    muster_army_inspector_build_part (self, unit);
  }
}

static void
rebuild (MusterArmyInspector *self)
{
  g_array_set_size (self->followers, 0);
  g_ptr_array_set_size (self->officer_rows, 0);
  self->sections = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, SECTION_SPACING));
  adw_bin_set_child (ADW_BIN (self->sections_bin), GTK_WIDGET (self->sections));
  if (self->record != NULL)
    build_sections (self);
}

static gboolean
is_regiment (gconstpointer record)
{
  const MusterUnitData *unit = MUSTER_AS_UNIT (record);

  return unit != NULL && unit->level == MUSTER_LEVEL_REGIMENT;
}

static const MusterPost *
get_aide (MusterGame *game, gconstpointer record)
{
  const MusterSheet *man = MUSTER_AS_MAN (record);

  if (man != NULL)
    return muster_post_lookup (game, man->aide);

  return MUSTER_AS_UNIT (record) ? muster_post_of_unit (game, record, MUSTER_ROLE_AIDE) : NULL;
}

static void
show_several (MusterArmyInspector *self, const GPtrArray *selection)
{
  g_autofree char *title =
    g_strdup_printf (ngettext ("%u Selected", "%u Selected", selection->len), selection->len);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < MIN (selection->len, MAX_NAMED); i++) {
    g_autofree char *name = muster_army_dup_label (self->game, selection->pdata[i]);

    g_string_append_printf (names, "%s\n", name);
  }

  if (selection->len > MAX_NAMED)
    g_string_append (names, "…");

  muster_label_update (self->several_label, title);
  muster_label_update (self->names_label, g_strchomp (names->str));
  gtk_stack_set_visible_child_name (self->stack, "several");
}

static void
update_cb (MusterArmyInspector *self)
{
  gconstpointer record = muster_army_board_get_selected (self->board);
  MusterSeason season = muster_army_board_get_season (self->board);
  const MusterPost *post =
    MUSTER_AS_MAN (record) ? muster_service_get_post (self->game, record) : NULL;
  const MusterPost *aide = get_aide (self->game, record);
  const GPtrArray *selection = muster_army_board_get_selection (self->board);

  if (MUSTER_AS_GROUP (record) || selection->len > 1)
    record = NULL;

  if (record != self->record || season != self->season || post != self->post ||
      aide != self->aide) {
    gboolean keeps_rows = is_regiment (record) && is_regiment (self->record);

    self->record = record;
    self->season = season;
    self->post = post;
    self->aide = aide;
    if (keeps_rows)
      muster_field_rows_set_record (GTK_WIDGET (self->sections), record);
    else
      rebuild (self);
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  }

  /* GTK loads its large icon, and with it the SVG renderer, unless it is hidden. */
  gtk_widget_set_visible (self->empty_page, self->record == NULL);
  gtk_stack_set_visible_child_name (self->stack, self->record ? "record" : "empty");
  if (selection->len > 1)
    show_several (self, selection);
  if (self->record == NULL)
    return;

  update_heading (self);
  update_rows (self);
}

static gint64
get_frame (MusterArmyInspector *self)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (self));

  return clock != NULL ? gdk_frame_clock_get_frame_counter (clock) : -1;
}

static void
changed_cb (MusterArmyInspector *self)
{
  self->frame_of_change = get_frame (self);
  update_cb (self);
}

static void
follow_selection (GtkWidget *sections)
{
  update_cb (get_inspector (sections));
}

/* Committing changes the game, which must not happen halfway through a rebuilding. */
static void
selected_cb (MusterArmyInspector *self)
{
  muster_field_rows_commit (GTK_WIDGET (self->sections_bin));

  /* A frame that shows a move in both trees has no time left for another record. */
  if (self->record != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      self->frame_of_change == get_frame (self)) {
    muster_paced_bin_begin_in_sight (self->sections_bin);
    muster_widget_pace (self->sections, follow_selection);
  } else {
    update_cb (self);
  }
}

static GtkWidget *
create_places_cb (gpointer board)
{
  return muster_move_picker_new (board, MUSTER_MOVE_KIND_GO);
}

static GtkWidget *
create_partners_cb (gpointer board)
{
  return muster_move_picker_new (board, MUSTER_MOVE_KIND_SWAP);
}

static void
muster_army_inspector_finalize (GObject *object)
{
  MusterArmyInspector *self = MUSTER_ARMY_INSPECTOR (object);

  g_array_unref (self->followers);
  g_ptr_array_unref (self->officer_rows);
  g_clear_object (&self->board);

  G_OBJECT_CLASS (muster_army_inspector_parent_class)->finalize (object);
}

static void
muster_army_inspector_class_init (MusterArmyInspectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_army_inspector_finalize;

  g_type_ensure (MUSTER_TYPE_PACED_BIN);
  g_type_ensure (MUSTER_TYPE_RESULT_PILL);
  g_type_ensure (MUSTER_TYPE_UNIT_BADGE);

  gtk_widget_class_set_css_name (widget_class, "armyinspector");
  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-army-inspector.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterArmyInspector, stack);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyInspector, empty_page);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyInspector, several_label);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyInspector, names_label);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyInspector, move_all_button);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyInspector, scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyInspector, badge);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyInspector, title_label);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyInspector, subtitle_label);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyInspector, pill);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyInspector, warnings_box);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyInspector, warnings_label);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyInspector, move_button);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyInspector, swap_button);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyInspector, sections_bin);
}

static void
muster_army_inspector_init (MusterArmyInspector *self)
{
  self->officer_rows = g_ptr_array_new ();
  self->followers = g_array_new (FALSE, FALSE, sizeof (Follower));

  gtk_widget_init_template (GTK_WIDGET (self));
  muster_scroller_fill_width (self->scroller);
  muster_label_fill_width (self->title_label);
  muster_label_fill_width (self->subtitle_label);
  muster_label_fill_width (self->warnings_label);
}

void
muster_army_inspector_attach (MusterArmyInspector *self, MusterArmyBoard *board)
{
  self->board = g_object_ref (board);
  self->game = muster_army_board_get_game (board);

  muster_menu_button_defer_popover (self->move_button, create_places_cb, self->board);
  muster_menu_button_defer_popover (self->move_all_button, create_places_cb, self->board);
  muster_menu_button_defer_popover (self->swap_button, create_partners_cb, self->board);

  g_signal_connect_object (board, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "selected", G_CALLBACK (selected_cb), self, G_CONNECT_SWAPPED);
}
