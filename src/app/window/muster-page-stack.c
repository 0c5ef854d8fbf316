/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-page-stack.h"

#include <glib/gi18n.h>

#include "muster-orders-page.h"
#include "muster-paced-bin.h"
#include "muster-page-table.h"

struct _MusterPageStack {
  MusterGame *game;
  AdwViewStack *stack;
  GtkWidget *shown;
};

static GtkWidget *
get_page (MusterPageStack *self, const MusterPageInfo *info)
{
  AdwBin *bin = ADW_BIN (adw_view_stack_get_child_by_name (self->stack, info->name));

  if (adw_bin_get_child (bin) != NULL)
    return adw_bin_get_child (bin);

  /* A window opens with something to see. */
  if (self->shown == NULL)
    muster_paced_bin_begin_in_sight (MUSTER_PACED_BIN (bin));
  else
    muster_paced_bin_begin (MUSTER_PACED_BIN (bin));
  adw_bin_set_child (bin,
                     g_object_new (info->get_type (), "game", self->game, "visible", FALSE, NULL));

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
prepare_other_pages (GtkWidget *first_page)
{
  muster_orders_page_prepare ();
}

MusterPageStack *
muster_page_stack_new (MusterGame *game, AdwBin *parent)
{
  MusterPageStack *self = g_new0 (MusterPageStack, 1);

  self->game = g_object_ref (game);
  self->stack =
    g_object_new (ADW_TYPE_VIEW_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);

  for (const MusterPageInfo *info = muster_page_table; info->name != NULL; info++) {
    GtkWidget *bin = g_object_new (MUSTER_TYPE_PACED_BIN, NULL);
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
  muster_widget_pace (self->shown, prepare_other_pages);

  return self;
}

void
muster_page_stack_free (MusterPageStack *self)
{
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
