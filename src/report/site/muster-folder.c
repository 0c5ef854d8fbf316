/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-folder-private.h"

/* Enough to reach past a web page's style sheet. */
#define HEAD_SIZE 16384

static gboolean
has_type (GFile *file, GFileType type)
{
  return g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == type;
}

gboolean
muster_folder_ensure (GFile *folder, GError **error)
{
  return has_type (folder, G_FILE_TYPE_DIRECTORY) ||
         g_file_make_directory_with_parents (folder, NULL, error);
}

GPtrArray *
muster_folder_list (GFile *folder, GFileQueryInfoFlags flags, GError **error)
{
  g_autoptr (GPtrArray) entries = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GFileEnumerator) children = NULL;
  GFileInfo *info;

  if (!has_type (folder, G_FILE_TYPE_DIRECTORY))
    return g_steal_pointer (&entries);

  children = g_file_enumerate_children (
    folder,
    G_FILE_ATTRIBUTE_STANDARD_NAME "," G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_ID_FILE,
    flags, NULL, error);
  while (children != NULL && g_file_enumerator_iterate (children, &info, NULL, NULL, error)) {
    if (info == NULL)
      return g_steal_pointer (&entries);
    g_ptr_array_add (entries, g_object_ref (info));
  }

  return NULL;
}

gboolean
muster_file_name_matches (const char *name, const char *pattern)
{
  g_autofree char *whole = g_strdup_printf ("^(?:%s)\\z", pattern);

  return g_regex_match_simple (whole, name, G_REGEX_RAW | G_REGEX_DOTALL, 0);
}

char *
muster_file_dup_head (GFile *file)
{
  g_autoptr (GFileInputStream) stream =
    has_type (file, G_FILE_TYPE_REGULAR) ? g_file_read (file, NULL, NULL) : NULL;
  char *head = g_malloc0 (HEAD_SIZE + 1);

  if (stream != NULL)
    g_input_stream_read_all (G_INPUT_STREAM (stream), head, HEAD_SIZE, NULL, NULL, NULL);

  return head;
}

gboolean
muster_folder_delete_stale (GFile *folder,
                            const char *part,
                            const MusterBundle *bundle,
                            MusterOwnFileFunc is_own,
                            gconstpointer data,
                            GError **error)
{
  g_autoptr (GFile) inner = part ? g_file_get_child (folder, part) : g_object_ref (folder);
  g_autoptr (GPtrArray) entries =
    muster_folder_list (inner, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, error);

  for (guint i = 0; entries != NULL && i < entries->len; i++) {
    const char *name = g_file_info_get_name (entries->pdata[i]);
    g_autofree char *path = part ? g_strjoin ("/", part, name, NULL) : g_strdup (name);
    g_autoptr (GFile) file = g_file_get_child (inner, name);

    if (g_file_info_get_file_type (entries->pdata[i]) == G_FILE_TYPE_REGULAR &&
        !muster_bundle_holds (bundle, path) && is_own (file, path, data) &&
        !g_file_delete (file, NULL, error))
      return FALSE;
  }

  return entries != NULL;
}

/* Sites that are already written must still be known by this, so it may only grow more lenient. */
gboolean
muster_head_is_site_page (const char *head)
{
  return g_str_has_prefix (head, "<!DOCTYPE html>\n") && strstr (head, "<style>\n:root{--black:") &&
         strstr (head, "<body>\n<nav>\n<a href=\"" MUSTER_INDEX_PAGE "\">") &&
         strstr (head, "\n<a href=\"" MUSTER_ROLL_PAGE "\">");
}
