/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-army-inspector-private.h"

#include <glib/gi18n.h>

#include "muster-terms.h"

static void
update_player (MusterArmyInspector *self, GtkWidget *row)
{
  const MusterSheet *man = self->record;
  g_autofree char *text = g_strjoin (" · ", man->id, man->player, NULL);

  muster_army_inspector_set_fact (row, man->is_npc ? _ ("NPC") : text);
}

static void
update_status (MusterArmyInspector *self, GtkWidget *row)
{
  const MusterSheet *man = self->record;
  const char *status =
    muster_term_get_label (muster_status_terms[muster_service_get_status (self->game, man)]);
  g_autofree char *endurance =
    g_strdup_printf (_ ("Endurance %1$d of %2$d"), muster_sheet_get_endurance (man),
                     muster_sheet_get_max_endurance (man));
  g_autofree char *text = g_strjoin (" · ", status, endurance, NULL);

  muster_army_inspector_set_fact (row, text);
}

static void
add_post (MusterArmyInspector *self, const MusterPost *post)
{
  g_autofree char *title = post ? muster_post_dup_title (self->game, post) : NULL;

  if (post != NULL)
    muster_army_inspector_add_post (self, post, title);
}

void
muster_army_inspector_build_man (MusterArmyInspector *self, const MusterSheet *man)
{
  GtkWidget *link =
    g_object_new (ADW_TYPE_ACTION_ROW, "title", _ ("Open His Dossier"), "activatable", TRUE, NULL);

  muster_army_inspector_add_section (self, NULL, NULL);
  muster_army_inspector_add_fact (self, muster_term_get_label ("player"), update_player);
  muster_army_inspector_add_fact (self, muster_term_get_label ("status"), update_status);
  muster_army_inspector_add_field (self, "rank");
  muster_army_inspector_add_field (self, "ma");
  muster_army_inspector_add_field (self, "sl");

  gtk_actionable_set_action_target (GTK_ACTIONABLE (link), "s", man->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (link), "win.show-character");
  adw_action_row_add_suffix (ADW_ACTION_ROW (link),
                             gtk_image_new_from_icon_name ("go-next-symbolic"));
  muster_army_inspector_add_row (self, link, NULL);

  if (self->post != NULL || self->aide != NULL)
    muster_army_inspector_add_section (self, _ ("His Post"), NULL);
  add_post (self, self->post);
  add_post (self, self->aide);
}
