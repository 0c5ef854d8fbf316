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
  g_clear_pointer (&self->contents, g_bytes_unref);
  if (self->data != NULL)
    self->destroy (self->data);
  g_free (self);
}

MusterBundle *
muster_bundle_new (const char *name, const char *suffix)
{
  MusterBundle *self = g_new0 (MusterBundle, 1);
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

static const MusterBundleFile *
add_file (MusterBundle *self, MusterBundleFile file)
{
  g_ptr_array_add (self->files, g_memdup2 (&file, sizeof file));

  return self->files->pdata[self->files->len - 1];
}

const MusterBundleFile *
muster_bundle_add (MusterBundle *self,
                   char *path,
                   MusterMakeFunc make,
                   gpointer data,
                   GDestroyNotify destroy)
{
  return add_file (self, (MusterBundleFile){ path, NULL, make, data, destroy });
}

const MusterBundleFile *
muster_bundle_add_text (MusterBundle *self, char *path, char *text)
{
  return add_file (self, (MusterBundleFile){ path, g_bytes_new_take (text, strlen (text)) });
}

gboolean
muster_bundle_make_next (MusterBundle *self, GError **error)
{
  MusterBundleFile *file;

  if (self->n_made == self->files->len)
    return FALSE;

  file = self->files->pdata[self->n_made];
  if (file->contents == NULL && file->make (file->data, &file->contents, error))
    return TRUE;
  if (file->contents == NULL)
    return FALSE;

  /* Its fonts must be let go here, and not by whichever thread frees the bundle. */
  if (file->data != NULL)
    file->destroy (g_steal_pointer (&file->data));
  self->n_made++;

  return TRUE;
}

gboolean
muster_bundle_make (MusterBundle *self, GError **error)
{
  while (muster_bundle_make_next (self, error))
    continue;

  return self->n_made == self->files->len;
}

gboolean
muster_bundle_holds (const MusterBundle *self, const char *path)
{
  for (guint i = 0; i < self->files->len; i++)
    if (g_str_equal (((const MusterBundleFile *) self->files->pdata[i])->path, path))
      return TRUE;

  return FALSE;
}
