/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-army-board.h"

#include "muster-entity.h"
#include "muster-shell.h"

struct _MusterArmyBoard {
  GObject parent_instance;

  MusterGame *game;
  MusterPastArmy *past;
  MusterSeason season;
  MusterMonth month;
  MusterArmyOutline *outline;
  GHashTable *toggled; /* the records whose rows are not as they started, open or closed */
  GPtrArray *selection;

  gconstpointer dragged;
  GPtrArray *carried; /* that, and whatever goes with it */
  GtkWidget *aimed_widget;
  gconstpointer aimed_place;
  MusterJudgement aim;
};

enum {
  SIGNAL_CHANGED,
  SIGNAL_SELECTED,
  SIGNAL_REVEALED,
  SIGNAL_DRAG_CHANGED,
  SIGNAL_AIM_CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static const char *const verdict_styles[] = { "aim-fine", "aim-irregular", "aim-impossible" };

G_DEFINE_FINAL_TYPE (MusterArmyBoard, muster_army_board, G_TYPE_OBJECT)

static void
muster_army_board_finalize (GObject *object)
{
  MusterArmyBoard *self = MUSTER_ARMY_BOARD (object);

  g_clear_weak_pointer (&self->aimed_widget);
  muster_judgement_clear (&self->aim);
  muster_army_outline_free (self->outline);
  g_hash_table_unref (self->toggled);
  g_ptr_array_unref (self->selection);
  g_ptr_array_unref (self->carried);
  g_object_unref (self->game);
  g_clear_pointer (&self->past, muster_past_army_free);

  G_OBJECT_CLASS (muster_army_board_parent_class)->finalize (object);
}

static void
muster_army_board_class_init (MusterArmyBoardClass *klass)
{
  static const char *const names[N_SIGNALS] = { "changed", "selected", "revealed", "drag-changed",
                                                "aim-changed" };

  G_OBJECT_CLASS (klass)->finalize = muster_army_board_finalize;

  for (int i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], MUSTER_TYPE_ARMY_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
muster_army_board_init (MusterArmyBoard *self)
{
  self->toggled = g_hash_table_new (NULL, NULL);
  self->selection = g_ptr_array_new ();
  self->carried = g_ptr_array_new ();
}

MusterArmyBoard *
muster_army_board_new (MusterGame *game)
{
  MusterArmyBoard *self = g_object_new (MUSTER_TYPE_ARMY_BOARD, NULL);

  self->game = g_object_ref (game);
  self->outline = muster_army_outline_new (game, self->season, NULL);

  return self;
}

MusterArmyBoard *
muster_army_board_new_past (MusterPastArmy *past)
{
  MusterArmyBoard *self = g_object_new (MUSTER_TYPE_ARMY_BOARD, NULL);

  self->past = past;
  self->game = g_object_ref (past->game);
  self->outline = muster_army_outline_new (self->game, self->season, past->changes);

  return self;
}

gboolean
muster_army_board_is_past (MusterArmyBoard *self)
{
  return self->past != NULL;
}

MusterMonth
muster_army_board_get_month (MusterArmyBoard *self)
{
  return self->month < muster_game_get_month (self->game) ? self->month : MUSTER_MONTH_NONE;
}

void
muster_army_board_show_month (MusterArmyBoard *self, MusterMonth month)
{
  if (self->month == month)
    return;

  self->month = month;
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

MusterGame *
muster_army_board_get_game (MusterArmyBoard *self)
{
  return self->game;
}

MusterSeason
muster_army_board_get_season (MusterArmyBoard *self)
{
  return self->season;
}

MusterArmyOutline *
muster_army_board_get_outline (MusterArmyBoard *self)
{
  return self->outline;
}

const MusterArmyNode *
muster_army_board_lookup (MusterArmyBoard *self, gconstpointer record)
{
  return muster_army_outline_lookup (self->outline, record);
}

/* A formation's NPCs have no rows, and can be selected all the same. */
static gboolean
is_present (MusterArmyBoard *self, gconstpointer record)
{
  const MusterSheet *man = MUSTER_AS_MAN (record);

  if (man != NULL)
    return muster_sheet_lookup (self->game, man->id) != NULL && muster_sheet_is_active (man);

  return muster_army_board_lookup (self, record) != NULL;
}

void
muster_army_board_show (MusterArmyBoard *self, MusterSeason season)
{
  muster_army_outline_free (self->outline);
  self->season = season;
  self->outline =
    muster_army_outline_new (self->game, season, self->past ? self->past->changes : NULL);
  self->month = muster_army_board_get_month (self);

  muster_army_board_select_all (self, self->selection);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

gboolean
muster_army_board_is_open (MusterArmyBoard *self, const MusterArmyNode *node)
{
  const MusterUnitData *unit = MUSTER_AS_UNIT (node->record);
  gboolean starts_open = unit == NULL || muster_army_is_formation (unit);

  return starts_open != g_hash_table_contains (self->toggled, node->record);
}

static gboolean
set_open (MusterArmyBoard *self, const MusterArmyNode *node, gboolean open)
{
  if (muster_army_board_is_open (self, node) == open)
    return FALSE;

  if (!g_hash_table_remove (self->toggled, node->record))
    g_hash_table_add (self->toggled, (gpointer) node->record);

  return TRUE;
}

void
muster_army_board_set_open (MusterArmyBoard *self, const MusterArmyNode *node, gboolean open)
{
  if (node->children->len > 0 && set_open (self, node, open))
    g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

gconstpointer
muster_army_board_get_selected (MusterArmyBoard *self)
{
  return self->selection->len > 0 ? self->selection->pdata[self->selection->len - 1] : NULL;
}

const GPtrArray *
muster_army_board_get_selection (MusterArmyBoard *self)
{
  return self->selection;
}

gboolean
muster_army_board_is_selected (MusterArmyBoard *self, gconstpointer record)
{
  return g_ptr_array_find (self->selection, record, NULL);
}

/* Of several, only units and men are kept, since nothing else can be moved. */
void
muster_army_board_select_all (MusterArmyBoard *self, const GPtrArray *records)
{
  g_autoptr (GPtrArray) former = self->selection;

  self->selection = g_ptr_array_new ();
  MUSTER_FOR_EACH (MusterRecord, record, records) {
    const MusterArmyNode *node = muster_army_board_lookup (self, record);
    gconstpointer subject = node ? node->subject : record;

    if ((node != NULL || is_present (self, subject)) &&
        (records->len == 1 || MUSTER_AS_UNIT (subject) || MUSTER_AS_MAN (subject)))
      g_ptr_array_add (self->selection, (gpointer) subject);
  }

  if (former->len != self->selection->len ||
      (former->len > 0 &&
       memcmp (former->pdata, self->selection->pdata, former->len * sizeof (gpointer)) != 0))
    g_signal_emit (self, signals[SIGNAL_SELECTED], 0);
}

void
muster_army_board_select (MusterArmyBoard *self, gconstpointer record)
{
  muster_army_board_select_all (self, &(GPtrArray){ (gpointer *) &record, record != NULL });
}

void
muster_army_board_toggle (MusterArmyBoard *self, gconstpointer record)
{
  g_autoptr (GPtrArray) records = g_ptr_array_copy (self->selection, NULL, NULL);

  if (!g_ptr_array_remove (records, (gpointer) record))
    g_ptr_array_add (records, (gpointer) record);
  muster_army_board_select_all (self, records);
}

static void
reveal_all (MusterArmyBoard *self, const GPtrArray *records)
{
  gboolean opened = FALSE;

  MUSTER_FOR_EACH (MusterRecord, record, records) {
    const MusterArmyNode *node = muster_army_board_lookup (self, record);

    while (node != NULL && (node = node->parent) != NULL)
      opened |= set_open (self, node, TRUE);
  }

  if (opened)
    g_signal_emit (self, signals[SIGNAL_CHANGED], 0);

  muster_army_board_select_all (self, records);
  g_signal_emit (self, signals[SIGNAL_REVEALED], 0);
}

void
muster_army_board_reveal (MusterArmyBoard *self, gconstpointer record)
{
  reveal_all (self, &(GPtrArray){ (gpointer *) &record, record != NULL });
}

/* Posts are never planned, so one is filled at once whichever season is shown. */
static MusterSeason
get_season_of_move (MusterArmyBoard *self, gconstpointer what, gconstpointer where)
{
  return MUSTER_AS_MAN (what) && MUSTER_AS_POST (where) ? MUSTER_SEASON_THIS : self->season;
}

MusterJudgement
muster_army_board_judge (MusterArmyBoard *self, gconstpointer what, gconstpointer where)
{
  return muster_move_judge (self->game,
                            &(MusterMove){ what, where, get_season_of_move (self, what, where) });
}

void
muster_army_board_report (MusterArmyBoard *self, GtkWidget *widget, const GError *error)
{
  if (error != NULL)
    muster_shell_toast (widget, error->message);
  else
    muster_shell_toast_with_undo (widget, muster_game_get_undo_name (self->game));
}

gboolean
muster_army_board_move (MusterArmyBoard *self,
                        GtkWidget *widget,
                        gconstpointer what,
                        gconstpointer where)
{
  /* The move may take @widget out of the window. */
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  g_autoptr (GError) error = NULL;

  muster_move_make (self->game,
                    &(MusterMove){ what, where, get_season_of_move (self, what, where) }, &error);
  muster_army_board_report (self, window, error);

  return error == NULL;
}

static MusterMoves
get_moves (MusterArmyBoard *self, const GPtrArray *what, gconstpointer where)
{
  return (MusterMoves){ what, where,
                        get_season_of_move (self, what->len > 0 ? what->pdata[0] : NULL, where) };
}

MusterJudgement
muster_army_board_judge_all (MusterArmyBoard *self, gconstpointer where)
{
  MusterMoves moves = get_moves (self, self->dragged ? self->carried : self->selection, where);

  return muster_moves_judge (self->game, &moves);
}

gboolean
muster_army_board_move_all (MusterArmyBoard *self, GtkWidget *widget, gconstpointer where)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  g_autoptr (GPtrArray) what =
    g_ptr_array_copy (self->dragged ? self->carried : self->selection, NULL, NULL);
  MusterMoves moves = get_moves (self, what, where);
  g_autoptr (GError) error = NULL;

  muster_army_board_set_dragged (self, NULL);
  muster_moves_make (self->game, &moves, &error);
  muster_army_board_report (self, window, error);
  if (error == NULL)
    reveal_all (self, what);

  return error == NULL;
}

gboolean
muster_army_board_is_dragged (MusterArmyBoard *self, gconstpointer record)
{
  return g_ptr_array_find (self->carried, record, NULL);
}

gconstpointer
muster_army_board_get_dragged (MusterArmyBoard *self)
{
  return self->dragged;
}

void
muster_army_board_set_dragged (MusterArmyBoard *self, gconstpointer record)
{
  muster_army_board_aim (self, NULL, NULL);
  self->dragged = record;

  g_ptr_array_set_size (self->carried, 0);
  if (muster_army_board_is_selected (self, record))
    g_ptr_array_extend (self->carried, self->selection, NULL, NULL);
  else if (record != NULL)
    g_ptr_array_add (self->carried, (gpointer) record);

  g_signal_emit (self, signals[SIGNAL_DRAG_CHANGED], 0);
}

void
muster_army_board_aim (MusterArmyBoard *self, GtkWidget *widget, gconstpointer where)
{
  if (self->dragged == NULL)
    widget = NULL;
  if (self->aimed_widget == widget && self->aimed_place == where)
    return;

  if (self->aimed_widget != NULL)
    gtk_widget_remove_css_class (self->aimed_widget, verdict_styles[self->aim.verdict]);
  muster_judgement_clear (&self->aim);

  g_set_weak_pointer (&self->aimed_widget, widget);
  self->aimed_place = where;
  if (widget != NULL) {
    self->aim = muster_army_board_judge_all (self, where);
    gtk_widget_add_css_class (widget, verdict_styles[self->aim.verdict]);
  }

  g_signal_emit (self, signals[SIGNAL_AIM_CHANGED], 0);
}

const MusterJudgement *
muster_army_board_get_aim (MusterArmyBoard *self)
{
  return self->aimed_widget != NULL ? &self->aim : NULL;
}

/* Another window's drags carry another game's records. */
static gboolean
accept_cb (MusterArmyBoard *self)
{
  return self->dragged != NULL;
}

static void
leave_cb (MusterArmyBoard *self)
{
  muster_army_board_aim (self, NULL, NULL);
}

GtkDropTarget *
muster_army_board_create_drop_target (MusterArmyBoard *self)
{
  GtkDropTarget *target = gtk_drop_target_new (MUSTER_TYPE_ENTITY, GDK_ACTION_MOVE);

  g_signal_connect_object (target, "accept", G_CALLBACK (accept_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (target, "leave", G_CALLBACK (leave_cb), self, G_CONNECT_SWAPPED);

  return target;
}
