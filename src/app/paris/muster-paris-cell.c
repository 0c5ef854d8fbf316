/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-paris-cell.h"

#include <glib/gi18n.h>

#include "muster-paris-labels.h"
#include "muster-tooltip.h"

#define LADY_KEY "muster-lady"
#define N_COLUMNS 3
#define MOST_NAMES 4 /* of men who only happen to be in one place */
#define MOST_ROWS 12

struct _MusterParisCell {
  GtkBox parent_instance;

  MusterGame *game;
  MusterSpot spot;
  int week;

  GPtrArray *entries;
  char *key; /* all that is shown, so that a cell which has not changed is left alone */
  gboolean is_unfolded;

  GtkGrid *grid;
  GHashTable *tags; /* by man */
  int n_slots;      /* those of the grid that are taken, counted along its rows */
};

G_DEFINE_FINAL_TYPE (MusterParisCell, muster_paris_cell, GTK_TYPE_BOX)

void
muster_widget_set_lady (GtkWidget *widget, const MusterLady *lady)
{
  g_object_set_data (G_OBJECT (widget), LADY_KEY, (gpointer) lady);
}

const MusterLady *
muster_widget_get_lady (GtkWidget *widget)
{
  return g_object_get_data (G_OBJECT (widget), LADY_KEY);
}

static gboolean
is_full (MusterParisCell *self)
{
  return !self->is_unfolded && self->n_slots >= MOST_ROWS * N_COLUMNS;
}

static void
append (MusterParisCell *self, GtkWidget *child, int width)
{
  self->n_slots = (self->n_slots + width - 1) / width * width;
  gtk_grid_attach (self->grid, child, self->n_slots % N_COLUMNS, self->n_slots / N_COLUMNS, width,
                   1);
  self->n_slots += width;
}

static void
add_tag (MusterParisCell *self, const MusterBoardEntry *entry, gboolean is_brief, const char *style)
{
  GtkWidget *tag;

  if (is_full (self))
    return;

  tag = muster_man_tag_new (self->game, entry, is_brief);
  if (style != NULL)
    gtk_widget_add_css_class (tag, style);
  g_hash_table_insert (self->tags, (gpointer) entry->man, tag);
  append (self, tag, is_brief ? 1 : N_COLUMNS);
}

static void
add_door (MusterParisCell *self, const MusterLady *lady)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", lady->name, "xalign", 0.0, "ellipsize",
                                   PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);

  gtk_widget_add_css_class (label, "lady");
  muster_widget_set_lady (label, lady);
  muster_widget_update_tooltip (label, lady->name);
  append (self, label, N_COLUMNS);

  MUSTER_FOR_EACH (MusterBoardEntry, caller, self->entries) {
    if (caller->place == lady)
      add_tag (self, caller, FALSE, "guest");
  }
}

static void
fill_doors (MusterParisCell *self)
{
  MUSTER_FOR_EACH (MusterBoardEntry, entry, self->entries) {
    if (!is_full (self) && !g_hash_table_contains (self->tags, entry->man))
      add_door (self, entry->place);
  }
}

static gboolean
has_guests (MusterParisCell *self, const MusterSheet *man)
{
  MUSTER_FOR_EACH (MusterBoardEntry, entry, self->entries) {
    if (entry->host == man)
      return TRUE;
  }

  return FALSE;
}

static void
add_company (MusterParisCell *self, const MusterBoardEntry *host)
{
  add_tag (self, host, FALSE, has_guests (self, host->man) ? "host" : NULL);

  MUSTER_FOR_EACH (MusterBoardEntry, guest, self->entries) {
    if (guest->host == host->man)
      add_tag (self, guest, FALSE, "guest");
  }
}

/* Those of whom there is something to say come first, by name. */
static void
fill_place (MusterParisCell *self)
{
  g_autoptr (GPtrArray) others = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterBoardEntry, entry, self->entries) {
    if (entry->host != NULL)
      continue;

    if (entry->mismatch || entry->quarrels->len > 0 || entry->gives_party || entry->escorted ||
        has_guests (self, entry->man))
      add_company (self, entry);
    else
      g_ptr_array_add (others, (gpointer) entry);
  }

  MUSTER_FOR_EACH (MusterBoardEntry, entry, others)
    add_tag (self, entry, others->len > MOST_NAMES, others->len > MOST_NAMES ? "brief" : NULL);
}

static void
unfold_cb (MusterParisCell *self)
{
  muster_paris_cell_unfold (self);
  gtk_widget_child_focus (GTK_WIDGET (self), GTK_DIR_TAB_FORWARD);
}

static void
add_rest (MusterParisCell *self, guint n_men)
{
  g_autofree char *text = g_strdup_printf (ngettext ("%u more", "%u more", n_men), n_men);
  GtkWidget *button = gtk_button_new_with_label (text);

  gtk_widget_add_css_class (button, "flat");
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (unfold_cb), self);
  append (self, button, N_COLUMNS);
}

static void
fill (MusterParisCell *self)
{
  if (self->grid != NULL)
    gtk_box_remove (GTK_BOX (self), GTK_WIDGET (self->grid));
  g_hash_table_remove_all (self->tags);
  self->n_slots = 0;
  self->grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "hexpand", TRUE, NULL);

  if (self->spot.haunt == MUSTER_HAUNT_DOOR)
    fill_doors (self);
  else
    fill_place (self);
  if (g_hash_table_size (self->tags) < self->entries->len)
    add_rest (self, self->entries->len - g_hash_table_size (self->tags));

  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->grid));
}

static void
muster_paris_cell_finalize (GObject *object)
{
  MusterParisCell *self = MUSTER_PARIS_CELL (object);

  g_ptr_array_unref (self->entries);
  g_hash_table_unref (self->tags);
  g_free (self->key);

  G_OBJECT_CLASS (muster_paris_cell_parent_class)->finalize (object);
}

static void
muster_paris_cell_class_init (MusterParisCellClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_paris_cell_finalize;

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "pariscell");
}

static void
muster_paris_cell_init (MusterParisCell *self)
{
  self->entries = g_ptr_array_new ();
  self->tags = g_hash_table_new (NULL, NULL);
}

MusterParisCell *
muster_paris_cell_new (MusterGame *game, MusterHaunt haunt, const MusterClub *club, int week)
{
  static const char *const ids[] = { NULL, "bawdyhouse", "doors", "barracks", "academy", "home" };
  g_autofree char *name = g_strdup_printf ("%s-%d", club ? club->id : ids[haunt], week);
  MusterParisCell *self = g_object_new (MUSTER_TYPE_PARIS_CELL, "name", name, NULL);

  self->game = game;
  self->spot = (MusterSpot){ haunt, club };
  self->week = week;

  return self;
}

int
muster_paris_cell_get_week (MusterParisCell *self)
{
  return self->week;
}

MusterSpot
muster_paris_cell_get_spot (MusterParisCell *self)
{
  return self->spot;
}

gboolean
muster_paris_cell_holds (MusterParisCell *self, const MusterBoardEntry *entry)
{
  return entry->week == self->week && entry->haunt == self->spot.haunt &&
         (entry->haunt != MUSTER_HAUNT_CLUB || entry->place == self->spot.place);
}

void
muster_paris_cell_show (MusterParisCell *self, const GPtrArray *entries)
{
  g_autoptr (GString) key = g_string_new (NULL);

  g_ptr_array_set_size (self->entries, 0);
  MUSTER_FOR_EACH (MusterBoardEntry, entry, entries) {
    if (muster_paris_cell_holds (self, entry)) {
      g_ptr_array_add (self->entries, (gpointer) entry);
      muster_man_tag_append_key (key, self->game, entry);
    }
  }

  if (muster_same (self->key, key->str))
    return;

  g_free (self->key);
  self->key = g_strdup (key->str);
  fill (self);
}

GtkWidget *
muster_paris_cell_lookup_tag (MusterParisCell *self, const MusterSheet *man)
{
  return g_hash_table_lookup (self->tags, man);
}

void
muster_paris_cell_unfold (MusterParisCell *self)
{
  self->is_unfolded = TRUE;
  fill (self);
}
