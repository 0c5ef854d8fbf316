/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-folder-private.h"

#include <glib/gi18n-lib.h>

#include "muster-error-private.h"
#include "muster-record.h"
#include "muster-safe-write.h"
#include "muster-writers.h"

#define DICE_OPENING "muster-dice "

/* Games, mail, and what publishing and exporting call the reports that are not for everyone. */
#define PRIVATE_NAMES                 \
  "(?i).*\\.(muster|muster\\.gz|eml)" \
  "|(gm|(report|player|dossier|dice)-.+)-" MUSTER_MONTH_PATTERN "\\.(pdf|html?|txt)"

/* The pages that come and go. */
#define PAGE_NAMES "(gazette-" MUSTER_MONTH_PATTERN "|dossier-.+)\\.html"
#define DICE_NAMES "dice-" MUSTER_MONTH_PATTERN "\\.txt"

static gboolean
is_public_dice (const char *head)
{
  return g_str_has_prefix (head, DICE_OPENING) && strstr (head, "\naudience everyone\n") != NULL;
}

/* These are known under any name. */
static gboolean
has_private_contents (const char *head)
{
  return (g_str_has_prefix (head, "<?xml") && strstr (head, "?>\n<muster ") != NULL) ||
         (g_str_has_prefix (head, DICE_OPENING) && strstr (head, "\naudience player:") != NULL) ||
         strstr (head, MUSTER_HTML_PRIVATE_MARK) != NULL;
}

static gboolean
check_file (GFile *file, const char *name, gboolean is_in_private, GError **error)
{
  g_autofree char *head = muster_file_dup_head (file);
  g_autofree char *shown = g_file_get_parse_name (file);

  /* A man's id can give his public dossier the name of a private one. */
  if (is_in_private || has_private_contents (head) ||
      (muster_file_name_matches (name, PRIVATE_NAMES) && !muster_head_is_site_page (head)))
    return muster_fail (
      error, MUSTER_ERROR_REFUSED,
      _ (
        "The web site cannot go in a folder that holds the private file “%s”. Move it, or choose another folder."),
      shown);

  return TRUE;
}

/* It follows links, as a web server or an upload may. @seen keeps it out of circles. */
static gboolean
check_folder (GFile *folder, gboolean is_private, GHashTable *seen, GError **error)
{
  g_autoptr (GPtrArray) entries = muster_folder_list (folder, G_FILE_QUERY_INFO_NONE, NULL);

  /* What its owner cannot list, he cannot upload either. */
  for (guint i = 0; entries != NULL && i < entries->len; i++) {
    GFileInfo *info = entries->pdata[i];
    const char *name = g_file_info_get_name (info);
    const char *id = g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ID_FILE);
    g_autoptr (GFile) child = g_file_get_child (folder, name);
    gboolean ok = TRUE;

    if (g_file_info_get_file_type (info) != G_FILE_TYPE_DIRECTORY)
      ok = check_file (child, name, is_private, error);
    else if (!g_str_equal (name, ".git") && (id == NULL || g_hash_table_add (seen, g_strdup (id))))
      ok = check_folder (child, is_private || g_str_equal (name, "private"), seen, error);

    if (!ok)
      return FALSE;
  }

  return TRUE;
}

/* The name is not enough: the GM may keep a page of his own, or an export, under one like it. */
static gboolean
is_of_site_cb (GFile *file, const char *path, gconstpointer data)
{
  g_autofree char *head = muster_file_dup_head (file);

  return (muster_file_name_matches (path, PAGE_NAMES) && muster_head_is_site_page (head)) ||
         (muster_file_name_matches (path, DICE_NAMES) && is_public_dice (head));
}

gboolean
muster_folder_write_site (GFile *folder, const MusterBundle *bundle, GError **error)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  /* What should not be seen goes first, in case the writing fails. */
  if (!check_folder (folder, FALSE, seen, error) || !muster_folder_ensure (folder, error) ||
      !muster_folder_delete_stale (folder, NULL, bundle, is_of_site_cb, NULL, error))
    return FALSE;

  if (g_file_is_native (folder))
    muster_safe_write_tidy (g_file_peek_path (folder));

  MUSTER_FOR_EACH (MusterBundleFile, entry, bundle->files) {
    g_autoptr (GFile) file = g_file_get_child (folder, entry->path);

    if (!muster_safe_write (file, entry->contents, MUSTER_WRITE_PUBLIC, NULL, error))
      return FALSE;
  }

  return TRUE;
}
