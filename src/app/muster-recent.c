/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-recent.h"

#include "muster-game-private.h"

#define MAX_RECENT_GAMES 5
#define MIME_TYPE "application/x-muster"

void
muster_recent_add (GFile *file, MusterGame *game)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *month = muster_month_dup_label (muster_game_get_month (game));
  GtkRecentData data = {
    .display_name = (char *) muster_game_get_state (game)->name,
    .description = month,
    .mime_type = (char *) MIME_TYPE,
    .app_name = (char *) APP_ID,
    .app_exec = (char *) "muster %u",
  };

  gtk_recent_manager_add_full (gtk_recent_manager_get_default (), uri, &data);
}

void
muster_recent_remove (GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);

  /* The only failure is that the file was never listed. */
  gtk_recent_manager_remove_item (gtk_recent_manager_get_default (), uri, NULL);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare (gtk_recent_info_get_modified ((GtkRecentInfo *) b),
                              gtk_recent_info_get_modified ((GtkRecentInfo *) a));
}

GPtrArray *
muster_recent_list (void)
{
  GPtrArray *games = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_recent_info_unref);
  GList *items = g_list_sort (gtk_recent_manager_get_items (gtk_recent_manager_get_default ()),
                              compare_newest_first);

  for (GList *l = items; l != NULL && games->len < MAX_RECENT_GAMES; l = l->next)
    if (gtk_recent_info_has_application (l->data, APP_ID))
      g_ptr_array_add (games, gtk_recent_info_ref (l->data));

  g_list_free_full (items, (GDestroyNotify) gtk_recent_info_unref);

  return games;
}
