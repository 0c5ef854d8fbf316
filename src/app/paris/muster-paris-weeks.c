/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-paris-weeks.h"

#include "muster-shell.h"

struct _MusterParisWeeks {
  GObject parent_instance;

  MusterGame *game;
  MusterMonth month;
  GPtrArray *entries;

  /* The selection goes by man and week, so that it outlasts a change. */
  const MusterSheet *man;
  int week;
  GPtrArray *errands; /* NULL until they are asked for, since they take a dry run */

  gboolean dragging;
  GtkWidget *aimed_widget;
  const MusterErrand *aim;
};

enum {
  SIGNAL_CHANGED,
  SIGNAL_SELECTED,
  SIGNAL_REVEALED,
  SIGNAL_AIM_CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (MusterParisWeeks, muster_paris_weeks, G_TYPE_OBJECT)

static const char *
get_aim_style (const MusterErrand *errand)
{
  static const char *const styles[] = { "aim-fine", "aim-irregular", "aim-impossible" };

  return styles[errand ? errand->judgement.verdict : MUSTER_VERDICT_FINE];
}

static void
forget_errands (MusterParisWeeks *self)
{
  muster_paris_weeks_set_dragging (self, FALSE);
  g_clear_pointer (&self->errands, g_ptr_array_unref);
}

static void
muster_paris_weeks_finalize (GObject *object)
{
  MusterParisWeeks *self = MUSTER_PARIS_WEEKS (object);

  g_clear_weak_pointer (&self->aimed_widget);
  g_clear_pointer (&self->errands, g_ptr_array_unref);
  g_ptr_array_unref (self->entries);
  g_object_unref (self->game);

  G_OBJECT_CLASS (muster_paris_weeks_parent_class)->finalize (object);
}

static void
muster_paris_weeks_class_init (MusterParisWeeksClass *klass)
{
  static const char *const names[N_SIGNALS] = { "changed", "selected", "revealed", "aim-changed" };

  G_OBJECT_CLASS (klass)->finalize = muster_paris_weeks_finalize;

  for (int i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], MUSTER_TYPE_PARIS_WEEKS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
muster_paris_weeks_init (MusterParisWeeks *self)
{
  self->entries = g_ptr_array_new ();
}

MusterParisWeeks *
muster_paris_weeks_new (MusterGame *game)
{
  MusterParisWeeks *self = g_object_new (MUSTER_TYPE_PARIS_WEEKS, NULL);

  self->game = g_object_ref (game);
  self->month = muster_game_get_month (game);

  return self;
}

MusterGame *
muster_paris_weeks_get_game (MusterParisWeeks *self)
{
  return self->game;
}

MusterMonth
muster_paris_weeks_get_month (MusterParisWeeks *self)
{
  return self->month;
}

void
muster_paris_weeks_show (MusterParisWeeks *self, MusterMonth month)
{
  forget_errands (self);
  g_ptr_array_unref (self->entries);
  self->month = month;
  self->entries =
    muster_society_is_on (self->game) ? muster_board_list (self->game, month) : g_ptr_array_new ();

  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

const GPtrArray *
muster_paris_weeks_get_entries (MusterParisWeeks *self)
{
  return self->entries;
}

const MusterBoardEntry *
muster_paris_weeks_get_selected (MusterParisWeeks *self)
{
  return muster_board_lookup (self->entries, self->man, self->week);
}

void
muster_paris_weeks_select (MusterParisWeeks *self, const MusterSheet *man, int week)
{
  if (self->man == man && self->week == week)
    return;

  forget_errands (self);
  self->man = man;
  self->week = week;
  g_signal_emit (self, signals[SIGNAL_SELECTED], 0);
}

void
muster_paris_weeks_reveal (MusterParisWeeks *self, const MusterSheet *man, int week)
{
  muster_paris_weeks_select (self, man, week);
  g_signal_emit (self, signals[SIGNAL_REVEALED], 0);
}

const GPtrArray *
muster_paris_weeks_get_errands (MusterParisWeeks *self)
{
  const MusterBoardEntry *entry = muster_paris_weeks_get_selected (self);

  if (self->errands == NULL && entry != NULL && entry->is_expected)
    self->errands = muster_errands_list (self->game, self->entries, entry);

  return self->errands;
}

gboolean
muster_paris_weeks_give (MusterParisWeeks *self, GtkWidget *widget, const MusterErrand *errand)
{
  /* The change replaces both arrays, and may take @widget out of the window. */
  g_autoptr (GPtrArray) entries = g_ptr_array_ref (self->entries);
  G_GNUC_UNUSED g_autoptr (GPtrArray) errands = g_ptr_array_ref (self->errands);
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  g_autoptr (GError) error = NULL;

  if (!muster_errand_give (errand, self->game, entries, &error)) {
    muster_shell_toast (window, error->message);
    return FALSE;
  }

  muster_shell_toast_with_undo (window, muster_game_get_undo_name (self->game));
  muster_paris_weeks_reveal (self, errand->man, errand->order.week);

  return TRUE;
}

gboolean
muster_paris_weeks_get_dragging (MusterParisWeeks *self)
{
  return self->dragging;
}

void
muster_paris_weeks_set_dragging (MusterParisWeeks *self, gboolean dragging)
{
  if (self->dragging == dragging)
    return;

  muster_paris_weeks_aim (self, NULL, NULL);
  self->dragging = dragging;
  g_signal_emit (self, signals[SIGNAL_AIM_CHANGED], 0);
}

void
muster_paris_weeks_aim (MusterParisWeeks *self, GtkWidget *widget, const MusterErrand *errand)
{
  if (self->aimed_widget == widget && self->aim == errand)
    return;

  if (self->aimed_widget != NULL)
    gtk_widget_remove_css_class (self->aimed_widget, get_aim_style (self->aim));
  g_set_weak_pointer (&self->aimed_widget, widget);
  self->aim = errand;
  if (widget != NULL)
    gtk_widget_add_css_class (widget, get_aim_style (errand));

  g_signal_emit (self, signals[SIGNAL_AIM_CHANGED], 0);
}

const MusterErrand *
muster_paris_weeks_get_aim (MusterParisWeeks *self)
{
  return self->aim;
}
