/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-dossier-view.h"

#include <glib/gi18n.h>

#include "muster-dossier-charts.h"
#include "muster-dossier-header.h"
#include "muster-dossier-ledger.h"
#include "muster-dossier-notes.h"
#include "muster-dossier-record.h"
#include "muster-dossier-sheet.h"

struct _MusterDossierView {
  GtkBox parent_instance;

  MusterDossierPart *header;
  GtkWidget *tabs;
};

G_DEFINE_FINAL_TYPE (MusterDossierView, muster_dossier_view, GTK_TYPE_BOX)

static const struct {
  const char *title;
  GType (*get_type) (void);
} tabs[] = {
  { NC_ ("dossier", "Record"), muster_dossier_record_get_type },
  { NC_ ("dossier", "Sheet"), muster_dossier_sheet_get_type },
  { NC_ ("dossier", "Charts"), muster_dossier_charts_get_type },
  { NC_ ("dossier", "Ledger"), muster_dossier_ledger_get_type },
  { NC_ ("dossier", "Notes"), muster_dossier_notes_get_type },
};

static void
muster_dossier_view_class_init (MusterDossierViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MUSTER_TYPE_DOSSIER_HEADER);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-dossier-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterDossierView, header);
  gtk_widget_class_bind_template_child (widget_class, MusterDossierView, tabs);
}

static void
muster_dossier_view_init (MusterDossierView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (gsize i = 0; i < G_N_ELEMENTS (tabs); i++)
    gtk_stack_add_titled (GTK_STACK (self->tabs), g_object_new (tabs[i].get_type (), NULL), NULL,
                          g_dpgettext2 (NULL, "dossier", tabs[i].title));
}

void
muster_dossier_view_set_man (MusterDossierView *self, MusterGame *game, const MusterSheet *man)
{
  muster_dossier_part_set_man (self->header, game, man);
  for (GtkWidget *tab = gtk_widget_get_first_child (self->tabs); tab != NULL;
       tab = gtk_widget_get_next_sibling (tab))
    muster_dossier_part_set_man (MUSTER_DOSSIER_PART (tab), game, man);
}
