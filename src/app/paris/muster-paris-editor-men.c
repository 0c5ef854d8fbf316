/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-paris-editor-private.h"

#include <glib/gi18n.h>

#include "muster-character-chooser.h"
#include "muster-clubs.h"
#include "muster-edit.h"
#include "muster-list-box.h"
#include "muster-menu-button.h"
#include "muster-move.h"
#include "muster-office.h"
#include "muster-shell.h"
#include "muster-society-edit.h"
#include "muster-style.h"
#include "muster-terms.h"
#include "muster-tooltip.h"

/* Gives the thing to @man, or takes it from him. A NULL @man is a new NPC. */
static void
set_holding (MusterParisEditor *self, const MusterSheet *man, gboolean holds)
{
  const MusterRecord *thing = self->thing;
  g_autoptr (GError) error = NULL;

  if (thing->type == &muster_lady_type)
    muster_society_edit (self->game, thing, "lover", holds ? man->id : NULL, &error);
  else if (thing->type != &muster_post_type)
    muster_edit_field (self->game, man, thing->type->name, holds ? thing->id : NULL, &error);
  else if (!holds)
    muster_edit_vacate (self->game, self->thing, &error);
  else if (man == NULL)
    muster_edit_appoint_npc (self->game, self->thing, &error);
  else
    muster_move_make (self->game, &(MusterMove){ man, thing, MUSTER_SEASON_THIS }, &error);

  if (error != NULL)
    muster_shell_toast (GTK_WIDGET (self), error->message);
}

/* What the rules would hold against giving it to @man, which the GM may do all the same. */
static char *
dup_objection (MusterParisEditor *self, const MusterSheet *man, gboolean *is_possible)
{
  const MusterLady *mistress = muster_lady_of (self->game, man);
  const char *bar = NULL;

  *is_possible = TRUE;
  if (self->kind->type == &muster_post_type) {
    g_auto (MusterJudgement) judgement =
      muster_move_judge (self->game, &(MusterMove){ man, self->thing, MUSTER_SEASON_THIS });

    *is_possible = judgement.verdict != MUSTER_VERDICT_IMPOSSIBLE;
    if (judgement.reason != NULL)
      return g_steal_pointer (&judgement.reason);

    bar = muster_office_find_bar (self->game, man, self->thing);
  } else if (self->kind->type == &muster_club_type) {
    bar = muster_club_find_bar (self->game, man, self->thing);
  } else if (self->kind->type == &muster_lady_type && mistress != NULL) {
    return g_strdup_printf (_ ("He would leave %s"), mistress->name);
  }

  return bar ? g_strdup (muster_term_get_label (bar)) : NULL;
}

static void
offer_men (MusterParisEditor *self, MusterPicker *picker, gboolean irregular)
{
  g_autoptr (GPtrArray) men = muster_sheet_list_players (self->game);
  g_autoptr (GPtrArray) holders = muster_paris_thing_list_men (self->game, self->thing);

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    gboolean is_possible;
    g_autofree char *objection = dup_objection (self, man, &is_possible);
    g_autofree char *title = muster_character_chooser_dup_title (man);
    g_autofree char *sl = g_strdup_printf (_ ("SL %d"), man->sl);

    if (is_possible && (objection != NULL) == irregular && !g_ptr_array_find (holders, man, NULL))
      muster_picker_add (picker, man, title, objection ? objection : sl, irregular);
  }
}

static void
fill_cb (MusterParisEditor *self, MusterPicker *picker)
{
  offer_men (self, picker, FALSE);
  if (self->kind->type == &muster_post_type &&
      ((const MusterPost *) self->thing)->role == MUSTER_ROLE_OFFICE)
    muster_picker_add (picker, NULL, _ ("A new NPC"), NULL, FALSE);
  offer_men (self, picker, TRUE);
}

static void
picked_cb (MusterParisEditor *self, const MusterSheet *man)
{
  set_holding (self, man, TRUE);
}

static GtkWidget *
create_picker_cb (gpointer self)
{
  GtkWidget *picker = muster_picker_new (_ ("Search characters"));

  g_signal_connect_object (picker, "fill", G_CALLBACK (fill_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (picker, "picked", G_CALLBACK (picked_cb), self, G_CONNECT_SWAPPED);

  return picker;
}

static void
take_cb (MusterParisEditor *self, GtkWidget *button)
{
  GtkWidget *row = gtk_widget_get_ancestor (button, GTK_TYPE_LIST_BOX_ROW);

  gtk_widget_child_focus (self->give_button, GTK_DIR_TAB_FORWARD);
  set_holding (self, muster_sheet_lookup (self->game, gtk_widget_get_name (row)), FALSE);
}

static GtkWidget *
create_row (MusterParisEditor *self, const MusterSheet *man, const char *title)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "name", man->id, "use-markup", FALSE,
                                 "title-lines", 1, "activatable", TRUE, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", "list-remove-symbolic", "valign",
                                    GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);
  g_autofree char *removing = g_strdup_printf (_ ("Remove %s"), man->name);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "s", man->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "win.show-character");

  muster_widget_update_tooltip (button, removing);
  muster_widget_set_spoken_name (button, removing);
  g_signal_connect_object (button, "clicked", G_CALLBACK (take_cb), self, G_CONNECT_SWAPPED);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);

  return row;
}

void
muster_paris_editor_update_men (MusterParisEditor *self)
{
  g_autoptr (GPtrArray) men = muster_paris_thing_list_men (self->game, self->thing);
  MusterRefill refill = { self->men_list };

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    g_autofree char *title = muster_character_chooser_dup_title (man);
    g_autofree char *key = g_strconcat (man->id, " ", title, NULL);

    if (muster_refill_keep (&refill, key) == NULL)
      muster_refill_add (&refill, key, create_row (self, man, title));
  }
  muster_refill_finish (&refill);

  gtk_widget_set_visible (GTK_WIDGET (self->men_list), men->len > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->nobody_label), men->len == 0);
}

void
muster_paris_editor_build_men (MusterParisEditor *self)
{
  gtk_widget_set_visible (self->men_box, self->kind->men_title != NULL);
  if (self->kind->men_title == NULL)
    return;

  gtk_label_set_text (self->men_label, _ (self->kind->men_title));
  muster_widget_update_tooltip (self->give_button, _ (self->kind->giving));
  muster_widget_set_spoken_name (self->give_button, _ (self->kind->giving));
  muster_menu_button_defer_popover (self->give_button, create_picker_cb, self);
}
