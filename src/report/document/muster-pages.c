/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-pages.h"

#include "muster-typeset.h"

#define MARGIN_SIDE 62.0
#define MARGIN_TOP 68.0
#define MARGIN_BOTTOM 66.0
#define MASTHEAD_TOP 46.0
#define RUNNING_HEAD_TOP 38.0
#define FOLIO_RISE 50.0

/* Narrower paper is set at this width and scaled down. */
#define MIN_WIDTH 540.0

const char *const muster_paper_ids[] = { "a4", "letter", NULL };

typedef struct {
  const MusterStrip *strip;
  double top;
} Placement;

struct _MusterPages {
  MusterDocument *document;
  MusterGalley *galley;
  MusterGalley *margins;
  GPtrArray *pages; /* of arrays of Placement */
  double width;
  double height;
  double scale;

  /* How far the setting has come. */
  guint n_pieces;
  guint n_pieces_done;
  guint n_blocks_done;
  MusterTableState table;
  guint n_pages_done;
  const MusterStrip *running_head;
};

static void
place (GArray *page, const MusterStrip *strip, double top)
{
  Placement placement = { strip, top };

  g_array_append_val (page, placement);
}

/* The end of the strips from @first on that go on a page, given @room for them. */
static guint
find_break (GPtrArray *strips, guint first, double room)
{
  guint last_break = first;

  for (guint i = first; i < strips->len; i++) {
    const MusterStrip *strip = g_ptr_array_index (strips, i);

    room -= strip->height + (i > first ? strip->space_above : 0);

    /* Strips that want to stay together but overflow a whole page are cut where it ends. */
    if (room < 0)
      return last_break > first ? last_break : MAX (i, first + 1);
    if (!strip->keeps_next)
      last_break = i + 1;
  }

  return strips->len;
}

static void
paginate (MusterPages *self, double bottom)
{
  GPtrArray *strips = self->galley->strips;

  for (guint first = 0; first < strips->len;) {
    GArray *page = g_array_new (FALSE, FALSE, sizeof (Placement));
    const MusterStrip *opening = g_ptr_array_index (strips, first);
    double y = first == 0 ? MASTHEAD_TOP : MARGIN_TOP;
    guint end;

    if (opening->header != NULL) {
      place (page, opening->header, y);
      y += opening->header->height;
    }

    end = find_break (strips, first, bottom - y);
    for (guint i = first; i < end; i++) {
      const MusterStrip *strip = g_ptr_array_index (strips, i);

      y += i > first ? strip->space_above : 0;
      place (page, strip, y);
      y += strip->height;
    }

    g_ptr_array_add (self->pages, page);
    first = end;
  }
}

static double
get_scaled_height (const MusterPages *self)
{
  return self->height / self->scale;
}

static void
begin_galleys (MusterPages *self)
{
  PangoContext *context = muster_fonts_create_context ();
  double measure = self->width / self->scale - 2 * MARGIN_SIDE;

  self->galley =
    muster_galley_new (context, measure, get_scaled_height (self) - MARGIN_TOP - MARGIN_BOTTOM);
  self->margins = muster_galley_new (context, measure, MARGIN_TOP);
  g_object_unref (context);

  self->running_head = muster_typeset_running_head (self->margins, self->document);
  muster_typeset_masthead (self->galley, self->document);
}

static void
continue_block (MusterPages *self)
{
  self->n_pieces_done++;
  if (!muster_typeset_block (self->galley, self->document, self->n_blocks_done, &self->table)) {
    self->n_blocks_done++;
    self->table = (MusterTableState){ 0 };
  }
}

static void
add_margins (MusterPages *self, int index)
{
  GArray *page = g_ptr_array_index (self->pages, index);

  if (index > 0)
    place (page, self->running_head, RUNNING_HEAD_TOP);
  place (page, muster_typeset_folio (self->margins, index + 1, muster_pages_get_count (self)),
         get_scaled_height (self) - FOLIO_RISE);
}

gboolean
muster_pages_set_next (MusterPages *self)
{
  if (self->galley == NULL)
    begin_galleys (self);
  else if (self->n_blocks_done < self->document->blocks->len)
    continue_block (self);
  else if (self->pages->len == 0)
    paginate (self, get_scaled_height (self) - MARGIN_BOTTOM);
  else if (self->n_pages_done < self->pages->len)
    add_margins (self, (int) self->n_pages_done++);
  else
    return FALSE;

  return TRUE;
}

double
muster_pages_get_progress (const MusterPages *self)
{
  return (double) self->n_pieces_done / MAX (self->n_pieces, 1);
}

MusterPages *
muster_pages_new_for_size (MusterDocument *document, double width, double height)
{
  MusterPages *self;

  g_return_val_if_fail (width > 0 && height > 0, NULL);

  self = g_rc_box_new0 (MusterPages);
  self->document = muster_document_ref (document);
  self->pages = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  self->width = width;
  self->height = height;
  self->scale = MIN (MIN (width, height) / MIN_WIDTH, 1);
  for (guint i = 0; i < document->blocks->len; i++)
    self->n_pieces += muster_typeset_count_pieces (g_ptr_array_index (document->blocks, i));

  return self;
}

MusterPages *
muster_pages_new (MusterDocument *document, MusterPaper paper)
{
  if (paper == MUSTER_PAPER_LETTER)
    return muster_pages_new_for_size (document, 612, 792);

  return muster_pages_new_for_size (document, 595.276, 841.89);
}

static void
clear_pages (gpointer data)
{
  MusterPages *self = data;

  g_ptr_array_unref (self->pages);
  g_clear_pointer (&self->margins, muster_galley_free);
  g_clear_pointer (&self->galley, muster_galley_free);
  muster_document_unref (self->document);
}

MusterPages *
muster_pages_ref (MusterPages *self)
{
  return g_rc_box_acquire (self);
}

void
muster_pages_unref (MusterPages *self)
{
  g_rc_box_release_full (self, clear_pages);
}

int
muster_pages_get_count (const MusterPages *self)
{
  return (int) self->pages->len;
}

double
muster_pages_get_width (const MusterPages *self)
{
  return self->width;
}

double
muster_pages_get_height (const MusterPages *self)
{
  return self->height;
}

void
muster_pages_draw (const MusterPages *self, int index, cairo_t *cr)
{
  GArray *page;

  g_return_if_fail (index >= 0 && index < muster_pages_get_count (self));

  page = g_ptr_array_index (self->pages, index);

  cairo_save (cr);
  cairo_scale (cr, self->scale, self->scale);
  cairo_translate (cr, MARGIN_SIDE, 0);
  for (guint i = 0; i < page->len; i++) {
    const Placement *placement = &g_array_index (page, Placement, i);

    muster_strip_draw (placement->strip, cr, placement->top);
  }
  cairo_restore (cr);
}
