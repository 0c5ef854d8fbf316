/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-post-row.h"

#include <glib/gi18n.h>

#include "muster-army-labels.h"
#include "muster-character-chooser.h"
#include "muster-edit.h"
#include "muster-menu-button.h"
#include "muster-style.h"
#include "muster-tooltip.h"

struct _MusterPostRow {
  AdwActionRow parent_instance;

  GtkLabel *marks_label;
  GtkMenuButton *menu_button;

  MusterArmyBoard *board;
  MusterGame *game;
  const MusterPost *post;
  GtkWidget *chooser;
};

G_DEFINE_FINAL_TYPE (MusterPostRow, muster_post_row, ADW_TYPE_ACTION_ROW)

static gboolean
may_take_post (MusterGame *game, const MusterSheet *man, gpointer data)
{
  MusterPostRow *self = data;
  g_auto (MusterJudgement) judgement = muster_army_board_judge (self->board, man, self->post);

  return judgement.verdict != MUSTER_VERDICT_IMPOSSIBLE;
}

static gboolean
appoint (MusterPostRow *self, gconstpointer man)
{
  return muster_army_board_move (self->board, GTK_WIDGET (self), man, self->post);
}

static void
picked_cb (MusterPostRow *self, gconstpointer man)
{
  appoint (self, man);
}

static void
choose_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterPostRow *self = MUSTER_POST_ROW (widget);

  if (self->chooser == NULL) {
    self->chooser = muster_character_chooser_new (self->game, may_take_post, self);
    g_signal_connect_object (self->chooser, "picked", G_CALLBACK (picked_cb), self,
                             G_CONNECT_SWAPPED);
    gtk_widget_set_parent (self->chooser, widget);
  }

  gtk_popover_popup (GTK_POPOVER (self->chooser));
}

static void
edit_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (MusterPostRow) self = g_object_ref (MUSTER_POST_ROW (widget));
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  g_autoptr (GError) error = NULL;

  if (g_str_equal (action, "post.vacate"))
    muster_edit_vacate (self->game, self->post, &error);
  else
    muster_edit_appoint_npc (self->game, self->post, &error);

  muster_army_board_report (self->board, window, error);
}

static void
select_officer_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (MusterPostRow) self = g_object_ref (MUSTER_POST_ROW (widget));

  muster_army_board_reveal (self->board, muster_army_get_named_officer (self->game, self->post));
}

static GtkWidget *
create_menu_cb (gpointer unused)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  g_menu_append (menu, _ ("A_ppoint…"), "post.choose");
  g_menu_append (menu, _ ("Appoint a New _NPC"), "post.appoint-npc");
  g_menu_append (menu, _ ("Leave _Vacant"), "post.vacate");
  g_menu_append (menu, _ ("_Select the Officer"), "post.select-officer");

  return gtk_popover_menu_new_from_model (G_MENU_MODEL (menu));
}

static GdkDragAction
enter_cb (MusterPostRow *self)
{
  muster_army_board_aim (self->board, GTK_WIDGET (self), self->post);

  return GDK_ACTION_MOVE;
}

static gboolean
drop_cb (MusterPostRow *self)
{
  return muster_army_board_get_dragged (self->board) != NULL &&
         muster_army_board_move_all (self->board, GTK_WIDGET (self), self->post);
}

void
muster_post_row_update (MusterPostRow *self)
{
  const MusterSheet *man = muster_army_get_named_officer (self->game, self->post);
  g_autofree char *marks = man ? muster_army_dup_marks (self->game, man, self->post) : NULL;
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean is_aide = self->post->role == MUSTER_ROLE_AIDE;

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self), man ? man->name : _ ("Vacant"));
  muster_label_show (self->marks_label, marks);
  muster_widget_set_style (widget, "player", man != NULL && !man->is_npc);
  muster_widget_set_style (widget, "vacant", man == NULL && !is_aide);

  /* The army's rules need an NPC in some offices even when they are abolished. */
  gtk_widget_action_set_enabled (widget, "post.choose", !self->post->abolished);
  gtk_widget_action_set_enabled (widget, "post.appoint-npc", !is_aide);
  gtk_widget_action_set_enabled (widget, "post.vacate",
                                 self->post->holder != NULL && !self->post->abolished);
  gtk_widget_action_set_enabled (widget, "post.select-officer", man != NULL);
}

void
muster_post_row_set_post (MusterPostRow *self, const MusterPost *post, const char *caption)
{
  self->post = post;
  gtk_widget_set_name (GTK_WIDGET (self), post->id);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self), caption);
}

static void
muster_post_row_dispose (GObject *object)
{
  g_clear_pointer (&MUSTER_POST_ROW (object)->chooser, gtk_widget_unparent);

  G_OBJECT_CLASS (muster_post_row_parent_class)->dispose (object);
}

static void
muster_post_row_finalize (GObject *object)
{
  g_clear_object (&MUSTER_POST_ROW (object)->board);

  G_OBJECT_CLASS (muster_post_row_parent_class)->finalize (object);
}

static void
muster_post_row_class_init (MusterPostRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_post_row_dispose;
  G_OBJECT_CLASS (klass)->finalize = muster_post_row_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-post-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterPostRow, marks_label);
  gtk_widget_class_bind_template_child (widget_class, MusterPostRow, menu_button);

  gtk_widget_class_install_action (widget_class, "post.choose", NULL, choose_cb);
  gtk_widget_class_install_action (widget_class, "post.appoint-npc", NULL, edit_cb);
  gtk_widget_class_install_action (widget_class, "post.vacate", NULL, edit_cb);
  gtk_widget_class_install_action (widget_class, "post.select-officer", NULL, select_officer_cb);
}

static void
activated_cb (GtkWidget *row)
{
  gtk_widget_activate_action (row, "post.choose", NULL);
}

static void
muster_post_row_init (MusterPostRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  muster_widget_update_tooltip (GTK_WIDGET (self->menu_button), _ ("Change the Holder"));
  muster_menu_button_defer_popover (self->menu_button, create_menu_cb, NULL);
  g_signal_connect (self, "activated", G_CALLBACK (activated_cb), NULL);
}

GtkWidget *
muster_post_row_new (MusterArmyBoard *board, const MusterPost *post, const char *caption)
{
  MusterPostRow *self = g_object_new (MUSTER_TYPE_POST_ROW, NULL);
  GtkDropTarget *target = muster_army_board_create_drop_target (board);

  self->board = g_object_ref (board);
  self->game = muster_army_board_get_game (board);
  muster_post_row_set_post (self, post, caption);

  g_signal_connect_swapped (target, "enter", G_CALLBACK (enter_cb), self);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (drop_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));

  return GTK_WIDGET (self);
}
