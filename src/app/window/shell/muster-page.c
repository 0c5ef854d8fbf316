/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-page.h"

typedef struct {
  MusterGame *game;
  gboolean stale;
} MusterPagePrivate;

enum {
  PROP_GAME = 1
};

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (MusterPage, muster_page, ADW_TYPE_BIN)

static void
catch_up (MusterPage *self)
{
  MusterPagePrivate *priv = muster_page_get_instance_private (self);
  MusterPageClass *klass = MUSTER_PAGE_GET_CLASS (self);

  if (!priv->stale)
    return;

  priv->stale = FALSE;
  if (klass->game_changed != NULL)
    klass->game_changed (self);
}

static void
game_changed_cb (MusterPage *self)
{
  MusterPagePrivate *priv = muster_page_get_instance_private (self);

  priv->stale = TRUE;
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    catch_up (self);
}

static void
muster_page_map (GtkWidget *widget)
{
  catch_up (MUSTER_PAGE (widget));

  GTK_WIDGET_CLASS (muster_page_parent_class)->map (widget);
}

static void
muster_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_GAME)
    g_value_set_object (value, muster_page_get_game (MUSTER_PAGE (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
muster_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MusterPagePrivate *priv = muster_page_get_instance_private (MUSTER_PAGE (object));

  if (id == PROP_GAME) {
    priv->game = g_value_dup_object (value);
    g_signal_connect_object (priv->game, "changed", G_CALLBACK (game_changed_cb), object,
                             G_CONNECT_SWAPPED);
  } else {
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

/* The game outlasts dispose, when a page's children may still ask for it. */
static void
muster_page_finalize (GObject *object)
{
  MusterPagePrivate *priv = muster_page_get_instance_private (MUSTER_PAGE (object));

  g_clear_object (&priv->game);

  G_OBJECT_CLASS (muster_page_parent_class)->finalize (object);
}

static void
muster_page_class_init (MusterPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = muster_page_finalize;
  object_class->get_property = muster_page_get_property;
  object_class->set_property = muster_page_set_property;
  GTK_WIDGET_CLASS (klass)->map = muster_page_map;

  g_object_class_install_property (
    object_class, PROP_GAME,
    g_param_spec_object ("game", NULL, NULL, MUSTER_TYPE_GAME,
                         G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
}

static void
muster_page_init (MusterPage *self)
{
  MusterPagePrivate *priv = muster_page_get_instance_private (self);

  priv->stale = TRUE;
}

MusterGame *
muster_page_get_game (MusterPage *self)
{
  MusterPagePrivate *priv = muster_page_get_instance_private (self);

  g_return_val_if_fail (MUSTER_IS_PAGE (self), NULL);

  return priv->game;
}

void
muster_page_reveal (MusterPage *self, const char *id)
{
  g_return_if_fail (MUSTER_IS_PAGE (self));
  g_return_if_fail (id != NULL);

  catch_up (self);
  if (MUSTER_PAGE_GET_CLASS (self)->reveal != NULL)
    MUSTER_PAGE_GET_CLASS (self)->reveal (self, id);
}
