/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-folder-private.h"

#include <glib/gi18n-lib.h>

#include "muster-error-private.h"
#include "muster-record.h"
#include "muster-safe-write.h"

/* The parts of a month's folder that hold the players' secrets. Nothing else is in a part. */
static const char *const private_parts[] = { "private", "mail" };

static gboolean
is_private (const MusterBundleFile *file)
{
  return strchr (file->path, '/') != NULL;
}

static MusterWriteKind
get_write_kind (const MusterBundleFile *file)
{
  return is_private (file) ? MUSTER_WRITE_PRIVATE : MUSTER_WRITE_PUBLIC;
}

static gboolean
holds_site (GFile *folder)
{
  static const char *const pages[] = { MUSTER_INDEX_PAGE, MUSTER_ARMY_PAGE, MUSTER_ROLL_PAGE };

  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++) {
    g_autoptr (GFile) page = g_file_get_child (folder, pages[i]);
    g_autofree char *head = muster_file_dup_head (page);

    if (muster_head_is_site_page (head))
      return TRUE;
  }

  return FALSE;
}

/* A link may lead into a site, or out of one that serves what is behind it. So this climbs both
 * from where @folder seems to be and from where it really is. */
static gboolean
check_outside_site (GFile *folder, GError **error)
{
  g_autoptr (GFile) parent = g_file_get_parent (folder);
  g_autoptr (GFile) real = muster_file_resolve (folder);
  g_autofree char *name = g_file_get_parse_name (folder);
  gboolean is_linked = !g_file_equal (real, folder) && g_file_query_exists (real, NULL);

  if (holds_site (folder))
    return muster_fail (
      error, MUSTER_ERROR_REFUSED,
      _ (
        "The players’ private reports cannot go inside the web site in “%s”. Choose another folder."),
      name);

  return (!is_linked || check_outside_site (real, error)) &&
         (parent == NULL || check_outside_site (parent, error));
}

/* A file system without permissions is no failure. */
static gboolean
ensure_private_folder (GFile *folder, GError **error)
{
  if (!muster_folder_ensure (folder, error))
    return FALSE;

  g_file_set_attribute_uint32 (folder, G_FILE_ATTRIBUTE_UNIX_MODE, 0700, G_FILE_QUERY_INFO_NONE,
                               NULL, NULL);

  return TRUE;
}

static gboolean
prepare_folders (GFile *folder, GError **error)
{
  for (gsize i = 0; i < G_N_ELEMENTS (private_parts); i++) {
    g_autoptr (GFile) part = g_file_get_child (folder, private_parts[i]);

    if (!check_outside_site (part, error))
      return FALSE;
  }

  if (!muster_folder_ensure (folder, error))
    return FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (private_parts); i++) {
    g_autoptr (GFile) part = g_file_get_child (folder, private_parts[i]);

    if (!ensure_private_folder (part, error))
      return FALSE;
  }

  return TRUE;
}

static GFile *
get_staged (GFile *stage, const MusterBundleFile *file)
{
  g_autofree char *name = g_path_get_basename (file->path);

  return g_file_get_child (stage, name);
}

/* Writes every file aside, having made sure that it could be written in its place. */
static gboolean
fill_stage (GFile *stage, GFile *folder, const MusterBundle *bundle, GError **error)
{
  MUSTER_FOR_EACH (MusterBundleFile, file, bundle->files) {
    g_autoptr (GFile) staged = get_staged (stage, file);
    g_autoptr (GFile) place = g_file_resolve_relative_path (folder, file->path);
    g_autoptr (MusterReplacement) trial =
      muster_replacement_begin (place, get_write_kind (file), NULL, error);

    if (trial == NULL ||
        !muster_safe_write (staged, file->contents, get_write_kind (file), NULL, error))
      return FALSE;
  }

  return TRUE;
}

static gboolean
move_into_place (GFile *stage, GFile *folder, const MusterBundle *bundle, GError **error)
{
  MUSTER_FOR_EACH (MusterBundleFile, file, bundle->files) {
    g_autoptr (GFile) staged = get_staged (stage, file);
    g_autoptr (GFile) place = g_file_resolve_relative_path (folder, file->path);

    if (!g_file_move (staged, place, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, error))
      return FALSE;
  }

  return TRUE;
}

/* It also takes what a publisher who was killed has left there. */
static void
delete_stage (GFile *stage)
{
  g_autoptr (GPtrArray) entries = muster_folder_list (stage, G_FILE_QUERY_INFO_NONE, NULL);

  for (guint i = 0; entries != NULL && i < entries->len; i++) {
    g_autoptr (GFile) file = g_file_get_child (stage, g_file_info_get_name (entries->pdata[i]));

    g_file_delete (file, NULL, NULL);
  }
  g_file_delete (stage, NULL, NULL);
}

static gboolean
is_of_month_cb (GFile *file, const char *path, gconstpointer data)
{
  MusterMonth month = GPOINTER_TO_INT (data);
  MusterMonthCode code = muster_month_get_code (month);
  g_autofree char *forms =
    g_strdup_printf ("private/form-.+-%s\\.html", muster_month_get_code (month + 1).text);
  g_autofree char *papers = g_strdup_printf ("(correction|private/report-.+)-%s\\.pdf", code.text);
  g_autofree char *dice = g_strdup_printf ("(dice|private/dice-.+)-%s\\.txt", code.text);
  g_autofree char *letters = g_strdup_printf ("mail/.+-%s\\.eml", code.text);
  g_autofree char *head = NULL;

  if (!muster_file_name_matches (path, letters))
    return muster_file_name_matches (path, papers) || muster_file_name_matches (path, dice) ||
           muster_file_name_matches (path, forms);

  /* The GM may keep a player's reply under such a name. */
  head = muster_file_dup_head (file);

  return strstr (head, "\nX-Unsent: 1") != NULL;
}

static gboolean
delete_stale (GFile *folder, const MusterBundle *bundle, MusterMonth month, GError **error)
{
  for (gsize i = 0; i < G_N_ELEMENTS (private_parts); i++)
    if (!muster_folder_delete_stale (folder, private_parts[i], bundle, is_of_month_cb,
                                     GINT_TO_POINTER (month), error))
      return FALSE;

  return muster_folder_delete_stale (folder, NULL, bundle, is_of_month_cb, GINT_TO_POINTER (month),
                                     error);
}

/* No old file is touched until all the new are on the disk, so a full one leaves no mixture. */
gboolean
muster_folder_write_month (GFile *folder,
                           const MusterBundle *bundle,
                           MusterMonth month,
                           GError **error)
{
  MusterMonthCode code = muster_month_get_code (month);
  g_autofree char *stage_name = g_strconcat (".muster-", code.text, NULL);
  g_autoptr (GFile) stage = g_file_get_child (folder, stage_name);
  gboolean ok;

  if (!prepare_folders (folder, error) || !ensure_private_folder (stage, error))
    return FALSE;

  ok = fill_stage (stage, folder, bundle, error) && delete_stale (folder, bundle, month, error) &&
       move_into_place (stage, folder, bundle, error);
  delete_stage (stage);

  return ok;
}
