/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-preview.h"

#include <math.h>

#define GAP 18
#define PIXELS_PER_POINT (96.0 / 72.0)
#define MIN_ZOOM 0.25
#define MAX_ZOOM 3.0
#define SCROLL_STEP 48
#define SHARP_SHEET_PIXELS 1400

struct _MusterPreview {
  GtkWidget parent_instance;

  GtkAdjustment *adjustments[2]; /* by GtkOrientation */
  MusterPages *pages;
  double zoom;

  /* One sheet's size in pixels, and pictures at that size of the sheets in view. */
  int sheet_width;
  int sheet_height;
  GHashTable *textures;
};

enum {
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY
};

static guint moved_signal;

G_DEFINE_FINAL_TYPE_WITH_CODE (MusterPreview,
                               muster_preview,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

static int
get_offset (MusterPreview *self, GtkOrientation orientation)
{
  return (int) gtk_adjustment_get_value (self->adjustments[orientation]);
}

static int
get_page_at (MusterPreview *self, int y)
{
  int index = (get_offset (self, GTK_ORIENTATION_VERTICAL) + y) / (self->sheet_height + GAP);

  return MIN (index, muster_pages_get_count (self->pages) - 1);
}

/* The mean of each channel. */
static guint32
blend (guint32 a, guint32 b)
{
  return (a & b) + (((a ^ b) & 0xFEFEFEFEU) >> 1);
}

/* Squeezes each @stretch pixels into one. GTK 4.8 converts cairo's own format through floating
 * point whenever it draws without a GPU, and this one directly. */
static GdkTexture *
create_texture (cairo_surface_t *surface, int stretch)
{
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (surface);
  gsize width = cairo_image_surface_get_width (surface) / stretch;
  gsize height = cairo_image_surface_get_height (surface);
  guchar *rgb = g_malloc (3 * width * height);
  g_autoptr (GBytes) bytes = g_bytes_new_take (rgb, 3 * width * height);

  for (gsize i = 0; i < width * height; i++, pixels += stretch) {
    guint32 pixel = blend (pixels[0], pixels[stretch - 1]);

    *rgb++ = (guchar) (pixel >> 16);
    *rgb++ = (guchar) (pixel >> 8);
    *rgb++ = (guchar) pixel;
  }

  return gdk_memory_texture_new ((int) width, (int) height, GDK_MEMORY_R8G8B8, bytes, 3 * width);
}

/* Cairo may put each letter on a whole pixel, which spaces small type unevenly, so a small sheet is
 * drawn twice too wide and then squeezed. */
static GdkTexture *
render_sheet (MusterPreview *self, int index)
{
  int density = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  int width = self->sheet_width * density;
  int stretch = width < SHARP_SHEET_PIXELS ? 2 : 1;
  double scale = width / muster_pages_get_width (self->pages);
  cairo_surface_t *surface =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, stretch * width, self->sheet_height * density);
  cairo_t *cr = cairo_create (surface);
  GdkTexture *texture;

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, stretch * scale, scale);
  muster_pages_draw (self->pages, index, cr);
  cairo_destroy (cr);

  cairo_surface_flush (surface);
  texture = create_texture (surface, stretch);
  cairo_surface_destroy (surface);

  return texture;
}

static GHashTable *
create_texture_table (void)
{
  return g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
}

static void
muster_preview_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  static const GdkRGBA edge = { 0, 0, 0, 0.18F };
  MusterPreview *self = MUSTER_PREVIEW (widget);
  g_autoptr (GHashTable) earlier = self->textures;
  int left = MAX (GAP, (gtk_widget_get_width (widget) - self->sheet_width) / 2) -
             get_offset (self, GTK_ORIENTATION_HORIZONTAL);

  self->textures = create_texture_table ();
  if (self->pages == NULL)
    return;

  for (int i = get_page_at (self, 0); i <= get_page_at (self, gtk_widget_get_height (widget));
       i++) {
    int top = GAP + i * (self->sheet_height + GAP) - get_offset (self, GTK_ORIENTATION_VERTICAL);
    graphene_rect_t sheet = GRAPHENE_RECT_INIT (left, top, self->sheet_width, self->sheet_height);
    graphene_rect_t outline;
    gpointer texture;

    if (!g_hash_table_steal_extended (earlier, GINT_TO_POINTER (i), NULL, &texture))
      texture = render_sheet (self, i);
    g_hash_table_insert (self->textures, GINT_TO_POINTER (i), texture);

    graphene_rect_inset_r (&sheet, -1, -1, &outline);
    gtk_snapshot_append_color (snapshot, &edge, &outline);
    gtk_snapshot_append_texture (snapshot, texture, &sheet);
  }
}

/* What was in the middle of the view stays there as the sheets grow by @growth. */
static void
configure_axis (GtkAdjustment *adjustment, int view, int content, double growth)
{
  double value = gtk_adjustment_get_value (adjustment);

  if (value > 0)
    value = (value + view / 2.0) * growth - view / 2.0;

  gtk_adjustment_configure (adjustment, value, 0, MAX (view, content), SCROLL_STEP, 0.9 * view,
                            view);
}

static void
muster_preview_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MusterPreview *self = MUSTER_PREVIEW (widget);
  int old_width = self->sheet_width;
  double real_width, zoom, growth;

  if (self->pages == NULL)
    return;

  real_width = muster_pages_get_width (self->pages) * PIXELS_PER_POINT;
  zoom = self->zoom > MUSTER_ZOOM_FIT ? self->zoom : (width - 2 * GAP) / real_width;
  self->sheet_width = (int) lround (real_width * CLAMP (zoom, MIN_ZOOM, MAX_ZOOM));
  self->sheet_height = (int) lround (self->sheet_width * muster_pages_get_height (self->pages) /
                                     muster_pages_get_width (self->pages));

  if (self->sheet_width != old_width)
    g_hash_table_remove_all (self->textures);

  growth = old_width > 0 ? (double) self->sheet_width / old_width : 1;
  configure_axis (self->adjustments[GTK_ORIENTATION_HORIZONTAL], width, self->sheet_width + 2 * GAP,
                  growth);
  configure_axis (self->adjustments[GTK_ORIENTATION_VERTICAL], height,
                  GAP + muster_pages_get_count (self->pages) * (self->sheet_height + GAP), growth);
  g_signal_emit (self, moved_signal, 0);
}

static void
scrolled_cb (MusterPreview *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, moved_signal, 0);
}

/* GTK 4.8 can lose a mere request to allocate, once the page has been hidden. */
static void
redraw (MusterPreview *self)
{
  g_hash_table_remove_all (self->textures);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
set_adjustment (MusterPreview *self, GtkOrientation orientation, GtkAdjustment *adjustment)
{
  GtkAdjustment **slot = &self->adjustments[orientation];
  g_autoptr (GtkAdjustment) old = *slot;

  if (old != NULL)
    g_signal_handlers_disconnect_by_data (old, self);

  *slot =
    g_object_ref_sink (adjustment != NULL ? adjustment : gtk_adjustment_new (0, 0, 0, 0, 0, 0));
  g_signal_connect_object (*slot, "value-changed", G_CALLBACK (scrolled_cb), self,
                           G_CONNECT_SWAPPED);
}

static void
muster_preview_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    g_value_set_object (value, MUSTER_PREVIEW (object)->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

/* The scroll policies make no difference, as the preview asks for no size. */
static void
muster_preview_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    set_adjustment (MUSTER_PREVIEW (object), id - PROP_HADJUSTMENT, g_value_get_object (value));
}

static void
muster_preview_finalize (GObject *object)
{
  MusterPreview *self = MUSTER_PREVIEW (object);

  g_clear_object (&self->adjustments[GTK_ORIENTATION_HORIZONTAL]);
  g_clear_object (&self->adjustments[GTK_ORIENTATION_VERTICAL]);
  g_clear_pointer (&self->pages, muster_pages_unref);
  g_hash_table_unref (self->textures);

  G_OBJECT_CLASS (muster_preview_parent_class)->finalize (object);
}

static void
muster_preview_class_init (MusterPreviewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->finalize = muster_preview_finalize;
  object_class->get_property = muster_preview_get_property;
  object_class->set_property = muster_preview_set_property;
  widget_class->size_allocate = muster_preview_size_allocate;
  widget_class->snapshot = muster_preview_snapshot;

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");

  moved_signal = g_signal_new ("moved", MUSTER_TYPE_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
muster_preview_init (MusterPreview *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  self->textures = create_texture_table ();

  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (gtk_widget_grab_focus), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (redraw), NULL);
}

void
muster_preview_set_pages (MusterPreview *self, MusterPages *pages)
{
  g_autoptr (MusterPages) former = self->pages;

  self->pages = pages != NULL ? muster_pages_ref (pages) : NULL;
  redraw (self);
}

MusterPages *
muster_preview_get_pages (MusterPreview *self)
{
  return self->pages;
}

int
muster_preview_get_current_page (MusterPreview *self)
{
  if (self->pages == NULL || get_offset (self, GTK_ORIENTATION_VERTICAL) == 0)
    return 0;

  return get_page_at (self, gtk_widget_get_height (GTK_WIDGET (self)) / 2);
}

void
muster_preview_set_zoom (MusterPreview *self, double zoom)
{
  self->zoom = zoom;
  redraw (self);
}

double
muster_preview_get_zoom (MusterPreview *self)
{
  if (self->pages == NULL)
    return 1;

  return self->sheet_width / (muster_pages_get_width (self->pages) * PIXELS_PER_POINT);
}
