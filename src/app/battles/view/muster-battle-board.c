/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-battle-board.h"

#include "muster-battle-kind.h"
#include "muster-shell.h"

struct _MusterBattleBoard {
  GObject parent_instance;

  MusterGame *game;
  const MusterBattleKind *kind;
  char *id;
  MusterBattle *battle;
  const MusterRecordType *selected_type;
  int selected;
};

static guint changed_signal;
static guint selected_signal;

G_DEFINE_FINAL_TYPE (MusterBattleBoard, muster_battle_board, G_TYPE_OBJECT)

static const MusterSavedBattle *
find_record (MusterBattleBoard *self, const char *id)
{
  g_autoptr (GPtrArray) saved_battles = muster_saved_battle_list (self->game);
  const MusterSavedBattle *latest = NULL;

  MUSTER_FOR_EACH (MusterSavedBattle, saved, saved_battles) {
    if (!muster_same (saved->system, self->kind->system->id))
      continue;
    if (muster_same (saved->id, id))
      return saved;
    latest = saved;
  }

  return latest;
}

/* A change may take the widget that made it off the screen, so the window is found first. */
static GtkWidget *
get_window (GtkWidget *widget)
{
  return GTK_WIDGET (gtk_widget_get_root (widget));
}

static gboolean
report (GtkWidget *window, const GError *error)
{
  if (error != NULL)
    muster_shell_toast (window, error->message);

  return error == NULL;
}

static void
muster_battle_board_finalize (GObject *object)
{
  MusterBattleBoard *self = MUSTER_BATTLE_BOARD (object);

  g_clear_pointer (&self->battle, muster_battle_free);
  g_object_unref (self->game);
  g_free (self->id);

  G_OBJECT_CLASS (muster_battle_board_parent_class)->finalize (object);
}

static void
muster_battle_board_class_init (MusterBattleBoardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_battle_board_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  selected_signal = g_signal_new ("selected", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void
muster_battle_board_init (MusterBattleBoard *self)
{
  self->selected_type = &muster_battle_head_type;
}

MusterBattleBoard *
muster_battle_board_new (MusterGame *game, const MusterBattleKind *kind)
{
  MusterBattleBoard *self = g_object_new (MUSTER_TYPE_BATTLE_BOARD, NULL);

  self->game = g_object_ref (game);
  self->kind = kind;

  return self;
}

void
muster_battle_board_open (MusterBattleBoard *self, const char *id)
{
  const MusterSavedBattle *saved = find_record (self, id);
  gboolean is_same = saved != NULL && muster_same (saved->id, self->id);
  MusterBattle *old = self->battle;

  g_free (self->id);
  self->id = saved ? g_strdup (saved->id) : NULL;
  self->battle = saved ? muster_saved_battle_load (self->game, saved, MUSTER_MOMENT_NOW) : NULL;

  if (!is_same || !muster_battle_lookup_part (self->battle, self->selected_type, self->selected)) {
    self->selected_type = &muster_battle_head_type;
    self->selected = 0;
  }

  g_signal_emit (self, changed_signal, 0);
  g_clear_pointer (&old, muster_battle_free);
}

void
muster_battle_board_reload (MusterBattleBoard *self)
{
  muster_battle_board_open (self, self->id);
}

MusterGame *
muster_battle_board_get_game (MusterBattleBoard *self)
{
  return self->game;
}

const MusterBattleKind *
muster_battle_board_get_kind (MusterBattleBoard *self)
{
  return self->kind;
}

const MusterSavedBattle *
muster_battle_board_get_record (MusterBattleBoard *self)
{
  return muster_saved_battle_lookup (self->game, self->id);
}

const MusterBattle *
muster_battle_board_get_battle (MusterBattleBoard *self)
{
  return self->battle;
}

void
muster_battle_board_select (MusterBattleBoard *self, const MusterRecordType *type, int index)
{
  if (type == self->selected_type && index == self->selected)
    return;

  self->selected_type = type;
  self->selected = index;
  g_signal_emit (self, selected_signal, 0);
}

const MusterRecordType *
muster_battle_board_get_selected_type (MusterBattleBoard *self)
{
  return self->selected_type;
}

int
muster_battle_board_get_selected (MusterBattleBoard *self, const MusterRecordType *type)
{
  return type == self->selected_type ? self->selected : -1;
}

gboolean
muster_battle_board_act (MusterBattleBoard *self,
                         GtkWidget *widget,
                         const MusterBattleAction *action)
{
  GtkWidget *window = get_window (widget);
  MusterBattleAction kept = *action; /* @widget may own it */
  g_autoptr (GError) error = NULL;

  muster_saved_battle_act (self->game, muster_battle_board_get_record (self), &kept, &error);

  return report (window, error);
}

gboolean
muster_battle_board_edit (MusterBattleBoard *self,
                          GtkWidget *widget,
                          const MusterBattle *scenario,
                          const char *name)
{
  GtkWidget *window = get_window (widget);
  g_autoptr (GError) error = NULL;

  muster_saved_battle_set_scenario (self->game, muster_battle_board_get_record (self), scenario,
                                    name, &error);

  return report (window, error);
}

void
muster_battle_board_add (MusterBattleBoard *self, GtkWidget *widget, const MusterBattle *scenario)
{
  GtkWidget *window = get_window (widget);
  g_autoptr (GError) error = NULL;
  const MusterSavedBattle *saved = muster_saved_battle_add (self->game, scenario, &error);

  if (!report (window, error))
    return;

  /* A scenario file may be for the other system. */
  if (scenario->system == self->kind->system)
    muster_battle_board_open (self, saved->id);
  else
    muster_shell_show_battle (window, saved->system, saved->id);
}
