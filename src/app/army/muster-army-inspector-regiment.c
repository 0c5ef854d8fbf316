/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-army-inspector-private.h"

#include <glib/gi18n.h>

#include "muster-edit.h"
#include "muster-menu-button.h"
#include "muster-post-row.h"
#include "muster-prices-popover.h"
#include "muster-shell.h"
#include "muster-strength.h"

#define TARGET_KEY "muster-target"

static const struct {
  const char *field;
  const char *title;
} modifiers[MUSTER_N_TARGETS] = {
  { "death-shift", N_ ("Death") },
  { "mention-shift", N_ ("Mention") },
  { "promotion-shift", N_ ("Promotion") },
  { "loot-shift", N_ ("Loot") },
};

static MusterTarget
get_target (gpointer widget)
{
  return GPOINTER_TO_INT (g_object_get_data (widget, TARGET_KEY));
}

static int
get_total (MusterArmyInspector *self, MusterTarget target)
{
  return muster_army_get_modifier (muster_game_get_rules (self->game), self->record, target);
}

/* The game keeps the difference from the rules, and the GM sees and edits the total. */
static void
update_modifier (MusterArmyInspector *self, GtkWidget *row)
{
  GtkSpinButton *spin =
    GTK_SPIN_BUTTON (adw_action_row_get_activatable_widget (ADW_ACTION_ROW (row)));
  MusterTarget target = get_target (spin);
  const MusterField *field =
    muster_record_type_lookup_field (&muster_unit_data_type, modifiers[target].field);
  int total = get_total (self, target);
  int by_rules = total - muster_field_get_int (field, self->record);
  g_autofree char *note =
    total != by_rules ? g_strdup_printf (_ ("The rules give %d"), by_rules) : g_strdup ("");

  gtk_spin_button_set_range (spin, by_rules + field->min, by_rules + field->max);
  gtk_spin_button_set_value (spin, total);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), note);
}

static void
modifier_changed_cb (MusterArmyInspector *self, GtkSpinButton *spin)
{
  const MusterUnitData *regiment = self->record;
  MusterTarget target = get_target (spin);
  g_autoptr (GError) error = NULL;
  int change;

  /* A spin button also speaks when it loses the focus, by which time it may be another's. */
  if (self->is_updating || !gtk_widget_is_ancestor (GTK_WIDGET (spin), GTK_WIDGET (self->sections)))
    return;

  change = gtk_spin_button_get_value_as_int (spin) - get_total (self, target);
  if (!muster_edit_number (self->game, regiment, modifiers[target].field,
                           regiment->shifts[target] + change, &error))
    muster_shell_toast (GTK_WIDGET (self), error->message);
}

/* Scrolling the inspector must not change a modifier that passes under the pointer. */
static void
ignore_scrolling (GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

    if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
      gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
  }
}

static void
add_modifier (MusterArmyInspector *self, MusterTarget target)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (0, 1, 1);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "name", modifiers[target].field, "title",
                                 _ (modifiers[target].title), "activatable-widget", spin, NULL);

  g_object_set_data (G_OBJECT (spin), TARGET_KEY, GINT_TO_POINTER (target));
  gtk_widget_set_valign (spin, GTK_ALIGN_CENTER);
  ignore_scrolling (spin);
  g_signal_connect_object (spin, "value-changed", G_CALLBACK (modifier_changed_cb), self,
                           G_CONNECT_SWAPPED);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), spin);
  muster_army_inspector_add_row (self, row, update_modifier);
}

static void
add_modifiers (MusterArmyInspector *self)
{
  muster_army_inspector_add_section (self, _ ("Modifiers"),
                                     _ ("Added to its men’s targets (4.7.4)"));
  for (MusterTarget target = 0; target < MUSTER_N_TARGETS; target++)
    add_modifier (self, target);
}

static void
update_officers (MusterArmyInspector *self, GtkWidget *section)
{
  const MusterUnitData *regiment = self->record;
  g_autoptr (GPtrArray) posts = muster_post_list_in_regiment (self->game, regiment);
  GPtrArray *rows = self->officer_rows;

  while (rows->len > posts->len)
    adw_preferences_group_remove (ADW_PREFERENCES_GROUP (section),
                                  g_ptr_array_steal_index (rows, rows->len - 1));

  for (guint i = 0; i < posts->len; i++) {
    const MusterPost *post = posts->pdata[i];
    const MusterUnitData *unit = muster_army_lookup (self->game, post->unit);
    g_autofree char *part = unit != regiment ? muster_army_dup_name (unit) : NULL;
    const char *staff = post->role == MUSTER_ROLE_ADJUTANT
                          ? _ ("Adjutant")
                          : muster_rank_get_label (MUSTER_RANK_COLONEL);

    if (i < rows->len) {
      muster_post_row_set_post (rows->pdata[i], post, part ? part : staff);
    } else {
      g_ptr_array_add (rows, muster_post_row_new (self->board, post, part ? part : staff));
      adw_preferences_group_add (ADW_PREFERENCES_GROUP (section), rows->pdata[i]);
    }
    muster_post_row_update (rows->pdata[i]);
  }
}

static void
add_officers (MusterArmyInspector *self)
{
  muster_army_inspector_add_section (self, _ ("Officers"), NULL);
  muster_army_inspector_follow (self, GTK_WIDGET (self->section), update_officers);
}

static void
update_strength (MusterArmyInspector *self, GtkWidget *row)
{
  g_autofree char *label = muster_strength_dup_label (self->record);

  muster_army_inspector_set_fact (row, label);
}

static void
show_men (GtkWidget *row, int men)
{
  g_autofree char *label = g_strdup_printf (ngettext ("%d man", "%d men", men), men);

  muster_army_inspector_set_fact (row, men > 0 ? label : NULL);
}

static void
update_wounded (MusterArmyInspector *self, GtkWidget *row)
{
  show_men (row, ((const MusterUnitData *) self->record)->wounded);
}

static void
update_invalids (MusterArmyInspector *self, GtkWidget *row)
{
  show_men (row, muster_strength_get_invalids (self->record));
}

static void
add_strength (MusterArmyInspector *self)
{
  static const char *const fields[] = { "men-wanting", "establishment", "class", "grade",
                                        "training" };

  muster_army_inspector_add_section (self, _ ("Men"), _ ("For battles that are fought out"));
  muster_army_inspector_add_fact (self, _ ("Fit to fight"), update_strength);
  muster_army_inspector_add_fact (self, C_ ("men", "Wounded"), update_wounded);
  muster_army_inspector_add_fact (self, _ ("Invalids"), update_invalids);
  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    muster_army_inspector_add_field (self, fields[i]);
}

static void
add_particulars (MusterArmyInspector *self)
{
  static const char *const fields[] = { "name", "arm", "weapon", "rival", "coat", "facings" };

  muster_army_inspector_add_section (self, NULL, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    muster_army_inspector_add_field (self, fields[i]);
}

static GtkWidget *
create_prices_cb (gpointer board)
{
  return muster_prices_popover_new (board);
}

static void
add_prices (MusterArmyInspector *self)
{
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "name", "prices", "label",
                                    _ ("Prices, Pay and Status"), NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  gtk_menu_button_get_label (GTK_MENU_BUTTON (button)), -1);
  muster_menu_button_defer_popover (button, create_prices_cb, self->board);
  gtk_box_append (self->sections, button);
}

static void
add_front (MusterArmyInspector *self)
{
  muster_army_inspector_add_section (self, _ ("At the Front"), NULL);
  muster_army_inspector_add_field (self, "battalions-home");
  muster_army_inspector_add_field (self, "march");
  muster_army_inspector_add_battle_facts (self);
}

void
muster_army_inspector_build_regiment (MusterArmyInspector *self)
{
  static const MusterSectionFunc sections[] = {
    add_particulars,
    add_prices,
    add_front,
    add_modifiers,
    add_officers,
    muster_army_inspector_add_recruiting,
    add_strength,
    muster_army_inspector_add_history,
    muster_army_inspector_add_disband_button,
    NULL,
  };

  muster_army_inspector_add_paced (self, sections);
}

static void
update_ranks (MusterArmyInspector *self, GtkWidget *row)
{
  g_autoptr (GPtrArray) men = muster_service_list_ranks (self->game, self->record);
  g_autoptr (GString) names = g_string_new (NULL);

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    if (names->len > 0)
      g_string_append_c (names, '\n');
    g_string_append (names, man->name);
  }

  muster_army_inspector_set_fact (row, men->len > 0 ? names->str : _ ("No players"));
}

static void
update_whereabouts (MusterArmyInspector *self, GtkWidget *row)
{
  muster_army_inspector_set_fact (
    row, muster_army_is_in_field (self->game, self->record) ? _ ("At the front") : _ ("In Paris"));
}

void
muster_army_inspector_build_part (MusterArmyInspector *self, const MusterUnitData *unit)
{
  g_autoptr (GPtrArray) companies = muster_army_list_children (self->game, unit, self->season);

  muster_army_inspector_add_section (self, NULL, NULL);
  muster_army_inspector_add_field (self, "name");
  muster_army_inspector_add_fact (self, _ ("Whereabouts"), update_whereabouts);
  if (unit->level == MUSTER_LEVEL_COMPANY)
    muster_army_inspector_add_fact (self, _ ("In the ranks"), update_ranks);
  else
    muster_army_inspector_add_battle_facts (self);

  muster_army_inspector_add_section (self, _ ("Officers"), NULL);
  muster_army_inspector_add_post (
    self, muster_post_of_unit (self->game, unit, MUSTER_ROLE_COMMANDER), _ ("Commander"));
  MUSTER_FOR_EACH (MusterUnitData, company, companies) {
    g_autofree char *name = muster_army_dup_name (company);

    muster_army_inspector_add_post (
      self, muster_post_of_unit (self->game, company, MUSTER_ROLE_COMMANDER), name);
  }
}
