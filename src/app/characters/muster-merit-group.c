/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-merit-group.h"

#include <glib/gi18n.h>

#include "muster-field-row.h"
#include "muster-merit.h"
#include "muster-shell.h"
#include "muster-terms.h"

static const char *const fields[] = { "intelligence", "wisdom", "charisma",      "strategy",
                                      "alignment",    "knight", "sex-prejudice", "race-prejudice" };
static const char *const status_fields[] = { "status-bonus", "status-score" };

struct _MusterMeritGroup {
  AdwPreferencesGroup parent_instance;

  GtkWidget *chance_row;
  GtkWidget *wait_row;
  GtkWidget *roll_button;
  GtkWidget *status_rows[G_N_ELEMENTS (status_fields)];

  MusterGame *game;
  const MusterSheet *man;
};

G_DEFINE_FINAL_TYPE (MusterMeritGroup, muster_merit_group, ADW_TYPE_PREFERENCES_GROUP)

static void
roll_cb (MusterMeritGroup *self)
{
  g_autoptr (GError) error = NULL;

  if (!muster_merit_roll_up (self->game, self->man, &error))
    muster_shell_toast (GTK_WIDGET (self), error->message);
}

static void
show_fact (GtkWidget *row, const char *title, const char *subtitle)
{
  g_object_set (row, "title", title, "subtitle", subtitle, "visible", TRUE, NULL);
}

static void
show_odds (MusterMeritGroup *self, const MusterMeritClaim *claim, const char *rank)
{
  const MusterRuleset *rules = muster_game_get_rules (self->game);
  MusterSum chance = muster_merit_get_chance (rules, claim);
  double in_war = muster_merit_get_wait (rules, claim, TRUE);
  g_autoptr (GString) parts = g_string_new (NULL);
  g_autofree char *title =
    g_strdup_printf (_ ("%1$d%% at a vacancy for a %2$s"), muster_sum_get_total (&chance), rank);
  g_autofree char *wait = muster_merit_dup_wait (rules, claim);

  for (int i = 0; i < chance.n_parts; i++)
    g_string_append_printf (parts, i == 0 ? "%s %d" : " · %s %+d",
                            muster_term_get_label (chance.parts[i].term), chance.parts[i].value);

  show_fact (self->chance_row, title, parts->str);
  if (in_war > 0)
    show_fact (self->wait_row, _ ("Expected wait"), wait);
}

static void
show_prospect (MusterMeritGroup *self)
{
  const MusterRuleset *rules = muster_game_get_rules (self->game);
  MusterRank rank = muster_merit_get_rank_sought (self->man);
  MusterMeritClaim claim = muster_merit_get_claim (self->game, self->man);
  const char *bar = muster_merit_find_bar (rules, &claim);
  g_autofree char *barred =
    g_strdup_printf (_ ("Not eligible for the rank of %s"), muster_rank_get_label (rank));

  gtk_widget_set_visible (self->wait_row, FALSE);
  if (muster_merit_lacks_attributes (muster_merit_get (self->game, self->man)))
    show_fact (self->chance_row, _ ("No attributes yet"),
               _ ("They are rolled at the season’s end, unless you enter or roll them"));
  else if (rank == MUSTER_RANK_CIVILIAN || !muster_sheet_is_active (self->man))
    show_fact (self->chance_row, _ ("He has no rank to seek"), "");
  else if (bar != NULL)
    show_fact (self->chance_row, barred, muster_term_get_label (bar));
  else
    show_odds (self, &claim, muster_rank_get_label (rank));
}

void
muster_merit_group_update (MusterMeritGroup *self, const MusterSheet *man)
{
  gboolean applies = !man->is_npc && muster_merit_is_chosen (self->game);

  self->man = man;
  gtk_widget_set_visible (GTK_WIDGET (self), applies);
  if (!applies)
    return;

  show_prospect (self);
  gtk_widget_set_visible (self->roll_button,
                          muster_merit_lacks_attributes (muster_merit_get (self->game, man)));
  for (gsize i = 0; i < G_N_ELEMENTS (status_fields); i++)
    gtk_widget_set_visible (
      self->status_rows[i],
      muster_ruleset_get_ruling (muster_game_get_rules (self->game), "merit-status"));
}

static void
muster_merit_group_class_init (MusterMeritGroupClass *klass)
{
}

static GtkWidget *
add_row (MusterMeritGroup *self, GtkWidget *row)
{
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), row);

  return row;
}

static void
muster_merit_group_init (MusterMeritGroup *self)
{
  self->chance_row = add_row (self, g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL));
  self->wait_row = add_row (self, g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL));
  self->roll_button = g_object_new (GTK_TYPE_BUTTON, "label", C_ ("action", "Roll"), "valign",
                                    GTK_ALIGN_CENTER, NULL);
  adw_action_row_add_suffix (ADW_ACTION_ROW (self->chance_row), self->roll_button);
  g_signal_connect_swapped (self->roll_button, "clicked", G_CALLBACK (roll_cb), self);
}

GtkWidget *
muster_merit_group_new (MusterGame *game, const MusterSheet *man)
{
  MusterMeritGroup *self =
    g_object_new (MUSTER_TYPE_MERIT_GROUP, "title", _ ("Promotion by Merit"), NULL);

  self->game = game;
  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    add_row (self, muster_field_row_new (game, man, fields[i]));
  for (gsize i = 0; i < G_N_ELEMENTS (status_fields); i++)
    self->status_rows[i] = add_row (self, muster_field_row_new (game, man, status_fields[i]));

  return GTK_WIDGET (self);
}
