/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-page-stack.h"

#include <glib/gi18n.h>

#include "muster-page-table.h"

#define STAGE_MILLISECONDS 50

typedef enum {
  STAGE_BUILD,
  STAGE_FILL,
  STAGE_STYLE,
  STAGE_LAY_OUT,
  N_STAGES,
} Stage;

struct _MusterPageStack {
  MusterGame *game;
  AdwViewStack *stack;
  GtkWidget *shown;

  const MusterPageInfo *next; /* every page goes through one stage before any begins another */
  Stage stage;
  guint stage_id;
};

static GtkWidget *
get_page (MusterPageStack *self, const MusterPageInfo *info)
{
  AdwBin *bin = ADW_BIN (adw_view_stack_get_child_by_name (self->stack, info->name));

  if (adw_bin_get_child (bin) == NULL)
    adw_bin_set_child (
      bin, g_object_new (info->get_type (), "game", self->game, "visible", FALSE, NULL));

  return adw_bin_get_child (bin);
}

static const MusterPageInfo *
lookup_info (const char *name)
{
  for (const MusterPageInfo *info = muster_page_table; info->name != NULL; info++)
    if (g_strcmp0 (info->name, name) == 0)
      return info;

  return NULL;
}

/* A stack only unmaps its other pages, and GTK goes on restyling them unless they are hidden. */
static void
follow_stack_cb (MusterPageStack *self)
{
  GtkWidget *page =
    get_page (self, lookup_info (adw_view_stack_get_visible_child_name (self->stack)));

  if (self->shown != NULL && self->shown != page)
    gtk_widget_set_visible (self->shown, FALSE);

  self->shown = page;
  gtk_widget_set_visible (page, TRUE);
}

static void
work_out_styles (GtkWidget *widget)
{
  GdkRGBA unused;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &unused);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_visible (child))
      work_out_styles (child);
}

/* Measuring loads the fonts and shapes the text. */
static void
lay_out (GtkWidget *page, int width)
{
  GtkWidget *content = adw_bin_get_child (ADW_BIN (page));
  int least;

  gtk_widget_measure (content, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  gtk_widget_measure (content, GTK_ORIENTATION_VERTICAL, MAX (width, least), NULL, NULL, NULL,
                      NULL);
}

static gboolean
next_stage_cb (gpointer user_data)
{
  MusterPageStack *self = user_data;
  GtkWidget *page = get_page (self, self->next);

  if (self->stage == STAGE_FILL)
    muster_page_catch_up (MUSTER_PAGE (page));
  else if (self->stage == STAGE_STYLE)
    work_out_styles (page);
  else if (self->stage == STAGE_LAY_OUT)
    lay_out (page, gtk_widget_get_width (GTK_WIDGET (self->stack)));

  if ((++self->next)->name == NULL) {
    self->next = muster_page_table;
    self->stage++;
  }
  if (self->stage < N_STAGES)
    return G_SOURCE_CONTINUE;

  self->stage_id = 0;

  return G_SOURCE_REMOVE;
}

MusterPageStack *
muster_page_stack_new (MusterGame *game, AdwBin *parent)
{
  MusterPageStack *self = g_new0 (MusterPageStack, 1);

  self->game = g_object_ref (game);
  self->stack =
    g_object_new (ADW_TYPE_VIEW_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);

  for (const MusterPageInfo *info = muster_page_table; info->name != NULL; info++) {
    GtkWidget *bin = adw_bin_new ();
    AdwViewStackPage *page = adw_view_stack_add_titled_with_icon (self->stack, bin, info->name,
                                                                  _ (info->title), info->icon_name);

    adw_view_stack_page_set_use_underline (page, TRUE);
    /* The stack moves the focus into the page before it notifies. */
    g_signal_connect_swapped (bin, "map", G_CALLBACK (follow_stack_cb), self);
  }

  adw_bin_set_child (parent, GTK_WIDGET (self->stack));
  g_signal_connect_swapped (self->stack, "notify::visible-child", G_CALLBACK (follow_stack_cb),
                            self);
  follow_stack_cb (self);

  self->next = muster_page_table;
  self->stage_id =
    g_timeout_add_full (G_PRIORITY_LOW, STAGE_MILLISECONDS, next_stage_cb, self, NULL);

  return self;
}

void
muster_page_stack_free (MusterPageStack *self)
{
  g_clear_handle_id (&self->stage_id, g_source_remove);
  g_signal_handlers_disconnect_by_data (self->stack, self);
  for (const MusterPageInfo *info = muster_page_table; info->name != NULL; info++)
    g_signal_handlers_disconnect_by_data (
      adw_view_stack_get_child_by_name (self->stack, info->name), self);
  g_object_unref (self->game);
  g_free (self);
}

MusterPage *
muster_page_stack_show (MusterPageStack *self, const char *name)
{
  if (lookup_info (name) == NULL)
    return NULL;

  adw_view_stack_set_visible_child_name (self->stack, name);

  return MUSTER_PAGE (self->shown);
}
