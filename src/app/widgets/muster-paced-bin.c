/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-paced-bin.h"

/* No new piece of work starts later than this in a frame. */
#define FRAME_BUDGET (8 * G_TIME_SPAN_MILLISECOND)

typedef enum {
  STAGE_READY,
  STAGE_GROWING,
  STAGE_MEASURING,
  STAGE_PLACING,
  STAGE_DRAWING,
  STAGE_DRAWN,
} Stage;

typedef struct {
  GtkWidget *widget;
  MusterPieceFunc func;
} Piece;

struct _MusterPacedBin {
  AdwBin parent_instance;

  Stage stage;
  GArray *pieces;
  gint64 deadline;
  gboolean is_first_frame;
  gboolean is_owed_work; /* this frame has yet to get anywhere, as it must however slow it is */
  guint n_measured;
  guint tick_id;
};

G_DEFINE_FINAL_TYPE (MusterPacedBin, muster_paced_bin, ADW_TYPE_BIN)

static gboolean
is_in_sight (MusterPacedBin *self)
{
  return self->stage == STAGE_READY || self->stage == STAGE_GROWING;
}

static gboolean
take_turn (MusterPacedBin *self)
{
  gboolean is_owed = self->is_owed_work;

  self->is_owed_work = FALSE;

  return is_owed || g_get_monotonic_time () < self->deadline;
}

/* Children first, so that no one widget takes long. GTK remembers the answers, which makes it cheap
 * to start from the top in each frame, whatever has come or gone meanwhile. */
static gboolean
measure_inside (MusterPacedBin *self, GtkWidget *parent, guint *n_seen)
{
  for (GtkWidget *child = gtk_widget_get_first_child (parent); child != NULL;
       child = gtk_widget_get_next_sibling (child)) {
    if (!gtk_widget_get_mapped (child) || !gtk_widget_should_layout (child))
      continue;
    if (!measure_inside (self, child, n_seen) || (*n_seen >= self->n_measured && !take_turn (self)))
      return FALSE;

    gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
    ++*n_seen;
    self->n_measured = MAX (self->n_measured, *n_seen);
  }

  return TRUE;
}

/* A piece that is in sight is laid out and drawn in the same frame, which leaves no time for more.
 */
static void
start_frame (MusterPacedBin *self)
{
  self->deadline = is_in_sight (self) ? 0 : g_get_monotonic_time () + FRAME_BUDGET;
}

static void
clear_piece (gpointer data)
{
  g_object_unref (((Piece *) data)->widget);
}

static void
run_pieces (MusterPacedBin *self)
{
  while (self->pieces->len > 0 && take_turn (self)) {
    g_autoptr (GtkWidget) widget = g_object_ref (g_array_index (self->pieces, Piece, 0).widget);
    MusterPieceFunc func = g_array_index (self->pieces, Piece, 0).func;

    g_array_remove_index (self->pieces, 0);
    if (gtk_widget_is_ancestor (widget, GTK_WIDGET (self)))
      func (widget);
  }
}

static gboolean
tick_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  MusterPacedBin *self = MUSTER_PACED_BIN (widget);

  if (self->stage == STAGE_DRAWN || (self->stage == STAGE_GROWING && self->pieces->len == 0)) {
    if (!is_in_sight (self))
      gtk_widget_queue_resize (widget);
    self->stage = STAGE_READY;
    self->tick_id = 0;
    return G_SOURCE_REMOVE;
  }

  if (!self->is_first_frame) {
    start_frame (self);
    self->is_owed_work = TRUE;
  }
  self->is_first_frame = FALSE;

  run_pieces (self);
  if (!is_in_sight (self)) {
    gtk_widget_queue_allocate (widget);
    gtk_widget_queue_draw (widget);
  }

  return G_SOURCE_CONTINUE;
}

static void
start_ticking (MusterPacedBin *self)
{
  if (self->stage != STAGE_READY && self->tick_id == 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), tick_cb, NULL, NULL);
}

static GtkWidget *
get_contents (GtkWidget *widget)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));

  return child != NULL && gtk_widget_should_layout (child) ? child : NULL;
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* While it is out of sight it asks for no room, so it is for a place that is given all there is. */
static void
measure (GtkWidget *widget,
         GtkOrientation orientation,
         int for_size,
         int *minimum,
         int *natural,
         int *minimum_baseline,
         int *natural_baseline)
{
  if (is_in_sight (MUSTER_PACED_BIN (widget)) && get_contents (widget) != NULL)
    gtk_widget_measure (get_contents (widget), orientation, for_size, minimum, natural, NULL, NULL);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MusterPacedBin *self = MUSTER_PACED_BIN (widget);
  GtkWidget *contents = get_contents (widget);
  int least_width, least_height;
  guint n_seen = 0;

  if (self->stage == STAGE_MEASURING && self->pieces->len == 0 &&
      measure_inside (self, widget, &n_seen))
    self->stage = STAGE_PLACING;
  if (self->stage == STAGE_PLACING && take_turn (self))
    self->stage = STAGE_DRAWING;
  if (contents == NULL || self->stage == STAGE_MEASURING || self->stage == STAGE_PLACING)
    return;

  if (!is_in_sight (self)) {
    gtk_widget_measure (contents, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
    width = MAX (width, least_width);
    gtk_widget_measure (contents, GTK_ORIENTATION_VERTICAL, width, &least_height, NULL, NULL, NULL);
    height = MAX (height, least_height);
  }

  gtk_widget_allocate (contents, width, height, -1, NULL);
}

static void
muster_paced_bin_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MusterPacedBin *self = MUSTER_PACED_BIN (widget);

  if (self->stage == STAGE_DRAWING && take_turn (self))
    self->stage = STAGE_DRAWN;

  if (self->stage == STAGE_DRAWN || is_in_sight (self))
    GTK_WIDGET_CLASS (muster_paced_bin_parent_class)->snapshot (widget, snapshot);
}

static void
muster_paced_bin_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (muster_paced_bin_parent_class)->map (widget);

  start_ticking (MUSTER_PACED_BIN (widget));
}

static void
muster_paced_bin_unmap (GtkWidget *widget)
{
  MusterPacedBin *self = MUSTER_PACED_BIN (widget);

  if (self->tick_id != 0)
    gtk_widget_remove_tick_callback (widget, self->tick_id);
  self->tick_id = 0;

  GTK_WIDGET_CLASS (muster_paced_bin_parent_class)->unmap (widget);
}

static void
muster_paced_bin_dispose (GObject *object)
{
  MusterPacedBin *self = MUSTER_PACED_BIN (object);

  self->stage = STAGE_READY;
  g_array_set_size (self->pieces, 0);

  G_OBJECT_CLASS (muster_paced_bin_parent_class)->dispose (object);
}

static void
muster_paced_bin_finalize (GObject *object)
{
  g_array_unref (MUSTER_PACED_BIN (object)->pieces);

  G_OBJECT_CLASS (muster_paced_bin_parent_class)->finalize (object);
}

static void
muster_paced_bin_class_init (MusterPacedBinClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_paced_bin_dispose;
  G_OBJECT_CLASS (klass)->finalize = muster_paced_bin_finalize;
  widget_class->map = muster_paced_bin_map;
  widget_class->unmap = muster_paced_bin_unmap;
  widget_class->snapshot = muster_paced_bin_snapshot;
}

static void
muster_paced_bin_init (MusterPacedBin *self)
{
  self->pieces = g_array_new (FALSE, FALSE, sizeof (Piece));
  g_array_set_clear_func (self->pieces, clear_piece);
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (get_request_mode, measure, allocate));
}

static void
begin (MusterPacedBin *self, Stage stage)
{
  self->stage = stage;
  self->n_measured = 0;
  self->is_owed_work = FALSE;
  self->is_first_frame = TRUE;
  start_frame (self);
  start_ticking (self);
}

void
muster_paced_bin_begin (MusterPacedBin *self)
{
  g_return_if_fail (MUSTER_IS_PACED_BIN (self));

  begin (self, STAGE_MEASURING);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
muster_paced_bin_begin_in_sight (MusterPacedBin *self)
{
  g_return_if_fail (MUSTER_IS_PACED_BIN (self));

  begin (self, STAGE_GROWING);
}

gboolean
muster_widget_is_pacing (GtkWidget *widget)
{
  if (!gtk_widget_get_mapped (widget))
    return FALSE;
  if (MUSTER_IS_PACED_BIN (widget) && MUSTER_PACED_BIN (widget)->stage != STAGE_READY)
    return TRUE;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (muster_widget_is_pacing (child))
      return TRUE;

  return FALSE;
}

static MusterPacedBin *
find_bin_at_work (GtkWidget *widget)
{
  while ((widget = gtk_widget_get_parent (widget)) != NULL)
    if (MUSTER_IS_PACED_BIN (widget) && (MUSTER_PACED_BIN (widget)->stage == STAGE_MEASURING ||
                                         MUSTER_PACED_BIN (widget)->stage == STAGE_GROWING))
      return MUSTER_PACED_BIN (widget);

  return NULL;
}

void
muster_widget_pace (gpointer widget, MusterPieceFunc func)
{
  MusterPacedBin *bin = find_bin_at_work (widget);

  if (bin == NULL) {
    func (widget);
    return;
  }

  for (guint i = 0; i < bin->pieces->len; i++) {
    const Piece *piece = &g_array_index (bin->pieces, Piece, i);

    if (piece->widget == widget && piece->func == func)
      return;
  }

  g_array_append_vals (bin->pieces, &(Piece){ g_object_ref (widget), func }, 1);
}
