/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-character-chooser.h"

#include <glib/gi18n.h>

#include "muster-service.h"

typedef struct {
  MusterGame *game;
  MusterCharacterFilter filter;
  gpointer data;
} Source;

static void
free_source (gpointer data, GClosure *closure)
{
  g_object_unref (((Source *) data)->game);
  g_free (data);
}

static int
compare_men (gconstpointer a, gconstpointer b)
{
  const MusterSheet *first = *(const MusterSheet *const *) a;
  const MusterSheet *second = *(const MusterSheet *const *) b;

  return first->is_npc != second->is_npc ? first->is_npc - second->is_npc
                                         : g_utf8_collate (first->name, second->name);
}

char *
muster_character_chooser_dup_title (const MusterSheet *man)
{
  /* Translators: a character's name, and his id or "NPC". */
  return g_strdup_printf (_ ("%1$s (%2$s)"), man->name, man->is_npc ? _ ("NPC") : man->id);
}

char *
muster_character_chooser_dup_standing (MusterGame *game, const MusterSheet *man)
{
  const MusterPost *post = muster_service_get_post (game, man);
  const MusterUnitData *regiment = muster_army_lookup (game, man->regiment);
  g_autofree char *rank = muster_sheet_dup_rank_label (man);

  if (post != NULL)
    return muster_post_dup_title (game, post);
  if (regiment == NULL)
    return g_steal_pointer (&rank);

  /* Translators: a rank and a regiment. */
  return g_strdup_printf (_ ("%1$s, %2$s"), rank, regiment->name);
}

static void
fill_cb (MusterPicker *picker, const Source *source)
{
  g_autoptr (GPtrArray) men = muster_sheet_list_active (source->game);

  g_ptr_array_sort (men, compare_men);

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    g_autofree char *title = NULL;
    g_autofree char *standing = NULL;

    if (source->filter != NULL && !source->filter (source->game, man, source->data))
      continue;

    title = muster_character_chooser_dup_title (man);
    standing = muster_character_chooser_dup_standing (source->game, man);
    muster_picker_add (picker, man, title, standing, FALSE);
  }
}

GtkWidget *
muster_character_chooser_new (MusterGame *game, MusterCharacterFilter filter, gpointer data)
{
  GtkWidget *picker = muster_picker_new (_ ("Search characters"));
  Source source = { g_object_ref (game), filter, data };

  g_signal_connect_data (picker, "fill", G_CALLBACK (fill_cb), g_memdup2 (&source, sizeof source),
                         free_source, G_CONNECT_DEFAULT);

  return picker;
}
