/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-bundle.h"

#include "muster-text.h"

/* At four bytes a character, this leaves room for a suffix in a name of 255. */
#define MAX_STEM_CHARACTERS 48

gboolean
muster_progress_step (const MusterProgress *self, guint done, guint total, GError **error)
{
  if (self->func != NULL)
    self->func (self->data, (double) done / total);

  return !g_cancellable_set_error_if_cancelled (self->cancellable, error);
}

/* The letters and digits of @text, with a hyphen for each run of anything else between them. */
static char *
dup_stem (const char *text)
{
  g_autofree char *clean = muster_text_clean (text);
  GString *stem = g_string_new (NULL);
  gboolean is_gap = FALSE;
  int length = 0;

  for (const char *p = clean; *p != '\0' && length < MAX_STEM_CHARACTERS;
       p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);

    if (g_unichar_isalnum (c)) {
      if (is_gap && length > 0)
        g_string_append_c (stem, '-');
      g_string_append_unichar (stem, c);
      length++;
    }
    is_gap = !g_unichar_isalnum (c);
  }

  return g_string_free (length > 0 ? stem : g_string_append (stem, "muster"), FALSE);
}

static void
file_free (gpointer data)
{
  MusterBundleFile *self = data;

  g_free (self->path);
  g_bytes_unref (self->contents);
  g_free (self);
}

MusterBundle *
muster_bundle_new (const char *name, const char *suffix)
{
  MusterBundle *self = g_new (MusterBundle, 1);
  g_autofree char *stem = dup_stem (name);

  self->name = g_strjoin ("-", stem, suffix, NULL);
  self->files = g_ptr_array_new_with_free_func (file_free);
  self->warnings = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  self->stems = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  return self;
}

void
muster_bundle_free (MusterBundle *self)
{
  g_free (self->name);
  g_ptr_array_unref (self->files);
  g_ptr_array_unref (self->warnings);
  g_hash_table_unref (self->stems);
  g_free (self);
}

char *
muster_bundle_claim_stem (MusterBundle *self, const char *text)
{
  g_autofree char *plain = dup_stem (text);
  char *stem = g_strdup (plain);

  for (int n = 2; !g_hash_table_add (self->stems, muster_text_fold (stem)); n++) {
    g_free (stem);
    stem = g_strdup_printf ("%s-%d", plain, n);
  }

  return stem;
}

const MusterBundleFile *
muster_bundle_add (MusterBundle *self, char *path, GBytes *contents)
{
  MusterBundleFile *file = g_new (MusterBundleFile, 1);

  *file = (MusterBundleFile){ path, contents };
  g_ptr_array_add (self->files, file);

  return file;
}

const MusterBundleFile *
muster_bundle_add_text (MusterBundle *self, char *path, char *text)
{
  return muster_bundle_add (self, path, g_bytes_new_take (text, strlen (text)));
}

static gboolean
ensure_folder (GFile *folder, GError **error)
{
  return g_file_query_file_type (folder, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_DIRECTORY ||
         g_file_make_directory_with_parents (folder, NULL, error);
}

/* All of it can be made again, so it is spared the flush to disk that makes saving slow. */
gboolean
muster_bundle_write (const MusterBundle *self, GFile *folder, GError **error)
{
  if (!ensure_folder (folder, error))
    return FALSE;

  for (guint i = 0; i < self->files->len; i++) {
    const MusterBundleFile *entry = self->files->pdata[i];
    g_autoptr (GFile) file = g_file_resolve_relative_path (folder, entry->path);
    g_autoptr (GFile) parent = g_file_get_parent (file);

    if (!ensure_folder (parent, error) ||
        !g_file_replace_contents (file, g_bytes_get_data (entry->contents, NULL),
                                  g_bytes_get_size (entry->contents), NULL, FALSE,
                                  G_FILE_CREATE_NONE, NULL, NULL, error))
      return FALSE;
  }

  return TRUE;
}
