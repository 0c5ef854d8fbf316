/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-duellist-form.h"

#include <glib/gi18n.h>

#include "muster-character-chooser.h"
#include "muster-style.h"
#include "muster-terms.h"

struct _MusterDuellistForm {
  GtkGrid parent_instance;

  GtkMenuButton *man_button;
  GtkDropDown *weapon;
  GtkStringList *weapons;
  GtkAdjustment *attack;
  GtkAdjustment *yield;
  GtkCheckButton *merciless;

  MusterGame *game;
  const char *who;
  gboolean is_filling;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (MusterDuellistForm, muster_duellist_form, GTK_TYPE_GRID)

static int
get_points (MusterDuellistForm *self)
{
  return muster_duellist_get_points (muster_duellist_form_get_man (self),
                                     gtk_drop_down_get_selected (self->weapon));
}

static void
changed_cb (MusterDuellistForm *self)
{
  if (!self->is_filling)
    g_signal_emit (self, changed_signal, 0);
}

static void
weapon_changed_cb (MusterDuellistForm *self)
{
  if (muster_duellist_form_get_man (self) == NULL)
    return;

  gtk_adjustment_configure (self->attack,
                            muster_split_fit ((MusterSplit){ 0 }, get_points (self)).attack, 1,
                            get_points (self) - 1, 1, 1, 0);
  changed_cb (self);
}

static void
picked_cb (MusterDuellistForm *self, const MusterSheet *man)
{
  muster_duellist_form_set_man (self, man, man);
  changed_cb (self);
}

static void
muster_duellist_form_class_init (MusterDuellistFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-duellist-form.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterDuellistForm, man_button);
  gtk_widget_class_bind_template_child (widget_class, MusterDuellistForm, weapon);
  gtk_widget_class_bind_template_child (widget_class, MusterDuellistForm, weapons);
  gtk_widget_class_bind_template_child (widget_class, MusterDuellistForm, attack);
  gtk_widget_class_bind_template_child (widget_class, MusterDuellistForm, yield);
  gtk_widget_class_bind_template_child (widget_class, MusterDuellistForm, merciless);
  gtk_widget_class_bind_template_callback (widget_class, changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, weapon_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, muster_label_name_menu_button);
}

static void
muster_duellist_form_init (MusterDuellistForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MusterDuellistForm *
muster_duellist_form_new (MusterGame *game)
{
  MusterDuellistForm *self = g_object_new (MUSTER_TYPE_DUELLIST_FORM, NULL);
  GtkWidget *chooser = muster_character_chooser_new (game, NULL, NULL);

  self->game = game;
  for (MusterWeapon weapon = 0; weapon < MUSTER_N_WEAPONS; weapon++)
    gtk_string_list_append (self->weapons, muster_term_get_label (muster_weapon_terms[weapon]));
  g_signal_connect_swapped (chooser, "picked", G_CALLBACK (picked_cb), self);
  gtk_menu_button_set_popover (self->man_button, chooser);

  return self;
}

void
muster_duellist_form_set_man (MusterDuellistForm *self,
                              const MusterSheet *man,
                              const MusterSheet *opponent)
{
  MusterDuellist guard = muster_duellist_take_guard (self->game, man, opponent);

  self->is_filling = TRUE;
  self->who = man->id;
  gtk_label_set_text (GTK_LABEL (gtk_menu_button_get_child (self->man_button)), man->name);
  gtk_drop_down_set_selected (self->weapon, guard.weapon);
  gtk_adjustment_configure (self->attack, guard.attack, 1, get_points (self) - 1, 1, 1, 0);
  gtk_adjustment_set_value (self->yield,
                            MAX (guard.yield, 100 * guard.yield_points / guard.max_endurance));
  gtk_check_button_set_active (self->merciless, guard.merciless);
  self->is_filling = FALSE;
}

const MusterSheet *
muster_duellist_form_get_man (MusterDuellistForm *self)
{
  return muster_sheet_lookup (self->game, self->who);
}

MusterDuellist
muster_duellist_form_get_duellist (MusterDuellistForm *self)
{
  const MusterSheet *man = muster_duellist_form_get_man (self);
  MusterDuellist guard = muster_duellist_take_guard (self->game, man, man);

  guard.weapon = gtk_drop_down_get_selected (self->weapon);
  guard.attack = MIN ((int) gtk_adjustment_get_value (self->attack), get_points (self) - 1);
  guard.defence = get_points (self) - guard.attack;
  guard.yield = (int) gtk_adjustment_get_value (self->yield);
  guard.yield_points = 0;
  guard.merciless = gtk_check_button_get_active (self->merciless);

  return guard;
}
