/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "muster-limits.h"
#include "muster-mail-private.h"
#include "muster-pattern.h"
#include "muster-text.h"
#include "muster-user-text.h"

/* Files */

/* Reads past the limit for a text only what is mail. */
static GBytes *
load_bytes (GFile *file, gboolean is_message, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);
  g_autoptr (GByteArray) content = g_byte_array_new ();
  g_autoptr (GFileInfo) info = NULL;

  if (stream == NULL ||
      !muster_user_text_read (stream, content, MUSTER_MAX_ORDERS_BYTES, cancellable, error))
    return NULL;

  if (content->len > MUSTER_MAX_ORDERS_BYTES &&
      (is_message || muster_mail_is_mail ((char *) content->data, content->len))) {
    info = g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, NULL, NULL);
    if (!muster_mail_check_size (info != NULL ? g_file_info_get_size (info) : 0, error) ||
        !muster_user_text_read (stream, content, MUSTER_MAX_MAILBOX_BYTES, cancellable, error))
      return NULL;
  }

  return g_byte_array_free_to_bytes (g_steal_pointer (&content));
}

/* A Maildir keeps a message's flags in its name. Some systems cannot have the colon there. */
static gboolean
is_trashed (GFile *file)
{
  static MusterPattern trashed = { "[:;!]2,(?-i)[A-Z]*T[A-Za-z]*$" };
  g_autofree char *name = muster_user_text_dup_name (file);

  return muster_pattern_matches (&trashed, name);
}

/* What lies in a Maildir is a message, however damaged, and never a text that the GM brought. */
static void
load_file (GPtrArray *mails,
           GFile *file,
           const char *source,
           gboolean is_message,
           const MusterProgress *progress)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes =
    load_bytes (file, is_message, progress != NULL ? progress->cancellable : NULL, &error);
  guint first = mails->len;

  if (bytes == NULL)
    muster_mail_list_add_fault (mails, source, error->message);
  else if (is_message)
    muster_mail_parse (muster_mail_list_add (mails, source), g_bytes_get_data (bytes, NULL),
                       g_bytes_get_size (bytes));
  else
    muster_mail_list_decode (mails, bytes, source, progress);

  for (guint i = first; i < mails->len && is_trashed (file); i++)
    ((MusterMail *) mails->pdata[i])->ignored = MUSTER_IGNORED_DELETED;
}

/* Folders */

static gboolean
is_folder (GFile *file)
{
  return g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_DIRECTORY;
}

static gboolean
list_files (GFile *folder, GPtrArray *files, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileEnumerator) children = g_file_enumerate_children (
    folder, G_FILE_ATTRIBUTE_STANDARD_NAME "," G_FILE_ATTRIBUTE_STANDARD_TYPE,
    G_FILE_QUERY_INFO_NONE, cancellable, error);
  GFileInfo *info;
  GFile *child;

  while (children != NULL &&
         g_file_enumerator_iterate (children, &info, &child, cancellable, error)) {
    if (info == NULL)
      return TRUE;
    if (g_file_info_get_file_type (info) == G_FILE_TYPE_REGULAR &&
        *g_file_info_get_name (info) != '.')
      g_ptr_array_add (files, g_object_ref (child));
  }

  return FALSE;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  g_autofree char *first = g_file_get_basename (*(GFile *const *) a);
  g_autofree char *second = g_file_get_basename (*(GFile *const *) b);

  return g_strcmp0 (first, second);
}

/* @maildir is the name of the Maildir that @files are in, or NULL. */
static void
load_files (GPtrArray *mails, GPtrArray *files, const char *maildir, const MusterProgress *progress)
{
  const MusterProgress silent = { progress != NULL ? progress->cancellable : NULL };

  g_ptr_array_sort (files, compare_names);

  for (guint i = 0; i < files->len && muster_progress_report (progress, (double) i / files->len);
       i++) {
    g_autofree char *source = maildir != NULL ? muster_mail_dup_source (maildir, i + 1)
                                              : muster_user_text_dup_name (files->pdata[i]);

    load_file (mails, files->pdata[i], source, maildir != NULL, &silent);
  }
}

/* The name of the Maildir whose cur/ or new/ is @folder, or NULL. A GM may have a "new" of his own,
 * but not beside a "cur". */
static char *
dup_parent_maildir (GFile *folder, const char *name)
{
  g_autoptr (GFile) parent = g_file_get_parent (folder);
  g_autoptr (GFile) cur = parent != NULL ? g_file_get_child (parent, "cur") : NULL;

  if (cur == NULL || !muster_words_contain ("cur new", name) || !is_folder (cur))
    return NULL;

  return muster_user_text_dup_name (parent);
}

static void
load_folder (GPtrArray *mails, GFile *folder, const char *name, const MusterProgress *progress)
{
  GCancellable *cancellable = progress != NULL ? progress->cancellable : NULL;
  g_autoptr (GFile) seen = g_file_get_child (folder, "cur");
  g_autoptr (GFile) unseen = g_file_get_child (folder, "new");
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GError) error = NULL;
  g_autofree char *maildir = NULL;

  if (is_folder (seen)) {
    maildir = g_strdup (name);
    list_files (seen, files, cancellable, &error);
  } else {
    maildir = dup_parent_maildir (folder, name);
    list_files (folder, files, cancellable, &error);
  }

  /* Copying a Maildir may have dropped whichever of the two was empty. */
  if (error == NULL && (is_folder (seen) || files->len == 0) && is_folder (unseen)) {
    g_free (maildir);
    maildir = g_strdup (name);
    list_files (unseen, files, cancellable, &error);
  }

  if (error != NULL)
    muster_mail_list_add_fault (mails, name, error->message);
  else if (files->len == 0 && maildir == NULL)
    muster_mail_list_add_fault (
      mails, name,
      _ ("The folder has no files. Choose the one that holds the messages themselves."));
  else
    load_files (mails, files, maildir, progress);
}

void
muster_mail_list_load (GPtrArray *mails, GFile *file, const MusterProgress *progress)
{
  g_autofree char *name = muster_user_text_dup_name (file);

  if (is_folder (file))
    load_folder (mails, file, name, progress);
  else
    load_file (mails, file, name, FALSE, progress);
}
