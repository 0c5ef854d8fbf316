/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-paris-board-private.h"

#include <glib/gi18n.h>

#include "muster-paris-labels.h"
#include "muster-style.h"
#include "muster-wrapping.h"

/* The places' names take two of the grid's equal columns, and each week three. */
#define PLACE_SPAN 2
#define WEEK_SPAN 3

G_DEFINE_FINAL_TYPE (MusterParisBoard, muster_paris_board, GTK_TYPE_BOX)

static void
attach_week (GtkGrid *grid, gpointer child, int week, int row)
{
  gtk_grid_attach (grid, child, PLACE_SPAN + (week - 1) * WEEK_SPAN, row, WEEK_SPAN, 1);
}

static void
add_row (MusterParisBoard *self, MusterHaunt haunt, const MusterClub *club)
{
  int row = (int) self->cells->len / MUSTER_N_WEEKS;
  GtkWidget *label =
    g_object_new (GTK_TYPE_LABEL, "label", muster_paris_get_place_name (haunt, club), "xalign", 0.0,
                  "yalign", 0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars",
                  1, "lines", 3, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (label, "place");
  gtk_grid_attach (self->grid, label, 0, row, PLACE_SPAN, 1);

  for (int week = 1; week <= MUSTER_N_WEEKS; week++) {
    MusterParisCell *cell =
      muster_paris_cell_new (muster_paris_weeks_get_game (self->weeks), haunt, club, week);

    g_ptr_array_add (self->cells, cell);
    attach_week (self->grid, cell, week, row);
  }
}

/* A club that has since closed keeps its row in the months when it had visitors. */
static GPtrArray *
list_clubs (MusterParisBoard *self)
{
  GPtrArray *clubs =
    muster_society_list (muster_paris_weeks_get_game (self->weeks), &muster_club_type);

  MUSTER_FOR_EACH (MusterBoardEntry, entry, muster_paris_weeks_get_entries (self->weeks)) {
    if (entry->haunt == MUSTER_HAUNT_CLUB && !g_ptr_array_find (clubs, entry->place, NULL))
      g_ptr_array_add (clubs, (gpointer) entry->place);
  }

  return clubs;
}

static void
update_rows (MusterParisBoard *self)
{
  g_autoptr (GPtrArray) clubs = list_clubs (self);
  g_autoptr (GString) key = g_string_new (NULL);
  GtkWidget *child;

  MUSTER_FOR_EACH (MusterClub, club, clubs)
    g_string_append_printf (key, "%s %s\n", club->id, club->name);
  if (muster_same (key->str, self->clubs_key))
    return;

  g_free (self->clubs_key);
  self->clubs_key = g_strdup (key->str);
  g_ptr_array_set_size (self->cells, 0);
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->grid))) != NULL)
    gtk_grid_remove (self->grid, child);

  MUSTER_FOR_EACH (MusterClub, club, clubs)
    add_row (self, MUSTER_HAUNT_CLUB, club);
  for (MusterHaunt haunt = MUSTER_HAUNT_BAWDYHOUSE; haunt <= MUSTER_HAUNT_HOME; haunt++)
    add_row (self, haunt, NULL);
}

static void
update_headings (MusterParisBoard *self)
{
  gboolean is_expected[MUSTER_N_WEEKS + 1] = { FALSE };

  MUSTER_FOR_EACH (MusterBoardEntry, entry, muster_paris_weeks_get_entries (self->weeks))
    is_expected[entry->week] |= entry->is_expected;

  for (int week = 1; week <= MUSTER_N_WEEKS; week++) {
    g_autofree char *text =
      g_strdup_printf (is_expected[week] ? _ ("Week %d, as ordered") : _ ("Week %d"), week);

    muster_label_update (self->week_labels[week - 1], text);
  }
}

static MusterParisCell *
get_selected_cell (MusterParisBoard *self)
{
  const MusterBoardEntry *entry = muster_paris_weeks_get_selected (self->weeks);

  for (guint i = 0; entry != NULL && i < self->cells->len; i++)
    if (muster_paris_cell_holds (self->cells->pdata[i], entry))
      return self->cells->pdata[i];

  return NULL;
}

GtkWidget *
muster_paris_board_get_selected_tag (MusterParisBoard *self)
{
  MusterParisCell *cell = get_selected_cell (self);

  return cell
           ? muster_paris_cell_lookup_tag (cell, muster_paris_weeks_get_selected (self->weeks)->man)
           : NULL;
}

/* His other weeks are lit too, so that his month can be read across the board. */
static void
show_selection_cb (MusterParisBoard *self)
{
  const MusterBoardEntry *entry = muster_paris_weeks_get_selected (self->weeks);

  for (guint i = 0; i < self->lit_tags->len; i++) {
    gtk_widget_remove_css_class (self->lit_tags->pdata[i], "lit");
    gtk_widget_unset_state_flags (self->lit_tags->pdata[i], GTK_STATE_FLAG_SELECTED);
  }
  g_ptr_array_set_size (self->lit_tags, 0);

  for (guint i = 0; entry != NULL && i < self->cells->len; i++) {
    GtkWidget *tag = muster_paris_cell_lookup_tag (self->cells->pdata[i], entry->man);

    if (tag == NULL)
      continue;

    g_ptr_array_add (self->lit_tags, g_object_ref (tag));
    gtk_widget_add_css_class (tag, "lit");
    if (muster_paris_cell_holds (self->cells->pdata[i], entry))
      gtk_widget_set_state_flags (tag, GTK_STATE_FLAG_SELECTED, FALSE);
  }
}

/* A new tag has no place until it has been laid out. */
static gboolean
scroll_cb (GtkWidget *tag, GdkFrameClock *clock, gpointer data)
{
  MusterParisBoard *self = data;
  graphene_rect_t bounds;

  if (gtk_widget_get_height (tag) == 0)
    return G_SOURCE_CONTINUE;

  if (gtk_widget_compute_bounds (tag, GTK_WIDGET (self->grid), &bounds))
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->scroller),
                               bounds.origin.y - bounds.size.height,
                               bounds.origin.y + 2 * bounds.size.height);

  return G_SOURCE_REMOVE;
}

static void
reveal_cb (MusterParisBoard *self)
{
  MusterParisCell *cell = get_selected_cell (self);
  GtkWidget *tag;

  if (cell == NULL)
    return;

  if (muster_paris_board_get_selected_tag (self) == NULL) {
    muster_paris_cell_unfold (cell);
    show_selection_cb (self);
  }

  tag = muster_paris_board_get_selected_tag (self);
  gtk_widget_grab_focus (tag);
  gtk_widget_add_tick_callback (tag, scroll_cb, self, NULL);
}

static void
changed_cb (MusterParisBoard *self)
{
  GtkWidget *focused;
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self->grid)) != NULL;

  update_rows (self);
  update_headings (self);
  for (guint i = 0; i < self->cells->len; i++)
    muster_paris_cell_show (self->cells->pdata[i], muster_paris_weeks_get_entries (self->weeks));
  show_selection_cb (self);

  focused = had_focus ? muster_paris_board_get_selected_tag (self) : NULL;
  if (focused != NULL)
    gtk_widget_grab_focus (focused);
}

static void
select_tag (MusterParisBoard *self, GtkWidget *tag)
{
  muster_paris_weeks_select (self->weeks, muster_man_tag_get_man (MUSTER_MAN_TAG (tag)),
                             muster_man_tag_get_week (MUSTER_MAN_TAG (tag)));
}

GtkWidget *
muster_paris_board_select_at (MusterParisBoard *self, double x, double y)
{
  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);
  GtkWidget *tag = picked ? gtk_widget_get_ancestor (picked, MUSTER_TYPE_MAN_TAG) : NULL;

  if (tag != NULL) {
    select_tag (self, tag);
    gtk_widget_grab_focus (tag);
  }

  return tag;
}

/* The board is one stop for Tab, and the arrows move the selection within it. */
static gboolean
muster_paris_board_focus (GtkWidget *widget, GtkDirectionType direction)
{
  MusterParisBoard *self = MUSTER_PARIS_BOARD (widget);
  GtkWidget *inside = gtk_widget_get_focus_child (widget);
  GtkWidget *tag = muster_paris_board_get_selected_tag (self);

  if (GTK_IS_POPOVER (inside))
    return gtk_widget_child_focus (inside, direction);
  if (inside == NULL && tag != NULL)
    return gtk_widget_grab_focus (tag);
  if (inside != NULL && (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD))
    return FALSE;
  if (!gtk_widget_child_focus (GTK_WIDGET (self->grid), direction))
    return FALSE;

  tag = gtk_root_get_focus (gtk_widget_get_root (widget));
  if (MUSTER_IS_MAN_TAG (tag))
    select_tag (self, tag);

  return TRUE;
}

static void
muster_paris_board_finalize (GObject *object)
{
  MusterParisBoard *self = MUSTER_PARIS_BOARD (object);

  g_clear_object (&self->weeks);
  g_ptr_array_unref (self->cells);
  g_ptr_array_unref (self->lit_tags);
  g_free (self->clubs_key);

  G_OBJECT_CLASS (muster_paris_board_parent_class)->finalize (object);
}

static void
muster_paris_board_class_init (MusterParisBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_paris_board_finalize;
  widget_class->focus = muster_paris_board_focus;

  gtk_widget_class_set_css_name (widget_class, "parisboard");
  muster_paris_board_class_init_menu (widget_class);
}

static GtkWidget *
create_headings (MusterParisBoard *self)
{
  GtkGrid *headings = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (headings), "headings");
  gtk_grid_attach (headings, adw_bin_new (), 0, 0, PLACE_SPAN, 1);
  for (int week = 1; week <= MUSTER_N_WEEKS; week++) {
    self->week_labels[week - 1] = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                                PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
    attach_week (headings, self->week_labels[week - 1], week, 0);
  }

  return GTK_WIDGET (headings);
}

static void
muster_paris_board_init (MusterParisBoard *self)
{
  self->cells = g_ptr_array_new ();
  self->lit_tags = g_ptr_array_new_with_free_func (g_object_unref);
  self->grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
  self->scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                 "vexpand", TRUE, "child", self->grid, NULL);

  gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (gtk_scrolled_window_get_child (self->scroller)),
                                    TRUE);
  muster_scroller_fill_width (self->scroller);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append (GTK_BOX (self), create_headings (self));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->scroller));
}

void
muster_paris_board_attach (MusterParisBoard *self, MusterParisWeeks *weeks)
{
  self->weeks = g_object_ref (weeks);

  g_signal_connect_object (weeks, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (weeks, "selected", G_CALLBACK (show_selection_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (weeks, "revealed", G_CALLBACK (reveal_cb), self, G_CONNECT_SWAPPED);

  muster_paris_board_attach_menu (self);
  muster_paris_board_attach_drags (self);
}
