/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-dossier-part.h"

typedef struct {
  MusterGame *game;
  const MusterSheet *shown;
  const MusterSheet *waiting; /* NULL when the part is up to date */
} MusterDossierPartPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (MusterDossierPart, muster_dossier_part, ADW_TYPE_BIN)

static void
catch_up (MusterDossierPart *self)
{
  MusterDossierPartPrivate *priv = muster_dossier_part_get_instance_private (self);
  const MusterSheet *man = g_steal_pointer (&priv->waiting);
  gboolean is_new = man != priv->shown;

  if (man == NULL)
    return;

  priv->shown = man;
  MUSTER_DOSSIER_PART_GET_CLASS (self)->update (self, priv->game, man, is_new);
}

/* GTK goes on restyling a tab that is out of sight unless it is hidden. */
static void
show_content (GtkWidget *part, gboolean is_shown)
{
  GtkWidget *content = adw_bin_get_child (ADW_BIN (part));

  if (content != NULL)
    gtk_widget_set_visible (content, is_shown);
}

static void
muster_dossier_part_map (GtkWidget *widget)
{
  catch_up (MUSTER_DOSSIER_PART (widget));
  show_content (widget, TRUE);

  GTK_WIDGET_CLASS (muster_dossier_part_parent_class)->map (widget);
}

static void
muster_dossier_part_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (muster_dossier_part_parent_class)->unmap (widget);

  show_content (widget, FALSE);
}

static void
muster_dossier_part_class_init (MusterDossierPartClass *klass)
{
  GTK_WIDGET_CLASS (klass)->map = muster_dossier_part_map;
  GTK_WIDGET_CLASS (klass)->unmap = muster_dossier_part_unmap;
}

static void
muster_dossier_part_init (MusterDossierPart *self)
{
}

void
muster_dossier_part_set_man (MusterDossierPart *self, MusterGame *game, const MusterSheet *man)
{
  MusterDossierPartPrivate *priv = muster_dossier_part_get_instance_private (self);

  priv->game = game;
  priv->waiting = man;
  if (gtk_widget_get_child_visible (GTK_WIDGET (self)))
    catch_up (self);
}

MusterGame *
muster_dossier_part_get_game (MusterDossierPart *self)
{
  return ((MusterDossierPartPrivate *) muster_dossier_part_get_instance_private (self))->game;
}

const MusterSheet *
muster_dossier_part_get_man (MusterDossierPart *self)
{
  return ((MusterDossierPartPrivate *) muster_dossier_part_get_instance_private (self))->shown;
}
