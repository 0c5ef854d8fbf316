/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-battles-page.h"

#include <glib/gi18n.h>

#include "muster-battle-view.h"
#include "muster-combat-kind.h"
#include "muster-duels-view.h"
#include "muster-zone-kind.h"

struct _MusterBattlesPage {
  MusterPage parent_instance;

  GtkStack *stack;
};

G_DEFINE_FINAL_TYPE (MusterBattlesPage, muster_battles_page, MUSTER_TYPE_PAGE)

typedef struct {
  const char *name;
  const char *title;
  GType (*get_type) (void);     /* of a MusterPage */
  const MusterBattleKind *kind; /* in its place, for a battle system */
} View;

/* clang-format off */
static const View views[] = {
  { "duels", N_("Duels"), muster_duels_view_get_type },
  { "zone", N_("Zone Battle"), .kind = &muster_zone_kind },
  { "unit", N_("Unit Combat"), .kind = &muster_combat_kind },
  { NULL },
};
/* clang-format on */

static MusterPage *
get_view (MusterBattlesPage *self, const View *view)
{
  AdwBin *bin = ADW_BIN (gtk_stack_get_child_by_name (self->stack, view->name));
  MusterGame *game = muster_page_get_game (MUSTER_PAGE (self));

  if (adw_bin_get_child (bin) == NULL)
    adw_bin_set_child (bin, view->kind ? muster_battle_view_new (game, view->kind)
                                       : g_object_new (view->get_type (), "game", game, NULL));

  return MUSTER_PAGE (adw_bin_get_child (bin));
}

static const View *
lookup_view (const char *name)
{
  for (const View *view = views; view->name != NULL; view++)
    if (g_strcmp0 (view->name, name) == 0)
      return view;

  return NULL;
}

static void
view_changed_cb (MusterBattlesPage *self)
{
  const View *view = lookup_view (gtk_stack_get_visible_child_name (self->stack));

  if (view != NULL)
    get_view (self, view);
}

static void
muster_battles_page_reveal (MusterPage *page, const char *id)
{
  MusterBattlesPage *self = MUSTER_BATTLES_PAGE (page);
  g_auto (GStrv) parts = g_strsplit (id, "/", 2);
  const View *view = lookup_view (parts[0]);

  if (view == NULL)
    return;

  gtk_stack_set_visible_child_name (self->stack, view->name);
  if (parts[1] != NULL)
    muster_page_reveal (get_view (self, view), parts[1]);
}

static void
muster_battles_page_constructed (GObject *object)
{
  MusterBattlesPage *self = MUSTER_BATTLES_PAGE (object);

  G_OBJECT_CLASS (muster_battles_page_parent_class)->constructed (object);

  for (const View *view = views; view->name != NULL; view++)
    gtk_stack_add_titled (self->stack, adw_bin_new (), view->name, _ (view->title));

  g_signal_connect_object (self->stack, "notify::visible-child", G_CALLBACK (view_changed_cb), self,
                           G_CONNECT_SWAPPED);
  view_changed_cb (self);
}

static void
muster_battles_page_class_init (MusterBattlesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = muster_battles_page_constructed;
  MUSTER_PAGE_CLASS (klass)->reveal = muster_battles_page_reveal;

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-battles-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterBattlesPage, stack);
}

static void
muster_battles_page_init (MusterBattlesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
