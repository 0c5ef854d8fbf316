/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-recent.h"

#include "muster-game-private.h"

#define MAX_RECENT_GAMES 5
#define MIME_TYPE "application/x-muster"

typedef struct {
  GtkWidget *owner;
  MusterRecentFunc show;
  char *shown;
} Follower;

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

static char *
dup_listing (GPtrArray *games)
{
  GString *listing = g_string_new (NULL);

  for (guint i = 0; i < games->len; i++) {
    GtkRecentInfo *info = games->pdata[i];
    const char *month = gtk_recent_info_get_description (info);

    g_string_append_printf (listing, "%s\n%s\n%s\n", gtk_recent_info_get_uri (info),
                            gtk_recent_info_get_display_name (info), month != NULL ? month : "");
  }

  return g_string_free (listing, FALSE);
}

/* Any program's use of any file comes here, and a row replaced under the pointer loses a click. */
static void
changed_cb (GtkRecentManager *manager, Follower *follower)
{
  g_autoptr (GPtrArray) games = muster_recent_list ();
  g_autofree char *before = follower->shown;

  follower->shown = dup_listing (games);
  if (!muster_same (before, follower->shown))
    follower->show (follower->owner, games);
}

static void
free_follower (gpointer data, GClosure *closure)
{
  Follower *follower = data;

  g_free (follower->shown);
  g_free (follower);
}

void
muster_recent_follow (GtkWidget *owner, MusterRecentFunc show)
{
  GtkRecentManager *manager = gtk_recent_manager_get_default ();
  Follower *follower = g_new (Follower, 1);
  GClosure *closure = g_cclosure_new (G_CALLBACK (changed_cb), follower, free_follower);

  *follower = (Follower){ owner, show };
  g_object_watch_closure (G_OBJECT (owner), closure);
  g_signal_connect_closure (manager, "changed", closure, FALSE);
  changed_cb (manager, follower);
}
