/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-duel-player.h"

#include <glib/gi18n.h>

#include "muster-die.h"
#include "muster-duel-dice.h"
#include "muster-duel-text.h"
#include "muster-overrule-popover.h"
#include "muster-style.h"
#include "muster-terms.h"
#include "muster-wrapping.h"

#define ROUND_MILLISECONDS 1800
#define DRAIN_MILLISECONDS 500

typedef struct {
  GtkLabel *name;
  GtkLabel *guard;
  GtkLevelBar *bar;
  GtkLabel *endurance;
  GtkLabel *loss;
  AdwAnimation *drain;
} Corner;

struct _MusterDuelPlayer {
  GtkBox parent_instance;

  GtkGrid *corners_grid;
  GtkLabel *round_label;
  GtkBox *dice_box;
  GtkLabel *narration_label;
  GtkLabel *verdict_label;
  GtkAdjustment *position;
  GtkToggleButton *play_button;

  Corner corners[MUSTER_N_DUELLISTS];
  GtkMenuButton *dice[MUSTER_N_DUEL_DICE];
  MusterGame *game;
  MusterDuel duel;
  GPtrArray *rounds;
  guint play_id;
};

static guint overruled_signal;

G_DEFINE_FINAL_TYPE (MusterDuelPlayer, muster_duel_player, GTK_TYPE_BOX)

static int
get_position (MusterDuelPlayer *self)
{
  return (int) gtk_adjustment_get_value (self->position);
}

/* NULL before the first. */
static const MusterDuelRound *
get_round (MusterDuelPlayer *self, int number)
{
  return number > 0 && number <= (int) self->rounds->len ? self->rounds->pdata[number - 1] : NULL;
}

static int
get_endurance (MusterDuelPlayer *self, int number, int man)
{
  const MusterDuelRound *round = get_round (self, number);

  return round ? round->endurance[man] : self->duel.men[man].endurance;
}

static void
show_corner (MusterDuelPlayer *self, int man)
{
  const MusterDuellist *guard = &self->duel.men[man];
  Corner *corner = &self->corners[man];
  int endurance = get_endurance (self, get_position (self), man);
  int loss = get_endurance (self, get_position (self) - 1, man) - endurance;
  g_autofree char *guard_text =
    g_strdup_printf (_ ("%1$s %2$d/%3$d · Strength %4$d"),
                     muster_term_get_label (muster_weapon_terms[guard->weapon]), guard->attack,
                     guard->defence, guard->strength);
  g_autofree char *left =
    g_strdup_printf (_ ("Endurance %1$d of %2$d"), MAX (endurance, 0), guard->max_endurance);
  g_autofree char *lost = loss > 0 ? g_strdup_printf ("−%d", loss) : NULL;

  muster_label_update (corner->name, muster_duel_get_name (self->game, &self->duel, man));
  muster_label_update (corner->guard, guard_text);
  muster_label_update (corner->endurance, left);
  muster_label_update (corner->loss, lost);
  muster_widget_set_style (GTK_WIDGET (corner->bar), "beaten",
                           endurance <= 0 || muster_duellist_would_yield (guard, endurance));

  adw_timed_animation_set_value_from (ADW_TIMED_ANIMATION (corner->drain),
                                      gtk_level_bar_get_value (corner->bar));
  adw_timed_animation_set_value_to (ADW_TIMED_ANIMATION (corner->drain),
                                    CLAMP ((double) endurance / guard->max_endurance, 0, 1));
  adw_animation_play (corner->drain);
}

static void
show_die (MusterDuelPlayer *self, const MusterDuelRound *round, MusterDuelDie die)
{
  const char *captions[] = { _ ("Initiative, d%d"), _ ("Attack, d%d"), _ ("Defence, d%d") };
  const MusterDuelRoll *roll = round ? &round->rolls[die] : NULL;
  g_autofree char *caption = NULL;
  GtkWidget *box;

  gtk_widget_set_visible (GTK_WIDGET (self->dice[die]), roll != NULL && roll->sides > 0);
  if (roll == NULL || roll->sides == 0)
    return;

  caption = g_strdup_printf (captions[die], roll->sides);
  box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
  gtk_box_append (GTK_BOX (box), muster_die_new (roll->sides, roll->face));
  gtk_widget_set_halign (gtk_widget_get_first_child (box), GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (box), gtk_label_new (caption));
  if (roll->overruled)
    gtk_box_append (GTK_BOX (box),
                    g_object_new (GTK_TYPE_LABEL, "label", _ ("Overruled"), "css-classes",
                                  (const char *[]){ "mark", "overruled", NULL }, NULL));
  gtk_menu_button_set_child (self->dice[die], box);
}

static void
position_changed_cb (MusterDuelPlayer *self)
{
  const MusterDuelRound *round = get_round (self, get_position (self));
  gboolean is_over = get_position (self) == (int) self->rounds->len;
  g_autofree char *title =
    round ? g_strdup_printf (_ ("Round %1$d: %2$s"), round->number,
                             muster_term_get_label (muster_stroke_terms[round->stroke]))
          : g_strdup (_ ("En garde!"));
  g_autofree char *narration = round ? muster_duel_dup_narration (self->game, &self->duel, round)
                                     : g_strdup (_ ("They salute, and the seconds step back."));
  g_autofree char *verdict = is_over ? muster_duel_dup_verdict (self->game, &self->duel) : NULL;

  muster_label_update (self->round_label, title);
  muster_label_update (self->narration_label, narration);
  muster_label_update (self->verdict_label, verdict);
  for (int man = 0; man < MUSTER_N_DUELLISTS; man++)
    show_corner (self, man);
  for (MusterDuelDie die = 0; die < MUSTER_N_DUEL_DICE; die++)
    show_die (self, round, die);

  if (is_over)
    gtk_toggle_button_set_active (self->play_button, FALSE);
}

static void
back_cb (MusterDuelPlayer *self)
{
  gtk_adjustment_set_value (self->position, get_position (self) - 1);
}

static void
next_cb (MusterDuelPlayer *self)
{
  gtk_adjustment_set_value (self->position, get_position (self) + 1);
}

static gboolean
tick_cb (gpointer self)
{
  next_cb (self);

  return G_SOURCE_CONTINUE;
}

static void
play_toggled_cb (MusterDuelPlayer *self)
{
  gboolean is_playing = gtk_toggle_button_get_active (self->play_button);

  g_clear_handle_id (&self->play_id, g_source_remove);
  gtk_button_set_icon_name (GTK_BUTTON (self->play_button), is_playing
                                                              ? "media-playback-pause-symbolic"
                                                              : "media-playback-start-symbolic");
  if (!is_playing)
    return;

  self->play_id = g_timeout_add (ROUND_MILLISECONDS, tick_cb, self);
  if (get_position (self) == (int) self->rounds->len)
    gtk_adjustment_set_value (self->position, 0);
  else
    next_cb (self);
}

static void
chosen_cb (MusterDuelPlayer *self, const MusterThrow *throw, GObject *popover)
{
  g_signal_emit (self, overruled_signal, 0, get_round (self, get_position (self)),
                 GPOINTER_TO_INT (g_object_get_data (popover, "die")), throw);
}

static void
create_popover_cb (GtkMenuButton *button, gpointer user_data)
{
  MusterDuelPlayer *self = user_data;
  g_autofree MusterEvent *roll = NULL;
  MusterDuelDie die = 0;
  GtkWidget *popover;

  while (self->dice[die] != button)
    die++;

  gtk_toggle_button_set_active (self->play_button, FALSE);
  roll = muster_duel_dup_roll (muster_game_get_rules (self->game), &self->duel,
                               get_round (self, get_position (self)), die);
  popover = muster_overrule_popover_new (roll);
  g_object_set_data (G_OBJECT (popover), "die", GINT_TO_POINTER (die));
  g_signal_connect_object (popover, "chosen", G_CALLBACK (chosen_cb), self, G_CONNECT_SWAPPED);
  gtk_menu_button_set_popover (button, popover);
}

static GtkLabel *
add_label (MusterDuelPlayer *self, int man, int row, const char *css_class, float xalign)
{
  GtkWidget *label =
    g_object_new (GTK_TYPE_LABEL, "xalign", xalign, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_grid_attach (self->corners_grid, label, man, row, 1, 1);

  return GTK_LABEL (label);
}

/* The two corners mirror each other. */
static void
add_corner (MusterDuelPlayer *self, int man)
{
  Corner *corner = &self->corners[man];
  float outside = (float) man;

  corner->name = add_label (self, man, 0, "title-3", outside);
  corner->guard = add_label (self, man, 1, "dim-label", outside);
  corner->endurance = add_label (self, man, 3, "numeric", outside);
  corner->loss = add_label (self, man, 3, "loss", 1 - outside);
  corner->bar =
    g_object_new (GTK_TYPE_LEVEL_BAR, "inverted", man == 1, "name", man ? "second" : "first", NULL);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (corner->bar), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                  corner->endurance, NULL, -1);
  gtk_grid_attach (self->corners_grid, GTK_WIDGET (corner->bar), man, 2, 1, 1);
  corner->drain =
    adw_timed_animation_new (GTK_WIDGET (corner->bar), 0, 1, DRAIN_MILLISECONDS,
                             adw_property_animation_target_new (G_OBJECT (corner->bar), "value"));
}

static void
muster_duel_player_dispose (GObject *object)
{
  MusterDuelPlayer *self = MUSTER_DUEL_PLAYER (object);

  g_clear_handle_id (&self->play_id, g_source_remove);
  g_clear_pointer (&self->rounds, g_ptr_array_unref);
  for (int man = 0; man < MUSTER_N_DUELLISTS; man++)
    g_clear_object (&self->corners[man].drain);

  G_OBJECT_CLASS (muster_duel_player_parent_class)->dispose (object);
}

static void
muster_duel_player_class_init (MusterDuelPlayerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_duel_player_dispose;
  overruled_signal =
    g_signal_new ("overruled", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                  G_TYPE_NONE, 3, G_TYPE_POINTER, G_TYPE_INT, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-duel-player.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterDuelPlayer, corners_grid);
  gtk_widget_class_bind_template_child (widget_class, MusterDuelPlayer, round_label);
  gtk_widget_class_bind_template_child (widget_class, MusterDuelPlayer, dice_box);
  gtk_widget_class_bind_template_child (widget_class, MusterDuelPlayer, narration_label);
  gtk_widget_class_bind_template_child (widget_class, MusterDuelPlayer, verdict_label);
  gtk_widget_class_bind_template_child (widget_class, MusterDuelPlayer, position);
  gtk_widget_class_bind_template_child (widget_class, MusterDuelPlayer, play_button);
  gtk_widget_class_bind_template_callback (widget_class, position_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, back_cb);
  gtk_widget_class_bind_template_callback (widget_class, next_cb);
  gtk_widget_class_bind_template_callback (widget_class, play_toggled_cb);
}

static void
muster_duel_player_init (MusterDuelPlayer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_label_fill_width (self->narration_label);

  for (int man = 0; man < MUSTER_N_DUELLISTS; man++)
    add_corner (self, man);

  for (MusterDuelDie die = 0; die < MUSTER_N_DUEL_DICE; die++) {
    self->dice[die] = g_object_new (GTK_TYPE_MENU_BUTTON, "has-frame", FALSE, "tooltip-text",
                                    _ ("Overrule This Roll"), NULL);
    muster_widget_set_spoken_name (self->dice[die], _ ("Overrule This Roll"));
    gtk_menu_button_set_create_popup_func (self->dice[die], create_popover_cb, self, NULL);
    gtk_box_append (self->dice_box, GTK_WIDGET (self->dice[die]));
  }
}

void
muster_duel_player_show (MusterDuelPlayer *self,
                         MusterGame *game,
                         const MusterDuel *duel,
                         GPtrArray *rounds,
                         gboolean can_overrule)
{
  int position = MIN (get_position (self), (int) rounds->len);

  g_clear_pointer (&self->rounds, g_ptr_array_unref);
  self->game = game;
  self->duel = *duel;
  self->rounds = rounds;

  gtk_widget_set_sensitive (GTK_WIDGET (self->dice_box), can_overrule);
  gtk_adjustment_configure (self->position, position, 0, rounds->len, 1, 1, 0);
  position_changed_cb (self);
}

void
muster_duel_player_rewind (MusterDuelPlayer *self)
{
  gtk_toggle_button_set_active (self->play_button, FALSE);
  gtk_adjustment_set_value (self->position, 0);
}
